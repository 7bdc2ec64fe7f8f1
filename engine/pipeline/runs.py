"""The stages in order: documents, segments, counts, enriched tf-idf, projection, hierarchy, labels."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack
from dataclasses import dataclass

import numpy as np

from engine.arrays import one_blas_thread
from engine.ontology.enrichment import check_ontology, enrich_counts, features_like, to_gather
from engine.pipeline.stages import load_corpus, load_counts, load_occurrences, stage_key
from engine.progress import Progress, silent
from engine.settings import Settings
from engine.som.hierarchy import Grower
from engine.som.maps import Hierarchy, Map
from engine.vectors.shards import Corpus
from engine.vectors.space import Space, add_documents, fit_space, keep_documents
from engine.workers import Workers
from engine.workspace.run import Run, RunRecord
from engine.workspace.search_index import indexing
from engine.workspace.somlib_input import given_space, holds_vectors
from engine.workspace.workspace import Workspace


@dataclass(frozen=True)
class Plan:
    """All that decides a run."""

    documents: list[str]
    """Sorted ids."""
    settings: Settings
    ontology: int | None = None
    mode: str = "fresh"
    parent: Run | None = None
    labelled: bool = True
    """False leaves the maps below the top to be labelled when they are asked for. The labels are the same."""

    def record(self) -> RunRecord:
        collection, parent, settings = stage_key("collection", self.documents), self.parent, self.settings
        grown_from = parent.record.space if parent and self.mode == "extended" else None
        space = stage_key("space", collection, settings.through("vectors"), self.ontology, grown_from)
        start = parent.record.hierarchy if parent and self.mode != "fresh" else None
        hierarchy = stage_key("hierarchy", space, settings.of("map"), self.mode, start)
        if parent and start and (collection, self.ontology) == (parent.record.collection, parent.record.ontology):
            space, hierarchy = parent.record.space, parent.record.hierarchy
        return RunRecord(
            self.mode, parent.id if parent else None, self.ontology, settings, collection, space, hierarchy
        )


def make_run(workspace: Workspace, plan: Plan, workers: Workers, progress: Progress = silent) -> Run:
    """A run in memory, which `Run.save` stores."""
    *_, run = grow_run(workspace, plan, workers, progress)
    return run


def grow_run(workspace: Workspace, plan: Plan, workers: Workers, progress: Progress = silent) -> Iterator[Run]:
    """The same draft each time that it has gained a map, top first, with that map's labels ready."""
    run = Run(workspace, plan.record())
    with ExitStack() as background, one_blas_thread():

        def corpus(documents: list[str]) -> Corpus:
            cut = load_corpus(workspace, documents, plan.settings, workers, progress)
            workers.close()
            size = plan.settings.segment_size
            background.enter_context(indexing(workspace, size, documents, cut.segments, progress))
            return cut

        is_stored = workspace.arrays.has(run.record.space)
        if plan.parent and plan.parent.record.space == run.record.space and (is_stored or not plan.parent.id):
            run.space = plan.parent.space
        elif not is_stored:
            run.space = (_extended_space if plan.mode == "extended" else _space)(run, plan, corpus, progress)
        for grid in _maps(run, plan, progress):
            if plan.labelled or not grid.path:
                run.labels(grid.path)
            yield run


def _space(run: Run, plan: Plan, load: Callable[[list[str]], Corpus], progress: Progress) -> Space:
    check_ontology(run.ontology)
    corpus = load(plan.documents)
    if holds_vectors(run.workspace):
        return given_space(run.workspace, plan.documents, corpus.segments, plan.settings)
    progress("Counting terms", 0, 0)
    counts = load_counts(run.workspace, plan.documents, corpus, plan.settings)
    progress("Weighing terms", 0, 0)
    found = load_occurrences(run.workspace, plan.documents, corpus, counts, run.ontology, plan.settings)
    features = enrich_counts(counts, corpus, run.ontology, plan.settings, found)
    return fit_space(plan.documents, corpus.segments, features, plan.settings)


def _extended_space(run: Run, plan: Plan, load: Callable[[list[str]], Corpus], progress: Progress) -> Space:
    assert plan.parent
    wanted, space = set(plan.documents), plan.parent.space
    if not wanted.issuperset(space.documents):
        space = keep_documents(space, np.array([id in wanted for id in space.documents]))
    if added := sorted(wanted.difference(space.documents)):
        corpus = load(added)
        features = features_like(space, corpus, run.ontology, plan.settings)
        space = add_documents(space, added, corpus.segments, features, plan.settings)
    return space


def _maps(run: Run, plan: Plan, progress: Progress) -> Iterator[Map]:
    if run.workspace.arrays.has(run.record.hierarchy):
        yield from run.hierarchy.maps.values()
        return
    grower = Grower(run.space.points, plan.settings, progress, run.space.matrix)
    run.hierarchy = Hierarchy({}, grower.error0)
    if plan.parent and plan.mode == "warm":
        groups = to_gather(run.space, run.ontology, plan.parent.ontology)
        maps = grower.warm(plan.parent.hierarchy, run.rows_at(plan.parent.places), groups)
    elif plan.parent and plan.mode == "extended":
        maps = grower.extended(plan.parent.hierarchy)
    else:
        maps = grower.fresh()
    for grid in maps:
        run.hierarchy.maps[grid.path] = grid
        yield grid
