"""Beside the grid: where the selected concepts lie on the map, and what a rerun would apply."""

from typing import Any

from dash import Dash, Input, Output, State, dcc, html, no_update

from engine.browsing.units import counts, map_at, show
from engine.editing import working_copy
from engine.editing.concept_hits import concept_mask
from engine.ontology.changes import summarise
from explorer.address import Address
from explorer.context import Context
from explorer.figures.grid import Tile, grid_figure
from explorer.figures.theme import Figure
from explorer.views import page
from explorer.views.components import attributes, counted, first_few, grid, static
from explorer.views.explore.view_state import to_unit


def layout() -> html.Section:
    return html.Section(
        [
            dcc.Store("ontology-selected"),
            html.P(id="ontology-where", role="status"),
            html.Div(grid("ontology-map", label="Where the concept lies", fit=True), className="map-frame"),
            _PENDING.layout("ontology-pending"),
        ],
        className="ontology-side",
        **attributes(aria_label="On the map"),
    )


def _draw_pending(context: Context, address: Address) -> Any:
    copy = working_copy.load(context.workspace)
    if copy.problems:
        faults = [f"{name}: {faults[0]}" for name, faults in copy.problems.items()]
        return static(html.Div([html.Strong("To mend before a rerun"), first_few(faults, 3)], className="notice bad"))
    if copy.pending:
        return static(html.P("Not yet on the map", className="eyebrow"), first_few(summarise(copy.pending), 2))
    return html.P("Your edits are listed here until a rerun puts them on the map.", className="hint")


_PENDING = page.Piece("ontology-pending", (), _draw_pending)


def register(app: Dash, context: Context) -> None:
    _PENDING.register(app, context)

    @app.callback(
        Output("ontology-map", "figure"),
        Output("ontology-where", "children"),
        Input("ontology-selected", "data"),
        Input(*page.REVISION),
        State("ontology-map", "figure"),
        State(*page.URL),
    )
    def draw(selected: list[int] | None, _: object, shown: Figure | None, search: str) -> tuple[Any, Any]:
        run, copy = context.run(Address.parse(search)), working_copy.load(context.workspace)
        names = [row.name for row in map(copy.rows.get, selected or ()) if row]
        top = map_at(run)
        hits = counts(run, top, concept_mask(run, copy, names))[0].tolist() if names else [0] * top.units
        tiles = [
            Tile(
                *divmod(index, top.shape[1]),
                path=unit.path,
                title=unit.title,
                labels=[label.text for label in unit.labels],
                badge=counted(hits[index], "hit") if hits[index] else "",
                shade=hits[index] / max(*hits, 1),
                faded=not (hits[index] if names else unit.segments),
                notes=[counted(unit.segments, "passage")],
                go={**to_unit(unit.path), "tab": None, "label": names[0] if len(names) == 1 else None},
            )
            for index, unit in enumerate(show(run))
        ]
        figure = grid_figure(*top.shape, tiles, warm=bool(names))
        same = shown and shown["layout"]["meta"] == figure["layout"]["meta"]
        return no_update if same else figure, _caption(names, hits)


def _caption(names: list[str], hits: list[int]) -> Any:
    if not names:
        return html.Span("Select a concept to see where it lies on the map.", className="hint")
    found = f"{counted(sum(hits), 'hit')} in {counted(sum(map(bool, hits)), 'unit')}" if any(hits) else "0 hits"
    subject = names[0] if len(names) == 1 else counted(len(names), "concept")
    return [html.Strong(subject), " ", html.Span(found, className="hint")]
