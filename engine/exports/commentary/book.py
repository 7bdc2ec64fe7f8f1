"""Writes the commentary as a Word file. lexmap's own words in it are headings and labels, never sentences."""

from collections.abc import Iterable, Iterator, Sequence
from datetime import date
from itertools import groupby
from statistics import median

from engine.annotations.remarks import OWNER
from engine.browsing.passages import Passage
from engine.browsing.quotations import cite, cite_document
from engine.browsing.translations import count_works
from engine.errors import LexmapError
from engine.exports.commentary.choice import Chooser
from engine.exports.commentary.notes import place_notes
from engine.exports.commentary.outline import Listed, Note, Section, outline, walk, without_empty
from engine.exports.commentary.tables import IndexEntry, References, index, tables_of_authorities
from engine.exports.memo import lines_of, long_date, quotation_lines
from engine.formats.word import Text, WordFile
from engine.labels.spoken import commonest
from engine.languages.words import fold
from engine.pipeline.point_map import can_have_points, with_map
from engine.progress import Progress, silent
from engine.workspace.workspace import Run

OTHER_NOTES, INDEX = "Further notes", "Index"
KEYWORDS = 8
SHORT_NAME = 30
"""A table whose names mostly have fewer characters is set in two columns."""
LEAST_CITERS = 3
"""A document that no other of its unit cites is still called leading if so many in the collection do."""
_DOT = " · "


def commentary(
    run: Run,
    *,
    unit: str = "",
    region: str = "",
    notes: bool = False,
    person: str = OWNER,
    map: str | None = None,
    progress: Progress = silent,
) -> bytes:
    """The whole map, the `unit` at a path or the `region` of a name, as a Word book.

    With `notes`, those of the `person` go into it. The index needs the point map, which is made if it is missing.
    """
    if run.workspace.holds_vectors:
        raise LexmapError("A commentary quotes documents, and this workspace holds SOMLib vectors.")
    run = with_map(run, map, progress)
    title, chapters = outline(run, unit, region)
    Chooser(run, bool(unit)).fill(chapters)
    others = place_notes(run, chapters, person) if notes else []
    if not (chapters := without_empty(chapters)):
        raise LexmapError("All of these units are set aside, so none makes a section. Choose one of them by itself.")
    others = [] if unit or region else others
    tables = tables_of_authorities(run, chapters)
    entries = index(run, with_map(run, "points", progress), chapters) if can_have_points(run) else []

    book = _Book(run, title, chapters)
    book.contents([*[OTHER_NOTES] * bool(others), *tables, *[INDEX] * bool(entries)])
    for section in walk(chapters):
        book.section(section)
    if others:
        book.start_back_matter(OTHER_NOTES)
        book.notes(others)
    for name, table in tables.items():
        book.table(name, table)
    if entries:
        book.index(entries)
    return book.file.to_bytes()


class _Book:
    """It begins with its title page."""

    def __init__(self, run: Run, title: str, chapters: Sequence[Section]) -> None:
        self._run, self._chapters = run, chapters
        positions = {position for one in chapters for position in run.space.segments.documents[one.rows].tolist()}
        covered = [run.entries[position] for position in positions]
        self.file = file = WordFile(title, commonest(entry.language for entry in covered), is_book=True)
        file.paragraph("A commentary in quotations", style="Subtitle")
        years = sorted({entry.when[:4] for entry in covered if entry.when})
        extent = [_documents(count_works(run, positions)), "–".join(dict.fromkeys(years[:1] + years[-1:]))]
        source = f"{run.workspace.name}{_DOT}{run.settings.map.removesuffix('s')} map of run {run.id}"
        for line in (_DOT.join(filter(None, extent)), source, long_date(date.today())):
            file.paragraph(line, style="Imprint")
        file.paragraph("Arrangement, headings and choice of quotations computed by lexmap", style="Imprint")

    def contents(self, back_matter: Sequence[str]) -> None:
        self.file.new_page("Contents")
        self.file.paragraph("Contents", style="TOC Heading")
        lines = [(one.level, Text(_heading(one), link=_bookmark(one.number))) for one in walk(self._chapters)]
        self.file.contents([*lines, *((1, Text(title, link=_bookmark(title))) for title in back_matter)])

    def section(self, section: Section) -> None:
        file = self.file
        if section.level == 1:
            file.new_page(f"{section.number}{_DOT}{section.title}")
        file.heading(_heading(section), level=section.level, bookmark=_bookmark(section.number))
        if section.unit and section.documents:
            labels = ", ".join(label.text for label in section.unit.labels[:KEYWORDS])
            file.paragraph(_DOT.join(filter(None, (_documents(section.unit.documents), labels))), style="Keywords")
        for is_leading, listed in groupby(section.documents, _is_leading):
            file.paragraph("Leading documents" if is_leading else "Typical documents", style="Rubric")
            for one in listed:
                file.paragraph(*self._listed(one), style="Authority")
        if section.legislation:
            file.paragraph("Legislation most cited", style="Rubric")
            file.paragraph("; ".join(act.name for act in section.legislation), style="Authority")
        if section.quotations:
            file.paragraph("In their own words", style="Rubric")
        for passage in section.quotations:
            self._quote(passage)
        self.notes(section.notes)

    def notes(self, notes: Sequence[Note]) -> None:
        for note in notes:
            rubric = "Note on this passage" if note.passages else f"Note on {note.about}" if note.about else "Note"
            self.file.paragraph(rubric, style="Rubric")
            for passage in note.passages:
                self._quote(passage)
            for line in lines_of(note.text):
                self.file.paragraph(line, style="Own Note")

    def start_back_matter(self, title: str, key: str = "", references: Iterable[References] = ()) -> None:
        """`key` says what the `references` below it are."""
        self.file.new_page(title)
        self.file.heading(title, bookmark=_bookmark(title))
        if key:
            bold: list[str | Text] = [f"{_DOT}in ", Text("bold", bold=True), " where quoted"]
            self.file.paragraph(key, *bold * any(any(own.values()) for own in references), style="Remark")

    def table(self, title: str, entries: Sequence[tuple[str, References]]) -> None:
        self.start_back_matter(title, "Numbers of sections", (references for _, references in entries))
        if median(len(name) for name, _ in entries) < SHORT_NAME:
            self.file.columns(2)
        for name, references in entries:
            self.file.paragraph(name, *_references(references), style="table of authorities")

    def index(self, entries: Sequence[IndexEntry]) -> None:
        file = self.file
        key = "Points, and the sections in whose documents they arise most"
        self.start_back_matter(INDEX, key, (entry.references for entry in entries))
        file.columns(2)
        for letter, of_letter in groupby(entries, _letter):
            file.paragraph(letter, style="index heading")
            for head, own in groupby(of_letter, lambda entry: entry.head):
                lines = {entry.below: entry.references for entry in own}
                first = file.paragraph(head, *_references(lines.pop("", {})), style="index 1")
                first.paragraph_format.keep_with_next = bool(lines)
                for below, references in lines.items():
                    file.paragraph(below, *_references(references), style="index 2")

    def _listed(self, listed: Listed) -> Iterator[str | Text]:
        run, (document, here, overall) = self._run, listed.standing
        yield cite(run, listed.passage) if listed.passage else cite_document(run, run.entries[document])
        if overall:
            counts = (
                f"{here} here, {overall} in all"
                if 0 < here < overall
                else f"{overall} {'here' if here else 'elsewhere'}"
            )
            yield Text(f" — cited by {counts}", italic=True)

    def _quote(self, passage: Passage) -> None:
        for line in quotation_lines(passage):
            self.file.paragraph(line, style="Quote")
        self.file.paragraph(cite(self._run, passage), style="Source")


def _is_leading(listed: Listed) -> bool:
    return listed.standing.here > 0 or listed.standing.overall >= LEAST_CITERS


def _heading(section: Section) -> str:
    return f"{section.number}\t{section.title}"


def _bookmark(name: str) -> str:
    """For a section's number, or the title of a table. Word hides a bookmark that starts with an underscore."""
    return "_Ref_" + name.replace(".", "_").replace(" ", "_")


def _references(references: References) -> Iterator[str | Text]:
    in_order = sorted(references, key=lambda section: list(map(int, section.number.split("."))))
    for position, section in enumerate(in_order):
        yield ", " if position else "\N{EN SPACE}\N{EN SPACE}"
        yield Text(section.number, bold=references[section], link=_bookmark(section.number))


def _letter(entry: IndexEntry) -> str:
    first = next(filter(str.isalnum, fold(entry.head)), "0")
    return first.upper() if first.isalpha() else "0–9"


def _documents(count: int) -> str:
    return f"{count:,} document{'s' * (count != 1)}"
