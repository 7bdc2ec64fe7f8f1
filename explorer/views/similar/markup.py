"""The changes of markup between two documents: their distance, and the edits as an outline.

In the URL, `unfold` is the rows that the reader has opened or closed, and `read` the row whose text is shown.
"""

import math
from typing import Any

from dash import html

from engine.browsing.similar import compare
from engine.similarity.comparison import KINDS, SAME, TreeComparison
from explorer.address import Address
from explorer.context import Context
from explorer.views import page
from explorer.views.components import choice, static
from explorer.views.similar import pair
from explorer.views.similar.rows import outline


def controls() -> list[Any]:
    tags = {"prepared": "Tags made comparable", "raw": "Tags as written"}
    return [costs_choice(), choice("tags", "Tags", tags, "prepared", **pair.ROWS)]


def costs_choice() -> Any:
    return choice(
        "costs", "Costs of a change", {"semantic": "Semantic costs", "unit": "Unit costs"}, "semantic", **pair.ROWS
    )


def costs_of(address: Address) -> str:
    return address.extra.get("costs", "semantic")


def percent(score: float) -> str:
    """Formats a score, rounded down so that 100% means no difference."""
    return f"{math.floor(round(score * 100, 2))}%"


def _draw(context: Context, address: Address) -> Any:
    (a, b), extra = pair.sources_of(context, address), address.extra
    comparison = compare(context.workspace, a, b, costs_of(address), raw=extra.get("tags") == "raw")
    headings = [pair.names_of(context, source) for source in (a, b)]
    toggled = [key for key in extra.get("unfold", "").split(",") if key]
    table = outline(comparison, headings, toggled, extra.get("read", ""))
    return static(_summary(comparison), html.Div(table, className="xml-compare-scroll"))


def _summary(comparison: TreeComparison) -> html.Div:
    measures, counts = comparison.measures, comparison.counts()
    legend = [html.Span(f"{counts[kind]:,} {kind}", className=f"badge {kind}") for kind in KINDS if kind != SAME]
    figures = f"Distance {measures.distance:,.3f} · similarity {measures.similarity:.3g}"
    notes = ["Elements are paired by their build and their order, so a row may hold two different provisions."]
    if comparison.flattened:
        notes.append("Provisions have moved between chapters, so the outlines are shown without that nesting.")
    if abs(comparison.cost - measures.distance) > 5e-4:
        notes.append(f"Rows are paired by their text too, so their costs add up to {comparison.cost:,.3f}.")
    alike = f"{percent(measures.score)} alike in structure"
    score = [
        html.Strong(alike if comparison.has_structure else "No structure to score"),
        html.Span(figures, className="hint"),
    ]
    line = html.Div([html.Div(score, className="row"), html.Div(legend, className="row")], className="spread")
    return html.Div([line, html.P(" ".join(notes), className="hint")], className="xml-compare-summary")


BODY = page.Piece("xml-compare-markup", ("compare", "swap", "costs", "tags", "unfold", "read"), _draw)
