"""Before and after: any two runs side by side, at `?tab=compare&before=ID&after=ID`."""

from typing import Any

from dash import Dash, Input, Output, html

from engine.analysis.run_comparison import causes
from engine.errors import LexmapError
from explorer.address import Address
from explorer.context import Context
from explorer.views.compare import details, maps
from explorer.views.compare.pair import CHOSEN, TOP, comparison_at
from explorer.views.components import choice, first_few, link, scripted, static
from explorer.views.ontology.edits import command_button
from explorer.views.page import POINTS_READY, map_switch, problem

_LEAVE: dict[str, Any] = {**TOP, **dict.fromkeys(("before", "after", "against", "path", "within", "label"))}
"""The changes to the URL that drop this tab's parameters."""


def layout(context: Context, address: Address) -> html.Div:
    """The tab comes with its maps drawn, unlike a `Piece`. That saves a request between a rerun and its result."""
    watch = scripted("Watch", id="compare-watch", names=list(CHOSEN), search=address.href())
    return html.Div([watch, html.Div(_page(context, address), id="compare", className="page compare")])


def _page(context: Context, address: Address) -> Any:
    try:
        return _draw(context, address)
    except LexmapError as error:
        return problem(error)


def _draw(context: Context, address: Address) -> Any:
    compared, workspace = comparison_at(context, address), context.workspace
    a, b = compared.a, compared.b
    runs = {
        str(run.id): (run.name or f"Run {run.id}") + " (current)" * (run.id == workspace.current)
        for run in reversed(workspace.runs())
    }
    tools: list[Any] = [
        None if workspace.holds_vectors else map_switch(address, before_map=None, after_map=None),
        link("Edit the ontology", "button", tab="ontology", bench=None, **_LEAVE),
        link("Explore the new map", "button primary", tab=None, run=b.id, **_LEAVE),
    ]
    if a.record.ontology != workspace.run().record.ontology:
        tools.insert(
            1, command_button("Restore the earlier version", "restore", "", version=a.record.ontology, run=a.id)
        )
    reasons = causes(a, b) or ["The same documents, settings and ontology"]
    head = [html.Div([html.H2(_headline(compared.staying)), first_few(reasons, 3)]), html.Div(tools, className="row")]
    choosers = [
        choice("before", "Run before", runs, str(a.id), after=b.id, **TOP),
        choice("after", "Run after", runs, str(b.id), before=a.id, **TOP),
    ]
    # The details are laid out here, so that they are only asked for once the maps are on the page.
    return [static(html.Div(head, className="compare-head")), *maps.draw(compared, choosers), *details.layout()]


def _headline(staying: float | None) -> str:
    if staying is None:
        return "These maps have no text in common"
    if staying > 1 - 1e-9:
        return "Every passage kept its unit"
    return f"{min(staying, 0.999):.1%} of passages kept their unit"


def register(app: Dash, context: Context) -> None:
    for piece in details.PIECES:
        piece.register(app, context)

    @app.callback(
        Output("compare", "children"),
        Input("compare-watch", "search"),
        Input(POINTS_READY, "data"),
        prevent_initial_call=True,
    )
    def redraw(search: str, _: object) -> Any:
        return _page(context, Address.parse(search))
