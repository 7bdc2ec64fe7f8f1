"""The documents and passages behind a unit or a label, typical first."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import groupby
from operator import itemgetter
from typing import NamedTuple

import numpy as np

from engine.annotations.remarks import Remark
from engine.arrays import Array
from engine.browsing.filters import Mask, as_mask
from engine.browsing.translations import one_of_each
from engine.browsing.units import unit_rows
from engine.corpus import pinpoints
from engine.corpus.document import FORMAL_PARTS, PARTS, VOICES, Block
from engine.corpus.jurisdictions.styles import Style
from engine.corpus.places import Place, attribution, locate
from engine.som.paths import format_path, parse_path
from engine.workspace.documents import DocumentInfo
from engine.workspace.workspace import Run

_WEIGHT_OF_PART = np.array([0.2 if part in FORMAL_PARTS else 1 for part in range(len(PARTS))])
_WEIGHT_OF_VOICE = np.array([0.5 if voice in ("parties", "separate") else 1 for voice in VOICES])
"""How typical a segment can be, by its part and by its voice."""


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
    read = _read(run, np.array(ascending, int))
    found = dict(zip(ascending, read, strict=True))
    return [found[row] for row in rows]


def every_passage(run: Run) -> Iterator[Passage]:
    """A `Passage` for each of the run's segments, in their order. Only one document is held at a time."""
    return _read(run, np.arange(len(run.space.segments)))


def _units_of(run: Run, rows: Array, depth: int | None = None) -> list[str]:
    """The path of each segment's unit in the layer `depth`, or of its deepest. It is "" for one that is on no unit."""

    def of_all() -> tuple[list[str], Array]:
        paths, deepest = run.hierarchy.leaves(len(run.space.segments))
        return [*(format_path(path[:depth]) for path in paths), ""], deepest  # The last is for -1, which is no unit.

    names, deepest = run.memo(("units of segments", depth), of_all)
    return list(map(names.__getitem__, deepest[rows].tolist()))


def _read(run: Run, rows: Array) -> Iterator[Passage]:
    """`rows` ascend."""
    segments, entries = run.space.segments, run.entries
    columns = (column[rows].tolist() for column in (segments.documents, segments.starts, segments.ends))
    for document, own in groupby(zip(*columns, _units_of(run, rows), strict=True), itemgetter(0)):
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
    text, blocks = run.workspace.documents.read(entry)
    starts, ends = segments.starts[rows].tolist(), segments.ends[rows].tolist()
    stretches = (rows - np.arange(len(rows))).tolist()  # It stays the same while the rows are consecutive.
    keys = zip(_units_of(run, rows, depth), stretches, map(partial(attribution, blocks), starts, ends), strict=True)
    found, first = [], 0
    for (unit, _, _), group in groupby(keys):
        after = first + len(list(group))
        start, end, first = starts[first], ends[after - 1], after
        found.append(Passage(entry, start, end, locate(text, blocks, start, end), text[start:end], unit))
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
    documents, owners, held = np.unique(segments.documents[rows], return_inverse=True, return_counts=True)
    if path:
        grid, _ = run.hierarchy.locate(parse_path(path))
        closeness = 1 / (0.25 + grid.distances[grid.rows.searchsorted(rows)])
        closeness *= _WEIGHT_OF_PART[segments.parts[rows]]
        closeness *= _WEIGHT_OF_VOICE[segments.voices[rows]]
        closeness *= np.minimum((segments.ends[rows] - segments.starts[rows]) / 500, 1) ** 0.5
        best = np.zeros(len(documents))
        np.maximum.at(best, owners, closeness)
        merit = best * (held / segment_counts(run)[documents]) ** 0.25
    else:
        closeness, merit = np.zeros(len(rows)), recency(run)[documents]
    order = np.argsort(-merit, kind="stable")
    repeated = np.ones(len(documents), bool)
    repeated[order[np.unique(_originals(run)[documents[order]], return_index=True)[1]]] = False
    order = order[np.argsort(repeated[order], kind="stable")]
    return each_work_once(run, Ranking(rows[np.lexsort((-closeness, repeated[owners]))], documents[order]))


def segment_counts(run: Run) -> Array:
    """How many segments each document has."""
    return run.memo("segments of each document", lambda: np.bincount(run.space.segments.documents))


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
