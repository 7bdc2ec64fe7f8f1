import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.errors import LexmapError
from engine.ontology.concepts import Concept, Ontology
from engine.ontology.files import FORMATS, read_ontology, read_ontology_file, write_ontology

ONTOLOGY = Ontology(
    (
        Concept("Freedom, security and justice"),
        Concept("Kündigung", ("notice, due",), ("Freedom, security and justice",), 0.5),
        Concept("=1+1", ("a|b", "<b>&"), weight=0),
        Concept("Language", rule='"criminal proceedings" NEAR/10 language CONFIDENCE 0.8', weight=2),
    ),
    {"grounds": 2, "costs": 0},
)
PREFIXES = """@prefix s: <http://www.w3.org/2004/02/skos/core#> . @prefix xl: <http://www.w3.org/2008/05/skos-xl#> .
@prefix : <urn:x:> ."""
RDF = """<?xml version="1.0" encoding="{encoding}"?><!DOCTYPE r:RDF [{entities}]>
<r:RDF xmlns:r="http://www.w3.org/1999/02/22-rdf-syntax-ns#" xmlns:s="http://www.w3.org/2004/02/skos/core#">
<s:Concept r:about="#a"><s:prefLabel>&e;</s:prefLabel></s:Concept></r:RDF>"""


def read(text, name="o.csv", **options):
    return read_ontology(name, text.encode(), **options).concepts


@pytest.mark.parametrize("format", ["csv", "xlsx", "ttl", "rdf"])
def test_round_trip(format):
    assert read_ontology(f"o{FORMATS[format]}", write_ontology(ONTOLOGY, format)) == ONTOLOGY


def test_the_plain_lists_keep_their_half():
    replace, weights = (read_ontology("o.txt", write_ontology(ONTOLOGY, format)) for format in ("replace", "weights"))
    assert [(c.name, c.synonyms) for c in replace.concepts] == [(c.name, c.synonyms) for c in ONTOLOGY.concepts[1:3]]
    assert weights == Ontology(
        tuple(Concept(c.name, weight=c.weight) for c in ONTOLOGY.concepts), ONTOLOGY.part_weights
    )


@pytest.mark.parametrize(
    "text",
    [
        "concept,synonyms,broader,weight\nPay,wage|salary,Work,1.5",
        "Our terms\n\nWeight;Concept;Synonym;Broader concept\n1,5;Pay;wage, salary;Work",
        'Term,Synonyms,Parent,Weight\nPay,"wage\nsalary",Work,150%',
        "concept\tsynonyms\tbroader\tweight\nPay\twage; salary;\tWork\tx1.5",
        "concept,synonyms,broader,weight\nPay,wage,Work,\npay,salary,work,1.5",
    ],
)
@pytest.mark.parametrize("name", ["o.CSV", "o.tsv"])
def test_tables_as_typed_and_a_missing_broader_concept(text, name):
    assert read(text, name) == (Concept("Pay", ("wage", "salary"), ("Work",), 1.5), Concept("Work"))


def test_a_table_saved_as_text():
    assert read("Concept\tWeight\nequal pay\t2", "o.txt") == (Concept("equal pay", weight=2),)
    assert read("concept\nequal pay", "o.txt") == (Concept("equal pay"),)


@pytest.mark.parametrize(
    "line", ["Article 8 2.5", "Article 8\t2,5", "Article 8 = 2.5", "Article 8: 2,5", "Article 8;2.5"]
)
def test_weight_list(line):
    assert read(f"# mine\n\nconcept 2\n{line}\n", "o.txt")[1] == Concept("Article 8", weight=2.5)


def test_replace_list_follows_chains():
    assert read("cars car\ncar -> motor vehicle", "o.txt") == (Concept("motor vehicle", ("cars", "car")),)


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("o.csv", "concept,weight\na,1\n\nb,high", 'row 4: The weight "high"'),
        ("o.csv", "concept,weight\na,-1", "row 2: .*out of range"),
        ("o.csv", "concept,weight\na,1\nA,2", "row 3: .*row 2"),
        ("o.csv", "concept,weight\n,2", "row 2: .*no name"),
        ("o.csv", "concept,broader\nx,\na,b\nb,a", "row 3: .*broader than itself"),
        ("o.csv", "concept,rule\na,b AND", "row 2: .*lacks a concept"),
        ("o.csv", "concept,weight\npart:reasons,2", "row 2: .*grounds"),
        ("o.csv", "synonyms,weight\na,2", 'no column "concept"'),
        ("o.csv", "concept\n", "no concepts"),
        ("o.txt", "a 2\nb two", "line 2: The weight"),
        ("o.txt", "a b\nc d e", "line 2 is neither"),
        ("o.txt", "a b\nb a", "replaced by itself"),
        ("o.ttl", PREFIXES + "\n:a s:prefLabel .", "not valid Turtle.*line 3"),
        ("o.rdf", "<?xml version='1.0'?>\n<a>", "not valid RDF/XML.*line 2"),
    ],
)
def test_errors_name_the_row(name, text, message):
    with pytest.raises(LexmapError, match=message):
        read(text, name)


THESAURUS = f"""{PREFIXES}
:scheme a s:ConceptScheme; s:prefLabel "All" .
:gold s:prefLabel "or"@fr, "gold"@en-GB; s:hiddenLabel "bullion"@en; s:broader :PreciousMetal, :c_123 .
:goods xl:prefLabel [xl:literalForm "goods"@en]; xl:altLabel [xl:literalForm "biens"@fr]; s:narrower :gold, :goods ."""


def test_skos_and_skos_xl():
    assert read(THESAURUS, "o.ttl") == (
        Concept("gold", ("or", "bullion"), ("Precious Metal", "goods")),
        Concept("goods", ("biens",)),
        Concept("Precious Metal"),
    )


def test_a_label_with_a_qualifier_also_matches_without_it():
    labels = ["consideration (contract law)", "bank (river)", "bank", "Article 8 (1)"]
    text = PREFIXES + "".join(f':c{number} s:prefLabel "{label}"@en .' for number, label in enumerate(labels))
    assert read(text, "o.ttl") == (Concept(labels[0], ("consideration",)), *map(Concept, labels[1:]))


def test_deprecated_concepts_groups_and_the_ontology_itself_are_no_concepts():
    text = """@prefix owl: <http://www.w3.org/2002/07/owl#> . @prefix iso: <http://purl.org/iso25964/skos-thes#> .
    :all a owl:Ontology; s:prefLabel "Thesaurus of ferries" . :Trade a iso:ConceptGroup; s:prefLabel "trade" .
    :Barge s:prefLabel "barge"; owl:deprecated true . :b s:prefLabel "boat"; owl:deprecated false; s:broader :Barge .
    :c s:prefLabel "cog"; <http://publications.europa.eu/ontology/euvoc#status> <http://x.test/status/DEPRECATED> ."""
    file = read_ontology_file("o.ttl", (PREFIXES + text).encode())
    assert file.ontology.concepts == (Concept("boat"),)
    assert file.left_out == ["the concepts that are marked as deprecated (2)"]


@pytest.mark.parametrize("name", ["o.jsonld", "o.txt"])
def test_json_ld_is_read_with_its_own_context_and_no_other_is_loaded(name):
    concept = {"@id": "urn:x:a", "s:prefLabel": "ferry", "s:altLabel": {"@value": "boat", "@language": "en"}}
    text = json.dumps({"@context": {"s": "http://www.w3.org/2004/02/skos/core#"}, "@graph": [concept]})
    assert read(text, name) == (Concept("ferry", ("boat",)),)
    with pytest.raises(LexmapError, match="context on the web"):
        read(json.dumps({"@context": "http://x.test/context", **concept}), name)


def test_skos_in_the_languages_of_the_collection():
    assert read(THESAURUS, "o.ttl", languages=["en"])[0].synonyms == ("bullion",)
    assert read(THESAURUS, "o.ttl", languages=["fr"])[0].name == "or"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "iso-8859-1"])
def test_rdf_xml_with_its_own_entities(encoding):
    data = RDF.format(encoding=encoding, entities='<!ENTITY e "société">').encode(encoding)
    assert read_ontology("o.rdf", data).concepts == (Concept("société"),)


def test_an_external_entity_is_not_loaded(tmp_path):
    (tmp_path / "other.txt").write_text("private")
    with pytest.raises(LexmapError, match="not valid RDF/XML") as error:
        read(
            RDF.format(encoding="utf-8", entities=f'<!ENTITY e SYSTEM "{(tmp_path / "other.txt").as_uri()}">'), "o.rdf"
        )
    assert "private" not in str(error.value)


@settings(derandomize=True, deadline=None, max_examples=300)
@given(st.sampled_from(list(FORMATS)), st.integers(0, 2000), st.integers(0, 9), st.text(max_size=4))
def test_a_damaged_file_gives_a_sound_ontology_or_one_line(format, place, cut, insert):
    data = write_ontology(ONTOLOGY, format)
    place %= len(data)
    try:
        ontology = read_ontology(f"o{FORMATS[format]}", data[:place] + insert.encode() + data[place + cut :])
    except LexmapError as error:
        assert "\n" not in str(error)
    else:
        assert ontology.problems() == {}
