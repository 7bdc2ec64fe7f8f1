"""Choosing segments by their documents' metadata and by their own parts and voices."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cache
from itertools import chain

import numpy as np

from engine.arrays import Array, from_entries
from engine.browsing.translations import works
from engine.corpus.document import PARTS, VOICES
from engine.workspace.documents import DocumentInfo
from engine.workspace.workspace import Run

Mask = Array | None
"""True for each chosen segment of a run; None chooses all."""

OWN_COLUMNS = {"voice": VOICES, "part": PARTS}
"""The columns that belong to a segment and not to its document, with their values."""
NO_FACETS = ("date", "year", "number", "report", "celex", "ecli")
"""The metadata columns that `facets` leaves out: dates, and identifiers of single documents."""


def values_of(entry: DocumentInfo, column: str) -> list[str]:
    """A document's values in a metadata column. The cell "tax|customs" gives ["tax", "customs"]."""
    cell = entry.language if column == "language" and column not in entry.metadata else entry.metadata.get(column, "")
    return [value for value in map(str.strip, cell.split("|")) if value]


def facets(run: Run) -> dict[str, dict[str, int]]:
    """For each column to filter or colour by, its values with their numbers of documents, commonest first."""

    def count() -> dict[str, dict[str, int]]:
        found, every = {}, np.ones(len(run.entries), bool)
        for column, names in OWN_COLUMNS.items():
            held = from_entries(
                _own_values(run, column), works(run)[run.space.segments.documents], None, (len(names), len(run.entries))
            )
            found[column] = {name: int(n) for name, n in zip(names, np.diff(held.indptr), strict=True) if name and n}
        for column in sorted({"language"}.union(*(entry.metadata for entry in run.entries)).difference(NO_FACETS)):
            found.setdefault(column, _works_by_value(run, column, every))
        return {column: values for column, values in found.items() if values}

    return run.memo("facets", count)


def facet_counts(
    run: Run, mask: Array, filters: Mapping[str, Sequence[str]], since: int | None = None, until: int | None = None
) -> dict[str, dict[str, int]]:
    """The same as `facets`, counting the documents that have a segment in `mask` which passes the filters.

    A column's own filter does not apply to its counts, so each says how many documents that value alone would give.
    """
    owners, found = run.space.segments.documents, {}

    @cache
    def passing(lifted: str | None) -> tuple[Array, Array]:
        others = {column: values for column, values in filters.items() if column != lifted}
        rows = masked(np.flatnonzero(mask), select(run, others, since, until))
        return rows, np.bincount(owners[rows], minlength=len(run.entries)) > 0

    for column, values in facets(run).items():
        rows, documents = passing(column if column in filters else None)
        if names := OWN_COLUMNS.get(column):
            held = np.zeros((len(names), len(documents)), bool)
            held[_own_values(run, column)[rows], works(run)[owners[rows]]] = True
            found[column] = {name: int(held[names.index(name)].sum()) for name in values}
        else:
            found[column] = _works_by_value(run, column, documents)
    return found


def years(run: Run) -> Array:
    """Each document's year; 0 where it is unknown."""
    cells = (entry.metadata.get("year", "") for entry in run.entries)
    return run.memo("years", lambda: np.array([int(c) if len(c) == 4 and c.isdecimal() else 0 for c in cells]))


def select(
    run: Run, filters: Mapping[str, Sequence[str]] | None = None, since: int | None = None, until: int | None = None
) -> Mask:
    """Returns the mask for filters such as {"court": ["BGH", "BAG"], "voice": ["court"]}, or None without any.

    A segment is chosen if it has one of the listed values in every column. `since` and `until` are years, both
    inclusive. With either, documents without a year are left out.
    """
    filters = {column: values for column, values in (filters or {}).items() if values}
    if not filters and since is None and until is None:
        return None
    segments = run.space.segments
    documents = np.ones(len(run.entries), bool)
    if since is not None or until is not None:
        documents &= (years(run) >= (since or 1)) & (years(run) <= (until or 9999))
    for column in filters.keys() - OWN_COLUMNS.keys():
        by_value = _documents_by_value(run, column)
        having = np.zeros_like(documents)
        having[[document for value in filters[column] for document in by_value.get(value, ())]] = True
        documents &= having
    chosen = documents[segments.documents]
    for column in filters.keys() & OWN_COLUMNS.keys():
        chosen &= np.array([name in filters[column] for name in OWN_COLUMNS[column]])[_own_values(run, column)]
    return chosen


def masked(rows: Array, mask: Mask) -> Array:
    return rows if mask is None else rows[mask[rows]]


def as_mask(run: Run, rows: Array) -> Array:
    mask = np.zeros(len(run.space.segments), bool)
    mask[rows] = True
    return mask


def _own_values(run: Run, column: str) -> Array:
    return run.space.segments.voices if column == "voice" else run.space.segments.parts


def _works_by_value(run: Run, column: str, chosen: Array) -> dict[str, int]:
    """For each value of a column, commonest first, how many works have it in a document of the mask `chosen`."""
    by_value, size = _documents_by_value(run, column), len(chosen)

    def pairs() -> tuple[Array, Array]:
        documents = np.fromiter(chain.from_iterable(by_value.values()), np.int64)
        values = np.repeat(np.arange(len(by_value)), list(map(len, by_value.values())))
        return documents, values * size + works(run)[documents]

    documents, keys = run.memo(("works by value", column), pairs)
    keys = np.sort(keys[chosen[documents]])
    counts = np.bincount(keys[np.diff(keys, prepend=-1) > 0] // size, minlength=len(by_value))
    return dict(Counter(dict(zip(by_value, counts.tolist(), strict=True))).most_common())


def _documents_by_value(run: Run, column: str) -> dict[str, list[int]]:
    """For each value of a column, commonest first, the positions in `run.entries` of the documents that have it."""

    def collect() -> dict[str, list[int]]:
        by_value: dict[str, list[int]] = {}
        for index, entry in enumerate(run.entries):
            for value in set(values_of(entry, column)):
                by_value.setdefault(value, []).append(index)
        sizes = Counter({value: len(by_value[value]) for value in sorted(by_value)})
        return {value: by_value[value] for value, _ in sizes.most_common()}

    return run.memo(("documents by value", column), collect)
