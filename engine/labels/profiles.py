"""How the terms are spread over the units of one map: what both labellers start from."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from engine.arrays import Array, Sparse, column_counts, evenly, ratio
from engine.corpus.document import HEADING_PARTS
from engine.som.maps import Map
from engine.vectors.space import Space

MOST_SEGMENTS = 12_000
"""A larger map is measured on a sample."""
FEWEST_TO_A_UNIT = 50
COMMON = 0.04
"""A term in fewer of a unit's segments, and of its headings, is no candidate."""

SPARSE = 5
"""Unless segments have fewer terms than this on average."""

_IS_HEADING = np.isin(np.arange(256), HEADING_PARTS)


@dataclass(frozen=True)
class Profiles:
    """One entry for each term that occurs in a unit, by unit. Measured on the unit's own segments."""

    matrix: Sparse
    """The segments measured, unit by unit."""
    sizes: Array
    """How many of them each unit has."""
    units: Array
    terms: Array
    mean: Array
    """Of the term's tf-idf."""
    error: Array
    """Equation 10."""
    inside: Array
    """The share of the unit's segments that have the term."""
    outside: Array
    """The share of the segments of the unit's siblings that have it."""
    precision: Array
    """The share of the map's segments with the term that are the unit's."""
    documents: Array
    """The share of the unit's documents that have it."""
    headings: Array
    """The share of the unit's titles and keyword lists that have it, not counting the first."""
    heading_precision: Array
    """The share of the map's titles and keyword lists with the term that are the unit's."""

    @cached_property
    def _firsts(self) -> Array:
        return np.flatnonzero(np.diff(self.units, prepend=-1))

    def best(self, values: Array) -> Array:
        """For each entry, the highest of `values` in its unit."""
        return np.repeat(np.maximum.reduceat(values, self._firsts), np.diff(self._firsts, append=len(values)))


def profile(grid: Map, space: Space, allowed: Array) -> Profiles:
    """`allowed` is true for the terms to measure."""
    order = np.argsort(grid.members, kind="stable")
    if (share := MOST_SEGMENTS / len(order)) < 1:
        groups = np.split(order, np.cumsum(grid.sizes)[:-1])
        order = np.concatenate([g[evenly(len(g), max(int(len(g) * share), FEWEST_TO_A_UNIT))] for g in groups])
    rows, members = grid.rows[order], grid.members[order].astype(np.int64)
    sizes, matrix = np.bincount(members, minlength=grid.units), space.matrix[rows]
    documents, is_heading = space.segments.documents[rows], _IS_HEADING[space.segments.parts[rows]]

    # By column, each term's entries lie in the order of their rows, and so unit by unit.
    present = np.flatnonzero(allowed & (column_counts(matrix) > 0))
    columns = matrix[:, present].tocsc()
    owners, values = columns.indices, columns.data.astype(np.float64)
    entry_units, entry_documents = members[owners], documents[owners]
    opens = np.ones(len(owners), bool)
    opens[1:] = entry_units[1:] != entry_units[:-1]
    opens[columns.indptr[:-1]] = True
    firsts = np.flatnonzero(opens)
    units, terms = entry_units[firsts], columns.indptr.searchsorted(firsts, side="right") - 1
    own, headed = np.diff(firsts, append=len(owners)), np.add.reduceat(is_heading[owners], firsts, dtype=np.int32)
    total, total_headed = np.diff(columns.indptr)[terms], np.bincount(terms, headed)[terms]
    opens[1:] |= entry_documents[1:] != entry_documents[:-1]

    kept = np.flatnonzero((own >= COMMON * sizes[units]) | (headed > 1) | (len(owners) < SPARSE * len(rows)))
    kept = kept[np.argsort(units[kept].astype(np.int16), kind="stable")]
    units, own, total, headed, size = units[kept], own[kept], total[kept], headed[kept], sizes[units[kept]]
    mean = np.add.reduceat(values, firsts)[kept] / size
    unit_documents = np.bincount(members, np.diff(members << 32 | documents, prepend=-1) != 0)
    return Profiles(
        matrix,
        sizes,
        units,
        present[terms[kept]],
        mean,
        error=np.sqrt(np.maximum(np.add.reduceat(values**2, firsts)[kept] - size * mean**2, 0)) / size,
        inside=own / size,
        outside=ratio(total - own, len(rows) - size),
        precision=own / total,
        documents=np.add.reduceat(opens, firsts, dtype=np.int32)[kept] / unit_documents[units],
        headings=np.maximum(headed - 1, 0) / (np.bincount(members, is_heading)[units] + 1),
        heading_precision=ratio(headed, total_headed[kept]),
    )
