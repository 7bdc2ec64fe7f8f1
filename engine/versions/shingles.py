"""Measures how alike two texts are by their shingles, which are hashes of each three words in a row."""

from functools import cache
from typing import NamedTuple

import numpy as np

from engine.arrays import Array
from engine.languages.words import UNSPACED_LETTER

SHINGLE_WORDS = 3
SKETCH_BINS = 256
EMPTY_BIN = np.iinfo(np.uint64).max


class Words(NamedTuple):
    """The words of a text, one element each. Capitals make no difference to a hash."""

    hashes: Array
    starts: Array
    ends: Array


def split_words(text: str) -> Words:
    codes = np.frombuffer(f" {text} ".encode("utf-32-le", "replace"), "<u4")
    letters = _letter_hashes().take(codes, mode="clip")
    is_letter, joins = letters != 0, (letters & 1).astype(bool)
    is_break = ~(joins[1:] & joins[:-1])
    starts, ends = np.flatnonzero(is_letter[1:] & is_break), np.flatnonzero(is_letter[:-1] & is_break)
    # Each letter is multiplied by the one before it, so that "12" and "21" get different sums.
    pairs = letters[1:] * ((letters[:-1] >> 7) | 1)
    return Words(np.add.reduceat(pairs, starts, dtype=np.uint32), starts, ends)


def shingles_of(words: Array) -> Array:
    """One for each word hash that has enough words after it, in their order. Fewer words than that give one."""
    width = min(SHINGLE_WORDS, len(words))
    shingles = np.zeros(len(words) - width + 1, np.uint64)
    for offset in range(width):
        shingles = shingles * np.uint64(0x100000001B3) + words[offset : offset + len(shingles)]
    return _scrambled(shingles)


def shingle_set(text: str) -> Array:
    """The text's distinct shingles, ascending."""
    shingles = np.sort(shingles_of(split_words(text).hashes))
    return shingles[np.append(True, shingles[1:] != shingles[:-1])]


def likeness(one: Array, other: Array) -> float:
    """The Jaccard index of two shingle sets: 1 for the same wording, and near 0 for unrelated texts."""
    shared = len(np.intersect1d(one, other, assume_unique=True))
    return shared / (len(one) + len(other) - shared)


def sketch(shingles: Array, bins: int = SKETCH_BINS) -> Array:
    """The least of a shingle set in each of `bins` equal ranges of hashes (one-permutation MinHash).

    Two sketches agree in a bin with a probability that equals the likeness of their sets. `bins` is a power of two.
    """
    bin_of = shingles >> np.uint64(65 - bins.bit_length())
    firsts = np.flatnonzero(np.append(True, bin_of[1:] != bin_of[:-1]))
    least = np.full(bins, EMPTY_BIN)
    least[bin_of[firsts]] = shingles[firsts]
    return least


@cache
def _letter_hashes() -> Array:
    """A hash for each letter and digit below U+10000, and 0 for every other character.

    It is odd, except in scripts without spaces, where each letter counts as a word.
    """
    characters = list(map(chr, range(1 << 16)))
    folded = np.array([ord(character.casefold()[0]) * character.isalnum() for character in characters], np.uint64)
    is_word = np.array([bool(UNSPACED_LETTER.match(character)) for character in characters])
    hashes = (_scrambled(folded) | np.uint64(1)).astype(np.uint32)
    return np.where(folded > 0, hashes - is_word, 0)


def _scrambled(values: Array) -> Array:
    """SplitMix64's finaliser. Traces of purged texts are stored with these hashes, so they must never change."""
    values = (values ^ (values >> np.uint64(30))) * np.uint64(0xBF58476D1CE4E5B9)
    values = (values ^ (values >> np.uint64(27))) * np.uint64(0x94D049BB133111EB)
    return values ^ (values >> np.uint64(31))
