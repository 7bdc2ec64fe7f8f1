"""A run in numbers: its size, how well it fits, how good its labels are, and how it agrees with metadata."""

from collections.abc import Sequence
from itertools import combinations
from typing import Literal, NamedTuple

import numpy as np

from engine.arrays import (
    Array,
    Sparse,
    evenly,
    from_entries,
    group_sums,
    one_blas_thread,
    ratio,
    scale_rows,
    squared_norms,
)
from engine.browsing.filters import OWN_COLUMNS, facets, values_of
from engine.pipeline.runs import grower_for
from engine.progress import Progress, silent
from engine.som.agreement import adjusted_rand, normalised_information, shared_values
from engine.workspace.workspace import Run

LABELS = 5
"""So many of a unit's first labels are measured."""
COHERENCE_UNITS = 400
"""Coherence is the mean over at most so many units, spread evenly over the hierarchy."""
SEEDS = 3
_SUBJECTS = ("subject", "eurovoc", "topic", "area")
LEAST_CHANGE = 0.01
"""A measure that changes by a smaller share is called neither better nor worse."""


class Measure(NamedTuple):
    title: str
    sentence: str
    better: Literal["higher", "lower"] | None = None
    decimals: int = 3

    def verdict(self, before: float | None, after: float | None) -> str:
        """Gives "better" or "worse", or "" if the measure has no good direction or the change is too small to tell."""
        if not self.better or before is None or after is None or self.text(before) == self.text(after):
            return ""
        if abs(after - before) < LEAST_CHANGE * abs(before):
            return ""
        return "better" if (after > before) == (self.better == "higher") else "worse"

    def text(self, value: float | None) -> str:
        return "–" if value is None else f"{value:,.{self.decimals}f}"


# fmt: off
MEASURES = {
    "top_units": Measure("Top units", "The units of the top map.", decimals=0),
    "maps": Measure("Maps", "The grids of all layers.", decimals=0),
    "units": Measure("Units", "The cells of all maps.", decimals=0),
    "depth": Measure("Depth", "The layers of the deepest branch.", decimals=0),
    "median_leaf": Measure(
        "Median leaf", "The segments in a typical leaf: a unit that holds some and has no map of its own.", decimals=0),
    "largest_leaf": Measure("Largest leaf", "The most segments that a reader meets undivided.", "lower", 0),
    "quantisation_error": Measure(
        "Quantisation error", "The root mean square distance from a segment to its leaf's centre. More maps lower it.",
        "lower"),
    "topographic_error": Measure(
        "Topographic error", "The share of segments whose two nearest units do not touch, over all maps.", "lower"),
    "coherence": Measure(
        "Label coherence", "How much a unit's first five labels occur in the same segments: NPMI, from −1 to 1.",
        "higher"),
    "diversity": Measure("Label diversity", "The share of distinct terms in the leaves' first five labels.", "higher"),
    "nmi": Measure(
        "Top-map NMI", "Normalised mutual information of the top units and the chosen column, from 0 to 1.", "higher"),
    "agreement": Measure(
        "Top-map agreement", "How far a segment shares the column's values with other documents in its top unit.",
        "higher"),
    "leaf_agreement": Measure(
        "Leaf agreement", "How far a segment shares the column's values with other documents in its leaf.", "higher"),
}
# fmt: on
BY_COLUMN = ("nmi", "agreement", "leaf_agreement")
"""The measures that need a metadata column."""
STABILITY = Measure(
    "Stability", f"How alike the top map is under {SEEDS} other seeds: the adjusted Rand index, at most 1.", "higher"
)


def measure(run: Run, column: str | None = None) -> dict[str, float | None]:
    """A value for each of `MEASURES`; None where there is nothing to measure. The run may be unsaved."""
    return run.memo("measures", lambda: _of_maps(run) | _of_labels(run)) | agreement(run, column)


def columns(run: Run) -> list[str]:
    """The metadata columns that group the documents: neither one value for all, nor one for each."""
    return [
        column
        for column, values in facets(run).items()
        if column not in OWN_COLUMNS and len(values) > 1 and max(values.values()) > 1
    ]


def subject_column(run: Run) -> str | None:
    """The first of `columns` whose name says that it holds subjects."""
    return next((column for column in columns(run) if any(word in column.lower() for word in _SUBJECTS)), None)


def agreement(run: Run, column: str | None) -> dict[str, float | None]:
    """The measures `BY_COLUMN`, over the segments whose documents have a value. Several values share a segment."""
    if not column:
        return dict.fromkeys(BY_COLUMN)
    values, top = run.memo(("values", column), lambda: _values(run, column)), run.hierarchy.top
    documents, held = run.space.segments.documents[top.rows], np.diff(values.indptr)
    known = held[documents] > 0
    if not known.any():
        return dict.fromkeys(BY_COLUMN)
    documents, units, leaves = documents[known], top.members[known], _leaves(run)[top.rows[known]]
    table = group_sums(scale_rows(values, ratio(1, held))[documents], units, top.units)
    return {
        "nmi": normalised_information(table),
        "agreement": shared_values(units, documents, values),
        "leaf_agreement": shared_values(leaves, documents, values),
    }


def stability(run: Run, progress: Progress = silent) -> float:
    """`STABILITY`. It trains a fresh top map for each of the next seeds."""
    scores = []
    with one_blas_thread():
        for step in range(1, SEEDS + 1):
            settings = run.settings.changed({"seed": (run.settings.seed + step) % 2**32})
            top = next(grower_for(run.space, settings, progress).fresh())
            scores.append(adjusted_rand(run.hierarchy.top.members, top.members))
    return float(np.mean(scores))


def coherence(matrix: Sparse, labels: Sequence[Sequence[int]]) -> float | None:
    """The mean over the lists of their pairs' NPMI, from the rows of `matrix` that have both terms."""
    pairs = [(owner, *pair) for owner, terms in enumerate(labels) for pair in combinations(terms, 2)]
    if not pairs:
        return None
    owners, *sides = np.array(pairs).T
    terms, places = np.unique(sides, return_inverse=True)
    first, second = places.reshape(2, -1)
    present = matrix[:, terms].astype(bool).T.tocsr()
    rows = np.count_nonzero(np.diff(matrix.indptr))
    alone = np.diff(present.indptr) / rows
    both = np.diff(present[first].multiply(present[second]).indptr) / rows
    with np.errstate(divide="ignore", invalid="ignore"):
        npmi = np.log(both / (alone[first] * alone[second])) / -np.log(both)
    npmi = np.select([both == 0, both == 1], [-1, 1], npmi)
    return float(np.average(npmi, weights=1 / np.bincount(owners)[owners]))


def _leaves(run: Run) -> Array:
    return run.memo("leaf numbers", lambda: run.hierarchy.leaves(len(run.space.segments))[1])


def _of_maps(run: Run) -> dict[str, float | None]:
    hierarchy, maps = run.hierarchy, list(run.hierarchy.maps.values())
    sizes = np.bincount(_leaves(run)[hierarchy.top.rows])
    return {
        "top_units": hierarchy.top.units,
        "maps": len(maps),
        "units": sum(grid.units for grid in maps),
        "depth": hierarchy.depth,
        "median_leaf": float(np.median(sizes[sizes > 0])),
        "largest_leaf": int(sizes.max()),
        "quantisation_error": _quantisation_error(run),
        "topographic_error": float(np.average([m.topographic_error for m in maps], 0, [len(m.rows) for m in maps])),
    }


def _quantisation_error(run: Run) -> float:
    """In the lower layers' points for all leaves: the top layer's own distances are on another scale."""
    points, leaves = run.space.points[-1], _leaves(run) + 1
    sizes = np.bincount(leaves)
    explained = ratio(squared_norms(group_sums(points, leaves, len(sizes))), sizes)[1:].sum()
    return float(np.sqrt(max(squared_norms(points)[leaves > 0].sum(dtype=float) - explained, 0) / sizes[1:].sum()))


def _of_labels(run: Run) -> dict[str, float | None]:
    maps = run.hierarchy.maps
    labelled = {
        grid.unit_path(unit): named.labels[:LABELS]
        for grid in maps.values()
        for unit, named in enumerate(run.labels(grid.path))
        if named.labels
    }
    lists = list(labelled.values())
    at_leaves = [term for path, terms in labelled.items() if path not in maps for term in terms]
    return {
        "coherence": coherence(run.space.matrix, [lists[index] for index in evenly(len(lists), COHERENCE_UNITS)]),
        "diversity": len(set(at_leaves)) / len(at_leaves) if at_leaves else None,
    }


def _values(run: Run, column: str) -> Sparse:
    """(documents, values): 1 where a document has a value."""
    numbers: dict[str, int] = {}
    held = [
        (document, numbers.setdefault(value, len(numbers)))
        for document, entry in enumerate(run.entries)
        for value in dict.fromkeys(values_of(entry, column))
    ]
    documents, values = np.array(held, np.int32).reshape(-1, 2).T
    return from_entries(documents, values, None, (len(run.entries), len(numbers)))
