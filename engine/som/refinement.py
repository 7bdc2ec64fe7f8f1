"""Finishing a batch-trained map."""

import numpy as np

from engine.arrays import Array, Matrix
from engine.som.paths import Shape
from engine.som.training import NO_NEIGHBOURS, train_batch


def refine(points: Matrix, weights: Array, shape: Shape, random: np.random.Generator) -> Array:
    return train_batch(points, weights, shape, [NO_NEIGHBOURS] * 8)
