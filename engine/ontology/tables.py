"""Concepts in a table, whether it comes from a file or from the clipboard."""

import csv
import io
from collections.abc import Iterator, Sequence

from engine.formats.tables import Table, is_total
from engine.ontology.cells import join_list, split_list
from engine.ontology.columns import HEADERS, LISTS, find_columns, unused_columns


def concept_rows(table: Table, left_out: list[str], where: str = "") -> Iterator[tuple[int, dict[str, str]]]:
    """Yields each row's number, and those of its cells that are filled, by field.

    What is passed over is added to `left_out`, followed by `where`.
    """
    columns = find_columns(table.columns)
    left_out += [f"the column “{name}”{where}" for name in unused_columns(columns, (row for _, row in table.rows))]
    for number, row in table.rows:
        cells = {field: [row[header] for header in headers if row.get(header)] for field, headers in columns.items()}
        filled = {field: _as_one_cell(field, found) for field, found in cells.items() if found}
        if len(table.rows) > 1 and "concept" in filled and is_total(filled):
            left_out.append(f"the sums in row {number}{where} (“{filled['concept']}”)")
        elif filled and not (len(filled) == 1 and filled.get("concept", "").startswith("# ")):
            yield number, filled


def _as_one_cell(field: str, cells: list[str]) -> str:
    if field in LISTS and len(cells) > 1:
        return join_list(entry for cell in cells for entry in split_list(cell))
    return cells[0]


def parse_clipboard(text: str) -> list[list[str]]:
    """Parses rows copied from a spreadsheet: cells lie between tabs, and are quoted if they hold a line break."""
    try:
        return list(csv.reader(io.StringIO(text), csv.excel_tab, strict=True))
    except csv.Error:
        return [line.split("\t") for line in text.splitlines()]


def pasted_table(lines: Sequence[Sequence[str]], left_out: list[str]) -> Table:
    """Pasted rows as a table. Without a row of headers, the columns are taken to be in the grid's order."""
    rows = [(number, [cell.strip() for cell in line]) for number, line in enumerate(lines, 1) if "".join(line).strip()]
    headers = list(HEADERS)
    if len(rows) > 1 and find_columns(rows[0][1])["concept"]:
        number, headers = rows.pop(0)
        if len(headers) == 1:
            left_out.append(f"the header in row {number} (“{headers[0]}”)")
    width = max((len(cells) for _, cells in rows), default=0)
    headers = [*headers, *[""] * (width - len(headers))]
    names = [
        f"{name or 'column'} {n + 1}" if not name or name in headers[:n] else name for n, name in enumerate(headers)
    ]
    return Table(names, [(number, dict(zip(names, cells, strict=False))) for number, cells in rows])
