"""`--preset paper` on cjeu-400, beside what the 2001 paper found."""

import tempfile
from collections import Counter
from pathlib import Path

import numpy as np

import engine
from benchmarks.timing import lexmap
from engine.browsing.descriptions import find_document
from engine.corpus.document import PARTS

BANANAS = ("61995CJ0068", "61993CJ0280", "61993CJ0465", "61995CJ0122")
BOSMAN = "61993CJ0415"


def measure(data: Path) -> dict[str, float | str]:
    with tempfile.TemporaryDirectory() as scratch:
        workspace = Path(scratch, "paper")
        seconds = lexmap("build", data / "cjeu-400" / "docs", "--workspace", workspace, "--preset", "paper").seconds
        run = engine.Workspace(workspace).run()
        top, parts = run.hierarchy.top, run.space.segments.parts[run.hierarchy.top.rows]
        formal = np.isin(parts, [PARTS.index(part) for part in ("title", "parties", "costs", "operative")])
        own_branch = np.bincount(top.members, formal, top.units) > 0.8 * top.sizes
        homes = Counter(_home(run, celex, 1).path for celex in BANANAS)
        return {
            "build, s": seconds,
            "top map": "{}×{}".format(*top.shape),
            "layers": run.hierarchy.depth,
            "top units that are over 80% headings, costs or rulings": int(own_branch.sum()),
            "share of such segments in those units": float(own_branch[top.members[formal]].mean()),
            "of the four banana cases, most in one top unit": max(homes.values()),
            "labels of Bosman's fullest unit on layer 2": ", ".join(x.text for x in _home(run, BOSMAN, 2).labels[:8]),
        }


def _home(run: engine.Run, celex: str, depth: int) -> engine.Unit:
    lines = engine.describe(run, run.space.documents[find_document(run, celex)]).placements
    return max(lines, key=lambda line: (line.depth == depth, line.segments)).unit
