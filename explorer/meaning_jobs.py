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
    turns_off: bool = False


class MeaningJobs:
    def __init__(self) -> None:
        self.worker = Worker(background=True)
        self.switcher = Worker(background=True)
        """Another collection's passages may take an hour, for which a click must not wait."""
        self._lock = threading.Lock()

    def close(self) -> None:
        self.worker.close()
        self.switcher.close()

    def switch(self, workspace: Workspace, is_on: bool) -> Job:
        """Turns meaning on or off, with any download and new map that this needs."""
        workspace.database.refuse_if_read_only()
        with self._lock:
            for job in (*self.worker.jobs, *self.switcher.jobs):
                if job.tag.folder == workspace.path:
                    self.worker.cancel(job.id)
                    self.switcher.cancel(job.id)
            title = f"Turning meaning {'on' if is_on else 'off'}"
            return self.switcher.submit(
                title, _switch, workspace.path, is_on, tag=Task(workspace.path, None, not is_on)
            )

    def last_switch(self, workspace: Workspace) -> Job | None:
        return next((job for job in reversed(self.switcher.jobs) if job.tag.folder == workspace.path), None)

    def waits_for_another(self, job: Job) -> bool:
        """Whether the job has to wait until another collection's passages are embedded."""
        active = [other for other in self.worker.jobs if other.active]
        return job in active and active[0].tag.folder != job.tag.folder

    def follow(self, run: Run, again: bool = False) -> Job | None:
        """The job that embeds what the run lacks, which is started if need be. One that failed starts only `again`.

        Runs share their documents' vectors, so a job for another run of the workspace is let finish first.
        """
        workspace, task = run.workspace, Task(run.workspace.path, run.id)
        with self._lock:
            for job in self.worker.jobs:
                if job.tag.folder == workspace.path and job.active and job.cancelled_at is None:
                    return job
            switch = self.last_switch(workspace)
            last = next((job for job in reversed(self.worker.jobs) if job.tag == task), None)
            can_start = not (switch and switch.active) and not workspace.database.is_read_only
            if not (can_start and model_folder(workspace) and unread(run)):
                return None
            if last and last.state == "failed" and not again:
                return last
            return self.worker.submit("Reading for meaning", _embed, workspace.path, run.id, tag=task)


def _switch(folder: Path, is_on: bool, progress: Progress) -> int:
    with closing(Workspace(folder)) as workspace:
        return use_meaning(workspace, is_on, progress=progress).id


def _embed(folder: Path, run: int, progress: Progress) -> None:
    with closing(Workspace(folder)) as workspace:
        embed_passages(workspace.run(run), progress=progress)
