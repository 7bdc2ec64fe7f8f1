"""Maps under default settings against the official subject headings, as ratios to the scorer's baseline."""

import random
import shutil
import tempfile
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from statistics import mean

import pandas as pd
from sklearn.metrics import adjusted_rand_score

import engine
from benchmarks.score import score_export
from engine.exports.files import as_json

SETS = ("cjeu-400", "cjeu-2017", "eu-acts", "swiss-de")
RATIOS = ("nmi", "agreement", "label_hits", "label_f1")
JOINED = 40


def measure(data: Path, sets: Sequence[str] = SETS) -> dict[str, dict[str, float]]:
    results = {name: _measure(data / name) for name in sets}
    if "swiss-de" in results:
        # Its headings are chapter names of the federal code, which hardly any label could match.
        del results["swiss-de"]["label_hits"]
    results["mean"] = pd.DataFrame(results).mean(axis=1).to_dict()
    return results


def _measure(folder: Path) -> dict[str, float]:
    with tempfile.TemporaryDirectory() as scratch:
        export = as_json(engine.build(folder / "docs", Path(scratch, "all")))
        scores = score_export(export, folder / "subjects.csv")
        figures = {name: scores["map"][name] / (scores["baseline"][name] or 1) for name in RATIOS}
        return {
            "units": scores["units"],
            **figures,
            "order": scores["map"]["order"],
            "placed": scores["map"]["placed"],
            "spread": scores["spread"],
            "stability": _stability(folder, export, Path(scratch)),
            "joined files": _joined(folder, export, Path(scratch)),
        }


def _tops(export: dict) -> dict[str, str]:
    return {segment["id"]: segment["unit"].partition(")")[0] for segment in export["segments"] if segment["unit"]}


def _stability(folder: Path, export: dict, scratch: Path) -> float:
    """The adjusted Rand index with a build that has another seed and lacks a random twentieth of the files."""
    files = sorted((folder / "docs").iterdir())
    (fewer := scratch / "fewer").mkdir()
    for file in random.Random(0).sample(files, len(files) * 19 // 20):
        shutil.copy(file, fewer)
    first, second = _tops(export), _tops(as_json(engine.build(fewer, scratch / "fewer.lexmap", seed=1)))
    shared = sorted(first.keys() & second.keys())
    return adjusted_rand_score([first[id] for id in shared], [second[id] for id in shared])


def _joined(folder: Path, export: dict, scratch: Path) -> float:
    """Of text files that each join two documents with no subject in common, the share that has each half mostly on
    the top unit of its own document. They are mapped afresh together with the collection."""
    subjects = pd.read_csv(folder / "subjects.csv", index_col="file")["subjects"].dropna().str.split("|")
    texts: dict[str, str] = {}
    for segment in export["segments"]:
        texts[segment["document"]] = texts.get(segment["document"], "") + segment["text"] + "\n"
    known = [document for document in export["documents"] if document["file"] in subjects]
    random.Random(0).shuffle(known)
    pairs = zip(known[::2], known[1::2], strict=False)
    pairs = [pair for pair in pairs if not set(subjects[pair[0]["file"]]) & set(subjects[pair[1]["file"]])][:JOINED]
    (joined := scratch / "joined").mkdir()
    for number, (first, second) in enumerate(pairs):
        (joined / f"joined-{number}.txt").write_text(texts[first["id"]] + texts[second["id"]], "utf-8")

    mapped = as_json(engine.build([folder / "docs", joined], scratch / "joined.lexmap"))
    tops, ids = _tops(mapped), {document["file"]: document["id"] for document in mapped["documents"]}
    units: dict[str, list[tuple[str, int]]] = {}
    for segment in mapped["segments"]:
        units.setdefault(segment["document"], []).append((tops.get(segment["id"], ""), len(segment["text"])))
    hits = []
    for number, pair in enumerate(pairs):
        listed, cut = units[ids[f"joined-{number}.txt"]], len(texts[pair[0]["id"]])
        middles = pd.Series([size for _, size in listed]).cumsum() - [size / 2 for _, size in listed]
        halves = listed[: (middles < cut).sum()], listed[(middles < cut).sum() :]
        hits.append(all(_share(half, _home(units[d["id"]])) > 0.5 for half, d in zip(halves, pair, strict=True)))
    return mean(hits)


def _home(listed: list[tuple[str, int]]) -> str:
    return max(Counter(unit for unit, _ in listed), key=lambda unit: _share(listed, unit))


def _share(listed: list[tuple[str, int]], home: str) -> float:
    return sum(size for unit, size in listed if unit == home) / max(sum(size for _, size in listed), 1)
