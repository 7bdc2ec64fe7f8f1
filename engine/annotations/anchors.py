"""Finds a unit or a region again in another run, by the text that it held.

An `Anchor` is a sample of places in that text. In another run, the unit that holds most of those places and little else
counts as the same unit.
"""

import json
from collections.abc import Callable
from dataclasses import asdict, dataclass, replace
from typing import NamedTuple

import numpy as np

from engine.arrays import Array, evenly, ratio
from engine.som.paths import UnitPath
from engine.versions.alignment import follow_places
from engine.workspace.documents import DocumentInfo, Documents
from engine.workspace.workspace import Run

PLACES = 200
"""The number of places that an anchor samples."""
MOSTLY = 0.6
"""The least recall and precision with which a unit matches an anchor, counting only documents that both runs have."""
AT_LEAST = 0.25
"""The least share of the anchor's text and of the unit's text that they must have in common, counting all documents."""


@dataclass(frozen=True)
class Anchor:
    """The text of a unit or region, in a form that does not depend on a run."""

    places: list[int]
    """An even sample of places in the text. A place is a document's key plus an offset."""
    characters: int
    """The length of all its text."""
    depth: int
    """The layer of its unit, from 1."""
    last_joined: int = 1 << 62
    """The highest `DocumentInfo.joined` in the anchor's run. Documents above it were added later."""

    @classmethod
    def of(cls, run: Run, rows: Array, depth: int = 1) -> "Anchor":
        lengths = _lengths(run)[rows]
        ends = np.cumsum(lengths)
        spots = evenly(int(lengths.sum()), PLACES)
        holders = ends.searchsorted(spots, side="right")
        places = run.places[rows[holders]] + spots - (ends - lengths)[holders]
        return cls(places.tolist(), int(lengths.sum()), depth, int(_joined(run).max()))

    @classmethod
    def from_json(cls, stored: str) -> "Anchor":
        return cls(**json.loads(stored))

    def to_json(self) -> str:
        return json.dumps(asdict(self))

    def without(self, is_erased: Callable[[int], bool]) -> "Anchor":
        places = [place for place in self.places if not is_erased(place)]
        return replace(self, places=places, characters=self.characters * len(places) // max(len(self.places), 1))

    def lies_within(self, is_erased: Callable[[int], bool]) -> bool:
        return bool(self.places) and all(map(is_erased, self.places))

    def carried(self, documents: Documents, version_for: Callable[[DocumentInfo], DocumentInfo | None]) -> "Anchor":
        """Returns the anchor with its places moved into other versions of their documents.

        `version_for` gives the version to move to. Where it gives None, the places stay as they are.
        """
        places = np.array(self.places, np.int64)
        for old, own in documents.holding(places):
            if (new := version_for(old)) and new.id != old.id:
                offsets = (places[own] - old.key).tolist()
                if new.text_hash != old.text_hash:
                    offsets = follow_places(documents.text(old.id), documents.text(new.id), offsets)
                places[own] = new.key + np.array(offsets)
        return replace(self, places=places.tolist())


class Overlap:
    """Measures how an anchor's text is spread over the segments of one run."""

    def __init__(self, run: Run, anchor: Anchor) -> None:
        self._run, self._anchor = run, anchor
        places = anchor.carried(run.workspace.documents, lambda entry: run.version_of(entry.id)).places
        rows = run.rows_at(np.array(places, np.int64))
        self._rows = rows[rows >= 0].astype(np.int32)

    def shares(self, rows: Array, groups: Array, count: int) -> tuple[Array, Array]:
        """Compares the anchor with `count` groups of segments, such as the units of a map.

        `rows` ascend, and `groups` has the group of each row. Returns two arrays of shape (count,). The first is the
        recall: the share that each group holds of the anchor's places in this run. The second is the F1 score, or 0 for
        a group that falls short of `MOSTLY` or `AT_LEAST`.
        """
        anchor, run = self._anchor, self._run
        positions = np.minimum(rows.searchsorted(self._rows), len(rows) - 1)
        hits = np.bincount(groups[positions[rows[positions] == self._rows]], minlength=count)
        lengths = _lengths(run)[rows]
        sizes = np.bincount(groups, lengths, count)
        earlier_sizes = np.bincount(groups, lengths * (_joined(run)[rows] <= anchor.last_joined), count)
        shared = np.minimum(ratio(hits * anchor.characters, len(anchor.places)), earlier_sizes)
        recall, precision = ratio(hits, len(self._rows)), ratio(shared, earlier_sizes)
        is_same = (np.minimum(recall, precision) >= MOSTLY) & (
            shared >= AT_LEAST * np.maximum(sizes, anchor.characters)
        )
        return recall, is_same * ratio(2 * recall * precision, recall + precision)


class Fit(NamedTuple):
    """Where an anchor's text lies in a run."""

    path: UnitPath | None
    """The unit that holds mostly the same text, if there is one."""
    score: float = 0
    nearest: UnitPath | None = None
    """The smallest unit that holds more than half of the anchor's text, whatever else it holds."""


def follow(run: Run, anchor: Anchor) -> Fit:
    """Finds the anchor's unit. From the top map, it descends into the unit that holds over half of the places."""
    overlap, best, nearest = Overlap(run, anchor), Fit(None), None
    grid = run.hierarchy.maps.get(())
    while grid:
        held, scores = overlap.shares(grid.rows, grid.members, grid.units)
        if held[unit := int(held.argmax())] <= 0.5:
            break
        nearest = grid.unit_path(unit)
        # A unit and its largest child may score nearly alike, so the one on the anchor's own layer gets a bonus.
        if scores[unit] and (score := scores[unit] + 0.05 * (len(nearest) == anchor.depth)) > best.score:
            best = Fit(nearest, score)
        grid = run.hierarchy.maps.get(nearest)
    return best._replace(nearest=nearest)


def follow_region(run: Run, anchor: Anchor) -> Fit:
    """Like `follow`, for the regions of the top map. The path of a region's first unit stands for the region."""
    if not len(regions := run.regions):
        return Fit(None)
    top = run.hierarchy.top
    held, scores = Overlap(run, anchor).shares(top.rows, regions[top.members], int(regions.max()) + 1)
    region = int(held.argmax())
    first = top.unit_path(int((regions == region).argmax()))
    return Fit(first if scores[region] else None, scores[region], first if held[region] > 0.5 else None)


def _lengths(run: Run) -> Array:
    segments = run.space.segments
    return run.memo("lengths", lambda: (segments.ends - segments.starts).astype(np.int64))


def _joined(run: Run) -> Array:
    """For each segment, the `joined` of its document."""
    owners = run.space.segments.documents
    return run.memo("joined", lambda: np.array([entry.joined for entry in run.entries], np.int64)[owners])
