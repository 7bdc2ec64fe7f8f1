"""Finding a unit again in another run, by the text that it held."""

import json
from collections.abc import Callable

import numpy as np

from engine.arrays import evenly
from engine.som.paths import UnitPath
from engine.workspace.workspace import Run

PLACES = 200
LEAST_OVERLAP = 0.3
"""The F1 below which a unit counts as gone."""


def anchor(run: Run, path: UnitPath) -> str:
    """A sample of places in the unit's text, with the length of all of it."""
    rows, segments = run.hierarchy.rows(path), run.space.segments
    lengths = (segments.ends[rows] - segments.starts[rows]).astype(np.int64)
    ends = np.cumsum(lengths)
    spots = evenly(int(lengths.sum()), PLACES)
    holders = ends.searchsorted(spots, side="right")
    places = run.places[rows[holders]] + spots - (ends - lengths)[holders]
    return json.dumps({"characters": int(lengths.sum()), "depth": len(path), "places": places.tolist()})


def without(stored: str, inside: Callable[[int], bool]) -> str | None:
    """The anchor less the places that are `inside`; None if those were all that it had."""
    held = json.loads(stored)
    places = [place for place in held["places"] if not inside(place)]
    if len(places) == len(held["places"]):
        return stored
    characters = held["characters"] * len(places) // len(held["places"])
    return json.dumps(held | {"characters": characters, "places": places}) if places else None


def follow(run: Run, stored: str) -> UnitPath | None:
    """The unit of this run whose text is most nearly the anchor's, on any layer."""
    held = json.loads(stored)
    rows = run.rows_at(np.array(held["places"], np.int64))
    rows = rows[rows >= 0]
    lengths = run.space.segments.ends - run.space.segments.starts
    best: tuple[float, UnitPath | None] = (LEAST_OVERLAP, None)
    waiting: list[UnitPath] = [()]
    while waiting and len(rows):
        grid = run.hierarchy.maps[waiting.pop()]
        positions = np.minimum(grid.rows.searchsorted(rows.astype(np.int32)), len(grid.rows) - 1)
        hits = np.bincount(grid.members[positions[grid.rows[positions] == rows]], minlength=grid.units)
        sizes = np.bincount(grid.members, lengths[grid.rows], grid.units)
        shared = np.minimum(hits / len(held["places"]) * held["characters"], sizes)
        overlap = 2 * shared / (sizes + held["characters"])
        for unit in np.flatnonzero(hits >= LEAST_OVERLAP / 2 * len(held["places"])).tolist():
            path = grid.unit_path(unit)
            # Between a unit and a child that holds nearly all of it, the anchor's own layer decides.
            if (score := overlap[unit] + 0.1 * (len(path) == held["depth"])) > best[0]:
                best = (score, path)
            if path in run.hierarchy.maps:
                waiting.append(path)
    return best[1]
