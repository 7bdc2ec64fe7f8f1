"""Reads the name of a case, such as "Alder v Birch", from its caption or from its list of parties."""

import re
from collections.abc import Sequence
from itertools import pairwise, takewhile

from engine.corpus.naming.capitals import respell_capitals
from engine.corpus.naming.head import Head, shorten
from engine.languages import set_phrases
from engine.languages.language import any_pattern, languages
from engine.languages.patterns import lazy_pattern

_PARTY_LENGTH = 80
_CAPTION_LINES = 25
"""A caption begins within this many lines of the top."""

_CITED_VERSUS = {"and": "v", "versus": "v", "against": "v."}
_VERSUS = lazy_pattern(r"(?:^|\s)(vs?\.?|c\.)(?:\s|$)")
_ONE_LINE = lazy_pattern(r"[A-Z][^,]{0,90}(?:,[^,]{1,30})?\sv\.?\s[A-Z].{1,90}")
_BETWEEN_SIDES = lazy_pattern(rf"(?i)[-–\s]*({any_pattern('judgments.versus')}\.?|(?<=[-–])\s?and\s?(?=[-–]))[-–\s]*")
_OUTSIDE_CAPTION = lazy_pattern(rf"{any_pattern('titles.outside_caption')}\b")
_BEFORE_CAPTION = lazy_pattern(rf"(?i)^{any_pattern('titles.before_caption')}\s*")
_ROLE = rf"(?i:(?>{any_pattern('titles.roles')})(?:\sand\s)?[-/–\s]*)+"
_ROLE_LINE = lazy_pattern(rf"\W*{_ROLE}\W*")
_ROLE_AFTER_NAME = lazy_pattern(rf"(?:,\s*|\s*(?:…|\.{{3}})[….\s]*|\s+\(?){_ROLE}\)?(?=\W*$)")
_NUMBER_BESIDE_VERSUS = lazy_pattern(r"(?<=^v\.)[\s)|:]+(?:(?:Case|Civil Action)\s)?Nos?\.\s.*")
_RULE_OF_CAPTION = lazy_pattern(r"^[\s)|:*§]+$|\s+[|§]$|^([^(]*?)\s+\)$")
_NEUTRAL_CITATION_AFTER = lazy_pattern(r",?\s(?:\[\d{4}\]|\d{4})\s[A-Z]{2,8}\b.*")
_NOT_A_PARTY = lazy_pattern(
    rf"(?i){any_pattern('titles.not_a_party')}|[^(]{{0,40}}\b\d{{1,4}}/\d\d\b|[^(]*\)|.*:$|[-–]"
)
LEGAL_FORM = rf"(?:{any_pattern('titles.legal_forms')}|(?=[A-Z.]{{2}})(?i:{any_pattern('titles.legal_forms')}))(?!\w)"
"""A pattern for "Ltd" or "LTD" and the like."""
# A comma ends a party's name, unless its legal form follows. A case number in brackets ends it too.
_END_OF_NAME = lazy_pattern(
    rf"\s?,(?!\s{LEGAL_FORM})(?:\s|$)|\s\((?:\w+\s)?[A-Z]\W\d|\s(?i:{any_pattern('titles.after_party')})"
)


def case_name(head: Head) -> str:
    """The first party of each side, or "" if the head does not show two sides."""
    # Capitals in a list of parties are the name's own. In a caption they are only its typography.
    if sides := _in_list(head.parties, from_top=True):
        return f"{party_name(sides[0])} {sides[1]} {party_name(sides[2])}"
    top = _without_columns(head.front.split("\n"))[:_CAPTION_LINES]
    if sides := _in_capitals(top) or _on_one_line(top, head.language) or _in_list(top):
        first, second = (respell_capitals(party_name(side), head.text) for side in sides[::2])
        return f"{first} {sides[1]} {second}"
    return ""


def party_name(line: str) -> str:
    """The name without address, role or case number."""
    line = _NEUTRAL_CITATION_AFTER.sub("", _BEFORE_CAPTION.sub("", line))
    name = _END_OF_NAME.split(_ROLE_AFTER_NAME.sub("", line))[0]
    # Markup that ends before a full stop leaves a space there.
    return shorten(re.sub(r"\s+(?=\.(?:\s|$))", "", name), _PARTY_LENGTH)


def names_party(line: str) -> bool:
    """A line that begins in lower case continues the one before it, unless it is a company's name."""
    is_continuation = re.match(r"[^\W\d]+[\s,:]", line) and line.split()[0].islower() and not _is_company(line)
    has_letters = re.search(r"[^\W\d]", line[:12])
    return bool(has_letters) and not (is_continuation or _NOT_A_PARTY.match(line) or _ROLE_LINE.fullmatch(line))


def caption_in_capitals(lines: Sequence[str]) -> str:
    """A caption such as "ALDER v. BIRCH", which may run over several lines, as one line. "" if there is none."""

    def belongs(line: str) -> bool:
        # "McALDER" and "(No. 2)" have small letters.
        bare = re.sub(r"\b(?:Ma?c|No\.|[dD][eiu])", "", _VERSUS.sub(" ", line))
        is_capitals = bare.isupper() or not bare.strip()
        return len(line) < 200 and is_capitals and not _OUTSIDE_CAPTION.match(line)

    at = next((at for at, line in enumerate(lines) if _VERSUS.search(line) and belongs(line)), None)
    if at is None:
        return ""
    above = list(takewhile(belongs, reversed(lines[max(0, at - 3) : at])))[::-1]
    below = list(takewhile(belongs, lines[at + 1 : at + 4]))
    # The caption of a joined case may follow.
    return " ".join([*above, lines[at], *([] if any(map(_VERSUS.search, below)) else below)])


def _without_columns(lines: Sequence[str]) -> list[str]:
    """An American caption has a column of brackets to the right of the parties, and the number beyond that."""
    bare = (_RULE_OF_CAPTION.sub(r"\1", _NUMBER_BESIDE_VERSUS.sub("", line)) for line in lines)
    return [line for line in bare if line]


def _in_capitals(lines: Sequence[str]) -> list[str]:
    sides = _VERSUS.split(caption_in_capitals(lines), maxsplit=1)
    return sides if len(sides) == 3 and all(sides) else []


def _on_one_line(lines: Sequence[str], language: str) -> list[str]:
    """In Czech and some other languages "v" is a common word, and makes no caption."""
    caption = "" if "v" in languages()[language].stop else next(filter(_ONE_LINE.fullmatch, lines[:10]), "")
    return _VERSUS.split(caption.rpartition(": ")[2], maxsplit=1) if caption else []


def _in_list(lines: Sequence[str], from_top: bool = False) -> list[str]:
    """The parties above and below a line such as "v". Unless the list is known from its top, the nearest one counts."""
    lines = ["v" if len(line) < 80 and set_phrases.OTHER_PARTY.fullmatch(line) else line for line in lines]
    # A "v." on its own looks like the letter of a list, and so may have been joined to the next line.
    lines = [piece for line in lines for piece in (line.split(" ", 1) if line.startswith("v. ") else [line])]
    lines = _with_versus_for_and(lines)
    between = [(at, match[1].strip()) for at, line in enumerate(lines) if (match := _BETWEEN_SIDES.fullmatch(line))]
    if not between:
        return []
    # A capital V may be an anonymous party.
    at, versus = next((each for each in between if each[1] != "V"), between[0])
    openers = (set_phrases.BETWEEN.fullmatch, set_phrases.CASE_OPENING.match)
    opening = next((line for opens in openers for line in range(at) if opens(lines[line])), None)
    above = lines[:at] if from_top else lines[:at][::-1] if opening is None else lines[opening + 1 : at]
    first, second = (next(filter(names_party, side), "") for side in (above, lines[at + 1 : at + 5]))
    return [first, _CITED_VERSUS.get(versus.lower(), versus.lower()), second] if first and second else []


def _with_versus_for_and(lines: Sequence[str]) -> list[str]:
    """After the role of the first side, "and" parts the two sides, unless a "v" does."""
    if not any(map(_BETWEEN_SIDES.fullmatch, lines)):
        for at, (before, line) in enumerate(pairwise(lines), 1):
            word, _, party = line.partition(" ")
            if word.lower() == "and" and (_ROLE_LINE.fullmatch(before) or _ROLE_AFTER_NAME.search(before)):
                return [*lines[:at], "v", *filter(None, [party]), *lines[at + 1 :]]
    return list(lines)


def _is_company(line: str) -> bool:
    return bool(re.match(rf"(?:\S+\s){{1,2}}{LEGAL_FORM}(?:\s?,|\s\(|$)", line))
