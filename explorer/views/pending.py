"""What stands in a view's place while the point map is being made, and the polling that ends it."""

import time
from dataclasses import replace
from typing import Any

from dash import Dash, Input, Output, State, dcc, html, set_props

from engine.errors import LexmapError
from explorer.address import Address
from explorer.context import Context
from explorer.point_maps import PointsPending
from explorer.views import page
from explorer.views.components import scripted, static

WAIT_SECONDS = 0.7
"""How long a request waits for the map before it answers with progress alone."""


def fixtures() -> list[Any]:
    return [
        page.watch("pending-watch", ("run", "tab", "before", "after", "within", "section", "pane")),
        scripted("Poll", id="pending-poll"),
        dcc.Store(page.MAKE_AGAIN),
        html.Div(id="pending-progress", role="status"),
    ]


def register(app: Dash, context: Context) -> None:
    @app.callback(
        Output("pending-poll", "wanted"),
        Output("pending-progress", "children"),
        Input("pending-watch", "search"),
        Input("pending-poll", "tick"),
        Input(*page.REVISION),
        Input(page.POINTS_MISSED, "data"),
        State(page.POINTS_READY, "data"),
        State("pending-poll", "wanted"),
    )
    def poll(
        search: str | None, _: object, __: object, missed: str | None, ready: dict[str, Any] | None, waiting: object
    ) -> tuple[Any, Any]:
        try:
            address = Address.parse(search)
            if search is None or not (address.map == "points" or address.needs_both_maps):
                return None, None
            # Before and after shows two runs of its own.
            for run in (
                address.run,
                *(address.extra.get(name) for name in ("before", "after") if address.tab == "compare"),
            ):
                context.run(replace(address, run=run or address.run), "points")
        except PointsPending as pending:
            job = context.point_maps.worker.wait(pending.job, WAIT_SECONDS)
            if job.state != "failed":
                bar = html.Progress(value=str(job.done), max=job.total) if job.total else html.Progress()
                progress = html.Div([f"Point map: {job.stage or 'starting'}…", bar], className="busy notice row")
                return {"at": time.time()}, static(progress)
        except LexmapError:
            return None, None
        if waiting or missed != (ready or {}).get("missed"):
            set_props(page.POINTS_READY, {"data": {"at": time.time(), "missed": missed}})
        return None, None

    @app.callback(Input(page.MAKE_AGAIN, "data"), State(*page.URL), prevent_initial_call=True)
    def make_again(_: object, search: str) -> None:
        context.point_maps.ask(context.run(Address.parse(search), "subjects"), again=True)
        page.refresh()
