"""Makes lines of the characters that a page holds as text.

Asking PDFium for the place of every character would take five times as long as getting the text. So only the ends of
each line are measured, and the few places within it where the text gives a reason to look.
"""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise

from engine.corpus.readers.pdf.characters import ACCENTS, Box, Characters
from engine.corpus.readers.pdf.lines import Line
from engine.languages.patterns import lazy_pattern
from engine.languages.words import RAISED_DIGITS

_WIDE_GAP = 0.8
"""A gap of this many times the size of the type may part two columns, or a number from its text."""

# PDFium leaves U+FFFE in place of a hyphen at the end of a line, and puts no line break after it.
_LINE = lazy_pattern(r"\S(?:[^\r\n\ufffe]*\S)?")
_LETTERS = lazy_pattern(r"[a-zа-яα-ω]{2}")
_DIGITS = lazy_pattern(r"[0-9]+")
_ACCENT = lazy_pattern(f"[{''.join(ACCENTS)}]")
_SPACE = lazy_pattern(r"\s+")
_BEFORE_MARK = lazy_pattern(r" +(?=[0-9*†‡])")
_LEADING_NUMBER = lazy_pattern(r"\d{1,4}(\s+)")
_TRAILING_NUMBER = lazy_pattern(r"(?<=\S)(\s+)\d{1,4}$")
_PROBES = 10
"""To see whether a page has columns, about this many of its lines have their gaps measured."""

Span = tuple[int, int, Line]
"""A range of the page's characters, with its line, which has no text yet."""


def text_lines(characters: Characters, page: int) -> list[Line]:
    """In the order in which they are drawn. A line is split where a wide gap may matter."""
    spans = _uncovered(characters, _spans(characters))
    changes = _printed_soft_hyphens(characters) | _accents(characters) | _raised_numbers(characters, spans)
    letters = [changes.get(index, letter) for index, letter in enumerate(characters.text)] if changes else None
    gutters = _gutters(characters, spans)
    lines = []
    for span in spans:
        for start, end, line in _pieces(characters, span, gutters):
            text = "".join(letters[start:end]) if letters else characters.text[start:end]
            line.text, line.page = _clean(text), page
            if line.text:
                lines.append(line)
    return lines


def _clean(text: str) -> str:
    text = text.replace("\r\n", "").replace("\ufffe", "-")
    if not text.isascii():
        # The halves of surrogate pairs are joined. NFC matters already here, as some fonts call ";" a Greek sign.
        text = unicodedata.normalize("NFC", text.encode("utf-16", "surrogatepass").decode("utf-16", "replace"))
    return " ".join(text.split())


def _printed_soft_hyphens(characters: Characters) -> dict[int, str]:
    """Many fonts have one glyph for both kinds of hyphen. One that takes room is a real one."""
    boxes = {match.start(): characters.box(match.start()) for match in re.finditer("\xad", characters.text)}
    return {index: "-" for index, (left, right, _, size) in boxes.items() if right - left > size / 10}


def _spans(characters: Characters) -> list[Span]:
    """PDFium's lines. Those that it broke at a raised or lowered character are whole again."""
    spans: list[Span] = []
    for start, end in _printed_lines(characters):
        line = _measure(characters, start, end)
        if spans:
            begun, _, before = spans[-1]
            if abs(line.left - before.right) < before.size / 2 and line.is_beside(before):
                spans[-1] = (begun, end, _measure(characters, begun, end))
                continue
        spans.append((start, end, line))
    return spans


def _printed_lines(characters: Characters) -> Iterator[tuple[int, int]]:
    """PDFium puts only a space before a line that begins with a raised character, as a footnote does."""
    for match in _LINE.finditer(characters.text):
        start, end = match.span()
        spaces = [space.span() for space in _BEFORE_MARK.finditer(characters.text, start, end)]
        if spaces and _is_below(characters.box(end - 1), characters.box(start)):
            for stop, begin in spaces:
                before, after = characters.box(stop - 1), characters.box(begin)
                if after[0] < before[0] and _is_below(after, before):
                    yield start, stop
                    start = begin
        yield start, end


def _is_below(box: Box, other: Box) -> bool:
    return box[2] > other[2] + other[3] / 2


def _measure(characters: Characters, start: int, end: int) -> Line:
    first, last = characters.box(start), characters.box(end - 1)
    # The ends may be a bullet or a footnote's number, so a letter in the middle tells the size best.
    letters = _LETTERS.search(characters.text, (start + end) // 2, end)
    _, _, bottom, size = characters.box(letters.start()) if letters else first if first[3] > last[3] else last
    line = Line("", min(first[0], last[0]), max(first[1], last[1]), bottom, max(size, 1))
    if abs(first[2] - last[2]) > 3 * line.size and characters.is_askew(start):
        # Text that runs up the margin is set above the page, where it is found if it recurs, and breaks no row.
        line.bottom = -1e4
    return line


def _uncovered(characters: Characters, spans: list[Span]) -> list[Span]:
    """Leaves out a line over which another is printed later, as a corrected running head or a false bold type is."""
    covered = set()
    for pair in pairwise(sorted(spans, key=lambda span: span[2].bottom)):
        if pair[1][2].bottom - pair[0][2].bottom < pair[0][2].size / 4:
            (_, _, under), (start, end, over) = sorted(pair, key=lambda span: span[0])
            shared = min(under.right, over.right) - max(under.left, over.left)
            if shared > 0.9 * under.width > over.width / 3 and any(map(str.isalpha, characters.text[start:end])):
                covered.add(under)
    return [span for span in spans if span[2] not in covered]


def _gutters(characters: Characters, spans: list[Span]) -> list[float]:
    """The places where several of the lines have a wide gap, as they do if columns are drawn row by row."""
    gaps = []
    for start, end, line in spans[:: len(spans) // _PROBES + 1]:
        spaces = _SPACE.finditer(characters.text, start + (end - start) // 4, end - (end - start) // 4)
        gaps += [gap for space in spaces if (gap := _wide_gap(characters, space.span(), line.size))]
    # The lines of the second column begin at the same place.
    ends = Counter(round(right) for _, right in gaps)
    return [end - 1 for end, count in ends.items() if count > 1 and 8 * count > len(gaps)]


def _pieces(characters: Characters, span: Span, gutters: list[float]) -> Iterator[Span]:
    """Splits a line at the wide gaps in the gutters, after a first number and before a last one."""
    start, end, line = span
    text = characters.text
    leading = text[start].isdigit() and _LEADING_NUMBER.match(text, start, end)
    trailing = text[end - 1].isdigit() and _TRAILING_NUMBER.search(text, max(start, end - 99), end)
    cuts = {
        number.span(1) for number in (leading, trailing) if number and _wide_gap(characters, number.span(1), line.size)
    }
    for space in _SPACE.finditer(text, start, end) if gutters else ():
        gap = _wide_gap(characters, space.span(), line.size)
        if gap and any(gap[0] < gutter < gap[1] for gutter in gutters):
            cuts.add(space.span())
    if not cuts:
        yield span
        return
    for (_, begin), (stop, _) in pairwise([(start, start), *sorted(cuts), (end, end)]):
        yield begin, stop, _measure(characters, begin, stop)


def _wide_gap(characters: Characters, space: tuple[int, int], size: float) -> tuple[float, float] | None:
    """The left and right of the gap that this range of white space stands for, if it is wide."""
    before, after = characters.box(space[0] - 1), characters.box(space[1])
    # A number in the right margin may be drawn before its line.
    left, right = (before[1], after[0]) if before[0] < after[0] else (after[1], before[0])
    return (left, right) if right - left > _WIDE_GAP * size else None


def _raised_numbers(characters: Characters, spans: list[Span]) -> dict[int, str]:
    """The digits of footnotes' numbers as superscripts, by index. A space parts them from a word or another number."""
    text, changes = characters.text, dict[int, str]()
    for start, end, line in spans:
        usual = (0.0, 0.0, line.bottom, line.size)
        for number in _DIGITS.finditer(text, start, end):
            first, last = number.start(), number.end() - 1
            if not _is_raised(characters.box(last), usual):
                continue
            raised = [index for index in range(first, last + 1) if _is_raised(characters.box(index), usual)]
            before, after = text[start : raised[0]].rstrip("\r\n"), text[last + 1 : end].lstrip("\r\n")
            # On a crooked scan the line's middle says little about its ends, so the neighbour must agree.
            neighbour = start + len(before.rstrip()) - 1 if before else end - len(after.lstrip())
            if neighbour < end and _is_raised(characters.box(last), characters.box(neighbour)):
                changes |= {index: RAISED_DIGITS[int(text[index])] for index in raised}
                changes[raised[0]] = " " * before[-1:].isalnum() + changes[raised[0]]
                changes[last] += " " * after[:1].isalnum()
    return changes


def _is_raised(box: Box, usual: Box) -> bool:
    return box[3] < 0.9 * usual[3] and box[2] < usual[2] - 0.2 * usual[3]


def _accents(characters: Characters) -> dict[int, str]:
    """The changes, by index, that put each accent after the letter on which it is drawn."""
    text, changes = characters.text, dict[int, str]()
    for sign in _ACCENT.finditer(text):
        at = sign.start()
        middle = characters.middle_of_ink(at)
        # PDFium may have put a space or a line break between the two.
        before = at - len(nearby := text[max(0, at - 3) : at]) + len(nearby.rstrip()) - 1
        after = at + 1 + len(nearby := text[at + 1 : at + 4]) - len(nearby.lstrip())
        for letter in (before, after):
            left, right, _, _ = characters.box(letter)
            if text[letter : letter + 1].isalpha() and left < middle < right:
                changes |= dict.fromkeys(range(min(at, letter), max(at, letter) + 1), "")
                changes[letter] = text[letter].replace("ı", "i") + ACCENTS[sign[0]]
                break
    return changes
