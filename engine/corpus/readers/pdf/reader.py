"""Reads a PDF file as a person reads its pages. Each step has a module beside this one."""

from engine.corpus.readers.line_ends import join_lines
from engine.corpus.readers.pdf.footnotes import take_footnotes, with_footnotes
from engine.corpus.readers.pdf.lines import Line
from engine.corpus.readers.pdf.margins import drop_line_numbers, place_margin_numbers
from engine.corpus.readers.pdf.page_numbers import page_labels, without_stray_numbers
from engine.corpus.readers.pdf.paragraphs import paragraphs_of
from engine.corpus.readers.pdf.reading_order import in_reading_order
from engine.corpus.readers.pdf.running_heads import take_frames
from engine.corpus.readers.pdf.spaced_letters import close_up_letters
from engine.corpus.structure.marked_text import MarkedText
from engine.errors import LexmapError


def read_pdf(data: bytes) -> MarkedText:
    # PDFium takes a while to load, and most collections have no PDF.
    from engine.corpus.readers.pdf.pages import read_pages

    pages = read_pages(data)
    if sum(len(line.text) for page in pages for line in page.lines) < 5 * len(pages):
        raise LexmapError("no text layer: run OCR on it first")
    return _marked_text([page.lines for page in pages], [page.label for page in pages])


def _marked_text(pages: list[list[Line]], own_labels: list[str]) -> MarkedText:
    drop_line_numbers(pages)
    heads, feet = take_frames(pages)
    labels = page_labels([head.number for head in heads], [foot.number for foot in feet], own_labels)
    place_margin_numbers(pages)
    pages = list(map(in_reading_order, pages))
    notes = take_footnotes(pages)
    for lines, label in zip(pages, labels, strict=True):
        if lines and label == "1":
            lines[0].opens = True
    paragraphs = with_footnotes(
        paragraphs_of(without_stray_numbers([line for lines in pages for line in lines])), notes
    )
    marked = MarkedText(close_up_letters(join_lines([[line.text for line in lines] for lines in paragraphs])))
    latest = -1
    for index, paragraph in enumerate(paragraphs):
        if number := "".join(line.number for line in paragraph):
            marked.lines[index] = f"{number} {marked.lines[index]}"
        first, last = paragraph[0].page, paragraph[-1].page
        label = labels[first] if labels[first] == labels[last] else f"{labels[first]}–{labels[last]}"
        marked.mark(index, page=label, running_head=heads[first].text() if first > latest else "")
        latest = max(latest, first)
    return marked
