"""The marked words, as they are laid out for reading and written for Word."""

import io

import docx
import pytest
from docx.oxml.ns import qn
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.amendments.paragraphs import sides_of, stretches_of
from engine.amendments.redline import mark_changes
from tests.amendments.acts import Article, act, article, compared

TEXTS = st.lists(st.sampled_from(["the ", "fee ", "is ", "due", ". ", "\n", "(a) ", "1,5 ", "of "]), max_size=60).map(
    "".join
)


def joined(pieces):
    return "".join(piece.text for piece in pieces)


@settings(derandomize=True)
@given(TEXTS, TEXTS)
def test_a_redline_holds_both_texts(old, new):
    before, after = map(joined, sides_of(mark_changes(old, new)))
    assert after == new
    assert "".join(before.split()) == "".join(old.split())


def test_a_number_is_replaced_as_a_whole():
    assert mark_changes("Pay 1,500.00 now", "Pay 1,600.00 now")[1:3] == [
        ("1,500.00", "deleted"),
        ("1,600.00", "inserted"),
    ]


def test_words_shared_by_chance_do_not_cut_up_a_rewritten_sentence():
    old = "Ferries that carry cars at night need one of the permits which harbours issue"
    new = "Nobody may bring dogs aboard without leave of the master or his mate on duty"
    assert mark_changes(old, new) == [(old, "deleted"), (new, "inserted")]


def test_a_long_article_is_folded_around_its_change_and_loses_nothing():
    paragraphs = [article(seed).text.replace("\n", " ") for seed in range(100)]
    changed = [*paragraphs[:90], "A new paragraph.", *paragraphs[90:]]
    change = compared(*([Article("1", "Duties", "\n".join(text))] for text in (paragraphs, changed))).changes[-1]
    stretches = stretches_of(change)
    assert [one.folded_as for one in stretches] == ["", "89 unchanged paragraphs", "", "10 unchanged paragraphs"]
    assert [joined(paragraph) for one in stretches for paragraph in one.paragraphs][1:] == changed


def text_in_word(data, without):
    """The running text once all changes are accepted, which is `without` "w:del", or rejected."""
    text = ""
    for paragraph in docx.Document(io.BytesIO(data)).paragraphs:
        if paragraph.style.name == "Normal":
            text += "".join(part.text for part in paragraph._p.xpath(f".//w:r[not(parent::{without})]/*") if part.text)
            text += "" if paragraph._p.find(f"{qn('w:pPr')}/{qn('w:rPr')}/{qn(without)}") is not None else "\n"
    return text


@pytest.mark.parametrize("without", ["w:ins", "w:del"])
def test_rejecting_or_accepting_the_changes_in_word_gives_each_version(without):
    old = act()
    amended = old[0]._replace(text=old[0].text.replace("shall", "may <b>") + "\nIt is free.")
    comparison = compared(old, [amended, old[1], article("2a"), old[3]._replace(number="4a"), *old[4:]])
    version = comparison.a if without == "w:ins" else comparison.b
    expected = f"{comparison.summary.headline}\n{version.document.text}\n"
    assert text_in_word(comparison.to_word(whole=True), without) == expected
    assert old[1].text not in text_in_word(comparison.to_word(), without)
