"""The WordSOM, and the synonyms that it suggests."""

from typing import Any

from dash import Dash, Input, Output, State, html
from dash.exceptions import PreventUpdate

from engine.editing import synonym_review, working_copy
from engine.ontology.files import write_ontology
from engine.ontology.synonyms import Suggestion, as_ontology
from engine.som.paths import format_path
from engine.workspace.workspace import Run
from explorer.address import Address
from explorer.context import Context
from explorer.figures.grid import Tile, grid_figure
from explorer.figures.theme import Figure
from explorer.views import page
from explorer.views.components import (
    attributes,
    button,
    counted,
    empty,
    grid,
    link,
    page_count,
    pager,
    static,
    tabs,
)
from explorer.views.ontology.edits import command_button

PAGE = 25
_KINDS = {"abbreviation": "Abbreviations", "spelling": "Spellings", "neighbour": "Neighbours", "rejected": "Rejected"}
_ADVICE = {
    "abbreviation": "Initials of a phrase that occurs in similar passages.",
    "spelling": "The same word, spelt another way.",
    "neighbour": "Terms that occur in the same passages. Many are only related: accept those that mean the same.",
    "rejected": "Suggestions that somebody has rejected.",
}


def layout() -> html.Div:
    advice = "Terms that occur in the same passages share a tile. Choose one to merge its terms."
    return html.Div(
        [
            html.Section(
                [
                    page.watch("ontology-words-watch", ("words",)),
                    html.P([html.Strong("WordSOM "), html.Span(advice, className="hint")]),
                    html.Div(grid("ontology-words", label="WordSOM"), className="map-frame"),
                ],
                className="ontology-wordsom",
                **attributes(aria_label="WordSOM"),
            ),
            html.Section(
                _PANEL.layout("stack"), className="ontology-offers scroll", **attributes(aria_label="Synonyms")
            ),
        ],
        className="ontology-halves words",
        key="words",
    )


def _units(run: Run) -> dict[str, list[tuple[str, int]]]:
    """The terms of each WordSOM unit, by path, each with the number of segments that contain it."""
    words, spellings = synonym_review.words(run), run.space.terms.spellings
    return {
        format_path(words.grid.unit_path(unit)): [
            (spellings[t], int(words.frequencies[t])) for t in words.unit_terms(unit)
        ]
        for unit in range(words.grid.units)
    }


def _draw_panel(context: Context, address: Address) -> Any:
    run = context.run(address)
    if terms := _units(run).get(address.extra.get("words", "")):
        return _draw_terms(terms)
    return _draw_suggestions(_suggestions(run), address)


def _draw_terms(terms: list[tuple[str, int]]) -> Any:
    def toggle(term: str, segments: int) -> html.Button:
        state = attributes(data_ontology="tick", data_term=term, aria_pressed="false")
        return button([term, html.Span(f"{segments:,}", className="hint")], kind="small", key=term, **state)

    return static(
        html.Div(
            [html.H2(counted(len(terms), "term")), link("Back to the suggestions", words=None)], className="spread"
        ),
        html.P("Choose those that mean the same. The first that you choose names the concept.", className="hint"),
        html.Div([toggle(*term) for term in terms], className="row ontology-terms"),
        html.Div(button("Merge the chosen terms", kind="primary", **attributes(data_ontology="merge"))),
    )


def _suggestions(run: Run) -> dict[str, list[Suggestion]]:
    """The suggestions of each of `_KINDS`."""
    copy = working_copy.load(run.workspace)
    offered = synonym_review.suggestions(run, copy)
    lists = {kind: [suggestion for suggestion in offered if suggestion.kind == kind] for kind in _KINDS}
    return lists | {"rejected": synonym_review.suggestions(run, copy, rejected=True)}


def _chosen_kind(lists: dict[str, list[Suggestion]], address: Address) -> str:
    kind = address.extra.get("kind", "")
    return kind if kind in lists else next((kind for kind in lists if lists[kind]), "abbreviation")


def _draw_suggestions(lists: dict[str, list[Suggestion]], address: Address) -> Any:
    listed = lists[kind := _chosen_kind(lists, address)]
    titles = {name: f"{title} ({len(lists[name])})" for name, title in _KINDS.items()}
    heading = html.Div([html.H2("Suggested synonyms"), command_button("Undo", "undo")], className="spread")
    head = static(heading, tabs("kind", titles, kind, "Kinds of suggestion", page=None))
    if not listed:
        return [head, empty("None of this kind", "Try another kind, or choose a tile of the WordSOM.")]

    def row(suggestion: Suggestion) -> html.Li:
        term, concept = suggestion.term, suggestion.concept
        pair: list[Any] = [term, html.Span(f" ({suggestion.segments:,}) → ", className="hint"), html.Strong(concept)]
        accept = command_button("Accept", "merge", terms=[term], into=concept)
        title, verb = ("Offer again", "offer_again") if kind == "rejected" else ("Reject", "reject")
        reject = command_button(title, verb, "small quiet", term=term, concept=concept)
        return html.Li([html.Span(pair), accept, reject])

    number = min(max(address.page, 1), page_count(len(listed), PAGE))
    rows = html.Ul([row(suggestion) for suggestion in listed[(number - 1) * PAGE :][:PAGE]], className="ontology-pairs")
    save = button("Save this list as a replacement file", "ontology-words-save", "small")
    return [
        head,
        static(html.P(_ADVICE[kind], className="hint"), rows, pager(number, len(listed), PAGE)),
        html.Div(save),
    ]


_PANEL = page.Piece("ontology-offers", ("words", "kind", "page"), _draw_panel)


def register(app: Dash, context: Context) -> None:
    _PANEL.register(app, context)

    @app.callback(Output("ontology-words", "figure"), Input("ontology-words-watch", "search"), Input(*page.REVISION))
    def draw(search: str | None, _: object) -> Figure:
        if search is None:
            raise PreventUpdate
        run = context.run(Address.parse(search))
        shape, units = synonym_review.words(run).grid.shape, _units(run)
        chosen, most = Address.parse(search).extra.get("words"), max(map(len, units.values()))
        tiles = [
            Tile(
                *divmod(index, shape[1]),
                path=path,
                title=terms[0][0] if terms else "",
                labels=[term for term, _ in terms[:12]],
                count=counted(len(terms), "term") if terms else "",
                shade=len(terms) / most,
                faded=not terms,
                selected=path == chosen,
                go={"words": path},
            )
            for index, (path, terms) in enumerate(units.items())
        ]
        return grid_figure(*shape, tiles)

    @app.callback(Input("ontology-words-save", "n_clicks"), State(*page.URL))
    def save(clicks: int | None, search: str) -> None:
        if clicks:
            address = Address.parse(search)
            lists = _suggestions(context.run(address))
            listed = lists[_chosen_kind(lists, address)]
            page.download("replace.txt", write_ontology(as_ontology(listed), "replace"))
