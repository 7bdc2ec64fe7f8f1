"""The form of a private link."""

import re
from collections.abc import Iterable
from contextlib import suppress
from typing import TYPE_CHECKING

from engine.errors import LexmapError
from engine.workspace.state import State

if TYPE_CHECKING:
    from engine import Workspace

LOOPBACK = ("127.0.0.1", "localhost", "::1")
JOIN, LEAVE = "join", "leave"

_ADDRESS = re.compile(r"(https?)://([\w.-]+|\[[0-9a-f:]+\])(?::(\d{1,5}))?/?")
_USUAL_PORTS = {"http": "80", "https": "443"}


def private_link(address: str, token: str) -> str:
    """The token is the fragment, which a browser puts in no request line and no referrer, and so in nobody's log."""
    return f"{address}{JOIN}#{token}"


def server_address(typed: str) -> str:
    """As a browser writes the origin, with a closing slash."""
    parts = _ADDRESS.fullmatch(typed.strip().lower())
    if not parts:
        raise LexmapError(
            f'"{typed[:80]}" is not the address of a server. Give scheme and host, and no path: https://maps.example.org'
        )
    scheme, host, port = parts.groups()
    return f"{scheme}://{host}{'' if port in (None, _USUAL_PORTS[scheme]) else f':{port}'}/"


def remember_address(workspace: "Workspace", address: str) -> None:
    """A workspace that cannot be written to has no use for it, since no link can be made there."""
    if workspace.database.state(State.ADDRESS) != address:
        with suppress(LexmapError):
            workspace.database.set_state(State.ADDRESS, address)


def remembered_address(workspaces: Iterable["Workspace"]) -> str:
    """For links that are made in a terminal: the last address of the first of these workspaces that has been served."""
    addresses = (workspace.database.state(State.ADDRESS) for workspace in workspaces)
    return next(filter(None, addresses), "http://127.0.0.1:8050/")


def is_local(address: str) -> bool:
    """Whether a link with this address works on the server's own machine only."""
    parts = _ADDRESS.fullmatch(address)
    return parts is not None and parts[2].strip("[]") in LOOPBACK
