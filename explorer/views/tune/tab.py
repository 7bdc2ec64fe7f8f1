"""The Tune tab: sliders above, the preview in the middle, and a panel that looks into it."""

import secrets
from typing import Any

from dash import Dash, dcc, html

from explorer.address import Address
from explorer.context import Context
from explorer.views.components import attributes, empty, static, tabs
from explorer.views.page import Piece
from explorer.views.tune import controls, growth, measures, preview_map, runs, sweep
from explorer.views.tune.view_state import PANEL, PRESET, SESSION

_PANELS = {
    "measures": ("Measures", measures),
    "growth": ("Growth", growth),
    "sweep": ("Sweep", sweep),
    "settings": ("Settings", controls),
    "runs": ("Runs", runs),
}


def _draw_panel(context: Context, address: Address) -> Any:
    name = address.extra[PANEL] if address.extra.get(PANEL) in _PANELS else "measures"
    titles = {key: title for key, (title, _) in _PANELS.items()}
    parts = _PANELS[name][1].panel(context, address)
    # A watch that is drawn again in its old place loses its search, so a panel that has one is mounted anew.
    key = secrets.token_hex(4) if isinstance(parts, list) else name
    body = html.Div(parts, className="tune-body scroll stack", key=key, tabIndex=0)
    return [static(tabs(PANEL, titles, name, "Panels")), body]


_PANEL = Piece("tune-panel", ("run", "page", PANEL, PRESET, runs.AGAINST), _draw_panel)


def stores() -> list[dcc.Store]:
    return [dcc.Store(SESSION[0], data=secrets.token_hex(8))]


def layout(context: Context, address: Address) -> html.Div:
    if context.workspace.current is None:
        return empty("No map yet", "Add documents to make one. Then you can tune it here.")
    context.previews.warm(context.workspace.run())
    return html.Div(
        [
            controls.sliders(),
            preview_map.keep_controls(),
            preview_map.layout(),
            html.Section(_PANEL.layout("panel"), className="tune-side", **attributes(aria_label="Details")),
            *runs.fixtures(),
        ],
        className="tune",
    )


def register(app: Dash, context: Context) -> None:
    for part in (preview_map, controls, _PANEL, measures, growth, sweep, runs):
        part.register(app, context)


def register_writes(app: Dash, context: Context) -> None:
    runs.register_writes(app, context)
