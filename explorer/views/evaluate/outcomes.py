"""A study's results on screen, its files, and adopting what the panel agreed on."""

from typing import Any

from dash import Dash, Input, State, dcc, html
from dash.exceptions import PreventUpdate

from engine.evaluation import outcomes, studies
from engine.evaluation.studies import Study
from explorer.context import Context
from explorer.report.files import study_file
from explorer.report.sections import Section, Table
from explorer.views import page
from explorer.views.components import action, attributes, button, counted, graph, static
from explorer.views.evaluate.form import picks
from explorer.views.ontology.edits import EDITOR

_FILE, _UNDO = "evaluate-file", "evaluate-undo"
_FILES = {"html": "Report (HTML)", "csv": "Raw ratings (CSV)"}


def stores() -> list[dcc.Store]:
    return [dcc.Store(_FILE), dcc.Store(_UNDO)]


def card(section: Section) -> html.Section:
    charts = [
        html.Div([html.H3(chart.title), graph(None, chart.figure, chart.height, chart.title)])
        for chart in section.charts
    ]
    topics = (html.P([html.Strong(f"{topic}. "), paragraph]) for topic, paragraph in section.topics)
    parts = [html.H2(section.title), *map(html.P, section.paragraphs), *topics]
    drawn = html.Div(charts, className="study-charts") if charts else None
    return html.Section([*parts, drawn, static(*map(_table, section.tables))], className="card study-section")


def _table(table: Table) -> html.Div:
    head = html.Thead(html.Tr([html.Th(column) for column in table.columns]))
    body = html.Tbody([html.Tr([html.Td(str(cell)) for cell in row]) for row in table.rows])
    caption = html.Caption(table.title) if table.title else None
    return html.Div(html.Table([caption, head, body], className="table"), className="study-wide", tabIndex=0)


def downloads(study: Study) -> html.Div | None:
    buttons = [action(title, _FILE, [study.id, format], "small") for format, title in _FILES.items()]
    return html.Div(buttons, className="row") if study.closed_rounds else None


def adoption(study: Study) -> list[Any]:
    agreed, adopted = outcomes.agreed(study), outcomes.adopted(study)
    offered = {one.item: _verdict(one) for one in agreed if one.item not in adopted}
    ticked = [one.item for one in agreed if one.has_consensus and one.item in offered]
    needed = outcomes.needed(study)
    rejected = {label: _rejection(label, needed.get(label)) for label in outcomes.rejected(study)}
    harmless = [label for label in rejected if label not in needed]
    share = f"{study.design.consensus}% of the raters"
    return [
        _offer(
            "adopt", "Agreed labels", offered, ticked, "Adopt into the map",
            f"For each unit, the best set that the panel agreed is good, with the labels that {share} left standing. "
            "They take the place of the computed labels for as long as a unit holds mostly the same text.",
            "All of them are adopted." if adopted else "There are none.",
        ),
        _adopted(study, [one for one in agreed if one.item in adopted]),
        _offer(
            "ignore", "Rejected labels", rejected, harmless, "Add to the ignored terms",
            f"Struck out by {share} wherever they stood. An ignored term leaves the whole map, also inside phrases, "
            "at the next rerun, which you start in Ontology.",
            "There are none.",
        ),
        dcc.Store("evaluate-adopting", data=study.id),
    ]  # fmt: skip


def _verdict(one: outcomes.Agreed) -> str:
    """Two lines: the unit with the method, and its labels."""
    doubt = "" if one.has_consensus else "; no consensus on the item's other sets"
    return f"{one.title} {one.path}: {one.method.name}{doubt}\n{' · '.join(one.labels)}"


def _rejection(label: str, needed_by: str | None) -> str:
    return f"{label}\nTo ignore it would also take away the agreed label “{needed_by}”." if needed_by else label


def _adopted(study: Study, verdicts: list[outcomes.Agreed]) -> html.Section | None:
    def row(one: outcomes.Agreed) -> html.Li:
        undo = action("Undo", _UNDO, [study.id, [one.item]], "small", **attributes(aria_label=f"Undo {one.path}"))
        return html.Li([html.Span(_verdict(one)), undo], className="spread")

    if not verdicts:
        return None
    undo_all = action("Undo all", _UNDO, [study.id, [one.item for one in verdicts]])
    listed = static(html.Ul([row(one) for one in verdicts], className="rows tight"), html.Div(undo_all))
    return html.Section([html.H2("Adopted into the map"), listed], className="card study-section study-verdicts")


def _offer(
    id: str, title: str, options: dict[Any, str], ticked: list[Any], verb: str, about: str, if_none: str
) -> html.Section:
    controls = [
        # The key gives the boxes their ticks anew when the options change.
        html.Div(picks(f"evaluate-{id}-chosen", title, options, ticked), key=str(list(options))),
        html.Div(button(verb, f"evaluate-{id}", "primary")),
    ]
    body = controls if options else [html.P(if_none, className="hint")]
    return html.Section([html.H2(title), html.P(about), *body], className="card study-section study-verdicts")


def register_writes(app: Dash, context: Context) -> None:
    def choosing(id: str, *more: State) -> Any:
        states = State("evaluate-adopting", "data"), State(f"evaluate-{id}-chosen", "value"), *more
        return app.callback(Input(f"evaluate-{id}", "n_clicks"), *states, prevent_initial_call=True)

    @choosing("adopt")
    def adopt(clicks: int | None, study: int, items: list[int]) -> None:
        if clicks:
            adopted = outcomes.adopt(studies.load(context.workspace, study), items)
            page.toast(f"Adopted the labels of {counted(len(adopted), 'unit')}.")
            page.refresh()

    @app.callback(Input(_UNDO, "data"), prevent_initial_call=True)
    def undo(chosen: dict[str, Any]) -> None:
        study, items = chosen["value"]
        undone = outcomes.undo_adoption(studies.load(context.workspace, study), items)
        page.toast(f"Took the adopted labels off {counted(undone, 'unit')}.")
        page.refresh()

    @choosing("ignore", State(*EDITOR))
    def ignore(clicks: int | None, study: int, labels: list[str], editor_id: str) -> None:
        if clicks:
            ignored = outcomes.ignore(studies.load(context.workspace, study), labels, editor_id)
            page.toast(f"The ontology's working copy now ignores {counted(len(ignored), 'term')} from this study.")

    @app.callback(Input(_FILE, "data"), prevent_initial_call=True)
    def download(chosen: dict[str, Any] | None) -> None:
        if not chosen:
            raise PreventUpdate
        study, format = chosen["value"]
        page.download(f"study-{study}.{format}", study_file(studies.load(context.workspace, study), format))
