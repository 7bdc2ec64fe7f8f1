"""A Word document that is written from top to bottom."""

import io
from collections.abc import Iterable, Sequence
from datetime import UTC, datetime
from functools import cached_property
from itertools import count
from typing import Any

import docx
from docx.oxml.ns import qn
from docx.shared import Cm
from docx.text.paragraph import Paragraph

from engine.formats.tables import xml_safe
from engine.formats.word.footnotes import Footnote, Footnotes
from engine.formats.word.pages import TEXT_WIDTH, lay_out_pages, start_section
from engine.formats.word.runs import Change, Text, element, empty_field, language_tag, text_run
from engine.formats.word.styles import define_styles

AUTHOR = "lexmap"
"""Word shows it as the author of the file and of each tracked change."""

Piece = str | Text | Footnote

_TRACKED = {"inserted": "ins", "deleted": "del"}
_LONGEST_PROPERTY = 255
"""python-docx refuses a longer title."""


class WordFile:
    """It begins with its title, and its pages are numbered."""

    def __init__(self, title: str, language: str = "", is_book: bool = False) -> None:
        """`language` is an ISO 639-1 code. Word checks the spelling by it. A book has a title page and more styles."""
        self.document: Any = docx.Document()
        """python-docx's own object, for what this class has no method for."""
        self._made = datetime.now(UTC).replace(microsecond=0)
        self._ids = count(1)
        self._style_ids = define_styles(self.document, is_book)
        self._end = self.document.element.body.sectPr
        lay_out_pages(self.document, is_book)
        _describe(self.document, title, language, self._made)
        self.paragraph(title, style="Title")

    def heading(self, *pieces: Piece, level: int = 1, bookmark: str = "") -> Paragraph:
        """`level` is 1, 2 or 3. Word lists headings in its navigation pane. A `Text` can link to the `bookmark`."""
        heading = self.paragraph(*pieces, style=f"Heading {level}")
        if bookmark:
            id = str(next(self._ids))
            heading._p.insert(1, element("bookmarkStart", id=id, name=bookmark))
            heading._p.append(element("bookmarkEnd", id=id))
        return heading

    def paragraph(self, *pieces: Piece, style: str = "Normal", end: Change = "") -> Paragraph:
        """`end` tracks the paragraph's own mark, so that a paragraph which is taken out leaves no empty line."""
        # `Document.add_paragraph` searches the whole body and all styles at each call, which is slow in a long file.
        paragraph = element("p")
        self._end.addprevious(paragraph)
        self._fill(paragraph, pieces, style, end)
        return Paragraph(paragraph, self.document)

    def table(self, columns: Sequence[str], rows: Iterable[Sequence[str | Text]], widths: Sequence[float]) -> None:
        """`widths` are the columns' shares of the page. The row of `columns` is repeated on each page."""
        table = self.document.add_table(0, len(columns), "Table Grid")
        table.autofit = False
        for column, width in zip(table.columns, widths, strict=True):
            column.width = Cm(TEXT_WIDTH * width / sum(widths))
        for cells in ([Text(name, bold=True) for name in columns], *rows):
            for cell, piece in zip(table.add_row()._tr.tc_lst, cells, strict=True):
                self._fill(cell.p_lst[0], [piece], "Table Text")
        table.rows[0]._tr.get_or_add_trPr().append(element("tblHeader"))

    def contents(self, headings: Iterable[tuple[int, Text]]) -> None:
        """Writes a book's table of contents from the level and the linked text of each heading.

        The headings are filled in already. The page numbers depend on the program and the fonts with which the file
        is opened, so they are fields that it is asked to work out.
        """
        # Within Word's own TOC field, LibreOffice would leave the page numbers blank.
        for level, text in headings:
            self.paragraph(text, "\t", style=f"toc {level}")._p.extend(empty_field(rf"PAGEREF {text.link} \h"))
        self.document.settings.element.xpath("w:footnotePr | w:compat")[0].addprevious(element("updateFields", val="1"))

    def new_page(self, running_head: str) -> None:
        """Starts a new page after a paragraph. The pages from here on have this line at their top."""
        start_section(self.document, running_head, columns=1)

    def columns(self, number: int) -> None:
        """Sets what follows, up to the next `new_page`, in so many columns."""
        start_section(self.document, None, number)

    def to_bytes(self) -> bytes:
        buffer = io.BytesIO()
        self.document.save(buffer)
        return buffer.getvalue()

    @cached_property
    def _footnotes(self) -> Footnotes:
        return Footnotes(self.document, self._style_ids)

    def _fill(self, paragraph: Any, pieces: Iterable[Piece], style: str, end: Change = "") -> None:
        if style != "Normal":
            paragraph.append(layout := element("pPr"))
            layout.append(element("pStyle", val=self._style_ids[style]))
        if end:
            mark = element("rPr")
            mark.append(self._tracked(end))
            paragraph.get_or_add_pPr().append(mark)
        for piece in pieces:
            if isinstance(piece, Footnote):
                paragraph.append(self._footnotes.add(piece))
                continue
            text, holder = Text(piece) if isinstance(piece, str) else piece, paragraph
            if text.link:
                holder.append(holder := element("hyperlink", anchor=text.link))
            if text.change:
                holder.append(holder := self._tracked(text.change))
            holder.append(text_run(text))

    def _tracked(self, change: Change) -> Any:
        date = self._made.strftime("%Y-%m-%dT%H:%M:%SZ")
        return element(_TRACKED[change], id=str(next(self._ids)), author=AUTHOR, date=date)


def _describe(document: Any, title: str, language: str, made: datetime) -> None:
    """Replaces what the template says of itself."""
    properties = document.core_properties
    properties.title, properties.comments = xml_safe(title)[:_LONGEST_PROPERTY], ""
    properties.author = properties.last_modified_by = AUTHOR
    properties.created = properties.modified = made
    if language:
        document.styles.element.xpath("w:docDefaults//w:lang")[0].set(qn("w:val"), language_tag(language))
    # With the template's 14, Word would open the file in compatibility mode.
    document.settings.element.xpath("w:compat/*[@w:name='compatibilityMode']")[0].set(qn("w:val"), "15")
