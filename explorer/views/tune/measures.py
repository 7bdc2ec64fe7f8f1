"""The Measures panel: the preview beside the run that it starts from."""

from typing import Any

from dash import Dash, Input, Output, State, ctx, dcc, html

from engine.analysis.measures import BY_COLUMN, MEASURES, STABILITY, Measure, columns, measure, subject_column
from engine.errors import LexmapError
from explorer.address import Address
from explorer.context import Context
from explorer.previews import Preview
from explorer.views import page
from explorer.views.components import action, choice, static
from explorer.views.tune.view_state import COLUMN, NO_COLUMN, READY, SESSION, chosen_column, run_name, shown

_ASK = "tune-stability"


def panel(context: Context, address: Address) -> list[Any]:
    return [
        page.watch("tune-measures-watch", (COLUMN,)),
        dcc.Store(_ASK),
        column_choice(context, address),
        html.Div(id="tune-measures", className="tune-late"),
    ]


def column_choice(context: Context, address: Address) -> Any:
    run = context.run(address)
    if not (offered := columns(run)):
        return html.P("Add metadata with subjects to measure how the map agrees with them.", className="hint")
    options = {NO_COLUMN: "No column", **{column: column for column in offered}}
    control = choice(COLUMN, "Agreement with", options, subject_column(run) or NO_COLUMN)
    return html.Label(["Agreement with", control], className="tune-choice")


def register(app: Dash, context: Context) -> None:
    @app.callback(
        Output("tune-measures", "children"),
        Input(*READY),
        Input("tune-measures-watch", "search"),
        Input(_ASK, "data"),
        State(*SESSION),
    )
    def draw(ready: str | None, search: str | None, asked: dict[str, Any] | None, session: str) -> Any:
        try:
            preview, address = shown(context, ready, search)
            if asked and ctx.triggered_id == _ASK:
                context.previews.measure_stability(session, preview)
        except LexmapError as error:
            return page.problem(error)
        return _table(preview, chosen_column(preview.base, address))


def _table(preview: Preview, column: str | None) -> Any:
    base = preview.base
    before, after = measure(base, column), measure(preview.run, column)
    heads = [run_name(base.id, base.record.name), *["Preview"] * preview.is_unsaved]
    names = [name for name in MEASURES if column or name not in BY_COLUMN]
    rows = [_row(MEASURES[name], before[name], after[name], preview.is_unsaved) for name in names]
    ask = action("Measure", _ASK, preview.id, "small", title="Trains the top map again with other seeds")
    stability = ask if preview.stability is None else STABILITY.text(preview.stability)
    rows.append(html.Tr([_name(STABILITY), html.Td(stability, className="number", colSpan=len(heads))]))
    head = html.Tr([html.Th("Measure"), *(html.Th(text, className="number", title=text) for text in heads)])
    meanings = [html.P([html.Strong(f"{m.title}. "), _meaning(m)]) for m in (*MEASURES.values(), STABILITY)]
    return static(
        html.Table([html.Thead(head), html.Tbody(rows)], className="table tune-measures"),
        html.Details([html.Summary("What they mean"), *meanings], className="fold tune-meanings"),
    )


def _row(kind: Measure, before: float | None, after: float | None, is_unsaved: bool) -> html.Tr:
    cells = [html.Td(kind.text(before), className="number")]
    if is_unsaved:
        verdict = kind.verdict(before, after)
        mark = html.Span({"better": "✓", "worse": "✗"}.get(verdict), className="verdict", title=verdict)
        cells.append(html.Td([mark, kind.text(after)], className=f"number {verdict}"))
    return html.Tr([_name(kind), *cells])


def _name(kind: Measure) -> html.Th:
    return html.Th(kind.title, scope="row", title=_meaning(kind))


def _meaning(kind: Measure) -> str:
    return f"{kind.sentence} {kind.better.capitalize()} is better." if kind.better else kind.sentence
