"""In the header: the owner's links for readers, and a reader's way out."""

from typing import Any

from dash import Dash, Input, Output, dcc, html

from engine.evaluation.invitations import guests
from explorer.address import Address
from explorer.context import Context
from explorer.links import LEAVE
from explorer.views.components import action, attributes, dialog
from explorer.views.invitations import Invitations

_DIALOG = "sharing"


def layout(context: Context, address: Address) -> Any:
    if context.role != "owner":
        leave = html.Button("Sign out", type="submit", className="button quiet small")
        return html.Form(leave, action=LEAVE, method="post")
    opener = action("Share", "sharing-opened", True, **attributes(data_open=_DIALOG))
    body = dialog(_DIALOG, "Share this map", html.Div(id="sharing-body", className="stack"))
    return html.Div([opener, dcc.Store("sharing-opened"), body], className="contents")


def stores() -> list[dcc.Store]:
    return _READERS.stores()


def register_writes(app: Dash, context: Context) -> None:
    _READERS.register_writes(app, context)

    @app.callback(Output("sharing-body", "children"), Input("sharing-opened", "data"), prevent_initial_call=True)
    def fill(_: object) -> list[Any]:
        about = (
            "A reader can explore and read every document, with notes and a reading list of their own, and changes "
            "nothing that is shared. Evaluators get their links in Evaluate."
        )
        return [html.P(about), _READERS.layout(context, None)]


def _table(context: Context, study: int | None) -> Any:
    return _READERS.table((), [(reader.name, reader.has_link, ()) for reader in guests(context.workspace)])


_READERS = Invitations("sharing-readers", "reader", _table)
