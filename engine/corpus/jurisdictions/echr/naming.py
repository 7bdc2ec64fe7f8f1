"""Reads the name and the application number of a Strasbourg judgment or decision."""

import re
from pathlib import Path

from engine.corpus.jurisdictions.courts import load_courts
from engine.corpus.naming.capitals import respell
from engine.corpus.naming.captions import caption_in_capitals
from engine.corpus.naming.head import Facts, Head

COURTS = load_courts(Path(__file__).with_name("courts.toml"))
GRAND_CHAMBER, DECISION = "[GC]", "(dec.)"
"""The marks that follow the name of a case, in titles as in citations."""

_GRAND_CHAMBER = re.compile(r"(?m)^GRANDE? CHAMB(?:ER|RE)\b|Human Rights, sitting\b.{0,400}?\bas a Grand\sChamber")
_IN_THE_CASE = re.compile(r"(?m)^(?:In the case of|En l.affaire) (.{3,200}? [vc]\. [^,\[*\n]+)")
_APPLICATION = re.compile(r"originated in \w+ applications?\s\(nos?\.\s?(\d{1,5}/\d\d)\b")
_PROCEDURE = 8000
"""Older judgments give the number only under "Procedure", within this many characters."""
_CASE_OF = re.compile(r"^.*?\b(?:CASE OF|AFFAIRE) ")
_APPLICANT = re.compile(
    r"(?m)(?:^(?!.*présentée par)(?:by )?|présentée par\s)(?P<applicant>[^\n]{1,150}?)\s(?:against|contre) "
    r"(?:l[ae] |l[’']|les )?(?P<state>[^\n]{3,60}?)(?:$| La Cour| The European)"
)
_STAGE = re.compile(
    r"(?im)^\(((?:just satisfaction|merits|preliminary objections?|revision|striking out|article 50))\)$"
)


def describe(head: Head) -> Facts:
    """The title is the name as the Court cites it: "Alder v. Norway (dec.) [GC]"."""
    facts = COURTS.describe(head)
    if not facts["number"] and (application := _APPLICATION.search(head.text, 0, _PROCEDURE)):
        facts["number"] = application[1]
    if name := _name(head):
        # Most judgments on the merits do not say so, and are cited without the word.
        stages = [f"({stage.lower()})" for stage in _STAGE.findall(head.front) if stage.lower() != "merits"]
        marks = [DECISION] if facts["type"] == "decision" else stages[:1]
        marks += [GRAND_CHAMBER] if _GRAND_CHAMBER.search(head.front) else []
        facts["title"] = " ".join([name, *marks])
    return facts


def _name(head: Head) -> str:
    if opening := _IN_THE_CASE.search(head.front):
        return opening[1].strip()
    if caption := caption_in_capitals(head.lines[:12]):
        return respell(_CASE_OF.sub("", caption), head.text).replace("(No.", "(no.")
    if sides := _APPLICANT.search(head.front):
        # A decision gives the applicant's first name too, and only the surname in capitals.
        words = sides["applicant"].split()
        surname = " ".join(words[next((at for at, word in enumerate(words) if word.isupper()), 0) :])
        return f"{respell(surname)} {'c.' if head.language == 'fr' else 'v.'} {sides['state']}"
    return ""
