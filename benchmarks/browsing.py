"""How long Explore takes to paint, in Chromium at 1280×720.

    python -m benchmarks.browsing WORKSPACE

Each time runs from the click or key to the first frame in which both the map and the panel are new. No unit, query or
document is asked for twice, so nothing is answered from memory.
"""

import json
import sys
from pathlib import Path
from statistics import median

from playwright.sync_api import Page

import engine
from tests.browser.driving import chromium, served, strict_page

SAMPLES = 11
LOADS = 3

NOTE_FIRST_MAP = """
window.afterPaint = () => new Promise((done) => requestAnimationFrame(() => setTimeout(() => done(performance.now()))));
window.firstMap = new Promise((done) => addEventListener("lexmap:drawn", done)).then(afterPaint);
"""
_TIME = """async ([target, panel]) => {
  const place = () => document.querySelector(`${panel} .panel-body`)?.dataset.place;
  const before = place();
  const drawn = new Promise((done) => addEventListener("lexmap:drawn", done, { once: true }));
  const listed = new Promise((done) => {
    const observer = new MutationObserver(() => place() !== before && done(observer.disconnect()));
    observer.observe(document.querySelector(panel), { subtree: true, childList: true, attributes: true });
  });
  const element = document.querySelector(target);
  const start = performance.now();
  element.form ? element.form.requestSubmit() : element.click();
  await Promise.all([drawn, listed]);
  return (await afterPaint()) - start;
}"""


def measure(workspace: Path) -> dict[str, float]:
    """Median milliseconds. The first map is timed from navigation, with an empty browser cache."""
    opened = engine.Workspace(workspace)
    units = [unit for unit in engine.show(opened.run()) if unit.labels]
    units = units[:: max(1, len(units) // SAMPLES)][:SAMPLES]
    times: dict[str, list[float]] = {"first map": [], "drill": [], "search": [], "open document": []}
    with chromium() as browser, served(opened) as server:
        for load in range(LOADS):
            with strict_page(browser) as page:
                page.add_init_script(NOTE_FIRST_MAP)
                page.goto(server.url)
                times["first map"].append(page.evaluate("window.firstMap"))
                page.wait_for_selector(".explore-unit .title")
                for unit in units[load::LOADS]:
                    times["drill"].append(time_to_paint(page, f".tile[data-path='{unit.path}']"))
                    times["open document"].append(time_to_paint(page, ".explore-unit .title", ".explore-document"))
                    time_to_paint(page, ".crumbs a")
                    page.fill(".header-search input", unit.labels[0].text)
                    times["search"].append(time_to_paint(page, ".header-search input"))
                    time_to_paint(page, ".amount .chip")
    return {name: round(median(measured), 1) for name, measured in times.items()}


def leave_points_unmade(server) -> None:
    """Otherwise a missing point map would be made in the background, while the times are taken."""
    server.context.point_maps.follow = lambda run: None


def time_to_paint(page: Page, target: str, panel: str = ".explore-unit") -> float:
    page.wait_for_timeout(200)  # A person looks before the next click.
    return page.evaluate(_TIME, [target, panel])


if __name__ == "__main__":
    print(json.dumps(measure(Path(sys.argv[1])), indent=2))
