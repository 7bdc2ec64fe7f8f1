"""Where the working copy's concepts occur in a run. They need not have been applied, nor have a weight."""

import threading
from dataclasses import dataclass, field
from weakref import WeakKeyDictionary

import numpy as np
from scipy import sparse

from engine.arrays import Array, from_entries
from engine.browsing.filters import as_mask
from engine.editing.working_copy import WorkingCopy
from engine.ontology.concepts import Concept, Ontology
from engine.ontology.enrichment import with_consequences
from engine.ontology.occurrences import find_concepts
from engine.ontology.rules import ContextRule, parse_rule
from engine.pipeline.stages import load_corpus, stage_key
from engine.progress import silent
from engine.workers import Workers
from engine.workspace.workspace import Run, Workspace


@dataclass
class _Tally:
    """What has been counted in one text, so that an edit costs only the concepts that it changes."""

    text: str
    own: dict[tuple[object, ...], Array] = field(default_factory=dict)
    """The segments that each concept matches by itself, by all that decides them."""
    copy: WorkingCopy | None = None
    segments: sparse.csc_array = None
    """(segments, concepts) of that working copy."""


_tallies: WeakKeyDictionary[Workspace, _Tally] = WeakKeyDictionary()
_counting = threading.Lock()


def hits(run: Run, copy: WorkingCopy) -> dict[str, int]:
    """By name, the segments that have a concept or a narrower one."""
    sizes = np.diff(_segments(run, copy).indptr).tolist()
    return {concept.name: size for concept, size in zip(copy.ontology.concepts, sizes, strict=True)}


def concept_mask(run: Run, copy: WorkingCopy, names: list[str]) -> Array:
    """True for the segments behind the `hits` of any of these concepts."""
    columns = [index for index in map(copy.ontology.index, names) if index is not None]
    return as_mask(run, _segments(run, copy)[:, columns].indices)


def _segments(run: Run, copy: WorkingCopy) -> sparse.csc_array:
    space = run.space
    if not copy.ontology.concepts:
        return sparse.csc_array((len(space.segments), 0))
    text = stage_key("hits", space.documents, space.recut, run.settings.through("terms"), space.first_concept)
    with _counting:
        if (tally := _tallies.get(run.workspace)) is None or tally.text != text:
            tally = _tallies[run.workspace] = _Tally(text)
        if tally.copy is not copy:
            _update(tally, run, _without_faulty_rules(copy))
            tally.copy = copy
        return tally.segments


def _without_faulty_rules(copy: WorkingCopy) -> Ontology:
    if not copy.problems:
        return copy.ontology
    concepts = copy.ontology.concepts
    return Ontology(tuple(Concept(c.name, c.synonyms, c.broader) if c.name in copy.problems else c for c in concepts))


def _update(tally: _Tally, run: Run, ontology: Ontology) -> None:
    concepts = ontology.concepts
    named = [_named(concept, ontology) for concept in concepts]
    keys = [
        (c.name, c.synonyms, c.rule, *(concepts[n].synonyms for n in ns)) for c, ns in zip(concepts, named, strict=True)
    ]
    new = [index for index, key in enumerate(keys) if key not in tally.own]
    if wanted := sorted({needed for index in new for needed in (index, *named[index])}):
        found = dict(zip(wanted, _match(run, Ontology(tuple(concepts[index] for index in wanted))), strict=True))
        tally.own |= {keys[index]: found[index] for index in new}
    tally.own = {key: tally.own[key] for key in keys}
    rows = [tally.own[key] for key in keys]
    columns = np.repeat(np.arange(len(rows)), list(map(len, rows)))
    matches = from_entries(np.concatenate(rows), columns, None, (len(run.space.segments), len(rows)))
    tally.segments = with_consequences(matches, ontology, run.space.segments.documents).tocsc()


def _named(concept: Concept, ontology: Ontology) -> list[int]:
    """The concepts whose synonyms its context rule takes on."""
    rule = parse_rule(concept.rule) if concept.rule else None
    return [n for n in map(ontology.index, rule.terms) if n is not None] if isinstance(rule, ContextRule) else []


def _match(run: Run, ontology: Ontology) -> list[Array]:
    documents = sorted(run.space.documents)
    with Workers() as workers:
        corpus = load_corpus(run.workspace, documents, run.settings, workers, silent)
    keys = np.array([run.entries[run.document_index[id]].key for id in documents])
    rows = run.rows_at(keys[corpus.segments.documents] + corpus.segments.starts)[corpus.piece_segments]
    found = find_concepts(corpus.tokens, ontology, run.space.terms, run.settings.stemming).counts.tocsc()
    # The text may have been recut since this run, and then some of today's segments start between the run's.
    return [np.unique(held[held >= 0]) for held in np.split(rows[found.indices], found.indptr[1:-1])]
