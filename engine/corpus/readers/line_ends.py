"""Joins the lines of a paragraph that was wrapped at a margin, so that no word and no citation stays broken."""

from collections.abc import Sequence

from engine.languages.language import any_word, gather
from engine.languages.patterns import lazy_pattern

_HYPHENS = "-‐‑\xad"
_FIRST_WORD = lazy_pattern(r"\w*")
_COORDINATOR = lazy_pattern(rf"{any_word(gather('coordinators'))}\b")
_COMPOUND_END = lazy_pattern(r"[-‐‑](?=([^\W\d]+))")
# The joints of "C-274/96", "§§ 4–6", "EU:C:1998:563" and "this—and that" have no space.
_TIGHT_END = lazy_pattern(rf"(?:[^\s_–—-][{_HYPHENS}–—/]|\b(?:ECLI|EU):(?:[A-Z0-9]{{1,7}}:){{0,3}})$")
_TIGHT_START = lazy_pattern(rf"/\w|[{_HYPHENS}–]\d|—\w|:[A-Z0-9]")
# Nor have those of "§1324a(e)(4)(A)".
_SUBDIVISION_END = lazy_pattern(r"\S\(\w{1,4}\)$")
_SUBDIVISION_START = lazy_pattern(r"\(\w{1,3}\)(?!\s\w)")


def join_lines(paragraphs: Sequence[Sequence[str]]) -> list[str]:
    """The text of each paragraph. A hyphen at the end of a line stays if the text has the word with one elsewhere."""
    compounds = _compounds("\n".join(line for lines in paragraphs for line in lines).lower())
    joined = []
    for first, *others in paragraphs:
        pieces = [first]
        for line in others:
            before = pieces[-1]
            if before[-1] in _HYPHENS and before[-2:-1].isalpha() and line[0].isalpha():
                pieces[-1] = before[:-1] + _hyphen(before[-40:-1], line, compounds, before[-1])
            elif not is_broken_off(before, line):
                pieces.append(" ")
            pieces.append(line)
        joined.append("".join(pieces))
    return joined


def _compounds(text: str) -> set[tuple[str, str]]:
    """The two words around each hyphen within a line."""
    return {(_last_word(text[max(0, end.start() - 40) : end.start()]), end[1]) for end in _COMPOUND_END.finditer(text)}


def _last_word(text: str) -> str:
    return _first_word(text[::-1])[::-1]


def _first_word(text: str) -> str:
    match = _FIRST_WORD.match(text)
    return match[0] if match else ""


def _hyphen(before: str, line: str, compounds: set[tuple[str, str]], sign: str) -> str:
    """What remains of a hyphen between two letters: "pre- and", "cross-border", "Baden-Baden" or "reimburse"."""
    first, second = _last_word(before), _first_word(line)
    if _COORDINATOR.match(line):
        return "- "
    # A word is never divided after one letter, nor where its case changes, as in "EU-wide".
    belongs = len(first) == 1 or second[0].isupper() != first.isupper() or sign == "‑"
    return "-" if belongs or (first.lower(), second.lower()) in compounds else ""


def is_broken_off(before: str, line: str) -> bool:
    """Whether a word or a citation runs from one line to the next, so that no space belongs between them."""
    if before[-1].isalnum():
        return not line[0].isalnum() and bool(_TIGHT_START.match(line))
    if before[-1] == ")":
        return bool(_SUBDIVISION_END.search(before[-12:]) and _SUBDIVISION_START.match(line))
    return before[-1] not in ".,;" and bool(_TIGHT_END.search(before[-24:]))
