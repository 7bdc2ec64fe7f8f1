"""Where a run's two maps cross: the points that a subject raises, and the subjects in which a point arises.

The maps cut the same text differently. A paragraph of the point map belongs to the subject map's segment in which its
middle lies.
"""

import numpy as np

from engine.arrays import Array
from engine.browsing.filters import Mask, as_mask
from engine.browsing.overlays import all_of
from engine.browsing.units import Unit, show, unit_rows
from engine.workspace.workspace import Run


def carried(run: Run, rows: Array, other: Run) -> Array:
    """Returns a mask of the segments of `other` that share text with these `rows` of `run`.

    `run` and `other` are the subject map and the point map of one run, in either order.
    """
    if run.settings.map == "subjects":
        holders = subject_rows(other, run)
        return as_mask(run, rows)[holders] & (holders >= 0)
    holders = subject_rows(run, other)[rows]
    return as_mask(other, holders[holders >= 0])


def crossings(run: Run, path: str, other: Run, mask: Mask = None) -> list[Unit]:
    """The top units of `other` that share text with a unit of `run`, those with the most documents first.

    Their counts cover only the shared text. `mask` chooses segments of `other`.
    Units that are set aside are left out.
    """
    shared = all_of(carried(run, unit_rows(run, path), other), mask)
    units = [unit for unit in show(other, "", shared) if unit.segments and not unit.is_aside]
    return sorted(units, key=lambda unit: (bool(unit.kind), -unit.documents, -unit.segments))


def subject_rows(points: Run, subjects: Run) -> Array:
    """For each segment of the point map, the row of the subject map's segment that holds its middle, or -1."""
    segments = points.space.segments
    return points.memo(
        ("subject rows", subjects.record.space),
        lambda: subjects.rows_at(points.places + (segments.ends - segments.starts) // 2).astype(np.int32),
    )
