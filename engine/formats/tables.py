"""Reads and writes CSV, TSV and XLSX tables as people save them.

pandas is not used: it silently shifts the columns of a row with too many cells, merges rows after a stray quotation
mark, and writes whole numbers as 1.0 where a column has a gap.
"""

import csv
import datetime
import io
import re
import unicodedata
import warnings
import zipfile
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain, groupby, islice
from typing import Any, Literal

from engine.errors import LexmapError
from engine.formats.arrow import arrow_strings
from engine.formats.encoding import decode
from engine.languages.language import gather

HEADER_WITHIN_ROWS = 50
MAX_COLUMNS = 1000
MAX_UNPACKED_BYTES = 500_000_000
# Excel's own limits.
MAX_ROWS = 1_048_576
MAX_CELL_LENGTH = 32_767

_ROWS_IN_A_PIECE = 256
_NO_SEPARATOR = "\x1f"
# In order of preference. In a table of one column, a comma is part of the text.
_SEPARATORS = (_NO_SEPARATOR, ",", ";", "\t", "|")
_SEPARATOR_LINE = re.compile(r'"?sep=.?"?[,;\t]*(\r\n|\r|\n)', re.IGNORECASE)
_TOTALS = gather("tables.totals")
_RULED_LINE = re.compile(r"[-=_*]{3,}|```\w*")
# What Excel would take for a formula, or turn into a date ("3/81") or another number ("007").
_NOT_KEPT_AS_TEXT = re.compile(r"\s*(?![-+]?\d+(\.\d+)?$)[-+=@].|\d{1,4}[-/]\d{1,4}$|0\d+$", re.DOTALL)
_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")

_Rows = Iterable[list[str]]


class NoHeaderError(LexmapError):
    """No row of a table has any of the wanted columns."""


@dataclass(frozen=True)
class Table:
    columns: list[str]
    rows: list[tuple[int, dict[str, str]]]
    """The row number that a spreadsheet shows, and a trimmed value for every column. Empty rows are left out."""


def xml_safe(text: str) -> str:
    """The text with a space for each control character that XML cannot hold."""
    return _NOT_IN_XML.sub(" ", text)


def read_table(name: str, data: bytes, wanted: Collection[str]) -> Table:
    """Reads the table whose header row has most of the `wanted` columns, in any sheet and with any separator.

    Rows above the header are ignored. The `wanted` headers come back in lower case, however they were typed.
    """
    names = {_header_key(column): column.lower() for column in wanted}
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        raise LexmapError(f"{name} is an old or password-protected Excel file. Save it as a plain .xlsx or .csv.")
    readings = _sheets(name, data).values() if _is_workbook(data) else _separated(name, decode(data))
    if (table := _best_table(name, readings, names)) is None:
        such = f" such as {', '.join(list(names.values())[:5])}" if names else ""
        raise NoHeaderError(f"{name} has no header row. Start the table with a row of column names{such}.")
    return table


def read_sheets(name: str, data: bytes, wanted: Collection[str]) -> dict[str, Table | None]:
    """Each sheet's table by the sheet's title, as `read_table` finds it. None for a sheet with no `wanted` header.

    Empty sheets are left out. A file that is no workbook has one table, under the title "".
    """
    if not _is_workbook(data):
        return {"": read_table(name, data, wanted)}
    names = {_header_key(column): column.lower() for column in wanted}
    filled = {title: (top, rows) for title, (top, rows) in _sheets(name, data).items() if any(rows)}
    return {title: _best_table(name, [reading], names) for title, reading in filled.items()}


def _is_workbook(data: bytes) -> bool:
    return data.startswith(b"PK\x03\x04")


def _best_table(name: str, readings: Iterable[tuple[_Rows, _Rows]], names: dict[str, str]) -> Table | None:
    best: tuple[tuple[int, int], int, list[str], _Rows] | None = None
    for top, rows in readings:
        for index, row in enumerate(top):
            headers = {_header_key(cell) for cell in row if len(cell) < 200} - {""}
            score = (len(headers & names.keys()), len(headers))
            if (score[0] or (score[1] and not names)) and (best is None or score > best[0]):
                best = (score, index, row, rows)
    if best is None:
        return None
    _, index, header, rows = best
    return _table(name, [names.get(_header_key(cell), _clean(cell)) for cell in header], header, rows, index + 1, names)


def is_total(cells: Mapping[str, str]) -> bool:
    """Whether this is a spreadsheet's row of sums: a word such as "Total", and otherwise only numbers."""
    words = [cell for cell in cells.values() if re.search(r"[^\W\d]", cell)]
    return len(words) == 1 and _header_key(words[0]) in _TOTALS


def _header_key(cell: str) -> str:
    return re.sub(r"[^\w%]|_", "", unicodedata.normalize("NFKC", cell).casefold())


def _clean(cell: str) -> str:
    return unicodedata.normalize("NFC", cell).strip()


def _table(name: str, columns: list[str], header: list[str], rows: _Rows, first: int, names: dict[str, str]) -> Table:
    """Builds the table from the rows after row number `first`. `names` maps header keys to the wanted columns."""
    if len(columns) > MAX_COLUMNS:
        raise LexmapError(f"{name} has more than {MAX_COLUMNS} columns. Remove those that are not needed.")
    unnamed = [index for index, column in enumerate(columns) if not column]
    for index, column in enumerate(columns):
        if column in columns[:index] and column in names.values():
            raise LexmapError(f'{name}, row {first}: two columns are called "{column}". Remove or rename one.')
        if not column or column in columns[:index]:
            columns[index] = f"{column or 'column'} {index + 1}"
    found = []
    for number, row in islice(enumerate(rows, 1), first, None):
        cells = [_clean(cell) for cell in row]
        if all(not cell or _RULED_LINE.fullmatch(cell) for cell in cells) or (row == header and len(row) > 1):
            continue
        if any(cells[len(columns) :]):
            raise LexmapError(
                f"{name}, row {number} has more cells than the header. "
                "Put text that holds the separator in quotation marks, or give the column a name."
            )
        found.append((number, dict(zip(columns, cells + [""] * len(columns), strict=False))))
    for empty in [columns[index] for index in unnamed if not any(row[columns[index]] for _, row in found)]:
        columns.remove(empty)
        for _, values in found:
            values.pop(empty, None)
    return Table(columns, found)


def _separated(name: str, text: str) -> Iterator[tuple[_Rows, _Rows]]:
    """One way to read the text for each separator: its first rows, and an iterator over all rows."""
    csv.field_size_limit(2**31 - 1)  # A cell may hold a whole judgment.
    if "\0" in text.rstrip("\0"):
        raise LexmapError(f"{name} is binary, or UTF-16 without a byte order mark. Save it as CSV UTF-8 or .xlsx.")
    hint = _SEPARATOR_LINE.match(text)
    lines = io.StringIO(text[hint.end() if hint else 0 :].rstrip("\0"), newline=None).readlines()
    for separator in _SEPARATORS:
        top = islice(csv.reader(lines, delimiter=separator, skipinitialspace=True), HEADER_WITHIN_ROWS)
        yield top, _records(name, lines, separator)


def _records(name: str, lines: list[str], separator: str) -> Iterator[list[str]]:
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True)
    start = 0
    for number, row in enumerate(reader, 1):
        # A stray quotation mark would silently swallow the rows after it, so a record of several lines must be exact.
        if reader.line_num > start + 1:
            record = [*lines[start : reader.line_num - 1], lines[reader.line_num - 1].rstrip()]
            try:
                next(csv.reader(record, delimiter=separator, skipinitialspace=True, strict=True))
            except csv.Error:
                raise LexmapError(
                    f"{name}, row {number}: a quotation mark is not closed. Close or remove it."
                ) from None
        start = reader.line_num
        yield row


def _sheets(name: str, data: bytes) -> dict[str, tuple[_Rows, _Rows]]:
    """For each visible sheet, by its title, the first rows and all rows."""
    import openpyxl

    try:
        if sum(item.file_size for item in zipfile.ZipFile(io.BytesIO(data)).infolist()) > MAX_UNPACKED_BYTES:
            raise LexmapError(f"{name} unpacks to more than {MAX_UNPACKED_BYTES // 10**6} MB. Save it as CSV.")
        with warnings.catch_warnings(action="ignore"):  # They concern styles and extensions, never values.
            book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
            sheets = {sheet.title: _sheet_rows(sheet) for sheet in book.worksheets if sheet.sheet_state == "visible"}
    except LexmapError:
        raise
    except Exception as error:  # A damaged workbook fails in the zip, the XML or openpyxl, each in many ways.
        raise LexmapError(f"{name} is not a readable Excel workbook. Save it again as .xlsx or .csv.") from error
    return {title: (_padded_top(rows), rows) for title, rows in sheets.items()}


def _padded_top(rows: list[list[str]]) -> _Rows:
    width = max(map(len, rows), default=0)
    return [row + [""] * (width - len(row)) for row in rows[:HEADER_WITHIN_ROWS]]


def _sheet_rows(sheet: Any) -> list[list[str]]:
    sheet.reset_dimensions()  # Some programs record a wrong size, which would cut the table short.
    rows = []
    for values in islice(sheet.iter_rows(values_only=True), MAX_ROWS):
        row = [_cell_text(value) for value in values[: MAX_COLUMNS + 1]]
        while row and not row[-1]:
            row.pop()
        rows.append(row)
    return rows


def _cell_text(value: object) -> str:
    if isinstance(value, datetime.datetime):
        return value.isoformat(" ").removesuffix(" 00:00:00")
    if isinstance(value, float):
        return f"{value:.15g}"
    return "" if value is None else str(value).replace("_x000D_", "")


def write_table(
    columns: Sequence[str],
    rows: Iterable[Sequence[Any] | Mapping[str, Any]],
    format: Literal["csv", "xlsx"] | str,
    note: str = "",
    frozen_columns: int = 0,
) -> bytes:
    """Each row is a sequence or a mapping by column. Numbers stay numbers, strings stay text, None is empty.

    A `note` stands in a row above the header. In Excel, the header and the first `frozen_columns` do not scroll away.
    """
    cells = ([row.get(column) for column in columns] if isinstance(row, Mapping) else row for row in rows)
    if format not in _WRITERS:
        raise LexmapError(f'A table cannot be written as "{format}". Use csv or xlsx.')
    return _WRITERS[format](chain([[note]] if note else [], [columns], cells), int(bool(note)), frozen_columns)


def stream_texts(columns: Sequence[str], rows: Iterable[Sequence[str]]) -> Iterator[bytes]:
    """CSV as `write_table` gives it, in pieces, for a long table that has only text.

    Arrow quotes ten times as fast as the standard library, but cannot have both numbers and text in one column.
    """
    import pyarrow as pa
    from pyarrow.csv import WriteOptions, write_csv

    def as_column(cells: Sequence[str]) -> pa.Array:
        encoded: list[bytes] = []
        for cell, alike in groupby(cells):
            encoded += [_kept_as_text(cell).encode(errors="replace")] * len(list(alike))
        return arrow_strings(encoded)

    yield write_table(columns, [], "csv")
    rows = iter(rows)
    while some := list(islice(rows, _ROWS_IN_A_PIECE)):
        out, table = io.BytesIO(), pa.table(list(map(as_column, zip(*some, strict=True))), columns)
        write_csv(table, out, WriteOptions(include_header=False, eol="\r\n"))
        yield out.getvalue()


def _kept_as_text(cell: str) -> str:
    """Spreadsheets take a cell that starts with a tab for text and, unlike an apostrophe, do not show it."""
    return f"\t{cell}" if _NOT_KEPT_AS_TEXT.match(cell) else cell


def _write_csv(rows: Iterable[Sequence[Any]], header: int, frozen_columns: int) -> bytes:
    # Quoting all text keeps a cell whole where semicolons or tabs separate too.
    out = io.StringIO(newline="")
    csv.writer(out, quoting=csv.QUOTE_NONNUMERIC).writerows(
        [_kept_as_text(cell) if isinstance(cell, str) else cell for cell in row] for row in rows
    )
    return out.getvalue().encode("utf-8-sig", "replace")  # The byte order mark tells Excel the encoding.


def _write_xlsx(rows: Iterable[Sequence[Any]], header: int, frozen_columns: int) -> bytes:
    """`header` is the position of the header row."""
    from openpyxl import Workbook
    from openpyxl.cell import WriteOnlyCell
    from openpyxl.styles import Font
    from openpyxl.utils import get_column_letter

    table = list(rows)
    if len(table) > MAX_ROWS or any(isinstance(c, str) and len(c) > MAX_CELL_LENGTH for row in table for c in row):
        raise LexmapError(f"Excel holds {MAX_ROWS:,} rows and {MAX_CELL_LENGTH:,} characters a cell. Export as CSV.")
    book = Workbook(write_only=True)
    sheet = book.create_sheet("lexmap")
    sheet.freeze_panes = f"{get_column_letter(frozen_columns + 1)}{header + 2}"
    for number, column in enumerate(zip(*table[header:100], strict=False), 1):
        sheet.column_dimensions[get_column_letter(number)].width = min(60, 3 + max(len(str(cell)) for cell in column))
    for number, row in enumerate(table):
        cells = [WriteOnlyCell(sheet, xml_safe(value) or None if isinstance(value, str) else value) for value in row]
        for cell in cells:
            if cell.data_type in ("f", "e"):  # openpyxl takes "=1+1" for a formula and "#N/A" for an error.
                cell.data_type, cell.quotePrefix = "s", True
            if number == header:
                cell.font = Font(bold=True)
        sheet.append(cells)
    out = io.BytesIO()
    book.save(out)
    return out.getvalue()


_WRITERS = {"csv": _write_csv, "xlsx": _write_xlsx}
