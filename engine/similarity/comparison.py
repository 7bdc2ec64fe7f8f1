"""Two trees as one outline, in which what did not change is folded away."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate, groupby
from typing import NamedTuple

from engine.amendments.redline import Piece, mark_changes
from engine.similarity.costs import Costs
from engine.similarity.distance import Measures, measure
from engine.similarity.script import Edit, edit_script
from engine.similarity.tree import Tree, children_of

SAME, REWORDED, RENAMED, INSERTED, DELETED = KINDS = ("same", "reworded", "renamed", "inserted", "deleted")
_WHOLE = (INSERTED, DELETED)

PAGE = 50
"""The most rows of one list that are shown at once. The rest wait in folds."""
_PROVISIONS = ("article", "section")
_DIVISIONS = ("book", "part", "title", "division", "chapter", "section")
_ROWS_AT_FIRST = 100
_CAPTION = 160
_BEGINNING = 40


class Row(NamedTuple):
    """One line of the outline: an edit, with totals for the subtree below it."""

    key: str
    step: int
    depth: int
    kind: str
    cost: float
    """The cost of this edit and all below it."""
    changes: int
    """How many changes there are below it."""
    open: bool | None
    """Whether its children are shown; None for a leaf."""

    @property
    def structural(self) -> bool:
        """Whether the edit itself changes the tree, and not just the words in it."""
        return self.kind not in (SAME, REWORDED)


class Fold(NamedTuple):
    """A line that stands for neighbouring siblings which are not shown."""

    key: str
    depth: int
    size: int
    changed: int
    name: str
    """The tag that they all have, or "" if they differ."""


@dataclass(frozen=True)
class TreeComparison:
    a: Tree
    b: Tree
    measures: Measures
    edits: list[Edit]
    """The edit script, with nodes matched by text as well as structure. A *step* is an index into it."""
    flattened: bool = False
    """Whether chapters and other divisions were taken out of `a` and `b`. `measures` still counts them."""

    @classmethod
    def of(cls, a: Tree, b: Tree, costs: Costs) -> "TreeComparison":
        """Compares two trees.

        Nodes match only under matching parents, so an article that moved to a new chapter would seem deleted and
        inserted. If more text is found unchanged without the divisions, they are taken out.
        """
        nested = cls(a, b, measure(a, b, costs), edit_script(a, b, costs, by_text=True))
        if not nested._has_moved_provisions():
            return nested
        a, b = a.without(_divisions(a)), b.without(_divisions(b))
        flat = cls(a, b, nested.measures, edit_script(a, b, costs, by_text=True), flattened=True)
        return flat if flat._unchanged_text() > nested._unchanged_text() else nested

    @cached_property
    def kinds(self) -> list[str]:
        return [self._kind(edit) for edit in self.edits]

    @property
    def cost(self) -> float:
        """The total cost of the edits. It exceeds the distance where text overruled structure in matching."""
        return self._costs_before[-1]

    @property
    def has_structure(self) -> bool:
        """Whether `measures.score` says anything about the documents."""
        return self.a.has_structure and self.b.has_structure

    def counts(self) -> Counter[str]:
        """How many changes there are of each kind. What is inserted or deleted in one piece counts once."""
        return Counter(kind for kind, counts in zip(self.kinds, self._counts, strict=True) if counts)

    def captions(self, step: int) -> tuple[tuple[str, str] | None, ...]:
        """The tag and first words of a step's node in each tree; None for a tree that lacks the node."""
        return tuple(
            None if node is None else (tree.names[node], _opening(tree, node)) for tree, node in self._sides(step)
        )

    def redline(self, step: int) -> list[Piece]:
        """The whole text of a step's node, with the words that only one tree has marked."""
        old, new = ("" if node is None else tree.text_of(node) for tree, node in self._sides(step))
        return mark_changes(old, new)

    def outline(self, toggled: Collection[str] = ()) -> list[Row | Fold]:
        """The rows in view, after the reader has clicked the rows and folds with these keys."""
        return list(self._rows(0, frozenset(toggled)))

    def _rows(self, step: int, toggled: frozenset[str]) -> Iterator[Row | Fold]:
        key, end = str(step), self._ends[step]
        is_open = (step in self._open_at_first) != (key in toggled) if self._children[step] else None
        cost = self._costs_before[end] - self._costs_before[step]
        yield Row(key, step, self.edits[step].depth, self.kinds[step], cost, self._changes(step + 1, end), is_open)
        if is_open:
            for item in self._listing(step, toggled):
                yield from [item] if isinstance(item, Fold) else self._rows(item, toggled)

    def _listing(self, step: int, toggled: frozenset[str]) -> Iterator[int | Fold]:
        """Lists a step's children.

        Those that changed, or stand beside an insertion or deletion, are shown; others fold.
        """
        children = self._children[step]
        whole = [self.kinds[child] in _WHOLE for child in children]
        wanted = [
            at for at, child in enumerate(children) if self._changed(child) or any(whole[max(at - 1, 0) : at + 2])
        ]
        shown = set((wanted or range(len(children)))[:PAGE])
        for is_shown, run in groupby(range(len(children)), shown.__contains__):
            steps = [children[at] for at in run]
            # Opening a fold shows a page of it, and leaves a fold for the rest.
            while steps and (is_shown or len(steps) == 1 or f"fold{steps[0]}" in toggled):
                yield from steps[:PAGE]
                steps = steps[PAGE:]
            if steps:
                names = {self._name(child) for child in steps}
                name = names.pop() if len(names) == 1 else ""
                yield Fold(
                    f"fold{steps[0]}", self.edits[step].depth + 1, len(steps), sum(map(self._changed, steps)), name
                )

    @cached_property
    def _open_at_first(self) -> set[int]:
        """The steps that start open: whole levels down to the changes, while about `_ROWS_AT_FIRST` rows suffice."""
        opened: set[int] = set()
        level, rows = [0], 1
        while level:
            items = [item for step in level for item in self._listing(step, frozenset())]
            rows += len(items)
            if opened and rows > _ROWS_AT_FIRST:
                break
            opened.update(level)
            level = [step for step in items if not isinstance(step, Fold) and self._changes(step + 1, self._ends[step])]
        return opened

    def _has_moved_provisions(self) -> bool:
        """Whether an unmatched article of one tree begins with the same words as an unmatched one of the other."""

        def beginnings(tree: Tree, nodes: Iterable[int | None]) -> set[str]:
            provisions = (node for node in nodes if node and tree.labels[node] in _PROVISIONS)
            return {_opening(tree, node)[:_BEGINNING] for node in provisions}

        lost = [edit for edit, kind in zip(self.edits, self.kinds, strict=True) if kind not in (SAME, REWORDED)]
        return bool(beginnings(self.a, (edit.a for edit in lost)) & beginnings(self.b, (edit.b for edit in lost)))

    def _unchanged_text(self) -> int:
        """Counts the characters in unchanged nodes. Numbers and headings are left out, since they recur by chance."""
        same = (edit.a or 0 for edit, kind in zip(self.edits, self.kinds, strict=True) if kind == SAME)
        return sum(len(self.a.own_text(node)) for node in same if self.a.labels[node] not in ("number", "heading"))

    def _kind(self, edit: Edit) -> str:
        if edit.a is None:
            return INSERTED
        if edit.b is None:
            return DELETED
        if self.a.labels[edit.a] != self.b.labels[edit.b]:
            return RENAMED
        # Vocabularies differ in where they put spaces and which element holds the words. Neither is a rewording.
        for words in (Tree.own_text, Tree.text_of):
            if words(self.a, edit.a).replace(" ", "") == words(self.b, edit.b).replace(" ", ""):
                return SAME
        return REWORDED

    def _sides(self, step: int) -> tuple[tuple[Tree, int | None], ...]:
        return (self.a, self.edits[step].a), (self.b, self.edits[step].b)

    def _name(self, step: int) -> str:
        return next(tree.names[node] for tree, node in self._sides(step) if node is not None)

    def _changed(self, step: int) -> bool:
        return self.kinds[step] != SAME or self._changes(step, self._ends[step]) > 0

    def _changes(self, start: int, end: int) -> int:
        return self._changes_before[end] - self._changes_before[start]

    @cached_property
    def _children(self) -> list[list[int]]:
        return children_of([edit.depth for edit in self.edits])

    @cached_property
    def _ends(self) -> list[int]:
        """For each step, the first later step that is not in its subtree."""
        ends = list(range(1, len(self.edits) + 1))
        for step in reversed(range(len(ends))):
            if self._children[step]:
                ends[step] = ends[self._children[step][-1]]
        return ends

    @cached_property
    def _counts(self) -> list[bool]:
        """Whether each step counts as a change. Nodes inside an inserted or deleted subtree do not."""
        counts = [kind != SAME for kind in self.kinds]
        for kind, children in zip(self.kinds, self._children, strict=True):
            for child in children if kind in _WHOLE else ():
                counts[child] = False
        return counts

    @cached_property
    def _changes_before(self) -> list[int]:
        return list(accumulate(self._counts, initial=0))

    @cached_property
    def _costs_before(self) -> list[float]:
        return list(accumulate((edit.cost for edit in self.edits), initial=0.0))


def _divisions(tree: Tree) -> set[int]:
    """The nodes between the root and the articles or sections."""
    found: set[int] = set()
    for node in reversed(range(1, len(tree))):
        if tree.labels[node] in _DIVISIONS and any(
            child in found or tree.labels[child] in _PROVISIONS for child in tree.children[node]
        ):
            found.add(node)
    return found


def _opening(tree: Tree, node: int) -> str:
    start = tree.starts[node]
    # Indented XML is mostly spaces.
    return " ".join(tree.text[start : min(tree.ends[node], start + 20 * _CAPTION)].split())[:_CAPTION]
