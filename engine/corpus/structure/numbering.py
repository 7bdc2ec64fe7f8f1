"""Telling a document's own numbers from those of the provisions that it quotes."""

import re
from collections.abc import Sequence

from engine.corpus.structure.marked_text import MarkedText

HEADING_LENGTH = 160
_LONGEST_PARAGRAPHS = 4000
"""Numbers with more characters than this between them, on average, are stray ones in a text without numbering."""
_LONGEST_QUOTATION = 80
"""In numbered provisions."""


def is_heading(line: str) -> bool:
    """Whether a line has the look of one."""
    return len(line) <= HEADING_LENGTH and line[-1] not in ",;:" and (line[-1] != "." or len(line) < 14)


def in_sequence(numbers: Sequence[int], articles: bool = False) -> list[int]:
    """The positions of the numbers that count upwards. Those of articles may repeat, as 8 and 8a, and leap far."""
    kept, current = [], 0
    for position, number in enumerate(numbers):
        if number > current + 1:
            # A gap is believed unless the count goes on from before it, as it does after a quotation.
            later = numbers[position + 1 : position + _LONGEST_QUOTATION]
            believed = articles or number <= current + 3 or number + 1 in later
            if not believed or any(current < other < number and (articles or other == current + 1) for other in later):
                continue
        if number > current or (articles and number == current):
            kept.append(position)
            current = number
    return kept


def number_paragraphs(marked: MarkedText, pattern: re.Pattern[str], start: int, end: int) -> None:
    """Mark the numbered paragraphs among these lines. The pattern's groups are the number and its punctuation."""
    lines = marked.lines
    matches = enumerate(map(pattern.match, lines[start:end]), start)
    found = [(line, match) for line, match in matches if match and not marked.at(line).level]
    # A court that writes "12" quotes provisions as "1."; the first number shows which style is its own.
    if any(match[1] == "1" and not match[2] for _, match in found[:3]):
        found = [(line, match) for line, match in found if not match[2]]
    found = [found[position] for position in in_sequence([int(match[1]) for _, match in found])]
    if not found:
        return
    length, rest = sum(map(len, lines[start:end])), sum(map(len, lines[found[-1][0] : end]))
    if length > _LONGEST_PARAGRAPHS * len(found) or rest > max(2 * _LONGEST_PARAGRAPHS, length / 2):
        return
    for line, match in found:
        marked.mark(line, number=match[1])
        above = line - 1
        while above > start and _is_subheading(lines[above]) and above not in marked.marks:
            marked.mark(above, level=2)
            above -= 1


def _is_subheading(line: str) -> bool:
    return is_heading(line) and line[0].isupper() and (line[-1].isalnum() or line[-1] == ")")
