"""Collects the paragraphs that the reader of a word processor's file finds."""

from dataclasses import dataclass, field

from engine.corpus.readers.lists import with_label
from engine.corpus.structure.marked_text import MarkedText
from engine.languages.patterns import lazy_pattern
from engine.languages.words import RAISED_DIGITS, raised

_LONGEST_HEADING = 200
"""Contracts use the styles of headings for whole clauses, to have them numbered."""
_RAISED_NUMBER = lazy_pattern(
    rf"(?<=[^\W{RAISED_DIGITS}])(?=[{RAISED_DIGITS}])|(?<=[{RAISED_DIGITS}])(?=[^\W{RAISED_DIGITS}])"
)


@dataclass
class Paragraph:
    pieces: list[str] = field(default_factory=list)
    """Its text, with "\\n" where a line is broken."""
    label: str = ""
    """Its automatic number."""
    level: int = 0
    """Its depth as a heading, or 0."""
    is_title: bool = False
    after: list["Paragraph"] = field(default_factory=list)
    """Its footnotes and text boxes, which would break a sentence where they are anchored."""

    @property
    def is_empty(self) -> bool:
        return not "".join(self.pieces).strip()

    def add(self, text: str, is_raised: bool = False) -> None:
        self.pieces.append(raised(text) if is_raised and text.strip("()[], ").isdecimal() else text)

    def add_note(self, mark: str, note: list["Paragraph"]) -> None:
        """Sets the mark here and before the note."""
        self.pieces.append(raised(mark))
        if first := next((paragraph for paragraph in note if not paragraph.is_empty), None):
            first.label = with_label(raised(mark), first.label)
        self.after += note


def as_marked_text(paragraphs: list[Paragraph]) -> MarkedText:
    marked = MarkedText([])
    _append(marked, paragraphs)
    return marked


def _append(marked: MarkedText, paragraphs: list[Paragraph]) -> None:
    for paragraph in paragraphs:
        text = _RAISED_NUMBER.sub(" ", "".join(paragraph.pieces))
        lines = [line for broken in text.split("\n") if (line := " ".join(broken.split()))]
        if lines or any(map(str.isalnum, paragraph.label)):
            lines[:1] = [with_label(" ".join(paragraph.label.split()), "".join(lines[:1]))]
            if paragraph.level and len(lines[0]) <= _LONGEST_HEADING:
                marked.mark(len(marked.lines), level=paragraph.level)
            marked.title = marked.title or (lines[0] if paragraph.is_title else "")
            marked.lines += lines
        _append(marked, paragraph.after)
