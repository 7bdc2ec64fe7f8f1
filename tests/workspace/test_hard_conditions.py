"""Damage, a folder that cannot be written to, too little memory, and work that meets other work."""

import json
import threading
import zipfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

import pytest

import engine
from engine import operations
from engine.annotations import remarks
from engine.corpus import reading
from engine.pipeline import spaces
from tests import small
from tests.cases import Collection, case


@pytest.fixture
def files(tmp_path):
    return Collection(tmp_path, {f"{n}.txt": case(n) for n in range(9)})


def format_1(folder):
    zipfile.ZipFile(Path(__file__).parents[1] / "formats" / "format-1.zip").extractall(folder)
    return folder / "workspace"


@pytest.mark.parametrize("place", [0.2, 0.99])
def test_a_changed_byte_in_any_array_is_named(files, place):
    folder = files.workspace.path
    for file in folder.glob("arrays/*/*.npy"):
        whole = file.read_bytes()
        at = 20 if place < 0.5 or len(whole) == 128 else int(128 + place * (len(whole) - 128))
        file.write_bytes(whole[:at] + bytes([whole[at] ^ 1]) + whole[at + 1 :])
        with pytest.raises(engine.LexmapError, match="missing or damaged"):
            engine.export(engine.Workspace(folder).run())
        file.write_bytes(whole)
    assert engine.export(engine.Workspace(folder).run())


def test_the_arrays_of_format_1_are_guarded_from_their_first_opening(tmp_path):
    run = engine.Workspace(format_1(tmp_path)).run()
    engine.export(run)
    file = run.workspace.arrays.folder / run.record.hierarchy / "value.members.npy"
    file.write_bytes(file.read_bytes()[:-2] + b"\7\7")
    with pytest.raises(engine.LexmapError, match="missing or damaged"):
        engine.export(engine.Workspace(run.workspace.path).run())


@pytest.mark.parametrize("kind", ["closed", "copied while open", "format 1"])
def test_a_read_only_workspace_can_be_shown_searched_and_exported(files, tmp_path, kind):
    faults = pytest.importorskip("tests.faults", reason="It needs fork.")
    folder = format_1(tmp_path) if kind == "format 1" else files.workspace.path
    if kind == "closed":
        files.workspace.close()
    paths = [folder, *folder.rglob("*")]
    for path in paths:
        path.chmod(0o500 if path.is_dir() else 0o400)
    try:
        units, hits, documents, refusals = faults.in_process(faults.read_without_writing, folder)
    finally:
        for path in paths:
            path.chmod(0o700)
    assert units > 1 and hits > 1 and documents >= 9 and {folder, *folder.rglob("*")} == set(paths)
    assert len(refusals) == 2 and all("read-only" in refusal for refusal in refusals)


@pytest.mark.parametrize("other", ["has built", "is waiting"])
def test_a_refused_first_build_leaves_the_workspace_to_another(tmp_path, monkeypatch, other):
    source = small.write(tmp_path / "d", {f"{n}.txt": case(n) for n in range(3)})
    table = small.write(tmp_path, {"m.csv": "file,client\nnone.txt,Acme\n"}) / "m.csv"
    writing, opened = operations.writing, []

    def meanwhile(*arguments):
        monkeypatch.undo()
        opened.append(engine.Workspace.create(tmp_path / "w"))
        if other == "has built":
            small.build(source, opened[0])
            opened[0].close()
        return writing(*arguments)

    monkeypatch.setattr(operations, "writing", meanwhile)
    with pytest.raises(engine.LexmapError, match="No row"):
        small.build(source, tmp_path / "w", metadata=table)
    assert len(small.build(source, opened[0]).entries) == len(engine.Workspace(tmp_path / "w").run().entries) == 3


def test_a_file_for_which_memory_ran_short_is_read_by_the_next_build(files, monkeypatch):
    def short(*arguments):
        try:
            raise MemoryError
        except MemoryError as error:
            raise engine.LexmapError("not a readable file") from error

    files.write({"new.txt": case(20)})
    with monkeypatch.context() as patch:
        patch.setattr(reading, "make_document", short)
        files.build()
    assert "memory ran short" in dict(files.workspace.documents.skipped())["new.txt"]
    assert "new.txt" in small.files_of(files.build())


def test_memory_that_runs_short_later_is_named(files, monkeypatch):
    def short(*arguments):
        raise MemoryError

    monkeypatch.setattr(spaces, "fit_space", short)
    with pytest.raises(engine.LexmapError, match="Memory ran short"):
        engine.tune(files.workspace, segment_size=500)
    assert len(small.check_whole(files.workspace.path)) == 1


def questions(run, document):
    """All that a page asks. Each may be refused in words, and must not fail otherwise."""
    yield lambda: engine.show(run)
    yield lambda: engine.search(run, "the").passages(50)
    yield lambda: engine.describe(run, document)
    yield lambda: engine.similar(run, document)
    yield lambda: json.loads(engine.export(run))
    yield lambda: (remarks.notes(run), remarks.titles(run))


@pytest.mark.parametrize("had_opened", [False, True])
def test_a_request_that_a_purge_has_overtaken_is_told_so(files, had_opened):
    run, id = engine.Workspace(files.workspace.path).run(), files.entry("2.txt").id
    if had_opened:
        engine.export(run)
    files.purge("1.txt")
    with pytest.raises(engine.LexmapError, match="just been purged"):
        engine.describe(run, id)


def test_others_go_on_browsing_during_purges(files):
    onlooker, id, done = engine.Workspace(files.workspace.path), files.entry("0.txt").id, threading.Event()
    for number in range(9):
        files.note(f"{number}.txt", "says")

    def browse():
        while not done.is_set():
            for question in questions(onlooker.run(), id):
                with suppress(engine.LexmapError):
                    question()

    with ThreadPoolExecutor(2) as pool:
        browsing = [pool.submit(browse) for _ in range(2)]
        try:
            for number in range(1, 6):
                files.purge(f"{number}.txt")
        finally:
            done.set()
    assert [future.exception() for future in browsing] == [None, None]
    assert all(question() for question in questions(onlooker.run(), id))
