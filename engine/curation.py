"""Changing what a workspace holds: uploading, removing, restoring and purging documents, and deleting runs."""

import shutil
from collections.abc import Collection, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from engine.annotations.upkeep import carry_over
from engine.browsing.gaps import what_is_lacking
from engine.collection.added_metadata import add_metadata
from engine.collection.barring import survey
from engine.collection.intake import NothingToMap
from engine.collection.notices import Notice, some_of
from engine.collection.purge import erase
from engine.collection.recovery import writing
from engine.collection.removal import (
    Removal,
    copies_of,
    count_remarks,
    find_documents,
    much_the_same,
    with_earlier_versions,
)
from engine.collection.succession import settle_succession
from engine.collection.uploads import FOLDER as UPLOADS
from engine.collection.uploads import admitting
from engine.corpus.document import Skipped
from engine.corpus.files import as_text, close_archives
from engine.corpus.metadata_table import read_metadata
from engine.errors import LexmapError
from engine.operations import File, build
from engine.pipeline.plan import plan_from
from engine.pipeline.point_map import inherit_points
from engine.pipeline.runs import make_run
from engine.progress import Progress, silent
from engine.workers import Workers
from engine.workspace.documents import DocumentInfo
from engine.workspace.workspace import Run, Workspace


@dataclass(frozen=True)
class Addition:
    documents: int
    """How many are new to the collection."""
    skipped: list[Skipped]
    duplicates: int
    """How many of the new ones have the same content as another."""
    notices: list[Notice]
    lacking: str = ""
    """How many of the collection's documents now have no date or no numbers, as a sentence."""


def add_upload(workspace: File | Workspace, folder: Path, progress: Progress = silent) -> Addition:
    """Places an upload's documents on the current map, and deletes its folder. They join all or none."""
    opened = Workspace.of(workspace)
    stored, notices = opened.documents, list[Notice]()
    with writing(opened, progress):
        try:
            before = set(stored.current())
            with admitting(opened, folder):
                # If none can be read, the files are still listed as skipped, each with its reason.
                with suppress(NothingToMap):
                    build(folder, opened, embed=False, progress=progress, notify=notices.append)
                skipped = stored.skipped(as_text(folder.resolve()))
        finally:
            close_archives()
            shutil.rmtree(folder, ignore_errors=True)
        now = stored.current()
        repeats = (min(sum(e.id not in before for e in group), len(group) - 1) for group in stored.duplicates(now))
        lacking = what_is_lacking(opened.run()) if opened.current else ""
        return Addition(len(set(now) - before), skipped, sum(repeats), notices, lacking)


def add_uploaded_metadata(workspace: File | Workspace, folder: Path, progress: Progress = silent) -> Addition:
    """The result counts the documents that the upload's table has a row for."""
    opened, notices = Workspace.of(workspace), list[Notice]()
    with writing(opened, progress):
        settle_succession(opened)
        tables = [read_metadata(file.name, file.read_bytes()) for file in folder.iterdir()]
        return Addition(sum(add_metadata(opened, table, notices.append) for table in tables), [], 0, notices)


def drop_missing(workspace: File | Workspace, progress: Progress = silent) -> int:
    """Takes the documents that are missing from their sources off the map, and gives their number."""
    opened = Workspace.of(workspace)
    with writing(opened, progress):
        departed = settle_succession(opened, may_shrink=opened.origins.sources()).departed
        build([], opened, embed=False, progress=progress)
    return len(departed)


def remap(workspace: File | Workspace, progress: Progress = silent) -> int:
    """Trains a fresh run on the collection as it stands, and gives the number of its documents."""
    return build([], Workspace.of(workspace), fresh=True, embed=False, progress=progress).record.size.documents


def tidy(workspace: File | Workspace, progress: Progress = silent) -> None:
    """Clears up after a process that died, as the next build would."""
    with writing(Workspace.of(workspace), progress):
        pass


def delete_collection(workspace: Workspace, progress: Progress = silent) -> None:
    """Erases the workspace, with any files that are being uploaded to it."""
    with workspace.locked(progress):
        shutil.rmtree(workspace.path / UPLOADS, ignore_errors=True)
        workspace.destroy()
    if Workspace.exists(workspace.path):
        raise LexmapError(f"{as_text(workspace.path)} could not be deleted. Stop lexmap, and delete that folder.")


def delete_run(workspace: Workspace, run: int, progress: Progress = silent) -> None:
    """Also erases the documents that have left the collection and that only this run held.

    Nothing that people wrote is deleted, nor any document that they wrote about.
    """
    with writing(workspace, progress):
        if workspace.current:
            inherit_points(workspace.run())
        with workspace.database.transaction():
            if workspace.run(run).id == workspace.current:
                raise LexmapError(f"Run {run} is the current one. Make another current first.")
            if not workspace.run_table.delete(run):
                raise LexmapError(f"A study uses run {run}, so it cannot be deleted.")
            workspace.label_table.sweep()


def remove(
    workspace: File | Workspace, documents: str | Sequence[str], *, purge: bool = False, progress: Progress = silent
) -> Removal:
    """Takes documents out of the collection and off the current map. Later builds of their folder leave them out.

    With `purge`, they and their earlier versions also leave every run and every byte of the workspace.
    """
    opened = Workspace.of(workspace)
    with writing(opened, progress):
        settle_succession(opened)  # A build may have been interrupted.
        chosen = find_documents(opened, documents)
        return _purge(opened, chosen, progress) if purge else _remove(opened, chosen, progress)


def _purge(workspace: Workspace, chosen: list[DocumentInfo], progress: Progress) -> Removal:
    entries = with_earlier_versions(workspace, chosen)
    traces, alike = survey(workspace, entries)
    carry_over(workspace, doomed=entries)
    remarks, copies = count_remarks(workspace, entries), copies_of(workspace, entries)
    similar = much_the_same(workspace, entries, alike)
    erase(workspace, entries, traces, progress)
    return Removal(list(entries.values()), True, [], remarks, copies, similar, is_stored=False)


def _remove(workspace: Workspace, chosen: list[DocumentInfo], progress: Progress) -> Removal:
    identities = {entry.identity for entry in chosen}
    versions = {id: entry for id, entry in workspace.documents.entries().items() if entry.identity in identities}
    run = _extended(workspace, progress, without=versions)
    with workspace.database.transaction():
        workspace.identities.set_removed(identities, True)
        workspace.documents.touch()
        if run:
            workspace.save(run)
    runs = [record.id for record in workspace.runs() if versions.keys() & workspace.documents_of(record)]
    remarks = count_remarks(workspace, versions)
    is_stored = bool(runs or remarks or identities & workspace.identities.described())
    return Removal(
        list({e.id: e for e in chosen}.values()), False, runs, remarks, copies_of(workspace, versions), [], is_stored
    )


def restore(workspace: File | Workspace, documents: str | Sequence[str], progress: Progress = silent) -> int:
    """Undoes a removal, and gives the number that are back on the map.

    One that was erased is named by its id or its file, and returns when its file is next built or uploaded.
    """
    opened = Workspace.of(workspace)
    with writing(opened, progress):
        removed, erased = _removed_or_erased(opened, [documents] if isinstance(documents, str) else documents)
        back = {entry.id for entry in removed}.intersection(opened.documents.from_source())
        run = _extended(opened, progress, added=back)
        with opened.database.transaction():
            opened.identities.set_removed((entry.identity for entry in removed), False)
            opened.documents.touch()
            for identity in erased:
                opened.traces.lift(identity)
            if erased:
                opened.origins.read_all_again()
            if run:
                opened.save(run)
        if back and opened.current is None:
            build([], opened, embed=False, progress=progress)
    return len(back)


def _removed_or_erased(workspace: Workspace, names: Sequence[str]) -> tuple[list[DocumentInfo], list[str]]:
    """The removed documents, and the identities of the erased ones, that have these names."""
    stored, identities = workspace.documents, workspace.identities.removed()
    candidates = {identity: entry for identity, entry in stored.latest().items() if identity in identities}
    removed, erased = [], []
    for name in names:
        entry = candidates.get(workspace.identities.of(name) or "")
        if entry := entry or stored.named(name, [other.id for other in candidates.values()]):
            removed.append(entry)
        elif len(traced := workspace.traces.identities(name)) == 1:
            erased += traced
        elif traced:
            raise LexmapError(f'{len(traced)} erased documents answer to "{name}". Give an id: {some_of(traced)}.')
        else:
            raise LexmapError(f'This workspace has no removed document "{name}". Give its id, file or CELEX number.')
    return removed, erased


def _extended(
    workspace: Workspace, progress: Progress, without: Collection[str] = (), added: Collection[str] = ()
) -> Run | None:
    """An unsaved run that extends the current one. None if nothing would change."""
    if workspace.current is None:
        return None
    parent = workspace.run()
    new = [id for id in added if not parent.version_of(id)]
    documents = sorted(set(parent.space.documents).union(new).difference(without))
    if documents == sorted(parent.space.documents):
        return None
    mapped = parent.space.segments.documents[parent.hierarchy.top.rows]
    if all(parent.space.documents[index] in without for index in set(mapped.tolist())):
        raise LexmapError("That would leave the map empty. Add other documents first, or purge these.")
    with Workers() as workers:
        plan = plan_from(parent, documents, parent.settings, parent.record.ontology, parent.space.model)
        return make_run(plan, workers, progress)
