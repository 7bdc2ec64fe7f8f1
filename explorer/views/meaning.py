"""The line under Explore's map while meaning is being turned on, or passages are being embedded."""

from typing import Any

from dash import Dash, Input, Output, State, dcc, html

from engine.errors import LexmapError
from engine.retrieval.by_meaning import warm_up
from explorer.address import Address
from explorer.context import Context
from explorer.jobs import Job
from explorer.views import page
from explorer.views.components import action, attributes, static

COMMAND = "meaning-command"
"""The store to which buttons send "on", "off" or "again"."""
_DONE = "meaning-command-done"


def layout(context: Context, address: Address) -> html.Div:
    return html.Div(
        [
            page.watch("meaning-watch", ("run", "by")),
            dcc.Interval("meaning-poll", 1000, disabled=True),
            dcc.Store("meaning-awaited"),
            html.Div(id="meaning-status"),
        ],
        className="meaning-status",
    )


def stores() -> list[Any]:
    return [dcc.Store(COMMAND), dcc.Store(_DONE)]


def register(app: Dash, context: Context) -> None:
    @app.callback(
        Output("meaning-status", "children"),
        Output("meaning-poll", "disabled"),
        Output("meaning-awaited", "data"),
        Input("meaning-watch", "search"),
        Input("meaning-poll", "n_intervals"),
        Input(_DONE, "data"),
        Input(*page.REVISION),
        State("meaning-awaited", "data"),
        State(*page.URL),
    )
    def follow(_: object, __: object, ___: object, ____: object, awaited: str | None, search: str | None) -> Any:
        try:
            address = Address.parse(search)
            run = context.run(address, "subjects")
        except LexmapError:
            return None, True, None
        switch = context.meaning.last_switch(run.workspace)
        job = switch if switch and switch.active else context.meaning.follow(run)
        if switch and switch.id == awaited and not switch.active:
            _show_switched(switch, run.id)
        elif awaited and not job and address.by and address.query:
            page.refresh()
        job = job or (switch if switch and switch.state == "failed" else None)
        if not job or not job.active:
            return job and _failure(context, job), True, None
        return _progress(context, job), False, job.id

    @app.callback(Input("meaning-watch", "search"))
    def prepare(search: str | None) -> None:
        """Loads the model while the question is being typed."""
        try:
            if (address := Address.parse(search)).by:
                warm_up(context.run(address))
        except LexmapError:
            pass  # The map shows it.


def register_writes(app: Dash, context: Context) -> None:
    @app.callback(Output(_DONE, "data"), Input(COMMAND, "data"), State(*page.URL), prevent_initial_call=True)
    def carry_out(command: dict[str, Any], search: str) -> Any:
        if command["value"] == "again":
            context.meaning.follow(context.run(Address.parse(search), "subjects"), again=True)
        else:
            context.meaning.switch(context.workspace, command["value"] == "on")
            page.refresh()
        return command["at"]


def _show_switched(switch: Job, shown_run: int) -> None:
    """A collection in several languages has got a new map."""
    if switch.state == "done" and switch.result != shown_run:
        page.go(**{**page.OTHER_RUN, "run": switch.result})
    page.refresh()


def _progress(context: Context, job: Job) -> Any:
    said = job.stage or job.title
    if context.meaning.waits_for_another(job):
        said = "Waiting until another collection has been read for meaning"
    said += f": {job.done:,} of {job.total:,}" if job.total else "…"
    bar = html.Progress(
        **attributes(value=job.done if job.total else None, max=job.total or None, aria_label=job.title)
    )
    can_stop = context.role == "owner" and not job.tag.turns_off
    stop = action("Turn meaning off", COMMAND, "off", "quiet small") if can_stop else None
    return static(html.Div([html.Span(said), bar, stop], className="notice row"))


def _failure(context: Context, job: Job) -> Any:
    if context.role != "owner":
        return None
    verb = "again" if job.tag.run else "off" if job.tag.turns_off else "on"
    parts = [html.Span(f"{job.title} failed. {job.error}"), action("Try again", COMMAND, verb, "small")]
    return static(html.Div(parts, className="notice bad row", role="alert"))
