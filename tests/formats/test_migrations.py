"""The upgrade itself. What an upgraded workspace holds is tested in `test_saved_workspaces.py`."""

import sqlite3
import zipfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np
import pytest

import engine
from engine.labels.labellers import Labeller
from engine.workspace import migrations
from engine.workspace.database import FORMAT
from engine.workspace.packing import pack, unpack
from engine.workspace.run_table import collection_key
from tests import small


@pytest.fixture
def folder(tmp_path):
    zipfile.ZipFile(Path(__file__).with_name("format-1.zip")).extractall(tmp_path)
    return tmp_path / "workspace"


def ask(folder, question):
    with closing(sqlite3.connect(folder / "lexmap.sqlite")) as connection:
        return question(connection)


def schema(connection):
    listed = connection.execute("SELECT type, name FROM sqlite_master WHERE name NOT GLOB 'search_*'").fetchall()
    return {
        name: [
            connection.execute(f"PRAGMA {question}({name})").fetchall()
            for question in (("table_info", "foreign_key_list") if kind == "table" else ("index_info",))
        ]
        for kind, name in listed
    }


def test_there_is_a_step_from_every_earlier_format():
    assert list(migrations.STEPS) == list(range(1, FORMAT))


def test_an_upgraded_workspace_has_the_tables_of_a_new_one(folder, tmp_path):
    engine.Workspace(folder).close()
    engine.Workspace.create(tmp_path / "new").close()
    assert ask(folder, schema) == ask(tmp_path / "new", schema)


def test_a_kill_at_any_statement_leaves_the_old_format_whole(folder):
    faults = pytest.importorskip("tests.faults", reason="It needs fork.")
    before = ask(folder, schema)
    for step in range(0, 10_000, 7):
        if faults.in_process(faults.killed_while_opening, step, folder):
            break
        assert ask(folder, schema) == before
        assert ask(folder, lambda connection: connection.execute("PRAGMA user_version").fetchone()) == (1,)
    assert step > 50 and len(small.check_whole(folder)) == 3


def test_several_may_open_it_at_once(folder):
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(lambda _: len(engine.Workspace(folder).runs()), range(4))) == [3] * 4


def test_labels_index_and_keys_are_found_again(folder, monkeypatch):
    monkeypatch.setattr(Labeller, "label", lambda *_: pytest.fail("The stored labels were not found."))
    workspace = engine.Workspace(folder)
    for record in workspace.runs():
        run = workspace.run(record.id)
        assert engine.export(run) and record.collection == collection_key(run.space.documents)
    monkeypatch.undo()
    indexed = workspace.database.column("SELECT count(*) FROM search_2000_docsize")
    engine.tune(workspace, seed=4)
    assert workspace.database.column("SELECT count(*) FROM search_2000_docsize") == indexed


def test_a_field_that_old_arrays_lack_gets_its_default():
    @dataclass
    class Old:
        rows: np.ndarray

    @dataclass
    class New(Old):
        names: list = field(default_factory=list)
        count: int = 3

    found = unpack(New, pack(Old(np.arange(2))))
    assert (found.rows.tolist(), found.names, found.count) == ([0, 1], [], 3)
    with pytest.raises(KeyError):
        unpack(New, {})
