"""Chooses each section's documents, legislation and quotations."""

from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import islice
from math import log1p
from os.path import commonprefix
from typing import NamedTuple

import numpy as np

from engine.arrays import Array
from engine.browsing.authority import Standing, by_authority, paragraph_counts
from engine.browsing.citations import Authority, most_cited
from engine.browsing.highlights import term_marker
from engine.browsing.network import works_of
from engine.browsing.passages import Passage, passage_in, typical
from engine.browsing.statements import Statement, Wanted, own_rows, statements_in
from engine.browsing.summaries import SAME_DOCUMENT_FACTOR, say_the_same
from engine.browsing.units import Unit
from engine.exports.commentary.outline import Listed, Section, walk
from engine.som.paths import parse_path
from engine.workspace.workspace import Run


class Amounts(NamedTuple):
    """The most that one section has."""

    documents: int
    quotations: int
    acts: int
    searched: int
    """Its typical passages that are searched for sentences."""
    weighed: int
    """The search ends when it has found so many."""


MAIN = Amounts(documents=5, quotations=4, acts=4, searched=20, weighed=30)
"""For the first layer of units in the book."""
FINER = Amounts(documents=3, quotations=2, acts=0, searched=6, weighed=5)


@dataclass(frozen=True)
class Tuning:
    most_parts: int = 6
    """A unit has at most this many finer units as sections, unless the whole book is on it."""
    least_documents: int = 2
    """A finer unit gets a section only if it has this many documents, where the unit above has more."""
    least_merit: float = 0.9
    """It must also have a statement of this `Statement.merit`."""
    poor_merit: float = 0.25
    """No section quotes a statement of less."""
    least_share: float = 0.4
    """A document is listed only if it has this share of what the unit's median document has in it."""
    remembered: int = 12
    """A quotation does not say the same as any of so many before it."""
    leading_factor: float = 1.3
    unpinned_factor: float = 0.3
    open_documents: int = 400


TUNING = Tuning()


class _Candidate(NamedTuple):
    merit: float
    document: int
    statement: Statement


class Chooser:
    """It keeps what it has read and what it has quoted, so make one for each book."""

    def __init__(self, run: Run, is_on_one_unit: bool) -> None:
        self._run, self._segments, self._entries = run, run.space.segments, run.entries
        self._is_on_one_unit = is_on_one_unit
        self._read = lru_cache(TUNING.open_documents)(run.workspace.documents.text_and_blocks)
        self._citers = cache(lambda document: paragraph_counts(run, document))
        self._quoted: set[str] = set()
        self._nearby: deque[str] = deque(maxlen=TUNING.remembered)

    def fill(self, sections: Sequence[Section]) -> None:
        for section in sections:
            if not section.unit:
                self.fill(section.parts)
                continue
            if not section.unit.kind:
                self._fill(section, section.unit, None)
            self._fill_finer(section.parts, section.unit, None if self._is_on_one_unit else TUNING.most_parts)
            # A mixed unit has no one subject, so its finer units speak for it if they can.
            if section.unit.kind and not any(part.quotations for part in walk(section.parts)):
                self._fill(section, section.unit, None)

    def _fill_finer(self, sections: Sequence[Section], above: Unit, most: int | None) -> None:
        """`above` is the unit of the book's first layer that they lie in."""
        filled, least = 0, TUNING.least_documents if above.documents > TUNING.least_documents else 1
        for section in sections:
            if section.unit and section.unit.documents >= least and filled != most:
                if not section.unit.kind:
                    self._fill(section, section.unit, above)
                self._fill_finer(section.parts, above, TUNING.most_parts)
                filled += bool(section.quotations)

    def _fill(self, section: Section, unit: Unit, above: Unit | None) -> None:
        run, amounts = self._run, FINER if above else MAIN
        ranking = typical(run, unit.path, own_rows(run))
        if not len(ranking.rows) and not above:
            ranking = typical(run, unit.path)
        if not len(ranking.rows):
            return
        leading = self._leading(section, self._dealing_with(ranking.rows, ranking.documents))[: amounts.documents]
        rows = ranking.listed_rows(run)
        candidates = self._candidates(unit, above, rows[own_rows(run)[rows]], leading, amounts)
        section.quotations = self._quotations(list(islice(candidates, amounts.weighed)), amounts.quotations)
        if above and not section.quotations:
            return
        is_whole = run.settings.map == "subjects" and unit.path.count("(") == 1
        for standing in leading:
            row = int(ranking.rows_of(run, standing.document)[0])
            place = int(self._segments.starts[row]), int(self._segments.ends[row])
            section.documents.append(Listed(standing, None if is_whole else self._passage(standing.document, *place)))
        section.legislation = self._legislation(unit, amounts.acts) if amounts.acts else []

    def _leading(self, section: Section, documents: Array) -> list[Standing]:
        """Orders these documents. All of the unit's count as citers, so that the numbers are those on screen."""
        others, listed = np.setdiff1d(self._segments.documents[section.rows], documents), set(documents.tolist())
        return [one for one in by_authority(self._run, np.concatenate([documents, others])) if one.document in listed]

    def _dealing_with(self, rows: Array, documents: Array) -> Array:
        """Of these documents, those that do more than touch on the unit. Copies and translations count once."""
        segments = self._segments
        held = np.bincount(segments.documents[rows], segments.ends[rows] - segments.starts[rows])[documents]
        kept = documents[held >= TUNING.least_share * np.median(held)]
        return kept[np.sort(np.unique(works_of(self._run)[kept], return_index=True)[1])]

    def _legislation(self, unit: Unit, count: int) -> list[Authority]:
        cited = most_cited(self._run, unit.path, own_rows(self._run), 20 * count)
        return [one for one in cited if one.kind == "legislation" and one.count >= min(2, unit.documents)][:count]

    def _candidates(
        self, unit: Unit, above: Unit | None, rows: Array, leading: Sequence[Standing], amounts: Amounts
    ) -> Iterator[_Candidate]:
        """The statements that use the unit's words. Under a unit, their paragraph must be on its subject too."""
        run, every, named = self._run, self._terms(unit), self._terms(unit, title_only=True)
        labels, title = term_marker(run, every), cache(term_marker(run, named))
        subject = term_marker(run, self._terms(above)) if above and not above.kind else None
        least_merit = TUNING.least_merit if above else TUNING.poor_merit
        wanted = Wanted(least_merit, self._beginnings(named if above else every))
        cited = {standing.document: self._citers(standing.document) for standing in leading if standing.overall}
        for row in self._rows_to_search(rows, cited, amounts.searched):
            document = int(self._segments.documents[row])
            entry = self._entries[document]
            for statement in self._statements(row, wanted):
                text, block = statement.text, statement.block
                if text in self._quoted:
                    continue
                terms = {text[start:end].lower() for start, end in labels(text, entry.language)}
                in_title = [term for term in terms if title(term, entry.language)]
                if above and not in_title:
                    continue
                if subject and not subject(self._read(entry.id)[0][block.start : block.end], entry.language):
                    continue
                merit = statement.merit * (2 * _weight(in_title) + _weight(terms)) ** 0.6 / len(text) ** 0.15
                if document in cited:
                    merit *= TUNING.leading_factor * (1 + log1p(cited[document].get(block.start, 0)))
                if merit:
                    is_pinned = block.number or block.page or block.part == "operative"
                    yield _Candidate(merit * (1 if is_pinned else TUNING.unpinned_factor), document, statement)

    def _rows_to_search(self, rows: Array, cited: dict[int, dict[int, int]], count: int) -> list[int]:
        """The leading documents' most cited paragraphs, and then the most typical rows, of different documents."""
        run, owners = self._run, self._segments.documents[rows]
        firsts = rows[np.sort(np.unique(owners, return_index=True)[1])]
        most_typical = list(dict.fromkeys([*firsts[: count // 2].tolist(), *rows[:count].tolist()]))[:count]
        chosen = []
        for document, citers in cited.items():
            offsets = np.array(sorted(citers, key=lambda offset: -citers[offset]), np.int64)
            pinned = run.rows_at(self._entries[document].key + offsets)
            chosen += pinned[np.isin(pinned, rows)][:2].tolist()
            most_typical += rows[owners == document][:1].tolist()
        return list(dict.fromkeys([*chosen, *most_typical]))

    def _quotations(self, candidates: list[_Candidate], count: int) -> list[Passage]:
        """The best that do not repeat each other, in order of time."""
        chosen: list[Passage] = []
        while candidates and len(chosen) < count:
            candidates.remove(first := max(candidates))
            _, document, best = first
            if any(say_the_same(best.text, earlier) for earlier in self._nearby):
                continue
            self._quoted.add(best.text)
            self._nearby.append(best.text)
            chosen.append(self._passage(document, best.start, best.start + len(best.text)))
            candidates = [
                other._replace(merit=other.merit * SAME_DOCUMENT_FACTOR) if other.document == document else other
                for other in candidates
            ]
        return sorted(chosen, key=lambda passage: (passage.document.when, passage.document.id, passage.start))

    def _statements(self, row: int, wanted: Wanted) -> list[Statement]:
        segments = self._segments
        entry = self._entries[segments.documents[row]]
        start, end = int(segments.starts[row]), int(segments.ends[row])
        return statements_in(entry, *self._read(entry.id), start, end, wanted)

    def _passage(self, document: int, start: int, end: int) -> Passage:
        entry = self._entries[document]
        return passage_in(self._run, entry, *self._read(entry.id), start, end)

    def _terms(self, unit: Unit, title_only: bool = False) -> list[int]:
        """The terms of the unit's computed title, and its labels."""
        grid, index = self._run.hierarchy.locate(parse_path(unit.path))
        labels = [] if title_only else [label.term for label in unit.labels if label.term is not None]
        return [*self._run.labels(grid.path)[index].title_terms, *labels]

    def _beginnings(self, terms: Sequence[int]) -> list[str]:
        """How a word of each term begins in all its inflections. A concept may be put in any words."""
        space = self._run.space
        if any(term >= space.first_concept for term in terms):
            return [""]
        pairs = (
            zip(space.terms.keys[term].split(), space.terms.spellings[term].lower().split(), strict=False)
            for term in terms
        )
        return [max(map(commonprefix, own), key=len, default="") for own in pairs]


def _weight(terms: Iterable[str]) -> float:
    """How many different terms these are. A phrase counts for more than a word."""
    return sum(len(term.split()) ** 0.5 for term in {term.removesuffix("s") for term in terms})
