"""The list of units' names and adopted labels, and how a remark that has lost its unit is shown and put back."""

import json
from typing import Any

from dash import Dash, Input, dcc, html

from engine.annotations import remarks
from engine.annotations.remarks import Remark
from explorer.context import Context
from explorer.views import page
from explorer.views.components import action, attributes, empty, link
from explorer.views.explore.lists import Cards, paged
from explorer.views.explore.remark_dialogs import DELETE, opens
from explorer.views.explore.view_state import NO_DOCUMENT, ViewState

DESK = "names"
"""The value of the address's `desk` that opens the list."""
_MOVE, _UNDO = "explore-move", "explore-undo"
_KINDS = {"title": "Name", "labels": "Adopted labels", "region": "Region"}


def fixtures() -> list[Any]:
    return [dcc.Store(_MOVE), dcc.Store(_UNDO)]


def desk_link(state: ViewState) -> html.A | None:
    """The owner's link to the list, if there is anything in it."""
    listed = remarks.names_and_labels(state.run) if _is_owner(state) else []
    if not listed:
        return None
    waiting = sum(remark.is_waiting for remark in listed)
    count = html.Span(f"{waiting} waiting" if waiting else len(listed), className="badge warn" if waiting else "hint")
    return link(["Names", count], current=state.address.desk == DESK, desk=DESK, page=None, **NO_DOCUMENT)


def adopted_hint(state: ViewState) -> html.P | None:
    """Says so if the chosen unit's labels were adopted from a study."""
    if state.address.path not in remarks.adopted_labels(state.run):
        return None
    change = link("Change", desk=DESK, page=None) if _is_owner(state) else None
    return html.P(["These labels were adopted from a study. ", change], className="hint")


def desk(state: ViewState) -> list[Any]:
    """The panel with all names and adopted labels: first those that wait for a unit, then the newest."""
    listed = sorted(remarks.names_and_labels(state.run), key=lambda remark: (remark.is_waiting, remark.id))[::-1]
    shown, pages = paged(state, listed)
    close = link("Close", className="button small quiet", desk=None, page=None)
    rows = html.Ul([_row(state, remark) for remark in shown], className="rows")
    return [
        html.Div([html.P("Everyone sees these", className="eyebrow"), close], className="spread"),
        html.H2("Names and adopted labels"),
        rows if listed else empty(f"None on the {state.noun} map", "Open a unit, and choose Rename."),
        pages,
    ]


def _row(state: ViewState, remark: Remark) -> html.Li:
    text, earlier = _shown(remark.kind, remark.text), remarks.replaced_text(state.run.workspace, remark.id)
    facts = [_KINDS[remark.kind], remark.created[:10], earlier and f"in place of “{_shown(remark.kind, earlier)}”"]
    label = f"{text or 'taking off'} ({_KINDS[remark.kind].lower()})"
    if remark.is_waiting and not earlier:
        tool = opens(DELETE, "Delete", label=f"Delete {label}", remark=remark.id)
    else:
        named = attributes(aria_label=f"Undo {label}")
        tool = action("Undo", _UNDO, {"remark": remark.id, "text": text}, "quiet small", **named)
    footer = [html.Span(" · ".join(filter(None, facts)), className="hint"), tool if _is_owner(state) else None]
    heading = html.Strong(text) if text else html.Em("Taken off")
    return html.Li([heading, unit_of(state, remark), html.Div(footer, className="spread")])


def _is_owner(state: ViewState) -> bool:
    return state.context.role == "owner"


def _shown(kind: str, text: str) -> str:
    return ", ".join(json.loads(text)) if kind == "labels" and text else text


def unit_of(state: ViewState, remark: Remark) -> html.Div:
    """A link to a remark's unit or, if the run has none, what that was about and a way to choose another."""
    if remark.kind == "region":
        return _region_of(state, remark)
    if remark.path:
        return html.Div(Cards(state).unit_link(remark.path))
    about = _about(remark)
    if remark.map != state.run.record.map:
        other = link("point map" if remark.map == "points" else "subject map", **page.OTHER_MAP, map=remark.map)
        return html.Div([f"On a unit{about} in the ", other, "."], className="hint")
    said: list[Any] = [html.Span("Waiting", className="badge warn"), f" Its unit{about} has no match in this run."]
    homes = dict.fromkeys(path for path in (remark.nearest, state.address.path) if path)
    if remark.kind != "note" and not _is_owner(state):
        homes = {}
    elif not homes:
        said.append(" To put it on another, open that unit and come back to this list.")
    buttons = [_move_button(state, remark, path) for path in homes]
    return html.Div([html.P(said, className="hint"), html.Div(buttons, className="row")], className="waiting")


def _about(remark: Remark) -> str:
    return f" ({', '.join(remark.about)})" if remark.about else ""


def _region_of(state: ViewState, remark: Remark) -> html.Div:
    if remark.path:
        units = next(region.units for region in state.regions if region.units[0].path == remark.path)
        return html.Div(", ".join(unit.title for unit in units if unit.title), className="hint")
    said: list[Any] = [
        html.Span("Waiting", className="badge warn"),
        f" Its region{_about(remark)} has no match in this run.",
    ]
    tops = [state.trail_to(path)[0] for path in (state.address.path, remark.nearest) if path and _is_owner(state)]
    homes = {unit.region: unit.path for unit in tops if unit.region}
    buttons = [_move_button(state, remark, path) for path in homes.values()]
    return html.Div([html.P(said, className="hint"), html.Div(buttons, className="row")], className="waiting")


def _move_button(state: ViewState, remark: Remark, path: str) -> html.Button:
    unit = state.trail_to(path)[-1]
    title = (unit.region if remark.kind == "region" else unit.title) or path
    why = "This unit has most of that text" if path == remark.nearest else "The unit that you have open"
    value = {"remark": remark.id, "run": state.run.id, "map": state.run.record.map, "path": path}
    return action(f"Put on “{title}”", _MOVE, value, "small", title=f"{why}: {path}")


def register(app: Dash, context: Context) -> None:
    # Everybody moves their own notes. Names and labels are the owner's remarks, so nobody else can move those.
    @app.callback(Input(_MOVE, "data"), prevent_initial_call=True)
    def move(chosen: dict[str, Any]) -> None:
        to = chosen["value"]
        remarks.move(context.workspace.run(to["run"], to["map"]), to["remark"], to["path"], context.person)
        page.refresh()


def register_writes(app: Dash, context: Context) -> None:
    @app.callback(Input(_UNDO, "data"), prevent_initial_call=True)
    def undo(chosen: dict[str, Any]) -> None:
        remarks.delete(context.workspace, chosen["value"]["remark"])
        page.toast(f"“{text}” is taken back." if (text := chosen["value"]["text"]) else "Undone.")
        page.refresh()
