"""From a plan to an unsaved run: documents, segments, counts, enriched tf-idf, vectors, hierarchy, labels."""

import json
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from dataclasses import replace

import numpy as np

from engine.arrays import one_blas_thread, ratio
from engine.ontology.enrichment import check_ontology, enrich_counts, features_like, to_gather
from engine.pipeline.plan import Plan
from engine.pipeline.stages import load_corpus, load_counts, load_occurrences
from engine.progress import Progress, silent
from engine.settings import Settings
from engine.som.hierarchy import Grower
from engine.som.maps import Hierarchy, Map
from engine.vectors.given import given_space
from engine.vectors.shards import Corpus
from engine.vectors.space import Space, add_documents, fit_space, keep_documents
from engine.workers import Workers
from engine.workspace.search_index import indexing
from engine.workspace.state import State
from engine.workspace.workspace import Run

LoadCorpus = Callable[[list[str]], Corpus]


def make_run(plan: Plan, workers: Workers, progress: Progress = silent) -> Run:
    """An unsaved run, which `Workspace.save` stores."""
    *_, run = grow_run(plan, workers, progress)
    return run


def grow_run(plan: Plan, workers: Workers, progress: Progress = silent) -> Iterator[Run]:
    """Yields the same unsaved run each time that it has gained a map, top first, with that map's labels ready."""
    workspace, record = plan.workspace, plan.record
    with ExitStack() as background, one_blas_thread():

        def load(documents: list[str]) -> Corpus:
            corpus = load_corpus(workspace, documents, plan.settings, workers, progress)
            workers.close()
            size = plan.settings.segment_size
            background.enter_context(indexing(workspace, size, documents, corpus.segments, progress))
            return corpus

        space = _space(plan, load, progress)
        if workspace.arrays.has(record.hierarchy):
            run = Run(workspace, record, space=space)
            maps = iter(run.hierarchy.maps.values())
        else:
            grower = grower_for(space, plan.settings, progress)
            run = Run(workspace, record, space=space, hierarchy=Hierarchy({}, grower.error0))
            maps = run.hierarchy.adding(_train(grower, run, plan))
        for grid in maps:
            if plan.labelled or not grid.path:
                run.labels(grid.path)
            yield run


def grower_for(space: Space, settings: Settings, progress: Progress = silent) -> Grower:
    documents, shares = space.segments.documents, None
    if len(space.shares):
        shares = space.shares
    elif settings.context:
        # A document counts with the root of its length, or one long document would get a unit to itself.
        shares = np.bincount(documents)[documents] ** -0.5
    # A phrase only repeats its words.
    words = ratio(np.array([0.01 if " " in key else 1 for key in space.terms.keys]), space.idf)
    return Grower(space.points, settings, progress, space.matrix, words, len(space.documents), shares, space.asides > 0)


def _space(plan: Plan, load: LoadCorpus, progress: Progress) -> Space:
    """The parent's or a stored one, if either has the plan's key; else a new one."""
    parent, key = plan.parent, plan.record.space
    is_stored = plan.workspace.arrays.has(key)
    if parent and parent.record.space == key and (is_stored or not parent.id):
        return parent.space
    if is_stored:
        return plan.workspace.arrays.load(Space, key)
    space = _extended_space(plan, load) if plan.mode == "extended" else _fitted_space(plan, load, progress)
    return replace(space, recut=plan.recut)


def _fitted_space(plan: Plan, load: LoadCorpus, progress: Progress) -> Space:
    workspace, documents, settings = plan.workspace, plan.documents, plan.settings
    check_ontology(ontology := workspace.ontologies.load(plan.ontology))
    corpus = load(documents)
    if (terms := workspace.database.state(State.GIVEN_TERMS)) is not None:
        texts = map(workspace.documents.text, documents)
        return given_space(documents, texts, json.loads(terms), corpus.segments, settings)
    progress("Counting terms", 0, 0)
    counts = load_counts(workspace, documents, corpus, settings)
    progress("Weighing terms", 0, 0)
    found = load_occurrences(workspace, documents, corpus, counts, ontology, settings)
    return fit_space(documents, corpus.segments, enrich_counts(counts, corpus, ontology, settings, found), settings)


def _extended_space(plan: Plan, load: LoadCorpus) -> Space:
    """A document that has been recut since the parent leaves, and joins again with its new segments."""
    assert plan.parent
    space = fitted = plan.parent.space
    unchanged = {id for id in plan.documents if plan.recut.get(id) == space.recut.get(id)}
    if not unchanged.issuperset(space.documents):
        space = keep_documents(space, np.array([id in unchanged for id in space.documents]))
    if added := sorted(set(plan.documents).difference(space.documents)):
        corpus = load(added)
        features = features_like(fitted, corpus, plan.parent.ontology, plan.settings)
        space = add_documents(space, fitted, added, corpus.segments, features, plan.settings)
    return space


def _train(grower: Grower, run: Run, plan: Plan) -> Iterator[Map]:
    if plan.parent and plan.mode == "warm":
        groups = to_gather(run.space, run.ontology, plan.parent.ontology)
        return grower.warm(plan.parent.hierarchy, run.rows_at(plan.parent.places), groups)
    if plan.parent and plan.mode == "extended":
        return grower.extended(plan.parent.hierarchy)
    return grower.fresh()
