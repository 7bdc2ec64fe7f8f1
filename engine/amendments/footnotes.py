"""Keeps footnotes out of a provision's wording, since formats put them in different places and number them anew."""

import re
import unicodedata

from engine.languages.patterns import lazy_pattern
from engine.languages.words import RAISED_DIGITS

MARK = lazy_pattern(rf"⁽[{RAISED_DIGITS}]+⁾")
"""A reference to a footnote, as `set_footnotes_apart` leaves it. The brackets tell it from the "²" of "m²"."""

_NOTE = lazy_pattern(rf"([{RAISED_DIGITS}]+)\s")
_BRACKETED = lazy_pattern(rf"\(\s?([{RAISED_DIGITS}]+)\s?\)")
_PLAIN_MARK = lazy_pattern(r"(?<=[^\n])\(\s?\d{1,3}\s?\)")
"""At the start of a paragraph, "(4)" is that paragraph's number."""
_PLAIN_DIGITS = {ord(raised): str(unicodedata.digit(raised)) for raised in RAISED_DIGITS}
_CONTEXT = 30
"""So many characters before a mark must be the same in both versions."""


def set_footnotes_apart(paragraphs: list[str]) -> tuple[list[str], list[str]]:
    """Returns the paragraphs that are no footnotes, and the footnotes without their numbers.

    A footnote begins with a raised number that also stands within the paragraph before it. That tells it from a
    paragraph of a Swiss act, which begins with a raised number too. With brackets, as at the foot of a page of
    the Official Journal, the number is always a footnote's.
    """
    own: list[str] = []
    notes = []
    for printed in paragraphs:
        paragraph = _BRACKETED.sub(r"⁽\1⁾", printed)
        if own and (mark := MARK.match(paragraph)):
            notes.append(paragraph[mark.end() :].lstrip())
            continue
        if own and (note := _NOTE.match(paragraph)):
            reference = rf"(?<=[^⁽{RAISED_DIGITS}]){note[1]}(?![{RAISED_DIGITS}])"
            own[-1], found = re.subn(reference, rf"⁽{note[1]}⁾", own[-1], count=1)
            if found or f"⁽{note[1]}⁾" in own[-1]:
                notes.append(paragraph[note.end() :])
                continue
        own.append(paragraph)
    return own, notes


def without_marks(text: str, other: str) -> str:
    """The text without its references to footnotes.

    Some formats print such a reference as a plain "(4)". It counts as one where the `other` version has a `MARK`.
    """
    contexts = {_before(other, mark.start()) for mark in MARK.finditer(other)}
    if contexts and not MARK.search(text):
        return _PLAIN_MARK.sub(lambda mark: "" if _before(text, mark.start()) in contexts else mark[0], text)
    return MARK.sub("", text)


def with_plain_digits(text: str) -> str:
    """Not every format can raise the "2" of "m²", and the reader of PDFs may raise a digit by mistake."""
    return text.translate(_PLAIN_DIGITS)


def _before(text: str, position: int) -> str:
    """The letters and digits just before a position."""
    window = _PLAIN_MARK.sub("", MARK.sub("", text[max(position - 4 * _CONTEXT, 0) : position]))
    return re.sub(r"\W", "", window)[-_CONTEXT:]
