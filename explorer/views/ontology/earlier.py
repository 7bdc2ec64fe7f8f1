"""The concepts of a run whose ontology is not the one being edited. They can be read, but not changed."""

from typing import Any

from dash import html

from engine.ontology.changes import as_rows
from engine.ontology.editor import COLUMNS, cells
from explorer.address import Address
from explorer.context import Context
from explorer.views.components import counted, empty, page_count, pager, static
from explorer.views.page import Piece

PAGE = 100


def layout() -> html.Div:
    return html.Div(LIST.layout("page"), className="scroll")


def _draw(context: Context, address: Address) -> Any:
    run = context.run(address)
    if not (rows := as_rows(run.ontology)):
        return empty(f"Run {run.id} has no ontology", "The concepts that are being edited belong to the current run.")
    number = min(max(address.page, 1), page_count(len(rows), PAGE))
    head = html.Thead(html.Tr([html.Th(column.capitalize()) for column in COLUMNS]))
    body = html.Tbody([html.Tr([*map(html.Td, cells(row).values())]) for row in rows[(number - 1) * PAGE :][:PAGE]])
    about = (
        f"Run {run.id} was made with version {run.record.ontology}: {counted(len(run.ontology.concepts), 'concept')}."
    )
    return static(
        html.P(f"{about} To edit them again, restore it under Versions.", className="hint"),
        html.Div(html.Table([head, body], className="table"), className="card"),
        pager(number, len(rows), PAGE),
    )


LIST = Piece("ontology-earlier", ("page",), _draw)
