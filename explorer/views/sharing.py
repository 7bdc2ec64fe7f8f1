"""In the header: whose page it is, the owner's links for readers, and the way out."""

from typing import Any

from dash import Dash, Input, Output, dcc, html

from engine.evaluation.invitations import guests
from explorer.address import Address
from explorer.context import Context
from explorer.links import LEAVE
from explorer.views.components import action, attributes, dialog
from explorer.views.invitations import Invitations
from explorer.visits import current_visit

_DIALOG = "sharing"


def layout(context: Context, address: Address) -> Any:
    if reader := current_visit().guest:
        return html.Div([_person(f"{reader.name} (reader)"), _sign_out()], className="contents")
    opener = action("Share", "sharing-opened", True, **attributes(data_open=_DIALOG))
    body = dialog(_DIALOG, "Share this map", html.Div(id="sharing-body", className="stack"))
    return html.Div([opener, _person("Owner"), dcc.Store("sharing-opened"), body], className="contents")


def _person(name: str) -> html.Span:
    return html.Span(name, className="badge person", title=f"This page is open as: {name}")


def _sign_out() -> html.Form:
    return html.Form(
        html.Button("Sign out", type="submit", className="button quiet small"), action=LEAVE, method="post"
    )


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
        own = html.P("This browser is signed in as the owner of all your collections.", className="hint")
        return [html.P(about), _READERS.layout(context, None), html.Div([own, _sign_out()], className="spread")]


def _table(context: Context, study: int | None) -> Any:
    return _READERS.table((), [(reader.name, reader.has_link, ()) for reader in guests(context.workspace)])


_READERS = Invitations("sharing-readers", "reader", _table)
