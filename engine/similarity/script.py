"""The edit script: which nodes of two trees are matched, and which are deleted or inserted."""

from collections.abc import Iterator
from difflib import SequenceMatcher
from typing import NamedTuple

import numpy as np

from engine.similarity import wording
from engine.similarity.alignment import CELLS, align
from engine.similarity.costs import ONE, SEMANTIC, Costs
from engine.similarity.distance import Savings
from engine.similarity.forest import Merger
from engine.similarity.tree import Tree

_TEXT_WEIGHT = 4
"""Two siblings with the same words are worth this many times what their structure alone could save."""
_LONG_LISTS = 100 * 100
_ANCHOR = 3
"""In long lists, this many siblings in a row that are word for word the same are matched without more ado."""

Pair = tuple[int, int]


class Edit(NamedTuple):
    """Node `a` becomes node `b`. Without an `a` it is an insertion, and without a `b` a deletion."""

    a: int | None
    b: int | None
    depth: int
    cost: float
    lin: float | None
    """With semantic costs, how like the labels are: the two of a match, or else the node's and its parent's."""


class Change(NamedTuple):
    edit: str
    """"insert", "delete" or "rename"."""
    a: str | None
    b: str | None
    """The node's path in either tree."""
    cost: float
    lin: float | None


def changes(a: Tree, b: Tree, costs: Costs = SEMANTIC) -> list[Change]:
    """The edits that change something, at the least cost. They follow the text, unless that would cost more."""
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
    """One edit for each node, in the order of both trees. The costs add up to the distance.

    With `by_text`, siblings are matched by their words too. That is how a reader would pair the articles of two
    versions, and it may cost more than the cheapest script, which gladly pairs any two articles of the same build.
    """
    matcher = _Matcher(a, b, costs, by_text)
    return list(matcher.edits(matcher.pairs()))


class _Matcher:
    def __init__(self, a: Tree, b: Tree, costs: Costs, by_text: bool) -> None:
        self.a, self.b, self.costs, self.by_text = a, b, costs, by_text
        # One forest holds both trees, so that the same subtree is the same shape in either.
        merger = Merger()
        self.a_shapes, self.b_shapes = merger.add(a), merger.add(b)
        forest = merger.forest([self.a_shapes[0], self.b_shapes[0]])
        self.savings = Savings(forest, forest, costs)
        self.whole_level: np.ndarray | None = None

    def pairs(self) -> list[Pair]:
        """The matched nodes, found a level at a time so that only one level's savings are held."""
        found, level = [], [(0, 0)]
        while level:
            found += level
            self.whole_level = None
            level = [pair for x, y in level for pair in self._match_children(x, y)]
        return sorted(found)

    def _match_children(self, x: int, y: int) -> list[Pair]:
        xs, ys = self.a.children[x], self.b.children[y]
        if not xs or not ys:
            return []
        if self.a_shapes[x] == self.b_shapes[y]:
            no_like_siblings = len({self.a.labels[child] for child in xs}) == len(xs)
            if not self.by_text or no_like_siblings or self.a.text_of(x) == self.b.text_of(y):
                return list(zip(xs, ys, strict=True))
        if not self.by_text or len(xs) * len(ys) < _LONG_LISTS:
            return self._align(xs, ys)

        pairs: list[Pair] = []
        old, new = ([(t.labels[n], t.text_of(n) or object()) for n in ns] for t, ns in ((self.a, xs), (self.b, ys)))
        done_x = done_y = 0
        for i, j, size in SequenceMatcher(None, old, new).get_matching_blocks():
            if size >= _ANCHOR or not size:  # The last block is empty, and closes the last gap.
                pairs += self._align(xs[done_x:i], ys[done_y:j])
                done_x, done_y = i + size, j + size
                pairs += zip(xs[i:done_x], ys[j:done_y], strict=True)
        return pairs

    def _align(self, xs: list[int], ys: list[int]) -> list[Pair]:
        if not xs or not ys:
            return []
        depth = self.a.depths[xs[0]]
        weights = self.savings.deleting.whole[depth]
        x_shapes, y_shapes = [self.a_shapes[x] for x in xs], np.array([self.b_shapes[y] for y in ys])
        by_text = self.by_text and len(xs) + len(ys) > 2
        if by_text:
            sketches = wording.sketch([*map(self.a.text_of, xs), *map(self.b.text_of, ys)])

        def scores(rows: range, columns: range) -> Iterator[np.ndarray]:
            at = np.arange(columns.start, columns.stop, columns.step)
            shapes = y_shapes[at]
            if by_text:
                # A node named like its parent weighs nothing, but its words must still count.
                words, weight = sketches[len(xs) + at], weights[shapes] + ONE // (1 + depth)
            for row, saved in zip(rows, self._saved(depth, [x_shapes[row] for row in rows]), strict=True):
                score = saved[shapes] + 1  # Of two scripts that cost the same, the one that matches more.
                if by_text:
                    alike = wording.overlap(sketches[row], words)
                    score += (_TEXT_WEIGHT * alike**2 * (weights[x_shapes[row]] + weight)).astype(np.int64)
                yield score

        return [(xs[i], ys[j]) for i, j in align(range(len(xs)), range(len(ys)), scores)]

    def _saved(self, depth: int, shapes: list[int]) -> Iterator[np.ndarray]:
        """Each shape's row of savings: from one table for the level if that is small, else strip by strip."""
        count = len(self.savings.one.levels[depth].labels)
        if count * count <= CELLS:
            if self.whole_level is None:
                self.whole_level = self.savings.table(depth, list(range(count)))
            yield from (self.whole_level[shape] for shape in shapes)
            return
        strip = max(1, CELLS // count)
        for start in range(0, len(shapes), strip):
            yield from self.savings.table(depth, shapes[start : start + strip])

    def edits(self, pairs: list[Pair]) -> Iterator[Edit]:
        a, b, savings = self.a, self.b, self.savings
        number = {label: at for at, label in enumerate(savings.one.labels)}
        unlike = savings.unlikeness.between(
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
        cost = int(self.savings.deleting.own[depth][shape]) / ONE
        return Edit(x, y, depth, cost, 1 - cost * (1 + depth) if self.costs.semantic else None)
