"""Takes running heads and feet off the pages, with the page numbers in them."""

import re
from collections import Counter
from typing import NamedTuple

from engine.corpus.readers.pdf.lines import Line, rows_of, text_of
from engine.corpus.readers.pdf.page_numbers import PageNumber, bare_number, numbers_in

_EDGE = 5
"""The rows at the top and at the foot of a page among which running heads are looked for."""
_NEARBY = 2
"""Odd and even pages, and the opinions within one judgment, each have their own head. It recurs within this reach."""
_LONGEST_SINGLE_HEAD = 80
_RUNS_ON = re.compile(r"[a-z]{2}")
_DIGITS = re.compile(r"\d+")

Row = list[Line]


class Frame(NamedTuple):
    """What was printed at one edge of a page."""

    rows: list[Row]
    """From the edge inwards."""
    number: PageNumber | None

    def text(self) -> str:
        """Without the page number."""
        rows = (text_of([line for line in row if line.text != str(self.number)]) for row in self.rows)
        return "\n".join(row for row in rows if row and not bare_number(row))


def take_frames(pages: list[list[Line]]) -> tuple[list[Frame], list[Frame]]:
    """Removes each page's head and foot from its lines, and returns the heads and the feet."""
    rows = [rows_of(lines) for lines in pages]
    heads = _Edge([page[:_EDGE] for page in rows]).frames()
    feet = _Edge([page[len(head.rows) :][::-1][:_EDGE] for page, head in zip(rows, heads, strict=True)]).frames()
    gone = {line for frame in heads + feet for row in frame.rows for line in row}
    # If all pages are alike, what recurs is their text.
    if len(gone) < sum(map(len, pages)):
        pages[:] = [[line for line in lines if line not in gone] for lines in pages]
    return heads, feet


class _Edge:
    """The tops of all pages, or their feet. Methods take the index of a page, and that of a row from the outside."""

    def __init__(self, rows: list[list[Row]]) -> None:
        self.rows = rows
        self.keys = [[_key(row) for row in page] for page in rows]
        self.counts = Counter(key for page in self.keys for key in set(page))
        self.numbers = [[numbers_in(row) for row in page] for page in rows]
        self.places: set[int] = set()
        """The heights at which most pages have a running head."""

    def frames(self) -> list[Frame]:
        frames = [self._frame(page) for page in range(len(self.rows))]
        worded = [row[0] for frame in frames for row in frame.rows if not bare_number(text_of(row))]
        heights = Counter(round(line.bottom) + slack for line in worded for slack in (-1, 0, 1))
        self.places = {height for height, count in heights.items() if count >= max(2, 0.4 * len(frames))}
        if not self.places:
            return frames
        if max(self.places) - min(self.places) < 3 * worded[0].size:
            self.places = set(range(min(self.places), max(self.places) + 1))
        return [self._frame(page) for page in range(len(self.rows))]

    def _frame(self, page: int) -> Frame:
        number, taken = None, []
        for row, pieces in enumerate(self.rows[page]):
            text = text_of(pieces)
            found = None if number else self._page_number(page, row)
            is_number = bare_number(text) and (found or _is_adorned(text))
            # The head of a first page, or of an opinion of one page, occurs only once. Its place gives it away.
            has_number = number or any(piece.text == str(found) for piece in pieces)
            is_in_place = has_number and self._is_in_place(page, row)
            is_single = is_in_place and len(text) < _LONGEST_SINGLE_HEAD and not _RUNS_ON.match(text)
            if not (is_number or is_single or self._recurs(page, row) or self._is_smudge(page, row)):
                break
            number = number or found
            taken.append(pieces)
        return Frame(taken, number)

    def _nearby(self, page: int) -> list[int]:
        return [other for other in range(len(self.rows))[max(0, page - _NEARBY) : page + _NEARBY + 1] if other != page]

    def _is_in_place(self, page: int, row: int) -> bool:
        return round(self.rows[page][row][0].bottom) in self.places

    def _page_number(self, page: int, row: int) -> PageNumber | None:
        """A number that rises with those of the pages around it, is the page's place in the file, or starts a count."""
        if not (candidates := self.numbers[page][row]):
            return None
        expected = {n.series(other) for other in self._nearby(page) for found in self.numbers[other] for n in found}
        expected.add(PageNumber(page + 1).series(page))
        if self._is_in_place(page, row):
            expected.add(PageNumber(1).series(page))
        return next((number for number in candidates if number.series(page) in expected), None)

    def _is_smudge(self, page: int, row: int) -> bool:
        """Whether a few signs stand further out than the page's number, as those of a fax machine do."""
        texts = [text_of(pieces) for pieces in self.rows[page][row : row + 2]]
        return len(texts) == 2 and len(texts[0]) < 6 and bool(bare_number(texts[1])) and _is_adorned(texts[1])

    def _recurs(self, page: int, row: int) -> bool:
        key, least = self.keys[page][row], 2 if len(self.rows) < 6 else 3
        if row and self._is_in_place(page, row - 1) and not self._is_in_place(page, row):
            # Below the usual head, what a few pages share is text, such as the court's name above each opinion.
            least = max(least, len(self.rows) // 3)
        if not key or self.counts[key] < least:
            return False
        # A title on the first page stays if it is larger than the running head that repeats it.
        same = (
            self.rows[other][self.keys[other].index(key)] for other in self._nearby(page) if key in self.keys[other]
        )
        return any(self.rows[page][row][0].size < 1.2 * other[0].size for other in same)


def _key(row: Row) -> str:
    """What stays the same from page to page in a running head. It is "" for a row that is only a number."""
    text = text_of([line for line in row if not line.text.isdigit()])
    if bare_number(text):
        return ""
    # "Article 5" at the top of several pages is no running head, so only longer lines may differ in digits.
    return _DIGITS.sub("#", text).replace(" ", "") if len(text) > 14 else text


def _is_adorned(number: str) -> bool:
    """Whether a number is written as only those of pages are: "- 4 -" or "Page 4"."""
    return number[0] in "-–—" or (number[:2].isalpha() and number[-1].isdigit() and "-" not in number)
