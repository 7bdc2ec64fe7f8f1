"""What all languages share: what counts as a word or a capital, and when two spellings are the same word."""

import re
import unicodedata

WORD = re.compile(r"[^\W_]+")
"""A run of letters and digits, in any script."""

_EUROPEAN_LETTERS = map(chr, [*range(0x180), *range(0x218, 0x21C), *range(0x386, 0x430)])
CAPITAL = f"[{''.join(filter(str.isupper, _EUROPEAN_LETTERS))}]"
"""A regular expression for a capital letter of a European language in Latin, Greek or Cyrillic script."""
QUOTATION_MARKS = "‘‛'\"„“«"
"""The marks that open a quotation."""
RAISED_DIGITS = "⁰¹²³⁴⁵⁶⁷⁸⁹"
"""The numbers of footnotes are written with these, so that they are never taken for part of a citation."""

_LATIN_ACCENTS = re.compile(r"(?<=[a-z])[\u0300-\u036f]+")


def fold(word: str) -> str:
    """The word as the search index stores it: in lower case, and without accents on Latin letters.

    "Kündigung" becomes "kundigung". Greek keeps its accents, but its final ς becomes σ.
    """
    bare = _LATIN_ACCENTS.sub("", unicodedata.normalize("NFD", word.lower()))
    return unicodedata.normalize("NFC", bare).replace("ς", "σ")
