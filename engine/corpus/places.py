"""Works out where a range of a document stands, and whose words it holds. `pinpoints.py` puts that into words."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Sequence
from itertools import groupby, takewhile
from operator import attrgetter
from typing import NamedTuple

from engine.corpus.document import Block

SECTION_SIGNS = {"§": "§§", "s.": "ss.", "reg.": "regs", "r.": "rr."}
"""The signs that a block's number may begin with, as in "§ 3", with their plurals."""
_NEARLY_ALL = 0.85
"""A range has a part or a voice if at least this share of it has."""
_LONGEST_HEADING = 80
_HEADING_REACH = 40
"""A heading is looked for among this many blocks above a range."""
_START, _END, _PART, _LEVEL, _VOICE = map(attrgetter, ("start", "end", "part", "level", "voice"))
_PART_AND_SPEAKER = attrgetter("part", "voice", "speaker")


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


def part_and_opinion(block: Block) -> tuple[str, str]:
    """It differs between two parts, and between two separate opinions."""
    return block.part, block.speaker if block.part == "opinion" else ""


def part_and_voice(block: Block) -> tuple[str, str, str]:
    """No segment spans a change of either, or two separate opinions."""
    return block.part, block.voice, block.speaker if block.part == "opinion" else ""


def locate(text: str, blocks: Sequence[Block], start: int, end: int) -> Place:
    """The place of `text[start:end]`. A range that mixes parts or voices, as a whole document does, has none."""
    first = bisect_right(blocks, start, key=_END)
    inside = blocks[first : bisect_left(blocks, end, first, key=_START)]
    if not inside:
        return Place()
    pages = _page_span(inside)
    if len(set(map(_PART_AND_SPEAKER, inside))) == 1:  # As most ranges are, and then nothing has to be measured.
        numbers, block = number_span(inside), inside[0]
        heading = "" if numbers or pages else _heading_of(text, blocks, first, inside)
        return Place(block.part, numbers, pages, heading, block.voice, block.speaker)
    own = _nearly_all(inside, part_and_opinion, start, end)
    if not own:
        has_opinion = any(block.part == "opinion" for block in inside)
        return Place(pages=pages, speaker="includes a separate opinion" if has_opinion else "")
    numbers = number_span(own)
    heading = "" if numbers or pages else _heading_of(text, blocks, first, own)
    spoken = _nearly_all(own, _VOICE, start, end)
    if not spoken:
        return Place(own[0].part, numbers, pages, heading)
    speakers = {block.speaker for block in spoken if not block.level} or {spoken[0].speaker}
    speaker = speakers.pop() if len(speakers) == 1 else ""
    return Place(own[0].part, numbers, pages, heading, spoken[0].voice, speaker)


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


def _heading_of(text: str, blocks: Sequence[Block], first: int, own: Sequence[Block]) -> str:
    """The heading under which the text begins, unless it is too long to cite. `first` is the range's first block."""
    opening = takewhile(_LEVEL, own)
    above = [*blocks[max(0, first - _HEADING_REACH) : first], *opening]
    heading = next(filter(_LEVEL, reversed(above)), None)
    if not heading or heading.end - heading.start > _LONGEST_HEADING:
        return ""
    since = above[above.index(heading) :]
    return text[heading.start : heading.end].rstrip(".:") if set(map(_PART, since)) == {own[0].part} else ""
