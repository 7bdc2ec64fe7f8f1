"""A Sankey chart of what moved between two maps."""

import html
from collections.abc import Sequence

from explorer.figures.theme import ACCENT, PALETTE, Figure, figure

LONGEST_NAME = 36


def flows_figure(flows: Sequence[tuple[str, str, float]]) -> Figure:
    """Each flow is (name of the unit before, name of the unit after, number of passages)."""
    nodes = list(dict.fromkeys([(0, flow[0]) for flow in flows] + [(1, flow[1]) for flow in flows]))
    names = [name if len(name) <= LONGEST_NAME else f"{name[:24]}… {name.split()[-1]}" for _, name in nodes]
    sankey = {
        "type": "sankey",
        "arrangement": "fixed",
        "valueformat": ",.0f",
        "valuesuffix": " passages",
        "textfont": {"shadow": "none"},
        "node": {
            "label": [html.escape(name, quote=False) for name in names],
            "color": [PALETTE[1] if side else ACCENT for side, _ in nodes],
            "line": {"width": 0},
            "pad": 13,
            "thickness": 10,
        },
        "link": {
            "source": [nodes.index((0, before)) for before, _, _ in flows],
            "target": [nodes.index((1, after)) for _, after, _ in flows],
            "value": [amount for _, _, amount in flows],
            "color": "rgba(128, 150, 160, 0.25)",
        },
    }
    return figure([sankey])
