"""Taking documents out of a workspace for good. It is the only thing that alters a run.

The runs' new arrays are written beside the old ones, and one transaction turns to them. That leaves a note to `scrub`,
which the next holder of the lock follows if this one dies.
"""

import json
import sqlite3
from bisect import bisect_right
from collections.abc import Callable, Collection, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache
from itertools import pairwise

from engine.annotations.remarks import purge_remarks
from engine.collection.purged_runs import excise_hierarchy, excise_space, units_holding
from engine.collection.recovery import ERASING, UNSCRUBBED
from engine.errors import LexmapError
from engine.evaluation.studies import purge_document
from engine.languages.words import WORD, fold
from engine.ontology.concepts import name_key
from engine.pipeline.stages import stage_key
from engine.progress import Progress, silent
from engine.som.paths import UnitPath
from engine.workspace.database import Database
from engine.workspace.documents import DocumentInfo
from engine.workspace.packing import digest
from engine.workspace.run import Run, RunRecord
from engine.workspace.search_index import search_table
from engine.workspace.somlib_input import forget_terms
from engine.workspace.workspace import Workspace


def erase(workspace: Workspace, documents: Collection[str], progress: Progress = silent, bar: bool = False) -> None:
    """For the holder of the lock. `bar` keeps later builds from reading them again. An emptied run is deleted."""
    database = workspace.database
    entries = sorted(map(workspace.documents.entry, documents), key=lambda entry: entry.key)
    inside = _inside(entries)
    excised, vanished = _excise_runs(workspace, entries, inside, progress)
    progress(ERASING, 0, 0)
    with database.transaction():
        for entry in entries:
            _unindex(workspace, entry)
            purge_document(workspace, entry.id, vanished)
        purge_remarks(workspace, documents, inside, vanished)
        forget_terms(workspace, vanished)
        database.write(
            "DELETE FROM rejected_synonyms WHERE EXISTS (SELECT 1 FROM json_each(?) WHERE value IN (term, concept))",
            json.dumps(list(map(name_key, vanished))),
        )
        for old, new in excised:
            _replace_run(database, old, new)
        database.write("DELETE FROM labels WHERE hierarchy NOT IN (SELECT hierarchy FROM runs)")
        if workspace.current not in (ids := [record.id for record in workspace.runs()]):
            database.set_state("current run", max(ids, default=None))
        _delete(database, entries)
        workspace.documents.mark_removed(documents if bar else ())
        database.set_state(UNSCRUBBED, 1)
    scrub(workspace)


def scrub(workspace: Workspace) -> None:
    """Rids the files of what was only marked as deleted: in arrays, cache, search index, free pages and the log."""
    database = workspace.database
    workspace.sweep()
    workspace.cache.clear()
    is_clear = not workspace.cache.folder.exists()
    with suppress(sqlite3.OperationalError, LexmapError):
        for table in map(search_table, _sizes(database)):
            database.write(f"INSERT INTO {table} ({table}) VALUES ('optimize')")
        database.rows("VACUUM")
        if not database.value("PRAGMA wal_checkpoint(TRUNCATE)") and is_clear:
            database.set_state(UNSCRUBBED, None)
            return
    raise LexmapError(
        "The documents are purged, but the files still hold traces. Free some disk space, close other programs that "
        "use the workspace, and open it in the explorer or build again."
    )


def _inside(entries: Sequence[DocumentInfo]) -> Callable[[int], bool]:
    """Whether a place in the collection lies in one of these documents, which are in the order of their keys."""
    bounds = [bound for entry in entries for bound in (entry.key, entry.key + entry.length)]
    return lambda place: bisect_right(bounds, place) % 2 == 1


def _excise_runs(
    workspace: Workspace, entries: Sequence[DocumentInfo], inside: Callable[[int], bool], progress: Progress
) -> tuple[list[tuple[RunRecord, Run | None]], list[str]]:
    """Each altered run's record with what replaces it, if anything; and the terms that are gone."""
    ids = {entry.id for entry in entries}
    words = {fold(word) for id in ids for word in set(WORD.findall(workspace.documents.text(id)))}

    @cache
    def only_in_purged(spelling: str, table: str) -> bool:
        own = WORD.findall(spelling)
        if not own or not words.issuperset(map(fold, own)):
            return False
        sql = f"SELECT rowid FROM {table} WHERE {table} MATCH ?"
        return all(inside(row[0]) for row in workspace.database.connection.execute(sql, [f'"{" ".join(own)}"']))

    excised: list[tuple[RunRecord, Run | None]] = []
    vanished: set[str] = set()
    shaped: dict[int | None, set[UnitPath]] = {}
    records = workspace.runs()
    for done, record in enumerate(records):
        progress("Taking it out of the runs", done, len(records))
        run, table = Run(workspace, record), search_table(record.settings.segment_size)
        inherited = shaped.get(record.parent, set()) if record.mode != "fresh" else set()
        shaped[record.id] = units_holding(run, ids) | inherited
        space, rows, columns, lost = excise_space(run, ids, lambda spelling: only_in_purged(spelling, table))  # noqa: B023
        vanished.update(lost)
        if not rows[run.hierarchy.top.rows].any():
            excised.append((record, None))
        elif space is not run.space or shaped[record.id]:
            keys = [digest(key, "without", sorted(ids)) for key in (record.space, record.hierarchy)]
            collection = stage_key("collection", sorted(space.documents))
            new = Run(workspace, replace(record, collection=collection, space=keys[0], hierarchy=keys[1]))
            new.space, new.hierarchy = space, excise_hierarchy(run, space, rows, columns, shaped[record.id])
            excised.append((record, _store(new)))
    return excised, sorted(vanished)


def _store(run: Run) -> Run:
    """Gives the run labelled, and with its arrays on disk only, so that many can wait for the transaction."""
    run.workspace.arrays.save(run.record.space, run.space)
    run.workspace.arrays.save(run.record.hierarchy, run.hierarchy)
    for path in run.hierarchy.maps:
        run.labels(path)
    stored = Run(run.workspace, replace(run.record, size=run.count()))
    stored.labelled = run.labelled
    return stored


def _replace_run(database: Database, old: RunRecord, new: Run | None) -> None:
    if new is None:
        try:
            database.write("DELETE FROM runs WHERE id = ?", old.id)
        except sqlite3.IntegrityError:
            raise LexmapError(f"That would empty run {old.id}, which a study uses. Delete the study first.") from None
        return
    record = new.record
    database.write(
        "UPDATE runs SET collection = ?, space = ?, hierarchy = ?, size = ? WHERE id = ?",
        record.collection, record.space, record.hierarchy, json.dumps(record.size), old.id,
    )  # fmt: skip
    new.store_labels(path for _, path in new.labelled)
    database.write("UPDATE remarks SET hierarchy = ? WHERE hierarchy = ?", record.hierarchy, old.hierarchy)


def _sizes(database: Database) -> list[int]:
    names = database.column("SELECT name FROM sqlite_master WHERE sql LIKE 'CREATE VIRTUAL TABLE search%fts5(%'")
    return [int(name.rpartition("_")[2]) for name in names]


def _unindex(workspace: Workspace, entry: DocumentInfo) -> None:
    """The index keeps no text, so it must be told the words of each segment that it is to forget."""
    database, text = workspace.database, workspace.documents.text(entry.id)
    end = entry.key + entry.length
    for table in map(search_table, database.column("SELECT size FROM indexed WHERE document = ?", entry.key)):
        places = database.column(f"SELECT rowid FROM {table} WHERE rowid BETWEEN ? AND ? ORDER BY 1", entry.key, end)
        for place, following in pairwise([*places, end]):
            segment = text[place - entry.key : following - entry.key]
            database.write(f"INSERT INTO {table} ({table}, rowid, text) VALUES ('delete', ?, ?)", place, segment)
    database.write("DELETE FROM indexed WHERE document = ?", entry.key)


def _delete(database: Database, entries: Sequence[DocumentInfo]) -> None:
    """The documents, and the record of each file that gave no others."""
    keys, listed = json.dumps([entry.key for entry in entries]), "(SELECT value FROM json_each(?))"
    files = database.column(f"SELECT file FROM origins WHERE document IN {listed}", keys)
    database.write(f"DELETE FROM documents WHERE key IN {listed}", keys)
    database.write(
        f"DELETE FROM files WHERE id IN {listed} AND id NOT IN (SELECT file FROM origins)", json.dumps(files)
    )
