"""A document laid out for reading: a stretch of its text at a time, with its passages' units and its citations."""

import re
from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from engine.arrays import Array
from engine.browsing.links import Link, links_in
from engine.browsing.passages import Passage, passages
from engine.corpus.document import Block
from engine.corpus.places import part_and_opinion
from engine.workspace.workspace import Run

PAGE_CHARACTERS = 50_000
"""Most judgments fit on one page."""
MOST_HEADINGS = 400
_NUMBER = re.compile(r"[(\[]?(\d+(?:\.\d+)*)[.)\]]?(?=\s)")


@dataclass(frozen=True)
class Page:
    text: str
    """The text of the whole document. All offsets in a `Page` refer to it."""
    starts: list[int]
    """Where each of the document's pages starts."""
    index: int
    """The number of this page, from 0."""
    passages: list[tuple[Passage, list[Block]]]
    """The passages on this page, each with its blocks clipped to the page and the passage. Their `text` is empty."""
    links: list[Link]
    """The citations on this page."""
    contents: list[Block]
    """The whole document's headings, and the first paragraph of each part and each separate opinion."""


def page_at(run: Run, document: int, at: int = 0) -> Page:
    """The page that holds the offset `at`. A page starts at a passage, or at a paragraph of a very long passage."""
    stored = run.workspace.documents.load(run.entries[document].id)
    whole = passages(run, run.space.document_rows(document))
    long = [passage for passage in whole if passage.end - passage.start > PAGE_CHARACTERS]
    inner = [block.start for passage in long for block in stored.blocks if passage.start < block.start < passage.end]
    starts = [0]
    for place in sorted([passage.start for passage in whole] + inner):
        if place - starts[-1] >= PAGE_CHARACTERS and len(stored.text) - place > PAGE_CHARACTERS / 5:
            starts.append(place)
    index = bisect_right(starts, at) - 1
    start, end = starts[index], [*starts, len(stored.text)][index + 1]
    blocks = _within(stored.blocks, start, end)
    shown = [
        (replace(passage, text=""), _within(blocks, passage.start, passage.end))
        for passage in whole
        if passage.start < end and passage.end > start
    ]
    links = links_in(run, run.entries[document], start, end)
    return Page(stored.text, starts, index, shown, links, _contents(stored.blocks))


def starts_in(run: Run, document: int, mask: Array) -> list[int]:
    """Where the document's chosen segments start."""
    rows = run.space.document_rows(document)
    return run.space.segments.starts[rows.start : rows.stop][mask[rows.start : rows.stop]].tolist()


def after_number(text: str, block: Block) -> int:
    """Where a paragraph's own number ends, or the block's start if it does not begin with that."""
    number = None if block.level else _NUMBER.match(text, block.start, block.end)
    return number.end() if number and number[1] == block.number else block.start


def _within(blocks: Sequence[Block], start: int, end: int) -> list[Block]:
    met = (block for block in blocks if block.start < end and block.end > start)
    return [block._replace(start=max(block.start, start), end=min(block.end, end)) for block in met]


def _contents(blocks: tuple[Block, ...]) -> list[Block]:
    """The table of contents. If there are over `MOST_HEADINGS` headings, the deepest levels are left out."""
    opening = {next(run) for _, run in groupby(blocks, part_and_opinion)}
    headings = sorted((block for block in blocks if block.level), key=lambda block: block.level)
    too_deep = headings[MOST_HEADINGS].level if len(headings) > MOST_HEADINGS else None
    if too_deep is not None and too_deep > headings[0].level:
        headings = [block for block in headings if block.level < too_deep]
    return sorted(opening.union(headings))
