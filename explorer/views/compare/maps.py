"""The two maps, with the units that changed in colour and the others faded."""

from typing import Any

from dash import html

from engine.analysis.run_comparison import RunComparison, UnitChange
from engine.browsing.units import Unit
from engine.som.paths import parse_path
from explorer.figures.grid import Tile, grid_figure
from explorer.views.compare.pair import name_of, to_maps, trail
from explorer.views.comparison_links import TOP
from explorer.views.components import counted, grid, link, static
from explorer.views.explore.view_state import to_unit

LEAST_SHADE = 0.06
_LEGEND = (
    "The deeper the colour, the more a unit changed. + and − mark the labels, and count the passages, that it gained "
    "and lost. ↓ marks changes on its finer maps: click a unit with › to compare those."
)


def draw(compared: RunComparison, choosers: list[Any]) -> list[Any]:
    sides = [
        html.Section(_side(compared, side, chooser), className="compare-side") for side, chooser in enumerate(choosers)
    ]
    return [html.Div(sides, className="columns"), html.P(_LEGEND, className="hint compare-legend")]


def _side(compared: RunComparison, side: int, chooser: Any) -> list[Any]:
    """Draws one of the two maps. `side` is 0 for the map before, and 1 for the map after."""
    name = ("Before", "After")[side]
    shape = compared.maps[side].shape
    changes = {unit.path: change for change in compared.changes if (unit := change[:2][side])}
    tiles = [
        _tile(compared, side, divmod(index, shape[1]), unit, changes.get(unit.path))
        for index, unit in enumerate(compared.units[side])
    ]
    inside = html.Span(f"Inside {trail(compared, side)}", className="hint compare-inside")
    place = [link("Top maps", **TOP), inside] if compared.path_b else []
    return [
        static(html.Div([html.H3(name), chooser, *place], className="row compare-bar")),
        html.Div(
            grid(f"compare-{name.lower()}", grid_figure(*shape, tiles, warm=True), name, fit=True),
            className="map-frame",
        ),
    ]


def _tile(compared: RunComparison, side: int, place: tuple[int, int], unit: Unit, change: UnitChange | None) -> Tile:
    if change is None:
        return Tile(*place, path=unit.path, faded=True)
    sign, differing, moved = (("−", change.lost, change.left), ("+", change.gained, change.joined))[side]
    others = [label.text for label in unit.labels if label.text not in differing]
    counterpart = change[:2][1 - side]
    go: dict[str, Any] = {**to_unit(unit.path), **TOP, "tab": None, "run": str((compared.a, compared.b)[side].id)}
    if finer := compared.inside(change):
        go = to_maps(finer)
    is_displaced = counterpart and parse_path(counterpart.path)[-1] != parse_path(unit.path)[-1]
    below = compared.below(change)
    marked, inside = [f"{sign} {label}" for label in differing], [f"↓ {phrase}" for phrase in below.phrases()]
    # Changes below count as the share of the unit that moved there, and always for enough to be seen.
    extent = max(change.extent, LEAST_SHADE + below.moved / unit.segments / 2 if below else 0)
    return Tile(
        *place,
        path=unit.path,
        title=unit.title,
        labels=[*marked, *(inside or others)],
        count=counted(unit.documents, "doc"),
        has_child=bool(finer),
        badge=" ".join([f"{sign}{moved:,}"] * bool(moved) + ["↓"] * bool(below)),
        shade=min(extent, 1),
        faded=not (extent or is_displaced),
        notes=[
            counted(unit.segments, "passage"),
            f"{('Becomes', 'Was')[side]} {name_of(counterpart)}" if counterpart else "No counterpart",
            *[f"On its finer maps: {', '.join(below.phrases())}"] * bool(below),
        ],
        go=go,
    )
