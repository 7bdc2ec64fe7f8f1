"""The quick ways to settle a passage agree with reading all of it."""

from hypothesis import given, settings
from hypothesis import strategies as st

from engine.retrieval.provisions import detector
from engine.retrieval.proximity import has_chain, have_pattern, locator, plainly_together
from engine.retrieval.query_tree import SENTENCE, Provision

LEFT, RIGHT = [("court",), ("cour", "de")], [("juris*",), ("court",)]
PIECES = [
    "court",
    "Court",
    "COUR DE",
    "jurisdiction",
    "jüris",
    "é",
    "s",
    " ",
    " ",
    " ",
    ", ",
    "-",
    ". ",
    "? ",
    "\n",
    "。",
]


@settings(derandomize=True, max_examples=500, database=None)
@given(st.lists(st.sampled_from(PIECES), max_size=9).map("".join))
def test_words_that_are_plainly_together_are_in_one_sentence(text):
    if have_pattern([text], plainly_together(LEFT, RIGHT)) == [True]:
        assert has_chain(text, [locator(LEFT)(text), locator(RIGHT)(text)], [SENTENCE])


def test_the_usual_sentence_is_settled_and_other_scripts_are_left_to_reading():
    texts = ["The Court has, in law, jurisdiction.", "It went to court. Jurisdiction is next.", "The court"]
    assert have_pattern(texts, plainly_together(LEFT, RIGHT)) == [True, False, False]
    assert plainly_together(LEFT, [("法",)]) == plainly_together(LEFT, []) == ""


def test_a_longer_number_is_not_the_provision_however_far_it_stands_from_a_like_one():
    has_article_2 = detector(Provision("article", ("2",)))
    assert not any(has_article_2(f"On 2 May{' ' * gap}Article 28 applied.") for gap in range(1, 300))
    assert has_article_2("Articles 1(2) and 2(1) applied.")
