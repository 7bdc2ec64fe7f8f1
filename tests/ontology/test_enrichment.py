"""Enrichment on a few lines, with every number worked by hand."""

from math import log

import numpy as np
import pytest

from engine.arrays import from_entries
from engine.corpus.document import Block
from engine.errors import LexmapError
from engine.ontology.concepts import MAX_DEPTH, Concept, Ontology
from engine.ontology.enrichment import check_ontology, enrich_counts, features_like, with_consequences
from engine.settings import Settings
from engine.vectors.counts import count_collection
from engine.vectors.shards import Corpus, prepare
from engine.vectors.space import add_documents, fit_space

PLAIN = {"weighting": "plain", "dimensions": 0, "context": 0}


def corpus_of(texts, settings, languages=None):
    """Each text is a document. A dict gives a document in parts."""
    documents = []
    for text, language in zip(texts, languages or ["en"] * len(texts), strict=True):
        parts, blocks, start = text if isinstance(text, dict) else {"body": text}, [], 0
        for part, words in parts.items():
            blocks.append(Block(start, start + len(words), part))
            start += len(words) + 1
        documents.append(("\n".join(parts.values()), blocks, language))
    return Corpus.join([prepare(documents, settings)])


def enriched(texts, *concepts, parts=None, languages=None, **settings):
    settings = Settings(**PLAIN | settings)
    corpus = corpus_of(texts, settings, languages)
    features = enrich_counts(count_collection(corpus, settings), corpus, Ontology(concepts, parts or {}), settings)
    return features, fit_space([str(n) for n in range(len(texts))], corpus.segments, features, settings)


def column(matrix, terms, name):
    """A concept goes before the term that it replaced."""
    return matrix[:, [len(terms) - 1 - terms.spellings[::-1].index(name)]].toarray()[:, 0].tolist()


def counted(name, texts, *concepts, **options):
    features, _ = enriched(texts, *concepts, **options)
    return pytest.approx(column(features.counts, features.terms, name))


def weighed(space, name):
    return column(space.matrix, space.terms, name)


def test_replace_adds_the_counts_of_synonyms_and_takes_their_place():
    features, space = enriched(["car lorry lorry tax", "vehicle fish", "fish"], Concept("Vehicle", ("car", "lorry")))
    assert column(features.counts, features.terms, "Vehicle") == [3, 1, 0]
    assert weighed(space, "car") == weighed(space, "lorry") == weighed(space, "vehicle") == [0, 0, 0]
    assert weighed(space, "Vehicle")[0] / weighed(space, "tax")[0] == pytest.approx(3 * log(3 / 2) / log(3))


@pytest.mark.parametrize("weight", [0.5, 1, 2, 7])
def test_weight_multiplies_tf_idf(weight):
    _, space = enriched(["privacy privacy tax", "fish"], Concept("privacy", weight=weight))
    length = (4 * weight**2 + 1) ** 0.5
    assert weighed(space, "privacy") == pytest.approx([2 * weight / length, 0])
    assert weighed(space, "tax") == pytest.approx([1 / length, 0])


def test_doubling_doubles_under_the_default_weighting_too():
    texts = ["privacy privacy tax", "fish privacy", "tax fish fish", "milk"]
    once, twice = (enriched(texts, Concept("privacy", weight=w), weighting="topical")[1] for w in (1, 2))
    assert twice.idf[-1] == pytest.approx(2 * once.idf[-1])


def test_a_match_counts_half_for_each_step_up():
    concepts = Concept("Law"), Concept("Tax", broader=("Law",)), Concept("Excise", broader=("Tax",))
    texts = ["excise excise", "tax excise", "law fish"]
    assert counted("Excise", texts, *concepts) == [2, 1, 0]
    assert counted("Tax", texts, *concepts) == [1, 1.5, 0]
    assert counted("Law", texts, *concepts) == [0.5, 0.75, 1]


def test_a_broader_concept_is_fit_to_label_only_if_it_covers_more_than_one_thing():
    concepts = [Concept(name, broader=("Tax",)) for name in ("Excise", "Levy")] + [Concept("Tax")]
    umbrella, echo = (enriched([text, "fish"], *concepts)[0].terms.fitness[-1] for text in ("excise levy", "excise"))
    assert (umbrella, echo) == pytest.approx((1, 0.05))


def test_an_ignored_concept_counts_for_nothing_above_it():
    assert counted("Tax", ["excise fish", "tax"], Concept("Tax"), Concept("Excise", (), ("Tax",), 0)) == [0, 1]


def test_phrases_match_inflected_and_overlapping_entries_count_once():
    concept = Concept("Value added tax", ("tax", "taxable person"))
    texts = ["Value-added taxes are due.", "Taxable persons pay tax.", "The value. Added fish."]
    assert counted("Value added tax", texts, concept) == [1, 2, 0]


def test_entries_match_in_each_language_and_never_as_function_words():
    concept = Concept("Dismissal", ("Kündigung", "licenciement collectif", "or"))
    texts = ["dismissals or fish", "Die Kündigungen", "les licenciements collectifs"]
    assert counted("Dismissal", texts, concept, languages=["en", "de", "fr"]) == [1, 1, 1]


@pytest.mark.parametrize(
    ("entry", "form"), [("policy", "policies"), ("policies", "policy"), ("transfer", "transferred"), ("TAX", "taxes")]
)
def test_inflections_match_even_where_another_form_is_commoner(entry, form):
    assert counted(entry, [form, "fish"], Concept(entry)) == [1, 0]


def test_a_word_does_not_claim_another_of_the_same_stem():
    texts = ["animals and an animal", "animism", "state aid and aids", "AIDS"]
    concepts = Concept("Animism"), Concept("AIDS", ("immune deficiency",))
    features, space = enriched(texts, *concepts)
    assert column(features.counts, features.terms, "Animism") == [0, 1, 0, 0]
    assert features.counts[:, [-1]].toarray()[:, 0].tolist() == [0, 0, 0, 1]
    assert features.weights[[space.terms.keys.index("anim"), space.terms.keys.index("aid")]].all()


def test_a_synonym_spares_a_commoner_noun_that_looks_like_its_inflection():
    texts = ["training training training", "a train and trains", "customs customs customs", "customer", "fish"]
    assert counted("Railway", texts, Concept("Railway", ("train",))) == [0, 2, 0, 0, 0]
    assert counted("Client", texts, Concept("Client", ("customer",))) == [0, 0, 0, 1, 0]
    assert counted("Train", texts, Concept("Train")) == [3, 2, 0, 0, 0]


def test_concepts_survive_the_cut_offs_and_may_have_no_hits():
    texts = ["court fish rarity", "court fish", "court milk", "court milk"]
    concepts = Concept("Rarity"), Concept("Court"), Concept("Nowhere", weight=50)
    features, space = enriched(texts, *concepts, min_share=0.5, max_share=0.5)
    assert sorted(features.terms.spellings[: space.first_concept]) == ["fish", "milk"]
    assert features.counts[:, space.first_concept :].sum(axis=0).tolist() == [1, 4, 0]
    assert weighed(space, "Rarity")[0] > 0
    assert np.isfinite(space.points[0].toarray()).all()


def test_a_context_rule_counts_its_confidence_within_its_distance_in_any_order():
    rule = Concept("Language rights", rule='language NEAR/3 "criminal proceedings" CONFIDENCE 0.8')
    texts = [
        "language used in criminal proceedings",
        "language now used in criminal proceedings",
        "criminal proceedings, whose tongue is German",
        "language rights",
        "criminal proceedings",
    ]
    assert counted("Language rights", texts, rule, Concept("Language", ("tongue",))) == [0.8, 0, 0.8, 0, 0]


def test_all_terms_of_a_context_rule_are_near_each_other():
    rule = Concept("Trio", rule="fish NEAR/2 milk NEAR/2 wine")
    assert counted("Trio", ["wine fish milk", "wine red fish red milk"], rule) == [1, 0]


def test_a_meta_rule_combines_concepts_narrower_ones_and_rules():
    concepts = (
        Concept("Pay"),
        Concept("Wage", broader=("Pay",)),
        Concept("Tax"),
        Concept("Sexes", rule="men NEAR/2 women", weight=0),
        Concept("Equal pay", rule="Pay AND Sexes AND NOT Tax"),
    )
    texts = ["pay for men and women", "wages of women and men", "pay tax, men and women", "pay men"]
    assert counted("Equal pay", texts, *concepts) == [1, 1, 0, 0]


@pytest.mark.parametrize(("scope", "expected"), [("", [0, 0, 0]), (" IN DOCUMENT", [1, 1, 0])])
def test_a_meta_rule_holds_in_a_segment_or_a_document(scope, expected):
    texts = [{"grounds": "pay", "operative": "tax"}, "pay"]
    assert (
        counted("Both", texts, Concept("Pay"), Concept("Tax"), Concept("Both", rule="Pay AND Tax" + scope)) == expected
    )


def test_part_weights_scale_segments_and_zero_takes_them_off_the_map():
    texts = [{"parties": "agent", "grounds": "fish", "costs": "milk"}, "wine"]
    _, space = enriched(texts, parts={"grounds": 2, "costs": 0.5, "parties": 0})
    assert np.linalg.norm(space.matrix.toarray(), axis=1).tolist() == pytest.approx([0, 2, 0.5, 1])


def test_part_weights_set_the_parts_of_a_whole_document_against_each_other():
    texts = [{"grounds": "fish", "costs": "milk"}, "wine"]
    _, space = enriched(texts, Concept("Milk"), parts={"grounds": 2, "costs": 0.5}, segment_size=0)
    assert weighed(space, "fish")[0] / weighed(space, "Milk")[0] == pytest.approx(4)


def test_an_ignored_term_weighs_nothing_alone_or_in_a_phrase_and_names_no_concept():
    texts = ["The customs duty. The customs duty. The customs duty. The fish.", "The milk."]
    assert any(weighed(enriched(texts)[1], "customs duty"))
    _, space = enriched(texts, Concept("duties", weight=0), Concept("Fish duty", ("fish",)))
    assert not any(weighed(space, "customs duty") + weighed(space, "duty") + weighed(space, "duties"))
    assert any(weighed(space, "Fish duty"))
    assert space.terms.fitness[-1] < 0


def test_ignoring_a_word_spares_another_of_its_stem():
    texts = ["The employment. " * 9 + "The national employer. " * 3, "The milk."]
    _, space = enriched(texts, Concept("employer", weight=0))
    assert any(weighed(space, "employment"))
    assert not any(weighed(space, "national employer"))


def test_further_text_is_weighed_like_the_collection():
    texts, concepts = ["car tax", "lorry fish", "fish milk"], (Concept("Vehicle", ("car", "lorry"), weight=6),)
    settings = Settings(**PLAIN)
    _, space = enriched(texts, *concepts)
    corpus = corpus_of(texts[1:2], settings)
    features = features_like(space, corpus, Ontology(concepts), settings)
    longer = add_documents(space, space, ["again"], corpus.segments, features, settings)
    assert longer.matrix[[3]].toarray() == pytest.approx(space.matrix[[1]].toarray())
    assert longer.points[0][[3]].toarray() == pytest.approx(space.points[0][[1]].toarray())


def test_a_long_chain_of_meta_rules_is_followed_to_its_end():
    chain = [Concept(f"C{n}", rule=f"NOT C{n + 1}") for n in range(3000)]
    ontology = Ontology((*chain, Concept("C3000")))
    matches = from_entries(np.array([0]), np.array([3000]), None, (2, 3001))
    assert not ontology.problems()
    assert with_consequences(matches, ontology, np.arange(2)).toarray()[:, :2].tolist() == [[1, 0], [0, 1]]


def test_a_chain_of_broader_concepts_is_held_to_its_limit():
    def chain(levels):
        return Ontology((Concept("C0"), *(Concept(f"C{n + 1}", broader=(f"C{n}",)) for n in range(levels))))

    assert not chain(MAX_DEPTH).problems()
    deep = chain(3000)
    assert max(map(len, deep.ancestors())) == MAX_DEPTH + 1
    with pytest.raises(LexmapError, match=f'"C101" has over {MAX_DEPTH} levels above it'):
        check_ontology(deep)
