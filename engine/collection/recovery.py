"""Clearing up after work that ended, well or badly."""

from engine.collection.uploads import PENDING, abandoned, sweep_uploads
from engine.workspace.run import Run
from engine.workspace.workspace import Workspace

ERASING = "Erasing"
"""The stage of a purge from which it can no longer be cancelled."""
UNSCRUBBED = "unscrubbed"
"""The state that is set while the files may hold traces of erased documents."""


def tidy(workspace: Workspace) -> None:
    """For the holder of the lock, before it lets go."""
    sweep_uploads(workspace)
    workspace.sweep()
    documents = _unused(workspace)
    if documents or workspace.database.state(UNSCRUBBED):
        from engine.collection.purge import erase, scrub

        if documents:
            erase(workspace, documents)
        else:
            scrub(workspace)


def is_untidy(workspace: Workspace) -> bool:
    """Whether an upload or a purge has left something that should not wait for the next build."""
    return any(map(workspace.database.state, (PENDING, UNSCRUBBED))) or any(abandoned(workspace))


def _unused(workspace: Workspace) -> set[str]:
    """The stored documents that have left the collection, and that no run holds and nobody wrote about."""
    left = workspace.documents.entries().keys() - workspace.documents.current()
    left -= set(workspace.database.column("SELECT document FROM remarks"))
    for record in {record.collection: record for record in workspace.runs()}.values():
        if left:
            left.difference_update(Run(workspace, record).space.documents)
    return left
