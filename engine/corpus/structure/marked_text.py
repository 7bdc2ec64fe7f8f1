"""What a reader hands on: paragraphs, and whatever the format itself says about them."""

import re
from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass, field
from itertools import accumulate, compress
from typing import NamedTuple

from engine.corpus.document import Block

ARTICLE_LEVEL = 5
"""The depth of an article's heading, below part, title, chapter and section."""

_LIST_MARKER = re.compile(
    r"[‘'\"„“«]? ?(?:\(?\d{1,4}[a-z]?(?:\.\d{1,2})*[.)]?|\(?(?:[a-z]{1,2}|[ivx]{1,5})\)|[a-z]\.|[-–—•·*])"
)


class Mark(NamedTuple):
    """What changes at a line. Part and number hold until another mark replaces them; a new part clears the number."""

    part: str = ""
    number: str | None = None
    level: int = 0


_UNMARKED = Mark()


@dataclass(slots=True)
class MarkedText:
    lines: list[str]
    """One paragraph each: not empty, stripped, without a line break."""
    marks: dict[int, Mark] = field(default_factory=dict)
    title: str = ""
    """As the markup has it, which may be less telling than the text."""
    metadata: dict[str, str] = field(default_factory=dict)
    """A "title" here is the user's own, and is kept as it is."""
    xml: bytes | None = None
    marked_up: bool = False
    """Whether the parts come from a vocabulary of legal XML."""
    """Set for legal XML, whose marks are complete."""

    def mark(self, line: int, part: str = "", number: str | None = None, level: int = 0) -> None:
        """Add to what is known of a line."""
        if known := self.marks.get(line):
            part, number, level = part or known.part, known.number if number is None else number, known.level or level
        self.marks[line] = Mark(part, number, level)

    def at(self, line: int) -> Mark:
        return self.marks.get(line, _UNMARKED)

    def find(self, matches: Callable[[str], object], among: Iterable[int]) -> int | None:
        lines = self.lines
        return next((line for line in among if matches(lines[line])), None)

    def keep_only_levels(self) -> None:
        self.marks = {line: Mark(level=mark.level) for line, mark in self.marks.items() if mark.level}

    def start_of(self, part: str) -> int | None:
        return min((line for line, mark in self.marks.items() if mark.part == part), default=None)

    def drop(self, lines: Collection[int]) -> None:
        """Delete lines. A part that began at one begins at the next."""
        for line in lines:
            if mark := self.marks.get(line):
                self.marks[line] = Mark(mark.part)
        self._close_up(lines)

    def join_to_next(self, lines: Collection[int]) -> None:
        for line in sorted(lines):
            self.lines[line + 1] = f"{self.lines[line]} {self.lines[line + 1]}"
        self._close_up(lines)

    def join_list_markers(self) -> None:
        """Put a "12", "(a)" or dash that has a line or table cell to itself before its text."""
        marker = _LIST_MARKER.fullmatch
        self.join_to_next([index for index, line in enumerate(self.lines[:-1]) if len(line) < 9 and marker(line)])

    def blocks(self) -> tuple[Block, ...]:
        """Ranges of the lines when joined by newlines."""
        blocks = []
        start, part, number = 0, "body", ""
        marks, new = self.marks, tuple.__new__  # Block(...) would double the time of this loop.
        for index, length in enumerate(map(len, self.lines)):
            level = 0
            if index in marks:
                new_part, new_number, level = marks[index]
                if new_part and new_part != part:
                    part, number = new_part, ""
                if new_number is not None:
                    number = new_number
            blocks.append(new(Block, (start, start + length, part, number, level)))
            start += length + 1
        return tuple(blocks)

    def _close_up(self, gone: Collection[int]) -> None:
        if not gone:
            return
        kept = [True] * len(self.lines)
        for line in gone:
            kept[line] = False
        self.lines = list(compress(self.lines, kept))
        marks, self.marks = self.marks, {}
        if marks:
            moved = [0, *accumulate(kept)]
            for line in sorted(marks):
                if moved[line] < len(self.lines):
                    self.mark(moved[line], *marks[line])
