"""More like these: a ranking that learns from passages which are marked as relevant or not.

The learner is ridge regression on tf-idf. An even sample of the collection stands in for the many passages that are
not relevant, so one example is enough to begin with. The head of the list is then read, and ordered by its wording.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np
from scipy import sparse

from engine.annotations.marks import counts_for
from engine.arrays import Array, Sparse, dense, evenly, one_blas_thread, unit_rows
from engine.browsing.passages import Passage, ranked
from engine.errors import LexmapError
from engine.retrieval.by_subject import SubjectMatches, best_first, language_of, strongest_terms, term_weights
from engine.retrieval.full_text import Hits
from engine.retrieval.word_pairs import word_pairs
from engine.som.paths import format_path
from engine.workspace.search_index import texts_of
from engine.workspace.workspace import Run


@dataclass(frozen=True)
class Tuning:
    ridge: float = 6.0
    background: int = 300
    """How many segments are presumed not to be relevant."""
    background_weight: float = 0.5
    """What each of those counts beside a mark."""
    found_already: float = 0.3
    """The factor for the further passages of a document in which one is marked as relevant."""
    least_score: float = 0.05
    """A passage is listed if it has this share of the best score."""
    full_length: int = 900
    """A segment of fewer characters is scaled down: a heading or a definition has the words, but seldom the point."""
    length_power: float = 0.3
    shortlist: int = 60
    """So many of the best are put in order again, by their pairs of words too."""
    pair_weight: float = 2.0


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
    matrix, segments = run.space.matrix, run.space.segments
    # Marks from a map with shorter passages may disagree about one segment.
    marked = np.concatenate([relevant, np.setdiff1d(irrelevant, relevant)])
    rows = np.concatenate([marked, np.setdiff1d(evenly(len(segments), TUNING.background), marked)])
    wanted = np.arange(len(rows)) < len(relevant)
    weights = np.where(np.arange(len(rows)) < len(marked), 1, TUNING.background_weight)
    words = matrix[rows]
    if text:
        words = Sparse(sparse.vstack([words, Sparse(term_weights(run, text)[None])]))
        wanted, weights = np.append(wanted, True), np.append(weights, 1)
    words = unit_rows(words)
    terms = _fit(words, wanted, weights)
    factors = np.minimum((segments.ends - segments.starts) / TUNING.full_length, 1) ** TUNING.length_power
    factors[np.isin(segments.documents, segments.documents[relevant])] *= TUNING.found_already
    scores = matrix @ terms
    scores[marked] = 0
    order = best_first(scores * factors * (scores > TUNING.least_score * scores.max()), 0)

    if len(first := order[: TUNING.shortlist]):
        pairs = _pairs(run, np.concatenate([first, rows]), text, len(first) + np.arange(len(marked), len(rows)))
        both = Sparse(sparse.hstack([sparse.vstack([matrix[first], words]), pairs * TUNING.pair_weight**0.5]))
        scores = both[: len(first)] @ _fit(both[len(first) :], wanted, weights)
        order[: len(first)] = first[np.argsort(-np.maximum(scores, 0) * factors[first], kind="stable")]
    units = list(dict.fromkeys(filter(None, (format_path(run.hierarchy.unit_of(row)) for row in relevant.tolist()))))
    return SubjectMatches(units, ranked(run, order), strongest_terms(terms))


def _fit(examples: Sparse, wanted: Array, weights: Array) -> Array:
    """A coefficient for each column."""
    kernel = dense(examples @ examples.T) + np.diag(TUNING.ridge / weights)
    with one_blas_thread():
        return examples.T @ np.linalg.solve(kernel, wanted.astype(float)).astype(np.float32)


def _pairs(run: Run, rows: Array, text: str, sample: Array) -> Sparse:
    """The `word_pairs` of these segments, and then of the text if there is one."""
    known, entries = dict(texts_of(run, np.unique(rows))), run.entries
    texts = [known[row] for row in rows.tolist()]
    languages = [entries[owner].language for owner in run.space.segments.documents[rows].tolist()]
    if text:
        texts, languages = [*texts, text], [*languages, language_of(run, text)]
    return word_pairs(texts, languages, sample)
