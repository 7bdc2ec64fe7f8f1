"""The full-text index: one FTS5 table for each segment size, whose row ids are places in the collection."""

import threading
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from itertools import pairwise

import numpy as np

from engine.limits import MEGABYTE
from engine.progress import Progress
from engine.vectors.shards import Segments
from engine.workspace.workspace import Workspace

COMMIT_CHARACTERS = 16 * MEGABYTE
"""Others who write wait for one such transaction at most."""


def search_table(size: int) -> str:
    return f"search_{size:d}"


@contextmanager
def indexing(
    workspace: Workspace, size: int, documents: list[str], segments: Segments, progress: Progress
) -> Iterator[None]:
    """Indexes the documents that are new to this segment size, in a thread, while the block runs."""
    stop = threading.Event()
    with ThreadPoolExecutor(1) as pool:
        work = pool.submit(_index, workspace, size, documents, segments, stop)
        try:
            yield
            while not work.done():
                progress("Indexing for search", 0, 0)
                stop.wait(0.02)
            work.result()
        finally:
            stop.set()


def _index(workspace: Workspace, size: int, documents: list[str], segments: Segments, stop: threading.Event) -> None:
    database, table, entries = workspace.database, search_table(size), workspace.documents.entries()
    try:
        with database.transaction():
            if not database.value("SELECT 1 FROM sqlite_master WHERE name = ?", table):
                _create(workspace, table)
        known = set(database.column("SELECT document FROM indexed WHERE size = ?", size))
        bounds = list(pairwise(segments.documents.searchsorted(np.arange(len(documents) + 1)).tolist()))
        # FTS5 starts a new run of its index whenever row ids do not ascend.
        missing = sorted(
            (entries[id].key, *bounds[n]) for n, id in enumerate(documents) if entries[id].key not in known
        )
        lengths = np.cumsum([segments.ends[end - 1] for _, _, end in missing], dtype=np.int64)
        for batch in np.split(np.array(missing), np.flatnonzero(np.diff(lengths // COMMIT_CHARACTERS)) + 1):
            if stop.is_set() or not len(batch):
                return
            _add(workspace, size, batch.tolist(), segments)
    finally:
        database.close()


def _create(workspace: Workspace, table: str) -> None:
    write = workspace.database.write
    write(f"CREATE VIRTUAL TABLE {table} USING fts5(text, content='', tokenize='unicode61 remove_diacritics 2')")
    write(f"CREATE VIRTUAL TABLE {table}_words USING fts5vocab({table}, row)")
    # Few large runs, seldom merged, halve the time to index and cost a search nothing that shows.
    for option in (("hashsize", 64 * MEGABYTE), ("automerge", 0), ("crisismerge", 64)):
        write(f"INSERT INTO {table} ({table}, rank) VALUES (?, ?)", *option)


def _add(workspace: Workspace, size: int, batch: list[list[int]], segments: Segments) -> None:
    """`batch` has each document's key, first row and end row."""
    database = workspace.database
    rows = {}
    for key, first, end in batch:
        text = database.value("SELECT text FROM texts WHERE document = ?", key) or ""
        ranges = zip(segments.starts[first:end].tolist(), segments.ends[first:end].tolist(), strict=True)
        rows[key] = [(key + start, text[start:stop]) for start, stop in ranges]
    with database.transaction():
        # Previews take no lock, so another may have indexed some of these meanwhile, or a purge erased them.
        sql = "SELECT key FROM documents WHERE key NOT IN (SELECT document FROM indexed WHERE size = ?)"
        wanted = set(database.column(sql, size))
        batch = [document for document in batch if document[0] in wanted]
        database.insert_many(f"{search_table(size)} (rowid, text)", [row for key, _, _ in batch for row in rows[key]])
        database.insert_many("indexed", [(size, key) for key, _, _ in batch])
