"""The middle of Tune: one map of the preview, an icicle chart of all its maps, and the progress of training.

One callback draws them by long polling. It waits briefly for the worker, draws what there is, and has the `Poll`
component call it again until the preview is whole. So the top map takes one request, and no request waits long.
"""

import time
from typing import Any

from dash import Dash, Input, Output, State, dcc, html, no_update
from dash.exceptions import PreventUpdate

from engine.analysis.inspection import find_term, icicle, plane, similar_terms
from engine.browsing.regions import regions
from engine.browsing.units import show, unit_at
from engine.errors import LexmapError
from engine.pipeline.plan import retrains
from engine.som.maps import Map
from engine.som.paths import format_path
from engine.workspace.workspace import Run
from explorer.address import Address
from explorer.context import Context
from explorer.figures.grid import CATEGORIES, Tile, grid_figure
from explorer.figures.theme import Figure
from explorer.point_maps import PointsPending
from explorer.previews import Preview
from explorer.views import page
from explorer.views.components import attributes, button, counted, grid, link, scripted, static, url_control
from explorer.views.tune.view_state import (
    MAP,
    READY,
    SESSION,
    SET,
    SIZE,
    TERM,
    UNCHANGED,
    chosen_map,
    requested_settings,
    run_name,
    size_of,
)

WAIT_SECONDS = 0.6
"""How many seconds a request waits for the worker before it answers with progress alone."""
KEEP, NAME = "tune-keep", "tune-name"

_OUTPUTS = {
    "figure": Output("tune-grid", "figure"),
    "crumbs": Output("tune-crumbs", "children"),
    "status": Output("tune-status", "children"),
    "icicle": Output("tune-icicle", "drawn"),
    "ready": Output(*READY),
    "size": Output(*SIZE),
    "unkeepable": Output(KEEP, "disabled"),
    "poll": Output("tune-poll", "wanted"),
}


def _draw_switch(context: Context, address: Address) -> Any:
    return None if context.workspace.holds_vectors else static(page.map_switch(address, **UNCHANGED))


SWITCH = page.Piece("tune-switch", ("map",), _draw_switch, refreshes=False)


def keep_controls() -> html.Div:
    """The preview's status, and the controls that keep it as a run."""
    name = dcc.Input(id=NAME, placeholder="A name for this run", maxLength=200, autoComplete="off")
    row = [html.Label([html.Span("Name", className="unseen"), name]), button("Keep", KEEP, "primary", disabled=True)]
    return html.Div(
        [html.Div(id="tune-status", role="status"), html.Div(row, className="row")], className="tune-keeping"
    )


def layout() -> html.Section:
    bar = [
        SWITCH.layout("contents"),
        html.Div(id="tune-crumbs", className="contents"),
        url_control("search", TERM, "Plane of a term"),
    ]
    return html.Section(
        [
            page.watch("tune-watch", ("run", SET, MAP, TERM)),
            scripted("Poll", id="tune-poll"),
            dcc.Store(READY[0]),
            dcc.Store(SIZE[0]),
            html.Div(bar, className="map-bar"),
            html.Div(grid("tune-grid"), className="map-frame"),
            scripted("Icicle", id="tune-icicle", name=MAP, colours=CATEGORIES),
        ],
        className="tune-preview",
        **attributes(aria_label="Preview"),
    )


def register(app: Dash, context: Context) -> None:
    SWITCH.register(app, context)
    stores = [Input(*page.REVISION), Input(page.POINTS_READY, "data")]
    inputs = [Input("tune-watch", "search"), Input("tune-poll", "tick"), *stores, State(*SESSION), State(*SIZE)]

    @app.callback(output=_OUTPUTS, inputs=inputs)
    def draw(
        search: str | None, tick: dict[str, Any] | None, _: object, __: object, session: str, size: list[int] | None
    ) -> dict[str, Any]:
        if search is None:
            raise PreventUpdate
        try:
            drawn = _advance(context, Address.parse(search), session, tick["painted"] if tick else "")
        except PointsPending as pending:
            drawn = dict.fromkeys(("figure", "crumbs", "icicle", "ready")) | {
                "status": static(html.P(str(pending), className="tune-state"))
            }
        except LexmapError as error:
            trouble = [html.Span(str(error)), link("Reset", **UNCHANGED)]
            drawn = {"status": static(html.P(trouble, className="tune-state tune-trouble notice bad"))}
        if drawn.get("size") == size:  # Drawing the sliders again would disturb whoever is dragging one.
            drawn["size"] = no_update
        return dict.fromkeys(_OUTPUTS, no_update) | {"unkeepable": True} | drawn


def _advance(context: Context, address: Address, session: str, painted: str) -> dict[str, Any]:
    """Returns the outputs to update. `painted` is the id of the preview whose top map is on screen already."""
    preview = context.previews.ask(session, *requested_settings(context, address))
    wants_whole = painted == preview.id or MAP in address.extra
    context.previews.wait(preview, wants_whole, WAIT_SECONDS)
    run, whole = preview.run, preview.is_whole
    drawn: dict[str, Any] = {"status": static(_status(preview, whole))}
    if whole or (preview.has_top and not wants_whole):
        shown_map, painted = chosen_map(run, address), preview.id
        drawn["size"] = size_of(run)
        drawn["figure"], drawn["crumbs"] = _map(run, shown_map, address.extra.get(TERM, "")[:200])
    if not whole:
        return drawn | {"poll": {"painted": painted, "at": time.time()}}
    bars = run.memo("icicle", lambda: list(map(list, icicle(run))))
    drawn["icicle"] = {"bars": bars, "here": format_path(shown_map.path), "preview": preview.id}
    return drawn | {"ready": preview.id, "unkeepable": not preview.is_unsaved}


def _status(preview: Preview, whole: bool) -> html.P:
    base, job = preview.base, preview.job
    name = run_name(base.id, base.record.name)
    if not job:
        return html.P([html.Span(name, className="badge"), html.Span("Move a slider to try.")], className="tune-state")
    if not whole:
        text = f"{job.stage or 'Starting'}…"
    else:
        text = f"{'Trained anew from' if retrains(base, preview.run.settings) else 'New labels for'} {name}"
    parts = [html.Span("Preview", className="badge warn"), html.Span(text, title=text), link("Reset", **UNCHANGED)]
    return html.P(parts, className="tune-state" if whole else "tune-state tune-growing")


def _map(run: Run, shown_map: Map, text: str) -> tuple[Figure, Any]:
    units = show(run, format_path(shown_map.path), settings=run.settings)
    term = find_term(run, text) if text else None
    sizes = [float(unit.segments) for unit in units]
    shades, shares = (sizes, None) if term is None else plane(run, shown_map, term)
    darkest = max(shades) or 1
    tiles = [
        Tile(
            *divmod(index, shown_map.shape[1]),
            path=unit.path,
            title=unit.title,
            labels=[label.text for label in unit.labels],
            count=counted(unit.documents, "doc") if unit.segments else "",
            has_child=unit.has_map,
            shade=max(shades[index] / darkest, 0),
            badge=f"{max(shares[index], 0.01):.0%}" if shares and shares[index] else "",
            faded=not shades[index],
            notes=[
                f"{counted(unit.documents, 'document')}, {counted(unit.segments, 'segment')}",
                f"Error {shown_map.errors[index]:.4g}",
                *([f"The term is in {shares[index]:.1%} of them; mean weight {shades[index]:.2g}"] if shares else ()),
            ],
            go={MAP: unit.path} if unit.has_map else None,
        )
        for index, unit in enumerate(units)
    ]
    figure = grid_figure(*shown_map.shape, tiles, term is not None, regions(run, computed=True))
    return figure, static(_crumbs(run, shown_map), _legend(run, shown_map, text, term))


def _crumbs(run: Run, shown_map: Map) -> html.Nav:
    paths = [format_path(shown_map.path[:depth]) for depth in range(len(shown_map.path) + 1)]
    titles = ["Top map", *(unit_at(run, path, settings=run.settings).title or path for path in paths[1:])]
    changes: list[dict[str, Any]] = [{MAP: path} for path in paths]
    links = [link(title, current=go is changes[-1], **go) for title, go in zip(titles, changes, strict=True)]
    return html.Nav(links, className="crumbs", **attributes(aria_label="Breadcrumb"))


def _legend(run: Run, shown_map: Map, text: str, term: int | None) -> html.P:
    parts: list[Any]
    if term is not None:
        parts = [html.Span(className="ramp warm"), f"Mean weight of “{run.space.terms.spellings[term]}”"]
    elif text:
        others: list[dict[str, Any]] = [{TERM: spelling} for spelling in similar_terms(run, text)]
        parts = ["The map has no such term." + " Try" * bool(others), *(link(go[TERM], **go) for go in others)]
    else:
        parts = ["{}×{} units".format(*shown_map.shape), html.Span(className="ramp"), "Segments"]
    return html.P(parts, className="tune-legend hint")
