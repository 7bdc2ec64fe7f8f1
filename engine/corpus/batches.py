"""Reading many files in workers, so that a reader that hangs or crashes costs one file only."""

import faulthandler
import os
from collections.abc import Iterator, Sequence
from concurrent.futures import CancelledError, Future
from contextlib import contextmanager
from functools import partial
from typing import NamedTuple

from engine.corpus.document import Skipped
from engine.corpus.files import SourceFile
from engine.corpus.readers.scans import Recognition, Scan, Scans
from engine.corpus.records import Record, to_record
from engine.errors import LexmapError
from engine.limits import MEGABYTE, READ_SECONDS
from engine.workers import Workers

BATCH_BYTES = 4 * MEGABYTE
_NO_MEMORY = "memory ran short while it was read: close other programs and build again"

Loaded = tuple[str, tuple[bytes, ...] | str]
"""A file's name with its contents, or with the reason that it has none."""
Result = tuple[list[Record], list[Skipped], bool, Sequence[Scan]]


class Reading(NamedTuple):
    file: SourceFile
    documents: list[Record]
    skipped: list[Skipped]
    final: bool
    """False if another try may go better: the file was locked, memory ran short, or its worker was killed."""
    scans: Sequence[Scan] = ()
    """Those in the file that wait for OCR."""
    is_whole: bool = True
    """False if OCR has failed on pages that another try may read, since Tesseract may be there by then."""


def read_files(
    files: Sequence[SourceFile], workers: Workers, recognised: dict[str, Recognition] | None = None
) -> Iterator[list[Reading]]:
    """A list for each batch. Workers get bytes and not paths, so they need not share a disk with the caller."""
    batches = list(_batches(files, workers.count))
    task = partial(read_batch, caller=os.getpid(), seconds=READ_SECONDS, recognised=recognised or {})
    suspects: list[SourceFile] = []
    outcomes = workers.map(task, ([_load(file) for file in batch] for batch in batches), _size)
    for batch, (_, future) in zip(batches, outcomes, strict=True):
        if _failed(future):
            suspects += batch
        else:
            yield [Reading(file, *result) for file, result in zip(batch, future.result(), strict=True)]
    for file in suspects:
        future = workers.submit(task, [_load(file)])
        if not _failed(future):
            yield [Reading(file, *future.result()[0])]
        elif _failed(workers.submit(task, [])):
            raise LexmapError("The workers fail even with no file to read. Check that they run and have lexmap.")
        else:
            failure = Skipped(file.file, "the reader crashed or hung on it: free some memory, or use another format")
            yield [Reading(file, [], [failure], False)]


def read_batch(
    batch: Sequence[Loaded], caller: int, seconds: float, recognised: dict[str, Recognition]
) -> list[Result]:
    from engine.corpus.reading import read

    results: list[Result] = []
    for file, contents in batch:
        if isinstance(contents, str):
            results.append(([], [Skipped(file, contents)], False, ()))
            continue
        scans = Scans(recognised)
        try:
            with watchdog(seconds * (1 + sum(map(len, contents)) / (20 * MEGABYTE)), caller):
                documents, skipped = read(file, contents, scans)
                results.append((list(map(to_record, documents)), skipped, True, scans.waiting))
        except MemoryError:
            results.append(([], [Skipped(file, _NO_MEMORY)], False, ()))
    return results


@contextmanager
def watchdog(seconds: float, caller: int) -> Iterator[None]:
    """Ends this process if the block takes longer, unless it is the caller's. Nothing else ends a hang in a library."""
    if os.getpid() == caller:
        yield
        return
    with open(os.devnull, "w") as nowhere:  # noqa: PTH123
        faulthandler.dump_traceback_later(seconds, file=nowhere, exit=True)
        try:
            yield
        finally:
            faulthandler.cancel_dump_traceback_later()


def _size(batch: Sequence[Loaded]) -> int:
    return sum(len(content) for _, contents in batch for content in contents)


def _failed(future: Future[list[Result]]) -> bool:
    try:
        return future.exception() is not None
    except CancelledError:
        return True


def _load(file: SourceFile) -> Loaded:
    try:
        return file.file, file.load()
    except LexmapError as error:
        return file.file, str(error)
    except MemoryError:
        return file.file, _NO_MEMORY


def _batches(files: Sequence[SourceFile], workers: int) -> Iterator[list[SourceFile]]:
    limit = min(BATCH_BYTES, sum(file.size for file in files) / (4 * workers))
    batch, size = [], 0
    for file in files:
        batch.append(file)
        size += file.size
        if size >= limit:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch
