"""The Explore tab: outline and filters, the map, and a panel for a unit or a document."""

from dash import Dash, html

from explorer.address import Address
from explorer.context import Context
from explorer.views.components import attributes
from explorer.views.explore import (
    chart,
    commentary,
    corrections,
    document,
    exports,
    marking,
    notes,
    other_tabs,
    pasted_text,
    reading_list,
    searches,
    selection,
    sidebar,
    unit,
)

_PIECES = (sidebar.OUTLINE, sidebar.FILTERS, sidebar.DESK, unit.PANEL, document.PANEL)


def layout(context: Context, address: Address) -> html.Div:
    # The map comes first, so that it is asked for first and is the keyboard's first stop.
    return html.Div(
        [
            chart.layout([view.module.layout(context, address) for view in context.views("notice")]),
            html.Section(unit.PANEL.layout("panel"), className="explore-unit", **attributes(aria_label="Unit")),
            html.Div(document.PANEL.layout("panel"), className="explore-document"),
            html.Div(
                [
                    sidebar.OUTLINE.layout("outline scroll"),
                    sidebar.FILTERS.layout("filters"),
                    sidebar.DESK.layout("desk"),
                ],
                className="explore-side",
            ),
            *notes.fixtures(),
            *selection.fixtures(),
            *(corrections.fixtures() if context.role == "owner" else ()),
            *pasted_text.fixtures(),
            *marking.fixtures(),
            *exports.fixtures(),
            *reading_list.fixtures(),
            *commentary.fixtures(),
            *other_tabs.fixtures(context),
        ],
        className="explore",
    )


def register(app: Dash, context: Context) -> None:
    for part in (chart, *_PIECES, notes, selection, pasted_text, marking, searches, exports, reading_list, commentary):
        part.register(app, context)
    other_tabs.register(app, context)


def register_writes(app: Dash, context: Context) -> None:
    notes.register_writes(app, context)
    corrections.register_writes(app, context)
