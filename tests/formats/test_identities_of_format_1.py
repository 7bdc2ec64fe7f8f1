"""What the release kept of versions, removals and purges holds after the upgrade."""

import hashlib
import json
import sqlite3
import zipfile
from contextlib import closing, contextmanager
from pathlib import Path

import pytest

import engine
from engine.annotations import remarks
from tests import small
from tests.cases import case, table


@pytest.fixture
def folder(tmp_path):
    zipfile.ZipFile(Path(__file__).with_name("format-1.zip")).extractall(tmp_path)
    return tmp_path / "workspace"


@contextmanager
def as_the_release(folder):
    with closing(sqlite3.connect(folder / "lexmap.sqlite")) as connection, connection:
        yield connection


def id_of(text, file):
    return hashlib.sha256(text.encode()).hexdigest()[:10] + hashlib.sha256(file.encode()).hexdigest()[:6]


@pytest.mark.parametrize(("addition", "folder_name"), [("\nSo ordered.", ""), ("", "moved/"), ("\nSo ordered.", "x-")])
def test_the_versions_that_it_holds_are_linked(folder, addition, folder_name):
    with as_the_release(folder) as old:
        key, id, file, text = old.execute(
            "SELECT key, documents.id, file, text FROM documents JOIN texts ON document = key "
            "WHERE documents.id IN (SELECT document FROM remarks WHERE kind = 'note')"
        ).fetchone()
        (new_key,) = old.execute("SELECT value FROM state WHERE name = 'next key'").fetchone()
        text, file = text + addition, folder_name + file
        old.execute('UPDATE documents SET added_metadata = \'{"client": "Acme"}\' WHERE key = ?', (key,))
        old.execute(
            "INSERT INTO documents SELECT ?, ?, ?, ?, title, language, '', metadata, '{}' FROM documents WHERE key = ?",
            (new_key, id_of(text, file), len(text), file, key),
        )
        old.execute("INSERT INTO texts SELECT ?, blocks, ?, xml FROM texts WHERE document = ?", (new_key, text, key))
        old.execute("UPDATE origins SET document = ? WHERE document = ?", (new_key, key))
        old.execute("UPDATE state SET value = ? WHERE name = 'next key'", (new_key + len(text) + 1,))
    run = small.build([], folder)
    entry = engine.describe(run, id).document
    assert (entry.id, entry.metadata["client"]) == (id_of(text, file), "Acme")
    assert [note.document for note in remarks.notes(run) if note.document] == [entry.id]


def test_what_it_removed_or_purged_stays_out_though_only_ids_were_kept(folder, tmp_path):
    one_line = case(3, 1)
    # The release's readers found other texts in the first two.
    purged = [id_of("Other words", "a.txt"), id_of("More words", "rows.csv#3"), id_of(one_line, "was-here.txt")]
    with as_the_release(folder) as old:
        (removed,) = old.execute("SELECT min(id) FROM documents").fetchone()
        old.execute("REPLACE INTO state VALUES ('removed', ?)", (json.dumps(dict.fromkeys([removed, *purged], "")),))
    texts = {"a.txt": case(1), "rows.csv": table([case(4), case(2)]), "moved.txt": one_line, "b.txt": case(5)}
    source, workspace = small.write(tmp_path / "d", texts), engine.Workspace(folder)
    before = set(small.files_of(workspace.run()))
    run = small.build(source, workspace)
    assert (set(small.files_of(run)) - before, run.version_of(removed)) == ({"b.txt", "rows.csv#2"}, None)

    # From then on they are known by their text, and their names keep nothing else out.
    small.write(source, {"c.txt": case(1), "a.txt": case(6), "rows.csv": table([case(2), case(7), case(4)])})
    assert set(small.files_of(small.build(source, workspace))) - before == {
        "a.txt",
        "b.txt",
        "rows.csv#3",
        "rows.csv#4",
    }


def test_its_remarks_know_what_their_units_were_about(folder):
    workspace = engine.Workspace(folder)
    hierarchy = workspace.database.value("SELECT hierarchy FROM remarks WHERE kind = 'title'")
    (run,) = (workspace.run(record.id) for record in workspace.runs() if record.hierarchy == hierarchy)
    (name,) = remarks.names_and_labels(run)
    (unit,) = (unit for unit in engine.show(run, settings=run.settings) if unit.path == name.path)
    assert name.about[0].lower() == unit.title.lower() and len(name.about) == remarks.ABOUT_TERMS
