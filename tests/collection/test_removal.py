import os
import shutil
from contextlib import closing

import numpy as np
import pytest

import engine
from engine import curation
from engine.annotations import remarks
from engine.collection import inventory
from engine.editing import synonym_review
from engine.evaluation import items, studies
from engine.ontology.concepts import Concept, Ontology
from engine.operations import preview
from engine.pipeline import stages
from engine.retrieval.by_subject import find_by_subject
from tests import small
from tests.small import SECRET, SECRET_FILE, build, files_of, traces


@pytest.fixture
def source(tmp_path):
    return small.write(small.judgments(tmp_path / "documents"), {SECRET_FILE: SECRET})


@pytest.fixture
def run(source, tmp_path):
    return build(source, tmp_path / "w")


def purge(run, name=SECRET_FILE):
    """Gives the removal. The workspace is closed, since reading its file would drop SQLite's locks."""
    run.workspace.close()
    return engine.remove(run.workspace.path, name, purge=True)


def test_removal_extends_the_run_and_says_what_remains(run):
    remarks.note_document(run.workspace, engine.describe(run, SECRET_FILE).document.id, "Ask her")
    removal = engine.remove(run.workspace, SECRET_FILE)
    after = run.workspace.run()
    assert (after.record.mode, after.record.parent) == ("extended", run.id)
    assert SECRET_FILE not in files_of(after)
    assert small.placement(after).items() < small.placement(run).items()
    assert (len(engine.search(after, "Zabrowick")), bool(engine.search(run, "Zabrowick"))) == (0, True)
    assert "run 1 and for 1 of your notes" in removal.remains()
    assert [item.file for item in inventory.lists(run.workspace)["removed"]] == [SECRET_FILE]


@pytest.mark.parametrize("purged", [False, True])
def test_a_document_stays_out_when_its_folder_is_built_again(run, source, purged, tmp_path):
    engine.remove(run.workspace, SECRET_FILE, purge=purged)
    current = run.workspace.current
    assert build(source, run.workspace).id == current
    os.utime(source / SECRET_FILE, (0, 0))
    assert build(source, run.workspace).id == current
    assert SECRET_FILE not in files_of(build(source.rename(tmp_path / "moved"), run.workspace, fresh=True))
    stages = []
    build(tmp_path / "moved", run.workspace, progress=lambda stage, *_: stages.append(stage))
    assert "Reading files" not in stages
    run.workspace.close()
    assert bool(traces(run.workspace.path)) != purged


def test_a_removal_can_be_undone_and_a_purged_document_read_again(run, source):
    engine.remove(run.workspace, SECRET_FILE)
    assert curation.restore(run.workspace, SECRET_FILE) == 1
    assert small.placement(run.workspace.run()) == small.placement(run)
    (entry,) = engine.remove(run.workspace, SECRET_FILE, purge=True).documents
    build(source, run.workspace)
    assert curation.restore(run.workspace, entry.id) == 0
    assert engine.search(build(source, run.workspace), "Zabrowick")


def test_the_last_document_cannot_be_removed_but_can_be_purged(tmp_path):
    run = build(small.write(tmp_path / "one", {SECRET_FILE: SECRET}), tmp_path / "w")
    with pytest.raises(engine.LexmapError, match="leave the map empty"):
        engine.remove(run.workspace, SECRET_FILE)
    assert run.workspace.documents.current() == run.space.documents
    purge(run)
    assert not traces(tmp_path / "w")
    assert run.workspace.current is None
    assert len(build(small.judgments(tmp_path / "more", 0, 2), run.workspace).entries) == 2


def test_a_purge_leaves_no_trace_in_any_kind_of_run(run, source, tmp_path):
    workspace, secret = run.workspace, engine.describe(run, SECRET_FILE)
    assert {"zabrowick", "quillfeath"} <= set(run.space.terms.keys)
    other = engine.describe(run, small.SAMPLE_FILES[0].name)
    remarks.note_document(workspace, secret.document.id, "Ring Zabrowick")
    remarks.collect(workspace, secret.document.id, 0, 20)
    remarks.note_document(workspace, other.document.id, "Keep me")
    remarks.adopt_labels(run, other.placements[0].unit.path, ["Zabrowick", "tax"])
    synonym_review.reject(workspace, "Zabrowick", "Trusts")
    engine.tune(workspace, segment_size=500, dimensions=0, stemming=False)
    engine.tune(workspace, preset="default", segment_size=0, labeller="literal")
    engine.tune(workspace, preset="default", flat="4x4")
    engine.enrich(workspace, Ontology((Concept("Trusts", synonyms=("trust",)), Concept("shares", weight=0))))
    small.write(source, {SECRET_FILE: SECRET + "Zabrowick has paid."})
    build(small.judgments(source, 8, 10), workspace)
    engine.remove(workspace, SECRET_FILE)
    before = {record.id: small.placement(workspace.run(record.id)) for record in workspace.runs()}

    removal = purge(run, SECRET_FILE)
    assert (len(removal.documents), removal.remarks, removal.runs) == (2, 2, [])
    assert not traces(workspace.path)
    assert [record.id for record in small.check_whole(workspace.path)] == list(before)
    gone = tuple(entry.id for entry in removal.documents)
    for id, placed in before.items():
        after = workspace.run(id)
        assert small.placement(after) == {
            segment: path for segment, path in placed.items() if not segment.startswith(gone)
        }
        assert all(np.isfinite(grid.weights).all() for grid in after.hierarchy.maps.values())
        assert find_by_subject(after, "The tax authority and the Court").units
        # The index shares the beginnings of words, so its bytes alone would not show them.
        table = f"search_{after.settings.segment_size}_words"
        assert not set(workspace.database.column(f"SELECT term FROM {table}")) & set(small.SECRET_WORDS)
    assert [note.text for note in remarks.notes(workspace.run())] == ["Keep me"]
    assert list(remarks.adopted_labels(workspace.run(1)).values()) == [["tax"]]
    assert len(build(small.judgments(source, 10, 11), workspace).entries) == 11


def test_a_purge_takes_the_passages_out_of_studies(workspace):
    excerpt = items.create_example(workspace).items[0].sets[0].excerpts[0]
    file = workspace.documents.entry(excerpt.document).file
    engine.remove(workspace, excerpt.document, purge=True)
    assert studies.load(workspace).items[0].purged
    workspace.close()
    assert not traces(workspace.path, [file.lower()])
    assert excerpt not in studies.load(workspace).items[0].sets[0].excerpts


def test_the_log_is_scrubbed_while_others_have_the_workspace_open(run, tmp_path):
    onlooker = engine.Workspace(run.workspace.path)
    assert engine.search(onlooker.run(), "Zabrowick")
    engine.remove(run.workspace, SECRET_FILE, purge=True)
    assert not engine.search(onlooker.run(), "Zabrowick")
    assert not traces(run.workspace.path)


def test_no_weight_keeps_the_shape_of_a_purged_document(run):
    run = engine.tune(run.workspace, flat="2x2")
    rows = run.space.document_rows(run.document_index[engine.describe(run, SECRET_FILE).document.id])
    before, unit = run.hierarchy.locate(run.hierarchy.unit_of(rows[0]))
    purge(run)
    after = run.workspace.run()
    top = after.hierarchy.top
    assert not np.allclose(top.weights[unit], before.weights[unit], atol=1e-3)
    if top.sizes[unit]:
        assert np.allclose(top.weights[unit], after.space.points[0][top.unit_rows(unit)].mean(axis=0), atol=1e-3)


def test_a_term_that_others_inflect_differently_takes_their_spelling(tmp_path):
    texts = {"a.txt": "The glimmerings of the harbour. " * 9, "b.txt": "A glimmer of the sea.", "c.txt": "Tax is due."}
    run = build(small.write(tmp_path / "d", texts), tmp_path / "w")
    assert "glimmerings" in run.space.terms.spellings
    purge(run, "a.txt")
    assert "glimmer" in run.workspace.run().space.terms.spellings
    assert not traces(tmp_path / "w", ["glimmerings", "harbour"])


def test_a_purge_names_the_copies_that_stay(run, source):
    shutil.copy(source / SECRET_FILE, source / "copy.txt")
    assert "still stored as copy.txt" in purge(build(source, run.workspace)).remains()
    assert engine.search(run.workspace.run(), "Zabrowick")


def test_one_row_of_a_table_is_purged_alone(tmp_path):
    rows = "title,text\nFirst,The court hears the appeal on the tax.\nSecond,Mrs Zabrowick owes the tax on the trust.\n"
    source = small.write(tmp_path / "d", {"rows.csv": rows})
    run = build(source, tmp_path / "w")
    purge(run, engine.search(run, "Zabrowick").passages()[0].document.id)
    small.write(source, {"rows.csv": rows + "Third,The court dismisses the appeal.\n"})
    assert sorted(entry.title for entry in build(source, run.workspace).entries) == ["First", "Third"]
    run.workspace.close()
    assert not traces(tmp_path / "w")


def test_a_draft_from_before_a_purge_cannot_bring_the_document_back(run):
    draft = preview(run, {"seed": 5})
    purge(run)
    with pytest.raises(engine.LexmapError, match="purged"):
        run.workspace.save(draft)


@pytest.mark.parametrize("stage", ["prepare", "count_collection"])
def test_a_preview_that_a_purge_overtakes_caches_none_of_its_words(run, stage, monkeypatch):
    work = getattr(stages, stage)

    def overtaken(*arguments):
        done = work(*arguments)
        with closing(engine.Workspace(run.workspace.path)) as other:
            engine.remove(other, SECRET_FILE, purge=True)
        return done

    monkeypatch.setattr(stages, stage, overtaken)
    with pytest.raises(engine.LexmapError, match="purged"):
        preview(run, {"stemming": False})
    run.workspace.close()
    assert not traces(run.workspace.path)


@pytest.mark.parametrize("noted", [False, True])
def test_a_document_that_nothing_needs_any_more_does_not_linger(run, source, noted):
    if noted:
        remarks.note_document(run.workspace, engine.describe(run, SECRET_FILE).document.id, "Ask her")
    (source / SECRET_FILE).unlink()
    build(source, run.workspace)
    curation.delete_run(run.workspace, run.id)
    assert len(remarks.notes(run.workspace.run())) == noted
    run.workspace.close()
    assert bool(traces(run.workspace.path)) == noted
    small.check_whole(run.workspace.path)
