"""Tells where a document quotes another text, so that those words are not taken for its own."""

from collections.abc import Sequence

from engine.corpus.document import Block
from engine.languages.patterns import lazy_pattern

Span = tuple[int, int]

# What a mark looks like differs between languages, but not where it stands: one that opens has no word before it.
_MARK = lazy_pattern(
    r"""(?P<opens>(?<![^\s(\[/—–:‘“„«])(?:[‘‚‛“„"'»](?=[^\s,;:)])|[“„](?=\s)|«(?![,.;:]|$)))|[’‘”“"'»«](?!\w)"""
)
_SINGLE = "‘’‚‛'"
_REACH = 30
"""A quotation is looked for up to this many blocks back."""


def quoted_spans(text: str, blocks: Sequence[Block], index: int) -> list[Span]:
    """The ranges of the block at `index` that stand within quotation marks, as offsets in `text`.

    The quotation may have begun in an earlier block of the same numbered paragraph.
    """
    block, first = blocks[index], index
    while first > max(0, index - _REACH) and block.number and _continues(blocks[first - 1], block):
        first -= 1
    spans: list[Span] = []
    open_marks: list[bool] = []
    start = 0
    for mark in _MARK.finditer(text, blocks[first].start, block.end):
        is_single = mark[0] in _SINGLE
        if mark["opens"]:
            # Each paragraph of a long quotation may open it anew.
            if not (text[mark.start() - 1] == "\n" and is_single in open_marks):
                start = start if open_marks else mark.start()
                open_marks.append(is_single)
        elif is_single in open_marks and not _is_possessive(text, mark.start(), block.end):
            while open_marks.pop() != is_single:
                pass
            if not open_marks:
                spans.append((start, mark.end()))
    spans += [(start, block.end)] * bool(open_marks)
    return [(max(start, block.start), end) for start, end in spans if end > block.start]


def quoted_share(spans: Sequence[Span], start: int, end: int) -> float:
    """How much of a range lies in these `quoted_spans`."""
    return sum(max(0, min(end, last) - max(start, first)) for first, last in spans) / max(1, end - start)


def _continues(earlier: Block, block: Block) -> bool:
    return (earlier.part, earlier.number, earlier.level) == (block.part, block.number, 0)


def _is_possessive(text: str, at: int, end: int) -> bool:
    """Whether this is the apostrophe in "the parties’ rights". It is if a later mark can close the quotation."""
    if text[at - 1 : at + 2] not in ("s’ ", "s' "):
        return False
    following = next((mark for mark in _MARK.finditer(text, at + 1, end) if mark[0] in _SINGLE), None)
    return following is not None and not following["opens"]
