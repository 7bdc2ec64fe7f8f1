"""Reads the name, date and parties of a contract from its heading and its opening sentence."""

import re

from engine.corpus.naming.capitals import respell, respell_capitals
from engine.corpus.naming.captions import LEGAL_FORM
from engine.corpus.naming.dates import date_after, date_alone
from engine.corpus.naming.head import Facts, Head
from engine.corpus.naming.other_texts import NOT_TITLE
from engine.corpus.naming.shared_lines import file_title
from engine.formats.dates import DATE, read_date
from engine.languages.language import any_pattern, any_word, gather
from engine.languages.patterns import lazy_pattern
from engine.languages.sentences import sentence_ends

_FRONT = 15_000
"""A cover and a table of contents may put the opening sentence this many characters into the text."""
_OPENING = 1500
"""The characters from the start of the opening sentence in which the date and the parties are looked for."""
_MOST_PARTIES = 3

_KIND = rf"(?i:{any_pattern('contracts.kinds')})\b"
_THIS = rf"(?i:{any_pattern('contracts.this')})"
_SMALL_WORD = rf"(?:{any_word(gather('titles.lower_case'))}|&|[-–/])"
_NAME_WORD = rf"(?!{_THIS}\s)(?:[^\W_a-zß-ÿ]|e(?=[A-Z-]))[\w’'&/#-]*+[.,]?"
_NAME = rf"(?:{_NAME_WORD} (?:{_SMALL_WORD} ){{0,2}}){{0,12}}{_KIND}"
_SELF_REFERENCE = lazy_pattern(rf"\b{_THIS}\s(?:\S+\s){{0,6}}?[“\"]?{_KIND}|(?i:{any_pattern('contracts.agree')})")
_TREATY = lazy_pattern(any_pattern("contracts.treaty"))
_EXHIBIT = lazy_pattern(rf"(?i)^{any_pattern('contracts.exhibit')}\s[\w.()-]+\s+(?:[-–:]\s)?")
# A heading is the name alone, or with a remark such as "(2014 Amendment)" or "for Cleaning Services".
_HEADING = lazy_pattern(
    rf"(?!\w{{1,4}}[.)]\s|{DATE}|{_THIS}\s)({_NAME}(?: (?i:{any_pattern('contracts.kind_continued')})[^.:\d]{{2,60}})?)"
    rf"(?:\s?[.:*]?|\s[-–(].{{0,60}}|,?\s(?i:{any_pattern('contracts.between')}|dated).{{0,200}}|\s{_THIS}\s.*)"
)
_OPENS = lazy_pattern(
    rf"(?m)(?:^|(?<=[A-Z\d] ))(?:{_THIS}\s({_NAME})|^({_NAME})(?=,?\s\(?[a-z“\"]))"
    rf"(?=[\s\S]{{0,400}}?\b(?i:{any_pattern('contracts.between')}|{any_pattern('dates.made')})\b)"
)
_COMPANY = lazy_pattern(
    rf"(?m)(?:^|\b(?i:{any_pattern('contracts.between')}|{any_word(gather('conjunctions'))})[\s:]+)(?:\(?\w{{1,3}}\)\s)?"
    rf"(?!(?i:{any_pattern('contracts.between')})\b)"
    rf"((?:(?:[A-Z0-9]|[a-z]+[A-Z.])[\w’'&.-]*+,? (?:& |of )?){{1,6}}?{LEGAL_FORM}(?:,? {LEGAL_FORM})*)"
)
_AFTER_OPENING = lazy_pattern(rf"(?i)\n{any_pattern('contracts.after_opening')}")
_SIGNED = lazy_pattern(rf"{any_pattern('dates.signed')}[\s:_]*({DATE})")
_BETWEEN = lazy_pattern(rf"(?i)\b{any_pattern('contracts.between')}\b")
_PARTIES_HEADING = lazy_pattern(rf"(?im)^{any_pattern('contracts.parties')}\W*$")


def describe_contract(head: Head) -> Facts:
    """Empty unless the text is headed or opens as a contract, speaks of itself as one, and is not between states."""
    front = head.text[:_FRONT]
    if not _SELF_REFERENCE.search(head.text, 0, 2 * _FRONT) or _TREATY.search(front):
        return {}
    opening = _OPENS.search(front)
    above = front[: opening.end() if opening else _OPENING]
    name = _name(above, opening, head)
    if not name:
        return {}
    sentence = _AFTER_OPENING.split(front[opening.start() :][:_OPENING])[0] if opening else ""
    return {
        "title": respell(name, head.text),
        "type": "contract",
        "date": _date(above, sentence, head) or _date_of_signing(head),
        "parties": "|".join(_parties(sentence or above, head.text)),
    }


def _name(above: str, opening: re.Match[str] | None, head: Head) -> str:
    """The heading, or else the name in the opening sentence or the file's name. A bare "Agreement" comes last."""
    lines = [_EXHIBIT.sub("", line[:300]) for line in above.split("\n")]
    names = [_heading(lines, at, head.text) for at in range(len(lines))]
    in_opening = " ".join(_EXHIBIT.sub("", opening[1] or opening[2]).split()) if opening else ""
    names.append(in_opening)
    if not any(names):
        return ""
    names += re.findall(rf"(?:[^\W\d]+[ -]){{1,6}}{_KIND}", re.split(r"\d|\s-\s", file_title(head.file))[-1])
    found = [" ".join(name.split()) for name in names if name]
    name = next((name for name in found if not re.fullmatch(any_pattern("contracts.bare"), name.lower())), found[0])
    # A heading may be shortened, or go on in the next line. The opening sentence then has the whole name.
    return in_opening if name.lower() in in_opening.lower() and len(in_opening) > len(name) else name


def _heading(lines: list[str], at: int, text: str) -> str:
    """The name in this line. It begins in the line above if that is unended, or if the text repeats both as one."""
    heading = None if NOT_TITLE.match(lines[at]) else _HEADING.fullmatch(lines[at])
    if not heading:
        return ""
    above = lines[at - 1]
    joined = f"{above} {heading[1]}"
    if at and re.fullmatch(_NAME, joined) and not NOT_TITLE.match(joined):
        is_unended = re.search(rf"(?i)(?:\s{_SMALL_WORD}|,)$", above)
        if is_unended or re.match(_KIND, above) or joined.lower() in text[: 2 * _FRONT].lower():
            return joined
    return heading[1]


def _date(above: str, opening: str, head: Head) -> str:
    """The day on which it was made. Recitals and clauses have the dates of other things, so they are not searched."""
    sentence = opening[: next(sentence_ends(opening, 0, len(opening)), None)]
    cover = "\n".join(line for line in above.split("\n") if len(line) < 60)
    return date_after("dates.made", sentence, head) or date_after("dates.made", cover, head) or date_alone(cover, head)


def _date_of_signing(head: Head) -> str:
    """The date in the closing words, unless several contracts in the file have different ones."""
    dates = {read_date(match[1], head.language) for match in _SIGNED.finditer(head.text)}
    return dates.pop() if len(dates) == 1 else ""


def _parties(opening: str, text: str) -> list[str]:
    """The companies that are named after "between" or "Parties". People cannot be told, and are left out."""
    between = _BETWEEN.search(opening) or _PARTIES_HEADING.search(opening)
    if not between:
        return []
    listed = _AFTER_OPENING.split(opening[between.start() :])[0]
    return list(dict.fromkeys(respell_capitals(name, text) for name in _COMPANY.findall(listed)))[:_MOST_PARTIES]
