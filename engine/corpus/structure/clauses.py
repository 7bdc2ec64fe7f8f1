"""Finds the numbers and headings of a contract's clauses."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import dropwhile
from typing import NamedTuple

from engine.corpus.structure.marked_text import MarkedText
from engine.corpus.structure.numbering import Candidate, Number, own_count, roman_value, with_gaps_filled
from engine.languages.language import any_pattern
from engine.languages.patterns import lazy_pattern
from engine.languages.words import CAPITAL

_SHORTEST_PROSE = 110
_LONGEST_HEADING = 100
_LEAST_COVERED = 0.4
"""Numbers that cover less than this share of the text are those of a list within it."""
_NUMBER = lazy_pattern(
    rf"""(?:(?P<word>(?i:{any_pattern("contracts.clause")})|§)\s*(?:[-–]\s*)?)?
    (?P<number>\d{{1,2}}(?:\.\d{{1,3}}){{0,4}}|[IVXL]{{1,7}}(?![^\W\d]))
    (?P<stop>\s?[.):]|\s[-–—])?
    (?:\s*(?={CAPITAL}|[“"„‘\[*]|\(?[a-z]\)\s*[A-Z“"])|$|(?<=\d)\s+(?=[a-z]+[A-Z]))""",
    re.VERBOSE,
)
_LOOSE_NUMBER = lazy_pattern(r"(?:\d{1,3}\s){0,2}?(?P<number>\d{1,2}(?:\.\d{1,3}){1,4}|\d{1,2}(?=\.))\.?\s+\S")
"""A number before any word at all. A page's number may have been joined to it."""


class Clause(NamedTuple):
    line: int
    number: str
    """As printed: "14.2", "IV"."""
    depth: int


def is_prose(line: str) -> bool:
    return len(line) > _SHORTEST_PROSE and not re.search(r"(?:\.\s?){5}", line)


def find_clauses(lines: list[str], among: range) -> list[Clause]:
    """The clauses of the text's own count, without the entries of its table of contents and the items of its lists."""
    matches = {line: match for line in among if (match := _NUMBER.match(lines[line])) and _is_numbered(match)}
    numbers = {line: _value(match["number"]) for line, match in matches.items()}
    # Where the clauses are called "Section 4", a bare "4." is more likely an item of a list.
    named = Counter(len(numbers[line]) for line, match in matches.items() if match["word"])
    is_plain = {line: named[len(numbers[line])] > 3 and not match["word"] for line, match in matches.items()}
    count = own_count(
        [
            Candidate(line, numbers[line], _weight(lines, matches[line], line) / (1 + 3 * is_plain[line]))
            for line in matches
        ]
    )
    # A count may begin in the table of contents and go on in the text.
    count = list(dropwhile(lambda each: not any(map(is_prose, lines[each.line : each.line + 8])), count))
    if len(count) < 2:
        return []
    covered, whole = (
        sum(map(len, lines[part.start : part.stop])) for part in (range(count[0].line, count[-1].line), among)
    )
    if covered < _LEAST_COVERED * whole * (1 - 1 / len(count)):
        return []
    loose = {line: match for line in among if (match := _LOOSE_NUMBER.match(lines[line]))}
    count = with_gaps_filled(count, [Candidate(line, _value(match["number"])) for line, match in loose.items()])
    return [Clause(line, (matches.get(line) or loose[line])["number"], len(number)) for line, number, _ in count]


def mark_clauses(marked: MarkedText, clauses: Sequence[Clause], end: int) -> None:
    """The last number holds only until a heading without one, or until another count begins."""
    for clause in clauses:
        marked.mark(clause.line, number=clause.number)
    for line in range(clauses[-1].line + 2, end) if clauses else ():
        if marked.at(line).level:
            marked.mark(line, number="")
            break


def mark_clause_headings(marked: MarkedText, among: range, clauses: Sequence[Clause]) -> None:
    """Marks the headings that have a line of their own. One at the start of a paragraph stays part of it."""
    lines, depths = marked.lines, {clause.line: clause.depth for clause in clauses}
    deepest = max(depths.values(), default=0)
    for line in among[:-1]:
        number = _NUMBER.match(lines[line])
        words = lines[line][number.end() :] if number else lines[line]
        if line in depths:
            if not words or (_is_title(words) and not lines[line + 1][0].islower()):
                marked.mark(line, level=depths[line])
        elif line - 1 in depths and _NUMBER.fullmatch(lines[line - 1]):
            if _is_title(words):
                marked.mark(line, level=depths[line - 1] + 1)
        elif _is_title(words) and _stands_alone(lines, line, among):
            marked.mark(line, level=deepest + (2 if words.isupper() else 3))


def _is_numbered(match: re.Match[str]) -> bool:
    """A bare "I" begins a sentence, and a bare "12" on a line of its own is a page's number."""
    if match["word"] or "." in match["number"]:
        return True
    return bool(match["stop"]) or (match["number"].isdigit() and match.end() < len(match.string))


def _value(number: str) -> Number:
    """ "2.0" is clause 2, and "IV" is clause 4."""
    if number[0].isdigit():
        steps = tuple(map(int, number.split(".")))
        return steps[:-1] if len(steps) > 1 and not steps[-1] else steps
    return (roman_value(number),)


def _weight(lines: list[str], match: re.Match[str], line: int) -> float:
    """Less for a line that no text follows, as in a table of contents, or that goes on from an unfinished sentence."""
    if not any(map(is_prose, lines[line : line + 3])):
        return 0.2
    before = lines[line - 1]
    if line and len(before) > _LONGEST_HEADING and before[-1].islower() and not before.endswith((" and", " or")):
        return 0.3
    return 1 if match["word"] or match["stop"] or "." in match["number"] else 0.6


def _is_title(words: str) -> bool:
    """Whether these words could name a clause. With a full stop, they must be few or have capitals."""
    if not 2 < len(words) <= _LONGEST_HEADING or words[-1] in ",;" or not (words[0].isupper() or words[0] in '“"'):
        return False
    if words[-1] not in ".:":
        return not re.search(r"[a-z]{2}\.\s+[A-Z]|@|https?:|www\.|:\s|\s(?:and|or)$", words)
    long_words = [word for word in words.split() if len(word) > 4]
    is_capitalised = all(word[0].isupper() for word in long_words) and len(long_words) < 8
    return (is_capitalised or len(words.split()) < 4) and not re.search(r"\w{3}[.:]\s", words) and words[0].isupper()


def _stands_alone(lines: list[str], line: int, among: range) -> bool:
    """Whether a short line is between a finished paragraph and a new one, with at most one more such line beside it."""

    def is_finished(other: int) -> bool:
        return other < among.start or lines[other].rstrip("’”“»\"')] ")[-1:] in (".", "!", "?")

    def opens_text(other: int) -> bool:
        return other in among and len(lines[other]) > 70 and not lines[other][0].islower()

    words = lines[line]
    if words[-1] in ".:" or re.search(r"\d{3}", words):
        return words[-1] == "." and words.istitle() and is_finished(line - 1) and opens_text(line + 1)
    if is_finished(line - 1):
        return opens_text(line + 1) or (opens_text(line + 2) and _is_title(lines[line + 1]))
    return is_finished(line - 2) and _is_title(lines[line - 1]) and lines[line - 1][-1] != ":" and opens_text(line + 1)
