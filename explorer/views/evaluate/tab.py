"""The Evaluate tab: a facilitator's studies. Evaluators have pages of their own, in `explorer.evaluator`."""

from typing import Any

from dash import Dash, html

from engine.evaluation import studies
from engine.evaluation.studies import Study
from explorer.address import Address
from explorer.context import Context
from explorer.report import sections
from explorer.report.method import method_section
from explorer.views import page
from explorer.views.components import empty, link, static, tabs
from explorer.views.evaluate import form, outcomes, panel

_SECTIONS = {"items": sections.item_section, "comments": sections.comment_section, "method": method_section}
_SUBTABS = {
    "panel": "Panel",
    "results": "Results",
    **{name: name.title() for name in _SECTIONS},
    "adopt": "Adopt labels",
}


def layout(context: Context, address: Address) -> html.Div:
    main = html.Div([_STUDY.layout("stack"), _FORM.layout()])
    return html.Div([_LIST.layout(), main], className="page study")


def stores() -> list[Any]:
    return [*panel.stores(), *outcomes.stores()]


def register(app: Dash, context: Context) -> None:
    for piece in (_LIST, _STUDY, _FORM):
        piece.register(app, context)


def register_writes(app: Dash, context: Context) -> None:
    for module in (form, panel, outcomes):
        module.register_writes(app, context)


def _chosen(context: Context, address: Address) -> Study | None:
    """The study that the address names, else the newest. None if there is none, or the form is open."""
    if wanted := address.extra.get("study"):
        return None if wanted == form.NEW else studies.load(context.workspace, wanted)
    return next(reversed(studies.studies(context.workspace)), None)


def _draw_list(context: Context, address: Address) -> Any:
    listed = studies.studies(context.workspace)[::-1]
    current = address.extra.get("study") or (listed and str(listed[0].id))
    links = [
        link(
            [study.name, html.Span("Ended" if study.ending else f"Round {study.open_round}", className="hint")],
            current=str(study.id) == current, study=study.id, sheet=None,
        )
        for study in listed
    ]  # fmt: skip
    new = link("New study", className="button", study=form.NEW, sheet=None)
    return static(html.Nav([new, *links], className="study-list"))


def _draw_study(context: Context, address: Address) -> Any:
    if address.extra.get("study") == form.NEW:
        return None
    if (study := _chosen(context, address)) is None:
        advice = "In a study, a panel of lawyers judges rival labels, blind and in rounds, until it agrees."
        return empty("No study yet", advice, link("Set up a study", className="button primary", study=form.NEW))
    subtab = address.extra.get("sheet", "")
    if subtab not in _SUBTABS:
        subtab = "panel" if study.open_round else "results"
    about = html.Div([html.H2(study.name), html.P(sections.outline(study), className="hint")])
    return [
        html.Div([about, outcomes.downloads(study)], className="spread study-head"),
        static(tabs("sheet", _SUBTABS, subtab, "Parts of the study")),
        html.Div(_subtab(context, study, subtab), className="stack", key=f"{study.id} {subtab}"),
    ]


def _subtab(context: Context, study: Study, subtab: str) -> Any:
    if subtab == "panel":
        return panel.layout(context, study)
    if subtab in _SECTIONS:
        return outcomes.card(_SECTIONS[subtab](study))
    if not study.closed_rounds:
        return empty("No results yet", "They appear when you close the first round, under Panel.")
    return outcomes.adoption(study) if subtab == "adopt" else list(map(outcomes.card, sections.findings(study)))


_LIST = page.Piece("evaluate-list", ("study",), _draw_list)
_STUDY = page.Piece("evaluate-study", ("study", "sheet"), _draw_study)
_FORM = page.Piece("evaluate-form", ("study", "run"), form.draw, refreshes=False)
