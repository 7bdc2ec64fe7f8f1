"""The edit script: which nodes of two trees are matched, and which are deleted or inserted."""

from collections.abc import Iterator
from difflib import SequenceMatcher
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from engine.similarity import sketches
from engine.similarity.alignment import CELLS, align
from engine.similarity.costs import ONE, SEMANTIC, Costs, Unlikeness
from engine.similarity.distance import Savings
from engine.similarity.forest import Merger
from engine.similarity.tree import Tree

_TEXT_WEIGHT = 4
"""Matching two siblings with the same words is worth this many times what their structure alone could save."""
_LONG_LISTS = 100 * 100
_MOST_TEXT_PAIRS = 5_000 * 5_000
"""Lists of siblings with more pairs than this left to align are aligned by structure alone."""
_BATCH = 1000
_ANCHOR = 3
"""In long lists, a run of this many identical siblings is matched at once, without alignment."""

Pair = tuple[int, int]
Gap = tuple[list[int], list[int]]
"""Siblings in either tree that have yet to be aligned."""


class Edit(NamedTuple):
    """Node `a` becomes node `b`. Without an `a` it is an insertion, and without a `b` a deletion."""

    a: int | None
    b: int | None
    depth: int
    cost: float
    lin: float | None
    """With semantic costs, Lin's similarity of the two matched labels, or of an unmatched label and its parent's."""


class Change(NamedTuple):
    edit: str
    """"insert", "delete" or "rename"."""
    a: str | None
    b: str | None
    """The node's path in either tree."""
    cost: float
    lin: float | None


def changes(a: Tree, b: Tree, costs: Costs = SEMANTIC) -> list[Change]:
    """Lists the insertions, deletions and renamings of a cheapest script, preferring one that pairs nodes by text."""
    script = edit_script(a, b, costs, by_text=True)
    cheapest = edit_script(a, b, costs)
    if sum(edit.cost for edit in script) > sum(edit.cost for edit in cheapest):
        script = cheapest
    old, new = a.paths(), b.paths()
    found = []
    for x, y, _, cost, lin in script:
        if x is None or y is None or a.labels[x] != b.labels[y]:
            name = "insert" if x is None else "delete" if y is None else "rename"
            found.append(Change(name, None if x is None else old[x], None if y is None else new[y], cost, lin))
    return found


def edit_script(a: Tree, b: Tree, costs: Costs = SEMANTIC, *, by_text: bool = False) -> list[Edit]:
    """Lists an edit for each node or matched pair, in the preorder of both trees. The costs add up to the distance.

    With `by_text`, siblings are matched by their words too, as a reader would pair the articles of two versions. That
    may cost more than the cheapest script, which pairs any two articles with the same structure.
    """
    matcher = _Matcher(a, b, costs, by_text)
    return list(matcher.edits(matcher.pairs()))


class _Matcher:
    def __init__(self, a: Tree, b: Tree, costs: Costs, by_text: bool) -> None:
        self.a, self.b, self.costs, self.by_text = a, b, costs, by_text
        # One forest holds both trees, so that the same subtree is the same shape in either.
        merger = Merger()
        self.a_shapes, self.b_shapes = merger.add(a), merger.add(b)
        self.forest = merger.forest([self.a_shapes[0], self.b_shapes[0]])

    def pairs(self) -> list[Pair]:
        """The matched nodes, from the roots down."""
        found, level = [], [(0, 0)]
        while level:
            found += level
            parents, level = level, []
            gaps = [gap for x, y in parents for gap in self._match_the_obvious(x, y, level) if all(gap)]
            for batch in _batches(gaps):
                level += self._align(batch)
        return sorted(found)

    def _match_the_obvious(self, x: int, y: int, pairs: list[Pair]) -> Iterator[Gap]:
        """Adds to `pairs` the children of `x` and `y` that plainly match, and yields the gaps left between them."""
        xs, ys = self.a.children[x], self.b.children[y]
        if not xs or not ys:
            return
        if self.a_shapes[x] == self.b_shapes[y]:
            no_like_siblings = len({self.a.labels[child] for child in xs}) == len(xs)
            if not self.by_text or no_like_siblings or self.a.text_of(x) == self.b.text_of(y):
                pairs += zip(xs, ys, strict=True)
                return
        done_x = done_y = 0
        if self.by_text and len(xs) * len(ys) >= _LONG_LISTS:
            old = [(self.a_shapes[child], self.a.text_of(child)) for child in xs]
            new = [(self.b_shapes[child], self.b.text_of(child)) for child in ys]
            for i, j, size in SequenceMatcher(None, old, new).get_matching_blocks():
                if size >= _ANCHOR:
                    yield xs[done_x:i], ys[done_y:j]
                    done_x, done_y = i + size, j + size
                    pairs += zip(xs[i:done_x], ys[j:done_y], strict=True)
        yield xs[done_x:], ys[done_y:]

    def _align(self, gaps: list[Gap]) -> Iterator[Pair]:
        """Yields the best pairs of siblings within each gap. All gaps lie at one depth."""
        xs, ys = [x for gap in gaps for x in gap[0]], [y for gap in gaps for y in gap[1]]
        depth = self.a.depths[xs[0]]
        mine = self.forest.branches(depth, [self.a_shapes[x] for x in xs])
        theirs = self.forest.branches(depth, [self.b_shapes[y] for y in ys])
        savings = Savings(mine, theirs, self.costs)
        x_weights = savings.deleting.whole[0][mine.roots]
        # A node named like its parent weighs nothing, but its words must still count.
        y_weights = savings.inserting.whole[0][theirs.roots] + ONE // (1 + depth)
        by_text = self.by_text and len(xs) * len(ys) <= _MOST_TEXT_PAIRS
        if by_text:
            old, new = sketches.sketch(list(map(self.a.text_of, xs))), sketches.sketch(list(map(self.b.text_of, ys)))
        strip = max(1, CELLS // len(theirs.levels[0].labels))

        @lru_cache(1)
        def saved(number: int) -> tuple[np.ndarray, np.ndarray]:
            table, rows = savings.table(0, mine.roots[number * strip : (number + 1) * strip].tolist())
            return table + 1, rows  # Of equal scripts, take the one that matches more.

        def scores(rows: range, columns: range) -> Iterator[np.ndarray]:
            at = np.arange(columns.start, columns.stop, columns.step)
            shapes, weights, words = theirs.roots[at], y_weights[at], new[at] if by_text else at
            for row in rows:
                table, places = saved(row // strip)
                score = table[places[row % strip]].take(shapes)
                if by_text:
                    alike = sketches.overlap(old[row], words)
                    score += (_TEXT_WEIGHT * alike**2 * (x_weights[row] + weights)).astype(np.int64)
                yield score

        rows = columns = range(0)
        for some_xs, some_ys in gaps:
            rows, columns = range(rows.stop, rows.stop + len(some_xs)), range(columns.stop, columns.stop + len(some_ys))
            yield from ((xs[i], ys[j]) for i, j in align(rows, columns, scores))

    def edits(self, pairs: list[Pair]) -> Iterator[Edit]:
        a, b, labels = self.a, self.b, self.forest.labels
        number = {label: at for at, label in enumerate(labels)}
        unlike = Unlikeness(labels, labels, self.costs).between(
            np.array([number[a.labels[x]] for x, _ in pairs]), np.array([number[b.labels[y]] for _, y in pairs])
        )
        renaming = self.costs.at_depth(unlike, np.array([a.depths[x] for x, _ in pairs]))
        matches = zip((renaming / ONE).tolist(), (1 - unlike / ONE).tolist(), strict=True)
        i = j = 0
        for x, y in [*pairs, (len(a), len(b))]:
            while i < x or j < y:
                # The deeper node first, since it belongs under something that is listed already.
                if j == y or (i < x and a.depths[i] >= b.depths[j]):
                    yield self._unmatched(i, None, a.depths[i], self.a_shapes[i])
                    i += 1
                else:
                    yield self._unmatched(None, j, b.depths[j], self.b_shapes[j])
                    j += 1
            if x < len(a):
                cost, lin = next(matches)
                yield Edit(x, y, a.depths[x], cost, lin if self.costs.semantic else None)
                i, j = x + 1, y + 1

    def _unmatched(self, x: int | None, y: int | None, depth: int, shape: int) -> Edit:
        cost = int(self.forest.weights(self.costs).own[depth][shape]) / ONE
        return Edit(x, y, depth, cost, 1 - cost * (1 + depth) if self.costs.semantic else None)


def _batches(gaps: list[Gap]) -> Iterator[list[Gap]]:
    """Groups gaps so that short ones share a table of savings, which costs more to set up than to fill."""
    batch: list[Gap] = []
    size = 0
    for xs, ys in gaps:
        if batch and size + len(xs) + len(ys) > _BATCH:
            yield batch
            batch, size = [], 0
        batch.append((xs, ys))
        size += len(xs) + len(ys)
    if batch:
        yield batch
