"""How the terms are spread over the units of one map: what both labellers start from."""

from dataclasses import dataclass

import numpy as np

from engine.arrays import Array, evenly
from engine.som.maps import Map
from engine.vectors.space import Space

SEGMENTS_PER_UNIT = 600


@dataclass(frozen=True)
class Profiles:
    """One entry for each term that occurs in a unit, by unit. Measured on the unit's own segments."""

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

    def best(self, values: Array) -> Array:
        """For each entry, the highest of `values` in its unit."""
        firsts = np.flatnonzero(np.diff(self.units, prepend=-1))
        return np.repeat(np.maximum.reduceat(values, firsts), np.diff(firsts, append=len(values)))


def profile(grid: Map, space: Space, allowed: Array) -> Profiles:
    """`allowed` is true for the terms to measure. A large unit is measured on a sample."""
    order = np.argsort(grid.members, kind="stable")
    if grid.sizes.max() > SEGMENTS_PER_UNIT:
        groups = np.split(order, np.cumsum(grid.sizes)[:-1])
        order = np.concatenate([group[evenly(len(group), SEGMENTS_PER_UNIT)] for group in groups])
    rows, members = grid.rows[order], grid.members[order].astype(np.int64)
    matrix = space.matrix[rows]
    kept = np.flatnonzero(allowed[matrix.indices])
    owners = np.repeat(np.arange(len(rows)), np.diff(matrix.indptr))[kept]
    # One sort brings each unit's entries for a term together, in the order of their segments.
    keys = np.sort((members[owners] * matrix.shape[1] + matrix.indices[kept]) << 30 | np.arange(len(kept)))
    keys, entries = keys >> 30, keys & (1 << 30) - 1
    opens = np.diff(keys, prepend=-1) > 0
    group = np.cumsum(opens) - 1
    units, terms = np.divmod(keys[opens], matrix.shape[1])
    values = matrix.data[kept[entries]].astype(np.float64)
    documents = space.segments.documents[rows]
    new_document = opens | (np.diff(documents[owners[entries]], prepend=-1) != 0)
    unit_documents = np.bincount(members, np.diff(members << 32 | documents, prepend=-1) != 0)

    size = np.bincount(members)[units]
    mean = np.bincount(group, values) / size
    inside = np.bincount(group) / size
    own = inside * grid.sizes[units]
    total = np.bincount(terms, own)[terms]
    return Profiles(
        units,
        terms,
        mean,
        error=np.sqrt(np.maximum(np.bincount(group, values**2) - size * mean**2, 0)) / size,
        inside=inside,
        outside=(total - own) / np.maximum(len(grid.rows) - grid.sizes[units], 1),
        precision=own / total,
        documents=np.bincount(group, new_document) / unit_documents[units],
    )
