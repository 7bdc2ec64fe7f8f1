"""The `embeddings` table: a language model's vectors for the passages of each document."""

from typing import NamedTuple

import numpy as np

from engine.arrays import Array, ratio
from engine.workspace.database import Database

_OFFSET = np.dtype("<i4")


class Embedded(NamedTuple):
    """One document's passages. They do not depend on any run."""

    ranges: Array
    """(passages, 2): the start and end of each in the text, ascending."""
    vectors: Array
    """(passages, dimensions), from `quantised`."""


def quantised(vectors: Array) -> Array:
    """Rows as 8-bit integers. Each keeps its direction, but not its length."""
    return np.rint(vectors * ratio(127, np.abs(vectors).max(axis=1, keepdims=True))).astype(np.int8)


def embedded_keys(database: Database, model: str) -> set[int]:
    """The keys of the documents that have this model's vectors."""
    return set(database.column("SELECT document FROM embeddings WHERE model = ?", model))


def load(database: Database, key: int, model: str) -> Embedded | None:
    """None if the document has no vectors of this model, or no passages."""
    row = database.row("SELECT ranges, vectors FROM embeddings WHERE (document, model) = (?, ?)", key, model)
    if not row or not row["ranges"]:
        return None
    ranges = np.frombuffer(row["ranges"], _OFFSET).reshape(-1, 2)
    return Embedded(ranges, np.frombuffer(row["vectors"], np.int8).reshape(len(ranges), -1))


def store(database: Database, key: int, model: str, embedded: Embedded) -> None:
    """Replaces the document's vectors, of whatever model. Nothing is stored if it has been purged meanwhile."""
    ranges, vectors = embedded.ranges.astype(_OFFSET).tobytes(), embedded.vectors.tobytes()
    with database.transaction():
        database.write("DELETE FROM embeddings WHERE document = ?", key)
        sql = "INSERT INTO embeddings SELECT key, ?, ?, ? FROM documents WHERE key = ?"
        database.write(sql, model, ranges, vectors, key)
