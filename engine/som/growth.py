"""Growing one map, a row or a column at a time."""

from collections.abc import Callable

import numpy as np

from engine.arrays import Array, Matrix, dense, squared_norms
from engine.settings import Settings
from engine.som.grid import insert_between, neighbours
from engine.som.maps import Growth
from engine.som.paths import Shape
from engine.som.quality import map_error, mean_point, single_unit_error, unit_errors
from engine.som.trainers import TRAINERS
from engine.som.training import nearest_two

LONGEST_ASPECT = 1.5
"""The most that one side may be times the other. Longer maps fit no screen, and are mostly edge."""


def grow_map(
    points: Matrix, start: Array, settings: Settings, tau1: float, most_units: float, seed: list[int],
    tick: Callable[[], None],
) -> tuple[Array, Shape, Growth]:  # fmt: skip
    """Grows a map from the 2×2 weights `start`, until equation 8 holds or a cap is met.

    Returns the weights, the shape and the record of growth. The sequence of maps does not depend on τ1, which only
    decides where it stops. `tick` is called at each size, so that the caller can cancel.
    """
    trainer = TRAINERS[settings.training]
    threshold = tau1 * single_unit_error(points, settings.error)
    weights, shape = start, (2, 2)
    steps = []
    while True:
        tick()
        weights = trainer.train(points, weights, shape, np.random.default_rng([*seed, len(weights)]))
        errors, error = _errors(points, weights, settings.error)
        wider, next_shape = insert_between(weights, shape, *insertion(weights, shape, errors))
        caps = {"identical": error == 0, "size": len(wider) > settings.max_units, "segments": len(wider) > most_units}
        cap = next((name for name, met in caps.items() if met), None)
        if cap or error < threshold:
            settled = trainer.settle(points, weights, shape, np.random.default_rng([*seed, len(weights), 1]))
            error = _errors(points, settled, settings.error)[1]
        steps.append((*shape, error))
        stop = "criterion" if error < threshold else cap
        if stop:
            return settled, shape, Growth(stop, threshold, tuple(steps))
        weights, shape = wider, next_shape


def insertion(weights: Array, shape: Shape, errors: Array) -> tuple[int, int]:
    """Returns the unit with the largest error (equation 6), and its most dissimilar neighbour."""
    worst = int(errors.argmax())
    beside = neighbours(shape, worst)
    in_row = beside // shape[1] == worst // shape[1]
    rows, columns = shape
    beside = beside[np.where(in_row, columns + 1 <= LONGEST_ASPECT * rows, rows + 1 <= LONGEST_ASPECT * columns)]
    return worst, int(beside[squared_norms(weights[beside] - weights[worst]).argmax()])


def initial_weights(points: Matrix, shape: Shape, random: np.random.Generator) -> Array:
    """Starting weights for a top map: a grid over the points' first two principal components.

    The grid's longer side follows the first component. The components are found by power iteration.
    """
    centre = mean_point(points)
    axes = random.standard_normal((points.shape[1], 2)).astype(np.float32)
    for _ in range(8):
        along = points @ axes - centre @ axes
        axes = dense(along.T @ points).T
        axes[:, 0] /= np.linalg.norm(axes[:, 0]) or 1
        axes[:, 1] -= axes[:, 0] * (axes[:, 0] @ axes[:, 1])
        axes[:, 1] /= np.linalg.norm(axes[:, 1]) or 1
    along = points @ axes - centre @ axes
    axes *= along.std(axis=0) * np.where((along**3).sum(axis=0) < 0, -1, 1)
    places = np.stack(np.meshgrid(*(np.linspace(-1, 1, side) for side in shape), indexing="ij"), -1).reshape(-1, 2)
    return (centre + (places if shape[0] >= shape[1] else places[:, ::-1]) @ axes.T).astype(np.float32)


def _errors(points: Matrix, weights: Array, measure: str) -> tuple[Array, float]:
    """Returns each unit's error, and the map's."""
    members, distances, _ = nearest_two(points, weights)
    errors = unit_errors(members, distances, len(weights), measure)
    return errors, map_error(errors, members)
