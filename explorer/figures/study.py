"""Charts of a study's results. A method has one colour in all of them."""

from collections.abc import Sequence
from html import escape
from typing import Any

from plotly.colors import sample_colorscale

from engine.study.results import Results
from engine.study.statistics import Estimate
from explorer.figures.theme import PALETTE, Figure, figure

_GREY = PALETTE[-1]
_LEGEND = {"orientation": "h", "x": 0, "y": 1, "yanchor": "bottom", "traceorder": "normal"}
_POOR_TO_GOOD = ["rgb(210, 105, 74)", "rgb(205, 208, 206)", "rgb(58, 140, 163)"]
_NAME_CHARACTERS = 28


def ratings(results: Results, names: Sequence[str], scale: int) -> Figure:
    """Each method's mean rating with its interval, after the first round and after the last."""
    traces = []
    for index, comparison in enumerate(results.comparisons):
        final = comparison is results.comparisons[-1]
        shift = 0.3 * (index - (len(results.comparisons) - 1) / 2)
        for method, result in enumerate(comparison.methods):
            marker = {"color": PALETTE[method], "size": 11, "symbol": "circle" if final else "circle-open"}
            traces.append(_point(result.rating, method + shift, marker, f"Round {comparison.round}: %{{x:.2f}}"))
    return figure(traces, xaxis=_scale(scale), yaxis=_rows(names), showlegend=False)


def preferences(results: Results, names: Sequence[str]) -> Figure:
    last = results.comparisons[-1]
    shares = [*(result.preferred for result in last.methods), last.neither]
    colours = [*PALETTE[: len(names)], _GREY]
    traces = [_point(share, row, {"color": colours[row], "size": 11}, "%{x:.0%}") for row, share in enumerate(shares)]
    axis = {"range": [-0.04, 1.04], "tickformat": ".0%", "dtick": 0.25, "zeroline": False}
    return figure(traces, xaxis=axis, yaxis=_rows([*names, "Neither"]), showlegend=False)


def distribution(results: Results, names: Sequence[str], scale: int) -> Figure:
    counts = [result.counts for result in results.comparisons[-1].methods]
    colours = sample_colorscale(_POOR_TO_GOOD, scale)
    traces = [
        {
            "type": "bar", "orientation": "h", "name": str(point + 1), "y": list(range(len(names))),
            "x": [own[point] for own in counts], "text": [own[point] or "" for own in counts],
            "marker": {"color": colours[point]}, "textposition": "inside", "insidetextanchor": "middle",
            "textfont": {"color": "#000"}, "textangle": 0, "hovertemplate": f"Rated {point + 1}: %{{x}}<extra></extra>",
        }
        for point in range(scale)
    ]  # fmt: skip
    return figure(traces, barmode="stack", bargap=0.35, legend=_LEGEND, xaxis={"visible": False}, yaxis=_rows(names))


def items(results: Results, names: Sequence[str], scale: int) -> Figure:
    """Each item's final median and quartiles."""
    rated = {number: history[-1].spreads for number, history in results.items.items() if history[-1].spreads}
    traces = []
    for method, name in enumerate(names):
        own = [spreads[method] for spreads in rated.values()]
        above, below = [s.upper_quartile - s.median for s in own], [s.median - s.lower_quartile for s in own]
        traces.append({
            "mode": "markers", "name": _name(name), "y": [spread.median for spread in own],
            "x": [number + 0.2 * (method - (len(names) - 1) / 2) for number in rated],
            "marker": {"color": PALETTE[method], "size": 9, "symbol": method},
            "error_y": {"array": above, "arrayminus": below, "width": 0, "color": PALETTE[method]},
            "hovertemplate": "Item %{x:.0f}: median %{y}<extra></extra>",
        })  # fmt: skip
    count = len(results.items)
    axis = {"range": [0.4, count + 0.6], "dtick": 1 + count // 40, "showgrid": False, "title": {"text": "Item"}}
    return figure(traces, xaxis=axis, yaxis=_scale(scale), legend=_LEGEND, showlegend=True)


def _point(estimate: Estimate, row: float, marker: dict[str, Any], hover: str) -> dict[str, Any]:
    trace = {"mode": "markers", "x": [estimate.value], "y": [row], "marker": marker}
    if estimate.value is not None and estimate.low is not None and estimate.high is not None:
        reach = {"array": [estimate.high - estimate.value], "arrayminus": [estimate.value - estimate.low]}
        trace["error_x"] = {**reach, "color": marker["color"]}
    return trace | {"hovertemplate": f"{hover}<extra></extra>"}


def _scale(points: int) -> dict[str, Any]:
    return {"range": [0.8, points + 0.2], "dtick": 1, "zeroline": False}


def _rows(names: Sequence[str]) -> dict[str, Any]:
    ticks = {"tickvals": list(range(len(names))), "ticktext": list(map(_name, names)), "ticklabelstandoff": 8}
    return {**ticks, "range": [len(names) - 0.5, -0.5], "showgrid": False, "zeroline": False}


def _name(name: str) -> str:
    return escape(name if len(name) <= _NAME_CHARACTERS else f"{name[: _NAME_CHARACTERS - 1]}…", quote=False)
