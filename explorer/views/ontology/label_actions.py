"""Boost, ignore and merge, beside a label in Explore."""

from typing import Any

from dash import Dash, Input, Output, State, dcc, html, set_props

from engine.browsing.units import unit_at
from engine.editing import working_copy
from engine.errors import LexmapError
from explorer.address import Address
from explorer.context import Context
from explorer.views import page
from explorer.views.components import action, button, dialog, field, static
from explorer.views.ontology.edits import COMMAND, command_button

DIALOG = "label-merge"


def layout(context: Context, address: Address) -> html.Span | None:
    if context.workspace.holds_vectors:
        return None
    tools = [
        command_button("Boost", "boost", hint="Double this term’s weight", term=address.label),
        command_button("Ignore", "ignore", hint="Keep this term out of the map and its labels", term=address.label),
        action("Merge…", "label-merge-asked", address.label, "small", title="Count this term as another"),
    ]
    return html.Span(tools, className="row")


def stores() -> list[Any]:
    into = dcc.Input(id="label-merge-into", list="label-merge-known", autoComplete="off")
    return [
        dcc.Store("label-merge-asked"),
        dialog(
            DIALOG,
            "Merge with another term",
            html.P(id="label-merge-term"),
            field("Count it as", into, "Another label, a concept of the ontology, or a new name."),
            html.Datalist(id="label-merge-known"),
            html.Div(button("Merge", "label-merge-go", "primary"), className="row"),
        ),
    ]


def register_writes(app: Dash, context: Context) -> None:
    @app.callback(
        Output("label-merge-term", "children"),
        Output("label-merge-into", "value"),
        Output("label-merge-known", "children"),
        Input("label-merge-asked", "data"),
        State(*page.URL),
        prevent_initial_call=True,
    )
    def ask(asked: dict[str, Any], search: str) -> tuple[str, str, Any]:
        address, workspace = Address.parse(search), context.workspace
        labels = [label.text for label in unit_at(context.run(address), address.path).labels]
        concepts = [concept.name for concept in working_copy.load(workspace).ontology.concepts]
        known = [html.Option(value=name) for name in dict.fromkeys(labels + concepts) if name != asked["value"]]
        page.open_dialog(DIALOG)
        return f"“{asked['value']}” becomes a synonym.", "", static(*known)

    @app.callback(
        Input("label-merge-go", "n_clicks"),
        Input("label-merge-into", "n_submit"),
        State("label-merge-into", "value"),
        State("label-merge-asked", "data"),
        prevent_initial_call=True,
    )
    def merge(_: int, __: int, into: str | None, asked: dict[str, Any]) -> None:
        if not (into or "").strip():
            raise LexmapError("There is nothing to merge it with. Type or choose a term.")
        page.close_dialog(DIALOG)
        set_props(
            COMMAND, {"data": {"value": {"do": "merge", "terms": [asked["value"]], "into": into}, "at": asked["at"]}}
        )
