"""Today's code beside release 0.1.0, taking turns in one run: builds, commands, and pages in Chromium at 1280×720.

Each side builds its own workspace from the same documents. The release has no point map, so today's is set beside its
subject map.
"""

import json
import shutil
import subprocess
import tempfile
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from statistics import median
from typing import Any, NamedTuple

import psutil
from playwright.sync_api import Page

import engine
from benchmarks import timing
from benchmarks.browsing import NOTE_FIRST_MAP, time_to_paint
from benchmarks.builds import with_files_added
from benchmarks.searching import SEARCHES
from explorer.resources import SAMPLE_DATA
from tests.browser.driving import chromium, strict_page

LOADS = 7
UNITS = 9
REPEATS = 3
WORDS = [
    "asylum", "value added tax", "trade mark", "state aid", "freedom of establishment", "pension", "public contract",
    "customs duty", "waste",
]  # fmt: skip
_SEARCH_FIELD = ".header-search input"
# Today's link leads on to another page, whose clock starts anew.
_NOTE_START = "sessionStorage.start ??= performance.timeOrigin"
_SINCE_START = "window.firstMap.then((now) => performance.timeOrigin + now - sessionStorage.start)"

Figures = dict[str, dict[str, float]]
"""By column, and then by what was measured."""


class Side(NamedTuple):
    name: str
    command: tuple[str, ...]
    """What runs its `lexmap`."""
    workspace: Path

    def run(self, *arguments: object) -> timing.Cost:
        return timing.lexmap(*arguments, command=self.command)

    def ask(self, command: str, *arguments: str) -> Any:
        return json.loads(subprocess.check_output([*self.command, command, self.workspace, *arguments, "--json"]))


def today(workspace: Path) -> Side:
    return Side("today", timing.LEXMAP, workspace.resolve())


def release(folder: Path, workspace: Path) -> Side:
    """`folder` is a checkout of the release, with its own environment in `.venv`."""
    if not (python := folder.resolve() / ".venv" / "bin" / "python").exists():
        raise SystemExit(f"{python} is missing. Make the release's environment there, with `make .venv/installed`.")
    # -P keeps the working directory, which may hold today's code, off the path.
    command = "env", f"PYTHONPATH={folder.resolve()}", str(python), "-P", "-m", "explorer"
    return Side("release", command, workspace.resolve())


def _in_turn(sides: tuple[Any, ...], round: int) -> tuple[Any, ...]:
    """No side always goes first."""
    return sides[:: -1 if round % 2 else 1]


def _compared(samples: dict[tuple[str, str], list[float]]) -> Figures:
    """The medians, from samples by side and measure. A measure of the point map is set against the release's own."""
    figures: Figures = {"release": {}, "today": {}, "ratio": {}}
    for name in [name for side, name in samples if side == "today"]:
        figures["today"][name] = now = median(samples["today", name])
        if before := samples.get(("release", name.replace("points", "subjects"))):
            figures["release"][name], figures["ratio"][name] = median(before), now / median(before)
    return figures


def builds(old: Side, new: Side, documents: Path, repeats: int) -> Figures:
    """Seconds for whole processes. Both workspaces are made anew, and are left as a cold build made them."""
    samples = defaultdict(list)
    for round in range(repeats):
        for side in _in_turn((old, new), round):
            shutil.rmtree(side.workspace, ignore_errors=True)
            for name in ("cold build", "nothing changed"):
                samples[side.name, name].append(side.run("build", documents, "--workspace", side.workspace).seconds)
            samples[side.name, "ten files added"].append(with_files_added(documents, side.workspace, side.command))
            with tempfile.TemporaryDirectory() as scratch:
                copy = shutil.copytree(side.workspace, Path(scratch, "copy"))
                for name, arguments in {
                    "another τ2": ["build", documents, "--workspace", copy, "--tau2", "0.02"],
                    "enrich": ["enrich", copy, "--ontology", SAMPLE_DATA / "ontologies" / "eu-law.csv"],
                }.items():
                    samples[side.name, name].append(side.run(*arguments).seconds)
    return _compared(samples)


def commands(old: Side, new: Side) -> Figures:
    """Whole processes. Each has run once before, so that both sides have their files in memory and their caches."""
    document = engine.Workspace(new.workspace).run().entries[0].file
    samples = defaultdict(list)
    with tempfile.TemporaryDirectory() as scratch:
        for name, arguments in {
            "runs": [],
            "show": [],
            "describe": [document],
            "search": ["freedom of establishment"],
            "similar": [document],
            **{f"export {kind}": ["--output", Path(scratch, f"map.{kind}")] for kind in ("json", "csv", "html")},
        }.items():
            is_export = name.startswith("export")
            for side in () if is_export else (old, new):
                side.run(name, side.workspace, *arguments)
            for round in range(REPEATS if is_export else 2 * REPEATS + 1):
                for side in _in_turn((old, new), round):
                    cost = side.run(name.split()[0], side.workspace, *arguments)
                    samples[side.name, f"{name}, s"].append(cost.seconds)
                    if is_export:
                        samples[side.name, f"{name}, GB"].append(cost.gigabytes)
                        arguments[-1].unlink()
    return _compared(samples)


def pages(old: Side, new: Side) -> Figures:
    """Milliseconds, as in `browsing`. No unit, query or document is asked for twice.

    The first page runs from opening the link that `lexmap serve` prints, with an empty browser cache, to the first
    frame with the map.
    """
    maps = [(old, "subjects"), (new, "subjects"), (new, "points")]
    paths = [_some_units(side, map) for side, map in maps]
    samples = defaultdict(list)
    with ExitStack() as stack:
        links = {side: stack.enter_context(_serving(side)) for side in (old, new)}
        browser = stack.enter_context(chromium())
        for round in range(LOADS):
            for side in _in_turn((old, new), round):
                with strict_page(browser) as page:
                    samples[side.name, "first page"].append(_open(page, links[side]))
        tabs = []
        for (side, map), own in zip(maps, paths, strict=True):
            page = stack.enter_context(strict_page(browser))
            _open(page, links[side] + "?map=points" * (map == "points"))
            tabs.append((side, map, page, own))
        for round in range(UNITS):
            for side, map, page, own in _in_turn(tuple(tabs), round):
                for name, taken in _steps(page, own[round : round + 1], round, side is new):
                    samples[side.name, f"{name}, {map}"].append(taken)
    return _compared(dict(sorted(samples.items(), key=lambda pair: pair[0][1])))


def _some_units(side: Side, map: str) -> list[str]:
    paths = [unit["path"] for unit in side.ask("show", *["--map", map] * (map == "points")) if unit["labels"]]
    return paths[:: max(1, len(paths) // UNITS)]


def _open(page: Page, link: str) -> float:
    page.add_init_script(f"{NOTE_FIRST_MAP};{_NOTE_START}")
    page.goto(link, wait_until="commit")
    page.wait_for_url(lambda url: "/join" not in url, wait_until="commit")
    taken = page.evaluate(_SINCE_START)
    page.wait_for_selector(".explore-unit .panel-body")
    page.wait_for_load_state("networkidle")
    return taken


def _steps(page: Page, paths: list[str], round: int, has_proximity: bool) -> Iterator[tuple[str, float]]:
    """One round of a reader's steps. It starts and ends on the top map."""
    for path in paths:
        yield "drill", time_to_paint(page, f".tile[data-path='{path}']")
        yield "open a document", time_to_paint(page, ".explore-unit .title", ".explore-document")
        time_to_paint(page, ".crumbs a")
    searches = {"words": WORDS, "a provision": SEARCHES["a provision"], "a citation": SEARCHES["an act or a case"]}
    if has_proximity:
        searches |= {kind: SEARCHES[kind] for kind in ("within five words", "in one sentence")}
    for kind, queries in searches.items():
        for query in queries[round : round + 1]:
            page.fill(_SEARCH_FIELD, query)
            yield f"search: {kind}", time_to_paint(page, _SEARCH_FIELD)
            time_to_paint(page, ".amount .chip")


@contextmanager
def _serving(side: Side) -> Iterator[str]:
    """Yields the link of a `lexmap serve` that has finished what it does in the background at its start."""
    with tempfile.TemporaryDirectory() as data:
        # With a data folder of its own, the server leaves the user's list of collections alone.
        command = ["env", f"XDG_DATA_HOME={data}", *side.command, "serve", side.workspace, "--no-browser", "--port=0"]
        with psutil.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
            try:
                link, used = server.stdout.readline().strip(), -1.0
                while (now := _processor_seconds(server)) - used > 0.05:
                    used = now
                    time.sleep(1)
                yield link
            finally:
                server.terminate()


def _processor_seconds(process: psutil.Process) -> float:
    seconds = 0.0
    for member in [process, *process.children(recursive=True)]:
        with suppress(psutil.Error):
            seconds += sum(member.cpu_times()[:4])
    return seconds
