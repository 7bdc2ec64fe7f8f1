"""How a space differs from the one that it was made from: which rows and columns carry on, and which have changed."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from engine.arrays import Array, Matrix, Sparse, column_counts, from_entries
from engine.vectors.space import Space

GONE = -1
SAME_MEANING = 0.9
"""A plain term means the same as a concept of its spelling if it is in this share of as many segments."""


@dataclass(frozen=True)
class SpaceChange:
    old: Space
    new: Space

    @cached_property
    def old_rows(self) -> Array:
        """For each row of the new space, the old row of the same segment, or `GONE`."""
        numbers = {id: number for number, id in enumerate(self.old.documents)}
        documents = np.array([numbers.get(id, len(numbers)) for id in self.new.documents], np.int64)
        old, new = self.old.segments, self.new.segments
        known, wanted = old.documents.astype(np.int64) << 32 | old.starts, documents[new.documents] << 32 | new.starts
        rows = known.searchsorted(wanted).clip(max=len(known) - 1)
        return np.where((known[rows] == wanted) & (old.ends[rows] == new.ends), rows, GONE)

    @cached_property
    def new_columns(self) -> Array:
        """For each column of the old space, the new column that carries it on, or `GONE`.

        That is the same term or concept. If it has lost its weight, it is the one of the same spelling, so the concept
        "Worker" carries on the term "worker" that it replaces. Failing that, a concept has been renamed if a new one is
        in exactly the same segments. Of the new space only the terms, the idf and the matrix's pattern are read.
        """
        old, new = _weighted_columns(self.old), _weighted_columns(self.new)
        spellings = self.new.terms.spellings
        arrivals = {spellings[column].casefold(): column for name, column in new.items() if name not in old}
        columns = np.full(len(self.old.terms), GONE, np.int32)
        for name, column in old.items():
            columns[column] = new[name] if name in new else arrivals.pop(self._old_spelling(column), GONE)
        left = [column for column in old.values() if column >= self.old.first_concept and columns[column] == GONE]
        come = [column for column in arrivals.values() if column >= self.new.first_concept]
        if left and come and self.old.documents == self.new.documents:
            by_rows = dict(zip(_rows_of(self.new.matrix, come), come, strict=True))
            columns[left] = [by_rows.pop(rows, GONE) if rows else GONE for rows in _rows_of(self.old.matrix, left)]
        return columns

    @cached_property
    def narrowed(self) -> frozenset[int]:
        """The old columns of concepts that are carried on by a much rarer plain term.

        Once the concept "Secrets" is removed, the word "secrets" no longer stands for "confidential information".
        """
        concepts = np.arange(self.old.first_concept, len(self.old.terms))
        terms = self.new_columns[concepts]
        is_plain = (terms != GONE) & (terms < self.new.first_concept)
        if not is_plain.any():
            return frozenset()
        concepts, terms = concepts[is_plain], terms[is_plain]
        before, after = column_counts(self.old.matrix[:, concepts]), column_counts(self.new.matrix[:, terms])
        return frozenset(concepts[after < SAME_MEANING * before].tolist())

    def in_new_columns(self, matrix: Matrix) -> Matrix:
        """Rows over the old space's terms, as rows over the new one's. Columns that are gone are left out."""
        kept = np.flatnonzero(self.new_columns != GONE)
        shape = (len(self.old.terms), len(self.new.terms))
        if isinstance(matrix, np.ndarray):
            return matrix @ from_entries(kept, self.new_columns[kept], None, shape)
        columns = self.new_columns[matrix.indices]
        values = np.where(columns == GONE, 0, matrix.data)
        moved = Sparse((values, columns.clip(0), matrix.indptr.copy()), shape=(matrix.shape[0], shape[1]))
        moved.eliminate_zeros()
        moved.sort_indices()
        return moved

    def as_new_points(self, points: Matrix) -> Matrix:
        """Points or weight vectors of the old space, in the dimensions of the new one."""
        return self.in_new_columns(points) if self.old.points_are_terms else points

    @cached_property
    def shifted(self) -> Array:
        """For each new row, whether it is new or has another point than before on any layer."""
        layers = zip(self.old.points, self.new.points, strict=True)
        return np.any([self._differing(self.as_new_points(old), new) for old, new in layers], axis=0)

    @cached_property
    def reworded(self) -> Array:
        """For each new row, whether it is new, or differs in the weights of its terms or in how fit they are."""
        kept = np.flatnonzero(self.new_columns != GONE)
        old, new, columns = self.old.terms, self.new.terms, self.new_columns[kept]
        differs = np.ones(len(new), np.float32)
        differs[columns] = (
            (old.fitness[kept] != new.fitness[columns])
            | (old.title_fitness[kept] != new.title_fitness[columns])
            | ((kept >= self.old.first_concept) != (columns >= self.new.first_concept))
        )
        return self._differing(self.in_new_columns(self.old.matrix), self.new.matrix) | (self.new.matrix @ differs > 0)

    def _differing(self, old: Matrix, new: Matrix) -> Array:
        if not np.array_equal(self.old_rows, np.arange(old.shape[0])):
            old = old[self.old_rows.clip(0)]
        unequal = old != new
        differs = unequal.any(axis=1) if isinstance(unequal, np.ndarray) else np.diff(unequal.indptr) > 0
        return differs | (self.old_rows == GONE)

    def _old_spelling(self, column: int) -> str:
        return self.old.terms.spellings[column].casefold()


def _rows_of(matrix: Sparse, columns: list[int]) -> list[tuple[int, ...]]:
    """For each of these columns, the rows that have an entry in it."""
    chosen = matrix[:, columns].tocsc()
    return [tuple(rows.tolist()) for rows in np.split(chosen.indices, chosen.indptr[1:-1])]


def _weighted_columns(space: Space) -> dict[str, int]:
    """The columns that have any weight. A term goes by its stems, and a concept by its name after a colon."""
    concepts = (f":{name.casefold()}" for name in space.terms.spellings[space.first_concept :])
    names = [*space.terms.keys[: space.first_concept], *concepts]
    return {names[column]: column for column in np.flatnonzero(space.idf).tolist()}
