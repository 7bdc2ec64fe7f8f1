"""Tells who speaks in the grounds of a judgment: by the outline first, and within a section by the wording.

In doubt a passage of the reasoning stays the court's, and a passage outside it gets no voice.
"""

from collections.abc import Iterable, Iterator
from itertools import groupby

from engine.corpus.structure import cues
from engine.corpus.structure.marked_text import MarkedText, Voice
from engine.corpus.structure.outline import (
    COURT,
    FACTS,
    LAW,
    UNKNOWN,
    Section,
    outline,
    report_of_court_below,
    submissions_of,
)
from engine.languages.words import QUOTATION_MARKS

SHORTEST_STRETCH = 500
"""A submission of fewer characters than this does not interrupt the reasoning or the facts."""
_FEW_WORDS = 150
_LONGEST_PROVISION = 30
"""A quotation must close within this many lines."""

Turn = tuple[int, Voice]
"""A line, and who speaks from there on."""


def mark_voices(marked: MarkedText, grounds: range, own: Voice, is_signed: bool) -> None:
    """`own` is the voice of the reasoning. With `is_signed`, a byline shows that the grounds begin in that voice."""
    lines = marked.lines
    # Only courts that number their paragraphs give a submission one to itself.
    is_numbered = any(mark.number for line, mark in marked.marks.items() if line in grounds)
    turns: list[Turn] = []
    for section in outline(marked, grounds, is_signed):
        if section.voice == UNKNOWN and turns and turns[-1][1] == COURT:
            section = section._replace(voice=COURT)
        (_, first), *later = _turns(lines, section, is_numbered)
        turns += [(section.headings.start, first), *later]
    if (marked.start_of("operative") or grounds.stop) < grounds.start:
        turns = _with_stretch(turns, report_of_court_below(lines, grounds), FACTS)
    before = None
    for line, voice in _smoothed(lines, turns, grounds.stop):
        if voice != before:
            marked.voices[line] = own if voice == COURT else _with_author(voice, own)
        before = voice


def _with_author(voice: Voice, own: Voice) -> Voice:
    """The facts in a plurality's opinion are told by the plurality."""
    return voice._replace(speaker=own.speaker) if voice == FACTS else voice


def _with_stretch(turns: list[Turn], stretch: range, voice: Voice) -> list[Turn]:
    """Gives these lines to `voice`. Whoever spoke at their end goes on after them."""
    if not stretch:
        return turns
    before, after = (
        [turn for turn in turns if turn[0] < stretch.start],
        [turn for turn in turns if turn[0] > stretch.stop],
    )
    resumed = [speaker for line, speaker in turns if line <= stretch.stop][-1]
    return [*before, (stretch.start, voice), (stretch.stop, resumed), *after]


def _turns(lines: list[str], section: Section, is_numbered: bool) -> Iterable[Turn]:
    paragraphs, start = section.paragraphs, section.paragraphs[0].start
    if section.voice == COURT:
        return _reasoning(lines, paragraphs, is_numbered and not section.is_findings)
    if section.voice == FACTS:
        return _facts(lines, paragraphs)
    if section.voice.voice == "parties":
        return _submissions(lines, paragraphs, section.voice)
    if section.voice == LAW:
        return [(start, LAW)]
    # Where nothing else shows the voice, the court's begins at the first paragraph that sounds like reasoning.
    for index, paragraph in enumerate(paragraphs):
        if cues.opens_assessment(lines[paragraph.start]):
            return [*[(start, UNKNOWN)][:index], *_reasoning(lines, paragraphs[index:], is_numbered)]
    return [(start, UNKNOWN)]


def _facts(lines: list[str], paragraphs: list[range]) -> Iterator[Turn]:
    """Takes the parties' cases out of the facts, for courts that tell both under one heading."""
    voice = FACTS
    for paragraph in paragraphs:
        words, is_pleading = lines[paragraph.start], voice.voice == "parties"
        if (party := cues.pleader(words)) is not None:
            voice = submissions_of(party) if party or not is_pleading else voice
        elif is_pleading and lines[paragraph.start - 1][-1] == ".":
            if cues.narrates(words):
                voice = FACTS
            elif cues.party_in(words[:30]):
                # Another party may speak here, or be spoken of.
                voice = submissions_of("")
        yield paragraph.start, voice


def _submissions(lines: list[str], paragraphs: list[range], headed: Voice) -> Iterator[Turn]:
    """Says whose each paragraph is under a heading such as "Arguments of the parties"."""
    voice = headed
    for index, paragraph in enumerate(paragraphs):
        words = lines[paragraph.start]
        party = cues.submitter(words)
        if party is None and cues.court_opens(words):
            yield from _reasoning(lines, paragraphs[index:], may_report=True)
            return
        if not headed.speaker and not cues.goes_on_submitting(words):
            voice = submissions_of(party) if party and not cues.has_other_submitter(words, party) else headed
        yield paragraph.start, voice


def _reasoning(lines: list[str], paragraphs: list[range], may_report: bool) -> Iterator[Turn]:
    """Takes quoted provisions out of the reasoning and, with `may_report`, paragraphs that only report submissions."""
    voice, quoted_until, end = COURT, 0, paragraphs[-1].stop
    for paragraph in paragraphs:
        words = lines[paragraph.start]
        party = cues.submitter(words) if may_report else None
        is_reported = party is not None or (voice != COURT and cues.goes_on_submitting(words))
        if not is_reported or any(map(cues.is_assessed, lines[paragraph.start : paragraph.stop])):
            voice = COURT
        elif party is not None:
            voice = submissions_of("" if cues.has_other_submitter(words, party) else party)
        if paragraph.start < quoted_until:
            continue
        if not (quoted := _quoted_provision(lines, paragraph.start, end)):
            yield paragraph.start, voice
            continue
        only_leads_in = len(words) < SHORTEST_STRETCH and not cues.is_assessed(words)
        yield from [(paragraph.start, LAW)] if only_leads_in else [(paragraph.start, voice), (quoted.start, LAW)]
        quoted_until = quoted.stop
        if quoted.stop < paragraph.stop:
            yield quoted.stop, voice


def _quoted_provision(lines: list[str], lead_in: int, end: int) -> range:
    """The lines in quotation marks after one such as "Article 8 provides:". Empty after any other line."""
    following = range(lead_in + 1, min(lead_in + _LONGEST_PROVISION, end))
    if cues.leads_into_provision(lines[lead_in]) and any(lines[line][0] in QUOTATION_MARKS for line in following[:2]):
        for line in following:
            if lines[line].rstrip(" .").endswith(tuple('’”“»"')):
                return range(following.start, line + 1)
    return range(0)


def _is_reasoning(line: str) -> bool:
    return cues.is_assessed(line) or cues.is_verdict(line)


def _smoothed(lines: list[str], turns: list[Turn], end: int) -> list[Turn]:
    """A few words do not change the voice, unless the court says them. Nor does a short submission interrupt it."""
    runs = [list(run) for _, run in groupby(turns, lambda turn: turn[1].voice)]
    kept: list[Turn] = []
    for run, (stop, following) in zip(runs, [*(run[0] for run in runs[1:]), (end, COURT)], strict=False):
        (start, voice), before = run[0], kept[-1][1] if kept else None
        length = sum(map(len, lines[start:stop]))
        if before and length < _FEW_WORDS and not (voice == COURT and any(map(_is_reasoning, lines[start:stop]))):
            kept.append((start, Voice(before.voice)))
        elif voice.voice == "parties" and length < SHORTEST_STRETCH and before == following:
            kept.append((start, following))
        else:
            kept += run
    return kept
