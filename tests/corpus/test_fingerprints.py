import pytest

from engine.corpus.fingerprints import fingerprint


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("Ο Α καταδικάζεται να πληρώσει τον Β", "Ο Β καταδικάζεται να πληρώσει τον Α"),
        ("Истец А платит Б", "Истец Б платит А"),
        ("The fine is EUR 1.50", "The fine is EUR 150"),
        ("The fine is EUR 1.500", "The fine is EUR 1,500"),
        ("Case 1/23", "Case 12/3"),
        ("A balance of -5", "A balance of 5"),
        ("The fee is 5 €", "The fee is 5 £"),
        ("The fee is 5 %", "The fee is 5"),
    ],
)
def test_texts_that_say_different_things_are_not_duplicates(one, other):
    assert fingerprint(one) != fingerprint(other)


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("Η ΣΎΜΒΑΣΗ ΕΊΝΑΙ ΆΚΥΡΗ", "Η σύμβαση είναι άκυρη."),
        ("„Maßnahme“ – Artikel\N{NO-BREAK SPACE}3", '"MASSNAHME" - Artikel 3'),
        ("Case C‑274/96, paragraphs 12–15", "Case C-\n274/96 paragraphs 12-15"),
        ("in 2004.\n12. The Court", "in 2004. 12 The Court"),
        ("61996CJ0274\nJudgment", "Judgment"),
    ],
)
def test_layout_makes_no_difference(one, other):
    assert fingerprint(one) == fingerprint(other)
