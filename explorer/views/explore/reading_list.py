"""The reading list: a person's passages under their own headings and in their own order, from which a memo is made."""

from typing import Any

from dash import Dash, Input, dcc, html, set_props

from engine.annotations import reading_list
from engine.annotations.reading_list import HEADING
from engine.annotations.remarks import Remark
from engine.browsing.passages import collected
from engine.browsing.quotations import by_speaker
from explorer.context import Context
from explorer.views import page
from explorer.views.components import action, attributes, counted, empty, link, menu
from explorer.views.explore import exports, notes
from explorer.views.explore.lists import Cards, paged
from explorer.views.explore.remark_dialogs import COMMENT, DELETE, HEADING_DIALOG, done, edit, form_states, opens
from explorer.views.explore.view_state import ViewState

DESK = "reading"
PAGE = 60
_MOVE = "reading-list-move"


def fixtures() -> list[Any]:
    return [dcc.Store(_MOVE)]


def desk(state: ViewState) -> list[Any]:
    entries, cards = reading_list.entries(state.run, state.context.person), Cards(state)
    headings = [entry for entry in entries if entry.kind == HEADING]
    shown, pages = paged(state, range(len(entries)), PAGE)

    def row(index: int) -> html.Li:
        if entries[index].kind == HEADING:
            return _heading(entries, index, headings)
        return _passage(cards, entries, index, headings)

    rows = [row(index) for index in shown]
    count = len(entries) - len(headings)
    # The first heading goes above the passages that are there already.
    add = opens(HEADING_DIALOG, "Add a heading", "small", before=entries[0].id if entries and not headings else None)
    close = link("Close", className="button small quiet", desk=None, page=None)
    advice = "Choose “+ List” beside a passage, or select words in a document, to collect them here for a memo."
    return [
        html.Div([html.P(counted(count, "passage"), className="eyebrow"), close], className="spread"),
        html.H2("Reading list"),
        html.Div([exports.memo_button(), add, exports.list_menu()] if count else [add], className="row list-tools"),
        html.Ul(rows, className="rows reading-list") if rows else empty("Nothing here yet", advice),
        pages,
    ]


def _heading(entries: list[Remark], index: int, headings: list[Remark]) -> html.Li:
    heading = entries[index]
    own = headings.index(heading)
    items = [opens(HEADING_DIALOG, "Rename", "", remark=heading.id, text=heading.text)]
    if own > 0:
        items.append(_move("Up, with its passages", "section", heading, headings[own - 1]))
    if own + 1 < len(headings):
        items.append(_move("Down, with its passages", "section", heading, headings[own + 1], below=True))
    items.append(opens(DELETE, "Delete the heading", "", remark=heading.id))
    tools = _tools(entries, index, heading.text, items)
    return html.Li([html.H3(heading.text), tools], className="list-heading", key=str(heading.id))


def _passage(cards: Cards, entries: list[Remark], index: int, headings: list[Remark]) -> html.Li:
    remark, run = entries[index], cards.state.run
    passage = collected(run, remark)
    speakers = by_speaker(run, passage.document.id, passage.start, passage.end)
    items = [opens(HEADING_DIALOG, "Add a heading above", "", before=remark.id)]
    items += [_move(f"Put under “{heading.text}”", "under", remark, heading) for heading in headings]
    comment = opens(COMMENT, "Edit comment" if remark.text else "Comment", remark=remark.id, text=remark.text)
    several = "; ".join(one.pinpoint_and_speaker for one in speakers if one.pinpoint_and_speaker)
    below = [
        html.P(f"The memo quotes it in parts: {several}", className="hint") if len(speakers) > 1 else None,
        notes.why_waiting(cards.state, remark),
        html.P(remark.text, className="note") if remark.text else None,
    ]
    name = f"{passage.document.title}, {passage.pinpoint or 'passage'}"
    card = cards.card(speakers[0] if len(speakers) == 1 else passage)
    listed = html.Div([comment, cards.collect_button(passage)], className="row")
    tools = html.Div([_tools(entries, index, name, items), listed], className="spread")
    # The card's last line, with its unit, gives way to the tools.
    return html.Li([*card.children[:-1], html.Div(below), tools], key=str(remark.id))


def _tools(entries: list[Remark], index: int, name: str, items: list[Any]) -> html.Div:
    def step(sign: str, direction: str, by: int) -> html.Button:
        # At an end of the list it is not `disabled`, since that would drop the keyboard's focus.
        is_possible = 0 <= index + by < len(entries)
        named = attributes(aria_label=f"Move {direction}: {name}", aria_disabled=None if is_possible else "true")
        beside = entries[index + by * is_possible]
        return _move(sign, "entry", entries[index], beside, by > 0, "quiet small", title=f"Move {direction}", **named)

    return html.Div([step("↑", "up", -1), step("↓", "down", 1), menu("More", items)], className="row arranging")


def _move(
    words: str, how: str, entry: Remark, beside: Remark, below: bool = False, kind: str = "", **more: Any
) -> html.Button:
    return action(words, _MOVE, {"how": how, "entry": entry.id, "beside": beside.id, "below": below}, kind, **more)


def register(app: Dash, context: Context) -> None:
    @app.callback(Input(_MOVE, "data"), prevent_initial_call=True)
    def move(chosen: dict[str, Any]) -> None:
        asked = chosen["value"]
        where = context.workspace, asked["entry"], asked["beside"], context.person
        if asked["how"] == "under":
            is_moved = reading_list.put_under(*where)
        elif asked["how"] == "section":
            is_moved = reading_list.move_section(*where, asked["below"])
        else:
            is_moved = reading_list.move(*where, asked["below"])
        if not is_moved:
            page.toast("Nothing was moved, since the list had changed on another page. This is how it stands now.")
        page.refresh()

    @app.callback(
        Input(f"{HEADING_DIALOG}-save", "n_clicks"),
        Input(f"{HEADING_DIALOG}-text", "n_submit"),
        *form_states(HEADING_DIALOG),
        prevent_initial_call=True,
    )
    def save_heading(_: int, __: int, chosen: dict[str, Any], text: str | None) -> None:
        about = chosen["value"]
        if "remark" in about:
            reading_list.rename_heading(context.workspace, about["remark"], text or "", context.person)
        else:
            reading_list.add_heading(context.workspace, text or "", context.person, about["before"])
        set_props(f"{HEADING_DIALOG}-text", {"value": ""})
        done(HEADING_DIALOG, "Heading saved.")

    @app.callback(Input(f"{COMMENT}-save", "n_clicks"), *form_states(COMMENT), prevent_initial_call=True)
    def save_comment(_: int, chosen: dict[str, Any], text: str | None) -> None:
        said = edit(context, chosen["value"], text or "", "Comment saved.")
        set_props(f"{COMMENT}-text", {"value": ""})
        done(COMMENT, said)
