"""A better reader reaches the documents that were stored before it, and old runs stay as they were."""

import shutil

import pytest

import engine
from engine.annotations import remarks
from engine.corpus import reading
from engine.exports.files import as_json
from tests import small


def cuts(run):
    return [(segment["id"], segment["part"], segment["unit"]) for segment in as_json(run)["segments"]]


def found(run, query):
    return sorted(passage.id for passage in engine.search(run, query).passages(1000))


@pytest.fixture
def source(tmp_path):
    return small.write(small.judgments(tmp_path / "documents", 0, 6), {small.SECRET_FILE: small.SECRET})


@pytest.fixture
def poor(source, tmp_path, monkeypatch):
    """A run by a reader that found no parts and no citations."""
    with monkeypatch.context() as earlier:
        earlier.setattr(reading, "mark_parts", lambda marked: None)
        earlier.setattr(reading, "find_citations", lambda *_: ())
        run = small.build(source, tmp_path / "poor")
    assert {part for _, part, _ in cuts(run)} == {"body"}
    for table in ("files", "documents"):
        run.workspace.database.write(f"UPDATE {table} SET reader = reader - 1")
    return run


@pytest.mark.parametrize("files", ["named", "not named", "gone"])
def test_stored_documents_come_out_as_new_ones_would(poor, source, tmp_path, files):
    workspace, before, hits = poor.workspace, cuts(poor), found(poor, "court")
    good = small.build(source, tmp_path / "good")
    remarks.note_document(workspace, poor.entries[0].id, "Mine", start=10, end=30)
    if files == "gone":
        shutil.rmtree(source)
    run = small.build(source if files == "named" else [], workspace)

    assert sorted(cut[:2] for cut in cuts(run)) == sorted(cut[:2] for cut in cuts(good))
    for id in good.space.documents:
        assert workspace.documents.load(id) == good.workspace.documents.load(id)
    assert found(run, "court") == found(good, "court") != hits
    old = workspace.run(poor.id)
    assert (cuts(old), found(old, "court")) == (before, hits)
    assert [note.text for note in remarks.notes(run)] == ["Mine"]
    assert small.build([], workspace).id == run.id
    assert cuts(engine.tune(workspace, seed=0)) == cuts(good)


def test_a_file_that_comes_back_is_still_read_again(poor, source, tmp_path):
    away = source.rename(tmp_path / "away")
    small.build([], poor.workspace)
    away.rename(source)
    stages = set()
    small.build([], poor.workspace, progress=lambda stage, *_: stages.add(stage))
    assert "Reading files" in stages


def test_corrected_markup_reaches_a_document_whose_text_is_the_same(tmp_path):
    source = small.write(tmp_path / "documents", {"a.md": "Quotas\n\nThe vessels land their catch in port."})
    first = small.build(source, tmp_path / "w")
    small.write(source, {"a.md": "# Quotas\n\nThe vessels land their catch in port."})
    small.build(source, first.workspace)
    assert [block.level for block in first.workspace.documents.load(first.entries[0].id).blocks] == [1, 0]


def test_a_purge_erases_every_cutting(poor, source, tmp_path):
    workspace = poor.workspace
    run = small.build(source, workspace)
    assert workspace.database.value("SELECT max(cutting) FROM indexed") == 1
    recut = max(run.entries, key=lambda entry: entry.recut)
    engine.remove(workspace, [recut.id, small.SECRET_FILE], purge=True)
    places = workspace.database.column("SELECT rowid & ((1 << 48) - 1) FROM search_2000 WHERE search_2000 MATCH 'the'")
    assert places and not any(recut.key <= place < recut.key + recut.length for place in places)
    assert small.traces(workspace.path) == [] and len(small.check_whole(workspace.path)) == 2
