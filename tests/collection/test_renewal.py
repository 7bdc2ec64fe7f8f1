"""A better reader reaches the documents that were stored before it, and old runs stay as they were."""

import shutil

import pytest

import engine
from engine.annotations import remarks
from engine.corpus import reading
from engine.evaluation import outcomes, studies
from engine.exports.files import as_json
from tests import small
from tests.cases import Collection, case, judged_study, table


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
    for name in ("files", "documents"):
        run.workspace.database.write(f"UPDATE {name} SET reader = reader - 1")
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
    assert small.build(source, first.workspace).record.space != first.record.space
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


def read_otherwise(monkeypatch, workspace, change):
    """From now on a better reader finds other lines in the same files."""
    make_document = reading.make_document

    def better(file, marked):
        marked.lines = [change(line) for line in marked.lines]
        return make_document(file, marked)

    monkeypatch.setattr(reading, "make_document", better)
    workspace.database.write("UPDATE files SET reader = reader - 1")


@pytest.mark.parametrize("has_moved", [False, True])
@pytest.mark.parametrize("is_garbled", [False, True])
def test_everything_survives_a_reader_that_finds_another_text(tmp_path, monkeypatch, is_garbled, has_moved):
    files = Collection(
        tmp_path, {f"{n}.txt": case(n) for n in range(9)} | {"rows.csv": table(map(case, (9, 10, 11)))}, flat="1x3"
    )
    workspace, old, words = files.workspace, files.entry("1.txt"), case(1).split("\n\n")[5]
    files.note("1.txt", words)
    files.note("rows.csv#3")
    workspace.documents.correct(old.id, {"title": "Mine"})
    remarks.rename_unit(files.run, engine.describe(files.run, old.id).placements[0].unit.path, "Waste")
    engine.remove(workspace, "2.txt")
    files.purge(["3.txt", "rows.csv#2"])
    # A text that was decoded wrongly has no three words in common with the right one.
    read_otherwise(
        monkeypatch,
        workspace,
        lambda line: line.replace(" ", " so ") if is_garbled else line.replace(" no ", " not any "),
    )
    for name in [file.name for file in files.source.iterdir()] * has_moved:
        files.move(name, f"sub/{name}")
    run, folder = files.build(), "sub/" * has_moved

    assert not set(run.space.documents) & set(workspace.run(1).space.documents)
    assert (len(run.entries), files.listed("removed"), files.holds(3), files.holds(9)) == (
        9,
        [f"{folder}2.txt"],
        False,
        False,
    )
    assert files.notes() == {"1.txt": None if is_garbled else f"{folder}1.txt", "rows.csv#3": f"{folder}rows.csv#3"}
    assert files.noted_words()[0] == (words if is_garbled else words.replace(" no ", " not any "))
    described = engine.describe(run, old.id)
    assert (described.document.title, described.placements[0].unit.title) == ("Mine", "Waste")
    assert files.build().id == run.id


def test_a_study_keeps_its_passages_and_its_labels_reach_the_new_texts(workspace, monkeypatch):
    study = judged_study(workspace)
    excerpt = study.items[0].sets[0].excerpts[0]
    text = workspace.documents.text(excerpt.document)
    read_otherwise(monkeypatch, workspace, lambda line: line.replace(" the ", " The "))
    run = small.build([], workspace)
    renewed = run.version_of(excerpt.document)
    assert (renewed.id != excerpt.document, workspace.documents.text(excerpt.document)) == (True, text)
    (adopted,) = outcomes.adopt(study)
    assert remarks.adopted_labels(run) == {adopted.path: adopted.labels}
    engine.remove(workspace, renewed.id, purge=True)
    assert excerpt not in studies.load(workspace).items[0].sets[0].excerpts
