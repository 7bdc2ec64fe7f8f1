"""Who may reach the server, and what its pages may reach."""

from collections.abc import Collection

import flask
from dash import Dash

LOOPBACK = ("127.0.0.1", "localhost", "[::1]")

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


def protect(app: Dash, hosts: Collection[str] = LOOPBACK) -> None:
    """Refuse other hosts and other sites, and let no page load anything from elsewhere.

    Call it once all callbacks are registered: the policy lists the hashes of their inline scripts.
    """
    server: flask.Flask = app.server
    policy = _POLICY.format(hashes=" ".join(app.csp_hashes()))

    def refuse_strangers() -> flask.Response | None:
        request = flask.request
        # A name that is not ours may be a hostile site's, pointed at this machine (DNS rebinding).
        name = request.host if request.host.endswith("]") else request.host.rsplit(":", 1)[0]
        if name.lower() not in hosts:
            return _refusal("This server does not answer to that name. Use the address that it printed.", 400)
        origin = request.headers.get("Origin")
        if origin is not None and origin.partition("://")[2] != request.host:
            return _refusal("Requests from other sites are refused.", 403)
        return None

    server.before_request_funcs.setdefault(None, []).insert(0, refuse_strangers)

    @server.after_request
    def add_headers(response: flask.Response) -> flask.Response:
        response.headers.update({**_HEADERS, "Content-Security-Policy": policy})
        response.headers.setdefault("Cache-Control", "no-store")
        return response


def _refusal(message: str, status: int) -> flask.Response:
    return flask.Response(message, status, mimetype="text/plain")
