"""What the unit panel says about a pasted text or marked passages, and the desk that lists a person's marks."""

from typing import Any

from dash import html

from engine.annotations import marks
from engine.annotations.marks import Mark
from engine.browsing.highlights import snippet
from engine.browsing.passages import passage_at
from engine.retrieval.by_subject import SubjectMatches
from explorer.views.components import action, attributes, counted, dialog_button, empty, link
from explorer.views.explore import marking, pasted_text
from explorer.views.explore.lists import Cards
from explorer.views.explore.view_state import NO_DOCUMENT, ViewState
from explorer.views.page import NEW_QUESTION

DESK = "marks"
MOST_UNITS = 5


def notices(state: ViewState) -> list[Any]:
    address, found = state.address, state.subject_matches
    if state.marks:
        return [
            _lost_text(pasted_text.AGAIN) if address.draft and not state.pasted else None,
            *_review(state, state.marks),
        ]
    if found:
        return [_placed(state, found)]
    if address.like:
        said = "You have no marks here on this run’s documents. Choose “More like this” on a passage to begin."
        return [html.P(said, className="notice warn")]
    return [_lost_text(pasted_text.DIALOG)] if address.draft else []


def _lost_text(dialog: str) -> html.Div:
    said = "The pasted text is not kept after lexmap stops, nor shared through links."
    again = dialog_button("Paste it again", dialog, kind="small")
    return html.Div([html.P(said), again], className="notice warn meaning-offer")


def _placed(state: ViewState, found: SubjectMatches) -> html.Div:
    if not found.units:
        said = "No passage has enough of your text’s words, so it is placed on no tile. Those below share only a few."
        return html.Div(
            [html.Strong("lexmap is unsure where your text belongs"), html.P(said)], className="notice warn"
        )
    title = "Part of your text belongs in" if found.is_partly_placed else "Your text belongs in"
    places = [html.Li(Cards(state).unit_link(path)) for path in found.units[:MOST_UNITS]]
    rest = html.P("Nothing here is near the rest of it.", className="hint") if found.is_partly_placed else None
    return html.Div([html.Strong(title), html.Ul(places, className="rows bare"), rest], className="notice")


def _review(state: ViewState, marked: list[Mark]) -> list[Any]:
    relevant = [mark for mark in marked if mark.is_relevant]
    titles = {
        "": "To review",
        "relevant": f"Relevant {len(relevant):,}",
        "irrelevant": f"Not relevant {len(marked) - len(relevant):,}",
    }
    links = [
        link(title, current=name == state.address.marked, marked=name or None, page=None, section=None)
        for name, title in titles.items()
    ]
    documents = counted(len({mark.document for mark in relevant}), "document")
    said = f"Found in {documents} so far. The list learns from each mark, and puts other documents first."
    if not relevant and not state.pasted:
        said = "No passage is marked as relevant, so there is nothing to go by."
    switch = html.Nav(links, className="switch", **attributes(aria_label="Marks"))
    return [html.Div([switch, html.P(said, className="hint")], className="review")]


def desk_link(state: ViewState) -> html.A | None:
    count = len(marks.keys(state.run.workspace, state.context.person))
    words = ["My marks", html.Span(count, className="hint")]
    return link(words, current=state.address.desk == DESK, desk=DESK, page=None, **NO_DOCUMENT) if count else None


def desk(state: ViewState) -> list[Any]:
    rows = [_row(state, key) for key in marks.keys(state.run.workspace, state.context.person)]
    advice = "Choose “More like this” on a passage, and mark what it finds as relevant or not."
    back = link("Close", "button small escape", desk=None)
    head = [html.Div([html.P("More like these", className="eyebrow"), back], className="spread"), html.H2("My marks")]
    return [*head, html.Ul(rows, className="rows") if rows else empty("No marks yet", advice)]


def _row(state: ViewState, key: str) -> html.Li:
    """A list goes by its first relevant passage."""
    marked = marks.marks(state.run, key, state.context.person)
    relevant = [mark for mark in marked if mark.is_relevant]
    counts = html.Span(f"{len(relevant):,} relevant, {len(marked) - len(relevant):,} not", className="hint")
    foot = html.Div([counts, action("Delete", marking.DELETE, [key, False], "quiet small")], className="spread")
    if not marked:
        return html.Li([html.P("Marks on text that this run lacks"), foot])
    first = (relevant or marked)[0]
    passage = passage_at(state.run, first.document, first.start, first.end)
    opened: dict[str, Any] = {**NEW_QUESTION, "query": None, "sort": None, "like": key}
    title = link(f"{'Like' if relevant else 'Unlike'} {passage.citation}", "title", **opened)
    return html.Li([title, html.P(snippet(passage.text, [], 150)[0], className="prose"), foot])
