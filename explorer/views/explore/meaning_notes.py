"""What the unit panel says about meaning: how sure a search is, or what turning meaning on would add."""

from typing import Any

from dash import html

from engine.arrays import Array
from engine.models.store import has_extra
from engine.pipeline.meaning import model_folder
from engine.retrieval import readiness
from engine.retrieval.by_meaning import MeaningHits, is_plain
from explorer.views import meaning
from explorer.views.components import action, link
from explorer.views.explore import pasted_text
from explorer.views.explore.view_state import ViewState


def notices(state: ViewState) -> list[Any]:
    address, hits = state.address, state.hits
    if isinstance(hits, MeaningHits):
        return [html.P(said, className="notice warn" if hits.is_unsure else "notice") for said in hits.caveats]
    found_nothing = hits is not None and not len(hits) and is_plain(address.query.replace('"', ""))
    is_question = not state.unit and len(address.query.split()) >= 3 and is_plain(address.query)
    if state.run.workspace.holds_vectors:
        return []
    if not state.unit and not state.sought and readiness.was_made_without_model(state.run):
        return [_offer(state, readiness.MADE_WITHOUT_MODEL, "Join the languages")]
    if model_folder(state.run.workspace):
        if not state.unit and not state.sought and state.context.role == "owner":
            return [_way_off(state)]
        again = link("Search by meaning instead", "button small", by="meaning", page=None)
        return [_instead(again, is_question)] if is_question or found_nothing else []
    by_subject = _instead(pasted_text.button_for(address.query), True) if is_question else None
    if address.by:
        cause = readiness.why_not(state.run.workspace)
        return [_offer(state, f"{cause}, so lexmap searches by words. {readiness.GAIN}"), by_subject]
    if found_nothing or is_question:
        return [by_subject, _offer(state, readiness.GAIN) if found_nothing else None]
    if not state.unit and not state.sought and readiness.keeps_languages_apart(state.run):
        return [
            html.Details(
                [html.Summary("One map for all languages"), _offer(state, readiness.GAIN_ACROSS_LANGUAGES)],
                className="fold",
            )
        ]
    return []


def find_answers(state: ViewState, rows: Array) -> None:
    """Has the model read a page's passages together, which is faster than as each is drawn."""
    if isinstance(state.hits, MeaningHits) and state.hits.answers:
        state.hits.answers.of(rows)


def _instead(control: Any, is_question: bool) -> html.P:
    return html.P(["A hit must hold all these words." * is_question, control], className="amount hint")


def _way_off(state: ViewState) -> html.Details:
    off = action("Turn meaning off", meaning.COMMAND, "off", "small")
    offer = html.Div([html.P(readiness.what_turning_off_does(state.run)), off], className="notice meaning-offer")
    return html.Details([html.Summary("Meaning is on"), offer], className="fold")


def _offer(state: ViewState, gain: str, step: str = "Turn meaning on") -> html.Div:
    workspace = state.run.workspace
    switch = state.context.meaning.last_switch(workspace)
    if state.context.role != "owner":
        steps: list[Any] = [html.P("The collection’s owner can turn it on.", className="hint")]
    elif switch and switch.active:
        steps = [html.P("It is being turned on. The line under the map shows how far that is.", className="hint")]
    else:
        button = action(step, meaning.COMMAND, "on", "primary small") if has_extra() else None
        steps = [html.P(readiness.what_it_takes(workspace), className="hint"), button]
    return html.Div([html.P(gain), *steps], className="notice meaning-offer")
