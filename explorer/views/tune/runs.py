"""The Runs panel, and all that Tune writes: keeping a preview, and naming, choosing and deleting runs."""

from typing import Any

from dash import Dash, Input, State, dcc, html, set_props
from dash.exceptions import PreventUpdate

from engine import curation, operations
from engine.collection.recovery import writing
from engine.errors import LexmapError
from engine.settings_file import as_flags, write_settings
from engine.tuning.lineage import input_file, is_exact, made_from, steps
from engine.workspace.run_table import RunRecord
from engine.workspace.workspace import Run
from explorer.address import Address
from explorer.context import Context
from explorer.views import page
from explorer.views.comparison_links import to_comparison
from explorer.views.components import action, button, choice, counted, dialog, field, link, menu, pager, static
from explorer.views.tune.preview_map import KEEP, NAME
from explorer.views.tune.view_state import PANEL, READY, UNCHANGED, requested_settings, run_name

AGAINST = "tune.against"
PAGE = 20
_READ, _WRITE, _TARGET = "tune-run-read", "tune-run-write", "tune-run-target"
_DIALOG, _RENAME = "tune-dialog", "tune-rename"


def fixtures() -> list[Any]:
    name = field("Name", dcc.Input(id="tune-rename-name", maxLength=200, autoComplete="off"))
    return [
        *map(dcc.Store, (_READ, _WRITE, _TARGET)),
        dialog(_DIALOG, "Run", html.Div(id="tune-dialog-body", className="stack")),
        dialog(_RENAME, "Name the run", name, html.Div(button("Save", "tune-rename-save", "primary"), className="row")),
    ]


def panel(context: Context, address: Address) -> Any:
    workspace = context.workspace
    records, current = {record.id: record for record in workspace.runs()}, workspace.current
    # A run that has no point map yet is listed by its subject map.
    records |= {record.id: record for record in workspace.runs(address.map or "subjects")}
    names = {str(id): run_name(id, record.name) for id, record in reversed(records.items())}
    against = int(address.extra[AGAINST]) if address.extra.get(AGAINST) in names else None
    cards = []
    for record in list(reversed(records.values()))[(address.page - 1) * PAGE :][:PAGE]:
        before = made_from(workspace, record.id) or max((i for i in records if i < record.id), default=None)
        cards.append(_card(record, record.id == current, against or before, address.map or "subjects"))
    other = choice(AGAINST, "Compare with", {"": "The one before", **names})
    return static(
        html.Label(["Compare with", other], className="tune-choice") if len(records) > 1 else None,
        html.Ul(cards, className="tune-runs"),
        pager(address.page, len(records), PAGE),
    )


def _card(record: RunRecord, is_current: bool, other: int | None, map: str) -> html.Li:
    id, size = record.id, record.size
    title = link(run_name(id, record.name), "title", "Show it here", run=id, **UNCHANGED)
    origin = record.mode + (f" from {record.parent}" if record.parent and record.mode != "fresh" else "")
    origin += f", ontology {record.ontology}" if record.ontology else ""
    lead = f"Run {id}, {origin}" if record.name else origin.capitalize()
    facts = [lead, record.created[:10], counted(size.maps, "map"), counted(size.units, "unit")]
    settings = " ".join(as_flags(record.settings)[2:]) or "Default settings"
    if record.map != map:
        facts, settings = facts[:2], "Its point map is made when you first open it."
    more = [
        action("Rename", _READ, ["rename", id]),
        action("Download settings", _READ, ["settings", id]),
        action("Show the command", _READ, ["command", id]),
        None if is_current else action("Delete", _READ, ["delete", id], "danger"),
    ]
    buttons = [
        link("Compare", "button small", run=id, **to_comparison(other, id)) if other not in (None, id) else None,
        None if is_current else action("Make current", _WRITE, ["use", id], "small"),
        menu("More", more),
    ]
    return html.Li(
        [
            html.Div([title, html.Span("Current", className="badge good") if is_current else None], className="spread"),
            html.P(" · ".join(facts), className="hint"),
            html.P(settings, className="hint"),
            html.Div(buttons, className="row"),
        ]
    )


def register(app: Dash, context: Context) -> None:
    @app.callback(Input(_READ, "data"), State(*page.URL), prevent_initial_call=True)
    def read(command: dict[str, Any] | None, search: str) -> None:
        if not command:
            raise PreventUpdate
        what, which = command["value"]
        if what == "file":
            page.download(which, input_file(context.workspace, which))
        else:
            map = Address.parse(search).map if context.workspace.run_table.has(which, "points") else ""
            _READS[what](context.workspace.run(which, map or "subjects"))


def _offer_rename(run: Run) -> None:
    set_props(_TARGET, {"data": run.id})
    set_props("tune-rename-name", {"value": run.record.name})
    page.open_dialog(_RENAME)


def _send_settings(run: Run) -> None:
    page.download(f"run-{run.id}.toml", write_settings(run.settings).encode())


def _show_command(run: Run) -> None:
    name, map = run_name(run.id, run.record.name), run.record.map.removesuffix("s")
    parts: list[Any] = [html.P(f"To make the {map} map of “{name}” again, in a new workspace:")]
    for step in steps(run):
        parts += [html.P(step.note, className="hint"), html.Pre(step.command, className="tune-command", tabIndex=0)]
        downloads = [action(f"Download {file}", _READ, ["file", file], "small") for file in step.files]
        parts.append(html.Div(downloads, className="row") if downloads else None)
    if not is_exact(run):
        advice = "A document was purged or read anew since, or lexmap was upgraded. So the maps will differ somewhat."
        parts.append(html.P(advice, className="notice warn"))
    set_props("tune-dialog-body", {"children": static(*parts)})
    page.open_dialog(_DIALOG)


def _offer_delete(run: Run) -> None:
    consequence = "Its maps go for good, and bookmarks of them no longer open. Documents and notes stay."
    yes = page.answer("Delete the run", _WRITE, ["delete", run.id])
    page.ask(f"Delete “{run_name(run.id, run.record.name)}”?", [consequence], yes)


_READS = {"rename": _offer_rename, "settings": _send_settings, "command": _show_command, "delete": _offer_delete}


def register_writes(app: Dash, context: Context) -> None:
    @app.callback(
        Input(KEEP, "n_clicks"),
        Input(NAME, "n_submit"),
        State(NAME, "value"),
        State(KEEP, "disabled"),
        State(*READY),
        State(*page.URL),
        prevent_initial_call=True,
    )
    def keep(
        clicks: int | None, submits: int | None, name: str | None, disabled: bool, ready: str, search: str
    ) -> None:
        if disabled or not (clicks or submits):
            raise PreventUpdate
        preview = context.previews.find(ready)
        if preview.run.settings != requested_settings(context, Address.parse(search))[1]:
            raise LexmapError("The preview of your last change is not on screen yet. Keep it when it is.")
        _keep(context, ready, name or "")

    @app.callback(
        Input("tune-rename-save", "n_clicks"),
        Input("tune-rename-name", "n_submit"),
        State("tune-rename-name", "value"),
        State(_TARGET, "data"),
        prevent_initial_call=True,
    )
    def rename(_: object, __: object, name: str | None, id: int | None) -> None:
        if id is None:
            raise PreventUpdate
        context.workspace.run_table.rename(id, name or "")
        page.close_dialog(_RENAME)
        page.refresh()

    @app.callback(Input(_WRITE, "data"), State(*page.URL), prevent_initial_call=True)
    def write(command: dict[str, Any] | None, search: str | None) -> None:
        if not command:
            raise PreventUpdate
        what, *details = command["value"]
        if what == "delete":
            _delete(context, Address.parse(search), *details)
        else:
            (_keep if what == "keep" else _make_current)(context, *details)


def _keep(context: Context, ready: str, name: str, agreed: int | None = None) -> None:
    """Saves a preview as the current run. `agreed` is as for `_may_go_back`."""
    with writing(context.workspace, page.refuse_to_wait):
        preview = context.previews.find(ready)
        if not _may_go_back(preview.base, agreed, "Keep it", ["keep", ready, name]):
            return
        run = operations.keep(preview.run, " ".join(name.split())[:200])
        context.previews.drop(preview)
    set_props(NAME, {"value": ""})
    page.go(**UNCHANGED, **{"run": run.id, **page.OTHER_RUN, PANEL: "runs"})
    page.refresh()
    page.toast(f"Kept as “{run_name(run.id, run.record.name)}”, which is now the current run.")


def _make_current(context: Context, id: int, agreed: int | None = None) -> None:
    if _may_go_back(context.workspace.run(id), agreed, "Make it current", ["use", id]):
        context.workspace.make_current(id)
        page.go(run=id, **page.OTHER_RUN, **UNCHANGED)
        page.refresh()


def _may_go_back(run: Run, agreed: int | None, verb: str, command: list[Any]) -> bool:
    """Whether the current run may give way to one with this run's documents and ontology. If not, the user is asked.

    Their yes sends `command` again, with the id of the current run that they were told about as `agreed`.
    """
    current = run.workspace.run()
    if agreed == current.id or not (losses := _differences(current, run)):
        return True
    name = run_name(run.id, run.record.name)
    way_back = f"“{run_name(current.id, current.record.name)}” stays under Runs, and you can make it current again."
    yes = page.answer(f"{verb} all the same", _WRITE, [*command, current.id])
    page.ask(f"Go back to the documents and ontology of “{name}”?", [*losses, way_back], yes)
    return False


def _differences(current: Run, other: Run) -> list[str]:
    """What would change for everybody, beyond the settings, if the other run took the current one's place."""
    now, then = current.document_index.keys(), other.document_index.keys()
    said = []
    if current.record.ontology != other.record.ontology:
        before, after = (counted(len(run.ontology.concepts), "concept") for run in (current, other))
        said.append(f"The ontology changes to that run’s: from {before} to {after}.")
    if now - then:
        said.append(f"The map loses {counted(len(now - then), 'document')} that this run does not have.")
    if then - now:
        said.append(f"The map gains {counted(len(then - now), 'document')} that the current run does not have.")
    return said


def _delete(context: Context, address: Address, id: int) -> None:
    curation.delete_run(context.workspace, id, page.refuse_to_wait)
    if address.run == str(id):
        page.go(run=context.workspace.current, **page.OTHER_RUN, **UNCHANGED)
    page.refresh()
