"""One map as a grid of tiles.

Only the browser knows a tile's size in pixels and the theme. So the tiles' text is passed in `layout.meta`, and
`assets/grid.js` fits it and resolves the `var(--…)` colours. Show the figure with `views.components.grid`.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from explorer.figures.theme import Figure, figure

CATEGORIES = 8
"""How many colours `Tile.category` can choose from."""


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
    category: int | None = None
    """The number of a categorical colour, which replaces the shade."""
    badge: str = ""
    """A few characters to stress at the bottom right, such as "12 hits"."""
    marked: bool = False
    selected: bool = False
    faded: bool = False
    """Whether it is greyed out, as when it is empty, filtered out or without hits."""
    notes: Sequence[str] = ()
    """Further lines for the hover box."""
    go: Mapping[str, str | None] | None = None
    """The changes that a click makes to the URL."""


def grid_figure(rows: int, columns: int, tiles: Sequence[Tile], warm: bool = False) -> Figure:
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
            "cornerradius": 6,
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
        meta={"rows": rows, "columns": columns, "tiles": [_words(tile) for tile in tiles]},
    )


def _fill(tile: Tile) -> str | float:
    if tile.faded:
        return "var(--tile-faded)"
    return round(tile.shade, 3) if tile.category is None else f"var(--category-{tile.category % CATEGORIES})"


def _outline(tile: Tile) -> tuple[str, float]:
    if tile.selected:
        return "var(--accent)", 2.5
    return ("var(--mark)", 2.5) if tile.marked else ("var(--tile-line)", 1)


def _words(tile: Tile) -> dict[str, Any]:
    labels = [label for label in tile.labels if label.casefold() != tile.title.casefold()]
    return {**vars(tile), "labels": labels}
