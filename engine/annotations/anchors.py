"""Finding a unit, or any other set of segments, again in another run, by the text that it held."""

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
MOSTLY = 0.6
"""Of the text that both runs have, the share of the anchor's that a unit must hold, and of the unit's that must be
the anchor's. Documents that came or went in between count neither for nor against it."""
AT_LEAST = 0.25
"""The same two shares of all their text, with the documents that came and went."""


@dataclass(frozen=True)
class Anchor:
    places: list[int]
    """An even sample of the places in its text."""
    characters: int
    """The length of all its text."""
    depth: int
    """The layer of its unit, from 1."""
    last_joined: int = 1 << 62
    """The `joined` of its run's newest document."""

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

    def carried(self, documents: Documents, version_for: Callable[[DocumentInfo], DocumentInfo | None]) -> "Anchor":
        """The anchor with its places in other versions of their documents. With None for one, its places stay."""
        places = np.array(self.places, np.int64)
        for old, own in documents.holding(places):
            if (new := version_for(old)) and new.id != old.id:
                offsets = (places[own] - old.key).tolist()
                if new.text_hash != old.text_hash:
                    offsets = follow_places(documents.text(old.id), documents.text(new.id), offsets)
                places[own] = new.key + np.array(offsets)
        return replace(self, places=places.tolist())


class Overlap:
    """How an anchor's text lies in one run."""

    def __init__(self, run: Run, anchor: Anchor) -> None:
        self._run, self._anchor = run, anchor
        places = anchor.carried(run.workspace.documents, lambda entry: run.version_of(entry.id)).places
        rows = run.rows_at(np.array(places, np.int64))
        self._rows = rows[rows >= 0].astype(np.int32)

    def shares(self, rows: Array, groups: Array, count: int) -> tuple[Array, Array]:
        """Compares the anchor with `count` groups of segments. `rows` ascend, and `groups` has the group of each.

        Returns the share of the anchor's remaining text that each group holds, and each group's score: the F1 of
        their overlap if it holds mostly the same text, and else 0.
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
    path: UnitPath | None
    """The unit that holds mostly the same text, if there is one."""
    score: float = 0
    nearest: UnitPath | None = None
    """The smallest unit that holds more than half of the anchor's text, whatever else it holds."""


def follow(run: Run, anchor: Anchor) -> Fit:
    overlap, best, nearest = Overlap(run, anchor), Fit(None), None
    grid = run.hierarchy.maps.get(())
    while grid:
        held, scores = overlap.shares(grid.rows, grid.members, grid.units)
        if held[unit := int(held.argmax())] <= 0.5:
            break
        nearest = grid.unit_path(unit)
        # Between a unit and a child that holds nearly all of it, the anchor's own layer decides.
        if scores[unit] and (score := scores[unit] + 0.05 * (len(nearest) == anchor.depth)) > best.score:
            best = Fit(nearest, score)
        grid = run.hierarchy.maps.get(nearest)
    return best._replace(nearest=nearest)


def follow_region(run: Run, anchor: Anchor) -> Fit:
    """The same for a region, which is known by its first unit."""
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
