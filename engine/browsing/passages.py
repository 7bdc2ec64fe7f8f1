"""The documents and passages behind a unit or a label, typical first."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

import numpy as np

from engine.annotations.remarks import Remark
from engine.arrays import Array, ratio
from engine.browsing.filters import Mask, as_mask
from engine.browsing.units import unit_rows
from engine.corpus.document import FORMAL_PARTS, PARTS
from engine.corpus.segments import pinpoint
from engine.som.paths import format_path, parse_path
from engine.workspace.documents import DocumentInfo
from engine.workspace.workspace import Run


@dataclass(frozen=True)
class Passage:
    document: DocumentInfo
    start: int
    end: int
    part: str
    numbers: str
    text: str
    unit: str
    """The deepest; "" if it is on no unit."""

    @property
    def id(self) -> str:
        return f"{self.document.id}:{self.start}-{self.end}"

    @property
    def pinpoint(self) -> str:
        return pinpoint(self.part, self.numbers)


class Ranking(NamedTuple):
    """Segments, best first, and the documents that they bring."""

    rows: Array
    documents: Array
    """Positions in `run.entries`, best first."""

    def rows_of(self, run: Run, document: int) -> Array:
        return self.rows[run.space.segments.documents[self.rows] == document]


def passages(run: Run, rows: Iterable[int]) -> list[Passage]:
    segments, entries, text_of = run.space.segments, run.entries, cache(run.workspace.documents.text)
    found = []
    for row in map(int, rows):
        entry, start, end = entries[segments.documents[row]], int(segments.starts[row]), int(segments.ends[row])
        part, unit = PARTS[segments.parts[row]], format_path(run.hierarchy.unit_of(row))
        found.append(Passage(entry, start, end, part, segments.numbers[row], text_of(entry.id)[start:end], unit))
    return found


def passage_at(run: Run, document: str, start: int, end: int) -> Passage:
    """Any range of any stored document, with its own paragraph numbers and the unit at its middle."""
    stored, entry = run.workspace.documents.load(document), run.workspace.documents.entry(document)
    blocks = [block for block in stored.blocks if block.start < end and block.end > start] or stored.blocks[:1]
    numbers = list(dict.fromkeys(block.number for block in blocks if block.number))
    row = run.rows_at(np.array([entry.key + (start + end) // 2, entry.key + start])).max()
    unit = format_path(run.hierarchy.unit_of(row)) if row >= 0 else ""
    span = "–".join(numbers[:1] + numbers[1:][-1:])
    return Passage(entry, start, end, blocks[0].part, span, stored.text[start:end], unit)


def collected(run: Run, remark: Remark) -> Passage:
    """The passage of an entry of the reading list."""
    return passage_at(run, remark.document or "", remark.start or 0, remark.end or 0)


def typical(run: Run, path: str, mask: Mask = None) -> Ranking:
    """A unit's segments and documents, typical first; for "", the newest first.

    A typical document is near the unit's centre and mostly in the unit. Of duplicates, all but one come last.
    """
    segments = run.space.segments
    rows = unit_rows(run, path, mask)
    owners = segments.documents[rows]
    if path:
        grid, _ = run.hierarchy.locate(parse_path(path))
        closeness = 1 / (0.25 + grid.distances[grid.rows.searchsorted(rows)])
        closeness *= np.where(np.isin(segments.parts[rows], FORMAL_PARTS), 0.2, 1)
        closeness *= np.minimum((segments.ends[rows] - segments.starts[rows]) / 500, 1) ** 0.5
        held = np.bincount(owners, minlength=len(run.entries))
        best = np.zeros(len(run.entries))
        np.maximum.at(best, owners, closeness)
        merit = best * ratio(held, np.bincount(segments.documents)) ** 0.25
    else:
        closeness, merit = np.zeros(len(rows)), run.memo("recency", lambda: _recency(run))
    documents = np.unique(owners)
    documents = documents[np.argsort(-merit[documents], kind="stable")]
    repeated = np.ones(len(run.entries), bool)
    repeated[documents[np.unique(_originals(run)[documents], return_index=True)[1]]] = False
    return Ranking(
        rows[np.lexsort((-closeness, repeated[owners]))], documents[np.argsort(repeated[documents], kind="stable")]
    )


def _recency(run: Run) -> Array:
    """Each document's rank by date, the oldest first."""
    return np.unique([entry.when for entry in run.entries], return_inverse=True)[1].astype(float)


def evidence(run: Run, path: str, term: int, mask: Mask = None) -> Ranking:
    """The unit's segments that have the term, those in which it weighs most first."""
    rows, values = run.space.column(term)
    inside = as_mask(run, unit_rows(run, path, mask))[rows]
    return ranked(run, rows[inside][np.argsort(-values[inside], kind="stable")])


def ranked(run: Run, rows: Array) -> Ranking:
    """For segments that are in order already."""
    owners = run.space.segments.documents[rows]
    return Ranking(rows, owners[np.sort(np.unique(owners, return_index=True)[1])])


def duplicates_of(run: Run, document: int) -> list[DocumentInfo]:
    """The run's other documents with the same content."""
    originals = _originals(run)
    return [run.entries[other] for other in np.flatnonzero(originals == originals[document]) if other != document]


def _originals(run: Run) -> Array:
    first: dict[str, int] = {}
    names = (entry.fingerprint or entry.id for entry in run.entries)
    return run.memo("originals", lambda: np.array([first.setdefault(name, n) for n, name in enumerate(names)]))
