"""Finds where the opinions within one decision begin, and whose they are."""

import re
from typing import NamedTuple

from engine.corpus.structure.marked_text import MarkedText
from engine.corpus.structure.numbering import HEADING_LENGTH
from engine.languages import set_phrases
from engine.languages.language import any_pattern, gather, meanings
from engine.languages.words import CAPITAL, QUOTATION_MARKS

_LONGEST_HEADING = 300
_LONGEST_CAPTION = 14
"""The most lines in which the court and the case are named again above an opinion."""
_SHORTEST_PROSE = 120

_HEADING = re.compile(rf"(?i){any_pattern('opinions.heading')}")
_ABOUT = re.compile(rf"\s{any_pattern('opinions.about')}.*|\W*(?:\[\d+\]|\*)$")
_LOWER_CASE = frozenset(gather("opinions.lower_case"))
_CITED_TITLES = meanings("opinions.cited_titles")
_NAME = rf"(?-i:{CAPITAL}[\w'’.-]*(?:\s(?:(?:of|de|van|and|AND)\s)?{CAPITAL}[\w'’.-]*){{0,5}}?)"
_BYLINE = re.compile(
    rf"""(?:Statement\sof\s)?
    (?: (?P<before>{any_pattern("opinions.title_before")})\s(?P<name>{_NAME})
      | (?!The\s)(?P<surname>{_NAME})(?P<comma>,)?\s(?P<after>{any_pattern("opinions.title_after")}) )
    (?:\s?:)?
    (?P<joined>,?\s\(?{any_pattern("opinions.joined")}\b.{{3,250}}?)?
    (?: ,?\s(?P<kind>{any_pattern("opinions.kind")})(?:\.(?=\s|$)|\s?[:—]|$)
      | ,?\s\((?P<aside>{any_pattern("opinions.kind")})\)(?!,|\.\))
      | ,?\s(?P<court>{any_pattern("opinions.for_court")})\b(?P<in_part>,?\s{any_pattern("opinions.in_part")})?
      | ,?\s(?P<plurality>{any_pattern("opinions.plurality")})\b
      | (?(joined)\)?)\s?[.:]?$ )""",
    re.IGNORECASE | re.VERBOSE,
)
_UNSIGNED = re.compile(rf"(?i){any_pattern('opinions.unsigned')}\s?(?:[.:]|$)")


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
        if not lines[line][0].isalpha():
            continue
        has_lead = ruling is not None or not all(opinion.is_separate for opinion in found)
        if _HEADING.match(lines[line]):
            found += _headed(lines, line)
        elif _UNSIGNED.match(lines[line]) and not has_lead and _leads_into_text(lines, line):
            found = [Opinion(_start_of_caption(marked, line), line, "per curiam", False)]
        elif (byline := _byline(lines, line)) and (ruling is None or _kind(byline)):
            # A syllabus ends by saying who wrote which opinion, so the last such line is the true one.
            if (byline["court"] or byline["plurality"]) and not any(opinion.is_separate for opinion in found):
                found = [_signed(marked, line, byline, has_lead=False)]
            elif _opens_opinion(byline, has_lead):
                opinion = _signed(marked, line, byline, has_lead)
                found += [opinion] if not found or _author(found[-1]) != _author(opinion) else []
    return sorted(found + _in_running_heads(marked, found))


def _is_formal_ruling(line: str) -> bool:
    """A line such as "FOR THESE REASONS, THE COURT", and not a sentence of the reasoning that begins like it."""
    match = set_phrases.RULING.match(line)
    return bool(match and (line[:15].isupper() or (len(line) - match.end() < 30 and line[-1] != ".")))


def _headed(lines: list[str], line: int) -> list[Opinion]:
    """The opinion whose heading begins in this line and may go on in the next. None for a sentence or a list's item."""
    heading, count = lines[line], 1
    for following in lines[line + 1 : line + 3]:
        last, first = heading.rpartition(" ")[2].lower(), following.partition(" ")[0].lower()
        is_broken = last in _LOWER_CASE or last.endswith(",") or first in ("of", "and", "joined")
        if not is_broken or len(following) > HEADING_LENGTH or _HEADING.match(following):
            break
        heading, count = f"{heading} {following}", count + 1
    is_sentence = heading[-1] in ".;:," and not heading.isupper()
    if is_sentence or len(heading) > _LONGEST_HEADING or not _leads_into_text(lines, line + count - 1, reach=12):
        return []
    return [Opinion(line, line, _respelt(heading), True, count)]


def _byline(lines: list[str], line: int) -> re.Match[str] | None:
    """The byline that begins in this line. The names of the judges who join may have been broken over several."""
    byline = _BYLINE.match(lines[line])
    if not byline or not _leads_into_text(lines, line):
        return None
    # "Lord Elm, dissenting:" may also lead into a quotation from another case.
    if lines[line][-1] == ":" and lines[line + 1][0] in QUOTATION_MARKS:
        return None
    if byline["joined"] and not _kind(byline):
        longer = (_BYLINE.match(" ".join(lines[line : line + count])) for count in (2, 3, 4))
        return next((each for each in longer if each and _kind(each)), byline)
    return byline


def _kind(byline: re.Match[str]) -> str:
    kind = byline["kind"] or byline["aside"] or ""
    return kind.lower() if kind.isupper() else kind


def _cited_title(byline: re.Match[str]) -> str:
    """The "J." of "Elm, J.", for a judge whom American usage cites in that way. Else ""."""
    title = byline["before"] or (byline["after"] if byline["comma"] else "")
    return _CITED_TITLES.get(title.lower().removeprefix("mr. "), "")


def _opens_opinion(byline: re.Match[str], has_lead: bool) -> bool:
    """After the court's opinion, an American judge's bare name is a signature."""
    return bool(_kind(byline) or byline["joined"] or not (has_lead and _cited_title(byline)))


def _signed(marked: MarkedText, line: int, byline: re.Match[str], has_lead: bool) -> Opinion:
    """Where each judge gives an opinion in turn, the first that does not dissent is taken for the court's."""
    start, author = _start_of_caption(marked, line), _cited_name(byline)
    if kind := _kind(byline):
        return Opinion(start, line, f"{author}, {kind}", True)
    if byline["plurality"]:
        return Opinion(start, line, f"{author}, plurality opinion", has_lead)
    if byline["in_part"]:
        return Opinion(start, line, f"{author}, for a majority only in part", has_lead)
    is_courts = not has_lead and (byline["court"] or _cited_title(byline))
    return Opinion(start, line, "" if is_courts else author, has_lead)


def _cited_name(byline: re.Match[str]) -> str:
    name = _respelt(byline["name"] or byline["surname"]).rstrip(".")
    if title := _cited_title(byline):
        return f"{name}, {title}"
    return f"{byline['before'].title()} {name}" if byline["before"] else f"{name} {byline['after']}"


def _author(opinion: Opinion) -> str:
    return opinion.speaker.partition(",")[0]


def _in_running_heads(marked: MarkedText, found: list[Opinion]) -> list[Opinion]:
    """The separate opinions that the pages' running heads name, and whose bylines were not found."""
    authors, missed = set(map(_author, found)), []
    for line, mark in sorted(marked.marks.items()):
        for byline in map(_BYLINE.match, mark.running_head.splitlines()):
            if byline and _kind(byline):
                opinion = Opinion(line, line, f"{_cited_name(byline)}, {_kind(byline)}", True)
                missed += [] if _author(opinion) in authors else [opinion]
                authors.add(_author(opinion))
    return missed


def _start_of_caption(marked: MarkedText, byline: int) -> int:
    lines = marked.lines
    for line in range(byline - 1, max(byline - _LONGEST_CAPTION, 0), -1):
        if set_phrases.JUDGMENT_SIGN.match(lines[line]) and any(
            earlier.startswith(lines[line][:30]) for earlier in lines[:line]
        ):
            # A notice may stand above the caption on the opinion's first page.
            return line - (marked.at(line - 1).page == "1" and marked.at(line).page in ("", "1"))
        if _is_prose(lines[line]):
            break
    return byline


def _is_prose(line: str) -> bool:
    return len(line) > _SHORTEST_PROSE and sum(map(str.islower, line[:400])) > len(line[:400]) / 2


def _leads_into_text(lines: list[str], line: int, reach: int = 5) -> bool:
    """A judge who is named in a list of the bench or of the contents, or who signs, is not followed by an opinion."""
    for index, words in enumerate(lines[line : line + reach]):
        if _is_prose(words) or set_phrases.FIRST_WORDS.match(words):
            return True
        if index and (_BYLINE.match(words) or _HEADING.match(words) or set_phrases.JUDGMENT_SIGN.match(words)):
            return False
    return False


def _respelt(heading: str) -> str:
    """For example, "DISSENTING OPINION OF JUDGE O’HARA" becomes "dissenting opinion of Judge O’Hara"."""

    def respell(word: re.Match[str]) -> str:
        if word[0].lower() in _LOWER_CASE:
            return word[0].lower()
        return word[0].title() if word[0].isupper() or word[0].islower() else word[0]

    return re.sub(r"[^\W\d]+", respell, _ABOUT.sub("", heading))
