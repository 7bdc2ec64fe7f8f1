"""The choice of a list's order, and what a list says about its order."""

from typing import Any

from dash import html

from engine.browsing.authority import Standing
from engine.browsing.orders import lack_dates
from explorer.views.components import attributes, counted, link
from explorer.views.explore.view_state import ViewState

_ORDERS = {
    "relevance": ("Relevance", "The best fit first"),
    "date": ("Oldest", "By date, the oldest first"),
    "newest": ("Newest", "By date, the newest first"),
    "authority": ("Authority", "First the document that the most of these documents cite"),
}


def bar(state: ViewState) -> list[Any]:
    """The switch between the orders. There is none for a single document."""
    if len(state.ranking.documents) < 2:
        return []
    # With nothing chosen or sought, nothing is more relevant than the rest, and the newest documents come first.
    default = "relevance" if state.unit or state.sought else "newest"
    current = default if state.order == "relevance" else state.order
    links = [
        link(title, None, hint, order == current, sort=None if order == "relevance" else order, page=None)
        for order, (title, hint) in _ORDERS.items()
        if order != "relevance" or default == "relevance"
    ]
    return [html.Nav(links, className="switch orders", **attributes(aria_label="Sort by")), _caveat(state)]


def _caveat(state: ViewState) -> html.P | None:
    if state.order in ("date", "newest") and (undated := int(lack_dates(state.run, state.ranking.documents).sum())):
        return html.P(f"At the end: {counted(undated, 'document')} with no date.", className="hint")
    if state.order == "authority" and not any(standing.overall for standing in state.standings.values()):
        return html.P("lexmap found no citation of any of these in the collection.", className="hint")
    return None


def how_cited(state: ViewState, document: int) -> str:
    """In a list by authority, why the document stands where it does. Else ""."""
    return cited_words(state.standings[document]) if state.order == "authority" else ""


def cited_words(standing: Standing) -> str:
    if not standing.overall:
        return "not cited in the collection"
    elsewhere = f", {standing.overall:,} in the collection" if standing.overall > standing.here else ""
    return f"cited by {f'{standing.here:,}' if standing.here else 'none'} of these{elsewhere}"
