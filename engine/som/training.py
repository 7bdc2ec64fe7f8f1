"""Fitting the weights of a grid of fixed shape to points, which may be dense or sparse."""

from collections.abc import Iterable

import numpy as np

from engine.arrays import Array, Matrix, dense, group_sums, squared_norms
from engine.som.grid import neighbourhood
from engine.som.paths import Shape

BLOCK = 1 << 22
"""The most distances between points and units that are held in memory at once."""
TIE = np.float32(1e-6)
"""A bias for each unit's number, just above rounding error, so that equal points choose the same of two equal units."""
NO_NEIGHBOURS = 0.1
"""A neighbourhood so narrow that a unit follows only its own points, as in k-means."""


def scores(points: Matrix, weights: Array) -> Array:
    """(points, units): the squared distances, less each point's own squared length."""
    table = points @ (-2 * weights.T)
    table += squared_norms(weights) + TIE * np.arange(len(weights), dtype=np.float32)
    return table


def blocks(points: Matrix, units: int) -> Iterable[Matrix]:
    size = BLOCK // units
    if points.shape[0] <= size:
        return [points]
    return (points[first : first + size] for first in range(0, points.shape[0], size))


def winners(points: Matrix, weights: Array) -> Array:
    """Equation 1: the nearest unit to each point."""
    return np.concatenate([scores(block, weights).argmin(axis=1) for block in blocks(points, len(weights))])


def nearest_two(points: Matrix, weights: Array) -> tuple[Array, Array, Array]:
    """Returns each point's nearest unit, its distance to that unit, and its second nearest unit."""
    found = []
    for block in blocks(points, len(weights)):
        table = scores(block, weights)
        rows, best = np.arange(len(table)), table.argmin(axis=1)
        squared = table[rows, best] - TIE * best.astype(np.float32) + squared_norms(block)
        table[rows, best] = np.inf
        found.append((best, np.sqrt(np.where(squared > 4 * TIE, squared, 0)), table.argmin(axis=1)))
    best, distances, second = map(np.concatenate, zip(*found, strict=True))
    return best, distances, second


def weighted_means(points: Matrix, members: Array, shape: Shape, width: float) -> Array:
    """The batch update: each unit becomes the mean of all points, weighted by how near their winners lie to it."""
    units = shape[0] * shape[1]
    kernel = neighbourhood(shape, width)
    if len(members) * units < 20_000 and isinstance(points, np.ndarray):
        pull = kernel[:, members]
        return pull @ points / pull.sum(axis=1, keepdims=True)
    counts = np.bincount(members, minlength=units).astype(np.float32)
    return kernel @ dense(group_sums(points, members, units)) / (kernel @ counts)[:, None]


def train_batch(points: Matrix, weights: Array, shape: Shape, widths: Iterable[float]) -> Array:
    """Makes one pass for each neighbourhood width. It stops early if a width repeats and no point has changed unit."""
    before, width_before = np.empty(0), None
    for width in widths:
        members = winners(points, weights)
        if width == width_before and np.array_equal(members, before):
            break
        weights = weighted_means(points, members, shape, width)
        before, width_before = members, width
    return weights


def train_online(points: Matrix, weights: Array, shape: Shape, order: Array, rates: Array, widths: Array) -> Array:
    """Equations 1 to 3: at step t, point `order[t]` pulls its winner and that unit's neighbours."""
    # Each weight vector is kept as scale × stored, so that a step only touches the point's own non-zero terms.
    stored = np.array(weights.T, np.float64, order="C")
    scale, lengths = np.ones(len(weights)), squared_norms(stored.T)
    sparse_rows = not isinstance(points, np.ndarray)
    kernel, kernel_width = np.empty(0), None
    for row, rate, width in zip(order.tolist(), rates.tolist(), widths.tolist(), strict=True):
        if width != kernel_width:
            kernel, kernel_width = neighbourhood(shape, width).astype(np.float64), width
        span = slice(points.indptr[row], points.indptr[row + 1]) if sparse_rows else row
        terms, values = (points.indices[span], points.data[span]) if sparse_rows else (slice(None), points[row])
        touched = stored[terms]
        products = values @ touched * scale
        pull = rate * kernel[(lengths - 2 * products).argmin()]
        keep = 1 - pull
        lengths = keep * (keep * lengths + 2 * pull * products) + pull * pull * float(values @ values)
        scale *= keep
        stored[terms] = touched + values[:, None] * (pull / scale)
        if scale.min() < 1e-100:
            stored *= scale
            scale[:] = 1
    return np.ascontiguousarray((stored * scale).T, np.float32)
