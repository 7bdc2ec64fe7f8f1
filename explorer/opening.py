"""Finding, or making, the collection that `lexmap serve` opens."""

import re
from pathlib import Path
from typing import Any

import engine
from engine.collection import overview
from engine.collection.notices import Notify, unheard
from engine.corpus.files import as_text, find_files
from engine.evaluation.items import create_example
from engine.progress import Progress, silent
from engine.workspace.workspace import Workspace
from explorer.catalogue import Catalogue, Collection
from explorer.resources import SAMPLE_DATA


def open_sample(catalogue: Catalogue, progress: Progress = silent) -> Collection:
    extras = {"metadata": SAMPLE_DATA / "metadata.csv", "ontology": SAMPLE_DATA / "ontologies" / "eu-law.csv"}
    workspace, is_new = _build(catalogue, SAMPLE_DATA / "documents", "Sample", progress, extras)
    if is_new:
        create_example(workspace)
    return catalogue.add(workspace)


def open_sample_contracts(catalogue: Catalogue, progress: Progress = silent) -> Collection:
    return catalogue.add(_build(catalogue, SAMPLE_DATA / "contracts", "Sample contracts", progress, {})[0])


def open_source(
    catalogue: Catalogue, source: Path, progress: Progress = silent, notify: Notify = unheard, **extras: Any
) -> Collection:
    """Maps a folder of documents in the user's data folder, or brings the map that is there up to date.

    The `extras` are passed to its first build.
    """
    source = source.resolve()
    return catalogue.add(_build(catalogue, source, as_text(source.name), progress, extras, notify)[0])


def _build(
    catalogue: Catalogue, source: Path, name: str, progress: Progress, extras: dict[str, Any], notify: Notify = unheard
) -> tuple[Workspace, bool]:
    """Returns the workspace, and whether this was its first map. Only then are the `extras` passed to the build."""
    known = _made_from(catalogue, source.resolve())
    if known and known.current is not None:
        return engine.build(source, known, embed=False, progress=progress, notify=notify).workspace, False
    name = catalogue.free_name(name)
    workspace = engine.build(
        source, known or catalogue.new_folder(name), embed=False, progress=progress, notify=notify, **extras
    ).workspace
    workspace.rename(name)
    return workspace, True


def _made_from(catalogue: Catalogue, source: Path) -> Workspace | None:
    """The workspace in the user's data folder that has read this source, here or where it was before."""
    own = [one.workspace for one in catalogue if catalogue.is_own(one.workspace)]
    if found := next((workspace for workspace in own if overview.has_source(workspace, source)), None):
        return found
    files, _ = find_files([source]) if own else ([], [])
    for workspace in own:
        if former := overview.former_place(workspace, files):
            _follow_name(catalogue, workspace, former, source)
            return workspace
    return None


def _follow_name(catalogue: Catalogue, workspace: Workspace, former: Path, source: Path) -> None:
    """A collection that is named after its folder takes the folder's new name."""
    if re.fullmatch(rf"{re.escape(former.name)}( \(\d+\))?", workspace.name) and former.name != as_text(source.name):
        workspace.rename(catalogue.free_name(as_text(source.name)))
