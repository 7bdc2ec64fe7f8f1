"""A document's title, date, type, court and numbers, from its head and its file name."""

import re
from collections.abc import Sequence
from itertools import takewhile
from pathlib import PurePosixPath
from typing import NamedTuple

from engine.corpus.document import Block
from engine.corpus.jurisdictions.eu.celex import celex_of, find_celex
from engine.corpus.structure.marked_text import MarkedText
from engine.errors import LexmapError
from engine.formats.dates import iso_date
from engine.languages import set_phrases

TITLE_LENGTH = 200
_PARTY_LENGTH = 80
_HEAD_LINES = 14
_DATE = re.compile(
    r"\b(?:(?P<day>\d\d?)(?:\.|er|st|nd|rd|th|°)?\s+(?P<month>[^\W\d]{3,9})\s+(?P<year>\d{4})"
    r"|(?P<month2>[A-Z][a-z]{2,8})\s(?P<day2>\d\d?),\s(?P<year2>\d{4}))"
)
_ECLI = re.compile(r"ECLI[:_]([A-Z]{2})[:_]([A-Z0-9]{1,7})[:_](\d{4})[:_]([A-Z0-9]+(?:\.[A-Z0-9]+)*\b)")
_CASE_NUMBER = re.compile(r"\b(?:[CTF]\s?[-‑–]\s?)?\d{1,4}/\d\d\b(?:\s(?:P|PPU)\b)?")
_OLD_TITLE_BREAK = re.compile(r"\.\s+[-#]\s+")
_TYPE = re.compile("|".join(sorted(set_phrases.TYPES, key=len, reverse=True)))
_DATED = re.compile(r"(?i),?\s+(?:of|vom|du)\s+\d\d?(?:\.|er)?\s+\w+\s+\d{4},?")
_NUMBERED = re.compile(r"\d/\d")
_VERSUS = re.compile(r"(?<=\S)\svs?\.?(?=\s|$)")
_CAPTION = re.compile(r"[A-Z][^,]{1,70}(?:,[^,]{1,30})?\sv\.?\s[A-Z].{1,90}")


class _Head(NamedTuple):
    """The lines in which a document names itself."""

    title: list[str]
    parties: list[str]
    judgment: bool
    act: bool


def describe(file: str, marked: MarkedText, blocks: Sequence[Block]) -> tuple[str, dict[str, str]]:
    """The title and the metadata. What the format states outright comes before what the text suggests."""
    head, name, given = _head(marked, blocks), PurePosixPath(file).name, marked.metadata
    case = next((match[0] for line in head.parties[:3] if (match := _CASE_NUMBER.search(line[:70]))), "")
    case = re.sub(r"\s?[-‑–]\s?", "-", case)
    act = "" if head.judgment else max(_act_name([marked.title]), _act_name(head.title), key=len)
    if head.judgment:
        title = given.pop("title", "") or _case_name(head, case) or marked.title
    else:
        title = given.pop("title", "") or _short_act_name(act if _NUMBERED.search(act) else marked.title or act)

    heading = " ".join([marked.title, act, *head.title])[:2000]
    celex = next(filter(None, map(find_celex, (given.get("celex", ""), name, head.title[0][:24]))), "")
    court = "" if head.act else _court(celex, heading)
    judgment = head.judgment or bool(court)
    kind = _type(celex, heading, judgment) if judgment or head.act or act or celex or marked.marked_up else ""
    celex = celex or _own_celex(kind, case, act)
    # The dates in a judgment's numbered paragraphs are those of the facts.
    facts = next(filter(set_phrases.FIRST_PARAGRAPH.match, head.title), "") if judgment else ""
    heading = heading.partition(facts[:60])[0] if facts else heading
    date = _date(given.get("date", "")) or _written_date(
        heading.partition("Decided ")[2] or heading[: 1000 if kind else 300]
    )
    ecli = _ECLI.search(" ".join([given.get("ecli", ""), name, *(line for line in head.title if len(line) < 80)]))
    year = date[:4] or (ecli[3] if ecli else "") or _year(heading if head.judgment else "")
    metadata = {
        # A case's number says when it was lodged, which is mostly a year or two before it was decided.
        "lodged" if celex.startswith("6") and not year else "year": year or celex[1:5],
        "type": kind,
        "court": court,
        **given,
        "date": date,
        "celex": celex,
        "ecli": given.get("ecli") or (":".join(["ECLI", *ecli.groups()]) if ecli else ""),
    }
    title = title or (_caption(head.title) if judgment or not kind else "") or _untitled(head, celex)
    return _shorten(title, TITLE_LENGTH), {key: value for key, value in metadata.items() if value}


def _head(marked: MarkedText, blocks: Sequence[Block]) -> _Head:
    lines, parts = marked.lines, {mark.part for mark in marked.marks.values()}
    title = [lines[at] for at, block in enumerate(blocks[:_HEAD_LINES]) if block.part == blocks[0].part]
    start = marked.start_of("parties")
    parties = (
        []
        if start is None
        else [at for at, block in enumerate(blocks[start : start + 30], start) if block.part == "parties"]
    )
    if start is not None and start > len(title) + 2:
        # After a summary, the judgment proper has its own heading with the date.
        title += [line for line in lines[start - 3 : start - 1] if 12 < len(line) < 60]
    return _Head(
        [line[:1000] for line in title],
        [lines[at][:300] for at in parties],
        judgment=bool(parts & {"grounds", "operative", "parties"}),
        act=bool(parts & {"article", "recitals"}),
    )


def _court(celex: str, heading: str) -> str:
    if celex.startswith("6"):
        return set_phrases.CELEX_COURTS.get(celex[5], "")
    heading = heading[:600].lower()
    return next((court for phrase, court in set_phrases.COURTS.items() if phrase in heading), "")


def _date(text: str) -> str:
    try:
        date = iso_date(text) if text else ""
    except LexmapError:
        return ""
    # Drafts carry a far year until they are adopted.
    return date if date < "2200" else ""


def _written_date(text: str) -> str:
    for match in _DATE.finditer(text):
        if month := set_phrases.MONTHS.get((match["month"] or match["month2"]).lower()):
            return _date(f"{match['year'] or match['year2']}-{month}-{match['day'] or match['day2']}")
    return ""


def _year(heading: str) -> str:
    match = re.search(r" ((?:19|20)\d\d)\b(?!/)", heading[:120])
    return match[1] if match else ""


def _type(celex: str, heading: str, judgment: bool) -> str:
    if kind := set_phrases.CELEX_TYPES.get(celex[:1] + celex[6:7] if celex.startswith("6") else celex[:1] + celex[5:6]):
        return kind
    match = _TYPE.search(heading[:120].lower() + " ")
    kind = set_phrases.TYPES[match[0]] if match else ""
    if judgment and kind not in ("order", "opinion", "decision"):
        return "judgment"
    return kind


def _own_celex(kind: str, case: str, act: str) -> str:
    """From the number by which the document names itself. Amended acts are named only after the date."""
    try:
        if case and kind in ("judgment", "order"):
            celex = celex_of(f"Case {case}")
            return celex and celex[:6] + kind[0].upper() + celex[7:]
        if kind in ("regulation", "directive", "decision") and not re.match(r"(?i)corrig|rectif|bericht", act):
            return celex_of(_short_act_name(_DATED.split(act)[0][:90]))
    except LexmapError:
        pass
    return ""


def _case_name(head: _Head, case: str) -> str:
    for line in head.title[:3]:
        # The old layout's title: court and date - parties - subject - case number.
        if len(fields := _OLD_TITLE_BREAK.split(line)) > 2:
            number = _CASE_NUMBER.search(fields[-1])
            return _with_case(_shorten(fields[1], TITLE_LENGTH - 20), number[0] if number else case)
    for section in (head.parties, head.title):
        lines = ["v" if set_phrases.OTHER_PARTY.fullmatch(line) else line for line in section]
        versus = next((at for at, line in enumerate(lines) if set_phrases.VERSUS.fullmatch(line)), 0)
        before = lines[:versus] if section is head.parties else lines[:versus][::-1]
        first, second = (next(filter(_names_party, side), "") for side in (before, lines[versus + 1 :]))
        if first and second:
            return _with_case(f"{_party(first)} {lines[versus].lower()} {_party(second)}", case)
    if caption := _caption(head.title) or next(filter(_CAPTION.fullmatch, head.title), ""):
        return _with_case(caption.rpartition(": ")[2], case)
    opened = head.parties and (case or set_phrases.CASE_OPENING.match(head.parties[0]))
    party = next(filter(_names_party, head.parties[1:4]), "") if opened else ""
    return _with_case(_party(party), case) if party else ""


def _names_party(line: str) -> bool:
    opening = _CASE_NUMBER.search(line[:40]) and "(" not in line[:40]
    return not (opening or set_phrases.NOT_A_PARTY.match(line) or not re.search(r"[^\W\d]", line[:12]))


def _party(line: str) -> str:
    return _shorten(re.split(r",(?:\s|$)|\s\((?:\w+\s)?[CTF]\W", line)[0], _PARTY_LENGTH)


def _with_case(name: str, case: str) -> str:
    return f"{name} ({case})" if case and case not in name else name


def _act_name(head: list[str]) -> str:
    """The first line that names an act, with those that continue it, if only a masthead comes before it."""
    for at, line in enumerate(head):
        name = re.sub(r"^[►▼]B\s", "", line)
        if set_phrases.ACT_NAME.match(name):
            rest = takewhile(
                lambda line: line[0].islower() and not set_phrases.PREAMBLE.match(line), head[at + 1 : at + 4]
            )
            return " ".join([name, *rest])
        if len(line) > 60 and not set_phrases.NOT_TITLE.match(line):
            break
    return ""


def _short_act_name(name: str) -> str:
    """Without the authors and the date, which would push the subject out of sight."""
    if not _NUMBERED.search(name[:70]):
        return name
    name = _DATED.sub("", set_phrases.ACT_AUTHORS.sub("", name, count=1), count=1)
    name = re.sub(r"\s*\((?:Text with EEA|Text von Bedeutung|Texte présentant).*", "", name)
    name = re.sub(r"\bD(?=['’]EXÉCUTION)", "d", name)
    return re.sub(r"(?<![/(\w])[^\W\d]{2,}\b", _natural_case, name[:70]) + name[70:]


def _natural_case(word: re.Match[str]) -> str:
    if word[0] in ("OF", "THE", "DE", "LA", "DU", "DES", "DER", "DÉLÉGUÉ", "DÉLÉGUÉE", "EXÉCUTION"):
        return word[0].lower()
    return word[0].capitalize() if word[0].isupper() and len(word[0]) > 5 else word[0]


def _caption(head: list[str]) -> str:
    """ "ALDER v. BIRCH" as common-law courts set it, in capitals and perhaps over several lines."""

    def continues(line: str) -> bool:
        return len(line) < 120 and _VERSUS.sub("", line).isupper() and not set_phrases.AFTER_CAPTION.match(line)

    def natural(word: re.Match[str]) -> str:
        if word[0].lower() in set_phrases.CAPTION_WORDS and word.start():
            return word[0].lower()
        initials = word[0] in set_phrases.CAPTION_INITIALS or not re.search("[AEIOUY]", word[0])
        return word[0] if initials else word[0].capitalize()

    start = next((at for at, line in enumerate(head[:10]) if _VERSUS.search(line) and continues(line)), None)
    lines = [] if start is None else takewhile(continues, head[start : start + 3])
    return re.sub(r"[^\W\d]{2,}", natural, " ".join(lines))


def _untitled(head: _Head, celex: str) -> str:
    """The first line with words and, for an EU case, the number that tells it from others that start alike."""
    wordy = (line for line in head.title if re.search(r"[^\W\d]{4}", line) and not set_phrases.NOT_TITLE.match(line))
    line = next(wordy, head.title[0])
    if not re.fullmatch(r"6\d{4}[CTF][A-Z]\d{4}", celex):
        return line
    court = f"{celex[5]}-" if celex[1:5] >= "1989" else ""
    return _with_case(_shorten(line, TITLE_LENGTH - 20), f"{court}{int(celex[7:])}/{celex[3:5]}")


def _shorten(text: str, length: int) -> str:
    text = " ".join(text.split())
    return text if len(text) <= length else text[: length - 1].rsplit(" ", 1)[0].rstrip(" ,;:") + "…"
