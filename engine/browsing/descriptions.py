"""Describes one document: the units that hold its segments (its meta-description), key phrases and citations."""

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
    """A unit that holds segments of the document. It is one line of the meta-description."""

    unit: Unit
    depth: int
    """The unit's layer, which is 1 on the top map."""
    segments: int
    """How many of the document's segments are in the unit."""
    passages: list[Passage]
    """Those segments as passages, with consecutive ones joined."""

    @property
    def pinpoints(self) -> str:
        return pinpoints_of(self.passages)


@dataclass(frozen=True)
class Description:
    document: DocumentInfo
    placements: list[Placement]
    """The units on the map that was passed to `describe`, which may be the subject map or the point map."""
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
    """Describes a document, which may be named in any way that `find_document` accepts."""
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
    """Returns a document's position in `run.entries`.

    `name` is an id, a file, a CELEX number that only one document has, or a citation such as "C-274/96".
    """
    known, documents = run.document_index, run.workspace.documents
    if name in known:
        return known[name]
    entry = run.version_of(name) or documents.named(name, run.space.documents)
    entry = entry or resolve_typed(run, name)
    return known[(entry or documents.find(name, run.space.documents)).id]


def meta_description(run: Run, document: int) -> list[Placement]:
    """Lists every unit that holds a segment of the document, as an outline.

    Each unit is followed by the units below it, and siblings with more of the document's segments come first. Top units
    that are set aside come last, without the units below them.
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
    """The document's best terms by summed tf-idf times `Distinctive.appeal`, without near-repeats."""
    rows, labeller = run.space.document_rows(document), run.memo("distinctive", lambda: Distinctive(run.space))
    merit = run.space.matrix[rows.start : rows.stop].sum(axis=0) * labeller.appeal
    present = np.flatnonzero(merit)
    best = present[np.argsort(-merit[present])[:KEY_PHRASE_CANDIDATES]]
    return [run.space.terms.spellings[term] for term in labeller.repeats.without(best.tolist(), KEY_PHRASES)]
