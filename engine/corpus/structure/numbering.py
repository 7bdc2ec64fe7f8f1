"""Tells a document's own paragraph and article numbers from those of the provisions that it quotes."""

import re
from collections.abc import Sequence

from engine.corpus.structure.marked_text import MarkedText

HEADING_LENGTH = 160
_LONGEST_PARAGRAPHS = 4000
"""If numbered paragraphs would average more characters than this, the numbers are strays and the text has none."""
_LONGEST_QUOTATION = 80
"""How many numbers ahead to look for the document's own count to resume after a quotation."""


def is_heading(line: str) -> bool:
    """Whether a line is short and does not end like a sentence or a clause."""
    return len(line) <= HEADING_LENGTH and line[-1] not in ",;:" and (line[-1] != "." or len(line) < 14)


def in_sequence(numbers: Sequence[int], articles: bool = False) -> list[int]:
    """The positions of the numbers that belong to one rising count: [1, 2, 7, 3] gives [0, 1, 3].

    With `articles`, a number may repeat (8 and 8a) and the count may skip far, as repealed articles leave gaps.
    """
    kept, current = [], 0
    for position, number in enumerate(numbers):
        if number > current + 1:
            # After a jump, the number is a quoted one if the count later resumes from where it was.
            later = numbers[position + 1 : position + _LONGEST_QUOTATION]
            may_jump = articles or number <= current + 3 or number + 1 in later
            if not may_jump or any(current < other < number and (articles or other == current + 1) for other in later):
                continue
        if number > current or (articles and number == current):
            kept.append(position)
            current = number
    return kept


def number_paragraphs(marked: MarkedText, pattern: re.Pattern[str], start: int, end: int) -> None:
    """Marks the numbered paragraphs in lines `start:end`, and the subheadings above them.

    The first group of `pattern` is the number, and the second its punctuation.
    """
    lines = marked.lines
    matches = enumerate(map(pattern.match, lines[start:end]), start)
    found = [(line, match) for line, match in matches if match and not marked.at(line).level]
    # A court that writes "12" quotes provisions as "1."; the first number shows which style is its own.
    if any(match[1] == "1" and not match[2] for _, match in found[:3]):
        found = [(line, match) for line, match in found if not match[2]]
    found = [found[position] for position in in_sequence([int(match[1]) for _, match in found])]
    if not found:
        return
    # Numbers that are too sparse, or that stop halfway through the text, are those of some list within it.
    length, rest = sum(map(len, lines[start:end])), sum(map(len, lines[found[-1][0] : end]))
    if length > _LONGEST_PARAGRAPHS * len(found) or rest > max(2 * _LONGEST_PARAGRAPHS, length / 2):
        return
    for line, match in found:
        marked.mark(line, number=match[1])
        above = line - 1
        while above > start and _is_subheading(lines[above]) and not _is_marked(marked, above):
            marked.mark(above, level=2)
            above -= 1


def _is_marked(marked: MarkedText, line: int) -> bool:
    return marked.at(line) != marked.at(line).of_page()


def _is_subheading(line: str) -> bool:
    return is_heading(line) and line[0].isupper() and (line[-1].isalnum() or line[-1] == ")")
