"""Chawathe's tree edit distance, from one tree to all the trees of a forest at once.

Only leaves are inserted or deleted, so two nodes can be matched only if their parents are (Selkow's top-down
distance). Matching two subtrees *saves* the cost of deleting one and inserting the other, less their distance.
What their children save at best is a weighted longest common subsequence, and a row of that table is three array
operations, for any number of tables side by side.
"""

from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

import numpy as np

from engine.similarity.costs import ONE, SEMANTIC, Costs, Unlikeness
from engine.similarity.forest import Forest
from engine.similarity.tree import Tree

NEVER = -(1 << 62)
"""A saving so low that the match is never chosen."""
CELLS = 1 << 22
"""Tables are computed in strips of rows, so that all levels together hold only a few times this many numbers."""


class Measures(NamedTuple):
    distance: float
    similarity: float
    """1 / (1 + distance), the paper's equation 2. It is near 0 for all but tiny trees."""
    score: float
    """1 - distance / the cost of deleting one tree and inserting the other: from 0 to 1 at any size."""
    ted: float
    """The distance over the size of the larger tree, the paper's equation 1."""


def measure(a: Tree, b: Tree, costs: Costs = SEMANTIC) -> Measures:
    distance, score = between(Forest.of([a]), Forest.of([b]), costs)
    return Measures(distance, 1 / (1 + distance), score, distance / max(len(a), len(b)))


def between(a: Forest, b: Forest, costs: Costs) -> tuple[float, float]:
    """The distance and score of two forests of one tree each.

    Both are symmetric, so the loop runs over the tree with the shorter lists of children.
    """
    one, other = sorted((a, b), key=lambda forest: sum(max(level.lengths) for level in forest.levels))
    (distance,), (score,) = Savings(one, other, costs).distances()
    return float(distance), float(score)


def with_diagonal(start: np.ndarray, count: int) -> tuple[np.ndarray, np.ndarray]:
    """Returns `count` copies of a row, and a shifted view of them in which each cell shows its left neighbour."""
    cells = np.zeros(count * len(start) + 1, np.int64)
    rows, diagonal = cells[1:].reshape(count, -1), cells[:-1].reshape(count, -1)
    rows[:] = start
    return rows, diagonal


def advance(row: np.ndarray, diagonal: np.ndarray, savings: np.ndarray) -> None:
    """Computes the next row of a weighted longest-common-subsequence table, in place.

    `diagonal` is the shifted view of `row`. `savings` has what each match saves, with NEVER in a list's first column,
    and is overwritten.
    """
    savings += diagonal
    np.maximum(savings, row, out=savings)
    np.maximum.accumulate(savings, -1, out=row)


class Savings:
    """What matching the shapes of one forest with those of another saves, in units of ONE."""

    def __init__(self, one: Forest, others: Forest, costs: Costs) -> None:
        self.one, self.others, self.costs = one, others, costs
        self.unlikeness = Unlikeness(one.labels, others.labels, costs)
        self.deleting, self.inserting = one.weights(costs), others.weights(costs)
        self.height = min(len(one.levels), len(others.levels))

    def distances(self) -> tuple[np.ndarray, np.ndarray]:
        """The distance and the score from the first of `one` to each of `others`."""
        roots = self.others.roots
        total = self.deleting.whole[0][0] + self.inserting.whole[0][roots]
        saved = self.table(0, [0])[0][0, roots]
        return (total - saved) / ONE, saved / total

    def table(self, depth: int, shapes: list[int]) -> tuple[np.ndarray, np.ndarray]:
        """Returns the savings of these shapes of `one` against all shapes of `others` at a depth.

        The table has a row for each distinct shape, a column for each shape of `others`, and a last column of NEVER,
        which LIST_START (-1) indexes. The second array gives the row of each of `shapes`.
        """
        mine, theirs = self.one.levels[depth], self.others.levels[depth]
        distinct = sorted(set(shapes), key=mine.lengths.__getitem__, reverse=True)
        rows = np.array(distinct)
        saved = self.deleting.own[depth].take(rows)[:, None] + self.inserting.own[depth]
        unlike = self.unlikeness.across(mine.labels.take(rows), theirs.labels)
        saved -= self.costs.at_depth(unlike, self.one.depth + depth)
        if depth + 1 < self.height:
            families = list(filter(None, map(mine.children.__getitem__, distinct)))
            strip = max(1, CELLS // self.height // len(theirs.slots))
            for start in range(0, len(families), strip):
                some = families[start : start + strip]
                saved[start : start + len(some)] += self._by_children(depth, some, strip)
        table = np.empty((len(rows), len(theirs.labels) + 1), np.int64)
        table[:, :-1], table[:, -1] = saved, NEVER
        row_of = np.empty(len(mine.labels), np.intp)
        row_of[rows] = np.arange(len(rows))
        return table, row_of.take(shapes)

    def _by_children(self, depth: int, families: list[list[int]], strip: int) -> np.ndarray:
        """What each list of children in `families`, longest first, saves at best against each shape of `others`.

        The lists of children of `others` lie end to end in one row. Each starts at an offset (`Forest.floors`) higher
        than the list before it can reach, so a running maximum along the row does not spill from one list into the
        next.
        """
        theirs, floor = self.others.levels[depth], self.others.floors[depth]
        best, diagonal = with_diagonal(floor, len(families))
        for children, counts in _by_position(families, strip):
            table, order = self.table(depth + 1, children)
            savings = table.take(theirs.slots, axis=1).take(order, axis=0)
            start = 0
            for count, steps in groupby(counts):
                rows, beside, end = best[:count], diagonal[:count], start + count * len(list(steps))
                for step in savings[start:end].reshape(-1, *rows.shape):
                    advance(rows, beside, step)
                start = end
        return best.take(theirs.lasts, axis=1) - floor.take(theirs.lasts)


def _by_position(families: list[list[int]], strip: int) -> Iterator[tuple[list[int], list[int]]]:
    """Yields all first children, then all second ones and so on, in batches of at most `strip`.

    Each batch comes with the number of children that it has for each position.
    """
    positions: list[list[int]] = [[] for _ in families[0]]
    for family in families:
        for position, child in zip(positions, family, strict=False):
            position.append(child)
    children: list[int] = []
    counts: list[int] = []
    for position in positions:
        if len(children) + len(position) > strip:
            yield children, counts
            children, counts = [], []
        children += position
        counts.append(len(position))
    yield children, counts
