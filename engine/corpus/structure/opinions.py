"""Finds where the opinions within one decision begin, and whose they are."""

import re
from typing import NamedTuple

from engine.corpus.structure.bylines import (
    LOWER_CASE,
    Byline,
    byline_in,
    cited_name,
    cited_title,
    kind_of_opinion,
    respelt,
)
from engine.corpus.structure.marked_text import MarkedText
from engine.corpus.structure.numbering import HEADING_LENGTH
from engine.languages import set_phrases
from engine.languages.language import any_pattern
from engine.languages.patterns import lazy_pattern
from engine.languages.words import QUOTATION_MARKS

_LONGEST_HEADING = 300
_LONGEST_CAPTION = 14
"""The most lines in which the court and the case are named again above an opinion."""
_SHORTEST_PROSE = 120

_HEADING = lazy_pattern(rf"(?i){any_pattern('opinions.heading')}")
_UNSIGNED = lazy_pattern(rf"(?i){any_pattern('opinions.unsigned')}\s?(?:[.:]|$)")
_TITLE = lazy_pattern(rf"(?i){any_pattern('opinions.title_before')}s?")
_DISSENTS = lazy_pattern(rf"(?:^|(?<=[.,\d\]}}] )){any_pattern('opinions.own_dissent')}")
_NAMES_DISSENT = lazy_pattern(rf"(?i)\b{any_pattern('opinions.dissent')}")


class Opinion(NamedTuple):
    start: int
    """The line at which the court and the case are named again above it, or else `line`."""
    line: int
    """Its heading or byline."""
    speaker: str
    """As in `Block`."""
    is_separate: bool
    heading_lines: int = 0


def find_opinions(marked: MarkedText) -> list[Opinion]:
    """The opinions that begin with a heading or a byline, in order. Not all decisions have one that is the court's."""
    lines = marked.lines
    # Above a formal ruling, a heading or a byline can only be that of another court's opinion.
    ruling = marked.find(_is_formal_ruling, range(len(lines) - 1, -1, -1))
    found: list[Opinion] = []
    for line in range(ruling or 0, len(lines) - 1):
        if found and line < found[-1].line + found[-1].heading_lines:
            continue
        # A separate opinion with a heading follows the court's own, though that may have had no byline.
        has_lead = ruling is not None or any(
            not each.is_separate or (each.heading_lines and not _is_only_listed(lines, each)) for each in found
        )
        if _HEADING.match(lines[line]):
            found += _headed(lines, line)
        elif _UNSIGNED.match(lines[line]) and not has_lead and _leads_into_text(lines, line):
            found = [Opinion(_start_of_caption(marked, line), line, "per curiam", False)]
        elif (byline := _byline(lines, line)) and (ruling is None or kind_of_opinion(byline)):
            # A syllabus ends by saying who wrote which opinion, so the last such line is the true one.
            is_lead = (byline["court"] or byline["plurality"]) and not any(opinion.is_separate for opinion in found)
            if is_lead or (found and _ends_list_of_judges(lines, found, line, byline)):
                found = [_signed(marked, line, byline, has_lead=False)]
            elif _opens_opinion(byline, has_lead) and not (found and _is_under_own_heading(found[-1], byline)):
                opinion = _signed(marked, line, byline, has_lead)
                found = [each for each in found if opinion.is_separate or not _is_only_listed(lines, each)]
                found += [opinion] if not found or _author(found[-1]) != _author(opinion) else []
    found = sorted(found + _in_running_heads(marked, found))
    return found if ruling is not None else sorted(found + _unnamed_dissent(lines, found))


def _is_formal_ruling(line: str) -> bool:
    """A line such as "FOR THESE REASONS, THE COURT", and not a sentence of the reasoning that begins like it."""
    match = set_phrases.RULING.match(line)
    return bool(match and (line[:15].isupper() or (len(line) - match.end() < 30 and line[-1] != ".")))


def _headed(lines: list[str], line: int) -> list[Opinion]:
    """The opinion whose heading begins in this line and may go on in the next. None for a sentence or a list's item."""
    heading, count = lines[line], 1
    for following in lines[line + 1 : line + 3]:
        last, first = heading.rpartition(" ")[2].lower(), following.partition(" ")[0].lower()
        is_unended = last in LOWER_CASE or last.endswith(",") or _TITLE.fullmatch(last)
        is_broken = is_unended or first in ("of", "and", "joined")
        if not is_broken or len(following) > HEADING_LENGTH or _HEADING.match(following):
            break
        heading, count = f"{heading} {following}", count + 1
    is_sentence = heading[-1] in ".;:," and not heading.rpartition(" ")[2].isupper()
    if is_sentence or len(heading) > _LONGEST_HEADING or not _leads_into_text(lines, line + count - 1, reach=12):
        return []
    return [Opinion(line, line, respelt(heading).rstrip(".:"), True, count)]


def _byline(lines: list[str], line: int) -> Byline | None:
    """The byline that begins in this line. The names of the judges who join may have been broken over several."""
    byline = byline_in(lines[line])
    if not byline or not _leads_into_text(lines, line):
        return None
    if lines[line - 1][-1] == ":" and byline["run_in"] and not byline["number"]:
        return None
    # "Lord Elm, dissenting:" may also lead into a quotation from another case.
    if lines[line][-1] == ":" and lines[line + 1][0] in QUOTATION_MARKS:
        return None
    if byline["joined"] and not kind_of_opinion(byline):
        longer = (byline_in(" ".join(lines[line : line + count])) for count in (2, 3, 4))
        return next((each for each in longer if each and kind_of_opinion(each)), byline)
    return byline


def _is_under_own_heading(before: Opinion, byline: Byline) -> bool:
    """Whether a judge only puts their name, once more, to the opinion that a heading has given them."""
    surname = (byline["name"] or byline["surname"]).rpartition(" ")[2].lower()
    return bool(before.heading_lines) and not kind_of_opinion(byline) and surname in before.speaker.lower().split()


def _is_only_listed(lines: list[str], opinion: Opinion) -> bool:
    """Whether its heading stands in the head, above any text. A later opinion of the court shows it to be a list's."""
    return bool(opinion.heading_lines) and not any(map(_is_prose, lines[: opinion.line]))


def _ends_list_of_judges(lines: list[str], found: list[Opinion], line: int, byline: Byline) -> bool:
    """Whether this judge was named before, and now stands above paragraph 1. The earlier bylines were then a list."""
    first = next((at for at, words in enumerate(lines) if set_phrases.FIRST_PARAGRAPH.match(words)), 0)
    if kind_of_opinion(byline) or not found[0].line < line <= first < line + 5:
        return False
    earlier = filter(None, map(byline_in, lines[:line]))
    return cited_name(byline) in map(cited_name, earlier)


def _opens_opinion(byline: Byline, has_lead: bool) -> bool:
    """After the court's opinion, an American judge's bare name is a signature."""
    is_bare = not (kind_of_opinion(byline) or byline["joined"] or byline["number"])
    return not (is_bare and has_lead and cited_title(byline))


def _signed(marked: MarkedText, line: int, byline: Byline, has_lead: bool) -> Opinion:
    """Where each judge gives an opinion in turn, the first that does not dissent is taken for the court's."""
    start, author = _start_of_caption(marked, line), cited_name(byline)
    if kind := kind_of_opinion(byline):
        return Opinion(start, line, f"{author}, {kind}", True)
    if byline["plurality"]:
        return Opinion(start, line, f"{author}, plurality opinion", has_lead)
    if byline["in_part"]:
        return Opinion(start, line, f"{author}, for a majority only in part", has_lead)
    is_courts = not has_lead and (byline["court"] or cited_title(byline))
    return Opinion(start, line, "" if is_courts else author, has_lead)


def _author(opinion: Opinion) -> str:
    return opinion.speaker.partition(",")[0]


def _in_running_heads(marked: MarkedText, found: list[Opinion]) -> list[Opinion]:
    """The separate opinions that the pages' running heads name, and whose bylines were not found."""
    authors, missed = set(map(_author, found)), []
    for line, mark in sorted(marked.marks.items()):
        for byline in map(byline_in, mark.running_head.splitlines()):
            if byline and kind_of_opinion(byline):
                opinion = Opinion(line, line, f"{cited_name(byline)}, {kind_of_opinion(byline)}", True)
                missed += [] if _author(opinion) in authors else [opinion]
                authors.add(_author(opinion))
    return missed


def _unnamed_dissent(lines: list[str], found: list[Opinion]) -> list[Opinion]:
    """A dissent whose byline has an unknown form. It shows by its "I dissent" and by a short line above that."""
    own = next((opinion.line for opinion in found if not opinion.is_separate), 0)
    end = next((opinion.start for opinion in found if opinion.line > own), len(lines))
    for line in range(own + 1, end):
        if "dissent" in lines[line] and _DISSENTS.search(lines[line]) and lines[line][0] not in QUOTATION_MARKS:
            for above in range(line - 1, own, -1):
                if _may_name_dissent(lines[above]) and any(map(_is_prose, lines[own:above])):
                    return [Opinion(above, above, "dissenting opinion", True)]
    return []


def _may_name_dissent(line: str) -> bool:
    """A sentence about a dissent has more words than this, or a citation with its year or page."""
    is_short = len(line) < HEADING_LENGTH and sum(word.islower() for word in line.split()) < 10
    return is_short and bool(_NAMES_DISSENT.search(line)) and not re.search(r"\d\d|[“\"]", line)


def _start_of_caption(marked: MarkedText, byline: int) -> int:
    lines = marked.lines
    for line in range(byline - 1, max(byline - _LONGEST_CAPTION, 0), -1):
        if set_phrases.JUDGMENT_SIGN.match(lines[line]) and any(
            earlier.startswith(lines[line][:30]) for earlier in lines[:line]
        ):
            # A notice may stand above the caption on the opinion's first page.
            return line - (_opens_first_page(marked, line - 1) and marked.at(line).page in ("", "1"))
        if _is_prose(lines[line]):
            break
    return byline


def _opens_first_page(marked: MarkedText, line: int) -> bool:
    """The opinion before may end on a page 1 too."""
    mark = marked.at(line)
    pages_before = (marked.at(above).page for above in range(line - 1, -1, -1))
    return mark.page == "1" and (bool(mark.running_head) or next(filter(None, pages_before), "") != "1")


def _is_prose(line: str) -> bool:
    return len(line) > _SHORTEST_PROSE and sum(map(str.islower, line[:400])) > len(line[:400]) / 2


def _leads_into_text(lines: list[str], line: int, reach: int = 5) -> bool:
    """A judge who is named in a list of the bench or of the contents, or who signs, is not followed by an opinion."""
    for index, words in enumerate(lines[line : line + reach]):
        if _is_prose(words) or set_phrases.FIRST_WORDS.match(words):
            return True
        if index and (byline_in(words) or _HEADING.match(words) or set_phrases.JUDGMENT_SIGN.match(words)):
            return False
    return False
