"""Where the per-document stages run: on the caller's executor, or else in local processes."""

import gc
import os
import signal
import threading
import time
import warnings
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Executor, Future
from contextlib import contextmanager, suppress
from multiprocessing import resource_tracker
from typing import Any, TypeVar

import loky
import psutil

from engine.limits import MEGABYTE

T = TypeVar("T")
U = TypeVar("U")
MOST_PROCESSES = 8
BYTES_AT_ONCE = 112 * MEGABYTE
"""Enough to keep all processes busy with ordinary batches, and too little for two of the largest documents."""
COLLECT_EVERY = 200_000
"""New objects between two searches for cycles. The stages make millions and few cycles."""


class Workers:
    """A context manager. Processes start on first use and end with it."""

    def __init__(self, executor: Executor | None = None) -> None:
        self._given = executor
        self._own: loky.ProcessPoolExecutor | None = None
        self.count = min(loky.cpu_count(), MOST_PROCESSES)

    def __enter__(self) -> "Workers":
        return self

    def __exit__(self, *error: object) -> None:
        self.close()

    def close(self) -> None:
        if self._own:
            self._own.shutdown(kill_workers=True)
            self._own = None

    def submit(self, function: Callable[..., U], *arguments: Any) -> "Future[U]":
        """A pool of its own that a dying process broke is replaced."""
        if self._given:
            return self._given.submit(function, *arguments)
        if self._own:
            try:
                return self._own.submit(function, *arguments)
            except loky.BrokenProcessPool:
                self.close()
        # loky replaces a worker that a large file has swollen, which is welcome and no news to the user.
        warnings.filterwarnings("ignore", "A worker (was restarted|stopped)")
        environment = {"OPENBLAS_NUM_THREADS": "1", "OMP_NUM_THREADS": "1"}
        self._own = loky.ProcessPoolExecutor(self.count, initializer=follow, initargs=(os.getpid(),), env=environment)
        with ignoring_sigint():
            return self._own.submit(function, *arguments)

    def map(
        self, function: Callable[[T], U], batches: Iterable[T], size: Callable[[T], int] = lambda batch: 0
    ) -> Iterator[tuple[T, "Future[U]"]]:
        """Each batch with its future, in order. Only a few are under way at once, so memory does not hold them all.

        `size` gives a batch's bytes. On this machine, a large one waits for those before it to end.
        """
        pending: deque[tuple[T, Future[U]]] = deque()
        for batch in batches:
            while pending and not self._given and size(batch) + sum(size(one) for one, _ in pending) > BYTES_AT_ONCE:
                yield pending.popleft()
            pending.append((batch, self.submit(function, batch)))
            if len(pending) > (2 * MOST_PROCESSES if self._given else self.count + 1):
                yield pending.popleft()
        while pending:
            yield pending.popleft()

    @property
    def are_given(self) -> bool:
        return self._given is not None


@contextmanager
def ignoring_sigint() -> Iterator[None]:
    """Processes that start meanwhile do not hear Ctrl-C, which would make them print tracebacks as they load."""
    if not hasattr(signal, "pthread_sigmask"):
        yield
        return
    # The first process to start would start this tracker, and Python 3.11 unblocks the signal when it has done so.
    resource_tracker.ensure_running()
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def follow(parent: int) -> None:
    """Leaves Ctrl-C to the parent, and ends with it even if it is killed."""

    def watch() -> None:
        # `os.getppid` would not do: on Windows it keeps a dead parent's id, and a launcher may stand between.
        with suppress(psutil.NoSuchProcess):
            process = psutil.Process(parent)
            while process.is_running() and process.status() != psutil.STATUS_ZOMBIE:
                time.sleep(0.3)
        os._exit(1)

    gc.set_threshold(COLLECT_EVERY)
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=watch, daemon=True).start()
