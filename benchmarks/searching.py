"""How long searches with proximity, references and fields take to paint, in Chromium at 1280×720.

    python -m benchmarks.searching WORKSPACE

Each time runs from Enter to the first frame in which both the map and the panel are new. No search is made twice.
"""

import json
import sys
from pathlib import Path
from statistics import median

import engine
from benchmarks.browsing import NOTE_FIRST_MAP, leave_points_unmade, time_to_paint
from tests.browser.driving import chromium, served, strict_page

PAIRS = [
    ("change", "control"), ("abuse", "dominant"), ("legitimate", "expectation"), ("aid", "recovery"),
    ("worker", "residence"), ("unfair", "term"), ("court", "jurisdiction"),
]  # fmt: skip
SEARCHES = {
    "within five words": [f"{first} /5 {second}" for first, second in PAIRS],
    "in one sentence": [f"{first} /s {second}" for first, second in PAIRS],
    "a provision": ["Article 47", "Art. 8(1)", "Article 267", "Article 2", "Art. 5(3)"],
    "an act or a case": ["Regulation 44/2001", "Directive 2006/112", "C-131/12", "Directive 93/13", "Case 26/62"],
    "fields": ["tax year:2015-2018", "waste title:commission", "pay voice:court", "cites:Directive 93/13 interest"],
}


def measure(workspace: Path) -> dict[str, dict[str, float]]:
    """The median and the longest time for each kind of search, in milliseconds."""
    times: dict[str, list[float]] = {kind: [] for kind in SEARCHES}
    with chromium() as browser, served(engine.Workspace(workspace)) as server, strict_page(browser) as page:
        leave_points_unmade(server)
        page.add_init_script(NOTE_FIRST_MAP)
        page.goto(server.url)
        page.wait_for_selector(".explore-unit .title")
        for kind, queries in SEARCHES.items():
            for query in queries:
                page.fill(".header-search input", query)
                times[kind].append(time_to_paint(page, ".header-search input"))
    summaries = {"median, ms": median, "longest, ms": max}
    return {name: {kind: round(of(measured), 1) for kind, measured in times.items()} for name, of in summaries.items()}


if __name__ == "__main__":
    print(json.dumps(measure(Path(sys.argv[1])), indent=2))
