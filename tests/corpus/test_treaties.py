"""The names, dates and attachments of treaties. The texts are model-written."""

import pytest

from engine.corpus.naming.head import shorten
from engine.corpus.pinpoints import pinpoint, style_of
from engine.corpus.places import locate
from engine.corpus.reading import make_document
from engine.corpus.structure.marked_text import MarkedText

RULE = "Each of the parties shall keep its harbours open to the ferries of the other, and shall levy no dues on them."
HEAD = ["4.3.2021", "EN", "CONVENTION", "on the passage of ferries"]
ARTICLES = ["HAVE AGREED AS FOLLOWS:", "Article 1", RULE, "Article 2", RULE]
SIGNED = "Done at Alderport on the fourth day of March."


def treaty(*lines):
    return make_document("a.txt", MarkedText(list(lines)))


def pinpoints(*lines):
    document = treaty(*HEAD, *ARTICLES, *lines)
    text, blocks, style = document.text, document.blocks, style_of({}, "en")
    rules = [block for block in blocks if text[block.start : block.end] == RULE]
    return [pinpoint(locate(text, blocks, block.start, block.end), style) for block in rules[2:]]


@pytest.mark.parametrize(
    ("headings", "expected"),
    [
        ("ANNEX I|PROTOCOL II|ANNEX I|FINAL ACT", "Annex I|Protocol II|Protocol II, Annex I|Final Act"),
        ("PROTOCOL No 1|ANNEX I", "Protocol 1|Annex I"),
        ("ANNEX 9|PROTOCOL ON PILOTS|ANNEX", "Annex 9|PROTOCOL ON PILOTS|PROTOCOL ON PILOTS"),
        ("ANNEX 9|PROTOCOL|ANNEX 1", "Annex 9|annex|annex"),
    ],
)
def test_a_protocol_is_not_cited_as_the_annex_before_it(headings, expected):
    lines = [line for heading in headings.split("|") for line in (heading, RULE)]
    assert pinpoints(SIGNED, *lines) == expected.split("|")


def test_the_articles_of_a_protocol_are_not_the_treatys():
    assert pinpoints(SIGNED, "PROTOCOL 1", "Article 1", RULE) == ["Protocol 1"]


def test_the_subject_of_an_article_or_an_annex_begins_no_protocol():
    lines = ["Article 3", "FINAL ACT", RULE, SIGNED, "ANNEX I", "PROTOCOL ON PILOTS", RULE]
    assert pinpoints(*lines) == ["Art. 3", "Annex I"]


def test_a_title_goes_on_in_the_next_line():
    assert treaty(*HEAD, *ARTICLES).title == "CONVENTION on the passage of ferries"


def test_a_date_in_recitals_that_lost_their_line_breaks_is_not_the_treatys():
    recitals = f"THE PARTIES,Recalling the Treaty of 2 May 1972,{RULE * 6}"
    assert "date" not in treaty("22021A0304(01)", "Convention on ferries", "Journal L 9", recitals, *ARTICLES).metadata


def test_a_long_title_is_not_cut_within_a_bracket():
    assert shorten("Regulation on the passage of ferries (General Ferry Regulation)", 55).endswith("ferries…")
