"""The characters of one page, as PDFium finds them, with the place of each."""

import ctypes
import math
import unicodedata
from typing import Any

import pypdfium2.raw as pdfium

Box = tuple[float, float, float, float]
"""Left, right, bottom and height, as in `Line`."""

# A font may draw "ü" as a "u" with a sign above it. Each of these signs stands for a combining accent.
ACCENTS = {sign: unicodedata.normalize("NFKD", sign)[-1] for sign in "¨´¸¯˘˙˚˛˜˝"}
ACCENTS |= {"`": "\u0300", "ˆ": "\u0302", "ˇ": "\u030c"}
ACCENTS |= {accent: accent for accent in ACCENTS.values()}


class Characters:
    """`text` has one character for each of PDFium's, so its offsets are the indices that the methods take."""

    def __init__(self, text_page: Any) -> None:
        self._page, self._rectangle = text_page.raw, pdfium.FS_RECTF()
        count = text_page.count_chars()
        self.text: str = text_page.get_text_range()
        if len(self.text) != count:
            # PDFium's text leaves some characters out, and Python joins the two halves of a surrogate pair.
            codes = (pdfium.FPDFText_GetUnicode(self._page, index) for index in range(count))
            self.text = "".join("\ufffe" if code == 2 else chr(min(code, 0x10FFFF)) for code in codes)
        turns = sorted(self._turns(count * step // 8) for step in range(1, 8)) if count else [0]
        self._page_turns = turns[len(turns) // 2]

    def box(self, index: int) -> Box:
        """The room that a character takes in its line. A page in landscape is turned until most of it is upright."""
        box = self._rectangle
        pdfium.FPDFText_GetLooseCharBox(self._page, index, box)
        if self._page_turns:
            return self._upright(box.left, box.right, box.bottom, box.top)
        return box.left, box.right, -box.bottom, box.top - box.bottom

    def middle_of_ink(self, index: int) -> float:
        """How far from the left the character is really drawn. A combining accent is drawn outside its own box."""
        sides = [ctypes.c_double() for _ in range(4)]
        pdfium.FPDFText_GetCharBox(self._page, index, *sides)
        left, right, _, _ = self._upright(*(side.value for side in sides))
        return (left + right) / 2

    def is_askew(self, index: int) -> bool:
        """Whether a character runs in another direction than most, as those of a stamp along the edge do."""
        return self._turns(index) != self._page_turns

    def _turns(self, index: int) -> int:
        """Clockwise quarter turns."""
        return round(max(0, pdfium.FPDFText_GetCharAngle(self._page, index)) / (math.pi / 2)) % 4

    def _upright(self, left: float, right: float, bottom: float, top: float) -> Box:
        for _ in range(self._page_turns):
            left, right, bottom, top = -top, -bottom, left, right
        return left, right, -bottom, top - bottom
