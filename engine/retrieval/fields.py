"""The fields of a search: `title:`, `court:`, `year:`, `voice:` and `cites:`."""

import re
from collections.abc import Callable, Iterable

import numpy as np

from engine.arrays import Array
from engine.browsing.filters import facets, select
from engine.corpus.document import VOICES
from engine.corpus.jurisdictions.table import court_spellings
from engine.languages.words import fold, folded_words
from engine.retrieval.by_citation import citation_in, citations_of
from engine.retrieval.named import cited_as, with_name, with_number, with_title
from engine.retrieval.query_tree import Cited, QueryError
from engine.workspace.workspace import Run

_YEAR = "([0-9]{4})"
_RANGE = re.compile(rf"\[?{_YEAR}?\s*(?:-|–|\.\.|to)\s*{_YEAR}?\]?", re.IGNORECASE)
_BOUND = re.compile(rf"([<>]?)(=?)\s*{_YEAR}")
_VOICES = {voice: voice for voice in VOICES if voice} | {
    "submissions": "parties",
    "separate opinion": "separate",
    "quoted law": "law",
}
"""The voices by their own names, and by those that the screen shows."""
_COURTS_NAMED = 5


def by_title(run: Run, value: str) -> Array:
    titles = run.memo("words of titles", lambda: [_spaced(entry.title) for entry in run.entries])
    return np.fromiter(map(_holding(value), titles), bool)[run.space.segments.documents]


def by_court(run: Run, value: str) -> Array:
    """A court is named by some words of its name, or by an abbreviation: "general", "ECHR", "BGH"."""
    courts, tests = list(facets(run).get("court", ())), list(map(_holding, court_spellings(value)))
    chosen = [
        court for court in courts if any(holds(_spaced(court)) for holds in tests) or fold(value) == _initials(court)
    ]
    if not chosen:
        known = "; ".join(courts[:_COURTS_NAMED]) + " and others" * (len(courts) > _COURTS_NAMED)
        advice = f"Give a word from one of these: {known}." if courts else "No document's court is known."
        raise QueryError(f"“court:{value[:40]}” fits no court of this collection. {advice}")
    return np.asarray(select(run, {"court": chosen}))


def by_year(run: Run, value: str) -> Array:
    since, until = 1, 9999
    if bound := _BOUND.fullmatch(value):
        sign, year, step = bound[1], int(bound[3]), 0 if bound[2] or not bound[1] else 1
        since, until = (since if sign == "<" else year + step), (until if sign == ">" else year - step)
    elif (ends := _RANGE.fullmatch(value)) and any(ends.groups()):
        since, until = sorted((int(ends[1] or since), int(ends[2] or until)))
    else:
        raise QueryError(f"“year:{value[:40]}” is not understood. Write year:2015, year:2010-2015 or year:>2015.")
    return np.asarray(select(run, since=max(since, 1), until=max(until, 1)))


def by_voice(run: Run, value: str) -> Array:
    if not (voice := _VOICES.get(value.lower())):
        raise QueryError(f"“voice:{value[:40]}” is not understood. The voices are {', '.join(VOICES[1:])}.")
    return np.asarray(select(run, {"voice": [voice]}))


MASKS: dict[str, Callable[[Run, str], Array]] = {
    "title": by_title,
    "court": by_court,
    "year": by_year,
    "voice": by_voice,
}
"""For each field but `cites:`, the function that gives the mask of a value."""


def authorities(run: Run, value: str) -> list[Cited]:
    """What the value of `cites:` means. It is a citation, or the number or name of a document or of a cited case."""
    if citations := citation_in(value):
        return [Cited(tuple(citations))]
    documents = with_number(run, value) or with_title(run, value) or with_name(run, value)
    found = as_authorities(run, documents) or [Cited((case,)) for case in cited_as(run, value)]
    if not found:
        raise QueryError(
            f"“cites:{value[:40]}” names no one case or act. Give a citation, as in cites:C-6/90, "
            "or the name of a case, in quotes if it has several words."
        )
    return found


def as_authorities(run: Run, documents: Iterable[int]) -> list[Cited]:
    """Leaves out the documents that have no identifier, since nothing can cite them."""
    return [Cited(own) for document in documents if (own := citations_of(run, run.entries[document]))]


def _spaced(text: str) -> str:
    return f" {' '.join(folded_words(text))} "


def _holding(value: str) -> Callable[[str], bool]:
    """A test of whether a `_spaced` text has the value's words in a row. A * at its end makes the last a prefix."""
    wanted = _spaced(value).rstrip() if value.endswith("*") else _spaced(value)
    return lambda text: wanted in text


def _initials(court: str) -> str:
    """Such as "echr" for the European Court of Human Rights."""
    return fold("".join(word[0] for word in court.split() if word[0].isupper()))
