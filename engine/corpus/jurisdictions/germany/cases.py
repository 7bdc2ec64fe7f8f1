"""Finds citations of German decisions: "BVerwG, Urteil vom 4. März 2021 – 7 C 901.19 –, juris Rn. 12".

Many courts use the same case numbers, so a number counts only with a date, which then tells the decisions apart. The
numbers of the Constitutional Court and of the federal courts for civil, labour and tax cases need none.
"""

import re
from collections import Counter
from collections.abc import Iterator, Mapping

from engine.corpus.citing.forms import compiled
from engine.corpus.citing.pins import NUMBERS
from engine.corpus.citing.short_forms import repeated
from engine.corpus.citing.text import CitingText, tidy
from engine.corpus.document import Citation
from engine.corpus.jurisdictions.germany.naming import COURTS, spaced
from engine.formats.dates import read_date
from engine.languages.patterns import lazy_pattern

_REACH = 140
# The Constitutional Court writes joined cases with one year: "1 BvR 2087, 2111/03". The first stands for them.
_JOINED = r"(?:, ?\d{1,4})+(?=/\d\d)"
_NUMBER = lazy_pattern(rf"{COURTS.number.pattern}|\b[12]\sBv[A-Z]\s\d{{1,4}}{_JOINED}/\d\d\b")
_ONE_COURT_ONLY = lazy_pattern(r"\b(?:Bv[A-Z]|[A-Z]?Z[RB]|StR|AB[RZ]|KVR)\b|^[IVX]+ [RB] ")
_FEDERAL = ("BVerfG", "BVerwG", "BGH", "BAG", "BSG", "BFH")
_SHORT_COURT = r"(?:[A-Z][a-zä]+)?(?:O?[LV]G|VGH|L?[AS]G|ArbG|FG|KG|VerfGH|StGH)"
_COURT = (
    rf"(?:{'|'.join(_FEDERAL)}|(?:\w+ische[rs] )?(?:{_SHORT_COURT}|[A-Z]\w+gericht(?:shof)?)"
    r"(?: (?:für das Land )?(?!Urt|Beschl)[A-ZÄÖÜ][\w.-]*(?: am \w+| a\. ?M\.)?)?)"
)
_TYPE = r"(?:\w*(?:[Uu]rteil|[Bb]eschl[uü](?:ss|ß)|bescheid|Entscheidung)\w*|Urt\.|Beschl\.|[UB]\.)"
_DATED = rf"(?:\b(?P<court>{_COURT})(?: \(\w+\))?,? )?(?:{_TYPE},? )?(?:vom|v\.) ?(?P<day><date>)"
_BEFORE_NUMBER = rf"[ ,(–‑-]*(?:(?:Az|Aktenzeichen)\.?:? ?)?(?:(?P<prefix>{_COURT}|[A-Z][A-Za-z]?) )?"
_BARE_DATE = rf"(?:\b(?P<bare_court>{_COURT}), |(?<![^ ,]))(?P<bare_day><date>)(?= ?[–‑-])"
_DATE_BEFORE = compiled(rf"(?:{_DATED}|{_BARE_DATE}){_BEFORE_NUMBER}$")
_COURT_BEFORE = compiled(rf"\b({_COURT}),? $")
_DATE_AFTER = compiled(rf"[ ,–‑-]*{_TYPE} (?:vom|v\.) ?(<date>)")
_IN_LIST = compiled(rf"(?:\.\w+| \(\w+\))?(?:, | und | u\. | ?/ )(?:{_COURT} )?")
_SAME_COURT = compiled(r"[^;()]*(?:[,;]|und|sowie) ")
_PARAGRAPH = rf"(?P<juris>[Jj]uris[ ,(]*)?(?:R[nN]r?|Rd[nN]r?|Rz|Tz)\.? ?(?P<numbers>{NUMBERS})"
# Reports may stand between the number and the paragraph, but no other decision and no textbook.
_PIN = compiled(rf"(?:(?!vom|Urt|Beschl|[Vv]gl|Aufl|§|(?:[a-zäöü]{{4}}|[)–-])\. [A-Z])[^;:\n]){{0,70}}?{_PARAGRAPH}")
_CITED_BEFORE = lazy_pattern(r"a\.\s?a\.\s?O\b\.?")
_SHORT_FORM = compiled(rf"(?:{_DATED}|\b(?P<only_court>{_COURT}))[ ,–‑-]*$")


def find_cases(citing: CitingText) -> list[Citation]:
    text = citing.text if citing.may_be_in("de") else ""
    found: list[Citation] = []
    courts: list[str] = []
    for number in _NUMBER.finditer(text):
        last = found[-1] if found else None
        court, date = _court_and_date(text, number, last, courts[-1] if courts else "")
        if date or _ONE_COURT_ONLY.search(number[0]):
            first = re.sub(_JOINED, "", number[0])
            name, pin = _name(court, date, first), _pin(text, number.end(), court)
            found.append(Citation(number.start(), number.end(), "case", name, _target(first), pin, date))
            courts.append(court)
    return [*found, *_short_forms(text, found, courts)]


def identifiers(metadata: Mapping[str, str]) -> list[str]:
    """A number that many courts use identifies nothing without the decision's date."""
    number = COURTS.number.search(metadata.get("number", ""))
    return [_target(number[0])] if number and (metadata.get("date") or _ONE_COURT_ONLY.search(number[0])) else []


def _name(court: str, date: str, number: str) -> str:
    day, number = ".".join(reversed(date.split("-"))), re.sub(r" ?([./]) ?", r"\1", tidy(number))
    if not day:
        return f"{court} {number}".strip()
    return f"{court}, {day} – {number}" if court else f"{day} – {number}"


def _target(number: str) -> str:
    """Some courts write "7 C 2.09" for "7 C 2/09"."""
    return "de:" + re.sub(r" ?[./] ?", "/", spaced(tidy(number)))


def _court_and_date(text: str, number: re.Match[str], last: Citation | None, last_court: str) -> tuple[str, str]:
    floor = max(last.end if last else 0, number.start() - _REACH)
    if last and _IN_LIST.fullmatch(text, last.end, number.start()):
        return last_court, last.date
    if before := _DATE_BEFORE.search(text, floor, number.start()):
        court = before["court"] or before["bare_court"] or (before["prefix"] if before["prefix"] in _FEDERAL else "")
        goes_on = last and last.end == floor and _SAME_COURT.fullmatch(text, last.end, before.start())
        court = _short(court) if court else last_court if goes_on else ""
        return court, read_date(before["day"] or before["bare_day"], "de")
    named, after = _COURT_BEFORE.search(text, floor, number.start()), _DATE_AFTER.match(text, number.end())
    return _short(named[1]) if named else "", read_date(after[1], "de") if named and after else ""


def _short(court: str) -> str:
    court = tidy(court)
    return COURTS.abbreviated(COURTS.name_in(court) or court)


def _pin(text: str, place: int, court: str) -> str:
    """The database juris numbers paragraphs in its own way, except for the federal courts, whose numbers it follows."""
    match = _PIN.match(text, place)
    if not match:
        return ""
    return f"{'juris ' if match['juris'] and court not in _FEDERAL else ''}Rn. {tidy(match['numbers'])}"


def _short_forms(text: str, full: list[Citation], courts: list[str]) -> Iterator[Citation]:
    """ "a.a.O." after a date, or after the name of a court of which the text has so far cited one decision."""
    cited = list(zip(full, courts, strict=True))
    shortened: Counter[str] = Counter()
    for short in _CITED_BEFORE.finditer(text):
        named = _SHORT_FORM.search(text, max(0, short.start() - _REACH), short.start())
        if not named:
            continue
        date, court = read_date(named["day"] or "", "de"), _short(named["court"] or named["only_court"] or "")
        fits = {
            case.target: (case, its_court)
            for case, its_court in cited
            if case.start < named.start() and (case.date == date if date else its_court == court)
        }
        # The court may also have been cited in a form that was not found.
        earlier = text.count(named["only_court"] + ",", 0, named.start()) if named["only_court"] else 0
        is_only_one = (
            earlier <= sum(case.start < named.start() and each == court for case, each in cited) + shortened[court]
        )
        if len(fits) == 1 and is_only_one:
            shortened[court] += 1
            ((case, its_court),) = fits.values()
            yield repeated(case, named.start(), short.end(), _pin(text, short.end(), its_court))
