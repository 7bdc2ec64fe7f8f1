"""Pasting a text or a question to see where on the map it belongs. Pasted texts are held in memory, never stored."""

import threading
from typing import Any

from cachetools import FIFOCache
from dash import Dash, Input, State, dcc, html

from engine.annotations import marks
from engine.errors import LexmapError
from engine.retrieval.by_subject import find_by_subject
from explorer.address import Address
from explorer.context import Context
from explorer.views import page
from explorer.views.components import action, button, dialog, field

DIALOG = "explore-pasted"
AGAIN = "explore-pasted-again"
"""The dialog that gives a list of marks its text back."""
_QUERY = "explore-pasted-query"
HELD = 50

_texts: FIFOCache[tuple[str, str], str] = FIFOCache(HELD)
"""The latest pasted texts, by person and by the key that the URL has in its parameter `draft`."""
_lock = threading.Lock()


def text_of(context: Context, key: str) -> str | None:
    """None after a restart, or in somebody else's link."""
    with _lock:
        return _texts.get((context.person, key))


def button_for(query: str) -> html.Button:
    return action("Find by subject instead", _QUERY, query, "small")


def fixtures() -> list[Any]:
    advice = "A question, a paragraph or a whole draft. It is not added to the collection."
    return [
        dcc.Store(_QUERY),
        dialog(
            DIALOG,
            "Place a text on the map",
            field("Your text", dcc.Textarea(id="explore-pasted-text", rows=10), advice),
            html.Div(button("Find its place", "explore-pasted-place", "primary"), className="row"),
        ),
        dialog(
            AGAIN,
            "Paste the text again",
            field("The text", dcc.Textarea(id=f"{AGAIN}-text", rows=10), "The list will go by it and by your marks."),
            html.Div(button("Go on reviewing", f"{AGAIN}-place", "primary"), className="row"),
        ),
    ]


def register(app: Dash, context: Context) -> None:
    @app.callback(
        Input("explore-pasted-place", "n_clicks"),
        State("explore-pasted-text", "value"),
        State(*page.URL),
        prevent_initial_call=True,
    )
    def place_text(_: int, text: str | None, search: str) -> None:
        _place(context, text, search)

    @app.callback(
        Input(f"{AGAIN}-place", "n_clicks"),
        State(f"{AGAIN}-text", "value"),
        State(*page.URL),
        prevent_initial_call=True,
    )
    def place_again(_: int, text: str | None, search: str) -> None:
        _hold(context, Address.parse(search).draft, text, search)
        page.close_dialog(AGAIN)
        page.refresh()

    @app.callback(Input(_QUERY, "data"), State(*page.URL), prevent_initial_call=True)
    def place_query(query: dict[str, Any], search: str) -> None:
        _place(context, query["value"], search)


def _hold(context: Context, key: str, text: str | None, search: str) -> None:
    if not text or not text.strip():
        raise LexmapError("There is no text yet. Paste or type some first.")
    find_by_subject(context.run(Address.parse(search)), text)
    with _lock:
        _texts[context.person, key] = text


def _place(context: Context, text: str | None, search: str) -> None:
    key = marks.new_key()
    _hold(context, key, text, search)
    page.close_dialog(DIALOG)
    page.go(**{**page.NEW_QUESTION, "query": None, "draft": key})
