"""Finds the parts of a judgment, by their headings where it has them, and else by the court's set phrases."""

from itertools import pairwise

from engine.corpus.structure.back_matter import mark_back_matter
from engine.corpus.structure.marked_text import MarkedText, Voice
from engine.corpus.structure.numbering import is_heading, number_paragraphs
from engine.corpus.structure.opinions import Opinion, find_opinions, start_of_caption
from engine.corpus.structure.subheadings import kind_of, mark_subheadings
from engine.corpus.structure.voices import mark_voices
from engine.languages import set_phrases

_FRONT_PARTS = ("keywords", "summary", "parties", "issue")
_HEAD = 60
"""A judgment's first part heading, or its "In Case …", stands within this many lines of the top."""
_REACH = 400
"""The most lines that a summary, the front matter or the operative part is taken to have."""
_LONGEST_SIGN = 200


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
    has_opening = opening is not None and opening < _HEAD
    # The courts whose judgments open with "In Case C-…" give no separate opinions.
    opinions = [] if has_opening else find_opinions(marked.lines)
    lead = next((opinion for opinion in opinions if not opinion.is_separate), None)
    end = next((opinion.line for opinion in opinions if not lead or opinion.line > lead.line), count)
    # An opinion that a judge signs ends without a formula.
    ruling = None if lead else marked.find(set_phrases.RULING.match, range(end - 1, max(0, end - _REACH), -1))
    has_marked_parts = any(mark.part in ("grounds", "operative") for mark in marked.marks.values())
    if not (has_headings or has_marked_parts or has_opening or ruling is not None or _has_signs(marked, opinions)):
        return False

    headings = {line: part for line, part in headings.items() if line < (lead.line if lead else end)}
    if not has_opening and not has_marked_parts and not lead:
        headings = _mark_ruling_first(marked, headings)
    # Further down, "Summary" or "Parties" is a heading within the grounds.
    front_end = min((line for line, part in headings.items() if part == "grounds"), default=opening or _HEAD)
    for line, part in headings.items():
        if line < front_end or part not in _FRONT_PARTS:
            marked.mark(line, part, level=1)
    if ruling is not None and marked.at(ruling - 1).part != "operative":
        marked.mark(ruling, "operative")
    if opening is None or opening > front_end:
        before = marked.start_of("grounds") or (lead.line if lead else _HEAD)
        opening = marked.find(set_phrases.opens_parties, range(1, min(before, end)))
    if opening is not None and marked.start_of("parties") is None:
        _mark_opening(marked, opening)
    _mark_opinions(marked, opinions)
    _mark_grounds(marked, lead)
    return True


def complete_judgment(marked: MarkedText) -> None:
    """Marks what legal XML has no element for: costs, opinions, voices, and the title and keywords within a header."""
    header = range(1, marked.start_of("grounds") or 0) if marked.at(0).part == "parties" else ()
    if opening := marked.find(set_phrases.CASE_OPENING.match, header) or marked.find(
        set_phrases.BETWEEN.fullmatch, header
    ):
        marked.mark(0, "title")
        _mark_opening(marked, opening)
    opinions = find_opinions(marked.lines)
    _mark_opinions(marked, opinions)
    _mark_grounds(marked, next((opinion for opinion in opinions if not opinion.is_separate), None))


def _has_signs(marked: MarkedText, opinions: list[Opinion]) -> bool:
    """Whether the head shows a court's decision, in two ways if no opinion follows it."""
    signs = set(map(_sign, marked.lines[:_HEAD])) - {""}
    names_kind = any(", " in opinion.speaker or opinion.speaker == "per curiam" for opinion in opinions)
    return len(signs) + bool(opinions) + names_kind > 1 or _is_advice(marked)


def _sign(line: str) -> str:
    """A name for the way in which this line shows a court's decision, or ""."""
    if len(line) < _LONGEST_SIGN and set_phrases.JUDGMENT_SIGN.match(line):
        return line.lower()
    if len(line) < _LONGEST_SIGN and set_phrases.opens_parties(line):
        return "parties"
    if _leads_into_ruling(line) or _heads_ruling(line):
        return "operative"
    return "grounds" if set_phrases.part_headed(line[:60]) == "grounds" else ""


def _is_advice(marked: MarkedText) -> bool:
    return any(map(set_phrases.ADVISER.match, marked.lines[:8]))


def _mark_ruling_first(marked: MarkedText, headings: dict[int, str]) -> dict[int, str]:
    """Marks an operative part that stands above the grounds, and returns the headings that do not contradict it."""
    last_grounds = max((line for line, part in headings.items() if part == "grounds"), default=_HEAD)
    if (run_in := marked.find(_heads_ruling, range(min(last_grounds, len(marked.lines))))) is not None:
        marked.mark(run_in, "operative")
        return headings
    ends = (
        line for line, words in enumerate(marked.lines[: min(last_grounds, 2 * _HEAD)]) if _leads_into_ruling(words)
    )
    formula = next(ends, None)
    if formula is None or formula + 1 == len(marked.lines):
        return headings
    if any(part == "operative" and line <= formula + 1 for line, part in headings.items()):
        return headings
    marked.mark(formula + 1, "operative")
    return {line: part for line, part in headings.items() if line > formula or part != "grounds"}


def _heads_ruling(line: str) -> bool:
    """Whether it begins like "Tenor: Die Klage …"."""
    heading, colon, ruling = line[:40].partition(":")
    return bool(colon and ruling) and set_phrases.part_headed(heading) == "operative"


def _leads_into_ruling(line: str) -> bool:
    return line[-1] != "." and bool(set_phrases.RULING_FIRST.search(line[-40:]))


def _mark_opening(marked: MarkedText, opening: int) -> None:
    """The parties begin at the line "In Case …", and the line before it may hold the keywords."""
    marked.mark(opening, "parties")
    if opening and set_phrases.KEYWORDS_LINE.match(marked.lines[opening - 1]):
        marked.mark(opening - 1, "keywords")


def _mark_opinions(marked: MarkedText, opinions: list[Opinion]) -> None:
    """Each opinion begins where the case is named again above it. For the court's own, that caption is the parties."""
    for opinion in opinions:
        start = start_of_caption(marked.lines, opinion.line)
        if opinion.is_separate:
            marked.mark(start, "opinion", "", int(start == opinion.line and is_heading(marked.lines[start])))
            marked.voices[start] = Voice("separate", opinion.speaker)
        elif marked.xml is None or marked.start_of("opinion") is not None:
            if 0 < start < opinion.line:
                marked.mark(start, "parties")
            marked.mark(opinion.line, "grounds")


def _mark_grounds(marked: MarkedText, lead: Opinion | None) -> None:
    """Finds the start of the grounds if it is not marked yet, and then all that lies within and after them."""
    start = marked.start_of("grounds")
    if start is None and (start := _start_of_grounds(marked)) is not None:
        marked.mark(start, "grounds", level=int(bool(set_phrases.DECISION_HEADING.fullmatch(marked.lines[start]))))
    mark_back_matter(marked)
    grounds = marked.lines_of("grounds")
    last_lines = range(grounds.stop - 1, max(grounds.start, grounds.stop - 40), -1)
    if marked.start_of("costs") is None and marked.start_of("operative") == grounds.stop:
        costs = marked.find(set_phrases.COSTS_HEADING.fullmatch, last_lines)
        if costs is not None:
            marked.mark(costs, "costs", level=1)
    _mark_paragraphs(marked)
    own = Voice() if _is_advice(marked) else Voice("court", lead.speaker if lead else "")
    if grounds := marked.lines_of("grounds"):
        mark_subheadings(marked, grounds)
        mark_voices(marked, grounds, own, is_signed=lead is not None)
    for line, mark in marked.marks.items():
        # Grounds that come after the closing are those of a second decision, such as that on the value in dispute.
        if mark.part in ("costs", "operative") or (mark.part == "grounds" and line >= grounds.stop):
            marked.voices[line] = own


def _mark_paragraphs(marked: MarkedText) -> None:
    """Numbers the paragraphs. A separate opinion counts from 1 again, or goes on from the one before it."""
    grounds, costs = marked.lines_of("grounds"), marked.lines_of("costs")
    is_numbered = any(mark.number for line, mark in marked.marks.items() if line in grounds)
    if not is_numbered:
        counted = range(grounds.start, costs.stop if costs.start == grounds.stop else grounds.stop)
        number_paragraphs(marked, set_phrases.PARAGRAPH_NUMBER, counted)
    starts = sorted((line, mark.part) for line, mark in marked.marks.items() if mark.part)
    for (start, part), (end, _) in pairwise([*starts, (len(marked.lines), "")]):
        if part == "opinion":
            if not is_numbered:
                number_paragraphs(marked, set_phrases.PARAGRAPH_NUMBER, range(start, end))
            mark_subheadings(marked, range(start, end))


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


def _start_of_grounds(marked: MarkedText) -> int | None:
    parties = marked.start_of("parties")
    if parties is None and marked.start_of("issue") is not None:
        return None  # A notice of a judgment, which has no grounds.
    after = parties or 0
    end = min(filter(None, map(marked.start_of, ("operative", "opinion"))), default=len(marked.lines))
    front = range(after + 1, min(after + _REACH, end))
    formula = marked.find(set_phrases.FRONT_MATTER_END.fullmatch, front[:-1])
    if formula is not None:
        return formula + 1
    first = marked.find(set_phrases.FIRST_PARAGRAPH.match, front[: 2 * _HEAD])
    if first is None and (first := marked.find(_is_prose, front)) is None:
        return None
    # The headings above the first paragraph belong to the grounds, and the bench above those does not.
    while first - 1 in front and (kind_of(marked.lines[first - 1]) not in ("", "party")):
        first -= 1
    return first - (first - 1 in front and bool(set_phrases.DECISION_HEADING.fullmatch(marked.lines[first - 1])))


def _is_prose(line: str) -> bool:
    """Whether this is a whole sentence. The front matter is one long sentence, whose lines end in commas."""
    return len(line) > 60 and line.endswith(".")
