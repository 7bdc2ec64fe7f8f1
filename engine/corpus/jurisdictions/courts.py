"""Reads the court and the case number from the head of a decision. Each jurisdiction has a `courts.toml` for that.

In its patterns a space matches any one white-space character, so a name may run over a line's end. The keys are:

- `numbers`: patterns for the courts' case numbers. Case counts. The first in the head is the decision's own.
  Each form must also match on a line of its own, as it is stored.
- `signs` (optional): patterns for other words that only this jurisdiction's decisions have in their head.
- `[[court]]`, for each court or kind of court:
  - `pattern`: how it is named at the start of a line, in any case.
  - `name`: the value of the metadata `court`. It is a `str.format` template of the pattern's named groups.
- `[spellings]` (optional): how a group or a whole name is spelt, by its lower case, as in `vg = "Verwaltungsgericht"`.
- `[abbreviations]` (optional): the short forms of words in the name, for titles.

A court's name alone is not enough, since Switzerland has a Bundesverwaltungsgericht too, and a textbook may have a
chapter "Cour de cassation". The head must also hold a number or a sign.
"""

import re
import tomllib
from pathlib import Path
from typing import NamedTuple

from engine.corpus.naming.capitals import respell
from engine.corpus.naming.decisions import decision_date, decision_type, stated_or_case_name
from engine.corpus.naming.head import Facts, Head
from engine.languages.language import either
from engine.languages.patterns import lazy_pattern


class Court(NamedTuple):
    pattern: re.Pattern[str]
    name: str


class Courts(NamedTuple):
    """The courts of one jurisdiction."""

    courts: list[Court]
    any_court: re.Pattern[str]
    number: re.Pattern[str]
    sign: re.Pattern[str]
    spellings: dict[str, str]
    abbreviations: dict[str, str]

    def decided(self, head: str, start: int) -> bool:
        """Whether the line that begins at `start` names one of these courts, and the head bears that out."""
        return bool(self.any_court.match(head, start) and (self.number.search(head) or self.sign.search(head)))

    def name_in(self, head: str) -> str:
        """The first of these courts that a line names, or ""."""
        for start in line_starts(head):
            for pattern, name in self.courts:
                if match := pattern.match(head, start):
                    groups = {key: " ".join(words.split()) for key, words in match.groupdict("").items()}
                    spelt = {key: self.spellings.get(words.lower(), respell(words)) for key, words in groups.items()}
                    whole = name.format_map(spelt).replace("’ ", "’")
                    return self.spellings.get(whole.lower(), whole)
        return ""

    def abbreviated(self, name: str) -> str:
        for words, short in self.abbreviations.items():
            name = re.sub(rf"\b{re.escape(words)}\b", short, name)
        return name

    def describe(self, head: Head) -> Facts:
        """The facts of a decision of one of these courts, titled by its parties."""
        number = self.number.search(head.front)
        return {
            "title": stated_or_case_name(head),
            "type": decision_type(head.front) or "judgment",
            "court": self.name_in("\n".join(head.lines)),
            "number": re.sub("[‑–]", "-", " ".join(number[0].split())) if number else "",
            "date": decision_date(head),
        }


def line_starts(text: str) -> list[int]:
    return [0, *(line_end.end() for line_end in re.finditer("\n", text))]


def load_courts(path: Path) -> Courts:
    keys = tomllib.loads(path.read_text("utf-8"))
    patterns = [either([court["pattern"]]) for court in keys["court"]]
    return Courts(
        [
            Court(lazy_pattern(f"(?im){each}"), court["name"])
            for each, court in zip(patterns, keys["court"], strict=True)
        ],
        # Two patterns may not have a group of the same name.
        lazy_pattern("(?im)" + re.sub(r"\(\?P<\w+>", "(?:", "|".join(patterns))),
        lazy_pattern(either(keys["numbers"]), re.MULTILINE),
        lazy_pattern(either(keys.get("signs", []))),
        keys.get("spellings", {}),
        keys.get("abbreviations", {}),
    )
