"""BERTopic beside both maps: on whole documents for subjects, and on the point map's own segments for points.

It starts from lexmap's clean texts in memory, and is scored by the same code. lexmap's time is that of whole processes,
from the files. Without the environment that `make benchmarks` makes for BERTopic, its figures are left out.
"""

import json
import subprocess
import sys
import tempfile
from collections.abc import Iterable
from pathlib import Path, PurePath

import numpy as np
import pandas as pd

import engine
from benchmarks.score import Corpus, score_export
from benchmarks.score_points import LEAST_READ, Points, paths_of
from benchmarks.timing import lexmap
from engine.exports.files import as_json

PYTHON = Path(sys.prefix, "bertopic", "bin", "python")
ENGLISH = "sentence-transformers/all-MiniLM-L6-v2"
MULTILINGUAL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
"""These two are BERTopic's own defaults."""
SUBJECT_SETS = {"cjeu-400": ENGLISH, "cjeu-2017": ENGLISH, "eu-acts": ENGLISH, "swiss-de": MULTILINGUAL}
POINT_SETS = ("contracts",)
MEASURES = ("nmi", "agreement", "label_hits", "label_f1")


def run(texts: list[str], model: str, clusters: Iterable[int] = ()) -> dict:
    """`run_bertopic.py` describes the result."""
    command = [PYTHON, "-I", Path(__file__).with_name("run_bertopic.py"), model, *map(str, clusters)]
    return json.loads(subprocess.check_output(command, input=json.dumps(texts), text=True))


def subjects(folder: Path) -> dict[str, float]:
    """BERTopic makes as many clusters as the top map has units, by k-means."""
    with tempfile.TemporaryDirectory() as scratch:
        seconds = lexmap("build", folder / "docs", "--workspace", Path(scratch, "map")).seconds
        export = as_json(engine.Workspace(Path(scratch, "map")).run())
    scores = score_export(export, folder / "subjects.csv")
    figures = {"lexmap, s": seconds} | {f"lexmap, {name}": scores["map"][name] for name in MEASURES}
    if not PYTHON.exists():
        return figures

    gold = pd.read_csv(folder / "subjects.csv", index_col="file", dtype=str).dropna(subset="subjects").fillna("")
    segments = pd.DataFrame(export["segments"])
    segments["file"] = segments["document"].map({d["id"]: PurePath(d["file"]).name for d in export["documents"]})
    documents = segments.groupby("file")["text"].agg("\n".join)
    result = run(list(documents), SUBJECT_SETS[folder.name], [scores["units"]])
    clustering = result["clusterings"][-1]
    scored = segments[segments["file"].isin(gold.index) & segments["unit"].notna()]
    topic_of = dict(zip(documents.index, clustering["topics"], strict=True))
    topics, units = np.unique(scored["file"].map(topic_of), return_inverse=True)
    corpus = Corpus(list(scored["text"]), list(scored["file"]), gold)
    theirs = corpus.score(units, [clustering["labels"][str(topic)] for topic in topics])
    return figures | {"BERTopic, s": result["seconds"]} | {f"BERTopic, {name}": theirs[name] for name in MEASURES}


def points(folder: Path) -> dict[str, float]:
    """BERTopic gets the best of four clusterings: its own, and k-means in the sizes of the scorer's baseline."""
    with tempfile.TemporaryDirectory() as scratch:
        workspace = Path(scratch, "map")
        seconds = lexmap("build", folder / "docs", "--workspace", workspace).seconds
        seconds += lexmap("show", workspace, "--map", "points").seconds
        export = as_json(engine.Workspace(workspace).run(map="points"))
    key = Points(export, folder / "points.csv")
    figures = {"segments": len(key.texts), "lexmap, s": seconds, "lexmap, found": key.found(paths_of(export))}
    if not PYTHON.exists():
        return figures
    result = run(key.texts, ENGLISH, [max(2, round(key.size.sum() / (LEAST_READ * times))) for times in (1, 3, 9)])
    found = max(key.found([(topic,) for topic in clustering["topics"]]) for clustering in result["clusterings"])
    return figures | {"BERTopic, s": result["seconds"], "BERTopic, found": found}
