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
    """The title is, for example, "VG Erlenstadt, Urteil vom 04.03.2021 – 2 K 901/19"."""
    facts = COURTS.describe(head) | {"type": decision_type(head.front) or "decision"}
    facts["number"] = spaced(facts["number"])
    day = ".".join(reversed(facts["date"].split("-")))
    title = f"{COURTS.abbreviated(facts['court'])}, {_TYPE_NAMES.get(facts['type'], _TYPE_NAMES['decision'])}"
    title += f" vom {day}" if day else ""
    title += f" – {facts['number']}" if facts["number"] else ""
    return facts | {"title": title if day or facts["number"] else ""}
