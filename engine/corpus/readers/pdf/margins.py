"""Numbers in the margin. Those of lines are dropped, and those of paragraphs (Randnummern) go before their text."""

from collections import defaultdict
from itertools import chain, pairwise
from statistics import median

from engine.corpus.readers.pdf.lines import Line, rows_of, text_of

_FEWEST_LINE_NUMBERS = 8


def drop_line_numbers(pages: list[list[Line]]) -> None:
    """Pleadings, transcripts and bills number every line, or every fifth. One clear page decides for the others."""
    margins = [_in_margins(lines) for lines in pages]
    for side in (0, 1):
        clear = [page[side] for page, lines in zip(margins, pages, strict=True) if _count_lines(page[side], lines)]
        if not clear:
            continue
        # Only the pages that are numbered in the same place count, since an exhibit may have numbers of its own.
        places = {round(number.right) for numbers in clear for number in numbers}
        for lines, page in zip(pages, margins, strict=True):
            gone = {number for number in page[side] if any(abs(number.right - x) < number.size / 2 for x in places)}
            lines[:] = [line for line in lines if line not in gone]


def place_margin_numbers(pages: list[list[Line]]) -> None:
    """Gives each number of a rising count to the line beside it, or else to the next line below it."""
    margins = [_in_margins(lines) for lines in pages]
    for side in (0, 1):
        numbers = [number for page in margins for number in page[side]]
        # The numbers at the right of a table of contents or of prices seldom rise by one.
        rising = sum(int(second.text) == int(first.text) + 1 for first, second in pairwise(numbers))
        if not numbers or 3 * rising < 2 * len(numbers):
            continue
        gone = set(numbers)
        rest = [[line for line in lines if line not in gone] for lines in pages]
        firsts = [[row[0] for row in rows_of(lines)] for lines in rest]
        lines = {number: _line_of(number, firsts) for number in numbers}
        # Numbers that mostly stand alone are those of pages, in a text that was printed again with other breaks.
        if 2 * sum(bool(line and line.is_beside(number)) for number, line in lines.items()) > len(numbers):
            pages[:] = rest
            for number, line in lines.items():
                if line:
                    line.number = number.text


def _line_of(number: Line, firsts: list[list[Line]]) -> Line | None:
    """`firsts` has, for each page, the first piece of each row."""
    below = (line for line in firsts[number.page] if line.bottom > number.bottom - number.size / 2)
    return next(chain(below, *firsts[number.page + 1 : number.page + 2]), None)


def _in_margins(lines: list[Line]) -> tuple[list[Line], list[Line]]:
    """The bare numbers to the left of a page's text, and those to the right of it, from top to bottom."""
    numbers = sorted((line for line in lines if _is_number(line)), key=lambda line: line.bottom)
    text = [line for line in lines if not _is_number(line) and len(line.text) > 15] if numbers else []
    if not text:
        return [], []
    # A few lines may stick out, such as a heading or a long address.
    lefts, rights = sorted(line.left for line in text), sorted((line.right for line in text), reverse=True)
    left, right = lefts[len(text) // 4], rights[len(text) // 8]
    return [line for line in numbers if line.right < left], [line for line in numbers if line.left > right]


def _is_number(line: Line) -> bool:
    return len(line.text) < 5 and line.text.isdecimal()


def _count_lines(numbers: list[Line], lines: list[Line]) -> bool:
    """Whether these numbers count the lines of their page."""
    by_step = defaultdict(list)
    for first, second in pairwise(numbers):
        by_step[int(second.text) - int(first.text)].append(second.bottom - first.bottom)
    if len(by_step[5]) >= max(2, len(numbers) - 2) and all(int(number.text) % 5 == 0 for number in numbers[1:]):
        return True
    if len(pitches := by_step[1]) < _FEWEST_LINE_NUMBERS - 1:
        return False
    # Unlike those of a list or of short paragraphs, they stand beside lines that go on with a sentence.
    rows, usual = rows_of(lines), median(pitches)
    numbered = [row for row in rows if any(line in numbers for line in row)]
    texts = [text_of([line for line in row if line not in numbers]) for row in numbered]
    running_on = sum(before[-1:].isalpha() and text[:1].islower() for before, text in pairwise(texts))
    is_regular = sum(abs(pitch - usual) < 0.1 * usual for pitch in pitches) > 0.9 * len(pitches)
    return (is_regular or len(texts) > 0.8 * len(rows)) and running_on >= max(2, len(texts) / 10)
