"""Which segments are near a question in meaning, in what order, and whether any is near at all."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from engine.arrays import Array
from engine.browsing.passages import segment_counts
from engine.languages.words import WORD
from engine.models.encoder import Encoder
from engine.retrieval.answers import Answers
from engine.retrieval.by_subject import best_first, strongest_terms
from engine.retrieval.cosines import Scale, scale_of, term_vectors
from engine.retrieval.passage_index import PassageIndex
from engine.workspace.workspace import Run


@dataclass(frozen=True)
class Tuning:
    """Scores count in standard deviations of the collection's cosines with the question."""

    candidates: int = 2000
    """Only so many of the nearest segments are looked at further."""
    lenders: int = 20
    lent_terms: int = 100
    """So many of the main terms of the nearest segments, the `lenders`, are compared with the question."""
    term_reach: float = 0.3
    """A lent term's weight falls by the factor e with this distance from the nearest one, on the model's scale."""
    lent_weight: float = 0.8
    support: int = 4
    """A document's support is the mean score of so many of its best segments."""
    support_weight: float = 3.0
    least_share: float = 0.5
    """A segment is a hit if its score is this share of the best ones'."""
    leading_documents: int = 10
    """The best segments of so many documents may also have that share by their cosine alone.

    They are what is listed when nothing is near.
    """
    witnesses: int = 3
    """So many of the nearest segments are read by the sentence, where one answer may be lost in a long passage."""
    sure: float = 0.615
    """On the model's scale, the least mean of two cosines: the nearest passage's or sentence's, and the lent terms'."""
    for_legal_tone: float = 0.2
    """It rises by this share of the question's cosine with unrelated legal sentences: such a question is near all."""
    for_each_word: float = 0.025
    """It falls by this for each of the `counted_words`, since a long question is less near to any one term."""
    counted_words: range = range(6, 14)


TUNING = Tuning()


class Nearest(NamedTuple):
    rows: Array
    """The segments that are near, best first. If none is, they are the few that are least far."""
    answers: Answers | None
    """None if no segment is near."""


def nearest(run: Run, index: PassageIndex, encoder: Encoder, query: str) -> Nearest:
    """A segment scores by its nearest passage, by its having the question's terms, and by the rest of its document.

    People do not ask in the words of the texts, so the terms are borrowed from the nearest segments: for "my real
    dad" they lend "paternity", and for "fee" they may lend "Gebühr".
    """
    question, scale = encoder.encode([query])[0], scale_of(encoder)
    cosines = index.cosines(question)
    own = _standard(index.by_segment(cosines))
    chosen = _highest(own, TUNING.candidates)
    rows, owners = index.rows[chosen], run.space.segments.documents[index.rows[chosen]]
    weights, term_cosine = _lent_terms(run, rows[: TUNING.lenders], encoder, question)
    scores = own[chosen] + TUNING.lent_weight * _standard(run.space.matrix @ weights)[rows]
    order = np.argsort(-(scores + TUNING.support_weight * _support(run, scores, owners)), kind="stable")
    leading = order[_places_in_document(owners[order]) == 0][: TUNING.leading_documents]
    is_hit = scores >= TUNING.least_share * np.sort(scores)[-TUNING.support :].mean()
    is_hit[leading] |= own[chosen[leading]] >= TUNING.least_share * own.max()
    hits, witnesses = rows[_documents_in_turn(order[is_hit[order]], owners)], rows[: TUNING.witnesses]
    ranges = {row: index.best_range(row, cosines) for row in [*hits.tolist(), *witnesses.tolist()]}
    terms = {term: float(weights[term]) for term in strongest_terms(weights)}
    answers = Answers(run, encoder, question, terms, ranges)
    needed = 2 * _least_cosine(scale, query, question) - term_cosine
    is_sure = cosines[index.members].max() >= needed or answers.highest_cosine(witnesses) >= needed
    return Nearest(hits, answers) if is_sure else Nearest(rows[leading], None)


def _least_cosine(scale: Scale, query: str, question: Array) -> float:
    tone, words = (float(scale.unrelated @ question) - scale.zero) / scale.span, len(WORD.findall(query))
    length = sum(words > count for count in TUNING.counted_words)
    return scale.zero + scale.span * (TUNING.sure + TUNING.for_legal_tone * tone - TUNING.for_each_word * length)


def _standard(values: Array) -> Array:
    return (values - values.mean()) / (values.std() or 1)


def _highest(values: Array, count: int) -> Array:
    """The positions of the highest values, the highest first."""
    top = np.argpartition(-values, count)[:count] if count < len(values) else np.arange(len(values))
    return top[np.argsort(-values[top], kind="stable")]


def _lent_terms(run: Run, lenders: Array, encoder: Encoder, question: Array) -> tuple[Array, float]:
    """A weight for each of the run's terms, and the lent terms' mean cosine with the question."""
    held, scale = run.space.matrix[lenders].sum(axis=0), scale_of(encoder)
    weights, terms = np.zeros_like(held), best_first(held, 0)[: TUNING.lent_terms]
    if not len(terms):
        return weights, scale.zero
    cosines = term_vectors(run, encoder, terms.tolist()) @ question
    weights[terms] = held[terms] * np.exp((cosines - cosines.max()) / scale.span / TUNING.term_reach)
    return weights, float(np.average(cosines, weights=held[terms]))


def _places_in_document(owners: Array) -> Array:
    """For each of a list of segments, how many of its document come before it."""
    grouped = np.argsort(owners, kind="stable")
    places = np.empty(len(owners), np.int64)
    places[grouped] = np.arange(len(owners)) - owners[grouped].searchsorted(owners[grouped])
    return places


def _support(run: Run, scores: Array, owners: Array) -> Array:
    """A document that comes back to the matter is more likely to be about it than one that mentions it once."""
    order = np.argsort(-scores, kind="stable")
    best = order[_places_in_document(owners[order]) < TUNING.support]
    sizes = segment_counts(run)
    return np.bincount(owners[best], scores[best])[owners] / np.minimum(sizes[owners], TUNING.support)


def _documents_in_turn(order: Array, owners: Array) -> Array:
    """Each document's best segment comes before any one's second, so that the first page is not all of one."""
    return order[np.argsort(_places_in_document(owners[order]), kind="stable")]
