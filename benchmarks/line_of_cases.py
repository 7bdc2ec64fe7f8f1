"""How long a unit's line of cases takes to paint, in Chromium at 1280×720.

    python -m benchmarks.line_of_cases WORKSPACE

Each time runs from the click on "Line of cases" to the first frame with the chart. The units are of the top map, from
the largest to the smallest, and none is asked for twice. The first click also reads who cites whom in the whole run.
"""

import json
import sys
from pathlib import Path
from statistics import median

import engine
from benchmarks.browsing import NOTE_FIRST_MAP, SAMPLES, leave_points_unmade
from tests.browser.driving import chromium, served, strict_page

_TIME = """async () => {
  const drawn = new Promise((done) => addEventListener("lexmap:drawn", done, { once: true }));
  const start = performance.now();
  document.querySelector(".open-line").click();
  await drawn;
  return (await afterPaint()) - start;
}"""


def measure(workspace: Path) -> dict[str, float]:
    opened = engine.Workspace(workspace)
    units = sorted((unit for unit in engine.show(opened.run()) if unit.documents > 1), key=lambda unit: -unit.documents)
    units = units[:: max(1, len(units) // SAMPLES)][:SAMPLES]
    times = []
    with chromium() as browser, served(opened) as server, strict_page(browser) as page:
        leave_points_unmade(server)
        page.add_init_script(NOTE_FIRST_MAP)
        page.goto(server.url)
        page.evaluate("window.firstMap")
        for unit in units:
            page.evaluate("(path) => explorer.go({ path, line: null })", unit.path)
            page.get_by_text(f"Unit {unit.path}", exact=True).wait_for()
            page.wait_for_selector(".tile")
            page.wait_for_timeout(500)  # A person looks before the next click.
            times.append(page.evaluate(_TIME))
    return {
        "first line of cases, ms": round(times[0], 1),
        "line of cases, median ms": round(median(times), 1),
        "documents in the unit, median": median(unit.documents for unit in units),
    }


if __name__ == "__main__":
    print(json.dumps(measure(Path(sys.argv[1])), indent=2))
