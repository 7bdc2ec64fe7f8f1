"""Trees with their repeated subtrees merged, which is the form that distances are computed on.

Legal texts repeat a few shapes many times over, so merging shrinks the work a hundredfold and loses nothing.
A *shape* is all the subtrees at one depth that have the same labels, under parents with the same label.
"""

import json
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from itertools import chain

import numpy as np

from engine.similarity.costs import ONE, Costs, Unlikeness
from engine.similarity.tree import Tree

_Key = tuple[int, int, tuple[int, ...]]
"""A shape's label, its parent's label, and its children's shapes."""

LIST_START = -1
"""In `Level.slots`, it stands before each shape's list of children."""


@dataclass(frozen=True)
class Level:
    """The shapes at one depth."""

    labels: np.ndarray
    parents: np.ndarray
    slots: np.ndarray
    """The shapes' lists of children, end to end. Each is a LIST_START followed by indices into the next level."""

    @cached_property
    def firsts(self) -> np.ndarray:
        """Where each shape's slots begin."""
        return np.flatnonzero(self.slots == LIST_START)

    @cached_property
    def lasts(self) -> np.ndarray:
        return np.append(self.firsts[1:], len(self.slots)) - 1

    @cached_property
    def children(self) -> list[list[int]]:
        slots = self.slots.tolist()
        return [slots[first + 1 : last + 1] for first, last in zip(self.firsts, self.lasts, strict=True)]

    @cached_property
    def lengths(self) -> list[int]:
        """How many children each shape has."""
        return (self.lasts - self.firsts).tolist()

    def sum_children(self, values: np.ndarray) -> np.ndarray:
        """Given a value for each shape of the next level, sums the values of each shape's children."""
        return np.add.reduceat(np.append(values, 0)[self.slots], self.firsts)


@dataclass(frozen=True)
class Weights:
    """The cost of deleting or inserting each shape, level by level, in units of ONE."""

    own: list[np.ndarray]
    """The cost of its top node alone."""
    whole: list[np.ndarray]
    """The cost of its whole subtree."""


class Forest:
    def __init__(self, labels: list[str], levels: list[Level], roots: np.ndarray, depth: int = 0) -> None:
        self.labels = labels
        self.levels = levels
        self.roots = roots
        """The shape of each tree."""
        self.depth = depth
        """The depth of the first level: 0, unless the trees are branches of others."""
        self._weights: dict[Costs, Weights] = {}

    @classmethod
    def of(cls, trees: Iterable[Tree]) -> "Forest":
        """Merges the trees, with only one of them in memory at a time."""
        merger = Merger()
        return merger.forest([merger.add(tree)[0] for tree in trees])

    def branches(self, depth: int, shapes: list[int]) -> "Forest":
        """The forest whose trees are these shapes, with nothing else in it."""
        levels, kept = [], np.unique(shapes)
        roots = kept.searchsorted(shapes)
        for level in self.levels[depth:]:
            if not len(kept):
                break
            slots = level.slots[np.isin(np.cumsum(level.slots == LIST_START) - 1, kept)]
            children = np.unique(slots[slots != LIST_START])
            renumbered = np.where(slots == LIST_START, LIST_START, children.searchsorted(slots))
            levels.append(Level(level.labels[kept], level.parents[kept], renumbered))
            kept = children
        return Forest(self.labels, levels, roots, depth)

    def weights(self, costs: Costs) -> Weights:
        if costs not in self._weights:
            own = [np.full(len(level.labels), ONE) for level in self.levels]
            if costs.semantic:
                table = Unlikeness(self.labels, self.labels, costs)
                for at, level in enumerate(self.levels):
                    if depth := self.depth + at:
                        own[at] = costs.at_depth(table.between(level.labels, level.parents), depth)
            self._weights[costs] = Weights(own, self._add_up(own))
        return self._weights[costs]

    @cached_property
    def floors(self) -> list[np.ndarray]:
        """An offset for each slot of each level. From one shape to the next it rises by more than a match can save."""
        sizes = self._add_up([np.ones(len(level.labels), np.int64) for level in self.levels])
        return [
            np.repeat(np.cumsum(size) - size, level.lasts - level.firsts + 1) * (2 * ONE)
            for level, size in zip(self.levels, sizes, strict=True)
        ]

    def _add_up(self, own: list[np.ndarray]) -> list[np.ndarray]:
        whole = list(own)
        for depth in reversed(range(len(own) - 1)):
            whole[depth] = own[depth] + self.levels[depth].sum_children(whole[depth + 1])
        return whole

    def to_arrays(self) -> list[np.ndarray]:
        by_level = (array for level in self.levels for array in (level.labels, level.parents, level.slots))
        return [np.frombuffer(json.dumps(self.labels).encode(), np.uint8), self.roots, *by_level]

    @classmethod
    def from_arrays(cls, arrays: list[np.ndarray]) -> "Forest":
        labels, roots, *by_level = arrays
        levels = [Level(*by_level[at : at + 3]) for at in range(0, len(by_level), 3)]
        return cls(json.loads(labels.tobytes()), levels, roots)


class Merger:
    """Numbers the shapes of the trees that it is given."""

    def __init__(self) -> None:
        self._labels: dict[str, int] = {}
        self._levels: list[dict[_Key, int]] = []

    def add(self, tree: Tree) -> list[int]:
        """Adds a tree, and returns the shape of each of its nodes."""
        labels = [self._labels.setdefault(label, len(self._labels)) for label in tree.labels]
        height = max(tree.depths) + 1
        self._levels.extend({} for _ in range(height - len(self._levels)))
        parents, path = [], [labels[0]] * (height + 1)
        for label, depth in zip(labels, tree.depths, strict=True):
            parents.append(path[depth])
            path[depth + 1] = label

        # In reverse preorder, a node's children are all numbered before it. They wait in the next depth's list.
        shapes = [0] * len(tree)
        waiting: list[list[int]] = [[] for _ in path]
        for node in reversed(range(len(tree))):
            depth = tree.depths[node]
            level, children = self._levels[depth], waiting[depth + 1]
            shapes[node] = level.setdefault((labels[node], parents[node], tuple(children[::-1])), len(level))
            children.clear()
            waiting[depth].append(shapes[node])
        return shapes

    def forest(self, roots: list[int]) -> Forest:
        levels = []
        for level in self._levels:
            labels, parents, children = zip(*level, strict=True)
            slots = np.fromiter(chain.from_iterable((LIST_START, *below) for below in children), np.int64)
            levels.append(Level(np.array(labels), np.array(parents), slots))
        return Forest(list(self._labels), levels, np.array(roots, np.int64))
