"""A document's text, passage by passage, with its citations as links."""

import json
from bisect import bisect_left
from itertools import groupby
from typing import Any

from dash import html

from engine.browsing.authority import paragraph_counts
from engine.browsing.links import Link
from engine.browsing.pages import Page, after_number, page_at, starts_in
from engine.browsing.passages import Passage
from engine.corpus.document import Block
from engine.corpus.places import part_and_opinion
from engine.languages.sentences import sentence_ends
from engine.languages.set_phrases import part_headed
from explorer.views.components import attributes, button, counted, link, url_control
from explorer.views.explore import cited_by, marking, notes
from explorer.views.explore.lists import PART_NAMES, Cards, capitalised, outside_link, whereabouts
from explorer.views.explore.margins import Margins
from explorer.views.explore.view_state import ViewState


def text(state: ViewState, document: int) -> list[Any]:
    entry, at = state.run.entries[document], state.address.at
    page, cards = page_at(state.run, document, at or 0), Cards(state)
    margins, citers = Margins(state, entry, page), paragraph_counts(state.run, document)
    shown: list[Any] = []
    on_page = (block for _, blocks in page.passages for block in blocks)
    openings = {next(run).start for _, run in groupby(on_page, part_and_opinion)}
    for passage, blocks in page.passages:
        paragraphs: list[Any] = []
        for block in blocks:
            if block.start in openings and block.part not in ("body", "title"):
                heading = _own_heading(page, block)
                # In a run from before the document was last read, a part may begin within a passage.
                above = shown if block is blocks[0] else paragraphs
                if heading:
                    words = margins.words(block.start, block.end, [])
                    above += [html.H3(words, className="part", **_offsets(page, block)), *margins.notes_below(block)]
                    continue
                above.append(html.H3(_part_name(block), className="part"))
            if block.start in citers:
                paragraphs.append(cited_by.count_link(block.start, citers[block.start]))
            paragraphs += [_paragraph(state, margins, page, block, passage), *margins.notes_below(block)]
        tools = [
            whereabouts(passage, is_brief=True),
            cards.unit_link(passage.unit, keep_document=True),
            notes.passage_button(passage),
            marking.buttons(passage, state.marks),
            cards.collect_button(passage),
        ]
        in_unit = state.address.path and passage.unit.startswith(state.address.path)
        opened = bool(at) and passage.start == at
        classes = "passage" + (" in-unit" if in_unit else "") + (" here" if opened else "")
        shown.append(html.Div([html.Div(tools, className="passage-tools"), *paragraphs], className=classes))
    about = attributes(data_document=entry.id, data_highlights=json.dumps(margins.highlights))
    body = html.Div(
        shown, className="reading prose", lang=entry.language or None, key=f"{entry.id} {page.index}", **about
    )
    page_steps = _steps("Page", page.starts, page.starts[page.index]) if len(page.starts) > 1 else None
    hits = [] if state.hits is None else starts_in(state.run, document, state.hits.mask)
    tools = [_contents(page), _select_button(), _steps("Hit", hits, at) if hits else None, page_steps]
    return [html.Div(tools, className="reading-bar"), body, html.Div(page_steps, className="pager")]


def _own_heading(page: Page, block: Block) -> str:
    """The words of a part's first line if they only name that part, or else ""."""
    words = page.text[block.start : block.end]
    return words if part_headed(words) == block.part or (block.part == "opinion" and block.level) else ""


def _part_name(block: Block) -> str:
    return capitalised(block.speaker) if block.part == "opinion" and block.speaker else PART_NAMES[block.part]


def _offsets(page: Page, block: Block) -> dict[str, Any]:
    """The attributes that tell `assets/reader_offsets.js` where a paragraph starts, and where its sentences end."""
    ends = sentence_ends(page.text, after_number(page.text, block), block.end)
    return attributes(data_start=block.start, data_ends=" ".join(str(end) for end in ends if end < block.end) or None)


def _select_button() -> html.Button:
    hint = "Select words with the mouse, or a sentence with this, to collect, highlight, note or copy them"
    key = html.Kbd("S", **attributes(aria_hidden="true"))
    return button(["Select", key], kind="quiet small", title=hint, **attributes(data_select="", aria_keyshortcuts="s"))


def _paragraph(state: ViewState, margins: Margins, page: Page, block: Block, passage: Passage) -> Any:
    def words(start: int, end: int) -> list[Any]:
        hits = state.spans_in(passage.document, start, page.text[start:end]) if state.sought else []
        return margins.words(start, end, hits)

    done = after_number(page.text, block)
    pieces: list[Any] = [html.Span(page.text[block.start : done], className="number")] if done > block.start else []
    first, last = (
        bisect_left(page.links, at, key=lambda cited: cited.citation.start) for at in (block.start, block.end)
    )
    for cited in page.links[first:last]:
        start, end = cited.citation.start, min(cited.citation.end, block.end)
        if done <= start:
            pieces += [*words(done, start), _cited(cited, words(start, end))]
            done = end
    at = state.address.at
    here = "here" if at and at != passage.start and block.start <= at <= block.end else None
    return (html.H4 if block.level else html.P)(
        [*pieces, *words(done, block.end)], className=here, **_offsets(page, block)
    )


def _cited(cited: Link, words: list[Any]) -> Any:
    if not cited.document:
        return outside_link(words, cited.url)
    hint = cited.document.title + (f", {cited.citation.pin}" if cited.at is not None and cited.citation.pin else "")
    return link(words, hint=hint, document=cited.document.id, at=cited.at, pane=None)


def _contents(page: Page) -> Any:
    def name(block: Block) -> str:
        if not block.level:
            return _part_name(block)
        return "\N{EN SPACE}" * min(block.level, 4) + page.text[block.start : block.end][:80]

    places = {str(block.start): name(block) for block in page.contents}
    if len(places) < 2:
        return None
    return url_control("jump", "at", "Go to a part or heading", {"": "Go to…", **places})


def _steps(noun: str, places: list[int], at: int | None) -> html.Div:
    """Previous and Next buttons that step through these offsets in the text, such as those of pages or hits."""
    before = [place for place in places if at is not None and place < at]
    after = [place for place in places if at is None or place > at]

    def step(sign: str, name: str, to: list[int]) -> Any:
        words = [
            html.Span(sign, **attributes(aria_hidden="true")),
            html.Span(f"{name} {noun.lower()}", className="unseen"),
        ]
        return link(words, "button small", name, at=to[0]) if to else button(words, kind="small", disabled=True)

    where = f"{noun} {len(before) + 1} of {len(places)}" if at in places else counted(len(places), noun.lower())
    return html.Div(
        [step("‹", "Previous", before[-1:]), html.Span(where, className="hint"), step("›", "Next", after)],
        className="row",
    )
