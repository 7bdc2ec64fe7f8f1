"""Counts the items of automatic lists, and writes their numbers as a word processor or browser shows them."""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

LEVELS = 10
BULLET = "•"

_ROMAN = {
    1000: "m", 900: "cm", 500: "d", 400: "cd", 100: "c", 90: "xc", 50: "l", 40: "xl",
    10: "x", 9: "ix", 5: "v", 4: "iv", 1: "i",
}  # fmt: skip
_LATIN, _GREEK, _RUSSIAN = "abcdefghijklmnopqrstuvwxyz", "αβγδεζηθικλμνξοπρστυφχψω", "абвгдежзиклмнопрстуфхцчшщыэюя"
_CARDINALS = [
    "zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve",
    "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen",
    "twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety",
]  # fmt: skip
_ORDINALS = {
    "one": "first", "two": "second", "three": "third", "five": "fifth", "eight": "eighth", "nine": "ninth",
    "twelve": "twelfth",
}  # fmt: skip
_LARGEST_SPELT = 3999
"""Larger numbers are written in digits, whatever the format."""
_PLACEHOLDER = re.compile(r"%(10|[1-9])")


class Level(NamedTuple):
    """How one level of a list is numbered."""

    format: str = "decimal"
    """A key of `FORMATS`, as Word names them. Any other is written in digits."""
    pattern: str = ""
    """Such as "%1.%2.", where %1 stands for the number of the first level."""
    start: int = 1
    restart_after: int = LEVELS
    """The count begins again after an item of any of this many first levels, if that is above this one."""
    in_digits: bool = False
    """Whether the higher levels are shown in digits too, as "Section 4.2" is under "Article IV"."""


class Count:
    """The numbers that a list has reached on each of its levels."""

    def __init__(self) -> None:
        self._numbers: dict[int, int] = {}

    def next(self, levels: Sequence[Level], depth: int, number: int | None = None) -> str:
        """Counts an item on the level with index `depth`, and returns its label. `number` overrules the count."""
        numbers, level = self._numbers, levels[depth]
        # A level that was skipped counts as begun.
        for above in range(depth):
            numbers.setdefault(above, levels[above].start)
        numbers[depth] = numbers.get(depth, level.start - 1) + 1 if number is None else number
        for below in range(depth + 1, len(levels)):
            if depth < levels[below].restart_after:
                numbers.pop(below, None)
        if level.format == "bullet":
            # A bullet from a symbol font has a private code, or that of a letter.
            return level.pattern if level.pattern in ("", "-", "–", "—") else BULLET

        def written(placeholder: re.Match[str]) -> str:
            shown = int(placeholder[1]) - 1
            if shown > depth:
                return ""
            is_digits = level.in_digits and levels[shown].format not in ("decimalZero", "none")
            return write_number(numbers[shown], "decimal" if is_digits else levels[shown].format)

        return " ".join(_PLACEHOLDER.sub(written, level.pattern).split())


def write_number(number: int, format: str) -> str:
    if format in ("none", "bullet"):
        return ""
    return FORMATS.get(format, str)(number) if 0 < number <= _LARGEST_SPELT else str(number)


def with_label(label: str, text: str) -> str:
    return label + text if not label or text[:1] in (".", ")", ":") else f"{label} {text}".rstrip()


def _roman(number: int) -> str:
    numeral = ""
    for value, letters in _ROMAN.items():
        count, number = divmod(number, value)
        numeral += letters * count
    return numeral


def _repeated(number: int, alphabet: str = _LATIN) -> str:
    """After z come aa, bb and cc."""
    rounds, place = divmod(number - 1, len(alphabet))
    return alphabet[place] * (rounds + 1)


def _alphabetic(number: int) -> str:
    """After z come aa, ab and ac."""
    rounds, place = divmod(number - 1, len(_LATIN))
    return (_alphabetic(rounds) if rounds else "") + _LATIN[place]


def _cardinal(number: int) -> str:
    if number >= 100:
        return str(number)
    tens, ones = divmod(number, 10)
    words = [_CARDINALS[number]] if number < 20 else [_CARDINALS[18 + tens], *[_CARDINALS[ones]] * bool(ones)]
    return "-".join(words).capitalize()


def _ordinal_word(number: int) -> str:
    if number >= 100:
        return _ordinal(number)
    tens, hyphen, last = _cardinal(number).lower().rpartition("-")
    return (tens + hyphen + _ORDINALS.get(last, last.replace("ty", "tie") + "th")).capitalize()


def _ordinal(number: int) -> str:
    return f"{number}{'th' if number % 100 in (11, 12, 13) else {1: 'st', 2: 'nd', 3: 'rd'}.get(number % 10, 'th')}"


FORMATS: dict[str, Callable[[int], str]] = {
    "decimal": str,
    "decimalZero": "{:02}".format,
    "decimalEnclosedParen": "({})".format,
    "decimalEnclosedFullstop": "{}.".format,
    "numberInDash": "- {} -".format,
    "lowerRoman": _roman,
    "upperRoman": lambda number: _roman(number).upper(),
    "lowerLetter": _repeated,
    "upperLetter": lambda number: _repeated(number).upper(),
    "russianLower": lambda number: _repeated(number, _RUSSIAN),
    "russianUpper": lambda number: _repeated(number, _RUSSIAN).upper(),
    "ordinal": _ordinal,
    "cardinalText": _cardinal,
    "ordinalText": _ordinal_word,
    # Word has no names for the rest. It and OpenDocument give examples instead, and so does HTML's `type`.
    "a": _alphabetic,
    "A": lambda number: _alphabetic(number).upper(),
    "i": _roman,
    "I": lambda number: _roman(number).upper(),
    "α": lambda number: _repeated(number, _GREEK),
    "Α": lambda number: _repeated(number, _GREEK).upper(),
    "01": "{:02}".format,
    "001": "{:03}".format,
    "0001": "{:04}".format,
}
