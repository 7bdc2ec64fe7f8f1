"""Finds the texts that are most like a given one, without comparing it with all."""

from collections.abc import Sequence

import numpy as np

from engine.arrays import Array
from engine.versions.shingles import EMPTY_BIN, SKETCH_BINS, likeness, sketch
from engine.versions.version import Version

CANDIDATES = 6
MOST_HOLDERS = 32
"""A shingle that more texts have is boilerplate, and leads only to so many of them."""
FAINT = 0.1
"""Texts whose sketches agree in a smaller share of bins are not worth comparing."""


class Neighbours:
    def __init__(self, versions: Sequence[Version]) -> None:
        self._versions = versions
        self._sketches = np.array([sketch(version.shingles()) for version in versions], np.uint64)
        order = np.argsort(self._sketches, axis=None)
        self._shingles, self._holders = self._sketches.ravel()[order], order // SKETCH_BINS

    def of(self, shingles: Array) -> dict[Version, float]:
        """The few versions that are most like this shingle set, each with its exact likeness."""
        own = sketch(shingles)
        filled = own != EMPTY_BIN
        firsts = self._shingles.searchsorted(own[filled])
        counts = self._shingles.searchsorted(own[filled], side="right") - firsts
        # Each shingle votes for the texts that have it, and a rare one has the more weight.
        which, offsets = np.nonzero(np.arange(MOST_HOLDERS) < counts[:, None])
        holders, voted = np.unique(self._holders[firsts[which] + offsets], return_inverse=True)
        votes = np.bincount(voted, 1 / counts[which])
        best = holders[np.argsort(-votes, kind="stable")[:CANDIDATES]]
        near = [self._versions[index] for index in best if (self._sketches[index] == own)[filled].mean() >= FAINT]
        return {version: likeness(shingles, version.shingles()) for version in near}
