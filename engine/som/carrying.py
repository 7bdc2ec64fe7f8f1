"""Carrying a map over to points of which some have changed. A point that has not changed stays in its unit."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace

import numpy as np

from engine.arrays import Array, Matrix, group_means, squared_norms, unit_rows
from engine.som.grid import squared_distances
from engine.som.maps import Growth, Hierarchy, Map, fill
from engine.som.quality import mean_point, unit_errors
from engine.som.training import scores, winners

PASSES = 3
"""How often, after an edit, units follow their points and the touched points choose their units again."""
FEWEST_FOR_A_UNIT = 5
"""A smaller group gets no unit of its own, and gathers where most of it is."""
NOWHERE = -1


@dataclass(frozen=True)
class Start:
    """The hierarchy that a warm or extended one starts from, and how the points relate to its own."""

    hierarchy: Hierarchy
    layers: Sequence[Matrix]
    """The points that it was made for."""
    old_rows: Array
    """For each of today's rows, its row in `layers`, or -1."""
    touched: Array
    """For each of today's rows, whether its points are other than they were."""
    converted: Callable[[Matrix], Matrix] = lambda points: points
    """Gives old points and weights today's dimensions."""
    gathered: Sequence[Array] = ()
    """Groups of rows that should each come together in one unit of the top map, the most important first."""
    released: Array = field(default_factory=lambda: np.zeros(0, int))
    """Rows that are no longer pulled together as they were, and now look for their units one by one."""


def units_before(old: Map, old_rows: Array) -> Array:
    """The unit that each of these rows had on the old map, or `NOWHERE`."""
    places = old.rows.searchsorted(old_rows.astype(old.rows.dtype)).clip(max=len(old.rows) - 1)
    return np.where(old.rows[places] == old_rows, old.members[places], NOWHERE).astype(int)


def extend_map(old: Map, start: Start, rows: Array, points: Matrix, error: str) -> Map:
    """Keeps the old weights. New and touched rows go to their winners, and the others stay where they are."""
    members, weights = units_before(old, start.old_rows[rows]), start.converted(old.weights)
    members[start.touched[rows]] = NOWHERE
    return _filled(replace(old, weights=weights), rows, points, members, error)


def adjust_map(old: Map, start: Start, rows: Array, points: Matrix, error: str, most_units: int) -> Map:
    """Lets the touched rows change unit, and each unit follow its points. `points` holds the `rows` only.

    A touched row moves only if it has another winner than before. A top map may grow up to `most_units` for the
    gathered groups.
    """
    before = units_before(old, start.old_rows[rows])
    grid = replace(old, weights=start.converted(old.weights), growth=Growth("inherited"))
    free = np.flatnonzero(start.touched[rows] | (before == NOWHERE))
    if not len(free) and len(rows) == len(old.rows):
        return _filled(grid, rows, points, before, error)

    layer = start.layers[min(len(old.path), len(start.layers) - 1)]
    old_means = start.converted(group_means(layer[old.rows], old.members, old.units))
    # Weights need not be the means of their points, so they move by as much as the means do.
    offsets = (grid.weights - old_means) * (old.sizes > 0)[:, None]
    old_winners = winners(layer[start.old_rows[rows[free]].clip(0)], old.weights) if len(free) else free
    old_winners[before[free] == NOWHERE] = NOWHERE

    members, free_points = before.copy(), points[free]
    if len(homeless := np.flatnonzero((before == NOWHERE) | np.isin(rows, start.released))):
        members[homeless] = winners(points[homeless], grid.weights)
    if not old.path:
        grid, members = _gather(
            grid, members, [rows.searchsorted(group) for group in start.gathered], points, most_units
        )
        offsets = np.pad(offsets, ((0, grid.units - old.units), (0, 0)))

    def following(members: Array) -> Array:
        is_held = np.bincount(members, minlength=grid.units) > 0
        return np.where(is_held[:, None], group_means(points, members, grid.units) + offsets, grid.weights)

    weights = following(members)
    for _ in range(PASSES if len(free) else 0):
        nearest = winners(free_points, weights)
        chosen = np.where(nearest == old_winners, before[free], nearest)
        if np.array_equal(chosen, members[free]):
            break
        members[free] = chosen
        weights = following(members)
    grid = replace(grid, weights=weights.astype(np.float32))
    return _filled(grid if old.path or not most_units else _trimmed(grid, old, members), rows, points, members, error)


def _gather(grid: Map, members: Array, groups: Sequence[Array], points: Matrix, most_units: int) -> tuple[Map, Array]:
    """Puts each group of points into one unit, which training alone would seldom bring about.

    That is the unit which holds half of the group, or of which the group is half. A group without such a home takes an
    empty unit, if need be in a new last row, so that no other point has to make way.
    """
    is_taken = np.zeros(len(members), bool)
    for whole in groups:
        if not len(group := whole[~is_taken[whole]]):
            continue
        held, sizes = (np.bincount(units, minlength=grid.units) for units in (members[group], members))
        is_home = (held > 0) & ((2 * held >= len(group)) | (2 * held >= sizes))
        unit = int((held * is_home if is_home.any() else held).argmax())
        if not is_home.any() and len(group) >= FEWEST_FOR_A_UNIT:
            if sizes.all() and grid.units + grid.shape[1] <= most_units:
                grid = _with_new_row(grid, mean_point(points[group]))
            if len(empty := np.flatnonzero(np.bincount(members, minlength=grid.units) == 0)):
                unit = int(empty[squared_distances(grid.shape)[unit, empty].argmin()])
        members[group], is_taken[group] = unit, True
    return grid, members


def _with_new_row(grid: Map, centre: Array) -> Map:
    """The new units point away from the group's centre, so that those which stay empty attract no points."""
    spare = np.repeat(-unit_rows(centre[None]), grid.shape[1], axis=0)
    shape = (grid.shape[0] + 1, grid.shape[1])
    return replace(grid, shape=shape, weights=np.concatenate([grid.weights, spare]), growth=Growth("gathered"))


def _trimmed(grid: Map, old: Map, members: Array) -> Map:
    """Drops the last rows if the edit has emptied them, as when the group that they were added for has dispersed."""
    columns = grid.shape[1]
    rows = max(int(members.max()) // columns + 1, min(2, old.shape[0]))
    if rows >= grid.shape[0] or (grid.shape == old.shape and not old.sizes[rows * columns :].any()):
        return grid
    return replace(grid, shape=(rows, columns), weights=grid.weights[: rows * columns], growth=Growth("inherited"))


def _filled(grid: Map, rows: Array, points: Matrix, members: Array, error: str) -> Map:
    """The map with these rows in these units. A row whose unit is `NOWHERE` goes to its winner."""
    made = fill(grid.path, grid.shape, grid.growth, grid.weights, rows, points, error)
    if not len(others := np.flatnonzero((members != NOWHERE) & (members != made.members))):
        return made
    units, distances = made.members.copy(), made.distances.copy()
    units[others] = members[others]
    own_scores = scores(points[others], grid.weights)[np.arange(len(others)), units[others]]
    distances[others] = np.sqrt((own_scores + squared_norms(points[others])).clip(0))
    return replace(made, members=units, distances=distances, errors=unit_errors(units, distances, made.units, error))
