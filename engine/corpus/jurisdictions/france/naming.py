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
    facts = COURTS.describe(head)
    if facts["court"] == "Cour de cassation" and (chamber := _CHAMBER.search(head.front.lower())):
        facts["chamber"] = _CHAMBERS[chamber[0]]
    facts["number"] = re.sub(r"^(\d\d-\d\d)(\d{3})$", r"\1.\2", facts["number"])
    return facts | {"title": title_from(facts) if facts["date"] or facts["number"] else ""}


def title_from(facts: Facts) -> str:
    """For example "Cass. 2e civ., 4 mars 2021, n° 19-90.001"."""
    court, number = facts.get("court", ""), facts.get("number", "")
    chamber = facts.get("chamber", "") if court == "Cour de cassation" else ""
    bench = f"{COURTS.abbreviated(court)} {chamber}".strip()
    return ", ".join(filter(None, [bench, _in_french(facts.get("date", "")), number and f"n° {number}"]))


def _in_french(date: str) -> str:
    from babel.dates import format_date

    try:
        day = datetime.date.fromisoformat(date)
    except ValueError:
        return date
    return re.sub("^1 ", "1er ", format_date(day, "d MMMM y", "fr"))
