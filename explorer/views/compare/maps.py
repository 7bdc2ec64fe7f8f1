"""The two maps, with the units that changed in colour and the others faded."""

from typing import Any

from dash import html

from engine.analysis.run_comparison import RunComparison, UnitChange
from engine.browsing.units import Unit
from explorer.figures.grid import Tile, grid_figure
from explorer.views.compare.pair import TOP, name_of
from explorer.views.components import counted, grid, link, static
from explorer.views.explore.view_state import to_unit

_LEGEND = (
    "The deeper the colour, the more a unit changed. + and − mark the labels, and count the passages, that it gained "
    "and lost. Click a unit with › to compare its finer maps."
)


def draw(compared: RunComparison, choosers: list[Any]) -> list[Any]:
    sides = [
        html.Section(_side(compared, side, chooser), className="compare-side") for side, chooser in enumerate(choosers)
    ]
    return [html.Div(sides, className="columns"), html.P(_LEGEND, className="hint compare-legend")]


def _side(compared: RunComparison, side: int, chooser: Any) -> list[Any]:
    """Draws one of the two maps. `side` is 0 for the map before, and 1 for the map after."""
    name, path = ("Before", "After")[side], (compared.path_a, compared.path_b)[side]
    shape = compared.maps[side].shape
    changes = {unit.path: change for change in compared.changes if (unit := change[:2][side])}
    tiles = [
        _tile(compared, side, divmod(index, shape[1]), unit, changes.get(unit.path))
        for index, unit in enumerate(compared.units[side])
    ]
    place = [html.Span(f"Inside unit {path}", className="hint"), link("Top maps", **TOP)] if path else []
    return [
        static(html.Div([html.H3(name), chooser, *place], className="row")),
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
    if drills := bool(change.before and change.after and change.before.has_map and change.after.has_map):
        go = {name: unit.path for name, unit in zip(("before_map", "after_map"), change[:2], strict=True) if unit}
        go["page"] = None
    return Tile(
        *place,
        path=unit.path,
        title=unit.title,
        labels=[*(f"{sign} {label}" for label in differing), *others],
        count=counted(unit.documents, "doc"),
        has_child=drills,
        badge=f"{sign}{moved:,}" if moved else "",
        shade=min(change.extent, 1),
        faded=not change.extent,
        notes=[
            counted(unit.segments, "passage"),
            f"{('Becomes', 'Was')[side]} {name_of(counterpart)}" if counterpart else "No counterpart",
        ],
        go=go,
    )
