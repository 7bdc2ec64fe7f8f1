import pytest

from engine.ontology.concepts import Concept, Ontology


def test_ancestors_by_the_shortest_way():
    ontology = Ontology(
        (Concept("Law"), Concept("Tax", broader=("law",)), Concept("VAT", broader=("Tax",)),
         Concept("Rate", broader=("VAT", "Tax")))
    )  # fmt: skip
    assert ontology.ancestors() == [{}, {0: 1}, {1: 1, 0: 2}, {2: 1, 1: 1, 0: 2}]
    assert ontology.problems() == {}


def test_a_cycle_is_a_problem_of_its_members_only():
    ontology = Ontology((Concept("a", broader=("b",)), Concept("b", broader=("a",)), Concept("c", broader=("a",))))
    assert list(ontology.problems()) == ["a", "b"]
    assert ontology.ancestors() == [{1: 1}, {0: 1}, {0: 1, 1: 2}]


@pytest.mark.parametrize(
    ("concept", "message"),
    [
        (Concept("a", broader=("x",)), '"x" does not exist'),
        (Concept("a", weight=-1), "out of range"),
        (Concept("a", weight=float("nan")), "out of range"),
        (Concept("a", rule="Pay AND"), "lacks a concept"),
        (Concept("a", rule="Pay AND x"), '"x" does not exist'),
        (Concept("a", rule="Pay AND a"), "depends on itself"),
        (Concept("PAY"), "more than one row"),
        (Concept(""), "no name"),
    ],
)
def test_problems(concept, message):
    (fault,) = Ontology((Concept("Pay"), concept)).problems()[concept.name]
    assert message in fault


def test_an_unknown_part_is_a_problem():
    assert list(Ontology(part_weights={"grounds": 2, "reasons": 2}).problems()) == ["part:reasons"]


def test_json_is_the_same_for_equal_ontologies():
    ontology = Ontology((Concept("é", ("b",), ("c",), 2, "x NEAR y"),), {"grounds": 2, "costs": 0.0})
    assert Ontology.from_json(ontology.to_json()) == ontology
    assert Ontology(ontology.concepts, {"costs": 0, "grounds": 2.0}).to_json() == ontology.to_json()
