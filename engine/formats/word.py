"""Writes Word files, for every export that makes one. `engine.corpus.readers.office` reads them.

    file = WordFile("Changes to the lease")
    file.heading("Clause 4")
    file.paragraph("Rent is due within ", Text("30", change="deleted"), Text("14", change="inserted"), " days.")
    data = file.to_bytes()

A string is always written as text. It never becomes markup, a field or a link.
"""

import io
from collections.abc import Iterable, Sequence
from datetime import UTC, datetime
from itertools import count
from typing import Any, Literal, NamedTuple

import docx
from docx.enum.style import WD_STYLE_TYPE
from docx.enum.text import WD_ALIGN_PARAGRAPH
from docx.oxml import OxmlElement
from docx.oxml.ns import qn
from docx.shared import Cm, Pt, RGBColor
from docx.text.paragraph import Paragraph

from engine.formats.tables import xml_safe

AUTHOR = "lexmap"
"""Word shows it as the author of the file and of each tracked change."""

Change = Literal["", "inserted", "deleted"]


class Text(NamedTuple):
    """A stretch of a paragraph. With a `change`, it is a tracked change, which Word can accept or reject."""

    text: str
    bold: bool = False
    italic: bool = False
    change: Change = ""


class _Look(NamedTuple):
    """How a paragraph style looks. All sizes are in points."""

    size: float
    before: float = 0
    after: float = 6
    colour: str = "1B252D"
    indent: float = 0


_FONT = "Cambria"
_STYLES = {
    "Normal": _Look(11),
    "Title": _Look(22, after=10),
    "Subtitle": _Look(12, after=10, colour="55616B"),
    "Heading 1": _Look(15, before=18, colour="17647A"),
    "Heading 2": _Look(12.5, before=14, after=4),
    "Heading 3": _Look(11, before=10, after=3),
    "Quote": _Look(10.5, indent=24),
    "List Bullet": _Look(11, after=3),
    "Remark": _Look(9.5, after=4, colour="55616B"),
    "Table Text": _Look(10, before=2, after=2),
    "Footer": _Look(9, after=0, colour="55616B"),
}
"""The styles that a paragraph may have. "Remark" is for what lexmap says about the text, such as its source."""
_PAGE_WIDTH, _PAGE_HEIGHT, _MARGIN = 21.0, 29.7, 2.5
"""A4, in centimetres."""
_TRACKED = {"inserted": "w:ins", "deleted": "w:del"}
_LONGEST_PROPERTY = 255
"""python-docx refuses a longer title."""


class WordFile:
    """A Word document that is written from top to bottom. It begins with its title, and its pages are numbered."""

    def __init__(self, title: str, language: str = "") -> None:
        """`language` is an ISO 639-1 code. Word checks the spelling by it."""
        self.document: Any = docx.Document()
        """python-docx's own object, for what this class has no method for."""
        self._made = datetime.now(UTC).replace(microsecond=0)
        self._change_ids = count(1)
        self._style_ids = {name: _define_style(self.document, name, look) for name, look in _STYLES.items()}
        self._end = self.document.element.body.sectPr
        _lay_out_pages(self.document)
        _describe(self.document, title, language, self._made)
        self.paragraph(title, style="Title")

    def heading(self, *pieces: str | Text, level: int = 1) -> Paragraph:
        """`level` is 1, 2 or 3. Word lists headings in its navigation pane."""
        return self.paragraph(*pieces, style=f"Heading {level}")

    def paragraph(self, *pieces: str | Text, style: str = "Normal", end: Change = "") -> Paragraph:
        """`end` tracks the paragraph's own mark, so that a paragraph which is taken out leaves no empty line."""
        # `Document.add_paragraph` searches the whole body and all styles at each call, which is slow in a long file.
        element = OxmlElement("w:p")
        self._end.addprevious(element)
        self._fill(element, pieces, style, end)
        return Paragraph(element, self.document)  # type: ignore[arg-type]

    def table(self, columns: Sequence[str], rows: Iterable[Sequence[str | Text]], widths: Sequence[float]) -> None:
        """`widths` are the columns' shares of the page. The row of `columns` is repeated on each page."""
        table = self.document.add_table(0, len(columns), "Table Grid")
        table.autofit = False
        for column, width in zip(table.columns, widths, strict=True):
            column.width = Cm((_PAGE_WIDTH - 2 * _MARGIN) * width / sum(widths))
        for cells in ([Text(name, bold=True) for name in columns], *rows):
            for cell, piece in zip(table.add_row()._tr.tc_lst, cells, strict=True):
                self._fill(cell.p_lst[0], [piece], "Table Text")
        table.rows[0]._tr.get_or_add_trPr().append(OxmlElement("w:tblHeader"))

    def to_bytes(self) -> bytes:
        buffer = io.BytesIO()
        self.document.save(buffer)
        return buffer.getvalue()

    def _fill(self, paragraph: Any, pieces: Iterable[str | Text], style: str, end: Change = "") -> None:
        if style != "Normal":
            paragraph.style = self._style_ids[style]
        if end:
            mark = OxmlElement("w:rPr")
            mark.append(self._tracked(end))
            paragraph.get_or_add_pPr().append(mark)
        for piece in pieces:
            text = Text(piece) if isinstance(piece, str) else piece
            if text.change:
                paragraph.append(self._tracked(text.change))
            (paragraph[-1] if text.change else paragraph).append(_run(text))

    def _tracked(self, change: Change) -> Any:
        date = self._made.strftime("%Y-%m-%dT%H:%M:%SZ")
        facts = {qn("w:id"): str(next(self._change_ids)), qn("w:author"): AUTHOR, qn("w:date"): date}
        return OxmlElement(_TRACKED[change], facts)


def _run(text: Text) -> Any:
    run: Any = OxmlElement("w:r")
    for name, is_set in (("w:b", text.bold), ("w:i", text.italic)):
        if is_set:
            run.get_or_add_rPr().append(OxmlElement(name))
    for index, line in enumerate(xml_safe(text.text).split("\n")):
        if index:
            run.append(OxmlElement("w:br"))
        words = OxmlElement("w:delText" if text.change == "deleted" else "w:t", {qn("xml:space"): "preserve"})
        words.text = line
        run.append(words)
    return run


def _define_style(document: Any, name: str, look: _Look) -> str:
    """Gives a style of python-docx's template this look, or adds it. Returns the style's id."""
    if name not in document.styles:
        document.styles.add_style(name, WD_STYLE_TYPE.PARAGRAPH).base_style = document.styles["Normal"]
    style = document.styles[name]
    # The template's fonts and colours come from its theme, and would overrule those that are set by name.
    style.element._remove_rPr()
    style.font.name, style.font.size, style.font.bold = _FONT, Pt(look.size), name.startswith("Heading")
    style.font.color.rgb = RGBColor.from_string(look.colour)
    spacing = style.paragraph_format
    spacing.space_before, spacing.space_after, spacing.line_spacing = Pt(look.before), Pt(look.after), 1.1
    if look.indent:
        spacing.left_indent = Pt(look.indent)
    return str(style.style_id)


def _lay_out_pages(document: Any) -> None:
    section = document.sections[0]
    section.page_width, section.page_height = Cm(_PAGE_WIDTH), Cm(_PAGE_HEIGHT)
    section.left_margin = section.right_margin = section.top_margin = section.bottom_margin = Cm(_MARGIN)
    page_number = OxmlElement("w:fldSimple", {qn("w:instr"): "PAGE"})
    page_number.append(_run(Text("1")))
    footer = section.footer.paragraphs[0]
    footer.alignment = WD_ALIGN_PARAGRAPH.CENTER
    footer._p.append(page_number)


def _describe(document: Any, title: str, language: str, made: datetime) -> None:
    """Replaces what the template says of itself."""
    properties = document.core_properties
    properties.title, properties.comments = xml_safe(title)[:_LONGEST_PROPERTY], ""
    properties.author = properties.last_modified_by = AUTHOR
    properties.created = properties.modified = made
    if language:
        document.styles.element.xpath("w:docDefaults//w:lang")[0].set(qn("w:val"), language)
    # With the template's 14, Word would open the file in compatibility mode.
    document.settings.element.xpath("w:compat/*[@w:name='compatibilityMode']")[0].set(qn("w:val"), "15")
