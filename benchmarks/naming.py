"""How well documents are named, dated and linked: `python -m benchmarks.naming DATA`.

Each set's `truth.csv` is compared with what a build finds. A share counts all rows that have a value, so a file that
could not be read counts as wrong. The tables have a few errors of their own, which are not corrected here.
"""

import csv
import json
import re
import sys
from collections import defaultdict
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

import engine
from engine.browsing.citations import cited_documents
from engine.workspace.documents import DocumentInfo

Row = dict[str, str]
GERMAN_TYPES = {"urteil": "judgment", "beschluss": "order"}


def words(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", text.lower())


def same_name(title: str, true: str) -> bool:
    """The same words. The labels of the contracts may end in a stray piece of the next word, or hold two names."""
    names = (re.sub(r"[,(] ?[a-z]$", "", name) for name in true.splitlines())
    return words(title) in map(words, names)


def same_type(kind: str, true: str) -> bool:
    return kind == next((english for german, english in GERMAN_TYPES.items() if german in true.lower()), None)


CHECKS: dict[str, Callable[[DocumentInfo, str], bool]] = {
    "date": lambda entry, true: entry.metadata.get("date") == true,
    "number": lambda entry, true: words(entry.metadata.get("number", "")) == words(true),
    "type": lambda entry, true: same_type(entry.metadata.get("type", ""), true),
    "title": lambda entry, true: same_name(entry.title, true),
}


def rows_of(path: Path) -> list[Row]:
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def measure_set(folder: Path, workspace: Path) -> dict[str, float]:
    run = engine.build(folder / "docs", workspace)
    entries, truth = {entry.file: entry for entry in run.entries}, rows_of(folder / "truth.csv")
    figures: dict[str, float] = {}
    for field, is_right in CHECKS.items():
        if known := [row for row in truth if row.get(field)]:
            right = sum(row["file"] in entries and is_right(entries[row["file"]], row[field]) for row in known)
            figures[f"{field} right"] = right / len(known)
    pairs = [(entries[row["file"]].metadata.get("date"), row["date"]) for row in truth if row["file"] in entries]
    given = [found == true for found, true in pairs if found and true]
    figures["dates right, of those given"] = sum(given) / len(given)
    texts = defaultdict(set)
    for entry in run.entries:
        texts[entry.title].add(entry.fingerprint)
    figures["titles that different documents share"] = sum(len(held) > 1 for held in texts.values())
    if (folder / "cites.csv").exists():
        files = {entry.id: entry.file for entry in run.entries}
        found = {(files[id], files[other]) for id, others in cited_documents(run).items() for other in others}
        listed = {(row["file"], row["cited"]) for row in rows_of(folder / "cites.csv")}
        figures |= {"cites.csv found": len(found & listed) / len(listed), "further links": len(found - listed)}
    run.workspace.close()
    return figures


def measure(data: Path) -> dict[str, dict[str, float]]:
    with TemporaryDirectory() as scratch:
        return {name: measure_set(data / name, Path(scratch, name)) for name in ("echr", "german", "contracts")}


if __name__ == "__main__":
    print(json.dumps(measure(Path(sys.argv[1])), indent=1))
