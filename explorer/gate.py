"""Who is let in. A private link becomes a cookie, and the cookie decides which role's app gets the request.

The cookie is looked up anew for every request, so revoking a link takes effect at once.
"""

import hmac
import re
import threading
from collections.abc import Iterable
from typing import Any

import flask

from engine.evaluation import invitations
from engine.evaluation.invitations import Guest
from engine.exports.html import allowance
from explorer import evaluator
from explorer.access import SITE, Site, guard, refusal
from explorer.app import create_app
from explorer.context import PERSON, Context, Role
from explorer.links import JOIN, LEAVE, private_link
from explorer.resources import PAGES

REMEMBERED_SECONDS = 90 * 24 * 3600

_NEEDS_LINK = "This page needs a private link. Open yours again; if it was revoked, ask for a new one."


class Gate:
    """The WSGI application of a server."""

    def __init__(self, context: Context, site: Site | None = None) -> None:
        self._context, self.site = context, site or Site()
        self._owner_digest = ""
        self._door, self.evaluators = self._create_door(), evaluator.create_app()
        self._apps: dict[Role, Any] = {"owner": create_app(context)}
        self._creating = threading.Lock()

    def owner_link(self, address: str) -> str:
        """Makes a new link for the owner, valid until the server stops. Only its digest is kept, in memory."""
        token = invitations.new_token()
        self._owner_digest = invitations.digest(token)
        return private_link(address, token)

    def app(self, role: Role) -> Any:
        """The role's Dash app. The readers' app is created when the first reader arrives."""
        with self._creating:
            if role not in self._apps:
                self._apps[role] = create_app(self._context, role)
            return self._apps[role]

    def __call__(self, environ: dict[str, Any], start_response: Any) -> Iterable[bytes]:
        environ[SITE] = self.site
        return self._admit(flask.Request(environ, populate_request=False))(environ, start_response)

    def _admit(self, request: flask.Request) -> flask.Flask:
        """Chooses the Flask app that answers a request."""
        if request.path in (f"/{JOIN}", f"/{LEAVE}"):
            return self._door
        if request.path.startswith(evaluator.PAGES_PREFIX):
            workspace = self._context.workspace
            guest = invitations.holder(workspace, request.cookies.get(_cookie(request, for_study=True), ""))
            if guest is None or guest.study is None or not request.path.startswith(evaluator.home(guest)):
                return self._door
            request.environ[evaluator.VISIT] = workspace, guest
            return self.evaluators
        token = request.cookies.get(_cookie(request, for_study=False), "")
        guest = invitations.holder(self._context.workspace, token) if token else None
        if guest and guest.study is None:
            request.environ[PERSON] = f"reader {guest.id}"
            return self.app("reader").server
        return self._apps["owner"].server if not self.site.shared or self._is_owner(token) else self._door

    def _is_owner(self, token: str) -> bool:
        return hmac.compare_digest(invitations.digest(token), self._owner_digest)

    def _create_door(self) -> flask.Flask:
        """The app for requests without a valid cookie. It turns a private link into a cookie, and refuses all else."""
        door = flask.Flask(__name__, static_folder=None)
        door.config["MAX_CONTENT_LENGTH"] = 1000
        page = (PAGES / "join.html").read_text("utf-8")
        door.add_url_rule(f"/{JOIN}", "page", lambda: page)
        door.add_url_rule(f"/{JOIN}", "join", self._join, methods=["POST"])
        door.add_url_rule(f"/{LEAVE}", "leave", _leave, methods=["POST"])
        for status in (404, 405):
            door.register_error_handler(status, lambda _: refusal(_NEEDS_LINK, 403))
        guard(door, map(allowance, re.findall("(?s)<script>(.*?)</script>", page)))
        return door

    def _join(self) -> flask.Response:
        token = flask.request.form.get("token", "")
        guest: Guest | None = invitations.holder(self._context.workspace, token)
        if guest is None and not self._is_owner(token):
            return refusal("This link does not work. Check that it was copied in full, or ask for a new one.", 403)
        # An evaluator's cookie covers their own pages only, so one browser can hold several, and the owner's too.
        home = evaluator.home(guest) if guest and guest.study is not None else "/"
        response = flask.jsonify(home=home)
        response.set_cookie(
            _cookie(flask.request, for_study=home != "/"), token, REMEMBERED_SECONDS if guest else None, path=home,
            secure=self.site.encrypted, httponly=True, samesite="Lax",
        )  # fmt: skip
        return response


def _leave() -> Any:
    response = flask.redirect("/", 303)
    response.delete_cookie(_cookie(flask.request, for_study=False))
    return response


def _cookie(request: flask.Request, for_study: bool) -> str:
    """The cookie's name. It includes the port, because browsers share cookies between all ports of a host."""
    port = re.search(r":(\d+)$", request.host)
    name = "lexmap-study" if for_study else "lexmap"
    return f"{name}-{port[1]}" if port else name
