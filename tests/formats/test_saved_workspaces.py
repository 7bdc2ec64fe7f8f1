"""A workspace saved by a release opens whole in every later one. Never remake an archive here: add the next format's.

Each holds a part of the sample, with scripted notes and answers. Format 2 adds point maps and a purged document.
`test_saved_meaning.py` has the rest of format 2.
"""

import json
import zipfile
from pathlib import Path

import pytest

import engine
from engine.annotations import remarks
from engine.browsing.passages import collected
from engine.browsing.similar import similar
from engine.editing import working_copy
from engine.evaluation import invitations, outcomes, studies
from engine.ontology.concepts import Concept, Ontology
from tests import small

HERE = Path(__file__).parent


@pytest.fixture(params=[1, 2])
def saved(request, tmp_path):
    """The workspace, and what each of its runs exported when it was saved."""
    zipfile.ZipFile(HERE / f"format-{request.param}.zip").extractall(tmp_path)
    workspace = engine.Workspace(tmp_path / "workspace")
    yield workspace, json.loads((tmp_path / "exports.json").read_bytes())
    workspace.close()


def test_every_run_shows_what_it_did(saved):
    workspace, exports = saved
    assert [run.mode for run in workspace.runs()] == ["fresh", "warm", "extended"]
    runs = [workspace.run(record.id) for record in workspace.runs()]
    if workspace.runs("points"):
        runs.append(workspace.run(map="points"))
    else:
        assert runs[0].record.name == "plain"
    for run, then in zip(runs, exports, strict=True):
        now = json.loads(engine.export(run))
        for name in ("documents", "segments", "units"):
            assert [{key: new[key] for key in old} for new, old in zip(now[name], then[name], strict=True)] == then[
                name
            ]


def test_what_people_wrote_is_there(saved):
    workspace, _ = saved
    run = workspace.run()
    assert [(note.text, bool(note.path)) for note in remarks.notes(run)] == [("On a unit", True), ("On a text", False)]
    assert list(remarks.titles(run).values()) == ["Renamed"]
    assert [len(collected(run, entry).text) for entry in remarks.reading_list(run)] == [60]
    copy = working_copy.load(workspace)
    assert len(run.ontology.concepts) > 150 and len(copy.pending) == 1
    study = studies.load(workspace)
    assert (len(study.items), [guest.name for guest in invitations.guests(workspace, study.id)]) == (
        3,
        ["Script 1", "Script 2"],
    )
    assert sorted({row["rating"] for row in outcomes.raw_rows(study)}) == [2, 4]


def test_it_can_be_searched_extended_edited_and_retrained(saved, tmp_path):
    workspace, _ = saved
    run = workspace.run()
    assert "taxable" in engine.search(run, "taxable").passages(1)[0].text.lower()
    assert engine.describe(run, run.space.documents[0]).placements and similar(run, run.space.documents[0])
    extended = engine.build(small.judgments(tmp_path / "more", 40, 42), workspace)
    assert extended.record.mode == "extended" and len(extended.entries) == len(run.entries) + 2
    assert all(unit.region for unit in engine.show(extended)) == (extended.hierarchy.top.units >= 9)
    edited = engine.enrich(workspace, Ontology((*extended.ontology.concepts, Concept("xylophone"))))
    assert small.placement(edited) == small.placement(extended)
    assert len(remarks.notes(engine.tune(workspace, tau1=0.1))) == 2


@pytest.mark.parametrize("saved", [2], indirect=True)
def test_names_on_the_point_map_are_there_and_a_purged_document_stays_out(saved, tmp_path):
    workspace, _ = saved
    points = workspace.run(map="points")
    assert [*remarks.titles(points).values(), *remarks.region_names(points).values()] == ["A point", "A region"]
    again = small.write(small.judgments(tmp_path / "more", 40, 41), {"renamed.txt": small.SECRET})
    assert "renamed.txt" not in small.files_of(small.build(again, workspace))
