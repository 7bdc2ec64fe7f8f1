"""CELEX numbers, by which EUR-Lex knows a document: sector, year, type and number, as in 61996CJ0274."""

import re
from contextlib import suppress
from urllib.parse import quote, unquote

from engine.corpus.jurisdictions.eu.act_numbers import full_year
from engine.corpus.jurisdictions.eu.citations import find_numbers
from engine.errors import LexmapError

SCHEME = "celex:"
"""What comes before a CELEX number in an identifier."""

_CELEX = re.compile(
    r"""(?<![0-9A-Z])
    (?: (?P<sector>[0-9CE]) (?P<year>19[5-9][0-9]|20[0-9]{2}) | (?P<old_sector>[1-6]) (?P<old_year>[5-9][0-9]) )
    (?P<type>[A-Z]{1,2})
    (?P<number>[0-9]{4} | (?<=1[0-9]{4}[A-Z])(?:[0-9]{3}|/TXT) )
    (?P<suffix>(?:R?\([0-9]{2}\))* (?:_RES|_SUM|_INF)? )
    (?P<version>-[0-9]{8})?
    (?![0-9A-Z])""",
    re.VERBOSE | re.IGNORECASE | re.ASCII,
)
# Until 2011 one letter stood for both the court and the kind of document.
_OLD_CASE_TYPES = {"J": "CJ", "O": "CO", "C": "CC", "V": "CV", "A": "TJ", "B": "TO"}
_COURTS = {"C": "Court of Justice", "T": "General Court", "F": "Civil Service Tribunal"}
_CASE_TYPES = {"J": "judgment", "O": "order", "C": "opinion"}
_ACT_TYPES = {"3R": "regulation", "3L": "directive", "3D": "decision", "3H": "recommendation", "2A": "agreement"}
"""By sector and type letter."""


def find_celex(text: str) -> str:
    """The first CELEX number in a file name or header, in today's form, or ""."""
    match = _CELEX.search(unquote(text))
    if not match:
        return ""
    sector = match["sector"] or match["old_sector"]
    year = match["year"] or full_year(match["old_year"])
    kind = match["type"].upper()
    kind = _OLD_CASE_TYPES.get(kind, kind) if sector == "6" else kind
    # Only a consolidated text has a date in its number.
    version = match["version"] if sector == "0" and match["version"] else ""
    return f"{sector}{year}{kind}{match['number']}{match['suffix']}{version}".upper()


def celex_of(citation: str) -> str:
    """The CELEX number of what a user typed: the number, a link with it, or a citation. Joined cases give the first."""
    if celex := find_celex(citation):
        return celex
    # Typed on its own, a case needs neither the word "Case" nor a capital.
    found = find_numbers(citation) or find_numbers(f"Case {citation.strip().upper()}")
    if not found:
        raise LexmapError(
            f'"{" ".join(citation.split())[:80]}" is not a CELEX number or a citation by number. '
            'Write it like 61996CJ0274, "C-274/96" or "Directive 95/46/EC".'
        )
    return found[0].target.removeprefix(SCHEME)


def case_celex(case: str, kind: str) -> str:
    """The number of the judgment or order, as `kind` says, in the case with this number. "" if there is none."""
    with suppress(LexmapError):
        if case and kind in ("judgment", "order"):
            judgment = celex_of(f"Case {case}")
            return judgment[:6] + kind[0].upper() + judgment[7:]
    return ""


def is_case(celex: str) -> bool:
    return celex.startswith("6")


def year_of(celex: str) -> str:
    """The year in which an act was numbered, or a case was lodged."""
    return celex[1:5]


def court_of(celex: str) -> str:
    return _COURTS.get(celex[5:6], "") if is_case(celex) else ""


def document_type(celex: str) -> str:
    """A value of the metadata `type`, such as "judgment" or "directive", or "" if the number does not tell."""
    return _CASE_TYPES.get(celex[6:7], "") if is_case(celex) else _ACT_TYPES.get(celex[:1] + celex[5:6], "")


def case_number(celex: str) -> str:
    """61996CJ0274 gives "C-274/96", and a number that is not a case's gives "". The court's letter came in 1989."""
    if not re.fullmatch(r"6\d{4}[CTF][A-Z]\d{4}", celex):
        return ""
    court = f"{celex[5]}-" if year_of(celex) >= "1989" else ""
    return f"{court}{int(celex[7:])}/{celex[3:5]}"


def original_act(celex: str) -> str:
    """For a consolidated text such as 02016R0679-20160504, the act that it is a version of. Otherwise `celex`."""
    return "3" + celex[1:].partition("-")[0] if celex.startswith("0") else celex


def eurlex_url(uri: str, language: str) -> str:
    """The EUR-Lex page of "CELEX:…" or "ecli:…". A language that the EU does not have gives English."""
    language = language.upper() if language.lower() in LANGUAGES else "EN"
    return f"https://eur-lex.europa.eu/legal-content/{language}/TXT/?uri={quote(uri, safe=':/')}"


LANGUAGES = {
    "bg": "bul", "cs": "ces", "da": "dan", "de": "deu", "el": "ell", "en": "eng", "es": "spa", "et": "est",
    "fi": "fin", "fr": "fra", "ga": "gle", "hr": "hrv", "hu": "hun", "it": "ita", "lt": "lit", "lv": "lav",
    "mt": "mlt", "nl": "nld", "pl": "pol", "pt": "por", "ro": "ron", "sk": "slk", "sl": "slv", "sv": "swe",
}  # fmt: skip
"""The official languages: ISO 639-1, and the Publications Office's code."""
