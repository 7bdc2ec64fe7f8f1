"""WordSOM: a map of terms by the segments that they occur in."""

from dataclasses import dataclass

import numpy as np

from engine.arrays import Array, column_counts, evenly, one_blas_thread, unit_rows
from engine.settings import Settings
from engine.som.hierarchy import Grower
from engine.som.maps import Map
from engine.vectors.projection import SAMPLE_ROWS, fit_projection, project
from engine.vectors.space import Space

MOST_TERMS = 1500
TERMS_PER_UNIT = 25
DIMENSIONS = 96


@dataclass(frozen=True)
class WordMap:
    grid: Map
    """The trained map. Its `rows` are indices into `terms`."""
    terms: Array
    """The columns of the space that are on the map, by falling total tf-idf times fitness."""
    points: Array
    """(columns, dimensions): a vector of length 1 for every column of the space, or zeros if it has no weight."""
    frequencies: Array
    """For every column, the number of segments that contain it."""

    def unit_terms(self, unit: int) -> Array:
        return self.terms[self.grid.unit_rows(unit)]


def word_map(space: Space) -> WordMap:
    """Maps the terms with the highest total tf-idf times fitness. A term's vector is its projected tf-idf column."""
    sample = space.matrix[evenly(space.matrix.shape[0], SAMPLE_ROWS)]
    columns, mass = unit_rows(sample.T.tocsr()), sample.sum(axis=0)
    merit = mass * np.clip(space.terms.fitness, 1e-3, None)
    terms = np.argsort(-merit, kind="stable")[: min(MOST_TERMS, np.count_nonzero(merit))]
    side = max(2, round((len(terms) / TERMS_PER_UNIT) ** 0.5))
    with one_blas_thread():
        points = unit_rows(project(columns, fit_projection(columns[terms], DIMENSIONS)))
        grid = next(Grower([points[terms]], Settings(flat=f"{side}x{max(side - 1, 2)}")).fresh())
    return WordMap(grid, terms, points, column_counts(space.matrix))
