"""The vectors of the subject map. Much of a judgment is procedure that reads alike everywhere, so a segment alone
says little about its subject.

For the top layer, a segment is mostly its *stretch*: the run of segments in its document that keep to one subject.
Stretches are compared in the few dimensions in which they differ most, and each is moved towards its nearest
neighbours, so that broad subjects come out and stay put from one build to the next.

For the layers below, a segment is mostly itself, smoothed over the nearest segments of other documents on the same
subject. So a unit there is an issue that several documents share.
"""

from dataclasses import dataclass, field, replace

import numpy as np

from engine.arrays import (
    Array,
    Matrix,
    Sparse,
    evenly,
    from_entries,
    group_means,
    in_threads,
    scale_rows,
    unit_rows,
)
from engine.corpus.document import FORMAL_PARTS, HEADING_PARTS, PARTS
from engine.vectors.across import neighbour_graph, towards_other_languages
from engine.vectors.neighbours import averaging, by_terms, nearest_among, nearest_elsewhere, smoothed
from engine.vectors.shards import Segments
from engine.vectors.stretches import find_routine, find_stretches, without_routine
from engine.vectors.weighting import by_presence, shared_idf


@dataclass(frozen=True)
class ContextTuning:
    adjacent: tuple[float, ...] = (0.6, 0.36)
    """The weights of the segments one and two steps away in the text."""
    formal_part: float = 0.4
    """The weight of a segment on parties or costs; `heading_part` is that of a title or a list of keywords."""
    heading_part: float = 2
    broad_dimensions: int = 72
    segment_axes: float = 0.05
    """In the choice of those dimensions, the weight of the segments' variance against the stretches'."""
    local_share: float = 0.7
    """On the top layer, the weight of a segment's own vector (with its adjacent ones) relative to its stretch's."""
    anchors: int = 1500
    """The size of the sample of stretches among which nearest neighbours are sought."""
    anchors_per_neighbour: int = 60
    """The number of a stretch's nearest neighbours is the number of anchors divided by this, plus 1."""
    pull: float = 1.0
    """The weight of the neighbours' centroid against the stretch itself."""
    issue_candidates: int = 16
    """Below the top layer, so many neighbours are found in the projection, and `issue_neighbours` kept by tf-idf."""
    issue_neighbours: int = 8
    issue_sharpness: float = 4
    """A neighbour's weight is its cosine to this power."""
    issue_rounds: int = 4
    issue_subject: float = 0.8
    """In the search for a segment's neighbours, the weight of its subject against its own vector."""
    own_share: float = 0.15
    """A segment that is added to a finished map keeps this share of its own vector."""


TUNING = ContextTuning()
SAMPLE_ROWS = 20_000
BLOCK_ROWS = 2000


@dataclass(frozen=True)
class SubjectAxes:
    """What `with_context` has fitted to a collection. It is kept so that added documents are treated the same way."""

    axes: Array
    """(dimensions, broad dimensions): the principal axes of the stretches."""
    anchors: Array
    """(anchors, broad dimensions): a sample of the stretches, among which nearest neighbours are sought."""
    has_issues: bool = False
    """Whether the points of the lower layers were smoothed over other documents."""
    routine: Array = field(default_factory=lambda: np.zeros((0, 0), np.float32))
    """(stretches, dimensions): a sample of the routine stretches, from `find_routine`."""


NO_CONTEXT = SubjectAxes(np.zeros((0, 0), np.float32), np.zeros((0, 0), np.float32))


def with_context(
    vectors: Matrix,
    segments: Segments,
    strength: float,
    known: SubjectAxes | None = None,
    languages: Array | None = None,
) -> tuple[list[Matrix], SubjectAxes]:
    """Mixes each segment's vector with its context. `strength` is the setting `context`.

    Returns unit-length points for the top layer and for the layers below, and the fitted axes. There is only one set of
    points if `strength` is 0 or the vectors are sparse. A row of zeros stays zero. With `known`, its axes are used and
    none are fitted. With `languages`, which numbers each segment's, stretches are drawn together across them.
    """
    if not strength:
        return [unit_rows(vectors)], known or NO_CONTEXT
    present = abs(vectors).sum(axis=1) > 0
    formal, heading = np.isin(segments.parts, FORMAL_PARTS), np.isin(segments.parts, HEADING_PARTS)
    vectors = scale_rows(vectors, np.where(formal, TUNING.formal_part, np.where(heading, TUNING.heading_part, 1)))
    if not isinstance(vectors, np.ndarray):
        return [unit_rows(vectors + strength * (_adjacent(segments.documents, present) @ vectors))], NO_CONTEXT

    # A contract has one subject, however its clauses differ. They are for the point map to tell apart.
    in_contract = np.isin(segments.documents, segments.documents[segments.parts == PARTS.index("clause")])
    stretches = find_stretches(vectors, segments.documents, (segments.ends - segments.starts) * ~(formal | in_contract))
    means = group_means(vectors, stretches, int(stretches[-1]) + 1)
    owners = segments.documents[np.flatnonzero(np.diff(stretches, prepend=-1))]
    routine = known.routine if known else find_routine(unit_rows(means), owners)
    if len(routine):
        taken = without_routine(unit_rows(means), owners, np.bincount(stretches), routine)
        is_own = (taken == np.arange(len(taken)))[stretches]
        kept, stretches = np.unique(taken[stretches], return_inverse=True)
        means = means[kept]
    else:
        is_own = np.ones(len(stretches), bool)
    # A title or a formal segment has no issue of its own, and goes with its stretch.
    following = (formal | (segments.parts == PARTS.index("title"))) & present
    lower = unit_rows(vectors + scale_rows(means[stretches], strength * following))
    local = unit_rows(vectors + strength * (_adjacent(stretches, present) @ vectors))
    axes = known.axes if known else _broad_axes(unit_rows(means), local)
    subjects = unit_rows(means @ axes)
    if languages is not None:
        firsts = np.unique(stretches, return_index=True)[1]
        subjects = towards_other_languages(subjects, segments.documents[firsts], languages[firsts])
    anchors = known.anchors if known else subjects[evenly(len(subjects), TUNING.anchors)]
    pulled = scale_rows(_towards_neighbours(subjects, anchors)[stretches], present)
    broad = unit_rows(strength * pulled + TUNING.local_share * scale_rows(unit_rows(local @ axes), is_own & ~following))
    # The top points are mapped back to all dimensions, so that a child map can be oriented by the map above.
    return [broad @ axes.T, lower], known or SubjectAxes(axes, anchors, routine=routine)


def with_issues(
    points: list[Array],
    context: SubjectAxes,
    matrix: Sparse,
    documents: Array,
    share: float,
    languages: Array | None = None,
) -> tuple[list[Array], SubjectAxes]:
    """Smooths the points of the lower layers over their nearest neighbours in other documents.

    The candidates for neighbours are all on one subject, whose terms dominate the tf-idf `matrix`. So they are ranked
    by which terms they share, however often each occurs.
    """
    top, lower = points[0], points[-1]
    on_subject = unit_rows(lower + TUNING.issue_subject * top)
    terms = by_presence(matrix, shared_idf(matrix, documents))
    graph = neighbour_graph(
        lambda groups: nearest_elsewhere(on_subject, groups, TUNING.issue_candidates, cells_by=top),
        lambda near: averaging(by_terms(near, terms, terms, TUNING.issue_neighbours), TUNING.issue_sharpness),
        documents,
        languages,
    )
    return [top, smoothed(lower, graph, share, TUNING.issue_rounds)], replace(context, has_issues=True)


def place_issues(lower: Array, matrix: Sparse, fitted_lower: Array, fitted_matrix: Sparse) -> Array:
    """Like `with_issues`, for new segments: moves each towards its nearest neighbours among the fitted segments."""
    candidates = nearest_among(lower, fitted_lower, 4 * TUNING.issue_candidates)
    neighbours = by_terms(candidates, matrix, fitted_matrix, TUNING.issue_neighbours)
    graph = averaging(neighbours, TUNING.issue_sharpness, among=len(fitted_lower))
    return unit_rows(TUNING.own_share * lower + graph @ fitted_lower)


def _adjacent(groups: Array, present: Array) -> Matrix:
    """(rows, rows): the weights of the rows before and after each row, within its group."""
    entries = []
    for step, weight in enumerate(TUNING.adjacent, 1):
        first = np.flatnonzero((groups[step:] == groups[:-step]) & present[step:] & present[:-step])
        entries += [(a, b, np.full(len(first), weight)) for a, b in ((first, first + step), (first + step, first))]
    rows, columns, weights = map(np.concatenate, zip(*entries, strict=True))
    return from_entries(rows, columns, weights, (len(groups), len(groups)))


def _broad_axes(means: Array, local: Array) -> Array:
    """The principal axes of the stretches. Where stretches are few, those of the segments fill up the rest."""
    sample = local[evenly(len(local), SAMPLE_ROWS)].astype(np.float64)
    spread = means.T.astype(np.float64) @ means / len(means) + TUNING.segment_axes * sample.T @ sample / len(sample)
    return np.linalg.eigh(spread)[1][:, ::-1][:, : TUNING.broad_dimensions].astype(np.float32)


def _towards_neighbours(stretches: Array, anchors: Array) -> Array:
    """Moves each stretch towards the centroid of its nearest anchors, weighted by their squared cosines."""
    count = len(anchors) // TUNING.anchors_per_neighbour + 1

    def move(block: Array) -> Array:
        cosines = np.maximum(block @ anchors.T, 0)
        cosines *= cosines >= np.partition(cosines, -count, axis=1)[:, -count, None]
        return unit_rows(block + TUNING.pull * unit_rows(cosines**2 @ anchors))

    return np.concatenate(in_threads(move, np.split(stretches, range(BLOCK_ROWS, len(stretches), BLOCK_ROWS))))
