"""Writes the pinpoint of a place, and its full citation, in the form that the lawyers of its court use."""

from collections.abc import Callable, Mapping
from functools import cache, lru_cache
from string import Formatter

from engine.corpus.jurisdictions.styles import Style, style_for
from engine.corpus.jurisdictions.table import jurisdiction_of
from engine.corpus.places import SECTION_SIGNS, Place

_NUMBERED_BY = {
    "grounds": "paragraph",
    "costs": "paragraph",
    "opinion": "paragraph",
    "body": "paragraph",
    "article": "article",
    "recitals": "recital",
    "annex": "annex",
    "clause": "clause",
    "notes": "note",
}
"""What the numbers in each part count."""
_MAIN_TEXT = ("grounds", "opinion", "body", "article", "clause")
"""The parts that are too long for their name to say where a passage is."""
_FOUND_BY_PAGE = (*_MAIN_TEXT, "title", "parties", "closing", "costs")
"""The parts whose name adds nothing to a page."""
_DATED_TYPES = ("contract", "terms", "judgment", "order")


def style_of(metadata: Mapping[str, str], language: str) -> Style:
    return _style(metadata.get("celex", "")[:1], metadata.get("court", ""), metadata.get("number", ""), language)


@lru_cache(maxsize=4096)
def _style(celex: str, court: str, number: str, language: str) -> Style:
    return style_for(jurisdiction_of({"celex": celex, "court": court, "number": number}), language)


def pinpoint(place: Place, style: Style, cited: bool = False) -> str:
    """For example "paras 12–15", "§ 97", "Rn. 8", "cl. 14.2", "p. 7" or "operative part". "" if nothing is known.

    With `cited`, it has the form that it takes within a citation, such as "slip op. at 7".
    """
    names = style.names | style.cited if cited and style.cited else style.names
    part = style.parts.get(place.part, place.part)
    if place.numbers and place.part in _NUMBERED_BY:
        numbered = _numbered(place.numbers, names[_NUMBERED_BY[place.part]])
        # A contract's annex can be as long as the contract.
        is_vague = place.part == "annex" and place.pages
        return f"{numbered}, {_numbered(place.pages, style.names['page'])}" if is_vague else numbered
    if place.pages:
        note = f" {_numbered(place.footnote, names['note'])}" if place.footnote else ""
        if place.part in _FOUND_BY_PAGE:
            return _numbered(place.pages, names["page"]) + note
        return f"{part}, {_numbered(place.pages, style.names['page'])}{note}"
    if place.part not in _MAIN_TEXT:
        return part
    if place.part == "opinion":
        return place.speaker
    return f"under “{place.heading}”" if place.heading else ""


def with_speaker(place: Place, style: Style) -> str:
    """The pinpoint and whose words they are, for where there is no room for a citation."""
    where = pinpoint(place, style)
    return f"{where} ({_speaker(place)})" if where and _speaker(place) not in ("", where) else where or _speaker(place)


def citation(title: str, metadata: Mapping[str, str], place: Place, style: Style) -> str:
    """For example "Alder v. Birch, No. 19-901, slip op. at 7 (U.S. Mar. 4, 2021) (Elm, J., dissenting)"."""
    return citer(title, metadata, style)(place)


def citer(title: str, metadata: Mapping[str, str], style: Style) -> Callable[[Place], str]:
    """The same as `citation`, for many places in one document. What they share is worked out once."""
    court, parties = metadata.get("court", ""), metadata.get("parties", "").split("|")
    details = {
        "identifier": metadata.get("ecli") or metadata.get("celex", ""),
        "number": metadata.get("number", "").partition("|")[0],
        "court": style.courts.get(court, court),
        "parties": " and ".join(parties) if len(parties) > 1 else "",
        "party": parties[0] if len(parties) == 1 else "",
    }
    # An act is not cited by its date, and a title may say these things already.
    date = metadata.get("date", "") if court or metadata.get("type") in _DATED_TYPES else ""
    fields = {name: "" if value in title else value for name, value in details.items()} | {
        "title": title,
        "date": "" if date in title else _written(date, style),
    }
    fields["court_and_date"] = f"{fields['court']} {fields['date']}".strip()
    templates: dict[tuple[bool, bool, bool], str] = {}

    def cite(place: Place) -> str:
        where, speaker = pinpoint(place, style, cited=True), _speaker(place)
        known = fields | {"pinpoint": "" if where == speaker else where, "speaker": speaker}
        shape = place.voice == "separate", bool(known["pinpoint"]), bool(speaker)
        if shape not in templates:
            pieces = style.separate if place.voice == "separate" else style.citation
            templates[shape] = "".join(piece for piece in pieces if all(map(known.__getitem__, _fields_of(piece))))
        return templates[shape].format_map(known)

    return cite


def _speaker(place: Place) -> str:
    """Words that are not the court's are never cited without saying so."""
    return place.speaker or {"separate": "separate opinion", "parties": "submissions of the parties"}.get(
        place.voice, ""
    )


def _numbered(numbers: str, forms: list[str]) -> str:
    """`forms` are those for one number and for a range, as in ["para {}", "paras {}–{}"]."""
    ends = numbers.split("–", 1)
    sign, space, rest = numbers.partition(" ")
    if space and sign in SECTION_SIGNS:
        return f"{SECTION_SIGNS[sign]} {rest}" if len(ends) > 1 else numbers
    # "Exhibit A" has its own word, and so may one end of a range.
    if len(ends) > 1 and all(ends) and space:
        return "–".join(_numbered(end, forms) for end in ends)
    return numbers if space else forms[len(ends) - 1].format(*ends)


def _written(date: str, style: Style) -> str:
    if len(date) != len("2021-03-04") or not date.replace("-", "").isdecimal():
        return date
    year, month, day = map(int, date.split("-"))
    return style.date.format(day=day, month=style.months[month - 1], year=year)


@cache
def _fields_of(piece: str) -> list[str]:
    return [name for _, name, _, _ in Formatter().parse(piece) if name]
