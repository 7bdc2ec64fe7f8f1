"""Wraps each change to a workspace: it takes the lock, and cleans up after finished, failed and killed work."""

import sqlite3
from collections.abc import Iterator
from concurrent.futures import BrokenExecutor
from contextlib import contextmanager, suppress

from engine.annotations.upkeep import carry_over
from engine.collection.barring import survey
from engine.collection.purge import erase, scrub
from engine.collection.uploads import abandoned, settle, sweep_uploads
from engine.errors import NO_MEMORY, LexmapError, lacked_memory
from engine.progress import Progress, silent
from engine.workspace.state import State
from engine.workspace.workspace import Workspace


@contextmanager
def writing(workspace: Workspace, progress: Progress = silent) -> Iterator[None]:
    """Holds the workspace's lock while the block runs.

    Before the block, it settles an upload whose process died. After it, it deletes unused arrays and versions.
    """
    with workspace.locked(progress) as is_outermost:
        if not is_outermost:
            yield
            return
        settle(workspace)
        try:
            yield
        except Exception as error:
            _tidy(workspace)
            # When memory runs short, the system may also just end a worker.
            if lacked_memory(error) or isinstance(error, BrokenExecutor):
                raise LexmapError(NO_MEMORY) from error
            raise
        _tidy(workspace)


def is_untidy(workspace: Workspace) -> bool:
    """Whether an upload or a purge has left something that should not wait for the next build."""
    return any(map(workspace.database.state, (State.PENDING_UPLOAD, State.UNSCRUBBED))) or any(abandoned(workspace))


def _tidy(workspace: Workspace) -> None:
    """Deletes abandoned uploads, unused arrays and unused versions. If that fails, the next writer tries again."""
    with suppress(OSError, MemoryError, sqlite3.OperationalError, LexmapError):
        sweep_uploads(workspace)
        workspace.sweep()
        carry_over(workspace)
        if unused := _unused(workspace):
            removed = workspace.identities.removed()
            barred = {entry.id for entry in workspace.documents.latest().values() if entry.identity in removed}
            erase(workspace, unused, survey(workspace, unused & barred).traces, is_asked_for=False)
        elif workspace.database.state(State.UNSCRUBBED):
            scrub(workspace)


def _unused(workspace: Workspace) -> set[str]:
    """The stored versions that are not in the collection, and that no run holds and nobody wrote about."""
    entries = workspace.documents.entries()
    left = entries.keys() - workspace.documents.current()
    left -= set(workspace.database.column("SELECT document FROM remarks"))
    for record in {record.collection: record for record in workspace.runs()}.values():
        if left:
            left.difference_update(workspace.documents_of(record))
    if not left:
        return left
    # If any version or metadata of a document is kept, so is its latest version, to recognise it if it comes back.
    kept = {entry.identity for entry in entries.values() if entry.id not in left} | workspace.identities.described()
    return left - {entry.id for identity, entry in workspace.documents.latest().items() if identity in kept}
