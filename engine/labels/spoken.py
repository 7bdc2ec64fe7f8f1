"""Which language a unit is named in, where a collection has several. A title and its labels never mix them."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace

import numpy as np

from engine.arrays import Array, Sparse, column_counts, evenly
from engine.labels.profiles import MOST_SEGMENTS
from engine.som.maps import Map

LEAST_SHARE = 0.1
"""A language names a unit only if it has this share of the segments that the unit's commonest has."""
ENOUGH_DOCUMENTS = 4
"""It also needs this many documents, or half as many as the commonest. Fewer would give a title about themselves."""
ABOUT_EVEN = 0.8
"""A language with this share of the commonest one's documents counts as just as common.

In a collection the tie goes to English, in which lexmap speaks, and in a unit to the collection's order. Else removing
a single document from a collection of translations would change the language of its map.
"""
LEAST_USE = 0.2
"""A term is foreign to a language that uses it less than this share as often as another does."""


def by_frequency(languages: Iterable[str]) -> list[str]:
    """The distinct codes, the commonest first."""
    counts = Counter(filter(None, languages))
    is_about_even = counts["en"] >= ABOUT_EVEN * max(counts.values(), default=0)
    return sorted(counts, key=lambda code: (not (code == "en" and is_about_even), -counts[code], code))


def commonest(languages: Iterable[str]) -> str:
    """The first of `by_frequency`, or "" if no language is known."""
    return next(iter(by_frequency(languages)), "")


class Spoken:
    """The language of each segment, as a position in `codes`. Text of no known language counts as the commonest."""

    def __init__(self, languages: Sequence[str], owners: Array) -> None:
        """`languages` has a code for each document, if any is known, and `owners` the document of each segment."""
        self.codes = by_frequency(languages)
        numbers = {code: number for number, code in enumerate(self.codes)}
        of_documents = np.array([numbers.get(code, 0) for code in languages], np.uint8)
        self.owners = owners
        self.of_rows = of_documents[owners] if self.codes else np.zeros(len(owners), np.uint8)

    def choose(self, grid: Map, groups: Array, wanted: int) -> Array:
        """For each unit, the language that names its group: the `wanted` one, or else the group's commonest.

        `groups` has a number for each unit, such as that of its region.
        """
        if (size := len(self.codes)) < 2:
            return np.zeros(len(groups), int)
        cells, width = groups[grid.members].astype(np.int64) * size + self.of_rows[grid.rows], (groups.max() + 1) * size
        segments, documents = (
            np.bincount(counted, minlength=width).reshape(-1, size)
            for counted in (cells, np.unique(self.owners[grid.rows].astype(np.int64) * width + cells) % width)
        )
        has_text = segments >= LEAST_SHARE * segments.max(axis=1, keepdims=True)
        documents *= has_text
        most = documents.max(axis=1)
        is_enough = documents[:, wanted] >= np.minimum(ENOUGH_DOCUMENTS, most / 2)
        commonest = (documents >= ABOUT_EVEN * most[:, None]).argmax(axis=1)
        return np.where(is_enough, wanted, commonest)[groups]

    def at_home(self, matrix: Sparse) -> Array:
        """(languages, terms): false for a quotation from another language, or a stem that is a word of that."""
        if len(self.codes) < 2:
            return np.ones((1, matrix.shape[1]), bool)
        rows = [np.flatnonzero(self.of_rows == language) for language in range(len(self.codes))]
        samples = [own[evenly(len(own), MOST_SEGMENTS)] for own in rows]
        rates = np.array([column_counts(matrix[sample]) / max(len(sample), 1) for sample in samples], np.float32)
        counts = rates * np.array([[len(own)] for own in rows], np.float32)
        # Neither a language with little text nor one with much may take a term from the others by its size alone.
        return (rates >= LEAST_USE * rates.max(axis=0)) | (counts >= LEAST_USE * counts.max(axis=0))

    def part(self, grid: Map, language: int) -> Map:
        """The map with only its segments in one language."""
        if (own := self.of_rows[grid.rows] == language).all():
            return grid
        return replace(grid, rows=grid.rows[own], members=grid.members[own], distances=grid.distances[own])
