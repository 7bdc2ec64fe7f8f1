"""Getting the language model and embedding passages, in the background. No other work waits behind these jobs."""

import threading
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from engine.operations import use_meaning
from engine.pipeline.meaning import model_folder
from engine.pipeline.passage_vectors import embed_passages, unread
from engine.progress import Progress
from engine.workspace.workspace import Run, Workspace
from explorer.jobs import Job, Worker


class Task(NamedTuple):
    """A job's tag."""

    folder: Path
    run: int | None = None
    """The run whose passages it embeds. None if it turns meaning on or off."""


class MeaningJobs:
    def __init__(self) -> None:
        self.worker = Worker(background=True)
        self._switcher = Worker(background=True)
        """Another collection's passages may take an hour, for which a click must not wait."""
        self._lock = threading.Lock()

    def close(self) -> None:
        self.worker.close()
        self._switcher.close()

    def switch(self, workspace: Workspace, is_on: bool) -> Job:
        """Turns meaning on or off, with any download and new map that this needs."""
        workspace.database.refuse_if_read_only()
        with self._lock:
            for job in (*self.worker.jobs, *self._switcher.jobs):
                if job.tag.folder == workspace.path:
                    self.worker.cancel(job.id)
                    self._switcher.cancel(job.id)
            title = f"Turning meaning {'on' if is_on else 'off'}"
            return self._switcher.submit(title, _switch, workspace.path, is_on, tag=Task(workspace.path))

    def last_switch(self, workspace: Workspace) -> Job | None:
        return _latest(self._switcher, Task(workspace.path))

    def follow(self, run: Run, again: bool = False) -> Job | None:
        """The job that embeds what the run lacks, which is started if need be. One that failed starts only `again`."""
        workspace, task = run.workspace, Task(run.workspace.path, run.id)
        with self._lock:
            switch, job = self.last_switch(workspace), _latest(self.worker, task)
            if job and job.active and job.cancelled_at is None:
                return job
            can_start = not (switch and switch.active) and not workspace.database.is_read_only
            if not (can_start and model_folder(workspace) and unread(run)):
                return None
            if job and job.state == "failed" and not again:
                return job
            return self.worker.submit("Reading for meaning", _embed, workspace.path, run.id, tag=task)


def _latest(worker: Worker, task: Task) -> Job | None:
    return next((job for job in reversed(worker.jobs) if job.tag == task), None)


def _switch(folder: Path, is_on: bool, progress: Progress) -> int:
    with closing(Workspace(folder)) as workspace:
        return use_meaning(workspace, is_on, progress=progress).id


def _embed(folder: Path, run: int, progress: Progress) -> None:
    with closing(Workspace(folder)) as workspace:
        embed_passages(workspace.run(run), progress=progress)
