"""How quickly an edit of the ontology shows, and what it does to the map. It works on a copy of the workspace.

python -m benchmarks.enrichment WORKSPACE DATA
"""

import json
import shutil
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

import numpy as np
from playwright.sync_api import Page

import engine
from engine.arrays import column_counts, evenly
from engine.ontology.changes import as_rows, from_rows
from engine.ontology.concepts import Concept, Ontology
from explorer.resources import SAMPLE_DATA
from tests.browser.driving import chromium, served, strict_page

SAMPLES = 3
STRONG = 10
PATIENCE_MILLISECONDS = 600_000

_TIME_RERUN = """async () => {
  const drawn = new Promise((done) =>
    addEventListener("lexmap:drawn", (event) => event.target.closest("#compare-after") && done()),
  );
  const start = performance.now();
  document.activeElement.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter", bubbles: true }));
  [...document.querySelectorAll("button")].find((button) => button.textContent === "Rerun").click();
  await drawn;
  await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  return (performance.now() - start) / 1000;
}"""


def measure(workspace: Path, data: Path) -> dict[str, float]:
    """Times are seconds. An edit is timed from the Enter that ends it, with Rerun pressed at once, to the new map."""
    with tempfile.TemporaryDirectory() as folder:
        opened = engine.Workspace(shutil.copytree(workspace, Path(folder) / "copy"))
        start = opened.run()
        figures = _effects(start)
        opened.make_current(start.id)
        figures["edit to repainted map"] = _edit_seconds(opened)
        opened.make_current(start.id)
        began = time.perf_counter()
        engine.enrich(opened, data / "thesauri" / "eurovoc.ttl")
        figures["EuroVoc import and apply"] = time.perf_counter() - began
        opened.close()
    return {name: round(value, 3) for name, value in figures.items()}


def _effects(start: engine.Run) -> dict[str, float]:
    """The worst of a few doubled labels of top units, and of a few scattered phrases with a strong weight."""
    top, staying, before, after = start.hierarchy.top, [], [], []
    for term in _leading_labels(start):
        members = _weighted(start, term, 2).hierarchy.top.members
        staying.append(float((members == top.members).mean()))
    for term in _scattered(start):
        rows, _ = start.space.column(term)
        before.append(_in_one_unit(start, rows))
        after.append(_in_one_unit(_weighted(start, start.space.terms.spellings[term], STRONG), rows))
    return {
        "share staying after doubling": min(staying),
        "scattered concept in one unit, before": max(before),
        f"scattered concept in one unit, at weight {STRONG}": min(after),
    }


def _leading_labels(run: engine.Run) -> list[str]:
    labels = [unit.labels[0].text for unit in engine.show(run) if unit.labels]
    return [labels[index] for index in evenly(len(labels), SAMPLES)]


def _scattered(run: engine.Run) -> list[int]:
    """Of the phrases in 1 to 4% of the segments, those of which one top unit holds least."""
    space = run.space
    shares = column_counts(space.matrix) / len(space.segments)
    common = np.flatnonzero((shares > 0.01) & (shares < 0.04) & (space.terms.fitness > 0.3)).tolist()
    phrases = [term for term in common if " " in space.terms.spellings[term]]
    columns = space.matrix[:, phrases].tocsc()
    held = [_in_one_unit(run, rows) for rows in np.split(columns.indices, columns.indptr[1:-1])]
    return [phrases[index] for index in np.argsort(held)[:SAMPLES]]


def _in_one_unit(run: engine.Run, rows: np.ndarray) -> float:
    top = run.hierarchy.top
    return float(np.bincount(top.members[np.isin(top.rows, rows)]).max() / len(rows))


def _with(ontology: Ontology, term: str, weight: float) -> Ontology:
    others = [row for row in as_rows(ontology) if row.name.casefold() != term.casefold()]
    return from_rows([Concept(term, weight=weight), *others])


def _weighted(start: engine.Run, term: str, weight: float) -> engine.Run:
    start.workspace.make_current(start.id)
    return engine.enrich(start.workspace, _with(start.ontology, term, weight))


def _edit_seconds(workspace: engine.Workspace) -> float:
    """With the sample's ontology of EU law on the map, and a weight never tried before each time."""
    engine.enrich(workspace, SAMPLE_DATA / "ontologies" / "eu-law.csv")
    with chromium() as browser, served(workspace) as server, strict_page(browser) as page:
        page.set_default_timeout(PATIENCE_MILLISECONDS)
        page.goto(server.url + "?tab=ontology")
        return median(_edit(page, row) for row in range(SAMPLES + 2))


def _edit(page: Page, row: int) -> float:
    page.locator(f".ag-row[row-index='{row}'] [col-id=weight]").dblclick()
    page.locator(".ag-cell-inline-editing input").fill("2")
    page.wait_for_timeout(1500)  # A person takes this long to find and type the weight.
    seconds = page.evaluate(_TIME_RERUN)
    page.get_by_text("Quality of the whole runs").wait_for()
    page.get_by_role("link", name="Edit the ontology").click()
    return seconds


if __name__ == "__main__":
    print(json.dumps(measure(Path(sys.argv[1]), Path(sys.argv[2])), indent=2))
