"""The dialog that saves a commentary: of the whole map, or of the chosen unit or its region."""

from typing import Any

from dash import Dash, Input, Output, State, dcc, html, set_props

import engine
from engine.annotations import remarks
from engine.pipeline.point_map import can_have_points
from explorer.address import Address
from explorer.context import Context
from explorer.point_maps import PointsPending
from explorer.views import page
from explorer.views.components import action, attributes, button, counted, dialog, scripted
from explorer.views.explore.exports import file_name
from explorer.views.explore.view_state import ViewState

_ID = "explore-commentary"
_ABOUT = (
    "A book with a section for each unit: its leading documents, and a few of their own sentences with pinpoints. "
    "It has a table of contents, tables of authorities and an index. The search and the filters do not narrow it."
)


def opener() -> html.Button:
    return action("A commentary in Word…", f"{_ID}-open", None)


def fixtures() -> list[Any]:
    cancel = button("Cancel", kind="quiet", **attributes(data_close=_ID))
    busy = html.Span("Writing the book…", id=f"{_ID}-busy", className="hint", role="status", hidden=True)
    buttons = html.Div([button("Save the commentary", f"{_ID}-save", "primary"), cancel, busy], className="row")
    choices = html.Div(id=f"{_ID}-choices", className="stack")
    return [dcc.Store(f"{_ID}-open"), dialog(_ID, "Commentary", html.P(_ABOUT), choices, buttons)]


def _scopes(state: ViewState) -> dict[str, tuple[str, str]]:
    """What a commentary can be on from here, each with its kind and its name. The narrowest comes last."""
    scopes = {"map": ("The whole map", state.run.workspace.name)}
    if state.trail and state.trail[0].region and not state.trail[0].is_aside:
        scopes["region"] = "This region", state.trail[0].region
    if state.unit and state.unit.segments:
        scopes["unit"] = "This unit", state.unit.title or state.unit.path
    return scopes


def register(app: Dash, context: Context) -> None:
    @app.callback(Input(f"{_ID}-open", "data"), State(*page.URL), prevent_initial_call=True)
    def offer(chosen: dict[str, Any], search: str) -> None:
        state = ViewState(context, Address.parse(search))
        scopes = [(key, f"{kind}: {name}") for key, (kind, name) in _scopes(state).items()]
        written = len(remarks.notes(state.run, context.person))
        notes = [("notes", f"With my notes (I have {counted(written, 'note')})")] * bool(written)
        picks = [
            scripted("Picks", id=f"{_ID}-scope", kind="radio", label="Scope", options=scopes, value=[scopes[-1][0]]),
            scripted("Picks", id=f"{_ID}-notes", kind="checkbox", label="Notes", options=notes, value=[]),
        ]
        # A new key makes the controls forget what was chosen the last time.
        set_props(f"{_ID}-choices", {"children": html.Div(picks, className="stack", key=str(chosen["at"]))})
        page.open_dialog(_ID)

    @app.callback(
        Input(f"{_ID}-save", "n_clicks"),
        State(f"{_ID}-scope", "value", allow_optional=True),
        State(f"{_ID}-notes", "value", allow_optional=True),
        State(*page.URL),
        running=[(Output(f"{_ID}-busy", "hidden"), False, True)],
        prevent_initial_call=True,
    )
    def save(_: int, scope: list[str], notes: list[str], search: str) -> None:
        state = ViewState(context, Address.parse(search))
        try:
            if can_have_points(state.run):
                context.run(state.address, "points")
        except PointsPending as pending:
            waiting = "The index needs the point map, which is still being made. Try again in a moment."
            raise engine.LexmapError(pending.job.error or waiting) from None
        scopes, path = _scopes(state), state.address.path
        if scope[0] not in scopes:
            raise engine.LexmapError("The map has moved on since this dialog was opened. Close it and open it again.")
        unit, region = (path if scope == [kind] else "" for kind in ("unit", "region"))
        book = engine.commentary(state.run, unit=unit, region=region, notes=bool(notes), person=context.person)
        page.download(file_name(f"{scopes[scope[0]][1]} commentary", "docx"), book)
        page.close_dialog(_ID)
