"""Similarity on the `xml` set: how often a file's twin is among its first three, and the distance against x-ted.

    python -m benchmarks.similarity DATA

x-ted comes with the `peers` extra. It computes the general tree edit distance, which is the harder measure.
"""

import csv
import json
import os
import re
import sys
import tempfile
import timeit
from collections import defaultdict
from collections.abc import Callable, Mapping
from importlib.util import find_spec
from pathlib import Path
from statistics import median

import numpy as np

import engine
from engine.browsing.similar import similar
from engine.similarity import distance
from engine.similarity.costs import SEMANTIC, UNIT
from engine.similarity.forest import Forest
from engine.similarity.markup import xml_tree
from engine.similarity.sources import document_tree
from engine.similarity.tree import Tree
from engine.workspace.workspace import Run

FIRST = 3
PAIRS = {1_000: 9, 10_000: 1}
"""How many pairs of trees are timed at each size."""

ACT_IN_NAME = (
    r"formex-eu-\w+/(3\d{4}[A-Z]\d{4})",
    r"de-gii/(.+?)(?:_\d{4}-\d\d-\d\d)?\.xml",
    r"us-pairs-\w+/BILLS-(\d+[a-z]+\d+)",
    r"uk-pairs-\w+/([a-z]+-(?:[A-Z][\w-]*?-)?\d+-\d+)",
)
"""Files with the same match are versions, translations or fragments of one act."""


def measure(data: Path) -> dict[str, float]:
    with tempfile.TemporaryDirectory() as folder:
        run = engine.build(data / "xml" / "docs", Path(folder, "xml.lexmap"))
        figures = twins_found(run, data / "xml" / "pairs.csv")
        run.workspace.close()
    return figures | distance_times(data / "xml" / "docs")


def twins_found(run: Run, pairs_file: Path) -> dict[str, float]:
    """The share of pairs, of each kind and of all. Other files of the same act do not count against a ranking."""
    files = [entry.file for entry in run.entries]
    tags = [set(document_tree(run.workspace.documents.load(id), raw=True).labels) for id in run.space.documents]

    def by_tag_overlap(file: str) -> list[str]:
        own = tags[files.index(file)]
        overlaps = np.array([len(own & other) / len(own | other) for other in tags])
        return [files[at] for at in np.argsort(-overlaps, kind="stable")]

    def by(name: str) -> Callable[[str], list[str]]:
        return lambda file: [match.entry.file for match in similar(run, file, name, top=len(files))]

    rankings = {"both": by("both"), "structure": by("structure"), "text": by("text"), "tag overlap": by_tag_overlap}
    found = defaultdict(list)
    with pairs_file.open(encoding="utf-8", newline="") as lines:
        for a, b, kind in list(csv.reader(lines))[1:]:
            for name, rank in rankings.items():
                rivals = [file for file in rank(a) if file == b or _act(file) not in (_act(a), _act(b))]
                for group in (kind, "all"):
                    found[f"twin in first three, {name}, {group}"].append(b in rivals[:FIRST])
    return {name: float(np.mean(hits)) for name, hits in sorted(found.items())}


def _act(file: str) -> str:
    return next((found[1] for pattern in ACT_IN_NAME if (found := re.match(pattern, file))), file)


def distance_times(folder: Path, sizes: Mapping[int, int] = PAIRS) -> dict[str, float]:
    """Median seconds, between the raw trees of the smallest files of different acts that can be cut to each size.

    A ranking merges each tree's repeated subtrees once and keeps the result, so that step is timed apart.
    """
    files = {path.relative_to(folder).as_posix(): path for path in sorted(folder.rglob("*.xml"))}
    trees = {file: xml_tree(path.read_bytes(), raw=True) for file, path in files.items()}
    figures = {}
    for size, pairs in sizes.items():
        by_act: dict[str, Tree] = {}
        for file, tree in sorted(trees.items(), key=lambda item: len(item[1])):
            if len(tree) >= size and len(by_act) < 2 * pairs:
                by_act.setdefault(_act(file), tree.without(range(size, len(tree))))
        cut = list(by_act.values())
        times = [_time_pair(a, b, peer_repeats=min(pairs, 5)) for a, b in zip(cut[::2], cut[1::2], strict=True)]
        figures |= {f"{size:,} elements, {name}": median(time[name] for time in times) for name in times[0]}
    return figures


def _time_pair(a: Tree, b: Tree, peer_repeats: int) -> dict[str, float]:
    def best(function: Callable[[], object], repeats: int = 20) -> float:
        return min(timeit.repeat(function, number=1, repeat=repeats))

    merged = Forest.of([a]), Forest.of([b])
    figures = {
        "unit costs": best(lambda: distance.between(*merged, UNIT)),
        "semantic costs": best(lambda: distance.between(*merged, SEMANTIC)),
        "unit costs with merging": best(lambda: distance.measure(a, b, UNIT)),
    }
    if find_spec("xted"):
        from xted import x_ted_compute

        arguments = _parents(a), a.labels, _parents(b), b.labels
        figures["x-ted"] = peer = best(lambda: x_ted_compute(*arguments), peer_repeats)
        figures["times faster than x-ted"] = peer / figures["unit costs"]
        figures["times faster than x-ted, with merging"] = peer / figures["unit costs with merging"]
    return figures


def _parents(tree: Tree) -> list[int]:
    parents = {child: node for node, children in enumerate(tree.children) for child in children}
    return [parents.get(node, -1) for node in range(len(tree))]


if __name__ == "__main__":
    print(json.dumps(measure(Path(sys.argv[1] if len(sys.argv) > 1 else os.environ["LEXMAP_DATA"])), indent=2))
