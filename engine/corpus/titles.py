"""Makes a document's title from its first lines: a judgment's from its parties, and an act's from its name."""

import re
from collections.abc import Sequence
from itertools import takewhile
from typing import NamedTuple

from engine.corpus.document import Block
from engine.corpus.structure.marked_text import MarkedText
from engine.languages import set_phrases
from engine.languages.language import any_pattern, gather

TITLE_LENGTH = 200
_PARTY_LENGTH = 80
_ROOM_FOR_NUMBER = 20
_HEAD_LINES = 14
_PARTY_LINES = 30
_NAME_CHARACTERS = 70
"""An act's kind and number stand within this many characters of the start of its name."""

_CASE_NUMBER = re.compile(r"\b(?:[CTF]\s?[-‑–]\s?)?\d{1,4}/\d\d\b(?:\s(?:P|PPU)\b)?")
_OLD_TITLE_BREAK = re.compile(r"\.\s+[-#]\s+")
_VERSUS = re.compile(r"(?<=\S)\svs?\.?(?=\s|$)")
_CAPTION = re.compile(r"[A-Z][^,]{1,70}(?:,[^,]{1,30})?\sv\.?\s[A-Z].{1,90}")
_AFTER_CAPTION = re.compile(rf"{any_pattern('titles.after_caption')}\b")
_CAPTION_LOWER_CASE = gather("titles.caption_lower_case")
_CAPTION_UPPER_CASE = gather("titles.caption_upper_case")
# A line that begins in lower case, or that closes a bracket, continues the one before it.
_NOT_A_PARTY = re.compile(rf"(?i:{any_pattern('titles.not_a_party')})|[a-zà-ÿα-ω][a-zà-žα-ω]*[\s,:]|[^(]*\)")
_NOT_TITLE = re.compile(rf"(?i)\(?{any_pattern('titles.not_title')}")

_CORRIGENDUM = re.compile(rf"(?i){any_pattern('titles.corrigendum')}")
_ACT_NAME = re.compile(
    rf"(?i)(?:{any_pattern('titles.before_act')}\s+)*"
    rf"(?:{any_pattern('titles.act')}|{any_pattern('titles.corrigendum')})\b|\d+/\d+/\w+:\s"
)
_ACT_NUMBER = re.compile(r"\d/\d")
_ACT_AUTHORS = re.compile(rf"(?i)\s{any_pattern('titles.act_authors')}")
_ACT_DATE = re.compile(
    rf"(?i),?\s+{any_pattern('dates.dated')}\s+\d\d?(?:\.|{any_pattern('dates.day_endings')})?\s+\w+\s+\d{{4}},?"
)
_AFTER_ACT = re.compile(rf"\s*\({any_pattern('titles.after_act')}.*")
_ACT_LOWER_CASE = gather("titles.act_lower_case")


class Head(NamedTuple):
    """The lines in which a document names itself."""

    title: list[str]
    parties: list[str]
    is_judgment: bool
    is_act: bool


def head_of(marked: MarkedText, blocks: Sequence[Block]) -> Head:
    lines, parts = marked.lines, {mark.part for mark in marked.marks.values()}
    title = [lines[at] for at, block in enumerate(blocks[:_HEAD_LINES]) if block.part == blocks[0].part]
    parties = []
    if (start := marked.start_of("parties")) is not None:
        following = enumerate(blocks[start : start + _PARTY_LINES], start)
        parties = [lines[at][:300] for at, block in following if block.part == "parties"]
        if start > len(title) + 2:
            # After a summary, the judgment proper has its own heading with the date.
            title += [line for line in lines[start - 3 : start - 1] if 12 < len(line) < 60]
    return Head(
        [line[:1000] for line in title],
        parties,
        is_judgment=bool(parts & {"grounds", "operative", "parties"}),
        is_act=bool(parts & {"article", "recitals"}),
    )


def case_number(head: Head) -> str:
    """The number with which the list of parties opens, such as "C-274/96", or ""."""
    found = next((match[0] for line in head.parties[:3] if (match := _CASE_NUMBER.search(line[:70]))), "")
    return re.sub(r"\s?[-‑–]\s?", "-", found)


def case_title(head: Head, case: str) -> str:
    """For example "Alder v Birch (C-901/19)", or "" if no party is found."""
    for line in head.title[:3]:
        # EUR-Lex's old layout has all in one line: court and date - parties - subject - case number.
        if len(fields := _OLD_TITLE_BREAK.split(line)) > 2:
            number = _CASE_NUMBER.search(fields[-1])
            return with_case(fields[1], number[0] if number else case, shortened=True)
    for section in (head.parties, head.title):
        lines = ["v" if set_phrases.OTHER_PARTY.fullmatch(line) else line for line in section]
        versus = next((at for at, line in enumerate(lines) if set_phrases.VERSUS.fullmatch(line)), 0)
        before = lines[:versus] if section is head.parties else lines[:versus][::-1]
        first, second = (next(filter(_names_party, side), "") for side in (before, lines[versus + 1 :]))
        if first and second:
            return with_case(f"{_party(first)} {lines[versus].lower()} {_party(second)}", case)
    if found := caption(head.title) or next(filter(_CAPTION.fullmatch, head.title), ""):
        return with_case(found.rpartition(": ")[2], case)
    opened = head.parties and (case or set_phrases.CASE_OPENING.match(head.parties[0]))
    party = next(filter(_names_party, head.parties[1:4]), "") if opened else ""
    return with_case(_party(party), case) if party else ""


def with_case(name: str, case: str, shortened: bool = False) -> str:
    """Adds the case number in brackets. With `shortened`, a long name is cut so that the number stays in the title."""
    name = shorten(name, TITLE_LENGTH - _ROOM_FOR_NUMBER) if shortened else name
    return f"{name} ({case})" if case and case not in name else name


def _names_party(line: str) -> bool:
    is_opening = _CASE_NUMBER.search(line[:40]) and "(" not in line[:40]
    begins_with_letters = re.search(r"[^\W\d]", line[:12])
    return bool(begins_with_letters) and not is_opening and not _NOT_A_PARTY.match(line)


def _party(line: str) -> str:
    """The name, without the address or the case number after it."""
    return shorten(re.split(r",(?:\s|$)|\s\((?:\w+\s)?[CTF]\W", line)[0], _PARTY_LENGTH)


def caption(head: list[str]) -> str:
    """Common-law courts set "ALDER v. BIRCH" in capitals, perhaps over several lines. This gives "Alder v. Birch"."""

    def continues(line: str) -> bool:
        return len(line) < 120 and _VERSUS.sub("", line).isupper() and not _AFTER_CAPTION.match(line)

    def respelt(word: re.Match[str]) -> str:
        if word[0].lower() in _CAPTION_LOWER_CASE and word.start():
            return word[0].lower()
        is_initials = word[0] in _CAPTION_UPPER_CASE or not re.search("[AEIOUY]", word[0])
        return word[0] if is_initials else word[0].capitalize()

    start = next((at for at, line in enumerate(head[:10]) if _VERSUS.search(line) and continues(line)), None)
    lines = [] if start is None else takewhile(continues, head[start : start + 3])
    return re.sub(r"[^\W\d]{2,}", respelt, " ".join(lines))


def act_name(head: list[str]) -> str:
    """The first line that names an act, with the lines that continue it. Only a masthead may come before it."""

    def continues(line: str) -> bool:
        return line[0].islower() and not set_phrases.PREAMBLE.match(line)

    for at, line in enumerate(head):
        # A consolidated text marks the original act with "►B".
        name = re.sub(r"^[►▼]B\s", "", line)
        if _ACT_NAME.match(name):
            return " ".join([name, *takewhile(continues, head[at + 1 : at + 4])])
        if len(line) > 60 and not _NOT_TITLE.match(line):
            break
    return ""


def act_title(name: str, stated_title: str) -> str:
    """An act's name from the text if that has a number, and otherwise the title that the file states."""
    return _short_act_name(name if _ACT_NUMBER.search(name) else stated_title or name)


def act_citation(name: str) -> str:
    """The start of an act's name, which holds its own number. The acts that it amends come only after the date."""
    return "" if _CORRIGENDUM.match(name) else _short_act_name(_ACT_DATE.split(name)[0][:90])


def _short_act_name(name: str) -> str:
    """Leaves out the authors and the date, which would push the subject out of sight, and respells capitals."""
    if not _ACT_NUMBER.search(name[:_NAME_CHARACTERS]):
        return name
    name = _AFTER_ACT.sub("", _ACT_DATE.sub("", _ACT_AUTHORS.sub("", name, count=1), count=1))
    start = re.sub(r"(?<![/(\w])(?:\w['’])?[^\W\d]{2,}\b", _respelt_act_word, name[:_NAME_CHARACTERS])
    return start + name[_NAME_CHARACTERS:]


def _respelt_act_word(match: re.Match[str]) -> str:
    """Short words in capitals, such as "EU", are initials."""
    word = match[0]
    if word.isupper() and word.lower() in _ACT_LOWER_CASE:
        return word.lower()
    return word.capitalize() if word.isupper() and len(word) > 5 else word


def first_words(head: Head) -> str:
    """The title of last resort: the first line that has words and is no masthead."""
    wordy = (line for line in head.title if re.search(r"[^\W\d]{4}", line) and not _NOT_TITLE.match(line))
    return next(wordy, head.title[0])


def shorten(text: str, length: int = TITLE_LENGTH) -> str:
    text = " ".join(text.split())
    return text if len(text) <= length else text[: length - 1].rsplit(" ", 1)[0].rstrip(" ,;:") + "…"
