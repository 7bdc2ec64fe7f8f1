"""A segment's context. Much of a judgment is procedure that reads alike everywhere, so alone it says little.

Below the top layer a segment takes on a little of its neighbours, and a title or a formal one goes with its stretch,
the part of its document that keeps to one subject. On the top layer the stretch counts most for all, seen in the few
dimensions in which stretches differ most and drawn towards its likes, so that broad subjects come out and stay put
from one build to the next.
"""

from dataclasses import dataclass

import numpy as np

from engine.arrays import Array, Matrix, evenly, from_entries, group_sums, in_threads, scale_rows, unit_rows
from engine.corpus.document import FORMAL_PARTS, HEADING_PARTS, PARTS
from engine.vectors.shards import Segments
from engine.vectors.stretches import find_stretches

NEIGHBOURS = (0.6, 0.36)
"""The weights of the segments one and two steps away."""
LOWER_SHARE = 0.2
"""Below the top layer, a segment's neighbours against the segment itself."""
BROAD_DIMENSIONS = 72
LOCAL_SHARE = 0.7
"""On the top layer, a segment with its neighbours against its stretch."""
ANCHORS = 1500
ANCHORS_TO_A_LIKE = 60
PULL = 1.0


@dataclass(frozen=True)
class SubjectAxes:
    """What was learnt of a collection's stretches, so that further text gets the same treatment."""

    axes: Array
    """(dimensions, broad dimensions)."""
    anchors: Array
    """(stretches, broad dimensions): a sample of them."""


NO_CONTEXT = SubjectAxes(np.zeros((0, 0), np.float32), np.zeros((0, 0), np.float32))


def with_context(
    vectors: Matrix, segments: Segments, strength: float, known: SubjectAxes | None = None
) -> tuple[list[Matrix], SubjectAxes]:
    """Unit-length points for the top layer and for those below. A row of zeros stays so."""
    if not strength:
        return [unit_rows(vectors)], NO_CONTEXT
    present = abs(vectors).sum(axis=1) > 0
    formal, heading = np.isin(segments.parts, FORMAL_PARTS), np.isin(segments.parts, HEADING_PARTS)
    vectors = scale_rows(vectors, np.where(formal, 0.4, np.where(heading, 2, 1)))
    if not isinstance(vectors, np.ndarray):
        return [unit_rows(vectors + strength * (_neighbours(segments.documents, present) @ vectors))], NO_CONTEXT

    stretches = find_stretches(vectors, segments.documents, (segments.ends - segments.starts) * ~formal)
    means = group_sums(vectors, stretches, int(stretches[-1]) + 1) / np.bincount(stretches)[:, None].astype("f4")
    near = _neighbours(stretches, present) @ vectors
    following = np.where(formal | (segments.parts == PARTS.index("title")), 1, LOWER_SHARE / 2) * present
    lower = unit_rows(vectors + strength * (LOWER_SHARE * near + scale_rows(means[stretches], following)))
    local = unit_rows(vectors + strength * near)
    del near
    axes = known.axes if known else _broad_axes(unit_rows(means), local)
    subjects = unit_rows(means @ axes)
    anchors = known.anchors if known else subjects[evenly(len(subjects), ANCHORS)]
    pulled = _pull(subjects, anchors)
    broad = unit_rows(strength * scale_rows(pulled[stretches], present) + LOCAL_SHARE * unit_rows(local @ axes))
    # Back in the full width, so that a child map can take its orientation from the map above.
    return [broad @ axes.T, lower], SubjectAxes(axes, anchors)


def _neighbours(groups: Array, present: Array) -> Matrix:
    """(rows, rows): the weight of each row's neighbours within its group."""
    entries = []
    for step, weight in enumerate(NEIGHBOURS, 1):
        first = np.flatnonzero((groups[step:] == groups[:-step]) & present[step:] & present[:-step])
        entries += [(a, b, np.full(len(first), weight)) for a, b in ((first, first + step), (first + step, first))]
    rows, columns, weights = map(np.concatenate, zip(*entries, strict=True))
    return from_entries(rows, columns, weights, (len(groups), len(groups)))


def _broad_axes(means: Array, local: Array) -> Array:
    """The leading axes of the stretches, filled up with the segments' own where stretches are few."""
    sample = local[evenly(len(local), 20_000)].astype(np.float64)
    spread = means.T.astype(np.float64) @ means / len(means) + 0.05 * sample.T @ sample / len(sample)
    return np.linalg.eigh(spread)[1][:, ::-1][:, :BROAD_DIMENSIONS].astype(np.float32)


def _pull(stretches: Array, anchors: Array) -> Array:
    """Moves each stretch towards the anchors most like it."""
    likes = len(anchors) // ANCHORS_TO_A_LIKE + 1

    def towards(block: Array) -> Array:
        likeness = np.maximum(block @ anchors.T, 0)
        likeness *= likeness >= np.partition(likeness, -likes, axis=1)[:, -likes, None]
        return unit_rows(block + PULL * unit_rows(likeness**2 @ anchors))

    return np.concatenate(in_threads(towards, np.split(stretches, range(2000, len(stretches), 2000))))
