"""The *marks* of a text are what a translator leaves as it is: its numbers and its names."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from engine.arrays import encode, from_entries, unit_rows, with_values
from engine.languages.words import fold

STEM_LETTERS = 5
"""Names are compared by so many letters, since many languages inflect them."""
LEAST_NUMBER = 13
"""Smaller numbers are often written as words, and so is a month."""
MOST_HOLDERS = 200
"""A mark in more documents suggests no pair. This keeps the work in step with the size of the collection."""
RIVALS = 3
"""For each document, so many are suggested in each other language."""
_CHUNK = 500

_OPENING_NUMBER = re.compile(r"(?m)^\W?\d+(?:\.\d+)*")
_THOUSANDS = re.compile(r"(?<=\d)[.,'’\s](?=\d{3}(?!\d))")
_NUMBER = re.compile(r"\d{1,18}")
_WORD = re.compile(r"[^\W\d_]{2,}")


class Marks(NamedTuple):
    numbers: frozenset[str]
    """Without the numbers that open paragraphs, which all texts on one template share."""
    names: frozenset[str]
    """The stems of the words that are never written in lower case. In German, those are all nouns."""
    stems: frozenset[str]
    """The stems of all words."""

    @property
    def own(self) -> frozenset[str]:
        return self.numbers | self.names

    def has(self, mark: str) -> bool:
        """Whether the text has a number, or a name in any of its inflections, as "Uberem" is one of "Uber"."""
        if mark in self.numbers or mark in self.stems:
            return True
        return 3 <= len(mark) < STEM_LETTERS and any(stem.startswith(mark) for stem in self.names)


def marks_of(text: str) -> Marks:
    words = set(_WORD.findall(text))
    names = frozenset(stem_of(word) for word in words if word.lower() not in words)
    return Marks(numbers_in(text), names, frozenset(map(stem_of, words)))


def numbers_in(text: str) -> frozenset[str]:
    numbers = set(map(int, _NUMBER.findall(_THOUSANDS.sub("", _OPENING_NUMBER.sub("", text)))))
    return frozenset(str(number) for number in numbers if number >= LEAST_NUMBER)


def stem_of(word: str) -> str:
    return (word.lower() if word.isascii() else fold(word))[:STEM_LETTERS]


def suggest(marks: Sequence[frozenset[str]], languages: Sequence[str]) -> Iterator[tuple[float, int, int]]:
    """For each text, those of each other language that share most of its rare marks: likeness, position, position."""
    owners = np.repeat(np.arange(len(marks)), [len(own) for own in marks])
    distinct, columns = encode([mark for own in marks for mark in sorted(own)])
    codes, language_of = encode(languages)
    if not distinct:
        return
    holders = np.bincount(columns)
    spread = np.diff(from_entries(columns, language_of[owners], None, (len(distinct), len(codes))).indptr)
    kept = ((spread > 1) & (holders <= MOST_HOLDERS))[columns]
    matrix = from_entries(owners[kept], columns[kept], None, (len(marks), len(distinct)))
    matrix = unit_rows(with_values(matrix, np.log1p(len(marks) / holders).astype(np.float32)[matrix.indices]))
    for first in range(0, len(marks), _CHUNK):
        products = (matrix[first : first + _CHUNK] @ matrix.T).tocsr()
        for row in range(products.shape[0]):
            own = slice(*products.indptr[row : row + 2])
            order = np.argsort(-products.data[own], kind="stable")
            others, likenesses = products.indices[own][order], products.data[own][order]
            for language in set(range(len(codes))) - {language_of[first + row]}:
                for place in np.flatnonzero(language_of[others] == language)[:RIVALS].tolist():
                    yield float(likenesses[place]), first + row, int(others[place])
