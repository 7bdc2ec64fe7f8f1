"""Finds the parts of a judgment, by their headings where it has them, and else by the court's set phrases."""

from engine.corpus.structure.marked_text import MarkedText
from engine.corpus.structure.numbering import number_paragraphs
from engine.languages import set_phrases

_FRONT_PARTS = ("keywords", "summary", "parties", "issue")
_HEAD = 60
"""A judgment's first part heading, or its "In Case …", stands within this many lines of the top."""
_REACH = 400
"""The most lines that a summary, the front matter or the operative part is taken to have."""


def mark_judgment(marked: MarkedText) -> bool:
    """If the text is a judgment, completes its marks and returns True."""
    headings = _part_headings(marked.lines)
    named = set(headings.values())
    has_headings = len(named) > 1 and bool(named & {"grounds", "operative"}) and min(headings) < _HEAD
    if has_headings and (contents := _contents_list(headings)):
        marked.drop(contents)
        headings = _part_headings(marked.lines)
    count = len(marked.lines)
    opening = marked.find(set_phrases.CASE_OPENING.match, range(min(count, _REACH)))
    ruling = marked.find(set_phrases.RULING.match, range(count - 1, max(0, count - _REACH), -1))
    has_marked_parts = any(mark.part in ("grounds", "operative") for mark in marked.marks.values())
    if not (has_headings or has_marked_parts or ruling is not None or (opening is not None and opening < _HEAD)):
        return False

    # Further down, "Summary" or "Parties" is a heading within the grounds.
    front_end = min((line for line, part in headings.items() if part == "grounds"), default=opening or _HEAD)
    for line, part in headings.items():
        if line < front_end or part not in _FRONT_PARTS:
            marked.mark(line, part, level=1)
    if ruling is not None and marked.at(ruling - 1).part != "operative":
        marked.mark(ruling, "operative")
    if opening is not None and opening <= front_end and marked.start_of("parties") is None:
        _mark_opening(marked, opening)
    _mark_grounds(marked)
    return True


def complete_judgment(marked: MarkedText) -> None:
    """Marks what legal XML has no element for: the costs, and the title and keywords within a header."""
    header = range(1, marked.start_of("grounds") or 0) if marked.at(0).part == "parties" else ()
    if opening := marked.find(set_phrases.CASE_OPENING.match, header) or marked.find(
        set_phrases.BETWEEN.fullmatch, header
    ):
        marked.mark(0, "title")
        _mark_opening(marked, opening)
    _mark_grounds(marked)


def _mark_opening(marked: MarkedText, opening: int) -> None:
    """The parties begin at the line "In Case …", and the line before it may hold the keywords."""
    marked.mark(opening, "parties")
    if opening and set_phrases.KEYWORDS_LINE.match(marked.lines[opening - 1]):
        marked.mark(opening - 1, "keywords")


def _mark_grounds(marked: MarkedText) -> None:
    """Finds the start of the grounds if it is not marked yet, the costs at their end, and the paragraph numbers."""
    start = marked.start_of("grounds")
    if start is None:
        if (start := _start_of_grounds(marked)) is None:
            return
        marked.mark(start, "grounds", level=int(bool(set_phrases.DECISION_HEADING.fullmatch(marked.lines[start]))))
    later = (line for line, mark in marked.marks.items() if line > start and mark.part not in ("", "grounds", "costs"))
    end = min(later, default=len(marked.lines))
    costs = marked.find(set_phrases.COSTS_HEADING.fullmatch, range(end - 1, max(start, end - 40), -1))
    if costs is not None:
        marked.mark(costs, "costs", level=1)
    if not any(mark.number for mark in marked.marks.values()):
        number_paragraphs(marked, set_phrases.PARAGRAPH_NUMBER, start, end)


def part_headed(line: str) -> str | None:
    """The part of which this line is the heading, such as "operative" for "Tenor". None for any other line."""
    return set_phrases.PART_HEADINGS.get(line.lower().rstrip(" \xa0:."))


def _part_headings(lines: list[str]) -> dict[int, str]:
    return {index: part for index, line in enumerate(lines) if len(line) < 33 and (part := part_headed(line))}


def _contents_list(headings: dict[int, str]) -> list[int]:
    """The lines of a table of contents: first headings that have no text between them and that come again later."""
    first = end = min(headings)
    while end + 1 in headings:
        end += 1
    last_line = {part: line for line, part in headings.items()}
    return [line for line in range(first, end + 1) if end > first and last_line[headings[line]] > line]


def _start_of_grounds(marked: MarkedText) -> int | None:
    parties = marked.start_of("parties")
    if parties is None and marked.start_of("issue") is not None:
        return None  # A notice of a judgment, which has no grounds.
    after = parties or 0
    front = range(after + 1, min(after + _REACH, marked.start_of("operative") or len(marked.lines)))
    formula = marked.find(set_phrases.FRONT_MATTER_END.fullmatch, front[:-1])
    if formula is not None:
        return formula + 1
    for begins in (set_phrases.DECISION_HEADING.fullmatch, set_phrases.FIRST_PARAGRAPH.match, _is_prose):
        if (line := marked.find(begins, front)) is not None:
            return line
    return None


def _is_prose(line: str) -> bool:
    """Whether this is a whole sentence. The front matter is one long sentence, whose lines end in commas."""
    return len(line) > 60 and line.endswith(".")
