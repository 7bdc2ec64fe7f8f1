"""What all charts share. Backgrounds are clear and the style sheet colours the axes, so they suit both themes."""

from typing import Any

Figure = dict[str, Any]

ACCENT = "#3a8ca3"
PALETTE = (ACCENT, "#dd9a2b", "#8a7bc8", "#3fa37c", "#d2694a", "#c979a8", "#77a9e0", "#8e979e")
"""Mid-tones that read on light and dark, and stay apart for colour-blind readers."""
FONT = '-apple-system, "Segoe UI", "Helvetica Neue", Roboto, Arial, "Liberation Sans", sans-serif'

CONFIG: Any = {"displayModeBar": False, "showSendToCloud": False, "displaylogo": False, "showTips": False}
"""Plotly's configuration. The mode bar stays off, since one of its buttons uploads the chart."""

_CLEAR = "rgba(0,0,0,0)"


def figure(data: list[dict[str, Any]], **layout: Any) -> Figure:
    """A plotly figure as a plain dict. Pass users' text through `html.escape(text, quote=False)` first."""
    base = {
        "paper_bgcolor": _CLEAR,
        "plot_bgcolor": _CLEAR,
        "colorway": PALETTE,
        "font": {"family": FONT, "size": 12},
        "margin": {"l": 8, "r": 8, "t": 8, "b": 8},
        "dragmode": False,
        "hoverlabel": {"bgcolor": "#1f2a33", "bordercolor": "#55626d", "align": "left", "font": {"color": "#fff"}},
    }
    axes = {axis: {"automargin": True, "fixedrange": True, **layout.pop(axis, {})} for axis in ("xaxis", "yaxis")}
    return {"data": data, "layout": {**base, **axes, **layout}}
