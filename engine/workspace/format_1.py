"""The part of the upgrade from format 1 that gives documents their identities. It runs on the tables of format 2."""

import json
import sqlite3
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np

from engine.som.paths import format_path, parse_path
from engine.versions.pairing import pair
from engine.versions.version import Version


def documents_of_runs(connection: sqlite3.Connection, folder: Path) -> dict[int, list[str]]:
    """The ids that each run holds, the oldest run first."""
    spaces = connection.execute("SELECT run, space FROM run_maps ORDER BY run").fetchall()
    return {run: ids for run, space in spaces if (ids := _stored_list(folder, space, "documents"))}


def link_versions(connection: sqlite3.Connection, runs: dict[int, list[str]]) -> None:
    """Goes through the collection's history, run by run, and pairs the documents that came with those that went."""

    def text(key: int) -> str:
        return connection.execute("SELECT text FROM texts WHERE document = ?", (key,)).fetchone()[0]

    rows = connection.execute("SELECT key, id, file, length, metadata, stated FROM documents ORDER BY key")
    versions = {
        id: Version(id, file, length, metadata, stated, partial(text, key))
        for key, id, file, length, metadata, stated in rows
    }
    given = {row[0] for row in connection.execute("SELECT id FROM documents JOIN origins ON document = key")}
    states = [*map(set, runs.values()), given]
    # Versions that are in no run and no file were kept only for a note. They count as older than any run.
    seen = set(versions).difference(*states)
    continued: set[str] = set()
    for state in states:
        groups = seen - state - given - continued, state - seen, state & seen
        leaving, arriving, staying = ([versions[id] for id in versions if id in group] for group in groups)
        for earlier, later, _ in pair(leaving, arriving, staying):
            connection.execute(
                "UPDATE documents SET (identity, joined) = (SELECT identity, joined FROM documents WHERE id = ?) "
                "WHERE id = ?",
                (earlier.id, later.id),
            )
            continued.add(earlier.id)
        seen |= state


def move_decisions_to_identities(connection: sqlite3.Connection) -> None:
    """Format 1 kept added metadata with each version, and only the id of a document that was removed or purged."""
    stored = connection.execute("SELECT value FROM state WHERE name = 'removed'").fetchone()
    removed = set(json.loads(stored[0]) if stored else ())
    rows = connection.execute(
        "SELECT id, identity, added_metadata FROM documents ORDER BY key IN (SELECT document FROM origins), key"
    ).fetchall()
    for id, identity, added in rows:
        connection.execute(
            "INSERT INTO identities (identity, added, is_removed) VALUES (?1, ?2, ?3) "
            "ON CONFLICT DO UPDATE SET added = json_patch(added, ?2), is_removed = ?3",
            (identity, added, id in removed),
        )
    # The last six digits of an id are the hash of the document's name.
    erased = [(id, id, id[10:]) for id in removed - {row[0] for row in rows}]
    connection.executemany("INSERT INTO traces (id, identity, name) VALUES (?, ?, ?)", erased)
    connection.execute("DELETE FROM state WHERE name = 'removed'")
    connection.execute("ALTER TABLE documents DROP COLUMN added_metadata")


def describe_remarks(connection: sqlite3.Connection, folder: Path, runs: dict[int, list[str]]) -> None:
    """Fills in `about` and the anchor's `last_joined` for each remark on a unit whose run still exists."""
    joined = dict(connection.execute("SELECT id, joined FROM documents").fetchall())
    for remark, path, hierarchy, run, space in connection.execute(
        "SELECT id, path, hierarchy, run, space FROM remarks JOIN run_maps USING (hierarchy) GROUP BY id"
    ).fetchall():
        if run in runs:
            connection.execute(
                "UPDATE remarks SET anchor = json_set(anchor, '$.last_joined', ?), about = ? WHERE id = ?",
                (max(map(joined.__getitem__, runs[run])), _about(connection, folder, space, hierarchy, path), remark),
            )


def _about(connection: sqlite3.Connection, folder: Path, space: str, hierarchy: str, path: str) -> str:
    *above, (row, column) = parse_path(path)
    parent, spellings = format_path(tuple(above)), _stored_list(folder, space, "terms.spellings")
    widths = {facts[0]: facts[1][1] for facts in _stored_list(folder, hierarchy, "maps")}
    stored = connection.execute("SELECT units FROM labels WHERE (hierarchy, path) = (?, ?)", (hierarchy, parent))
    if not (units := stored.fetchone()) or parent not in widths or not spellings:
        return "[]"
    title, labels = json.loads(units[0])[(row - 1) * widths[parent] + column - 1]
    return json.dumps([spellings[term] for term in dict.fromkeys([title, *labels]) if term is not None][:5])


def _stored_list(folder: Path, key: str, field: str) -> list[Any]:
    """A run whose arrays are damaged must not keep the others from opening, so its lists count as empty."""
    try:
        return json.loads(np.load(folder / "arrays" / key / f"value.{field}.json.npy").tobytes())
    except (OSError, ValueError, EOFError):
        return []
