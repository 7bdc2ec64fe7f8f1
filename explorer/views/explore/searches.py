"""What the panel says of a search itself: why it is not understood, how to save it, and the saved ones."""

from typing import Any
from urllib.parse import parse_qs, urlencode

from dash import Dash, Input, State, html, set_props

from engine.annotations.searches import SavedSearch, rename_search, save_search, saved_searches
from explorer.address import FILTER, Address
from explorer.context import Context
from explorer.views import page, search_help
from explorer.views.components import dialog_button, empty, link
from explorer.views.explore import conditions
from explorer.views.explore.lists import paged
from explorer.views.explore.remark_dialogs import DELETE, SEARCH_NAME, done, form_states, opens
from explorer.views.explore.view_state import NO_DOCUMENT, NO_FILTERS, ViewState

DESK = "searches"
_CHOICES = ("map", "sort", "by")
"""The parameters that are saved with a search, beside its filters."""


def save_button(state: ViewState) -> html.Button | None:
    if not state.address.query:
        return None
    return opens(SEARCH_NAME, "Save search", "small", text=state.address.query)


def refusal(state: ViewState) -> html.Div:
    """What the panel shows in place of the results of a search that is not understood."""
    ways_on = [
        dialog_button("How to search", search_help.DIALOG),
        link("Remove the search", "button quiet", query=None),
    ]
    return html.Div(empty("Nothing was searched for", state.refusal, html.Div(ways_on, className="row")), role="alert")


def desk_link(state: ViewState) -> html.A | None:
    count = len(saved_searches(state.run.workspace, state.context.person))
    title = ["Saved searches", html.Span(count, className="hint")]
    return link(title, current=state.address.desk == DESK, desk=DESK, page=None, **NO_DOCUMENT) if count else None


def desk(state: ViewState) -> list[Any]:
    held = saved_searches(state.run.workspace, state.context.person)
    shown, pages = paged(state, held)
    close = link("Close", className="button small quiet", desk=None, page=None)
    advice = "Search, and choose “Save search” above the results."
    return [
        html.Div([html.P(f"{len(held):,} saved", className="eyebrow"), close], className="spread"),
        html.H2("Saved searches"),
        html.Ul([_row(saved) for saved in shown], className="rows") if held else empty("Nothing here yet", advice),
        pages,
    ]


def _row(saved: SavedSearch) -> html.Li:
    again: dict[str, Any] = (
        page.NEW_QUESTION | NO_FILTERS | dict.fromkeys(_CHOICES) | saved.options | {"query": saved.query}
    )
    filters = conditions.in_words(conditions.of_filters(Address.parse(urlencode(saved.options, doseq=True))))
    tools = [
        opens(SEARCH_NAME, "Rename", label=f"Rename {saved.name}", remark=saved.id, text=saved.name),
        opens(DELETE, "Delete", label=f"Delete {saved.name}", remark=saved.id),
    ]
    about: Any = [html.Code(saved.query), " ", filters] if saved.name != saved.query else filters
    run = link(saved.name, "title", "Run this search", **again)
    return html.Li(
        [run, html.Div([html.P(about, className="hint"), html.Div(tools, className="row")], className="spread")]
    )


def register(app: Dash, context: Context) -> None:
    @app.callback(
        Input(f"{SEARCH_NAME}-save", "n_clicks"),
        Input(f"{SEARCH_NAME}-text", "n_submit"),
        *form_states(SEARCH_NAME),
        State(*page.URL),
        prevent_initial_call=True,
    )
    def save(_: int, __: int, chosen: dict[str, Any], name: str | None, search: str) -> None:
        if id := chosen["value"].get("remark"):
            rename_search(context.workspace, id, name or "", context.person)
        else:
            given = parse_qs(search.removeprefix("?"))
            options = {
                key: values
                for key, values in given.items()
                if key in (*_CHOICES, "since", "until") or key.startswith(FILTER)
            }
            save_search(context.workspace, name or "", Address.parse(search).query, options, context.person)
        set_props(f"{SEARCH_NAME}-text", {"value": ""})
        done(SEARCH_NAME, "Search renamed." if id else "Search saved.")
