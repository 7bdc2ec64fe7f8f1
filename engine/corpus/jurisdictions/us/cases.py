"""Finds citations of US cases. eyecite knows the reporters, and tells full citations from short ones.

In a whole text, its years and parties are often those of a neighbouring citation, so they are read here.
"""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from engine.corpus.citing.names import case_name_before, name_before, sides, telling_words
from engine.corpus.citing.pins import NUMBERS
from engine.corpus.citing.short_forms import repeated
from engine.corpus.citing.text import tidy
from engine.corpus.document import PARALLEL, Citation
from engine.languages.patterns import lazy_pattern

_SUPREME_COURT_REPORTERS = ("U.S.", "S. Ct.")
_PAGES = r"(?:,\s?(?:at\s)?(?:[\d_]+(?:\s?[-–]\s?[\d_]+)?|(?:and\s)?nn?\.\s?\d+)(?!\w))*"
_PIN = lazy_pattern(rf",\s?(?:at\s)?({NUMBERS})(?!\s[A-Z][\w.]*\.)")
_YEAR = lazy_pattern(rf"{_PAGES}(?:,\s\d+\s[A-Z][\w.\s]{{1,16}}?\s\d+{_PAGES})*\s?\((?:[^()]{{0,40}}\s)?(\d{{4}})\)")
_PARALLEL_GAP = lazy_pattern(rf"{_PAGES},\s")
_SHORT_GAP = lazy_pattern(rf"(?:[-–]\d+)?{_PAGES},\s")
# A volume, words that may be a reporter, and a page.
_VOLUME = lazy_pattern(
    r"(?<![\w.§–-])(?=(\d{1,4}\s[A-Z](?:[A-Za-z.’'&\s]|\d(?:d|th|st|nd|rd)\b){0,32}?,?\s(?:at\s)?(?:\d{1,8}\b|_+)))"
)


class _Token(NamedTuple):
    volume: str
    reporter: str
    page: str
    """Empty where the text has a blank, because the volume was not printed yet."""
    is_short: bool


def find_cases(text: str) -> list[Citation]:
    tokens = [(match.span(1), token) for match in _VOLUME.finditer(text) if (token := _parsed(tidy(match[1])))]
    found: list[Citation] = []
    for span, token in tokens:
        if not token.is_short:
            found += _full(text, span, token, found)
    shorts: list[Citation] = []
    for span, token in tokens:
        if token.is_short and (case := _short(text, span, token, found)):
            is_parallel = case.kind == PARALLEL and shorts and _SHORT_GAP.fullmatch(text, shorts[-1].end, case.start)
            shorts.append(case._replace(kind=PARALLEL if is_parallel else "case"))
    return [*found, *shorts]


def by_name(name: str) -> str:
    """The identifier of a case of the Supreme Court by the first word of each side. Only its year makes it exact."""
    return "us-name:" + " v ".join("".join(telling_words(side)[:1]) for side in sides(name))


def by_report(volume: str, reporter: str, page: str) -> str:
    return f"us:{volume} {reporter.replace(' ', '')} {page}"


@lru_cache(maxsize=2**12)
def _parsed(words: str) -> _Token | None:
    """The citation with which these words begin. Given only them, eyecite is many times faster than on a whole text."""
    from eyecite import get_citations
    from eyecite.models import CaseCitation, ShortCaseCitation

    first = next(iter(get_citations(words)), None)
    if not isinstance(first, CaseCitation) or first.span()[0] or not first.groups.get("volume"):
        return None
    page = first.groups["page"] or ""
    return _Token(first.groups["volume"], first.corrected_reporter(), page, isinstance(first, ShortCaseCitation))


def _full(text: str, span: tuple[int, int], token: _Token, earlier: list[Citation]) -> Iterator[Citation]:
    (start, end), (volume, reporter, page, _) = span, token
    parties = case_name_before(text, start)
    year = dated[1] if (dated := _YEAR.match(text, end)) else ""
    pin = f"p. {tidy(pinned[1])}" if page and (pinned := _PIN.match(text, end)) else ""
    report = f"{volume} {reporter} {page or '___'}"
    name = f"{parties}, {report}".lstrip(", ") + (f" ({year})" if year else "")
    is_named = bool(sides(parties)[1] and year and reporter in _SUPREME_COURT_REPORTERS)
    is_parallel = earlier and _PARALLEL_GAP.fullmatch(text, earlier[-1].end, start)
    if page:
        yield Citation(start, end, PARALLEL if is_parallel else "case", name, by_report(volume, reporter, page), pin)
        # A slip opinion does not know the page on which it will be printed.
        if is_named:
            yield Citation(end, end, PARALLEL, name, by_name(parties), "", year)
    elif is_named:
        yield Citation(start, end, "case", name, by_name(parties), "", year)


def _short(text: str, span: tuple[int, int], token: _Token, full: list[Citation]) -> Citation | None:
    """The case of "Alder, 901 U.S., at 12". Of several in that volume, the page decides, and else the name."""
    (start, end), page = span, token.page
    volume = lazy_pattern(rf"(?:^|, ){token.volume} {re.escape(token.reporter)} (\d+|___)")
    cases = {case.target: (case, match[1]) for case in reversed(full) if (match := volume.search(case.name))}
    fits = [(case, first) for case, first in cases.values() if not case.is_alias]
    if page.isdecimal():
        fits = [(case, first) for case, first in fits if first.isdecimal() and int(first) <= int(page)]
        fits = sorted(fits, key=lambda fit: int(fit[1]))[-1:]
    elif len(fits) > 1:
        words = set(telling_words(name_before(text, start)[1]))
        fits = [(case, first) for case, first in fits if words & set(telling_words(case.name))]
    if len(fits) != 1:
        return None
    return repeated(fits[0][0], start, end, f"p. {page}" if page.isdecimal() else "")
