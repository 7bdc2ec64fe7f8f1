"""A document seen from the map: its meta-description and its profile."""

from collections import Counter
from dataclasses import dataclass
from functools import cache

import numpy as np

from engine.browsing.citations import Authority, cited_by, cited_in, resolve_typed
from engine.browsing.passages import duplicates_of
from engine.browsing.units import Unit, show
from engine.labels.distinctive import Distinctive
from engine.som.paths import format_path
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


@dataclass(frozen=True)
class Description:
    document: DocumentInfo
    placements: list[Placement]
    key_phrases: list[str]
    cases: list[Authority]
    legislation: list[Authority]
    cited_by: list[DocumentInfo]
    duplicates: list[DocumentInfo]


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
    """Every unit that holds a segment of the document: the fullest first, each followed by those within it."""
    deepest = map(run.hierarchy.unit_of, run.space.document_rows(document))
    held = Counter(path[:depth] for path in deepest for depth in range(1, len(path) + 1))
    order = sorted(held, key=lambda path: [(-held[path[:n]], path[:n]) for n in range(1, len(path) + 1)])
    units_of = cache(lambda above: show(run, format_path(above)))
    return [Placement(units_of(path[:-1])[run.hierarchy.locate(path)[1]], len(path), held[path]) for path in order]


def key_phrases(run: Run, document: int) -> list[str]:
    rows, labeller = run.space.document_rows(document), run.memo("distinctive", lambda: Distinctive(run.space))
    merit = run.space.matrix[rows.start : rows.stop].sum(axis=0) * labeller.appeal
    present = np.flatnonzero(merit)
    best = present[np.argsort(-merit[present])[:KEY_PHRASE_CANDIDATES]]
    return [run.space.terms.spellings[term] for term in labeller.repeats.without(best.tolist(), KEY_PHRASES)]
