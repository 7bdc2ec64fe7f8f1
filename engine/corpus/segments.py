"""Cutting a document into the segments that are mapped."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from itertools import groupby
from operator import itemgetter

from engine.corpus.document import Block, Segment
from engine.languages.language import languages
from engine.languages.sentences import sentence_ends

_CLAUSE_END = re.compile(r"[.;:](?=\s)")
_WORD_END = re.compile(r"\S(?=\s)")
_NOT_SPACE = re.compile(r"\S")
_SECTION_SIGNS = {"§": "§§", "s.": "ss.", "reg.": "regs"}
"""Numbers that carry their own sign, and its plural."""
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


def cut(text: str, blocks: Sequence[Block], size: int) -> list[Segment]:
    """Segments of about `size` characters, evenly long within a part. Size 0 gives the whole document."""
    if not blocks:
        return []
    if size <= 0:
        return [Segment(blocks[0].start, blocks[-1].end, "body")]
    segments = []
    for part, group in groupby(blocks, key=itemgetter(2)):
        run = list(group)
        ends = [block[1] for block in run]
        for start, end in _ranges(text, run, ends, size):
            inside = run[bisect_right(ends, start) : bisect_left(ends, end) + 1]
            segments.append(Segment(start, end, part, _span(inside)))
    return segments


def pinpoint(part: str, numbers: str) -> str:
    """As a lawyer cites it: "paras 12–15", "Art. 8", "§ 3", "recital 4", "operative part"."""
    if not numbers or part not in _NUMBERED_BY:
        return _PART_NAMES.get(part, part)
    several = "–" in numbers
    sign, _, rest = numbers.partition(" ")
    if sign in _SECTION_SIGNS:
        return f"{_SECTION_SIGNS[sign]} {rest}" if several else numbers
    singular, plural = languages()["en"].pinpoints.names[_NUMBERED_BY[part]]
    return f"{plural if several else singular} {numbers}"


def _span(blocks: list[Block]) -> str:
    # A heading in the grounds still carries the number of the paragraph before it.
    numbers = [block[3] for block in blocks if block[3] and not block[4]] or [blocks[-1].number]
    if numbers[0] == numbers[-1]:
        return numbers[0]
    sign, _, rest = numbers[-1].partition(" ")
    return f"{numbers[0]}–{rest if sign in _SECTION_SIGNS else numbers[-1]}"


def _ranges(text: str, run: list[Block], ends: list[int], size: int) -> Iterator[tuple[int, int]]:
    start, last = run[0].start, ends[-1]
    while (count := round((last - start) / size)) > 1:
        length = (last - start) // count
        goal, slack = start + length, length // 2
        end = _paragraph_end(text, run, ends, goal, slack) or _break_in_paragraph(text, goal, slack, last)
        if end >= last:
            break
        yield start, end
        start = following.start() if (following := _NOT_SPACE.search(text, end)) else last
    yield start, last


def _paragraph_end(text: str, run: list[Block], ends: list[int], goal: int, slack: int) -> int | None:
    """The nearest, where that of a whole numbered paragraph or article counts as nearer. A heading keeps its text."""
    best, least = None, 4 * slack
    for index in range(bisect_right(ends, goal - slack), min(bisect_right(ends, goal + slack), len(run) - 1)):
        _, end, _, number, level = run[index]
        open_ended = level or text[end - 1].isalnum()
        distance = abs(end - goal) + (2 * slack if open_ended else slack // 2 if number == run[index + 1][3] else 0)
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
