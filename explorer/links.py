"""The form of a private link."""

import re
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
    workspace.database.set_state(State.ADDRESS, address)


def remembered_address(workspace: "Workspace") -> str:
    """Where the workspace was last served, for links that are made in a terminal."""
    return workspace.database.state(State.ADDRESS) or "http://127.0.0.1:8050/"


def is_local(address: str) -> bool:
    """Whether a link with this address works on the server's own machine only."""
    parts = _ADDRESS.fullmatch(address)
    return parts is not None and parts[2].strip("[]") in LOOPBACK
