"""Readers and evaluators, each with one private link. Only a digest of its token is kept, so it is shown once."""

import hashlib
import secrets
from dataclasses import dataclass, field

from engine.errors import LexmapError
from engine.evaluation import studies
from engine.workspace.workspace import Workspace

NAME_CHARACTERS = 80
_SELECT = "SELECT id, name, study, number, digest NOT NULL, secret FROM guests"


@dataclass(frozen=True)
class Guest:
    id: int
    name: str
    study: int | None
    """None for a reader."""
    number: int
    """Among the readers, or in the study's panel, from 1."""
    has_link: bool
    secret: str = field(repr=False)


def new_token() -> str:
    return secrets.token_urlsafe(32)


def digest(token: str) -> str:
    """A fast hash will do, since a token has 256 random bits."""
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


def guests(workspace: Workspace, study: int | None = None) -> list[Guest]:
    """A study's evaluators; with no study, the readers."""
    return [Guest(*row) for row in workspace.database.rows(f"{_SELECT} WHERE study IS ? ORDER BY id", study)]


def holder(workspace: Workspace, token: str) -> Guest | None:
    row = workspace.database.row(f"{_SELECT} WHERE digest = ?", digest(token))
    return Guest(*row) if row else None


def invite(workspace: Workspace, name: str, study: int | None = None, renew: bool = False) -> str:
    """The token of a link for a new evaluator of this study or, with no study, for a new reader.

    With `renew` it is for someone who was invited before: their old link stops working, and their work stays theirs.
    """
    name, token = " ".join(name.split()), new_token()
    if not 0 < len(name) <= NAME_CHARACTERS:
        raise LexmapError(f"A link needs a name of 1 to {NAME_CHARACTERS} characters. Say whom it is for.")
    with workspace.database.transaction():
        if renew:
            _set_digest(workspace, name, study, digest(token))
            return token
        known = guests(workspace, study)
        if any(guest.name.casefold() == name.casefold() for guest in known):
            raise LexmapError(f"{name} was invited before. Renew their link, or use another name.")
        if study is not None and studies.load(workspace, study).closed_rounds:
            raise LexmapError("The panel is fixed once the first round is closed. Make a new study for a new panel.")
        workspace.database.write(
            "INSERT INTO guests (name, study, number, secret, digest) VALUES (?, ?, ?, ?, ?)",
            name, study, len(known) + 1, secrets.token_hex(16), digest(token),
        )  # fmt: skip
    return token


def revoke(workspace: Workspace, name: str, study: int | None = None) -> None:
    """Their next request is refused. What they wrote stays."""
    _set_digest(workspace, " ".join(name.split()), study, None)


def revoke_all(workspace: Workspace) -> None:
    workspace.database.write("UPDATE guests SET digest = NULL")


def _set_digest(workspace: Workspace, name: str, study: int | None, value: str | None) -> None:
    known = guests(workspace, study)
    guest = next((guest for guest in known if guest.name.casefold() == name.casefold()), None)
    if guest is None:
        names = ", ".join(guest.name for guest in known) or "nobody so far"
        raise LexmapError(f'Nobody called "{name[:NAME_CHARACTERS]}" was invited. Invited: {names}.')
    workspace.database.write("UPDATE guests SET digest = ? WHERE id = ?", value, guest.id)
