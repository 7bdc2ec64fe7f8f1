"""Takes the footnotes off the pages, and sets each after the paragraph that refers to it."""

from collections import defaultdict

from engine.corpus.readers.pdf.lines import Line, Paragraph, usual_size
from engine.languages.patterns import lazy_pattern
from engine.languages.words import RAISED_DIGITS, raised

_RULE = lazy_pattern(r"[-—–_]{5,40}")
_REFERENCE = lazy_pattern(rf"[{RAISED_DIGITS}]+|(?<![\s*\[])\*{{1,3}}|[†‡]")
_MARK = lazy_pattern(rf"\(?\s?([{RAISED_DIGITS}]+|\*+|[†‡]|[0-9]{{1,3}}(?=[\s.)]))")
_SMALLER = 0.93
_SENTENCE_END = lazy_pattern(rf"[.?!][\s’”“\"')\]*{RAISED_DIGITS}]*$")
_LONGEST_WAIT = 12
"""A footnote waits for the end of a sentence for at most this many paragraphs, which may be the items of a list."""


def take_footnotes(pages: list[list[Line]]) -> list[Paragraph]:
    """Removes them from the pages, which are in reading order. A note that runs over pages is returned whole."""
    size = usual_size([line for lines in pages for line in lines])
    notes: list[Paragraph] = []
    for page, lines in enumerate(pages):
        is_open = bool(notes) and notes[-1][-1].page == page - 1
        start, referred = _start_of_notes(lines, size, notes[-1][-1].text if is_open else "")
        for line in lines[start:]:
            if mark := _mark(line, referred):
                line.text = line.text.replace(mark, raised(mark), 1)
                notes.append([line])
            elif not _RULE.fullmatch(line.text):
                notes[-1].append(line)
        del lines[start:]
    return notes


def with_footnotes(paragraphs: list[Paragraph], notes: list[Paragraph]) -> list[Paragraph]:
    """A note whose mark is not found follows the last paragraph of its page. No note is set within a sentence."""
    last_on_page: dict[int, int] = {}
    referring: dict[tuple[int, str], int] = {}
    for index, paragraph in enumerate(paragraphs if notes else []):
        for line in paragraph:
            last_on_page[line.page] = index
            for mark in [] if line.text.isascii() and "*" not in line.text else _REFERENCE.findall(line.text):
                referring.setdefault((line.page, mark), index)
    after = defaultdict(list)
    place = 0
    for note in notes:
        page, mark = note[0].page, "".join(_MARK.findall(note[0].text[:8])[:1])
        place = max(place, referring.get((page, mark), last_on_page.get(page, place)))
        ahead = range(place, min(place + _LONGEST_WAIT, len(paragraphs)))
        place = next((index for index in ahead if _SENTENCE_END.search(paragraphs[index][-1].text[-20:])), place)
        after[place].append(note)
    return [placed for index, paragraph in enumerate(paragraphs) for placed in (paragraph, *after.get(index, ()))]


def _start_of_notes(lines: list[Line], size: float, note_before: str) -> tuple[int, set[str]]:
    """The index of the first line of the notes, or the number of lines; and the marks that the page refers to.

    `note_before` is the last line of the notes on the page before, if it has any.
    """
    small = len(lines)
    while small > 1 and (lines[small - 1].size < _SMALLER * size or _RULE.fullmatch(lines[small - 1].text)):
        small -= 1
    if small == len(lines):
        return small, set()
    referred = {mark for line in lines for mark in _REFERENCE.findall(line.text, 2)}
    for index in range(small, len(lines) - 1):
        rule, below = lines[index : index + 2]
        if _RULE.fullmatch(rule.text) and rule.left < below.left + size and (note_before or _mark(below, referred)):
            return index, referred
    if note_before and small > 1 and not _SENTENCE_END.search(note_before[-20:]):
        return small, referred
    # Raised numbers also count the sentences of a quoted statute, so the text must refer to the first note.
    marks = ((index, raised(_mark(lines[index], referred))) for index in range(small, len(lines)))
    return next((index for index, mark in marks if mark in referred), len(lines)), referred


def _mark(line: Line, referred: set[str]) -> str:
    """The mark with which this line opens a footnote, or "". One that is not raised must be referred to."""
    if not (match := _MARK.match(line.text)):
        return ""
    return match[1] if match[1][0] in RAISED_DIGITS or raised(match[1]) in referred else ""
