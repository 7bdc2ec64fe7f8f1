"""Lin's similarity between the first noun senses of WordNet 3.0 (the paper's equation 5).

The table is made by `scripts/derive_wordnet.py`; `data/WORDNET-LICENSE` is its notice.
"""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Sequence
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

UNKNOWN = -1

# WordNet's own rules for regular plurals, in its order. Irregular ones are words of the table.
_PLURALS = (
    ("", ""), ("s", ""), ("ses", "s"), ("ves", "f"), ("xes", "x"), ("zes", "z"),
    ("ches", "ch"), ("shes", "sh"), ("men", "man"), ("ies", "y"),
)  # fmt: skip


class _Nouns(NamedTuple):
    words: list[str]
    senses: np.ndarray
    information: np.ndarray
    """The information content, -log p, of each sense that has a count. Senses without one are numbered last."""
    ancestors: np.ndarray
    """`ancestors[bounds[s]:bounds[s + 1]]` are sense `s` and all that subsume it."""
    bounds: np.ndarray


@cache
def _nouns() -> _Nouns:
    with np.load(Path(__file__).parent / "data" / "wordnet.npz") as table:
        words = table["words"].tobytes().decode().split("\n")
        return _Nouns(words, table["senses"], table["information"], table["ancestors"], table["bounds"])


@lru_cache(maxsize=1 << 14)
def first_sense(word: str) -> int:
    """The number of the word's commonest sense as a noun, or UNKNOWN."""
    nouns, word = _nouns(), word.lower()
    for plural, singular in _PLURALS:
        if word.endswith(plural):
            form = word.removesuffix(plural) + singular
            at = bisect_left(nouns.words, form)
            if nouns.words[at : at + 1] == [form]:
                return int(nouns.senses[at])
    return UNKNOWN


def has_count(sense: int) -> bool:
    """Whether the sense has an information content. A sense without one is similar only to itself."""
    return 0 <= sense < len(_nouns().information)


def lin_table(rows: Sequence[int], columns: Sequence[int]) -> np.ndarray:
    """The (rows, columns) table of Lin's similarity between two lists of senses, all of which have a count."""
    information = _nouns().information
    below_rows, below_columns = _subsumed(rows), _subsumed(columns)
    shared = np.zeros((len(rows), len(columns)))
    # The most specific common ancestor is written last.
    for ancestor in sorted(below_rows.keys() & below_columns.keys(), key=information.__getitem__):
        shared[np.array(below_rows[ancestor])[:, None], below_columns[ancestor]] = information[ancestor]
    total = information[list(rows), None] + information[list(columns)]
    return np.divide(2 * shared, total, out=np.ones_like(shared), where=total > 0)


def _subsumed(senses: Sequence[int]) -> dict[int, list[int]]:
    """For each ancestor, the positions of the senses below it."""
    nouns = _nouns()
    below = defaultdict(list)
    for position, sense in enumerate(senses):
        for ancestor in nouns.ancestors[nouns.bounds[sense] : nouns.bounds[sense + 1]].tolist():
            below[ancestor].append(position)
    return below
