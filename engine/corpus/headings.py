"""What a document calls its own subjects: its keywords, its headings, and the titles of the acts that it cites."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from engine.corpus.document import Block
from engine.corpus.structure.subheadings import kind_of
from engine.languages.language import any_pattern, meanings
from engine.languages.patterns import lazy_pattern

LONGEST_HEADING = 160
_RUN_IN_LEVEL = 100
"""A heading at the start of a paragraph is below every heading that has a line of its own."""
_NUMBER = (
    r"(?:(?:[^\W\d]{3,9}\.?|§) ?(?=[\dIVX]))?"  # "Article", "Section"
    r"(?:\d+[a-z]?(?:\.\d+)*|[IVX]+\b|[A-Za-zα-ω](?=[.)])|\((?:\w{1,4})\))[.):]*\s*(?:[-–—]\s*)?"
)
_LEADING_NUMBERS = lazy_pattern(rf"(?:[-–—]\s*)?(?:{_NUMBER}){{0,2}}")
_RUN_IN = lazy_pattern(rf"(?:{_NUMBER}){{1,2}}(?P<words>[^\W\d][^.:\d\n]{{2,70}})[.:]\s+[^\sa-z\d]")
"""Without a number before it, "Mr Smith." or "Held:" would pass for a heading."""
_KEYWORD_BREAK = lazy_pattern(r"\s[-–—]+\s|[—;\n]|\.\s")
_ACT_SUBJECT = lazy_pattern(rf" [12]\d\d\d,? {any_pattern('titles.act_subject')}([^\d(),;.:\n]{{8,120}})[(,]")
_PART_HEADINGS = meanings("judgments.headings")
_JUDGMENT_PARTS = ("summary", "issue", "grounds", "costs", "operative", "opinion")
CONTRACT_KIND = lazy_pattern(rf"\b{any_pattern('contracts.kinds')}\b", re.IGNORECASE)


class Heading(NamedTuple):
    words: str
    """Without its number."""
    start: int
    """The range of the text that stands under it."""
    end: int


def keywords(text: str, blocks: Sequence[Block]) -> list[str]:
    """The items of the document's lists of keywords, a contract's kind, and the subjects of the acts cited in full."""
    lists = (text[block.start : block.end] for block in blocks if block.part == "keywords" and not block.level)
    items = [_without_number(item.strip(" ()‘’‛„“”«».")) for listed in lists for item in _KEYWORD_BREAK.split(listed)]
    if any(block.part == "clause" for block in blocks):
        items += filter(CONTRACT_KIND.search, (text[b.start : b.end] for b in blocks if b.part == "title"))
    items += _ACT_SUBJECT.findall(text)
    return [item for item in dict.fromkeys(map(str.strip, items)) if 2 < len(item) <= LONGEST_HEADING]


def section_headings(text: str, blocks: Sequence[Block]) -> Iterator[Heading]:
    """Each heading reaches to the next one of its own level or a higher one, or to the end of its part."""
    open_headings: list[tuple[int, str, int]] = []
    part, end = "", 0
    for block in blocks:
        if block.level:
            level, words = block.level, _without_number(text[block.start : block.end])
        else:
            words = run_in_heading(text[block.start : min(block.end, block.start + 200)])
            level = _RUN_IN_LEVEL if words else _RUN_IN_LEVEL + 1
        while open_headings and (block.part != part or open_headings[-1][0] >= level):
            yield Heading(*open_headings.pop()[1:], end)
        if (
            2 < len(words) <= LONGEST_HEADING
            and block.part not in ("title", "parties", "keywords")
            and _names_subject(words, block)
        ):
            open_headings.append((level, words, block.start))
        part, end = block.part, block.end
    yield from (Heading(words, start, end) for _, words, start in open_headings)


def _names_subject(heading: str, block: Block) -> bool:
    """False for a heading that only divides a judgment, such as "Operative part" or "Arguments of the parties"."""
    is_divider = heading.lower() in _PART_HEADINGS or kind_of(heading) not in ("", "reasoning")
    return not (is_divider and block.part in _JUDGMENT_PARTS)


def run_in_heading(paragraph: str) -> str:
    """ "Governing Law" for "14.2 Governing Law. This Agreement is …"; else ""."""
    if not (match := _RUN_IN.match(paragraph)):
        return ""
    words = match["words"].split()
    capitalised = sum(word[0].isupper() for word in words)
    is_title_case = all(word[0].isupper() or len(word) < 4 for word in words) and words[-1][0].isupper()
    is_short = len(words) <= 4 and capitalised and len(words[-1]) > 4
    return match["words"] if len(words[-1]) > 3 and (is_title_case or is_short) else ""


def _without_number(heading: str) -> str:
    number = _LEADING_NUMBERS.match(heading)
    return heading[number.end() if number else 0 :].strip(" .:")
