"""The space of a plan: fitted to its documents, or made from the parent's by adding documents and applying edits."""

import json
from collections.abc import Callable
from dataclasses import replace

import numpy as np

from engine.arrays import Array
from engine.models import encoder, store
from engine.ontology.concepts import Ontology
from engine.ontology.enrichment import check_ontology, enrich_counts, features_like
from engine.pipeline.languages import languages_of
from engine.pipeline.plan import Plan
from engine.pipeline.stages import load_counts, load_counts_of, load_occurrences
from engine.progress import Progress
from engine.vectors.coordinates import Features
from engine.vectors.counts import Counts
from engine.vectors.dictionary import Languages
from engine.vectors.given import given_space
from engine.vectors.reweighing import reweigh
from engine.vectors.shards import Corpus, Segments
from engine.vectors.space import Space, add_documents, fit_space, keep_documents
from engine.workspace.state import State

LoadCorpus = Callable[[list[str]], Corpus]


def space_for(plan: Plan, load: LoadCorpus, progress: Progress) -> Space:
    """Returns the parent's space or a stored one, if either has the plan's key. Otherwise it makes a new one."""
    parent, key = plan.parent, plan.record.space
    is_stored = plan.workspace.arrays.has(key)
    if parent and parent.record.space == key and (is_stored or not parent.id):
        return parent.space
    if is_stored:
        return plan.workspace.arrays.load(Space, key)
    if plan.mode == "fresh":
        return replace(_fitted(plan, load, progress), recut=plan.recut)
    space = replace(_extended(plan, load), recut=plan.recut, added=plan.added)
    return _edited(plan, space, load, progress) if plan.mode == "warm" else space


def _fitted(plan: Plan, load: LoadCorpus, progress: Progress) -> Space:
    workspace, documents, settings = plan.workspace, plan.documents, plan.settings
    check_ontology(ontology := workspace.ontologies.load(plan.ontology))
    if (terms := workspace.database.state(State.GIVEN_TERMS)) is not None:
        texts = map(workspace.documents.text, documents)
        return given_space(documents, texts, json.loads(terms), load(documents).segments, settings)
    segments, features = _features(plan, load(documents), ontology, progress)
    if not (folder := store.find(plan.model_used)):
        return fit_space(documents, segments, features, settings)
    progress("Joining the languages", 0, 0)
    names, numbers = languages_of(workspace, documents)
    languages = Languages(numbers[segments.documents], plan.works, encoder.load(folder).encode)
    space = fit_space(documents, segments, features, settings, languages)
    return replace(space, model=plan.model_used, languages=names)


def _features(plan: Plan, corpus: Corpus, ontology: Ontology, progress: Progress) -> tuple[Segments, Features]:
    """All that fitting needs of the corpus, whose tokens can then leave memory."""
    progress("Counting terms", 0, 0)
    counts = load_counts(plan.workspace, plan.documents, corpus, plan.settings)
    progress("Weighing terms", 0, 0)
    return corpus.segments, _enriched(plan, corpus, counts, ontology)


def _extended(plan: Plan, load: LoadCorpus) -> Space:
    """The parent's space with the plan's documents. One that has been recut leaves, and joins with its new segments."""
    assert plan.parent
    space = fitted = plan.parent_space
    unchanged = {id for id in plan.documents if plan.recut.get(id) == space.recut.get(id)}
    if not unchanged.issuperset(space.documents):
        space = keep_documents(space, np.array([id in unchanged for id in space.documents]))
    if added := sorted(set(plan.documents).difference(space.documents)):
        corpus = load(added)
        features = features_like(fitted, corpus, plan.parent.ontology, plan.settings)
        space = add_documents(space, fitted, added, corpus.segments, features, plan.settings)
    return space


def _edited(plan: Plan, space: Space, load: LoadCorpus, progress: Progress) -> Space:
    """Takes a space from the parent's ontology to the plan's."""
    assert plan.parent
    check_ontology(ontology := plan.workspace.ontologies.load(plan.ontology))
    corpus = load(plan.documents)
    progress("Counting terms", 0, 0)
    terms = space.terms.select(np.arange(space.first_concept))
    counts = load_counts_of(terms, plan.workspace, plan.documents, corpus, plan.settings)
    progress("Weighing terms", 0, 0)
    rows = _corpus_rows(space, corpus, plan.documents)
    before, after = (_enriched(plan, corpus, counts, one).select(rows) for one in (plan.parent.ontology, ontology))
    return reweigh(space, before, after, plan.settings)


def _enriched(plan: Plan, corpus: Corpus, counts: Counts, ontology: Ontology) -> Features:
    found = load_occurrences(plan.workspace, plan.documents, corpus, counts, ontology, plan.settings)
    return enrich_counts(counts, corpus, ontology, plan.settings, found)


def _corpus_rows(space: Space, corpus: Corpus, documents: list[str]) -> Array:
    """For each row of the space, the row of the corpus that holds its middle. The corpus has the sorted `documents`.

    The two differ in order once documents have been added, and in their cuts if an earlier lexmap made the space.
    """
    numbers = np.searchsorted(documents, space.documents).astype(np.int64)
    own, theirs = space.segments, corpus.segments
    middles = numbers[own.documents] << 32 | (own.starts + own.ends) // 2
    starts = theirs.documents.astype(np.int64) << 32 | theirs.starts
    return (starts.searchsorted(middles, side="right") - 1).clip(0)
