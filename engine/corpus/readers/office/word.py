"""Reads Word documents as Word shows them with all changes accepted: with automatic numbers, without hidden text."""

from collections import Counter
from collections.abc import Iterator

from engine.corpus.readers.office.archive import Archive
from engine.corpus.readers.office.word_numbering import Numbering, read_lists
from engine.corpus.readers.office.word_styles import (
    Style,
    Styles,
    attribute,
    children,
    find,
    heading_level,
    switch,
    value,
)
from engine.corpus.readers.office.writing import Paragraph, as_marked_text
from engine.corpus.readers.source import PartReader
from engine.corpus.structure.marked_text import MarkedText
from engine.errors import LexmapError
from engine.formats.xml import Element, local_name

_SIGNS = {"br": "\n", "cr": "\n", "tab": " ", "ptab": " ", "noBreakHyphen": "-"}
# `Fallback` repeats a text box for older programs, and `rt` is the pronunciation that is printed above a word.
_NOT_TEXT = {"pPr", "rPr", "sdtPr", "del", "moveFrom", "Fallback", "rt"}
_DELETED = {"tr": "trPr/del", "tc": "tcPr/cellDel"}
_NOTES = {"footnoteReference": "footnote", "endnoteReference": "endnote"}
_SYMBOLS_AS_IN_ASCII = "!#%&()+,./0123456789:;<=>?[]"


def read_docx(data: bytes, read_part: PartReader) -> MarkedText:
    archive = Archive(data)
    main = next((link.member for link in archive.relationships() if link.kind == "officeDocument"), "word/document.xml")
    root = archive.xml(main)
    if root is None or local_name(root) != "document":
        raise LexmapError("not a Word document: save it as DOCX or CSV, or, if it is an archive, end its name in .zip")
    document = _Document(archive, main, read_part)
    return as_marked_text(_Story(document).paragraphs(root))


class _Document:
    """The parts of the file that its text refers to."""

    def __init__(self, archive: Archive, main: str, read_part: PartReader) -> None:
        self.archive, self.read_part = archive, read_part
        links = archive.relationships(main)
        self.members = {link.id: link.member for link in links}
        by_kind = {link.kind: link.member for link in links}
        kinds = ("styles", "numbering", "footnotes", "endnotes")
        styles, numbering, *notes = (archive.xml(by_kind.get(kind, f"word/{kind}.xml")) for kind in kinds)
        self.styles = Styles(styles)
        language = "" if styles is None else value(styles, "docDefaults/rPrDefault/rPr/lang")
        self.lists = read_lists(numbering, self.styles, is_english=language[:2] in ("", "en"))
        self.notes = {
            (kind, attribute(note, "id")): note
            for kind, root in zip(_NOTES.values(), notes, strict=True)
            for note in children(root, kind)
        }
        self.note_counts = Counter[str]()
        self.note_story = _Story(self)


class _Story:
    """A flow of text with its own counts: the body, or the notes."""

    def __init__(self, document: _Document) -> None:
        self.document, self.styles, self.numbering = document, document.styles, Numbering(document.lists)
        self.fields: list[list[str] | None] = []
        """For each open field, the pieces of its code, or None once its result has begun."""

    def paragraphs(self, container: Element) -> list[Paragraph]:
        found: list[Paragraph] = []
        runs_on = False
        for element in container:
            name = local_name(element)
            if name == "p":
                found += [] if runs_on else [Paragraph()]
                runs_on = self._read_paragraph(element, found[-1])
            elif name == "altChunk":
                found, runs_on = found + self._chunk(element), False
            elif name not in _NOT_TEXT and (name not in _DELETED or find(element, _DELETED[name]) is None):
                inner = self.paragraphs(element)
                found += inner
                runs_on = runs_on and not inner
        return found

    def _read_paragraph(self, element: Element, paragraph: Paragraph) -> bool:
        """Returns whether its closing mark is deleted or hidden, so that the next paragraph runs on from it."""
        style, mark = self.styles.of_paragraph(element), find(element, "pPr/rPr")
        is_deleted = mark is not None and any(find(mark, change) is not None for change in ("del", "moveFrom"))
        runs_on = is_deleted or self._is_hidden(mark, style)
        is_first = paragraph.is_empty and not paragraph.label
        has_text = next(_texts_kept(element), None) is not None
        is_gone = not has_text and (is_deleted or find(element, "pPr/sectPr") is not None)
        if is_first and not is_gone:
            outline = value(element, "pPr/outlineLvl")
            paragraph.is_title = style.name == "title"
            paragraph.level = heading_level(outline) if outline else style.heading_level or int(paragraph.is_title)
            paragraph.label = self.numbering.of_paragraph(element, style)
        elif not is_first:
            paragraph.level = 0
        self._read_content(element, paragraph, style)
        if runs_on and paragraph.is_empty:
            paragraph.label = ""  # A hidden paragraph uses up its number, and does not show it.
        return runs_on

    def _is_hidden(self, properties: Element | None, style: Style) -> bool:
        if properties is None:
            return style.is_hidden
        if (is_on := switch(properties, "vanish")) is not None:
            return is_on
        # If both the paragraph's style and the run's hide it, they cancel out.
        return style.is_hidden != self.styles.get(value(properties, "rStyle")).is_hidden

    def _read_content(self, parent: Element, paragraph: Paragraph, style: Style) -> None:
        for element in parent:
            name = local_name(element)
            if name == "r":
                self._read_run(element, paragraph, style)
            elif name == "txbxContent":
                paragraph.after += self.paragraphs(element)
            elif name == "fldSimple" and (number := self._field(attribute(element, "instr"), paragraph)):
                paragraph.add(number)
            elif name not in _NOT_TEXT:
                self._read_content(element, paragraph, style)

    def _read_run(self, run: Element, paragraph: Paragraph, style: Style) -> None:
        properties = find(run, "rPr")
        is_hidden = self._is_hidden(properties, style)
        for element in run:
            name = local_name(element)
            if name == "fldChar":
                self._step_field(attribute(element, "fldCharType"), paragraph, is_hidden)
            elif name == "instrText" and self.fields and (code := self.fields[-1]) is not None:
                code.append(element.text or "")
            elif is_hidden or name in _NOT_TEXT or any(code is not None for code in self.fields):
                continue
            elif name == "t":
                paragraph.add((element.text or "").replace("\n", " "), self._is_raised(properties))
            elif name in _SIGNS:
                paragraph.add(_SIGNS[name])
            elif name == "sym":
                paragraph.add(_symbol(element))
            elif name in _NOTES:
                self._read_note(_NOTES[name], element, paragraph)
            else:
                self._read_content(element, paragraph, style)

    def _is_raised(self, properties: Element | None) -> bool:
        if properties is None:
            return False
        stated = value(properties, "vertAlign")
        return stated == "superscript" if stated else self.styles.get(value(properties, "rStyle")).is_raised

    def _step_field(self, step: str, paragraph: Paragraph, is_hidden: bool) -> None:
        if step == "begin":
            self.fields.append([])
        elif self.fields:
            code = self.fields.pop()
            if step == "separate":
                self.fields.append(None)
            elif code and (number := self._field("".join(code), paragraph)) and not is_hidden:
                paragraph.add(number)

    def _field(self, code: str, paragraph: Paragraph) -> str:
        number = self.numbering.of_field(code, paragraph.level)
        return f" {number} " if number else ""

    def _read_note(self, kind: str, reference: Element, paragraph: Paragraph) -> None:
        # Taking the note away keeps one that refers to itself from being read for ever.
        if (note := self.document.notes.pop((kind, attribute(reference, "id")), None)) is not None:
            has_own_mark = attribute(reference, "customMarkFollows") in ("1", "true", "on")
            self.document.note_counts[kind] += not has_own_mark
            mark = "" if has_own_mark else str(self.document.note_counts[kind])
            paragraph.add_note(mark, self.document.note_story.paragraphs(note))

    def _chunk(self, element: Element) -> list[Paragraph]:
        """Programs that write Word files may put a whole page of HTML or another document in place of paragraphs."""
        id = next((str(id) for name, id in element.items() if str(name).endswith("}id")), "")
        member = self.document.members.get(id, "")
        if (data := self.document.archive.read(member)) is None:
            raise LexmapError("a part of its text is missing from the file: open it in Word and save it again")
        try:
            texts = self.document.read_part(member, data).by_name.values()
        except LexmapError as error:
            raise LexmapError("a part of its text is in a rare format: open it in Word and save it again") from error
        return [Paragraph([line], level=text.at(at).level) for text in texts for at, line in enumerate(text.lines)]


def _texts_kept(paragraph: Element) -> Iterator[Element]:
    """Deleted text has an element of its own, but text that was moved away has not."""
    return (text for text in paragraph.iter("{*}t") if next(text.iterancestors("{*}moveFrom"), None) is None)


def _symbol(element: Element) -> str:
    """The sign that a `w:sym` stands for, or a space for one that only its font knows."""
    code = int(attribute(element, "char") or "20", 16)
    if attribute(element, "font") == "Symbol":
        sign = chr(code & 0xFF)
        return sign if sign in _SYMBOLS_AS_IN_ASCII else {"-": "–", "\xbe": "—", "\xb7": "•"}.get(sign, " ")
    return chr(code) if 0x20 < code < 0xD800 else " "
