"""The bar at the top of every screen."""

from typing import Any

import flask
from dash import Dash, dcc, html

from engine.errors import LexmapError
from explorer.address import Address
from explorer.context import Context
from explorer.views.components import attributes, button, choice, link, scripted, static, tabs, url_control
from explorer.views.page import GLANCE, NEW_QUESTION, OTHER_RUN, Piece, pin_run


def _draw_tabs(context: Context, address: Address) -> Any:
    titles = {view.name: view.title for view in context.views("tab") if view.listed}
    return static(tabs("tab", titles, address.tab or next(iter(titles), ""), "Tabs", page=None))


def _draw_runs(context: Context, address: Address) -> Any:
    """The collection's name, the run on screen, and a way to the current run if that is another."""
    workspace = context.workspace
    current, names = workspace.current, {run.id: run.name or f"Run {run.id}" for run in reversed(workspace.runs())}
    shown = _shown_run(context, address)
    options = {str(id): f"{name} (current)" if id == current else name for id, name in names.items()}
    parts: list[Any] = [
        scripted("Title", text=f"{workspace.name} · lexmap"),
        html.Span(workspace.name, className="collection", title=workspace.name),
    ]
    if shown is None and options:
        options = {address.run: "No such run", **options}
    if len(options) > 1:
        parts.append(choice("run", "Run", options, str(shown), **OTHER_RUN))
    if current is not None and shown != current:
        title = "Newer run" if shown is not None and current > shown else "Current run"
        parts.append(link(f"{title} →", "badge warn", f"Go to {names[current]}", run=current, **OTHER_RUN))
    return static(*parts)


def _shown_run(context: Context, address: Address) -> int | None:
    """The id of the address's run, which is put into the address if it is not there. None if there is no such run."""
    try:
        id = context.run(Address(run=address.run)).id
    except LexmapError:
        return None
    if address.run != str(id):
        pin_run(address.run, id)
    return id


_RUNS = Piece("header-runs", ("run",), _draw_runs, also=(GLANCE,))
_TABS = Piece("header-tabs", ("tab",), _draw_tabs, refreshes=False)


def layout(context: Context) -> html.Header:
    anew = {name: None for name in NEW_QUESTION if name != "by"}
    search = [
        url_control("search", "query", "Search the collection", **anew),
        choice("by", "Search by", {"": "by words", "meaning": "by meaning", "both": "by both"}, page=None),
    ]
    # Dash also asks for the layout outside any request, to check it.
    embedded = context.views("header") if flask.has_request_context() else []
    return html.Header(
        [
            html.H1(html.A("lexmap", href="./"), className="brand"),
            _RUNS.layout("header-runs"),
            dcc.Store(GLANCE),
            _TABS.layout("header-tabs"),
            html.Div(search, className="header-search"),
            *(view.module.layout(context, Address()) for view in embedded),
            button("", kind="quiet icon theme-switch", **attributes(data_theme_switch="", aria_label="Light or dark")),
        ],
        className="header",
    )


def register(app: Dash, context: Context) -> None:
    _RUNS.register(app, context)
    _TABS.register(app, context)
