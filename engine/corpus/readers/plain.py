"""Reads plain text, and finds its paragraphs if it is wrapped at a margin."""

import itertools
from collections.abc import Sequence

from engine.corpus.readers.line_ends import is_broken_off, join_lines
from engine.corpus.structure.marked_text import MarkedText
from engine.languages.language import gather
from engine.languages.patterns import lazy_pattern

_WIDEST_WRAP = 135
"""A text is not wrapped if more than one line in fifty is longer than this."""
_ITEM = lazy_pattern(r"(?:\(?\d{1,4}[.)]?|\[\d+\]|\(?[a-z]{1,3}\)|[-–—•*])\s")
_ITEM_ENDS = tuple(f"; {word}" for word in gather("coordinators"))


def read_text(text: str) -> MarkedText:
    return MarkedText(paragraphs(text.splitlines()))


def paragraphs(lines: Sequence[str]) -> list[str]:
    """The lines that are not empty. If the text was wrapped at a margin, those of a paragraph are joined again."""
    lines = list(map(str.strip, lines))
    filled = list(filter(None, lines))
    lengths = sorted(map(len, filled))
    if not lengths or lengths[-1 - len(lengths) // 50] > _WIDEST_WRAP:
        return filled
    # Wrapping shows in lines that begin in lower case after a long one.
    run_on = sum(line[:1].islower() and len(before) > 40 for before, line in itertools.pairwise(lines))
    return _unwrap(lines, lengths) if run_on * 8 > len(filled) else filled


def _unwrap(lines: Sequence[str], lengths: Sequence[int]) -> list[str]:
    """Joins each line to the one before it if that one ran up to the margin. `lengths` are the lines', sorted."""
    width = lengths[len(lengths) * 9 // 10]
    joined: list[list[str]] = []
    before = ""
    for line in lines:
        if line and before and _continues(before, line, width):
            joined[-1].append(line)
        elif line:
            joined.append([line])
        before = line
    return join_lines(joined)


def _continues(before: str, line: str, width: int) -> bool:
    """Whether `line` is in the same paragraph as `before`, mainly because its first word had no room there."""
    if is_broken_off(before, line) and len(before) > width * 0.6:
        return True
    closed = before[-1] in ".:;?!’”)" or before.endswith(_ITEM_ENDS)
    if _ITEM.match(line) and (closed or before[-1] == ","):
        return False
    heading = line.isupper() or (line[0].isupper() and line[-1].isalnum() and len(line) < width / 2)
    if closed and heading and not before.isupper():
        return False
    full = len(before) + len(line.partition(" ")[0]) >= width * (0.9 if closed else 0.8)
    return full or (line[0].islower() and not closed and len(before) > width * 0.6 and not before.isupper())
