"""Under the two maps: labels gained and lost, documents moved, and the measures of both runs."""

from typing import Any

from dash import html

from engine.analysis.measures import BY_COLUMN, MEASURES, columns, measure, subject_column
from engine.analysis.run_comparison import Move, RunComparison, UnitChange
from explorer.address import Address
from explorer.context import Context
from explorer.figures.flows import flows_figure
from explorer.views.compare.pair import CHOSEN, comparison_at, name_of, to_maps, trail
from explorer.views.comparison_links import LAYERS_PAGE, TOP
from explorer.views.components import choice, counted, first_few, graph, link, page_count, pager, static
from explorer.views.page import Piece, refresh

PAGE = 8
FLOWS = 24


def layout() -> list[Any]:
    layers, labels, flows, moves, measures = (piece.layout("card stack") for piece in PIECES)
    return [
        layers,
        html.Div([flows, moves], className="columns"),
        html.Div([labels, measures], className="columns compare-last"),
    ]


def _table(titles: list[str], rows: list[html.Tr], numbers: int = 0) -> html.Table:
    """The last `numbers` columns hold numbers, and are aligned to the right."""
    head = [html.Th(t, className="number" if n >= len(titles) - numbers else None) for n, t in enumerate(titles)]
    return html.Table([html.Thead(html.Tr(head)), html.Tbody(rows)], className="table")


def _draw_layers(context: Context, address: Address) -> Any:
    def row(compared: RunComparison) -> html.Tr:
        place = link(trail(compared, 1) or "The top map", **to_maps(compared))
        pairs = [(old, new) for old, new, *_ in compared.changes if old and new]
        titles = [f"{old.title} → {new.title}" for old, new in pairs if old.title != new.title]
        return html.Tr([html.Td(place), html.Td(", ".join(compared.here.phrases())), html.Td(first_few(titles, 2))])

    changed = [compared for compared in comparison_at(context, address).all_layers() if compared.here]
    if not changed:
        return static(html.H3("Changes, map by map"), html.P("None, here or below.", className="hint"))
    changed[1:] = sorted(changed[1:], key=lambda compared: -compared.here.moved - compared.here.retitled)
    asked = address.extra.get(LAYERS_PAGE, "")
    number = min(max(int(asked[:9]) if asked.isdecimal() else 1, 1), page_count(len(changed), PAGE))
    table = _table(["Map", "What changed", "New titles"], list(map(row, changed[(number - 1) * PAGE :][:PAGE])))
    return static(
        html.H3(f"Changes on {counted(len(changed), 'map')}"),
        html.Div(table, className="compare-layers"),
        pager(number, len(changed), PAGE, LAYERS_PAGE),
    )


def _draw_labels(context: Context, address: Address) -> Any:
    def row(change: UnitChange) -> html.Tr:
        name: list[Any] = [name_of(change.after or change.before)]
        if not (change.before and change.after):
            name.append(html.P("new unit" if change.after else "dissolved", className="hint"))
        elif (change.before.title, change.before.path) != (change.after.title, change.after.path):
            name.append(html.P(f"was {name_of(change.before)}", className="hint"))
        gained, lost = (
            html.Td(", ".join(change.gained), className="gained"),
            html.Td(", ".join(change.lost), className="lost"),
        )
        return html.Tr([html.Td(name), gained, lost])

    rows = [
        row(change)
        for change in comparison_at(context, address).changes
        if change.renamed or change.gained or change.lost
    ]
    same = html.P("Every unit of this map kept its title and its leading labels.", className="hint")
    return static(html.H3("Labels gained and lost"), _table(["Unit", "Gained", "Lost"], rows) if rows else same)


def _draw_flows(context: Context, address: Address) -> Any:
    flows, title = comparison_at(context, address).flows(), html.H3("Where passages went")
    if not flows:
        return [title, html.P("None changed unit on this map.", className="hint")]
    figure = flows_figure([(name_of(flow.before), name_of(flow.after), flow.segments) for flow in flows[:FLOWS]])
    chart = graph("compare-sankey", figure, 480, "Passages that moved, from their unit before to their unit after")
    return [
        title,
        chart,
        html.P(f"The {FLOWS} largest of {len(flows):,} flows.", className="hint") if flows[FLOWS:] else None,
    ]


def _draw_moves(context: Context, address: Address) -> Any:
    compared = comparison_at(context, address)
    moves = compared.moves()
    if not moves:
        return static(html.H3("Documents that moved"), html.P("None on this map.", className="hint"))

    def row(move: Move) -> html.Tr:
        entry, path = move.document, move.after.path if move.after else None
        name = link(
            entry.title or entry.file, "title", tab=None, run=compared.b.id, path=path, document=entry.id, **TOP
        )
        way = html.P(f"{name_of(move.before)} → {name_of(move.after)}", className="hint")
        return html.Tr([html.Td([name, way]), html.Td(f"{max(move.share, 0.01):.0%}", className="number")])

    number = min(max(address.page, 1), page_count(len(moves), PAGE))
    table = _table(["Document", "Text moved"], [row(move) for move in moves[(number - 1) * PAGE :][:PAGE]], 1)
    return static(
        html.H3(f"{counted(len(moves), 'document')} moved, in whole or in part"), table, pager(number, len(moves), PAGE)
    )


def _draw_measures(context: Context, address: Address) -> Any:
    compared = comparison_at(context, address)
    # This adds the new run to the header's list. If the rerun itself did that, the new map would come later.
    refresh()
    offered = columns(compared.b)
    candidates = (address.extra.get("against"), subject_column(compared.b), *offered)
    column = next((column for column in candidates if column in offered), None)
    before, after = measure(compared.a, column), measure(compared.b, column)
    rows = []
    for name, about in MEASURES.items():
        old, new, verdict = before[name], after[name], None
        if said := about.verdict(old, new):
            verdict = html.Span(said, className="badge good" if said == "better" else "badge warn")
        if column or name not in BY_COLUMN:
            values = [
                html.Td(about.text(old), className="number"),
                html.Td([verdict, " ", about.text(new)], className="number"),
            ]
            rows.append(html.Tr([html.Td(about.title, title=about.sentence), *values]))
    chooser = choice("against", "Measure against", {name: name for name in offered}, column or "")
    against = html.Label(["against", chooser], className="row hint") if column else None
    head = html.Div([html.H3("Quality of the whole runs"), against], className="spread")
    return static(head, _table(["Measure", "Before", "After"], rows, 2))


PIECES = (
    Piece("compare-layers", (*CHOSEN, LAYERS_PAGE), _draw_layers, refreshes=False),
    Piece("compare-labels", CHOSEN, _draw_labels, refreshes=False),
    Piece("compare-flows", CHOSEN, _draw_flows, refreshes=False),
    Piece("compare-moves", (*CHOSEN, "page"), _draw_moves, refreshes=False),
    Piece("compare-measures", ("map", "before", "after", "against"), _draw_measures, refreshes=False),
)
