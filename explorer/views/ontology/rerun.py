"""Whether the map is out of date, and the rerun that updates it and then opens the Before and after tab."""

import time
from typing import Any

from dash import ClientsideFunction, Dash, Input, Output, State, dcc, html, set_props

from engine.editing import working_copy
from engine.errors import LexmapError
from engine.operations import rerun
from engine.tuning.lineage import made_from
from explorer.address import Address
from explorer.context import Context
from explorer.jobs import Job
from explorer.views import page
from explorer.views.comparison_links import to_comparison
from explorer.views.components import action, counted, link, static
from explorer.views.ontology import edits

ASKED = "ontology-rerun"
WAIT_SECONDS = 1.2
"""How long a rerun may take before its progress is shown."""
POLL_MILLISECONDS = 2500


def stores() -> list[Any]:
    names = (ASKED, "ontology-start", "ontology-job", "ontology-cancel")
    return [*map(dcc.Store, names), html.Div(id="ontology-progress", role="status")]


def warm(context: Context) -> None:
    context.jobs.warm(rerun.__module__)


def out_of_date(copy: working_copy.WorkingCopy) -> str:
    return f"The map is out of date: {counted(len(copy.pending), 'change')} to the ontology."


def rerun_button(kind: str) -> html.Button:
    return action("Rerun", ASKED, False, kind, title="Apply the ontology to the current map. Units keep their places.")


def _stamp(context: Context) -> list[int | None]:
    """A value that changes when anyone edits the working copy or changes the current run."""
    return [working_copy.load(context.workspace).revision, context.workspace.current]


def _draw_status(context: Context, address: Address) -> Any:
    stamp, copy, run = _stamp(context), working_copy.load(context.workspace), context.run(address, "subjects")
    following = [dcc.Store("ontology-stamp", data=stamp), dcc.Interval("ontology-poll", POLL_MILLISECONDS)]
    if run.id != (current := context.workspace.current):
        note = html.Span(f"This is run {run.id}. Edits and reruns apply to run {current}.", className="badge warn")
        return [static(note, link(f"Go to run {current}", "button", run=current, **page.OTHER_RUN)), *following]
    said: list[Any]
    if copy.pending:
        said = [html.Span(out_of_date(copy), className="badge warn")]
    else:
        said = [html.Span("The map is up to date.", className="badge good")]
        if parent := made_from(run.workspace, run.id):
            said.append(link("What changed", "hint", **to_comparison(parent, run.id)))
    afresh = action("Start afresh", ASKED, True, "quiet", title="Train a new map with this ontology. Units may move.")
    return [
        static(html.Span(said, className="row", role="status"), afresh, rerun_button("primary" * bool(copy.pending))),
        *following,
    ]


STATUS = page.Piece("ontology-status", ("run",), _draw_status)


def register_writes(app: Dash, context: Context) -> None:
    STATUS.register(app, context)

    @app.callback(Input("ontology-poll", "n_intervals"), State("ontology-stamp", "data"), prevent_initial_call=True)
    def notice_others(_: int, stamp: list[int | None]) -> None:
        if stamp != _stamp(context):
            page.refresh()

    # With `DONE` among its inputs, Dash holds this back until an edit that is on its way has been saved.
    app.clientside_callback(
        ClientsideFunction("ontology", "start"),
        Output("ontology-start", "data"),
        Input(ASKED, "data"),
        Input(*edits.DONE),
        prevent_initial_call=True,
    )

    @app.callback(Input("ontology-start", "data"), State(*page.URL), prevent_initial_call=True)
    def start(asked: dict[str, Any], search: str) -> None:
        workspace, fresh, address = context.workspace, asked["value"], Address.parse(search)
        before, job = workspace.current, None
        try:
            if context.run(address, "subjects").id != before:
                raise LexmapError(f"Run {before} has become the current one meanwhile. Go to it, and rerun there.")
            version = working_copy.hand_over(workspace)
            map = address.map or "subjects"
            job = context.jobs.submit("Applying the ontology", rerun, workspace.path, version, fresh=fresh, map=map)
            _follow(context.jobs.wait(job, WAIT_SECONDS, seen=0), before)
        finally:
            if not job or job.partials in ([], [before]):
                page.refresh()

    @app.callback(Output("ontology-progress", "children"), Input("ontology-job", "data"), prevent_initial_call=True)
    def go_on(followed: dict[str, Any]) -> Any:
        job = context.jobs.find(followed["id"])
        waiting = job and _follow(context.jobs.wait(job, WAIT_SECONDS / 3, seen=0), followed["before"])
        return _progress(job) if job and waiting else None

    @app.callback(Input("ontology-cancel", "data"), prevent_initial_call=True)
    def cancel(sent: dict[str, Any]) -> None:
        context.jobs.cancel(sent["value"])


def _follow(job: Job, before: int | None) -> bool:
    """Shows the job's outcome. If it has none yet, this schedules another look and returns True."""
    active, after = job.active, next(iter(job.partials), None)
    if after == before:
        page.toast("Nothing has changed since the last run, so the map stays as it is.")
    elif after:
        page.go(run=after, **page.OTHER_RUN | to_comparison(before, after))
    elif active:
        set_props("ontology-job", {"data": {"id": job.id, "before": before, "at": time.time()}})
    else:
        page.toast(job.error or "The rerun was cancelled. Your edits are kept.", trouble=bool(job.error))
    return active and not after


def _progress(job: Job) -> Any:
    bar = html.Progress(value=str(job.done), max=job.total) if job.total else html.Progress()
    stop = action("Cancel", "ontology-cancel", job.id, "small")
    return static(html.Div([f"{job.stage or job.title}…", bar, stop], className="ontology-busy card row"))
