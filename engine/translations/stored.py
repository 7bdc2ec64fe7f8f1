"""Keeps the groups of language versions that were found in the text, so that they are known without the model."""

import json
from collections.abc import Iterable, Sequence

from engine.workspace.purged import Purged
from engine.workspace.state import State
from engine.workspace.workspace import Workspace


def load(workspace: Workspace) -> list[list[str]]:
    """Each group as the ids of its documents."""
    return json.loads(workspace.database.state(State.TRANSLATIONS) or "[]")


def store(workspace: Workspace, groups: Iterable[Sequence[str]]) -> None:
    """Replaces the stored groups. Documents that are no longer stored are left out."""
    with workspace.database.transaction():
        entries = workspace.documents.entries()
        kept = [held for group in groups if len(held := [id for id in group if id in entries]) > 1]
        if kept != load(workspace):
            workspace.database.set_state(State.TRANSLATIONS, json.dumps(kept))
            workspace.documents.touch()


def forget(workspace: Workspace, purged: Purged) -> None:
    store(workspace, ([id for id in group if id not in purged.ids] for group in load(workspace)))
