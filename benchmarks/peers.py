"""Other map makers on the same segments. A peer that is not installed is left out."""

from collections.abc import Callable
from dataclasses import replace
from importlib.util import find_spec
from pathlib import Path

import numpy as np
from scipy import sparse
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.metrics import normalized_mutual_info_score

import engine
from benchmarks.cycles import scored_passages
from benchmarks.timing import segment_texts, timed
from engine.arrays import Sparse, one_blas_thread
from engine.som.hierarchy import Grower
from engine.som.maps import Map
from engine.vectors.context import with_context
from engine.vectors.projection import fit_projection, project

Trial = tuple[Callable[[], np.ndarray], int, str]
"""What gives each segment's unit, how often to time it, and the module that it needs."""


def soms(workspace: Path, subjects: Path) -> dict[str, dict[str, float]]:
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
    return _compare(run, subjects, trials)


def bertopic(workspace: Path, subjects: Path) -> dict[str, dict[str, float]]:
    """BERTopic starts from segments in memory. lexmap's time, a cold build, is in another table."""
    run = engine.Workspace(workspace).run()
    texts = segment_texts(run)
    results = _compare(run, subjects, {"BERTopic": (lambda: _bertopic(texts), 1, "bertopic")})
    return results | {"lexmap": {"nmi": _nmi(run, subjects, _units(run.hierarchy.top, len(texts)))}}


def _compare(run: engine.Run, subjects: Path, trials: dict[str, Trial]) -> dict[str, dict[str, float]]:
    timings = {name: timed(trial, repeats) for name, (trial, repeats, module) in trials.items() if find_spec(module)}
    return {name: {"seconds": seconds, "nmi": _nmi(run, subjects, units)} for name, (seconds, units) in timings.items()}


def _nmi(run: engine.Run, subjects: Path, units: np.ndarray) -> float:
    corpus, places = run.memo("scored", lambda: scored_passages(run, subjects))
    return normalized_mutual_info_score(corpus.primary[corpus.document], units[run.rows_at(places)])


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


def _bertopic(texts: list[str]) -> np.ndarray:
    from bertopic import BERTopic

    model = BERTopic(embedding_model="sentence-transformers/all-MiniLM-L6-v2", nr_topics=30)
    return np.array(model.fit_transform(texts)[0])
