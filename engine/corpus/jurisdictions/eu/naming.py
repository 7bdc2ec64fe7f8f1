"""Reads the title and the numbers of a judgment of the EU's courts, or of an EU act."""

import re
from contextlib import suppress
from pathlib import Path

from engine.corpus.jurisdictions.courts import load_courts
from engine.corpus.jurisdictions.eu import celex as numbers
from engine.corpus.naming.acts import act_citation, act_name, describe_act
from engine.corpus.naming.captions import case_name, names_party, party_name
from engine.corpus.naming.decisions import decision_type
from engine.corpus.naming.head import TITLE_LENGTH, Facts, Head, shorten
from engine.corpus.naming.other_texts import title_candidates
from engine.errors import LexmapError
from engine.formats.dates import written_date
from engine.languages import set_phrases
from engine.languages.language import any_word, gather_by_meaning
from engine.languages.patterns import lazy_pattern

COURTS = load_courts(Path(__file__).with_name("courts.toml"))

_ROOM_FOR_NUMBER = 20
_OPENING_LINES = 10
_DASH = r"\s?[-‑–—]\s?"
_CASE_NUMBER = lazy_pattern(rf"\b(?:[CTF]{_DASH})?\d{{1,4}}/\d\d\b(?:\s(?:PPU|P|R|DEP|RENV)\b(?:\s?\([A-Z]\))?)?")
_OLD_TITLE_BREAK = lazy_pattern(r"\.\s+[-#]\s+")
_TREATY = any_word([initials for group in gather_by_meaning("citations.treaties").values() for initials in group])
_NAMES_TREATY = lazy_pattern(rf"(?i)[(/]{_TREATY}\b")


def has_own_number(head: Head) -> bool:
    """Whether it has a CELEX number, or a number that only an EU case or act can have."""
    return bool(_stated_celex(head) or re.match("[CTF]-", _case_number(head)) or _act_celex(head))


def describe(head: Head) -> Facts:
    celex = _stated_celex(head)
    is_case = numbers.is_case(celex) if celex else not _act_celex(head)
    return _describe_case(head, celex) if is_case else _describe_act(head, celex or _act_celex(head))


def _describe_act(head: Head, celex: str) -> Facts:
    facts = describe_act(head)
    return facts | {
        "type": numbers.document_type(celex) or facts["type"],
        "celex": celex,
        # The number of an international agreement has the year in which it was printed, often long after its signing.
        "year": "" if celex.startswith("2") else numbers.year_of(celex),
    }


def _describe_case(head: Head, celex: str) -> Facts:
    case = _case_number(head)
    kind = numbers.document_type(celex) or decision_type("\n".join(head.title)) or "judgment"
    celex = celex or numbers.case_celex(case, kind)
    number = case if case[:1].isalpha() else numbers.case_number(celex) or case
    # The dates in a judgment's numbered paragraphs are those of the facts.
    first_paragraph = next(filter(set_phrases.FIRST_PARAGRAPH.match, head.title), "\n")
    heading = " ".join([head.marked.title, *head.title]).partition(first_paragraph[:60])[0]
    year = re.search(r" ((?:19|20)\d\d)\b(?!/)", heading[:120])
    return {
        "title": _case_title(head, case, number),
        "type": kind,
        "court": numbers.court_of(celex) or COURTS.name_in(head.front),
        "number": number,
        "date": written_date(heading[:1000], head.language),
        "celex": celex,
        "year": year[1] if year else "",
        # A case's number says when it was lodged, which is mostly a year or two before it was decided.
        "lodged": numbers.year_of(celex),
    }


def _case_title(head: Head, case: str, number: str) -> str:
    """For example "Alder v Birch (C-901/19)". `case` is the number in the text, and `number` the best one known."""
    for line in head.title[:3]:
        # EUR-Lex's old layout has all in one line: court and date - parties - subject - case number.
        if len(fields := _OLD_TITLE_BREAK.split(line)) > 2:
            in_line = _CASE_NUMBER.search(fields[-1])
            return _with_number(fields[1], in_line[0] if in_line else number)
    name = case_name(head)
    if not name:
        # A case may have one party only. It follows the line "In Case …".
        lines = head.parties or head.lines
        opening = (at for at, line in enumerate(lines[:_OPENING_LINES]) if _opens_list(line))
        name = next((party_name(line) for at in opening for line in lines[at + 1 : at + 4] if names_party(line)), "")
    # The number tells a case from the many others whose first line is the same.
    return _with_number(name or next(iter(title_candidates(head)), ""), number)


def _opens_list(line: str) -> bool:
    return bool(set_phrases.CASE_OPENING.match(line) or (line.endswith(",") and _CASE_NUMBER.search(line[:70])))


def _with_number(name: str, number: str) -> str:
    name = shorten(name, TITLE_LENGTH - _ROOM_FOR_NUMBER)
    return f"{name} ({number})" if name and number and number not in name.replace("‑", "-") else name or number


def _stated_celex(head: Head) -> str:
    places = (head.marked.metadata.get("celex", ""), head.file_name, head.title[0][:24])
    return next(filter(None, map(numbers.find_celex, places)), "")


def _case_number(head: Head) -> str:
    """The number with which the list of parties opens, such as "C-274/96", or ""."""
    opening = head.parties[:3] or filter(set_phrases.CASE_OPENING.match, head.lines)
    found = next((match[0] for line in opening if (match := _CASE_NUMBER.search(line[:70]))), "")
    return " ".join(re.sub(_DASH, "-", found).split())


def _act_celex(head: Head) -> str:
    """The number of an act that is named with a treaty's initials, as another country's act is not. Else ""."""
    citation = "" if head.is_judgment else act_citation(act_name(head))
    with suppress(LexmapError):
        return numbers.celex_of(citation) if _NAMES_TREATY.search(citation) else ""
    return ""
