"""A soft dictionary, by which the terms of all of a collection's languages count as terms of its commonest one.

Only the vocabulary goes through the language model, which takes seconds where the text would take minutes. The model
proposes each term's counterparts, and the collection corrects it: a counterpart should occur in passages like those of
the term. The result is right in the mass and often wrong word by word, so it is never shown.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from engine.arrays import (
    Array,
    Ramp,
    Sparse,
    column_counts,
    evenly,
    from_entries,
    group_sums,
    ratio,
    unit_rows,
    with_values,
)
from engine.settings import Settings
from engine.vectors.across import without_languages
from engine.vectors.coordinates import Features
from engine.vectors.neighbours import Neighbours, nearest_among
from engine.vectors.projection import SAMPLE_ROWS, fit_projection, project
from engine.vectors.strong_weights import stress
from engine.vectors.weighting import inverse_frequencies


@dataclass(frozen=True)
class DictionaryTuning:
    terms: tuple[int, int] = (3500, 12_000)
    """The least and the most terms of each language that take part: those that most of its documents have."""
    segments_per_term: int = 3
    """Between those, their number follows the size of the collection."""
    commonest: float = 0.4
    """A term in more than this share of its language's segments says nothing, however rare the language is."""
    shared: float = 0.3
    """A term stays itself if the commonest language uses it at this share of the highest rate, as it does names."""
    counterparts: int = 6
    temperature: float = 0.1
    """A counterpart's share falls by the factor e for each such step by which it scores below the best."""
    hub: float = 0.5
    """A counterpart that is near to many terms loses this much of its mean cosine with the nearest."""
    rounds: int = 2
    usage: float = 0.4
    """In those rounds, the weight of the passages that use a term, against the model's vector."""
    usage_dimensions: int = 128
    own_mean: Ramp = Ramp(0, 200)
    """By a language's number of terms, how far their mean shows the language. That of a few shows their subject."""


TUNING = DictionaryTuning()
HUB_SAMPLE, HUB_NEIGHBOURS = 2000, 3
PRIOR_SEGMENTS = 20
"""A language is taken to have so many more segments, lest one of a few lines claims every term that it has."""


class Languages(NamedTuple):
    of_rows: Array
    """A number for each segment's language. The commonest has 0."""
    works: Array
    """A number for each document, which is the same for language versions of one another."""
    encode: Callable[[Sequence[str]], Array]
    """The language model."""


def soft_dictionary(
    matrix: Sparse, idf: Array, features: Features, documents: Array, languages: Languages, settings: Settings
) -> Sparse:
    """(terms, terms): takes the tf-idf `matrix`, which was made with `idf`, into the commonest language.

    Each term gets the idf that it has within its own language. A concept of the ontology stays itself.
    """
    spoken, width = languages.of_rows, matrix.shape[1]
    is_concept = np.arange(width) >= width - features.concepts
    rates = group_sums(matrix.sign(), spoken, int(spoken.max()) + 1).toarray()
    rates /= np.bincount(spoken)[:, None] + PRIOR_SEGMENTS
    owners = np.where(is_concept | (rates[0] >= TUNING.shared * rates.max(axis=0)), 0, rates.argmax(axis=0))
    in_documents = column_counts(group_sums(matrix, documents, int(documents.max()) + 1))
    most = int(np.clip(len(spoken) // TUNING.segments_per_term, *TUNING.terms))
    factors, vocabularies = is_concept.astype(np.float32), []
    for language, rate in enumerate(rates):
        own = np.flatnonzero((owners == language) & ~is_concept & (rate > 0) & (rate <= TUNING.commonest))
        factors[own] = ratio(_idf_within(features, documents, spoken == language, settings), idf)[own]
        vocabularies.append(own[np.argsort(-in_documents[own], kind="stable")[:most]])
    # Where a language has no terms of its own, there is nothing to translate, or nothing to translate into.
    vocabularies = [terms for terms in vocabularies if len(terms)] if len(vocabularies[0]) else []
    staying = np.flatnonzero(owners == 0 if vocabularies else owners >= 0)

    def dictionary(likeness: list[Array]) -> Sparse:
        entries = [(staying, staying, np.ones(len(staying)))]
        for terms, own in zip(vocabularies[1:], likeness[1:], strict=True):
            best, shares = _counterparts(own, likeness[0])
            entries.append((terms.repeat(best.shape[1]), vocabularies[0][best.ravel()], shares.ravel()))
        rows, columns, values = map(np.concatenate, zip(*entries, strict=True))
        kept = factors[rows] > 0
        return from_entries(rows[kept], columns[kept], (values * factors[rows])[kept], (width, width))

    meanings = _centred([languages.encode([features.terms.spellings[at] for at in terms]) for terms in vocabularies])
    found, sample = dictionary(meanings), evenly(len(spoken), SAMPLE_ROWS)
    for _ in range(TUNING.rounds):
        usage = _usage(matrix[sample], found, spoken[sample], documents[sample])
        usages = _centred([usage[terms] for terms in vocabularies])
        found = dictionary([_mixed(*pair) for pair in zip(meanings, usages, strict=True)])
    return found


def translated_counts(features: Features, dictionary: Sparse) -> Features:
    """Each occurrence of a term is shared out among its counterparts."""
    shares = unit_rows(dictionary)
    shares = with_values(shares, shares.data**2)
    headings = None if features.headings is None else features.headings @ shares[: features.headings.shape[1]]
    return replace(features, counts=features.counts @ shares, headings=headings)


def _idf_within(features: Features, documents: Array, chosen: Array, settings: Settings) -> Array:
    rows = np.flatnonzero(chosen)
    if not len(rows):
        return np.zeros_like(features.weights)
    renumbered = np.unique(documents[rows], return_inverse=True)[1]
    return inverse_frequencies(features.counts[rows], renumbered, settings, stress(features.weights)) * features.weights


def _usage(matrix: Sparse, dictionary: Sparse, languages: Array, documents: Array) -> Array:
    """For each term, the sum of the translated passages that use it."""
    rows = unit_rows(matrix @ dictionary)
    basis = without_languages(fit_projection(rows, TUNING.usage_dimensions), rows, languages, documents)
    passages = project(rows, basis)
    return project(matrix.T.tocsr(), unit_rows(passages - passages.mean(axis=0)))


def _mixed(meanings: Array, usage: Array) -> Array:
    return np.hstack([meanings * (1 - TUNING.usage) ** 0.5, usage * TUNING.usage**0.5])


def _centred(by_language: list[Array]) -> list[Array]:
    """Takes each language's mean off its terms' vectors. One with few terms borrows from the mean of the first."""
    by_language = [unit_rows(vectors) for vectors in by_language]
    means = [vectors.mean(axis=0) for vectors in by_language]
    shares = TUNING.own_mean(np.array([len(vectors) for vectors in by_language])).tolist()
    return [
        unit_rows(vectors - (share * mean + (1 - share) * means[0]))
        for vectors, mean, share in zip(by_language, means, shares, strict=True)
    ]


def _counterparts(own: Array, theirs: Array) -> Neighbours:
    """For each of `own`, the best of `theirs`, with shares at unit length."""
    hubs = nearest_among(theirs, own[evenly(len(own), HUB_SAMPLE)], HUB_NEIGHBOURS).cosines.mean(axis=1)
    # One more dimension takes the hub's loss off each product, and keeps the product positive.
    own, theirs = np.c_[own, np.ones(len(own), np.float32)], np.c_[theirs, 1 - TUNING.hub * hubs]
    best, scores = nearest_among(own, theirs, TUNING.counterparts)
    return Neighbours(best, unit_rows(np.exp((scores - scores.max(axis=1, keepdims=True)) / TUNING.temperature)))
