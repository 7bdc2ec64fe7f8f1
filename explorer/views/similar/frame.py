"""The comparison of two documents, which lies over the map, with its upload and its export to Word.

It shows the changes of wording, or with `changes=markup` in the URL those of markup.
"""

import base64
from pathlib import PurePosixPath
from typing import Any

from dash import Dash, Input, Output, State, dcc, html
from dash.exceptions import PreventUpdate

from engine import limits
from engine.browsing.redlines import ComparedFile, compare_wording
from explorer.address import Address
from explorer.context import Context
from explorer.views import page
from explorer.views.components import action, attributes, button, link
from explorer.views.explore.exports import file_name
from explorer.views.similar import markup, pair, wording

_EXPORT = "xml-compare-export"


def layout() -> html.Div:
    return html.Div([_FRAME.layout("contents"), dcc.Store(_EXPORT)], className="contents")


def upload_button() -> html.Label:
    return html.Label(dcc.Upload(button("Compare with a file…", kind="small"), id="xml-compare-upload"))


def register(app: Dash, context: Context) -> None:
    for piece in (_FRAME, wording.BODY, markup.BODY):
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
            page.toast(f"{name} is larger than {size} MB. Compare it with: lexmap redline", trouble=True)
            return
        page.go(**pair.opening(Address.parse(search).document, pair.hold(ComparedFile(name, data))))

    @app.callback(Input(_EXPORT, "data"), State(*page.URL), prevent_initial_call=True)
    def export(clicked: dict[str, Any] | None, search: str) -> None:
        if not clicked:
            raise PreventUpdate
        address = Address.parse(search)
        comparison = compare_wording(context.workspace, *pair.sources_of(context, address))
        name = f"changes {PurePosixPath(comparison.b.document.file).stem}"
        page.download(file_name(name, "docx"), comparison.to_word(wording.shows_whole_text(address)))


def _draw_frame(context: Context, address: Address) -> Any:
    if not address.extra.get("compare", "").startswith(f"{address.document}."):
        return None
    is_markup = address.extra.get("changes") == "markup"
    views = [
        link("Wording", None, "What changed in the provisions", not is_markup, changes=None),
        link("Markup", None, "What changed in the elements that hold them", is_markup, changes="markup"),
    ]
    export = action("Export to Word", _EXPORT, None, "small primary")
    controls = markup.controls() if is_markup else [*wording.controls(), export]
    bar = [
        link("← Back to the map", "button small xml-compare-back", **pair.CLOSED),
        html.H2("Comparison"),
        html.Nav(views, className="switch", **attributes(aria_label="Which changes")),
        html.Div(controls, className="row"),
    ]
    body = markup.BODY if is_markup else wording.BODY
    return html.Section(
        [html.Div(bar, className="xml-compare-bar"), body.layout("xml-compare-body")],
        className="xml-compare",
        **attributes(aria_label="Comparison"),
    )


_FRAME = page.Piece("xml-compare-frame", ("document", "compare", "changes"), _draw_frame, refreshes=False)
