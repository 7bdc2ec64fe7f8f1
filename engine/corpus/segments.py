"""Cuts a document into the segments that are mapped, and writes their pinpoints."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from itertools import groupby

from engine.corpus.document import Block, Segment
from engine.languages.language import languages
from engine.languages.sentences import sentence_ends

_CLAUSE_END = re.compile(r"[.;:](?=\s)")
_WORD_END = re.compile(r"\S(?=\s)")
_NOT_SPACE = re.compile(r"\S")
_SECTION_SIGNS = {"§": "§§", "s.": "ss.", "reg.": "regs"}
"""The signs that a block's number may begin with, as in "§ 3", with their plurals."""
_NUMBERED_BY = {
    "grounds": "paragraph",
    "costs": "paragraph",
    "body": "paragraph",
    "article": "article",
    "recitals": "recital",
    "annex": "annex",
}
"""What the numbers in each part count."""
_PART_NAMES = {"operative": "operative part", "issue": "subject of the case", "article": "articles", "body": "text"}


def part_and_voice(block: Block) -> tuple[str, str, str]:
    """No segment spans a change of either, or two separate opinions."""
    return block.part, block.voice, block.speaker if block.part == "opinion" else ""


def cut(text: str, blocks: Sequence[Block], size: int) -> list[Segment]:
    """Segments of about `size` characters, evenly long within a part. Size 0 gives the whole document."""
    if not blocks:
        return []
    if size <= 0:
        return [Segment(blocks[0].start, blocks[-1].end, "body")]
    segments = []
    for (part, voice, _), group in groupby(blocks, part_and_voice):
        of_part = list(group)
        ends = [block.end for block in of_part]
        for start, end in _ranges(text, of_part, ends, size):
            inside = of_part[bisect_right(ends, start) : bisect_left(ends, end) + 1]
            segments.append(Segment(start, end, part, _span(inside), voice))
    return segments


def pinpoint(part: str, numbers: str) -> str:
    """A place as a lawyer cites it: "paras 12–15", "Art. 8", "§ 3", "recital 4" or "operative part"."""
    if not numbers or part not in _NUMBERED_BY:
        return _PART_NAMES.get(part, part)
    several = "–" in numbers
    sign, _, rest = numbers.partition(" ")
    if sign in _SECTION_SIGNS:
        return f"{_SECTION_SIGNS[sign]} {rest}" if several else numbers
    singular, plural = languages()["en"].pinpoints.names[_NUMBERED_BY[part]]
    return f"{plural if several else singular} {numbers}"


def _span(blocks: list[Block]) -> str:
    """The numbers that these blocks fall under, such as "12" or "12–15"."""
    # A heading in the grounds still carries the number of the paragraph before it.
    numbers = [block.number for block in blocks if block.number and not block.level] or [blocks[-1].number]
    if numbers[0] == numbers[-1]:
        return numbers[0]
    sign, _, rest = numbers[-1].partition(" ")
    return f"{numbers[0]}–{rest if sign in _SECTION_SIGNS else numbers[-1]}"


def _ranges(text: str, blocks: list[Block], ends: list[int], size: int) -> Iterator[tuple[int, int]]:
    """Divides the blocks of one part into nearly equal ranges of text. `ends` has the end of each block."""
    start, last = blocks[0].start, ends[-1]
    while (count := round((last - start) / size)) > 1:
        length = (last - start) // count
        goal, slack = start + length, length // 2
        end = _paragraph_end(text, blocks, ends, goal, slack) or _break_in_paragraph(text, goal, slack, last)
        if end >= last:
            break
        yield start, end
        start = following.start() if (following := _NOT_SPACE.search(text, end)) else last
    yield start, last


def _paragraph_end(text: str, blocks: list[Block], ends: list[int], goal: int, slack: int) -> int | None:
    """The best end of a block within `slack` characters of `goal`, or None.

    Nearer is better. A cut inside a numbered paragraph costs a little, and a cut after a heading or an unfinished
    line costs much.
    """
    best, least = None, 4 * slack
    for index in range(bisect_right(ends, goal - slack), min(bisect_right(ends, goal + slack), len(blocks) - 1)):
        _, end, _, number, level, *_ = blocks[index]
        open_ended = level or text[end - 1].isalnum()
        penalty = 2 * slack if open_ended else slack // 2 if number == blocks[index + 1].number else 0
        distance = abs(end - goal) + penalty
        if distance < least:
            best, least = end, distance
    return best


def _break_in_paragraph(text: str, goal: int, slack: int, last: int) -> int:
    """An offset near `goal` at which a sentence ends, or else a clause, or else a word."""
    limit = min(goal + max(slack, 100), last)
    for reach in (slack // 6, slack):
        if end := next(sentence_ends(text, goal - reach, limit), None):
            return end
    for pattern, reach in ((_CLAUSE_END, slack), (_WORD_END, 0)):
        if match := pattern.search(text, goal - reach, limit):
            return match.end()
    # A script without spaces is cut anywhere.
    return following.end() if (following := _NOT_SPACE.search(text, goal)) else last
