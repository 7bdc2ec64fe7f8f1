"""Reads the head of any court's decision. A jurisdiction then adds what it knows better."""

import re

from engine.corpus.naming.capitals import respell
from engine.corpus.naming.captions import case_name
from engine.corpus.naming.dates import date_after, date_alone, date_at_end
from engine.corpus.naming.head import Facts, Head
from engine.formats.dates import read_date
from engine.languages.language import any_pattern, any_word, meanings
from engine.languages.patterns import lazy_pattern

_COURT_LINES = 20
_TYPES = meanings("titles.decisions")
# The word has a line to itself, ends one in capitals, or follows a label. Its letters may be s p a c e d.
_TYPE = lazy_pattern(
    rf"(?im)(?:^|[:,]\s|\s(?=(?-i:[A-Z]{{6,}})$))"
    rf"({'|'.join(' ?'.join(map(re.escape, word)) for word in sorted(_TYPES, key=len, reverse=True))})"
    r"(?!\w)(?=[^.\n]{0,30}$|.{0,25}\d|[^a-z\n]*$)"
)
_FORMULAS = meanings("titles.formulas")
_FORMULA = lazy_pattern(any_word(list(_FORMULAS)))
_COURT = lazy_pattern(
    rf"(?i)(?:{any_pattern('titles.before_court')}\s)?"
    rf"((?:[^\W\d][\w’'-]*\s){{0,4}}{any_pattern('titles.court')}(?:\s[^\W\d][\w’'-]*){{0,7}})"
)
_LABELLED_COURT = lazy_pattern(rf"(?m)^{any_pattern('titles.court_labels')}(?::\s|\n)([A-Z][^\n:]{{1,60}})$")
_NUMBER_ALONE = lazy_pattern(r"(?m)^\d?[A-Z]{1,3}[_ ]?\d{1,5}/(?:19|20)\d\d$")
_NUMBER = lazy_pattern(
    rf"(?im)(?:^|[\s\[]){any_pattern('titles.number_labels')}\s?[:.]?\s?"
    r"((?-i:(?:[A-Z][A-Za-z]{0,3}\s){0,2}(?:\d{1,3}[A-Z]?\s[A-Z][A-Za-z]{0,3}\s)?)\w*\d\w*(?:[-–/._:]\w+)+"
    r"|\d+\sof\s\d{4}\b|\d{3,7}(?=\.?$))"
)


def is_decision(head: Head) -> bool:
    """Whether it is laid out as a judgment, or has a court's name and a caption or a word such as "Judgment"."""
    return head.is_judgment or bool(
        not head.is_act and court_line(head) and (decision_type(head.front) or case_name(head))
    )


def describe_decision(head: Head) -> Facts:
    court, number, date, kind = court_line(head), labelled_number(head), decision_date(head), decision_type(head.front)
    facts = {"type": kind or "judgment", "court": court, "number": number, "date": date}
    return {"title": stated_or_case_name(head) or (title_from(facts) if court else "")} | facts


def title_from(facts: Facts) -> str:
    """The title of a decision whose parties are not known."""
    return ", ".join(filter(None, map(facts.get, ("court", "date", "number"))))


def stated_or_case_name(head: Head) -> str:
    """Legal XML names a case well. The title of a web page or Word file is used only if the text gives none."""
    stated = head.marked.title
    return (stated if head.marked.marked_up else "") or case_name(head) or stated


def decision_type(front: str) -> str:
    """For example "judgment" or "order", from the heading, or else from the formula before the ruling. Or ""."""
    if heading := _TYPE.search(front):
        spelt = heading[1].lower().replace(" ", "")
        return next((kind for word, kind in _TYPES.items() if word.replace(" ", "") == spelt), "")
    formula = _FORMULA.search(front.lower().replace("\n", " "))
    return _FORMULAS[formula[0]] if formula else ""


def decision_date(head: Head) -> str:
    return (
        read_date(head.marked.metadata.get("date", ""))
        or date_after("dates.decided", head.front, head)
        or date_alone(head.front, head)
        or date_after("dates.probably_decided", head.front, head)
        or date_at_end(head)
    )


def court_line(head: Head) -> str:
    """The name after a label such as "Gericht:", or else the first line that is nothing but a court's name."""
    if labelled := _LABELLED_COURT.search(head.front):
        return labelled[1]
    for line in head.front.split("\n")[:_COURT_LINES]:
        match = _COURT.fullmatch(line) if len(line) < 90 else None
        # "Court" alone names none, but a compound such as "Bundesgericht" does.
        if match and line[0].isupper() and (" " in match[1] or len(match[1]) > 11) and not _TYPE.match(line):
            return respell(match[1])
    return ""


def labelled_number(head: Head) -> str:
    """The number after a label such as "Case No." or "Sygn. akt", or else one such as "4A_901/2020" on its own line."""
    match = _NUMBER.search("\n".join(line for line in head.front.split("\n") if len(line) < 80))
    return match[1] if match else next(iter(_NUMBER_ALONE.findall(head.front)), "")
