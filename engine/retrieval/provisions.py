"""Provisions that a search names without their act, such as "Art. 8(1)", and all the ways in which texts write them.

The words come from the language files, so "Art. 8(1)" is also "Article 8 § 1", "Artikel 8 Absatz 1" and a member of
"Articles 6 and 8(1)".
"""

import re
from collections.abc import Callable, Iterator
from functools import lru_cache

from engine.languages.language import any_pattern, either, gather, gather_by_meaning
from engine.languages.patterns import lazy_pattern
from engine.languages.words import QUOTATION_MARKS, fold
from engine.retrieval.query_tree import Provision

LONGEST_SERIES = 30
"""A member of a series such as "Articles 6, 8 and 13" is found up to this many words after the first."""
_AROUND = 120
"""All of a provision, with its sign and its parts, stands within so many characters of its number."""

_SINGULARS = gather_by_meaning("pinpoints.provisions") | {"§": ["§"]}
_PLURALS = gather_by_meaning("pinpoints.series") | {"§": ["§§"]}
_SINGULARS["article"] += sorted(
    {word.lower().rstrip(".") for word in gather("acts.article")}.difference(gather("acts.after_number"))
)
_KINDS = {word: kind for table in (_SINGULARS, _PLURALS) for kind, words in table.items() for word in words}
_FOLDED_KINDS = {fold(word): kind for word, kind in _KINDS.items()}
_WHOLE_WORDS = gather("pinpoints.whole_words")

_SPACE = r"[^\S\n]"
_UNIT = rf"(?:§§?|{any_pattern('citations.subdivisions')}|{any_pattern('pinpoints.parts')})"
_VALUE = r"\d{1,3}[a-z]?|[a-z]|[ivx]{2,4}"
_SEPARATOR = rf"(?:,?{_SPACE}{any_pattern('citations.connectors')}{_SPACE}|,{_SPACE}?|{_SPACE}?[-‑–&]{_SPACE}?)"
_NUMBER_SIGN = any_pattern("citations.number_signs")
_NUMBER = r"\d{1,4}[a-z]{0,2}"
_CODE_LETTER = rf"[LRD]\.?{_SPACE}?"
"""The "L." of "article L. 622-6", in a French code."""


def _part(value: str) -> str:
    """A pattern for one subdivision: "(1)", " § 1", ", paragraph 1" or ".1"."""
    bracketed = rf"\({_SPACE}?(?:{value}){_SPACE}?\)"
    named = rf",?{_SPACE}?{_UNIT}(?!(?<=[a-z])[a-z]){_SPACE}?(?:{bracketed}|(?:{value})\b(?:(?<=[a-z])\))?)"
    return rf"(?:{_SPACE}?{bracketed}|{named}|\.(?=\d)(?:{value})\b)"


def _opening(words: list[str]) -> str:
    """A pattern for the first letter of any of these signs. One that begins with it is quick to search for."""
    initials = {form for word in words for letter in (word[0], fold(word)[0]) for form in (letter, letter.upper())}
    return rf"[{''.join(sorted(initials))}](?<![\w§].)"


def _signs(words: list[str]) -> str:
    """A pattern for the rest of any of these signs, after its `_opening`."""
    rests = []
    for word in dict.fromkeys([*words, *map(fold, words)]):
        # The capital in "S. 2" is a page or a German sentence, and the letter in "it's 2" is no sign at all.
        rest = f"(?<={word[0]}){word[1:]}" if word[1:] else rf"(?-i:(?<={word}))(?<!\w[’'.]\w)"
        # Only an abbreviation has a full stop. In "that article. 47 In the light" it ends a sentence.
        rests.append(rest if len(word) > 4 or word in _WHOLE_WORDS else rf"{rest}(?:{_SPACE}?\.)?")
    return rf"{either(rests)}{_SPACE}{{0,2}}(?:{_NUMBER_SIGN}{_SPACE}?)?"


_MEMBER = rf"(?P<number>(?:{_CODE_LETTER})?{_NUMBER}(?:[-‑]\d{{1,3}})*)\b(?P<parts>{_part(_VALUE)}*)(?![\w*]|[-/.]\d)"
_TYPED = lazy_pattern(rf"(?i)(?P<sign>{_opening(list(_KINDS))}{_signs(list(_KINDS))}){_MEMBER}")
_NEXT_TYPED = lazy_pattern(rf"(?i){_SEPARATOR}{_MEMBER}")
_TYPED_VALUE = lazy_pattern(rf"(?i){_UNIT}(?![a-z])|\b({_VALUE})\b")
_OF_ACT = lazy_pattern(
    rf"(?i)(?:{_part(_VALUE)}|{_SEPARATOR}(?:{_NUMBER}\b|\((?:{_VALUE})\)))*+,?{_SPACE}"
    rf"(?:{any_pattern('citations.of')}\s)?(?:{any_pattern('titles.before_act')}\s)*"
)


def typed_provisions(text: str) -> Iterator[tuple[int, int, Provision]]:
    """The start, the end and the meaning of each provision in the words of a search."""
    for first in _TYPED.finditer(text):
        sign = fold(re.split(r"[.\s]", first["sign"])[0])
        kind = _FOLDED_KINDS.get(sign)
        match: re.Match[str] | None = first
        while kind and match:
            number = re.sub(r"[.\s]", "", match["number"]).replace("‑", "-")
            numbers = [number, *filter(None, _TYPED_VALUE.findall(match["parts"]))]
            yield match.start(), match.end(), Provision(kind, tuple(map(str.lower, numbers)))
            match = _NEXT_TYPED.match(text, match.end()) if sign in map(fold, _PLURALS.get(kind, ())) else None


def leads_to_act(text: str, start: int, end: int) -> bool:
    """Whether this text between a provision and an act says that it is one of that act's, as " and 6 of " does."""
    return bool(_OF_ACT.fullmatch(text, start, end))


def sign_words(provision: Provision) -> tuple[list[str], list[str]]:
    """The folded words that stand before one such provision, and before several."""
    singulars, plurals = (
        list(dict.fromkeys(map(fold, table.get(provision.kind, ())))) for table in (_SINGULARS, _PLURALS)
    )
    return singulars, plurals


def number_spellings(provision: Provision) -> list[str]:
    """Its number as the search index may have it: "l622-6" is also "l 622-6"."""
    number = provision.numbers[0]
    return [number, f"{number[0]} {number[1:]}"] if number[0].isalpha() else [number]


def detector(provision: Provision) -> Callable[[str], bool]:
    """A test of whether a text has the provision. It looks only around its number, which is quick to find."""
    pattern, digits = written(provision), re.findall(r"\d+", provision.numbers[0])[0]
    numbers = re.compile(rf"{digits}(?<![\d/(]{digits})(?![\d/])").finditer

    def is_in(text: str) -> bool:
        for at in numbers(text):
            found = pattern.search(text, max(at.start() - _AROUND, 0), at.end() + _AROUND)
            # The stretch may end within a number, and make "Article 2" of "Article 28".
            if found and pattern.match(text, found.start()):
                return True
        return False

    return is_in


@lru_cache(maxsize=64)
def written(provision: Provision) -> re.Pattern[str]:
    """A pattern for every way to write this provision or a part of it."""
    singulars, plurals = _SINGULARS[provision.kind], _PLURALS.get(provision.kind, [])
    number, *parts = provision.numbers
    if number[0].isalpha():
        number = rf"{number[0]}\.?{_SPACE}?{number[1:]}"
    if "-" in provision.numbers[0]:
        number = number.replace("-", "[-‑–]") + r"(?![-‑]\d)"
    earlier = (
        rf"(?:(?:{_CODE_LETTER})?{_NUMBER}{_part(_VALUE)}*+(?:{_SEPARATOR}\((?:{_VALUE})\))*{_SEPARATOR}){{0,12}}?"
    )
    pattern = rf"(?:{_signs(singulars)}|{_signs(plurals)}{earlier}){number}\b(?!/\d)"
    pattern += "".join(map(_part, parts[:-1]))
    for last in parts[-1:]:
        # The last part may come later in a list: "Article 8(1) and (2)", "Article 6 §§ 1 and 3".
        in_brackets = rf"{_part(_VALUE)}+(?:{_SEPARATOR}\((?:{_VALUE})\))*?{_SEPARATOR}\({last}\)"
        after_signs = rf"{_SPACE}?§§{_SPACE}?(?:\d+(?:{_SPACE}?\(\w\))*{_SEPARATOR})+?{last}\b"
        under_heading = rf"\n[{QUOTATION_MARKS}]?\(?{last}[.)]"
        pattern += f"(?:{_part(last)}|{in_brackets}|{after_signs}|{under_heading})"
    return re.compile(f"{_opening(singulars + plurals)}(?i:{pattern})")
