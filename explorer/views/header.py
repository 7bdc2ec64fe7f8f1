"""The bar at the top of every screen."""

from typing import Any

import flask
from dash import Dash, html

from explorer.address import Address
from explorer.context import Context
from explorer.views.components import attributes, button, choice, static, tabs, url_control
from explorer.views.page import NEW_QUESTION, Piece


def _draw_tabs(context: Context, address: Address) -> Any:
    titles = {view.name: view.title for view in context.views("tab") if view.listed}
    return static(tabs("tab", titles, address.tab or next(iter(titles), ""), "Tabs", page=None))


def _draw_runs(context: Context, address: Address) -> Any:
    workspace = context.workspace
    current, runs = workspace.current, {}
    for run in reversed(workspace.runs()):
        name = run.name or f"Run {run.id}"
        runs["" if run.id == current else str(run.id)] = f"{name} (current)" if run.id == current else name
    chooser = choice("run", "Run", runs, path=None, label=None, page=None) if len(runs) > 1 else None
    return static(html.Span(workspace.name, className="collection", title=workspace.name), chooser)


_RUNS = Piece("header-runs", (), _draw_runs)
_TABS = Piece("header-tabs", ("tab",), _draw_tabs, refreshes=False)


def layout(context: Context) -> html.Header:
    search = url_control("search", "query", "Search the collection", **NEW_QUESTION)
    # Dash also asks for the layout outside any request, to check it.
    embedded = context.views("header") if flask.has_request_context() else []
    return html.Header(
        [
            html.H1(html.A("lexmap", href="./"), className="brand"),
            _RUNS.layout("header-runs"),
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
