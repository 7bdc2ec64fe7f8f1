"""What counts as a word when searching and highlighting, and when two spellings are the same word."""

import re
import unicodedata

WORD = re.compile(r"[^\W_]+")
"""A run of letters and digits, in any script."""

_LATIN_ACCENTS = re.compile(r"(?<=[a-z])[\u0300-\u036f]+")


def fold(word: str) -> str:
    """The word as the search index stores it: in lower case, and without accents on Latin letters.

    "Kündigung" becomes "kundigung". Greek keeps its accents, but its final ς becomes σ.
    """
    bare = _LATIN_ACCENTS.sub("", unicodedata.normalize("NFD", word.lower()))
    return unicodedata.normalize("NFC", bare).replace("ς", "σ")
