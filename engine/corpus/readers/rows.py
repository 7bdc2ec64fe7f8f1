"""Reads CSV and JSON Lines files with one document a row."""

import json
import re
from collections.abc import Callable

from engine.corpus.document import Skipped
from engine.corpus.readers.source import Source, Texts
from engine.corpus.structure.marked_text import MarkedText
from engine.errors import LexmapError
from engine.formats.dates import day_comes_first, iso_date
from engine.formats.encoding import decode
from engine.formats.tables import NoHeaderError, is_total, read_table
from engine.languages.language import gather_by_meaning
from engine.languages.patterns import lazy_pattern

_COLUMNS = gather_by_meaning("tables.columns") | {"celex": ["celex", "celex_id"], "ecli": ["ecli"]}
TEXT_COLUMNS = (*_COLUMNS.pop("text"), "html")
"""The headers of the column that holds the documents, in order of preference."""
_FIELDS = {column: field for field, columns in _COLUMNS.items() for column in columns}
_NO_RECORD = lazy_pattern(r"\s*(?:[\[\]]?\s*$|```|//|#)")
_HEADER = lazy_pattern(r"[^\W\d][^.]{0,60}\.?")
"""A cell of the first row that can be a header, in a table that has none of the known ones."""
_PROSE_LENGTH = 300
"""A column of any name holds the documents if its cells are this long on average."""

Rows = list[tuple[int, dict[str, str]]]
"""Each row's number in the file, with its cells by column."""
CellReader = Callable[[str], MarkedText]


def read_csv(source: Source, read_cell: CellReader) -> Texts:
    try:
        rows = read_table(source.file, source.data, [*TEXT_COLUMNS, *_FIELDS]).rows
    except NoHeaderError:
        first_line = source.head.lstrip().partition("\n")[0]
        headers = [cell.strip('"\r ') for cell in re.split(r"[,;\t|]", first_line)]
        if not all(map(_HEADER.fullmatch, filter(None, headers))) or not any(headers):
            raise
        rows = read_table(source.file, source.data, headers).rows
    return _texts(source.file, [(number, row) for number, row in rows if not is_total(row)], [], read_cell)


def read_json(source: Source, read_cell: CellReader) -> Texts:
    return _texts(source.file, *_json_rows(source.file, decode(source.data)), read_cell)


def _texts(file: str, rows: Rows, skipped: list[Skipped], read_cell: CellReader) -> Texts:
    """A text for each row, named "file#row". The other columns become its metadata."""
    rows = [(number, {_column_name(column): cell for column, cell in row.items()}) for number, row in rows]
    column = _text_column(rows)
    day_first = day_comes_first(row.get("date", "").strip() for _, row in rows)
    texts = {}
    for number, row in rows:
        try:
            marked = read_cell(row.pop(column, ""))
        except LexmapError as error:
            skipped.append(Skipped(f"{file}#{number}", str(error)))
            continue
        for name, cell in row.items():
            try:
                if value := _value(name, " ".join(cell.split()), day_first):
                    marked.metadata[name] = value
            except LexmapError as error:
                skipped.append(Skipped(f"{file}#{number}, column {name}", str(error)))
        texts[f"{file}#{number}"] = marked
    return Texts(texts, skipped)


def _value(column: str, cell: str, day_first: bool | None) -> str:
    if column not in ("date", "year"):
        return cell
    if not re.search(r"\d", cell):
        return ""
    # A number format may have given a year a thousands separator or decimals.
    year = re.sub(r"[.,]0{1,2}$|(?<=^\d)\D", "", cell)
    return iso_date(cell, day_first) if column == "date" else iso_date(year, day_first)[:4]


def _column_name(column: str) -> str:
    key = re.sub(r"[\s-]+", "_", column.strip().lower())
    return _FIELDS.get(key) or (key if key in TEXT_COLUMNS else column.strip().lower())


def _text_column(rows: Rows) -> str:
    """The first filled column with a known header, or else the one with the longest prose."""
    lengths: dict[str, int] = {}
    for _, row in rows:
        for column, cell in row.items():
            lengths[column] = lengths.get(column, 0) + len(cell)
    named = [column for column in TEXT_COLUMNS if lengths.get(column)]
    prose = [
        column for column in sorted(lengths, key=lengths.__getitem__) if lengths[column] > _PROSE_LENGTH * len(rows)
    ]
    if not named and not prose:
        raise LexmapError('no column of documents: name it "text", or give a table about documents as metadata')
    return named[0] if named else prose[-1]


def _json_rows(file: str, text: str) -> tuple[Rows, list[Skipped]]:
    """The file may have one object a line, one array of objects, or a single object."""
    records: list[tuple[int, object]] = []
    try:
        whole = json.loads(text, strict=False)
        records = list(enumerate(whole if isinstance(whole, list) else [whole], start=1))
    except ValueError:
        for number, line in enumerate(re.split(r"\r\n?|\n", text), start=1):
            try:
                if not _NO_RECORD.match(line):
                    records.append((number, json.loads(line.rstrip(", "), strict=False)))
            except ValueError:
                records.append((number, None))
    rows = [
        (number, {key: _cell(value) for key, value in record.items()})
        for number, record in records
        if isinstance(record, dict)
    ]
    if not rows:
        raise LexmapError('no JSON objects in it: write one a line, as {"text": "..."}')
    reason = "not a JSON object: mend this line"
    return rows, [Skipped(f"{file}#{number}", reason) for number, record in records if not isinstance(record, dict)]


def _cell(value: object) -> str:
    if isinstance(value, list):
        cells = [_cell(item) for item in value]
        return ("\n" if any(len(cell) > 100 for cell in cells) else "|").join(cells)
    text = "" if value is None else value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
    # JSON can spell half a surrogate pair, which nothing else can store.
    return text.encode(errors="replace").decode()
