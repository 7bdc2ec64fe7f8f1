"""The layout of the pages: their size, numbers, running heads and columns."""

from copy import deepcopy
from typing import Any

from docx.enum.section import WD_SECTION
from docx.oxml.ns import qn
from docx.section import Section
from docx.shared import Cm

from engine.formats.word.runs import Text, element, text_run

_WIDTH, _HEIGHT, _MARGIN = 21.0, 29.7, 2.5
"""A4, in centimetres."""
TEXT_WIDTH = _WIDTH - 2 * _MARGIN


def lay_out_pages(document: Any, has_title_page: bool) -> None:
    section = document.sections[0]
    section.page_width, section.page_height = Cm(_WIDTH), Cm(_HEIGHT)
    section.left_margin = section.right_margin = section.top_margin = section.bottom_margin = Cm(_MARGIN)
    section.different_first_page_header_footer = has_title_page
    page_number = element("fldSimple", instr="PAGE")
    page_number.append(text_run(Text("1")))
    section.footer.paragraphs[0]._p.append(page_number)


def start_section(document: Any, running_head: str | None, columns: int) -> None:
    """Ends Word's section with the last paragraph. With a `running_head`, the next one starts on a new page."""
    layout = document.element.body.sectPr
    # Word keeps the layout of a section in its last paragraph, and only that of the final section in the body.
    layout.getprevious().set_sectPr(deepcopy(layout))
    for reference in layout.xpath("w:headerReference"):
        layout.remove(reference)
    layout.xpath("w:cols")[0].set(qn("w:num"), str(columns))
    section = Section(layout, document.part)
    section.different_first_page_header_footer = False
    section.start_type = WD_SECTION.CONTINUOUS if running_head is None else WD_SECTION.NEW_PAGE
    if running_head is not None:
        section.header.is_linked_to_previous = False
        section.header.paragraphs[0]._p.append(text_run(Text(running_head)))
