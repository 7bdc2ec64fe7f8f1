"""Bringing the stored collection up to date with its sources, reading only what changed or is outdated."""

import json
from collections.abc import Iterator, Sequence
from pathlib import Path

from engine.collection.renewal import analyse_outdated, outdated_files
from engine.collection.somlib_input import find_pair, read_pair, without_somlib
from engine.corpus.batches import Reading, read_files
from engine.corpus.document import Skipped
from engine.corpus.files import SourceFile, as_text, find_files
from engine.corpus.metadata_table import MetadataTable
from engine.corpus.records import READER_VERSION, to_record
from engine.errors import LexmapError
from engine.progress import Progress
from engine.workers import Workers
from engine.workspace.database import Database
from engine.workspace.packing import digest
from engine.workspace.state import State
from engine.workspace.workspace import Workspace

STAGE = "Reading files"
_LISTING = ""
"""The name of the row that holds what was skipped while a source was listed."""


def take_in(workspace: Workspace, sources: Sequence[Path], workers: Workers, progress: Progress) -> None:
    """Documents whose files have left these sources leave the collection; those of other sources stay."""
    database = workspace.database
    listings = {source: find_files([source]) for source in dict.fromkeys(path.resolve() for path in sources)}
    if pair := find_pair(listings.values()):
        _take_in_vectors(workspace, *pair, progress)
        return
    if sources and workspace.holds_vectors:
        raise LexmapError("This workspace holds SOMLib vectors. Give documents a workspace of their own.")
    listings = {source: without_somlib(*listing) for source, listing in listings.items()}
    if sources and not any(files for files, _ in listings.values()):
        refuse_empty([entry for _, skipped in listings.values() for entry in skipped])
    changed: list[SourceFile] = []
    removed = {} if workspace.documents.pending_source() else workspace.documents.removed()
    erased, passed_over = removed.keys() - workspace.documents.entries().keys(), set(removed.values())
    with database.transaction():
        for source, (files, skipped) in listings.items():
            known = _stamps(database, source) or _follow_move(workspace, source, files)
            stale = (file for file in files if known.get(file.file) != file.stamp)
            changed += [file for file in stale if not passed_over or _file_digest(file) not in passed_over]
            for gone in known.keys() - {file.file for file in files}:
                database.write("DELETE FROM files WHERE source = ? AND file = ?", as_text(source), gone)
            if skipped:
                _record(database, source, _LISTING, "", skipped)
    if not workspace.holds_vectors:
        _read_and_store(workspace, changed + outdated_files(workspace), erased, workers, progress)
        analyse_outdated(workspace, workers, progress)


def _read_and_store(
    workspace: Workspace, changed: list[SourceFile], erased: set[str], workers: Workers, progress: Progress
) -> None:
    """`erased` are the ids of purged documents, which are not stored again."""
    database, done = workspace.database, 0
    for readings in _read(changed, workers, progress):
        with database.transaction():
            for file, documents, skipped, final in readings:
                by_id = {record.id: record for record in documents}
                if by_id and erased.issuperset(by_id):
                    workspace.documents.mark_removed(by_id, _file_digest(file))
                    continue
                added = _added_metadata(database, file)
                origin = _record(database, file.source, file.file, file.stamp if final else "", skipped)
                for record in (record for id, record in by_id.items() if id not in erased):
                    key = workspace.documents.store(record)
                    database.write("INSERT OR IGNORE INTO origins VALUES (?, ?)", origin, key)
                    if record.file in added:
                        database.write("UPDATE documents SET added_metadata = ? WHERE key = ?", added[record.file], key)
            workspace.documents.touch()
        progress(STAGE, done := done + len(readings), len(changed))


def _take_in_vectors(workspace: Workspace, tv: SourceFile, vec: SourceFile, progress: Progress) -> None:
    """A workspace has one pair, so this one takes the place of an earlier one."""
    database = workspace.database
    if not workspace.holds_vectors and database.value("SELECT 1 FROM documents"):
        raise LexmapError("This workspace holds documents. Give SOMLib vectors a workspace of their own.")
    progress(STAGE, 0, 0)
    terms, documents = read_pair(tv, vec)
    erased = workspace.documents.removed().keys() - workspace.documents.entries().keys()
    with database.transaction():
        database.write("DELETE FROM files")
        database.set_state(State.GIVEN_TERMS, json.dumps(terms))
        _record(database, tv.source, tv.file, tv.stamp, ())
        origin = _record(database, vec.source, vec.file, vec.stamp, ())
        for record in map(to_record, documents):
            if record.id not in erased:
                database.write("INSERT INTO origins VALUES (?, ?)", origin, workspace.documents.store(record))
        workspace.documents.touch()


def refuse_empty(skipped: Sequence[Skipped]) -> None:
    if skipped:
        others = f", and {len(skipped) - 1} more" if len(skipped) > 1 else ""
        raise LexmapError(f"No document could be read. Skipped {skipped[0].file} ({skipped[0].reason}){others}.")
    raise LexmapError("There are no documents to map. Give a folder of text, HTML, XML, PDF or Word files.")


def add_metadata(workspace: Workspace, table: MetadataTable) -> int:
    """Gives the number of files that have a row. Columns that the table does not have stay as they are."""
    entries = workspace.documents.entries().values()
    matches = table.match_all({entry.file: entry.celex for entry in entries})
    if not any(matches.values()):
        raise LexmapError("No row of the metadata names a document. Its file or celex column must match the files.")
    with workspace.database.transaction():
        for entry in entries:
            if not matches[entry.file].items() <= entry.metadata.items():
                added = json.dumps(matches[entry.file])
                workspace.database.write(
                    "UPDATE documents SET added_metadata = json_patch(added_metadata, ?) WHERE key = ?",
                    added,
                    entry.key,
                )
        workspace.documents.touch()
    return sum(map(bool, matches.values()))


def _stamps(database: Database, source: Path) -> dict[str, str]:
    return {row[0]: row[1] for row in database.rows("SELECT file, stamp FROM files WHERE source = ?", as_text(source))}


def moved_source(workspace: Workspace, files: Sequence[SourceFile]) -> tuple[Path | None, dict[str, str]]:
    """A source that is gone, and most of whose very files are among these, with its stamps. Else None and no stamps."""
    database = workspace.database
    stamps = {(file.file, file.stamp) for file in files}
    for old in map(Path, database.column("SELECT DISTINCT source FROM files")):
        if old.is_absolute() and not old.exists() and not workspace.documents.pending_source():
            known = _stamps(database, old)
            if 2 * len(stamps & known.items()) > len(known):
                return old, known
    return None, {}


def _follow_move(workspace: Workspace, source: Path, files: Sequence[SourceFile]) -> dict[str, str]:
    """Lets a new source take the place of the one that has moved there. Gives its stamps."""
    old, known = moved_source(workspace, files)
    if old:
        workspace.database.write("UPDATE files SET source = ? WHERE source = ?", as_text(source), as_text(old))
    return known


def _added_metadata(database: Database, file: SourceFile) -> dict[str, str]:
    """What a metadata table gave this file's documents, by their names. It passes to their next versions."""
    rows = database.rows(
        "SELECT documents.file, added_metadata FROM files JOIN origins ON origins.file = files.id "
        "JOIN documents ON key = document WHERE source = ? AND files.file = ? AND added_metadata != '{}'",
        as_text(file.source), file.file,
    )  # fmt: skip
    return {row[0]: row[1] for row in rows}


def _file_digest(file: SourceFile) -> str:
    return digest(file.file, file.stamp)


def _read(files: Sequence[SourceFile], workers: Workers, progress: Progress) -> Iterator[list[Reading]]:
    if files:
        progress(STAGE, 0, len(files))
        yield from read_files(files, workers)


def _record(database: Database, source: Path, file: str, stamp: str, skipped: Sequence[Skipped]) -> int:
    return database.write(
        "REPLACE INTO files VALUES (NULL, ?, ?, ?, ?, ?)",
        as_text(source),
        file,
        stamp,
        json.dumps(skipped),
        READER_VERSION,
    )
