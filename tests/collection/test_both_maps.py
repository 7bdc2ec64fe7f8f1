"""The point map and regions, while documents are renamed and purged and runs are deleted."""

import json
import shutil

import pytest

import engine
from engine import curation
from engine.annotations import remarks
from engine.browsing.passages import passages
from engine.browsing.units import unit_rows
from engine.collection.removal import count_unit_remarks, find_documents, with_earlier_versions
from engine.editing import synonym_review
from engine.pipeline import point_map
from engine.pipeline.point_map import with_map
from tests import small

MAPS = ("subjects", "points")


@pytest.fixture
def source(tmp_path):
    return small.write(small.judgments(tmp_path / "documents", 0, 24), {small.SECRET_FILE: small.SECRET})


@pytest.fixture
def workspace(source, tmp_path):
    opened = small.build(source, tmp_path / "w", min_share=0).workspace
    yield opened
    opened.close()


def units_by_text(run):
    segments = engine.frames(run)["segments"]
    return sorted(zip(segments["text"], segments["unit"].fillna(""), strict=True))


def add_a_judgment(source, workspace, number):
    shutil.copy(small.SAMPLE_FILES[number], source)
    return small.build(source, workspace)


def test_renaming_files_moves_no_passage_on_either_map(source, workspace):
    before = [units_by_text(with_map(workspace.run(), map)) for map in MAPS]
    found = len(engine.search(workspace.run(), "tax", map="points"))
    (source / "moved").mkdir()
    for file in list(source.glob("*.txt")):
        file.rename(source / "moved" / f"new-{file.name}")
    run = small.build(source, workspace)
    assert all(file.startswith("moved/") for file in small.files_of(run))
    assert [units_by_text(with_map(run, map)) for map in MAPS] == before
    assert len(engine.search(run, "tax", map="points")) == found > 0


def test_deleting_runs_does_not_rearrange_the_point_map(source, workspace):
    before = small.placement(with_map(workspace.run(), "points"))
    for number in (24, 25):
        add_a_judgment(source, workspace, number)
    for run in (2, 1):
        curation.delete_run(workspace, run)
    assert before.items() <= small.placement(with_map(workspace.run(), "points")).items()


def test_deleting_runs_keeps_the_settings_of_the_point_map(source, workspace):
    engine.tune(workspace, map="points", seed=7)
    small.build(source, workspace, fresh=True, seed=3)
    add_a_judgment(source, workspace, 24)
    small.build(source, workspace, fresh=True)
    for record in workspace.runs()[:-1]:
        curation.delete_run(workspace, record.id)
    assert with_map(workspace.run(), "points").settings.seed == 7


def test_tuning_the_subjects_does_not_rearrange_a_point_map_that_is_yet_to_be_made(source, workspace):
    before = small.placement(with_map(workspace.run(), "points"))
    add_a_judgment(source, workspace, 24)
    tuned = engine.tune(workspace, tau1=0.2)
    assert before.items() <= small.placement(with_map(tuned, "points")).items()


def test_a_purge_that_overtakes_a_point_map_leaves_no_word_in_it(workspace, monkeypatch):
    assert "quillfeather" in engine.tune(workspace, map="points", min_share=0).space.terms.spellings
    engine.remove(workspace, small.SECRET_FILE)
    make_run = point_map.make_run

    def make_and_purge(*arguments):
        monkeypatch.undo()
        made = make_run(*arguments)
        engine.remove(workspace, small.SECRET_FILE, purge=True)
        return made

    monkeypatch.setattr(point_map, "make_run", make_and_purge)
    assert len(with_map(workspace.run(), "points").entries) == 24
    workspace.close()
    assert small.traces(workspace.path) == []


@pytest.mark.parametrize("map", MAPS)
def test_a_purge_finds_the_terms_that_outlived_their_run(workspace, map):
    run = engine.tune(workspace, map=map, min_share=0, flat="3x3")
    secret = engine.describe(run, small.SECRET_FILE).placements[0].unit.path
    other = next(unit.path for unit in engine.show(run) if unit.segments and unit.path != secret)
    remarks.note_unit(run, secret, "On the trust")
    remarks.rename_region(run, secret, "Trusts")
    remarks.adopt_labels(run, other, ["Zabrowick", "tax authority", "assessed shares", "§"])
    synonym_review.reject(workspace, "quillfeather", "trust")
    engine.tune(workspace, map="points", min_share=0.2)
    engine.tune(workspace, min_share=0.2)
    for record in workspace.runs()[:-1]:
        curation.delete_run(workspace, record.id)
    engine.remove(workspace, small.SECRET_FILE, purge=True)
    (adopted,) = (one for one in remarks.names_and_labels(workspace.run(None, map)) if one.kind == "labels")
    assert json.loads(adopted.text) == ["tax authority", "assessed shares", "§"]
    workspace.close()
    assert small.traces(workspace.path) == []


def test_a_purge_can_say_how_many_remarks_on_units_go_with_it(workspace):
    run = engine.tune(workspace, flat="7x7")
    for unit in (unit for unit in engine.show(run) if unit.segments):
        remarks.rename_unit(run, unit.path, f"Name {unit.path}")
        remarks.note_unit(run, unit.path, "Hm", person="reader 1")

    def written():
        return len(remarks.notes(workspace.run(), "reader 1")) + len(remarks.names_and_labels(workspace.run()))

    alone = next(unit.path for unit in engine.show(run) if unit.documents == 1)
    id = passages(run, unit_rows(run, alone))[0].document.id
    before, chosen = written(), find_documents(workspace, id)
    announced = count_unit_remarks(workspace, with_earlier_versions(workspace, chosen))
    engine.remove(workspace, id, purge=True)
    assert before - written() == announced > 0
