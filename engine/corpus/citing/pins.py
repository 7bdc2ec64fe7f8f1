"""Reads the pin cite that follows a citation of a case: the paragraph or page that is meant."""

import re

from engine.corpus.citing.text import tidy
from engine.languages.language import any_pattern
from engine.languages.patterns import lazy_pattern

NUMBERS = r"\d{1,4}+(?:\s?[-‑–]\s?\d{1,4}+)?(?![\d/])"
"""A pattern for a number or a range."""
_OWN = rf"(?:\s\w{{1,3}}\s\d+)?\s{any_pattern('citations.own_paragraph')}"
PARAGRAPH = rf"(?:{any_pattern('citations.paragraph')}|§§?)\s?(?P<paragraph>{NUMBERS})(?!{_OWN})"
"""A pattern for "paragraph 12", unless it is one of the citing text itself."""
_PIN = lazy_pattern(
    rf"\)?[,\s(]{{0,3}}(?:(?:Series\sA|pp?\.)[^§;()\n]{{1,30}}?,\s)?(?:(?:at\s)?{PARAGRAPH}|at\s(?P<page>{NUMBERS})(?!\w))"
)
_MOST_PAGES = 150
_SIGNS = {"echr": "§", "de": "Rn."}
"""How a paragraph is cited, by the scheme of the target. It is "para" for all others."""


def pin_at(text: str, place: int, target: str) -> str:
    """The pin that begins at this offset, such as "§ 12", "para 12-15" or "p. 480". "" if there is none."""
    match = _PIN.match(text, place)
    if not match:
        return ""
    return f"p. {tidy(match['page'])}" if match["page"] else paragraph_pin(match["paragraph"], target)


def paragraph_pin(numbers: str, target: str) -> str:
    return f"{_SIGNS.get(target.partition(':')[0], 'para')} {numbers if numbers.isdecimal() else tidy(numbers)}"


def could_be_in(pin: str, target: str) -> bool:
    """Whether a pinned page could lie in the case whose target ends in its first page. Any other pin could."""
    page, first = re.match(r"p\. (\d+)", pin), re.search(r" (\d+)$", target)
    return not page or 0 <= int(page[1]) - int(first[1] if first else 0) <= _MOST_PAGES


def pinned_paragraphs(pin: str) -> list[str]:
    """The numbers of the paragraphs that a case's pin names. It is empty for a page or a publisher's own numbering."""
    if not (match := re.match(r"(?:§|Rn\.|para) (\d+)(?: ?- ?(\d+))?", pin)):
        return []
    first, last = match[1], match[2] or match[1]
    # The end of a range may leave out the digits that it shares with the start, as in "131-40".
    last = first[: max(len(first) - len(last), 0)] + last
    return [first, *map(str, range(int(first) + 1, int(last) + 1))]
