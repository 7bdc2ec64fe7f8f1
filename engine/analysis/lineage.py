"""The commands that make a run again."""

import json
import shlex
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from engine.errors import LexmapError
from engine.settings_file import as_flags
from engine.workspace.run_table import RunRecord
from engine.workspace.workspace import Run, Workspace

NEW_WORKSPACE = "again.lexmap"


class Step(NamedTuple):
    note: str
    command: str
    ontology: int | None = None
    """The version that the command reads from `ontology_file`; 0 for the empty one."""


def ontology_file(version: int) -> str:
    return f"ontology-{version}.csv"


def steps(run: Run) -> list[Step]:
    """From an empty workspace: the fresh run that this one descends from, and then each run in between."""
    workspace, chain = run.workspace, _chain(run)
    return [_step(workspace, record, before) for before, record in pairwise([None, *chain]) if record]


def _chain(run: Run) -> list[RunRecord]:
    records, chain = {record.id: record for record in run.workspace.runs()}, [run.record]
    while chain[0].mode != "fresh":
        if (parent := chain[0].parent) not in records:
            raise LexmapError(
                f"Run {run.id} was made from run {parent}, which is deleted, so no command can make it again. "
                "Its settings file gives a fresh run with the same settings."
            )
        chain.insert(0, records[parent])
    return chain


def _step(workspace: Workspace, record: RunRecord, before: RunRecord | None) -> Step:
    version = None if record.ontology == (before.ontology if before else None) else record.ontology or 0
    ontology = [] if version is None else ["--ontology", ontology_file(version)]
    name = f"Run {record.id} ({record.mode})"
    if before and ontology and (before.collection, before.settings) == (record.collection, record.settings):
        return Step(name, shlex.join(["lexmap", "enrich", NEW_WORKSPACE, *ontology]), version)
    build = ["lexmap", "build", *_sources(workspace, record), "--workspace", NEW_WORKSPACE, *ontology]
    note = f"{name}, when the sources hold the {record.size.documents:,} documents that it has"
    return Step(note, shlex.join([*build, *as_flags(record.settings)]), version)


def _sources(workspace: Workspace, record: RunRecord) -> list[str]:
    """Those that the run's documents came from, and those that hold no document, such as a .tv file."""
    found = workspace.database.column(
        "SELECT source FROM files LEFT JOIN origins ON origins.file = files.id LEFT JOIN documents ON key = document "
        "GROUP BY source HAVING max(documents.id IN (SELECT value FROM json_each(?))) OR NOT count(document)",
        json.dumps(workspace.run(record.id).space.documents),
    )
    # Uploaded files have no folder that lasts.
    return list(dict.fromkeys(source if Path(source).is_absolute() else "YOUR_FILES" for source in found or [""]))
