"""Builds and commands, as whole processes. A cold build starts with no workspace."""

import os
import shutil
import subprocess
import tempfile
import time
from collections.abc import Sequence
from pathlib import Path
from statistics import median

import engine
from benchmarks.timing import LEXMAP, Cost, lexmap, timed, unit_r
from tests.browser.driving import chromium, strict_page

ADDED = 10


def cold(documents: Path, workspace: Path, repeats: int) -> dict[str, float]:
    """Leaves the workspace behind, for the other benchmarks."""
    costs = [_both_maps(documents, workspace) for _ in range(repeats)]
    subjects, both = (median(cost.seconds for cost in column) for column in zip(*costs, strict=True))
    r = unit_r(workspace)
    return {
        "segments": engine.Workspace(workspace).run().record.size.segments,
        "R, s": r,
        "subject map, s": subjects,
        "subject map, R": subjects / r,
        "subject map, GB": max(cost.gigabytes for cost, _ in costs),
        "both maps, s": both,
        "both maps, R": both / r,
        "both maps, GB": max(cost.gigabytes for _, cost in costs),
    }


def _both_maps(documents: Path, workspace: Path) -> tuple[Cost, Cost]:
    """From no workspace to the subject map, and from no workspace to both maps."""
    shutil.rmtree(workspace, ignore_errors=True)
    subjects = lexmap("build", documents, "--workspace", workspace)
    points = lexmap("show", workspace, "--map", "points")
    return subjects, Cost(subjects.seconds + points.seconds, max(subjects.gigabytes, points.gigabytes))


def with_files_added(documents: Path, workspace: Path, command: Sequence[str]) -> float:
    """Seconds to add a few files to a copy of the workspace."""
    with tempfile.TemporaryDirectory() as scratch:
        copy = shutil.copytree(workspace, Path(scratch, "copy"))
        (more := Path(scratch, "more")).mkdir()
        for file in sorted(documents.iterdir())[-ADDED:]:
            (more / f"new-{file.name}").write_bytes(file.read_bytes() + b"\nA further paragraph.")
        return lexmap("build", documents, more, "--workspace", copy, command=command).seconds


def tenth(documents: Path) -> Cost:
    """Both maps of every tenth file."""
    with tempfile.TemporaryDirectory() as scratch:
        (folder := Path(scratch, "documents")).mkdir()
        for file in sorted(documents.iterdir())[::10]:
            shutil.copy(file, folder)
        return _both_maps(folder, Path(scratch, "workspace"))[1]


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
