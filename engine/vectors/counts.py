"""Counting terms, and keeping those that are neither too rare nor too common."""

from dataclasses import dataclass, replace

import numpy as np
from scipy import sparse

from engine.arrays import Array, Sparse, column_counts, from_entries, group_sums, in_threads, ratio
from engine.corpus.document import FORMAL_PARTS, HEADING_PARTS, PARTS
from engine.errors import LexmapError
from engine.settings import Settings
from engine.vectors.matching import Matcher
from engine.vectors.shards import Corpus
from engine.vectors.terms import Terms, find_terms
from engine.vectors.tokens import NUMBER, Tokens

COMMONEST = 0.4
RARE = 4
FEWEST_FOR_CEILING = 100


@dataclass(frozen=True)
class Counts:
    terms: Terms
    matrix: Sparse
    """(pieces, terms)."""


def count_collection(corpus: Corpus, settings: Settings) -> Counts:
    owners = corpus.piece_documents
    documents = int(owners[-1]) + 1
    fewest = 1 if documents < 20 else 2 if documents < 200 else 3
    by_shard = np.split(owners, np.cumsum([len(shard.piece_parts) for shard in corpus.shards])[:-1])
    terms = find_terms(corpus.tokens, by_shard, settings.phrases, fewest)
    matrix = count_terms(corpus, terms, settings)
    in_documents = column_counts(group_sums(matrix, owners, documents))
    kept = _within_cutoffs(by_segment(matrix, corpus), in_documents, fewest, settings)
    terms, matrix = terms.select(kept), matrix[:, kept]
    fitness = terms.fitness * _part_fitness(matrix, corpus.piece_parts, in_documents[kept])
    fitness *= np.where(_are_names(terms, matrix, corpus.piece_parts, in_documents[kept]), 0.1, 1)
    return Counts(replace(terms, fitness=fitness.astype(np.float32)), matrix)


def count_terms(corpus: Corpus, terms: Terms, settings: Settings) -> Sparse:
    """(pieces, terms). The pieces of segments that stay off the map are empty."""
    matcher = Matcher([key.split() for key in terms.keys])

    def count(tokens: Tokens) -> Sparse:
        positions, columns = matcher.find(tokens, tokens.forms.kinds >= NUMBER)
        return from_entries(tokens.texts_at(positions), columns, None, (len(tokens.offsets) - 1, len(terms)))

    return without_short(sparse.vstack(in_threads(count, corpus.tokens), format="csr"), corpus, settings)


def without_short(matrix: Sparse, corpus: Corpus, settings: Settings) -> Sparse:
    if settings.shortest_segment:
        segments = corpus.segments
        mapped = (segments.ends - segments.starts >= settings.shortest_segment) | (
            segments.parts == PARTS.index("operative")
        )
        matrix.data *= np.repeat(mapped[corpus.piece_segments], np.diff(matrix.indptr))
        matrix.eliminate_zeros()
    return matrix


def by_segment(matrix: Sparse, corpus: Corpus, weights: Array | None = None) -> Sparse:
    """Rows of pieces as rows of segments. The weights only set the pieces of one segment against each other."""
    if matrix.shape[0] == len(corpus.segments):
        return matrix
    return group_sums(matrix, corpus.piece_segments, len(corpus.segments), weights)


def _within_cutoffs(matrix: Sparse, in_documents: Array, fewest: int, settings: Settings) -> Array:
    """The columns to keep. A cut-off that the user did not set gives way rather than leave many segments bare."""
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
        if np.count_nonzero(matrix @ kept.astype(np.float32)) >= 0.95 * segments:
            break
    if not kept.any():
        raise LexmapError(
            f"No term occurs in the chosen share of your {segments} segments. "
            "Add documents, lower --min-share or raise --max-share."
        )
    return np.flatnonzero(kept)


def _are_names(terms: Terms, matrix: Sparse, parts: Array, in_documents: Array) -> Array:
    """Rare terms with capitals that at least a third of the documents which have them list among the parties."""
    among_parties = column_counts(matrix[parts == PARTS.index("parties")])
    names = (in_documents <= RARE) & (3 * among_parties >= in_documents)
    names[names] = [terms.spellings[term].rpartition(" ")[2].istitle() for term in np.flatnonzero(names)]
    return names


def _part_fitness(matrix: Sparse, parts: Array, in_documents: Array) -> Array:
    """What headings use is how lawyers name a subject.

    Judges and agents keep to the formal parts, and a court's name and chamber to those, the title and the ruling.
    Parties are named throughout, but they alone come up in the decision on costs.
    """
    by_part = group_sums(matrix, parts, len(PARTS)).toarray()
    shares = ratio(by_part, by_part.sum(axis=0))
    formal = shares[FORMAL_PARTS].sum(axis=0)
    ceremonial = formal + shares[[PARTS.index("title"), PARTS.index("operative")]].sum(axis=0)
    substantive = np.clip((0.6 - formal) / 0.3, 0, 1) * np.clip((0.9 - ceremonial) / 0.3, 0.02, 1)
    in_costs = column_counts(matrix[parts == PARTS.index("costs")]) / (in_documents + 2)
    substantive *= np.clip((0.3 - in_costs) / 0.22, 0.15, 1)
    heading = by_part[HEADING_PARTS].sum(axis=0)
    return substantive * (0.4 + 0.6 * heading / (heading + 2))
