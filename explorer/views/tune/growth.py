"""The Growth panel: why the map on screen has its size, and why its units have maps or not."""

from collections import Counter
from typing import Any

from dash import Dash, Input, Output, html

from engine.analysis.inspection import tau2_threshold, verdicts
from engine.errors import LexmapError
from engine.som.maps import Map, why_stopped
from engine.workspace.workspace import Run
from explorer.address import Address
from explorer.context import Context
from explorer.figures.growth import errors_figure, growth_figure
from explorer.views import page
from explorer.views.components import counted, graph
from explorer.views.tune.view_state import MAP, READY, chosen_map, shown

HEIGHT = "clamp(170px, 50vh - 190px, 340px)"


def panel(context: Context, address: Address) -> list[Any]:
    return [page.watch("tune-growth-watch", (MAP,)), html.Div(id="tune-growth", className="tune-late tune-growth")]


def register(app: Dash, context: Context) -> None:
    @app.callback(Output("tune-growth", "children"), Input(*READY), Input("tune-growth-watch", "search"))
    def draw(ready: str | None, search: str | None) -> Any:
        try:
            preview, address = shown(context, ready, search)
            grid = chosen_map(preview.run, address)
        except LexmapError as error:
            return page.problem(error)
        return [*_breadth(preview.run, grid), *_depth(preview.run, grid)]


def _breadth(run: Run, grid: Map) -> list[Any]:
    growth = grid.growth
    size = "The map is {}×{}: {}.".format(*grid.shape, why_stopped(grid, run.settings))
    parts = [html.H3("Rows and columns"), html.P(size)]
    if not growth.steps:
        return parts
    tau1 = run.taus()[0]
    numbers = f"Error {growth.steps[-1][2]:.4g}; the threshold is {growth.threshold:.4g} (τ1 = {tau1:g})."
    if not grid.path and len(run.space.points) > 1:
        numbers += " The top map is trained on broad subjects, so its scale is not that of the chart below."
    chart = graph(None, growth_figure(growth), HEIGHT, "The map's error at each size, against the τ1 threshold")
    return [*parts, chart, html.P(numbers, className="hint")]


def _depth(run: Run, grid: Map) -> list[Any]:
    if run.settings.flat:
        return []
    listed, threshold = verdicts(run, grid), tau2_threshold(run)
    outcomes = Counter(verdict.outcome for verdict in listed)
    sentence = f"{outcomes['expanded']} of {counted(len(listed), 'unit')} with segments have a map of their own."
    if outcomes["capped"]:
        sentence += f" {outcomes['capped']} more would by τ2, but {_cap(run, grid)}."
    tau2 = run.taus()[1]
    return [
        html.H3("Maps below"),
        html.P(sentence),
        graph(None, errors_figure(listed, threshold), HEIGHT, "Each unit's error, against the τ2 threshold"),
        html.P(f"Each unit’s error; the threshold is {threshold:.4g} (τ2 = {tau2:g}).", className="hint"),
    ]


def _cap(run: Run, grid: Map) -> str:
    """What keeps units that pass τ2 from having a map."""
    settings = run.settings
    if len(grid.path) + 1 >= settings.max_depth:
        return f"the setting Max depth is {settings.max_depth}"
    if run.record.mode != "fresh":
        return "this run keeps its parent’s maps"
    return f"a map takes {2 * settings.unit_segments} segments (twice the setting Unit segments) that are not all alike"
