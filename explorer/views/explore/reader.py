"""A document's text, passage by passage, with its citations as links."""

import re
from bisect import bisect_left
from typing import Any

from dash import html

from engine.browsing.citations import resolve
from engine.browsing.pages import Page, page_at, starts_in
from engine.browsing.passages import Passage
from engine.corpus.document import Block, Citation
from engine.corpus.jurisdictions.eu.celex import eurlex_url
from engine.corpus.structure.judgments import part_headed
from engine.workspace.documents import DocumentInfo
from explorer.views.components import attributes, button, choice, counted, link
from explorer.views.explore import notes
from explorer.views.explore.lists import PART_NAMES, Cards, eurlex_link, marked
from explorer.views.explore.view_state import Scene

_NUMBER = re.compile(r"\(?(\d+)[.)]?(?=\s)")


def text(scene: Scene, document: int) -> list[Any]:
    entry, at = scene.run.entries[document], scene.address.at
    sheet, cards = page_at(scene.run, document, at or 0), Cards(scene)
    shown: list[Any] = []
    part = None
    for passage, blocks in sheet.passages:
        if passage.part != part and passage.part not in ("body", "title"):
            heading = PART_NAMES[passage.part]
            own = sheet.text[blocks[0].start : blocks[0].end] if blocks else ""
            if part_headed(own) == passage.part:
                heading, blocks = own, blocks[1:]
            shown.append(html.H3(heading, className="part"))
        part = passage.part
        paragraphs = [_paragraph(scene, entry, sheet, block, passage) for block in blocks]
        tools = [
            cards.unit_link(passage.unit, keep_document=True),
            notes.passage_button(passage),
            cards.collect_button(passage),
        ]
        in_unit = scene.address.path and passage.unit.startswith(scene.address.path)
        opened = bool(at) and passage.start == at
        classes = " ".join(["passage", *["in-unit"] * bool(in_unit), *["here"] * opened])
        shown.append(html.Div([html.Div(tools, className="passage-tools"), *paragraphs], className=classes))
    body = html.Div(shown, className="reading prose", lang=entry.language or None, key=f"{entry.id} {sheet.index}")
    pages = _steps("Page", sheet.starts, sheet.starts[sheet.index]) if len(sheet.starts) > 1 else None
    hits = [] if scene.hits is None else starts_in(scene.run, document, scene.hits.mask)
    tools = [_contents(sheet), _steps("Hit", hits, at) if hits else None, pages]
    return [html.Div(tools, className="reading-bar"), body, html.Div(pages, className="pager")]


def _paragraph(scene: Scene, entry: DocumentInfo, sheet: Page, block: Block, passage: Passage) -> Any:
    def words(start: int, end: int) -> list[Any]:
        stretch = sheet.text[start:end]
        return marked(stretch, scene.sought(stretch, entry.language)) if scene.sought else [stretch]

    pieces: list[Any] = []
    done = block.start
    if not block.level and (number := _NUMBER.match(sheet.text, done, block.end)) and number[1] == block.number:
        pieces.append(html.Span(number[0], className="number"))
        done = number.end()
    for citation in sheet.citations[
        bisect_left(sheet.citations, (block.start,)) : bisect_left(sheet.citations, (block.end,))
    ]:
        if done <= citation.start and citation.end <= block.end and citation.celex != entry.celex:
            pieces += [
                *words(done, citation.start),
                _cited(scene, entry, citation, words(citation.start, citation.end)),
            ]
            done = citation.end
    at = scene.address.at
    here = "here" if at and at != passage.start and block.start <= at <= block.end else None
    return (html.H4 if block.level else html.P)([*pieces, *words(done, block.end)], className=here)


def _cited(scene: Scene, entry: DocumentInfo, citation: Citation, words: list[Any]) -> html.A:
    if held := resolve(scene.run, citation.celex, entry.language):
        return link(words, hint=held.title, document=held.id, at=None, pane=None)
    return eurlex_link(words, eurlex_url(citation.celex, entry.language))


def _contents(sheet: Page) -> Any:
    def name(block: Block) -> str:
        if not block.level:
            return PART_NAMES[block.part]
        return "\N{EN SPACE}" * min(block.level, 4) + sheet.text[block.start : block.end][:80]

    places = {str(block.start): name(block) for block in sheet.contents}
    return choice("at", "Go to a part or heading", {"": "Go to…", **places}) if len(places) > 1 else None


def _steps(noun: str, places: list[int], at: int | None) -> html.Div:
    """Back and on through these places in the text."""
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
