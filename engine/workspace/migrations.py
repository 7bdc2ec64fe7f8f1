"""Upgrading a workspace that an earlier release saved.

Step n turns format n into format n + 1. All pending steps run in one transaction, so a kill leaves the workspace as
it was. A step writes only to the database: arrays are never rewritten, and `packing.unpack` gives a field that old
arrays lack its default. A step spells out its own SQL and constants, because the rest of the code will move on.
"""

import hashlib
import json
import sqlite3
from collections.abc import Callable
from itertools import groupby, pairwise
from pathlib import Path

import numpy as np

from engine.errors import LexmapError
from engine.languages.words import with_letters_apart
from engine.workspace import format_1
from engine.workspace.database import FORMAT, Database


def upgrade(database: Database) -> None:
    """Brings the workspace to the current format. A newer or foreign file is refused and left untouched."""
    version = database.format()
    if version > FORMAT:
        raise LexmapError(f"{database.file.parent} was saved by a newer lexmap (format {version}). Upgrade to open it.")
    if version < 1:
        raise LexmapError(f"{database.file} is not a lexmap database. Restore it, or build in another folder.")
    if version < FORMAT:
        with database.upgrading() as connection:
            # Another process may have upgraded it while this one waited for the transaction.
            for number in range(database.value("PRAGMA user_version"), FORMAT):
                STEPS[number](connection, database.file.parent)
            connection.execute(f"PRAGMA user_version = {FORMAT}")


def _from_format_1(connection: sqlite3.Connection, folder: Path) -> None:
    # Not `executescript`, which would commit first.
    for statement in _FORMAT_2.split(";\n"):
        connection.execute(statement)
    _describe_indexed_segments(connection)
    _index_letters_apart(connection)
    _shorten_label_keys(connection)
    runs = format_1.documents_of_runs(connection, folder)
    _rekey_collections(connection, runs)
    format_1.link_versions(connection, runs)
    format_1.move_decisions_to_identities(connection)
    format_1.describe_remarks(connection, folder, runs)


_FORMAT_2 = """
ALTER TABLE files ADD COLUMN reader INTEGER NOT NULL DEFAULT 1;
ALTER TABLE documents ADD COLUMN reader INTEGER NOT NULL DEFAULT 1;
ALTER TABLE documents ADD COLUMN recut INTEGER NOT NULL DEFAULT 0;
ALTER TABLE documents ADD COLUMN identity TEXT NOT NULL DEFAULT '';
UPDATE documents SET identity = id;
CREATE INDEX documents_by_identity ON documents (identity);

-- Format 1 did not keep what a file states apart from what was inferred. Formats that can state anything are trusted.
ALTER TABLE documents ADD COLUMN stated TEXT NOT NULL DEFAULT '{}';
UPDATE documents SET stated = json_object('title', title, 'metadata', json(metadata), 'parts', json('true'))
WHERE file LIKE '%.%htm%' OR file LIKE '%.xml';
UPDATE documents SET stated = json_object('metadata', json_set(metadata, '$.title', title))
WHERE file GLOB '*#[0-9]*' OR file LIKE '%.md' OR file LIKE '%.markdown';

ALTER TABLE documents ADD COLUMN joined INTEGER NOT NULL DEFAULT 0;
UPDATE documents SET joined = key;

ALTER TABLE rejected_synonyms ADD COLUMN edit INTEGER;

ALTER TABLE citations RENAME COLUMN celex TO target;
ALTER TABLE citations ADD COLUMN pin TEXT NOT NULL DEFAULT '';
ALTER TABLE citations ADD COLUMN date TEXT NOT NULL DEFAULT '';
UPDATE citations SET target = 'celex:' || target;

CREATE TABLE identities (
    identity TEXT PRIMARY KEY,
    added TEXT NOT NULL DEFAULT '{}',
    corrected TEXT NOT NULL DEFAULT '{}',
    table_rows TEXT NOT NULL DEFAULT '{}',
    is_removed INTEGER NOT NULL DEFAULT 0
) WITHOUT ROWID;

CREATE TABLE former_ids (id TEXT PRIMARY KEY, identity TEXT NOT NULL) WITHOUT ROWID;

CREATE TABLE traces (
    id TEXT PRIMARY KEY,
    identity TEXT NOT NULL,
    name TEXT NOT NULL,
    wording TEXT NOT NULL DEFAULT '',
    signature TEXT NOT NULL DEFAULT '',
    numbers TEXT NOT NULL DEFAULT '{}',
    rival REAL NOT NULL DEFAULT 0,
    file TEXT NOT NULL DEFAULT '',
    is_lifted INTEGER NOT NULL DEFAULT 0
) WITHOUT ROWID;

ALTER TABLE files ADD COLUMN is_gone INTEGER NOT NULL DEFAULT 0;
ALTER TABLE origins ADD COLUMN missing_since INTEGER;
INSERT INTO state SELECT 'linked key', value FROM state WHERE name = 'next key';

CREATE TABLE embeddings (
    document INTEGER NOT NULL REFERENCES documents ON DELETE CASCADE,
    model TEXT NOT NULL,
    ranges BLOB NOT NULL,
    vectors BLOB NOT NULL,
    PRIMARY KEY (document, model)
);

DROP TABLE indexed;
CREATE TABLE indexed (
    size INTEGER NOT NULL,
    document INTEGER NOT NULL,
    cutting INTEGER NOT NULL,
    boundaries TEXT NOT NULL,
    PRIMARY KEY (size, document, cutting)
) WITHOUT ROWID;

CREATE TABLE run_maps (
    run INTEGER NOT NULL REFERENCES runs ON DELETE CASCADE,
    map TEXT NOT NULL,
    mode TEXT NOT NULL,
    parent INTEGER,
    settings TEXT NOT NULL,
    space TEXT NOT NULL,
    hierarchy TEXT NOT NULL,
    size TEXT NOT NULL,
    PRIMARY KEY (run, map)
);
INSERT INTO run_maps SELECT id, 'subjects', mode, parent, settings, space, hierarchy, size FROM runs;
ALTER TABLE runs DROP COLUMN mode;
ALTER TABLE runs DROP COLUMN parent;
ALTER TABLE runs DROP COLUMN settings;
ALTER TABLE runs DROP COLUMN space;
ALTER TABLE runs DROP COLUMN hierarchy;
ALTER TABLE runs DROP COLUMN size;

ALTER TABLE remarks ADD COLUMN map TEXT NOT NULL DEFAULT 'subjects';
ALTER TABLE remarks ADD COLUMN position REAL;
ALTER TABLE remarks ADD COLUMN about TEXT NOT NULL DEFAULT '[]';
ALTER TABLE remarks ADD COLUMN replaced_by INTEGER REFERENCES remarks ON DELETE SET NULL;
ALTER TABLE studies ADD COLUMN map TEXT NOT NULL DEFAULT 'subjects'
"""


def _describe_indexed_segments(connection: sqlite3.Connection) -> None:
    """Fills `indexed` from the search tables, whose row ids are the places at which segments start."""
    keys = np.array([row[0] for row in connection.execute("SELECT key FROM documents ORDER BY key")], np.int64)
    tables = connection.execute("SELECT name FROM sqlite_master WHERE name GLOB 'search_*_docsize'").fetchall()
    for (table,) in tables:
        size = int(table.split("_")[1])
        places = np.array([row[0] for row in connection.execute(f"SELECT id FROM search_{size}_docsize")], np.int64)
        owners = keys[keys.searchsorted(places, side="right") - 1]
        for key, pairs in groupby(zip(owners.tolist(), places.tolist(), strict=True), lambda pair: pair[0]):
            starts = np.array([place - key for _, place in pairs], "<i4")
            boundaries = hashlib.sha256(starts.tobytes()).hexdigest()[:16]
            connection.execute("INSERT INTO indexed VALUES (?, ?, 0, ?)", (size, key, boundaries))


def _index_letters_apart(connection: sqlite3.Connection) -> None:
    """Format 1 indexed a Chinese clause as one word. A search would miss it, and a purge could not delete it."""
    for size, key in connection.execute("SELECT size, document FROM indexed").fetchall():
        (text,) = connection.execute("SELECT text FROM texts WHERE document = ?", (key,)).fetchone()
        if with_letters_apart(text) == text:
            continue
        table, end = f"search_{size}", key + len(text)
        ids = connection.execute(f"SELECT id FROM {table}_docsize WHERE id BETWEEN ? AND ? ORDER BY 1", (key, end))
        for id, following in pairwise([*(row[0] for row in ids), end]):
            segment = text[id - key : following - key]
            connection.execute(f"INSERT INTO {table} ({table}, rowid, text) VALUES ('delete', ?, ?)", (id, segment))
            connection.execute(f"INSERT INTO {table} (rowid, text) VALUES (?, ?)", (id, with_letters_apart(segment)))


def _shorten_label_keys(connection: sqlite3.Connection) -> None:
    """Format 1 found labels by all label settings, and format 2 finds them by those that differ from the default."""
    defaults = {"labeller": "distinctive", "lambda1": 1.0, "lambda2": None, "label_count": 10}
    for (old,) in connection.execute("SELECT DISTINCT labelling FROM labels").fetchall():
        changed = {name: value for name, value in json.loads(old).items() if value != defaults[name]}
        new = json.dumps(changed, sort_keys=True)
        connection.execute("UPDATE labels SET labelling = ? WHERE labelling = ?", (new, old))


def _rekey_collections(connection: sqlite3.Connection, runs: dict[int, list[str]]) -> None:
    """In format 1 the digest of a run's documents also covered the version of the code."""
    for run, ids in runs.items():
        key = hashlib.sha256(json.dumps(["collection", sorted(ids)]).encode()).hexdigest()[:24]
        connection.execute("UPDATE runs SET collection = ? WHERE id = ?", (key, run))


STEPS: dict[int, Callable[[sqlite3.Connection, Path], None]] = {1: _from_format_1}
"""The migration steps, by the format that each starts from."""
