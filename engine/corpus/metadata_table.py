"""Reads a user's table of further facts about the documents, and matches its rows to them."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Mapping
from pathlib import PurePosixPath
from typing import NamedTuple

from engine.corpus.jurisdictions.eu.celex import find_celex
from engine.errors import LexmapError
from engine.formats.dates import day_comes_first, iso_date
from engine.formats.tables import is_total, read_table

_FILE_COLUMNS = ("file", "filename", "path")
_CELEX_COLUMNS = ("celex", "celex number", "celex id")
_KEY_COLUMNS = (*_FILE_COLUMNS, *_CELEX_COLUMNS, "id")
_NO_VALUE = re.compile(r"#?n/?a|nan|nat|null|none|unknown|n\.\s?[ad]\.|[-–—?]*|#[a-z/0]+[!?]", re.IGNORECASE)
_SUFFIX = re.compile(r"\.[a-z][a-z0-9]{1,4}$")


class Row(NamedTuple):
    number: int
    key: str
    """The cell that names its document."""
    path: tuple[str, ...]
    """The folders and name in the key column, in lower case."""
    celex: str
    values: dict[str, str]


class MetadataTable:
    def __init__(self, name: str, rows: list[Row]) -> None:
        self.name, self.rows = name, rows
        self._by_stem: dict[str, list[Row]] = defaultdict(list)
        self._by_celex: dict[str, list[Row]] = defaultdict(list)
        for row in rows:
            for stem in {row.path[-1], _stem(row.path[-1])}:
                self._by_stem[stem].append(row)
            if row.celex:
                self._by_celex[row.celex].append(row)

    def match(self, file: str, celex: str) -> dict[str, str]:
        """The filled cells of the document's row by lower-case column, or {} if no row, or no single one, fits."""
        row = self.rows_for({file: celex}).get(file)
        return dict(row.values) if row else {}

    def rows_for(self, documents: Mapping[str, str]) -> dict[str, Row]:
        """The row of each file that has one, given their CELEX numbers. A bare name serves one folder only."""
        rows = {file: row for file in documents if (row := self._row_of_file(file))}
        claims = defaultdict(list)
        for file, row in rows.items():
            claims[row.number].append(file)
        for number, files in claims.items():
            path = rows[files[0]].path
            # A CELEX number means the same document in every folder.
            if len({_path(file)[:-1] for file in files}) > 1 and not find_celex(path[-1]):
                owners = [file for file in files if _path(file)[:-1] == path[:-1]]
                if not owners:
                    raise LexmapError(
                        f"{self.name}, row {number} fits both {files[0]} and {files[-1]}. Write its folder too."
                    )
                for file in set(files).difference(owners):
                    del rows[file]
        for file in documents.keys() - rows.keys():
            if row := _single(self._by_celex.get(find_celex(documents[file]), [])):
                rows[file] = row
        return rows

    def _row_of_file(self, file: str) -> Row | None:
        """The row whose path agrees with the file's in most folders, from the name back, and differs in none."""
        *folders, name = _path(file)
        fits = defaultdict(list)
        for row in self._by_stem.get(_stem(name), ()):
            shared = list(zip(reversed(row.path[:-1]), reversed(folders), strict=False))
            if row.path[-1] in (name, _stem(name)) and all(ours == theirs for ours, theirs in shared):
                fits[len(shared), row.path[-1] == name, -len(row.path)].append(row)
        return _single(fits[max(fits)]) if fits else None


def _single(rows: list[Row]) -> Row | None:
    """The first row if all say the same, and otherwise None."""
    return rows[0] if rows and all(row.values == rows[0].values for row in rows) else None


def _path(file: str) -> tuple[str, ...]:
    return PurePosixPath(unicodedata.normalize("NFC", file).casefold().replace("\\", "/")).parts or ("",)


def _stem(name: str) -> str:
    return _SUFFIX.sub("", name)


def read_metadata(name: str, data: bytes) -> MetadataTable:
    """Reads a CSV, TSV or XLSX file with a column file, filename, path, celex or id. Dates become YYYY-MM-DD."""
    table = read_table(name, data, (*_KEY_COLUMNS, "date", "year"))
    keys = [column for column in _KEY_COLUMNS if column in table.columns]
    if not keys:
        raise LexmapError(f'{name} does not say which document a row is about. Add a column "file" or "celex".')
    day_first = day_comes_first(cells.get("date", "") for _, cells in table.rows)
    rows: dict[tuple[str, ...], Row] = {}
    for number, cells in table.rows:
        key = next((column for column in keys if cells[column]), "")
        if not key:
            continue
        values = {
            column.lower(): " ".join(cell.split()) for column, cell in cells.items() if cell and column not in keys
        }
        if key != "id" and cells.get("id"):
            values["id"] = cells["id"]
        celex = find_celex(" ".join(cells.get(column, "") for column in (*_CELEX_COLUMNS, "id")))
        try:
            values = _with_dates(values, day_first) | ({"celex": celex} if celex else {})
        except LexmapError as error:
            if is_total(cells):  # Only now, since a document may be called "Total".
                continue
            raise LexmapError(f"{name}, row {number}: {error}") from None
        path = _path(cells[key])
        # A bare CELEX number in the file column also finds a document whose file has another name.
        celex = celex or (find_celex(path[0]) if len(path) == 1 and _stem(path[0]) == path[0] else "")
        first = rows.setdefault(path, Row(number, cells[key], path, celex, values))
        if first.values != values:
            raise LexmapError(
                f'{name}, rows {first.number} and {number} both describe "{cells[key]}". '
                "Keep one, and separate several values in a cell by |."
            )
    if not rows:
        raise LexmapError(f'{name} names no document. Fill its column "{keys[0]}".')
    return MetadataTable(name, list(rows.values()))


def _with_dates(values: dict[str, str], day_first: bool | None) -> dict[str, str]:
    date, year = (values.pop(column, "") for column in ("date", "year"))
    if not _NO_VALUE.fullmatch(date):
        values["date"] = iso_date(date, day_first)
        values["year"] = values["date"][:4]
    if not _NO_VALUE.fullmatch(year):
        # A number format may have added a thousands separator or decimals.
        match = re.fullmatch(r"([12])[\s,.'’]?([0-9]{3})(?:[.,]0+|-\d\d-\d\d)?", year)
        if not match:
            raise LexmapError(f'"{year[:40]}" is not a year. Write it with four digits, like 1998.')
        values["year"] = match[1] + match[2]
    return values
