"""The two outlines of a comparison as one table."""

from typing import Any

from dash import html

from engine.amendments.paragraphs import sides_of
from engine.amendments.redline import Piece
from engine.similarity.comparison import SAME, Fold, Row, TreeComparison
from explorer.views.components import attributes, counted, link
from explorer.views.similar.wording import marked


def outline(comparison: TreeComparison, headings: list[tuple[str, str]], toggled: list[str], read: str) -> html.Table:
    """`headings` are the title and file of either side; `read` is the key of the row whose text is shown."""
    rows = []
    for item in comparison.outline(toggled):
        flipped = ",".join(sorted(set(toggled) ^ {item.key}))
        if isinstance(item, Fold):
            rows.append(_fold(item, flipped))
            continue
        rows.append(_row(comparison, item, flipped, item.key == read))
        if item.key == read:
            rows.append(_texts(comparison, item))
    sides = [html.Th([html.Div(title, title=title), html.Div(file, className="hint")]) for title, file in headings]
    numbers = [
        html.Th("Change"),
        html.Th("Cost", className="number", title="Of this element's change, with all that is inside it"),
        html.Th("Lin", className="number", title="How related two tags are in WordNet, from 0 to 1"),
    ]
    return html.Table([html.Thead(html.Tr([*sides, *numbers])), html.Tbody(rows)])


def _row(comparison: TreeComparison, row: Row, flipped: str, is_read: bool) -> html.Tr:
    cells = []
    for caption in comparison.captions(row.step):
        if caption is None:
            cells.append(html.Td(className="absent"))
            continue
        name, opening = caption
        toggle: Any = html.Span(className="toggle")
        if row.open is not None:
            action = html.Span(f"{'Close' if row.open else 'Open'} {name}", className="unseen")
            toggle = link(action, f"toggle {'open' if row.open else 'closed'}", unfold=flipped)
        words = [html.Span(name, className="tag"), " ", opening]
        text = link(words, "caption", "Show or hide the text", is_read, read=None if is_read else row.key)
        cells.append(html.Td(html.Div([toggle, text], style=_indent(row.depth)), className="side"))
    lin = comparison.edits[row.step].lin
    change = row.kind if row.kind != SAME else counted(row.changes, "change") if row.changes else ""
    figures = [
        html.Td(change, className="change"),
        html.Td(f"{row.cost:,.3f}" if row.cost or row.structural else "", className="number"),
        html.Td(f"{lin:.2f}" if lin is not None and row.structural else "", className="number"),
    ]
    return html.Tr(
        [*cells, *figures], className=f"{row.kind} {'holds' if row.changes and not row.open else ''}", key=row.key
    )


def _fold(fold: Fold, flipped: str) -> html.Tr:
    what = f"{fold.size:,} × {fold.name}" if fold.name else counted(fold.size, "element")
    title = f"{what}, {fold.changed:,} of them changed" if fold.changed else f"{what} unchanged"
    cell = html.Td(html.Div(link(f"⋯ {title}", unfold=flipped), style=_indent(fold.depth)), colSpan=5)
    return html.Tr(cell, className="folded", key=fold.key)


def _texts(comparison: TreeComparison, row: Row) -> html.Tr:
    cells = [
        html.Td(_passage(pieces) if caption else None, className="" if caption else "absent")
        for caption, pieces in zip(comparison.captions(row.step), sides_of(comparison.redline(row.step)), strict=True)
    ]
    return html.Tr([*cells, html.Td(colSpan=3)], className="texts", key="texts", **attributes(aria_live="polite"))


def _passage(pieces: list[Piece]) -> html.P:
    return html.P(marked(pieces), className="prose") if pieces else html.P("It holds no text.", className="hint")


def _indent(depth: int) -> dict[str, str]:
    return {"paddingLeft": f"{16 * min(depth, 14)}px"}
