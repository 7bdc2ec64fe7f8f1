"""Chawathe's tree edit distance, from one tree to all the trees of a forest at once.

Only leaves are inserted or deleted, so two nodes can be matched only if their parents are (Selkow's top-down
distance). Matching two subtrees *saves* the cost of deleting one and inserting the other, less their distance.
What their children save at best is a weighted longest common subsequence, and a row of that table is three array
operations, for any number of tables side by side.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from engine.similarity.costs import ONE, SEMANTIC, Costs, Unlikeness
from engine.similarity.forest import Forest
from engine.similarity.tree import Tree

CELLS = 1 << 22
"""Tables are worked in strips, so that all levels together hold a few times this many numbers."""


class Measures(NamedTuple):
    distance: float
    similarity: float
    """1 / (1 + distance), the paper's equation 2. It is near 0 for all but tiny trees."""
    score: float
    """1 - distance / the cost of deleting one tree and inserting the other: from 0 to 1 at any size."""
    ted: float
    """The distance over the size of the larger tree, the paper's equation 1."""


def measure(a: Tree, b: Tree, costs: Costs = SEMANTIC) -> Measures:
    (distance,), (score,) = Savings(Forest.of([a]), Forest.of([b]), costs).distances()
    return Measures(float(distance), float(1 / (1 + distance)), float(score), float(distance / max(len(a), len(b))))


def advance(row: np.ndarray, savings: np.ndarray) -> None:
    """Move `row` one child down the table. `savings` is used up; its first column, before any child, must be 0."""
    savings[..., 1:] += row[..., :-1]
    np.maximum(savings, row, out=savings)
    np.maximum.accumulate(savings, axis=-1, out=row)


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
        saved = self.table(0, [0])[0, roots]
        return (total - saved) / ONE, saved / total

    def table(self, depth: int, shapes: list[int]) -> np.ndarray:
        """A row for each of these shapes of `one`; a column for each of `others`, and a last one of 0 for GAP."""
        mine, theirs = self.one.levels[depth], self.others.levels[depth]
        rows = np.array(shapes)
        saved = self.deleting.own[depth].take(rows)[:, None] + self.inserting.own[depth]
        saved -= self.costs.at_depth(
            self.unlikeness.across(mine.labels.take(rows), theirs.labels), self.one.depth + depth
        )
        if depth + 1 < self.height:
            families = [mine.children[shape] for shape in shapes]
            lengths = list(map(len, families))
            parents = sorted(filter(lengths.__getitem__, range(len(shapes))), key=lengths.__getitem__, reverse=True)
            strip = max(1, CELLS // self.height // len(theirs.slots))
            for start in range(0, len(parents), strip):
                some = parents[start : start + strip]
                saved[np.array(some)] += self._by_children(depth, [families[row] for row in some], strip)
        table = np.zeros((len(shapes), len(theirs.labels) + 1), np.int64)
        table[:, :-1] = saved
        return table

    def _by_children(self, depth: int, families: list[list[int]], strip: int) -> np.ndarray:
        """Align each list of children, the longest first, with those of every shape in the forest's level.

        The forest's lists lie end to end in one row. Each starts on a higher floor than the last can reach,
        so a running maximum along the row does not spill from one into the next.
        """
        theirs, floor = self.others.levels[depth], self.others.floors[depth]
        best = floor[None].repeat(len(families), axis=0)
        longest = best[0]
        for children, counts in _by_position(families, strip):
            distinct: dict[int, int] = {}
            order = [distinct.setdefault(child, len(distinct)) for child in children]
            savings = self.table(depth + 1, list(distinct)).take(theirs.slots, axis=1).take(order, axis=0)
            start = 0
            for count in counts:
                if count == 1:  # Most steps are down one long list, and a flat array costs half as much to call.
                    advance(longest, savings[start])
                else:
                    advance(best[:count], savings[start : start + count])
                start += count
        return best.take(theirs.lasts, axis=1) - floor.take(theirs.lasts)


def _by_position(families: list[list[int]], strip: int) -> Iterator[tuple[list[int], list[int]]]:
    """All first children, then all second ones and so on, with how many there are of each, `strip` at most at once."""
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
