"""Before and after: any two runs side by side, at `?tab=compare&before=ID&after=ID`."""

from typing import Any

from dash import Dash, html

from engine.workspace.comparison import causes
from explorer.address import Address
from explorer.context import Context
from explorer.views.compare import details, maps
from explorer.views.compare.pair import CHOSEN, TOP, comparison_at
from explorer.views.components import choice, first_few, link, static
from explorer.views.ontology.edits import order
from explorer.views.page import Piece, refresh

_LEAVE: dict[str, Any] = {**TOP, **dict.fromkeys(("before", "after", "against", "path", "label"))}


def layout(context: Context, address: Address) -> html.Div:
    return _PAGE.layout("page compare")


def _draw(context: Context, address: Address) -> Any:
    compared, workspace = comparison_at(context, address), context.workspace
    a, b = compared.a, compared.b
    # For the header's list of runs. Sent from the rerun, this would first redraw the tab that is being left.
    refresh()
    runs = {
        str(run.id): (run.name or f"Run {run.id}") + " (current)" * (run.id == workspace.current)
        for run in reversed(workspace.runs())
    }
    tools = [
        link("Edit the ontology", "button", tab="ontology", bench=None, **_LEAVE),
        link(
            "Explore the new map", "button primary", tab=None, run=None if b.id == workspace.current else b.id, **_LEAVE
        ),
    ]
    if a.record.ontology != workspace.run().record.ontology:
        tools.insert(0, order("Restore the earlier version", "restore", "", version=a.record.ontology, run=a.id))
    staying = compared.staying
    if staying is None:
        verdict = "These maps have no text in common"
    else:
        verdict = (
            "Every passage kept its unit"
            if staying > 1 - 1e-9
            else f"{min(staying, 0.999):.1%} of passages kept their unit"
        )
    reasons = causes(a, b) or ["The same documents, settings and ontology"]
    head = [html.Div([html.H2(verdict), first_few(reasons, 3)]), html.Div(tools, className="row")]
    choosers = [
        choice("before", "Run before", runs, str(a.id), after=b.id, **TOP),
        choice("after", "Run after", runs, str(b.id), before=a.id, **TOP),
    ]
    # The details are laid out here, so that they are only asked for once the maps are on the page.
    return [static(html.Div(head, className="compare-head")), *maps.draw(compared, choosers), *details.layout()]


_PAGE = Piece("compare", CHOSEN, _draw, refreshes=False)


def register(app: Dash, context: Context) -> None:
    for piece in (_PAGE, *details.PIECES):
        piece.register(app, context)
