"""Computes what a map is coloured by: a selection of documents, or the values of a metadata column."""

from collections.abc import Iterable
from functools import reduce

import numpy as np

from engine.browsing.filters import Mask, facets, select
from engine.browsing.units import counts
from engine.som.maps import Map
from engine.workspace.workspace import Run


def all_of(*masks: Mask) -> Mask:
    """The intersection of the masks."""
    given = [mask for mask in masks if mask is not None]
    return reduce(np.logical_and, given) if given else None


def documents_mask(run: Run, documents: Iterable[str]) -> Mask:
    """A mask of the segments of the documents with these ids. Ids that the run lacks are ignored."""
    positions = [run.document_index[id] for id in documents if id in run.document_index]
    return np.isin(run.space.segments.documents, positions)


def value_shares(run: Run, grid: Map, column: str, value: str, mask: Mask = None) -> list[float]:
    """For each unit, the share of its chosen segments that have this value of a filter's column."""
    having, _ = counts(run, grid, all_of(mask, select(run, {column: [value]})))
    return (having / np.maximum(counts(run, grid, mask)[0], 1)).tolist()


def commonest_values(run: Run, grid: Map, column: str, mask: Mask = None, among: int = 40) -> list[str | None]:
    """For each unit, the commonest value of `column` among its chosen segments, or None if they have none.

    Only the `among` commonest values of the whole run are considered.
    """
    values = list(facets(run)[column])[:among]
    members = grid.members if mask is None else grid.members[mask[grid.rows]]
    rows = grid.rows if mask is None else grid.rows[mask[grid.rows]]
    chosen = (np.asarray(select(run, {column: [value]}))[rows] for value in values)
    table = np.array([np.bincount(members[having], minlength=grid.units) for having in chosen])
    return [values[best] if table[best, unit] else None for unit, best in enumerate(table.argmax(axis=0))]
