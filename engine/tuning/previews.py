"""Trying settings out in another process, which sends the unsaved run back in updates, top map first."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from engine.analysis import measures
from engine.operations import fresh_plan, relabelled
from engine.pipeline.plan import retrains
from engine.pipeline.runs import grow_run
from engine.progress import Progress, silent
from engine.settings import Settings
from engine.som.maps import Hierarchy
from engine.vectors.space import Space
from engine.workers import Workers
from engine.workspace.database import FILE
from engine.workspace.label_table import Labels
from engine.workspace.run_table import RunRecord
from engine.workspace.workspace import Run, Workspace

_latest: list[Run] = []
"""This process's last unsaved run. The next preview can use its space, which is not on disk."""


class PreviewRequest(NamedTuple):
    """Other settings for a saved run."""

    folder: Path
    run: int
    settings: Settings
    hierarchy: Hierarchy | None = None
    """The maps for these settings, if an earlier preview has trained them."""

    def base(self) -> Run:
        return _opened(self.folder, (self.folder / FILE).stat().st_ino).run(self.run, self.settings.map)


@dataclass(frozen=True)
class PreviewUpdate:
    """An unsaved run, or its top map alone, in a form that can be pickled."""

    hierarchy: Hierarchy
    labels: Labels
    space: Space | None


def preview_record(base: Run, settings: Settings) -> RunRecord:
    """The record that the preview of these settings will have."""
    return fresh_plan(base, settings).record if retrains(base, settings) else relabelled(base, settings).record


def updates(request: PreviewRequest, with_space: bool, progress: Progress = silent) -> Iterator[PreviewUpdate]:
    """Yields the labelled top map, with the space if that is asked for, and then the whole hierarchy."""
    steps = preview_steps(request, progress)
    run = next(steps)
    top = replace(run.hierarchy, maps={(): run.hierarchy.top})
    yield PreviewUpdate(top, dict(run.known_labels), run.space if with_space else None)
    for _ in steps:
        pass
    yield PreviewUpdate(run.hierarchy, run.known_labels, None)


def stability(request: PreviewRequest, progress: Progress = silent) -> float:
    return measures.stability(next(preview_steps(request, progress)), progress)


def warm_up(request: PreviewRequest, progress: Progress = silent) -> None:
    """Loads what the first preview would otherwise wait for."""
    base = request.base()
    base.labeller().label(base.hierarchy.top)


def preview_steps(request: PreviewRequest, progress: Progress = silent, fresh: bool = False) -> Iterator[Run]:
    """Yields the unsaved run each time that one more of its maps is labelled. With `fresh` it always trains."""
    base = request.base()
    record = preview_record(base, request.settings)
    with_same_space = (run for run in (base, *_latest) if run.record.space == record.space)
    donor = next((run for run in with_same_space if run.workspace is base.workspace), None)
    if fresh or (retrains(base, request.settings) and (request.hierarchy is None or donor is None)):
        with Workers() as workers:
            for grown in grow_run(fresh_plan(donor or base, request.settings), workers, progress):
                yield grown
        # Not sooner: a space is ready for others only once its segments are in the search index.
        _latest[:] = [grown]
        return
    run = Run(base.workspace, record, space=(donor or base).space, hierarchy=request.hierarchy or base.hierarchy)
    for done, path in enumerate(run.hierarchy.maps):
        progress("Labelling", done, len(run.hierarchy.maps))
        run.labels(path)
        yield run


@lru_cache(maxsize=1)
def _opened(folder: Path, inode: int) -> Workspace:
    """The inode tells a workspace from an earlier one in the same folder."""
    return Workspace(folder)
