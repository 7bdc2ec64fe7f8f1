"""How long the Similar pane takes to paint its top ten among the `xml` set, in Chromium at 1280×720.

    python -m benchmarks.similarity_panel DATA

Each time runs from the click on the tab to the first frame with the list. No document is asked for twice. The first
use is timed with an empty cache, so it includes reading every tree, which `lexmap serve` does in the background.
"""

import json
import os
import sys
import tempfile
from pathlib import Path
from statistics import median

import engine
from engine.arrays import evenly
from tests.browser.driving import chromium, served, strict_page

SAMPLES = 21

_TIME = """async (tab) => {
  const listed = new Promise((done) => {
    const observer = new MutationObserver(() => document.querySelector(".similar li") && done(observer.disconnect()));
    observer.observe(document.body, { subtree: true, childList: true });
  });
  const start = performance.now();
  tab.click();
  await listed;
  await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  return performance.now() - start;
}"""


def measure(data: Path) -> dict[str, float]:
    """Milliseconds."""
    times = []
    with tempfile.TemporaryDirectory() as folder:
        run = engine.build(data / "xml" / "docs", Path(folder, "xml.lexmap"))
        documents = run.space.documents
        with chromium() as browser, served(run.workspace) as server, strict_page(browser) as page:
            page.goto(server.url)
            page.wait_for_selector(".tile")
            for at in evenly(len(documents), SAMPLES + 1):
                page.evaluate("(id) => explorer.go({ document: id, pane: null })", documents[at])
                page.wait_for_selector(".similar", state="detached")
                page.wait_for_timeout(500)  # A person looks before the next click.
                times.append(page.get_by_role("link", name="Similar", exact=True).evaluate(_TIME))
        run.workspace.close()
    figures = {"first use, empty cache": times[0], "top ten, median": median(times[1:]), "slowest": max(times[1:])}
    return {name: round(time, 1) for name, time in figures.items()}


if __name__ == "__main__":
    print(json.dumps(measure(Path(sys.argv[1] if len(sys.argv) > 1 else os.environ["LEXMAP_DATA"])), indent=2))
