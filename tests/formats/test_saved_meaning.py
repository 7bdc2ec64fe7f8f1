"""`format-2-meaning.zip` holds all that format 2 can have and `format-2.zip` lacks. Never remake it.

Its texts are model-written: the subjects of `tests/meaning/`, the leases of `tests/translations/` and two judgments of
the sample. It was built with meaning on, and its remarks are scripted.
"""

import json
import zipfile
from pathlib import Path

import numpy as np
import pytest

import engine
from engine.annotations import marks, reading_list, remarks, searches
from engine.editing import synonym_review
from engine.evaluation import invitations, studies
from engine.models import store
from engine.pipeline.meaning import model_of
from engine.pipeline.passage_vectors import unread
from engine.pipeline.point_map import with_map
from engine.translations.works import work_numbers
from engine.workspace import embeddings
from engine.workspace.state import State
from tests import small
from tests.meaning.subjects import documents

MODEL = "granite-embedding-107m-multilingual@22cf78f83702"
READER = "reader 1"
WRITTEN = {
    "reading list": [
        ("Money", None),
        ("", "eine Kaution von 5550 Euro"),
        ("Due on the first working day", "The tenant shall pay a monthly rent of 1850 euros"),
        ("Repairs", None),
        ("", "The landlord shall keep the roof and the outer walls in good repair"),
        ("", "The tenant shall not sublet the premises"),
    ],
    "notes": [("Storm is missing", "fire, flood and theft")],
    "highlights": {"owner": ["nur als Bäckerei"], READER: ["at least 120 days"]},
    "marks": {
        "0123abcd": [(True, "The tenant shall leave a deposit of 5550 euros"), (False, "Der Vermieter hält das Dach")]
    },
    "searches": {
        "owner": [
            (
                "Kaution",
                "Mieter /s Kaution",
                {"map": ["points"], "by": ["both"], "sort": ["date"], "filter.language": ["de"]},
            )
        ],
        READER: [("refugee OR asylum", "refugee OR asylum", {})],
    },
    "names": [("Later name", "Earlier name")],
    "adopted on the point map": [["first", "second"]],
    "corrections": [{"title": "The Passau lease", "date": "2021-03-04"}],
    "rejected synonyms": ["landlord", "tenant"],
}


@pytest.fixture
def saved(tmp_path, monkeypatch):
    """The workspace, on a machine that lacks the model."""
    monkeypatch.setattr(store, "models_folder", lambda: tmp_path / "no models")
    zipfile.ZipFile(Path(__file__).with_name("format-2-meaning.zip")).extractall(tmp_path)
    workspace = engine.Workspace(tmp_path / "workspace")
    yield workspace
    workspace.close()


def written(run):
    """All that people wrote, with the words that it lies on."""
    workspace, people = run.workspace, ("owner", READER)

    def words(remark):
        return remark.document and workspace.documents.text(remark.document)[remark.start : remark.end]

    names = [one for one in remarks.names_and_labels(run) if not one.is_waiting]
    return {
        "reading list": [(entry.text, words(entry)) for entry in reading_list.entries(run)],
        "notes": [(note.text, words(note)) for note in remarks.notes(run)],
        "highlights": {person: list(map(words, remarks.highlights(run, person))) for person in people},
        "marks": {key: [(m.is_relevant, words(m)) for m in marks.marks(run, key)] for key in marks.keys(workspace)},
        "searches": {person: [one[1:] for one in searches.saved_searches(workspace, person)] for person in people},
        "names": [(name.text, remarks.replaced_text(workspace, name.id)) for name in names],
        "adopted on the point map": list(remarks.adopted_labels(with_map(run, "points")).values()),
        "corrections": list(filter(None, map(workspace.documents.corrections, run.space.documents))),
        "rejected synonyms": synonym_review.stored_terms(workspace),
    }


def translations(run):
    numbers = work_numbers(run.workspace, run.space.documents)
    pairs = ((run.entries[own].file, run.entries[first].file) for own, first in enumerate(numbers) if own != first)
    return list(map(sorted, pairs))


def embedded(run):
    """By file."""
    return {entry.file: embeddings.load(run.workspace.database, entry.key, MODEL) for entry in run.entries}


def test_both_maps_of_every_run_show_what_they_did(saved, tmp_path):
    runs = [saved.run(record.id, map) for map in ("subjects", "points") for record in saved.runs(map)]
    for run, then in zip(runs, json.loads((tmp_path / "exports.json").read_bytes()), strict=True):
        now = json.loads(engine.export(run))
        for name, rows in then.items():
            assert [{key: new[key] for key in old} for new, old in zip(now[name], rows, strict=True)] == rows
        assert (run.space.model, run.space.languages) == (MODEL, ["en", "de"])
    assert len(small.check_whole(saved.path)) == 3


def test_what_people_wrote_and_decided_is_there(saved):
    assert written(saved.run()) == WRITTEN
    assert (saved.name, saved.database.state(State.KEY)) == ("Two languages", "c0ffee12")
    assert saved.database.state(State.ADDRESS) == "http://127.0.0.1:8050/"
    assert [saved.documents.entry(id).file for id in saved.identities.removed()] == ["draft.txt"]
    assert [guest.name for guest in invitations.guests(saved)] == ["Script 1"]
    study = studies.load(saved)
    assert (study.name, study.map, len(study.items)) == ("Points", "points", 2)


def test_what_the_model_found_is_there_without_it(saved):
    run = saved.run()
    assert model_of(saved) == ("ibm-granite/granite-embedding-107m-multilingual", MODEL)
    assert translations(run) == [["lease-a.txt", "lease-b.txt"]]
    assert not unread(run)
    stored = embedded(run)
    assert stored["lease-a.txt"].ranges.tolist() == [[0, 26], [27, 147], [148, 587], [588, 1004]]
    assert stored["lease-a.txt"].vectors[0, :4].tolist() == [8, -1, 22, 2]
    means = {file: vectors.mean(axis=0) for file, (_, vectors) in stored.items()}
    german = {file: mean / np.linalg.norm(mean) for file, mean in means.items() if "-de-" in file}
    for subject in ("tax", "asylum", "flights"):
        assert max(german, key=lambda file: german[file] @ means[f"{subject}-en-0.txt"]).startswith(subject)
    with pytest.raises(engine.LexmapError, match="The language model is missing here"):
        engine.search(run, "Who mends the roof?", by="meaning")


def test_a_build_without_the_model_keeps_it_all(saved, tmp_path):
    before = saved.run()
    run = small.build(small.write(tmp_path / "more", documents([5], ["de"])), saved)
    assert (run.record.mode, len(run.entries)) == ("extended", len(before.entries) + 3)
    assert (run.space.model, run.space.languages) == (MODEL, ["en", "de"])
    assert written(run) == WRITTEN
    assert translations(run) == translations(before)
    assert sorted(entry.file for entry in unread(run)) == ["asylum-de-5.txt", "flights-de-5.txt", "tax-de-5.txt"]
    assert small.placement(before).items() <= small.placement(run).items()


def test_with_the_model_it_answers_at_once_and_a_build_keeps_it_all(model_folder, saved, tmp_path, monkeypatch):
    if model_folder.name != MODEL:
        pytest.skip("The hub now has another version of the model.")
    monkeypatch.setattr(store, "models_folder", lambda: model_folder.parent)
    hits = engine.search(saved.run(), "Must the airline pay if my baggage is lost?", by="meaning")
    assert not hits.caveats and hits.passages(1)[0].document.file.startswith("flights")
    before = embedded(saved.run())
    run = small.build(small.write(tmp_path / "more", documents([5], ["de"])), saved)
    assert run.record.mode == "extended" and not unread(run)
    assert written(run) == WRITTEN
    assert translations(run) == [["lease-a.txt", "lease-b.txt"]]
    after = embedded(run)
    assert all(np.array_equal(after[file].vectors, own.vectors) for file, own in before.items())
