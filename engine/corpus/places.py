"""Works out where a range of a document stands, and whose words it holds. `pinpoints.py` puts that into words."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Sequence
from itertools import groupby, takewhile
from operator import attrgetter
from typing import NamedTuple
from unicodedata import normalize

from engine.corpus.document import Block
from engine.languages.words import RAISED_DIGITS

SECTION_SIGNS = {"§": "§§", "s.": "ss.", "reg.": "regs", "r.": "rr."}
"""The signs that a block's number may begin with, as in "§ 3", with their plurals."""
_NEARLY_ALL = 0.85
"""A range has a part or a voice if at least this share of it has."""
_LONGEST_HEADING = 80
_HEADING_REACH = 40
"""A heading is looked for among this many blocks above a range."""
_FOOTNOTE = re.compile(rf"([{RAISED_DIGITS}]+)\s")
_FOOTNOTE_REACH = 20
_START, _END, _LEVEL, _VOICE = map(attrgetter, ("start", "end", "level", "voice"))
_PART_AND_SPEAKER = attrgetter("part", "voice", "speaker")

Attribution = tuple[str, str, str]
"""A part, a voice and a speaker."""


class Place(NamedTuple):
    part: str = "body"
    numbers: str = ""
    """Of its paragraphs, clauses or articles: "12" or "12–15"."""
    pages: str = ""
    heading: str = ""
    """The heading above it, if it has neither numbers nor pages."""
    voice: str = ""
    speaker: str = ""
    """As in `Block`."""
    footnote: str = ""
    """The number of the footnote that holds all of it, if it is cited by its page."""


def part_and_opinion(block: Block) -> tuple[str, str]:
    """It differs between two parts, and between two separate opinions."""
    return block.part, block.speaker if block.part == "opinion" else ""


def part_and_voice(block: Block) -> tuple[str, str, str]:
    """No segment spans a change of either, or two separate opinions."""
    return block.part, block.voice, block.speaker if block.part == "opinion" else ""


def locate(text: str, blocks: Sequence[Block], start: int, end: int) -> Place:
    """The place of `text[start:end]`. A range that mixes parts or voices, as a whole document does, has none."""
    first, inside = _blocks_in(blocks, start, end)
    own, (part, voice, speaker) = _attributed(inside, start, end)
    pages = _page_span(inside) if inside else ""
    numbers = number_span(own) if own else ""
    heading = _heading_of(text, blocks, first, own) if own and not (numbers or pages) else ""
    footnote = _footnote_number(text, blocks, first) if pages and not numbers and len(inside) == 1 else ""
    return Place(part, numbers, pages, heading, voice, speaker, footnote)


def attribution(blocks: Sequence[Block], start: int, end: int) -> Attribution:
    """Only the part, voice and speaker of what `locate` gives."""
    return _attributed(_blocks_in(blocks, start, end)[1], start, end)[1]


def _blocks_in(blocks: Sequence[Block], start: int, end: int) -> tuple[int, Sequence[Block]]:
    """The position of the range's first block, and all its blocks."""
    first = bisect_right(blocks, start, key=_END)
    return first, blocks[first : bisect_left(blocks, end, first, key=_START)]


def _attributed(inside: Sequence[Block], start: int, end: int) -> tuple[Sequence[Block], Attribution]:
    """Those of a range's blocks that give it its part, and whose words it holds."""
    kinds = set(map(_PART_AND_SPEAKER, inside))
    if len(kinds) == 1:  # As most ranges are, and then nothing has to be measured.
        return inside, kinds.pop()
    if not inside or not (own := _nearly_all(inside, part_and_opinion, start, end)):
        has_opinion = any(block.part == "opinion" for block in inside)
        return (), (Place().part, "", "includes a separate opinion" if has_opinion else "")
    if not (spoken := _nearly_all(own, _VOICE, start, end)):
        return own, (own[0].part, "", "")
    speakers = {block.speaker for block in spoken if not block.level} or {spoken[0].speaker}
    return own, (own[0].part, spoken[0].voice, speakers.pop() if len(speakers) == 1 else "")


def _nearly_all(blocks: Sequence[Block], key: Callable[[Block], object], start: int, end: int) -> Sequence[Block]:
    """The consecutive blocks with one `key` that hold nearly all of the range's text in `blocks`; else none."""

    def length(run: Sequence[Block]) -> int:
        return min(run[-1].end, end) - max(run[0].start, start)

    longest = max((list(run) for _, run in groupby(blocks, key)), key=length)
    return longest if length(longest) >= _NEARLY_ALL * length(blocks) else ()


def number_span(blocks: Sequence[Block]) -> str:
    """The numbers that these blocks fall under, such as "12" or "12–15"."""
    numbers = [block.number for block in blocks if block.number and not block.level]
    # A heading in a judgment still carries the number of the paragraph before it.
    if not numbers and blocks[-1].part in ("article", "annex", "clause"):
        return blocks[-1].number
    if not numbers or numbers[0] == numbers[-1]:
        return numbers[0] if numbers else ""
    sign, _, rest = numbers[-1].partition(" ")
    return f"{numbers[0]}–{rest if sign in SECTION_SIGNS else numbers[-1]}"


def _page_span(blocks: Sequence[Block]) -> str:
    if not blocks[0].page and not blocks[-1].page:
        return ""
    first, last = blocks[0].page.partition("–")[0], blocks[-1].page.rpartition("–")[2]
    # Each opinion of a court, and each annex of a contract, may count its pages from 1 again.
    restarts = first.isdecimal() and last.isdecimal() and int(last) < int(first)
    return "" if restarts else first if first == last else f"{first}–{last}"


def _footnote_number(text: str, blocks: Sequence[Block], at: int) -> str:
    """A footnote begins with a raised number, which the text shortly above it has too."""
    if not (mark := _FOOTNOTE.match(text, blocks[at].start)):
        return ""
    above = text[blocks[max(0, at - _FOOTNOTE_REACH)].start : blocks[at].start]
    is_referred_to = re.search(rf"[^\n{RAISED_DIGITS}]{mark[1]}(?!\w)", above)
    return normalize("NFKC", mark[1]) if is_referred_to else ""


def _heading_of(text: str, blocks: Sequence[Block], first: int, own: Sequence[Block]) -> str:
    """The heading under which the text begins, unless it is too long to cite. `first` is the range's first block."""
    part, opening = own[0].part, takewhile(_LEVEL, own)
    for block in reversed([*opening] or blocks[max(0, first - _HEADING_REACH) : first]):
        if block.part != part:
            break
        if block.level:
            return text[block.start : block.end].rstrip(".:") if block.end - block.start <= _LONGEST_HEADING else ""
    return ""
