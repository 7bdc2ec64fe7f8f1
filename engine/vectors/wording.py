"""What kind of words a term is made of: generic ones, names, acronyms, or those that open a doctrine."""

from collections.abc import Iterable, Mapping, Set
from dataclasses import dataclass, fields
from functools import cache
from typing import NamedTuple

import numpy as np

from engine.arrays import Array
from engine.corpus.headings import CONTRACT_KIND
from engine.languages.language import languages
from engine.languages.schema import Language


@dataclass(frozen=True)
class Wording:
    """Every field has a flag for each term."""

    is_generic: Array
    """All its words are generic or proper names, as in "national court" and "German law". Or it names a body."""
    has_name: Array
    """One of its words is hardly ever written in lower case, in a language that writes nouns so."""
    is_capitalised: Array
    """In such a language, it is mostly written with a capital."""
    has_acronym: Array
    ends_in_capital: Array
    opens_doctrine: Array
    """It begins like "principle of" or "right to"."""
    is_named_law: Array
    """It is like "Confrontation Clause"."""
    trails_off: Array
    """It ends in a link and a generic word: "services at issue", "Anspruch des Klägers"."""


class _Word(NamedTuple):
    text: str
    is_empty: bool
    """A stop word, a generic word or an abbreviation."""
    is_name: bool
    is_capitalised: bool
    """Although its language does not capitalise nouns."""


def wording_of(terms: Iterable[tuple[str, str]], usual: Mapping[str, str], bare_nouns: Set[str]) -> Wording:
    """`terms` are spellings with their language codes.

    `usual` has the spelling of each lower-case word in running text. `bare_nouns` hardly ever follow a determiner.
    """

    @cache
    def word(text: str, code: str) -> _Word:
        language, lower = languages()[code], text.lower()
        is_capitalised = text[:1].isupper() and not language.capital_nouns
        is_name = is_capitalised and not text.isupper() and usual.get(lower, text)[:1].isupper()
        is_name |= language.capital_nouns and text.istitle() and text in bare_nouns
        is_empty = any(lower in listed for listed in (language.stop, language.generic, language.abbreviations))
        is_empty |= lower.endswith(language.generic_endings)
        return _Word(text, is_empty or len(text) < 2, is_name and not is_empty, is_capitalised)

    flags = [
        _flags([word(text, code) for text in spelling.replace("-", " ").split() or [""]], languages()[code])
        for spelling, code in terms
    ]
    return Wording(*np.array(flags, bool).reshape(-1, len(fields(Wording))).T)


def _flags(words: list[_Word], language: Language) -> tuple[bool, ...]:
    """The fields of `Wording` for one term."""
    first, last, is_phrase = words[0], words[-1], len(words) > 1
    is_proper = is_phrase and first.is_capitalised and last.is_capitalised
    is_law = is_proper and last.text.lower() in language.named_laws
    # "European Central Bank", "Verwaltungsgericht Aachen".
    is_body = is_proper and last.text.lower() in language.bodies
    is_body |= is_phrase and first.text.lower().endswith(language.generic_endings)
    # Both words of "agency agreement" are generic, yet it is a kind of contract.
    is_contract = is_phrase and bool(CONTRACT_KIND.fullmatch(last.text))
    is_generic = is_body or (all(word.is_empty or word.is_name for word in words) and not is_contract and not is_law)
    trails_off = len(words) > 2 and last.is_empty and words[-2].text.lower() in language.links and not is_law
    return (
        is_generic,
        any(word.is_name for word in words) and not is_law,
        any(word.is_capitalised for word in words),
        any(sum(map(str.isupper, word.text)) > 1 and word.text.lower() not in language.acronyms for word in words),
        last.text.istitle(),
        len(words) > 2 and first.text.lower() in language.doctrines and not is_generic and not trails_off,
        is_law,
        trails_off,
    )
