"""Finds what follows the articles of an act: its annexes, and the protocols and declarations of a treaty."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from engine.corpus.structure.numbering import HEADING_LENGTH, roman_value
from engine.languages import set_phrases

_LONGEST_NAME = 70
_LONGEST_CAPITALS = 400
"""A line in capitals is a heading up to this length."""
_BARE_HEADING = 18
"""The heading of an annex that is shorter than this has its subject in the next line."""
_FEWEST_LISTED = 3
_LONGEST_ENTRY = 12
"""A table of contents has at most this many lines for one attachment."""


class _Heading(NamedTuple):
    line: int
    word: str
    number: str
    name: str | None = None
    """How a protocol or the like is cited, or "" if it has no name. An annex has None."""

    @property
    def label(self) -> tuple[str, str]:
        return self.word.lower(), self.number


def long_headings(lines: list[str]) -> list[int]:
    """The lines that are too long for `is_heading`, and whose capitals show a heading all the same."""
    return [
        index
        for index, line in enumerate(lines)
        if HEADING_LENGTH < len(line) <= _LONGEST_CAPITALS and line.isupper() and line[-1] not in ".,;:"
    ]


def find_attachments(
    lines: list[str], headings: list[int], annexes: list[int], closings: list[int], start: int
) -> dict[int, str | None]:
    """The number of each attachment, as in `Block`, by its first line. It is None for a protocol without a name.

    The lists hold line indices, and `start` is the first line of the enacting terms.
    """
    # An annex is only named, not begun, before the line that says where the act was signed.
    signed = next((line for line in closings if line < max(annexes, default=0)), start)
    annexes = [line for line in annexes if line > signed]
    ended = min([*closings, *annexes], default=len(lines))
    subjects = {line + 1 for line in annexes if len(lines[line]) < _BARE_HEADING}
    others = _instruments(lines, [line for line in headings if ended < line < len(lines) - 1 and line not in subjects])
    found = (_annex(lines, line) for line in annexes)
    begun = _without_mentions([annex for annex in found if annex.number or annex.line not in subjects])
    return dict(_numbers(lines, sorted([*begun, *others]), slice(start, ended)))


def _annex(lines: list[str], line: int) -> _Heading:
    """A heading that only a file's markup shows has neither word nor number."""
    if not (match := set_phrases.ANNEX.match(lines[line])):
        return _Heading(line, "", "")
    return _Heading(line, match["word"] or "", (match["number"] or "").replace(" ", ""))


def _instruments(lines: list[str], headings: list[int]) -> Iterator[_Heading]:
    for index in headings:
        line, below = lines[index], lines[index + 1]
        if line[0].isupper() and (match := set_phrases.ATTACHED.match(f"{line}\n{below[:HEADING_LENGTH]}")):
            word, number = match["word"], match["number"] or ""
            yield _Heading(index, word, number, f"{word.title()} {number}" if number else _name(word, line, below))


def _name(word: str, line: str, below: str) -> str:
    """A heading with the start of its subject. It is "" for one word alone, which would be cited as an annex."""
    if line == word:
        goes_on = below[0].islower() or set_phrases.SUBJECT.match(below)
        # Where line breaks are lost, the text runs on from the subject without a space.
        subject = re.split(r"(?<=[a-z])(?=[A-Z\d])", below[:HEADING_LENGTH])[0] if goes_on else ""
        line = f"{word if subject.isupper() else word.title()} {subject}"
    # In a block's number, an en dash makes a range.
    name = " ".join(line.replace("–", "-").split())
    if len(name) > _LONGEST_NAME:
        name = name[:_LONGEST_NAME].rpartition(" ")[0].rstrip(",") + "…"
    return name if " " in name else ""


def _without_mentions(annexes: list[_Heading]) -> Iterator[_Heading]:
    """Below "ANNEX IV", an "Annex II" is an item in a list or a part of a quoted text. An "Annex V" may be next."""
    in_capitals = {place_in_series(annex.number) for annex in annexes if annex.word.isupper()}
    last: int | None = None
    for annex in annexes:
        count = place_in_series(annex.number)
        if annex.word.isupper() or (annex.word and count - 1 == last and count not in in_capitals):
            last = count
        elif annex.word and last is not None:
            continue
        yield annex


def _listed(lines: list[str], headings: list[_Heading]) -> set[_Heading]:
    """The entries of tables of contents: several in a row, with no text between them, that all come again."""
    last_of = {heading.label: heading for heading in headings}
    runs: list[list[_Heading]] = [[]]
    for heading in headings:
        run = runs[-1]
        between = lines[run[-1].line + 1 : heading.line] if run else []
        has_text = len(between) > _LONGEST_ENTRY or any(line[-1] == "." or line[_LONGEST_CAPITALS:] for line in between)
        comes_again = last_of[heading.label] != heading
        if has_text or not comes_again or (heading.name is None and any(heading.label == entry.label for entry in run)):
            runs.append([])
        if comes_again:
            runs[-1].append(heading)
    return {entry for run in runs if len({entry.label for entry in run}) >= _FEWEST_LISTED for entry in run}


def _numbers(lines: list[str], headings: list[_Heading], articles: slice) -> Iterator[tuple[int, str | None]]:
    """An annex after a protocol may be the protocol's or the treaty's. If nothing shows which, it has no number."""
    listed = _listed(lines, headings)
    owner: _Heading | None = None
    own_count: int | None = None
    nested_count: int | None = None
    for heading in headings:
        line, count = heading.line, place_in_series(heading.number)
        if heading in listed:
            yield line, (owner and owner.name) or ""
            continue
        if heading.name is not None:
            owner, nested_count = heading, None
            yield line, heading.name or None
            continue
        annex_of = set_phrases.ANNEX_OF.match(" ".join(lines[line : line + 2]))
        # It is annexed to a protocol whose heading was not found, or to a text in the act's only annex.
        if annex_of and not owner and (annex_of["attached"] or own_count == 0):
            yield line, ""
            continue
        if owner and not (annex_of and annex_of["attached"]):
            if nested_count is None and own_count is None:
                is_own, is_nested = (_names(text, heading) for text in (lines[articles], lines[owner.line : line]))
            else:
                is_nested = count <= 1 or bool(nested_count and count >= nested_count)
                is_own = not is_nested and count - 1 == own_count
            if is_own == is_nested:
                yield line, ""
                continue
            owner = None if is_own else owner
        if owner is None:
            own_count = count
            yield line, heading.number
        else:
            nested_count = count
            is_named = owner.name and heading.word and heading.number
            yield line, f"{owner.name}, {heading.word.capitalize()} {heading.number}" if is_named else owner.name


def _names(lines: list[str], annex: _Heading) -> bool:
    """Whether these lines refer to the annex."""
    reference = rf"(?i:\b{re.escape(annex.word)})" + (rf"\s{re.escape(annex.number)}\b" if annex.number else r"\b")
    return bool(re.search(reference, "\n".join(lines)))


def place_in_series(number: str) -> int:
    """An annex's place in its series: 4 for "4-A", "IVb", "D" and "SSC-4", and 0 if it has no number."""
    if roman := re.match(r"[IVXL]+(?![A-Z]+-)", number):
        return roman_value(roman[0])
    if digits := re.search(r"\d+", number):
        return int(digits[0])
    return ord(number[0]) - ord("A") + 1 if number else 0
