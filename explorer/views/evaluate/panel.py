"""A study's evaluators and rounds."""

from typing import Any

from dash import Dash, Input, Output, State, dcc, html
from dash.exceptions import PreventUpdate

from engine.evaluation import studies
from engine.evaluation.studies import Panellist, Study
from explorer.context import Context
from explorer.views import page
from explorer.views.components import action, attributes, button, counted, dialog, dialog_button
from explorer.views.invitations import Invitations

_POLL_MS = 3000
_COMMAND = "evaluate-command"


def stores() -> list[dcc.Store]:
    return [dcc.Store(_COMMAND), *_EVALUATORS.stores()]


def layout(context: Context, study: Study) -> list[Any]:
    round = study.open_round
    closers = [dialog_button(f"Close round {round}…", "evaluate-close")] if round else []
    asked = html.P(f"It asks {counted(len(study.asked), 'item')}.", className="hint") if round else None
    head = [html.Div([html.H3(study.state), asked]), *closers]
    table = _EVALUATORS.layout(context, study.id, inviting=not study.closed_rounds)
    closing = [
        html.Strong(_unfinished(study), id="evaluate-unfinished"),
        "The round’s answers can no longer change, and nobody else can join the panel. Items without consensus are "
        "asked again, if a round is left. Evaluators are not notified: tell them to open their links again.",
    ]
    return [
        html.Div([html.Div(head, className="spread"), table], className="card stack"),
        html.Div(dialog_button("Delete this study…", "evaluate-delete", kind="quiet small danger")),
        _confirmation(
            "evaluate-close", f"Close round {round}?", closing, study,
            {"close": ("Close the round", "primary"), "finish": ("Close it and end the study", "")},
        ),
        _confirmation(
            "evaluate-delete", "Delete this study?", "Its links and all its answers are lost for good.", study,
            {"delete": ("Delete", "danger")},
        ),
        dcc.Interval("evaluate-poll", _POLL_MS, disabled=not round),
    ]  # fmt: skip


def _confirmation(id: str, title: str, text: Any, study: Study, verbs: dict[str, tuple[str, str]]) -> html.Dialog:
    closes = attributes(data_close=id)
    buttons = [
        action(words, _COMMAND, [verb, study.id, study.open_round], kind, **closes)
        for verb, (words, kind) in verbs.items()
    ]
    return dialog(
        id, title, html.P(text), html.Div([*buttons, button("Cancel", kind="quiet", **closes)], className="row")
    )


def _unfinished(study: Study) -> str:
    names = [one.name for one in study.panel() if one.active and one.done < one.asked]
    return f"Not finished yet: {', '.join(names)}. " if names else ""


def _table(context: Context, study: int | None) -> Any:
    def cells(one: Panellist) -> tuple[Any, ...]:
        bar = html.Progress(value=str(one.done), max=one.asked or 1, **attributes(aria_hidden="true"))
        saved = f"{one.saved[:10]} {one.saved[11:16]} UTC" if one.saved else "Not yet"
        return one.pseudonym, [bar, f" {one.done} of {one.asked}"], saved

    panel = studies.load(context.workspace, study).panel()
    return _EVALUATORS.table(
        ("In results", "Done", "Last saved"), [(one.name, one.active, cells(one)) for one in panel]
    )


_EVALUATORS = Invitations("evaluate-evaluators", "evaluator", _table)


def register_writes(app: Dash, context: Context) -> None:
    _EVALUATORS.register_writes(app, context)

    @app.callback(
        Output(f"{_EVALUATORS.id}-table", "children"),
        Output("evaluate-unfinished", "children"),
        Input("evaluate-poll", "n_intervals"),
        State(f"{_EVALUATORS.id}-study", "data"),
        prevent_initial_call=True,
    )
    def follow(_: int, study: int) -> tuple[Any, str]:
        return _table(context, study), _unfinished(studies.load(context.workspace, study))

    @app.callback(Input(_COMMAND, "data"), prevent_initial_call=True)
    def run_command(command: dict[str, Any] | None) -> None:
        if not command:
            raise PreventUpdate
        verb, id, round = command["value"]
        study = studies.load(context.workspace, id)
        if verb == "delete":
            studies.delete(study)
            page.go(study=None, sheet=None)
        else:
            study = studies.close_round(study, round, finish=verb == "finish")
            page.go(sheet=None)
            page.toast(f"{study.state}.")
        page.refresh()
