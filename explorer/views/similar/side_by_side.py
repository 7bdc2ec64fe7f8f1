"""Two documents side by side, over the map, and the upload of a file to compare with.

In the URL, `compare` is the open document's id and the other's, `unfold` the rows that the reader has opened or
closed, and `read` the row whose text is shown.
"""

import base64
import math
import secrets
import threading
from typing import Any

from cachetools import FIFOCache
from dash import Dash, Input, Output, State, dcc, html
from dash.exceptions import PreventUpdate

from engine import limits
from engine.browsing.descriptions import find_document
from engine.browsing.similar import ComparedFile, compare
from engine.errors import LexmapError
from engine.similarity.comparison import KINDS, SAME, TreeComparison
from explorer.address import Address
from explorer.context import Context
from explorer.views import page
from explorer.views.components import attributes, button, choice, link, static
from explorer.views.similar.rows import outline

_UPLOADED = "file-"
_UPLOADS_KEPT = 8
_uploads: FIFOCache[str, ComparedFile] = FIFOCache(_UPLOADS_KEPT)
"""The latest uploads, each under a key that cannot be guessed. They are never written to disk."""
_lock = threading.Lock()

_ROWS: dict[str, Any] = {"unfold": None, "read": None}
"""The changes to the URL that reset the outline. Rows are numbered anew in each comparison."""


def layout() -> html.Div:
    return _FRAME.layout("contents")


def upload_button() -> html.Label:
    return html.Label(dcc.Upload(button("Compare with a file…", kind="small"), id="xml-compare-upload"))


def register(app: Dash, context: Context) -> None:
    for piece in (_FRAME, _BODY):
        piece.register(app, context)

    @app.callback(
        Output("xml-compare-upload", "contents"),
        Input("xml-compare-upload", "contents"),
        State("xml-compare-upload", "filename"),
        State(*page.URL),
        prevent_initial_call=True,
    )
    def receive(contents: str | None, name: str, search: str) -> None:
        """Opens the comparison. It also empties the control, so that the same file can be chosen again."""
        if not contents:
            raise PreventUpdate
        data = base64.b64decode(contents.partition(",")[2])
        if len(data) > limits.COMPARED_UPLOAD_BYTES:
            size = limits.COMPARED_UPLOAD_BYTES // limits.MEGABYTE
            page.toast(f"{name} is larger than {size} MB. Compare it with: lexmap compare", trouble=True)
            return
        key = _UPLOADED + secrets.token_hex(12)
        with _lock:
            _uploads[key] = ComparedFile(name, data)
        page.go(**opening(Address.parse(search).document, key))


def opening(document: str, other: str) -> dict[str, Any]:
    """The changes to the URL that open a comparison."""
    return {"compare": f"{document}.{other}", **_ROWS}


def costs_choice() -> Any:
    return choice(
        "costs", "Costs of a change", {"semantic": "Semantic costs", "unit": "Unit costs"}, "semantic", **_ROWS
    )


def costs_of(address: Address) -> str:
    return address.extra.get("costs", "semantic")


def percent(score: float) -> str:
    """Formats a score, rounded down so that 100% means no difference."""
    return f"{math.floor(round(score * 100, 2))}%"


def _other(address: Address) -> str | ComparedFile:
    """The id or uploaded file to compare with. A comparison that was opened from another document is not drawn."""
    document, _, other = address.extra.get("compare", "").rpartition(".")
    if not other or document != address.document:
        raise PreventUpdate
    if not other.startswith(_UPLOADED):
        return other
    with _lock:
        if upload := _uploads.get(other):
            return upload
    raise LexmapError("The file that you compared with is no longer held. Go back and choose it again.")


def _draw_frame(context: Context, address: Address) -> Any:
    if not address.extra.get("compare", "").startswith(f"{address.document}."):
        return None
    tags = choice("tags", "Tags", {"prepared": "Tags made comparable", "raw": "Tags as written"}, "prepared", **_ROWS)
    back = link("← Back to the map", "button small xml-compare-back", compare=None, **_ROWS)
    return html.Section(
        [
            html.Div(
                [back, html.H2("Comparison"), html.Div([costs_choice(), tags], className="row")],
                className="xml-compare-bar",
            ),
            _BODY.layout("xml-compare-body"),
        ],
        className="xml-compare",
        **attributes(aria_label="Comparison"),
    )


def _draw_body(context: Context, address: Address) -> Any:
    workspace, other, extra = context.workspace, _other(address), address.extra
    run = context.run(address, "subjects")
    document = run.entries[find_document(run, address.document)].id
    comparison = compare(workspace, document, other, costs_of(address), raw=extra.get("tags") == "raw")
    headings = [_heading(context, source) for source in (document, other)]
    toggled = [key for key in extra.get("unfold", "").split(",") if key]
    table = outline(comparison, headings, toggled, extra.get("read", ""))
    return static(_summary(comparison), html.Div(table, className="xml-compare-scroll"))


def _heading(context: Context, source: str | ComparedFile) -> tuple[str, str]:
    if isinstance(source, ComparedFile):
        return "Your file", source.name
    entry = context.workspace.documents.entry(source)
    return entry.title, entry.file


def _summary(comparison: TreeComparison) -> html.Div:
    measures, counts = comparison.measures, comparison.counts()
    legend = [html.Span(f"{counts[kind]:,} {kind}", className=f"badge {kind}") for kind in KINDS if kind != SAME]
    figures = f"Distance {measures.distance:,.3f} · similarity {measures.similarity:.3g}"
    notes = []
    if comparison.flattened:
        notes.append("Provisions have moved between chapters, so the outlines are shown without that nesting.")
    if abs(comparison.cost - measures.distance) > 5e-4:
        notes.append(f"Rows are paired by their text too, so their costs add up to {comparison.cost:,.3f}.")
    score = [html.Strong(f"{percent(measures.score)} alike in structure"), html.Span(figures, className="hint")]
    line = html.Div([html.Div(score, className="row"), html.Div(legend, className="row")], className="spread")
    return html.Div([line, *(html.P(note, className="hint") for note in notes)], className="xml-compare-summary")


_FRAME = page.Piece("xml-compare-frame", ("document", "compare"), _draw_frame, refreshes=False)
_BODY = page.Piece("xml-compare-body", ("compare", "costs", "tags", "unfold", "read"), _draw_body)
