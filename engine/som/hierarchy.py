"""The three ways to a hierarchy: fresh, warm from an earlier one, and extended by new points."""

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from engine.arrays import (
    Array,
    Matrix,
    Sparse,
    column_counts,
    dense,
    evenly,
    group_means,
    group_sums,
    squared_norms,
    unit_rows,
    with_values,
)
from engine.progress import Progress, silent
from engine.settings import Settings
from engine.som.arrangement import arrange
from engine.som.carrying import NOWHERE, Start, adjust_map, extend_map, units_before
from engine.som.grid import corners
from engine.som.growth import grow_map, initial_weights
from engine.som.maps import Growth, Map, fill
from engine.som.paths import Shape, UnitPath
from engine.som.quality import errors_about_means, mean_point, single_unit_error
from engine.som.refinement import MOST_UNITS
from engine.som.trainers import TRAINERS
from engine.som.training import NO_NEIGHBOURS, scores, train_batch, winners

GROWTH_ROWS = 4000
"""A map grows on a sample of this many points, and is then fitted to all. A flat map takes at least 20 a unit."""
LAST_FITS = 3
LAST_FIT_ROWS = 40_000
"""The size of the sample for those, if the points have shares."""
ARRANGING_RETRIES = 40
ARRANGING_ROWS = 25_000
COMMON_TERMS = 0.12
"""Terms in a larger share of the segments hardly count in the arrangement of the top map."""
LEAST_ASIDE_SHARE = 0.02
FEWEST_FOR_ASIDES = 6
"""A top map of at least so many units gives one up to a kind of aside that has that share of the points."""
LEAST_VARIATION = 0.1
"""With `prune_terms`, a child map ignores terms whose variance is below this share of the mean variance."""
STAGE = "Arranging the map"


@dataclass(frozen=True)
class Grower:
    """Trains a hierarchy.

    Each method yields its maps one by one, top first, so that a caller can show or cancel them.
    """

    layers: Sequence[Matrix]
    """The points for each layer; the last matrix also serves all deeper layers. A row of zeros stays off the map."""
    settings: Settings
    progress: Progress = silent
    texts: Sparse | None = None
    """The segments' tf-idf rows.

    The top map's units are arranged by these, since its points keep only broad subjects.
    """
    words: Array | float = 1
    """A factor for each column of `texts` that turns its values into plain term frequencies."""
    documents: int | None = None
    """How many documents the points come from, which the default τ1 follows."""
    shares: Array | None = None
    """How much each point counts in the training of the top map, if not all alike."""
    apart: Array | None = None
    """True for the points whose units belong at the end of the top map's last row."""

    @cached_property
    def taus(self) -> tuple[float, float]:
        return self.settings.taus(len(self.rows), self.documents)

    @cached_property
    def rows(self) -> Array:
        """The rows that go on the map."""
        return np.flatnonzero(squared_norms(self.layers[0]))

    @cached_property
    def error0(self) -> float:
        """The error of layer 0: that of a single unit which holds all points."""
        return single_unit_error(_rows(self.layers[-1], self.rows), self.settings.error)

    def fresh(self) -> Iterator[Map]:
        """Grows every map from nothing."""
        return self._descend(self._grow, lambda path, rows: False, lambda made: True)

    def warm(self, start: Start) -> Iterator[Map]:
        """Adjusts the parent's maps to an edit. Only a unit that is mostly new gets a map that it did not have."""
        maps = start.hierarchy.maps
        most_units = 0 if self.settings.flat else self.settings.max_units

        def inherited(path: UnitPath, rows: Array) -> bool:
            return path in maps and bool((units_before(maps[path], start.old_rows[rows]) != NOWHERE).any())

        def make(path: UnitPath, rows: Array, above: Map | None, unit: int) -> Map:
            if not inherited(path, rows):
                return self._grow(path, rows, above, unit)
            return adjust_map(maps[path], start, rows, self._points(path, rows), self.settings.error, most_units)

        def is_mostly_new(made: Map) -> Array | bool:
            if made.path not in maps:
                return True
            stayed = units_before(maps[made.path], start.old_rows[made.rows]) == made.members
            return 2 * np.bincount(made.members, stayed, made.units) < made.sizes

        return self._descend(make, inherited, is_mostly_new)

    def extended(self, start: Start) -> Iterator[Map]:
        """Keeps the parent's maps as they are, and puts each new point in its winner."""
        maps = start.hierarchy.maps

        def make(path: UnitPath, rows: Array, above: Map | None, unit: int) -> Map:
            return extend_map(maps[path], start, rows, self._points(path, rows), self.settings.error)

        return self._descend(make, lambda path, rows: path in maps, lambda made: False)

    def _descend(
        self,
        make: Callable[[UnitPath, Array, Map | None, int], Map],
        inherited: Callable[[UnitPath, Array], bool],
        may_expand: Callable[[Map], Array | bool],
    ) -> Iterator[Map]:
        """Makes the maps breadth first, each by `make(path, rows, map above, unit above)`.

        A unit gets a map if `inherited(path, rows)` says that it had one, or else if it is diverse enough and is
        among those of its map that `may_expand`.
        """
        waiting: deque[tuple[UnitPath, Array, Map | None, int]] = deque([((), self.rows, None, 0)])
        done = 0
        while waiting:
            self.progress(STAGE, done, done + len(waiting))
            made = make(*waiting.popleft())
            done += 1
            if len(made.path) + 1 < len(self.layers):
                # Equation 9 asks whether a child map has anything to tell apart, so it looks at the child's points.
                below = _rows(self.layers[-1], made.rows)
                made = replace(made, errors=errors_about_means(below, made.members, made.units, self.settings.error))
            if made.path and not inherited(made.path, made.rows) and np.count_nonzero(made.sizes) < 2:
                continue
            yield made
            diverse = self._diverse(made) & may_expand(made)
            for unit in np.flatnonzero(made.sizes).tolist():
                path, rows = made.unit_path(unit), made.unit_rows(unit)
                if diverse[unit] or inherited(path, rows):
                    waiting.append((path, rows, made, unit))

    def _diverse(self, made: Map) -> Array:
        """A mask of the units that fail equation 9, and have enough segments and depth left for a map of their own."""
        settings = self.settings
        room = not settings.flat and len(made.path) + 1 < settings.max_depth
        limit = self.taus[1] * self.error0
        return (made.errors >= limit) & (made.errors > 0) & (made.sizes >= 2 * settings.unit_segments) & room

    def _grow(self, path: UnitPath, rows: Array, above: Map | None, unit: int) -> Map:
        settings = self.settings
        seed = [settings.seed, *(place for step in path for place in step)]
        random = np.random.default_rng(seed)
        flat = settings.flat_shape
        points = self._points(path, rows)
        shares = None if above or self.shares is None else self.shares[rows]
        sample = points[_sample(len(rows), max(GROWTH_ROWS, 20 * flat[0] * flat[1] if flat else 0), random, shares)]
        centre = mean_point(sample)
        columns = _varying(sample, centre) if above and settings.prune_terms else slice(None)
        grown_on = sample if isinstance(columns, slice) else sample[:, columns]
        if flat:
            trained, shape, growth = self._train_flat(grown_on, flat, random)
        else:
            start = (
                initial_weights(sample, (2, 2), random) if above is None else corners(above.weights, above.shape, unit)
            )
            start += centre - start.mean(axis=0)
            tau1, _ = self.taus
            most_units = len(rows) / settings.unit_segments / (2 if above else 1)
            trained, shape, growth = grow_map(
                grown_on, start[:, columns], settings, tau1, most_units, seed, lambda: self.progress(STAGE, 0, 0)
            )
        weights = np.tile(centre, (len(trained), 1))
        weights[:, columns] = trained
        if settings.training == "batch":
            if sample.shape[0] < len(rows):
                fitted = points if shares is None else points[_sample(len(rows), LAST_FIT_ROWS, random, shares)]
                weights = train_batch(fitted, weights, shape, [NO_NEIGHBOURS] * LAST_FITS)
            if above is None:
                weights = self._with_pure_asides(weights)
            if len(weights) <= MOST_UNITS:
                order = (
                    arrange(scores(weights, weights), shape, 0, random)
                    if above
                    else self._arrange_top(weights, shape, random)
                )
                weights = weights[order]
        return fill(path, shape, growth, weights, rows, points, settings.error)

    def _with_pure_asides(self, weights: Array) -> Array:
        """Moves each unit that wins many of the points that are `apart` to their mean, so that it holds no others."""
        if self.apart is None or len(weights) < FEWEST_FOR_ASIDES:
            return weights
        rows = self.rows[evenly(len(self.rows), ARRANGING_ROWS)]
        points = self.layers[0][rows[self.apart[rows]]]
        members = winners(points, weights)
        counts = np.bincount(members, minlength=len(weights))[:, None]
        means = group_means(points, members, len(weights))
        return np.where(counts >= LEAST_ASIDE_SHARE * len(rows), means, weights).astype(weights.dtype)

    def _arrange_top(self, weights: Array, shape: Shape, random: np.random.Generator) -> Array:
        """The order of the top map's units: by the cosines of their centroids in the space of all terms."""
        if self.texts is None:
            return arrange(scores(weights, weights), shape, ARRANGING_RETRIES, random)
        rows = self.rows[evenly(len(self.rows), ARRANGING_ROWS)]
        texts, members = self.texts[rows], winners(self.layers[0][rows], weights)
        # Plain idf is used, not the topical one, since units with the same kind of text should lie together too.
        shares = np.maximum(column_counts(texts), 1) / len(rows)
        idf = (np.log(1 / shares) + 1) * np.where(shares > COMMON_TERMS, 0.01, 1) * self.words
        centres = unit_rows(
            group_sums(
                unit_rows(with_values(texts, texts.data * idf.astype(np.float32)[texts.indices])), members, len(weights)
            )
        )
        sizes = np.bincount(members, minlength=len(weights))
        last = None if self.apart is None else 2 * np.bincount(members, self.apart[rows], len(weights)) > sizes
        return arrange(-dense(centres @ centres.T), shape, ARRANGING_RETRIES, random, last)

    def _train_flat(self, points: Matrix, shape: Shape, random: np.random.Generator) -> tuple[Array, Shape, Growth]:
        """Trains a flat map, whose shape is given."""
        weights = initial_weights(points, shape, random)
        for step in TRAINERS[self.settings.training]:
            self.progress(STAGE, 0, 0)
            weights = step(points, weights, shape, random)
        return weights, shape, Growth("fixed")

    def _points(self, path: UnitPath, rows: Array) -> Matrix:
        return _rows(self.layers[min(len(path), len(self.layers) - 1)], rows)


def _rows(layer: Matrix, rows: Array) -> Matrix:
    return layer if len(rows) == layer.shape[0] else layer[rows]


def _sample(count: int, most: int, random: np.random.Generator, shares: Array | None) -> Array | slice:
    """Picks at most `most` rows, evenly spaced so that every document has its fair share.

    With `shares`, a row is picked in proportion to its share, and so perhaps more than once.
    """
    if shares is not None:
        ends, size = np.cumsum(shares), min(most, 2 * count)
        return ends.searchsorted((np.arange(size) + random.random()) * ends[-1] / size).clip(max=count - 1)
    return slice(None) if count <= most else ((np.arange(most) + random.random()) * count / most).astype(np.int64)


def _varying(points: Matrix, centre: Array) -> Array:
    """The columns whose variance is at least `LEAST_VARIATION` times the mean variance."""
    variance = np.maximum(dense(mean_point(points * points)) - centre**2, 0)
    return np.flatnonzero(variance >= LEAST_VARIATION * variance.mean())
