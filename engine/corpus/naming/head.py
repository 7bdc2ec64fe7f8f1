"""The head of a document: the lines in which it names itself."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import PurePosixPath

from engine.corpus.document import Block
from engine.corpus.structure.marked_text import MarkedText
from engine.languages.language import any_pattern
from engine.languages.patterns import lazy_pattern
from engine.languages.set_phrases import opens_parties

Facts = dict[str, str]
"""What is known of a document: its "title", and metadata such as "date". An empty value is an unknown one."""

HEAD_LINES = 60
"""A decision names its court and its number within this many lines of its top."""
TITLE_LENGTH = 200
_LINE_CHARACTERS = 1000
_TITLE_LINES = 14
_PARTY_LINES = 30
_BODY_START = lazy_pattern(rf"(?m)^{any_pattern('titles.body_start')}")
_COURT = rf"(?i:{any_pattern('titles.court')})"
_NAMES_COURT = lazy_pattern(rf"(?m)^(?:\S+ ){{0,4}}{_COURT}\b.{{0,50}}$")
_NOTE_MARK = lazy_pattern(r"(?<=\S)\s?[⁰¹²³⁴-⁹]+$")
_COURT_RUN_ON = lazy_pattern(rf"(?<=[a-zß-ÿ\d–-]) (?={_COURT}$)")


@dataclass(frozen=True)
class Head:
    file: str
    marked: MarkedText
    blocks: Sequence[Block]
    text: str
    """The whole text."""
    language: str
    day_first: bool | None = None
    """Whether 03/04/2021 is in April. With None the language decides, and in English such a date is not read."""

    @cached_property
    def file_name(self) -> str:
        return PurePosixPath(self.file).name

    @cached_property
    def lines(self) -> list[str]:
        """The first lines. A court and a number that the file states come before them."""
        stated = [self.marked.metadata.get(name, "") for name in ("court", "number")]
        return first_lines([*filter(None, stated), *self.marked.lines[:HEAD_LINES]])

    @cached_property
    def front(self) -> str:
        """`lines` as one text, up to where a decision's reasons begin. Later dates and numbers are those of others."""
        top = "\n".join(self.lines)
        # A first paragraph may be as short as "1. Leave granted."
        first = next((block for block in self.blocks[:HEAD_LINES] if block.part == "grounds" and block.number), None)
        if first and self.marked.xml is None:
            top = top.partition("\n" + self.text[first.start : first.end][:_LINE_CHARACTERS])[0]
        # An editor's headnotes, which may come before the court's name, have headings and numbers too.
        court = _NAMES_COURT.search(top)
        body = _BODY_START.search(top, court.end() if court else 0)
        return top[: body.start()] if body else top

    @cached_property
    def title(self) -> list[str]:
        """The first lines of the first part."""
        lines, first_part = self.marked.lines, self.blocks[0].part
        title = [lines[at] for at, block in enumerate(self.blocks[:_TITLE_LINES]) if block.part == first_part]
        start = self.marked.start_of("parties")
        if start is not None and start > len(title) + 2:
            # After a summary, the judgment proper has its own heading with the date.
            title += [line for line in lines[start - 3 : start - 1] if 12 < len(line) < 60]
        return first_lines(title)

    @cached_property
    def parties(self) -> list[str]:
        """The first lines of the part "parties", unless it opens with words that a caption or the bench may follow."""
        start = self.marked.start_of("parties")
        if start is None or (self.marked.xml is None and opens_parties(self.marked.lines[start])):
            return []
        following = enumerate(self.blocks[start : start + _PARTY_LINES], start)
        return [self.marked.lines[at][:300] for at, block in following if block.part == "parties"]

    @cached_property
    def parts(self) -> set[str]:
        return {mark.part for mark in self.marked.marks.values()}

    @property
    def is_judgment(self) -> bool:
        """Whether it is laid out as a judgment."""
        return bool(self.parts & {"grounds", "operative", "parties"}) and "clause" not in self.parts

    @property
    def is_act(self) -> bool:
        """Whether it is laid out as an act."""
        return bool(self.parts & {"article", "recitals"}) and "clause" not in self.parts


def first_lines(lines: Sequence[str]) -> list[str]:
    """The start of each, without a footnote's mark.

    A court's name in capitals that a PDF has joined to the line before gets its own.
    """
    cut = (_NOTE_MARK.sub("", line[:_LINE_CHARACTERS]) for line in lines[:HEAD_LINES])
    return [piece for line in cut for piece in (_COURT_RUN_ON.split(line) if line[-5:].isupper() else [line])]


def shorten(text: str, length: int = TITLE_LENGTH) -> str:
    text = " ".join(text.split())
    if len(text) <= length:
        return text
    kept = text[: length - 1].rsplit(" ", 1)[0]
    is_in_bracket = kept.rfind("(") > max(kept.rfind(")"), length // 2)
    return (kept.rpartition("(")[0] if is_in_bracket else kept).rstrip(" ,;:") + "…"
