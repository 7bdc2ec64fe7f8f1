"""Finds citations of the Strasbourg court by name: "Alder v. Norway [GC], no. 99001/19, § 7, 4 March 2021".

A case is identified by its first application number. The older style has none, and then the date and the last word
of the applicant's name identify it. One application may end in several rulings, which the date tells apart.
"""

import re
from collections.abc import Iterator, Mapping
from pathlib import Path

from engine.corpus.citing.forms import load_forms
from engine.corpus.citing.names import name_before, sides, telling_words
from engine.corpus.citing.pins import NUMBERS, paragraph_pin, pin_at
from engine.corpus.citing.short_forms import CasesByName, name_ending_at, repeated
from engine.corpus.citing.text import CitingText, tidy, without_overlaps
from engine.corpus.document import Citation
from engine.corpus.jurisdictions.echr.naming import DECISION, GRAND_CHAMBER
from engine.formats.dates import DATE, read_date
from engine.languages.language import either
from engine.languages.patterns import lazy_pattern

FORMS, _TABLES = load_forms(Path(__file__).with_name("forms.toml"))
_STATE = either([_TABLES["names"]["states"].replace("\n", "")]).replace("-", "[-‑]")
_ARTICLE = r"(?:[Tt]he\s|l[ae]\s|l[’'])?[“\"]?(?:[Tt]he\s)?"
_AGAINST_STATE = lazy_pattern(
    rf"\.(?<=[\s\[][vc]\.)\s?{_ARTICLE}{_STATE}[”\"]?"
    rf"(?:(?:,|\sand|\set)\s{_ARTICLE}(?:{_STATE}|Others|\d+\s[Oo]ther\s\w+\sStates))*(?!\w)"
)
_APPLICATION = r"\d{1,5}/\d\d(?![\d/])"
# What may follow the name, in any order.
_DETAIL = lazy_pattern(
    rf"""[,\s(]{{0,4}}(?:
        (?P<grand_chamber>\[GC\]|\(GC\))
      | (?P<ordinal>n[o°]s?\.?\s?\d\d?(?:\sand\s\d)?\))
      | (?P<decision>d[eé]c\.?\)|(?:(?:Commission|admissibility)\s)?[dD][eé]cision(?:\s(?:of|du|on\sadmissibility))?)
      | (?P<report>(?:Commission(?:.s)?\s)?report\b(?:\sof\sthe\sCommission)?(?:\sof)?)
      | (?:(?:[Aa]pp(?:lications?|l?\.)?|requêtes?)\s)?(?:[Nn][o°º]s?\.?\s?)?(?P<number>{_APPLICATION})
        (?:(?:,|\sand|\set|,\sand)\s{_APPLICATION}|\sand\s\d+\sothers?|\set\sal\.)*
      | (?P<date>{DATE})
      | (?:at\s)?(?:§\s?§?|paras?\.|paragraphs?)\s?(?P<pin>{NUMBERS})
        (?:(?:,|\sand|\set)\s(?:§\s)?{NUMBERS}(?!\s[^\W\d]{{3,9}}\s\d))*
      | (?:ECHR|CEDH|Reports(?:\sof\sJudgments\sand\sDecisions)?|Recueil)\s(?P<year>\d{{4}})(?:\s?[-‑–]\s?[IVX]+)?
      | [Ss][eé]ries?\sA,?\s(?:[Nn][o°]\.?\s?)?(?P<series>\d+(?:[-‑]\s?[A-Z]\b)?)
      | (?:Grand\sChamber\s)?(?:judgments?|arrêt)(?:\s(?:of|du))? | \[Committee\] | of | pp?\.\s?{NUMBERS} | in\sfine
      | (?:merits|just\ssatisfaction|preliminary\sobjections?|striking\sout|revision|extracts|Article\s(?:41|50))\)
    )""",
    re.VERBOSE | re.IGNORECASE,
)
_DATE_BEFORE = lazy_pattern(rf"(?:judgment of|arrêt du) ({DATE}),? (?:in (?:the case of )?|dans l.affaire )?$")
_WITHOUT_STATE = lazy_pattern(rf"\sjudgment(?=\sof\s({DATE}))")
_WITHOUT_NAME = lazy_pattern(r"pplications?\snos?\.\s?(?=(\d{4,5}/\d\d)\b)")
_OWN_NUMBERS = 5000
"""A judgment lists its own applications within this many characters of its start."""
_NUMBER_AFTER_NAME = lazy_pattern(rf",\snos?\.\s?{_APPLICATION}(?=[^;()\n]{{0,30}}(?:§|ECHR)|,\s{DATE})")
_ABOVE_MENTIONED = lazy_pattern(r"above[-‑]mentioned\s([A-Z][^,;()\n]{0,60}?)\s(?:judgment|case)\b")


def find_citations(citing: CitingText) -> list[Citation]:
    text = citing.text
    found: list[Citation] = []
    bare_names = []
    for state in _AGAINST_STATE.finditer(text):
        start, applicant = name_before(text, state.start() - 2, found[-1].end if found else 0)
        # The Commission's actions against states are cases of the Court of Justice.
        if applicant and not applicant.endswith("Commission"):
            name = tidy(f"{applicant} {text[state.start() - 1 : state.end()]}")
            citation = _with_details(text, start, state.end(), name)
            found += [citation] if citation else []
            bare_names += [] if citation else [(start, state.end(), name)]
    if citing.home == "echr":
        found = without_overlaps([*found, *_at_home(text, found)])
        bare_names += [(match.start(1), match.end(), match[1]) for match in _ABOVE_MENTIONED.finditer(text)]
    cases = CasesByName(text, found if bare_names else [])
    for start, end, name in bare_names:
        marks = re.match(r"(?:\s?\(no\.\s?\d\)|\s\[GC\])*(?:,?\s\(?cited above)?", text[end : end + 40])
        end += marks.end() if marks else 0
        if case := cases.named(name + (marks[0].partition(",")[0] if marks else ""), start):
            found.append(repeated(case, start, end, pin_at(text, end, case.target)))
    return _under_their_numbers(found)


def identifiers(metadata: Mapping[str, str]) -> list[str]:
    """The Grand Chamber's judgment also answers to the bare number, since older citations lack its mark."""
    title, number, date = (metadata.get(name, "") for name in ("title", "number", "date"))
    is_decision = DECISION in title or metadata.get("type") == "decision"
    found = []
    for application in re.findall(_APPLICATION, number):
        found += [_by_number(application, is_decision, is_grand=True)] if GRAND_CHAMBER in title else []
        found.append(_by_number(application, is_decision))
    return found + ([_by_name(title, date)] if date and sides(title)[1] else [])


def _with_details(text: str, start: int, place: int, name: str) -> Citation | None:
    """The citation whose name ends at `place`, or None if nothing that identifies the case follows."""
    details: dict[str, str] = {}
    end = place
    while (detail := _DETAIL.match(text, place)) and not (detail.lastgroup == "number" and "number" in details):
        place = detail.end()
        if (key := detail.lastgroup) and key not in details:
            is_first_to_identify = key in ("number", "date", "series") and not details.keys() & {"number", "date"}
            end = place if is_first_to_identify else end
            details[key] = tidy(detail[key])
    before = _DATE_BEFORE.search(text, max(0, start - 60), start)
    date = read_date(details.get("date") or (before[1] if before else ""))
    is_decision, is_grand = "decision" in details, "grand_chamber" in details
    marks = [f"({details['ordinal']}" if "ordinal" in details else "", DECISION * is_decision, GRAND_CHAMBER * is_grand]
    name = " ".join(filter(None, [name, *marks]))
    if number := details.get("number"):
        target = _by_number(number, is_decision, is_grand) + ("/report" if "report" in details else "")
        name = f"{name}, no. {number}"
    elif date:
        target, name = _by_name(name, date), f"{name}, {details.get('date') or (before and before[1])}"
    else:
        return None
    pin = paragraph_pin(details["pin"], target) if "pin" in details else ""
    return Citation(start, end, "case", name, target, pin, date or details.get("year", ""))


def _at_home(text: str, with_state: list[Citation]) -> Iterator[Citation]:
    """The Court's own shorter ways: "Alder, no. 99001/19, § 7", "the Alder judgment of …", or a number only."""
    for match in _NUMBER_AFTER_NAME.finditer(text):
        if not any(citation.start < match.end() <= citation.end + 1 for citation in with_state):
            start, name = name_ending_at(text, match.start())
            name = re.split(r"\s?[(\[]", name)[0]
            if name and (citation := _with_details(text, start, start + len(name), tidy(name))):
                yield citation
    for match in _WITHOUT_STATE.finditer(text):
        start, name = name_before(text, match.start())
        is_named = name and text.endswith("the ", 0, start) and "Series A" in text[match.end() : match.end() + 60]
        if is_named and (citation := _with_details(text, start, match.start(), name)):
            yield citation
    for match in _WITHOUT_NAME.finditer(text):
        is_own = text.find(match[1], 0, _OWN_NUMBERS) >= 0
        if not is_own and (citation := _with_details(text, match.start() - 1, match.end(), "Application")):
            yield citation._replace(name=citation.name.replace("Application,", "Application"))


def _under_their_numbers(found: list[Citation]) -> list[Citation]:
    """A case that the text cites both with its number and with its date only is one case."""
    numbered = {_by_name(case.name.partition(", no.")[0], case.date): case for case in found if ", no." in case.name}
    return [
        repeated(numbered[case.target], case.start, case.end, case.pin) if case.target in numbered else case
        for case in found
    ]


def _by_number(application: str, is_decision: bool, is_grand: bool = False) -> str:
    return f"echr:{application}{'/dec' * is_decision}{'/gc' * is_grand}"


def _by_name(name: str, date: str) -> str:
    return f"echr:{''.join(telling_words(sides(name)[0])[-1:])}/{date}"
