"""Under the grid, while the ontology is small: concepts from the map's own titles, each a click from a weight."""

from typing import Any

from dash import html

from engine.editing import working_copy
from engine.editing.proposals import Proposal, proposals
from explorer.address import Address
from explorer.context import Context
from explorer.views.components import attributes, static
from explorer.views.ontology.edits import command_button
from explorer.views.page import Piece

MOST_ROWS = 8
"""An ontology with more rows needs no help to start, and needs the room."""
_WEIGHTS = (
    ("Stress", 2, "Weight 2: it counts double"),
    ("Gather", 5, "Weight 5: its passages come together in one unit"),
    ("Ignore", 0, "Weight 0: it shapes nothing and labels nothing"),
)


def _draw(context: Context, address: Address) -> Any:
    copy = working_copy.load(context.workspace)
    if len(copy.rows) > MOST_ROWS or not (offered := proposals(context.run(address), copy)):
        return None
    add_all = command_button("Add all to the table", "weigh", names=[one.name for one in offered], weight=1)
    head = html.Div([html.H3("Start from the map’s own titles"), add_all], className="spread")
    advice = html.P("Say what matters to you, then press Rerun. The numbers count passages.", className="hint")
    rows = html.Ul([_row(proposal) for proposal in offered], className="scroll")
    return static(html.Div([head, advice, rows], className="card ontology-proposals"))


def _row(proposal: Proposal) -> html.Li:
    buttons = [
        command_button(title, "weigh", "small quiet", hint, names=[proposal.name], weight=weight)
        for title, weight, hint in _WEIGHTS
    ]
    name = html.Span([html.Strong(proposal.name), html.Span(f" {proposal.segments:,}", className="hint")])
    return html.Li([name, html.Span(buttons, role="group", **attributes(aria_label=proposal.name))], key=proposal.name)


LIST = Piece("ontology-proposals", ("run",), _draw)
