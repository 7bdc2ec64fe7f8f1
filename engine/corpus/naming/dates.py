"""Finds a document's own date among the dates in its head."""

import re
from collections.abc import Iterable
from functools import cache

from engine.corpus.naming.head import Head
from engine.formats.dates import DATE, read_date
from engine.languages import set_phrases
from engine.languages.language import any_pattern, any_word, either, gather, meanings
from engine.languages.patterns import lazy_pattern

_FOOT = 500
# A footnote mark may follow, as in "7 March 2018 ( *1 )".
_LINE_OF_ITS_OWN = lazy_pattern(rf"(?m)^(?:\w+day,? )?({DATE})\.?(?:\s?\(.{{1,5}}\))?$")
_DATE_BELOW = lazy_pattern(rf"\n{DATE}")
_OTHER_EVENT = lazy_pattern(rf"(?i){any_pattern('dates.other_event')}\W*\Z")
_SIGNING_CHARACTERS = 250
_FIRST_YEAR = "1600"
"""An earlier year has lost a word, as "one thousand and ninety-nine" has."""
_FULL_STOP = lazy_pattern(r"(?<=[a-z]{3}|\d{3})\.")
_NUMBERS = {word: int(number) for word, number in meanings("acts.numbers").items()}
_NUMBER = rf"{any_word(list(_NUMBERS))}\b"
_SPELT = lazy_pattern(rf"(?i)\b{_NUMBER}(?:[ -](?:{any_pattern('acts.number_links')} )?{_NUMBER})*")
_LINKS = lazy_pattern(rf"(?i) (?:{any_pattern('acts.before_year')}|{any_pattern('dates.links')})(?= )")
_DATE = lazy_pattern(DATE)


def date_after(key: str, text: str, head: Head) -> str:
    """The date after one of the words that the language files have under `key`, or "". The earlier words count more."""
    return _first_date((match for pattern in _patterns(key) for match in pattern.finditer(text)), head)


def earliest_date_after(key: str, text: str, head: Head) -> str:
    """The same, but the date that stands first in the text counts, and it may be a month without a day."""
    matches = (
        match for pattern in _patterns(key, rf"{DATE}|[^\W\d]{{3,15}}\s\d{{4}}\b") for match in pattern.finditer(text)
    )
    return _first_date(sorted(matches, key=re.Match.start), head)


def date_alone(text: str, head: Head) -> str:
    """The first date that has a line to itself, unless the line above says that it is that of a hearing or the like."""
    # Of two dates in a row, the first is that of the hearing.
    matches = (match for match in _LINE_OF_ITS_OWN.finditer(text) if not _DATE_BELOW.match(text, match.end()))
    own = (match for match in matches if not _OTHER_EVENT.search(text, max(0, match.start() - 40), match.start()))
    return _first_date(own, head)


def date_at_end(head: Head) -> str:
    """The date beside the signatures, unless there are several, as there are on a certified copy."""
    foot = head.text[-_FOOT:]
    matches = (match for pattern in _patterns("dates.decided_at_end") for match in pattern.finditer(foot))
    dates = {read_date(match[1], head.language, head.day_first) for match in matches}
    return dates.pop() if len(dates) == 1 else ""


def date_of_signing(head: Head) -> str:
    """The date in the "Done at" that ends an act's own articles. It is "" if the act was signed on several days."""
    end = min((line for line, mark in head.marked.marks.items() if mark.part == "annex"), default=len(head.blocks))
    dates = set()
    for line, mark in head.marked.marks.items():
        if line < end and mark.part == "body" and set_phrases.CLOSING.match(closing := head.marked.lines[line]):
            sentence = _FULL_STOP.split(" ".join(closing[:_SIGNING_CHARACTERS].split()))[0]
            figures = _SPELT.sub(_in_figures, _LINKS.sub("", sentence))
            dates |= {read_date(date, head.language, head.day_first) for date in _DATE.findall(figures)}
    dates.discard("")
    return dates.pop() if len(dates) == 1 and min(dates) > _FIRST_YEAR else ""


def _in_figures(spelt: re.Match[str]) -> str:
    thousands = rest = 0
    for value in filter(None, map(_NUMBERS.get, re.split("[ -]", spelt[0].lower()))):
        if value == 1000:
            thousands, rest = (rest or 1) * value, 0
        else:
            rest = (rest or 1) * value if value == 100 else rest + value
    return str(thousands + rest)


def _first_date(matches: Iterable[re.Match[str]], head: Head) -> str:
    return next(filter(None, (read_date(match[1], head.language, head.day_first) for match in matches)), "")


@cache
def _patterns(key: str, date: str = DATE) -> list[re.Pattern[str]]:
    return [lazy_pattern(rf"(?im)(?<!\w){either([words])}[\s:]*({date})") for words in gather(key)]
