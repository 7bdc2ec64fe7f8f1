"""The grid of concepts. The browser holds all rows and gets only those that change; see `assets/ontology.js`."""

import secrets
import threading
from typing import Any

import dash_ag_grid
from cachetools import FIFOCache
from dash import ClientsideFunction, Dash, Input, Output, State, dcc, html, set_props

from engine import Run
from engine.editing import working_copy
from engine.editing.concept_hits import hits
from engine.ontology.editor import cells
from explorer.address import Address
from explorer.context import Context
from explorer.views import page
from explorer.views.components import attributes, button, dialog, dialog_button, field, menu
from explorer.views.ontology import concept_map, edits, files, proposals

GRID = "ontology-grid"
SNAPSHOTS = 8

Rows = dict[int, dict[str, Any]]
_snapshots: FIFOCache[str, Rows] = FIFOCache(SNAPSHOTS)
"""The rows that were last sent to browsers, each under a token that its browser hands back once it shows them."""
_lock = threading.Lock()

_ENTRIES = "Separate entries with |"
_UNSAVED = {"unsaved": "ontologyIsUnsaved(params)"}
_COLUMNS: list[dict[str, Any]] = [
    {"field": "concept", "flex": 6, "minWidth": 140, "cellClassRules": {"faulty": "params.data.problem"}},
    {"field": "synonyms", "flex": 5, "headerTooltip": f"Words and phrases that count as the concept. {_ENTRIES}"},
    {"field": "broader", "flex": 4, "headerTooltip": f"The concepts above it. {_ENTRIES}"},
    {
        "field": "weight",
        "width": 76,
        "type": "rightAligned",
        "cellClassRules": {"weighted": "params.value != 1"},
        "headerTooltip": "2 doubles it, 0 ignores it, and 4 or more gathers its passages in one unit",
    },
    {
        "field": "hits",
        "width": 62,
        "type": "rightAligned",
        "editable": False,
        "cellClassRules": {"unmatched": "params.value === 0"},
        "headerTooltip": "Passages that have the concept or a narrower one",
    },
    {"field": "rule", "flex": 4, "minWidth": 110, "headerTooltip": "language NEAR/10 proceedings, or: Pay AND NOT Tax"},
]
_EVERY_COLUMN = {
    "editable": True,
    "cellDataType": False,
    "suppressMovable": True,
    "valueSetter": {"function": "ontologyEdit(params)"},
    "tooltipValueGetter": {"function": "params.data.problem || params.value"},
}
_OPTIONS = {
    "rowSelection": {"mode": "multiRow", "enableClickSelection": True, "selectAll": "filtered"},
    "selectionColumnDef": {"width": 36},
    "rowClassRules": {"pending": "params.data.pending"},
    "rowHeight": 30,
    "headerHeight": 34,
    "animateRows": False,
    "cacheQuickFilter": True,
    "stopEditingWhenCellsLoseFocus": True,
    # Arrow keys move between cells. Tab leaves the grid, or it would take thousands to get past it.
    "tabToNextCell": {"function": "params.editing && params.nextCellPosition || false"},
    "tooltipShowDelay": 600,
    "localeText": {"noRowsToShow": "No concepts yet. Choose some below, add your own, or import a file."},
}
_BULK = {"weight": "Weight", "broader": "Broader concept", "synonyms": "Synonyms", "rule": "Rule"}


def layout() -> html.Div:
    search = dcc.Input(id="ontology-search", type="search", placeholder="Find a concept")
    selected = [
        button("Set a weight or another cell…", **attributes(data_ontology="bulk")),
        button("Merge into the first ticked", **attributes(data_ontology="join")),
        button("Remove", kind="danger", **attributes(data_ontology="remove")),
    ]
    tools = [
        html.Label([html.Span("Find a concept", className="unseen"), search], className="ontology-search"),
        dialog_button("Add…", edits.ADD_DIALOG, kind="small"),
        menu("Selected", selected),
        edits.command_button("Undo", "undo", hint="Take back your last edit (Ctrl+Z)"),
        *files.menus(),
    ]
    grid = dash_ag_grid.AgGrid(
        id=GRID,
        columnDefs=[column | {"cellClassRules": column.get("cellClassRules", {}) | _UNSAVED} for column in _COLUMNS],
        defaultColDef=_EVERY_COLUMN,
        dashGridOptions=_OPTIONS,
        getRowId="params.data.id",
        style={"height": "100%"},
    )
    advice = "Double-click a cell or type to edit it. Every edit is saved at once. Cells can be copied and pasted."
    table = html.Div([html.Div(grid, id="ontology-table"), proposals.LIST.layout()], className="ontology-table")
    concepts = [html.Div(tools, className="row"), table, html.P(advice, className="hint")]
    return html.Div(
        [
            html.Section(concepts, className="ontology-concepts", **attributes(aria_label="Concepts")),
            concept_map.layout(),
            *(dcc.Store(f"ontology-{name}") for name in ("rows", "snapshot")),
            *_dialogs(),
        ],
        className="ontology-halves",
        key="concepts",
    )


def _dialogs() -> list[html.Dialog]:
    advice = (
        "One to a line, or rows from a spreadsheet: concept, synonyms, broader, weight, rule. "
        "A row such as part:costs weights a part of the documents."
    )
    return [
        dialog(
            edits.ADD_DIALOG,
            "Add concepts",
            field("Concepts", dcc.Textarea(id="ontology-add-text", rows=6), advice),
            html.Div(button("Add", "ontology-add-go", "primary"), className="row"),
        ),
        dialog(
            "ontology-bulk",
            "Edit the selected concepts",
            field(
                "Column",
                html.Select([html.Option(_BULK[name], value=name) for name in _BULK], id="ontology-bulk-column"),
            ),
            field("New value", dcc.Input(id="ontology-bulk-text"), "Leave it empty to clear the cells."),
            html.Div(button("Set", "ontology-bulk-go", "primary"), className="row"),
        ),
    ]


def _rows(run: Run) -> Rows:
    copy = working_copy.load(run.workspace)
    found, pending = hits(run, copy), {new.name for _, new in copy.pending if new}
    return {
        id: {
            **cells(row),
            "id": str(id),
            "weight": row.weight,
            "hits": found.get(row.name),
            "pending": row.name in pending,
            "problem": " ".join(copy.problems.get(row.name, ())),
        }
        for id, row in copy.rows.items()
    }


def register(app: Dash, context: Context) -> None:
    proposals.LIST.register(app, context)

    @app.callback(
        Output("ontology-rows", "data"),
        Input(*page.REVISION),
        State(*page.URL),
        State(*edits.DONE),
        State("ontology-snapshot", "data"),
    )
    def send_rows(_: object, search: str, done: dict[str, Any] | None, snapshot: str | None) -> dict[str, Any]:
        rows, token = _rows(context.run(Address.parse(search))), secrets.token_hex(8)
        with _lock:
            had = _snapshots.get(snapshot or "")
            _snapshots[token] = rows
        touched = set(done["ids"]) if done else set()
        changed = [row for id, row in rows.items() if had is None or id in touched or had.get(id) != row]
        removed = None if had is None else [str(id) for id in had.keys() - rows.keys()]
        done = done if snapshot else None
        return {"rows": changed, "removed": removed, "done": done, "since": snapshot, "token": token}

    app.clientside_callback(ClientsideFunction("ontology", "rows"), Input("ontology-rows", "data"))
    app.clientside_callback(
        ClientsideFunction("ontology", "search"), Input("ontology-search", "value"), prevent_initial_call=True
    )


def register_writes(app: Dash, context: Context) -> None:
    @app.callback(
        Input("ontology-add-go", "n_clicks"),
        State("ontology-add-text", "value"),
        State(*edits.EDITOR),
        prevent_initial_call=True,
    )
    def add(clicks: int | None, text: str | None, editor_id: str) -> None:
        if clicks:
            done = edits.carry_out(context, {"do": "add", "text": text or ""}, editor_id, [])
            set_props(edits.DONE[0], {"data": done})

    app.clientside_callback(
        ClientsideFunction("ontology", "bulk"),
        Input("ontology-bulk-go", "n_clicks"),
        Input("ontology-bulk-text", "n_submit"),
        State("ontology-bulk-text", "value"),
        prevent_initial_call=True,
    )
