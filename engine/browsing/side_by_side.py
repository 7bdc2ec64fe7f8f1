"""Two language versions of a document, paragraph beside paragraph."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from engine.browsing.translations import translations_of
from engine.corpus.document import Block
from engine.errors import LexmapError
from engine.translations.alignment import Row, align
from engine.workspace.documents import DocumentInfo
from engine.workspace.workspace import Run


class Column(NamedTuple):
    document: DocumentInfo
    text: str
    blocks: Sequence[Block]


@dataclass(frozen=True)
class SideBySide:
    left: Column
    right: Column
    rows: list[Row]

    def row_at(self, offset: int) -> int:
        """The position of the row that holds an offset of the left text."""
        ends = (self.left.blocks[row.left[-1]].end if row.left else -1 for row in self.rows)
        return next((number for number, end in enumerate(ends) if offset <= end), 0)

    @property
    def is_by_number(self) -> bool:
        """Whether numbers hold the two together, and lengths only decide within a numbered paragraph or article."""
        numbered = sum(bool(block.number) for block in self.left.blocks)
        return sum(row.by_number for row in self.rows) > 2 and 2 * numbered > len(self.left.blocks)


def side_by_side(run: Run, entry: DocumentInfo, beside: str = "") -> SideBySide:
    """A document with one of its translations: the one with the id or the language `beside`, or else the first."""
    if not (others := translations_of(run, entry)):
        raise LexmapError(f"lexmap knows no other language version of “{entry.title or entry.file}” in this run.")
    other = next((one for one in others if beside in (one.id, one.language)), others[0])

    def aligned() -> SideBySide:
        left, right = (run.workspace.documents.text_and_blocks(one.id) for one in (entry, other))
        return SideBySide(Column(entry, *left), Column(other, *right), align(left, right))

    return run.recent(("side by side", entry.id, other.id), aligned)
