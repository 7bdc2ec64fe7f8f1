"""The ontology as it is being edited: saved edit by edit, shared by all editors, and applied by a rerun.

When the current run gets another ontology, as from `lexmap enrich`, the working copy merges that change with its edits.
"""

import json
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any, NamedTuple
from weakref import WeakKeyDictionary

from engine.errors import LexmapError
from engine.ontology.changes import Change, apply_change, as_rows, differences, from_rows
from engine.ontology.concepts import REMEMBERED, Concept, Ontology, name_key
from engine.ontology.editor import OntologyEditor
from engine.ontology.enrichment import check_ontology
from engine.workspace.state import State
from engine.workspace.workspace import Workspace

EDITS_KEPT = 500


@dataclass(frozen=True)
class WorkingCopy:
    revision: int
    """Rises with every edit."""
    rows: dict[int, Concept]
    applied: Ontology
    """That of the current run."""
    version: int | None
    """Of `applied`."""

    @cached_property
    def ontology(self) -> Ontology:
        return from_rows(self.rows.values())

    @cached_property
    def pending(self) -> list[Change]:
        """What a rerun would apply. The map is out of date if there is any."""
        return differences(self.applied, self.ontology)

    @cached_property
    def problems(self) -> dict[str, list[str]]:
        return self.ontology.problems()


class Version(NamedTuple):
    number: int | None
    """None for no ontology at all."""
    created: str
    concepts: int
    runs: list[int]


_latest: WeakKeyDictionary[Workspace, WorkingCopy] = WeakKeyDictionary()


def load(workspace: Workspace) -> WorkingCopy:
    """It writes, and so waits for other writers, only if the current run has a new ontology."""
    if workspace.database.state(State.WORKING_COPY_BASE) != _applied(workspace):
        _follow(workspace)
    return _read(workspace)


@contextmanager
def editing(workspace: Workspace, title: str, person: str = "") -> Iterator[OntologyEditor]:
    """What is done in the editor is saved as one step for `undo`, or, after an error, not at all."""
    with workspace.database.transaction(), _changing(workspace, load(workspace).rows, title, person) as editor:
        yield editor


def ignore_terms(workspace: Workspace, terms: Sequence[str], person: str = "") -> None:
    """Gives each term the weight 0 in the working copy. The map changes with the next rerun."""
    with editing(workspace, f"ignoring {', '.join(terms)}", person) as editor:
        for term in terms:
            editor.ignore(term)


def undo(workspace: Workspace, person: str = "") -> str:
    """Takes back this editor's last edit and gives its title. What others have changed since stays."""
    with workspace.database.transaction():
        rows = load(workspace).rows
        edit = workspace.database.row("SELECT * FROM draft_edits WHERE editor = ? ORDER BY id DESC LIMIT 1", person)
        if edit is None:
            raise LexmapError("You have no edit to undo. Earlier states are under Versions.")
        with _changing(workspace, rows, "undo", None) as editor:
            earlier = {
                id: apply_change(rows.get(id), (_concept(after), _concept(before)))
                for id, before, after in json.loads(edit["changes"])
            }
            for id in earlier:
                editor.put(id, None)
            for id, row in earlier.items():
                if row and (namesake := editor.find(row.name)):
                    editor.put(namesake, apply_change(editor.rows[namesake], (None, row)))
                else:
                    editor.put(id, row)
        workspace.database.write("DELETE FROM rejected_synonyms WHERE edit = ?", edit["id"])
        workspace.database.write("UPDATE draft_edits SET editor = NULL, changes = '[]' WHERE id = ?", edit["id"])
    return edit["title"]


def replace_all(workspace: Workspace, ontology: Ontology, title: str, person: str = "") -> None:
    """Edits that no run has applied are first kept as a version of their own."""
    with workspace.database.transaction():
        if (copy := load(workspace)).pending:
            workspace.ontologies.store(copy.ontology)
        with _changing(workspace, copy.rows, title, person) as editor:
            wanted = {name_key(row.name): row for row in as_rows(ontology)}
            for id in [id for id, row in copy.rows.items() if name_key(row.name) not in wanted]:
                editor.put(id, None)
            for row in wanted.values():
                editor.put(editor.add(row.name), row)


def hand_over(workspace: Workspace) -> int | None:
    """The working copy as a version, for a rerun. Edits that are made while that runs stay pending."""
    copy = load(workspace)
    if not copy.pending:
        return copy.version
    if copy.problems:
        check_ontology(copy.ontology)
    with workspace.database.transaction():
        version = workspace.ontologies.store(copy.ontology)
        workspace.database.set_state(State.HANDED_OVER, json.dumps([*_handed_over(workspace), version]))
    return version


def versions(workspace: Workspace) -> list[Version]:
    """Newest first."""
    runs = workspace.runs()
    stored = workspace.database.rows(
        "SELECT version, created, json_array_length(content, '$.concepts') FROM ontologies ORDER BY version DESC"
    )
    bare = [(None, run.created, 0) for run in runs if run.ontology is None][:1]
    return [
        Version(number, created, size, [run.id for run in runs if run.ontology == number])
        for number, created, size in [*stored, *bare]
    ]


def restore(workspace: Workspace, version: int | None, person: str = "", run: int | None = None) -> bool:
    """Makes a version the working copy, and gives whether its map came back too.

    That is the map of `run`, or else the version's latest, provided that it has the current documents and settings.
    """
    with workspace.database.transaction():
        replace_all(workspace, workspace.ontologies.load(version), "restoring a version", person)
        now = workspace.run().record
        fitting = [
            record.id
            for record in workspace.runs()
            if (record.ontology, record.collection, record.settings) == (version, now.collection, now.settings)
        ]
        if fitting:
            workspace.make_current(run if run is not None and run in fitting else fitting[-1])
            workspace.database.set_state(State.WORKING_COPY_BASE, version)
    return bool(fitting)


def _read(workspace: Workspace) -> WorkingCopy:
    known, revision, version = _latest.get(workspace), _revision(workspace), _applied(workspace)
    if known and (known.revision, known.version) == (revision, version):
        return known
    stored = workspace.database.rows("SELECT id, content FROM draft_rows WHERE content NOT NULL ORDER BY id")
    rows = {id: row for id, content in stored if (row := _concept(content))}
    applied = known.applied if known and known.version == version else workspace.ontologies.load(version)
    copy = WorkingCopy(revision, rows, applied, version)
    # What is read inside a transaction may yet be rolled back.
    if not workspace.database.connection.in_transaction:
        _latest[workspace] = copy
    return copy


def _follow(workspace: Workspace) -> None:
    """Merges the current run's change of ontology into the working copy, unless that change came from there."""
    database = workspace.database
    with database.transaction():
        before, version, waiting = database.state(State.WORKING_COPY_BASE), _applied(workspace), _handed_over(workspace)
        if version in waiting:
            database.set_state(State.HANDED_OVER, json.dumps(waiting[waiting.index(version) + 1 :]))
        else:
            copy = _read(workspace)
            with _changing(workspace, copy.rows, "following the current run", None) as editor:
                editor.apply(differences(workspace.ontologies.load(before), copy.applied))
        database.set_state(State.WORKING_COPY_BASE, version)


@contextmanager
def _changing(
    workspace: Workspace, rows: dict[int, Concept], title: str, person: str | None
) -> Iterator[OntologyEditor]:
    database = workspace.database
    yield (editor := OntologyEditor(rows, database.value("SELECT max(id) FROM draft_rows") or 0))
    ids = [id for id in rows | editor.rows if rows.get(id) is not editor.rows.get(id)]
    changes = [
        (id, _text(rows.get(id)), _text(editor.rows.get(id))) for id in ids if rows.get(id) != editor.rows.get(id)
    ]
    if changes:
        database.connection.executemany("REPLACE INTO draft_rows VALUES (?, ?)", [(id, new) for id, _, new in changes])
        log_edit(workspace, title, person, [] if person is None else changes)


def log_edit(workspace: Workspace, title: str, person: str | None, changes: Sequence[Any] = ()) -> int:
    """Adds a step for this editor's `undo`, and returns its id. A step with no editor cannot be undone."""
    sql = "INSERT INTO draft_edits VALUES (NULL, ?, ?, ?)"
    edit = workspace.database.write(sql, person, title[:120], json.dumps(changes))
    workspace.database.write("DELETE FROM draft_edits WHERE id <= ?", edit - EDITS_KEPT)
    return edit


def _revision(workspace: Workspace) -> int:
    return workspace.database.value("SELECT max(id) FROM draft_edits") or 0


def _applied(workspace: Workspace) -> int | None:
    return workspace.database.value("SELECT ontology FROM runs WHERE id = ?", workspace.current)


def _handed_over(workspace: Workspace) -> list[Any]:
    return json.loads(workspace.database.state(State.HANDED_OVER) or "[]")


def _text(row: Concept | None) -> str | None:
    if row is None:
        return None
    return json.dumps([row.name, row.synonyms, row.broader, row.weight, row.rule], ensure_ascii=False)


@lru_cache(maxsize=REMEMBERED)
def _concept(text: str | None) -> Concept | None:
    if text is None:
        return None
    name, synonyms, broader, weight, rule = json.loads(text)
    return Concept(name, tuple(synonyms), tuple(broader), weight, rule)
