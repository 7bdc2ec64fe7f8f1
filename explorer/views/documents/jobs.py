"""The jobs that change a collection: starting them, and showing their progress. They go on if the page is closed."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from dash import Dash, Input, Output, State, dcc, html

from engine import curation
from engine.collection.intake import missing_notices
from engine.collection.notices import Notice
from engine.collection.purge import ERASING
from engine.collection.recovery import is_untidy
from engine.collection.removal import Removal
from engine.collection.uploads import dismiss_skipped
from engine.errors import LexmapError
from engine.workspace.workspace import Workspace
from explorer.context import Context
from explorer.jobs import Job
from explorer.views import page
from explorer.views.components import action, attributes, counted, static

COMMAND = "documents-command"
"""The store to which buttons send [verb, argument]."""


class Task(NamedTuple):
    """One kind of change to a collection."""

    title: str
    function: Callable[..., Any]
    """The worker calls it with the workspace's folder first."""
    report: Callable[[Any], Any] | None
    """Turns the function's result into a notice. With None, the job's end is not reported."""
    resets_view: bool = False
    """Whether the unit or document on screen may be gone afterwards."""


class _Tag(NamedTuple):
    task: Task
    folder: Path


def _report_addition(added: curation.Addition) -> html.Div:
    said = f"Added {counted(added.documents, 'document')}."
    if added.duplicates:
        said += f" Duplicates among them: {added.duplicates:,}."
    if added.skipped:
        said += f" Skipped {counted(len(added.skipped), 'file')}. The list Skipped says why."
    if added.documents and added.lacking:
        said += f" {added.lacking}"
    return _with_notices(said, bool(added.skipped) or not added.documents, added.notices)


def _report_metadata(added: curation.Addition) -> html.Div:
    said = f"Added metadata to {counted(added.documents, 'document')}. Its columns are among the filters."
    return _with_notices(said, False, added.notices)


def _with_notices(said: str, is_trouble: bool, notices: list[Notice]) -> html.Div:
    first = html.P(said, className="notice warn" if is_trouble else "notice good")
    # Missing documents are shown for as long as they are missing, and not only after a job.
    return html.Div([first, *(_notice(notice) for notice in notices if notice.kind != "missing")], className="stack")


def _notice(notice: Notice) -> html.Div:
    remedies = {
        "erased": action("Let it in again", COMMAND, ["admit", notice.documents], "small"),
        "missing": action("Take them off the map", COMMAND, ["drop", None], "small"),
    }
    return html.Div([html.P(notice.text), remedies.get(notice.kind)], className="notice warn documents-notice")


def _report_removal(removal: Removal) -> html.P:
    said = f"{'Purged' if removal.purged else 'Removed'} {counted(removal.count, 'document')}."
    return html.P(f"{said} {removal.remains()}", className="notice")


def _report_count(sentence: str) -> Callable[[int], html.P]:
    return lambda documents: html.P(sentence.format(counted(documents, "document")), className="notice good")


ADD_DOCUMENTS = Task("Adding documents", curation.add_upload, _report_addition)
ADD_METADATA = Task("Adding metadata", curation.add_uploaded_metadata, _report_metadata)
_DROP = Task("Taking documents off", curation.drop_missing, _report_count("Took {} off the map."), resets_view=True)
_FRESH = Task("Making a fresh map", curation.remap, _report_count("Made a fresh map of {}."), resets_view=True)
_TIDY = Task("Clearing up", curation.tidy, None)
_ON_DOCUMENTS = {
    "remove": Task("Removing", curation.remove, _report_removal, resets_view=True),
    "purge": Task("Purging", partial(curation.remove, purge=True), _report_removal, resets_view=True),
    "restore": Task("Restoring", curation.restore, _report_count("Restored {}.")),
    "admit": Task("Letting in", curation.restore, _report_count("It is no longer kept out. Add the file again.")),
}


def submit(context: Context, task: Task, *args: Any, on: Workspace | None = None) -> Job:
    """Queues a task for the open workspace, or for the workspace `on`."""
    folder = (on or context.workspace).path
    return context.jobs.submit(task.title, task.function, folder, *args, tag=_Tag(task, folder))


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
    # This is a separate callback from `follow`, since Dash drops a callback's answer when the next poll overtakes it.
    @app.callback(Output("documents-command-done", "data"), Input(COMMAND, "data"), prevent_initial_call=True)
    def run_command(command: dict[str, Any]) -> Any:
        verb, argument = command["value"]
        if verb in _ON_DOCUMENTS:
            submit(context, _ON_DOCUMENTS[verb], argument)
        elif verb == "fresh":
            submit(context, _FRESH)
        elif verb == "drop":
            submit(context, _DROP)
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
        # Any running job tidies up anyway, and tidying that failed is not tried again and again.
        needless = jobs and (jobs[-1].active or jobs[-1].tag.task is _TIDY)
        if not needless and is_untidy(context.workspace):
            jobs.append(submit(context, _TIDY))
        active = [job for job in jobs if job.active]
        ended = [job for job in jobs if job not in active and job.tag.task.report]
        if seen is not None and (news := [job for job in ended if job.id not in seen]):
            _show_change(news)
        shown: list[Any] = [_progress(job) for job in active]
        shown = shown or [
            *map(_outcome, ended[-1:]),
            *map(_notice, missing_notices(context.workspace)),
            _fresh_map(context.workspace),
        ]
        return static(*shown), not active, not active, [job.id for job in ended]


def _jobs(context: Context) -> list[Job]:
    """This dialog's jobs on the open workspace, oldest first."""
    return [job for job in context.jobs.jobs if isinstance(job.tag, _Tag) and job.tag.folder == context.workspace.path]


def _show_change(jobs: list[Job]) -> None:
    """Shows the current run after these jobs have ended, without a unit or document that it may no longer have."""
    done = [job for job in jobs if job.state == "done"]
    if any(job.tag.task.resets_view for job in done):
        page.go(**dict.fromkeys(("run", *page.OTHER_RUN, "document", "pane", "at")))
    elif done:
        page.go(run=None)
    page.refresh()


def _progress(job: Job) -> html.Div:
    status = "Waiting for other work" if job.state == "queued" else job.stage or "Starting"
    if job.cancelled_at:
        status = "Cancelling"
    elif job.total:
        status += f": {job.done:,} of {job.total:,}"
    bar = html.Progress(
        **attributes(value=job.done if job.total else None, max=job.total or None, aria_label=job.title)
    )
    cancel = action("Cancel", COMMAND, ["cancel", job.id], "small", disabled=job.stage == ERASING)
    return html.Div(
        [html.Div([html.Strong(job.title), cancel], className="spread"), bar, html.P(status, className="hint")],
        className="documents-progress",
    )


def _outcome(job: Job) -> Any:
    if job.state == "done":
        return job.tag.task.report(job.result)
    return html.P(job.error or f"{job.title} was cancelled.", className="notice bad" if job.error else "notice")


def _fresh_map(workspace: Workspace) -> html.Div | None:
    """The offer to train a fresh map, if the current one was only extended, or if there are documents but no map."""
    try:
        if (run := workspace.run()).record.mode != "extended" and not run.space.added:
            return None
    except LexmapError:
        if not workspace.documents.current():
            return None
    advice = "Changes to the collection leave the map's subjects where they are. A fresh map can find new ones."
    return html.Div(
        [html.P(advice, className="hint"), action("Make a fresh map", COMMAND, ["fresh", None])],
        className="documents-fresh",
    )
