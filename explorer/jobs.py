"""Long work in a persistent, spawned process, so that pages stay quick and a crash costs one job.

    job = context.jobs.submit("Rebuilding the map", rebuild, folder, tau1=0.8)

calls `rebuild(folder, tau1=0.8, progress=...)` in the worker. The function must be importable, and its arguments and
result must pickle. If it is a generator, each value that it yields is added to `job.partials` at once.
Jobs live in the server, so any page load can find them again through `Worker.jobs` or `Worker.find`.
"""

import atexit
import contextlib
import importlib
import inspect
import logging
import multiprocessing
import os
import pickle
import queue
import secrets
import signal
import threading
import time
import traceback
from collections.abc import Callable
from dataclasses import dataclass, field
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from typing import Any, Literal

from engine.errors import Cancelled, LexmapError
from engine.workers import ignoring_sigint

State = Literal["queued", "running", "done", "failed", "cancelled"]

KEPT = 20
"""How many finished jobs a worker remembers."""
BACKGROUND_NICENESS = 10
_TICK = 0.05
_log = logging.getLogger(__name__)


@dataclass(eq=False)
class Job:
    """The state of one piece of work. Its worker keeps it up to date; others only read it."""

    title: str
    key: str = ""
    """A newer job with the same key cancels this one."""
    tag: Any = None
    """Whatever its submitter needs to recognise it by. The title is only for showing."""
    id: str = field(default_factory=lambda: secrets.token_hex(8))
    state: State = "queued"
    stage: str = ""
    """The step that it last reported, with `done` out of `total`."""
    done: int = 0
    total: int = 0
    partials: list[Any] = field(default_factory=list)
    """The values that a generator has yielded so far."""
    result: Any = None
    error: str = ""
    """One line for the user, if it failed."""
    cancelled_at: float | None = None

    @property
    def active(self) -> bool:
        return self.state in ("queued", "running")


class Worker:
    """Runs jobs one at a time, in order. Its process starts with the first job, or with `warm`."""

    def __init__(self, grace: float = 3.0, background: bool = False) -> None:
        """`grace` is how many seconds a cancelled job may take to stop before its process is killed.

        A `background` worker is for jobs that nobody waits for. Its process has a low priority, and ends after each
        job to give its memory back.
        """
        self._grace, self._background = grace, background
        self._jobs: list[Job] = []
        self._waiting: queue.SimpleQueue[tuple[Job, bytes] | None] = queue.SimpleQueue()
        self._changed = threading.Condition()
        self._manager: threading.Thread | None = None
        self._process: BaseProcess | None = None
        self._pipe: Connection

    @property
    def jobs(self) -> list[Job]:
        """The active jobs and the latest finished ones, oldest first."""
        return list(self._jobs)

    def find(self, job_id: str | None) -> Job | None:
        return next((job for job in self.jobs if job.id == job_id), None)

    def submit(
        self, title: str, function: Callable[..., Any], /, *args: Any, key: str = "", tag: Any = None, **kwargs: Any
    ) -> Job:
        """Queue a job. With a `key` it supersedes, and so cancels, earlier jobs with the same key."""
        job, call = Job(title, key, tag), pickle.dumps((function, args, kwargs))
        with self._changed:
            for earlier in self._jobs:
                if key and earlier.key == key:
                    self.cancel(earlier.id)
            forgotten = [earlier for earlier in self._jobs if not earlier.active][:-KEPT]
            self._jobs = [earlier for earlier in self._jobs if earlier not in forgotten] + [job]
            self._enqueue(job, call)
        return job

    def warm(self, *modules: str) -> None:
        """Start the process and import these modules in it, ahead of the first job."""
        with self._changed:
            self._enqueue(Job("Starting"), pickle.dumps((_import, modules, {})))

    def cancel(self, job_id: str) -> None:
        with self._changed:
            job = self.find(job_id)
            if job and job.state == "queued":
                self._update(job, state="cancelled")
            elif job and job.state == "running" and job.cancelled_at is None:
                job.cancelled_at = time.monotonic()

    def wait(self, job: Job, timeout: float | None = None, seen: int | None = None) -> Job:
        """Block until the job ends or, if `seen` is given, has more partial results than that."""
        with self._changed:
            self._changed.wait_for(lambda: not job.active or (seen is not None and len(job.partials) > seen), timeout)
        return job

    def close(self) -> None:
        """Drop all work and end the process, with any that it started."""
        with self._changed:
            manager, self._manager = self._manager, None
            for job in self._jobs:
                self.cancel(job.id)
        if manager:
            atexit.unregister(self.close)
            self._waiting.put(None)
            manager.join()

    def _enqueue(self, job: Job, call: bytes) -> None:
        self._waiting.put((job, call))
        if self._manager is None:
            self._manager = threading.Thread(target=self._manage, daemon=True)
            self._manager.start()
            # Exit handlers run last in, first out: this one must come before multiprocessing's, which waits.
            atexit.register(self.close)

    def _update(self, job: Job, **changes: Any) -> None:
        with self._changed:
            vars(job).update(changes)
            self._changed.notify_all()

    def _manage(self) -> None:
        """Runs the queued jobs, in a thread of the server, until `close`."""
        while waiting := self._waiting.get():
            job, call = waiting
            with self._changed:
                if not job.active:
                    continue
                job.state = "running"
            try:
                self._follow(job, call)
            except (EOFError, OSError):
                self._kill()
                error = "The work stopped unexpectedly, perhaps for lack of memory. Try again."
                self._update(job, state="failed", error=error)
            if self._background:
                self._kill()
        self._kill()

    def _follow(self, job: Job, call: bytes) -> None:
        """Sends a job to the process and copies its reports into `job`, until it ends."""
        if not (self._process and self._process.is_alive()):
            self._spawn()
        self._pipe.send_bytes(call)
        told = False
        while job.active:
            if job.cancelled_at is not None and not told:
                self._pipe.send_bytes(b"")
                told = True
            overdue = job.cancelled_at is not None and time.monotonic() > job.cancelled_at + self._grace
            if overdue or self._manager is None:
                self._kill()
                self._update(job, state="cancelled")
            elif self._pipe.poll(_TICK / 5):
                news = self._pipe.recv()
                if "partial" in news:
                    news = {"partials": [*job.partials, news["partial"]]}
                if trace := news.pop("trace", None):
                    _log.error("%s failed:\n%s", job.title, trace)
                self._update(job, **news)
            elif not (self._process and self._process.is_alive()):
                raise EOFError

    def _spawn(self) -> None:
        self._kill()
        spawn = multiprocessing.get_context("spawn")
        self._pipe, theirs = spawn.Pipe()
        # Not a daemon, since a daemon may not start processes of its own.
        process = spawn.Process(target=_work, args=(theirs, self._background), name="lexmap worker")
        with ignoring_sigint():
            process.start()
        self._process = process
        theirs.close()

    def _kill(self) -> None:
        process, self._process = self._process, None
        if process and process.pid:
            _kill_group(process.pid)
            process.kill()
            process.join()
            process.close()
            self._pipe.close()


def _kill_group(leader: int) -> None:
    """Kills all that a worker has started. Windows has no process groups, so there its descendants are looked up."""
    if hasattr(os, "killpg"):
        with contextlib.suppress(ProcessLookupError, PermissionError):
            os.killpg(leader, signal.SIGKILL)
        return
    import psutil

    with contextlib.suppress(psutil.Error):
        for descendant in psutil.Process(leader).children(recursive=True):
            with contextlib.suppress(psutil.Error):
                descendant.kill()


def _import(*modules: str, progress: object) -> None:
    for module in modules:
        importlib.import_module(module)


def _work(pipe: Connection, background: bool) -> None:
    """The worker's main function. It leads a process group, so that its children can be ended with it."""
    if hasattr(os, "setsid"):
        os.setsid()
    if background and hasattr(os, "nice"):
        os.nice(BACKGROUND_NICENESS)
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    calls: queue.SimpleQueue[tuple[bytes, threading.Event]] = queue.SimpleQueue()
    threading.Thread(target=_listen, args=(pipe, calls), daemon=True).start()
    while True:
        try:
            pipe.send({"result": _call(*calls.get(), pipe), "state": "done"})
        except Cancelled:
            pipe.send({"state": "cancelled"})
        except LexmapError as error:
            pipe.send({"error": str(error), "state": "failed"})
        except Exception as error:
            message = f"Something went wrong ({type(error).__name__}). The terminal has the details."
            pipe.send({"error": message, "trace": traceback.format_exc(), "state": "failed"})


def _listen(pipe: Connection, calls: "queue.SimpleQueue[tuple[bytes, threading.Event]]") -> None:
    """Queues the calls that come down the pipe. An empty message cancels the latest call.

    The pipe closes when the server dies, however it dies, and this process then ends too.
    """
    cancelled = threading.Event()
    with contextlib.suppress(EOFError, OSError):
        while True:
            if call := pipe.recv_bytes():
                cancelled = threading.Event()
                calls.put((call, cancelled))
            else:
                cancelled.set()
    _kill_group(os.getpid())
    os._exit(1)


def _call(call: bytes, cancelled: threading.Event, pipe: Connection) -> Any:
    last_stage, last_time = "", 0.0

    def progress(stage: str, done: int, total: int) -> None:
        nonlocal last_stage, last_time
        if cancelled.is_set():
            raise Cancelled
        if stage != last_stage or done == total or time.monotonic() > last_time + _TICK:
            last_stage, last_time = stage, time.monotonic()
            pipe.send({"stage": stage, "done": done, "total": total})

    function, args, kwargs = pickle.loads(call)
    outcome = function(*args, progress=progress, **kwargs)
    if not inspect.isgenerator(outcome):
        return outcome
    with contextlib.closing(outcome):
        while not cancelled.is_set():
            try:
                pipe.send({"partial": next(outcome)})
            except StopIteration as end:
                return end.value
    raise Cancelled
