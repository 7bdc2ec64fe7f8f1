"""Writes a person's reading list as a memo in Word: their headings, the quotations, and their comments."""

from datetime import date

from engine.annotations import reading_list
from engine.annotations.remarks import OWNER
from engine.browsing.passages import Passage
from engine.browsing.quotations import QUOTED_WORDS, by_speaker, cite
from engine.browsing.units import capitalised
from engine.formats.word import Footnote, Text, WordFile
from engine.labels.spoken import commonest
from engine.workspace.workspace import Run

_OTHER_VOICES = {"parties": "submissions of the parties", "separate": "separate opinion", "law": "quoted law"}
_OUTDATED = "From a version or a document that is no longer on the map"


def memo(run: Run, person: str = OWNER) -> bytes:
    """The reading list as a Word file, in the person's order. Each quotation has its citation in a footnote."""
    entries, documents = reading_list.entries(run, person), run.workspace.documents
    file = WordFile("Memo", commonest(documents.entry(one.document).language for one in entries if one.document))
    file.paragraph(f"{run.workspace.name} · {long_date(date.today())}", style="Subtitle")
    for entry in entries:
        if entry.kind == reading_list.HEADING:
            file.heading(entry.text)
            continue
        for passage in by_speaker(run, entry.document or "", entry.start or 0, entry.end or 0):
            about = passage.document.title or passage.document.file, _whose(passage), _OUTDATED * entry.is_waiting
            file.paragraph(" · ".join(filter(None, about)), style="Lead-in")
            *lines, last = quotation_lines(passage)
            for line in lines:
                file.paragraph(line, style="Quote")
            file.paragraph(last, Footnote(f"{cite(run, passage).removesuffix('.')}."), style="Quote")
        for comment in lines_of(entry.text):
            file.paragraph(comment)
    return file.to_bytes()


def quotation_lines(passage: Passage) -> list[Text]:
    """The passage in quotation marks, a paragraph to a line."""
    return [Text(line, language=passage.document.language) for line in lines_of(f"“{passage.text}”")]


def lines_of(text: str) -> list[str]:
    """The lines that are not blank. Each becomes a paragraph in Word."""
    return [line for line in text.splitlines() if line.strip()]


def long_date(day: date) -> str:
    return f"{day.day} {day:%B %Y}"


def _whose(passage: Passage) -> str:
    """Names a speaker who is not the court. The footnote does so too, but a reader may skip that."""
    speaker = passage.place.speaker
    if passage.voice in _OTHER_VOICES:
        return capitalised(speaker or _OTHER_VOICES[passage.voice])
    return capitalised(speaker) if speaker.endswith(QUOTED_WORDS) else ""
