"""The two ways to train a map, batch and online. Their schedules do not depend on τ1 or τ2."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from engine.arrays import Array, Matrix
from engine.som.paths import Shape
from engine.som.refinement import refine
from engine.som.training import NO_NEIGHBOURS, train_batch, train_online

Step = Callable[[Matrix, Array, Shape, np.random.Generator], Array]
"""Takes points, weights, the grid's shape and a random generator, and returns better weights."""

STEPS_PER_UNIT = 60


class Trainer(NamedTuple):
    unfold: Step
    """Orders a flat map, which starts at its full size."""
    train: Step
    """Trains a growing map at each of its sizes."""
    settle: Step
    """Finishes a map that grows no further."""


def _batch(*widths: float) -> Step:
    return lambda points, weights, shape, random: train_batch(points, weights, shape, widths)


def _unfold_batch(points: Matrix, weights: Array, shape: Shape, random: np.random.Generator) -> Array:
    return train_batch(points, weights, shape, np.geomspace(max(min(shape) / 3, 1), 0.7, 5))


def _online(rates: tuple[float, float], widths: Callable[[Shape], tuple[float, float]]) -> Step:
    def step(points: Matrix, weights: Array, shape: Shape, random: np.random.Generator) -> Array:
        order = np.resize(random.permutation(points.shape[0]), min(STEPS_PER_UNIT * len(weights), 4 * points.shape[0]))
        narrowing = np.geomspace(*widths(shape), 20)[np.arange(len(order)) * 20 // len(order)]
        return train_online(points, weights, shape, order, np.geomspace(*rates, len(order)), narrowing)

    return step


TRAINERS = {
    "batch": Trainer(_unfold_batch, _batch(0.7, 0.4, NO_NEIGHBOURS), refine),
    "online": Trainer(
        _online((0.5, 0.1), lambda shape: (max(max(shape) / 2, 1), 1)),
        _online((0.2, 0.02), lambda shape: (0.8, 0.3)),
        _online((0.05, 0.01), lambda shape: (0.4, 0.2)),
    ),
}
