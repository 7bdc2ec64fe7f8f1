"""Taking turns to change a workspace, and clearing up after work that ended, well or badly."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from engine.collection.purge import erase, scrub
from engine.collection.uploads import abandoned, settle, sweep_uploads
from engine.errors import LexmapError
from engine.progress import Progress, silent
from engine.workspace.state import State
from engine.workspace.workspace import Run, Workspace


@contextmanager
def writing(workspace: Workspace, progress: Progress = silent) -> Iterator[None]:
    """Holds the lock. An upload whose process died is settled first, and what is left over is deleted afterwards."""
    with workspace.locked(progress) as is_outermost:
        if not is_outermost:
            yield
            return
        settle(workspace)
        try:
            yield
        except Exception:
            _tidy(workspace)
            raise
        _tidy(workspace)


def is_untidy(workspace: Workspace) -> bool:
    """Whether an upload or a purge has left something that should not wait for the next build."""
    return any(map(workspace.database.state, (State.PENDING_UPLOAD, State.UNSCRUBBED))) or any(abandoned(workspace))


def _tidy(workspace: Workspace) -> None:
    """What cannot be tidied now, on a full disk say, is left to the next writer."""
    with suppress(OSError, sqlite3.OperationalError, LexmapError):
        sweep_uploads(workspace)
        workspace.sweep()
        if documents := _unused(workspace):
            erase(workspace, documents)
        elif workspace.database.state(State.UNSCRUBBED):
            scrub(workspace)


def _unused(workspace: Workspace) -> set[str]:
    """The stored documents that have left the collection, and that no run holds and nobody wrote about."""
    left = workspace.documents.entries().keys() - workspace.documents.current()
    left -= set(workspace.database.column("SELECT document FROM remarks"))
    for record in {record.collection: record for record in workspace.runs()}.values():
        if left:
            left.difference_update(Run(workspace, record).space.documents)
    return left
