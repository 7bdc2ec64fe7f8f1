"""Where the server listens, which requests it refuses outright, and its pages' security headers.

Who may come in, and in which role, is decided in `gate.py`.
"""

import socket
from collections.abc import Iterable
from dataclasses import dataclass
from html import escape
from urllib.parse import urlsplit

import flask
from dash import Dash

from engine.errors import LexmapError
from explorer.links import LOOPBACK, server_address
from explorer.resources import PAGES

SITE = "lexmap.site"
"""The key under which the gate puts its `Site` in the WSGI environment."""

_HEADERS = {
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "X-Frame-Options": "DENY",
}
_POLICY = (
    "default-src 'self'; script-src 'self' {hashes}; style-src 'self' 'unsafe-inline'; img-src 'self' data: blob:; "
    "font-src 'self' data:; object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
)
_PROXY_HEADERS = ("Forwarded", "X-Forwarded-For", "X-Forwarded-Host", "X-Forwarded-Proto", "X-Real-IP")
_EVERY_INTERFACE = ("0.0.0.0", "::")


@dataclass(frozen=True)
class Site:
    host: str = "127.0.0.1"
    """The address that the server listens on."""
    public_url: str = ""
    """The address of a proxy in front of the server, if there is one."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "host", self.host.strip().strip("[]").lower())
        if not self.host:
            raise LexmapError("--host is empty. Give an address of this machine, or 0.0.0.0 for all of them.")
        if self.public_url:
            object.__setattr__(self, "public_url", server_address(self.public_url))

    @property
    def shared(self) -> bool:
        """Whether other machines can reach the server."""
        return bool(self.public_url) or self.host not in LOOPBACK

    @property
    def encrypted(self) -> bool:
        return self.public_url.startswith("https:")

    def address(self, port: int) -> str:
        """The base URL for private links."""
        name = socket.gethostname() if self.host in _EVERY_INTERFACE else self.host
        return self.public_url or f"http://{f'[{name}]' if ':' in name else name}:{port}/"


def current_site() -> Site:
    site: Site = flask.request.environ[SITE]
    return site


def current_address() -> str:
    """The base URL for a link that the current request makes.

    It is the proxy's address if there is one. Else it is the host that this request used, unless that is loopback on a
    shared server.
    """
    site, request = current_site(), flask.request
    if site.public_url or (site.shared and _host_name() in LOOPBACK):
        return site.address(int(request.environ["SERVER_PORT"]))
    return request.host_url


def protect(app: Dash) -> None:
    """Guards a role's Dash app.

    Call it after all callbacks are registered, since the policy lists their inline scripts.
    """
    guard(app.server, app.csp_hashes())

    @app.server.before_request
    def refuse_what_the_role_lacks() -> flask.Response | None:
        request = flask.request
        # Dash would answer any unknown path with its page, and an unknown callback with a server error.
        if request.endpoint == "/<path:path>":
            return refusal("There is no such page for you here.", 404)
        if request.endpoint == "/_dash-update-component":
            body = request.get_json(silent=True)
            if not isinstance(body, dict) or str(body.get("output")) not in app.callback_map:
                return refusal("This page asks for something that it may not have. Reload it.", 403)
        return None


def guard(server: flask.Flask, script_hashes: Iterable[str] = ()) -> None:
    """Refuses requests for other hosts and from other sites, and forbids pages to load anything from elsewhere."""
    policy = _POLICY.format(hashes=" ".join(script_hashes))
    server.before_request_funcs.setdefault(None, []).insert(0, _refuse_strangers)

    @server.after_request
    def add_headers(response: flask.Response) -> flask.Response:
        response.headers.update({**_HEADERS, "Content-Security-Policy": policy})
        response.headers.setdefault("Cache-Control", "no-store")
        if current_site().encrypted:
            response.headers["Strict-Transport-Security"] = "max-age=15552000"
        return response


def refusal(message: str, status: int) -> flask.Response:
    """A page for a browser that has navigated here, since a phone shows plain text too small. Else plain text."""
    if wants_page():
        return flask.Response(message_page("This cannot be shown", message), status)
    return flask.Response(message, status, mimetype="text/plain")


def wants_page() -> bool:
    return "text/html" in flask.request.headers.get("Accept", "")


def message_page(title: str, advice: str, markup: str = "") -> str:
    """A whole page that only says this. `markup` is added as it is."""
    main = f'<h2 id="status" role="status">{escape(title)}</h2><p>{escape(advice)}</p>{markup}'
    return (PAGES / "door.html").read_text("utf-8").replace("<!-- message -->", main)


def _refuse_strangers() -> flask.Response | None:
    site, request = current_site(), flask.request
    if not site.shared:
        # A name that is not ours may be a hostile site's, pointed at this machine (DNS rebinding).
        if _host_name() not in LOOPBACK:
            return refusal("This server does not answer to that name. Use the address that it printed.", 400)
        if any(header in request.headers for header in _PROXY_HEADERS):
            return refusal("This server is for its own machine, so it refuses proxies. Give it --public-url.", 403)
    origin = request.headers.get("Origin")
    if origin is not None and origin.partition("://")[2] != request.host and f"{origin}/" != site.public_url:
        return refusal("Requests from other sites are refused.", 403)
    return None


def _host_name() -> str:
    try:
        return urlsplit(f"//{flask.request.host}").hostname or ""
    except ValueError:
        return ""
