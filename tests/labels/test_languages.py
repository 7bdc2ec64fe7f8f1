"""Which language names a unit, and which terms belong to a language."""

from types import SimpleNamespace

import numpy as np
from scipy import sparse

import engine
from engine.browsing.spellings import spellers
from engine.labels.spoken import Spoken, by_frequency
from tests import small


def test_the_commonest_language_comes_first_and_english_wins_a_near_tie():
    assert by_frequency(["de"] * 27 + ["en"] * 26) == ["en", "de"]
    assert by_frequency(["it", "de", "", "", "", "en", "it"]) == ["it", "de", "en"]


def test_a_unit_with_too_little_of_a_language_is_named_in_its_commonest():
    units = [["en"] * 30 + ["it"] * 3, ["en"] * 30 + ["it"] * 2, ["de"] * 5 + ["en"] * 2, ["de"] * 4]
    languages = [code for unit in units for code in unit]
    spoken = Spoken(languages, rows := np.arange(len(languages)))
    grid = SimpleNamespace(rows=rows, members=np.repeat(np.arange(4), [len(unit) for unit in units]))

    def chosen(groups, code):
        return [spoken.codes[n] for n in spoken.choose(grid, np.array(groups), spoken.codes.index(code))]

    assert chosen([0, 1, 2, 3], "it") == ["it", "en", "de", "de"]
    assert chosen([0, 1, 2, 3], "en") == ["en", "en", "en", "de"]
    assert chosen([0, 0, 1, 1], "en") == ["en"] * 4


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
