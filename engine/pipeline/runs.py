"""From a plan to an unsaved run: documents, segments, counts, enriched tf-idf, vectors, hierarchy, labels."""

from collections.abc import Iterator
from contextlib import ExitStack
from dataclasses import replace

import numpy as np

from engine.arrays import one_blas_thread, ratio
from engine.ontology.enrichment import to_gather, to_release
from engine.pipeline.plan import Plan
from engine.pipeline.spaces import space_for
from engine.pipeline.stages import load_corpus
from engine.progress import Progress, silent
from engine.settings import Settings
from engine.som.carrying import Start
from engine.som.hierarchy import Grower
from engine.som.maps import Hierarchy, Map
from engine.vectors.shards import Corpus, Segments
from engine.vectors.space import Space
from engine.vectors.space_change import SpaceChange
from engine.workers import Workers
from engine.workspace.search_index import indexing
from engine.workspace.workspace import Run


def make_run(plan: Plan, workers: Workers, progress: Progress = silent) -> Run:
    """An unsaved run, which `Workspace.save` stores."""
    *_, run = grow_run(plan, workers, progress)
    return run


def grow_run(plan: Plan, workers: Workers, progress: Progress = silent) -> Iterator[Run]:
    """Yields the same unsaved run each time that it has gained a map, top first, with that map's labels ready."""
    workspace, record = plan.workspace, plan.record
    with ExitStack() as background, one_blas_thread():

        def index(documents: list[str], segments: Segments) -> None:
            background.enter_context(indexing(workspace, plan.settings.segment_size, documents, segments, progress))

        def load(documents: list[str]) -> Corpus:
            corpus = load_corpus(workspace, documents, plan.settings, workers, progress)
            workers.close()
            index(documents, corpus.segments)
            return corpus

        space, parent = space_for(plan, load, progress), plan.parent
        change = SpaceChange(plan.parent_space, space) if parent and plan.mode != "fresh" else None
        if change and plan.renamed:
            index(space.documents, space.segments)
        if workspace.arrays.has(record.hierarchy):
            run = Run(workspace, record, space=space)
            maps = iter(run.hierarchy.maps.values())
        else:
            grower = grower_for(space, plan.settings, progress)
            run = Run(workspace, record, space=space, hierarchy=Hierarchy({}, grower.error0))
            maps = run.hierarchy.adding(_train(grower, run, plan, change))
        for grid in maps:
            if parent and change and record.hierarchy != parent.record.hierarchy:
                run.inherit(parent, change, grid)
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


def _train(grower: Grower, run: Run, plan: Plan, change: SpaceChange | None) -> Iterator[Map]:
    if not (plan.parent and change):
        return grower.fresh()
    parent = plan.parent
    start = Start(parent.hierarchy, parent.space.points, change.old_rows, change.shifted, change.as_new_points)
    if plan.mode == "extended":
        return grower.extended(start)
    gathered = to_gather(run.space, run.ontology, parent.ontology)
    released = np.isin(change.old_rows, to_release(parent.space, parent.ontology, run.ontology))
    return grower.warm(replace(start, gathered=gathered, released=np.flatnonzero(released)))
