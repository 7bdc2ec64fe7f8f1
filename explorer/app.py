"""The Dash app of one role. A role with fewer rights gets fewer views, so the callbacks it may not use do not exist."""

from collections.abc import Callable
from functools import partial
from typing import Any
from urllib.parse import urlencode

import flask
from dash import Dash, html

from engine.errors import LexmapError
from engine.pipeline.point_map import opens_on_points
from explorer.access import current_address, protect
from explorer.address import Address
from explorer.context import ROLE, ROLE_VIEWS, Context, Role
from explorer.links import remember_address
from explorer.repeats import STEP
from explorer.shell import Shell
from explorer.views import header, page, pending
from explorer.views.registry import VIEWS
from explorer.visits import current_visit

_CALLBACKS = "/_dash-update-component"


def create_app(context: Context, role: Role = "owner") -> Dash:
    app = Shell(
        __name__,
        title="lexmap",
        update_title=None,
        suppress_callback_exceptions=True,
        on_error=_show_error,
        add_log_handler=False,
        enable_mcp=False,
        shared_storage=None,
    )
    views = [view for view in VIEWS if role in view.roles]
    app.server.config.update({ROLE: role, ROLE_VIEWS: views})

    tab = page.Piece("tab", ("tab",), _draw_tab, refreshes=False)
    stores = [view.module.stores for view in views if hasattr(view.module, "stores")]
    app.layout = lambda: html.Div(
        [
            html.A("Skip to the content", href="#main", className="skip"),
            header.layout(context),
            html.Main(tab.layout("screen"), id="main", tabIndex=-1),
            *(store for listed in stores for store in listed()),
            *page.fixtures(),
            *pending.fixtures(),
        ],
        className="shell",
    )

    tab.register(app, context)
    header.register(app, context)
    pending.register(app, context)
    for view in views:
        for name in ("register", "register_writes") if role == "owner" else ("register",):
            if register := getattr(view.module, name, None):
                register(app, context)
    app.server.before_request(lambda: _open_page(context) if flask.request.path == "/" else None)
    answering = app.server.view_functions
    answering[_CALLBACKS] = partial(_despite_purges, answering[_CALLBACKS], context)
    protect(app)
    return app


def _open_page(context: Context) -> Any:
    """Notes which collection the owner has open, and sends an address without a run on to the current run's.

    A collection of contracts opens on its points.
    """
    if context.role == "owner":
        context.catalogue.mark_used(current_visit().collection)
        remember_address(context.workspace, current_address())
    asked, current = flask.request.args, context.workspace.current
    if asked.get("run") or current is None:
        return None
    others = [(name, value) for name, value in asked.items(multi=True) if name != "run"]
    if not asked.keys() & {"map", "path"} and opens_on_points(context.workspace.run()):
        others.append(("map", "points"))
    return flask.redirect("?" + urlencode([("run", current), *others], safe="(),"))


def _despite_purges(answer: Callable[[], Any], context: Context) -> Any:
    """Answers a callback, and does so again if a purge has replaced the runs' arrays under it meanwhile.

    Reading takes no lock, so such a callback may have seen the old run with the new documents. A step that went through
    is not repeated.
    """
    workspace = context.workspace
    while True:
        before = set(workspace.run_table.array_keys())
        try:
            response = answer()
        except Exception:
            if before.issubset(workspace.run_table.array_keys()):
                raise
        else:
            if STEP in flask.request.headers or before.issubset(workspace.run_table.array_keys()):
                return response
        # What the callback has cached may hold the purged text.
        workspace.cache.clear()


def _draw_tab(context: Context, address: Address) -> object:
    for view in context.views("tab"):
        if address.tab in ("", view.name):
            return html.Div(view.module.layout(context, address), className="contents", key=view.name)
    raise LexmapError(f"There is no tab “{address.tab[:40]}” here. Choose one above.")


def _show_error(error: Exception) -> None:
    if not isinstance(error, LexmapError):
        raise error
    page.toast(str(error), trouble=True)
