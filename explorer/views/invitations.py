"""Making, renewing and revoking private links: the same controls for readers and for evaluators."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from dash import Dash, Input, Output, State, dcc, html, set_props
from dash.exceptions import PreventUpdate

from engine.evaluation import invitations
from explorer.access import current_address, current_site
from explorer.context import Context
from explorer.links import private_link
from explorer.views import page
from explorer.views.components import action, attributes, button, static

_COPY = """(clicks, id) => {
    if (!clicks) return;
    getSelection().selectAllChildren(document.getElementById(id));
    if (document.execCommand("copy")) dash_clientside.set_props(`${id}-copy`, { children: "Copied" });
}"""
_ENDINGS = {
    "renew": ("Replace the link", "It stops working at once, and you must send the new one. What they wrote stays."),
    "revoke": ("Revoke the link", "It stops working at once. What they wrote stays, and a new link leads back to it."),
}
"""For each way to end a link: the button that confirms it, and what follows."""


@dataclass(frozen=True)
class Invitations:
    """The controls for one kind of guest, whom `noun` names. All their ids start with `id`."""

    id: str
    noun: str
    draw: Callable[[Context, int | None], Any]
    """Draws the table of a study's evaluators or, given None for the study, of the readers."""

    def stores(self) -> list[dcc.Store]:
        """The stores that must stay in the page. One that is drawn again repeats its last command, such as a revoke."""
        return [dcc.Store(f"{self.id}-act")]

    def layout(self, context: Context, study: int | None, inviting: bool = True) -> html.Div:
        name = dcc.Input(
            id=f"{self.id}-name", placeholder=f"The {self.noun}'s name", maxLength=invitations.NAME_CHARACTERS
        )
        form = [html.Label([html.Span("Name", className="unseen"), name]), button("Make a link", f"{self.id}-invite")]
        return html.Div(
            [
                dcc.Store(f"{self.id}-study", data=study),
                html.Div(self.draw(context, study), id=f"{self.id}-table"),
                html.Div(form, className="row guests-form", hidden=not inviting),
                html.Div(id=f"{self.id}-made", role="status"),
            ],
            className="stack",
        )

    def table(self, columns: Sequence[str], rows: Sequence[tuple[str, bool, Sequence[Any]]]) -> Any:
        """Each row has a name, whether the link works, and the cells of `columns`."""

        def act(title: str, verb: str, name: str, kind: str, ends_link: bool) -> html.Button:
            command = {"verb": verb, "name": name, "ask": ends_link}
            return action(title, f"{self.id}-act", command, kind, **attributes(aria_label=f"{title}: {name}"))

        def row(name: str, active: bool, cells: Sequence[Any]) -> html.Tr:
            state = html.Span("Active" if active else "Revoked", className="badge good" if active else "badge bad")
            revoke = act("Revoke", "revoke", name, "small danger", True) if active else None
            buttons = html.Div([act("New link", "renew", name, "small", active), revoke], className="row")
            return html.Tr([html.Td(cell) for cell in (name, *cells, state, buttons)])

        if not rows:
            return html.P(f"No {self.noun} is invited yet.", className="hint")
        titles: tuple[Any, ...] = (self.noun.capitalize(), *columns, "Link", html.Span("Actions", className="unseen"))
        head, body = html.Thead(html.Tr([html.Th(title) for title in titles])), html.Tbody([row(*r) for r in rows])
        return static(html.Table([head, body], className="table guests"))

    def register_writes(self, app: Dash, context: Context) -> None:
        study_state = State(f"{self.id}-study", "data")
        app.clientside_callback(_COPY, Input(f"{self.id}-link-copy", "n_clicks"), State(f"{self.id}-link", "id"))

        def show(study: int | None, made: Any) -> None:
            set_props(f"{self.id}-table", {"children": self.draw(context, study)})
            set_props(f"{self.id}-made", {"children": made})

        @app.callback(
            Output(f"{self.id}-name", "value"),
            Input(f"{self.id}-invite", "n_clicks"),
            Input(f"{self.id}-name", "n_submit"),
            State(f"{self.id}-name", "value"),
            study_state,
            prevent_initial_call=True,
        )
        def invite(clicks: int | None, submits: int | None, name: str | None, study: int | None) -> str:
            if not clicks and not submits:
                raise PreventUpdate
            show(study, self._link(name or "", invitations.invite(context.workspace, name or "", study)))
            return ""

        @app.callback(Input(f"{self.id}-act", "data"), study_state, prevent_initial_call=True)
        def change(chosen: dict[str, Any] | None, study: int | None) -> None:
            if not chosen:
                raise PreventUpdate
            command = chosen["value"]
            verb, name = command["verb"], command["name"]
            if command["ask"]:
                title, consequence = _ENDINGS[verb]
                confirm = page.answer(title, f"{self.id}-act", command | {"ask": False})
                page.ask(f"End the link that {name} has now?", [consequence], confirm)
            elif verb == "renew":
                show(study, self._link(name, invitations.invite(context.workspace, name, study, renew=True)))
            else:
                invitations.revoke(context.workspace, name, study)
                show(study, [])
                page.toast(f"The link for {name} no longer works.")

    def _link(self, name: str, token: str) -> html.Div:
        link = private_link(current_address(), token)
        controls = [html.Code(link, id=f"{self.id}-link"), button("Copy", f"{self.id}-link-copy", "small")]
        if self.noun == "evaluator":
            controls.append(html.A("Open", href=link, target="_blank", className="button small"))
        local = " It works on this machine only. For others, serve with --host or --public-url."
        advice = f"Pass it on privately. It is shown only this once.{local * (not current_site().shared)}"
        parts = [html.Strong(f"The link for {name}"), html.Div(controls, className="row"), html.P(advice)]
        return html.Div(parts, className="notice guests-link", key=invitations.digest(token))
