"""How the terms are spread over the units of one map: what labels and titles are chosen from."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from engine.arrays import Array, Sparse, column_counts, evenly, group_sums, ratio, scale_rows, squared_norms
from engine.corpus.document import HEADING_PARTS
from engine.som.maps import Map
from engine.vectors.space import Space

MOST_SEGMENTS = 12_000
"""A larger map is measured on a sample."""
FEWEST_TO_A_UNIT = 50
"""The sample has at least so many segments of each unit."""
LEAST_SHARE = 0.04
"""A term in a smaller share of a unit's segments is left out, unless several of the unit's headings have it."""
FEWEST_TERMS = 5
"""If segments have fewer terms than this on average, none is left out."""
DWELLING_SHARE = 0.3
"""A document dwells on a term in full if this share of its segments in the unit have it, or its title or keywords."""
FINER_DWELLING_SHARE = 0.75
"""The same below the top map, where a unit holds a few passages of a document and not most of it."""

_IS_HEADING = np.isin(np.arange(256), HEADING_PARTS)


@dataclass(frozen=True)
class Profiles:
    """A table with an entry for each term that occurs in a unit, sorted by unit and term.

    `units`, `terms` and the fields after them are its columns. A *holding* is all that one document has in one unit.
    """

    matrix: Sparse
    """The tf-idf of the segments that were measured, unit by unit."""
    sizes: Array
    """How many of them each unit has."""
    holdings: Array
    """The number of each one's holding, ascending."""
    is_heading: Array
    """Whether each is a title or a list of keywords."""
    is_top: bool
    """Whether it is the top map."""
    units: Array
    terms: Array
    mean: Array
    """The term's mean tf-idf in the unit."""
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
    cover: Array
    """The share of the unit's documents that dwell on the term. Each counts with the root of its segments there."""
    cover_elsewhere: Array
    """The same share in all other units."""
    cover_precision: Array
    """The share of all such dwelling on the map that is in this unit."""

    @cached_property
    def _firsts(self) -> Array:
        return np.flatnonzero(np.diff(self.units, prepend=-1))

    def best(self, values: Array) -> Array:
        """For each entry, the highest of `values` in its unit."""
        return np.repeat(np.maximum.reduceat(values, self._firsts), np.diff(self._firsts, append=len(values)))

    @cached_property
    def _holding_units(self) -> Array:
        return np.repeat(np.arange(len(self.sizes)), self.sizes)[np.cumsum(np.bincount(self.holdings)) - 1]

    @cached_property
    def unit_documents(self) -> Array:
        """How many documents each unit has."""
        return np.bincount(self._holding_units, minlength=len(self.sizes))

    @cached_property
    def coherence(self) -> Array:
        """For each unit, the mean cosine between two of its segments from different documents. 1 if it has one only."""
        sizes = np.bincount(self.holdings)
        means = scale_rows(group_sums(self.matrix, self.holdings, len(sizes)), 1 / sizes)
        units, documents = self._holding_units, self.unit_documents
        pairs = squared_norms(group_sums(means, units, len(documents)))
        pairs = pairs - np.bincount(units, squared_norms(means), len(documents))
        return np.where(documents > 1, ratio(pairs, documents * (documents - 1)), 1)

    def dwelling(self, unit: int, terms: Array) -> tuple[Array, Array]:
        """(documents, terms): how far each of the unit's documents dwells on each term. And the documents' weights."""
        rows = slice(first := int(self.sizes[:unit].sum()), first + self.sizes[unit])
        present = self.matrix[rows][:, terms].toarray() != 0
        starts = np.flatnonzero(np.diff(self.holdings[rows], prepend=-1))
        sizes = np.diff(starts, append=len(present))
        mentions, headed = (
            np.add.reduceat(flags, starts) for flags in (present * 1, present * self.is_heading[rows, None] * 1)
        )
        return _dwelling(mentions, sizes[:, None], headed, self.is_top), np.sqrt(sizes) / np.sqrt(sizes).sum()


def profile(grid: Map, space: Space, allowed: Array, apart: Array | None = None) -> Profiles:
    """`allowed` is true for the terms to measure. Units that are `apart` do not lower the others' `cover_precision`."""
    order = _sample(grid)
    rows, members = grid.rows[order], grid.members[order].astype(np.int64)
    sizes, matrix = np.bincount(members, minlength=grid.units), space.matrix[rows]
    is_heading = _IS_HEADING[space.segments.parts[rows]]
    opens_holding = np.diff(members << 32 | space.segments.documents[rows], prepend=-1) != 0
    holdings = np.cumsum(opens_holding) - 1
    holding_sizes, holding_units = np.bincount(holdings), members[opens_holding]

    # In a column, the values lie in the order of their rows, and so holding by holding and unit by unit.
    present = np.flatnonzero(allowed & (column_counts(matrix) > 0))
    columns = matrix[:, present].tocsc()
    values, value_holdings = columns.data.astype(np.float64), holdings[columns.indices]
    groups = _run_starts(value_holdings, columns.indptr[:-1])
    group_holdings, mentions = value_holdings[groups], np.diff(groups, append=len(values))
    group_headed = np.add.reduceat(is_heading[columns.indices], groups, dtype=np.int32)
    group_sizes = holding_sizes[group_holdings]
    dwelling = _dwelling(mentions, group_sizes, group_headed, not grid.path) * np.sqrt(group_sizes)

    starts = _run_starts(holding_units[group_holdings], groups.searchsorted(columns.indptr[:-1]))
    firsts, units = groups[starts], holding_units[group_holdings[starts]]
    terms = columns.indptr.searchsorted(firsts, side="right") - 1
    own, headed, dwelt = (np.add.reduceat(column, starts) for column in (mentions, group_headed, dwelling))
    counted = dwelt if apart is None else dwelt * ~apart[units]
    total, total_headed, total_dwelt = (np.bincount(terms, column)[terms] for column in (own, headed, counted))

    kept = np.flatnonzero((own >= LEAST_SHARE * sizes[units]) | (headed > 1) | (len(values) < FEWEST_TERMS * len(rows)))
    kept = kept[np.argsort(units[kept].astype(np.int16), kind="stable")]
    units, own, total, headed, dwelt = units[kept], own[kept], total[kept], headed[kept], dwelt[kept]
    size = sizes[units]
    mean = np.add.reduceat(values, firsts)[kept] / size
    weights = np.bincount(holding_units, np.sqrt(holding_sizes), grid.units)
    others = (weights if apart is None else weights * ~apart).sum() - weights[units]
    return Profiles(
        matrix,
        sizes,
        holdings,
        is_heading,
        not grid.path,
        units,
        present[terms[kept]],
        mean,
        error=np.sqrt(np.maximum(np.add.reduceat(values**2, firsts)[kept] - size * mean**2, 0)) / size,
        inside=own / size,
        outside=ratio(total - own, len(rows) - size),
        precision=own / total,
        documents=np.diff(starts, append=len(groups))[kept] / np.bincount(holding_units)[units],
        headings=np.maximum(headed - 1, 0) / (np.bincount(members, is_heading)[units] + 1),
        heading_precision=ratio(headed, total_headed[kept]),
        cover=dwelt / weights[units],
        cover_elsewhere=ratio(np.maximum(total_dwelt[kept] - dwelt, 0), np.maximum(others, 0)),
        cover_precision=np.minimum(ratio(dwelt, total_dwelt[kept]), 1),
    )


def _sample(grid: Map) -> Array:
    """Positions in `grid.rows`, unit by unit."""
    order = np.argsort(grid.members, kind="stable")
    if (share := MOST_SEGMENTS / len(order)) >= 1:
        return order
    groups = np.split(order, np.cumsum(grid.sizes)[:-1])
    return np.concatenate([own[evenly(len(own), max(int(len(own) * share), FEWEST_TO_A_UNIT))] for own in groups])


def _run_starts(values: Array, forced: Array) -> Array:
    """Where each run of equal values starts. A run also starts at each of the `forced` positions."""
    starts = np.diff(values, prepend=-1) != 0
    starts[forced] = True
    return np.flatnonzero(starts)


def _dwelling(mentions: Array, segments: Array, headed: Array, is_top: bool) -> Array:
    full = DWELLING_SHARE if is_top else FINER_DWELLING_SHARE
    return np.where(headed > 0, 1, np.minimum(mentions / segments / full, 1))
