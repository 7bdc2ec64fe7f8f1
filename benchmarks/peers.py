"""Flat maps by other SOM libraries, on the same vectors as lexmap's. A library that is not installed is left out."""

from collections.abc import Callable
from dataclasses import replace
from importlib.util import find_spec
from pathlib import Path, PurePath

import numpy as np
import pandas as pd
from scipy import sparse

import engine
from benchmarks.score import Corpus
from benchmarks.timing import segment_texts, timed
from engine.arrays import one_blas_thread
from engine.som.hierarchy import Grower

SHAPES = ((5, 6), (40, 10))
Trainer = Callable[[np.ndarray, int, int], np.ndarray]
"""From the vectors and the grid's rows and columns to each vector's unit."""


def soms(workspace: Path, subjects: Path) -> dict[str, dict[str, float]]:
    """For each library and shape, the seconds to train and assign, and the scores of `score.py`."""
    run = engine.Workspace(workspace).run()
    gold = pd.read_csv(subjects, index_col="file", dtype=str).dropna(subset="subjects").fillna("")
    rows = run.hierarchy.top.rows
    files = np.array([PurePath(entry.file).name for entry in run.entries])[run.space.segments.documents[rows]]
    known, texts = np.isin(files, gold.index), segment_texts(run)
    corpus = Corpus([texts[row] for row in rows[known]], list(files[known]), gold)
    vectors = np.array(run.space.points[0][rows])

    def measure(train: Trainer, shape: tuple[int, int]) -> dict[str, float]:
        seconds, units = timed(lambda: train(vectors, *shape), 3)
        used, units = np.unique(units[known], return_inverse=True)
        scores = corpus.score(units, [[] for _ in used])
        order = corpus.order(units, np.stack(divmod(used, shape[1]), axis=1))
        return {"seconds": seconds, "nmi": scores["nmi"], "agreement": scores["agreement"], "order": order}

    trainers = {"engine": _lexmap, "sparse_som": _sparse_som, "minisom": _minisom}
    return {
        f"{module}, {shape[0]}×{shape[1]}": measure(train, shape)
        for shape in SHAPES
        for module, train in trainers.items()
        if find_spec(module)
    }


def _lexmap(vectors: np.ndarray, rows: int, columns: int) -> np.ndarray:
    with one_blas_thread():
        return next(Grower([vectors], replace(engine.Settings(), flat=f"{rows}x{columns}")).fresh()).members


def _sparse_som(vectors: np.ndarray, rows: int, columns: int) -> np.ndarray:
    from sparse_som import BSom

    matrix = sparse.csr_matrix(vectors)
    som = BSom(rows, columns, matrix.shape[1])
    som.train(matrix, epochs=10)
    return np.asarray(som.bmus(matrix)) @ [columns, 1]


def _minisom(vectors: np.ndarray, rows: int, columns: int) -> np.ndarray:
    from minisom import MiniSom

    som = MiniSom(rows, columns, vectors.shape[1], sigma=max(rows, columns) / 4, random_seed=0)
    som.random_weights_init(vectors)
    som.train(vectors, 2 * len(vectors), random_order=True)
    return np.array([som.winner(vector) for vector in vectors]) @ [columns, 1]
