"""The Sweep panel: a heat map of one measure over τ1 × τ2, which fills in as the sweep runs."""

import time
from collections.abc import Sequence
from typing import Any

from dash import Dash, Input, Output, ctx, dcc, html, no_update
from dash.exceptions import PreventUpdate

from engine.analysis.measures import BY_COLUMN, MEASURES, columns
from engine.errors import LexmapError
from engine.tuning.sweep import STAGE, Cell, suggest, sweep, sweep_values
from explorer.address import Address
from explorer.context import Context
from explorer.jobs import Job
from explorer.previews import preview_request
from explorer.views import page
from explorer.views.components import action, choice, empty, link, scripted, static
from explorer.views.tune.measures import column_choice
from explorer.views.tune.preview_map import WAIT_SECONDS
from explorer.views.tune.view_state import COLUMN, MAP, SET, SIZE, chosen_column, requested_settings, size_of

MEASURE = "tune.measure"
FIRST_MEASURE = "quantisation_error"
MOST_COLUMNS = 12
_COMMAND = "tune-sweep-command"


def panel(context: Context, address: Address) -> list[Any]:
    titles = {name: kind.title for name, kind in MEASURES.items()}
    return [
        page.watch("tune-sweep-watch", (SET, COLUMN, MEASURE)),
        scripted("Poll", id="tune-sweep-poll"),
        dcc.Store(_COMMAND),
        html.Label(["Colour by", choice(MEASURE, "Colour by", titles, FIRST_MEASURE)], className="tune-choice"),
        column_choice(context, address),
        html.Div(id="tune-sweep", className="stack"),
    ]


def register(app: Dash, context: Context) -> None:
    @app.callback(
        Output("tune-sweep", "children"),
        Output("tune-sweep-poll", "wanted"),
        Input("tune-sweep-watch", "search"),
        Input(_COMMAND, "data"),
        Input("tune-sweep-poll", "tick"),
        Input(*SIZE),
    )
    def draw(
        search: str | None, command: dict[str, Any] | None, tick: dict[str, Any] | None, size: list[int] | None
    ) -> tuple[Any, Any]:
        if search is None:
            raise PreventUpdate
        triggers = ctx.triggered_prop_ids.values()
        try:
            return _advance(
                context,
                Address.parse(search),
                size,
                command["value"] if command and _COMMAND in triggers else "",
                tick["seen"] if tick and list(triggers) == ["tune-sweep-poll"] else None,
            )
        except LexmapError as error:
            return html.P(str(error), className="notice bad"), no_update


def _advance(
    context: Context, address: Address, size: list[int] | None, command: str, seen: int | None
) -> tuple[Any, Any]:
    base, settings = requested_settings(context, address)
    if settings.flat:
        return empty("Nothing to sweep", "A flat map has no τ1 or τ2."), no_update
    (segments, documents), column = size or size_of(base), chosen_column(base, address)
    taus, others = sweep_values(settings, segments, documents), settings.changed({"tau1": None, "tau2": None})
    workspace, sweeper = base.workspace, context.previews.sweeper
    # One sweep serves every run and τ that agree in all else.
    text = (workspace.path, workspace.documents.revision, base.record.collection)
    key = repr((STAGE, text, base.record.ontology, others, taus))
    if command == "start":
        for earlier in sweeper.jobs:
            sweeper.cancel(earlier.id)
        measured = list(dict.fromkeys(filter(None, [column, *columns(base)])))[:MOST_COLUMNS]
        sweeper.submit(STAGE, sweep, preview_request(base, others), *taus, measured, key=key)
    job = next((job for job in reversed(sweeper.jobs) if job.key == key), None)
    if job is None:
        advice = f"A sweep measures {len(taus[0]) * len(taus[1])} pairs of τ1 and τ2, with the other settings as here."
        return static(empty("Try them all", advice, action("Run a sweep", _COMMAND, "start", "primary"))), no_update
    if command == "stop":
        sweeper.cancel(job.id)
    if seen is not None:
        sweeper.wait(job, WAIT_SECONDS, seen)
    active, cells = job.active, job.partials
    name = address.extra[MEASURE] if address.extra.get(MEASURE) in MEASURES else FIRST_MEASURE
    suggestion = suggest(cells, column) if job.state == "done" and not active else None
    kind = MEASURES[name]
    meaning = kind.sentence + (" Stronger colour is better." if kind.better else " Stronger colour is more.")
    parts = [
        _heat_map(cells, taus, name, column, settings.taus(segments, documents), suggestion and suggestion.cell),
        html.P("Choose a column above." if name in BY_COLUMN and not column else meaning, className="hint"),
    ]
    if suggestion:
        best = suggestion.cell
        title = link(f"τ1 = {best.tau1:g}, τ2 = {best.tau2:g}", **_load(best.tau1, best.tau2))
        said = [html.Strong(["★ Suggested: ", title]), html.P(suggestion.reason)]
        parts.append(html.Div(said, className="notice tune-suggestion"))
    else:
        parts.append(_progress(job, len(cells), len(taus[0]) * len(taus[1])))
    return static(*parts), {"seen": len(cells), "at": time.time()} if active else no_update


def _progress(job: Job, done: int, total: int) -> html.Div:
    if job.state in ("failed", "cancelled"):
        parts = [html.Span(job.error or "Stopped.", className="hint"), action("Run again", _COMMAND, "start", "small")]
    else:
        parts = [html.Span(f"{done} of {total}", className="hint"), action("Stop", _COMMAND, "stop", "small")]
    return html.Div(parts, className="spread")


def _heat_map(
    cells: Sequence[Cell], taus: tuple[list[float], list[float]], name: str, column: str | None,
    here: tuple[float, float], best: Cell | None,
) -> html.Table:  # fmt: skip
    kind, values = MEASURES[name], {(cell.tau1, cell.tau2): cell.value(name, column) for cell in cells}
    known = [value for value in values.values() if value is not None]
    low, high = min(known, default=0), max(known, default=0)

    def draw(tau1: float, tau2: float) -> html.Td:
        if (tau1, tau2) not in values:
            return html.Td()
        value = values[tau1, tau2]
        shade = 0 if value is None or low == high else abs(value - (high if kind.better == "lower" else low))
        starred = best is not None and (best.tau1, best.tau2) == (tau1, tau2)
        hint = f"Load τ1 = {tau1:g}, τ2 = {tau2:g}"
        cell = link(kind.text(value), "starred" if starred else None, hint, (tau1, tau2) == here, **_load(tau1, tau2))
        return html.Td(cell, style={"--shade": f"{shade / (high - low or 1):.0%}"})

    head = html.Tr([html.Th("τ2 →\nτ1 ↓"), *(html.Th(f"{tau2:g}", scope="col") for tau2 in taus[1])])
    rows = [html.Tr([html.Th(f"{t1:g}", scope="row"), *(draw(t1, t2) for t2 in taus[1])]) for t1 in taus[0]]
    return html.Table([html.Thead(head), html.Tbody(rows)], className="tune-heat")


def _load(tau1: float, tau2: float) -> dict[str, Any]:
    return {SET + "tau1": f"{tau1:g}", SET + "tau2": f"{tau2:g}", MAP: None}
