"""Which language a unit is named in, where a collection has several. A title and its labels never mix them."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace

import numpy as np

from engine.arrays import Array
from engine.som.maps import Map

LEAST_SHARE = 0.1
"""A language names a unit only if it has this share of the segments that the unit's commonest has."""


def by_frequency(languages: Iterable[str]) -> list[str]:
    """The distinct codes, the commonest first. English, in which lexmap speaks, wins a tie."""
    counts = Counter(filter(None, languages))
    return sorted(counts, key=lambda code: (-counts[code], code != "en", code))


class Spoken:
    """The language of each segment, as a position in `codes`. Text of no known language counts as the commonest."""

    def __init__(self, languages: Sequence[str], owners: Array) -> None:
        """`languages` has a code for each document, if any is known, and `owners` the document of each segment."""
        self.codes = by_frequency(languages)
        numbers = {code: number for number, code in enumerate(self.codes)}
        of_documents = np.array([numbers.get(code, 0) for code in languages], np.uint8)
        self.of_rows = of_documents[owners] if self.codes else np.zeros(len(owners), np.uint8)

    def choose(self, grid: Map, groups: Array, wanted: int) -> Array:
        """For each unit, the language that names its group: the `wanted` one, or else the group's commonest.

        `groups` has a number for each unit, such as that of its region.
        """
        size = max(len(self.codes), 1)
        cells = groups[grid.members].astype(np.int64) * size + self.of_rows[grid.rows]
        counts = np.bincount(cells, minlength=(groups.max() + 1) * size).reshape(-1, size)
        is_enough = counts[:, wanted] >= LEAST_SHARE * counts.max(axis=1)
        return np.where(is_enough, wanted, counts.argmax(axis=1))[groups]

    def part(self, grid: Map, language: int) -> Map:
        """The map with only its segments in one language."""
        if (own := self.of_rows[grid.rows] == language).all():
            return grid
        return replace(grid, rows=grid.rows[own], members=grid.members[own], distances=grid.distances[own])
