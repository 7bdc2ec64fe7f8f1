"""An ordered labelled tree, listed in preorder as Chawathe's pairs of label and depth."""

from collections import Counter
from collections.abc import Container
from dataclasses import dataclass, field
from functools import cached_property

from engine import limits
from engine.errors import LexmapError


@dataclass
class Tree:
    """A node is an index into the lists. Build a tree by calling `add` in preorder."""

    labels: list[str] = field(default_factory=list)
    """The label by which each node is compared."""
    depths: list[int] = field(default_factory=list)
    names: list[str] = field(default_factory=list)
    """The name under which each node is shown: its tag as the file spells it."""
    starts: list[int] = field(default_factory=list)
    ends: list[int] = field(default_factory=list)
    text: str = ""
    """`text[starts[node]:ends[node]]` is the text of a node and all below it."""
    has_structure: bool = True
    """False for a text without XML or numbers. Any two of those are built alike, as a row of paragraphs."""

    def __len__(self) -> int:
        return len(self.labels)

    def add(self, label: str, depth: int, name: str = "", start: int = 0, end: int = 0) -> int:
        node = len(self.labels)
        if node >= limits.TREE_ELEMENTS:
            raise LexmapError(f"more than {limits.TREE_ELEMENTS:,} elements are too many to compare: split the file")
        if depth >= limits.TREE_DEPTH:
            raise LexmapError(f"more than {limits.TREE_DEPTH} levels are too many to compare: flatten the file")
        self.labels.append(label)
        self.depths.append(depth)
        self.names.append(name or label)
        self.starts.append(start)
        self.ends.append(end)
        return node

    @cached_property
    def children(self) -> list[list[int]]:
        return children_of(self.depths)

    def paths(self) -> list[str]:
        """Where each node is, as in "act/article[2]/paragraph"."""
        paths = list(self.names)
        for node, below in enumerate(self.children):
            total, seen = Counter(self.names[child] for child in below), Counter[str]()
            for child in below:
                name = self.names[child]
                seen[name] += 1
                paths[child] = f"{paths[node]}/{name}" + (f"[{seen[name]}]" if total[name] > 1 else "")
        return paths

    def text_of(self, node: int) -> str:
        return " ".join(self.text[self.starts[node] : self.ends[node]].split())

    def own_text(self, node: int) -> str:
        """The node's text without that of its children."""
        below = self.children[node]
        starts = [self.starts[node], *(self.ends[child] for child in below)]
        ends = [*(self.starts[child] for child in below), self.ends[node]]
        return " ".join(" ".join(self.text[start:end] for start, end in zip(starts, ends, strict=True)).split())

    def without(self, nodes: Container[int]) -> "Tree":
        """A copy without these nodes. Their children move up into their places."""
        tree, kept_above = Tree(text=self.text), [0] * (limits.TREE_DEPTH + 1)
        for node, depth in enumerate(self.depths):
            kept_above[depth + 1] = kept_above[depth] + (node not in nodes)
            if node not in nodes:
                tree.add(self.labels[node], kept_above[depth], self.names[node], self.starts[node], self.ends[node])
        return tree


def children_of(depths: list[int]) -> list[list[int]]:
    """The indices of each node's children, given the depths of nodes in preorder."""
    children: list[list[int]] = [[] for _ in depths]
    path: list[int] = []
    for node, depth in enumerate(depths):
        del path[depth:]
        if path:
            children[path[-1]].append(node)
        path.append(node)
    return children
