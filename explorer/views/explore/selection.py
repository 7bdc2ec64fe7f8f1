"""What can be done with selected words of a document. `assets/selection.js` shows the tools."""

from typing import Any

from dash import Dash, Input, Output, State, dcc

from engine.annotations import remarks
from engine.browsing.selections import citation_of, selected, with_citations
from explorer.address import Address
from explorer.context import Context
from explorer.views import page
from explorer.views.components import scripted
from explorer.views.explore.remark_dialogs import NOTE

_TOOLS, _ACT = "explore-selection", "explore-selection-act"
REMOVE_HIGHLIGHT = "explore-remove-highlight"
"""The store that takes the id of a highlight to remove."""


def fixtures() -> list[Any]:
    tools = scripted("Selection", id=_TOOLS, store=_ACT, dialog=NOTE, words=None, quotation=None)
    return [tools, dcc.Store(_ACT), dcc.Store(REMOVE_HIGHLIGHT)]


def register(app: Dash, context: Context) -> None:
    @app.callback(Output(_TOOLS, "quotation"), Input(_TOOLS, "words"), State(*page.URL), prevent_initial_call=True)
    def quote(words: dict[str, Any], search: str) -> dict[str, Any]:
        run = context.run(Address.parse(search))
        passages = selected(run, words["document"], words["start"], words["end"])
        return {"words": words, "text": with_citations(run, passages), "citation": citation_of(run, passages)}

    @app.callback(Input(_ACT, "data"), State(*page.URL), prevent_initial_call=True)
    def act(chosen: dict[str, Any], search: str) -> None:
        asked, run, person = chosen["value"], context.run(Address.parse(search)), context.person
        words = asked["document"], asked["start"], asked["end"]
        passages = selected(run, *words)
        if asked["act"] == "collect":
            remarks.collect(run.workspace, *words, person)
            page.toast(f"On your reading list: {citation_of(run, passages)}")
        elif asked["act"] == "highlight":
            remarks.highlight(run.workspace, *words, person)
        else:
            remarks.remove_highlights(run, *words, person)
        page.refresh()

    @app.callback(Input(REMOVE_HIGHLIGHT, "data"), prevent_initial_call=True)
    def remove_highlight(chosen: dict[str, Any]) -> None:
        remarks.delete(context.workspace, chosen["value"], context.person)
        page.refresh()
