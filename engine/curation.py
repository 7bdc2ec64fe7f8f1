"""Changing what a workspace holds: uploading, removing, restoring and purging documents, and deleting runs."""

import shutil
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from pathlib import Path

from engine.collection.intake import add_metadata
from engine.collection.purge import erase
from engine.collection.recovery import writing
from engine.collection.uploads import admitting
from engine.corpus.document import Skipped
from engine.corpus.files import as_text, close_archives
from engine.corpus.metadata_table import read_metadata
from engine.errors import LexmapError
from engine.operations import File, build
from engine.pipeline.plan import Plan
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


@dataclass(frozen=True)
class Removal:
    documents: list[DocumentInfo]
    purged: bool
    runs: list[int]
    """The runs that still hold any of them."""
    remarks: int
    """Notes and collected passages on them, which a purge deletes."""
    copies: list[DocumentInfo]
    """Other stored documents with the same content."""

    def remains(self) -> str:
        """What is left of the documents, for the user."""
        said = []
        if self.purged:
            said += ["The text is erased from the workspace, except where people or other documents quote it."]
            said += ["Source files, exports and backups are untouched."]
        elif self.runs or self.remarks:
            runs = f"run{'s' * (len(self.runs) > 1)} {', '.join(map(str, self.runs))}" if self.runs else ""
            notes = f"{self.remarks} of your notes and collected passages" if self.remarks else ""
            said += [f"The text stays in the workspace for {' and '.join(filter(None, (runs, notes)))}, until purged."]
        else:
            said += ["No run held the text, so it is erased."]
        if self.copies:
            said += [f"The same text is still stored as {', '.join(entry.file for entry in self.copies[:5])}."]
        return " ".join(said)


def add_upload(workspace: File | Workspace, folder: Path, progress: Progress = silent) -> Addition:
    """Places an upload's documents on the current map, and deletes its folder. They join all or none."""
    opened = Workspace.of(workspace)
    stored = opened.documents
    with writing(opened, progress):
        try:
            before = set(stored.current())
            with admitting(opened, folder):
                build(folder, opened, progress=progress)
                skipped = stored.skipped(as_text(folder.resolve()))
        finally:
            close_archives()
            shutil.rmtree(folder, ignore_errors=True)
        now = stored.current()
        repeats = (min(sum(e.id not in before for e in group), len(group) - 1) for group in stored.duplicates(now))
        return Addition(len(set(now) - before), skipped, sum(repeats))


def add_uploaded_metadata(workspace: File | Workspace, folder: Path, progress: Progress = silent) -> int:
    """How many documents the upload's table has a row for."""
    opened = Workspace.of(workspace)
    with writing(opened, progress):
        return sum(add_metadata(opened, read_metadata(file.name, file.read_bytes())) for file in folder.iterdir())


def remap(workspace: File | Workspace, progress: Progress = silent) -> int:
    """Trains a fresh run on the collection as it stands, and gives the number of its documents."""
    return build([], Workspace.of(workspace), fresh=True, progress=progress).record.size.documents


def tidy(workspace: File | Workspace, progress: Progress = silent) -> None:
    """Clears up after a process that died, as the next build would."""
    with writing(Workspace.of(workspace), progress):
        pass


def delete_run(workspace: Workspace, run: int, progress: Progress = silent) -> None:
    """Also erases the documents that have left the collection and that only this run held."""
    with writing(workspace, progress), workspace.database.transaction():
        if workspace.run(run).id == workspace.current:
            raise LexmapError(f"Run {run} is the current one. Make another current first.")
        if not workspace.run_table.delete(run):
            raise LexmapError(f"A study uses run {run}, so it cannot be deleted.")
        workspace.label_table.sweep()


def remove(
    workspace: File | Workspace, documents: str | Sequence[str], *, purge: bool = False, progress: Progress = silent
) -> Removal:
    """Takes documents out of the collection and off the current map. Later builds of their folder leave them out.

    With `purge`, they and the earlier versions of their files also leave every run and every byte of the workspace.
    """
    opened = Workspace.of(workspace)
    stored = opened.documents
    with writing(opened, progress):
        entries = {entry.id: entry for entry in _find(opened, documents)}
        if purge:
            entries |= {entry.id: entry for entry in stored.superseded({entry.file for entry in entries.values()})}
        remarks = sum(id in entries for id in opened.database.column("SELECT document FROM remarks"))
        texts = {entry.fingerprint for entry in entries.values()} - {""}
        copies = [
            entry for entry in stored.entries().values() if entry.fingerprint in texts and entry.id not in entries
        ]
        if purge:
            erase(opened, entries, progress, bar=True)
        else:
            run = _extended(opened, progress, without=entries)
            with opened.database.transaction():
                stored.mark_removed(entries)
                if run:
                    opened.save(run)
        runs = [r.id for r in opened.runs() if not entries.keys().isdisjoint(Run(opened, r).space.documents)]
    return Removal(list(entries.values()), purge, runs, remarks, copies)


def restore(workspace: File | Workspace, documents: str | Sequence[str], progress: Progress = silent) -> int:
    """Undoes a removal, and gives the number that are back on the map.

    One that is no longer stored is named by its id, and returns with the next build of its folder.
    """
    opened = Workspace.of(workspace)
    stored = opened.documents
    with writing(opened, progress):
        names, removed = [documents] if isinstance(documents, str) else documents, stored.removed()
        ids = {name if name in removed else _find(opened, name, removed)[0].id for name in names}
        back = ids.intersection(stored.from_source())
        run = _extended(opened, progress, added=back)
        with opened.database.transaction():
            stored.unmark_removed(ids)
            if ids - back:
                opened.database.write("UPDATE files SET stamp = ''")
            if run:
                opened.save(run)
    return len(back)


def _find(workspace: Workspace, names: str | Sequence[str], among: Collection[str] | None = None) -> list[DocumentInfo]:
    """A name means a document of the collection before one that only earlier runs hold."""
    stored = workspace.documents
    known = stored.entries()
    groups = [stored.current(), list(known)] if among is None else [[id for id in among if id in known]]
    found = []
    for name in [names] if isinstance(names, str) else names:
        if not (entry := known.get(name) or next(filter(None, (stored.named(name, ids) for ids in groups)), None)):
            kind = "document" if among is None else "removed document"
            raise LexmapError(f'This workspace has no {kind} "{name}". Give its id, file or CELEX number.')
        found.append(entry)
    return found


def _extended(
    workspace: Workspace, progress: Progress, without: Collection[str] = (), added: Collection[str] = ()
) -> Run | None:
    """An unsaved run that extends the current one. None if nothing would change."""
    if workspace.current is None:
        return None
    parent = workspace.run()
    documents = sorted(set(parent.space.documents).union(added).difference(without))
    if documents == sorted(parent.space.documents):
        return None
    mapped = parent.space.segments.documents[parent.hierarchy.top.rows]
    if all(parent.space.documents[index] in without for index in set(mapped.tolist())):
        raise LexmapError("That would leave the map empty. Add other documents first, or purge these.")
    with Workers() as workers:
        return make_run(
            Plan(workspace, documents, parent.settings, parent.record.ontology, "extended", parent), workers, progress
        )
