"""Mends those mistakes of OCR that would hide a heading or falsify a citation, where the text leaves no doubt."""

import re
from collections import Counter

from engine.languages.language import gather, meanings
from engine.languages.patterns import lazy_pattern

_GERMAN_PROVISION = r" \d+ ?[a-z]? (?:Abs\.|Satz |Nr\. \d|[A-Z][a-z]*[A-Z]*[GBO]\b)"
_MISREADINGS = [
    (lazy_pattern(rf"(?<!\S)(?:\$\$|88|\$8|8\$|§[$8]|[$8]§)(?={_GERMAN_PROVISION})"), "§§"),
    (lazy_pattern(rf"(?<!\S)(?<!\d )(?<!Abs\. )(?:[$8]&?|\.?&)(?={_GERMAN_PROVISION})"), "§"),
    # In type without serifs, the I of an abbreviation looks like an l.
    (lazy_pattern(r"(?<=\b[A-Z])l(?=[A-Z]+\b)|\bl(?=[A-Z]{2,}\b)"), "I"),
]
_STOP_WORDS = frozenset(gather("stop"))
_HEADINGS = meanings("judgments.headings")
_LETTERS = lazy_pattern(r"[^\W\d_]+")
_SPACE_IN_WORD = lazy_pattern(r"\b([^\W\d_]+) (?=([^\W\d_]+)\b)")


def mend_misreadings(lines: list[str]) -> list[str]:
    text = "\n".join(lines)
    for misreading, right in _MISREADINGS:
        text = misreading.sub(right, text)
    counts = Counter(_LETTERS.findall(text.lower()))

    def close_up(space: re.Match[str]) -> str:
        """Two pieces are one word if the text has that word elsewhere, but neither piece."""
        first, second = space[1].lower(), space[2].lower()
        is_known = first + second in counts or first + second in _HEADINGS
        are_pieces = all(counts[piece] == 1 for piece in (first, second) if len(piece) > 1)
        return space[1] if is_known and are_pieces and first not in _STOP_WORDS else space[0]

    return _SPACE_IN_WORD.sub(close_up, text).split("\n") if lines else []
