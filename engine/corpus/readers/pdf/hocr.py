"""Makes lines of what Tesseract writes in the format hOCR, without the specks and punched holes that it reads too."""

import re
from itertools import pairwise
from statistics import fmean, median
from typing import NamedTuple

from engine.corpus.readers.scans import Row
from engine.formats.xml import Element

_UNSURE, _SURE = 45, 85
"""Levels of confidence in a word."""
_SHORT = 5
"""Characters in a piece that may be a speck."""
_MEANINGFUL = re.compile(r"\w|[§%€$&]|^[-–—•]$")


class Recognised(NamedTuple):
    """One page."""

    rows: list[Row]
    confidence: float
    """Tesseract's own, from 0 to 100. Good print has about 90, and text in another script or upside down about 40."""
    is_sideways: bool
    """Tesseract reads a page that lies on its side, but the places of the lines are then of no use."""

    @property
    def text(self) -> str:
        return " ".join(row[0] for row in self.rows)


class _Word(NamedTuple):
    text: str
    left: float
    right: float
    confidence: float

    @property
    def is_speck(self) -> bool:
        return not _MEANINGFUL.search(self.text) or (len(self.text) < 3 and self.confidence < _UNSURE)


def read_hocr(root: Element, scale: float) -> Recognised:
    """`scale` turns dots into points."""
    lines = {line: list(map(_word, line)) for line in root.iter("{*}span") if "x_size" in line.get("title", "")}
    usual_size = median([_numbers(line, "x_size")[0] for line in lines] or [0])
    long = [words for words in lines.values() if len(words) > 5] or [[_Word("", 0, float("inf"), 0)]]
    margins = median(words[0].left for words in long), median(words[-1].right for words in long)
    rows = []
    for line, words in lines.items():
        # The size of a line is only estimated, so a small difference means nothing.
        size = _numbers(line, "x_size")[0]
        size = size if abs(size - usual_size) > 0.35 * usual_size else usual_size
        left, _, right, bottom = _numbers(line, "bbox")
        slope, rise = _numbers(line, "baseline") or (0, 0)
        foot = bottom + rise + slope * (right - left) / 2 + size / 4
        for piece in filter(None, (_without_specks(piece, margins) for piece in _pieces(words, size))):
            places = (piece[0].left, piece[-1].right, foot, 1.2 * size)
            start, end, below, height = (round(place * scale, 1) for place in places)
            rows.append((" ".join(word.text for word in piece), start, end, below, max(height, 1)))
    confidence = fmean([word.confidence for words in lines.values() for word in words if word.text] or [0])
    return Recognised(rows, confidence, 2 * sum(bool(_numbers(line, "textangle")) for line in lines) > len(lines))


def _pieces(words: list[_Word], size: float) -> list[list[_Word]]:
    """Splits a line at its wide gaps, as the lines of a text layer are."""
    pieces = [words[:1]]
    for before, word in pairwise(words):
        if word.left - before.right > 1.3 * size:
            pieces.append([])
        pieces[-1].append(word)
    return [[word for word in piece if word.text] for piece in pieces]


def _without_specks(piece: list[_Word], margins: tuple[float, float]) -> list[_Word]:
    """Specks stand at the ends of a piece, or are a piece of their own, most often in the margin."""
    kept = [at for at, word in enumerate(piece) if not word.is_speck]
    if not kept:
        return []
    piece = piece[kept[0] : kept[-1] + 1]
    is_outside = piece[-1].right < margins[0] or piece[0].left > margins[1]
    is_doubtful = fmean(word.confidence for word in piece) < (_SURE if is_outside else _UNSURE)
    return [] if is_doubtful and sum(len(word.text) for word in piece) <= _SHORT else piece


def _word(element: Element) -> _Word:
    left, _, right, _ = _numbers(element, "bbox")
    return _Word("".join(map(str, element.itertext())).strip(), left, right, _numbers(element, "x_wconf")[0])


def _numbers(element: Element, name: str) -> list[float]:
    """hOCR has an element's properties in its title: "bbox 10 20 90 40; x_wconf 96"."""
    properties = dict(entry.strip().partition(" ")[::2] for entry in element.get("title", "").split(";"))
    return [float(number) for number in properties.get(name, "").split()]
