"""Boost, ignore and merge, beside a label in Explore."""

from typing import Any

from dash import Dash, Input, Output, State, dcc, html, set_props

from engine.browsing.units import unit_at
from engine.editing import working_copy
from engine.errors import LexmapError
from engine.workspace.somlib_input import holds_vectors
from explorer.address import Address
from explorer.context import Context
from explorer.views import page
from explorer.views.components import action, button, dialog, field, static
from explorer.views.ontology.edits import ORDER, order

DIALOG = "steer-merge"


def layout(context: Context, address: Address) -> html.Span | None:
    if holds_vectors(context.workspace):
        return None
    tools = [
        order("Boost", "boost", hint="Double this term’s weight", term=address.label),
        order("Ignore", "ignore", hint="Keep this term out of the map and its labels", term=address.label),
        action("Merge…", "steer-asked", address.label, "small", title="Count this term as another"),
    ]
    return html.Span(tools, className="row")


def stores() -> list[Any]:
    into = dcc.Input(id="steer-into", list="steer-known", autoComplete="off")
    return [
        dcc.Store("steer-asked"),
        dialog(
            DIALOG,
            "Merge with another term",
            html.P(id="steer-term"),
            field("Count it as", into, "Another label, a concept of the ontology, or a new name."),
            html.Datalist(id="steer-known"),
            html.Div(button("Merge", "steer-go", "primary"), className="row"),
        ),
    ]


def register_writes(app: Dash, context: Context) -> None:
    @app.callback(
        Output("steer-term", "children"),
        Output("steer-into", "value"),
        Output("steer-known", "children"),
        Input("steer-asked", "data"),
        State(*page.URL),
        prevent_initial_call=True,
    )
    def ask(asked: dict[str, Any], search: str) -> tuple[str, str, Any]:
        address, workspace = Address.parse(search), context.workspace
        labels = [label.text for label in unit_at(workspace.run(address.run), address.path).labels]
        concepts = [concept.name for concept in working_copy.load(workspace).ontology.concepts]
        known = [html.Option(value=name) for name in dict.fromkeys(labels + concepts) if name != asked["value"]]
        page.open_dialog(DIALOG)
        return f"“{asked['value']}” becomes a synonym.", "", static(*known)

    @app.callback(
        Input("steer-go", "n_clicks"),
        Input("steer-into", "n_submit"),
        State("steer-into", "value"),
        State("steer-asked", "data"),
        prevent_initial_call=True,
    )
    def merge(_: int, __: int, into: str | None, asked: dict[str, Any]) -> None:
        if not (into or "").strip():
            raise LexmapError("There is nothing to merge it with. Type or choose a term.")
        page.close_dialog(DIALOG)
        set_props(
            ORDER, {"data": {"value": {"do": "merge", "terms": [asked["value"]], "into": into}, "at": asked["at"]}}
        )
