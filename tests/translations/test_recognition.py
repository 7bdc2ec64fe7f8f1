"""Language versions by their text, with the real model."""

import pytest

import engine
from engine.browsing.network import works_of
from engine.browsing.translations import count_works, translations_of
from engine.pipeline import translations as stage
from engine.translations import stored
from tests.cases import Collection
from tests.translations.texts import DEALS, FILES, LOAN, lease

pytestmark = pytest.mark.usefixtures("model_folder")


def pairs(run):
    return sorted(
        (one.file, other.file) for one in run.entries for other in translations_of(run, one) if one.file < other.file
    )


@pytest.fixture
def leases(tmp_path):
    return Collection(tmp_path, FILES, meaning=True, embed=False)


def test_a_translation_is_recognised_and_other_deals_on_its_template_are_not(leases):
    assert pairs(leases.run) == [("a.txt", "b.txt")]
    assert count_works(leases.run) == len(set(works_of(leases.run))) == 3
    assert stored.load(leases.workspace).model.startswith("granite")


def test_the_same_names_and_numbers_in_another_text_make_no_pair(tmp_path):
    assert pairs(Collection(tmp_path, FILES | {"b.txt": LOAN.format(**DEALS[0])}, meaning=True, embed=False).run) == []


def test_file_names_make_no_pair(tmp_path):
    files = {"lease.en.txt": lease("en", 0), "lease.de.txt": lease("de", 1), "c.txt": lease("en", 2)}
    assert pairs(Collection(tmp_path, files, meaning=True, embed=False).run) == []


def test_text_is_compared_only_while_meaning_is_on(tmp_path):
    collection = Collection(tmp_path, FILES)
    assert pairs(collection.run) == []
    assert pairs(collection.build(meaning=True, embed=False)) == [("a.txt", "b.txt")]
    assert pairs(collection.build(meaning=False)) == []


def test_pairs_outlast_the_model_and_a_new_name(leases, monkeypatch):
    monkeypatch.setattr(stage, "model_folder", lambda workspace: None)
    leases.move("b.txt", "z.txt")
    leases.build()
    assert pairs(engine.Workspace(leases.workspace.path).run()) == [("a.txt", "z.txt")]


def test_the_model_is_not_asked_about_a_pair_twice(leases, monkeypatch):
    monkeypatch.setattr(stage, "load", lambda folder: pytest.fail("The model was loaded."))
    leases.move("b.txt", "z.txt")
    assert pairs(leases.build()) == [("a.txt", "z.txt")]


def test_a_purge_leaves_no_trace_of_the_pair(leases):
    leases.purge("b.txt")
    assert stored.load(leases.workspace).hashes == []
    assert pairs(leases.run) == []
