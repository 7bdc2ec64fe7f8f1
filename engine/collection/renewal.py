"""Bringing documents that an earlier version of the readers stored up to date."""

from collections.abc import Iterator
from pathlib import Path

from engine.corpus.batches import BATCH_BYTES
from engine.corpus.files import SourceFile, find_files
from engine.corpus.records import READER_VERSION
from engine.progress import Progress
from engine.workers import Workers
from engine.workspace.workspace import Workspace

STAGE = "Analysing stored documents again"


def outdated_files(workspace: Workspace) -> list[SourceFile]:
    """The files that an earlier reader read, and that are still in their place, unchanged."""
    stamps: dict[Path, dict[str, str]] = {}
    for source, file, stamp in workspace.database.rows(
        "SELECT source, file, stamp FROM files WHERE reader < ?", READER_VERSION
    ):
        stamps.setdefault(Path(source), {})[file] = stamp
    # The source of an upload is a name such as "upload 3f9a", not a path, so its files cannot be read again.
    present = (source for source in stamps if source.is_absolute() and source.exists())
    return [file for s in present for file in find_files([s])[0] if stamps[s].get(file.file) == file.stamp]


def analyse_outdated(workspace: Workspace, workers: Workers, progress: Progress) -> None:
    """Analyses the collection's remaining outdated documents again from their stored text."""
    database, documents = workspace.database, workspace.documents
    ids = database.column(
        "SELECT id FROM documents WHERE reader < ? AND key IN (SELECT document FROM origins)", READER_VERSION
    )
    if not ids:
        return
    # The readers and their libraries take a while to load, and most builds need them only in workers.
    from engine.corpus.reanalysis import StoredText, analyse_again

    batches = list(_batches(workspace, ids))
    sql = "SELECT file, text, blocks, stated, xml FROM documents JOIN texts ON document = key WHERE id = ?"
    texts = ([StoredText(*database.rows(sql, id)[0]) for id in batch] for batch in batches)
    done = 0
    for batch, (_, future) in zip(batches, workers.map(analyse_again, texts), strict=True):
        progress(STAGE, done, len(ids))
        records = future.result()
        with database.transaction():
            for id, record in zip(batch, records, strict=True):
                if record:
                    documents.store(record._replace(id=id))
                database.write("UPDATE documents SET reader = ? WHERE id = ?", READER_VERSION, id)
            documents.touch()
        done += len(batch)


def _batches(workspace: Workspace, ids: list[str]) -> Iterator[list[str]]:
    entries, batch, size = workspace.documents.entries(), [], 0
    for id in ids:
        batch.append(id)
        if (size := size + entries[id].length) >= BATCH_BYTES:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch
