"""Titles a German decision as it is cited, since its parties are anonymous."""

import re
from pathlib import Path

from engine.corpus.jurisdictions.courts import load_courts
from engine.corpus.naming.decisions import decision_type
from engine.corpus.naming.head import Facts, Head

COURTS = load_courts(Path(__file__).with_name("courts.toml"))
_TYPE_NAMES = {"judgment": "Urteil", "order": "Beschluss", "decision": "Entscheidung"}


def spaced(number: str) -> str:
    """Restores the space that OCR often loses after the bench's number, as in "2K 901/19"."""
    return re.sub(r"^(\d+)(?=[A-Z])", r"\1 ", number)


def describe(head: Head) -> Facts:
    facts = COURTS.describe(head) | {"type": decision_type(head.front) or "decision"}
    facts["number"] = spaced(facts["number"])
    return facts | {"title": title_from(facts) if facts["date"] or facts["number"] else ""}


def title_from(facts: Facts) -> str:
    """For example "VG Erlenstadt, Urteil vom 04.03.2021 – 2 K 901/19"."""
    day, number = ".".join(reversed(facts.get("date", "").split("-"))), facts.get("number", "")
    kind = _TYPE_NAMES.get(facts.get("type", ""), _TYPE_NAMES["decision"])
    title = ", ".join(filter(None, (COURTS.abbreviated(facts.get("court", "")), kind)))
    return title + (f" vom {day}" if day else "") + (f" – {number}" if number else "")
