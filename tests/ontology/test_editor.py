import pytest

from engine.errors import LexmapError
from engine.ontology.changes import describe, from_rows, summarise
from engine.ontology.concepts import Concept, Ontology
from engine.ontology.editor import OntologyEditor, cells
from engine.ontology.rules import ContextRule, parse_rule
from engine.ontology.tables import parse_clipboard

TAX, VAT = Concept("Tax", ("levy",)), Concept("VAT", ("TVA",), ("Tax",), 2)


@pytest.fixture
def editor():
    return OntologyEditor({1: TAX, 2: VAT})


def test_cells_read_back_as_they_are_shown():
    row = Concept("Freedom, security and justice", ("a, b",), (), 0.1, "x NEAR y")
    editor = OntologyEditor({1: Concept("Other")})
    for column, text in cells(row).items():
        editor.set_cell(1, column, text)
    assert editor.rows == {1: row}


def test_links_follow_a_rename_and_go_with_a_removal(editor):
    editor.set_cell(1, "concept", "Taxation")
    assert editor.rows[2].broader == ("Taxation",)
    editor.delete([1])
    assert editor.rows == {2: Concept("VAT", ("TVA",), (), 2)}


@pytest.mark.parametrize(
    ("column", "text", "cause"),
    [("concept", "vat", "already"), ("concept", " ", "needs a name"), ("weight", "heavy", "not a number")],
)
def test_unreadable_cells_are_refused(editor, column, text, cause):
    with pytest.raises(LexmapError, match=cause):
        editor.set_cell(1, column, text)
    assert editor.rows[1] == TAX


def test_boost_doubles_the_concept_that_holds_a_term(editor):
    assert editor.boost("tva") == Concept("VAT", ("TVA",), ("Tax",), 4)
    assert editor.boost("excise") == Concept("excise", weight=2)


def test_an_ignored_synonym_leaves_its_concept(editor):
    editor.ignore("levy")
    assert list(editor.rows.values()) == [Concept("Tax"), VAT, Concept("levy", weight=0)]


def test_a_merged_concept_hands_everything_over(editor):
    editor.merge(["VAT", "duty"], "Tax")
    assert editor.rows == {1: Concept("Tax", ("levy", "VAT", "TVA", "duty"), (), 2)}


def test_pasted_rows_go_by_name_under_any_header(editor):
    editor.paste(
        parse_clipboard('Weight\tConcept\tSynonyms\r\n1,5\ttax\t\r\n\r\n0,2\tPart: Costs\r\n\tPay\t"wage\nsalary"'),
        "concept",
    )
    assert from_rows(editor.rows.values()) == Ontology(
        (Concept("Tax", ("levy",), weight=1.5), VAT, Concept("Pay", ("wage", "salary"))), {"costs": 0.2}
    )


def test_pasted_cells_fill_downwards_and_never_drop_off_the_end(editor):
    editor.paste(parse_clipboard("3\n4\n"), "weight", [2, 1])
    assert [row.weight for row in editor.rows.values()] == [4, 3]
    with pytest.raises(LexmapError, match="past the last row"):
        editor.paste([["1"], ["2"]], "weight", [2])


def test_an_imported_list_keeps_what_it_does_not_state(editor):
    editor.absorb(Ontology((Concept("vat", ("Mehrwertsteuer",)), Concept("Tax", weight=3))))
    assert editor.rows == {
        1: Concept("Tax", ("levy",), (), 3),
        2: Concept("VAT", ("TVA", "Mehrwertsteuer"), ("Tax",), 2),
    }


def test_changes_are_put_into_words():
    assert describe((VAT, Concept("VAT", ("MwSt",), ("Tax",), 4))) == "VAT: weight 2 → 4, synonyms + MwSt − TVA"
    assert describe((None, Concept("court", weight=0))) == "court: added, ignored"
    assert describe((TAX, None)) == "Tax: removed"


def test_an_import_is_counted_and_then_listed_in_full():
    changes = [(TAX, None), *((None, Concept(name)) for name in "abcd")]
    assert summarise(changes) == ["4 concepts added", "Tax: removed", *(f"{name}: added" for name in "abcd")]
    assert summarise(changes[:2]) == ["Tax: removed", "a: added"]


@pytest.mark.parametrize("name", ["Wages", "Health and safety", 'The "1,000" (net)', "Paid in document"])
def test_rules_follow_a_renamed_concept(name):
    near, meta = 'pay NEAR 5 "equal work" CONFIDENCE 0.8', '("Pay" or Pay rise) and not Tax IN DOCUMENT'
    rows = [Concept("Pay", ("wage",)), Concept("Near", rule=near), Concept("Meta", rule=meta)]
    editor = OntologyEditor(dict(enumerate([*rows, Concept("Pay rise"), Concept("Tax")], 1)))
    editor.set_cell(1, "concept", name)
    assert parse_rule(editor.rows[2].rule) == ContextRule((name, "equal work"), 5, 0.8)
    assert parse_rule(editor.rows[3].rule).names == (name, "Pay rise", "Tax")
    assert parse_rule(editor.rows[3].rule).scope == "document"
    assert not Ontology(tuple(editor.rows.values())).problems()


def test_rules_follow_a_merge_and_a_removal_names_them():
    editor = OntologyEditor({1: Concept("Pay"), 2: Concept("Wages"), 3: Concept("Both", rule="Pay AND Wages")})
    editor.merge(["Wages"], "Pay")
    assert (editor.rows[3].rule, editor.naming_in_rules([1])) == ("Pay AND Pay", ["Both"])
