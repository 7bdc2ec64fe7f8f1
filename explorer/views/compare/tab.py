"""Before and after: any two runs side by side, at `?tab=compare&before=ID&after=ID`."""

from typing import Any

from dash import Dash, Input, Output, html

from engine.analysis.run_comparison import causes
from engine.errors import LexmapError
from explorer.address import Address
from explorer.context import Context
from explorer.views.compare import details, headline, maps
from explorer.views.compare.pair import CHOSEN, NoRunBefore, comparison_at
from explorer.views.comparison_links import LAYERS_PAGE, TOP
from explorer.views.components import choice, empty, first_few, link, scripted, static
from explorer.views.ontology.edits import command_button
from explorer.views.page import POINTS_READY, map_switch, problem
from explorer.views.tune.view_state import PANEL

_LEAVE: dict[str, Any] = {**TOP, **dict.fromkeys(("before", "after", "against", "path", "within", "label"))}
"""The changes to the URL that drop this tab's parameters."""
_TO_RUNS: dict[str, Any] = {"tab": "tune", PANEL: "runs"}


def layout(context: Context, address: Address) -> html.Div:
    """The tab comes with its maps drawn, unlike a `Piece`. That saves a request between a rerun and its result."""
    watch = scripted("Watch", id="compare-watch", names=list(CHOSEN), search=address.href())
    return html.Div([watch, html.Div(_page(context, address), id="compare", className="page compare")])


def _page(context: Context, address: Address) -> Any:
    try:
        return _draw(context, address)
    except NoRunBefore as error:
        runs = link("Choose two runs", "button", **_TO_RUNS)
        return empty("Nothing to compare it with", str(error), runs)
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
        None if workspace.holds_vectors else map_switch(address, inside=None, **{LAYERS_PAGE: None}),
        link("Edit the ontology", "button", tab="ontology", bench=None, **_LEAVE),
        link("Explore the new map", "button primary", tab=None, run=b.id, **_LEAVE),
    ]
    if a.record.ontology not in (b.record.ontology, workspace.run().record.ontology):
        tools.insert(
            1, command_button("Restore the earlier version", "restore", "", version=a.record.ontology, run=a.id)
        )
    reasons = causes(a, b) or ["The same documents and ontology, and the same settings for this map"]
    title, *where = headline.draw(compared)
    head = [title, html.Div(tools, className="row"), *where, first_few(reasons, 3)]
    choosers = [
        choice("before", "Run before", runs, str(a.id), after=b.id, **TOP),
        choice("after", "Run after", runs, str(b.id), before=a.id, **TOP),
    ]
    # The details are laid out here, so that they are only asked for once the maps are on the page.
    return [static(html.Div(head, className="compare-head")), *maps.draw(compared, choosers), *details.layout()]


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
