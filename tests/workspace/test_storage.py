import os
import pickle
import shutil
import sqlite3
import stat
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import diskcache
import numpy as np
import pytest

import engine
from engine import curation
from engine.annotations import remarks
from engine.workspace import cache, database
from engine.workspace.cache import Cache
from engine.workspace.packing import pack, unpack
from tests import small
from tests.small import build, files_of, placement


@pytest.fixture
def source(tmp_path):
    return small.judgments(tmp_path / "documents", 0, 5)


@pytest.fixture
def run(source, tmp_path):
    return build(source, tmp_path / "w")


def snapshot(folder):
    return {file: (file.stat().st_mtime_ns, file.is_file() and file.read_bytes()) for file in folder.rglob("*")}


def test_only_what_changed_is_read(run, source):
    read = []

    def again():
        read.clear()
        return build(
            source, run.workspace, progress=lambda stage, _, total: stage == "Reading files" and read.append(total)
        )

    assert (again().id, read) == (run.id, [])
    small.judgments(source, 5, 7)
    extended = again()
    assert (set(read), extended.record.mode) == ({2}, "extended")
    assert placement(extended).items() > placement(run).items()
    (source / small.SAMPLE_FILES[0].name).unlink()
    small.write(source, {small.SAMPLE_FILES[1].name: small.SECRET})
    assert (len(again().entries), set(read)) == (6, {1})
    assert engine.search(run.workspace.run(), "Zabrowick")
    assert len(small.check_whole(run.workspace.path)) == 3


def test_other_sources_stay_and_other_settings_train_anew(run, tmp_path):
    assert len(build(small.judgments(tmp_path / "more", 5, 7), run.workspace).entries) == 7
    assert build(tmp_path / "more", run.workspace, seed=3).record.mode == "fresh"
    assert build(tmp_path / "more", run.workspace).settings.seed == 3


def test_nothing_is_written_into_the_document_folder(source, tmp_path):
    before = snapshot(source)
    run = build(source, tmp_path / "w")
    engine.remove(run.workspace, run.entries[0].id, purge=True)
    with pytest.raises(engine.LexmapError, match="holds other files"):
        build(source, source)
    assert snapshot(source) == before


def test_a_workspace_inside_the_document_folder_is_not_read(source):
    first = build(source, source / "map")
    assert (build(source, source / "map").id, first.workspace.documents.skipped()) == (first.id, [])


def test_a_moved_workspace_works_with_its_source_gone(run, source, tmp_path):
    placed, typed = placement(run), remarks.note_document(run.workspace, run.entries[0].id, "Keep me")
    run.workspace.close()
    shutil.rmtree(source)
    moved = engine.Workspace(run.workspace.path.rename(tmp_path / "ä b#?%20"))
    assert placement(moved.run()) == placed
    assert [note.id for note in remarks.notes(engine.tune(moved, segment_size=700))] == [typed]
    small.check_whole(moved.path)


def test_a_moved_source_folder_is_followed(run, source, tmp_path):
    moved = source.rename(tmp_path / "moved")
    small.write(moved, {small.SAMPLE_FILES[0].name: small.SECRET})
    assert files_of(build(moved, run.workspace)) == files_of(run)


def test_another_folder_with_the_same_names_is_not_taken_for_one_that_is_gone(run, source, tmp_path):
    shutil.rmtree(source)
    other = small.write(tmp_path / "other", {file: f"The tax in case {file}." for file in files_of(run)})
    assert len(build(other, run.workspace).entries) == 10


def test_a_newer_format_is_refused_untouched(run, source):
    run.workspace.database.rows(f"PRAGMA user_version = {database.FORMAT + 1}")
    run.workspace.close()
    before = snapshot(run.workspace.path)
    for attempt in (engine.Workspace, engine.tune, lambda folder: build(source, folder)):
        with pytest.raises(engine.LexmapError, match="newer lexmap"):
            attempt(run.workspace.path)
    assert snapshot(run.workspace.path) == before


def test_damaged_files_are_named(run):
    run.workspace.close()
    next((run.workspace.path / "arrays" / run.record.hierarchy).glob("*weights*")).write_bytes(b"\x93NUMPY")
    with pytest.raises(engine.LexmapError, match="missing or damaged"):
        engine.show(engine.Workspace(run.workspace.path).run())
    shutil.rmtree(run.workspace.path / "arrays")
    assert engine.show(build([], run.workspace.path, fresh=True))


@pytest.mark.skipif(os.name == "nt", reason="Windows has other permissions.")
def test_only_the_owner_can_read_a_workspace(source, tmp_path):
    (tmp_path / "w").mkdir(0o755)
    folder = build(source, tmp_path / "w").workspace.path
    outside_cache = [path for path in (folder, *folder.rglob("*")) if folder / "cache" not in path.parents]
    assert [path for path in outside_cache if stat.S_IMODE(path.stat().st_mode) & 0o077] == []


def test_a_failed_first_build_deletes_only_what_it_made(tmp_path):
    small.write(tmp_path, {"w/.git/HEAD": "mine", "w/lexmap.toml": "seed = 1", "d/a.txt": "the of and"})
    with pytest.raises(engine.LexmapError):
        build(tmp_path / "d", tmp_path / "w")
    assert sorted(path.name for path in (tmp_path / "w").rglob("*")) == [".git", "HEAD", "lexmap.toml"]


def damage_values(folder):
    for file in folder.rglob("*.val"):
        content = bytearray(file.read_bytes())
        content[len(content) // 2] ^= 0xFF
        file.write_bytes(content)


def replace_by_file(folder):
    shutil.rmtree(folder)
    folder.write_text("not a folder")


def drop_table(folder):
    with closing(sqlite3.connect(folder / "cache.db")) as connection:
        connection.executescript("DROP TABLE Cache; CREATE TABLE Cache (key)")


@pytest.mark.parametrize(
    "harm",
    [
        shutil.rmtree,
        damage_values,
        replace_by_file,
        drop_table,
        lambda folder: (folder / "cache.db").write_bytes(b"junk" * 999),
        lambda folder: [file.write_bytes(b"") for file in folder.rglob("*.val")],
    ],
)
def test_a_harmed_cache_is_rebuilt_silently(run, source, tmp_path, harm, capfd):
    harm(run.workspace.cache.folder)
    assert placement(engine.tune(run.workspace, context=0.5)) == placement(build(source, tmp_path / "b", context=0.5))
    run.workspace.cache.put("key", [1])
    assert run.workspace.cache.get(list, "key") == [1]
    assert capfd.readouterr() == ("", "")


def test_a_pickle_in_the_cache_is_never_loaded(tmp_path, monkeypatch):
    with diskcache.Cache(tmp_path) as plain:
        plain["small"], plain["large"], plain[("a", "key")] = [1], list(range(50_000)), [3]
    loaded = []
    for name in ("load", "loads"):
        monkeypatch.setattr(pickle, name, lambda *arguments, **_: loaded.append(arguments))
    assert [Cache(tmp_path).through(list, key, lambda: [2]) for key in ("small", "large")] == [[2], [2]]
    assert not loaded


def test_the_cache_keeps_within_its_limit(tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "SIZE_LIMIT", 1 << 20)
    for number in range(40):
        Cache(tmp_path).put(str(number), np.full(100_000, number, np.uint8))
    assert sum(file.stat().st_size for file in tmp_path.rglob("*") if file.is_file()) < 1.3 * (1 << 20)
    assert Cache(tmp_path).get(np.ndarray, "0") is None


def test_a_space_survives_packing(run):
    again = unpack(type(run.space), pack(run.space))
    assert (again.documents, again.terms.keys) == (run.space.documents, run.space.terms.keys)
    assert (again.matrix != run.space.matrix).nnz == 0
    assert all(map(np.array_equal, again.points, run.space.points))


def test_runs_are_named_chosen_and_deleted(run):
    workspace = run.workspace
    second = engine.tune(workspace, name="coarse", flat="2x2")
    assert workspace.run("coarse").id == workspace.current == second.id
    with pytest.raises(engine.LexmapError, match="current one"):
        curation.delete_run(workspace, second.id)
    workspace.make_current(run.id)
    curation.delete_run(workspace, second.id)
    assert {path.name for path in workspace.arrays.folder.iterdir()} == {run.record.space, run.record.hierarchy}
    with pytest.raises(engine.LexmapError, match="no run"):
        workspace.run("coarse")


def test_notes_are_saved_and_runs_read_while_a_build_holds_the_lock(run):
    def visit():
        with closing(engine.Workspace(run.workspace.path)) as other:
            remarks.note_document(other, run.entries[0].id, "Meanwhile")
            return len(engine.search(other.run(), "court"))

    with run.workspace.locked(), ThreadPoolExecutor(1) as pool:
        assert pool.submit(visit).result(timeout=30) > 0
    assert [note.text for note in remarks.notes(run)] == ["Meanwhile"]


def test_two_previews_may_index_the_same_segments_at_once(run):
    from engine.operations import preview

    with ThreadPoolExecutor(3) as pool:
        drafts = list(pool.map(lambda seed: preview(run, {"segment_size": 600, "seed": seed}), range(3)))
    run.workspace.save(drafts[0])
    small.check_whole(run.workspace.path)
