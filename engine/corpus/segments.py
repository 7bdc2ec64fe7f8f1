"""Cuts a document into the segments that are mapped."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

from engine.corpus.document import Block, Segment
from engine.corpus.places import number_span, part_and_voice
from engine.languages.sentences import segment_ends

_CLAUSE_END = re.compile(r"[.;:](?=\s)")
_WORD_END = re.compile(r"\S(?=\s)")
_NOT_SPACE = re.compile(r"\S")
_SHORTEST_CLAUSES = 0.5
"""Clauses that are together shorter than this share of the segment size are joined to the next."""


def cut(text: str, blocks: Sequence[Block], size: int) -> list[Segment]:
    """Segments of about `size` characters, evenly long within a part. Size 0 gives the whole document.

    A contract is cut between its clauses, and within one only if that is too long.
    """
    if not blocks:
        return []
    if size <= 0:
        return [Segment(blocks[0].start, blocks[-1].end, "body")]
    segments = []
    for (part, voice, _), group in groupby(blocks, part_and_voice):
        for run in _clause_groups(list(group), size) if part == "clause" else [list(group)]:
            ends = [block.end for block in run]
            for start, end in _ranges(text, run, ends, size):
                inside = run[bisect_right(ends, start) : bisect_left(ends, end) + 1]
                segments.append(Segment(start, end, part, number_span(inside), voice))
    return segments


def _clause_groups(blocks: list[Block], size: int) -> Iterator[list[Block]]:
    """Whole clauses that come to about `size` characters together, or one clause that is longer."""
    openings = [
        index
        for index, (before, block) in enumerate(pairwise(blocks), 1)
        if not before.level and (block.level or block.number != before.number)
    ]
    first = 0
    for opening, end in pairwise([*openings, len(blocks)]):
        before, start = blocks[opening - 1], blocks[first].start
        is_full = (before.end + blocks[end - 1].end) / 2 - start > size
        opens_main_clause = "." not in blocks[opening].number and before.end - start > _SHORTEST_CLAUSES * size
        # Text without a number must not be cited by that of the clause beside it.
        if is_full or opens_main_clause or bool(before.number) != bool(blocks[opening].number):
            yield blocks[first:opening]
            first = opening
    yield blocks[first:]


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
        if end := next(segment_ends(text, goal - reach, limit), None):
            return end
    for pattern, reach in ((_CLAUSE_END, slack), (_WORD_END, 0)):
        if match := pattern.search(text, goal - reach, limit):
            return match.end()
    # A script without spaces is cut anywhere.
    return following.end() if (following := _NOT_SPACE.search(text, goal)) else last
