"""How one map grew against τ1, and how its units stand against τ2."""

from collections.abc import Sequence
from html import escape
from typing import Any

from engine.analysis.inspection import OUTCOMES, Verdict
from engine.som.maps import Growth
from explorer.figures.theme import ACCENT, PALETTE, Figure, figure

_THRESHOLD = PALETTE[4]
_COLOURS = {"expanded": ACCENT, "capped": PALETTE[1], "leaf": PALETTE[7]}
_Y: dict[str, Any] = {"ticklabelstandoff": 4}
_LEGEND = {"orientation": "h", "x": 0, "y": 1, "yanchor": "bottom", "font": {"size": 11}, "itemclick": False}


def growth_figure(growth: Growth) -> Figure:
    sizes, errors = [f"{rows}×{columns}" for rows, columns, _ in growth.steps], [step[2] for step in growth.steps]
    line = {
        "type": "scatter", "mode": "lines+markers", "name": "Map error", "x": sizes, "y": errors,
        "hovertemplate": "%{x}: %{y:.4~g}<extra></extra>",
    }  # fmt: skip
    wide = min(errors) > 0 and max(errors) > 5 * growth.threshold
    return figure(
        [line],
        xaxis={"type": "category", "showgrid": False},
        yaxis=_Y | {"type": "log", "dtick": "D2", "minorloglabels": "complete"} if wide else _Y,
        **_against(growth.threshold, "τ1 threshold"),
    )


def errors_figure(verdicts: Sequence[Verdict], threshold: float) -> Figure:
    bars = [
        {
            "type": "bar",
            "name": name,
            "x": [rank for rank, _ in ranked],
            "y": [verdict.error for _, verdict in ranked],
            "customdata": [escape(f"{verdict.path} {verdict.title}", quote=False) for _, verdict in ranked],
            "hovertemplate": "%{customdata}: %{y:.4~g}<extra></extra>",
            "marker": {"color": _COLOURS[outcome], "opacity": 0.55},
        }
        for outcome, name in OUTCOMES.items()
        if (ranked := [(rank, verdict) for rank, verdict in enumerate(verdicts) if verdict.outcome == outcome])
    ]
    return figure(bars, xaxis={"visible": False}, yaxis=_Y, barmode="overlay", **_against(threshold, "τ2 threshold"))


def _against(threshold: float, name: str) -> dict[str, Any]:
    """The layout that draws a threshold as a dashed line, with a legend."""
    line = {
        "type": "line", "xref": "paper", "x0": 0, "x1": 1, "y0": threshold, "y1": threshold, "name": name,
        "showlegend": True, "line": {"color": _THRESHOLD, "dash": "dash", "width": 2},
    }  # fmt: skip
    return {"shapes": [line], "showlegend": True, "legend": {**_LEGEND, "itemdoubleclick": False}}
