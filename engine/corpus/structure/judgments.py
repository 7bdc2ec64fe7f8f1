"""Finds the parts of a judgment, by their headings where it has them, and else by the court's set phrases."""

from engine.corpus.structure.back_matter import mark_back_matter
from engine.corpus.structure.front_matter import (
    HEAD,
    REACH,
    end_early_ruling,
    has_signs,
    is_advice,
    mark_opening,
    mark_ruling_first,
    start_of_grounds,
)
from engine.corpus.structure.marked_text import MarkedText, Voice
from engine.corpus.structure.numbering import number_paragraphs
from engine.corpus.structure.opinions import Opinion, find_opinions
from engine.corpus.structure.subheadings import mark_subheadings
from engine.corpus.structure.voices import mark_voices
from engine.languages import set_phrases

_FRONT_PARTS = ("keywords", "summary", "parties", "issue")


def mark_judgment(marked: MarkedText) -> bool:
    """If the text is a judgment, completes its marks and returns True."""
    headings = _part_headings(marked.lines)
    named = set(headings.values())
    has_headings = len(named) > 1 and bool(named & {"grounds", "operative"}) and min(headings) < HEAD
    if has_headings and (contents := _contents_list(headings)):
        marked.drop(contents)
        headings = _part_headings(marked.lines)
    count = len(marked.lines)
    opening = marked.find(set_phrases.CASE_OPENING.match, range(min(count, REACH)))
    has_opening = opening is not None and opening < HEAD
    # The courts whose judgments open with "In Case C-…" give no separate opinions.
    opinions = [] if has_opening else find_opinions(marked)
    lead = _lead(opinions)
    end = next((opinion.line for opinion in opinions if not lead or opinion.line > lead.line), count)
    # An opinion that a judge signs ends without a formula.
    ruling = None if lead else marked.find(set_phrases.RULING.match, range(end - 1, max(0, end - REACH), -1))
    has_marked_parts = any(mark.part in ("grounds", "operative") for mark in marked.marks.values())
    if not (has_headings or has_marked_parts or has_opening or ruling is not None or has_signs(marked, opinions)):
        return False

    headings = {line: part for line, part in headings.items() if line < (lead.line if lead else end)}
    if not has_opening and not has_marked_parts and not lead:
        headings = mark_ruling_first(marked, headings)
    # Further down, "Summary" or "Parties" is a heading within the grounds.
    front_end = min((line for line, part in headings.items() if part == "grounds"), default=opening or HEAD)
    for line, part in headings.items():
        if line < front_end or part not in _FRONT_PARTS:
            marked.mark(line, part, level=1)
    if not has_opening and not has_marked_parts:
        end_early_ruling(marked)
    if ruling is not None and marked.at(ruling - 1).part != "operative":
        marked.mark(ruling, "operative")
    if opening is None or opening > front_end:
        before = marked.start_of("grounds") or (lead.line if lead else HEAD)
        opening = marked.find(set_phrases.opens_parties, range(1, min(before, end)))
    if opening is not None and marked.start_of("parties") is None:
        mark_opening(marked, opening)
    _mark_opinions(marked, opinions)
    _mark_grounds(marked, opinions)
    return True


def complete_judgment(marked: MarkedText) -> None:
    """Marks what legal XML has no element for: costs, opinions, voices, and the title and keywords within a header."""
    header = range(1, marked.start_of("grounds") or 0) if marked.at(0).part == "parties" else ()
    if opening := marked.find(set_phrases.CASE_OPENING.match, header) or marked.find(
        set_phrases.BETWEEN.fullmatch, header
    ):
        marked.mark(0, "title")
        mark_opening(marked, opening)
    for line, mark in marked.marks.items():
        if mark.part == "opinion":
            marked.voices[line] = Voice("separate")
    opinions = find_opinions(marked)
    _mark_opinions(marked, opinions)
    _mark_grounds(marked, opinions)


def _lead(opinions: list[Opinion]) -> Opinion | None:
    return next((opinion for opinion in opinions if not opinion.is_separate), None)


def _mark_opinions(marked: MarkedText, opinions: list[Opinion]) -> None:
    """A caption above the court's own opinion is the part "parties"."""
    for opinion in opinions:
        if opinion.is_separate:
            marked.mark(opinion.start, "opinion", marked.at(opinion.start).number or "")
            marked.voices[opinion.start] = Voice("separate", opinion.speaker)
        elif marked.xml is None or marked.start_of("opinion") is not None:
            if opinion.start < opinion.line:
                marked.mark(opinion.start, "parties")
            marked.mark(opinion.line, "grounds")
        for line in range(opinion.line, opinion.line + opinion.heading_lines):
            marked.mark(line, level=1)


def _mark_grounds(marked: MarkedText, opinions: list[Opinion]) -> None:
    """Finds the start of the grounds if it is not marked yet, and then all that lies within and after them."""
    start = marked.start_of("grounds")
    if start is None and (start := start_of_grounds(marked)) is not None:
        marked.mark(start, "grounds", level=int(bool(set_phrases.DECISION_HEADING.fullmatch(marked.lines[start]))))
    mark_back_matter(marked)
    grounds = marked.lines_of("grounds")
    last_lines = range(grounds.stop - 1, max(grounds.start, grounds.stop - 40), -1)
    if marked.start_of("costs") is None and marked.start_of("operative") == grounds.stop:
        costs = marked.find(set_phrases.COSTS_HEADING.fullmatch, last_lines)
        if costs is not None:
            marked.mark(costs, "costs", level=1)
    _mark_paragraphs(marked, opinions)
    lead = _lead(opinions)
    own = Voice() if is_advice(marked) else Voice("court", lead.speaker if lead else "")
    if grounds := marked.lines_of("grounds"):
        mark_subheadings(marked, grounds[bool(lead and lead.line == grounds.start) :])
        mark_voices(marked, grounds, own, is_signed=lead is not None)
    for line, mark in marked.marks.items():
        # Grounds that come after the closing are those of a second decision, such as that on the value in dispute.
        if mark.part in ("costs", "operative") or (mark.part == "grounds" and line >= grounds.stop):
            marked.voices[line] = own


def _mark_paragraphs(marked: MarkedText, opinions: list[Opinion]) -> None:
    """Numbers the paragraphs. A separate opinion counts from 1 again, or goes on from the one before it."""
    grounds, costs = marked.lines_of("grounds"), marked.lines_of("costs")
    is_numbered = any(mark.number for line, mark in marked.marks.items() if line in grounds)
    if not is_numbered:
        counted = range(grounds.start, costs.stop if costs.start == grounds.stop else grounds.stop)
        number_paragraphs(marked, set_phrases.PARAGRAPH_NUMBER, counted)
    for opinion in opinions:
        if opinion.is_separate:
            later = (line for line, mark in marked.marks.items() if mark.part and line > opinion.line)
            text = range(opinion.line, min(later, default=len(marked.lines)))
            if not is_numbered:
                number_paragraphs(marked, set_phrases.PARAGRAPH_NUMBER, text)
            mark_subheadings(marked, text[1:])


def _part_headings(lines: list[str]) -> dict[int, str]:
    return {
        index: part for index, line in enumerate(lines) if len(line) < 42 and (part := set_phrases.part_headed(line))
    }


def _contents_list(headings: dict[int, str]) -> list[int]:
    """The lines of a table of contents: first headings that have no text between them and that come again later."""
    first = end = min(headings)
    while end + 1 in headings:
        end += 1
    last_line = {part: line for line, part in headings.items()}
    return [line for line in range(first, end + 1) if end > first and last_line[headings[line]] > line]
