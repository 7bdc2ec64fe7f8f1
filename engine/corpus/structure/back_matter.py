"""Finds what follows a judgment's own text: its notice of remedies, its annexes and its footnotes."""

from engine.corpus.structure.marked_text import MarkedText, Voice
from engine.languages import set_phrases
from engine.languages.language import any_pattern
from engine.languages.patterns import lazy_pattern

_ANNEX = lazy_pattern(rf"(?i){any_pattern('contracts.annex')}\b.{{0,80}}[^.,;]?")
_NOTE = lazy_pattern(r"\[(\d{1,3})\]")
_LONGEST_FORMALITY = 500
"""After the signatures, a longer paragraph than this is no longer the court's ruling."""


def mark_back_matter(marked: MarkedText) -> None:
    """The grounds and the operative part must be marked already."""
    lines = marked.lines
    last = max(marked.lines_of("grounds"), marked.lines_of("operative"), key=lambda part: part.stop)
    _mark_notes(marked, last.start)
    closing = marked.find(set_phrases.JUDGMENT_CLOSING.match, last[max(1, len(last) - 80) :])
    if closing is not None:
        marked.mark(closing, "closing")
        for line in range(closing, last.stop):
            if (part := set_phrases.part_headed(lines[line])) in ("keywords", "summary"):
                marked.mark(line, part, level=1)
    # A second decision, such as that on the value in dispute, has its own notice.
    for start in [
        line for line, mark in marked.marks.items() if mark.part == "grounds" and line > (closing or len(lines))
    ]:
        if (notice := marked.find(set_phrases.JUDGMENT_CLOSING.match, range(start, len(lines)))) is not None:
            marked.mark(notice, "closing")
    if marked.at(last.start).part != "operative":
        return
    ruling = marked.lines_of("operative")
    if (pleas := marked.find(set_phrases.ANNEXED_PLEAS.fullmatch, ruling)) is not None:
        marked.mark(pleas, "annex", level=1)
        marked.voices[pleas] = Voice("parties")
    elif (signed := marked.find(set_phrases.SIGNED.match, ruling)) is not None:
        annex = marked.find(_begins_annex, range(signed + 1, ruling.stop))
        if annex is not None:
            marked.mark(annex, "annex")


def _begins_annex(line: str) -> bool:
    return len(line) > _LONGEST_FORMALITY or bool(_ANNEX.fullmatch(line))


def _mark_notes(marked: MarkedText, after: int) -> None:
    """Footnotes that are gathered at the end may belong to any of the opinions, so they have no voice."""
    lines = marked.lines
    notes = {line: match[1] for line in range(after + 1, len(lines)) if (match := _NOTE.match(lines[line]))}
    first = max((line for line, number in notes.items() if number == "1"), default=None)
    # A court that numbers its paragraphs "[1]" refers to no note in that way.
    if first is None or not any("[1]" in line[1:] for line in lines[:first]) or _NOTE.match(lines[after + 1]):
        return
    if any(mark.part for line, mark in marked.marks.items() if line >= first) or first - after < 8 < len(notes):
        return
    marked.mark(first, "notes")
    for line, number in notes.items():
        if line >= first:
            marked.mark(line, number=number)
