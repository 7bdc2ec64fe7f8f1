"""Reads a PDF file as a person reads its pages. Each step has a module beside this one."""

from collections import defaultdict
from itertools import groupby

from engine.corpus.document import Skipped
from engine.corpus.readers.line_ends import join_lines
from engine.corpus.readers.pdf.footnotes import take_footnotes, with_footnotes
from engine.corpus.readers.pdf.lines import Line
from engine.corpus.readers.pdf.margins import drop_line_numbers, place_margin_numbers
from engine.corpus.readers.pdf.misreadings import mend_misreadings
from engine.corpus.readers.pdf.page_numbers import page_labels, without_stray_numbers
from engine.corpus.readers.pdf.paragraphs import paragraphs_of
from engine.corpus.readers.pdf.reading_order import in_reading_order
from engine.corpus.readers.pdf.running_heads import take_frames
from engine.corpus.readers.pdf.spaced_letters import close_up_letters
from engine.corpus.readers.scans import Recognition, Scan
from engine.corpus.readers.source import Source, Texts
from engine.corpus.structure.marked_text import MarkedText
from engine.errors import LexmapError

_ILLEGIBLE = "scanned, and OCR cannot make it out: scan it again, or type it"


def read_pdf(source: Source) -> Texts:
    """Scanned pages that OCR has not read are reported, and the rest of the file is read without them."""
    # PDFium takes a while to load, and most collections have no PDF.
    from engine.corpus.readers.pdf.pages import read_pages

    pages = read_pages(source.data)
    lines, scanned = [page.lines for page in pages], tuple(index for index, page in enumerate(pages) if page.is_scan)
    rows, failure = source.scans.recognition_of(Scan(source.data, scanned)) if scanned else Recognition({})
    unread = defaultdict(list)
    for page in scanned:
        found = [Line(*row, page) for row in rows.get(page) or ()]
        # If OCR has found only the stamp that is there as text too, the page is blank.
        is_blank = _letters(found) <= 1.2 * _letters(lines[page])
        lines[page] = [] if is_blank else found
        if rows.get(page) is None:
            unread[_ILLEGIBLE if page in rows else failure].append(page)
    if scanned and not any(lines):
        raise LexmapError(failure or _ILLEGIBLE)
    recognised, filled = sum(bool(lines[page]) for page in scanned), sum(map(bool, lines))
    marked = _marked_text(lines, [page.label for page in pages])
    if recognised:
        marked.lines = mend_misreadings(marked.lines)
        marked.metadata["ocr"] = "all pages" if recognised == filled else "some pages"
    skipped = [Skipped(f"{source.file}, {_named(indices)}", reason) for reason, indices in unread.items()]
    return Texts({source.file: marked}, skipped)


def _letters(lines: list[Line]) -> int:
    return sum(sum(map(str.isalpha, line.text)) for line in lines)


def _named(pages: list[int]) -> str:
    """Such as "pages 2–4, 7" for these indices."""
    runs = [[page + 1 for _, page in run] for _, run in groupby(enumerate(pages), lambda pair: pair[1] - pair[0])]
    ranges = (f"{run[0]}–{run[-1]}" if len(run) > 1 else str(run[0]) for run in runs)
    return f"page{'s' * (len(pages) > 1)} {', '.join(ranges)}"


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
