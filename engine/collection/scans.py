"""Has the workers read scanned pages by OCR, one page a task, and keeps the results in the workspace's cache."""

import os
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import BrokenExecutor
from functools import partial
from typing import Any, NamedTuple

from engine.corpus.batches import Reading, read_files, watchdog
from engine.corpus.files import SourceFile
from engine.corpus.readers.scans import Recognition, Scan
from engine.errors import LexmapError
from engine.limits import OCR_SECONDS
from engine.progress import Progress
from engine.workers import Workers
from engine.workspace.packing import digest
from engine.workspace.workspace import Workspace

STAGE = "Reading scanned pages"
OCR_VERSION = 1
"""Raise it when the same page would be read better."""
_FILES_AT_ONCE = 8
"""So many scanned files are held in memory together. They are stored before the next ones are read."""
_CRASHED = "scanned, and OCR crashed or ran out of memory: build again, or save the file again"


class _Task(NamedTuple):
    scan: Scan
    page: int | None = None
    """The page to read, or None for the task that detects the scan's language."""
    language: str = ""


def read_scanned(
    workspace: Workspace, pages: dict[SourceFile, int], workers: Workers, progress: Progress
) -> Iterator[list[Reading]]:
    """Like `read_files`, but with OCR. `pages` has the number of scanned pages in each file."""
    files, total, done = list(pages), sum(pages.values()), 0

    def report(done_in_group: int) -> None:
        progress(STAGE, done + done_in_group, total)

    for first in range(0, len(files), _FILES_AT_ONCE):
        report(0)
        group = files[first : first + _FILES_AT_ONCE]
        readings = [reading for batch in read_files(group, workers) for reading in batch]
        scans = {scan.key: scan for reading in readings for scan in reading.scans}
        recognised = _recognise(workspace, list(scans.values()), workers, report)
        failed = {reading.file for reading in readings if any(recognised[scan.key].failure for scan in reading.scans)}
        for batch in read_files(group, workers, recognised):
            yield [reading._replace(is_whole=reading.file not in failed) for reading in batch]
        done += sum(pages[file] for file in group)


def _recognise(
    workspace: Workspace, scans: list[Scan], workers: Workers, report: Callable[[int], None]
) -> dict[str, Recognition]:
    """Runs OCR on the scans, and returns the results by `Scan.key`. `report` is told how many pages are done."""
    rows: dict[str, dict[int, Any]] = {scan.key: {} for scan in scans}
    failures: dict[str, str] = {}
    tasks = []
    for (scan, _, _), language in _results(workspace, [_Task(scan) for scan in scans], workers):
        if isinstance(language, LexmapError):
            failures[scan.key] = str(language)
        else:
            tasks += [_Task(scan, page, language) for page in scan.pages]
        report(0)
    for done, (task, result) in enumerate(_results(workspace, tasks, workers), 1):
        if isinstance(result, LexmapError):
            failures[task.scan.key] = str(result)
        elif task.page is not None:
            rows[task.scan.key][task.page] = result
        report(done)
    return {key: Recognition(rows[key], failures.get(key, "")) for key in rows}


def _results(workspace: Workspace, tasks: Sequence[_Task], workers: Workers) -> Iterator[tuple[_Task, Any]]:
    """Each task with its result or its LexmapError, in any order."""
    # A scan may turn out to be a copy of an erased document, whose text must not come back into the cache.
    may_cache = not workspace.traces.all()
    keys = {task: digest("ocr", OCR_VERSION, task.scan.key, task.page, task.language) for task in tasks}
    fresh = []
    for task in tasks:
        if cached := workspace.cache.get(list, keys[task]):
            yield task, cached[0]
        else:
            fresh.append(task)
    run = partial(_run, caller=os.getpid(), seconds=OCR_SECONDS)
    for task, future in workers.map(run, fresh):
        try:
            # A worker that dies takes the other workers' tasks with it, so each gets a second try.
            result = (workers.submit(run, task) if isinstance(future.exception(), BrokenExecutor) else future).result()
        except Exception as error:  # A damaged picture can fail in any way, and one page must not stop a build.
            yield task, error if isinstance(error, LexmapError) else LexmapError(_CRASHED)
            continue
        if may_cache:
            workspace.cache.put(keys[task], [result])
        yield task, result


def _run(task: _Task, caller: int, seconds: float) -> Any:
    from engine.corpus.readers.pdf.ocr import language_of, read_page

    # Tesseract has its own timeout of `seconds`. The watchdog is for PDFium, which renders the page and has none.
    with watchdog(2 * seconds, caller):
        if task.page is None:
            return language_of(task.scan, seconds)
        return read_page(task.scan.data, task.page, task.language, seconds)
