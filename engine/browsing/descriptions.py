"""A document seen from the map: its meta-description and its profile."""

from collections import Counter
from dataclasses import dataclass, field
from functools import cache, cached_property

import numpy as np

from engine.browsing.citations import Authority, cited_by, cited_in, resolve_typed
from engine.browsing.passages import Passage, duplicates_of, joined_passages
from engine.browsing.units import Unit, show
from engine.browsing.who_has import pinpoints_of
from engine.labels.distinctive import Distinctive
from engine.pipeline.point_map import can_have_points, with_map
from engine.som.paths import UnitPath, format_path
from engine.workspace.documents import DocumentInfo
from engine.workspace.workspace import Run

KEY_PHRASES = 10
KEY_PHRASE_CANDIDATES = 80


@dataclass(frozen=True)
class Placement:
    """One line of a meta-description."""

    unit: Unit
    depth: int
    """1 on the top map."""
    segments: int
    """Of this document."""
    passages: list[Passage]
    """The same, with those joined that follow each other."""

    @property
    def pinpoints(self) -> str:
        return pinpoints_of(self.passages)


@dataclass(frozen=True)
class Description:
    document: DocumentInfo
    placements: list[Placement]
    """On the map that was asked about."""
    key_phrases: list[str]
    cases: list[Authority]
    legislation: list[Authority]
    cited_by: list[DocumentInfo]
    duplicates: list[DocumentInfo]
    _run: Run = field(repr=False, compare=False)

    @cached_property
    def points(self) -> list[Placement]:
        """The placements on the point map, which is made if the run has none yet."""
        if not can_have_points(self._run):
            return []
        points = with_map(self._run, "points")
        return meta_description(points, points.document_index[self.document.id])


def describe(run: Run, document: str) -> Description:
    """`document` is an id, a file, or a CELEX number that only one document has."""
    index = find_document(run, document)
    entry = run.entries[index]
    cited = cited_in(run, entry)
    return Description(
        entry,
        meta_description(run, index),
        key_phrases(run, index),
        [authority for authority in cited if authority.kind == "case"],
        [authority for authority in cited if authority.kind != "case"],
        cited_by(run, entry),
        duplicates_of(run, index),
        run,
    )


def find_document(run: Run, name: str) -> int:
    """Its position in `run.entries`. A citation such as "C-274/96" will do too."""
    known, documents = run.document_index, run.workspace.documents
    if name in known:
        return known[name]
    entry = run.version_of(name) or documents.named(name, run.space.documents)
    entry = entry or resolve_typed(run, name)
    return known[(entry or documents.find(name, run.space.documents)).id]


def meta_description(run: Run, document: int) -> list[Placement]:
    """Every unit that holds a segment of the document: the fullest first, each followed by those within it.

    Units that are set aside come last, without those within them.
    """
    rows = np.array(run.space.document_rows(document), int)
    held = Counter(path[:depth] for path in map(run.hierarchy.unit_of, rows) for depth in range(1, len(path) + 1))
    units_of = cache(lambda above: show(run, format_path(above)))
    layer = cache(lambda depth: joined_passages(run, rows, depth))

    def unit(path: UnitPath) -> Unit:
        return units_of(path[:-1])[run.hierarchy.locate(path)[1]]

    def rank(path: UnitPath) -> tuple[bool, list[tuple[int, UnitPath]]]:
        return unit(path[:1]).is_aside, [(-held[path[:depth]], path[:depth]) for depth in range(1, len(path) + 1)]

    listed = sorted((path for path in held if len(path) == 1 or not unit(path[:1]).is_aside), key=rank)
    return [
        Placement(unit(path), len(path), held[path], [p for p in layer(len(path)) if p.unit == format_path(path)])
        for path in listed
    ]


def key_phrases(run: Run, document: int) -> list[str]:
    rows, labeller = run.space.document_rows(document), run.memo("distinctive", lambda: Distinctive(run.space))
    merit = run.space.matrix[rows.start : rows.stop].sum(axis=0) * labeller.appeal
    present = np.flatnonzero(merit)
    best = present[np.argsort(-merit[present])[:KEY_PHRASE_CANDIDATES]]
    return [run.space.terms.spellings[term] for term in labeller.repeats.without(best.tolist(), KEY_PHRASES)]
