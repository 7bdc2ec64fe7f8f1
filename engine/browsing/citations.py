"""Which cases and acts a document or a unit cites, and which documents cite a given one."""

import json
import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice, pairwise
from typing import NamedTuple

import numpy as np

from engine.browsing.filters import Mask
from engine.browsing.holders import holders_of
from engine.browsing.links import PinFinder
from engine.browsing.mentions import Linker, Mention, mentions_of
from engine.browsing.network import citations_within, positions_by_key
from engine.browsing.translations import count_works, one_of_each
from engine.browsing.units import unit_rows
from engine.corpus.document import PARALLEL, PARTS
from engine.corpus.jurisdictions import table as jurisdictions
from engine.workspace.database import LISTED
from engine.workspace.documents import DocumentInfo
from engine.workspace.workspace import Run

JOINED_WITHIN = 20
"""Citations of one judgment that start within this many characters count as one mention, as joined cases do."""
_MOST_LOOKED_UP = 30


class Pin(NamedTuple):
    """A paragraph or provision that is cited within an authority."""

    text: str
    """For example "§ 97" or "Abs. 2"."""
    at: int | None
    """Its offset in `Authority.document`; None if the run lacks that document or the place is not found."""


@dataclass(frozen=True)
class Authority:
    """A case, an act or a section of a code that is cited."""

    kind: str
    """Either "case" or "legislation"."""
    name: str
    target: str
    """Its identifier, such as "celex:61996CJ0274" or "ecli:NL:HR:2015:472"."""
    count: int
    """From `cited_in`, the number of mentions. Otherwise the number of citing documents."""
    document: DocumentInfo | None
    """The cited document itself, if the run has it."""
    url: str
    """Its public page, or "" if none is known."""
    celex: str
    """Its CELEX number, or "" if it is cited by another kind of identifier."""
    pins: tuple[Pin, ...] = ()
    """The places within it that are cited, in the order of their numbers. Only `cited_in` fills this."""


def cited_in(run: Run, entry: DocumentInfo) -> list[Authority]:
    """What a document cites, most mentioned first. Its mentions of itself are left out."""
    linker, finder = Linker(run, [entry], entry.language), PinFinder(run)
    authorities = []
    for mentions in linker.by_authority(linker.mentions):
        count = 1 + sum(later.place - earlier.place > JOINED_WITHIN for earlier, later in pairwise(mentions))
        held = linker.document(mentions[0].citation)
        pinned = {citation.pin: citation for _, citation in mentions if citation.pin}
        in_order = sorted(pinned, key=lambda pin: [int(digits) for digits in re.findall(r"\d+", pin)])
        pins = tuple(Pin(pin, finder.offset(pinned[pin], held) if held else None) for pin in in_order)
        authorities.append(_authority(linker, mentions, count, entry.language, pins))
    return sorted(authorities, key=lambda authority: -authority.count)


def cited_by(run: Run, entry: DocumentInfo) -> list[DocumentInfo]:
    """The run's documents that cite this one, newest first. Its other versions and translations are left out."""
    holders, by_key = holders_of(run), {other.key: other for other in run.entries}
    keys = dict.fromkeys(
        document
        for document, citation in mentions_of(run, holders.identifiers[entry.key])
        if document in by_key and holders.means(citation, entry) and holders.find(citation)
    )
    others = (by_key[key] for key in sorted(keys) if not holders.are_versions(entry, by_key[key]))
    once = (run.entries[n] for n in one_of_each(run, (run.document_index[other.id] for other in others)))
    return sorted(once, key=lambda other: other.when, reverse=True)


def cited_documents(run: Run) -> dict[str, list[str]]:
    """For each of the run's documents, the sorted ids of the others that it cites."""
    holders, entries = holders_of(run), run.entries
    cited: dict[str, set[str]] = defaultdict(set)
    for citation, citers in citations_within(run):
        citing = [entries[position] for position in citers]
        meant = {language: holders.find(citation, language) for language in {entry.language for entry in citing}}
        for entry in citing:
            if (held := meant[entry.language]) and not holders.are_versions(entry, held):
                cited[entry.id].add(held.id)
    return {entry.id: sorted(cited[entry.id]) for entry in entries}


def most_cited(run: Run, path: str, mask: Mask = None, count: int = 8) -> list[Authority]:
    """What the unit's own passages cite, by the number of citing documents."""
    rows, entries = unit_rows(run, path, mask), run.entries
    linker = Linker(run, [entries[index] for index in np.unique(run.space.segments.documents[rows])], "en")
    places = np.array([mention.place for mention in linker.mentions], np.int64)
    in_unit = (linker.mentions[index] for index in np.flatnonzero(np.isin(run.rows_at(places), rows)).tolist())
    positions, groups = positions_by_key(run), linker.by_authority(in_unit)
    counted = [(count_works(run, (positions[mention.document] for mention in group)), group) for group in groups]
    counted.sort(key=lambda pair: (-pair[0], pair[1][0].citation.target))
    return [_authority(linker, group, citing, "en") for citing, group in counted[:count]]


def missing_cases(run: Run, citing: Sequence[DocumentInfo], count: int = 3) -> list[Authority]:
    """The cases that the most of these documents cite, and at least two do, of those that the run lacks."""
    held = {identifier for own in holders_of(run).identifiers.values() for identifier in own}
    lacks_eclis = any("ecli" not in entry.metadata for entry in citing)
    by_key = {entry.key: entry for entry in citing}
    rows = run.workspace.database.rows(
        f"SELECT target, count(DISTINCT document) AS citers, max(document) FROM citations WHERE document IN {LISTED} "
        "AND kind = 'case' GROUP BY +target HAVING citers > 1 ORDER BY citers DESC, target",
        json.dumps(list(by_key)),
    )

    def may_be_missing(target: str) -> bool:
        """An ECLI, or what some text gives as a second identifier, may be that of a case which is held without it."""
        if target in held or (lacks_eclis and target.startswith("ecli:")):
            return False
        sql = "SELECT 1 FROM citations WHERE (target, kind) = (?, ?)"
        return not run.workspace.database.value(sql, target, PARALLEL)

    found = []
    for target, citers, key in islice((row for row in rows if may_be_missing(row[0])), _MOST_LOOKED_UP):
        # The run may have the case under another identifier, or a joined case's, which this text gives beside it.
        linker = Linker(run, [by_key[key]], by_key[key].language)
        mentions = [mention for mention in linker.mentions if mention.citation.target == target]
        is_held = any(linker.document(mention.citation) for mention in _joined_to(target, linker.mentions))
        if not is_held and not _is_above_caption(run, mentions):
            found.append(_authority(linker, mentions, citers, by_key[key].language))
        if len(found) == count:
            break
    return found


def _joined_to(target: str, mentions: list[Mention]) -> list[Mention]:
    """The mentions of this target, and those of the cases that are listed with it as joined cases."""
    lists: list[list[Mention]] = []
    for mention in mentions:
        if not lists or mention.place - lists[-1][-1].place > JOINED_WITHIN:
            lists.append([])
        lists[-1].append(mention)
    return [mention for joined in lists if any(one.citation.target == target for one in joined) for mention in joined]


def resolve_typed(run: Run, typed: str) -> DocumentInfo | None:
    """The run's document for a citation as a user types it, which may lack the word "Case" and its capitals."""
    found = jurisdictions.typed_citations(typed) or jurisdictions.typed_citations(f"Case {typed.strip().upper()}")
    return next(filter(None, map(holders_of(run).find, found)), None)


def _authority(
    linker: Linker, mentions: list[Mention], count: int, language: str, pins: tuple[Pin, ...] = ()
) -> Authority:
    """Builds the `Authority` for a group of mentions.

    The name is the longest among the mentions of the main identifier, since some leave out the court or the parties.
    """
    firsts = [citation for _, citation in mentions if linker.first_of(citation) is citation]
    citations = firsts or [linker.first_of(mentions[0].citation)]
    target = citations[0].target
    name = max((citation.name for citation in citations if citation.target == target), key=len)
    celex = target.removeprefix("celex:") if target.startswith("celex:") else ""
    document = linker.document(mentions[0].citation)
    return Authority(citations[0].kind, name, target, count, document, jurisdictions.url(target, language), celex, pins)


def _is_above_caption(run: Run, mentions: Sequence[Mention]) -> bool:
    """Whether they all stand in a document's title part, as a reporter's stock notice does."""
    rows = run.rows_at(np.array([mention.place for mention in mentions], np.int64))
    return bool(np.all((rows >= 0) & (run.space.segments.parts[rows] == PARTS.index("title"))))
