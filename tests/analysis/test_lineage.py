import shlex

import pytest
from click.testing import CliRunner

import engine
from engine import curation
from engine.analysis.lineage import NEW_WORKSPACE, ontology_file, steps
from engine.ontology.files import write_ontology
from engine.operations import relabelled
from explorer.cli import lexmap
from explorer.resources import SAMPLE_DATA
from tests.small import build, judgments, placement


def test_the_commands_make_a_warm_extended_and_relabelled_run_again(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    first, second = judgments(tmp_path / "it's first", 0, 10), judgments(tmp_path / "second", 10, 13)
    workspace = build(first, tmp_path / "w").workspace
    engine.tune(workspace, tau1=0.1, seed=4, phrases=False)
    engine.enrich(workspace, SAMPLE_DATA / "ontologies" / "eu-law.csv")
    extended = build(second, workspace)
    run = extended.workspace.save(relabelled(extended, extended.settings.changed({"label_count": 3})))

    listed = steps(run)
    assert [shlex.split(step.command)[1] for step in listed] == ["build", "enrich", "build", "build"]
    for step in listed:
        if step.ontology is not None:
            content = write_ontology(workspace.ontologies.load(step.ontology), "csv")
            (tmp_path / ontology_file(step.ontology)).write_bytes(content)
        outcome = CliRunner().invoke(lexmap, shlex.split(step.command)[1:])
        assert outcome.exit_code == 0, outcome.output
    again = engine.Workspace(NEW_WORKSPACE).run()
    assert placement(again) == placement(run)
    assert engine.show(again) == engine.show(run)

    curation.delete_run(workspace, extended.id)
    with pytest.raises(engine.LexmapError, match=f"run {extended.id}, which is deleted"):
        steps(run)


def test_new_label_settings_keep_the_maps_of_a_warm_run(workspace):
    warm = engine.enrich(workspace, SAMPLE_DATA / "ontologies" / "eu-law.csv")
    run = engine.tune(workspace, label_count=2)
    assert (run.record.hierarchy, run.record.parent) == (warm.record.hierarchy, warm.id)
    assert max(len(unit.labels) for unit in engine.show(run)) == 2
    assert engine.tune(workspace).record.mode == "fresh"
