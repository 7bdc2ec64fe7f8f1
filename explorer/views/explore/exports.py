"""Downloads from Explore: the listed passages as a table, the reading list as a memo, and a map as one HTML file."""

import re
from typing import Any

from dash import Dash, Input, Output, State, dcc, html

from engine.annotations import reading_list
from engine.browsing.passages import collected, passages
from engine.exports.files import export, passage_table
from explorer.address import Address
from explorer.context import Context
from explorer.views import page
from explorer.views.components import action, menu
from explorer.views.explore.view_state import ViewState

_FORMAT = "explore-export"


def fixtures() -> list[Any]:
    return [
        dcc.Store(_FORMAT),
        html.Div("Preparing the file…", id="explore-busy", className="busy notice", hidden=True),
    ]


def list_menu() -> html.Details:
    """The menu that exports the passages which the unit panel lists, on all its pages."""
    return menu("Export", [action("Passages for Excel", _FORMAT, "xlsx"), action("Passages as CSV", _FORMAT, "csv")])


def memo_button() -> html.Button:
    return action("Memo in Word", _FORMAT, "docx", "primary small")


def whole_map_button(state: ViewState) -> html.Button:
    return action(f"All {state.noun}s as one HTML file", _FORMAT, "html")


def file_name(title: str, extension: str) -> str:
    stem = "-".join(re.findall(r"\w+", title.lower()))[:80]
    return f"{stem or 'lexmap'}.{extension}"


def register(app: Dash, context: Context) -> None:
    @app.callback(
        Input(_FORMAT, "data"),
        State(*page.URL),
        running=[(Output("explore-busy", "hidden"), False, True)],
        prevent_initial_call=True,
    )
    def save(chosen: dict[str, Any], search: str) -> None:
        state, format = ViewState(context, Address.parse(search)), chosen["value"]
        run, address = state.run, state.address
        whole = f"{run.workspace.name} {run.settings.map}"
        if format == "html":
            name, content = whole, export(run, format)
        elif format == "docx":
            # python-docx takes a while to load, and the first page does not need it.
            from engine.exports.memo import memo

            name, content = f"{run.workspace.name} memo", memo(run, context.person)
        elif address.desk:
            held = reading_list.passages(run, context.person)
            listed, comments = [collected(run, remark) for remark in held], [remark.text for remark in held]
            name, content = "reading list", passage_table(run, listed, format, comments)
        else:
            name = f"{state.unit.title if state.unit else whole} {address.label} {address.query}"
            content = passage_table(run, passages(run, state.listed.rows), format)
        page.download(file_name(name, format), content)
