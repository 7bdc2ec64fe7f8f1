"""Reads printed page numbers, and gives every page the number by which it is cited."""

from collections.abc import Sequence
from itertools import pairwise
from statistics import median
from typing import NamedTuple

from engine.corpus.readers.pdf.lines import Line, text_of
from engine.languages.language import any_pattern
from engine.languages.patterns import lazy_pattern

_PAGE, _OF = any_pattern("pages.page"), any_pattern("pages.of")
_BARE = lazy_pattern(
    rf"[-–—_~|\[\s]*(?i:{_PAGE}\s*)?(?:(?P<prefix>[A-Z]{{1,3}} ?- ?)?(?P<digits>[0-9]{{1,4}})|(?P<roman>[ivx]{{1,5}}))"
    rf"(?P<total>\s*(?:/|(?i:{_OF}))\s*\d{{1,4}})?[-–—_~|\]\s]*"
)
_IN_TEXT = lazy_pattern(
    rf"(?i:\b{_PAGE})\s*([0-9]{{1,4}})\b|(?:^|\s)([0-9]{{1,4}})(?:\s?/\s?|\s{_OF}\s)\d{{1,4}}(?=\s|$)"
    r"|^([0-9]{1,4})\s|[\s/]([0-9]{1,4})$"
)
_ROMAN_ONES = ("", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix")
_ROMAN = [tens + ones for tens in ("", "x", "xx") for ones in _ROMAN_ONES]
_IS_ROMAN = "roman"
_FEWEST_LINES = 10
"""Of a page."""
_YEARS = range(1900, 2100)


class PageNumber(NamedTuple):
    value: int
    prefix: str = ""
    """The "A-" of "A-3", or `_IS_ROMAN`."""
    is_stamp: bool = False
    """Whether it reads "Page 3 of 12", as the numbers do that a browser or a registry adds to those of the author."""

    def series(self, page: int) -> tuple[str, int]:
        """What the numbers of one count share. `page` is the index of this number's page."""
        return self.prefix, self.value - page

    def __str__(self) -> str:
        return _ROMAN[min(self.value, len(_ROMAN) - 1)] if self.prefix == _IS_ROMAN else f"{self.prefix}{self.value}"


def bare_number(text: str) -> PageNumber | None:
    """The number, if the text is nothing else: "7", "- 7 -", "Page 7 of 9", "A-7" or "vii"."""
    match = len(text) < 30 and _BARE.fullmatch(text)
    if match and match["digits"]:
        return PageNumber(int(match["digits"]), (match["prefix"] or "").replace(" ", ""), bool(match["total"]))
    return PageNumber(_ROMAN.index(match["roman"]), _IS_ROMAN) if match and match["roman"] in _ROMAN else None


def numbers_in(row: Sequence[Line]) -> list[PageNumber]:
    """The numbers in a row that could be that of the page."""
    text = text_of(row)
    if number := bare_number(text):
        return [number]
    found = ((int(match[match.lastindex or 0]), not match[0].strip().isdigit()) for match in _IN_TEXT.finditer(text))
    return [PageNumber(value, "", is_stamp) for value, is_stamp in found if value not in _YEARS]


def page_labels(heads: Sequence[PageNumber | None], feet: Sequence[PageNumber | None], own: Sequence[str]) -> list[str]:
    """Each page's printed number, else the one that the next printed number implies, else its `own` in the file."""
    # German courts print the number of the following page at the foot.
    looks_ahead = any(
        head and foot == head._replace(value=head.value + 1) for head, foot in zip(heads, feet, strict=True)
    )
    labels = list(own)
    number: PageNumber | None = None
    for page in reversed(range(len(own))):
        head, foot = heads[page], feet[page]
        if foot and looks_ahead and not foot.is_stamp:
            foot = foot._replace(value=foot.value - 1)
        implied = number._replace(value=number.value - 1) if number else None
        number = min(filter(None, (head, foot)), key=lambda printed: printed.is_stamp, default=implied)
        if number and number.value > 0:
            labels[page] = str(number)
    return labels


def without_stray_numbers(lines: list[Line]) -> list[Line]:
    """Drops the page numbers of a text that was printed again with other page breaks, as filings often are.

    They stand alone in the middle of pages, and rise. Unlike numbered headings, they interrupt sentences, or are far
    apart and about as many as the pages.
    """
    alone = [(at, number.value) for at, line in enumerate(lines[:-1]) if at and (number := bare_number(line.text))]
    gone = {at for pair in pairwise(alone) if 0 < pair[1][1] - pair[0][1] <= 2 for at, _ in pair}
    if not gone:
        return lines
    interrupt = any(lines[at - 1].text[-1].isalpha() and lines[at + 1].text[0].islower() for at in gone)
    are_far_apart = median(second - first for first, second in pairwise(sorted(gone))) > _FEWEST_LINES
    if not (interrupt or (are_far_apart and len(gone) > max(2, 0.6 * lines[-1].page))):
        return lines
    for at in gone:
        lines[at + 1].follows_removed = True
    return [line for at, line in enumerate(lines) if at not in gone]
