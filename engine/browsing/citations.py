"""Which cases and acts a document or a unit cites, and which documents cite a given one."""

import json
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from engine.browsing.filters import Mask
from engine.browsing.units import unit_rows
from engine.corpus.document import PARALLEL
from engine.corpus.jurisdictions import table as jurisdictions
from engine.workspace.documents import DocumentInfo
from engine.workspace.workspace import Run

JOINED_WITHIN = 20
"""Numbers of one judgment that start within this many characters, as those of joined cases do, are one mention."""


@dataclass(frozen=True)
class Authority:
    """A case or an act that is cited."""

    kind: str
    """Either "case" or "legislation"."""
    name: str
    target: str
    """Its identifier, such as "celex:61996CJ0274" or "ecli:NL:HR:2015:472"."""
    count: int
    """In a document, the number of mentions. In a unit, the number of citing documents."""
    document: DocumentInfo | None
    """The run's own copy, if it has one."""
    url: str
    """Its public page, or "" if none is known."""
    celex: str
    """Its CELEX number, or "" if it is cited by another kind of identifier."""


class _Mention(NamedTuple):
    document: int
    """The key of the citing document."""
    start: int
    kind: str
    name: str
    target: str


def cited_in(run: Run, entry: DocumentInfo) -> list[Authority]:
    """What a document cites, most mentioned first. Its mentions of itself are left out."""
    linker = _Linker(run, [entry], entry.language)
    authorities = []
    for mentions in linker.by_authority(linker.mentions):
        count = 1 + sum(later.start - earlier.start > JOINED_WITHIN for earlier, later in pairwise(mentions))
        authorities.append(linker.authority(mentions, count))
    return sorted(authorities, key=lambda authority: -authority.count)


def cited_by(run: Run, entry: DocumentInfo) -> list[DocumentInfo]:
    """The run's documents that cite this one, newest first. Its other versions and translations are left out."""
    own = jurisdictions.identifiers(entry.metadata)
    ids = run.workspace.database.column(
        "SELECT DISTINCT id FROM citations JOIN documents ON key = document "
        "WHERE target IN (SELECT value FROM json_each(?))",
        json.dumps(own),
    )
    citing = [run.entries[run.document_index[id]] for id in ids if id in run.document_index]
    others = (other for other in citing if set(own).isdisjoint(jurisdictions.identifiers(other.metadata)))
    return sorted(others, key=lambda other: other.when, reverse=True)


def most_cited(run: Run, path: str, mask: Mask = None, count: int = 8) -> list[Authority]:
    """What the unit's own passages cite, by the number of citing documents."""
    rows = unit_rows(run, path, mask)
    linker = _Linker(run, [run.entries[index] for index in np.unique(run.space.segments.documents[rows])], "en")
    # A document's key is the place in the collection at which its text starts.
    places = np.array([mention.document + mention.start for mention in linker.mentions], np.int64)
    in_unit = (linker.mentions[index] for index in np.flatnonzero(np.isin(run.rows_at(places), rows)).tolist())
    counted = [(len({mention.document for mention in group}), group) for group in linker.by_authority(in_unit)]
    counted.sort(key=lambda pair: (-pair[0], pair[1][0].target))
    return [linker.authority(group, citing) for citing, group in counted[:count]]


def resolve(run: Run, target: str, language: str = "") -> DocumentInfo | None:
    """The run's document with this identifier. Of several, one in this language wins, and then an original act."""

    def collect() -> dict[str, list[tuple[int, DocumentInfo]]]:
        holders = defaultdict(list)
        for entry in run.entries:
            for rank, identifier in enumerate(jurisdictions.identifiers(entry.metadata)):
                holders[identifier].append((rank, entry))
        return holders

    holders = run.memo("identifiers", collect).get(target)
    return min(holders, key=lambda holder: (holder[1].language != language, holder[0]))[1] if holders else None


def resolve_typed(run: Run, citation: str) -> DocumentInfo | None:
    """The run's document for a citation as a user types it, which may lack the word "Case" and its capitals."""
    found = jurisdictions.find_citations(citation) or jurisdictions.find_citations(f"Case {citation.strip().upper()}")
    return resolve(run, found[0].target) if found else None


class _Linker:
    """The citations in some documents, and which of them mean the same authority.

    Two identifiers mean the same if a document of the run has both, or if a text gives them side by side, as in
    "C-131/12, EU:C:2014:317". The first of such a pair then names the authority wherever the second stands alone.
    """

    def __init__(self, run: Run, citing: Sequence[DocumentInfo], language: str) -> None:
        self._run, self._language = run, language
        self._own = {entry.key: jurisdictions.identifiers(entry.metadata) for entry in citing}
        rows = run.workspace.database.rows(
            "SELECT document, start, kind, name, target FROM citations "
            "WHERE document IN (SELECT value FROM json_each(?)) ORDER BY document, start",
            json.dumps(list(self._own)),
        )
        stored = list(map(_Mention._make, rows))
        self.mentions = [mention for mention in stored if mention.kind != PARALLEL]
        self._first_of = {second.target: first for first, second in pairwise(stored) if second.kind == PARALLEL}
        self._second_of = {first.target: second for second, first in self._first_of.items()}

    def by_authority(self, mentions: Iterable[_Mention]) -> list[list[_Mention]]:
        """Groups the mentions, keeping their order, and leaves out those by which a document names itself."""
        keys: dict[str, str] = {}
        groups = defaultdict(list)
        for mention in mentions:
            if mention.target not in keys:
                keys[mention.target] = self._key(mention.target)
            own = self._own[mention.document]
            if mention.target not in own and keys[mention.target] not in own:
                groups[keys[mention.target]].append(mention)
        return list(groups.values())

    def authority(self, mentions: list[_Mention], count: int) -> Authority:
        """Named by the first mention whose identifier is never the second of a pair, if there is one."""
        mention = next((each for each in mentions if each.target not in self._first_of), mentions[0])
        _, _, kind, name, target = self._first_of.get(mention.target, mention)
        url = jurisdictions.url(target, self._language)
        celex = target.removeprefix("celex:") if target.startswith("celex:") else ""
        return Authority(kind, name, target, count, self._document(mention.target), url, celex)

    def _key(self, target: str) -> str:
        """One identifier for all that mean the same."""
        if document := self._document(target):
            return jurisdictions.identifiers(document.metadata)[0]
        return self._first_of[target].target if target in self._first_of else target

    def _document(self, target: str) -> DocumentInfo | None:
        twin = self._first_of[target].target if target in self._first_of else self._second_of.get(target, "")
        return resolve(self._run, target, self._language) or resolve(self._run, twin, self._language)
