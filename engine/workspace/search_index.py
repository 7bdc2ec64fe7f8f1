"""The full-text index: one FTS5 table for each segment size, with a row for each segment.

A better reader may cut a document at other places, while old runs keep their segments. So a table can hold several
*cuttings* of one document, numbered from 0. A row's id is its segment's place in the collection, with the number of
the cutting in the high bits. The table `indexed` lists the cuttings, each with a digest of where its segments start.
"""

import hashlib
import json
import threading
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from itertools import groupby, pairwise
from operator import itemgetter
from typing import NamedTuple

import numpy as np

from engine.arrays import Array
from engine.languages.words import with_letters_apart
from engine.limits import MEGABYTE
from engine.progress import Progress
from engine.vectors.shards import Segments
from engine.workspace.database import LISTED, Database
from engine.workspace.purged import Purged
from engine.workspace.workspace import Run, Workspace

COMMIT_CHARACTERS = 16 * MEGABYTE
"""About this much text is indexed in one transaction, which limits how long another writer has to wait."""
PLACE_BITS = 48
PLACE_MASK = (1 << PLACE_BITS) - 1
"""A row id ANDed with this is a place in the collection."""
_TOKENIZER = "unicode61 remove_diacritics 2 categories 'L* N* Co Mn Mc'"
"""By default, SQLite would split a Hindi word at each vowel sign."""


class _Cutting(NamedTuple):
    """One way of cutting one document into segments."""

    key: int
    """The document's key."""
    boundaries: str
    """A digest of the offsets at which the segments start."""
    rows: slice
    """The rows of the document's segments."""


def search_table(size: int) -> str:
    return f"search_{size:d}"


def search_tables(database: Database) -> list[str]:
    return database.column("SELECT name FROM sqlite_master WHERE sql LIKE 'CREATE VIRTUAL TABLE search%fts5(%'")


def matches(run: Run, expression: str, is_scored: bool = True) -> tuple[Array, Array]:
    """The run's segments that match an FTS5 expression, and their BM25 scores, of which the lowest is the best.

    Without `is_scored` all scores are 0, which is several times as fast.
    """
    table = search_table(run.settings.segment_size)
    score = f"bm25({table})" if is_scored else "0"
    # The hits come as two JSON arrays, because a Python row for each of 100,000 would cost more than finding them.
    found = run.workspace.database.rows(
        "SELECT json_group_array(id), json_group_array(CAST(score * 1e9 AS INTEGER)) FROM "
        f"(SELECT rowid AS id, {score} AS score FROM {table} WHERE {table} MATCH ? LIMIT -1 OFFSET 0)",
        expression,
    )[0]
    ids, scores = (np.array(json.loads(column), np.int64) for column in found)
    rows, cuttings = run.rows_at(ids & PLACE_MASK), run.memo("cuttings", lambda: _cuttings_of(run))
    own = (rows >= 0) & (ids >> PLACE_BITS == cuttings[run.space.segments.documents[rows]])
    return rows[own], scores[own]


def texts_of(run: Run, rows: Array) -> Iterator[tuple[int, str]]:
    """Each of these ascending rows with its text. Only one document is held at a time."""
    segments, entries, database = run.space.segments, run.entries, run.workspace.database
    ranges = zip(
        *(each.tolist() for each in (segments.documents[rows], rows, segments.starts[rows], segments.ends[rows])),
        strict=True,
    )
    for document, own in groupby(ranges, itemgetter(0)):
        text = database.value("SELECT text FROM texts WHERE document = ?", entries[document].key) or ""
        for _, row, start, end in own:
            yield row, text[start:end]


def _cuttings_of(run: Run) -> Array:
    """For each of the run's documents, the number of the cutting that the run has."""
    sql = "SELECT document, boundaries, cutting FROM indexed WHERE size = ? AND cutting > 0"
    later = {(row[0], row[1]): row[2] for row in run.workspace.database.rows(sql, run.settings.segment_size)}
    if not later:
        return np.zeros(len(run.entries), np.int64)
    cuttings = _cuttings([entry.key for entry in run.entries], run.space.segments)
    return np.array([later.get((cutting.key, cutting.boundaries), 0) for cutting in cuttings])


def _cuttings(keys: list[int], segments: Segments) -> list[_Cutting]:
    bounds = pairwise(segments.documents.searchsorted(np.arange(len(keys) + 1)).tolist())
    starts = segments.starts.astype("<i4")
    return [
        _Cutting(key, hashlib.sha256(starts[first:end].tobytes()).hexdigest()[:16], slice(first, end))
        for key, (first, end) in zip(keys, bounds, strict=True)
    ]


@contextmanager
def indexing(
    workspace: Workspace, size: int, documents: list[str], segments: Segments, progress: Progress
) -> Iterator[None]:
    """Indexes those of these segments that are new to the index, in a thread, while the block runs."""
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
            if table not in search_tables(database):
                _create(database, table)
        known = set(map(tuple, database.rows("SELECT document, boundaries FROM indexed WHERE size = ?", size)))
        cuttings = _cuttings([entries[id].key for id in documents], segments)
        # They are sorted because FTS5 starts a new b-tree whenever row ids do not ascend.
        missing = sorted(cutting for cutting in cuttings if cutting[:2] not in known)
        lengths = np.cumsum([segments.ends[cutting.rows.stop - 1] for cutting in missing], dtype=np.int64)
        firsts = np.flatnonzero(np.diff(lengths // COMMIT_CHARACTERS, prepend=-1)).tolist()
        for first, end in pairwise([*firsts, len(missing)]):
            if stop.is_set():
                return
            _add(database, size, missing[first:end], segments)
    finally:
        database.close()


def _create(database: Database, table: str) -> None:
    write = database.write
    write(f"CREATE VIRTUAL TABLE {table} USING fts5(text, content='', tokenize=\"{_TOKENIZER}\")")
    write(f"CREATE VIRTUAL TABLE {table}_words USING fts5vocab({table}, row)")
    # A few large b-trees that are seldom merged halve the time to index, and do not noticeably slow a search.
    for option in (("hashsize", 64 * MEGABYTE), ("automerge", 0), ("crisismerge", 64)):
        write(f"INSERT INTO {table} ({table}, rank) VALUES (?, ?)", *option)


def _add(database: Database, size: int, batch: list[_Cutting], segments: Segments) -> None:
    texts = [database.value("SELECT text FROM texts WHERE document = ?", cutting.key) or "" for cutting in batch]
    with database.transaction():
        # Previews take no lock, so another may have indexed some of these meanwhile, or a purge erased them.
        listed = database.rows(
            "SELECT key, group_concat(boundaries) FROM documents LEFT JOIN indexed ON document = key AND size = ? "
            f"WHERE key IN {LISTED} GROUP BY key",
            size, json.dumps([cutting.key for cutting in batch]),
        )  # fmt: skip
        held: dict[int, list[str]] = {key: boundaries.split(",") if boundaries else [] for key, boundaries in listed}
        rows, added = [], []
        for (key, boundaries, own), text in zip(batch, texts, strict=True):
            if key in held and boundaries not in held[key]:
                number = len(held[key])
                ranges = zip(segments.starts[own].tolist(), segments.ends[own].tolist(), strict=True)
                first = (number << PLACE_BITS) + key
                rows += [(first + start, with_letters_apart(text[start:end])) for start, end in ranges]
                added.append((size, key, number, boundaries))
        database.insert_many(f"{search_table(size)} (rowid, text)", sorted(rows))
        database.insert_many("indexed", added)


def forget(workspace: Workspace, purged: Purged) -> None:
    """Deletes the purged documents' rows. The index is contentless, so FTS5 needs each row's text to delete it."""
    database = workspace.database
    for entry in purged.documents:
        text = workspace.documents.text(entry.id)
        for size, cutting in database.rows("SELECT size, cutting FROM indexed WHERE document = ?", entry.key):
            table, first = search_table(size), (cutting << PLACE_BITS) + entry.key
            end = first + entry.length
            ids = database.column(f"SELECT rowid FROM {table} WHERE rowid BETWEEN ? AND ? ORDER BY 1", first, end)
            for id, following in pairwise([*ids, end]):
                segment = with_letters_apart(text[id - first : following - first])
                database.write(f"INSERT INTO {table} ({table}, rowid, text) VALUES ('delete', ?, ?)", id, segment)
        database.write("DELETE FROM indexed WHERE document = ?", entry.key)
