"""Finds the passages that cite a case or a provision, however they spell it."""

import re
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from engine.arrays import Array
from engine.browsing.holders import holders_of
from engine.browsing.links import PinFinder
from engine.browsing.mentions import Mention, mentions_of
from engine.corpus.citing.provisions import PIN_SEPARATOR
from engine.corpus.document import PARALLEL, Citation
from engine.corpus.jurisdictions.table import typed_citations
from engine.languages.language import gather, meanings
from engine.languages.months import month_number
from engine.languages.words import WORD, fold
from engine.workspace.documents import DocumentInfo
from engine.workspace.workspace import Run

_MOST_READ = 60
"""At most this many mentions are read from the texts to collect the spellings that are highlighted."""
_OPERATOR = re.compile(r"\b(?:OR|NOT|AND)\b|\*|\s-\w")
_FORM_WORDS = {
    fold(word) for word in [*meanings("titles.decisions"), *gather("acts.article"), *gather("citations.form_words")]
}


class Citing(NamedTuple):
    """The result of a search by citation."""

    cited: Array
    """At most one row: the cited paragraph's segment, or else the cited document's first. Empty if the run lacks it."""
    rows: Array
    """The segments that hold a mention, in the order of the collection."""
    spellings: list[tuple[str, ...]]
    """The ways in which the texts write the citation, each as folded words, for highlighting."""


def citation_in(query: str) -> list[Citation]:
    """If the whole query is one citation, returns it, followed by any second identifiers. Else returns []."""
    text = query.strip(' "“”„«»')
    found = typed_citations(text) if re.search(r"\d", text) and not _OPERATOR.search(text) else []
    if sum(citation.kind != PARALLEL for citation in found) != 1:
        return []
    around = text[: found[0].start] + " " + text[found[-1].end :]
    known = _words(" ".join(f"{citation.name} {citation.pin}" for citation in found))
    # Short words and numbers belong to a date, a court or a pin. Any other word is a further thing to search for.
    others = [word for word in _words(around) if word.isalpha() and len(word) > 4 and word not in known]
    return list(found) if all(word in _FORM_WORDS or month_number(word) for word in others) else []


@lru_cache(maxsize=4096)
def query_for(name: str, target: str) -> str:
    """Returns an authority's `name` if a search for that name is read as a citation of `target`, and else ""."""
    return name if target in (citation.target for citation in citation_in(name)) else ""


def find_citing(run: Run, wanted: list[Citation]) -> Citing:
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
    rows = run.rows_at(np.array([mention.place for mention in mentions], np.int64))
    cited = _cited_row(run, first, held) if held else rows[:0]
    return Citing(cited, np.unique(rows[rows >= 0]), _spellings(run, mentions))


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
    return [words for words in dict.fromkeys(map(_words, written)) if len(words) > 1]


def _words(text: str) -> tuple[str, ...]:
    return tuple(map(fold, WORD.findall(text)))
