"""Where a run comes from: the commands that make it again, and the files that they read."""

import shlex
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from engine.collection.added_metadata import added_table
from engine.corpus.files import as_text, find_files
from engine.errors import LexmapError
from engine.ontology.files import write_ontology
from engine.pipeline.meaning import model_of
from engine.pipeline.plan import Plan
from engine.settings_file import as_flags
from engine.workspace.run_table import RunRecord, collection_key
from engine.workspace.workspace import Run, Workspace

NEW_WORKSPACE = "again.lexmap"
METADATA_FILE = "metadata.csv"


class Step(NamedTuple):
    note: str
    command: str
    files: list[str]
    """The files that the command reads from the current folder. `input_file` gives their content."""


def steps(run: Run) -> list[Step]:
    """From an empty workspace: the fresh run that this one descends from, and then each run in between.

    The documents are read from their folders if those still give exactly the same ones. Otherwise they are copied from
    the run's own workspace, which holds every version that a run has.
    """
    workspace, chain = run.workspace, _chain(run)
    same_documents = {record.collection for record in chain} == {collection_key(workspace.documents.from_source())}
    folders = _folders(workspace) if same_documents else []
    return [_step(workspace, record, before, folders) for before, record in pairwise([None, *chain]) if record]


def input_file(workspace: Workspace, name: str) -> bytes:
    """The content of one of `Step.files`."""
    if name == METADATA_FILE:
        return added_table(workspace) or b""
    return write_ontology(workspace.ontologies.load(int(Path(name).stem.removeprefix("ontology-"))), "csv")


def is_exact(run: Run) -> bool:
    """Whether the `steps` give the very same maps. They do not after a purge, or after an upgrade of lexmap.

    A hierarchy is stored under a digest of all that made it, so this plans each step again and compares the digests.
    """
    workspace, map = run.workspace, run.record.map
    for before, record in pairwise([None, *_chain(run)]):
        if record and not (before and before.hierarchy == record.hierarchy):
            parent = workspace.run(before.id, map) if before else None
            documents, model = sorted(workspace.documents_of(record)), Run(workspace, record).space.model
            plan = Plan(workspace, documents, record.settings, record.ontology, record.mode, parent, model=model)
            if plan.record.hierarchy != record.hierarchy:
                return False
    return True


def made_from(workspace: Workspace, run: int) -> int | None:
    """The id of the run that this one was made from, unless that is deleted.

    A run that Tune made shares one map with its parent, and that map's record names an older run.
    """
    records = workspace.run_table.all(None)
    parent = max(record.parent or 0 for record in records if record.id == run)
    return parent if any(record.id == parent for record in records) else None


def _chain(run: Run) -> list[RunRecord]:
    records, chain = {record.id: record for record in run.workspace.runs(run.record.map)}, [run.record]
    while chain[0].mode != "fresh":
        if (parent := chain[0].parent) not in records:
            raise LexmapError(
                f"Run {run.id} was made from run {parent}, which is deleted, so no command can make it again. "
                "Its settings file gives a fresh run with the same settings."
            )
        chain.insert(0, records[parent])
    return chain


def _step(workspace: Workspace, record: RunRecord, before: RunRecord | None, folders: list[str]) -> Step:
    files, ontology = [], []
    if record.ontology != (before and before.ontology):
        files = [f"ontology-{record.ontology}.csv"] if record.ontology else []
        ontology = ["--ontology", *files] if files else ["--no-ontology"]
    if before and ontology and (before.collection, before.settings) == (record.collection, record.settings):
        words = ["enrich", NEW_WORKSPACE, *ontology, *["--map", "points"] * (record.map == "points")]
    else:
        sources = folders or [as_text(workspace.path.resolve()), "--from-run", str(record.id)]
        if folders and not before and added_table(workspace):
            sources, files = [*sources, "--metadata", METADATA_FILE], [*files, METADATA_FILE]
        words = ["build", *sources, "--workspace", NEW_WORKSPACE, *ontology, *as_flags(record.settings)]
        words += _model_flags(Run(workspace, record)) if not before else []
    note = f"Run {record.id} ({record.mode}), with {record.size.documents:,} documents"
    return Step(note, shlex.join(["lexmap", *words]), files)


def _model_flags(run: Run) -> list[str]:
    model = model_of(run.workspace)
    if model and model.name == run.space.model:
        return ["--model", model.source]
    return ["--meaning"] if run.space.model else []


def _folders(workspace: Workspace) -> list[str]:
    """The collection's sources, or none if reading them would not give the documents that were read from them."""
    sources = workspace.origins.sources()
    if workspace.origins.missing() or workspace.traces.all():
        return []
    return sources if all(_is_as_it_was_read(workspace, source) for source in sources) else []


def _is_as_it_was_read(workspace: Workspace, source: str) -> bool:
    """Uploaded files have no folder that lasts."""
    if not Path(source).is_absolute() or not Path(source).exists():
        return False
    files, _ = find_files([Path(source)])
    read = {(known.file, known.stamp) for known in workspace.origins.files(source).values()}
    return read == {(file.file, file.stamp) for file in files}
