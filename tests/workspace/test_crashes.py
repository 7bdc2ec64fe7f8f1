"""Whatever ends the work, the workspace opens with its last good run and all that people wrote."""

import os
import shutil
from contextlib import closing

import pytest

import engine
from engine import curation
from engine.annotations import remarks
from tests import small

faults = pytest.importorskip("tests.faults", reason="It needs fork and resource limits.")
POINTS = int(os.environ.get("LEXMAP_KILL_POINTS", "7"))
BEFORE = 7
AFTER = {"build": 9, "rerun": 7, "upload": 9, "remove": 6, "purge": 6}
"""The number of documents on the current map."""


@pytest.fixture(scope="module")
def start(tmp_path_factory):
    """A closed workspace with a note and a rename, and a folder of further documents."""
    home = tmp_path_factory.mktemp("crashes")
    source = small.write(small.judgments(home / "first", 0, 6), {small.SECRET_FILE: small.SECRET})
    run = small.build(source, home / "w")
    (other,) = (entry for entry in run.entries if entry.file == small.SAMPLE_FILES[0].name)
    remarks.note_document(run.workspace, other.id, "Keep me")
    remarks.rename_unit(run, engine.describe(run, other.id).placements[0].unit.path, "My name")
    run.workspace.close()
    return home / "w", small.judgments(home / "more", 6, 8)


def check_last_good_run(folder, work):
    """Gives the number of documents on the current map."""
    small.check_whole(folder)
    with closing(engine.Workspace(folder)) as workspace:
        run = workspace.run()
        assert [note.text for note in remarks.notes(run)] == ["Keep me"]
        assert list(remarks.titles(workspace.run(1)).values()) == ["My name"]
        assert len(run.entries) in (BEFORE, AFTER[work])
        return len(run.entries)


@pytest.mark.parametrize("work", AFTER)
def test_a_kill_at_any_step_loses_nothing_and_the_work_can_be_finished(work, start, tmp_path):
    original, source = start
    steps = faults.in_process(faults.killed_at, -1, work, shutil.copytree(original, tmp_path / "whole"), source)
    assert check_last_good_run(tmp_path / "whole", work) == AFTER[work]
    for step in sorted({(steps - 1) * point // (POINTS - 1) for point in range(POINTS)}):
        folder = shutil.copytree(original, tmp_path / str(step))
        assert faults.in_process(faults.killed_at, step, work, folder, source) is None
        documents = check_last_good_run(folder, work)
        with closing(engine.Workspace(folder)) as workspace:
            curation.tidy(workspace)
            assert len(list((folder / "arrays").iterdir())) == 2 * len(workspace.runs())
            assert not list(folder.glob("uploads/*"))
            if work != "build":
                assert len(workspace.documents.current()) == documents
            if work == "upload":
                assert len(workspace.documents.entries()) == documents
            if work in ("build", "rerun") or (work in ("remove", "purge") and documents == BEFORE):
                faults.WORK[work](workspace, source)
        if work != "upload":
            assert check_last_good_run(folder, work) == AFTER[work]
        assert work != "purge" or not small.traces(folder)


def test_a_first_build_that_is_killed_can_be_run_again(start, tmp_path):
    _, source = start
    steps = faults.in_process(faults.killed_at, -1, "build", tmp_path / "whole", source)
    for step in range(0, steps, max(steps // POINTS, 1)):
        faults.in_process(faults.killed_at, step, "build", tmp_path / str(step), source)
        run = small.build(source, tmp_path / str(step))
        assert small.placement(run) == small.placement(engine.Workspace(tmp_path / "whole").run())


@pytest.mark.parametrize("work", ["build", "rerun", "purge"])
def test_a_full_disk_is_named_and_loses_nothing(work, start, tmp_path):
    original, source = start
    errors = []
    for size in (100, 40_000, 150_000, 400_000):
        folder = shutil.copytree(original, tmp_path / str(size))
        errors.append(faults.in_process(faults.with_room, size, work, folder, source))
        assert not errors[-1] or "disk space" in errors[-1]
        assert check_last_good_run(folder, work) == AFTER[work] or errors[-1]
    assert errors[0]


def test_an_array_that_is_cut_short_by_a_full_disk_is_never_taken_for_whole(tmp_path):
    assert "disk space" in faults.in_process(faults.save_with_room, 200, tmp_path)
    assert not list(tmp_path.iterdir())
