"""The ways to colour a map, each with its legend."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from dash import html

from engine.browsing.filters import facets, years
from engine.browsing.overlays import commonest_values, value_shares
from engine.browsing.units import counts, mean_years
from engine.som.maps import Map
from engine.som.paths import format_path
from engine.som.quality import u_matrix
from explorer.figures.grid import CATEGORIES, region_colour
from explorer.views.components import link
from explorer.views.explore.lists import column_name, value_name
from explorer.views.explore.view_state import ViewState

_COLUMN = "by:"
"""`by:court` colours by each unit's commonest court, and `by:court|General Court` by the share of that one."""


@dataclass(frozen=True)
class Colouring:
    legend: list[Any]
    tiles: list[dict[str, Any]]
    """For each unit, a `Tile`'s shade, tint or category."""
    notes: Sequence[str] = field(default_factory=list)
    """For each unit, its value in words."""
    warm: bool = False


def choices(state: ViewState) -> dict[str, str]:
    """The colourings on offer, as {value in the URL: title}. The first is the default."""
    offered = {"hits": "Search hits"} if state.hits is not None else {}
    if state.regions:
        offered["region"] = "Region"
    offered["size"] = "Size"
    if years(state.run).any():
        offered["year"] = "Year"
    columns = {column: values for column, values in facets(state.run).items() if len(values) > 1}
    offered |= {_COLUMN + column: column_name(column) for column in columns}
    column, _, value = state.address.colour.removeprefix(_COLUMN).partition("|")
    if value in columns.get(column, ()):
        offered[state.address.colour] = f"{column_name(column)}: {value_name(column, value)}"
    return {**offered, "distance": "Distance to neighbours"}


def colouring(state: ViewState, grid: Map, name: str) -> Colouring:
    """`name` is one of `choices`."""
    if name == "region":
        return _by_region(state, grid)
    if name in ("size", "hits"):
        sizes = counts(state.run, grid, state.found if name == "hits" else state.mask)[0].tolist()
        most = max(sizes) or 1
        legend = _ramp("Hits" if name == "hits" else "Passages", "0", f"{max(sizes):,}", name == "hits")
        legend = legend if any(sizes) else []
        return Colouring(legend, [{"shade": size / most} for size in sizes], warm=name == "hits")
    if name == "year":
        means = mean_years(state.run, grid, state.mask)
        known = [mean for mean in means if mean] or [0]
        ends = [f"{end:.0f}" if end else "" for end in (min(known), max(known))]
        notes = [f"Mean year {mean:.0f}" if mean else "No dates" for mean in means]
        return Colouring(_ramp("Mean year", ends[0], ends[1]), _spread(means), notes)
    if name == "distance":
        distances = u_matrix(grid.weights, grid.shape).tolist()
        return Colouring(_ramp("Beside its neighbours", "alike", "apart"), _spread(distances))
    column, _, value = name.removeprefix(_COLUMN).partition("|")
    if not value:
        return _by_column(state, grid, column)
    shares = value_shares(state.run, grid, column, value, state.mask)
    notes = [f"{share:.0%} {value_name(column, value)}" for share in shares]
    return Colouring(_ramp("Share of passages", "0%", "100%"), [{"shade": share} for share in shares], notes)


def _by_region(state: ViewState, grid: Map) -> Colouring:
    """A finer map has the colour of the region that it lies in."""
    colours = {u.path: region_colour(region.number, region.is_aside) for region in state.regions for u in region.units}
    sizes = [unit.documents for unit in state.units(state.map_path)]
    tops = [format_path(grid.unit_path(unit)[:1]) for unit in range(grid.units)]
    tiles = [{"tint": colours[top], "shade": size / (max(sizes) or 1)} for top, size in zip(tops, sizes, strict=True)]
    return Colouring(["The deeper a tile’s colour, the more documents it has."], tiles)


def _by_column(state: ViewState, grid: Map, column: str) -> Colouring:
    values = commonest_values(state.run, grid, column, state.mask)
    other = CATEGORIES - 1
    named = [value for value, _ in Counter(filter(None, values)).most_common(other)]
    # In the collection's order, so that a common value keeps its colour from map to map.
    order = list(facets(state.run)[column])
    categories = {value: order.index(value) for value in named if order.index(value) < other}
    free = (category for category in range(other) if category not in categories.values())
    categories |= {value: next(free) for value in named if value not in categories}
    legend: list[Any] = ["Mostly"]
    for value, category in categories.items():
        key = [_swatch(category), value_name(column, value)]
        legend.append(link(key, hint="Show its share", colour=f"{_COLUMN}{column}|{value}"))
    if any(value and value not in categories for value in values):
        legend.append(html.Span([_swatch(other), "other"]))
    tiles = [{"category": categories.get(value, other)} if value else {} for value in values]
    notes = [f"Mostly {value_name(column, value)}" if value else f"No {column} known" for value in values]
    return Colouring(legend, tiles, notes)


def _spread(values: Sequence[float | None]) -> list[dict[str, Any]]:
    """Scales the units' values to shades from 0 to 1. A unit without a value is faded."""
    known = [value for value in values if value is not None] or [0]
    low, span = min(known), max(known) - min(known) or 1
    return [{"faded": True} if value is None else {"shade": (value - low) / span} for value in values]


def _ramp(title: str, low: str, high: str, warm: bool = False) -> list[Any]:
    return [title, html.Span([low, html.Span(className="ramp warm" if warm else "ramp"), high])]


def _swatch(category: int) -> html.Span:
    return html.Span(className="swatch", style={"background": f"var(--category-{category})"})
