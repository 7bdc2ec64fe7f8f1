"""Trying settings out in another process: the work that it does, and the parcels in which drafts come back."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from engine.analysis import measures
from engine.labels.labellers import UnitLabels
from engine.operations import fresh_plan, relabelled, retrains
from engine.pipeline.runs import grow_run
from engine.progress import Progress, silent
from engine.settings import Settings
from engine.som.maps import Hierarchy
from engine.som.paths import UnitPath
from engine.vectors.space import Space
from engine.workers import Workers
from engine.workspace.database import FILE
from engine.workspace.run import Run
from engine.workspace.workspace import Workspace

_latest: list[Run] = []
"""This process's last draft, so that the next one need not make an unsaved space again."""


class PreviewRequest(NamedTuple):
    """Other settings for a saved run."""

    folder: Path
    run: int
    settings: Settings
    hierarchy: Hierarchy | None = None
    """The maps for these settings, if an earlier trial has trained them."""

    def base(self) -> Run:
        return _opened(self.folder, (self.folder / FILE).stat().st_ino).run(self.run)


@dataclass(frozen=True)
class PreviewUpdate:
    """A draft, or its top map alone, in a form that can be sent."""

    hierarchy: Hierarchy
    labelled: dict[tuple[str, UnitPath], list[UnitLabels]]
    space: Space | None

    def fill(self, unsaved: Run) -> None:
        if self.space is not None:
            unsaved.space = self.space
        unsaved.labelled.update(self.labelled)
        unsaved.hierarchy = self.hierarchy


def empty_run(base: Run, settings: Settings) -> Run:
    """The draft that a trial will fill. It has the base's space and maps where they hold."""
    if not retrains(base, settings):
        return relabelled(base, settings)
    unsaved = Run(base.workspace, fresh_plan(base, settings).record())
    if unsaved.record.space == base.record.space:
        unsaved.space = base.space
    return unsaved


def updates(request: PreviewRequest, with_space: bool, progress: Progress = silent) -> Iterator[PreviewUpdate]:
    """Two: the labelled top map, with the space if that is asked for, and then the whole hierarchy."""
    steps = preview_steps(request, progress)
    unsaved = next(steps)
    top = replace(unsaved.hierarchy, maps={(): unsaved.hierarchy.top})
    yield PreviewUpdate(top, dict(unsaved.labelled), unsaved.space if with_space else None)
    for _ in steps:
        pass
    yield PreviewUpdate(unsaved.hierarchy, unsaved.labelled, None)


def stability(request: PreviewRequest, progress: Progress = silent) -> float:
    return measures.stability(next(preview_steps(request, progress)), progress)


def warm_up(request: PreviewRequest, progress: Progress = silent) -> None:
    """Loads what the first trial would otherwise wait for."""
    base = request.base()
    base.labeller().label(base.hierarchy.top)


def preview_steps(request: PreviewRequest, progress: Progress = silent, fresh: bool = False) -> Iterator[Run]:
    """The trial's draft each time that one more of its maps is labelled, top first. `fresh` keeps no maps."""
    base = request.base()
    unsaved = empty_run(base, request.settings)
    donors = [run for run in (base, *_latest) if run.record.space == unsaved.record.space]
    donor = next((run for run in donors if run.workspace is base.workspace), None)
    if fresh or (retrains(base, request.settings) and (request.hierarchy is None or donor is None)):
        with Workers() as workers:
            for grown in grow_run(base.workspace, fresh_plan(donor or base, request.settings), workers, progress):
                yield grown
        # Not sooner: a space is ready for others only once its segments are in the search index.
        _latest[:] = [grown]
        return
    unsaved.space, unsaved.hierarchy = (donor or base).space, request.hierarchy or base.hierarchy
    for done, path in enumerate(unsaved.hierarchy.maps):
        progress("Labelling", done, len(unsaved.hierarchy.maps))
        unsaved.labels(path)
        yield unsaved


@lru_cache(maxsize=1)
def _opened(folder: Path, inode: int) -> Workspace:
    """The inode tells a workspace from an earlier one in the same folder."""
    return Workspace(folder)
