"""The notice under Explore's map that the ontology has edits which the map does not reflect yet."""

from typing import Any

from dash import Dash, html

from engine.editing import working_copy
from explorer.address import Address
from explorer.context import Context
from explorer.views.components import link, static
from explorer.views.ontology import edits, rerun
from explorer.views.page import Piece


def _draw(context: Context, address: Address) -> Any:
    copy = working_copy.load(context.workspace)
    if not copy.pending or address.run not in ("", str(context.workspace.current)):
        return None
    rerun.warm(context)
    review = link("Review", "button small", tab="ontology", bench=None)
    parts = [
        html.Span(rerun.out_of_date(copy)),
        edits.command_button("Undo", "undo"),
        review,
        rerun.rerun_button("primary small"),
    ]
    return static(html.Div(parts, className="notice warn row outdated", role="status"))


_NOTICE = Piece("outdated", ("run",), _draw)


def layout(context: Context, address: Address) -> Any:
    return _NOTICE.layout()


def register(app: Dash, context: Context) -> None:
    _NOTICE.register(app, context)
