"""Cases over time, each as high as it is cited, with lines for the citations. `assets/line_of_cases.js` draws it."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from math import sqrt
from typing import Any

from explorer.figures.theme import ACCENT, PALETTE, Figure, figure

MOST_LINES = 100
"""More citations than these are drawn only for the case that is pointed at."""
MARKS = {"": ("circle", ACCENT), "leader": ("star", PALETTE[1]), "earliest": ("diamond", PALETTE[2])}
"""The symbol and the colour of each kind of dot."""
CITES, CITED_BY = PALETTE[4], ACCENT
"""The colours of the lines from and to the case that is pointed at."""

_MARGIN = {"l": 46, "r": 6, "t": 6, "b": 26}
_TICKS = (0, 1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 2000, 5000)
_APART_ACROSS, _APART_UP = 0.016, 0.028
"""Dots do not touch if they are this share of the chart's width, or of its height, apart."""
_LEAST_DAYS = 120


@dataclass(frozen=True)
class Dot:
    """One case."""

    days: tuple[date, date]
    """The first and the last day on which it may stand."""
    cited: int
    title: str
    name: str
    """A short title, for beside the dot."""
    notes: Sequence[str]
    go: dict[str, Any]
    """The changes to the URL that open it."""
    mark: str = ""
    """A key of `MARKS`."""
    is_hollow: bool = False


def line_figure(dots: Sequence[Dot], citations: Sequence[tuple[int, int]]) -> Figure:
    """`citations` are pairs of a citing and a cited dot. Both lists have the most important first.

    The layout's `meta` has the dots, with their places as shares of the plotting area, for the links laid over them.
    """
    days, most = _days(dots), max(1, *(dot.cited for dot in dots))
    least = min(dot.cited for dot in dots)
    spare = max(max(days) - min(days), _LEAST_DAYS) // 25
    first, last = max(min(days) - spare, 1), min(max(days) + spare, date.max.toordinal())
    low, high = sqrt(least) - 0.55, sqrt(most) * 1.06 + 0.25
    lefts = [(day - first) / (last - first) for day in days]
    xs, ys = [date.fromordinal(day).isoformat() for day in days], _heights(dots, lefts, _APART_UP * (high - low))
    smallest, growth = (10, 10) if len(dots) < 60 else (6, 9)
    sizes = [round(smallest + growth * sqrt(dot.cited / most)) + 5 * bool(dot.mark) for dot in dots]

    drawn = citations[:MOST_LINES]
    lines = {
        "type": "scatter", "mode": "lines", "name": "Citations",
        "x": [x for citing, cited in drawn for x in (xs[citing], xs[cited], None)],
        "y": [y for citing, cited in drawn for y in (ys[citing], ys[cited], None)],
        "line": {"color": PALETTE[7], "width": 1}, "opacity": 0.6 if len(drawn) < 40 else 0.3,
    }  # fmt: skip
    markers = [
        {
            "type": "scatter", "mode": "markers", "name": mark or "case",
            "x": [xs[index] for index in own], "y": [ys[index] for index in own],
            "marker": {
                "symbol": [symbol + "-open" * dots[index].is_hollow for index in own],
                "color": colour, "size": [sizes[index] for index in own],
                "opacity": 1 if mark else 0.8, "line": {"width": [2 * dots[index].is_hollow for index in own]},
            },
        }
        for mark, (symbol, colour) in MARKS.items()
        if (own := [index for index, dot in enumerate(dots) if dot.mark == mark])
    ]  # fmt: skip
    ticks = [tick for tick in _TICKS if tick <= most and (most < 150 or tick not in (1, 2))]
    ticks += [most] * (most > 1.25 * ticks[-1])
    placed = [
        {name: getattr(dot, name) for name in ("cited", "title", "name", "notes", "go", "mark")}
        | {"day": x, "y": y, "size": size, "left": round(left, 4), "top": round((high - y) / (high - low), 4)}
        for dot, x, y, size, left in zip(dots, xs, ys, sizes, lefts, strict=True)
    ]
    return figure(
        [lines, *markers],
        xaxis={
            "type": "date", "range": [date.fromordinal(day).isoformat() for day in (first, last)],
            "automargin": False, "showgrid": False, "ticks": "outside", "tickcolor": PALETTE[7], "tickangle": 0,
            "tickformatstops": [
                {"dtickrange": [None, "M1"], "value": "%e %b %Y"}, {"dtickrange": ["M1", "M12"], "value": "%b %Y"},
            ],
        },
        yaxis={
            "range": [low, high], "tickvals": list(map(sqrt, ticks)), "ticktext": list(map(str, ticks)),
            "automargin": False, "zeroline": False,
            "title": {"text": "How many of these cite it", "font": {"size": 12}},
        },
        margin=_MARGIN,
        showlegend=False,
        meta={"dots": placed, "citations": list(citations), "cites": CITES, "citedBy": CITED_BY},
    )  # fmt: skip


def _days(dots: Sequence[Dot]) -> list[int]:
    """Each dot's day as an ordinal. Dots of which only the year is known are spread evenly over it."""
    sharing, seen = Counter((dot.days, dot.cited) for dot in dots), Counter[Any]()
    days = []
    for dot in dots:
        first, last = (day.toordinal() for day in dot.days)
        seen[dot.days, dot.cited] += 1
        days.append(first + (last - first) * seen[dot.days, dot.cited] // (sharing[dot.days, dot.cited] + 1))
    return days


def _heights(dots: Sequence[Dot], lefts: Sequence[float], step: float) -> list[float]:
    """The square root of each count. Dots that would touch move up or down, but never as far as another count."""
    heights = [0.0] * len(dots)
    last_left: dict[tuple[int, int], float] = defaultdict(lambda: -1)
    for index in sorted(range(len(dots)), key=lefts.__getitem__):
        count, left = dots[index].cited, lefts[index]
        reach = int(0.45 * (sqrt(count + 1) - sqrt(count)) / step)
        lanes = sorted(range(-reach, reach + 1), key=abs)
        free = (lane for lane in lanes if left - last_left[count, lane] >= _APART_ACROSS)
        lane = next(free, min(lanes, key=lambda lane: last_left[count, lane]))
        last_left[count, lane] = left
        heights[index] = round(sqrt(count) + lane * step, 4)
    return heights
