"""How well and how soon the maps ignore language, with the default model."""

import tempfile
from pathlib import Path

import engine
from benchmarks import bertopic, builds
from benchmarks.score import score_export
from benchmarks.score_points import score_points
from benchmarks.timing import segment_texts, unit_r
from engine.exports.files import as_json
from engine.models import store
from engine.pipeline.point_map import with_map


def measure(data: Path) -> dict[str, dict[str, float]]:
    results = {}
    for column, meaning in (("without meaning", False), ("with meaning", True)):
        with tempfile.TemporaryDirectory() as scratch:
            cases, terms = (
                engine.build(data / name / "docs", Path(scratch, name), meaning=meaning, embed=False)
                for name in ("two-languages", "terms")
            )
            subjects = score_export(as_json(cases), data / "two-languages" / "subjects.csv")["map"]
            points = score_points(as_json(with_map(terms, "points")), data / "terms" / "points.csv")
            results[column] = {f"two-languages, {name}": subjects[name] for name in ("language", "across", "nmi")}
            results[column]["terms, found"] = points["found"]
            cases.workspace.close()
            terms.workspace.close()
    return results


def times(documents: Path, workspace: Path) -> dict[str, float]:
    """`workspace` has the same documents, and gives the peers their segments."""
    store.fetch(store.DEFAULT_MODEL)
    seconds, r, run = builds.opening(documents, "--meaning"), unit_r(workspace), engine.Workspace(workspace).run()
    inputs = {
        "BERTopic on the segments, s": segment_texts(run),
        "BERTopic on whole documents, s": list(map(run.workspace.documents.text, run.space.documents)),
    }
    figures = {"R, s": r, "from files to the painted map, s": seconds, "the same, R": seconds / r}
    if bertopic.PYTHON.exists():
        figures |= {name: bertopic.run(texts, store.DEFAULT_MODEL)["seconds"] for name, texts in inputs.items()}
    return figures
