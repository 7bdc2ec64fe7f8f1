"""Builds and commands, as whole processes. A cold build starts with no workspace."""

import os
import shutil
import subprocess
import tempfile
import time
from pathlib import Path
from statistics import median

import engine
from benchmarks.timing import LEXMAP, lexmap, timed, unit_r
from tests.browser.driving import chromium, strict_page

ADDED = 10


def cold(documents: Path, workspace: Path, repeats: int) -> dict[str, float]:
    """Leaves the workspace behind, for the other benchmarks."""
    costs = []
    for _ in range(repeats):
        shutil.rmtree(workspace, ignore_errors=True)
        costs.append(lexmap("build", documents, "--workspace", workspace))
    seconds, r = median(cost.seconds for cost in costs), unit_r(workspace)
    unchanged = lexmap("build", documents, "--workspace", workspace).seconds
    added = _added(documents, workspace)
    points = lexmap("show", workspace, "--map", "points")
    return {
        "segments": engine.Workspace(workspace).run().record.size.segments,
        "R, s": r,
        "cold build, s": seconds,
        "cold build, R": seconds / r,
        "memory, GB": max(cost.gigabytes for cost in costs),
        "nothing changed, share of cold": unchanged / seconds,
        "ten files added, share of cold": added / seconds,
        "the point map after it, s": points.seconds,
        "its memory, GB": points.gigabytes,
    }


def _added(documents: Path, workspace: Path) -> float:
    with tempfile.TemporaryDirectory() as scratch:
        copy = shutil.copytree(workspace, Path(scratch, "copy"))
        (more := Path(scratch, "more")).mkdir()
        for file in sorted(documents.iterdir())[-ADDED:]:
            (more / f"new-{file.name}").write_bytes(file.read_bytes() + b"\nA further paragraph.")
        return lexmap("build", documents, more, "--workspace", copy).seconds


def tenth(documents: Path) -> float:
    """Seconds for a cold build of every tenth file."""
    with tempfile.TemporaryDirectory() as scratch:
        for file in sorted(documents.iterdir())[::10]:
            shutil.copy(file, scratch)
        return lexmap("build", scratch, "--workspace", Path(scratch, "tenth.lexmap")).seconds


def opening(path: Path, *flags: str) -> float:
    """Seconds from starting `lexmap serve` to the first painted map, with the browser already running.

    A folder of documents is mapped from nothing each time.
    """
    times = []
    with chromium() as browser, tempfile.TemporaryDirectory() as data:
        # With a data folder of its own, the server leaves the user's list of collections alone.
        for trial in range(3):
            environment = os.environ | {"XDG_DATA_HOME": str(Path(data, str(trial)))}
            with strict_page(browser) as page:
                page.add_init_script('window.drawn = new Promise((done) => addEventListener("lexmap:drawn", done))')
                start = time.perf_counter()
                command = [*LEXMAP, "serve", str(path), *flags, "--no-browser", "--port", "0"]
                server = subprocess.Popen(
                    command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True, env=environment
                )
                try:
                    assert server.stdout
                    page.goto(server.stdout.readline().strip())
                    page.wait_for_url("**/c/**", wait_until="commit")
                    page.evaluate("window.drawn.then(() => new Promise(requestAnimationFrame))")
                    times.append(time.perf_counter() - start)
                    page.goto("about:blank")
                finally:
                    server.terminate()
                    server.communicate()
    return median(times)


def commands(workspace: Path) -> dict[str, float]:
    """Seconds for each command, and for the same call from Python on a workspace that has just been opened."""
    run = engine.Workspace(workspace).run()
    document, query = run.space.documents[0], "freedom of establishment"
    figures = {}
    with tempfile.TemporaryDirectory() as scratch:
        for name, arguments in {
            "show": [],
            "describe": [document],
            "search": [query],
            "similar": [document],
            "runs": [],
            **{f"export {kind}": ["--output", Path(scratch, f"map.{kind}")] for kind in ("json", "csv", "html")},
        }.items():
            figures[f"lexmap {name}"] = lexmap(name.split()[0], workspace, *arguments).seconds
    for name, call in {
        "show": engine.show,
        "describe": lambda run: engine.describe(run, document),
        "search": lambda run: engine.search(run, query).passages(),
    }.items():
        figures[f"engine.{name}"] = timed(lambda call=call: call(engine.Workspace(workspace).run()), 3)[0]
    return figures
