"""Tells a document's own paragraph, clause and article numbers from those of its lists and quotations."""

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from engine.corpus.structure.marked_text import MarkedText
from engine.languages.detection import evident_language
from engine.languages.language import languages
from engine.languages.words import QUOTATION_MARKS

HEADING_LENGTH = 160
_LONGEST_PARAGRAPHS = 4000
"""If numbered paragraphs would average more characters than this, the numbers are strays and the text has none."""
_LONGEST_QUOTATION = 80
"""How many numbers ahead to look for the document's own count to resume after a quotation."""
_LONGEST_OUTLINE = 15
"""Where "1." may number sections, a longer count than this is that of the paragraphs all the same."""
_SKIP_COST = 0.6
"""What each number that is missing from a count takes from its merit, up to `_JUMP_COST`."""
_JUMP_COST = 2.5
_LATE_START_COST = 1.5
_OTHER_COUNT_COST = 0.5
"""What it costs to take a number that goes on from one that was left out, and so is likely part of a list."""
_ROMAN = {"I": 1, "V": 5, "X": 10, "L": 50}

Number = tuple[int, ...]
"""Clause 14.2 is (14, 2), and paragraph 7 is (7,)."""


class Candidate(NamedTuple):
    """A line that begins with a number."""

    line: int
    number: Number
    weight: float = 1
    """How much the line looks like one of the document's own, up to 1."""


def is_heading(line: str) -> bool:
    """Whether a line is short and does not end like a sentence or a clause."""
    return len(line) <= HEADING_LENGTH and line[-1] not in ",;:" and (line[-1] != "." or len(line) < 14)


def roman_value(numeral: str) -> int:
    """For a numeral in capitals, up to those with L."""
    values = [_ROMAN[letter] for letter in numeral]
    return sum(-value if value < after else value for value, after in pairwise([*values, 0]))


def own_count(candidates: Sequence[Candidate]) -> list[Candidate]:
    """The rising count with the most weight and the fewest gaps: of 1, 2, 7, 8, 3, 4 it keeps 1, 2, 3, 4."""
    merits: list[float] = []
    links: list[int] = []
    # For each number, the candidate that ends the best count so far with it or with one of its sub-numbers.
    best_under: dict[Number, int] = {}
    for index, (_, number, weight) in enumerate(candidates):
        options = [(-min(_SKIP_COST * sum(max(step - 1, 0) for step in number), _LATE_START_COST), -1)]
        previous = candidates[index - 1].number
        goes_on = index and previous == (*number[:-1], number[-1] - 1)
        for before, cost in [*_numbers_before(number), ((), _JUMP_COST)]:
            if (link := best_under.get(before)) is not None and candidates[link].number < number:
                options.append((merits[link] - cost - _OTHER_COUNT_COST * (goes_on and link != index - 1), link))
        merit, link = max(options)
        merits.append(merit + weight)
        links.append(link)
        for depth in range(len(number) + 1):
            if number[:depth] not in best_under or merits[index] > merits[best_under[number[:depth]]]:
                best_under[number[:depth]] = index
    count, index = [], best_under.get((), -1)
    while index >= 0:
        count.append(candidates[index])
        index = links[index]
    return count[::-1]


def with_gaps_filled(count: list[Candidate], others: Sequence[Candidate]) -> list[Candidate]:
    """Adds the less likely candidates that stand where the count skips their numbers: 4 between 3 and 5.

    Their text would otherwise be cited by the number before it.
    """
    filled = count[:1]
    for before, after in pairwise(count):
        for other in others if _skips(before.number, after.number) else ():
            if filled[-1].line < other.line < after.line and filled[-1].number < other.number < after.number:
                filled.append(other)
        filled.append(after)
    return filled


def _skips(number: Number, following: Number) -> bool:
    return not any(number[: len(before)] == before and not cost for before, cost in _numbers_before(following))


def _numbers_before(number: Number) -> list[tuple[Number, float]]:
    """The numbers that this one may follow, each with the cost of those between: 3.1 follows 3, or else 2."""
    found: list[tuple[Number, float]] = []
    missing = 0
    while number and missing < 4:
        *above, last = number
        found += [((*above, last - gap - 1), _SKIP_COST * (missing + gap)) for gap in range(min(last - 1, 4))]
        missing, number = missing + max(last - 1, 0), tuple(above)
        if number:
            found.append((number, _SKIP_COST * missing))
    return found


def rising_articles(numbers: Sequence[int]) -> list[int]:
    """The positions of the numbers that belong to one rising count: [1, 2, 7, 3] gives [0, 1, 3].

    A number may repeat (8 and 8a) and the count may skip far, as repealed articles leave gaps.
    """
    kept, current = [], 0
    for position, number in enumerate(numbers):
        # After a jump, the number is a quoted one if the count later resumes from where it was.
        later = numbers[position + 1 : position + _LONGEST_QUOTATION] if number > current + 1 else ()
        if number >= current and not any(current < other < number for other in later):
            kept.append(position)
            current = number
    return kept


def number_paragraphs(marked: MarkedText, pattern: re.Pattern[str], among: range) -> None:
    """Marks the numbered paragraphs among these lines. The groups of `pattern` are the number and its punctuation."""
    lines = marked.lines
    matches = enumerate(map(pattern.match, lines[among.start : among.stop]), among.start)
    found = {line: match for line, match in matches if match and not marked.at(line).level}
    bare = {line: match for line, match in found.items() if not match[2]}
    # A court that writes "12" quotes provisions as "1."; the first number shows which style is its own.
    is_bare = any(match[1] == "1" and not match[2] for match in list(found.values())[:3])
    count = _count(lines, bare if is_bare else found)
    with_stop = sum("." in (found[candidate.line][2] or "") for candidate in count)
    may_be_outline = 0 < with_stop <= _LONGEST_OUTLINE and marked.at(among.start).part != "recitals"
    if may_be_outline and _has_outline_numbers(lines, among):
        count = _count(lines, bare)
    if count and _spans_the_text(lines, among, count, is_bare=count[0].line in bare):
        for candidate in count:
            marked.mark(candidate.line, number=found[candidate.line][1])


def _count(lines: list[str], found: dict[int, re.Match[str]]) -> list[Candidate]:
    count = [Candidate(line, (int(match[1]),)) for line, match in found.items()]
    if all(candidate.number == (place,) for place, candidate in enumerate(count, 1)):
        return count
    weighed = [Candidate(line, number, _weight(lines, line)) for line, number, _ in count]
    return with_gaps_filled(own_count(weighed), [candidate for candidate in weighed if candidate.weight == 1])


def _spans_the_text(lines: list[str], among: range, count: list[Candidate], is_bare: bool) -> bool:
    """Numbers that are too sparse, or that begin late or stop halfway, are those of footnotes or of some list."""
    length, rest = (sum(map(len, lines[first : among.stop])) for first in (among.start, count[-1].line))
    if length > _LONGEST_PARAGRAPHS * len(count) or rest > max(2 * _LONGEST_PARAGRAPHS, length / 2):
        return False
    if is_bare and len(count) == 1 and count[0].number != (1,):
        return False
    unnumbered = sum(len(line) > HEADING_LENGTH and line[-1] in ".”" for line in lines[among.start : count[0].line])
    return unnumbered < min(count[0].number[0], 4) + (0 if is_bare or len(count) < 3 else 2 + len(count) // 10)


def _has_outline_numbers(lines: list[str], among: range) -> bool:
    return languages()[evident_language(" ".join(lines[among.start : among.stop]))].judgments.outline_numbers


def _weight(lines: list[str], line: int) -> float:
    """Less for a line that looks like a heading, or that stands where a list or a quotation would."""
    before = lines[line - 1]
    is_led_into = before[-1] in ":;,…" or (before[0] in QUOTATION_MARKS and before.rstrip(".")[-1:] not in "’”“»'\"")
    return 0.3 if is_heading(lines[line]) else 0.7 if is_led_into else 1
