import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.errors import LexmapError
from engine.ontology.rules import ContextRule, MetaRule, parse_rule


@pytest.mark.parametrize(
    "text",
    [
        'language NEAR/10 "criminal proceedings" CONFIDENCE 0.8',
        "language near criminal proceedings confidence 0,8",
        "language NEAR 10 „criminal proceedings“ CONFIDENCE: 80%",
        "language w/10 “criminal proceedings”\nCONFIDENCE .8",
    ],
)
def test_context_rule(text):
    assert parse_rule(text) == ContextRule(("language", "criminal proceedings"), 10, 0.8)


def test_a_context_rule_of_three_terms():
    assert parse_rule("terms and conditions NEAR/5 b NEAR c") == ContextRule(("terms and conditions", "b", "c"), 5, 1)


def test_meta_rule():
    rule = parse_rule("Equal treatment AND (Pay OR Pension) AND NOT Tax IN DOCUMENT")
    assert (rule.names, rule.scope) == (("Equal treatment", "Pay", "Pension", "Tax"), "document")
    present = {"Equal treatment": [1, 1, 1, 0, 1], "Pay": [1, 0, 0, 1, 1], "Pension": [0, 1, 0, 1, 0]}
    present["Tax"] = [0, 0, 0, 0, 1]
    assert rule.evaluate(lambda name: np.array(present[name], bool)).tolist() == [True, True, False, False, False]


@pytest.mark.parametrize(
    ("text", "same"),
    [
        ("a OR b AND c", "a OR (b AND c)"),
        ("a and not b", "a AND NOT b"),
        ("a NOT b in the same segment", "a AND NOT b"),
        ("Health and safety OR Pay", '"Health and safety" OR "Pay"'),
    ],
)
def test_spellings_of_one_rule(text, same):
    assert parse_rule(text) == parse_rule(same)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "lacks a concept"),
        ("a AND", "at its end"),
        ("(a OR b", "not closed"),
        ("a OR b)", "brackets"),
        ('a AND "b', "quotation mark"),
        ("a NEAR/5", "each side"),
        ("a NEAR/0 b", "one distance"),
        ("a NEAR/5 b NEAR/6 c", "one distance"),
        ("a NEAR b AND c", "own row"),
        ("a NEAR b CONFIDENCE 8", "up to 1"),
        ("a NEAR b CONFIDENCE high", "up to 1"),
        ("a AND b CONFIDENCE 0.5", "weight"),
        ("a NEAR b IN DOCUMENT", "use AND"),
        ("(" * 5000, "Split it"),
    ],
    ids=lambda value: value[:30],
)
def test_refusals(text, message):
    with pytest.raises(LexmapError, match=message):
        parse_rule(text)


WORDS = ["a", "b c", "AND", "or", "NOT", "NEAR", "NEAR/3", "NEAR/²", "(", ")", '"', "CONFIDENCE", "0.5", "IN DOCUMENT"]


@settings(derandomize=True, deadline=None, max_examples=400)
@given(st.lists(st.sampled_from(WORDS) | st.text(max_size=3), max_size=8).map(" ".join))
def test_any_text_gives_a_usable_rule_or_one_line(text):
    try:
        rule = parse_rule(text)
    except LexmapError as error:
        assert "\n" not in str(error)
        return
    if isinstance(rule, MetaRule):
        assert rule.evaluate(lambda name: np.array([True, False])).dtype == bool
    else:
        assert len(rule.terms) > 1 and all(rule.terms) and 0 < rule.confidence <= 1
