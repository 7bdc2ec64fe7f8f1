"""What it costs to insert, delete or rename a node: 1, or the paper's semantic cost model (equations 3 to 9)."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from engine.errors import LexmapError
from engine.similarity import wordnet

ONE = 1 << 34
"""A cost of 1 in fixed point. Costs are integers, so that sums do not depend on their order and ties are exact."""

_LABEL_PAIRS = 1 << 16


class Meaning(NamedTuple):
    identity: Hashable
    """Two labels with the same identity have a likeness of 1."""
    concept: Hashable | None = None
    """The label's key for `Costs.likeness`. With None, its likeness to any other identity is 0."""


@dataclass(frozen=True)
class Costs:
    """Renaming costs 1 - likeness of the two labels; inserting or deleting, 1 - likeness to the parent's label."""

    meaning: Callable[[str], Meaning]
    likeness: Callable[[Sequence, Sequence], np.ndarray] | None = None
    """Gives the likeness, from 0 to 1, of all pairs from two lists of concepts. With None, every edit costs 1."""

    @property
    def semantic(self) -> bool:
        return self.likeness is not None

    def at_depth(self, unlikeness: np.ndarray, depth: int | np.ndarray) -> np.ndarray:
        """Equation 9: a change counts for less further down."""
        return unlikeness // (1 + depth) if self.semantic else unlikeness


@lru_cache(1 << 12)
def _by_spelling(label: str) -> Meaning:
    return Meaning(label)


@lru_cache(1 << 12)
def _in_wordnet(label: str) -> Meaning:
    sense = wordnet.first_sense(label.removeprefix("@"))
    return Meaning(label if sense == wordnet.UNKNOWN else sense, sense if wordnet.has_count(sense) else None)


UNIT = Costs(_by_spelling)
SEMANTIC = Costs(_in_wordnet, wordnet.lin_table)
COSTS = {"semantic": SEMANTIC, "unit": UNIT}


def costs_named(name: str) -> Costs:
    if name not in COSTS:
        raise LexmapError(f"There are no costs called {name!r}. Choose {' or '.join(COSTS)}.")
    return COSTS[name]


class Unlikeness:
    """1 - likeness between two lists of labels, in units of ONE.

    The table is between concepts, so it stays small even if no two elements have the same name.
    """

    def __init__(self, rows: Sequence[str], columns: Sequence[str], costs: Costs) -> None:
        identities: dict[Hashable, int] = {}
        self._row_identity, self._row_concept, row_concepts = _number(rows, costs, identities)
        self._column_identity, self._column_concept, column_concepts = _number(columns, costs, identities)
        self._table = np.full((len(row_concepts) + 1, len(column_concepts) + 1), ONE)
        if costs.likeness:
            self._table[1:, 1:] = np.rint((1 - costs.likeness(row_concepts, column_concepts)) * ONE)
        few = len(rows) * len(columns) <= _LABEL_PAIRS
        self._by_label = self.between(np.arange(len(rows))[:, None], np.arange(len(columns))) if few else None

    def between(self, rows: np.ndarray, columns: np.ndarray) -> np.ndarray:
        """The unlikeness of pairs of labels. `rows` and `columns` index the two lists, and are broadcast together."""
        differ = self._row_identity[rows] != self._column_identity[columns]
        return self._table[self._row_concept[rows], self._column_concept[columns]] * differ

    def across(self, rows: np.ndarray, columns: np.ndarray) -> np.ndarray:
        """The (rows, columns) table of unlikeness for all pairs."""
        if self._by_label is None:
            return self.between(rows[:, None], columns)
        return self._by_label.take(rows, axis=0).take(columns, axis=1)


def _number(
    labels: Sequence[str], costs: Costs, identities: dict[Hashable, int]
) -> tuple[np.ndarray, np.ndarray, list[Hashable]]:
    """Returns a number for each label's identity, one for its concept (0 for none), and the concepts from 1 on."""
    meanings = [costs.meaning(label) for label in labels]
    concepts: dict[Hashable, int] = {None: 0}
    return (
        np.array([identities.setdefault(meaning.identity, len(identities)) for meaning in meanings]),
        np.array([concepts.setdefault(meaning.concept, len(concepts)) for meaning in meanings]),
        list(concepts)[1:],
    )
