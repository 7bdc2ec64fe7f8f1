"""The result of every reader: a list of paragraphs, with marks for the structure that the file itself shows."""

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
    page: str = ""
    """As in `Block`. It holds until another mark replaces it."""
    running_head: str = ""
    """What is printed above the text of the page on which this line is the first to begin, without the page number.

    Its lines are separated by newlines: "ALDER v. BIRCH\\nOpinion of the Court".
    """

    def of_page(self) -> "Mark":
        """Only what the mark says of the printed page."""
        return Mark(page=self.page, running_head=self.running_head)


class Voice(NamedTuple):
    """Who speaks from a line on, as in `Block`. It holds until another replaces it or a new part begins."""

    voice: str = ""
    speaker: str = ""


_UNMARKED = Mark()


@dataclass(slots=True)
class MarkedText:
    lines: list[str]
    """One paragraph each: not empty, stripped, without a line break."""
    marks: dict[int, Mark] = field(default_factory=dict)
    """By index into `lines`. A reader may leave this empty."""
    title: str = ""
    """The title in the file's markup. One that is found in the text may replace it."""
    metadata: dict[str, str] = field(default_factory=dict)
    """Facts that the file states, such as "date". A "title" here is the user's own, and is never replaced."""
    xml: bytes | None = None
    marked_up: bool = False
    """Whether the marks are complete, as those from legal XML are. No parts are then looked for in the wording."""
    voices: dict[int, Voice] = field(default_factory=dict)
    """By index into `lines`."""

    def mark(
        self,
        line: int,
        part: str = "",
        number: str | None = None,
        level: int = 0,
        page: str = "",
        running_head: str = "",
    ) -> None:
        """Adds to a line's mark. New values replace the old ones, except that an earlier heading level stays."""
        if known := self.marks.get(line):
            part, number, level = part or known.part, known.number if number is None else number, known.level or level
            page, running_head = page or known.page, running_head or known.running_head
        self.marks[line] = Mark(part, number, level, page, running_head)

    def at(self, line: int) -> Mark:
        return self.marks.get(line, _UNMARKED)

    def find(self, matches: Callable[[str], object], among: Iterable[int]) -> int | None:
        """The first of the line indices `among` whose line `matches`, or None."""
        lines = self.lines
        return next((line for line in among if matches(lines[line])), None)

    def keep_only_levels(self) -> None:
        """Forgets all parts and numbers, and keeps the pages and which lines are headings."""
        self.marks = {
            line: mark.of_page()._replace(level=mark.level)
            for line, mark in self.marks.items()
            if mark.level or mark.page
        }

    def start_of(self, part: str) -> int | None:
        return min([line for line, mark in self.marks.items() if mark.part == part], default=None)

    def lines_of(self, part: str) -> range:
        """The lines from where a part first begins to where another does. Empty if the text has no such part."""
        if (start := self.start_of(part)) is None:
            return range(0)
        later = (line for line, mark in self.marks.items() if mark.part and mark.part != part and line > start)
        return range(start, min(later, default=len(self.lines)))

    def drop(self, lines: Collection[int]) -> None:
        """Deletes lines. A part or page that began at one of them now begins at the next line."""
        for line in lines:
            if mark := self.marks.get(line):
                self.marks[line] = mark.of_page()._replace(part=mark.part)
        self._remove_lines(lines)

    def join_to_next(self, lines: Collection[int]) -> None:
        for line in sorted(lines):
            self.lines[line + 1] = f"{self.lines[line]} {self.lines[line + 1]}"
        self._remove_lines(lines)

    def join_list_markers(self) -> None:
        """Joins a "12", "(a)" or dash that has a line or table cell to itself to the text after it."""
        marker = _LIST_MARKER.fullmatch
        self.join_to_next([index for index, line in enumerate(self.lines[:-1]) if len(line) < 9 and marker(line)])

    def blocks(self) -> tuple[Block, ...]:
        """A block for each line, with offsets into the text that the lines give when joined by newlines."""
        blocks = []
        start, part, number, page = 0, "body", "", ""
        voice = speaker = ""
        marks, voices = self.marks, self.voices
        new = tuple.__new__  # Block(...) would double the time of this loop.
        for index, length in enumerate(map(len, self.lines)):
            level = 0
            if index in marks:
                new_part, new_number, level, new_page, _ = marks[index]
                page = new_page or page
                if new_part and new_part != part:
                    part, number, voice, speaker = new_part, "", "", ""
                if new_number is not None:
                    number = new_number
            if index in voices:
                voice, speaker = voices[index]
            blocks.append(new(Block, (start, start + length, part, number, level, voice, page, speaker)))
            start += length + 1
        return tuple(blocks)

    def _remove_lines(self, gone: Collection[int]) -> None:
        """Removes lines, and moves their marks to the next line that stays."""
        if not gone:
            return
        kept = [True] * len(self.lines)
        for line in gone:
            kept[line] = False
        self.lines = list(compress(self.lines, kept))
        marks, self.marks = self.marks, {}
        if marks or self.voices:
            moved = [0, *accumulate(kept)]
            self.voices = {moved[line]: voice for line, voice in sorted(self.voices.items())}
            for line in sorted(marks):
                if moved[line] in self.marks:
                    self.mark(moved[line], *marks[line])
                elif moved[line] < len(self.lines):
                    self.marks[moved[line]] = marks[line]
