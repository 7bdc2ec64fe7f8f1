"""Finds a document's title, date, type, court and numbers in its first lines and its file name."""

import re
from collections.abc import Sequence
from pathlib import PurePosixPath

from engine.corpus import titles
from engine.corpus.document import Block
from engine.corpus.jurisdictions.eu import celex as eu
from engine.corpus.structure.marked_text import MarkedText
from engine.errors import LexmapError
from engine.formats.dates import iso_date, written_date
from engine.languages import set_phrases
from engine.languages.language import any_pattern, any_word, meanings

_ECLI = re.compile(r"ECLI[:_]([A-Z]{2})[:_]([A-Z0-9]{1,7})[:_](\d{4})[:_]([A-Z0-9]+(?:\.[A-Z0-9]+)*\b)")
_COURTS = meanings("titles.courts")
_TYPES = meanings("titles.types")
_TYPE = re.compile(any_word(list(_TYPES)))
_DECIDED = re.compile(rf"{any_pattern('dates.decided')}\s")


def describe(file: str, marked: MarkedText, blocks: Sequence[Block], language: str) -> tuple[str, dict[str, str]]:
    """The title and the metadata. What the file states outright comes before what its text suggests."""
    head, name, given = titles.head_of(marked, blocks), PurePosixPath(file).name, marked.metadata
    case = titles.case_number(head)
    if head.is_judgment:
        act = ""
        title = given.pop("title", "") or titles.case_title(head, case) or marked.title
    else:
        act = max(titles.act_name([marked.title]), titles.act_name(head.title), key=len)
        title = given.pop("title", "") or titles.act_title(act, marked.title)

    heading = " ".join([marked.title, act, *head.title])[:2000]
    celex = next(filter(None, map(eu.find_celex, (given.get("celex", ""), name, head.title[0][:24]))), "")
    court = "" if head.is_act else _court(celex, heading)
    is_judgment = head.is_judgment or bool(court)
    is_legal = is_judgment or head.is_act or act or celex or marked.marked_up
    kind = (eu.document_type(celex) or _type(heading, is_judgment)) if is_legal else ""
    celex = celex or eu.own_celex(kind, case, titles.act_citation(act))

    # The dates in a judgment's numbered paragraphs are those of the facts.
    facts = next(filter(set_phrases.FIRST_PARAGRAPH.match, head.title), "") if is_judgment else ""
    heading = heading.partition(facts[:60])[0] if facts else heading
    date = _date(given.get("date", "")) or _date(_date_in_heading(heading, bool(kind), language))
    ecli = _ECLI.search(" ".join([given.get("ecli", ""), name, *(line for line in head.title if len(line) < 80)]))
    year = date[:4] or (ecli[3] if ecli else "") or (_year(heading) if head.is_judgment else "")
    metadata = {
        # A case's number says when it was lodged, which is mostly a year or two before it was decided.
        "lodged" if eu.is_case(celex) and not year else "year": year or eu.year_of(celex),
        "type": kind,
        "court": court,
        **given,
        "date": date,
        "celex": celex,
        "ecli": given.get("ecli") or (":".join(["ECLI", *ecli.groups()]) if ecli else ""),
    }
    if not title and (is_judgment or not kind):
        title = titles.caption(head.title)
    if not title:
        # The number tells an EU case from the many others whose first line is the same.
        number = eu.case_number(celex)
        title = titles.with_case(titles.first_words(head), number, shortened=bool(number))
    return titles.shorten(title), {key: value for key, value in metadata.items() if value}


def _court(celex: str, heading: str) -> str:
    if eu.is_case(celex):
        return eu.court_of(celex)
    heading = heading[:600].lower()
    return next((court for phrase, court in _COURTS.items() if phrase in heading), "")


def _type(heading: str, is_judgment: bool) -> str:
    match = _TYPE.search(heading[:120].lower() + " ")
    kind = _TYPES[match[0]] if match else ""
    return "judgment" if is_judgment and kind not in ("order", "opinion", "decision") else kind


def _date_in_heading(heading: str, is_legal: bool, language: str) -> str:
    """In a text of no known type, only a date at the very top is taken for its own."""
    if decided := _DECIDED.search(heading):
        return written_date(heading[decided.end() :], language)
    return written_date(heading[: 1000 if is_legal else 300], language)


def _date(text: str) -> str:
    try:
        date = iso_date(text) if text else ""
    except LexmapError:
        return ""
    # Drafts carry a year in the far future until they are adopted.
    return date if date < "2200" else ""


def _year(heading: str) -> str:
    match = re.search(r" ((?:19|20)\d\d)\b(?!/)", heading[:120])
    return match[1] if match else ""
