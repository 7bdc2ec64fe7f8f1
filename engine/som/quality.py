"""The errors of units and maps."""

import numpy as np

from engine.arrays import Array, Matrix, dense, group_sums, in_blocks, ratio, squared_norms
from engine.som.grid import squared_distances, touching
from engine.som.paths import Shape
from engine.som.training import TIE, nearest_two


def unit_errors(members: Array, distances: Array, units: int, measure: str) -> Array:
    """Each unit's error: its points' mean distance under "mqe" (equation 4), their sum under "qe", or 0 if empty."""
    sums = np.bincount(members, distances, units)
    return sums if measure == "qe" else ratio(sums, np.bincount(members, minlength=units))


def errors_about_means(points: Array, members: Array, units: int, measure: str) -> Array:
    """The units' errors if each weight vector were the centroid of its points."""
    sizes = np.maximum(np.bincount(members, minlength=units), 1).astype(np.float32)
    means = group_sums(points, members, units) / sizes[:, None]
    squared = in_blocks(lambda rows: squared_norms(points[rows] - means[members[rows]]), len(members))
    return unit_errors(members, np.sqrt(np.where(squared > 4 * TIE, squared, 0)), units, measure)


def map_error(errors: Array, members: Array) -> float:
    """Equation 7: the mean error of the units that are not empty."""
    return float(errors[np.bincount(members, minlength=len(errors)) > 0].mean())


def mean_point(points: Matrix) -> Array:
    return dense(np.ones(points.shape[0], np.float32) @ points) / points.shape[0]


def single_unit_error(points: Matrix, measure: str) -> float:
    """Equation 5: the error of one unit at the mean of all points."""
    members, distances, _ = nearest_two(points, mean_point(points)[None])
    return float(unit_errors(members, distances, 1, measure)[0])


def topographic_error(first: Array, second: Array, shape: Shape) -> float:
    """The share of points whose two nearest units do not touch."""
    return float(1 - touching(shape)[first, second].mean())


def u_matrix(weights: Array, shape: Shape) -> Array:
    """Each unit's mean distance to the units beside it."""
    units, beside = np.nonzero(squared_distances(shape) == 1)
    return unit_errors(units, np.sqrt(squared_norms(weights[units] - weights[beside])), len(weights), "mqe")
