"""The decisions of a unit or a search in order of time, with the citations between them."""

from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

import numpy as np

from engine.arrays import Array
from engine.browsing.authority import Standing, by_authority, paragraph_counts
from engine.browsing.citations import Authority, missing_cases
from engine.browsing.gaps import is_decision
from engine.browsing.network import network_of
from engine.browsing.orders import court_first
from engine.browsing.passages import Ranking
from engine.corpus.document import VOICES
from engine.workspace.documents import DocumentInfo
from engine.workspace.workspace import Run

MOST_CASES = 200
MOST_LEADERS = 3
"""If more cases than these are cited equally often, none is said to lead."""


class Case(NamedTuple):
    document: DocumentInfo
    days: tuple[date, date] | None
    """Its date twice, or else the first and last day of its year, or else of the year in which it was lodged."""
    standing: Standing
    at: int
    """Where to start reading: at the best passage in the court's own words, or else at the best of any.

    A most cited case with no such passage opens at its most cited paragraph, for which the others rely on it.
    """

    @property
    def is_dated_by_lodging(self) -> bool:
        return self.document.metadata.keys() & {"date", "year", "lodged"} == {"lodged"}


@dataclass(frozen=True)
class LineOfCases:
    """Duplicates and translations are one case."""

    cases: list[Case]
    """The earliest and the most cited of the dated cases, at most `MOST_CASES`. The most cited comes first."""
    citations: list[tuple[int, int]]
    """Each pair is a citing and a cited case, as indices in `cases`. Those between the most cited come first."""
    leaders: list[Case]
    """The cases that the most of the set cite, dated or not. There is none if none cites another."""
    earliest: Case | None
    missing: list[Authority]
    """The cases that the set cites most, of those that the run lacks."""
    undated: int
    capped: int
    """How many dated cases are left out because there are too many."""
    others: int
    """How many documents are left out because they are not known to be decisions."""


def are_decisions(run: Run, documents: Array) -> Array:
    return run.memo("are decisions", lambda: np.array(list(map(is_decision, run.entries)), bool))[documents]


def line_of_cases(run: Run, ranking: Ranking, most: int = MOST_CASES) -> LineOfCases:
    """The cases' standings are those of a list of the ranking's documents by authority."""
    network, segments = network_of(run), run.space.segments
    documents = network.one_of_each(ranking.documents)
    rows = court_first(run, ranking.rows)
    owners, firsts = np.unique(segments.documents[rows], return_index=True)
    best = dict(zip(owners.tolist(), rows[firsts].tolist(), strict=True))
    every = [
        Case(entry, _days_of(entry), standing, int(segments.starts[best[standing.document]]))
        for standing in by_authority(run, documents)
        if is_decision(entry := run.entries[standing.document])
    ]
    for index, case in enumerate(every[:MOST_LEADERS]):
        document = case.standing.document
        is_aside = (
            VOICES[segments.voices[best[document]]] != "court"
            and VOICES.index("court") in segments.voices[run.space.document_rows(document)]
        )
        if (
            is_aside
            and case.standing.here == every[0].standing.here > 0
            and (counts := paragraph_counts(run, document))
        ):
            every[index] = case._replace(at=max(counts, key=counts.__getitem__))
    dated = [case for case in every if case.days]
    earliest = min(dated, key=lambda case: case.days or (), default=None)
    cases = dated[:most]
    if earliest and earliest not in cases:
        cases[-1] = earliest
    return LineOfCases(
        cases,
        _citations_between(run, cases),
        [case for case in every if case.standing.here == every[0].standing.here > 0],
        earliest,
        missing_cases(run, [case.document for case in every]),
        undated=len(every) - len(dated),
        capped=len(dated) - len(cases),
        others=len(documents) - len(every),
    )


def _citations_between(run: Run, cases: list[Case]) -> list[tuple[int, int]]:
    network, documents = network_of(run), np.array([case.standing.document for case in cases], np.int64)
    indices = np.zeros(len(network.works), np.int64)
    indices[network.works[documents]] = np.arange(len(cases))
    citing, cited = (indices[works] for works in network.among(documents))
    order = np.lexsort((cited, np.maximum(citing, cited)))
    return list(zip(citing[order].tolist(), cited[order].tolist(), strict=True))


def _days_of(entry: DocumentInfo) -> tuple[date, date] | None:
    """A table of metadata may have given any text for the date and the year."""
    known = entry.metadata
    year = known.get("year") or known.get("lodged", "")
    for first, last in ([known.get("date", "")] * 2, (f"{year}-01-01", f"{year}-12-31")):
        try:
            return date.fromisoformat(first), date.fromisoformat(last)
        except ValueError:
            continue
    return None
