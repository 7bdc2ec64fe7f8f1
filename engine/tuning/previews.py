"""Trying settings out in another process: the work that it does, and the parcels in which drafts come back."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from engine.analysis import measures
from engine.labels.labellers import UnitLabels
from engine.operations import fresh_plan, relabelled, retrains
from engine.pipeline.runs import drafting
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


class Trial(NamedTuple):
    """Other settings for a saved run."""

    folder: Path
    run: int
    settings: Settings
    hierarchy: Hierarchy | None = None
    """The maps for these settings, if an earlier trial has trained them."""

    def base(self) -> Run:
        return _opened(self.folder, (self.folder / FILE).stat().st_ino).run(self.run)


@dataclass(frozen=True)
class Parcel:
    """A draft, or its top map alone, in a form that can be sent."""

    hierarchy: Hierarchy
    labelled: dict[tuple[str, UnitPath], list[UnitLabels]]
    space: Space | None

    def fill(self, draft: Run) -> None:
        if self.space is not None:
            draft.space = self.space
        draft.labelled.update(self.labelled)
        draft.hierarchy = self.hierarchy


def blank_draft(base: Run, settings: Settings) -> Run:
    """The draft that a trial will fill. It has the base's space and maps where they hold."""
    if not retrains(base, settings):
        return relabelled(base, settings)
    draft = Run(base.workspace, fresh_plan(base, settings).record())
    if draft.record.space == base.record.space:
        draft.space = base.space
    return draft


def parcels(trial: Trial, with_space: bool, progress: Progress = silent) -> Iterator[Parcel]:
    """Two: the labelled top map, with the space if that is asked for, and then the whole hierarchy."""
    steps = drafts(trial, progress)
    draft = next(steps)
    top = replace(draft.hierarchy, maps={(): draft.hierarchy.top})
    yield Parcel(top, dict(draft.labelled), draft.space if with_space else None)
    for _ in steps:
        pass
    yield Parcel(draft.hierarchy, draft.labelled, None)


def stability(trial: Trial, progress: Progress = silent) -> float:
    return measures.stability(next(drafts(trial, progress)), progress)


def warm_up(trial: Trial, progress: Progress = silent) -> None:
    """Loads what the first trial would otherwise wait for."""
    base = trial.base()
    base.labeller().label(base.hierarchy.top)


def drafts(trial: Trial, progress: Progress = silent, fresh: bool = False) -> Iterator[Run]:
    """The trial's draft each time that one more of its maps is labelled, top first. `fresh` keeps no maps."""
    base = trial.base()
    draft = blank_draft(base, trial.settings)
    donors = [run for run in (base, *_latest) if run.record.space == draft.record.space]
    donor = next((run for run in donors if run.workspace is base.workspace), None)
    if fresh or (retrains(base, trial.settings) and (trial.hierarchy is None or donor is None)):
        with Workers() as workers:
            for grown in drafting(base.workspace, fresh_plan(donor or base, trial.settings), workers, progress):
                yield grown
        # Not sooner: a space is ready for others only once its segments are in the search index.
        _latest[:] = [grown]
        return
    draft.space, draft.hierarchy = (donor or base).space, trial.hierarchy or base.hierarchy
    for done, path in enumerate(draft.hierarchy.maps):
        progress("Labelling", done, len(draft.hierarchy.maps))
        draft.labels(path)
        yield draft


@lru_cache(maxsize=1)
def _opened(folder: Path, inode: int) -> Workspace:
    """The inode tells a workspace from an earlier one in the same folder."""
    return Workspace(folder)
