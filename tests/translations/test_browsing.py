"""Language versions count once, and a unit is named in one language."""

import re

import numpy as np
import pytest

import engine
from engine.browsing.filters import facet_counts, facets, select
from engine.browsing.passages import typical
from engine.browsing.side_by_side import side_by_side
from engine.browsing.summaries import summary
from engine.browsing.units import all_units, unit_rows
from engine.browsing.who_has import having_and_lacking, who_has
from engine.errors import LexmapError
from tests import small
from tests.translations.texts import DEALS, LEASE, LOAN, lease

GERMAN, ENGLISH = (" ".join(texts).lower() for texts in ((LEASE["de"], LOAN), (LEASE["en"],)))


@pytest.fixture(scope="module")
def run(tmp_path_factory, model_folder):
    """The point map of three leases in both languages."""
    home = tmp_path_factory.mktemp("leases")
    files = {f"{deal}.{code}.txt": lease(code, deal) for deal in range(3) for code in LEASE}
    return engine.build(small.write(home / "documents", files), home / "w", meaning=True, embed=False, map="points")


def files(run, documents):
    return sorted(run.entries[document].file for document in documents)


def test_tiles_filters_and_lists_count_a_lease_once(run):
    assert max(unit.documents for unit in engine.show(run)) == 3
    assert facets(run)["language"] == {"de": 3, "en": 3}
    assert facet_counts(run, np.ones(len(run.space.segments), bool), {}) == facets(run)
    assert max(facets(run)["part"].values()) == 3
    for unit in engine.show(run):
        assert len(typical(run, unit.path).documents) == unit.documents


def test_a_list_has_the_version_in_the_readers_language(run):
    for code in LEASE:
        listed = typical(run.in_language(code), "")
        assert files(run, listed.documents) == [f"{deal}.{code}.txt" for deal in range(3)]
        assert len(listed.rows) == len(run.space.segments)
        assert run.space.segments.documents[listed.rows[0]] in listed.documents


def test_a_summary_quotes_no_clause_in_two_languages(run):
    german = run.in_language("de")
    units = [unit for unit in engine.show(run) if len(unit_rows(run, unit.path, select(run, {"language": ["de"]})))]
    assert {said.document.language for unit in units for said in summary(german, unit.path)} == {"de"}


def test_a_lease_lacks_nothing_that_its_translation_has(run):
    german = np.array(run.space.document_rows(run.document_index[engine.describe(run, "0.de.txt").document.id]))
    having, lacking = having_and_lacking(run, german)
    assert (files(run, having), files(run, lacking)) == (["0.de.txt"], ["1.en.txt", "2.en.txt"])


def test_a_column_of_who_has_it_has_as_many_cells_as_its_count(run):
    table = who_has(run)
    filled = np.array([list(map(bool, table.cells(document))) for document in table.documents.tolist()])
    assert len(filled) == 3
    assert filled.sum(axis=0).tolist() == [unit.documents for unit in table.units]


@pytest.mark.parametrize(("code", "text"), [("", ENGLISH), ("en", ENGLISH), ("de", GERMAN), ("xx", ENGLISH)])
def test_labels_are_in_the_chosen_language_wherever_a_unit_has_it(run, code, text):
    having = select(run, {"language": ["de" if code == "de" else "en"]})
    units = [unit for unit in all_units(run.in_language(code)) if len(unit_rows(run, unit.path, having))]
    words = {word for unit in units for label in unit.labels for word in re.findall(r"\w+", label.text.lower())}
    assert len(words) > 5
    assert {word for word in words if word[:4] not in f"{text} {DEALS}".lower()} == set()


def test_the_language_follows_a_reader_to_the_other_map(run):
    subjects = run.workspace.run()
    assert (
        engine.show(subjects.in_language("de"), map="points") == engine.show(run.in_language("de")) != engine.show(run)
    )


def test_a_collection_in_one_language_has_no_other(sample_run):
    assert sample_run.in_language("xx") is sample_run.in_language(sample_run.languages[0]) is sample_run


def test_side_by_side_puts_clause_beside_clause(run):
    both = side_by_side(run, engine.describe(run, "1.en.txt").document)
    assert both.right.document.file == "1.de.txt"
    assert both.is_by_number
    assert [(list(row.left), list(row.right)) for row in both.rows] == [([n], [n]) for n in range(10)]
    assert both.row_at(both.left.text.index("bakery")) == 4


def test_a_document_without_a_translation_says_so(sample_run):
    with pytest.raises(LexmapError, match="no other language version"):
        side_by_side(sample_run, sample_run.entries[0])
