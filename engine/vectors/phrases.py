"""Finds the phrases that several documents share, and tells whole ones from fragments.

A *gram* is a run of tokens. Its *wholeness*, from 0 to 1, says how far it stands alone: "value added tax" does, and
"added tax" does not. A *link* is a stop word that may stand inside a phrase, such as "of".
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from engine.arrays import Array, Ramp
from engine.vectors.tokens import LINK, WORD

LONGEST = 6
"""Tokens in a phrase, links included."""
MOST_WORDS = 4
FEWEST_OCCURRENCES = 3
APART = Ramp(0.15, 0.5)
"""A factor on wholeness, by the share of a gram's occurrences that have no word directly beside them on one side."""
BOUND = Ramp(0.85, 0.55)
"""A factor on wholeness, by the share of its occurrences that have one and the same word as their neighbour."""
CONTINUED = Ramp(0.9, 0.7)
"""A factor on wholeness, by the share of its occurrences that any word follows, perhaps after a link."""


class Grams(NamedTuple):
    """Recurring runs of tokens of one length that begin and end with a word."""

    forms: Array
    """(grams, length): the word forms that spell each gram, in its dictionary form if known, else the commonest."""
    counts: Array
    wholeness: Array
    """From 0 for a piece of something longer, such as "added tax", to 1 for one that stands alone."""
    is_base: Array
    """Whether that spelling is the dictionary form."""


def recurring_grams(
    stream: Array, stems: Array, kinds: Array, documents: Array, fewest_documents: int, longest: int, before_base: Array
) -> Iterator[Grams]:
    """Yields the grams of each length, shortest first. The stream must end with a break.

    `stems`, `kinds` and `before_base` are by form, and `documents` by position. `before_base` is true for the forms
    after which a phrase stands in its dictionary form.
    """
    stem, kind = stems.take(stream), kinds.take(stream)
    is_word = kind == WORD
    before, after = _neighbours(stem[::-1], kind[::-1])[::-1], _neighbours(stem, kind)
    starts = np.flatnonzero(is_word)
    gram = np.zeros(len(starts), np.int64)
    spelling = np.zeros(len(starts), np.int64)
    words = np.zeros(len(starts), np.int8)
    for length in range(1, longest + 1):
        last = starts + length - 1
        words = words + is_word[last]
        going = np.flatnonzero((kind[last] == LINK) & (length - words <= 2) | is_word[last] & (words <= MOST_WORDS))
        gram, counts = _number(gram[going] * len(stems) + stem[last[going]])
        often = counts[gram] >= FEWEST_OCCURRENCES
        going, gram = going[often], gram[often]
        shared = _distinct(gram, documents[starts[going]], len(counts))[gram] >= fewest_documents
        going, gram = going[shared], gram[shared]
        if not len(going):
            return
        starts, last, words = starts[going], last[going], words[going]
        spelling = (spelling[going] * 1_000_003 + stream[last]) % (2**31 - 1)
        ended = np.flatnonzero(is_word[last])
        if not len(ended):
            continue
        group, counts = _number(gram[ended])
        first, final = starts[ended], last[ended]
        example = np.empty(len(counts), np.int64)
        spelt, in_base = spelling[ended], before_base[stream[first - 1]]
        base, is_base = _commonest(group[in_base], spelt[in_base], len(counts))
        usual = spelt == np.where(is_base, base, _commonest(group, spelt, len(counts))[0])[group]
        example[group[usual]] = first[usual]
        wholeness = np.minimum(
            _free(group, counts, is_word[first - 1], before[first]),
            _free(group, counts, is_word[final + 1], after[final]),
        )
        if length > 1:
            # "Breach of the principle" goes on in many ways, but nearly always goes on.
            wholeness *= CONTINUED(np.bincount(group, after[final] >= 0) / counts)
        yield Grams(stream[example[:, None] + np.arange(length)], counts, wholeness, is_base > 0)


def _neighbours(stem: Array, kind: Array) -> Array:
    """For each position, the stem of the next word if only links lie between, else -1."""
    word = np.pad(np.where(kind == WORD, stem, -1), (0, 3), constant_values=-1)
    link = np.pad(kind == LINK, (0, 3))
    return np.where(link[1:-2], np.where(link[2:-1], word[3:], word[2:-1]), word[1:-2])


def _free(group: Array, counts: Array, touching: Array, neighbour: Array) -> Array:
    """How free each gram is on one side: often no word touches it, and no one word mostly stands next to it."""
    apart = 1 - np.bincount(group, touching, len(counts)) / counts
    known = neighbour >= 0
    bound = _commonest(group[known], neighbour[known], len(counts))[1] / counts
    return APART(apart) * BOUND(bound)


def _number(keys: Array) -> tuple[Array, Array]:
    """Numbers the distinct keys from 0. Returns the number of each key, and how often each number occurs."""
    if keys.max(initial=0) < 4 * len(keys):
        counts = np.bincount(keys)
        return (np.cumsum(counts > 0) - 1)[keys], counts[counts > 0]
    return np.unique(keys, return_inverse=True, return_counts=True)[1:]


def _pairs(group: Array, values: Array) -> tuple[Array, Array, Array]:
    """The distinct (group, value) pairs, as three arrays: group, value and count."""
    pairs, counts = np.unique(group << 32 | values, return_counts=True)
    return pairs >> 32, pairs & 0xFFFFFFFF, counts


def _distinct(group: Array, values: Array, groups: int) -> Array:
    """The number of distinct values in each group."""
    return np.bincount(_pairs(group, values)[0], minlength=groups)


def _commonest(group: Array, values: Array, groups: int) -> tuple[Array, Array]:
    """Each group's commonest value, and its count."""
    owners, distinct, counts = _pairs(group, values)
    best = np.zeros(groups, np.int64)
    np.maximum.at(best, owners, counts << 32 | distinct)
    return best & 0xFFFFFFFF, best >> 32
