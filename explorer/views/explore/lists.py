"""Documents, passages and authorities as the panels list them."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from itertools import accumulate
from typing import Any
from urllib.parse import urlsplit

from dash import html

from engine.annotations import remarks
from engine.browsing.citations import Authority, Pin
from engine.browsing.highlights import Span, snippet
from engine.browsing.passages import Passage
from engine.browsing.units import title_finder
from engine.corpus.document import PARTS
from engine.retrieval.by_citation import query_for
from engine.som.paths import UnitPath, format_path, parse_path
from engine.workspace.documents import DocumentInfo
from engine.workspace.workspace import Run
from explorer.views.components import action, attributes, counted, link, page_count, pager
from explorer.views.explore import marking
from explorer.views.explore.view_state import ViewState, to_unit
from explorer.views.page import NEW_QUESTION

COLLECT = "explore-collect"
"""The store through which a passage goes on the reading list, or comes off it."""
PART_NAMES = {part: part.capitalize() for part in PARTS} | {
    "operative": "Operative part",
    "article": "Articles",
    "annex": "Annexes",
    "opinion": "Separate opinions",
    "clause": "Clauses",
}
VOICE_NAMES = {
    "court": "Court",
    "facts": "Facts",
    "parties": "Submissions",
    "law": "Quoted law",
    "separate": "Separate opinion",
}
VALUE_NAMES = {"part": PART_NAMES, "voice": VOICE_NAMES}
"""How the values of these columns are shown."""
_LONGEST_BRIEF_SPEAKER = 36
PAGE = 12
MOST_PINS = 8
SCANNED = 30_000
"""How many characters of a passage are searched for a snippet. A passage can be a whole document."""


def paged(state: ViewState, rows: Any, size: int = PAGE) -> tuple[Any, Any]:
    """The rows of the address's page, and the pager to go below them."""
    page = min(max(state.address.page, 1), page_count(len(rows), size))
    return rows[(page - 1) * size : page * size], pager(page, len(rows), size)


def marked(text: str, spans: Iterable[Span]) -> list[Any]:
    pieces: list[Any] = []
    done = 0
    for start, end in spans:
        pieces += [text[done:start], html.Mark(text[start:end])]
        done = end
    return [*pieces, text[done:]]


def column_name(column: str) -> str:
    """A field of the metadata as a label."""
    return column.upper() if column in ("celex", "ecli", "ocr") else column.capitalize()


def value_name(column: str, value: str) -> str:
    return VALUE_NAMES.get(column, {}).get(value, value)


def facts(entry: DocumentInfo) -> str:
    known = entry.metadata
    when = known.get("date") or known.get("year") or (known.get("lodged") and f"lodged {known['lodged']}")
    parties = " and ".join(name for name in known.get("parties", "").split("|") if name not in entry.title)
    return " · ".join(filter(None, (known.get("type", "").capitalize(), when, parties, known.get("ocr") and "OCR")))


def distinguishing_facts(run: Run, entry: DocumentInfo) -> str:
    """Its facts, and its file too if another document has the same title and facts."""
    alike = run.memo("titles and facts", lambda: Counter((one.title, facts(one)) for one in run.entries))
    return " · ".join(filter(None, (facts(entry), entry.file * (alike[entry.title, facts(entry)] > 1))))


def capitalised(words: str) -> str:
    return words[:1].upper() + words[1:]


def whereabouts(passage: Passage, *details: str, is_brief: bool = False) -> html.Span:
    """Whose words a passage holds, its pinpoint, and any further details. Pointing at them shows the citation.

    With `is_brief`, a long name such as that of a joint opinion gives way to the name of the voice.
    """
    voice, speaker = passage.voice, passage.place.speaker
    shown = "" if is_brief and len(speaker) > _LONGEST_BRIEF_SPEAKER else speaker
    name = f"Court, {shown}" if voice == "court" and shown else capitalised(shown) or VOICE_NAMES.get(voice)
    badge = name and html.Span(name, className=f"badge voice {voice}")
    pinpoint = "" if passage.pinpoint == speaker else passage.pinpoint
    words = " · ".join(filter(None, (pinpoint, *details)))
    return html.Span([badge, words], className="hint whereabouts", title=passage.citation)


def document_link(entry: DocumentInfo, at: int | None = None, text: str = "") -> html.A:
    title = entry.title or entry.file
    name, bracket, number = title.rpartition(" (")
    whole = [name, " ", html.Span(f"({number}", className="unbroken")] if bracket and len(number) < 16 else title
    return link(text or whole, className=None if text else "title", hint=title, document=entry.id, at=at, pane=None)


def pinpoint_links(listed: Sequence[Passage], most: int = 4) -> list[Any]:
    """Links that open one document's passages, each named by its pinpoint. Those after the first `most` are folded."""
    firsts = {passage.pinpoint_and_speaker or "open": passage for passage in reversed(listed)}
    named = sorted(firsts.items(), key=lambda pair: pair[1].start)

    def linked(some: list[tuple[str, Passage]]) -> list[Any]:
        parts: list[Any] = []
        for number, (name, passage) in enumerate(some, 1):
            opened: dict[str, Any] = {"tab": None, "pane": None, "document": passage.document.id, "at": passage.start}
            one = link(name, "pinpoint", " ".join(passage.text[:300].split()), **opened)
            parts += [html.Span([one, ";" * (number < len(some))], className="kept-together"), " "]
        return parts

    rest = named[most:]
    more = html.Details([html.Summary(f"and {len(rest)} more"), *linked(rest)], className="more-pinpoints")
    return linked(named[:most]) + [more] * bool(rest)


def document_list(entries: Sequence[DocumentInfo]) -> html.Ul:
    return html.Ul(
        [html.Li([document_link(entry), html.P(facts(entry), className="hint")]) for entry in entries],
        className="rows tight",
    )


def outside_link(text: Any, url: str) -> html.A | html.Span:
    """A link to an authority's public page, or the bare text if `url` is empty."""
    if not url:
        return html.Span(text)
    hint = f"Opens {urlsplit(url).hostname}"
    return html.A(text, href=url, target="_blank", rel="noreferrer", className="outside", title=hint)


def authority_list(authorities: Sequence[Authority], noun: str) -> html.Ul:
    """Lists cited cases or acts. `noun` says what their counts are of, such as "mention"."""

    def row(cited: Authority) -> html.Li:
        name = document_link(cited.document, text=cited.name) if cited.document else outside_link(cited.name, cited.url)
        count: Any = html.Span(counted(cited.count, noun), className="hint")
        if query := query_for(cited.name, cited.target):
            count = link(count.children, "hint", "Find all passages that cite it", **NEW_QUESTION, query=query)
        pins = [piece for pin in cited.pins[:MOST_PINS] for piece in (" · ", pin_link(cited, pin))][1:]
        more = f" and {len(cited.pins) - MOST_PINS} more" if len(cited.pins) > MOST_PINS else None
        below = html.P([*pins, more], className="pins") if pins else None
        return html.Li([html.Div([name, count], className="spread"), below])

    def pin_link(cited: Authority, pin: Pin) -> Any:
        if cited.document is None or pin.at is None:
            return pin.text
        return link(pin.text, document=cited.document.id, at=pin.at, pane=None)

    return html.Ul([row(cited) for cited in authorities], className="authorities")


def section(title: str, *children: Any) -> html.Section:
    return html.Section([html.H3(title, className="eyebrow"), *children], className="section")


class Cards:
    """Draws the passages of one request, and looks up the reading list only once for them."""

    def __init__(self, state: ViewState) -> None:
        self.state = state

    @cached_property
    def _collected(self) -> set[tuple[Any, ...]]:
        listed = remarks.reading_list(self.state.run, self.state.context.person)
        return {(remark.document, remark.start, remark.end) for remark in listed}

    @cached_property
    def _title_of(self) -> Callable[[UnitPath], str]:
        return title_finder(self.state.run)

    def collect_button(self, passage: Passage) -> html.Button:
        place = passage.document.id, passage.start, passage.end
        held = place in self._collected
        name = attributes(
            aria_label=f"Reading list: {passage.pinpoint or 'this passage'}", aria_pressed=str(held).lower()
        )
        hint = "Take off the reading list" if held else "Add to the reading list"
        value = {"place": place, "wanted": not held}
        return action("✓ Listed" if held else "+ List", COLLECT, value, "quiet small", title=hint, **name)

    def unit_link(self, path: str, keep_document: bool = False) -> Any:
        if not path:
            return html.Span("Not on the map", className="hint")
        trail = accumulate((step,) for step in parse_path(path))
        titles = [self._title_of(above) or format_path(above) for above in trail]
        changes: dict[str, Any] = {"path": path, "label": None, "page": None} if keep_document else to_unit(path)
        return link(" › ".join(titles), className="unit-link", hint=f"Unit {path}: {' › '.join(titles)}", **changes)

    def excerpt(self, passage: Passage, length: int) -> html.P:
        text = passage.text[:SCANNED]
        text, spans = snippet(text, self.state.spans_in(passage.document, passage.start, text), length)
        return html.P(marked(text.replace(" …", "\N{NO-BREAK SPACE}…"), spans), className="prose")

    def card(self, passage: Passage, below: Any = None, tool: Any = None, detail: str = "") -> html.Li:
        elsewhere = self.unit_link(passage.unit) if passage.unit != self.state.address.path else html.Span()
        return html.Li(
            [
                document_link(passage.document, passage.start),
                html.P(whereabouts(passage, facts(passage.document), detail)),
                self.excerpt(passage, 320),
                below,
                html.Div(
                    [
                        elsewhere,
                        html.Div(
                            [tool or marking.buttons(passage, self.state.marks), self.collect_button(passage)],
                            className="row",
                        ),
                    ],
                    className="spread",
                ),
            ]
        )
