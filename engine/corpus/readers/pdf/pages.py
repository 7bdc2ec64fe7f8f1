"""Opens a PDF file with PDFium, and gets the lines of each page or its picture."""

import math
import re
import threading
from typing import Any, NamedTuple

import pypdfium2
import pypdfium2.raw as pdfium

from engine.corpus.readers.pdf.characters import Characters
from engine.corpus.readers.pdf.lines import Line
from engine.corpus.readers.pdf.page_numbers import bare_number
from engine.corpus.readers.pdf.text_layer import text_lines
from engine.corpus.readers.scans import Picture
from engine.errors import LexmapError

_PDFIUM = threading.Lock()
"""PDFium may be used by only one thread at a time, even for different files. Otherwise the process crashes."""
_MOST_STAMPED = 700
"""A registry's stamp or a printer's header on a scan has at most this many characters."""
_MOST_INSIDE = 100
"""At most this many of them stand away from the page's edges, as a watermark or the name of an exhibit does."""
_LEAST_PICTURE = 0.25
"""The share of a scanned page that pictures cover."""
_FEWEST_OUTLINES = 200
"""A page with shapes enough for this many letters is taken to have its text as curves."""
_MOST_DOTS = 40_000_000
# Without a table of their characters, fonts give control codes or private ones.
_UNREADABLE = re.compile("[\x00-\x08\x0e-\x1f\ue000-\uf8ff\ufffd]")


class Page(NamedTuple):
    lines: list[Line]
    label: str
    """The number that a PDF viewer shows for it."""
    is_scan: bool
    """Whether it needs OCR, since its text is a picture or has no readable characters."""


def read_pages(data: bytes) -> list[Page]:
    with _PDFIUM, _open(data) as pdf:
        return [_read_page(pdf, index) for index in range(len(pdf))]


def picture_of(data: bytes, index: int, dots_per_inch: int, turn: int = 0) -> Picture:
    """A page in shades of grey, turned clockwise by `turn` degrees. A huge page gets fewer dots."""
    with _PDFIUM, _open(data) as pdf:
        page = pdf[index]
        scale = min(dots_per_inch / 72, math.sqrt(_MOST_DOTS / math.prod(page.get_size())))
        dots = page.render(scale, rotation=turn, grayscale=True).to_numpy()
        height, width = dots.shape[:2]
        return Picture(b"P5 %d %d 255\n" % (width, height) + dots.tobytes(), 72 * scale)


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
    characters = Characters(text_page)
    lines = text_lines(characters, index)
    is_garbled = 3 * len(_UNREADABLE.findall(characters.text)) > len(characters.text) > _MOST_INSIDE
    is_scan = is_garbled or (len(characters.text) < _MOST_STAMPED and _is_picture(page, lines))
    page.close()
    return Page([] if is_garbled else lines, str(bare_number(pdf.get_page_label(index)) or index + 1), is_scan)


def _is_picture(page: Any, lines: list[Line]) -> bool:
    """Whether a page with little text shows more than that."""
    left, bottom, right, top = page.get_bbox()
    edge = (top - bottom) / 8
    if sum(len(line.text) for line in lines if bottom + edge < -line.bottom < top - edge) > _MOST_INSIDE:
        return False
    covered, outlines = 0.0, 0
    for shape in page.get_objects():
        if shape.type == pdfium.FPDF_PAGEOBJ_TEXT:
            # A program that has done OCR lays its text invisibly over the picture.
            if pdfium.FPDFTextObj_GetTextRenderMode(shape) == pdfium.FPDF_TEXTRENDERMODE_INVISIBLE and lines:
                return False
        elif shape.type == pdfium.FPDF_PAGEOBJ_IMAGE:
            covered += _area(shape)
        elif shape.type == pdfium.FPDF_PAGEOBJ_PATH:
            # A letter takes about twenty strokes, and a table's rule at most five.
            outlines += pdfium.FPDFPath_CountSegments(shape) // 10
    return covered > _LEAST_PICTURE * (right - left) * (top - bottom) or outlines > _FEWEST_OUTLINES


def _area(image: Any) -> float:
    """An image is a square of one point, which its own matrix scales, and those of the forms around it."""
    area = 1.0
    while image is not None:
        a, b, c, d, _, _ = image.get_matrix().get()
        area, image = area * abs(a * d - b * c), image.container
    return area
