from dataclasses import replace

import numpy as np
import pytest

from engine.ontology.files import read_ontology, write_ontology
from engine.ontology.synonyms import as_ontology, suggest
from engine.ontology.wordsom import word_map
from tests.ontology.test_enrichment import enriched

TEXTS = [
    *["The value added tax. The VAT. The invoice."] * 4,
    *["The vessel. The trawler."] * 4,
    *["The authorisation. The milk."] * 3,
    "The authorization. The wine.",
    *["The trade mark. The wine. The TM."] * 3,
    "The trademark. The cheese.",
    "The cheese. The VA.",
]


@pytest.fixture(scope="module")
def space():
    return enriched(TEXTS)[1]


@pytest.fixture(scope="module")
def offered(space):
    return suggest(word_map(space), space.terms, space.first_concept)


def test_terms_of_the_same_segments_share_a_unit(space):
    words = word_map(space)
    unit = {space.terms.spellings[term]: n for n in range(words.grid.units) for term in words.unit_terms(n)}
    assert unit["vessel"] == unit["trawler"] != unit["VAT"] == unit["invoice"]
    assert np.array_equal(words.grid.members, word_map(space).grid.members)


def test_each_kind_of_synonym_is_offered(offered):
    kinds = {(suggestion.term, suggestion.concept): suggestion.kind for suggestion in offered}
    assert kinds["VAT", "value added tax"] == "abbreviation"
    assert kinds["authorization", "authorisation"] == kinds["trademark", "trade mark"] == "spelling"
    assert kinds.get(("trawler", "vessel"), kinds.get(("vessel", "trawler"))) == "neighbour"


def test_initials_alone_make_no_abbreviation(offered):
    assert "VA" not in [suggestion.term for suggestion in offered if suggestion.kind == "abbreviation"]


def test_suggestions_make_a_replacement_file(offered):
    ontology = read_ontology("replace.txt", write_ontology(as_ontology(offered), "replace"))
    assert "VAT" in ontology.concepts[ontology.index("value added tax")].synonyms


def test_a_word_that_two_languages_have_is_not_its_own_synonym(space):
    spellings = ["Italy" if spelling in ("vessel", "trawler") else spelling for spelling in space.terms.spellings]
    offered = suggest(word_map(space), replace(space.terms, spellings=spellings), space.first_concept)
    assert offered and all(suggestion.term != suggestion.concept for suggestion in offered)
