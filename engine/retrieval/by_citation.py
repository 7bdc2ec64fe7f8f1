"""Finds the passages that cite a case or a provision, however they spell it."""

import re
from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import dropwhile
from typing import NamedTuple

import numpy as np

from engine.arrays import Array
from engine.browsing.holders import holders_of
from engine.browsing.links import PinFinder
from engine.browsing.mentions import Mention, mentions_of
from engine.corpus.citing.provisions import PIN_SEPARATOR
from engine.corpus.citing.text import without_overlaps
from engine.corpus.document import PARALLEL, Citation
from engine.corpus.jurisdictions.eu.celex import SCHEME
from engine.corpus.jurisdictions.table import typed_citations
from engine.languages.language import any_pattern, gather, meanings
from engine.languages.months import month_number
from engine.languages.patterns import lazy_pattern
from engine.languages.words import fold, folded_words
from engine.workspace.documents import DocumentInfo
from engine.workspace.workspace import Run

_MOST_READ = 60
"""At most this many mentions are read from the texts to collect the spellings that are highlighted."""
_OPERATOR = re.compile(r"\b(?:OR|NOT|AND)\b|\*|\s-\w")
_FORM_WORDS = {
    fold(word)
    for word in [
        *meanings("titles.decisions"),
        *gather("acts.article"),
        *gather("citations.form_words"),
        *gather("pinpoints.around_citations"),
    ]
}
_STOP_WORDS = set(map(fold, gather("stop")))
_NUMBER_SIGN = lazy_pattern(rf"(?i){any_pattern('citations.number_signs')}")
_CELEX = re.compile(r"\b(?:CELEX:\s?)?([0-9]{5}[A-Z]{1,2}[0-9]{4})\b(?![-(]\d)", re.IGNORECASE)
_RESPELLINGS: list[tuple[str, str | Callable[[re.Match[str]], str]]] = [
    (r"(?<=\d) ?/ (?=\d)", "/"),
    (r"(?i)(?<![\w.-])([ct])[-‐‑‒–—−]?(\d{1,4}/\d\d)\b", lambda match: f"{match[1].upper()}-{match[2]}"),
    (r"(?i)(?<![\w.])(?<!\w )([ct]) (\d{1,4}/\d\d)\b", lambda match: f"{match[1].upper()}-{match[2]}"),
    (r"(?i)\b(?:ecli:\w\w|eu:[ctf]|ce:echr):[\w:.]+", lambda match: match[0].upper()),
    (r"(?i)\breg\b\.?(?= (?:\(\w+\) )?(?:no\.? )?\d+/\d)", "Regulation"),
    (r"(?i)\bdir\b\.?(?= (?:\(\w+\) )?\d+/\d)", "Directive"),
    (r"(?<=\d )(?:u\.? ?s\.?(?: ?c\.?)?)(?= §? ?\d)", lambda match: match[0].upper()),
    (r"(?i)\[?\b(\d{4})\]? (uk(?:sc|hl|pc))(?= \d)", lambda match: f"[{match[1]}] {match[2].upper()}"),
]
"""People type references more loosely than courts print them. Each row is a pattern and what takes its place."""


class Citing(NamedTuple):
    """The result of a search by citation."""

    cited: Array
    """At most one row: the cited paragraph's segment, or else the cited document's first. Empty if the run lacks it."""
    places: Array
    """Shape (mentions, 2): the places in the collection at which each mention starts and ends, in order."""
    spellings: list[tuple[str, ...]]
    """The ways in which the texts write the citation, each as folded words, for highlighting."""


def respelt(query: str) -> str:
    """The query with its references as courts print them: "C-6/90" for "c 6/90", "Directive" for "Dir"."""
    for pattern, replacement in _RESPELLINGS if re.search(r"\d", query) else ():
        query = re.sub(pattern, replacement, query)
    return query


def citations_among(text: str) -> list[Citation]:
    """The citations in some typed words, in order. A CELEX number is one too."""
    numbers = [
        Citation(*match.span(), "case" if match[1][0] == "6" else "legislation", match[1], SCHEME + match[1].upper())
        for match in _CELEX.finditer(text)
    ]
    return without_overlaps([*typed_citations(text), *numbers])


def without_form_words(text: str) -> str:
    """The text without the words that lead up to a number, such as "Case" or "application no."."""
    return " ".join(
        dropwhile(lambda word: fold(word).rstrip(".") in _FORM_WORDS or _NUMBER_SIGN.fullmatch(word), text.split())
    )


def citations_of(run: Run, document: DocumentInfo) -> tuple[Citation, ...]:
    """Citations that mean this document, one for each of its identifiers."""
    kind, date = ("case", document.metadata.get("date", "")) if "court" in document.metadata else ("legislation", "")
    return tuple(Citation(0, 0, kind, "", each, date=date) for each in holders_of(run).identifiers[document.key])


def citation_in(query: str) -> list[Citation]:
    """If the whole query is one citation, returns it, followed by any second identifiers. Else returns []."""
    text = query.strip(' "“”„«»')
    found = citations_among(text) if re.search(r"\d", text) and not _OPERATOR.search(text) else []
    if sum(citation.kind != PARALLEL for citation in found) != 1:
        return []
    around = text[: found[0].start] + " " + text[found[-1].end :]
    known = folded_words(" ".join(f"{citation.name} {citation.pin}" for citation in found))
    # Numbers, abbreviations and short words in brackets belong to a date, a court or a pin. Any other word, such as
    # "tax", is a further thing to search for.
    around = re.sub(r"\b\w{1,4}\.|[(\[]\w{1,4}\b|\b[IVX]+\b", " ", around)
    others = [word for word in folded_words(around) if word.isalpha() and len(word) > 2 and word not in known]
    is_whole = all(
        word in _FORM_WORDS or month_number(word) or (len(word) < 5 and word in _STOP_WORDS) for word in others
    )
    return found if is_whole else []


@lru_cache(maxsize=4096)
def query_for(name: str, target: str) -> str:
    """Returns an authority's `name` if a search for that name is read as a citation of `target`, and else ""."""
    return name if target in (citation.target for citation in citation_in(name)) else ""


def find_citing(run: Run, wanted: Sequence[Citation]) -> Citing:
    """`wanted` is from `citation_in`. With a pin, only mentions of that paragraph or subdivision count."""
    holders, first = holders_of(run), wanted[0]
    held = None if first.section else next(filter(None, map(holders.find, wanted)), None)
    targets = holders.identifiers[held.key] if held else [citation.target for citation in wanted]
    date = held.metadata.get("date", "") if held else max(citation.date for citation in wanted)
    mentions = [
        mention
        for mention in mentions_of(run, targets)
        if (date.startswith(mention.citation.date) or mention.citation.date.startswith(date))
        and _holds_pin(mention.citation.pin, first.pin)
    ]
    ranges = {(key + citation.start, key + citation.end) for key, citation in mentions}
    cited = _cited_row(run, first, held) if held else np.zeros(0, np.int64)
    return Citing(cited, np.array(sorted(ranges), np.int64).reshape(-1, 2), _spellings(run, mentions))


def _cited_row(run: Run, citation: Citation, document: DocumentInfo) -> Array:
    segments, offset = run.space.segments, PinFinder(run).offset(citation, document) or 0
    own = np.flatnonzero((segments.documents == run.document_index[document.id]) & (segments.ends > offset))
    return own[:1]


def _holds_pin(cited: str, wanted: str) -> bool:
    """Whether the pin `cited` counts as a mention of the pin `wanted`. Any pin does if `wanted` is empty.

    For example, "Abs. 1 Satz 2" is a mention of "Abs. 1", and "§ 135-39" is a mention of "§ 137".
    """
    span, number = re.fullmatch(r"(\D+)(\d+)-(\d+)", cited), re.fullmatch(r"(\D+)(\d+)", wanted)
    if span and number and span[1] == number[1]:
        last = span[2][: max(0, len(span[2]) - len(span[3]))] + span[3]
        return int(span[2]) <= int(number[2]) <= int(last)
    return not wanted or any(re.match(rf"{re.escape(wanted)}(?!\w)", each) for each in cited.split(PIN_SEPARATOR))


def _spellings(run: Run, mentions: list[Mention]) -> list[tuple[str, ...]]:
    by_length = {(c.end - c.start, c.pin): (document, c) for document, c in mentions if not c.is_alias}
    sql = "SELECT substr(text, ?, ?) FROM texts WHERE document = ?"
    written = (
        run.workspace.database.value(sql, citation.start + 1, citation.end - citation.start, document)
        for document, citation in list(by_length.values())[:_MOST_READ]
    )
    # A single word, such as "ibid", would be marked where it means something else.
    return [words for words in dict.fromkeys(map(folded_words, written)) if len(words) > 1]
