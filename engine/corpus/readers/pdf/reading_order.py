"""Puts the lines of a page in the order in which they are read: column by column, and in each from the top.

The order of drawing is kept where the places allow it, since it keeps the cells of a table together.
"""

from bisect import bisect_left
from collections import Counter
from itertools import pairwise
from operator import attrgetter

from engine.corpus.readers.pdf.lines import Line, rows_of

_FEWEST_ROWS = 3
"""Of a column."""
_LONGEST_LABEL = 10
"""Characters in the number or bullet of a clause."""
_MOST_LINES = 1000
"""A page with more is a drawing or a table. It keeps its order, since sorting it would take too long."""


def in_reading_order(lines: list[Line]) -> list[Line]:
    """The result has whole lines: the pieces of a row are joined, unless they belong to different columns."""
    if len(lines) > _MOST_LINES:
        return lines
    return [line for column in _columns(lines) for line in _from_the_top(_whole_lines(column))]


def _columns(lines: list[Line]) -> list[list[Line]]:
    """Parts the page at the first gutter with running text on both sides. Titles that cross it stay in their place."""
    if len(lines) < 2 * _FEWEST_ROWS:
        return [lines]
    left, right = min(line.left for line in lines), max(line.right for line in lines)
    starts = Counter(round(line.left / 4) * 4 for line in lines if line.left > left + (right - left) / 4)
    for gutter in sorted(start - 4 for start, count in starts.items() if count >= _FEWEST_ROWS):
        parts: list[list[Line]] = [[]]
        for band in _bands(lines, gutter):
            first, rest = (
                [line for line in band if line.right <= gutter],
                [line for line in band if line.left >= gutter],
            )
            # The spaces of a few justified lines may happen to stand one below the other.
            is_tall = len(band) > min(4 * _FEWEST_ROWS, len(lines) / 2)
            if is_tall and _is_running_text(first, right - left) and _is_running_text(rest, right - left):
                parts += [first, *_columns(rest), []]
            else:
                parts[-1] += band
        if len(parts) > 1:
            return parts
    return [lines]


def _bands(lines: list[Line], gutter: float) -> list[list[Line]]:
    """From the top, by turns the lines between two that cross the gutter, and one that does."""
    crossing = sorted((line for line in lines if line.left < gutter < line.right), key=attrgetter("bottom"))
    bands: list[list[Line]] = [[] for _ in range(2 * len(crossing) + 1)]
    for line in lines:
        above = bisect_left(crossing, line.bottom, key=attrgetter("bottom"))
        bands[2 * above + (line.left < gutter < line.right)].append(line)
    return bands


def _is_running_text(lines: list[Line], page_width: float) -> bool:
    """Whether most rows fill a column of some width, and sentences run from one to the next, unlike in a table."""
    if len(lines) < _FEWEST_ROWS or len(rows := rows_of(lines)) < _FEWEST_ROWS:
        return False
    widths = [row[-1].right - row[0].left for row in rows]
    full = sum(width > 0.75 * max(widths) for width in widths)
    running_on = sum(before[-1].text[-1] not in ".:" and row[0].text[0].islower() for before, row in pairwise(rows))
    return max(widths) > page_width / 4 and 2 * full > len(rows) and 4 * running_on >= len(rows)


def _whole_lines(lines: list[Line]) -> list[Line]:
    """Joins the pieces of a row that touch, that were drawn one after the other, or of which the first is a label."""
    rows = [row for row in rows_of(lines) if len(row) > 1]
    if not rows:
        return lines
    places = {line: place for place, line in enumerate(lines)}
    drawn = places.copy()
    for line, *others in rows:
        last = line
        for piece in others:
            gap = piece.left - line.right
            if gap < line.size or len(line.text) <= _LONGEST_LABEL or drawn[piece] == drawn[last] + 1:
                place = places.pop(piece)
                line.has_cells |= gap > 4 * line.size and len(line.text) > _LONGEST_LABEL
                if len(piece.text) > len(line.text):
                    places[line], line.bottom, line.size = place, piece.bottom, piece.size
                line.text += piece.text if abs(gap) < line.size / 10 else f" {piece.text}"
                line.number = line.number or piece.number
                line.right = max(line.right, piece.right)
            else:
                line = piece
            last = piece
    return sorted(places, key=places.__getitem__)


def _from_the_top(lines: list[Line]) -> list[Line]:
    """Moves each line that was drawn late to before the first one that stands right below it."""
    ordered: list[Line] = []
    lowest = float("-inf")
    for line in lines:
        if line.bottom >= lowest:
            ordered.append(line)
            lowest = line.bottom
        else:
            below = (
                at for at, x in enumerate(ordered) if x.bottom - x.size / 2 > line.bottom and x.shares_width_with(line)
            )
            ordered.insert(next(below, len(ordered)), line)
    return ordered
