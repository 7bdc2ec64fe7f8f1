"""Tells whether what a person sees of a run may have changed, although the run itself cannot."""

from hashlib import sha256

from engine.annotations.remarks import OWNER
from engine.workspace.state import State
from engine.workspace.workspace import Workspace


def stamp(workspace: Workspace, person: str = OWNER) -> str:
    """It changes with the person's remarks, the shared names, corrections, and when meaning is turned on or off."""
    database = workspace.database
    written = database.rows(
        "SELECT id, text, position, path, replaced_by FROM remarks "
        "WHERE person = ? OR kind IN ('title', 'labels', 'region') ORDER BY id",
        person,
    )
    facts = database.state(State.REVISION), database.state(State.MODEL), list(map(tuple, written))
    return sha256(ascii(facts).encode()).hexdigest()[:16]
