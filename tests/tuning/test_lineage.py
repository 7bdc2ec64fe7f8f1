"""The commands under "Show the command" make a run again."""

import random
import shlex
import shutil
from pathlib import Path

import pytest
from click.testing import CliRunner

import engine
from engine import curation
from engine.browsing.units import all_units
from engine.ontology.concepts import Concept, Ontology
from engine.pipeline.point_map import with_map
from engine.tuning.lineage import NEW_WORKSPACE, input_file, is_exact, steps
from explorer.cli import lexmap
from explorer.resources import SAMPLE_DATA
from tests.small import SAMPLE_FILES, build, judgments, placement, uploaded


@pytest.fixture(autouse=True)
def in_own_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def made_again(run):
    shutil.rmtree(NEW_WORKSPACE, ignore_errors=True)
    for step in steps(run):
        for name in step.files:
            Path(name).write_bytes(input_file(run.workspace, name))
        outcome = CliRunner().invoke(lexmap, shlex.split(step.command)[1:])
        assert outcome.exit_code == 0, (step.command, outcome.output)
    return engine.Workspace(NEW_WORKSPACE).run(map=run.record.map)


def check_made_again(run):
    again = made_again(run)
    assert is_exact(run)
    assert placement(again) == placement(run)
    assert all_units(again) == all_units(run)
    assert [(e.file, e.title, e.metadata) for e in again.entries] == [
        (e.file, e.title, e.metadata) for e in run.entries
    ]
    again.workspace.close()


class Chain:
    """Makes runs of every kind, as a user does."""

    def __init__(self, folder, seed):
        self.random, self.folder, self.unused = random.Random(seed), judgments(folder, 0, 12), SAMPLE_FILES[12:]
        self.workspace = build(folder, "w").workspace

    def add(self):
        shutil.copy(self.unused.pop(), self.folder)
        build(self.folder, self.workspace)

    def upload(self):
        file = self.unused.pop()
        curation.add_upload(self.workspace, uploaded(self.workspace, {file.name: file.read_bytes()}).folder)

    def edit_file(self):
        with self.random.choice(sorted(self.folder.iterdir())).open("a", encoding="utf-8") as file:
            file.write("\n\nThe worker pays the tax.\n")
        build(self.folder, self.workspace)

    def remove(self):
        engine.remove(self.workspace, self.random.choice(self.workspace.run().space.documents))

    def enrich(self):
        names = self.random.sample(["worker", "tax", "goods", "proportionate", "xylophone"], 2)
        concepts = tuple(Concept(name, weight=self.random.choice([0, 2, 8])) for name in names)
        engine.enrich(self.workspace, Ontology(concepts, {"costs": self.random.choice([0, 1])}))

    def empty_the_ontology(self):
        engine.enrich(self.workspace, Ontology())

    def relabel(self):
        engine.tune(self.workspace, map=self.some_map(), label_count=self.random.randint(2, 9))

    def tune(self):
        engine.tune(self.workspace, map=self.some_map(), seed=self.random.randint(1, 99))

    def go_back(self):
        self.workspace.make_current(self.random.choice(self.workspace.runs()).id)

    def some_map(self):
        return self.random.choice(["subjects", "points"])


@pytest.mark.parametrize("seed", range(3))
def test_a_random_chain_of_runs_is_made_again_on_both_maps(tmp_path, seed):
    chain = Chain(tmp_path / "it's a folder", seed)
    early = [chain.tune, chain.enrich, chain.go_back]
    late = [
        chain.add,
        chain.upload,
        chain.edit_file,
        chain.remove,
        chain.enrich,
        chain.empty_the_ontology,
        chain.relabel,
    ]
    for operation in (*chain.random.sample(early, 3), *chain.random.sample(late, 7)):
        operation()
    for map in ("subjects", "points"):
        check_made_again(with_map(chain.workspace.run(), map))


def test_unchanged_folders_are_read_again_with_their_metadata(tmp_path):
    workspace = build(judgments(tmp_path / "cases", 0, 10), "w", metadata=SAMPLE_DATA / "metadata.csv").workspace
    workspace.documents.correct(workspace.run().space.documents[0], {"title": "=A v B"})
    engine.tune(workspace, tau1=0.1, phrases=False)
    engine.enrich(workspace, SAMPLE_DATA / "ontologies" / "eu-law.csv")
    run = engine.enrich(workspace, Ontology())
    first, second, third = (shlex.split(step.command) for step in steps(run))
    assert first[2:5] == [str(tmp_path / "cases"), "--metadata", "metadata.csv"]
    assert (second[3:], third[3:]) == (["--ontology", "ontology-1.csv"], ["--no-ontology"])
    check_made_again(run)

    shutil.rmtree(tmp_path / "cases")
    check_made_again(run)


def test_a_purge_or_a_deleted_parent_is_said(tmp_path):
    first = build(judgments(tmp_path / "cases"), "w")
    workspace = first.workspace
    engine.enrich(workspace, Ontology((Concept("worker", weight=2),)))
    engine.remove(workspace, first.space.documents[0], purge=True)
    assert not is_exact(workspace.run())
    curation.delete_run(workspace, first.id)
    with pytest.raises(engine.LexmapError, match=f"run {first.id}, which is deleted"):
        steps(workspace.run())


def test_documents_are_taken_from_one_other_workspace(workspace, tmp_path):
    with pytest.raises(engine.LexmapError, match="from itself"):
        engine.build(workspace.path, workspace, from_run=1)
    with pytest.raises(engine.LexmapError, match="only source"):
        engine.build([workspace.path, tmp_path], "new", from_run=1)
    with pytest.raises(engine.LexmapError, match='no run "9"'):
        engine.build(workspace.path, "new", from_run=9)
    assert not Path("new").exists()


def test_new_label_settings_keep_the_maps_of_a_warm_run(workspace):
    warm = engine.enrich(workspace, SAMPLE_DATA / "ontologies" / "eu-law.csv")
    run = engine.tune(workspace, label_count=2)
    assert (run.record.hierarchy, run.record.parent) == (warm.record.hierarchy, warm.id)
    assert max(len(unit.labels) for unit in engine.show(run)) == 2
    assert engine.tune(workspace).record.mode == "fresh"
