"""The jobs that change a collection: starting them, and showing how they go. They outlast a page."""

import secrets
from collections.abc import Callable
from typing import Any

from dash import Dash, Input, Output, State, dcc, html

from engine import curation
from engine.collection.recovery import ERASING, is_untidy
from engine.collection.uploads import dismiss_skipped
from engine.errors import LexmapError
from engine.workspace.workspace import Workspace
from explorer.context import Context
from explorer.jobs import Job
from explorer.views import page
from explorer.views.components import action, attributes, counted, static

COMMAND = "documents-command"
"""A store for `action`: [verb, argument]."""
_TIDYING = "Clearing up"
_FRESH = "Making a fresh map"
_VERBS: dict[str, tuple[str, Callable[..., Any], dict[str, Any]]] = {
    "remove": ("Removing", curation.remove, {}),
    "purge": ("Purging", curation.remove, {"purge": True}),
    "restore": ("Restoring", curation.restore, {}),
}


def submit(
    context: Context, title: str, function: Callable[..., Any], *args: Any, on: Workspace | None = None, **options: Any
) -> Job:
    """Calls `function(workspace's folder, *args)` in the worker."""
    folder = (on or context.workspace).path
    return context.jobs.submit(title, function, folder, *args, key=f"{_key(folder)}{secrets.token_hex(4)}", **options)


def badge() -> html.Span:
    return html.Span(id="documents-badge", className="documents-badge", hidden=True)


def layout() -> html.Div:
    return html.Div(id="documents-status", className="stack", role="status")


def fixtures() -> list[Any]:
    return [
        *map(dcc.Store, (COMMAND, "documents-command-done", "documents-seen")),
        dcc.Interval("documents-poll", 400, disabled=True),
    ]


def register(app: Dash, context: Context) -> None:
    # Apart from `follow`, since Dash drops a callback's answer when the next poll overtakes it.
    @app.callback(Output("documents-command-done", "data"), Input(COMMAND, "data"), prevent_initial_call=True)
    def run_command(command: dict[str, Any]) -> Any:
        verb, argument = command["value"]
        if verb in _VERBS:
            title, function, options = _VERBS[verb]
            submit(context, title, function, argument, **options)
        elif verb == "fresh":
            submit(context, _FRESH, curation.remap)
        elif verb == "cancel":
            context.jobs.cancel(argument)
        elif verb == "dismiss":
            dismiss_skipped(context.workspace)
            page.refresh()
        return command["at"]

    @app.callback(
        Output("documents-status", "children"),
        Output("documents-badge", "hidden"),
        Output("documents-poll", "disabled"),
        Output("documents-seen", "data"),
        Input("documents-poll", "n_intervals"),
        Input("documents-command-done", "data"),
        Input(*page.REVISION),
        State("documents-seen", "data"),
    )
    def follow(
        _polls: int, _command_done: int, _revision: str, seen: list[str] | None
    ) -> tuple[Any, bool, bool, list[str]]:
        jobs = _jobs(context)
        seen_to = jobs and (jobs[-1].active or jobs[-1].title == _TIDYING)
        if not seen_to and is_untidy(context.workspace):
            jobs.append(submit(context, _TIDYING, curation.tidy))
        active = [job for job in jobs if job.active]
        ended = [job for job in jobs if job not in active and job.title != _TIDYING]
        if seen is not None and (news := [job for job in ended if job.id not in seen]):
            _show_change(news)
        shown: list[Any] = [_progress(job) for job in active]
        shown = shown or [*map(_outcome, ended[-1:]), _fresh_map(context.workspace)]
        return static(*shown), not active, not active, [job.id for job in ended]


def _key(folder: object) -> str:
    return f"documents of {folder}: "


def _jobs(context: Context) -> list[Job]:
    return [job for job in context.jobs.jobs if job.key.startswith(_key(context.workspace.path))]


def _show_change(jobs: list[Job]) -> None:
    """Turns to the current run, and leaves a unit or document that it may not have."""
    done = [job for job in jobs if job.state == "done"]
    if any(job.title == _FRESH or isinstance(job.result, curation.Removal) for job in done):
        page.go(**dict.fromkeys(("run", "path", "label", "page", "document", "pane", "at")))
    elif done:
        page.go(run=None)
    page.refresh()


def _progress(job: Job) -> html.Div:
    stage = "Waiting for other work" if job.state == "queued" else job.stage or "Starting"
    stage = "Cancelling" if job.cancelled_at else f"{stage}: {job.done:,} of {job.total:,}" if job.total else stage
    bar = html.Progress(
        **attributes(value=job.done if job.total else None, max=job.total or None, aria_label=job.title)
    )
    cancel = action("Cancel", COMMAND, ["cancel", job.id], "small", disabled=job.stage == ERASING)
    return html.Div(
        [html.Div([html.Strong(job.title), cancel], className="spread"), bar, html.P(stage, className="hint")],
        className="documents-progress",
    )


def _outcome(job: Job) -> html.P:
    result = job.result
    if job.state != "done":
        return html.P(job.error or f"{job.title} was cancelled.", className="notice bad" if job.error else "notice")
    if isinstance(result, curation.Addition):
        said = f"Added {counted(result.documents, 'document')}."
        said += f" Duplicates among them: {result.duplicates:,}." * bool(result.duplicates)
        said += f" Skipped {counted(len(result.skipped), 'file')}." * bool(result.skipped)
        return html.P(said, className="notice warn" if result.skipped or not result.documents else "notice good")
    if isinstance(result, curation.Removal):
        said = f"{'Purged' if result.purged else 'Removed'} {counted(len(result.documents), 'document')}."
        return html.P(f"{said} {result.remains()}", className="notice")
    said = {
        _FRESH: "Made a fresh map of {}.",
        "Restoring": "Restored {}.",
        "Adding metadata": "Added metadata to {}. Its columns are among the filters.",
    }[job.title]
    return html.P(said.format(counted(result, "document")), className="notice good")


def _fresh_map(workspace: Workspace) -> html.Div | None:
    try:
        if workspace.run().record.mode != "extended":
            return None
    except LexmapError:
        if not workspace.documents.current():
            return None
    advice = "Changes to the collection leave the map's subjects where they are. A fresh map can find new ones."
    return html.Div(
        [html.P(advice, className="hint"), action("Make a fresh map", COMMAND, ["fresh", None])],
        className="documents-fresh",
    )
