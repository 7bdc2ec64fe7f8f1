"""The time that other map makers take for the same segments. A peer that is not installed is left out.

Their maps are not scored. Only lexmap gives a segment its document's context, and that alone would decide the score.
"""

import json
import subprocess
import sys
from collections.abc import Callable
from dataclasses import replace
from importlib.util import find_spec
from pathlib import Path

import numpy as np
from scipy import sparse
from sklearn.feature_extraction.text import TfidfVectorizer

import engine
from benchmarks.timing import segment_texts, timed
from engine.arrays import Sparse, one_blas_thread
from engine.som.hierarchy import Grower
from engine.som.maps import Map
from engine.vectors.context import with_context
from engine.vectors.projection import fit_projection, project

Trial = tuple[Callable[[], np.ndarray], int, str]
"""What gives each segment's unit, how often to time it, and the module that it needs."""


def soms(workspace: Path) -> dict[str, float]:
    """Every SOM starts from the same tf-idf matrix, the reference pipeline's."""
    run = engine.Workspace(workspace).run()
    words = TfidfVectorizer(min_df=5, max_df=0.12, sublinear_tf=True, stop_words="english", dtype=np.float32)
    matrix = words.fit_transform(segment_texts(run))
    trials: dict[str, Trial] = {
        "lexmap, 40×10": (lambda: _lexmap(run, matrix, "40x10"), 5, "engine"),
        "sparse-som, 40×10": (lambda: _sparse_som(matrix, 40, 10), 5, "sparse_som"),
        "lexmap, 5×6": (lambda: _lexmap(run, matrix, "5x6"), 5, "engine"),
        "sparse-som, 5×6": (lambda: _sparse_som(matrix, 5, 6), 5, "sparse_som"),
        "MiniSom, 5×6": (lambda: _minisom(matrix), 1, "minisom"),
    }
    return _seconds(trials)


def bertopic(workspace: Path) -> dict[str, float]:
    """BERTopic starts from segments in memory. lexmap's time, a cold build, is in another table."""
    texts = segment_texts(engine.Workspace(workspace).run())
    return bertopic_seconds({"BERTopic": texts}, "sentence-transformers/all-MiniLM-L6-v2")


def bertopic_seconds(inputs: dict[str, list[str]], model: str) -> dict[str, float]:
    """For each list of texts. It runs in the environment that `make benchmarks` makes for it."""
    python, script = Path(sys.prefix, "bertopic", "bin", "python"), Path(__file__).with_name("run_bertopic.py")
    return {
        name: float(subprocess.check_output([python, "-I", script, model], input=json.dumps(texts), text=True))
        for name, texts in inputs.items()
        if python.exists()
    }


def _seconds(trials: dict[str, Trial]) -> dict[str, float]:
    return {name: timed(trial, repeats)[0] for name, (trial, repeats, module) in trials.items() if find_spec(module)}


def _units(top: Map, segments: int) -> np.ndarray:
    units = np.full(segments, -1)
    units[top.rows] = top.members
    return units


def _lexmap(run: engine.Run, matrix: sparse.csr_matrix, shape: str) -> np.ndarray:
    rows, settings = Sparse(matrix), replace(run.settings, flat=shape)
    with one_blas_thread():
        layers, _ = with_context(project(rows, fit_projection(rows, settings.dimensions)), run.space.segments, 1.0)
        return _units(next(Grower(layers, settings).fresh()), matrix.shape[0])


def _sparse_som(matrix: sparse.csr_matrix, rows: int, columns: int) -> np.ndarray:
    from sparse_som import BSom

    som = BSom(rows, columns, matrix.shape[1])
    som.train(matrix, epochs=10)
    return np.asarray(som.bmus(matrix)) @ [columns, 1]


def _minisom(matrix: sparse.csr_matrix) -> np.ndarray:
    from minisom import MiniSom

    points = matrix.toarray()
    som = MiniSom(5, 6, points.shape[1], random_seed=0)
    som.train(points, 2 * len(points), random_order=True)
    return np.array([som.winner(point) for point in points]) @ [6, 1]
