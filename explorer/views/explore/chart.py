"""The middle of Explore: the breadcrumb, the map and its legend."""

from typing import Any

from dash import Dash, Input, Output, html
from dash.exceptions import PreventUpdate

from engine.browsing.overlays import documents_mask
from engine.browsing.units import counts, map_at, unit_at
from engine.errors import LexmapError
from engine.pipeline.point_map import can_have_points
from engine.som.maps import Map
from explorer.address import Address
from explorer.context import Context
from explorer.figures.grid import Tile, grid_figure
from explorer.figures.theme import Figure
from explorer.point_maps import PointsPending
from explorer.views import page
from explorer.views.components import (
    attributes,
    button,
    choice,
    counted,
    dialog_button,
    empty,
    grid,
    link,
    menu,
    static,
)
from explorer.views.explore import colours, commentary, exports, languages, line_of_cases
from explorer.views.explore.view_state import CHOSEN, NO_DOCUMENT, NO_FILTERS, ViewState, to_unit
from explorer.views.page import map_switch

GRID = "explore-grid"


def layout(notices: list[Any]) -> html.Section:
    return html.Section(
        [
            page.watch("explore-map-watch", (*CHOSEN, "colour", "document", "pane", "line", "label")),
            html.Div(id="explore-bar", className="map-bar"),
            html.Div([grid(GRID), html.Div(id="explore-message", className="map-message")], className="map-frame"),
            html.Div(id="explore-legend", className="legend"),
            *notices,
        ],
        className="explore-map",
        **attributes(aria_label="Map"),
    )


def register(app: Dash, context: Context) -> None:
    @app.callback(
        Output(GRID, "figure"),
        Output("explore-bar", "children"),
        Output("explore-legend", "children"),
        Output("explore-message", "children"),
        Input("explore-map-watch", "search"),
        Input(*page.MARKS),
        Input(*page.REVISION),
        Input(page.POINTS_READY, "data"),
    )
    def draw(search: str | None, marks: dict[str, Any] | None, *_: object) -> tuple[Figure | None, Any, Any, Any]:
        if search is None:
            raise PreventUpdate
        if context.workspace.current is None:
            add = dialog_button("Add documents", "documents", kind="primary") if context.role == "owner" else None
            return None, None, None, empty("No map yet", "Add judgments or acts, and lexmap maps them by subject.", add)
        try:
            state = ViewState(context, Address.parse(search))
            if line_of_cases.is_shown(state):
                return None, static(*_trail(state), line_of_cases.close_link()), None, static(line_of_cases.draw(state))
            drawn = _draw(state, marks)
            context.point_maps.follow(state.run)
            return (*drawn, None)
        except PointsPending as pending:
            return None, static(map_switch(Address.parse(search))), None, page.problem(pending)
        except LexmapError as error:
            return None, None, None, page.problem(error)


def _draw(state: ViewState, marks: dict[str, Any] | None) -> tuple[Figure, Any, Any]:
    shown = map_at(state.run, state.map_path)
    offered = colours.choices(state)
    default = next(iter(offered))
    colouring = colours.colouring(state, shown, state.address.colour if state.address.colour in offered else default)
    meaning, badges = _marks(state, shown, marks)
    noun, tiles = "passage" if state.hits is None else "hit", []
    for index, unit in enumerate(state.units(state.map_path)):
        notes = [f"{counted(unit.documents, 'document')}, {counted(unit.segments, noun)}"]
        found = counted(unit.segments, "hit") if state.hits is not None and unit.segments else ""
        faded = not badges[index] and not unit.segments
        tile = Tile(
            *divmod(index, shown.shape[1]),
            path=unit.path,
            title=unit.title,
            labels=[label.text for label in unit.labels],
            count=counted(unit.documents, "doc") if unit.title or unit.documents else "",
            has_child=unit.has_map,
            quiet=unit.is_aside,
            badge=badges[index] or found,
            marked=bool(badges[index]),
            selected=unit.path == state.address.path,
            notes=[*notes, *filter(None, colouring.notes[index : index + 1])],
            go=to_unit(unit.path),
            **{"faded": faded, **colouring.tiles[index]},
        )
        tiles.append(tile)
    legend: list[Any] = [html.Div(colouring.legend, className="legend-colours")]
    if meaning:
        legend.append(html.Span([html.Span(className="swatch marked"), meaning]))
    if within := state.address.within:
        title = unit_at(state.other, within).title or within
        legend.append(link(f"Within {title} ×", className="chip", hint="Show all text", within=None, page=None))
    if state.filtered(state.run) is not None:
        legend.append(link("Filtered ×", className="chip", hint="Remove all filters", **NO_FILTERS))
    figure = grid_figure(*shown.shape, tiles, colouring.warm, state.regions)
    return figure, _bar(state, offered, default), static(*legend, languages.title_choice(state.run))


def _marks(state: ViewState, shown: Map, marks: dict[str, Any] | None) -> tuple[str, list[str]]:
    """Returns the legend's name for the marked tiles, and each tile's badge, which is empty if it is not marked."""
    run, address = state.run, state.address
    if state.document is not None:
        if marks and (marks["document"], marks["pane"]) == (address.document, address.pane):
            _, documents = counts(run, shown, documents_mask(run, marks["ids"]))
            return "Documents listed", [f"{n} listed" if n else "" for n in documents]
        segments, _ = counts(run, shown, documents_mask(run, [run.entries[state.document].id]))
        return "This document", [f"{n} here" if n else "" for n in segments]
    if state.subject_matches:
        placed, units = state.subject_matches.units, state.units(state.map_path)
        name, badge = ("Marked as relevant", "relevant") if state.marks else ("Your text" * bool(placed), "your text")
        return name, [badge * any(path.startswith(unit.path) for path in placed) for unit in units]
    return "", [""] * shown.units


def _trail(state: ViewState) -> list[Any]:
    steps = [("", f"All {state.noun}s"), *((unit.path, unit.title or "Empty unit") for unit in state.trail)]
    crumbs = [link(title, hint=title, current=path == state.address.path, **to_unit(path)) for path, title in steps]
    switch = map_switch(state.address) if can_have_points(state.run) else None
    return [switch, html.Nav(crumbs, className="crumbs", **attributes(aria_label="Breadcrumb"))]


def _bar(state: ViewState, offered: dict[str, str], default: str) -> Any:
    picture = button("This map as a picture", **attributes(data_picture=GRID))
    return static(
        *_trail(state),
        html.Label(["Colour", choice("colour", "Colour by", offered, default)], className="colour-by hint"),
        link("Table", "button small", f"Who has it: documents by {state.noun}s", tab="table", page=None, **NO_DOCUMENT),
        menu("Save", [picture, exports.whole_map_button(state), commentary.opener()]),
    )
