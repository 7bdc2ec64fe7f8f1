"""The changes of wording between two documents: a summary, and below it each provision with its redline.

In the URL, `text=whole` unfolds what did not change, and `layout=columns` sets the versions side by side.
"""

from collections.abc import Iterator
from itertools import groupby
from typing import Any

from dash import html

from engine.amendments.changes import Change
from engine.amendments.comparison import ProvisionComparison
from engine.amendments.paragraphs import Paragraph, sides_of, stretches_of
from engine.amendments.redline import Piece
from engine.amendments.summary import Line, Summary
from engine.browsing.redlines import compare_wording
from explorer.address import Address
from explorer.context import Context
from explorer.views import page
from explorer.views.components import attributes, button, choice, static
from explorer.views.similar import pair

_TOP = "redline-summary"
_MARKS = {"deleted": html.Del, "inserted": html.Ins}


def controls() -> list[Any]:
    return [
        button("↑ Summary", kind="small quiet", **attributes(data_jump=_TOP)),
        choice("text", "How much to show", {"changes": "Changes only", "whole": "Whole text"}, "changes"),
        choice("layout", "Layout", {"redline": "Redline", "columns": "Side by side"}, "redline"),
    ]


def shows_whole_text(address: Address) -> bool:
    return address.extra.get("text") == "whole"


def marked(pieces: list[Piece]) -> list[Any]:
    return [_MARKS[change](text) if change else text for text, change in pieces]


def _draw(context: Context, address: Address) -> Any:
    comparison = compare_wording(context.workspace, *pair.sources_of(context, address))
    are_translations = comparison.relation == "translations"
    in_columns = are_translations or address.extra.get("layout") == "columns"
    provisions = _provisions(comparison, are_translations or shows_whole_text(address), in_columns)
    looks = f"redline of-{comparison.relation}" + " in-columns" * in_columns
    sheet = html.Div([_head(comparison, address), *provisions], className=looks)
    return static(html.Div(sheet, className="xml-compare-scroll"))


def _head(comparison: ProvisionComparison, address: Address) -> html.Div:
    summary = comparison.summary
    documents = [
        html.Div(
            [
                html.P([html.Strong(role), " ", document.file], className="hint"),
                html.P(document.title, className="redline-title", title=document.title),
            ]
        )
        for role, document in zip(summary.roles, (comparison.a.document, comparison.b.document), strict=True)
    ]
    parts = [
        html.Div([documents[0], pair.swap_link(address), documents[1]], className="redline-documents"),
        *(html.P(caution, className="notice warn") for caution in comparison.cautions),
        html.H3(summary.headline),
        html.Dl([cell for line in summary.lines for cell in _summary_line(line)]),
    ]
    return html.Div(parts, id=_TOP, className="redline-summary", tabIndex=-1)


def _summary_line(line: Line) -> tuple[html.Dt, html.Dd]:
    links: list[Any] = []
    for mention in line.mentions:
        links += [html.Button(mention.words, type="button", **attributes(data_jump=f"change-{mention.change}")), ", "]
    return html.Dt(html.Span(line.title, className=f"badge {line.kind}")), html.Dd(links[:-1])


def _provisions(comparison: ProvisionComparison, whole: bool, in_columns: bool) -> Iterator[Any]:
    for is_changed, run in groupby(enumerate(comparison.changes), lambda numbered: bool(numbered[1].kinds)):
        if is_changed:
            yield from (_changed(at, change, comparison.summary, whole, in_columns) for at, change in run)
            continue
        changes = [change for _, change in run]
        texts = [_unchanged(change, in_columns) for change in changes]
        yield from texts if whole else [_fold(f"Unchanged: {_first_to_last(changes)}", texts)]


def _changed(at: int, change: Change, summary: Summary, whole: bool, in_columns: bool) -> html.Div:
    badges = [html.Span(line.title, className=f"badge {line.kind}") for line in summary.lines_of(change)]
    parts: list[Any] = [html.H4([html.Span(change.caption), *badges])]
    for stretch in stretches_of(change, fold=not whole):
        rows = [_paragraph(paragraph, in_columns) for paragraph in stretch.paragraphs]
        parts += [_fold(stretch.folded_as, rows)] if stretch.folded_as else rows
    looks = ["provision", *change.kinds[:1], *["headed"] * change.has_heading_line]
    return html.Div(parts, id=f"change-{at}", className=" ".join(looks), tabIndex=-1)


def _paragraph(paragraph: Paragraph, in_columns: bool) -> html.Div:
    sides: Any = sides_of(paragraph) if in_columns else [paragraph]
    return html.Div([html.P(marked(side)) for side in sides], className="paragraph")


def _unchanged(change: Change, in_columns: bool) -> html.Div:
    """Each version is one element, so that a long act is drawn quickly."""
    sides = (change.old, change.new) if in_columns else (change.provision,)
    texts = [html.P(one.whole_text if one else "") for one in sides]
    return html.Div(texts, className="paragraph unchanged" + " headed" * change.has_heading_line)


def _first_to_last(changes: list[Change]) -> str:
    """Such as "Art. 3 to Art. 7". Headings are named only if there is nothing else."""
    names = [change.caption for change in changes if change.provision.group != "heading"] or [changes[0].caption]
    return (" and " if len(names) == 2 else " to ").join(names[:1] + names[1:][-1:])


def _fold(title: str, children: list[Any]) -> html.Details:
    return html.Details([html.Summary(title), *children], className="fold")


BODY = page.Piece("xml-compare-wording", ("compare", "swap", "text", "layout"), _draw)
