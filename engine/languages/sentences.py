"""Finds where sentences end. In doubt it finds no end, since two sentences together do less harm than half of one."""

from collections.abc import Iterator

from engine.languages.language import gather
from engine.languages.patterns import lazy_pattern
from engine.languages.words import CAPITAL, RAISED_DIGITS

_ABBREVIATIONS = frozenset(gather("abbreviations"))
# The next sentence begins with a capital, perhaps after a paragraph number, a quotation mark or a bracket.
_CANDIDATE = lazy_pattern(rf"[.?!][’”»)]?[{RAISED_DIGITS}]*(?=\s+(?:\d+\s+)?[‘“„«(]?{CAPITAL})|。")
_LAST_WORD = lazy_pattern(r"\w*\Z")
_LONGEST_ABBREVIATION = 12
_MONTH_AND_YEAR = lazy_pattern(r"\.\s\w+\.?\s\d{4}")
_LINE = lazy_pattern(r".+")


def sentence_ends(text: str, start: int, end: int) -> Iterator[int]:
    """The offset after each sentence in `text[start:end]` that another one follows."""
    for candidate in _CANDIDATE.finditer(text, start, end):
        if candidate[0][0] != "." or not _ends_abbreviation(text, candidate.start()):
            yield candidate.end()


def sentences(text: str) -> Iterator[tuple[int, int]]:
    """The start and end of each sentence, with any space before it. The end of a line ends a sentence too."""
    for line in _LINE.finditer(text):
        start = line.start()
        for end in [*sentence_ends(text, start, line.end()), line.end()]:
            if end > start:
                yield start, end
            start = end


def ends_in_abbreviation(line: str) -> bool:
    """Whether the full stop at the end of this line belongs to an initial or an abbreviation."""
    return not line[-2:-1].isdigit() and _ends_abbreviation(line, len(line) - 1)


def _ends_abbreviation(text: str, stop: int) -> bool:
    """Whether this full stop belongs to an initial, an abbreviation such as "Mr.", or the day in "24. Mai 1998"."""
    match = _LAST_WORD.search(text, max(0, stop - _LONGEST_ABBREVIATION), stop)
    word = match[0] if match else ""
    if len(word) == 2 and word.isdigit():
        return bool(_MONTH_AND_YEAR.match(text, stop))
    return len(word) == 1 or (len(word) == 2 and word.istitle()) or word.lower() in _ABBREVIATIONS
