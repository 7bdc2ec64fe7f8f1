"""Starting a new collection, and switching to another."""

from pathlib import Path
from typing import Any

from dash import Dash, Input, Output, State, dcc, html
from dash.exceptions import PreventUpdate

from engine.collection import inventory
from engine.errors import LexmapError
from engine.workspace.workspace import Workspace
from explorer.context import Context
from explorer.resources import workspaces_folder
from explorer.views import page
from explorer.views.components import action, attributes, button, static
from explorer.views.documents.lists import VIEW

CHOICE = "documents-collection"


def layout() -> html.Div:
    name = dcc.Input(id="documents-name", placeholder="Name a new collection", maxLength=80)
    return html.Div(
        [
            html.H3("Collections", className="eyebrow"),
            html.Div(id="documents-collections"),
            html.Div(
                [
                    html.Label([html.Span("New collection", className="unseen"), name]),
                    button("Start", "documents-start"),
                ],
                className="spread",
            ),
            dcc.Store(CHOICE),
        ],
        className="documents-collections",
    )


def register(app: Dash, context: Context) -> None:
    left: set[Path] = set()
    """The collections that this server has had open. They may lie outside the user's data folder."""

    def choices() -> dict[Path, str]:
        return inventory.collections([context.workspace.path, *left, *workspaces_folder().glob("*")])

    def turn_to(workspace: Workspace) -> None:
        left.add(context.workspace.path)
        context.workspace = workspace
        page.restart()

    @app.callback(Output("documents-collections", "children"), Input(VIEW, "data"), prevent_initial_call=True)
    def draw(_view: object) -> Any:
        here = context.workspace.path
        return static(
            *(
                action(name, CHOICE, str(path), "quiet", title=str(path), **attributes(aria_pressed=path == here))
                for path, name in choices().items()
            )
        )

    @app.callback(Input(CHOICE, "data"), prevent_initial_call=True)
    def choose(choice: dict[str, Any]) -> None:
        if (path := Path(choice["value"])) == context.workspace.path:
            raise PreventUpdate
        if path not in choices():
            raise LexmapError("That collection has been moved or deleted. Open it with: lexmap serve FOLDER")
        turn_to(Workspace(path))

    @app.callback(
        Input("documents-start", "n_clicks"),
        Input("documents-name", "n_submit"),
        State("documents-name", "value"),
        prevent_initial_call=True,
    )
    def start(_clicks: int, _submits: int, name: str | None) -> None:
        turn_to(inventory.start_collection(workspaces_folder(), name or ""))
