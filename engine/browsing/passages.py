"""The documents and passages behind a unit or a label, typical first."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from operator import itemgetter
from typing import NamedTuple

import numpy as np

from engine.annotations.remarks import Remark
from engine.arrays import Array, ratio
from engine.browsing.filters import Mask, as_mask
from engine.browsing.translations import one_of_each
from engine.browsing.units import unit_rows
from engine.corpus import pinpoints
from engine.corpus.document import FORMAL_PARTS, VOICES, Block
from engine.corpus.jurisdictions.styles import Style
from engine.corpus.places import Place, locate
from engine.som.paths import UnitPath, format_path, parse_path
from engine.workspace.documents import DocumentInfo
from engine.workspace.workspace import Run

_NOT_THE_COURT = [VOICES.index(voice) for voice in ("parties", "separate")]


@dataclass(frozen=True)
class Passage:
    """A range of a document's text, with what is needed to show and cite it."""

    document: DocumentInfo
    start: int
    end: int
    place: Place
    """Its part, numbers and voice. They come from the document's current blocks, which may be newer than the run."""
    text: str
    unit: str
    """The path of the deepest unit that holds it, or "" if it is on no unit."""

    @property
    def id(self) -> str:
        return f"{self.document.id}:{self.start}-{self.end}"

    @property
    def part(self) -> str:
        return self.place.part

    @property
    def numbers(self) -> str:
        return self.place.numbers

    @property
    def voice(self) -> str:
        return self.place.voice

    @property
    def pinpoint(self) -> str:
        """Such as "para 12", "§ 97" or "p. 7"; "" if the document has nothing to cite it by."""
        return pinpoints.pinpoint(self.place, style_of(self.document))

    @property
    def pinpoint_and_speaker(self) -> str:
        return pinpoints.with_speaker(self.place, style_of(self.document))

    @property
    def citation(self) -> str:
        return citer(self.document)(self.place)


def citer(entry: DocumentInfo) -> Callable[[Place], str]:
    """A function that cites any place in this document."""
    return pinpoints.citer(entry.title or entry.file, entry.metadata, style_of(entry))


def style_of(entry: DocumentInfo) -> Style:
    return pinpoints.style_of(entry.metadata, entry.language)


class Ranking(NamedTuple):
    """Segments in order, best first, and the documents that they belong to."""

    rows: Array
    documents: Array
    """Positions in `run.entries`, best first."""

    def rows_of(self, run: Run, document: int) -> Array:
        return self.rows[run.space.segments.documents[self.rows] == document]

    def listed_rows(self, run: Run) -> Array:
        """The rows without those of the documents' other language versions."""
        return self.rows[np.isin(run.space.segments.documents[self.rows], self.documents)]


def passages(run: Run, rows: Iterable[int]) -> list[Passage]:
    """A `Passage` for each of these segments, in the order given."""
    rows = list(map(int, rows))
    ascending = sorted(rows)
    read = _read(run, np.array(ascending, int), (format_path(run.hierarchy.unit_of(row)) for row in ascending))
    found = dict(zip(ascending, read, strict=True))
    return [found[row] for row in rows]


def every_passage(run: Run) -> Iterator[Passage]:
    """A `Passage` for each of the run's segments, in their order. Only one document is held at a time."""
    paths, deepest = run.hierarchy.leaves(len(run.space.segments))
    names = [*map(format_path, paths), ""]  # The last is for -1, which is no unit.
    return _read(run, np.arange(len(deepest)), map(names.__getitem__, deepest.tolist()))


def _read(run: Run, rows: Array, units: Iterable[str]) -> Iterator[Passage]:
    """`rows` ascend, and `units` has the path of each."""
    segments, entries = run.space.segments, run.entries
    columns = (column[rows].tolist() for column in (segments.documents, segments.starts, segments.ends))
    for document, own in groupby(zip(*columns, units, strict=True), itemgetter(0)):
        entry = entries[document]
        text, blocks = run.workspace.documents.read(entry)
        for _, start, end, unit in own:
            yield Passage(entry, start, end, locate(text, blocks, start, end), text[start:end], unit)


def joined_passages(run: Run, rows: Array, depth: int | None = None) -> list[Passage]:
    """Turns ascending rows of one document into passages.

    Consecutive segments are joined if they have the same unit, part, voice and speaker. The units are those of the
    layer `depth`, counted from 1, or by default the deepest ones.
    """
    if not len(rows):
        return []
    segments = run.space.segments
    entry = run.entries[segments.documents[rows[0]]]
    text, blocks = run.workspace.documents.text_and_blocks(entry.id)

    def group_key(numbered: tuple[int, int]) -> tuple[UnitPath, int, str, str, str]:
        position, row = numbered  # `row - position` is constant while the rows are consecutive.
        own = locate(text, blocks, int(segments.starts[row]), int(segments.ends[row]))
        return run.hierarchy.unit_of(row)[:depth], row - position, own.part, own.voice, own.speaker

    found = []
    for (unit, *_), group in groupby(enumerate(rows.tolist()), group_key):
        own = [row for _, row in group]
        start, end = int(segments.starts[own[0]]), int(segments.ends[own[-1]])
        found.append(Passage(entry, start, end, locate(text, blocks, start, end), text[start:end], format_path(unit)))
    return found


def passage_at(run: Run, document: str, start: int, end: int) -> Passage:
    """The passage for any range of any stored document. Its unit is that of the segment at its middle or start."""
    documents = run.workspace.documents
    return passage_in(run, documents.entry(document), *documents.text_and_blocks(document), start, end)


def passage_in(run: Run, entry: DocumentInfo, text: str, blocks: Sequence[Block], start: int, end: int) -> Passage:
    """The same as `passage_at`, for a document that has been read already."""
    row = run.rows_at(np.array([entry.key + (start + end) // 2, entry.key + start])).max()
    unit = format_path(run.hierarchy.unit_of(row)) if row >= 0 else ""
    return Passage(entry, start, end, locate(text, blocks, start, end), text[start:end], unit)


def collected(run: Run, remark: Remark) -> Passage:
    """The passage of an entry of the reading list."""
    return passage_at(run, remark.document or "", remark.start or 0, remark.end or 0)


def typical(run: Run, path: str, mask: Mask = None) -> Ranking:
    """Ranks a unit's segments and documents, the most typical first.

    A typical segment is near the unit's weight vector, is not very short, is not in a formal part, and is neither a
    party's submission nor a separate opinion. A typical document has such a segment, and a large share of its segments
    in the unit. Of duplicate documents, all but one come last. For the path "", the newest documents come first.
    Language versions are listed once.
    """
    segments = run.space.segments
    rows = unit_rows(run, path, mask)
    owners = segments.documents[rows]
    if path:
        grid, _ = run.hierarchy.locate(parse_path(path))
        closeness = 1 / (0.25 + grid.distances[grid.rows.searchsorted(rows)])
        closeness *= np.where(np.isin(segments.parts[rows], FORMAL_PARTS), 0.2, 1)
        closeness *= np.where(np.isin(segments.voices[rows], _NOT_THE_COURT), 0.5, 1)
        closeness *= np.minimum((segments.ends[rows] - segments.starts[rows]) / 500, 1) ** 0.5
        held = np.bincount(owners, minlength=len(run.entries))
        best = np.zeros(len(run.entries))
        np.maximum.at(best, owners, closeness)
        merit = best * ratio(held, np.bincount(segments.documents)) ** 0.25
    else:
        closeness, merit = np.zeros(len(rows)), recency(run)
    documents = np.unique(owners)
    documents = documents[np.argsort(-merit[documents], kind="stable")]
    repeated = np.ones(len(run.entries), bool)
    repeated[documents[np.unique(_originals(run)[documents], return_index=True)[1]]] = False
    documents = documents[np.argsort(repeated[documents], kind="stable")]
    return each_work_once(run, Ranking(rows[np.lexsort((-closeness, repeated[owners]))], documents))


def recency(run: Run) -> Array:
    """Each document's rank by date, the oldest first."""
    dates = (entry.when for entry in run.entries)
    return run.memo("recency", lambda: np.unique(list(dates), return_inverse=True)[1].astype(float))


def evidence(run: Run, path: str, term: int, mask: Mask = None) -> Ranking:
    """Ranks the unit's segments that contain a term by the term's tf-idf, the highest first."""
    rows, values = run.space.column(term)
    inside = as_mask(run, unit_rows(run, path, mask))[rows]
    return ranked(run, rows[inside][np.argsort(-values[inside], kind="stable")])


def ranked(run: Run, rows: Array) -> Ranking:
    """Makes a `Ranking` of rows that are already in order. Each document ranks by its first row."""
    owners = run.space.segments.documents[rows]
    return Ranking(rows, owners[np.sort(np.unique(owners, return_index=True)[1])])


def each_work_once(run: Run, ranking: Ranking) -> Ranking:
    """Keeps one language version of each document. The passages of the others come last."""
    if len(documents := one_of_each(run, ranking.documents)) == len(ranking.documents):
        return ranking
    is_kept = np.isin(run.space.segments.documents[ranking.rows], documents)
    return Ranking(ranking.rows[np.argsort(~is_kept, kind="stable")], documents)


def duplicates_of(run: Run, document: int) -> list[DocumentInfo]:
    """The run's other documents with the same content."""
    originals = _originals(run)
    return [run.entries[other] for other in np.flatnonzero(originals == originals[document]) if other != document]


def _originals(run: Run) -> Array:
    """For each document, the position of the run's first document with the same content, which may be itself."""
    first: dict[str, int] = {}
    names = (entry.fingerprint or entry.id for entry in run.entries)
    return run.memo("originals", lambda: np.array([first.setdefault(name, n) for n, name in enumerate(names)]))
