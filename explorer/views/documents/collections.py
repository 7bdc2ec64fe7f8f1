"""The user's collections: going to another, and starting, renaming and deleting one."""

from pathlib import Path
from typing import Any

from dash import Dash, Input, Output, State, dcc, html, set_props

from engine import curation
from engine.collection import overview
from engine.corpus.files import as_text
from explorer.catalogue import Collection
from explorer.context import Context
from explorer.views import page
from explorer.views.components import action, attributes, button, counted, dialog, field, static
from explorer.views.documents.lists import VIEW
from explorer.visits import Visit, current_visit

COMMAND = "documents-collection"
"""The store to which buttons send what to do with the page's own collection: a key of `_COMMANDS`."""
_RENAME = "documents-rename"


def layout() -> html.Div:
    name = dcc.Input(id="documents-name", placeholder="Name a new collection", maxLength=80)
    tools = [
        action("Rename", COMMAND, "ask name", "quiet small", **attributes(aria_label="Rename this collection")),
        action("Delete…", COMMAND, "ask delete", "quiet small", **attributes(aria_label="Delete this collection")),
    ]
    return html.Div(
        [
            html.Div([html.H3("Collections", className="eyebrow"), html.Div(tools)], className="spread"),
            html.Div(id="documents-collections"),
            html.Div(
                [
                    html.Label([html.Span("New collection", className="unseen"), name]),
                    button("Start", "documents-start"),
                ],
                className="spread",
            ),
        ],
        className="documents-collections",
    )


def fixtures() -> list[Any]:
    name = field("Name", dcc.Input(id=f"{_RENAME}-name", maxLength=80), "Its addresses and links stay the same.")
    save = html.Div(button("Save the name", f"{_RENAME}-save", "primary"), className="row")
    return [dcc.Store(COMMAND), dialog(_RENAME, "Rename this collection", name, save)]


def register(app: Dash, context: Context) -> None:
    catalogue = context.catalogue

    @app.callback(Output("documents-collections", "children"), Input(VIEW, "data"), Input(*page.REVISION))
    def draw(view: object, _revision: str) -> Any:
        if not view:
            return None
        links = [(listed.workspace.name.casefold(), listed.key, _link(listed)) for listed in catalogue]
        return static(*(link for *_, link in sorted(links)))

    @app.callback(Input(COMMAND, "data"), prevent_initial_call=True)
    def run_command(command: dict[str, Any]) -> None:
        _COMMANDS[command["value"]](context, current_visit().collection)

    @app.callback(*_form("documents-start", "documents-name"), prevent_initial_call=True)
    def start(_clicks: int, _submits: int, name: str | None) -> None:
        page.load(Visit(catalogue.start(name or "")).home)

    @app.callback(*_form(f"{_RENAME}-save", f"{_RENAME}-name"), prevent_initial_call=True)
    def rename(_clicks: int, _submits: int, name: str | None) -> None:
        catalogue.rename(current_visit().collection, name or "")
        page.close_dialog(_RENAME)
        page.refresh()


def _form(button_id: str, field_id: str) -> tuple[Input, Input, State]:
    return Input(button_id, "n_clicks"), Input(field_id, "n_submit"), State(field_id, "value")


def _link(collection: Collection) -> html.A:
    """A link to a collection, with what tells it from another of the same name."""
    workspace = collection.workspace
    place = Path(*next(iter(overview.sources(workspace)), Path(as_text(workspace.path))).parts[-2:])
    size = workspace.run().record.size.documents if workspace.current else 0
    facts = f"{counted(size, 'document')} · {place}"
    is_open = collection.key == current_visit().collection.key
    return html.A(
        [html.Strong(workspace.name), html.Span(facts, className="hint")],
        href=Visit(collection).home,
        title=f"Stored in {as_text(workspace.path)}",
        **attributes(aria_current="true" if is_open else None),
    )


def _ask_name(context: Context, collection: Collection) -> None:
    set_props(f"{_RENAME}-name", {"value": collection.workspace.name})
    page.open_dialog(_RENAME)


def _ask_delete(context: Context, collection: Collection) -> None:
    workspace = collection.workspace
    held = " · ".join(
        f"{noun.capitalize()}: {number:,}" for noun, number in overview.contents(workspace).items() if number
    )
    consequences = [
        f"This erases {as_text(workspace.path)}, and it cannot be undone. Your own files are not touched.",
        held or "It is empty.",
    ]
    answers = [page.answer("Delete the collection", COMMAND, "delete")]
    if not context.catalogue.is_own(workspace):
        consequences.append("Or only take it off the list: it stays on disk, and its links rest until you serve it.")
        answers.append(page.answer("Only take it off the list", COMMAND, "forget", ""))
    page.ask(f"Delete the collection “{workspace.name}”?", consequences, *answers)


def _delete(context: Context, collection: Collection) -> None:
    curation.delete_collection(collection.workspace, page.refuse_to_wait)
    _forget(context, collection)


def _forget(context: Context, collection: Collection) -> None:
    context.previews.drop_all(collection.workspace)
    context.point_maps.cancel_all(collection.workspace)
    context.catalogue.forget(collection)
    page.load("/")


_COMMANDS = {"ask name": _ask_name, "ask delete": _ask_delete, "delete": _delete, "forget": _forget}
