"""How well search by meaning answers questions in everyday words, and how often it says that it is unsure.

`right` is the measure of `score_questions.py`. The questions are model-written. Those of `questions.csv` beside this
file are in parts, which docs/benchmarks.md explains. The part "given" is a data set's own.
"""

import csv
import tempfile
from collections import defaultdict
from pathlib import Path, PurePath
from statistics import mean

import engine
from benchmarks.score_questions import FIRST

SETS = ("echr", "german", "us-opinions")
OWN = Path(__file__).with_name("questions.csv")


def measure(data: Path) -> dict[str, dict[str, float]]:
    results = {}
    for name in SETS:
        with tempfile.TemporaryDirectory() as scratch:
            run = engine.build(data / name / "docs", Path(scratch, name), meaning=True)
            results |= score(run, data / name)
            run.workspace.close()
    return results


def score(run: engine.Run, folder: Path) -> dict[str, dict[str, float]]:
    parts = defaultdict(list)
    for row in _rows(OWN):
        if row["set"] == folder.name:
            parts[row["part"]].append(row)
    parts["given"] = _rows(folder / "questions.csv")
    return {f"{folder.name}, {part}": _score(run, rows) for part, rows in parts.items() if rows}


def _rows(table: Path) -> list[dict[str, str]]:
    return list(csv.DictReader(table.read_text("utf-8").splitlines())) if table.exists() else []


def _score(run: engine.Run, rows: list[dict[str, str]]) -> dict[str, float]:
    shares, unsure = [], defaultdict(list)
    for row in rows:
        hits = engine.search(run, row["question"], by="meaning")
        unsure[bool(row["files"])].append(not hits.mask.any())
        if row["files"]:
            found = [PurePath(run.entries[document].file).name for document in hits.within().documents[:FIRST]]
            answers = set(row["files"].split("|"))
            shares.append(len(answers.intersection(found)) / min(FIRST, len(answers)))
    return {
        "right": mean(shares) if shares else float("nan"),
        "answerable": len(shares),
        "of those, unsure": sum(unsure[True]),
        "unanswerable": len(unsure[False]),
        "of these, unsure": sum(unsure[False]),
    }
