"""Taking documents out of a workspace for good. It is the only thing that alters a run.

The runs' new arrays are written beside the old ones, and one transaction switches to them and deletes the rest. It
also sets `State.UNSCRUBBED`, so that the next writer calls `scrub` if this process dies first.
"""

import sqlite3
from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import cache, partial
from typing import NamedTuple

from engine.collection.forgetting import FORGETTERS
from engine.collection.purged_runs import excise_hierarchy, excise_space, units_holding
from engine.errors import LexmapError
from engine.languages.words import WORD, fold
from engine.progress import Progress, silent
from engine.som.paths import UnitPath
from engine.vectors.space_change import SpaceChange
from engine.versions.traces import Trace
from engine.workspace.label_table import Labels
from engine.workspace.packing import digest
from engine.workspace.purged import Purged
from engine.workspace.run_table import RunRecord, collection_key
from engine.workspace.search_index import PLACE_MASK, search_table, search_tables
from engine.workspace.state import State
from engine.workspace.workspace import Run, Workspace

ERASING = "Erasing"
"""The stage of a purge from which it can no longer be cancelled."""


class _Replacement(NamedTuple):
    old: RunRecord
    new: RunRecord | None
    """None for a run that the purge empties. The arrays of any other are on disk."""
    labels: Labels


def erase(
    workspace: Workspace,
    documents: Collection[str],
    traces: Iterable[Trace],
    progress: Progress = silent,
    is_asked_for: bool = True,
) -> None:
    """Erases the versions with these ids from the runs and the database. The caller must hold the lock.

    The `traces` keep later builds from storing them again. `is_asked_for` is False when lexmap itself clears away
    unused versions: then nothing that people wrote is changed.
    """
    database = workspace.database
    purged = Purged(list(map(workspace.documents.entry, documents)))
    replacements, lost_terms = _excise_runs(workspace, purged, progress)
    hierarchies = {old.hierarchy: new.hierarchy for old, new, _ in replacements if new}
    copied = {term for forgetter in FORGETTERS for term in forgetter.terms(workspace)} if is_asked_for else ()
    lost_terms.update(term for term in copied if _is_found_only_in(workspace, purged, term))
    purged = replace(purged, terms=sorted(lost_terms), hierarchies=hierarchies)
    progress(ERASING, 0, 0)
    with database.transaction():
        for replacement in replacements:
            _replace_run(workspace, *replacement)
        for forgetter in FORGETTERS:
            if is_asked_for or not forgetter.is_peoples_work:
                forgetter.forget(workspace, purged)
        workspace.traces.store(traces)
        if workspace.current and workspace.current not in [record.id for record in workspace.runs()]:
            database.set_state(State.CURRENT_RUN, _fallback_run(workspace))
        database.set_state(State.UNSCRUBBED, 1)
    scrub(workspace)


def scrub(workspace: Workspace) -> None:
    """Removes deleted data from the disk: old arrays, the cache, and SQLite's index entries, free pages and log."""
    database = workspace.database
    is_clear = all([workspace.sweep(), workspace.cache.clear()])
    with suppress(sqlite3.OperationalError, LexmapError):
        for table in search_tables(database):
            database.write(f"INSERT INTO {table} ({table}) VALUES ('optimize')")
        database.rows("VACUUM")
        if not database.value("PRAGMA wal_checkpoint(TRUNCATE)") and is_clear:
            database.set_state(State.UNSCRUBBED, None)
            return
    raise LexmapError(
        "The documents are purged, but the files still hold traces. Free some disk space, close other programs that "
        "use the workspace, and open it in the explorer or build again."
    )


def _fallback_run(workspace: Workspace) -> int | None:
    """The latest run that would bring back no document which was removed or has left, if there is one."""
    current = set(workspace.documents.current())
    fitting = (record.id for record in workspace.runs() if current.issuperset(workspace.documents_of(record)))
    return max(fitting, default=None)


def _excise_runs(workspace: Workspace, purged: Purged, progress: Progress) -> tuple[list[_Replacement], set[str]]:
    """What replaces each run that the purge alters, and the terms that only the purged documents have."""
    only_in_purged = _spelling_test(workspace, purged)
    replacements: list[_Replacement] = []
    lost_terms: set[str] = set()
    shaped: dict[tuple[int | None, str], set[UnitPath]] = {}
    records = workspace.run_table.all(None)
    for done, record in enumerate(records):
        progress("Taking it out of the runs", done, len(records))
        run, table = Run(workspace, record), search_table(record.settings.segment_size)
        # A run that started from its parent's weights still reflects the documents, even if it no longer holds them.
        inherited = shaped.get((record.parent, record.map), set()) if record.mode != "fresh" else set()
        shaped[record.id, record.map] = units_holding(run, purged.ids) | inherited
        space, rows, columns, lost = excise_space(run, purged.ids, partial(only_in_purged, table))
        lost_terms.update(lost)
        if not rows[run.hierarchy.top.rows].any():
            replacements.append(_Replacement(record, None, {}))
        elif space is not run.space or shaped[record.id, record.map]:
            keys = [digest(key, "without", sorted(purged.ids)) for key in (record.space, record.hierarchy)]
            hierarchy = excise_hierarchy(run, space, rows, columns, shaped[record.id, record.map])
            renamed = replace(record, collection=collection_key(space.documents), space=keys[0], hierarchy=keys[1])
            new = Run(workspace, renamed, space=space, hierarchy=hierarchy)
            change = SpaceChange(run.space, space)
            for grid in hierarchy.maps.values():
                new.inherit(run, change, grid)
            workspace.arrays.save(renamed.space, space)
            workspace.arrays.save(renamed.hierarchy, hierarchy)
            replacements.append(_Replacement(record, replace(renamed, size=new.count()), new.labels_of(hierarchy.maps)))
    return replacements, lost_terms


def _spelling_test(workspace: Workspace, purged: Purged) -> Callable[[str, str], bool]:
    """Returns `only_in_purged(table, spelling)`: whether a search table has the spelling in no other documents."""
    words = {fold(word) for id in purged.ids for word in set(WORD.findall(workspace.documents.text(id)))}

    @cache
    def only_in_purged(table: str, spelling: str) -> bool:
        own = WORD.findall(spelling)
        if not own or not words.issuperset(map(fold, own)):
            return False
        return all(map(purged.holds, _places(workspace, table, spelling)))

    return only_in_purged


def _is_found_only_in(workspace: Workspace, purged: Purged, term: str) -> bool:
    """Whether a search at any segment size finds the term in the purged documents, and none finds it elsewhere."""
    is_found = False
    for table in search_tables(workspace.database):
        for place in _places(workspace, table, term):
            if not purged.holds(place):
                return False
            is_found = True
    return is_found


def _places(workspace: Workspace, table: str, spelling: str) -> Iterator[int]:
    """Where the segments start that have a spelling.

    The newest come first, since it is mostly old versions that are erased and the first other holder ends a search.
    """
    sql = f"SELECT rowid & {PLACE_MASK} FROM {table} WHERE {table} MATCH ? ORDER BY rowid DESC"
    phrase = " ".join(WORD.findall(spelling))
    return (row[0] for row in workspace.database.connection.execute(sql, [f'"{phrase}"']))


def _replace_run(workspace: Workspace, old: RunRecord, new: RunRecord | None, labels: Labels) -> None:
    if new:
        workspace.run_table.replace_arrays(new)
        workspace.label_table.store(new.hierarchy, labels)
    elif old.map == "points":
        workspace.run_table.delete_map(old.id, old.map)
    elif not workspace.run_table.delete(old.id):
        raise LexmapError(f"That would empty run {old.id}, which a study uses. Delete the study first.")
