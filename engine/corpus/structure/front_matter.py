"""Reads what stands above the grounds of a judgment: the signs that it is one, its parties, and an early ruling."""

from engine.corpus.structure.marked_text import MarkedText
from engine.corpus.structure.opinions import Opinion
from engine.corpus.structure.subheadings import kind_of
from engine.languages import set_phrases

HEAD = 60
"""A judgment's first part heading, or its "In Case …", stands within this many lines of the top."""
REACH = 400
"""The most lines that a summary, the front matter or the operative part is taken to have."""
_LONGEST_SIGN = 200
_TITLE_LINES = 8


def has_signs(marked: MarkedText, opinions: list[Opinion]) -> bool:
    """Whether the head shows a court's decision, in two ways if no opinion follows it."""
    signs = set(map(_sign, marked.lines[:HEAD])) - {""}
    names_kind = any(", " in opinion.speaker or opinion.speaker == "per curiam" for opinion in opinions)
    # Some courts publish each separate opinion as a file of its own.
    is_opinion = any(opinion.heading_lines and opinion.line < _TITLE_LINES for opinion in opinions)
    return len(signs) + bool(opinions) + names_kind > 1 or is_opinion or is_advice(marked)


def _sign(line: str) -> str:
    """A name for the way in which this line shows a court's decision, or ""."""
    if len(line) < _LONGEST_SIGN and set_phrases.JUDGMENT_SIGN.match(line):
        return line.lower()
    if len(line) < _LONGEST_SIGN and set_phrases.opens_parties(line):
        return "parties"
    if _leads_into_ruling(line) or _heads_ruling(line):
        return "operative"
    return "grounds" if set_phrases.part_headed(line[:60]) == "grounds" else ""


def is_advice(marked: MarkedText) -> bool:
    return any(map(set_phrases.ADVISER.match, marked.lines[:_TITLE_LINES]))


def mark_ruling_first(marked: MarkedText, headings: dict[int, str]) -> dict[int, str]:
    """Marks an operative part that stands above the grounds, and returns the headings that do not contradict it."""
    last_grounds = max((line for line, part in headings.items() if part == "grounds"), default=HEAD)
    if (run_in := marked.find(_heads_ruling, range(min(last_grounds, len(marked.lines))))) is not None:
        marked.mark(run_in, "operative")
        return headings
    ends = (line for line, words in enumerate(marked.lines[: min(last_grounds, 2 * HEAD)]) if _leads_into_ruling(words))
    formula = next(ends, None)
    if formula is None or formula + 1 == len(marked.lines):
        return headings
    if any(part == "operative" and line <= formula + 1 for line, part in headings.items()):
        return headings
    marked.mark(formula + 1, "operative")
    return {line: part for line, part in headings.items() if line > formula or part != "grounds"}


def end_early_ruling(marked: MarkedText) -> None:
    """Begins the grounds below an early ruling where their heading has no line of its own, or they have none."""
    ruling = marked.lines_of("operative")
    if not ruling or ruling.start > (marked.start_of("grounds") or 2 * HEAD):
        return
    for line in ruling[1:]:
        last_words, first_words = marked.lines[line - 1].rpartition(". ")[2], marked.lines[line].partition(" ")[0]
        is_headed = "grounds" in (set_phrases.part_headed(last_words[:40]), set_phrases.part_headed(first_words))
        if is_headed or (first_words == "1" and len(marked.lines[line]) > _LONGEST_SIGN):
            marked.mark(line, "grounds")
            return


def _heads_ruling(line: str) -> bool:
    """Whether it begins like "Tenor: Die Klage …"."""
    heading, colon, ruling = line[:40].partition(":")
    return bool(colon and ruling) and set_phrases.part_headed(heading) == "operative"


def _leads_into_ruling(line: str) -> bool:
    return line[-1] != "." and bool(set_phrases.RULING_FIRST.search(line[-40:]))


def mark_opening(marked: MarkedText, opening: int) -> None:
    """The parties begin at the line "In Case …", and the line before it may hold the keywords."""
    marked.mark(opening, "parties")
    if opening and set_phrases.KEYWORDS_LINE.match(marked.lines[opening - 1]):
        marked.mark(opening - 1, "keywords")


def start_of_grounds(marked: MarkedText) -> int | None:
    parties = marked.start_of("parties")
    if parties is None and marked.start_of("issue") is not None:
        return None  # A notice of a judgment, which has no grounds.
    after = parties or 0
    ends = (marked.start_of("operative") or None, marked.start_of("opinion"))
    end = min((line for line in ends if line is not None), default=len(marked.lines))
    front = range(after + 1, min(after + REACH, end))
    formula = marked.find(set_phrases.FRONT_MATTER_END.fullmatch, front[:-1])
    if formula is not None:
        return formula + 1
    first = marked.find(set_phrases.FIRST_PARAGRAPH.match, front[: 2 * HEAD])
    if first is None and (first := marked.find(_is_prose, front)) is None:
        return None
    # The headings above the first paragraph belong to the grounds, and the bench above those does not.
    while first - 1 in front and (kind_of(marked.lines[first - 1]) not in ("", "party")):
        first -= 1
    return first - (first - 1 in front and bool(set_phrases.DECISION_HEADING.fullmatch(marked.lines[first - 1])))


def _is_prose(line: str) -> bool:
    """Whether this is a whole sentence. The front matter is one long sentence, whose lines end in commas."""
    return len(line) > 60 and line.endswith(".")
