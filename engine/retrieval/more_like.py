"""More like these: a ranking that learns from passages which are marked as relevant or not.

The learner is ridge regression on tf-idf. An even sample of the collection stands in for the many passages that are
not relevant, so one example is enough to begin with.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np
from scipy import sparse

from engine.annotations.marks import counts_for
from engine.arrays import Array, Sparse, dense, evenly, unit_rows
from engine.browsing.passages import Passage, ranked
from engine.errors import LexmapError
from engine.retrieval.by_subject import SubjectMatches, best_first, strongest_terms, term_weights
from engine.retrieval.full_text import Hits
from engine.som.paths import format_path
from engine.workspace.workspace import Run


@dataclass(frozen=True)
class Tuning:
    ridge: float = 4.0
    background: int = 300
    """How many segments are presumed not to be relevant."""
    background_weight: float = 0.3
    """What each of those counts beside a mark."""
    found_already: float = 0.3
    """The factor for the further passages of a document in which one is marked as relevant."""
    least_score: float = 0.05
    """A passage is listed if it has this share of the best score."""


TUNING = Tuning()


def more_like(run: Run, relevant: Sequence[Passage] = (), irrelevant: Sequence[Passage] = (), text: str = "") -> Hits:
    """The run's other passages, the likeliest to be relevant first. A `text` counts as one more relevant example."""
    good, bad = (rows_of(run, [(p.document.id, p.start, p.end) for p in given]) for given in (relevant, irrelevant))
    if not len(good) and not text.strip():
        raise LexmapError("There is nothing to go by. Give a relevant passage of this run, or a text.")
    return Hits(run, learn(run, good, bad, text).nearest.rows, [])


def rows_of(run: Run, ranges: Iterable[tuple[str, int, int]]) -> Array:
    """The segments for which marks count, in their order. Each mark is given as a document's id, a start and an end."""
    segments, rows = run.space.segments, []
    for document, start, end in ranges:
        if (position := run.document_index.get(document)) is not None:
            own = np.array(run.space.document_rows(position), np.int64)
            rows += own[counts_for(start, end, segments.starts[own], segments.ends[own])].tolist()
    return np.array(list(dict.fromkeys(rows)), np.int64)


def learn(run: Run, relevant: Array, irrelevant: Array, text: str = "") -> SubjectMatches:
    """Ranks the segments that are not marked. A `text`, such as a model clause, counts as one more relevant example.

    The result's `units` are those of the relevant segments.
    """
    key = ("more like", relevant.tobytes(), irrelevant.tobytes(), text)
    return run.recent(key, lambda: _learn(run, relevant, irrelevant, text))


def _learn(run: Run, relevant: Array, irrelevant: Array, text: str) -> SubjectMatches:
    matrix, owners = run.space.matrix, run.space.segments.documents
    # Marks from a map with shorter passages may disagree about one segment.
    marked = np.concatenate([relevant, np.setdiff1d(irrelevant, relevant)])
    rows = np.concatenate([marked, np.setdiff1d(evenly(len(owners), TUNING.background), marked)])
    wanted = np.arange(len(rows)) < len(relevant)
    weights = np.where(np.arange(len(rows)) < len(marked), 1, TUNING.background_weight)
    words = matrix[rows]
    if text:
        words = Sparse(sparse.vstack([words, Sparse(term_weights(run, text)[None])]))
        wanted, weights = np.append(wanted, True), np.append(weights, 1)
    words = unit_rows(words)
    kernel = dense(words @ words.T)
    duals = np.linalg.solve(kernel + np.diag(TUNING.ridge / weights), wanted.astype(float)).astype(np.float32)
    terms = words.T @ duals
    scores = matrix @ terms
    scores[marked] = 0
    listed = scores > TUNING.least_score * scores.max()
    scores[np.isin(owners, owners[relevant])] *= TUNING.found_already
    units = list(dict.fromkeys(filter(None, (format_path(run.hierarchy.unit_of(row)) for row in relevant.tolist()))))
    return SubjectMatches(units, ranked(run, best_first(scores * listed, 0)), strongest_terms(terms))
