"""Writes a comparison as a Word file."""

from collections.abc import Iterator, Sequence

from engine.amendments.changes import Change
from engine.amendments.compared import Compared
from engine.amendments.redline import Piece
from engine.amendments.summary import Summary
from engine.formats.word import Change as Tracked
from engine.formats.word import Text, WordFile


def tracked_changes(
    a: Compared, b: Compared, summary: Summary, cautions: Sequence[str], changes: Sequence[Change], whole: bool
) -> bytes:
    """The changed provisions, or with `whole` all of them. Accepting the tracked changes gives the later wording."""
    file = _begin(a, b, summary, cautions)
    shown = [change for change in changes if whole or change.kinds]
    if shown:
        file.heading("The whole text" if whole else "The changes")
    for change in shown:
        if change.kinds:
            file.heading(summary.heading(change), level=2)
        if change.is_omitted and not whole:
            file.paragraph("Its text is left out here.", style="Remark")
            continue
        for at, (pieces, end) in enumerate(_lines(change)):
            is_heading = not at and change.has_heading_line
            words = [Text(piece.text, bold=is_heading, change=piece.change) for piece in pieces]
            paragraph = file.paragraph(*words, end=end)
            if is_heading:
                paragraph.paragraph_format.keep_with_next = True
    return file.to_bytes()


def parallel_texts(
    a: Compared, b: Compared, summary: Summary, cautions: Sequence[str], changes: Sequence[Change]
) -> bytes:
    """Two languages side by side, with a row for each provision."""
    file = _begin(a, b, summary, cautions)
    file.heading("The whole text")
    rows = ([one.whole_text if one else "" for one in (change.old, change.new)] for change in changes)
    file.table([a.document.file, b.document.file], rows, (1, 1))
    return file.to_bytes()


def _begin(a: Compared, b: Compared, summary: Summary, cautions: Sequence[str]) -> WordFile:
    file = WordFile("Comparison", b.document.language)
    for role, document in zip(summary.roles, (a.document, b.document), strict=True):
        file.paragraph(Text(f"{role}: ", bold=True), f"{document.title} ({document.file})", style="Subtitle")
    for caution in cautions:
        file.paragraph(caution, style="Remark")
    file.heading("Summary")
    file.paragraph(summary.headline)
    for line in summary.lines:
        file.paragraph(Text(f"{line.title}: ", bold=True), line.listing, style="List Bullet")
    return file


def _lines(change: Change) -> Iterator[tuple[list[Piece], Tracked]]:
    """Yields the pieces of each paragraph in Word, and what happened to the break at its end."""
    line: list[Piece] = []
    for piece in change.redline:
        *ended, rest = piece.text.split("\n")
        for text in ended:
            yield [*line, piece._replace(text=text)] if text else line, piece.change
            line = []
        if rest:
            line.append(piece._replace(text=rest))
    yield line, "" if change.old and change.new else "deleted" if change.old else "inserted"
