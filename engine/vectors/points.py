"""The vectors of the point map, on which passages meet by the point that they make and not by their case.

1. Each segment is smoothed over its nearest neighbours in other documents.
2. A doctrine is named by one or two of a paragraph's forty terms, too few to decide where it goes. So the collection's
   own names for points are found, and each segment is drawn towards the others that discuss the same name.
3. Each kind of aside, such as formalities, gets an axis of its own, so that it takes one tile of the top map.
"""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from engine.arrays import (
    Array,
    Sparse,
    column_counts,
    from_entries,
    group_sums,
    in_blocks,
    ratio,
    saturating,
    scale_rows,
    squared_norms,
    unit_rows,
    with_values,
)
from engine.vectors.across import neighbour_graph
from engine.vectors.asides import ASIDES, number_of
from engine.vectors.neighbours import averaging, by_terms, nearest_among, nearest_elsewhere, smoothed, with_neighbours
from engine.vectors.projection import fit_projection, project


@dataclass(frozen=True)
class PointTuning:
    candidates: int = 30
    """So many neighbours are found in the projection, and `neighbours` of them are kept by their tf-idf."""
    neighbours: int = 10
    sharpness: float = 6
    """A neighbour's weight is its cosine to this power, so that near copies count far more than loose likenesses."""
    joined_sharpness: float = 3
    """The same where languages are joined. The dictionary blurs the cosines, so the highest says less."""
    rounds: int = 5
    names: int = 600
    """The most terms that are taken for names of points."""
    full_names: int = 20
    """So many of the best names have the full weight."""
    name_contrast: float = 3
    """The weights of names, and of a segment's names against each other, are raised to this power."""
    heading: float = 1.0
    """The weight of a name in the heading above a segment, where one mention in its text has 1."""
    adjacent: float = 0.3
    """The weight of a name in the segment before or after it, on the same scale."""
    name_rounds: int = 4
    level_axes: int = 60
    """The names' directions are whitened: at most this many leading axes are scaled down to equal variance."""
    full_evidence: float = 0.6
    """A segment with this much evidence for one name is drawn towards it in full."""
    pull: float = 2.5
    """The length of that pull, against the segment's own vector of length 1."""
    lower_pull: float = 1.0
    """The same below the top map, where a point divides into its parts."""
    subject_dimensions: int = 32
    subject_penalty: float = 3
    """A term's weight as a name is multiplied by (1 - how much its documents share a subject) to this power."""
    aside_majority: float = 0.6
    """A segment is set aside if asides have this share of the vote among itself and its neighbours."""
    unnamed: float = 0.3
    """A segment with less evidence than this for names is set aside too, unless it passes `least_shared`."""
    nameable: float = 0.3
    """A term with at least this title fitness counts in full towards `least_shared`."""
    least_shared: float = 0.08
    """The least cosine that such a segment must have with its neighbours, counting only terms fit for a title."""
    most_unshared: float = 0.3
    """At most this share of the reasoning is set aside so, since in a small collection little is said twice."""
    formula: float = 0.5
    """A segment that fails `least_shared` although its cosine over all terms is this high is a formality."""
    unnamed_share: float = 0.15
    """The weight of a segment without a name in training the top map. It is low, so that units go to points."""
    aside_share: float = 0.04
    """The weight of a segment that is set aside. It is low, since each kind needs only one unit."""
    own_share: float = 0.15
    """A segment that is added to a finished map keeps this share of its own vector."""


TUNING = PointTuning()


@dataclass(frozen=True)
class Evidence:
    """What is known of the segments besides their projection. Rows are segments."""

    matrix: Sparse
    """Tf-idf, at unit length."""
    counts: Sparse
    headings: Sparse
    """The terms of the headings that each stands under."""
    documents: Array
    asides: Array
    """(segments, kinds): the result of `own_asides`."""
    clauses: Array
    """True for each segment that is of a contract's clause."""
    languages: Array | None = None
    """If the map is to ignore language, a number for each segment's."""


class Placed(NamedTuple):
    points: list[Array]
    """For the top layer, and for those below."""
    asides: Array
    shares: Array
    """How much each segment counts in training the top map."""


def fit_points(vectors: Array, evidence: Evidence, title_fitness: Array, smoothing: float, context: float) -> Placed:
    """Computes the point map's vectors. `vectors` are the segments' projections, at unit length."""
    sharpness = TUNING.sharpness if evidence.languages is None else TUNING.joined_sharpness
    graph = neighbour_graph(
        lambda groups: nearest_elsewhere(vectors, groups, TUNING.candidates),
        lambda near: averaging(by_terms(near, evidence.matrix, evidence.matrix, TUNING.neighbours), sharpness),
        evidence.documents,
        evidence.languages,
    )
    asides = _asides_by_vote(smoothed(evidence.asides, graph, smoothing, 2, unit_length=False), vectors)
    names = _names_of_segments(evidence, title_fitness, asides == 0, graph, smoothing, context)
    is_open = (asides == 0) & (names.sum(axis=1) < TUNING.unnamed) & (squared_norms(vectors) > 0)
    asides[is_open] = _without_point(evidence, graph, title_fitness, asides == 0)[is_open]
    directions = _directions(names, vectors)
    vectors = _centred(smoothed(vectors, graph, smoothing, TUNING.rounds), asides == 0)

    def layer(pull: float, apart: Array) -> Array:
        return in_blocks(
            lambda rows: _with_axes(unit_rows(vectors[rows] + pull * (names[rows] @ directions)), apart[rows]),
            len(vectors),
        )

    layers = [layer(TUNING.pull, asides), layer(TUNING.lower_pull, np.zeros_like(asides))]
    return Placed(layers, asides, _shares(asides, names.sum(axis=1)))


def place_points(vectors: Array, evidence: Evidence, matrix: Sparse, points: list[Array], asides: Array) -> Placed:
    """Like `fit_points`, for new segments. Each is placed by its nearest neighbours among the fitted segments.

    `matrix`, `points` and `asides` are those of the fitted segments.
    """
    width = vectors.shape[1]
    candidates = nearest_among(vectors, points[-1][:, :width], 4 * TUNING.candidates)
    neighbours = by_terms(candidates, evidence.matrix, matrix, TUNING.neighbours)
    graph = averaging(neighbours, TUNING.sharpness, among=len(asides))
    votes = graph @ np.eye(1 + len(ASIDES), dtype=np.float32)[asides, 1:]
    own = _asides_by_vote((votes + evidence.asides) / 2, vectors)
    top, lower = (unit_rows(TUNING.own_share * vectors + (graph @ layer)[:, :width]) for layer in points)
    return Placed([_with_axes(top, own), _with_axes(lower, np.zeros_like(own))], own, _shares(own, 0))


def asides_at(points: Array, width: int) -> Array:
    """The kind of aside on whose axis each top-layer point mostly lies, or 0. A strong concept can pull it off that.

    `width` is the number of dimensions before those axes.
    """
    return ((points[:, width:] ** 2 > 0.5) @ np.arange(1, points.shape[1] - width + 1)).astype(np.uint8)


def _shares(asides: Array, named: Array | float) -> Array:
    reasoned = TUNING.unnamed_share + (1 - TUNING.unnamed_share) * named
    return np.where(asides > 0, TUNING.aside_share, reasoned).astype(np.float32)


def _asides_by_vote(votes: Array, vectors: Array) -> Array:
    """Turns (segments, kinds) `votes` into each segment's kind of aside, from 1.

    It is 0 for none, or for a zero vector.
    """
    is_aside = (votes.sum(axis=1) >= TUNING.aside_majority) & (squared_norms(vectors) > 0)
    return ((1 + votes.argmax(axis=1)) * is_aside).astype(np.uint8)


def _directions(names: Sparse, vectors: Array) -> Array:
    """A unit-length direction for each name: the centroid of its segments, centred and whitened.

    Whitening damps what the segments of many names have in common. Without it, all doctrines would gather around
    "principle" and "settled case-law".
    """
    sizes = names.sum(axis=0)
    centres = unit_rows(names.T @ vectors - np.outer(sizes, vectors.mean(axis=0)))
    variances, axes = np.linalg.eigh(centres.T @ (centres * sizes[:, None]))
    variances = variances.clip(0)  # Rounding can leave them negative.
    level = variances[-min(TUNING.level_axes, int(np.count_nonzero(sizes)) // 4 + 1, len(variances))]
    return unit_rows(centres @ (axes * np.sqrt(ratio(level, np.maximum(variances, level)))) @ axes.T).astype(np.float32)


def _centred(vectors: Array, counted: Array) -> Array:
    """Subtracts the mean of the `counted` rows, and normalises again.

    Smoothing draws loosely tied segments towards the mean, where they would make one large mixed unit.
    """
    mean = counted.astype(np.float32) @ vectors / np.float32(np.count_nonzero(counted) + 1)
    is_placed = squared_norms(vectors) > 0
    return in_blocks(lambda rows: unit_rows(vectors[rows] - mean * is_placed[rows, None]), len(vectors))


def _without_point(evidence: Evidence, graph: Sparse, title_fitness: Array, reasoned: Array) -> Array:
    """For each segment that shares nothing with its neighbours but turns of phrase, its kind of aside; else 0.

    In a clause all terms count, since stock phrases are how a contract makes its points.
    """
    weights = np.stack([np.ones_like(title_fitness), np.minimum(title_fitness / TUNING.nameable, 1)], axis=1)
    whole, nameable = smoothed(with_neighbours(evidence.matrix, graph, weights), graph, 0.5, 1, unit_length=False).T
    nameable = np.where(evidence.clauses, whole, nameable)
    kinds = np.where(whole >= TUNING.formula, number_of("formalities"), number_of("unshared"))
    lowest = np.sort(nameable[reasoned])[int(TUNING.most_unshared * reasoned.sum()) :][:1]
    return kinds * (nameable < lowest.min(initial=TUNING.least_shared))


def _with_axes(vectors: Array, asides: Array) -> Array:
    """Adds a dimension for each kind of aside. A segment that is set aside lies on that axis alone."""
    points = np.zeros((len(vectors), vectors.shape[1] + len(ASIDES)), np.float32)
    points[:, : vectors.shape[1]] = vectors
    rows = np.flatnonzero(asides)
    points[rows] = 0
    points[rows, vectors.shape[1] - 1 + asides[rows].astype(int)] = 1
    return points


def _names_of_segments(
    evidence: Evidence, title_fitness: Array, reasoned: Array, graph: Sparse, smoothing: float, context: float
) -> Sparse:
    """(segments, names): the names that each segment discusses. A row sums to between 0 and 1."""
    weights = name_weights(evidence, title_fitness, reasoned)
    columns = np.argsort(-weights, kind="stable")[: TUNING.names]
    counts = evidence.counts[:, columns]
    mentions = with_values(counts, np.sqrt(counts.data)) + TUNING.heading * evidence.headings[:, columns]
    mentions = with_values(mentions, mentions.data * weights[columns][mentions.indices] ** TUNING.name_contrast)
    # A question is discussed for several paragraphs, not all of which name it.
    follows = np.flatnonzero(np.diff(evidence.documents) == 0)
    adjacent = from_entries(follows, follows + 1, None, graph.shape)
    mentions = mentions + context * TUNING.adjacent * ((adjacent + adjacent.T) @ mentions)
    for _ in range(TUNING.name_rounds):
        mentions = _pruned((1 - smoothing) * mentions + smoothing * (graph @ mentions))
    strongest = mentions.max(axis=1).toarray().ravel()
    shares = scale_rows(mentions, ratio(1, strongest)).power(TUNING.name_contrast)
    strength = np.minimum(strongest / TUNING.full_evidence, 1) ** 2 * reasoned
    return scale_rows(shares, ratio(strength, shares.sum(axis=1))).astype(np.float32)


def _pruned(mentions: Sparse) -> Sparse:
    """Drops the tiny values that smoothing leaves, which would make the matrix dense."""
    mentions.data[mentions.data < 0.03] = 0
    mentions.eliminate_zeros()
    return mentions


def name_weights(evidence: Evidence, title_fitness: Array, reasoned: Array) -> Array:
    """How much each term is the name of a point, from 0 to 1.

    Such a term reads as a title, occurs in the `reasoned` segments of many documents but in few of each one's segments,
    and is spread over many subjects.
    """
    present = scale_rows(evidence.counts.sign(), reasoned)
    present.eliminate_zeros()
    by_document = group_sums(present, evidence.documents, int(evidence.documents[-1]) + 1)
    rarity = np.minimum(np.log((1 + reasoned.sum()) / (1 + column_counts(present))) / 5, 1)
    shared = saturating(column_counts(by_document), min(10, by_document.shape[0] / 10))
    spread = (1 - _subject_bound(evidence, by_document)) ** TUNING.subject_penalty
    weights = title_fitness * rarity * shared * spread
    return np.minimum(ratio(weights, np.sort(weights)[-TUNING.full_names :][0]), 1).astype(np.float32)


def _subject_bound(evidence: Evidence, by_document: Sparse) -> Array:
    """For each term, the mean cosine between the subjects of two documents that have it.

    It is about 0.5 for "VAT", and near 0 for "proportionality".
    """
    texts = unit_rows(group_sums(evidence.matrix, evidence.documents, by_document.shape[0]))
    dimensions = min(TUNING.subject_dimensions, by_document.shape[0] // 4 + 1)
    subjects = unit_rows(project(texts, fit_projection(texts, dimensions)))
    subjects = unit_rows(subjects - subjects.mean(axis=0))
    weights, squares = by_document.sqrt(), by_document.sum(axis=0)
    return np.clip(ratio(squared_norms(weights.T @ subjects) - squares, weights.sum(axis=0) ** 2 - squares), 0, 1)
