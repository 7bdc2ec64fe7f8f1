"""Which language names a unit, and which terms belong to a language."""

from types import SimpleNamespace

import numpy as np
import pytest
from scipy import sparse

import engine
from engine.browsing.spellings import spell_ahead, spellers
from engine.browsing.units import all_units, show
from engine.labels.spoken import Spoken, by_frequency
from engine.som.paths import format_path
from tests import small


def test_the_commonest_language_comes_first_and_english_wins_a_near_tie():
    assert by_frequency(["de"] * 27 + ["en"] * 26) == ["en", "de"]
    assert by_frequency(["it", "de", "", "", "", "en", "it"]) == ["it", "de", "en"]


def naming(units, wanted, groups=None):
    """The language that names each unit. A unit is {language: the number of segments of each of its documents}."""
    documents = [(n, code, size) for n, unit in enumerate(units) for code, sizes in unit.items() for size in sizes]
    members, languages, sizes = zip(*documents, strict=True)
    spoken = Spoken(languages, np.repeat(np.arange(len(sizes)), sizes))
    grid = SimpleNamespace(rows=np.arange(sum(sizes)), members=np.repeat(members, sizes))
    chosen = spoken.choose(grid, np.array(groups or range(len(units))), spoken.codes.index(wanted))
    return [spoken.codes[n] for n in chosen]


def test_a_unit_with_too_little_text_in_a_language_is_named_in_its_commonest():
    units = [{"en": [30], "it": [3]}, {"en": [30], "it": [2]}, {"de": [3, 2], "en": [2]}, {"de": [4]}]
    assert naming(units, "it") == ["it", "en", "de", "de"]
    assert naming(units, "en") == ["en", "en", "en", "de"]
    assert naming(units, "en", groups=[0, 1, 0, 0]) == ["en"] * 4


def test_a_few_documents_do_not_name_a_unit_of_many():
    units = [{"en": [20] * english, "it": [20] * italian} for english, italian in [(7, 3), (6, 3), (20, 4), (2, 1)]]
    assert naming(units, "it") == ["en", "it", "it", "it"]


def test_translations_fall_back_on_one_language_and_not_on_the_wordiest_of_each_unit():
    units = [{"en": [11], "de": [13], "it": [14]}, {"en": [8], "de": [10], "it": [8]}, {"pl": [9]}]
    assert naming(units, "pl") == ["en", "en", "pl"]


def test_a_quoted_term_is_foreign_and_a_shared_one_is_not():
    quoted, shared = [1] * 10 + [1] + [0] * 9, [1, 0] * 10
    matrix = sparse.csr_array(np.array([quoted, shared], np.float32).T)
    assert Spoken(["en"] * 10 + ["it"] * 10, np.arange(20)).at_home(matrix).tolist() == [[True, True], [False, True]]


def test_a_stem_that_two_languages_share_is_spelt_in_each(tmp_path):
    english = "The parties agree that the arbitration is held in the city, and that the {} shall be paid by the loser."
    italian = "Le parti convengono che un arbitrato si svolge nella città, e che il {} è pagato dalla parte che perde."
    texts = [*map(english.format, ("fee", "tax", "rent")), *map(italian.format, ("costo", "dazio", "canone"))]
    folder = small.write(tmp_path / "documents", {f"{n}.txt": text for n, text in enumerate(texts)})
    run = engine.build(folder, tmp_path / "w", max_share=1)
    term, grid = run.space.terms.keys.index("arbitr"), run.hierarchy.top
    whole = np.zeros(grid.units, int)
    assert [spellers(run, grid, whole, code)[0](term) for code in ("en", "it")] == ["arbitration", "arbitrato"]


@pytest.mark.parametrize("code", ["en", "it"])
def test_spelling_all_units_at_once_gives_what_each_map_shows(tmp_path, code):
    english, italian = "Any dispute goes to arbitration", "Ogni controversia va in arbitrato"
    others = ["The tenant pays the rent for the house", "Il venditore consegna la merce al compratore"]
    (folder := tmp_path / "docs").mkdir()
    for n, sentence in enumerate([english, italian, *others] * 6):
        (folder / f"{n}.txt").write_text(f"{sentence} {n}. " * 20)
    built = engine.build(folder, tmp_path / "workspace")
    assert {"en", "it"} <= set(built.languages)
    at_once, one_by_one = (engine.Workspace(tmp_path / "workspace").run().in_language(code) for _ in range(2))
    spell_ahead(at_once, lambda named: range(len(built.space.terms)))
    assert all_units(at_once) == [u for path in built.hierarchy.maps for u in show(one_by_one, format_path(path))]
    for run in (at_once, one_by_one):
        grid, term = run.hierarchy.top, run.space.terms.keys.index("arbitr")
        spell = spellers(run, grid, np.zeros(grid.units, int), code)[0]
        assert spell(term) == {"en": "arbitration", "it": "arbitrato"}[code]
