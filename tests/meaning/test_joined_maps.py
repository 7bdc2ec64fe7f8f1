"""Maps that ignore language, with the real model."""

import shutil
from collections import defaultdict

import numpy as np
import pytest
from scipy import sparse

import engine
from engine.models import store
from engine.operations import use_meaning
from engine.pipeline.point_map import with_map
from engine.retrieval.readiness import was_made_without_model
from engine.tuning import lineage
from engine.vectors.across import towards_other_languages, without_languages
from engine.vectors.twins import leading_rows
from tests import small
from tests.meaning.subjects import ITALIAN, documents
from tests.translations.texts import DEALS, LEASE


def top_units(run):
    """For each top unit, the subjects and the languages of its documents."""
    held = defaultdict(lambda: (set(), set()))
    for row, document in enumerate(run.space.segments.documents):
        if path := run.hierarchy.unit_of(row):
            subject, language, _ = run.entries[document].file.split("-")
            held[path[0]][0].add(subject)
            held[path[0]][1].add(language)
    return list(held.values())


def joined_subjects(run):
    return {min(subjects) for subjects, languages in top_units(run) if len(languages) > 1 and len(subjects) == 1}


@pytest.fixture(scope="module")
def saved(model_folder, tmp_path_factory):
    folder = tmp_path_factory.mktemp("joined")
    small.build(small.write(folder / "d", documents()), folder / "w", meaning=True, embed=False).workspace.close()
    return folder


@pytest.fixture
def joined(saved, tmp_path):
    opened = engine.Workspace(shutil.copytree(saved / "w", tmp_path / "w"))
    yield opened
    opened.close()


@pytest.fixture
def model_is_missing(monkeypatch, tmp_path):
    monkeypatch.setattr(store, "models_folder", lambda: tmp_path / "none")


@pytest.mark.parametrize("map", ["subjects", "points"])
def test_a_subject_shares_tiles_across_languages_only_while_meaning_is_on(joined, map):
    run = with_map(joined.run(), map)
    assert joined_subjects(run) == {"tax", "asylum", "flights"}
    assert all(len(subjects) == 1 for subjects, _ in top_units(run))
    assert not joined_subjects(with_map(use_meaning(joined, False), map))


def test_similar_finds_the_subject_in_the_other_language(joined):
    files = [match.entry.file for match in engine.similar(joined.run(), "tax-en-0.txt", by="text", top=19)]
    assert sorted(files) == sorted(name for name in documents() if "tax" in name and name != "tax-en-0.txt")


def test_one_language_gives_the_same_map_with_meaning(model_folder, tmp_path):
    plain = small.build(small.write(tmp_path / "d", documents(languages=["en"])), tmp_path / "w")
    assert use_meaning(plain.workspace).id == plain.id


def test_adding_tuning_and_opening_need_no_model(joined, model_is_missing, tmp_path):
    first = joined.run()
    tuned = engine.tune(joined, tau1=0.15)
    assert tuned.record.space == first.record.space
    run = small.build(small.write(tmp_path / "more", documents([10], ["de"])), joined)
    assert (run.record.mode, run.space.model) == ("extended", first.space.model)
    assert all(len(subjects) == 1 for subjects, _ in top_units(run))
    assert with_map(run, "points").hierarchy.top.units > 1


def test_a_fresh_map_without_the_model_says_that_the_languages_lie_apart(joined, model_is_missing):
    notices = []
    run = small.build([], joined, dimensions=16, notify=notices.append)
    assert not run.space.model
    assert ["languages lie apart" in notice.text for notice in notices] == [True]


@pytest.mark.parametrize("turn_on", [use_meaning, lambda opened: small.build([], opened, meaning=True, embed=False)])
def test_a_point_map_made_without_the_model_says_so_and_is_joined_when_that_is_back(joined, tmp_path, turn_on):
    first = joined.run()
    with pytest.MonkeyPatch.context() as elsewhere:
        elsewhere.setattr(store, "models_folder", lambda: tmp_path / "none")
        assert was_made_without_model(with_map(first, "points"))
    assert not was_made_without_model(first)
    run = turn_on(joined)
    assert run.record.hierarchy == first.record.hierarchy
    assert joined_subjects(points := with_map(run, "points")) == {"tax", "asylum", "flights"}
    assert not was_made_without_model(points)
    assert turn_on(joined).id == run.id == joined.current


def test_a_new_language_gets_a_fresh_map(joined, tmp_path):
    notices, more = [], {f"flights-it-{n}.txt": ITALIAN * (n + 2) for n in range(3)}
    run = small.build(small.write(tmp_path / "more", more), joined, embed=False, notify=notices.append)
    assert (run.record.mode, sorted(run.space.languages)) == ("fresh", ["de", "en", "it"])
    assert any("new language" in notice.text for notice in notices)
    assert [subjects for subjects, languages in top_units(run) if "it" in languages] == [{"flights"}]


def test_a_language_of_a_few_words_lies_nearest_to_its_subject(joined, tmp_path):
    more = {f"flights-it-{n}.txt": ITALIAN * (n + 2) for n in range(3)}
    run = small.build(small.write(tmp_path / "more", more), joined, embed=False)
    files, points = [run.entries[document].file for document in run.space.segments.documents], run.space.points[0]
    nearest = np.argsort(-(points @ points[files.index("flights-it-0.txt")]))
    flights = sum(file.startswith("flights") for file in files)
    assert {files[row].split("-")[0] for row in nearest[:flights]} == {"flights"}


def test_a_new_language_without_the_model_is_said_to_be_placed_badly(joined, model_is_missing, tmp_path):
    notices, more = [], small.write(tmp_path / "more", {"flights-it-0.txt": ITALIAN * 2})
    assert small.build(more, joined, notify=notices.append).record.mode == "extended"
    assert ["in Italian may lie on the wrong tiles" in notice.text for notice in notices] == [True]


def test_without_a_projection_no_model_is_used(joined):
    assert not small.build([], joined, dimensions=0, embed=False).space.model


def test_the_steps_of_a_run_name_its_model(joined):
    assert lineage.is_exact(joined.run())
    assert lineage.steps(joined.run())[0].command.endswith(f"--model {store.DEFAULT_MODEL}")


@pytest.fixture(scope="module")
def leases(model_folder, tmp_path_factory):
    folder = tmp_path_factory.mktemp("leases")
    texts = {f"{n}-{code}.txt": text.format(**deal) for n, deal in enumerate(DEALS) for code, text in LEASE.items()}
    run = small.build(small.write(folder / "d", texts), folder / "w", meaning=True, embed=False)
    yield run
    run.workspace.close()


def test_similar_lists_the_own_translation_and_each_other_work_once(leases):
    files = [match.entry.file for match in engine.similar(leases, "0-de.txt")]
    assert sorted(files) == ["0-en.txt", "1-de.txt", "2-de.txt"]
    assert [match.entry.file for match in engine.similar(leases, "0-de.txt", top=2)] == files[:2]


@pytest.mark.parametrize("map", ["subjects", "points"])
def test_translations_lie_where_their_original_does(leases, map):
    run = with_map(leases, map)
    units = {
        entry.file: {run.hierarchy.unit_of(row) for row in run.space.document_rows(at)}
        for at, entry in enumerate(run.entries)
    }
    for number in range(len(DEALS)):
        one, other = units[f"{number}-en.txt"], units[f"{number}-de.txt"]
        assert one <= other or other <= one


def test_twins_keep_their_order_and_an_annex_has_none():
    original, translation, other = [0, 1, 0, 2], [0, 1, 1, 0, 2, 3], [0]
    matrix = sparse.csr_array(np.eye(4, dtype=np.float32)[translation + original + other])
    owners, languages = np.repeat([0, 1, 2], [6, 4, 1]), np.repeat([1, 0, 1], [6, 4, 1])
    leading = leading_rows(matrix, owners, np.array([0, 0, 2]), languages)
    assert leading.tolist() == [6, 7, 7, 8, 9, 5, 6, 7, 8, 9, 10]


def test_a_subject_that_one_language_alone_covers_is_not_drawn_to_another():
    vectors = np.array([[1, 0, 0], [1, 0, 0], [0.96, 0.28, 0], [0.28, 0, 0.96], [0.28, 0, 0.96]], np.float32)
    moved = towards_other_languages(vectors, np.arange(5), np.array([0, 0, 1, 1, 1]))
    assert moved[0] @ moved[2] > vectors[0] @ vectors[2]
    assert np.allclose(moved[3:], vectors[3:])


@pytest.mark.parametrize(("shift", "is_removed"), [(0, True), (5, False)])
def test_what_parts_two_languages_is_removed_only_if_they_share_subjects(shift, is_removed):
    languages, subjects = np.repeat([0, 1], 10), np.arange(20) % 5
    rows = np.c_[np.eye(10)[subjects + shift * languages], np.eye(2)[languages] / 2].astype(np.float32)
    basis = without_languages(np.eye(12, dtype=np.float32), sparse.csr_array(rows), languages, np.arange(20))
    assert np.allclose(rows[:10].mean(axis=0) @ basis, rows[10:].mean(axis=0) @ basis, atol=1e-5) == is_removed
