"""Counting terms, and keeping those that are neither too rare nor too common."""

from dataclasses import dataclass

import numpy as np
from scipy import sparse

from engine.arrays import Array, Sparse, column_counts, from_entries, group_sums, in_threads, ratio
from engine.corpus.document import PARTS
from engine.errors import LexmapError
from engine.settings import Settings
from engine.vectors.boilerplate import boilerplate
from engine.vectors.fitness import Usage, with_fitness
from engine.vectors.headings import HeadingTable, at_most_one
from engine.vectors.matching import Matcher
from engine.vectors.shards import Corpus
from engine.vectors.terms import Terms, Vocabulary
from engine.vectors.tokens import NUMBER, Tokens

COMMONEST = 0.4
"""Unless the user says otherwise, a term may occur in at most this share of the segments."""
FEWEST_FOR_CEILING = 100
"""`COMMONEST` applies only to collections with at least this many segments."""
FEWEST_DOCUMENTS = {0: 1, 20: 2, 200: 3}
"""The number of documents in which a term must occur, by the least size of the collection."""
LEAST_PLACED = 0.95
"""A default cut-off is dropped if it would leave less than this share of the segments with any term."""


@dataclass(frozen=True)
class Counts:
    terms: Terms
    matrix: Sparse
    """(pieces, terms). A piece is a segment, or one part of it if whole documents are mapped: see `Shard`."""


def count_collection(corpus: Corpus, settings: Settings) -> Counts:
    owners = corpus.piece_documents
    documents = int(owners[-1]) + 1
    fewest = max(count for size, count in FEWEST_DOCUMENTS.items() if documents >= size)
    by_shard = np.split(owners, np.cumsum([len(shard.piece_parts) for shard in corpus.shards])[:-1])
    vocabulary, headings = Vocabulary(corpus.tokens), HeadingTable.of(corpus, settings.stemming)
    terms = vocabulary.terms(by_shard, headings, settings.phrases, fewest)
    matrix = count_terms(corpus, terms, settings)
    in_documents = column_counts(group_sums(matrix, owners, documents))
    kept = _within_cutoffs(by_segment(matrix, corpus), in_documents, fewest, settings)
    terms, matrix = terms.select(kept), matrix[:, kept]
    headed = at_most_one(headings.documents @ headings.coverage(terms.keys)).sum(axis=0)
    usage = Usage(matrix, corpus.piece_parts, in_documents[kept], documents, headed, _boilerplate_shares(corpus, terms))
    return Counts(with_fitness(terms, vocabulary.wording(terms), usage), matrix)


def segment_headings(corpus: Corpus, terms: Terms, settings: Settings) -> Sparse:
    """(segments, terms): how much of the headings above each segment a term makes up, from 0 to 1."""
    headings = HeadingTable.of(corpus, settings.stemming)
    return at_most_one(headings.segments @ headings.coverage(terms.keys))


def count_terms(corpus: Corpus, terms: Terms, settings: Settings) -> Sparse:
    """(pieces, terms). The pieces of segments that stay off the map are empty."""
    matcher = Matcher([key.split() for key in terms.keys])

    def count(tokens: Tokens) -> Sparse:
        positions, columns = matcher.find(tokens, tokens.forms.kinds >= NUMBER)
        return from_entries(tokens.texts_at(positions), columns, None, (len(tokens.offsets) - 1, len(terms)))

    return without_short(sparse.vstack(in_threads(count, corpus.tokens), format="csr"), corpus, settings)


def without_short(matrix: Sparse, corpus: Corpus, settings: Settings) -> Sparse:
    """Empties, in place, the rows of segments shorter than `shortest_segment`, except in the operative part."""
    if settings.shortest_segment:
        segments = corpus.segments
        mapped = (segments.ends - segments.starts >= settings.shortest_segment) | (
            segments.parts == PARTS.index("operative")
        )
        matrix.data *= np.repeat(mapped[corpus.piece_segments], np.diff(matrix.indptr))
        matrix.eliminate_zeros()
    return matrix


def by_segment(matrix: Sparse, corpus: Corpus, weights: Array | None = None) -> Sparse:
    """Sums (pieces, terms) to (segments, terms). `weights`, by piece, are ignored if each segment is one piece."""
    if matrix.shape[0] == len(corpus.segments):
        return matrix
    return group_sums(matrix, corpus.piece_segments, len(corpus.segments), weights)


def _within_cutoffs(matrix: Sparse, in_documents: Array, fewest: int, settings: Settings) -> Array:
    """The columns of the terms that are neither too rare nor too common. `matrix` is (segments, terms)."""
    filled = np.diff(matrix.indptr) > 0
    segments = int(filled.sum())
    if not segments:
        raise LexmapError(
            f"No segment has {settings.shortest_segment} characters. Lower --shortest-segment."
            if settings.shortest_segment
            else "The documents hold no words but stop words and numbers. Add documents with running text."
        )
    share = column_counts(matrix) / segments
    allowed = (share > 0) & (share >= (settings.min_share or 0)) & (share <= (settings.max_share or 1))
    shared = in_documents >= (fewest if settings.min_share is None else 1)
    telling = share <= (COMMONEST if settings.max_share is None and segments >= FEWEST_FOR_CEILING else 1)
    for kept in (allowed & shared & telling, allowed & shared, allowed):
        if np.count_nonzero(matrix @ kept.astype(np.float32)) >= LEAST_PLACED * segments:
            break
    if not kept.any():
        raise LexmapError(
            f"No term occurs in the chosen share of your {segments} segments. "
            "Add documents, lower --min-share or raise --max-share."
        )
    return np.flatnonzero(kept)


def _boilerplate_shares(corpus: Corpus, terms: Terms) -> Array:
    """The share of each term's occurrences that lie in boilerplate. The first shard is a fair sample."""
    tokens = corpus.tokens[0]
    positions, columns = Matcher([key.split() for key in terms.keys]).find(tokens, tokens.forms.kinds >= NUMBER)
    recurring = boilerplate(tokens, corpus.piece_documents[: len(tokens.offsets) - 1])[positions]
    return ratio(np.bincount(columns, recurring, len(terms)), np.bincount(columns, minlength=len(terms)))
