"""The worked examples of Cornoiu and of Tekli, Chbeir and Yétongnon."""

import numpy as np
import pytest

from engine.similarity.costs import SEMANTIC, UNIT, Costs, Meaning
from engine.similarity.distance import measure
from engine.similarity.markup import xml_tree
from engine.similarity.script import edit_script
from tests.similarity.trees import lin, tree

A = tree("act(element(article(title, paragraph)))")
B = tree("document(element(article(section)))")
C = tree("legal_document(element(article(chapter)))")

TABLE_2 = {
    "act": {"document": .8391, "legal_document": .8746, "element": .1067, "article": .3768, "title": .5758,
            "paragraph": .5229, "section": .6316, "chapter": .5895},
    "element": {"document": .1252, "legal_document": .1211, "article": .1017, "section": .1123, "chapter": .1043,
                "title": .1017, "paragraph": .0918},
    "article": {"legal_document": .4218, "title": .3611, "paragraph": .3292, "chapter": .3693, "section": .3945},
    "title": {"paragraph": .5029, "section": .6028, "chapter": .5642, "document": .6637, "legal_document": .6444},
    "paragraph": {"document": .5944, "section": .5451, "legal_document": .5789, "chapter": .5134},
    "chapter": {"legal_document": .6616, "document": .682},
    "section": {"legal_document": .7152},
    "document": {"legal_document": .9637, "section": .7391, "article": .4344},
}  # fmt: skip

TEKLI_WORDS = ["Academy", "College", "Department", "Factory", "Laboratory", "Lecturer", "Professor", "Student",
               "Supervisor"]  # fmt: skip
TEKLI_ABOVE_DIAGONAL = [
    .8851, .1566, .1419, .1481, .3521, .3563, .3876, .1297,
    .1566, .1419, .1481, .3521, .3563, .3876, .1297,
    .2117, .9169, .2047, .2083, .2367, .1857,
    .1963, .1803, .1831, .2047, .4672,
    .1903, .1935, .2177, .1738,
    .8070, .5028, .1611,
    .5114, .1633,
    .1803,
]  # fmt: skip


@pytest.mark.parametrize("other", [B, C])
def test_table_1(other):
    assert measure(A, other, UNIT) == pytest.approx((3, 0.25, 1 - 3 / 9, 3 / 5))


def test_table_1_has_two_updates_and_a_deletion():
    paid = [edit for edit in edit_script(A, B, UNIT) if edit.cost]
    assert [(edit.a, edit.b) for edit in paid] == [(0, 0), (3, 3), (4, None)]


@pytest.mark.parametrize(("a", "b", "distance"), [("r(a(a))", "r(a, b(a))", 2), ("r(a(a), a)", "r(a(a), b, a)", 1)])
def test_depth_conditions(a, b, distance):
    assert measure(tree(a), tree(b), UNIT).distance == distance


def test_table_2():
    pairs = {(x, y): value for x, row in TABLE_2.items() for y, value in row.items()}
    assert len(pairs) == 35
    assert {pair: round(lin(*pair), 4) for pair in pairs} == pairs


@pytest.mark.parametrize(("other", "expected"), [(B, (0.427924, 0.700318)), (C, (0.402013, 0.713260))])
def test_the_equations_give_other_values_than_tables_3_and_4(other, expected):
    assert measure(A, other, SEMANTIC)[:2] == pytest.approx(expected, abs=1e-6)


@pytest.mark.parametrize("raw", [True, False])
def test_the_example_as_xml(raw):
    a = xml_tree(b"<act><element><article><title>T</title><paragraph/></article></element></act>", raw=raw)
    c = xml_tree(b"<legal_document><element><article><chapter/></article></element></legal_document>", raw=raw)
    assert measure(a, c).distance == pytest.approx(0.402013, abs=1e-6)


@pytest.mark.parametrize(
    ("other", "distance"),
    [("College(Department(Laboratory(Lecturer)))", 0.3586), ("Factory(Department(Laboratory(Supervisor)))", 1.2628)],
)
def test_teklis_example(other, distance):
    table = np.zeros((9, 9))
    table[np.triu_indices(9, 1)] = TEKLI_ABOVE_DIAGONAL
    table += table.T
    costs = Costs(lambda label: Meaning(label, TEKLI_WORDS.index(label)), lambda xs, ys: table[np.ix_(xs, ys)])
    academy = tree("Academy(Department(Laboratory(Professor, Student)))")
    assert measure(academy, tree(other), costs).distance == pytest.approx(distance, abs=2e-4)
