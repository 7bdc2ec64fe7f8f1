"""Making runs' point maps in the background, so that the subject map never waits for them."""

import threading
from pathlib import Path

from engine.errors import LexmapError
from engine.pipeline.point_map import can_have_points, with_map
from engine.progress import Progress
from engine.workspace.workspace import Run, Workspace
from explorer.jobs import Job, Worker


class PointsPending(LexmapError):
    """An address shows a point map that is not there yet. `job` makes it, or has failed to."""

    def __init__(self, job: Job) -> None:
        super().__init__(job.error or "The point map is still being made. It will show by itself when it is ready.")
        self.job = job


class PointMaps:
    def __init__(self) -> None:
        self.worker = Worker(background=True)
        self._lock = threading.Lock()

    def ask(self, run: Run, again: bool = False) -> Job:
        """The job that makes this run's point map. One that has failed is only started `again` if that is asked for.

        The jobs for the workspace's other runs make way. Each comes back when its map is asked for.
        """
        path, wanted = run.workspace.path, (run.workspace.path, run.id, run.record.space)
        with self._lock:
            job = next((job for job in reversed(self.worker.jobs) if job.tag == wanted), None)
            if job and ((job.active and job.cancelled_at is None) or (job.state == "failed" and not again)):
                return job
            if run.id == run.workspace.current:
                self.cancel_all(run.workspace)
            return self.worker.submit("Making the point map", _make, path, run.id, tag=wanted)

    def follow(self, run: Run) -> None:
        """Starts on the current run's point map before anybody asks for it."""
        workspace = run.workspace
        if run.id == workspace.current and can_have_points(run) and not workspace.run_table.has(run.id, "points"):
            self.ask(run)

    def cancel_all(self, workspace: Workspace) -> None:
        for job in self.worker.jobs:
            if job.tag[0] == workspace.path:
                self.worker.cancel(job.id)


def _make(path: Path, id: int, progress: Progress) -> None:
    with_map(Workspace(path).run(id), "points", progress)
