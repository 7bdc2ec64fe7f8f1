"""A run's text as the ontology's editor sees it: where concepts occur, the WordSOM, and synonyms to decide on."""

from dataclasses import replace

import numpy as np
from scipy import sparse

from engine.arrays import Array, from_entries
from engine.ontology.concepts import Concept, Ontology, name_key
from engine.ontology.enrichment import count_concepts
from engine.ontology.synonyms import Suggestion, suggest
from engine.ontology.wordsom import WordMap, word_map
from engine.progress import silent
from engine.workers import Workers
from engine.workspace.drafts import Draft
from engine.workspace.filters import as_mask
from engine.workspace.run import Run
from engine.workspace.stages import load_corpus, stage_key
from engine.workspace.workspace import Workspace


def hits(run: Run, draft: Draft) -> dict[str, int]:
    """By name, the segments that have a concept or a narrower one. It need not have been applied, nor have a weight."""
    sizes = np.diff(_occurrences(run, draft).indptr).tolist()
    return {concept.name: size for concept, size in zip(draft.ontology.concepts, sizes, strict=True)}


def concept_mask(run: Run, draft: Draft, names: list[str]) -> Array:
    """True for the segments behind the `hits` of any of these concepts."""
    columns = [index for index in map(draft.ontology.index, names) if index is not None]
    return as_mask(run, _occurrences(run, draft)[:, columns].indices)


def words(run: Run) -> WordMap:
    return run.memo("word map", lambda: word_map(run.space))


def suggestions(run: Run, draft: Draft) -> list[Suggestion]:
    """Those that nobody has rejected, and that the draft has not dealt with."""
    space = run.space
    found = run.memo("suggestions", lambda: suggest(words(run), space.terms, space.first_concept))
    rejected = set(map(tuple, run.workspace.database.rows("SELECT term, concept FROM rejected_synonyms")))
    settled = {name_key(entry) for row in draft.rows.values() for entry in row.synonyms}
    settled |= {name_key(row.name) for row in draft.rows.values() if not row.weight}
    return [
        suggestion
        for suggestion in found
        if _pair(suggestion.term, suggestion.concept) not in rejected
        and settled.isdisjoint(_pair(suggestion.term, suggestion.concept))
    ]


def reject(workspace: Workspace, term: str, concept: str) -> None:
    workspace.database.write("INSERT OR IGNORE INTO rejected_synonyms VALUES (?, ?)", *_pair(term, concept))


def _pair(term: str, concept: str) -> tuple[str, ...]:
    return tuple(sorted((name_key(term), name_key(concept))))


def _occurrences(run: Run, draft: Draft) -> sparse.csc_array:
    """(segments, concepts). The size of a weight makes no difference, so editing one counts nothing anew."""

    def plain(concept: Concept) -> Concept:
        return Concept(concept.name, concept.synonyms, concept.broader, float(concept.weight > 0), concept.rule)

    faulty = draft.problems
    concepts = tuple(replace(plain(c), rule="") if c.name in faulty else plain(c) for c in draft.ontology.concepts)
    latest: dict[tuple[Concept, ...], sparse.csc_array] = run.memo("occurrences", dict)
    if (found := latest.get(concepts)) is None:
        ontology = Ontology(concepts)
        text = (run.space.documents, run.settings.through("terms"), run.space.first_concept)
        key = stage_key("occurrences", text, ontology.to_json())
        found = run.workspace.cache.through(sparse.csr_array, key, lambda: _count(run, ontology)).T
        latest.clear()
        latest[concepts] = found
    return found


def _count(run: Run, ontology: Ontology) -> sparse.csr_array:
    """(concepts, segments)."""
    if not ontology.concepts:
        return sparse.csr_array((0, len(run.space.segments)))
    documents = sorted(run.space.documents)
    with Workers() as workers:
        corpus = load_corpus(run.workspace, documents, run.settings, workers, silent)
    keys = np.array([run.entries[run.document_index[id]].key for id in documents])
    rows = run.rows_at(keys[corpus.segments.documents] + corpus.segments.starts)
    segments, concepts = count_concepts(corpus, ontology, run.space.terms, run.settings)[1].nonzero()
    return from_entries(concepts, rows[segments], None, (len(ontology.concepts), len(run.space.segments)))
