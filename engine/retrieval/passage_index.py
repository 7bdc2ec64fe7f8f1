"""A run's embedded passages in memory, tied to its segments."""

from dataclasses import dataclass

import numpy as np

from engine.arrays import Array, in_threads, one_blas_thread, ratio, squared_norms
from engine.workspace import embeddings
from engine.workspace.memos import Memos
from engine.workspace.workspace import Run

_BLOCK = 1024
"""So many vectors become floats at a time, which keeps them in the processor's cache."""
_SHARES = 8


@dataclass(frozen=True, eq=False)
class PassageIndex:
    """A segment has the passages whose middle lies in it or, if there is none, the passage in which its own lies."""

    vectors: Array
    """(passages, dimensions), as stored: 8-bit integers."""
    scales: Array
    """The factors that give them the length 1."""
    ranges: Array
    """(passages, 2): the start and end of each in its document."""
    rows: Array
    """The segments that have passages, ascending."""
    members: Array
    """Their passages: those of `rows[i]` are `members[firsts[i] : firsts[i + 1]]`."""
    firsts: Array
    unread: int
    """The number of the run's documents that have not been embedded yet."""

    def cosines(self, vector: Array) -> Array:
        """Each passage's dot product with a vector."""
        found, vector = np.empty(len(self.vectors), np.float32), vector.astype(np.float32)

        def fill(starts: Array) -> None:
            for start in starts.tolist():
                found[start : start + _BLOCK] = self.vectors[start : start + _BLOCK].astype(np.float32) @ vector

        with one_blas_thread():
            in_threads(fill, np.array_split(np.arange(0, len(found), _BLOCK), _SHARES))
        return found * self.scales

    def by_segment(self, scores: Array) -> Array:
        """From a score for each passage, the best one for each of `rows`."""
        return np.maximum.reduceat(scores[self.members], self.firsts[:-1])

    def best_range(self, row: int, scores: Array) -> tuple[int, int]:
        """The range of the passage with the best score in one of `rows`."""
        at = self.rows.searchsorted(row)
        own = self.members[self.firsts[at] : self.firsts[at + 1]]
        start, end = self.ranges[own[scores[own].argmax()]].tolist()
        return start, end


def passage_index(run: Run, model: str) -> PassageIndex | None:
    """None while no passage of the run has this model's vector. It is read again when more have been embedded."""
    embedded = run.workspace.database.value("SELECT count(*) FROM embeddings WHERE model = ?", model)
    return run.memo("passage index", lambda: Memos(1)).get(model, lambda: _read(run, model), embedded)


def _read(run: Run, model: str) -> PassageIndex | None:
    database, segments = run.workspace.database, run.space.segments
    done = embeddings.embedded_keys(database, model)
    loaded = {entry.key: embeddings.load(database, entry.key, model) for entry in run.entries if entry.key in done}
    stored = {key: one for key, one in sorted(loaded.items()) if one}
    if not stored:
        return None
    vectors = np.concatenate([one.vectors for one in stored.values()])
    places = np.concatenate([one.ranges.astype(np.int64) + key for key, one in stored.items()])
    rows, members = _pairs(run, places, run.places + (segments.ends - segments.starts) // 2)
    if not len(rows):
        return None
    blocks = (vectors[start : start + _BLOCK].astype(np.float32) for start in range(0, len(vectors), _BLOCK))
    scales = ratio(1, np.sqrt(np.concatenate(list(map(squared_norms, blocks))))).astype(np.float32)
    ranges = np.concatenate([one.ranges for one in stored.values()])
    distinct, firsts = np.unique(rows, return_index=True)
    return PassageIndex(
        vectors, scales, ranges, distinct, members, np.append(firsts, len(rows)), len(run.entries) - len(loaded)
    )


def _pairs(run: Run, places: Array, middles: Array) -> tuple[Array, Array]:
    """Segments, ascending, each with one of its passages. `places` are the passages' ends, `middles` the segments'."""
    rows = run.rows_at(places.sum(axis=1) // 2)
    lacking = np.setdiff1d(np.arange(len(middles)), rows)
    around = np.maximum(places[:, 0].searchsorted(middles[lacking], side="right") - 1, 0)
    inside = (places[around, 0] <= middles[lacking]) & (middles[lacking] < places[around, 1])
    members = np.concatenate([np.flatnonzero(rows >= 0), around[inside]])
    rows = np.concatenate([rows[rows >= 0], lacking[inside]])
    order = np.argsort(rows, kind="stable")
    return rows[order], members[order]
