"""How long Tune takes to answer, in Chromium at 1280×720.

    python -m benchmarks.tuning WORKSPACE [--no-sweep]

Each time runs from releasing τ1 to the first frame with the new, labelled top map, and to the first with the icicle of
the whole hierarchy. The slider goes to the stops around the run's own τ1, none twice, so nothing comes from memory.
"""

import json
import sys
import time
from pathlib import Path
from statistics import median

from playwright.sync_api import Page

import engine
from tests.browser.driving import chromium, served, strict_page

STEPS = (-1, 1, -2, 2, -3, 3, -4, 4, -5)
LONGEST_WAIT = 1_800_000

_MOVE = """async (stop) => {
  const painted = () => new Promise((done) => requestAnimationFrame(() => setTimeout(() => done(performance.now()))));
  const icicle = document.getElementById("tune-icicle");
  const before = icicle.dataset.preview;
  const top = new Promise((done) => addEventListener("lexmap:drawn", done, { once: true })).then(painted);
  const whole = new Promise((done) => {
    const observer = new MutationObserver(() => icicle.dataset.preview !== before && done(observer.disconnect()));
    observer.observe(icicle, { attributes: true });
  }).then(painted);
  const slider = document.querySelector(".tune-slider [type=range]");
  const start = performance.now();
  slider.value = stop;
  slider.dispatchEvent(new Event("change"));
  return [(await top) - start, (await whole) - start];
}"""


def measure(workspace: Path, sweep: bool = True) -> dict[str, float]:
    """Seconds: the medians for the top map and the whole hierarchy, and one sweep, with the start of its process."""
    with chromium() as browser, served(engine.Workspace(workspace)) as server, strict_page(browser) as page:
        page.set_default_timeout(LONGEST_WAIT)
        page.goto(server.url + "?tab=tune")
        page.wait_for_selector(".tune-measures")
        worker = server.context.previews.worker
        worker.wait(worker.jobs[-1])
        slider = page.locator(".tune-slider [type=range]").first
        start, last = int(slider.input_value()), int(slider.get_attribute("max") or 0)
        tops, wholes = zip(*(_move(page, start + step) for step in STEPS if 0 <= start + step <= last), strict=True)
        seconds = {"top map": median(tops) / 1000, "whole hierarchy": median(wholes) / 1000}
        if sweep:
            seconds["sweep"] = _sweep(page)
    return {name: round(value, 3) for name, value in seconds.items()}


def _move(page: Page, stop: int) -> list[float]:
    page.wait_for_timeout(700)  # A person looks before the next move.
    return page.evaluate(_MOVE, stop)


def _sweep(page: Page) -> float:
    page.get_by_role("link", name="Sweep").click()
    button = page.get_by_role("button", name="Run a sweep")
    button.wait_for()
    start = time.perf_counter()
    button.click()
    page.wait_for_selector(".tune-suggestion")
    return time.perf_counter() - start


if __name__ == "__main__":
    print(json.dumps(measure(Path(sys.argv[1]), "--no-sweep" not in sys.argv), indent=2))
