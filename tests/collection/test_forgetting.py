"""A purge cannot overlook a table, a key of the state or an array."""

import re
from dataclasses import fields
from fnmatch import fnmatch
from pathlib import Path

import engine
from engine.collection.forgetting import FORGETTERS, HARMLESS
from engine.vectors.space import Space
from engine.workspace.state import State
from tests import small

CLAIMS = [name for forgetter in FORGETTERS for name in forgetter.clears] + [n for ns in HARMLESS.values() for n in ns]


def test_every_table_and_key_is_purged_or_declared_harmless(sample_workspace):
    tables = sample_workspace.database.column("SELECT name FROM sqlite_master WHERE type = 'table'")
    stored = [*tables, *State]
    assert [name for name in stored if sum(fnmatch(name, claim) for claim in CLAIMS) != 1] == []
    assert [claim for claim in CLAIMS if not any(fnmatch(name, claim) for name in stored)] == []


def test_no_key_of_the_state_is_spelt_outside_its_list():
    root = Path(engine.__file__).parents[1]
    sources = [file for package in ("engine", "explorer") for file in (root / package).rglob("*.py")]
    stray = re.compile(r"""\.(?:set_)?state\(\s*f?["']|(?:INTO|FROM|UPDATE) state\b""")
    found = {file.name for file in sources if stray.search(file.read_text("utf-8"))}
    assert found == {"database.py", "migrations.py", "format_1.py"}  # An upgrade spells out its own names.


def test_every_array_of_a_space_is_purged_or_declared_harmless():
    """A new field belongs in `purged_runs.excise_space`, unless it holds only numbers fitted to all documents."""
    excised = {"documents", "segments", "terms", "idf", "basis", "matrix", "points", "recut", "asides"}
    excised |= {"added", "shares"}
    assert {field.name for field in fields(Space)} == excised | {"concepts", "context", "model", "languages"}


def test_no_table_keeps_a_row_of_a_purged_document(tmp_path):
    source = small.write(small.judgments(tmp_path / "documents", 0, 3), {small.SECRET_FILE: small.SECRET})
    workspace = small.build(source, tmp_path / "w").workspace
    database = workspace.database
    entry = workspace.documents.named(small.SECRET_FILE, workspace.documents.current())
    database.write("INSERT INTO embeddings VALUES (?, 'model', x'00', x'00')", entry.key)
    engine.remove(workspace, small.SECRET_FILE, purge=True)
    tables = database.column(
        "SELECT m.name FROM sqlite_master m, pragma_table_info(m.name) c WHERE c.name = 'document'"
    )
    assert {"embeddings", "citations", "indexed"} <= set(tables)
    for table in tables:
        assert not database.rows(f"SELECT 1 FROM {table} WHERE document IN (?, ?)", entry.key, entry.id), table
