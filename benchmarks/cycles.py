"""The four test cycles of the ontology paper on the cyberlaw set, scored against its official subjects.

    python -m benchmarks.cycles DATA

As in the paper, the first three differ in their segments, and the fourth doubles the terms of a small ontology: here
the concepts of the sample's cyberlaw ontology, with their synonyms and without their hierarchy. The paper does not say
which segments its fourth cycle had, so it is run on the third's. All other settings are lexmap's defaults.
"""

import json
import sys
import tempfile
from functools import partial
from pathlib import Path
from statistics import mean

import numpy as np
import pandas as pd

import engine
from benchmarks.score import Corpus
from engine.exports.files import as_json
from engine.ontology.concepts import Concept, Ontology
from engine.ontology.files import read_ontology
from explorer.resources import SAMPLE_DATA

SEEDS = 3
CYCLES = {
    "1: whole documents": (0, False),
    "2: segments of 4,000": (4000, False),
    "3: segments of 2,000": (2000, False),
    "4: weights doubled": (2000, True),
}
"""The segment size of each, and whether it has the ontology."""


def measure(data: Path) -> dict[str, dict[str, float]]:
    """For each cycle, the means over fresh runs with a few seeds."""
    folder, file = data / "cyberlaw", SAMPLE_DATA / "ontologies" / "cyberlaw.csv"
    concepts = read_ontology(file.name, file.read_bytes()).concepts
    doubled = Ontology(tuple(Concept(concept.name, concept.synonyms, weight=2) for concept in concepts))
    results = {}
    with tempfile.TemporaryDirectory() as temporary:
        workspace = engine.Workspace.create(Path(temporary) / "cyberlaw")
        build = partial(engine.build, folder / "docs", workspace, fresh=True)
        passages = scored_passages(build(segment_size=2000), folder / "subjects.csv")
        for cycle, (size, enriched) in CYCLES.items():
            runs = (
                build(ontology=doubled if enriched else Ontology(), segment_size=size, seed=n) for n in range(SEEDS)
            )
            scores = [_score(run, *passages) for run in runs]
            results[cycle] = {name: round(mean(score[name] for score in scores), 3) for name in scores[0]}
        workspace.close()
    return results


def scored_passages(run: engine.Run, subjects: Path) -> tuple[Corpus, np.ndarray]:
    """The scorer's view of a run's segments, and their places."""
    gold = pd.read_csv(subjects, index_col="file", dtype=str).dropna(subset="subjects").fillna("")
    export = as_json(run)
    files = {document["id"]: Path(document["file"]).name for document in export["documents"]}
    rows = [n for n, s in enumerate(export["segments"]) if s["unit"] and files[s["document"]] in gold.index]
    segments = [export["segments"][row] for row in rows]
    return Corpus([s["text"] for s in segments], [files[s["document"]] for s in segments], gold), run.places[rows]


def _score(run: engine.Run, corpus: Corpus, places: np.ndarray) -> dict[str, float]:
    """Every map is scored on the same passages, each in the unit that holds its text, so that the cycles compare."""
    top, units = run.hierarchy.top, engine.show(run)
    members = np.full(len(run.space.segments) + 1, -1)
    members[top.rows] = top.members
    used, unit = np.unique(members[run.rows_at(places)], return_inverse=True)
    labels = [[label.text for label in units[n].labels] if n >= 0 else [] for n in used]
    return {"units": int((used >= 0).sum()), **corpus.score(unit, labels)}


if __name__ == "__main__":
    print(json.dumps(measure(Path(sys.argv[1])), indent=2))
