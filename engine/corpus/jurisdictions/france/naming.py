"""Titles a French decision as it is cited, since its parties are anonymous."""

import datetime
import re
from pathlib import Path

from engine.corpus.jurisdictions.courts import load_courts
from engine.corpus.naming.head import Facts, Head

COURTS = load_courts(Path(__file__).with_name("courts.toml"))
_CHAMBERS = {
    "première chambre civile": "1re civ.", "chambre civile 1": "1re civ.",
    "deuxième chambre civile": "2e civ.", "chambre civile 2": "2e civ.",
    "troisième chambre civile": "3e civ.", "chambre civile 3": "3e civ.",
    "chambre commerciale": "com.", "chambre sociale": "soc.", "chambre criminelle": "crim.",
    "chambre mixte": "ch. mixte", "assemblée plénière": "ass. plén.", "première présidence": "ord.",
}  # fmt: skip
_CHAMBER = re.compile("|".join(_CHAMBERS))


def describe(head: Head) -> Facts:
    """The title is, for example, "Cass. 2e civ., 4 mars 2021, n° 19-90.001"."""
    facts = COURTS.describe(head)
    court = COURTS.abbreviated(facts["court"])
    if facts["court"] == "Cour de cassation" and (chamber := _CHAMBER.search(head.front.lower())):
        court += " " + _CHAMBERS[chamber[0]]
    number = re.sub(r"^(\d\d-\d\d)(\d{3})$", r"\1.\2", facts["number"])
    details = [_in_french(facts["date"]), number and f"n° {number}"]
    return facts | {"number": number, "title": ", ".join(filter(None, [court, *details])) if any(details) else ""}


def _in_french(date: str) -> str:
    from babel.dates import format_date

    if len(date) < len("2021-03-04"):
        return date
    return re.sub("^1 ", "1er ", format_date(datetime.date.fromisoformat(date), "d MMMM y", "fr"))
