"""Who has it: a table of documents by the units of one map, at `?tab=table&path=…`."""

from typing import Any

from dash import Dash, Input, State, dcc, html

from engine.browsing.passages import Passage
from engine.browsing.who_has import WHAT_CELLS_MEAN, WhoHas, caution, who_has
from engine.errors import LexmapError
from engine.exports.files import who_has_table
from explorer.address import Address
from explorer.context import Context
from explorer.views import page
from explorer.views.components import action, attributes, counted, empty, link, page_count, pager, static
from explorer.views.explore import conditions, languages
from explorer.views.explore.exports import file_name
from explorer.views.explore.lists import distinguishing_facts, pinpoint_links
from explorer.views.explore.view_state import CHOSEN, ViewState, to_unit

ROWS = 40
_SAVE = "table-save"


def layout(context: Context, address: Address) -> html.Div:
    return html.Div([_TABLE.layout("who-has"), dcc.Store(_SAVE)], className="contents")


def _table_of(state: ViewState) -> WhoHas:
    if state.refusal:
        raise LexmapError(state.refusal)
    return who_has(state.run, state.map_path, state.mask, state.found)


def _titles_above(state: ViewState) -> list[str]:
    return [unit.title or unit.path for unit in state.trail_to(state.map_path)]


def _conditions(state: ViewState) -> list[conditions.Condition]:
    return conditions.of_address(state, "query", "within") + conditions.of_filters(state.address)


def _scope(state: ViewState) -> str:
    """For example "Only passages in Insurance; matching fire; from 2010.", or "" for the whole collection."""
    above = " › ".join(_titles_above(state))
    limits = "; ".join(filter(None, (above and f"in {above}", conditions.in_words(_conditions(state)))))
    return limits and f"Only passages {limits}."


def _draw(context: Context, address: Address) -> Any:
    state = ViewState(context, address)
    table = _table_of(state)
    chips = conditions.chips(_conditions(state))
    size = f"{counted(len(table.documents), 'document')} by {counted(len(table.units), state.noun)}"
    heading = [
        html.H2(" › ".join(["Who has it", *_titles_above(state)])),
        html.P(f"{size}. {WHAT_CELLS_MEAN} {caution(state.run)}", className="hint"),
        html.P(["Only passages", *chips], className="amount hint") if chips else None,
    ]
    tools = [link("Back to the map", "button", tab=None, page=None), action("For Excel", _SAVE, None, "primary")]
    head = html.Div(
        [html.Div(heading), html.Div([languages.title_choice(state.run), *tools], className="row")], className="spread"
    )
    if not table.units:
        return static(head, empty("Nothing to list", "No passage in view lies in a unit that is not set aside."))
    first = (min(max(address.page, 1), page_count(len(table.documents), ROWS)) - 1) * ROWS
    columns = [
        html.Th(
            [link(unit.title or unit.path, tab=None, **to_unit(unit.path)), html.P(f"{unit.documents:,}")], scope="col"
        )
        for unit in table.units
    ]
    rows = [_row(table, document) for document in table.documents[first : first + ROWS].tolist()]
    grid = html.Table([html.Thead(html.Tr([html.Th("Document"), *columns])), html.Tbody(rows)], className="table")
    frame = html.Div(grid, className="scroll", tabIndex=0, role="region", **attributes(aria_label="Table"))
    return static(head, frame, pager(first // ROWS + 1, len(table.documents), ROWS))


def _row(table: WhoHas, document: int) -> html.Tr:
    entry = table.run.entries[document]
    name = link(entry.title or entry.file, "title", entry.title, tab=None, document=entry.id, at=None, page=None)
    about = html.P(distinguishing_facts(table.run, entry), className="hint")

    def cell(found: list[Passage]) -> html.Td:
        borrowed = table.borrowed(document, found)
        return html.Td([*pinpoint_links(found), *[html.P(borrowed, className="hint")] * bool(borrowed)])

    head = html.Th([name, about, languages.other_versions(table.run, entry)], scope="row")
    return html.Tr([head, *map(cell, table.cells(document))])


_TABLE = page.Piece("table", (*CHOSEN, "page"), _draw)


def register(app: Dash, context: Context) -> None:
    _TABLE.register(app, context)

    @app.callback(Input(_SAVE, "data"), State(*page.URL), prevent_initial_call=True)
    def save(_: object, search: str) -> None:
        state = ViewState(context, Address.parse(search))
        name = " ".join([state.run.workspace.name, "who has it", state.run.settings.map, *_titles_above(state)[-1:]])
        page.download(file_name(name, "xlsx"), who_has_table(_table_of(state), _scope(state)))
