"""The cookies in which browsers keep their tokens.

The owner has one for all collections, and each guest has one of their own. So a browser can hold several at once, and
opening one link never changes who the person in another tab is.
"""

import re

import flask

from explorer.access import current_site
from explorer.visits import HOME

REMEMBERED_SECONDS = 90 * 24 * 3600
_PREFIX = "lexmap"


def token_for(request: flask.Request, home: str) -> str:
    """The token that the browser holds for this home, or ""."""
    return request.cookies.get(_name(request, home), "")


def all_tokens(request: flask.Request) -> list[str]:
    """Every token that the browser holds, also under the names that lexmap 0.1 used."""
    return list(dict.fromkeys(token for name, token in request.cookies.items(multi=True) if name.startswith(_PREFIX)))


def remember(response: flask.Response, home: str, token: str) -> None:
    name, secure = _name(flask.request, home), current_site().encrypted
    response.set_cookie(name, token, REMEMBERED_SECONDS, secure=secure, httponly=True, samesite="Lax")


def forget(response: flask.Response, token: str) -> None:
    for name, held in flask.request.cookies.items(multi=True):
        if held == token:
            response.delete_cookie(name, secure=current_site().encrypted)


def _name(request: flask.Request, home: str) -> str:
    """The owner's name includes the port, because browsers share cookies between all ports of a host."""
    parts = HOME.match(home)
    if parts and parts["kind"]:
        return _PREFIX + home.rstrip("/").replace("/", "-")
    port = re.search(r":(\d+)$", request.host)
    return f"{_PREFIX}-owner-{port[1]}" if port else f"{_PREFIX}-owner"
