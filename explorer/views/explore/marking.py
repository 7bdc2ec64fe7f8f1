"""The buttons that mark a passage as relevant or not, and the ranking that follows from the marks."""

from dataclasses import replace
from typing import Any

from dash import Dash, Input, State, dcc, html

from engine.annotations import marks
from engine.annotations.marks import Mark
from engine.browsing.passages import Passage, ranked
from engine.retrieval.by_subject import SubjectMatches, find_by_subject
from engine.retrieval.more_like import learn, rows_of
from engine.workspace.workspace import Run
from explorer.address import Address
from explorer.context import Context
from explorer.views import page
from explorer.views.components import action, attributes

MARK = "explore-mark"
DELETE = "explore-marks-delete"


def key_of(address: Address) -> str:
    """The key of the list of examples in view. A pasted text's marks have that text's key."""
    return address.like or address.draft


def matches(run: Run, address: Address, text: str | None, marked: list[Mark]) -> SubjectMatches | None:
    """What is like the pasted text and the marked passages, or else the marked ones if the address asks for them."""
    if not marked:
        return find_by_subject(run, text) if text else None
    relevant, irrelevant = (
        rows_of(run, [(m.document, m.start, m.end) for m in marked if m.is_relevant == verdict])
        for verdict in (True, False)
    )
    found = learn(run, relevant, irrelevant, text or "")
    if not address.marked:
        return found
    return replace(found, nearest=ranked(run, relevant if address.marked == "relevant" else irrelevant))


def buttons(passage: Passage, marked: list[Mark] | None) -> Any:
    """`marked` is None while no list of examples is in view, and the one button then begins a list."""
    place, name = (passage.document.id, passage.start, passage.end), passage.pinpoint or "this passage"
    if marked is None:
        value, label = {"place": place, "relevant": True}, attributes(aria_label=f"More like this: {name}")
        return action("More like this", MARK, value, "quiet small", **label)
    given = next((mark.is_relevant for mark in marked if mark.is_on(*place)), None)

    def button(title: str, verdict: bool) -> html.Button:
        value = {"place": place, "relevant": None if given is verdict else verdict, "continues": True}
        state = attributes(aria_label=f"{title}: {name}", aria_pressed=str(given is verdict).lower())
        return action(title, MARK, value, "small", **state)

    return html.Span([button("Relevant", True), button("Not relevant", False)], className="marking")


def fixtures() -> list[Any]:
    return [dcc.Store(MARK), dcc.Store(DELETE)]


def register(app: Dash, context: Context) -> None:
    @app.callback(Input(MARK, "data"), State(*page.URL), prevent_initial_call=True)
    def mark(sent: dict[str, Any], search: str) -> None:
        address, wish = Address.parse(search), sent["value"]
        key = key_of(address) if wish.get("continues") else marks.new_key()
        document, start, end = wish["place"]
        marks.set_mark(context.run(address), key, document, start, end, wish["relevant"], context.person)
        if key != key_of(address):
            page.go(**{**page.NEW_QUESTION, "query": None, "sort": None, "like": key})
        page.refresh()

    @app.callback(Input(DELETE, "data"), prevent_initial_call=True)
    def delete(sent: dict[str, Any]) -> None:
        key, is_confirmed = sent["value"]
        if is_confirmed:
            marks.delete_list(context.workspace, key, context.person)
            page.refresh()
        else:
            page.ask(
                "Delete these marks?", ["The passages stay as they are."], page.answer("Delete", DELETE, [key, True])
            )
