"""Setting up a study."""

import secrets
import threading
from collections.abc import Mapping
from typing import Any

from dash import Dash, Input, Output, State, dcc, html
from dash.development.base_component import Component
from dash.exceptions import PreventUpdate

from engine.evaluation import items
from engine.evaluation.studies import Study
from engine.pipeline.point_map import with_map
from engine.study.design import RULE_TITLES, RULES, Design
from explorer.address import Address
from explorer.context import Context
from explorer.views import page
from explorer.views.components import button, field, scripted

NEW = "new"
_NUMBERS = [name for name, rule in RULES.items() if rule.kind is int]
_TASKS = [name for name, rule in RULES.items() if rule.kind is bool]
_SAMPLING = ("units", "labels", "passages", "seed")


def draw(context: Context, address: Address) -> Any:
    if address.extra.get("study") != NEW:
        return None
    workspace = context.workspace
    run, runs = context.run(address), workspace.runs()
    kinds = {
        "labellers": f"The labellers ({', '.join(items.LABELLERS)}) on run {run.id}",
        "runs": "Runs, such as a plain one and one with an ontology",
    }
    names = {r.id: f"Run {r.id} {r.name} ({'with an' if r.ontology else 'no'} ontology)" for r in runs}
    chosen = [
        picks("evaluate-runs", "Runs", names, list(names)[-2:]),
        html.P("There is only one run so far. Make another in Ontology or Tune.") if len(runs) < 2 else None,
    ]
    return html.Div(
        [
            html.H2("New study"),
            html.P("Rules and items are fixed from the moment that you create it."),
            field("Name", dcc.Input(id="evaluate-name", placeholder="Optional"), "Evaluators never see it."),
            html.H3("What to compare"),
            None if workspace.holds_vectors else html.Div(page.map_switch(address), className="row"),
            picks("evaluate-kind", "What to compare", kinds, ["labellers"], "radio"),
            html.Div(chosen, id="evaluate-run-choice", className="notice", hidden=True),
            html.H3("The sample"),
            html.Div([_number(name) for name in _SAMPLING], className="study-rules"),
            html.H3("Scale and consensus"),
            html.Div([_number(name) for name in _NUMBERS if name not in _SAMPLING], className="study-rules"),
            html.H3("Further tasks in the first round"),
            picks("evaluate-tasks", "Further tasks", {name: RULES[name].help for name in _TASKS}, []),
            html.Div(button("Create the study", "evaluate-create", "primary")),
            dcc.Store("evaluate-run", data=[run.id, run.record.map]),
            dcc.Store("evaluate-token", data=secrets.token_hex(8)),
        ],
        className="card stack",
    )


def picks(id: str, label: str, options: Mapping[Any, str], chosen: list[Any], kind: str = "checkbox") -> Component:
    """Native checkboxes or radio buttons, whose "value" lists the chosen options.

    Screen readers cannot read Dash's own.
    """
    return scripted("Picks", id=id, kind=kind, label=label, options=list(options.items()), value=chosen)


def _number(name: str) -> html.Label:
    rule = RULES[name]
    control = dcc.Input(id=f"evaluate-rule-{name}", value=str(rule.default), inputMode="numeric")
    return field(RULE_TITLES[name], control, rule.help)


def register_writes(app: Dash, context: Context) -> None:
    # A form makes one study, however often its button is pressed. Dash's `running` would leave the button disabled
    # after a request that fails.
    made: dict[str, Study] = {}
    making = threading.Lock()

    app.clientside_callback(
        "([kind]) => kind !== 'runs'", Output("evaluate-run-choice", "hidden"), Input("evaluate-kind", "value")
    )

    @app.callback(
        Input("evaluate-create", "n_clicks"),
        State("evaluate-token", "data"),
        State("evaluate-run", "data"),
        *(State(f"evaluate-{id}", "value") for id in ("name", "kind", "runs", "tasks")),
        *(State(f"evaluate-rule-{name}", "value") for name in _NUMBERS),
        prevent_initial_call=True,
    )
    def create(
        clicks: int | None, token: str, run: list[Any], name: str | None, kind: list[str], runs: list[int],
        tasks: list[str], *numbers: Any,
    ) -> None:  # fmt: skip
        if not clicks:
            raise PreventUpdate
        workspace, (shown, map) = context.workspace, run
        rules: dict[str, Any] = dict(zip(_NUMBERS, numbers, strict=True)) | {task: task in tasks for task in _TASKS}
        if "runs" in kind:
            methods = items.runs_as_methods([with_map(workspace.run(id), map) for id in sorted(runs)])
        else:
            methods = items.labellers_on(workspace.run(shown, map))
        with making:
            study = made[token] = made.get(token) or items.create(workspace, methods, Design(**rules), name or "", map)
        page.go(study=study.id, sheet=None)
        if len(study.items) < study.design.units:
            page.toast(f"Only {len(study.items)} units have enough labels under every method.")
