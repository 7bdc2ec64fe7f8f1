"""Writes a person's reading list as a memo in Word: their headings, the quotations, and their comments."""

from datetime import date

from engine.annotations import reading_list
from engine.annotations.remarks import OWNER
from engine.browsing.passages import Passage
from engine.browsing.quotations import by_speaker, commonest_language
from engine.formats.word import Footnote, Text, WordFile
from engine.workspace.workspace import Run


def memo(run: Run, person: str = OWNER) -> bytes:
    """The reading list as a Word file, in the person's order. Each quotation has its citation in a footnote."""
    entries, documents = reading_list.entries(run, person), run.workspace.documents
    file = WordFile("Memo", commonest_language(documents.entry(one.document) for one in entries if one.document))
    file.paragraph(f"{run.workspace.name} · {long_date(date.today())}", style="Subtitle")
    for entry in entries:
        if entry.kind == reading_list.HEADING:
            file.heading(entry.text)
            continue
        for passage in by_speaker(run, entry.document or "", entry.start or 0, entry.end or 0):
            _write_quotation(file, passage)
        for line in lines_of(entry.text):
            file.paragraph(line)
    return file.to_bytes()


def _write_quotation(file: WordFile, passage: Passage) -> None:
    *lines, last = (Text(line, language=passage.document.language) for line in lines_of(f"“{passage.text}”"))
    for line in lines:
        file.paragraph(line, style="Quote")
    file.paragraph(last, Footnote(f"{passage.citation.removesuffix('.')}."), style="Quote")


def lines_of(text: str) -> list[str]:
    """The lines that are not blank. Each becomes a paragraph in Word."""
    return [line for line in text.splitlines() if line.strip()]


def long_date(day: date) -> str:
    return f"{day.day} {day:%B %Y}"
