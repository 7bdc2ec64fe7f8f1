"""Who is let in. A request's path names a collection and a person, and it needs that person's cookie.

The cookie is looked up anew for every request, so revoking a link takes effect at once.
"""

import threading
from collections.abc import Iterable
from typing import Any

import flask

from explorer import cookies, evaluator
from explorer.access import SITE, Site
from explorer.app import create_app
from explorer.context import Context, Role
from explorer.door import Door
from explorer.links import LEAVE
from explorer.owner import OwnerToken
from explorer.repeats import STEP, Repeats
from explorer.resources import declare_media_types
from explorer.visits import HOME, VISIT, Visit


class Gate:
    """The WSGI application of a server."""

    def __init__(self, context: Context, site: Site | None = None, first: str = "") -> None:
        """`first` is the key of the collection that the owner's link leads to; by default, the last used."""
        declare_media_types()
        self._context, self.site = context, site or Site()
        self.owner = OwnerToken(context.catalogue.folder)
        self._door, self.evaluators = Door(context.catalogue, self.owner, first).app, evaluator.create_app()
        self._apps: dict[Role, Any] = {"owner": create_app(context)}
        self._creating = threading.Lock()
        self._repeats = Repeats()

    def app(self, role: Role) -> Any:
        """The role's Dash app. The readers' app is created when the first reader arrives."""
        with self._creating:
            if role not in self._apps:
                self._apps[role] = create_app(self._context, role)
            return self._apps[role]

    def __call__(self, environ: dict[str, Any], start_response: Any) -> Iterable[bytes]:
        environ[SITE] = self.site
        request = flask.Request(environ, populate_request=False)
        visit = self._admit(request)
        if visit is None or request.path == visit.home + LEAVE:
            return self._door(environ, start_response)
        # The role's app is mounted at the person's home.
        mount = visit.home.removesuffix("/")
        environ |= {VISIT: visit, "SCRIPT_NAME": mount, "PATH_INFO": environ["PATH_INFO"].removeprefix(mount)}
        app = self.evaluators if visit.role == "evaluator" else self.app(visit.role).server
        if step := request.headers.get(STEP):
            app = self._repeats.once(visit.home, step, app, environ)
        return app(environ, start_response)

    def _admit(self, request: flask.Request) -> Visit | None:
        """Returns the visit that the request's path names, if the request has the cookie for it."""
        home = HOME.match(request.path)
        if not home or not (token := cookies.token_for(request, home[0])):
            return None
        if not home["kind"] and not self.owner.is_token(token):
            return None
        if not (collection := self._context.catalogue.find(home["key"])):
            return None
        visit = Visit(collection, collection.guest(token) if home["kind"] else None)
        return visit if visit.home == home[0] else None
