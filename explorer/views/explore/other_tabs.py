"""Draws Explore again when the person comes back to it after a change in another tab or on the command line."""

from typing import Any

from dash import Dash, Input, Output, State, ctx, dcc

from engine.annotations.changes import stamp
from explorer.context import Context
from explorer.views import page

_SEEN = "explore-seen"


def fixtures(context: Context) -> list[Any]:
    return [dcc.Store(_SEEN, data=_now(context))]


def register(app: Dash, context: Context) -> None:
    @app.callback(
        Output(_SEEN, "data"),
        Input(page.GLANCE, "data"),
        Input(*page.REVISION),
        State(_SEEN, "data"),
        prevent_initial_call=True,
    )
    def look(_: object, __: object, seen: str) -> str:
        now = _now(context)
        if now != seen and page.REVISION[0] not in ctx.triggered_prop_ids.values():
            page.refresh()
        return now


def _now(context: Context) -> str:
    switch = context.meaning.last_switch(context.workspace)
    return f"{stamp(context.workspace, context.person)} {switch and switch.id}"
