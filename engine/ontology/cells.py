"""Lists and weights as people type them into one cell, of a spreadsheet or of the grid."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from engine.errors import LexmapError

# The first that a cell contains separates its entries, so that "a, b | c" has two.
_SEPARATORS = tuple(map(re.compile, (r"(?<!\\)\||\n", r";", r",(?!\d)|(?<!\d),|\s/\s")))
_WEIGHT = re.compile(r"[x×*]?\s?(?P<number>[-+]?(?:[0-9]+[.,]?[0-9]*|[.,][0-9]+)(?:e[-+]?[0-9]+)?)\s?(?P<unit>[x×%]?)")


@contextmanager
def naming(place: str) -> Iterator[None]:
    """Puts the place of a cell, such as its file and row, before the message of a `LexmapError`."""
    try:
        yield
    except LexmapError as error:
        raise LexmapError(f"{place}: {error}") from None


def tidy(text: str) -> str:
    """Puts text on one line, with single spaces and composed accents (NFC)."""
    return " ".join(unicodedata.normalize("NFC", text).split())


def split_list(cell: str) -> tuple[str, ...]:
    """Splits a cell at bars or line breaks; failing those, at semicolons; failing those, at commas or " / "."""
    separator = next((separator for separator in _SEPARATORS if separator.search(cell)), _SEPARATORS[0])
    return tuple(dict.fromkeys(filter(None, (tidy(entry).replace(r"\|", "|") for entry in separator.split(cell)))))


def join_list(entries: Iterable[str]) -> str:
    """Writes a cell that `split_list` reads back. A lone entry that would be split gets a closing bar: "a, b |"."""
    entries = tuple(entries)
    cell = " | ".join(entry.replace("|", r"\|") for entry in entries)
    return f"{cell} |" if len(entries) == 1 and split_list(cell) != entries else cell


def is_weight(cell: str) -> bool:
    return bool(_WEIGHT.fullmatch(tidy(cell).lower()))


def parse_weight(cell: str) -> float:
    """Reads "1.5", "1,5", "2x" or "150%". An empty cell is 1. `Ontology.problems` checks the range."""
    match = _WEIGHT.fullmatch(unicodedata.normalize("NFKC", tidy(cell)).lower() or "1")
    if not match:
        raise LexmapError(f'The weight "{tidy(cell)[:40]}" is not a number. Write it like 2 or 0.5.')
    return float(match["number"].replace(",", ".")) / (100 if match["unit"] == "%" else 1)
