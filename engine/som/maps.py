"""A trained map, and a hierarchy of them."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from engine.arrays import Array, Matrix
from engine.errors import LexmapError
from engine.settings import Settings
from engine.som.paths import Shape, UnitPath, format_path
from engine.som.quality import topographic_error, unit_errors
from engine.som.training import nearest_two

STOPS = {
    "criterion": "its error fell below the τ1 threshold",
    "size": "it would pass the cap of {max_units} units, which is the setting Max units (--max-units)",
    "segments": "more units would average under {fewest} segments, which follows from Unit segments (--unit-segments)",
    "identical": "its units hold only identical segments",
    "fixed": "its size was given",
    "inherited": "it keeps the size that it had in the parent run",
    "gathered": "it is the parent run's map with a new row, for the passages of a strongly weighted concept",
}
"""Why a map stopped growing. `why_stopped` fills in the numbers."""


@dataclass(frozen=True)
class Growth:
    stop: str
    """A key of `STOPS`."""
    threshold: float = 0.0
    """τ1 times the error of the unit above (equation 8)."""
    steps: tuple[tuple[int, int, float], ...] = ()
    """Rows, columns and the map's error at each size."""


@dataclass(frozen=True)
class Map:
    path: UnitPath
    shape: Shape
    growth: Growth
    topographic_error: float
    weights: Array
    """(units, dimensions)."""
    errors: Array
    """Each unit's error, under the run's error measure."""
    rows: Array
    """The rows of the segments on this map, ascending."""
    members: Array
    """The unit of each of `rows`."""
    distances: Array
    """The distance from each of `rows` to its unit's weight vector."""

    @property
    def units(self) -> int:
        return self.shape[0] * self.shape[1]

    @property
    def quantisation_error(self) -> float:
        """The mean distance from a segment to its unit."""
        return float(self.distances.mean())

    @cached_property
    def sizes(self) -> Array:
        return np.bincount(self.members, minlength=self.units)

    def unit_path(self, unit: int) -> UnitPath:
        return (*self.path, (unit // self.shape[1] + 1, unit % self.shape[1] + 1))

    def unit_rows(self, unit: int) -> Array:
        return self.rows[self.members == unit]


def fill(path: UnitPath, shape: Shape, growth: Growth, weights: Array, rows: Array, points: Matrix, error: str) -> Map:
    """Makes a map with these weights, and puts each of `rows` in its winner. `points` holds those rows only."""
    members, distances, second = nearest_two(points, weights)
    errors = unit_errors(members, distances, len(weights), error)
    disorder = topographic_error(members, second, shape)
    return Map(path, shape, growth, disorder, weights, errors, rows.astype(np.int32), members.astype("i2"), distances)


def why_stopped(grid: Map, settings: Settings) -> str:
    fewest = settings.unit_segments * (2 if grid.path else 1)
    return STOPS[grid.growth.stop].format(max_units=settings.max_units, fewest=fewest)


@dataclass(frozen=True)
class Hierarchy:
    maps: dict[UnitPath, Map]
    """The maps by path, the top one first and then layer by layer."""
    error0: float
    """The error of layer 0. A unit with at least τ2 times this is expanded (equation 9)."""

    @property
    def top(self) -> Map:
        return self.maps[()]

    @property
    def depth(self) -> int:
        return max(map(len, self.maps)) + 1

    def adding(self, maps: Iterator[Map]) -> Iterator[Map]:
        """Yields each of these maps once it is part of the hierarchy, so that a growing one can be shown."""
        for grid in maps:
            self.maps[grid.path] = grid
            yield grid

    def locate(self, path: UnitPath) -> tuple[Map, int]:
        """The map that holds this unit, and the unit's number on it."""
        holder = self.maps.get(path[:-1]) if path else None
        if holder is None or not all(1 <= place <= side for place, side in zip(path[-1], holder.shape, strict=True)):
            raise LexmapError(f"This run has no unit {format_path(path)}. Start from the top map.")
        return holder, (path[-1][0] - 1) * holder.shape[1] + path[-1][1] - 1

    def rows(self, path: UnitPath) -> Array:
        """The rows of a unit's segments. The path `()` gives all that are on the map."""
        if not path:
            return self.top.rows
        holder, unit = self.locate(path)
        return holder.unit_rows(unit)

    def units(self) -> Iterator[tuple[Map, int]]:
        return ((holder, unit) for holder in self.maps.values() for unit in range(holder.units))

    def unit_of(self, row: int) -> UnitPath:
        """A segment's deepest unit; `()` if it has none."""
        path: UnitPath = ()
        while holder := self.maps.get(path):
            place = int(holder.rows.searchsorted(np.int32(row)))
            if place == len(holder.rows) or holder.rows[place] != row:
                break
            path = holder.unit_path(int(holder.members[place]))
        return path

    def leaves(self, segments: int) -> tuple[list[UnitPath], Array]:
        """The paths of all units, and each segment's deepest unit as an index of those; -1 if it has none."""
        paths: list[UnitPath] = []
        deepest = np.full(segments, -1, np.int32)
        for holder in self.maps.values():
            deepest[holder.rows] = holder.members.astype(np.int32) + len(paths)
            paths += map(holder.unit_path, range(holder.units))
        return paths, deepest
