"""Finds where the opinions within one decision begin, and whose they are."""

import re
from typing import NamedTuple

from engine.corpus.structure.numbering import HEADING_LENGTH
from engine.languages import set_phrases
from engine.languages.language import any_pattern, gather, meanings
from engine.languages.words import CAPITAL

_LONGEST_HEADING = 300
_LONGEST_CAPTION = 14
"""The most lines in which the court and the case are named again above an opinion."""
_SHORTEST_PROSE = 120

_HEADING = re.compile(rf"(?i){any_pattern('opinions.heading')}")
_LOWER_CASE = frozenset(gather("opinions.lower_case"))
_CITED_TITLES = meanings("opinions.cited_titles")
_NAME = rf"(?-i:{CAPITAL}[\w'’.-]*(?:\s(?:(?:of|de|van|and|AND)\s)?{CAPITAL}[\w'’.-]*){{0,5}}?)"
_BYLINE = re.compile(
    rf"""(?:Statement\sof\s)?
    (?: (?P<before>{any_pattern("opinions.title_before")})\s(?P<name>{_NAME})
      | (?!The\s)(?P<surname>{_NAME}),?\s(?P<after>{any_pattern("opinions.title_after")}) )
    (?P<colon>\s?:)?
    (?P<joined>,?\s\(?{any_pattern("opinions.joined")}\b.{{3,250}}?)?
    (?: ,?\s(?P<kind>{any_pattern("opinions.kind")})(?:\.(?=\s|$)|\s?[:—]|$)
      | ,?\s\((?P<aside>{any_pattern("opinions.kind")})\)(?!,|\.\))
      | ,?\s(?P<court>{any_pattern("opinions.for_court")})\b
      | ,?\s(?P<plurality>{any_pattern("opinions.plurality")})\b
      | (?(joined)\)?)\s?[.:]?$ )""",
    re.IGNORECASE | re.VERBOSE,
)
_UNSIGNED = re.compile(rf"(?i){any_pattern('opinions.unsigned')}\s?(?:[.:]|$)")


class Opinion(NamedTuple):
    line: int
    """Its heading or byline."""
    speaker: str
    """As in `Block`."""
    is_separate: bool


def find_opinions(lines: list[str]) -> list[Opinion]:
    """The opinions that begin with a heading or a byline, in order. Not all decisions have one that is the court's."""
    found: list[Opinion] = []
    has_lead = False
    for line, words in enumerate(lines):
        if not words[0].isalpha():
            continue
        if _HEADING.match(words):
            if line and (heading := _heading(lines, line)) and not _is_ruled_later(lines, line):
                found.append(Opinion(line, _respelt(heading), True))
        elif _UNSIGNED.match(words) and not has_lead and _leads_into_text(lines, line):
            found, has_lead = [Opinion(line, "per curiam", False)], True
        elif (byline := _byline(lines, line)) and _leads_into_text(lines, line):
            opinion = _signed(line, byline, has_lead)
            if byline["court"] or byline["plurality"]:
                # A syllabus ends by saying who wrote which opinion, so the last such line is the true one.
                found = [opinion] if not any(other.is_separate for other in found) else [*found, opinion]
            elif not found or _author(found[-1]) != _author(opinion):
                found.append(opinion)
            has_lead = has_lead or not opinion.is_separate
    return found


def _byline(lines: list[str], line: int) -> re.Match[str] | None:
    """The names of the judges who join may have been broken over several lines."""
    byline = _BYLINE.match(lines[line])
    if byline and byline["joined"] and not (byline["kind"] or byline["aside"]):
        longer = (_BYLINE.match(" ".join(lines[line : line + count])) for count in (2, 3, 4))
        return next((each for each in longer if each and (each["kind"] or each["aside"])), byline)
    return byline


def _author(opinion: Opinion) -> str:
    return opinion.speaker.partition(",")[0]


def start_of_caption(lines: list[str], byline: int) -> int:
    """The line above a byline at which the court is named again, or else the byline itself."""
    for line in range(byline - 1, max(byline - _LONGEST_CAPTION, 0), -1):
        if set_phrases.JUDGMENT_SIGN.match(lines[line]) and lines[line][:20].isupper():
            return line
        if len(lines[line]) > _SHORTEST_PROSE and _is_text(lines[line]):
            break
    return byline


def _is_text(line: str) -> bool:
    return sum(map(str.islower, line)) > len(line) / 2


def _heading(lines: list[str], line: int) -> str:
    """The heading that begins in this line and may go on in the next. "" if the line is a sentence or in a list."""
    heading = lines[line]
    for following in lines[line + 1 : line + 3]:
        last, first = heading.rpartition(" ")[2].lower(), following.partition(" ")[0].lower()
        is_broken = last in _LOWER_CASE or last.endswith(",") or first in ("of", "and", "joined")
        if not is_broken or len(following) > HEADING_LENGTH or _HEADING.match(following):
            break
        heading += " " + following
    is_sentence = heading[-1] in ".;:," and not heading.isupper()
    return "" if is_sentence or len(heading) > _LONGEST_HEADING or line + 1 == len(lines) else heading


def _is_ruled_later(lines: list[str], line: int) -> bool:
    """Whether the court's ruling is still to come, so that this line can only head another court's opinion."""
    rulings = filter(set_phrases.RULING.match, lines[line:])
    return any(ruling[:15].isupper() or ruling.endswith(":") for ruling in rulings)


def _leads_into_text(lines: list[str], line: int) -> bool:
    """A judge who is named in a list of the bench, or who signs, is not followed by an opinion."""
    for words in lines[line : line + 5]:
        if (len(words) > _SHORTEST_PROSE and _is_text(words)) or set_phrases.FIRST_WORDS.match(words):
            return True
        if words is not lines[line] and (_BYLINE.match(words) or set_phrases.JUDGMENT_SIGN.match(words)):
            return False
    return False


def _signed(line: int, byline: re.Match[str], has_lead: bool) -> Opinion:
    """Where each judge gives an opinion in turn, the first that does not dissent is taken for the court's."""
    name, title = _respelt(byline["name"] or byline["surname"]).rstrip("."), byline["before"] or byline["after"]
    if cited := _CITED_TITLES.get(title.lower().removeprefix("mr. ")):
        author = f"{name}, {cited}"
    else:
        author = f"{title.title()} {name}" if byline["before"] else f"{name} {title}"
    if kind := byline["kind"] or byline["aside"]:
        return Opinion(line, f"{author}, {kind.lower() if kind.isupper() else kind}", True)
    if byline["plurality"]:
        return Opinion(line, f"{author}, plurality opinion", False)
    if byline["court"]:
        return Opinion(line, "", False)
    return Opinion(line, "" if cited and not has_lead else author, has_lead)


def _respelt(heading: str) -> str:
    """ "DISSENTING OPINION OF JUDGE O’HARA" becomes "dissenting opinion of Judge O’Hara"."""

    def respell(word: re.Match[str]) -> str:
        if word[0].lower() in _LOWER_CASE:
            return word[0].lower()
        return word[0].title() if word[0].isupper() or word[0].islower() else word[0]

    return re.sub(r"[^\W\d]+", respell, re.sub(r"\W*(?:\[\d+\]|\*)$", "", heading))
