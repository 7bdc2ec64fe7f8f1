"""Two language versions of a document beside each other, at `?tab=versions&document=…&beside=…`."""

from collections.abc import Iterable
from typing import Any

from dash import Dash, html

from engine.browsing.side_by_side import Column, SideBySide, side_by_side
from engine.browsing.translations import translations_of
from engine.errors import LexmapError
from engine.languages.names import language_name
from engine.translations.alignment import Row
from explorer.address import Address
from explorer.context import Context
from explorer.views import page
from explorer.views.components import attributes, choice, link, page_count, pager, scroll_to, static
from explorer.views.explore.view_state import ViewState

ROWS = 150
MANY_DOUBTFUL = 0.25
"""With a larger share of doubtful rows, the reader is warned of the whole."""


def layout(context: Context, address: Address) -> html.Div:
    return _VERSIONS.layout("side-by-side")


def _draw(context: Context, address: Address) -> Any:
    state = ViewState(context, address)
    if state.document is None:
        raise LexmapError("This address names no document. Open one in Explore, and choose “Side by side”.")
    entry = state.run.entries[state.document]
    both = side_by_side(state.run, entry, address.extra.get("beside", ""))
    here = both.row_at(address.at) if address.at else None
    asked = address.extra.get("sheet", "")
    sheet = int(asked) if asked.isdecimal() and len(asked) < 7 else (here or 0) // ROWS + 1
    first = (min(max(sheet, 1), page_count(len(both.rows), ROWS)) - 1) * ROWS
    back = link("Back to the map", "button", tab=None, beside=None, sheet=None)
    heading = [html.H2(entry.title or entry.file), _method(both)]
    rows = [_row(both, row, number == here) for number, row in enumerate(both.rows[first : first + ROWS], first)]
    table = html.Table([html.Thead(_head(state, both)), html.Tbody(rows)], className="table")
    place = scroll_to(f"{entry.id} {both.right.document.id} {first} {address.at}")
    return static(
        html.Div([html.Div(heading), back], className="spread"),
        html.Div([table, place], className="scroll", tabIndex=0, role="region", **attributes(aria_label="Both texts")),
        pager(first // ROWS + 1, len(both.rows), ROWS, "sheet"),
    )


def _method(both: SideBySide) -> html.P:
    doubtful = sum(row.is_doubtful for row in both.rows)
    said = "Aligned by the numbers of paragraphs and clauses, and within those by length."
    if not both.is_by_number:
        said = "Aligned mostly by the length of paragraphs, which is an estimate: check a row before you rely on it."
    if doubtful:
        said += f" {doubtful:,} of {len(both.rows):,} rows {'is' if doubtful == 1 else 'are'} marked “Check”."
    if doubtful > MANY_DOUBTFUL * len(both.rows):
        return html.P(f"{said} The two texts differ much, and may be different editions.", className="notice warn")
    return html.P(said, className="hint")


def _head(state: ViewState, both: SideBySide) -> html.Tr:
    left, right = both.left.document, both.right.document
    others = {other.language: language_name(other.language) for other in translations_of(state.run, left)}
    chooser = choice("beside", "Language beside it", others, right.language, sheet=None)

    def column(title: Any, shown: Column) -> html.Th:
        file = link(shown.document.file, hint="Open it", **_to_reader(shown, None))
        return html.Th(html.Div([title, file], className="row"), scope="col")

    name = chooser if len(others) > 1 else others[right.language]
    columns = [column(language_name(left.language), both.left), column(name, both.right)]
    return html.Tr([*columns, html.Th(html.Span("Doubt", className="unseen"), scope="col", className="doubt")])


def _to_reader(column: Column, at: int | None) -> dict[str, Any]:
    return {"document": column.document.id, "at": at, **dict.fromkeys(("tab", "pane", "beside", "sheet"))}


def _row(both: SideBySide, row: Row, is_here: bool) -> html.Tr:
    reason = "Lengths or figures differ, here or close by" if row.left and row.right else "One side is empty"
    doubt = html.Span("Check", className="badge warn", title=reason) if row.is_doubtful else None
    cells = [_cell(both.left, row.left), _cell(both.right, row.right), html.Td(doubt, className="doubt")]
    return html.Tr(cells, className="here" if is_here else None)


def _cell(column: Column, positions: Iterable[int]) -> html.Td:
    blocks = [column.blocks[position] for position in positions]
    if not blocks:
        return html.Td("No counterpart found", className="hint")
    lines = [html.P(column.text[b.start : b.end], className="heading" if b.level else None) for b in blocks]
    return html.Td(lines, className="prose", lang=column.document.language)


_VERSIONS = page.Piece("versions", ("run", "document", "at", "beside", "sheet"), _draw)


def register(app: Dash, context: Context) -> None:
    _VERSIONS.register(app, context)
