"""Unsaved runs. A worker of their own trains them, and the latest few are held here for every question about them."""

import secrets
import threading
from dataclasses import dataclass, field

from engine.errors import LexmapError
from engine.settings import Settings
from engine.tuning import previews
from engine.vectors.space import Space
from engine.workspace.run_table import RunRecord
from engine.workspace.workspace import Run, Workspace
from explorer.jobs import Job, Worker

HELD = 8
HELD_SPACES = 2
"""Spaces that are not on disk are the large part of a preview."""


@dataclass(eq=False)
class Preview:
    base: Run
    run: Run
    """An unsaved run, or the base itself if no setting differs. It is replaced as updates arrive."""
    job: Job | None = None
    space: Space | None = None
    """That of `run`, once it is known."""
    updates: int = 0
    id: str = field(default_factory=lambda: secrets.token_hex(8))
    stability: float | None = None

    @property
    def is_unsaved(self) -> bool:
        return self.run is not self.base

    @property
    def has_top(self) -> bool:
        return self.updates >= 1 or not self.is_unsaved

    @property
    def is_whole(self) -> bool:
        return self.updates == 2 or not self.is_unsaved

    @property
    def is_abandoned(self) -> bool:
        job = self.job
        return job is not None and not self.is_whole and (job.state == "cancelled" or job.cancelled_at is not None)

    def stands_on(self, records: list[RunRecord]) -> bool:
        """False once its base is deleted, or has lost a purged document that keeping it would bring back."""
        return any((record.id, record.space) == (self.base.id, self.base.record.space) for record in records)


class Previews:
    """A session is one page in one browser. Asking for a preview cancels only that session's earlier ones."""

    def __init__(self) -> None:
        self.worker = Worker()
        self.sweeper = Worker()
        """Sweeps are long, and neither previews nor builds and reruns should wait for one."""
        self._held: list[Preview] = []
        self._lock = threading.Lock()

    def close(self) -> None:
        self.worker.close()
        self.sweeper.close()

    def warm(self, base: Run) -> None:
        if not any(job.active for job in self.worker.jobs):
            self.worker.submit("Starting", previews.warm_up, preview_request(base, base.settings))

    def ask(self, session: str, base: Run, settings: Settings) -> Preview:
        """The preview of these settings, whose training starts now unless it is held or under way."""
        records = base.workspace.run_table.all(None)
        with self._lock:
            for held in self._held:
                _unpack(held)
            outdated = [p for p in self._held_for(base.workspace) if not p.stands_on(records)]
            self._held = [p for p in self._held if not p.is_abandoned and p not in outdated]
            here = self._held_for(base.workspace)
            same = (p for p in here if (p.base.record, p.run.settings) == (base.record, settings))
            preview = next(same, None) or self._start(session, base, settings)
            for job in self.worker.jobs:
                if job.key == session and job is not preview.job:
                    self.worker.cancel(job.id)
            self._held = [*(p for p in self._held if p is not preview), preview]
            self._trim()
        return preview

    def wait(self, preview: Preview, whole: bool, timeout: float) -> None:
        """Until it has its top map or is whole, or for so many seconds."""
        if not (job := preview.job):
            return
        self.worker.wait(job, timeout, seen=int(whole))
        with self._lock:
            _unpack(preview)
        if job.state == "failed":
            self.drop(preview)
            raise LexmapError(job.error)

    def find(self, id: str) -> Preview:
        for preview in self._held:
            if preview.id == id and preview.stands_on(preview.base.workspace.run_table.all(None)):
                return preview
        raise LexmapError("This preview has made way for newer work. Reload the page to train it again.")

    def drop(self, preview: Preview) -> None:
        with self._lock:
            self._held = [p for p in self._held if p is not preview]

    def drop_all(self, workspace: Workspace) -> None:
        with self._lock:
            self._held = [p for p in self._held if p.base.workspace is not workspace]

    def measure_stability(self, session: str, preview: Preview) -> None:
        """It blocks, and gives up when the session moves on."""
        request = preview_request(preview.base, preview.run.settings)._replace(hierarchy=preview.run.hierarchy)
        job = self.worker.wait(self.worker.submit("Measuring stability", previews.stability, request, key=session))
        if job.state == "failed":
            raise LexmapError(job.error)
        preview.stability = job.result

    def _held_for(self, workspace: Workspace) -> list[Preview]:
        return [preview for preview in self._held if preview.base.workspace is workspace]

    def _start(self, session: str, base: Run, settings: Settings) -> Preview:
        if settings == base.settings:
            return Preview(base, base)
        record, request = previews.preview_record(base, settings), preview_request(base, settings)
        space = base.space if record.space == base.record.space else None
        for held in self._held_for(base.workspace):
            if held.is_unsaved and held.has_top and held.run.record.space == record.space:
                space = held.space
                if held.is_whole and held.run.record.hierarchy == record.hierarchy:
                    request = request._replace(hierarchy=held.run.hierarchy)
        job = self.worker.submit("Preview", previews.updates, request, space is None, key=session)
        return Preview(base, Run(base.workspace, record), job, space)

    def _trim(self) -> None:
        def spaces() -> set[str]:
            return {p.run.record.space for p in self._held if p.run.record.space != p.base.record.space}

        while len(self._held) > HELD or len(spaces()) > HELD_SPACES:
            self._held = self._held[1:]
        for job in self.worker.jobs:
            if not job.active and all(job is not p.job for p in self._held):
                job.partials.clear()


def preview_request(base: Run, settings: Settings) -> previews.PreviewRequest:
    return previews.PreviewRequest(base.workspace.path, base.id, settings)


def _unpack(preview: Preview) -> None:
    for update in preview.job.partials[preview.updates :] if preview.job else ():
        preview.space = preview.space or update.space
        workspace, record = preview.run.workspace, preview.run.record
        preview.run = Run(workspace, record, space=preview.space, hierarchy=update.hierarchy, labels=update.labels)
        preview.updates += 1
