"""The array idioms that several stages share."""

import os
from collections.abc import Callable, Hashable, Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractContextManager
from functools import cache
from typing import Any, NamedTuple, TypeAlias, TypeVar

import numpy as np
from numpy.typing import NDArray
from scipy import sparse
from threadpoolctl import ThreadpoolController

Array = NDArray[Any]
Sparse: TypeAlias = sparse.csr_array
Matrix = Any
"""Rows as a dense array or as `Sparse`."""

THREADS = min(os.cpu_count() or 1, 8)
BLOCK_ROWS = 2048
T = TypeVar("T")
U = TypeVar("U")
H = TypeVar("H", bound=Hashable)


def dense(matrix: Matrix) -> Array:
    return matrix.toarray() if sparse.issparse(matrix) else matrix


def squared_norms(matrix: Matrix) -> Array:
    if sparse.issparse(matrix):
        return with_values(matrix, matrix.data**2) @ np.ones(matrix.shape[1], matrix.dtype)
    return np.einsum("ij,ij->i", matrix, matrix)


def scale_rows(matrix: Matrix, factors: Array) -> Matrix:
    factors = factors.astype(matrix.dtype)
    if sparse.issparse(matrix):
        return with_values(matrix, matrix.data * np.repeat(factors, np.diff(matrix.indptr)))
    return matrix * factors[:, None]


def unit_rows(matrix: Matrix) -> Matrix:
    """Rows of length 1; a row of zeros stays so."""
    return scale_rows(matrix, ratio(1, np.sqrt(squared_norms(matrix))))


def with_lengths_of(model: Matrix, matrix: Matrix) -> Matrix:
    """The rows of `matrix`, each as long as that of `model`."""
    return scale_rows(unit_rows(matrix), np.sqrt(squared_norms(model)))


def ratio(above: Any, below: Any) -> Array:
    """`above / below`, and 0 where `below` is."""
    return above / np.where(below == 0, np.inf, below)


class Ramp(NamedTuple):
    """A straight line from 0 at `zero` to 1 at `full`, which may be the lower. It stays within `least` and 1."""

    zero: float
    full: float
    least: float = 0

    def __call__(self, values: Array) -> Array:
        return np.clip((values - self.zero) / (self.full - self.zero), self.least, 1)


def saturating(counts: Array, half: float) -> Array:
    """From 0 towards 1 as the counts rise, and 0.5 at `half`."""
    return counts / (counts + half)


def with_values(matrix: Sparse, values: Array) -> Sparse:
    """The same pattern of entries with other values."""
    return Sparse((values, matrix.indices, matrix.indptr), shape=matrix.shape)


def from_entries(rows: Array, columns: Array, values: Array | None, shape: tuple[int, int]) -> Sparse:
    """Entries at the same place add up. Without values, each counts 1."""
    values = np.ones(len(rows), np.float32) if values is None else values.astype(np.float32, copy=False)
    return Sparse((values, (rows.astype(np.int32, copy=False), columns.astype(np.int32, copy=False))), shape=shape)


def group_sums(matrix: Matrix, groups: Array, count: int, weights: Array | None = None) -> Matrix:
    """Row g of the result is the sum of the rows in group g."""
    weights = np.ones(len(groups), np.float32) if weights is None else weights.astype(np.float32)
    starts = np.arange(len(groups) + 1, dtype=np.int32)
    members = sparse.csc_array((weights, groups.astype(np.int32), starts), shape=(count, len(groups)))
    return (members.tocsr() if sparse.issparse(matrix) else members) @ matrix


def group_means(matrix: Matrix, groups: Array, count: int) -> Array:
    """Row g of the dense result is the mean of the rows in group g, or zeros if it has none."""
    sizes = np.bincount(groups, minlength=count).clip(1).astype(np.float32)
    return dense(group_sums(matrix, groups, count)) / sizes[:, None]


def column_counts(matrix: Sparse) -> Array:
    """How many rows have an entry in each column."""
    return np.bincount(matrix.indices, minlength=matrix.shape[1])


def evenly(length: int, most: int) -> Array:
    """At most `most` positions spread evenly below `length`."""
    return np.arange(length) if length <= most else np.arange(most) * length // most


def encode(values: Sequence[H]) -> tuple[list[H], Array]:
    """The distinct values in order of appearance, and each value's position among them."""
    distinct = list(dict.fromkeys(values))
    numbers = dict(zip(distinct, range(len(distinct)), strict=True))
    return distinct, np.fromiter(map(numbers.__getitem__, values), np.int32, len(values))


def in_threads(function: Callable[[T], U], items: Iterable[T]) -> list[U]:
    """For work that releases the interpreter. The pieces do not depend on the number of cores, so nor do results."""
    with ThreadPoolExecutor(THREADS) as pool:
        return list(pool.map(function, items))


def in_blocks(function: Callable[[slice], Array], rows: int, size: int = BLOCK_ROWS) -> Array:
    """The results of `function` for consecutive blocks of `rows`, one below the other. It runs in threads.

    What `function` makes on the way is then small enough for the processor's cache, and never adds up in memory.
    """
    first = function(slice(0, min(size, rows)))
    if rows <= size:
        return first
    stacked = np.empty((rows, *first.shape[1:]), first.dtype)
    stacked[:size] = first

    def fill(start: int) -> None:
        block = slice(start, min(start + size, rows))
        stacked[block] = function(block)

    in_threads(fill, range(size, rows, size))
    return stacked


@cache
def _libraries() -> ThreadpoolController:
    return ThreadpoolController()


def one_blas_thread() -> AbstractContextManager[Any]:
    """BLAS rounds differently with more threads, and is slower with them on small matrices."""
    return _libraries().limit(limits=1, user_api="blas")
