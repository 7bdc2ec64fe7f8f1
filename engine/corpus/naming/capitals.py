"""Respells a name that is set in capitals, with the help of the document's own running text."""

import re

from engine.languages.language import any_pattern, gather
from engine.languages.patterns import lazy_pattern

_SAMPLE = 30_000
"""How many characters of the text are searched for a word's usual spelling."""
_LONGEST_INITIALS = 5
_LOWER_CASE = frozenset(gather("titles.lower_case"))
_UPPER_CASE = frozenset(gather("titles.upper_case"))
# The "s" of a possessive is part of its word, and "AT&T" has no words.
_WORD = lazy_pattern(r"(?:(?<=Mc)|(?<=Mac)|(?<![\w&]))(?!Ma?c[A-Z])[^\W\d_]{2,}+(?!&)(?:['’][Ss]\b)?")
_LEGAL_FORM = lazy_pattern(any_pattern("titles.legal_forms"))
_ROMAN_NUMBER = lazy_pattern("[IVX]+")


def respell(name: str, text: str = "") -> str:
    """Turns "MCALDER v. CITY OF BIRCH" into "McAlder v. City of Birch", if `text` has "McAlder".

    Initials keep their capitals. Words that are not all capitals stay as they are.
    """
    sample = text[:_SAMPLE]

    def respelt(match: re.Match[str]) -> str:
        word = match[0]
        if not word.isupper():
            return word
        if word.lower() in _LOWER_CASE and match.start():
            return word.lower()
        if word in _UPPER_CASE or _ROMAN_NUMBER.fullmatch(word):
            return word
        return _as_in_running_text(word, sample)

    return _WORD.sub(respelt, name)


def respell_capitals(name: str, text: str) -> str:
    """`respell` for a name that is set in capitals. In any other name, a word in capitals is taken to be meant so."""
    return respell(name, text) if re.sub(r"\b(?:Ma?c|[dD][eiu])", "", name).isupper() else name


def _as_in_running_text(word: str, text: str) -> str:
    if _LEGAL_FORM.fullmatch(word.capitalize()) or word.capitalize() in text or f" {word.lower()} " in text:
        return word.capitalize()
    spellings = re.findall(rf"(?i)\b{re.escape(word)}\b", text)
    if mixed := next((spelling for spelling in spellings if not spelling.isupper()), ""):
        return mixed[0].upper() + mixed[1:]
    has_no_vowel = word.isascii() and not re.search("[AEIOUY]", word)
    stands_among_small_letters = re.search(rf"[a-z]{{2}} \(?{re.escape(word)}\b(?! [A-Z]{{2}})", text)
    is_initials = has_no_vowel or (len(word) <= _LONGEST_INITIALS and stands_among_small_letters)
    return word if is_initials else word.capitalize()
