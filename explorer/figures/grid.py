"""One map as a grid of tiles.

Only the browser knows a tile's size in pixels and the theme. So the tiles' text is passed in `layout.meta`, and
`assets/grid.js` fits it and resolves the `var(--…)` colours. Show the figure with `views.components.grid`.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from engine.browsing.regions import Region
from explorer.figures.theme import Figure, figure

CATEGORIES = 8
"""How many colours `Tile.category` can choose from."""
REGION_COLOURS = 9


@dataclass(frozen=True)
class Tile:
    row: int
    """Rows and columns count from 0."""
    column: int
    path: str
    title: str = ""
    labels: Sequence[str] = ()
    count: str = ""
    """The bottom line, such as "42 docs"."""
    has_child: bool = False
    shade: float = 0.0
    """The depth of its colour, from 0 to 1."""
    tint: str = ""
    """A colour from `region_colour`, which the shade deepens in place of the default one."""
    category: int | None = None
    """The number of a categorical colour, which replaces the shade."""
    badge: str = ""
    """A few characters to stress at the bottom right, such as "12 hits"."""
    marked: bool = False
    selected: bool = False
    faded: bool = False
    """Whether it is greyed out, as when it is empty, filtered out or without hits."""
    quiet: bool = False
    """Whether its words are dimmed, as those of a unit that is set aside are."""
    notes: Sequence[str] = ()
    """Further lines for the hover box."""
    go: Mapping[str, str | None] | None = None
    """The changes that a click makes to the URL."""


@dataclass(frozen=True)
class Land:
    """A region as it is drawn: a named border around touching tiles."""

    name: str
    colour: str
    tiles: Sequence[int]
    """Positions among the figure's tiles."""


def region_colour(number: int, is_aside: bool = False) -> str:
    return "var(--region-aside)" if is_aside else f"var(--region-{number % REGION_COLOURS})"


def _lands(regions: Sequence[Region], tiles: Sequence[Tile]) -> list[Land]:
    """The regions that lie on these tiles. They have their own colours if the tiles have."""
    positions = {tile.path: position for position, tile in enumerate(tiles)}
    return [
        Land(region.name, tiles[own[0]].tint or "var(--region-aside)", own)
        for region in regions
        if (own := [positions[unit.path] for unit in region.units if unit.path in positions])
    ]


def grid_figure(
    rows: int, columns: int, tiles: Sequence[Tile], warm: bool = False, regions: Sequence[Region] = ()
) -> Figure:
    """With `warm`, tiles are shaded in the colour of search hits instead of the default one."""
    scale = "hit" if warm else "tile"
    outlines = [_outline(tile) for tile in tiles]
    bars = {
        "type": "bar",
        "x": [tile.column + 0.5 for tile in tiles],
        "base": [tile.row for tile in tiles],
        "y": [1] * len(tiles),
        "width": 1,
        "customdata": [tile.path for tile in tiles],
        "marker": {
            "color": [_fill(tile) for tile in tiles],
            "colorscale": [[0, f"var(--{scale}-low)"], [1, f"var(--{scale}-high)"]],
            "cornerradius": 4,
            "line": {"color": [colour for colour, _ in outlines], "width": [width for _, width in outlines]},
        },
    }
    return figure(
        [bars],
        xaxis={"range": [0, columns], "visible": False},
        yaxis={"range": [rows, 0], "visible": False},
        margin={"l": 0, "r": 0, "t": 0, "b": 0},
        barmode="overlay",
        showlegend=False,
        meta={
            "rows": rows,
            "columns": columns,
            "tiles": [_words(tile) for tile in tiles],
            "lands": [vars(land) for land in _lands(regions, tiles)],
        },
    )


def _fill(tile: Tile) -> str | float:
    if tile.faded:
        return "var(--tile-faded)"
    return round(tile.shade, 3) if tile.category is None else f"var(--category-{tile.category % CATEGORIES})"


def _outline(tile: Tile) -> tuple[str, float]:
    if tile.selected:
        return "var(--accent)", 2.5
    return ("var(--mark)", 2.5) if tile.marked else ("var(--tile-line)", 0 if tile.tint else 1)


def _words(tile: Tile) -> dict[str, Any]:
    labels = [label for label in tile.labels if label.casefold() != tile.title.casefold()]
    return {**vars(tile), "labels": labels}
