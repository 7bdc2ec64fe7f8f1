"""Comparisons of two versions on the `xml` set: which provisions are paired, which are called amended, and how fast.

python -m benchmarks.amendments DATA
"""

import csv
import json
import os
import re
import sys
import time
from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from engine.amendments.changes import AMENDED, INSERTED, REPEALED
from engine.amendments.compared import Compared
from engine.amendments.comparison import ProvisionComparison
from engine.amendments.provisions import Provision
from engine.corpus.document import Document

LARGE = ("formex-eu-acts/32006L0112_2007-01-01_en.xml", "formex-eu-acts/32006L0112_2025-04-14_en.xml")
"""The VAT Directive, which is the pair with the most changes."""


def measure(data: Path) -> dict[str, float]:
    return pairing(data) | false_amendments(data) | times(data)


def pairing(data: Path) -> dict[str, float]:
    """Of the provisions that keep their number and their heading, or their lack of one, how many meet themselves."""
    counts = Counter[str]()
    for comparison in _comparisons(data, "version"):
        later = {_caption(change.new) for change in comparison.changes if change.new}
        for change in comparison.changes:
            if change.old and change.old.number and _caption(change.old) in later:
                group = "same number and heading" if change.old.heading else "same number, no heading"
                counts[group] += 1
                counts[f"{group}, paired with itself"] += bool(
                    change.new and _caption(change.new) == _caption(change.old)
                )
    return dict(sorted(counts.items()))


def false_amendments(data: Path) -> dict[str, float]:
    """Between two vocabularies. Which provisions have the same words is judged from the readers' blocks alone."""
    counts = Counter[str]()
    for comparison in _comparisons(data, "vocabulary"):
        old, new = _words(comparison.a.document), _words(comparison.b.document)
        marked = {
            (change.provision.part, change.provision.number)
            for change in comparison.changes
            if {AMENDED, INSERTED, REPEALED} & set(change.kinds)
        }
        for place in old.keys() & new.keys():
            group = "same words" if old[place] == new[place] else "other words or footnotes"
            counts[group] += 1
            counts[f"{group}, marked as amended"] += place in marked
    return dict(sorted(counts.items()))


def times(data: Path) -> dict[str, float]:
    """CPU seconds of each step for the `LARGE` pair."""
    marks = [time.process_time()]
    a, b = (Compared.read(file, (data / "xml" / "docs" / file).read_bytes()) for file in LARGE)
    marks.append(time.process_time())
    comparison = ProvisionComparison.of(a, b)
    comparison.to_dict()
    marks.append(time.process_time())
    comparison.to_word(whole=True)
    marks.append(time.process_time())
    steps = ("reading", "pairing and redline", "whole text for Word")
    return {step: end - start for step, start, end in zip(steps, marks, marks[1:], strict=False)}


def _comparisons(data: Path, kind: str) -> Iterator[ProvisionComparison]:
    @cache
    def read(file: str) -> Compared:
        return Compared.read(file, (data / "xml" / "docs" / file).read_bytes())

    with (data / "xml" / "pairs.csv").open(encoding="utf-8", newline="") as lines:
        pairs = [(a, b) for a, b, listed in csv.reader(lines) if listed == kind]
    return (ProvisionComparison.of(read(a), read(b)) for a, b in pairs)


def _caption(provision: Provision) -> tuple[str, str, str]:
    return provision.part, provision.number, provision.heading.casefold()


def _words(document: Document) -> dict[tuple[str, str], list[str]]:
    """The words under each number of each part, in lower case."""
    words = defaultdict(list)
    for block in document.blocks:
        if block.number:
            words[block.part, block.number] += re.findall(r"[^\W_]+", document.text[block.start : block.end].casefold())
    return words


if __name__ == "__main__":
    print(json.dumps(measure(Path(sys.argv[1] if len(sys.argv) > 1 else os.environ["LEXMAP_DATA"])), indent=2))
