"""Reads a series of provisions, such as "§§ 708 Nr. 11, 711" or "articles L. 243-15 et D. 243-15".

A jurisdiction describes its series in the table `[provisions]` of its `forms.toml`. The patterns there are:

- `sign`: what opens a series. The group `plural` matches if it announces several provisions.
- `number`: one provision's number.
- `part`: a subdivision, with the groups `unit` and `value`, as in "Abs. 2". `units` gives each unit's one spelling.
- `filler`: words within a series that change nothing, such as "ff.".
- `separator`: what stands between two members.
"""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

from engine.corpus.citing.forms import compiled
from engine.corpus.citing.text import tidy

PIN_SEPARATOR = "; "
_HIGHEST_PART = 12
"""A higher number after "Abs. 1 und" is taken for another provision, if the series announces several."""


@dataclass
class Provision:
    start: int
    end: int
    sign: str
    number: str
    paths: list[list[tuple[str, str]]] = field(default_factory=lambda: [[]])
    """The subdivisions that are meant. "Abs. 1 und 2" gives [[("Abs.", "1")], [("Abs.", "2")]]."""

    @property
    def pin(self) -> str:
        """For example "Abs. 1 Satz 2; Abs. 3"."""
        written = (" ".join(filter(None, (word for part in path for word in part))) for path in self.paths)
        return PIN_SEPARATOR.join(filter(None, written))

    def add_part(self, unit: str, value: str) -> None:
        """A unit that the last path has already begins another path beside it."""
        units = [known for known, _ in self.paths[-1]]
        if unit in units:
            self.paths.append(self.paths[-1][: units.index(unit)])
        self.paths[-1].append((unit, value))


class Grammar:
    def __init__(self, table: Mapping[str, Any]) -> None:
        self.sign, self._number, self._part, self._filler, self._separator = (
            compiled(table[key]) for key in ("sign", "number", "part", "filler", "separator")
        )
        self._units: Mapping[str, str] = table.get("units", {})

    def series(self, text: str) -> Iterator[tuple[list[Provision], bool]]:
        """Each series in a text, with whether its sign was a plural one."""
        done = 0
        while sign := self.sign.search(text, done):
            members = self.read(text, sign.end(), sign[0], bool(sign["plural"]))
            if members:
                members[0].start = sign.start()
                yield members, bool(sign["plural"])
            done = members[-1].end if members else sign.end()

    def continued(self, text: str, place: int, sign: str) -> list[Provision]:
        """The members that follow a law's name without a new sign, as "708" does in "§§ 167 VwGO, 708 ZPO"."""
        separator = self._separator.match(text, place)
        return self.read(text, separator.end(), sign, several=True) if separator else []

    def read(self, text: str, place: int, sign: str, several: bool) -> list[Provision]:
        """The members of the series whose first number is at `place`."""
        members: list[Provision] = []
        start = place
        while number := self._number.match(text, place):
            members.append(member := Provision(start, number.end(), sign, tidy(number[0])))
            self._read_parts(text, member, several)
            separator = self._separator.match(text, member.end)
            if not separator:
                break
            start = place = separator.end()
            if new_sign := self.sign.match(text, place):
                place, sign, several = new_sign.end(), new_sign[0], bool(new_sign["plural"])
        return members

    def _read_parts(self, text: str, member: Provision, several: bool) -> None:
        while True:
            separator = self._separator.match(text, member.end)
            part = self._part.match(text, member.end) or (separator and self._part.match(text, separator.end() - 1))
            if part:
                unit = (part["unit"] or "").rstrip(".")
                member.add_part(self._units.get(unit, unit), "".join((part["value"] or "").split()))
                member.end = part.end()
            elif filler := self._filler.match(text, member.end):
                member.end = filler.end()
            elif separator and (value := self._further_value(text, separator, member, several)):
                member.add_part(member.paths[-1][-1][0], value[0])
                member.end = value.end()
            else:
                return

    def _further_value(
        self, text: str, separator: re.Match[str], member: Provision, several: bool
    ) -> re.Match[str] | None:
        """The "2" of "Abs. 1 und 2", unless it is more likely to be the next provision."""
        value = self._number.match(text, separator.end())
        unit, last = member.paths[-1][-1] if member.paths[-1] else ("", "")
        if not (value and unit and value[0][0].isdecimal()):
            return None
        if not several:
            return value
        following = self._part.match(text, value.end())
        repeats_unit = following and self._units.get((following["unit"] or "").rstrip(".")) == member.paths[-1][0][0]
        rises = value[0].isdecimal() and last.isdecimal() and int(last) < int(value[0]) <= _HIGHEST_PART
        return value if rises and not repeats_unit else None
