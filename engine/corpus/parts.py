"""Finding the parts, numbers and headings of judgments and acts by their wording."""

import re
from collections.abc import Callable, Iterable, Sequence
from itertools import pairwise

from engine.corpus import wording
from engine.corpus.draft import ARTICLE_LEVEL, Draft, Mark

HEADING_LENGTH = 160
_FRONT_PARTS = ("keywords", "summary", "parties", "issue")
_FRONT_LINES = 400
"""How far into a document its opening phrases are looked for."""


def recognise(draft: Draft) -> None:
    """Remove page furniture and complete the marks that the format gave. Other texts stay one body."""
    _drop_page_furniture(draft)
    draft.join_list_markers()
    if draft.lines and (_mark_judgment(draft) or _mark_act(draft)) and not draft.marks.get(0, Mark()).part:
        draft.mark(0, "title")


def _first(matches: Callable[[str], object], lines: Sequence[str], among: Iterable[int]) -> int | None:
    return next((index for index in among if matches(lines[index])), None)


def _drop_page_furniture(draft: Draft) -> None:
    lines = draft.lines
    furniture = {index for index, line in enumerate(lines[:5]) if wording.PAGE_HEAD.fullmatch(line)}
    if lines and lines[-1] in wording.PAGE_FOOT:
        furniture.add(len(lines) - 1)
    draft.drop(furniture)


def _in_sequence(numbers: Sequence[int]) -> list[int]:
    """The positions of the numbers that count upwards, leaving out those of quoted provisions."""
    last_position = {number: position for position, number in enumerate(numbers)}
    kept, current = [], 0
    for position, number in enumerate(numbers):
        # A gap is believed if the missing number never comes, and the count goes on from here or ends.
        gap = number > current and last_position.get(current + 1, -1) < position
        if number == current + 1 or (gap and (number <= current + 3 or last_position.get(number + 1, -1) > position)):
            kept.append(position)
            current = number
    return kept


def _number_paragraphs(draft: Draft, pattern: re.Pattern[str], start: int, end: int) -> None:
    matches = enumerate(map(pattern.match, draft.lines[start:end]), start)
    found = [(line, match) for line, match in matches if match and not draft.marks.get(line, Mark()).level]
    # A court that writes "12" quotes provisions as "1."; the first number shows which style is its own.
    bare = any(match[1] == "1" and not match[2] for _, match in found[:3])
    found = [(line, match) for line, match in found if not (bare and match[2])]
    for position in _in_sequence([int(match[1]) for _, match in found]):
        line, match = found[position]
        draft.mark(line, number=match[1])


def _part_headings(lines: Sequence[str]) -> dict[int, str]:
    short = ((index, wording.heading_key(line)) for index, line in enumerate(lines) if len(line) < 33)
    return {index: wording.PART_HEADINGS[key] for index, key in short if key in wording.PART_HEADINGS}


def _contents_list(headings: dict[int, str]) -> list[int]:
    """The first headings, if they follow one another with no text between and come again."""
    first = end = next(iter(headings))
    while end + 1 in headings:
        end += 1
    last_line = {part: line for line, part in headings.items()}
    repeated = [line for line in range(first, end + 1) if last_line[headings[line]] > line]
    return repeated if end > first and first < 12 else []


def _mark_judgment(draft: Draft) -> bool:
    headings = _part_headings(draft.lines)
    named = set(headings.values())
    if len(named) > 1 and named & {"grounds", "operative"}:
        if contents := _contents_list(headings):
            draft.drop(contents)
            headings = _part_headings(draft.lines)
    else:
        headings = {line: part for line, part in headings.items() if part != "parties" and line < 30}
    marked = {mark.part for mark in draft.marks.values()} | (set(headings.values()) if len(named) > 1 else set())
    lines = draft.lines
    ruling = _first(wording.RULING.match, lines, range(len(lines) - 1, max(0, len(lines) - _FRONT_LINES), -1))
    opening = _first(wording.CASE_OPENING.match, lines, range(min(len(lines), _FRONT_LINES)))
    if not marked & {"grounds", "operative"} and ruling is None and (opening is None or opening > 40):
        return False

    begun = min((line for line, part in headings.items() if part == "grounds"), default=len(lines))
    for line, part in headings.items():
        if part not in _FRONT_PARTS or line < (begun if begun < len(lines) or opening is None else opening):
            draft.mark(line, part, level=1)
    if ruling is not None and not _follows(draft.start_of("operative"), ruling):
        draft.mark(ruling, "operative")
    if opening is not None and opening < begun:
        _mark_front_matter(draft, opening)
    grounds = draft.start_of("grounds")
    if grounds is None and (grounds := _start_of_grounds(draft, opening)) is not None:
        draft.mark(grounds, "grounds", level=int(bool(wording.DECISION_HEADING.fullmatch(lines[grounds]))))
    if grounds is not None:
        ends = (line for line, mark in draft.marks.items() if mark.part == "operative" and line > grounds)
        end = min(ends, default=len(lines))
        costs = _first(wording.COSTS_HEADING.fullmatch, lines, range(end - 1, max(grounds, end - 40), -1))
        if costs is not None:
            draft.mark(costs, "costs", level=1)
        _number_paragraphs(draft, wording.PARAGRAPH_NUMBER, grounds, end)
    return True


def _follows(heading: int | None, ruling: int) -> bool:
    """Whether the operative part has a heading of its own at about the place of the ruling's first words."""
    return heading is not None and heading <= ruling <= heading + 1


def _mark_front_matter(draft: Draft, opening: int) -> None:
    if draft.start_of("parties") is None:
        draft.mark(opening, "parties")
    if opening and wording.KEYWORDS_LINE.match(draft.lines[opening - 1]):
        draft.mark(opening - 1, "keywords")


def _start_of_grounds(draft: Draft, opening: int | None) -> int | None:
    lines = draft.lines
    after = max(opening or 0, draft.start_of("parties") or 0)
    end = min(len(lines), after + _FRONT_LINES, draft.start_of("operative") or len(lines))
    front = range(after + 1, end)
    formula = _first(wording.FRONT_MATTER_END.fullmatch, lines, front[:-1])
    if formula is not None:
        return formula + 1
    for begins in (
        wording.DECISION_HEADING.fullmatch,
        re.compile(r"\[?1[.\]]?\s(?!\w+\s\d{4}\b)").match,
        lambda line: len(line) > 400 or (len(line) > 80 and line.endswith(".")),
    ):
        if (line := _first(begins, lines, front)) is not None:
            return line
    return None


def _is_heading(line: str) -> bool:
    return len(line) <= HEADING_LENGTH and line[-1] not in ",;:" and (line[-1] != "." or len(line) < 14)


def _mark_act(draft: Draft) -> bool:
    lines = draft.lines
    headings = [index for index, line in enumerate(lines) if _is_heading(line)]
    articles = [index for index in headings if wording.ARTICLE.match(lines[index])]
    classed = sorted(line for line, mark in draft.marks.items() if mark.part == "article")
    articles = classed or articles
    annexes = [line for line in headings if wording.ANNEX.match(lines[line])]
    annexes = sorted({*annexes, *(line for line, mark in draft.marks.items() if mark.part == "annex")})
    closings = [index for index, match in enumerate(map(wording.CLOSING.match, lines)) if match]
    formula = _first(wording.ENACTING_FORMULA.match, lines, range(closings[0] if closings else len(lines)))
    if formula is not None and sum(len(lines[line + 1]) > HEADING_LENGTH for line in articles if line < formula) > 1:
        formula = None  # It belongs to an instrument that is attached to this one.
    articles = _without_contents(lines, [line for line in articles if line > (formula or -1)])
    if formula is None and len(articles) < 2 and not classed:
        return False

    start = articles[0] if formula is None else formula + 1
    signed = next((line for line in closings if line > start and line < max(annexes, default=0)), start)
    annexes = [line for line in annexes if line > signed]
    end = annexes[0] if annexes else len(lines)
    articles = [line for line in articles if line < end]
    divisions = {line: level for line in headings if line < end and (level := _division_level(lines[line]))}
    while formula is None and start and (start - 1 in divisions or start - 2 in divisions or _headed(draft, start - 1)):
        start -= 1
    draft.marks = {line: Mark(level=mark.level) for line, mark in draft.marks.items() if mark.level}
    _mark_preamble(draft, start, formula)
    draft.mark(start, "article" if articles else "body")
    closings = [line for line in closings if start < line < end]
    for line in closings:
        draft.mark(line, "body")
    titled = [line for line in divisions if line >= start]
    for line in titled:
        draft.mark(line, "article" if articles else "", "", divisions[line])
    for first, last in pairwise([-1, *closings, end]):
        titled += _mark_articles(draft, [line for line in articles if first < line < last])
    for line in annexes:
        match = wording.ANNEX.match(lines[line])
        draft.mark(line, "annex", (match and match["number"]) or "", 1)
    _join_subtitles(draft, titled + annexes)
    return True


def _headed(draft: Draft, line: int) -> bool:
    return line > 0 and draft.marks.get(line, Mark()).level > 0


def _division_level(line: str) -> int:
    match = wording.DIVISION.match(line)
    return wording.DIVISION_LEVELS.get((match[1] or match[2]).lower(), 0) if match else 0


def _article_number(heading: str) -> tuple[int, str]:
    """As a count and as a pinpoint. An article without digits is the French "Article premier"."""
    match = wording.ARTICLE_NUMBER.search(heading[:24])
    number = match[0].removesuffix("er") if match and match[0] == "1er" else match[0] if match else "1"
    if "premier" in heading[:16].lower():
        number = "1"
    count = int(re.split(r"\D", number)[0])
    return count, f"§ {number}" if heading.startswith("§") else number


def _without_contents(lines: Sequence[str], articles: list[int]) -> list[int]:
    """From the second "Article 1" on, if the articles before it have no text."""
    again = next((at for at, line in enumerate(articles) if at > 1 and _article_number(lines[line])[1] in _FIRST), 0)
    listed = lines[articles[0] : articles[again - 1]] if again else []
    return articles[again:] if listed and all(map(_is_heading, listed)) else articles


_FIRST = ("1", "§ 1")


def _mark_preamble(draft: Draft, end: int, formula: int | None) -> None:
    lines = draft.lines
    preamble = _first(wording.PREAMBLE.match, lines, range(end))
    if preamble is None and end > 1 and _headed(draft, 1) is False and draft.marks.get(0, Mark()).level:
        preamble = 1
    if preamble is not None:
        draft.mark(preamble, "preamble")
    recitals = _first(wording.RECITALS.match, lines, range(preamble or 0, end))
    if recitals is None:
        recitals = _first(re.compile(r"\(1\)\s.{40}").match, lines, range(preamble or 0, end))
    if recitals is not None:
        draft.mark(recitals, "recitals")
        _number_paragraphs(draft, wording.RECITAL_NUMBER, recitals, end)
    elif formula is not None and preamble is None:
        draft.mark(formula, "preamble")


def _mark_articles(draft: Draft, articles: list[int]) -> list[int]:
    """Mark the act's own articles, not those that it inserts into another, and return their lines."""
    numbers = [_article_number(draft.lines[line]) for line in articles]
    last_position = {count: position for position, (count, _) in enumerate(numbers)}
    own, current = [], 0
    for position, (line, (count, number)) in enumerate(zip(articles, numbers, strict=True)):
        following = next((later for later, _ in numbers[position + 1 : position + 30] if later > current), 0)
        quoted = count not in (current, current + 1) and last_position.get(current + 1, -1) > position
        if not quoted or (count > current and following > count and current + 1 not in _counts(numbers, position)):
            draft.mark(line, "article", number, ARTICLE_LEVEL)
            own.append(line)
            current = count
    return own


def _counts(numbers: list[tuple[int, str]], position: int) -> list[int]:
    """The article numbers from here until the numbering starts again."""
    counts = [count for count, _ in numbers[position : position + 200]]
    return counts[: counts.index(1)] if 1 in counts else counts


def _join_subtitles(draft: Draft, headings: list[int]) -> None:
    """Make one heading of "Article 1" and the "Subject matter" below it."""
    lines, marks = draft.lines, draft.marks
    draft.join_to_next([
        line
        for line in headings
        if line + 2 < len(lines)
        and len(lines[line]) < 18
        and _is_heading(subtitle := lines[line + 1])
        and subtitle[0].isupper()
        and not marks.get(line + 1, Mark()).part
    ])  # fmt: skip
