"""Telling a document's own numbers from those of the provisions that it quotes."""

import re
from collections.abc import Sequence

from engine.corpus.draft import Draft

HEADING_LENGTH = 160
_LONGEST_PARAGRAPHS = 4000
"""Numbers with more characters than this between them, on average, are stray ones in a text without numbering."""


def is_heading(line: str) -> bool:
    """Whether a line has the look of one."""
    return len(line) <= HEADING_LENGTH and line[-1] not in ",;:" and (line[-1] != "." or len(line) < 14)


def in_sequence(numbers: Sequence[int], repeats: bool = False) -> list[int]:
    """The positions of the numbers that count upwards. With `repeats`, as for 8 and 8a, one may come again."""
    last_position = {number: position for position, number in enumerate(numbers)}
    kept, current = [], 0
    for position, number in enumerate(numbers):
        # A gap is believed if the missing number never comes, and the gap is small or the count goes on from it.
        if 1 - repeats <= number - current <= 1 or (
            number > current
            and last_position.get(current + 1, -1) < position
            and (number <= current + 3 or last_position.get(number + 1, -1) > position or len(numbers) == 1)
        ):
            kept.append(position)
            current = number
    return kept


def number_paragraphs(draft: Draft, pattern: re.Pattern[str], start: int, end: int) -> None:
    """Mark the numbered paragraphs among these lines. The pattern's groups are the number and its punctuation."""
    lines = draft.lines
    matches = enumerate(map(pattern.match, lines[start:end]), start)
    found = [(line, match) for line, match in matches if match and not draft.at(line).level]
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
        draft.mark(line, number=match[1])
        above = line - 1
        while above > start and _is_subheading(lines[above]) and above not in draft.marks:
            draft.mark(above, level=2)
            above -= 1


def _is_subheading(line: str) -> bool:
    return is_heading(line) and line[0].isupper() and (line[-1].isalnum() or line[-1] == ")")
