"""The fingerprint of a text, which is equal for duplicates even if they came in different formats."""

import hashlib
import re
import unicodedata
from functools import cache

import numpy as np
from numpy.typing import NDArray

# A page saved as text begins with its window title, which is often just its number.
_CELEX_LINES = re.compile(r"(?:\d{5}[A-Z]{1,2}\d{4}\n)+")
_EUROPEAN_CODES = 0x2600
_LAYOUT, _SEPARATOR, _DASH, _DIGIT, _WORDING = range(5)
"""The kinds of character. Those from `_DIGIT` on always count."""


def fingerprint(text: str) -> str:
    """Hashes the wording, since formats differ in spacing, line breaks, punctuation and capitals.

    Punctuation counts only where it changes a number, as in "1.50", "3/81" and "-5".
    """
    if label := _CELEX_LINES.match(text):
        text = text[label.end() :]
    codes = _folded(f" {text} ")
    kinds = _kinds(_table_size(codes)).take(codes)
    counts = kinds >= _DIGIT
    signs = np.flatnonzero((kinds[1:] == _DIGIT) & ~counts[:-1] & (kinds[:-1] != _LAYOUT))
    is_dash, before = kinds[signs] == _DASH, kinds[signs - 1]
    counts[signs] = (before == _DIGIT) | (is_dash & (before == _LAYOUT))
    codes[signs[is_dash]] = ord("-")
    return hashlib.sha256(codes.compress(counts).tobytes()).hexdigest()[:32]


def _folded(text: str) -> NDArray[np.uint16]:
    """The UTF-16 code units of `text.casefold()`. A table is several times faster, and serves for most texts."""
    units = _code_units(text)
    codes = _folds(_table_size(units)).take(units)
    return codes if codes.all() else _code_units(text.casefold()).copy()


def _code_units(text: str) -> NDArray[np.uint16]:
    return np.frombuffer(text.encode("utf-16-le", "replace"), "<u2")


def _table_size(codes: NDArray[np.uint16]) -> int:
    """Every worker makes the tables anew, and small ones serve for European texts."""
    return _EUROPEAN_CODES if codes.max() < _EUROPEAN_CODES else 1 << 16


@cache
def _folds(size: int) -> NDArray[np.uint16]:
    """What each code unit below the surrogates is folded to. It is 0 for the others, and for "ß" and its like."""
    folds, end = np.zeros(size, "<u2"), min(size, 0xD800)
    folds[:end] = [ord(folded) if len(folded) == 1 else 0 for folded in map(str.casefold, map(chr, range(end)))]
    return folds


@cache
def _kinds(size: int) -> NDArray[np.uint8]:
    """The kind of each UTF-16 code unit."""
    return np.array([_kind(chr(code)) for code in range(size)], np.uint8)


def _kind(character: str) -> int:
    category = unicodedata.category(character)
    if category == "Nd":
        return _DIGIT
    if category == "Pd" or character == "\N{MINUS SIGN}":
        return _DASH
    if character in ".,:/":
        return _SEPARATOR
    # Letters, accents, fractions, currency signs and the halves of surrogate pairs.
    is_wording = category[0] in "LMN" or category in ("Sc", "Cs") or character in "%‰<>≤≥"
    return _WORDING if is_wording else _LAYOUT
