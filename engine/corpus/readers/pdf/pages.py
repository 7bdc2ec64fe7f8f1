"""Opens a PDF file with PDFium, and gets the lines of each page."""

import threading
from typing import Any, NamedTuple

import pypdfium2

from engine.corpus.readers.pdf.characters import Characters
from engine.corpus.readers.pdf.lines import Line
from engine.corpus.readers.pdf.page_numbers import bare_number
from engine.corpus.readers.pdf.text_layer import text_lines
from engine.errors import LexmapError

_PDFIUM = threading.Lock()
"""PDFium may be used by only one thread at a time, even for different files. Otherwise the process crashes."""


class Page(NamedTuple):
    lines: list[Line]
    label: str
    """The number that a PDF viewer shows for it."""


def read_pages(data: bytes) -> list[Page]:
    with _PDFIUM, _open(data) as pdf:
        return [_read_page(pdf, index) for index in range(len(pdf))]


def _open(data: bytes) -> Any:
    try:
        return pypdfium2.PdfDocument(data)
    except pypdfium2.PdfiumError as error:
        if "password" in str(error).lower():
            raise LexmapError("locked with a password: save a copy without it") from error
        raise LexmapError("a damaged PDF: download or save it again") from error


def _read_page(pdf: Any, index: int) -> Page:
    page = pdf[index]
    text_page = page.get_textpage()
    lines = text_lines(Characters(text_page), index)
    page.close()
    return Page(lines, str(bare_number(pdf.get_page_label(index)) or index + 1))
