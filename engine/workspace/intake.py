"""Bringing the stored collection up to date with its sources, reading only the files that changed."""

import json
from collections.abc import Iterator, Sequence
from pathlib import Path

from engine.corpus.batches import Reading, read_files
from engine.corpus.document import Document, Skipped
from engine.corpus.files import SourceFile, find_files
from engine.corpus.metadata_table import MetadataTable
from engine.errors import LexmapError
from engine.progress import Progress
from engine.workers import Workers
from engine.workspace.database import Database
from engine.workspace.documents import document_id
from engine.workspace.workspace import Workspace

STAGE = "Reading files"
_LISTING = ""
"""The name of the row that holds what was skipped while a source was listed."""


def take_in(workspace: Workspace, sources: Sequence[Path], workers: Workers, progress: Progress) -> None:
    """Documents whose files have left these sources leave the collection; those of other sources stay."""
    database = workspace.database
    listings = {source: find_files([source]) for source in dict.fromkeys(path.resolve() for path in sources)}
    if sources and not any(files for files, _ in listings.values()):
        refuse_empty([entry for _, skipped in listings.values() for entry in skipped])
    changed: list[SourceFile] = []
    with database.transaction():
        for source, (files, skipped) in listings.items():
            known = {r[0]: r[1] for r in database.rows("SELECT file, stamp FROM files WHERE source = ?", str(source))}
            changed += [file for file in files if known.get(file.file) != file.stamp]
            for gone in known.keys() - {file.file for file in files}:
                database.write("DELETE FROM files WHERE source = ? AND file = ?", str(source), gone)
            if skipped:
                _record(database, source, _LISTING, "", skipped)
    done = 0
    for readings in _read(changed, workers, progress):
        with database.transaction():
            for file, documents, skipped, final in readings:
                origin = _record(database, file.source, file.file, file.stamp if final else "", skipped)
                for document in documents:
                    database.write("INSERT OR IGNORE INTO origins VALUES (?, ?)", origin, _store(database, document))
            workspace.documents.touch()
        progress(STAGE, done := done + len(readings), len(changed))


def refuse_empty(skipped: Sequence[Skipped]) -> None:
    if skipped:
        others = f", and {len(skipped) - 1} more" if len(skipped) > 1 else ""
        raise LexmapError(f"No document could be read. Skipped {skipped[0].file} ({skipped[0].reason}){others}.")
    raise LexmapError("There are no documents to map. Give a folder of text, HTML, XML, PDF or Word files.")


def add_metadata(workspace: Workspace, table: MetadataTable) -> None:
    """Columns that the table does not have stay as they are."""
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


def _read(files: Sequence[SourceFile], workers: Workers, progress: Progress) -> Iterator[list[Reading]]:
    if files:
        progress(STAGE, 0, len(files))
        yield from read_files(files, workers)


def _record(database: Database, source: Path, file: str, stamp: str, skipped: Sequence[Skipped]) -> int:
    return database.write("REPLACE INTO files VALUES (NULL, ?, ?, ?, ?)", str(source), file, stamp, json.dumps(skipped))


def _store(database: Database, document: Document) -> int:
    """The document's key. Reading a document again brings it back if it was removed."""
    id, metadata = document_id(document), json.dumps(document.metadata)
    if (key := database.value("SELECT key FROM documents WHERE id = ?", id)) is not None:
        database.write("UPDATE documents SET removed = 0, title = ?, metadata = ? WHERE key = ?",
                       document.title, metadata, key)  # fmt: skip
        database.write("UPDATE texts SET xml = ? WHERE document = ?", document.xml, key)
        return key
    key = database.state("next key") or 0
    database.set_state("next key", key + len(document.text) + 1)
    database.write(
        "INSERT INTO documents (key, id, length, file, title, language, fingerprint, metadata) "
        "VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
        key, id, len(document.text), document.file, document.title, document.language, document.fingerprint, metadata,
    )  # fmt: skip
    blocks = json.dumps(document.blocks, separators=(",", ":"))
    database.write("INSERT INTO texts VALUES (?, ?, ?, ?)", key, blocks, document.text, document.xml)
    database.insert_many("citations", list({(c.start, c.celex): (key, *c) for c in document.citations}.values()))
    return key
