"""Reads the name, type and date of an act from its first lines."""

import re
from itertools import takewhile

from engine.corpus.naming.dates import date_after, date_of_signing
from engine.corpus.naming.head import Facts, Head
from engine.corpus.naming.other_texts import NOT_TITLE
from engine.formats.dates import written_date
from engine.languages import set_phrases
from engine.languages.language import any_pattern, any_word, gather, meanings
from engine.languages.patterns import lazy_pattern

_NAME_CHARACTERS = 70
"""An act's kind and number stand within this many characters of the start of its name."""
_LONGEST_NAME = 600
_LONGEST_MASTHEAD = 60

_TYPES = meanings("titles.types")
_TYPE = lazy_pattern(any_word(list(_TYPES)))
_CORRIGENDUM = lazy_pattern(rf"(?i){any_pattern('titles.corrigendum')}")
_ACT_NAME = lazy_pattern(
    rf"(?i)(?:{any_pattern('titles.before_act')}\s+)*"
    rf"(?:{any_pattern('titles.act')}|{any_pattern('titles.corrigendum')})\b|\d+/\d+/\w+:\s"
)
_WORD = lazy_pattern(r"[^\W\d]{4}")
_ACT_NUMBER = lazy_pattern(r"\d/\d")
_ACT_AUTHORS = lazy_pattern(rf"(?i)\s{any_pattern('titles.act_authors')}")
_ACT_DATE = lazy_pattern(
    rf"(?i),?\s+{any_pattern('dates.dated')}\s+\d\d?(?:\.|{any_pattern('dates.day_endings')})?\s+\w+\s+\d{{4}},?"
)
_AFTER_ACT = lazy_pattern(rf"\s*\({any_pattern('titles.after_act')}.*")
_ACT_LOWER_CASE = gather("titles.act_lower_case")


def is_act(head: Head) -> bool:
    """Whether it is laid out or named as an act, or is in a vocabulary of legal XML."""
    return head.is_act or head.marked.marked_up or bool(act_name(head))


def describe_act(head: Head) -> Facts:
    name, stated = act_name(head), head.marked.title
    heading = " ".join([stated, name, *head.title])
    kind = _TYPE.search(heading[:120].lower() + " ")
    # The date in the name of a corrigendum is that of the act which it corrects.
    date = "" if _CORRIGENDUM.match(name) else _date(f"{stated} {name}", head) or date_of_signing(head)
    title = _title(name, stated) or _broken_title(head.title)
    return {"title": title, "type": _TYPES[kind[0]] if kind else "", "date": date}


def _date(name: str, head: Head) -> str:
    """A date that stands alone in an act's head is that of the journal which printed it."""
    # A text that has lost its line breaks has its recitals in one long line, with the dates of other acts.
    lines = [*head.title[:2], *takewhile(lambda line: len(line) < _LONGEST_NAME, head.title[2:])]
    return written_date(name, head.language) or date_after("dates.dated", "\n".join(lines)[:1000], head)


def act_name(head: Head) -> str:
    """The fullest name that the file states or that the text begins with, or "" if neither names a kind of act."""
    return max(_name_in([head.marked.title]), _name_in(head.title), key=len)


def _name_in(head: list[str]) -> str:
    """The first line that names an act, with the lines that continue it. Only a masthead may come before it."""
    for at, line in enumerate(head):
        # A consolidated text marks the original act with "►B".
        name = re.sub(r"^[►▼]B\s", "", line)
        is_sentence = name.endswith(".") and not _ACT_DATE.search(name)
        if _ACT_NAME.match(name) and not is_sentence:
            return " ".join([name, *_continuation(head, at)])
        if len(line) > _LONGEST_MASTHEAD and not NOT_TITLE.match(line):
            break
    return ""


def _broken_title(head: list[str]) -> str:
    """A title such as "CONVENTION" with "on transit" in the line below. It is "" if no line goes on in that way."""
    for at, line in enumerate(takewhile(lambda line: len(line) <= _LONGEST_MASTHEAD, head)):
        if line.isupper() and _WORD.search(line):
            rest = _continuation(head, at)
            below = "".join(head[at + 1 : at + 2])
            # The capitals may stop before the word that says what kind of act it is.
            if not rest and _TYPE.match(below.lower()) and not _TYPE.search(f"{line.lower()} "):
                rest = [below, *_continuation(head, at + 1)]
            # "THE COUNCIL" above "of the one part," is a party.
            return " ".join([line, *rest]) if rest and not rest[0].endswith(",") else ""
    return ""


def _continuation(head: list[str], at: int) -> list[str]:
    """The lines that carry on the name which begins in this one."""
    following = head[at + 1 : at + 4]
    return list(takewhile(lambda line: line[0].islower() and not set_phrases.PREAMBLE.match(line), following))


def _title(name: str, stated_title: str) -> str:
    """An act's name from the text if that has a number, and otherwise the title that the file states."""
    return _short_act_name(name if _ACT_NUMBER.search(name) else stated_title or name)


def act_citation(name: str) -> str:
    """The start of an act's name, which holds its own number. The acts that it amends come only after the date."""
    return "" if _CORRIGENDUM.match(name) else _short_act_name(_ACT_DATE.split(name)[0][:90])


def _short_act_name(name: str) -> str:
    """Leaves out the authors and the date, which would push the subject out of sight, and respells capitals."""
    if not _ACT_NUMBER.search(name[:_NAME_CHARACTERS]):
        return name
    name = _AFTER_ACT.sub("", _ACT_DATE.sub("", _ACT_AUTHORS.sub("", name, count=1), count=1))
    start = re.sub(r"(?<![/(\w])(?:\w['’])?[^\W\d]{2,}\b", _respelt_act_word, name[:_NAME_CHARACTERS])
    return start + name[_NAME_CHARACTERS:]


def _respelt_act_word(match: re.Match[str]) -> str:
    """Short words in capitals, such as "EU", are initials."""
    word = match[0]
    if word.isupper() and word.lower() in _ACT_LOWER_CASE:
        return word.lower()
    return word.capitalize() if word.isupper() and len(word) > 5 else word
