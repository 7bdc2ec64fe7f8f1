"""Words that a person has selected in a document, and how they are pasted into a brief."""

from collections.abc import Iterable

from engine.browsing.passages import Passage
from engine.browsing.quotations import by_speaker, cite
from engine.errors import LexmapError
from engine.workspace.workspace import Run


def selected(run: Run, document: str, start: int, end: int) -> list[Passage]:
    """A passage for each speaker in the range, which is checked since it comes from a browser."""
    is_inside = 0 <= start < end <= run.workspace.documents.entry(document).length
    if not (passages := is_inside and by_speaker(run, document, start, end)):
        raise LexmapError("Those words are not in the document. Reload the page and select them again.")
    return passages


def with_citations(run: Run, passages: Iterable[Passage]) -> str:
    """Each passage in quotation marks, and on a line of its own its citation."""
    return "\n\n".join(f"“{passage.text}”\n{cite(run, passage)}" for passage in passages)


def citation_of(run: Run, passages: list[Passage]) -> str:
    """One line that says where the selected words stand."""
    return "; ".join([cite(run, passages[0]), *(passage.pinpoint_and_speaker for passage in passages[1:])])
