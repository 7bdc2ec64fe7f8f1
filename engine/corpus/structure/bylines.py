"""Reads the line that names the author of an opinion, such as "ELM, J., dissenting.", and respells it for citations."""

import re

from engine.languages.language import any_pattern, gather, meanings
from engine.languages.patterns import lazy_pattern
from engine.languages.set_phrases import BEFORE_NUMBER
from engine.languages.words import CAPITAL

Byline = re.Match[str]

LOWER_CASE = frozenset(gather("opinions.lower_case"))
"""The words that stay in lower case in the name of an opinion."""
_ABOUT = lazy_pattern(rf"\s{any_pattern('opinions.about')}.*|\W*(?:\[\d+\]|\*)$")
_HONOURS = lazy_pattern(rf"(?:\s{any_pattern('opinions.honours')})+$")
_CITED_TITLES = meanings("opinions.cited_titles")
_NAME_WORD = rf"{CAPITAL}[\w'’.-]*"
_NAME = rf"(?-i:{_NAME_WORD}(?:\s(?:(?:of|de|van|and|AND)\s)?{_NAME_WORD}){{0,5}}?)"
_NAMES = rf"(?-i:{_NAME_WORD}(?:(?:,(?=.{{0,120}}\sJJ)|\s(?:of|de|van|and|AND))?\s{_NAME_WORD}){{0,14}}?)"
"""One name, or a list such as "ELM CJ, ASH AND YEW" that a plural title closes."""
_DASH = r"\s?(?:—|–\s|:?--)"
_KIND = any_pattern("opinions.kind")
_BYLINE = lazy_pattern(
    rf"""(?P<number>{BEFORE_NUMBER}\d{{1,4}}[.\]}}]?\s+)?
    (?:{any_pattern("opinions.before_author")}\s)?
    (?: (?P<before>{any_pattern("opinions.title_before")})\s(?P<name>{_NAME})
      | (?!{any_pattern("opinions.not_a_name")}\s)
        (?P<surname>{_NAMES})(?P<comma>,)?\s(?P<after>{any_pattern("opinions.title_after")}) )
    (?:\s?:)?
    (?P<joined>,?\s\(?{any_pattern("opinions.joined")}\b.{{3,250}}?|\s\((?-i:{CAPITAL})[^()]{{3,200}}\sconcurring)?
    (?: ,?\s(?P<kind>{_KIND})(?:\.(?=\s|$)|\s?[:—]|$)
      | ,?\s\((?P<aside>{_KIND})\)(?!,|\.\))
      | ,?\s\(?(?P<court>{any_pattern("opinions.for_court")})\b(?P<in_part>,?\s{any_pattern("opinions.in_part")})?
      | ,?\s(?P<plurality>{any_pattern("opinions.plurality")})\b
      | (?(joined)\)?)(?:\s?[.:]?|{_DASH})$
      | (?(joined)(?!))(?P<run_in>{_DASH}\s?|(?:[.:]|(?<=\.))\s+)(?=(?-i:{CAPITAL})) )""",
    re.IGNORECASE | re.VERBOSE,
)


def byline_in(line: str) -> Byline | None:
    """The byline with which a line begins. The opinion's first words, or its first number, may share that line."""
    byline = _BYLINE.match(line)
    if not byline or not (byline["number"] or byline["run_in"]):
        return byline
    # "4. Lord Elm" is an entry of a list, and "Elm J. Then came …" may be the end of a sentence.
    names = byline["name"] or byline["surname"]
    is_set_off = re.sub(r"\b(?:Ma?c|and\b)", "", names).isupper() or re.search(_DASH, byline[0])
    has_text = byline.end() < len(line)
    return byline if has_text and (is_set_off or byline["aside"]) else None


def kind_of_opinion(byline: Byline) -> str:
    """Such as "concurring in part", or "" if the byline does not say."""
    kind = byline["kind"] or byline["aside"] or ""
    return kind.lower() if kind.isupper() else kind


def cited_title(byline: Byline) -> str:
    """The "J." of "Elm, J.", for a judge whom American usage cites in that way. Else ""."""
    title = byline["before"] or (byline["after"] if byline["comma"] else "")
    return _CITED_TITLES.get(title.lower().removeprefix("mr. "), "")


def cited_name(byline: Byline) -> str:
    """Such as "Elm, J.", "Lady Justice Elm" or "Elm CJ and Ash J"."""
    name = respelt(_HONOURS.sub("", byline["name"] or byline["surname"])).rstrip(".")
    if title := cited_title(byline):
        return f"{name}, {title}"
    return f"{byline['before'].title()} {name}" if byline["before"] else f"{name} {byline['after']}"


def respelt(heading: str) -> str:
    """For example, "DISSENTING OPINION OF JUDGE O’HARA" becomes "dissenting opinion of Judge O’Hara"."""

    def respell(word: re.Match[str]) -> str:
        if word[0].lower() in LOWER_CASE:
            return word[0].lower()
        is_title = re.fullmatch(r"[ACDL]{0,2}JJ?A?", word[0])
        return word[0].title() if (word[0].isupper() or word[0].islower()) and not is_title else word[0]

    return re.sub(r"[^\W\d]+", respell, _ABOUT.sub("", heading))
