"""Timing whole processes, and R, the unit that they are compared in."""

import os
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from functools import cache
from pathlib import Path
from statistics import median
from typing import NamedTuple, TypeVar

import psutil

import engine
from benchmarks.reference import reference_seconds
from engine.browsing.passages import passages

T = TypeVar("T")
LEXMAP = (sys.executable, "-m", "explorer")


class Cost(NamedTuple):
    seconds: float
    gigabytes: float
    """The peak of the resident memory of the process and its children together."""


def lexmap(*arguments: object, command: Sequence[str] = LEXMAP) -> Cost:
    start, peak, looked = time.perf_counter(), 0, 0.0
    with psutil.Popen([*command, *map(str, arguments)], stdout=subprocess.DEVNULL, stderr=subprocess.PIPE) as process:
        os.set_blocking(process.stderr.fileno(), False)
        while process.poll() is None:
            time.sleep(0.005)
            if time.perf_counter() - looked > 0.1:
                looked, _ = time.perf_counter(), process.stderr.read()
                peak = max(peak, _resident(process))
    if process.returncode:
        raise SystemExit(f"lexmap {arguments} failed")
    return Cost(time.perf_counter() - start, peak / 1e9)


def _resident(process: psutil.Process) -> int:
    try:
        return sum(member.memory_info().rss for member in [process, *process.children(recursive=True)])
    except psutil.Error:
        return 0


def timed(function: Callable[[], T], repeats: int = 1) -> tuple[float, T]:
    """The median seconds, and the last result."""
    times = []
    for _ in range(repeats):
        start = time.perf_counter()
        result = function()
        times.append(time.perf_counter() - start)
    return median(times), result


def segment_texts(run: engine.Run) -> list[str]:
    return [passage.text for passage in passages(run, range(len(run.space.segments)))]


@cache
def unit_r(workspace: Path) -> float:
    return reference_seconds(segment_texts(engine.Workspace(workspace).run()))
