"""Cutting a document into the segments of the point map: whole paragraphs and clauses wherever their length allows."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from engine.corpus.document import Block, Segment
from engine.corpus.headings import run_in_heading
from engine.corpus.places import part_and_voice
from engine.corpus.segments import cut

SHORTEST = 0.3
"""A paragraph shorter than this share of the segment size is joined to the next."""
LONGEST = 1.75
"""One longer than this many times the segment size is cut between its sentences."""
_CLOSING_SIGNS = '.?!’”“)]"。'


def cut_paragraphs(text: str, blocks: Sequence[Block], size: int) -> list[Segment]:
    """A heading goes with the text below it, and a list with the sentence that leads into it."""
    if size <= 0:
        return cut(text, blocks, size)
    return [
        segment
        for _, run in groupby(blocks, part_and_voice)
        for paragraph in _paragraphs(text, list(run), size)
        for segment in cut(text, paragraph, size if _length(paragraph) > LONGEST * size else _length(paragraph) or 1)
    ]


def _paragraphs(text: str, blocks: list[Block], size: int) -> Iterator[list[Block]]:
    paragraph = blocks[:1]
    for block in blocks[1:]:
        if _continues(text, paragraph, block, size):
            paragraph.append(block)
        else:
            yield paragraph
            paragraph = [block]
    yield paragraph


def _continues(text: str, paragraph: list[Block], block: Block, size: int) -> bool:
    last = paragraph[-1]
    if last.level:
        return True
    if block.level or run_in_heading(text[block.start : min(block.end, block.start + 200)]):
        return False
    is_unfinished = text[last.end - 1] not in _CLOSING_SIGNS and _length(paragraph) < LONGEST * size
    has_same_number = bool(block.number) and block.number == last.number
    return is_unfinished or has_same_number or _length(paragraph) < SHORTEST * size


def _length(blocks: list[Block]) -> int:
    return blocks[-1].end - blocks[0].start
