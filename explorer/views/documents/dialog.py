"""The Documents dialog: adding files, looking through what was read, and changing collection."""

from typing import Any

from dash import Dash, html

from engine import limits
from engine.corpus.readers.table import format_names
from explorer.address import Address
from explorer.context import Context
from explorer.views.components import attributes, button, dialog, dialog_button, scripted
from explorer.views.documents import collections, jobs, lists, uploads

DIALOG = "documents"


def layout(context: Context, address: Address) -> html.Button:
    return dialog_button(["Documents", jobs.badge()], DIALOG, "documents-open")


def stores() -> list[Any]:
    side = html.Div(
        [_drop_zone(), scripted("Sending", id="documents-sending"), jobs.layout(), collections.layout()],
        className="stack documents-side",
    )
    return [
        dialog(DIALOG, "Documents", html.Div([side, lists.layout()], className="documents"), wide=True),
        *lists.fixtures(),
        *jobs.fixtures(),
        *collections.fixtures(),
    ]


def register_writes(app: Dash, context: Context) -> None:
    for part in (uploads, jobs, lists, collections):
        part.register(app, context)


def _drop_zone() -> html.Div:
    """The area for adding files. `assets/documents.js` handles its drops and buttons."""

    def picker(title: str, what: str, kind: str = "") -> html.Button:
        return button(title, kind=kind, **attributes(data_pick=what))

    formats = format_names("zip")
    return html.Div(
        [
            html.P("Drop files or folders here", className="empty-title"),
            html.Div([picker("Add files", "files", "primary"), picker("Add a folder", "folder")], className="row"),
            html.P(f"{formats}, up to {limits.UPLOAD_BYTES >> 30} GB at a time.", className="hint"),
            picker("Add a table of metadata", "metadata", "quiet small"),
        ],
        className="documents-drop",
    )
