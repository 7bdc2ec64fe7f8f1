"""How well language versions are recognised and aligned: `python -m benchmarks.translations DATA`.

It needs the default model. With the numbers hidden, documents have no metadata and no title, so only their text counts.
"""

import json
import sys
import time
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import combinations
from pathlib import Path
from tempfile import TemporaryDirectory

import engine
from benchmarks.naming import rows_of
from engine.browsing.side_by_side import Column, side_by_side
from engine.browsing.translations import translations_of
from engine.models import store
from engine.models.encoder import load
from engine.translations.groups import Group, groups_of
from engine.translations.recognition import recognise
from engine.workspace.documents import DocumentInfo
from engine.workspace.workspace import Run, Workspace

Files = frozenset[str]


def pairs_in(groups: Iterable[Group]) -> set[Files]:
    pairs = (pair for group in groups for pair in combinations(group, 2))
    return {frozenset((one.file, other.file)) for one, other in pairs if one.language != other.language}


def score(workspace: Workspace, entries: Sequence[DocumentInfo], true: set[Files]) -> dict[str, float]:
    start = time.perf_counter()
    encoder = load(store.fetch(store.DEFAULT_MODEL))
    found = pairs_in(groups_of(entries, recognise(entries, workspace.documents.text, encoder.encode)))
    figures = {"true pairs": len(true), "of those, found": len(found & true), "false pairs": len(found - true)}
    return {**figures, "seconds": time.perf_counter() - start}


def alignment(run: Run, marked: Path) -> dict[str, float]:
    """Of the English rows with a marked clause, how many have a clause of that kind beside them.

    Only kinds that the translation has somewhere are counted.
    """
    quotes = defaultdict(list)
    for clause in rows_of(marked):
        quotes[clause["file"]].append((clause["point"], " ".join(clause["quote"].split())))

    def kinds(column: Column, positions: range) -> set[str]:
        text = " ".join(word for n in positions for word in column.text[slice(*column.blocks[n][:2])].split())
        return {kind for kind, quote in quotes[column.document.file] if quote in text}

    counts = Counter[str]()
    for entry in (entry for entry in run.entries if entry.language == "en"):
        for other in translations_of(run, entry):
            both, offered = side_by_side(run, entry, other.id), {kind for kind, _ in quotes[other.file]}
            for row in both.rows:
                if own := kinds(both.left, row.left) & offered:
                    group = "doubtful rows" if row.is_doubtful else "other rows"
                    counts[group] += 1
                    counts[f"{group}, right"] += bool(own & kinds(both.right, row.right))
    return dict(counts)


def hidden(entries: Sequence[DocumentInfo]) -> list[DocumentInfo]:
    return [replace(entry, metadata={}, title="") for entry in entries]


def measure(data: Path) -> dict[str, dict[str, float]]:
    with TemporaryDirectory() as scratch:
        terms, cases = (engine.build(data / name / "docs", Path(scratch, name)) for name in ("terms", "two-languages"))
        company = {row["file"]: row["company"] for row in rows_of(data / "terms" / "truth.csv")}
        true = pairs_in([entry for entry in terms.entries if company[entry.file] == one] for one in {*company.values()})
        figures = {
            "terms": score(terms.workspace, terms.entries, true),
            "two-languages": score(cases.workspace, cases.entries, set()),
            "two-languages, numbers hidden": score(cases.workspace, hidden(cases.entries), set()),
        }
        joined = engine.build(data / "terms" / "docs", terms.workspace, meaning=True, embed=False)
        figures["terms"] |= alignment(joined, data / "terms" / "points.csv")
        terms.workspace.close()
        cases.workspace.close()
    return figures


if __name__ == "__main__":
    print(json.dumps(measure(Path(sys.argv[1])), indent=1))
