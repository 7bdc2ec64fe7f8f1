"""Tells from the head of a text which court decided, by patterns that are data. Each jurisdiction has a `courts.toml`.

In its patterns a space matches any one white-space character, so a name may run over a line's end. The keys are:

- `numbers`: patterns for the courts' case numbers. Case counts.
- `signs` (optional): patterns for other words that only this jurisdiction's decisions have in their head.
- `[[court]]`, for each court or kind of court:
  - `pattern`: how it is named at the start of a line, in any case.
  - `name`: the value of the metadata `court`. It is a `str.format` template of the pattern's named groups.

A court's name alone is not enough, since Switzerland has a Bundesverwaltungsgericht too, and a textbook may have a
chapter "Cour de cassation". The head must also hold a number or a sign.
"""

import re
import tomllib
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from engine.languages.language import either

HEAD_LINES = 60
"""A decision names its court and its number within this many lines of its top."""
_LINE_CHARACTERS = 300


class Court(NamedTuple):
    pattern: re.Pattern[str]
    name: str


class Courts(NamedTuple):
    """The courts of one jurisdiction."""

    courts: list[Court]
    number: re.Pattern[str]
    sign: re.Pattern[str]

    def named_at(self, head: str) -> int | None:
        """The offset at which the head of one of these courts' decisions first names the court. Else None."""
        starts = [match.start() for court in self.courts if (match := court.pattern.search(head))]
        return min(starts) if starts and (self.number.search(head) or self.sign.search(head)) else None


def head_text(lines: Sequence[str]) -> str:
    """The start of each of a document's first lines."""
    return "\n".join(line[:_LINE_CHARACTERS] for line in lines[:HEAD_LINES])


def load_courts(path: Path) -> Courts:
    keys = tomllib.loads(path.read_text("utf-8"))
    courts = [Court(re.compile(f"(?im)^{either([court['pattern']])}"), court["name"]) for court in keys["court"]]
    return Courts(courts, re.compile(either(keys["numbers"])), re.compile(either(keys.get("signs", []))))
