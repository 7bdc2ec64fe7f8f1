"""What a person has marked in a document: highlights, notes and collected words."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Any

from dash import html

from engine.annotations import remarks
from engine.annotations.remarks import Remark
from engine.browsing.highlights import Span
from engine.browsing.pages import Page
from engine.browsing.passages import collected
from engine.corpus.document import Block
from engine.workspace.documents import DocumentInfo
from explorer.views.components import action, attributes, link
from explorer.views.explore.lists import Cards, marked, section, whereabouts
from explorer.views.explore.remark_dialogs import DELETE, NOTE, opens
from explorer.views.explore.selection import REMOVE_HIGHLIGHT
from explorer.views.explore.view_state import ViewState

_CLASSES = {"highlight": "highlighted", "note": "noted", "passage": "listed"}
"""How the words of each kind of remark are shown."""


class Margins:
    """Draws a person's remarks on one page of a document."""

    def __init__(self, state: ViewState, entry: DocumentInfo, page: Page) -> None:
        self._text = page.text
        on_words = remarks.on_words_of(state.run, entry, state.context.person)
        # A whole passage on the reading list has its button to show for it.
        whole = {(passage.start, passage.end) for passage, _ in page.passages}
        self._remarks = [one for one in on_words if one.kind != "passage" or _span(one) not in whole]
        self._blocks = [block for _, blocks in page.passages for block in blocks]

    @property
    def highlights(self) -> list[Span]:
        return [_span(remark) for remark in self._remarks if remark.kind == "highlight"]

    def words(self, start: int, end: int, hits: Sequence[Span]) -> list[Any]:
        """A range of the text with its remarks shown, and its `hits` marked. Those count from `start`."""
        met = [(*_span(one), _CLASSES[one.kind]) for one in self._remarks if _overlap(_span(one), (start, end))]
        cuts = sorted({start, end, *(cut for first, last, _ in met for cut in (first, last) if start < cut < end)})
        pieces: list[Any] = []
        for first, last in pairwise(cuts):
            shifted = ((start + a - first, start + b - first) for a, b in hits)
            inside = [(max(a, 0), min(b, last - first)) for a, b in shifted if _overlap((a, b), (0, last - first))]
            piece = marked(self._text[first:last], inside)
            classes = sorted({name for a, b, name in met if a <= first < b})
            pieces += [html.Span(piece, className=" ".join(classes))] if classes else piece
        return pieces

    def notes_below(self, block: Block) -> list[html.Div]:
        """The notes whose last words on this page are in this block."""
        notes = (one for one in self._remarks if one.kind == "note" and _overlap(_span(one), block[:2]))
        return [_note(note) for note in notes if self._last_block_of(note) == block]

    def _last_block_of(self, remark: Remark) -> Block:
        return next(block for block in reversed(self._blocks) if _overlap(_span(remark), block[:2]))


def _note(note: Remark) -> html.Div:
    tools = [opens(NOTE, "Edit", remark=note.id, text=note.text), opens(DELETE, "Delete", remark=note.id)]
    return html.Div([html.Div(note.text), *tools], className="margin-note", role="note")


def highlight_list(state: ViewState, entry: DocumentInfo) -> html.Section | None:
    """A person's highlights in a document, also those whose words this version of it lacks."""
    run, cards = state.run, Cards(state)
    own = [one for one in remarks.highlights(run, state.context.person) if run.version_of(one.document or "") == entry]

    def row(remark: Remark) -> html.Li:
        passage = collected(run, remark)
        if remark.is_waiting:
            where: Any = html.Span("This version of the document lacks these words.", className="hint")
        else:
            where = html.Span([whereabouts(passage), " ", link("Open", "hint", at=passage.start, pane=None)])
        remove = action(
            "Remove", REMOVE_HIGHLIGHT, remark.id, "quiet small", **attributes(aria_label="Remove highlight")
        )
        return html.Li([cards.excerpt(passage, 320), html.Div([where, remove], className="spread")])

    rows = [row(remark) for remark in sorted(own, key=lambda remark: (remark.is_waiting, _span(remark)))]
    return section("Highlights", html.Ul(rows, className="rows")) if rows else None


def _span(remark: Remark) -> Span:
    return remark.start or 0, remark.end or 0


def _overlap(one: Span, other: Span) -> bool:
    return one[0] < other[1] and other[0] < one[1]
