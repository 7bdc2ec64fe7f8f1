"""A document's title, date, type, court and numbers, from its head and its file name."""

import datetime
import re
from collections.abc import Sequence
from pathlib import PurePosixPath

from engine.corpus import wording
from engine.corpus.celex import celex_of, find_celex
from engine.corpus.document import Block
from engine.corpus.draft import Draft
from engine.errors import LexmapError

TITLE_LENGTH = 200
_PARTY_LENGTH = 80
_DATE = re.compile(
    r"\b(?:(?P<day>\d\d?)(?:\.|er|st|nd|rd|th|°)?\s+(?P<month>[^\W\d]{3,9})\s+(?P<year>\d{4})"
    r"|(?P<month2>[A-Z][a-z]{2,8})\s(?P<day2>\d\d?),\s(?P<year2>\d{4}))"
)
_NUMERIC_DATES = (
    re.compile(r"(?P<year>\d{4})-?(?P<month>\d\d)-?(?P<day>\d\d)(?!\d)"),
    re.compile(r"(?P<day>\d\d?)\.(?P<month>\d\d?)\.(?P<year>\d{4})"),
)
_ECLI = re.compile(r"ECLI[:_]([A-Z]{2})[:_]([A-Z0-9]{1,7})[:_](\d{4})[:_]([A-Z0-9]+(?:\.[A-Z0-9]+)*\b)")
_CASE_NUMBER = re.compile(r"\b(?:[CTF]\s?[-‑–]\s?)?\d{1,4}/\d\d\b(?:\s(?:P|PPU)\b)?")
_OLD_TITLE_BREAK = re.compile(r"\.\s+[-#]\s+")
_TYPE = re.compile("|".join(sorted(wording.TYPES, key=len, reverse=True)))
_DATED = re.compile(r"\s(?:of|vom|du)\s+\d\d?(?:\.|er)?\s+\w+\s+\d{4}")


def describe(file: str, draft: Draft, blocks: Sequence[Block]) -> tuple[str, dict[str, str]]:
    """The title and the metadata. What the format states outright comes before what the text suggests."""
    head = [" ".join(line[:1500].split()) for line in draft.lines[:12]]
    parts = {block.part for block in blocks[:400]}
    judgment = bool(parts & {"grounds", "operative", "parties"})
    if "title" in parts:
        head = [line for line, block in zip(head, blocks, strict=False) if block.part == "title"] or head
    front = [" ".join(draft.lines[at][:600].split()) for at, block in enumerate(blocks[:99]) if block.part == "parties"]
    case = next((match[0] for line in front[:3] if (match := _CASE_NUMBER.search(line[:70]))), "")
    case = re.sub(r"\s?[-‑–]\s?", "-", case)
    act = "" if judgment else _act_name(head)
    found = _case_name(head, front, case) if judgment else _short_act_name(act)
    stated = _short_act_name(draft.title) if wording.ACT_NAME.match(draft.title) else draft.title
    title = (stated or found if draft.xml or not judgment else found or stated) or _first_line(head)

    heading = (
        " ".join([draft.title, act, *head[:6]])[:700] if judgment or act or draft.xml else " ".join(head[:4])[:300]
    )
    name = PurePosixPath(file).name
    given = draft.metadata
    celex = find_celex(given.get("celex", "")) or find_celex(name) or next(map(find_celex, (h[:24] for h in head)), "")
    kind = _type(celex, heading, judgment) if judgment or act or celex or "article" in parts else ""
    celex = celex or _own_celex(kind, case, act or draft.title)
    date = iso_date(given.get("date", "")) or _written_date(heading)
    ecli = _ECLI.search(f"{given.get('ecli', '')} {name} {' '.join(line for line in head if len(line) < 80)}")
    lower = heading.lower() if judgment or not kind else ""
    court = wording.CELEX_COURTS.get(celex[5:6], "") if celex.startswith("6") else ""
    metadata = {
        "year": date[:4] or (ecli[3] if ecli else "") or _year(heading if judgment else "") or celex[1:5],
        "type": kind,
        "court": court or next((court for phrase, court in wording.COURTS.items() if phrase in lower), ""),
        **given,
        "date": date,
        "celex": celex,
        "ecli": ":".join(["ECLI", *ecli.groups()]) if ecli else given.get("ecli", ""),
    }
    return _shorten(title or name, TITLE_LENGTH), {key: value for key, value in metadata.items() if value}


def iso_date(text: str) -> str:
    """From "2016-04-27", "20160427", "27.4.2016" or a date in words; else ""."""
    for pattern in _NUMERIC_DATES:
        if match := pattern.match(text.strip()):
            return _iso(match["year"], int(match["month"]), match["day"])
    return _written_date(text)


def _written_date(text: str) -> str:
    for match in _DATE.finditer(text):
        if month := wording.MONTHS.get((match["month"] or match["month2"]).lower()):
            return _iso(match["year"] or match["year2"], month, match["day"] or match["day2"])
    return ""


def _iso(year: str, month: int, day: str) -> str:
    try:
        return datetime.date(int(year), month, int(day)).isoformat()
    except ValueError:
        return ""


def _year(heading: str) -> str:
    match = re.search(r" ((?:19|20)\d\d)\b(?!/)", heading[:120])
    return match[1] if match else ""


def _type(celex: str, heading: str, judgment: bool) -> str:
    if kind := wording.CELEX_TYPES.get(celex[:1] + celex[6:7] if celex.startswith("6") else celex[:1] + celex[5:6]):
        return kind
    match = _TYPE.search(heading[:120].lower() + " ")
    kind = wording.TYPES[match[0]] if match else ""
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


def _case_name(head: list[str], front: list[str], case: str) -> str:
    for line in head[:3]:
        # The old layout's title: court and date - parties - subject - case number.
        if len(fields := _OLD_TITLE_BREAK.split(line)) > 2:
            number = _CASE_NUMBER.search(fields[-1])
            return _with_case(_shorten(fields[1], TITLE_LENGTH - 20), number[0] if number else case)
    for lines in (front, head):
        versus = next((at for at, line in enumerate(lines[:-1]) if at and wording.VERSUS.fullmatch(line)), 0)
        if versus:
            first = next(filter(_names_party, lines[:versus]), "") if lines is front else lines[versus - 1]
            second = next(filter(_names_party, lines[versus + 1 :]), "")
            if first and second:
                return _with_case(f"{_party(first)} {lines[versus].lower()} {_party(second)}", case)
    party = next(filter(_names_party, front[:4]), "")
    return _with_case(_party(party) if party else _first_line(head), case) if case else ""


def _names_party(line: str) -> bool:
    return not (wording.NOT_A_PARTY.match(line) or (_CASE_NUMBER.search(line[:32]) and line[-3:-1].isdigit()))


def _party(line: str) -> str:
    return _shorten(re.split(r",(?:\s|$)|\s\([CTF]\W", line)[0], _PARTY_LENGTH)


def _with_case(name: str, case: str) -> str:
    return f"{name} ({case})" if case and case not in name else name


def _act_name(head: list[str]) -> str:
    start = next((at for at, line in enumerate(head) if wording.ACT_NAME.match(line.lstrip("►▼B "))), None)
    if start is None or (start and len(max(head[:start], key=len)) > 60 and "EUR-Lex" not in head[0] and start < 2):
        return ""
    name = head[start].lstrip("►▼B ") if head[start][0] in "►▼" else head[start]
    for line in head[start + 1 : start + 4]:
        if not line[0].islower() or wording.PREAMBLE.match(line):
            break
        name += f" {line}"
    return name


def _short_act_name(name: str) -> str:
    """Without the authors and the date, which would push the subject out of sight."""
    if not re.search(r"\d/\d", name[:70]):
        return name
    name = _DATED.sub("", wording.ACT_AUTHORS.sub("", name, count=1), count=1)
    return re.sub(r"(?<![/(\w])[^\W\d]{2,}\b", _natural_case, name[:70]) + name[70:]


def _natural_case(word: re.Match[str]) -> str:
    if word[0] in ("OF", "THE", "DE", "LA", "DU", "DES", "DER"):
        return word[0].lower()
    return word[0].capitalize() if word[0].isupper() and len(word[0]) > 5 else word[0]


def _first_line(head: list[str]) -> str:
    wordy = (line for line in head if re.search(r"[^\W\d]{4}", line) and not wording.NOT_TITLE.match(line))
    return next(wordy, head[0] if head else "")


def _shorten(text: str, length: int) -> str:
    text = " ".join(text.split())
    return text if len(text) <= length else text[: length - 1].rsplit(" ", 1)[0].rstrip(" ,;:") + "…"
