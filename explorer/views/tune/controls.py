"""The τ sliders, and a control for every other setting, made from `engine.settings.PARAMETERS`."""

from collections.abc import Sequence
from typing import Any

from dash import Dash, Input, Output, html
from dash.exceptions import PreventUpdate

from engine.errors import LexmapError
from engine.settings import PARAMETERS, PRESETS, STAGES, Parameter, Settings
from engine.tuning.sweep import tau_values
from engine.vectors.given import FIXED
from explorer.address import Address
from explorer.context import Context
from explorer.views import page
from explorer.views.components import choice, field, parameters, scripted, static
from explorer.views.tune.view_state import MAP, PRESET, SET, SIZE, UNCHANGED, requested_settings, size_of

STOPS = 41
_TAUS = {
    "tau1": ("τ1: breadth", "The smaller τ1, the more units each map grows."),
    "tau2": ("τ2: depth", "The smaller τ2, the more units get a map."),
}
_TITLES = {"lambda1": "λ1", "lambda2": "λ2", "label_count": "Number of labels"}
_SHARES = [step / 20 for step in range(21)]
_SLIDER_INPUTS = ("preset", "error", "flat")
"""The settings that the τ sliders depend on."""


def sliders() -> html.Div:
    watch = page.watch("tune-sliders-watch", ("run", *(SET + name for name in _SLIDER_INPUTS)))
    return html.Div([watch, html.Div(id="tune-sliders", className="tune-sliders")], className="contents")


def register(app: Dash, context: Context) -> None:
    stores = Input(*SIZE), Input(*page.REVISION), Input(page.POINTS_READY, "data")

    @app.callback(Output("tune-sliders", "children"), Input("tune-sliders-watch", "search"), *stores)
    def draw(search: str | None, size: list[int] | None, *_: object) -> Any:
        if search is None:
            raise PreventUpdate
        try:
            return _draw_sliders(context, Address.parse(search), size)
        except LexmapError:
            return None  # The preview's status says what is wrong.


def _draw_sliders(context: Context, address: Address, size: list[int] | None) -> Any:
    base, settings = requested_settings(context, address, _SLIDER_INPUTS)
    if settings.flat:
        note = f"A flat map is one fixed {settings.flat} grid, so τ1 and τ2 do nothing. Clear “Flat” in Settings."
        return html.P(note, className="notice")
    segments, documents = size or size_of(base)
    sliders = [
        html.Div(
            [
                html.Span(title, className="field-label"),
                _setting(PARAMETERS[name], title, value, stops),
                html.Span(sentence, className="hint"),
            ],
            className="tune-slider",
        )
        for (name, (title, sentence)), value, stops in zip(
            _TAUS.items(), settings.taus(segments, documents), tau_values(settings, segments, STOPS), strict=True
        )
    ]
    return static(*sliders)


def panel(context: Context, address: Address) -> Any:
    _, settings = requested_settings(context, address, ("preset",))
    hidden = {"map", *_TAUS, *(FIXED if context.workspace.holds_vectors else ())}
    by_stage = {
        stage: [_field(p, settings) for p in PARAMETERS.values() if p.stage == stage and p.name not in hidden]
        for stage in STAGES
    }
    presets = {"": "This run’s settings", **{name: f"The {name} settings" for name in PRESETS}}
    start = field("Start from", choice(PRESET, "Start from", presets, **UNCHANGED))
    labels = by_stage.pop("labels")
    others = [part for stage, fields in by_stage.items() if fields for part in (_heading(stage), *fields)]
    folded = [html.Summary("Other settings: these retrain"), html.Div([start, *others], className="stack")]
    fold = html.Details(folded, className="fold", open=PRESET in address.extra)
    return static(_heading("Labels: no retraining"), *labels, fold)


def _heading(text: str) -> html.H3:
    return html.H3(text, className="eyebrow")


def _field(parameter: Parameter, settings: Settings) -> html.Div:
    title = _TITLES.get(parameter.name, parameter.name.replace("_", " ").capitalize())
    value = getattr(settings, parameter.name)
    options = {"True": "on", "False": "off"} if parameter.kind is bool else {c: c for c in parameter.choices}
    if options:
        also = _also(parameter) | (dict.fromkeys(SET + tau for tau in _TAUS) if parameter.name == "error" else {})
        control = choice(SET + parameter.name, title, options, str(value), **also)
    else:
        is_share = parameter.stage == "labels" and parameter.high == 1
        control = _setting(parameter, title, value, _SHARES if is_share else ())
    sentence = parameter.help.removeprefix(f"{title}: ")
    help = html.Span(sentence[0].upper() + sentence[1:], className="hint")
    return html.Div([html.Span(title, className="field-label"), control, help], className="tune-field")


def _setting(parameter: Parameter, title: str, value: Any, stops: Sequence[float]) -> Any:
    blank = {None: "auto", "": "none"}.get(parameter.default)
    fallback = "" if value is None else f"{value:g}" if isinstance(value, float) else str(value)
    also = parameters(_also(parameter))
    return scripted("Setting", name=SET + parameter.name, label=title, fallback=fallback, stops=list(stops),
                    blank=blank, also=also)  # fmt: skip


def _also(parameter: Parameter) -> dict[str, Any]:
    """Further changes to the URL when this setting changes.

    After retraining a path names another map, so it is dropped.
    """
    return {} if parameter.stage == "labels" or parameter.name == "tau2" else {MAP: None}
