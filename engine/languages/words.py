"""What all languages share: what counts as a word or a capital, and when two spellings are the same word."""

import unicodedata

from engine.languages.patterns import lazy_pattern

_MARK_RANGES = (range(0x300, 0x1E00), range(0x3099, 0x309B))
MARKS = "".join(sign for codes in _MARK_RANGES for sign in map(chr, codes) if unicodedata.category(sign)[0] == "M")
"""Accents and vowel signs, as in Hindi. They belong to a word, though `\\w` does not match them."""
_IDEOGRAPHS = "\u3005\u3400-\u9fff\uf900-\ufaff\U00020000-\U0003ffff"
_KANA = "\u3041-\u3096\u30a1-\u30fa\u30fc"
_THAI_LAO_BURMESE_KHMER = "\u0e01-\u0e30\u0e32\u0e33\u0e40-\u0e46\u0e81-\u0eb0\u0ec0-\u0ec6\u1000-\u102a\u1780-\u17b3"
_UNSPACED = _IDEOGRAPHS + _KANA + _THAI_LAO_BURMESE_KHMER
"""The letters of scripts that put no space between words."""

WORD = lazy_pattern(rf"[^\W_{_UNSPACED}]+(?:[{MARKS}]+[^\W_{_UNSPACED}]*)*|[{_UNSPACED}][{MARKS}]*")
"""What a search looks for: a run of letters and digits, or one letter of a script without spaces."""
IDEOGRAPHS = lazy_pattern(f"[{_IDEOGRAPHS}]+")
UNSPACED_LETTER = lazy_pattern(f"[{_UNSPACED}][{MARKS}]*")

_EUROPEAN_LETTERS = map(chr, [*range(0x180), *range(0x218, 0x21C), *range(0x386, 0x430)])
CAPITAL = f"[{''.join(filter(str.isupper, _EUROPEAN_LETTERS))}]"
"""A regular expression for a capital letter of a European language in Latin, Greek or Cyrillic script."""
QUOTATION_MARKS = "‘‛'\"„“«"
"""The marks that open a quotation."""
RAISED_DIGITS = "⁰¹²³⁴⁵⁶⁷⁸⁹"
"""The numbers of footnotes are written with these, so that they are never taken for part of a citation."""

_RAISE = str.maketrans("0123456789", RAISED_DIGITS)
_OTHER_BYTES = bytes([*range(0xE0), 0xE2])
_LATIN_ACCENTS = lazy_pattern(r"(?<=[a-z])[\u0300-\u036f]+")


def raised(text: str) -> str:
    """The text with its digits as `RAISED_DIGITS`."""
    return text.translate(_RAISE)


def with_letters_apart(text: str) -> str:
    """The text as the search index reads it, with a space around each `WORD` of a script without spaces.

    A Chinese word is then a phrase of its characters, and is found wherever it stands.
    """
    return UNSPACED_LETTER.sub(r" \g<0> ", text) if _is_beyond_europe(text) else text


def with_words_apart(text: str) -> str:
    """The text with a space around each Chinese word, as jieba's dictionary finds them."""
    if not _is_beyond_europe(text) or not IDEOGRAPHS.search(text):
        return text
    import rjieba

    return IDEOGRAPHS.sub(lambda run: f" {' '.join(rjieba.cut(run[0]))} ", text)


def _is_beyond_europe(text: str) -> bool:
    """A quick test by the first bytes of the text's characters in UTF-8. 0xE2 is that of quotation marks and dashes."""
    return not text.isascii() and bool(text.encode(errors="replace").translate(None, _OTHER_BYTES))


def fold(word: str) -> str:
    """The word as the search index stores it: in lower case, and without accents on Latin letters.

    "Kündigung" becomes "kundigung". Greek keeps its accents, but its final ς becomes σ.
    """
    bare = _LATIN_ACCENTS.sub("", unicodedata.normalize("NFD", word.lower()))
    return unicodedata.normalize("NFC", bare).replace("ς", "σ")


def folded_words(text: str) -> tuple[str, ...]:
    return tuple(WORD.findall(fold(text)))
