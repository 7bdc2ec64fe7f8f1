"""The styles that a paragraph may have, and how each looks."""

from typing import Any, NamedTuple

from docx.enum.style import WD_STYLE_TYPE
from docx.enum.text import WD_ALIGN_PARAGRAPH, WD_TAB_ALIGNMENT, WD_TAB_LEADER
from docx.shared import Cm, Pt, RGBColor

from engine.formats.word.pages import TEXT_WIDTH

_FONT = "Cambria"
_INK, _SOFT, _ACCENT = "1B252D", "55616B", "17647A"


class _Look(NamedTuple):
    """How a paragraph style looks. All sizes are in points."""

    size: float
    before: float = 0
    after: float = 6
    colour: str = _INK
    indent: float = 0
    hanging: float = 0
    """How far its first line starts left of the others. A tab in that line leads to `indent`."""
    bold: bool = False
    with_next: bool = False
    """Whether it stays on one page with the paragraph after it."""
    unbroken: bool = False
    centred: bool = False
    has_page_number: bool = False
    """Whether a further tab leads to the right margin, over dots."""


_STYLES = {
    "Normal": _Look(11),
    "Title": _Look(22, after=10),
    "Subtitle": _Look(12, after=10, colour=_SOFT),
    "Heading 1": _Look(15, before=18, colour=_ACCENT, bold=True),
    "Heading 2": _Look(12.5, before=14, after=4, bold=True),
    "Heading 3": _Look(11, before=10, after=3, bold=True),
    "Quote": _Look(10.5, indent=24),
    "List Bullet": _Look(11, after=3),
    "Remark": _Look(9.5, after=4, colour=_SOFT),
    "Lead-in": _Look(9.5, before=8, after=2, colour=_SOFT, indent=24, bold=True, with_next=True),
    "Table Text": _Look(10, before=2, after=2),
    "Header": _Look(9, after=0, colour=_SOFT, centred=True),
    "Footer": _Look(9, after=0, colour=_SOFT, centred=True),
    "footnote text": _Look(9, after=2),
}
"""The styles of every file. "Remark" is for what lexmap says about the text, such as its source."""
_MARGIN = 40
"""In a book, the numbers of the sections stand in a margin of this width."""
_BOOK_STYLES = {
    "Title": _Look(30, before=170, after=18, colour=_ACCENT, centred=True),
    "Subtitle": _Look(14, after=14, colour=_SOFT, centred=True),
    "Imprint": _Look(10, after=4, colour=_SOFT, centred=True),
    "TOC Heading": _Look(20, after=16, colour=_ACCENT, bold=True),
    "Heading 1": _Look(20, after=16, colour=_ACCENT, indent=_MARGIN, hanging=_MARGIN, bold=True),
    "Heading 2": _Look(14, before=24, after=4, colour=_ACCENT, indent=_MARGIN, hanging=_MARGIN, bold=True),
    "Heading 3": _Look(11, before=16, after=3, indent=_MARGIN, hanging=_MARGIN, bold=True),
    "Keywords": _Look(9.5, after=4, colour=_SOFT, indent=_MARGIN, with_next=True),
    "Rubric": _Look(9, before=6, after=2, colour=_ACCENT, indent=_MARGIN, bold=True, with_next=True),
    "Authority": _Look(9.5, after=1, indent=_MARGIN + 12, hanging=12, unbroken=True),
    "Quote": _Look(10.5, before=8, after=2, indent=_MARGIN, with_next=True, unbroken=True),
    "Source": _Look(9, after=4, colour=_SOFT, indent=_MARGIN + 12, unbroken=True),
    "Own Note": _Look(10.5, after=4, indent=_MARGIN),
    "toc 1": _Look(11, before=10, after=2, indent=24, hanging=24, bold=True, has_page_number=True),
    "toc 2": _Look(10.5, before=3, after=1, indent=56, hanging=32, has_page_number=True),
    "toc 3": _Look(9.5, after=0, colour=_SOFT, indent=96, hanging=40, has_page_number=True),
    "table of authorities": _Look(9.5, after=2, indent=14, hanging=14, unbroken=True),
    "index heading": _Look(11, before=9, after=2, colour=_ACCENT, bold=True, with_next=True),
    "index 1": _Look(9.5, after=1, indent=24, hanging=24, unbroken=True),
    "index 2": _Look(9.5, after=1, indent=24, hanging=14, unbroken=True),
}
"""What a book adds or changes. The names in lower case are Word's own, which it spells so in its files."""
FOOTNOTE_NUMBER = "footnote reference"
"""The one style of characters."""


def define_styles(document: Any, is_book: bool) -> dict[str, str]:
    """Gives the styles of python-docx's template their looks, and adds those it lacks. Returns their ids by name."""
    looks = _STYLES | _BOOK_STYLES if is_book else _STYLES
    number = document.styles.add_style(FOOTNOTE_NUMBER, WD_STYLE_TYPE.CHARACTER, builtin=True)
    number.font.superscript = True
    return {name: _define(document, name, look) for name, look in looks.items()} | {FOOTNOTE_NUMBER: number.style_id}


def _define(document: Any, name: str, look: _Look) -> str:
    if name not in document.styles:
        added = document.styles.add_style(name, WD_STYLE_TYPE.PARAGRAPH, builtin=name.islower())
        added.base_style = document.styles["Normal"]
    style = document.styles[name]
    # The template's fonts and colours come from its theme, and would overrule those that are set by name.
    style.element._remove_rPr()
    style.font.name, style.font.size, style.font.bold = _FONT, Pt(look.size), look.bold
    style.font.color.rgb = RGBColor.from_string(look.colour)
    layout = style.paragraph_format
    layout.space_before, layout.space_after, layout.line_spacing = Pt(look.before), Pt(look.after), 1.1
    layout.widow_control = True
    if look.indent:
        layout.left_indent, layout.first_line_indent = Pt(look.indent), Pt(-look.hanging)
    if look.hanging:
        layout.tab_stops.add_tab_stop(Pt(look.indent))
    if look.has_page_number:
        layout.tab_stops.add_tab_stop(Cm(TEXT_WIDTH), WD_TAB_ALIGNMENT.RIGHT, WD_TAB_LEADER.DOTS)
    if look.with_next:
        layout.keep_with_next = True
    if look.unbroken:
        layout.keep_together = True
    if look.centred:
        layout.alignment = WD_ALIGN_PARAGRAPH.CENTER
    return str(style.style_id)
