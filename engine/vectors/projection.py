"""Latent semantic analysis: a few dense dimensions in place of thousands of terms."""

import numpy as np

from engine.arrays import Array, Sparse, column_counts, evenly, in_blocks, with_values

SAMPLE_ROWS = 20_000
POWER_ITERATIONS = 2


def fit_projection(matrix: Sparse, dimensions: int, weights: Array | None = None) -> Array:
    """(terms, dimensions): a basis near the leading right singular vectors, by randomised subspace iteration.

    `weights` scale the columns first, and are part of the basis.
    """
    weights = np.ones(matrix.shape[1], np.float32) if weights is None else weights
    sample = matrix[evenly(matrix.shape[0], SAMPLE_ROWS)]
    used = np.flatnonzero(column_counts(sample))
    sample = sample[:, used]
    sample = with_values(sample, sample.data * weights[used][sample.indices])
    transposed = sample.T.tocsr()
    # The same start for every seed: the projection describes the collection, not one run.
    scores = np.random.default_rng(0).standard_normal((sample.shape[0], dimensions + 16), np.float32)
    for _ in range(POWER_ITERATIONS):
        scores = _orthonormal(project(sample, project(transposed, scores)))
    basis = np.zeros((matrix.shape[1], dimensions), np.float32)
    leading = _orthonormal(project(transposed, scores))[:, :dimensions]
    basis[used, : leading.shape[1]] = leading * weights[used, None]
    return basis


def project(matrix: Sparse, basis: Array) -> Array:
    return in_blocks(lambda rows: matrix[rows] @ basis, matrix.shape[0])


def _orthonormal(columns: Array) -> Array:
    """The left singular vectors, strongest first, without those whose singular value is only rounding error."""
    wide = columns.astype(np.float64)
    strengths, directions = np.linalg.eigh(wide.T @ wide)
    real = np.flatnonzero(strengths > strengths[-1] * 1e-12)[::-1]
    return columns @ (directions[:, real] / np.sqrt(strengths[real])).astype(np.float32)
