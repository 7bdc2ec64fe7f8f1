"""A pane of the document panel: the documents most like the open one."""

from typing import Any

from dash import Dash, html

from engine.browsing.similar import Match, similar
from explorer.address import Address
from explorer.context import Context
from explorer.views import page
from explorer.views.components import attributes, choice, empty, link, static
from explorer.views.similar import frame, markup, pair

_BY = {"both": "By text and structure", "text": "By text", "structure": "By structure"}
_MATCHED_BY = {"both": "Matched by both", "text": "Matched by text", "structure": "Matched by structure"}


def layout(context: Context, address: Address) -> html.Div:
    controls = [choice("rank", "Rank by", _BY, "both"), markup.costs_choice(), frame.upload_button()]
    return html.Div(
        [
            html.Div(controls, className="row"),
            _LIST.layout("similar-list"),
            frame.layout(),
        ],
        className="stack similar",
    )


def register(app: Dash, context: Context) -> None:
    _LIST.register(app, context)
    frame.register(app, context)


def _draw_list(context: Context, address: Address) -> Any:
    if not address.document or address.pane != "similar":  # Back may change document and pane at once.
        return None
    run, by = context.run(address, "subjects"), address.extra.get("rank", "both")
    matches = similar(run, address.document, by, markup.costs_of(address))
    page.mark_documents(address, [match.entry.id for match in matches])
    if not matches and by == "structure":
        return empty(
            "No structure to compare", "Rank by text. A structure takes XML, or numbered provisions or paragraphs."
        )
    if not matches:
        return empty("No similar document", "Rank by something else, or compare this one with a file of your own.")
    items = [_item(match, address.document, explain=by == "both") for match in matches]
    return static(html.Ol(items), html.P("These documents are marked on the map.", className="hint"))


def _item(match: Match, document: str, explain: bool) -> html.Li:
    entry = match.entry
    about = " · ".join(filter(None, [entry.file, entry.language.upper()]))
    scores = [_score(name, value) for name, value in (("Structure", match.structure), ("Text", match.text))]
    compare = link("Compare", "button small", f"Compare with {entry.file}", **pair.opening(document, entry.id))
    return html.Li(
        [
            link(entry.title or entry.file, "similar-title", entry.title, document=entry.id, at=None),
            html.Div(
                [
                    html.Span(about, className="hint similar-file", title=entry.file),
                    html.Span(_MATCHED_BY[match.matched_by], className="badge") if explain else None,
                ],
                className="spread",
            ),
            html.Div([html.Div(scores, className="similar-scores"), compare], className="spread"),
        ]
    )


def _score(name: str, value: float | None) -> html.Span | None:
    if value is None:
        return None
    bar = html.Span(
        html.Span(style={"width": f"{value:.0%}"}), className="similar-bar", **attributes(aria_hidden="true")
    )
    return html.Span([html.Span(name, className="hint"), bar, markup.percent(value)], className="similar-score")


_LIST = page.Piece("similar-list", ("run", "document", "rank", "costs"), _draw_list)
