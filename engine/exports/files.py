"""Exports a run in each format. JSON and the tables are written here, the others in their own modules."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import asdict
from functools import cache
from itertools import groupby, islice
from operator import attrgetter
from typing import TYPE_CHECKING, Any

from engine.browsing.citations import cited_documents
from engine.browsing.passages import Passage, citer, every_passage, style_of
from engine.browsing.spellings import spell_ahead
from engine.browsing.units import Unit, all_units, title_finder
from engine.browsing.who_has import WHAT_CELLS_MEAN, WhoHas, caution, pinpoints_of, who_has
from engine.corpus.document import PARTS
from engine.corpus.pinpoints import pinpoint
from engine.errors import LexmapError
from engine.exports import html, somlib
from engine.formats.json_stream import stream_json
from engine.formats.tables import stream_texts, write_table
from engine.pipeline.point_map import with_map
from engine.som.paths import format_path, parse_path
from engine.workspace.workspace import Run

if TYPE_CHECKING:
    import pandas

FORMATS = {
    "json": "json",
    "csv": "csv",
    "xlsx": "xlsx",
    "html": "html",
    "table": "xlsx",
    "somlib": "zip",
    "docx": "docx",
}
"""The file extension for each export format."""


def export(run: Run, format: str = "json", *, map: str | None = None) -> bytes:
    """The whole run as one file."""
    return b"".join(stream(run, format, map=map))


def stream(run: Run, format: str = "json", *, map: str | None = None) -> Iterator[bytes]:
    """The same as `export`, in pieces. JSON and CSV are made as they are read, and the others come in one piece."""
    if format not in FORMATS:
        raise LexmapError(f'There is no format "{format}". Choose one of: {", ".join(FORMATS)}.')
    run = with_map(run, map)
    if format == "json":
        return stream_json(_contents(run))
    if format in ("csv", "xlsx"):
        spell_ahead(run, attrgetter("title_terms"))
        return _passage_table(run, every_passage(run), format)
    return iter([_in_one_piece(run, format)])


def _in_one_piece(run: Run, format: str) -> bytes:
    if format == "table":
        return who_has_table(who_has(run))
    if format == "docx":
        # python-docx takes a while to load, and only this format needs it.
        from engine.exports.commentary.book import commentary

        return commentary(run)
    return html.write(run) if format == "html" else somlib.write(run)


def frames(run: Run, *, map: str | None = None) -> dict[str, "pandas.DataFrame"]:
    """The lists of the JSON export as tables, for a notebook. Each metadata column is a column of the documents."""
    import pandas

    return {
        name: pandas.json_normalize(rows)
        for name, rows in as_json(with_map(run, map)).items()
        if isinstance(rows, list)
    }


def as_json(run: Run) -> dict[str, Any]:
    return {name: list(part) if isinstance(part, Iterator) else part for name, part in _contents(run).items()}


def _contents(run: Run) -> dict[str, Any]:
    """The JSON export, with an iterator for the segments."""
    cites = cited_documents(run)
    return {
        "run": {"id": run.id, "name": run.record.name, "mode": run.record.mode, "settings": asdict(run.settings)},
        "documents": [
            {"id": e.id, "celex": e.celex or None, "file": e.file, "title": e.title, "language": e.language,
             "fingerprint": e.fingerprint, "metadata": e.metadata, "cites": cites[e.id]}
            for e in run.entries
        ],
        "segments": _segments(run),
        "units": [unit_json(unit) for unit in all_units(run)],
        "maps": [
            {"path": format_path(m.path), "rows": m.shape[0], "columns": m.shape[1], "stop": m.growth.stop,
             "quantisation_error": m.quantisation_error, "topographic_error": m.topographic_error}
            for m in run.hierarchy.maps.values()
        ],
        "skipped": [skipped._asdict() for skipped in run.workspace.documents.skipped()],
    }  # fmt: skip


def _segments(run: Run) -> Iterator[dict[str, Any]]:
    cut = run.space.segments
    stored = zip(cut.parts.tolist(), cut.numbers, strict=True)
    for entry, own in groupby(every_passage(run), attrgetter("document")):
        style = style_of(entry)
        for p, (part, numbers) in zip(own, stored, strict=False):
            yield {
                "id": p.id, "document": entry.id, "part": PARTS[part], "numbers": numbers,
                "voice": p.place.voice or None, "speaker": p.place.speaker or None,
                "pinpoint": pinpoint(p.place, style) or None, "text": p.text, "unit": p.unit or None,
            }  # fmt: skip


def unit_json(unit: Unit) -> dict[str, Any]:
    concepts = [label.text for label in unit.labels if label.concept]
    return vars(unit) | {"labels": [label.text for label in unit.labels], "concepts": concepts}


def passage_table(run: Run, listed: Sequence[Passage], format: str, comments: Sequence[str] = ()) -> bytes:
    """A "csv" or "xlsx" file with a row for each passage. `comments`, if given, has one comment for each passage."""
    return b"".join(_passage_table(run, listed, format, comments))


def _passage_table(run: Run, listed: Iterable[Passage], format: str, comments: Sequence[str] = ()) -> Iterator[bytes]:
    title_at = title_finder(run)
    title = cache(lambda unit: unit and title_at(parse_path(unit)))
    columns = ["citation", "title", "celex", "date", "part", "pinpoint", "unit", "unit title", "text", "file"]
    columns += ["comment"] * bool(comments) + ["voice"]

    def rows() -> Iterator[list[str]]:
        unused = iter(comments)
        for entry, own in groupby(listed, attrgetter("document")):
            cite, style = citer(entry), style_of(entry)
            facts = entry.title, entry.celex, entry.metadata.get("date", "")
            for place, alike in groupby(own, attrgetter("place")):
                head = cite(place), *facts, place.part, pinpoint(place, style)
                for p in alike:
                    yield [*head, p.unit, title(p.unit), p.text, entry.file, *islice(unused, 1), place.voice]

    return iter([write_table(columns, rows(), "xlsx")]) if format == "xlsx" else stream_texts(columns, rows())


def who_has_table(table: WhoHas, scope: str = "") -> bytes:
    """For Excel: a row for each document and a column for each unit, with pinpoints in the cells.

    `scope` says what the table is limited to. It stands above the table.
    """
    # Many contracts have one title, and only their parties tell them apart.
    facts = ["date", *["parties"] * any(entry.metadata.get("parties") for entry in table.run.entries)]

    def row(document: int) -> list[str]:
        entry = table.run.entries[document]
        cells = [
            f"{pinpoints_of(cell) or 'found'} {table.borrowed(document, cell)}".strip() if cell else ""
            for cell in table.cells(document)
        ]
        return [entry.title, *(entry.metadata.get(name, "").replace("|", "; ") for name in facts), *cells, entry.file]

    columns = ["document", *facts, *(unit.title or unit.path for unit in table.units), "file"]
    note = f"{scope} {WHAT_CELLS_MEAN} {caution(table.run)}".strip()
    return write_table(columns, map(row, table.documents.tolist()), "xlsx", note=note, frozen_columns=1)
