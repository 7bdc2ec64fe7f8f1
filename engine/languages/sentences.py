"""Finds where sentences end. In doubt it finds no end, since two sentences together do less harm than half of one."""

from collections.abc import Iterator

from engine.languages.language import either, gather, gather_by_meaning
from engine.languages.patterns import lazy_pattern
from engine.languages.words import CAPITAL, RAISED_DIGITS

_ABBREVIATIONS = frozenset(gather("abbreviations"))
# The next sentence begins with a capital, perhaps after a paragraph number, a quotation mark or a bracket.
_CANDIDATE = lazy_pattern(rf"[.?!][’”»)]?[{RAISED_DIGITS}]*(?=\s+(?:\d+\s+)?[‘“„«(]?{CAPITAL})|。")
_LAST_WORD = lazy_pattern(r"\w*\Z")
_LONGEST_ABBREVIATION = 12
_MONTH_AND_YEAR = lazy_pattern(r"\.\s\w+\.?\s\d{4}")
_LINE = lazy_pattern(r".+")
_SIGNS = [
    sign
    for table in ("pinpoints.provisions", "pinpoints.series")
    for signs in gather_by_meaning(table).values()
    for sign in signs
]
# A digit after a provision's sign is no ordinal, as it is in "der 2. Senat" and "Abs. 1 2. Halbsatz".
_PROVISION = lazy_pattern(
    rf"(?i)(?:§|\b{either([*_SIGNS, *gather('citations.subdivisions')])}\.?)\s?"
    r"(?:\d+(?:\.|,?\s(?:and|et|or|ou|to)\s))*\d\Z"
)
_LONGEST_PROVISION = 30
# No sentence is a note's mark alone, ends in "1. Alt." or is followed by the "L. 111" of "Pub. L. 111".
_UNFINISHED = lazy_pattern(r"(?m)(?:^\[\d+\]|\s\d\.\s?(?:Alt|Var|Halbs|HS))\Z")
_REST_OF_CITATION = lazy_pattern(r"(?<=\bPub)\.\sL\.")


def sentence_ends(text: str, start: int, end: int) -> Iterator[int]:
    """The offset after each sentence in `text[start:end]` that another one follows."""
    for candidate in _CANDIDATE.finditer(text, start, end):
        if candidate[0][0] != "." or _ends_sentence(text, candidate.start()):
            yield candidate.end()


def segment_ends(text: str, start: int, end: int) -> Iterator[int]:
    """Much the same as `sentence_ends`, by a simpler rule that must stay: stored search indexes rest on its cuts."""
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


def _ends_sentence(text: str, stop: int) -> bool:
    before = max(0, stop - _LONGEST_PROVISION)
    if not _ends_abbreviation(text, stop):
        return not (_UNFINISHED.search(text, before, stop) or _REST_OF_CITATION.match(text, stop))
    provision = text[stop - 1].isdigit() and _PROVISION.search(text, before, stop)
    # At the start of a line it is a heading's number: "Section 2. Term".
    return bool(provision and provision.start() and text[provision.start() - 1] != "\n")


def _ends_abbreviation(text: str, stop: int) -> bool:
    """Whether this full stop belongs to an initial, an abbreviation such as "Mr.", or the day in "24. Mai 1998"."""
    match = _LAST_WORD.search(text, max(0, stop - _LONGEST_ABBREVIATION), stop)
    word = match[0] if match else ""
    if len(word) == 2 and word.isdigit():
        return bool(_MONTH_AND_YEAR.match(text, stop))
    return len(word) == 1 or (len(word) == 2 and word.istitle()) or word.lower() in _ABBREVIATIONS
