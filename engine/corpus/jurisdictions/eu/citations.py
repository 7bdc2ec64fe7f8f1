"""Finds references by number to EU cases and acts, and works out their CELEX numbers.

Every such reference has a digit, a slash and a digit, which is quick to find. From there a whole series of numbers is
read ("C-6/90 and C-9/90"). The words before or after the series tell what it cites. They come from the language files.
"""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from engine.corpus.citing.pins import PARAGRAPH, paragraph_pin
from engine.corpus.document import Citation
from engine.corpus.jurisdictions.eu.act_numbers import ACT_LETTERS, full_year, name_and_target
from engine.languages.language import any_pattern, any_word, either, gather, gather_by_meaning, meanings
from engine.languages.patterns import lazy_pattern

_ACT_WORDS = gather_by_meaning("citations.acts")
_QUALIFIER = any_pattern("citations.qualifiers")
_NUMBER_SIGN = any_pattern("citations.number_signs")
_AND = any_pattern("citations.connectors")
# Each pattern is searched for by itself, which is quick because it begins with plain letters.
_OTHER_DOCUMENTS = [
    (letter, lazy_pattern(either([pattern])))
    for letter, key in (("O", "citations.order"), ("C", "citations.advocate_general"))
    for pattern in gather(key)
]
_NEW_SUBJECT = lazy_pattern(rf"{any_pattern('citations.judgment')}|\.(?<=[a-z0-9)]{{2}}\.)\s+[A-Z]")
"""The word "judgment", or a new sentence."""

_TREATY = meanings("citations.treaties")
_ANY_TREATY = rf"(?i:{any_word(list(_TREATY))})\b"
_BRACKET = rf"[(\[]\s?(?P<bracket>{_ANY_TREATY})[^()\[\]\d]{{0,20}}[)\]]"
_COURT = r"[CTFСТ]\s?[-‐‑‒–—−\x1e]\s?"
_SEPARATOR = rf"(?:\s?[,;&]\s?(?:(?:{_AND})\s)?|\s(?:{_AND})\s|\s?[-–]\s?)"

_ANCHOR = lazy_pattern(r"/(?<=[0-9]/)[0-9]")
_NUMBER = rf"(?P<court>{_COURT})?(?P<left>[0-9]{{1,4}})/(?P<right>[0-9]{{1,4}})(?![0-9]|/[0-9])"
_NUMBER += rf"(?:/\s?(?P<treaty>{_ANY_TREATY}))?"
_FIRST = lazy_pattern(rf"(?=[0-9CTFСТ])(?<![0-9/])(?<![0-9]\.)(?:(?<!\w)|(?=[0-9])){_NUMBER}")
# The letters after a case number that show its procedure, such as P for an appeal.
_PROCEDURE = r"(?:[\s-](?:P|R|PPU|DEP|RENV|REV|REC|RX|SA|OP|TO|AJ|I+)\b|\s?\([A-Z]{1,2}\))*"
_NEXT = lazy_pattern(
    rf"(?=[^/]{{0,50}}+/)"  # Only to fail quickly.
    rf"{_PROCEDURE}{_SEPARATOR}(?:{_BRACKET}\s?)?(?P<sign>(?i:{_NUMBER_SIGN})\s?)?{_NUMBER}"
)
_KINDS = {
    **{kind: either(_ACT_WORDS[kind]) for kind in ACT_LETTERS},
    "Case": rf"\b{any_pattern('citations.case')}",
    "Opinion": rf"\b{any_pattern('citations.opinion')}",
}
_WORDS = "|".join(f"({words})" for words in _KINDS.values())
_HEAD = lazy_pattern(
    rf"(?:{_WORDS})\]?\s*(?:(?:{_QUALIFIER})\s)?\[?(?:(?:{_BRACKET}|(?P<bare>{_ANY_TREATY}))\s*)?"
    rf"\[?(?P<sign>{_NUMBER_SIGN}\s*)?\[?"
    rf"(?P<yearless>(?:(?:{_COURT})?[0-9]{{1,3}}{_SEPARATOR})*)(?P<letter>[CTF]\s?)?\Z",
    re.IGNORECASE,
)
# These match reversed text, and reach back to the start of the last word, or two, of more than three letters.
_LAST_WORD = lazy_pattern(r"[\W\d]*+(?:[^\W\d]{1,3}+[\W\d]++)*+[^\W\d]*")
_LAST_WORDS = lazy_pattern(rf"(?:{_LAST_WORD.pattern}){{2}}")
_YEARLESS = lazy_pattern(rf"(?P<court>{_COURT})?(?P<left>[0-9]+)")
_UNPUBLISHED = any_pattern("citations.unpublished")
_CASE_REPORT = lazy_pattern(
    rf"\s?,?\s(?:{_UNPUBLISHED},\s)?\(?(?:ECLI:)?EU:C:|\s?,\s{any_pattern('citations.reports')}"
)
# Interim measures, interventions, costs and legal aid end in an order.
_ENDS_IN_ORDER = lazy_pattern(r"\s(?:P[\s-]?\(?[RI]\b|P?-?DEP\b|R\b(?![.\w’'-]|\s[a-z(])|AJ\b)")
# A name, a report and an ECLI may stand between the number and the paragraph, but no other case and no new sentence.
_PIN = lazy_pattern(rf"(?:[^;,(\n]{{0,100}}+[,(]){{1,5}}?\s?(?:at\s)?{PARAGRAPH}")
_ENDS_PIN = lazy_pattern(r"/\d|\.\s[A-Z][a-z]+\s")
_ARTICLE_OF = lazy_pattern(
    rf"[Aa]rt(?:\.|icle|ikel|icolo|ículo)\s(\d+[a-z]?(?:\(\w{{1,4}}\))*)(?:,?\s{any_pattern('citations.subdivisions')}\s\w{{1,3}}\)?)*"
    rf",?\s{any_pattern('citations.of')}\s(?:{any_pattern('titles.before_act')}\s)*\Z"
)


class _Head(NamedTuple):
    """What the words before a series say, such as "Regulations (EC) No ". Lengths count back from the series."""

    length: int = 0
    kind: str = ""
    """A key of `ACT_LETTERS`, "Case", "Opinion", or "" if the words say nothing."""
    treaty: str = ""
    has_number_sign: bool = False
    """Whether "No" precedes the number."""
    yearless: int = 0
    """The length of "56 and " in "Joined Cases 56 and 58/64"."""
    court: str = ""
    """The letter of "Case C 274/96", which lacks its hyphen."""


def find_numbers(text: str) -> tuple[Citation, ...]:
    """The citations in order, never overlapping. A range of joined cases gives its two ends."""
    found: list[Citation] = []
    done = 0
    while anchor := _ANCHOR.search(text, done):
        slash = anchor.start()
        first = _FIRST.search(text, max(done, slash - 8), slash + 16)
        if not first or first.end("left") != slash:
            done = slash + 1
            continue
        series = [first]
        while (following := _NEXT.match(text, series[-1].end())) and (first["court"] or not following["court"]):
            series.append(following)
        found += _read_series(text, series, done)
        done = series[-1].end()
    return tuple(found)


def _read_series(text: str, series: list[re.Match[str]], floor: int) -> Iterator[Citation]:
    """The citations in one series. The words before it are not read back beyond the offset `floor`."""
    start = series[0].start()
    before = text[max(floor, start - 60) : start]
    word = _LAST_WORD.match(before[::-1])
    head = _head(word[0][::-1] if word else before)
    if head.kind not in ("Regulation", "Directive", "Case") and not series[0]["court"]:
        # The name may have several words, as "Framework Decision" has.
        words = _LAST_WORDS.match(before[::-1])
        head = _head(words[0][::-1] if words else before)
    if series[0]["court"] or head.kind in ("Case", ""):
        return _cases(text, series, head if head.kind == "Case" else _Head())
    if head.yearless or head.court:
        return iter(())
    if head.kind == "Opinion":
        return _opinions(series)
    return _acts(series, head, _article(before[: len(before) - head.length]))


@lru_cache(maxsize=2**14)
def _head(before: str) -> _Head:
    """Parses the words before a series. This is slow, but the same few words come before most, so it is cached."""
    words = _HEAD.search(before)
    if not words:
        return _Head()
    kind = next(kind for kind, word in zip(_KINDS, words.groups(), strict=False) if word)
    treaty, court = words["bracket"] or words["bare"] or "", (words["letter"] or "").strip().upper()
    return _Head(len(words[0]), kind, treaty, bool(words["sign"]), len(before) - words.start("yearless"), court)


def _document_letter(text: str, start: int) -> str:
    """What the case number at `start` means: J a judgment, O an order, or C an Advocate General's opinion."""
    before = text[max(0, start - 300) : start].rpartition("\n")[2]
    lowered = before.lower()
    for letter, pattern in _OTHER_DOCUMENTS:
        mentions = list(pattern.finditer(lowered)) if pattern.search(lowered) else []
        if mentions and not _NEW_SUBJECT.search(before, mentions[-1].start() + 1):
            return letter
    return "J"


def _opinions(series: list[re.Match[str]]) -> Iterator[Citation]:
    for number in series:
        left, right = number["left"], number["right"]
        if len(left) == 1 and len(right) == 2 and (year := full_year(right)):
            yield Citation(
                number.start("left"), number.end(), "case", f"Opinion {left}/{right}", f"celex:6{year}CV000{left}"
            )


def _cases(text: str, series: list[re.Match[str]], head: _Head) -> Iterator[Citation]:
    """Until 1989 cases had no letter for the court, so only the word "Case" or a report reference marks them."""
    marked = head.kind or series[0]["court"] or _CASE_REPORT.match(text, series[-1].end())
    if not marked:
        return
    members = [(number, number["right"]) for number in series]
    start = series[0].start()
    if head.yearless:
        members[:0] = [
            (number, series[0]["right"]) for number in _YEARLESS.finditer(text, start - head.yearless, start)
        ]
    document = "O" if _ENDS_IN_ORDER.match(text, series[-1].end()) else _document_letter(text, start)
    pinned, court = _PIN.match(text, series[-1].end()), head.court
    pin = paragraph_pin(pinned["paragraph"], "celex:") if pinned and not _ENDS_PIN.search(pinned[0]) else ""
    for number, digits in members:
        court = number["court"][0].upper().replace("С", "C").replace("Т", "T") if number["court"] else court
        year, serial = full_year(digits), int(number["left"])
        if len(digits) == 2 and year and serial and (court or (year <= 1989 and serial < 1000)):
            name = f"{court}-{serial}/{digits}" if court else f"Case {serial}/{digits}"
            start = number.start("court" if number["court"] else "left")
            target = f"celex:6{year}{court or 'C'}{document}{serial:04}"
            yield Citation(start, number.end(), "case", name, target, pin)


def _acts(series: list[re.Match[str]], head: _Head, pin: str) -> Iterator[Citation]:
    for number in series:
        later = number is not series[0]
        treaty = _TREATY.get((number["treaty"] or (later and number["bracket"]) or head.treaty).upper(), "")
        has_number_sign = (
            bool(number["sign"] or (head.has_number_sign and not number["bracket"])) if later else head.has_number_sign
        )
        if act := name_and_target(head.kind, number["left"], number["right"], treaty, has_number_sign):
            start = number.start("left") if later else number.start() - head.length
            yield Citation(start, number.end(), "legislation", *act, "" if later else pin)


def _article(before: str) -> str:
    """The pin of an act after these words, such as "Art. 6(1)" after "under Article 6(1) of"."""
    word = before.rfind("rt") - 1
    match = _ARTICLE_OF.match(before, word) if word >= 0 else None
    return f"Art. {match[1]}" if match else ""
