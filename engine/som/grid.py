"""The geometry of a rectangular map. Units are numbered row by row."""

from functools import lru_cache

import numpy as np

from engine.arrays import Array
from engine.som.paths import Shape


@lru_cache(maxsize=64)
def squared_distances(shape: Shape) -> Array:
    """(units, units): the squared distance between two units' positions on the grid."""
    rows, columns = np.divmod(np.arange(shape[0] * shape[1]), shape[1])
    return ((rows[:, None] - rows) ** 2 + (columns[:, None] - columns) ** 2).astype(np.float32)


def neighbours(shape: Shape, unit: int) -> Array:
    """The units that share a side with this one."""
    return np.flatnonzero(squared_distances(shape)[unit] == 1)


def touching(shape: Shape) -> Array:
    """(units, units): whether two units share a side or a corner."""
    distances = squared_distances(shape)
    return (distances > 0) & (distances <= 2)


def neighbourhood(shape: Shape, width: float) -> Array:
    """(units, units): the Gaussian neighbourhood of equation 2, with the distance squared as is usual."""
    # The lower bound avoids slow subnormal numbers, and keeps the batch update of an empty unit from dividing by 0.
    return np.exp(np.maximum(squared_distances(shape) / np.float32(-2 * width**2), -30))


def insert_between(weights: Array, shape: Shape, first: int, second: int) -> tuple[Array, Shape]:
    """Inserts a row or column between two neighbouring units. Each new unit is the mean of the two beside it."""
    axis = 1 if first // shape[1] == second // shape[1] else 0
    place = divmod(max(first, second), shape[1])[axis]
    cube = weights.reshape(*shape, -1)
    cube = np.insert(cube, place, (cube.take(place - 1, axis) + cube.take(place, axis)) / 2, axis)
    return cube.reshape(-1, weights.shape[1]), (cube.shape[0], cube.shape[1])


def corners(weights: Array, shape: Shape, unit: int) -> Array:
    """The four starting weights of a unit's 2×2 child map. Each leans towards the unit's neighbours on its side.

    At the map's edge, the missing neighbour is the opposite one mirrored through the unit.
    """
    cube = weights.reshape(*shape, -1)
    row, column = divmod(unit, shape[1])

    def lean(down: int, right: int) -> Array:
        for sign in (1, -1):
            if 0 <= row + sign * down < shape[0] and 0 <= column + sign * right < shape[1]:
                return sign * (cube[row + sign * down, column + sign * right] - cube[row, column])
        return np.zeros_like(weights[unit])

    return np.stack([weights[unit] + (lean(down, 0) + lean(0, right)) / 4 for down in (-1, 1) for right in (-1, 1)])
