"""Whether passages on one point meet, on both maps, as `score_points.py` measures it."""

import tempfile
from pathlib import Path

import engine
from benchmarks.score_points import score_points
from engine.exports.files import as_json
from engine.pipeline.point_map import with_map

SETS = ("cjeu-points", "contracts", "terms")


def measure(data: Path) -> dict[str, dict[str, float]]:
    results = {}
    for name in SETS:
        with tempfile.TemporaryDirectory() as scratch:
            run = engine.build(data / name / "docs", Path(scratch, name))
            for map in ("points", "subjects"):
                results[f"{name}, {map}"] = score_points(as_json(with_map(run, map)), data / name / "points.csv")
            run.workspace.close()
    return results
