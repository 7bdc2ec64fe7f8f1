"""Divides the grounds of a judgment into sections, and tells from their headings who speaks in each."""

import re
from collections.abc import Iterator
from itertools import pairwise, takewhile
from typing import NamedTuple

from engine.corpus.structure import cues
from engine.corpus.structure.marked_text import MarkedText, Voice
from engine.corpus.structure.subheadings import is_numbered_heading, kind_of, without_marker

COURT, FACTS, LAW, UNKNOWN = Voice("court"), Voice("facts"), Voice("law"), Voice()
_BRIEF = 2000
"""Grounds of fewer characters than this, with no headings, are all the court's reasoning."""
_NUMERAL = re.compile(r"(?:\d+\s+)?(I|II|[A-C])(?:\.(?:\s|$)|$)")


class Section(NamedTuple):
    """The text between two runs of headings."""

    headings: range
    paragraphs: list[range]
    """The lines of each."""
    voice: Voice = UNKNOWN
    is_findings: bool = False
    """Whether a heading says outright that the court assesses the case here."""


class _Heading(NamedTuple):
    level: int
    kind: str
    voice: Voice


def submissions_of(party: str) -> Voice:
    party = party.capitalize() if party.isupper() else party
    return Voice("parties", f"submissions of the {party}" if party and party.lower() != "parties" else "")


def outline(marked: MarkedText, grounds: range, is_signed: bool) -> list[Section]:
    """With `is_signed`, a byline shows that the grounds begin in the court's voice."""
    headings = {line for line, mark in marked.marks.items() if mark.level and line in grounds}
    paragraphs = {line for line, mark in marked.marks.items() if mark.number and line in grounds} or set(grounds)
    kinds = {line: kind for line in sorted(headings) if (kind := kind_of(marked.lines[line]))}
    is_brief = sum(map(len, marked.lines[grounds.start : grounds.stop])) < _BRIEF
    unnamed = COURT if is_signed or is_brief else UNKNOWN
    follows_ruling = 0 < (marked.start_of("operative") or 0) < grounds.start
    if kinds:
        # What comes before a heading such as "Legal context" says what the case is about.
        after_facts = ("facts", "procedure", "law", "findings") if follows_ruling else ("facts", "procedure", "law")
        opening = FACTS if kinds[min(kinds)] in after_facts and not is_signed else unnamed
        background = takewhile(lambda line: kinds[line] not in ("reasoning", "findings"), kinds)
        last_facts = max((line for line in background if kinds[line] in ("facts", "procedure")), default=0)
        sections = list(_by_headings(marked, _sections(grounds, headings, paragraphs), opening, last_facts))
        return sections if any(section.voice == COURT for section in sections) else _with_reasoning(marked, sections)
    # A court that puts its ruling first goes straight to its reasons, unless it sets the facts apart.
    facts = _unnamed_facts(marked, grounds, follows_ruling)
    others = COURT if facts or follows_ruling else unnamed
    return [
        section._replace(voice=FACTS if section.headings.stop in facts else others)
        for section in _sections(grounds, headings, paragraphs, (facts.start, facts.stop))
    ]


def _sections(
    grounds: range, headings: set[int], paragraphs: set[int], breaks: tuple[int, ...] = ()
) -> Iterator[Section]:
    """`headings`, `paragraphs` and `breaks` are the lines at which those begin."""
    starts = {grounds.start, *(line for line in (*headings, *breaks) if line in grounds and line - 1 not in headings)}
    for start, end in pairwise([*sorted(starts), grounds.stop]):
        first = next((line for line in range(start, end) if line not in headings), None)
        if first is not None:
            lines = [first, *sorted(paragraphs.intersection(range(first + 1, end))), end]
            yield Section(range(start, first), [range(*pair) for pair in pairwise(lines)])


def _by_headings(marked: MarkedText, sections: Iterator[Section], voice: Voice, last_facts: int) -> Iterator[Section]:
    """`voice` holds until a heading announces another. A heading that announces none goes with the one above it.

    `last_facts` is the line of the last heading of facts before the reasoning. The reasoning cannot begin above it.
    """
    lines = marked.lines
    above: list[_Heading] = []
    is_reasoning = False
    for section in sections:
        for line in section.headings:
            level, kind = marked.at(line).level, kind_of(lines[line])
            # A heading of the whole grounds, such as "Judgment", says nothing of those below it.
            above = [heading for heading in above if heading.level < level and (heading.kind or heading.level > 1)]
            if kind in ("facts", "law") and not above:
                is_reasoning = False
            parent = above[-1].voice if above else COURT if is_reasoning else UNKNOWN
            voice = _announced(lines[line], kind, parent, is_reasoning) or (COURT if is_reasoning else voice)
            is_reasoning = is_reasoning or (voice == COURT and bool(kind))
            above.append(_Heading(level, kind, voice))
        is_findings = any(heading.kind == "findings" for heading in above)
        kind = above[-1].kind if section.headings else ""
        if kind == "party" and voice == COURT and not is_findings and _opens_with_submission(lines, section):
            voice = submissions_of(_party_headed(lines[section.headings[-1]]))
        elif (
            voice not in (COURT, UNKNOWN)
            and section.headings.stop > last_facts
            and (not any(heading.kind for heading in above) or _is_doubtful(lines, section, kind, is_reasoning))
            and _is_reasoned(lines, section)
        ):
            voice, is_reasoning = COURT, True
            above = [heading._replace(voice=COURT) for heading in above]
        yield section._replace(voice=voice, is_findings=is_findings and voice == COURT)


def _with_reasoning(marked: MarkedText, sections: list[Section]) -> list[Section]:
    """Every judgment has reasoning. If no heading announces it, it lies somewhere below the last that says anything."""
    named = [at for at, section in enumerate(sections) if any(kind_of(marked.lines[line]) for line in section.headings)]
    last = max(named, default=0)
    for at, section in enumerate(sections[last:], last):
        for index, paragraph in enumerate(section.paragraphs):
            if (index or at > last) and cues.is_verdict(marked.lines[paragraph.start]):
                before = [section._replace(paragraphs=section.paragraphs[:index])] if index else []
                headings = range(paragraph.start, paragraph.start) if index else section.headings
                later = [Section(headings, section.paragraphs[index:]), *sections[at + 1 :]]
                return [*sections[:at], *before, *(each._replace(voice=COURT) for each in later)]
    return [*sections[:last], *(section._replace(voice=UNKNOWN) for section in sections[last:])]


def _announced(heading: str, kind: str, parent: Voice, is_reasoning: bool) -> Voice | None:
    """The voice under a heading of this kind, given that of the heading above it. None if neither says."""
    # "(b) The applicant's arguments" among the facts were made before another court.
    is_background = parent in (FACTS, LAW) and not is_reasoning and is_numbered_heading(heading)
    is_submission = parent.voice == "parties"
    if kind == "findings" or (kind == "reasoning" and not is_background and not is_submission):
        return COURT
    if kind == "parties" and not is_background:
        return submissions_of(cues.party_in(heading))
    if kind == "party" and is_submission:
        return submissions_of(_party_headed(heading))
    if kind in ("law", "facts") and not is_submission:
        return Voice(kind)
    if kind == "procedure" and not is_reasoning and not (is_background and parent == LAW):
        return FACTS
    return None if parent == UNKNOWN or (is_reasoning and parent in (FACTS, LAW)) else parent


def _party_headed(heading: str) -> str:
    return cues.party_in(without_marker(heading)) or cues.party_in(f"the {without_marker(heading)}")


def _opens_with_submission(lines: list[str], section: Section) -> bool:
    return cues.submitter(lines[section.paragraphs[0].start]) is not None


def _is_doubtful(lines: list[str], section: Section, kind: str, is_reasoning: bool) -> bool:
    """Whether the section has its voice only by a guess at its level, or by a heading that reasoning may have too."""
    is_guess = bool(section.headings) and not any(is_numbered_heading(lines[line]) for line in section.headings)
    if is_reasoning or (kind == "law" and is_guess):
        return kind not in ("parties", "party") and not _opens_with_submission(lines, section)
    return is_guess and not kind


def _is_reasoned(lines: list[str], section: Section) -> bool:
    openings = [lines[paragraph.start] for paragraph in section.paragraphs[:12]]
    return 3 * sum(cues.opens_assessment(line) and cues.submitter(line) is None for line in openings) > len(openings)


def report_of_court_below(lines: list[str], grounds: range) -> range:
    """The lines of a section I that gives the reasons of the court below, as the Bundesgerichtshof's does."""
    numerals = [(line, match[1]) for line in grounds if (match := _NUMERAL.match(lines[line]))]
    for (first, one), (second, two) in pairwise(numerals):
        opening = first if len(lines[first]) > len("12 I.") else first + 1
        if (one, two) == ("I", "II") and cues.reports_court_below(lines[opening]):
            return range(first, second)
    return range(0)


def _unnamed_facts(marked: MarkedText, grounds: range, follows_ruling: bool) -> range:
    """The lines with the facts, in grounds whose headings are at most numerals. Empty if that cannot be told."""
    lines = marked.lines
    numerals = {line: match[1] for line in grounds if (match := _NUMERAL.match(lines[line]))}
    first, second = (next((line for line in numerals if numerals[line] == each), 0) for each in ("I", "II"))
    verdict = marked.find(cues.is_verdict, grounds)
    if not 0 < first < second:
        opens_with_facts = marked.find(cues.opens_facts, grounds[:2]) is not None
        return range(grounds.start, verdict) if opens_with_facts and verdict is not None else range(0)
    if any(map(cues.FACTS_END.search, lines[first:second])):
        return range(first, second)
    if not follows_ruling or (verdict is not None and verdict < second):
        return range(0)
    # The Federal Constitutional Court divides its facts into I and II, and begins its reasoning at B.
    at_verdict = (verdict - 1, verdict) if verdict else ()
    return range(grounds.start, next((line for line in at_verdict if numerals.get(line) == "B"), second))
