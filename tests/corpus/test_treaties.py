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
        ("PROTOCOL No 1|ANNEX I", "Protocol 1|annex"),
        ("PROTOCOL No 1|ANNEX I TO PROTOCOL 1|ANNEX II", "Protocol 1|Protocol 1, Annex I|Protocol 1, Annex II"),
        ("ANNEX I|PROTOCOL 1|ANNEX II", "Annex I|Protocol 1|Annex II"),
        ("ANNEX IX|PROTOCOL 1|ANNEX|ANNEX II", "Annex IX|Protocol 1|Protocol 1|annex"),
        ("ANNEX 9|UNDERSTANDING 2", "Annex 9|Understanding 2"),
        ("ANNEX 9|PROTOCOL ON PILOTS|ANNEX", "Annex 9|PROTOCOL ON PILOTS|PROTOCOL ON PILOTS"),
        ("ANNEX 9|PROTOCOL|ANNEX 1", "Annex 9|under “PROTOCOL”|annex"),
    ],
)
def test_a_protocol_is_not_cited_as_the_annex_before_it(headings, expected):
    lines = [line for heading in headings.split("|") for line in (heading, RULE)]
    assert pinpoints(SIGNED, *lines) == expected.split("|")


@pytest.mark.parametrize(
    ("heading", "expected"),
    [
        ("ANNEX 4-A", "Annex 4-A"),
        ("ANNEX XXXVIII", "Annex XXXVIII"),
        ("ANNEX B(a)", "Annex B(a)"),
        ("ANNEX B.1|ANNEX CONCERNING PILOTS", "Annex B.1"),
        ("ANNEX SSC-7 PILOTS", "Annex SSC-7"),
        ("ANNEX II TO THIS AGREEMENT", "Annex II"),
        ("ANNEX II TO PROTOCOL 3", "annex"),
        ("10|5|ANNEX II", "Annex II"),
        ("ANNEX 4-A|ARTICLE 1", "Annex 4-A"),
        ("ANNEX IV|Annex II", "Annex IV"),
        ("ANNEX IV|Annex V", "Annex V"),
        ("PROTOCOL|on pilots", "Protocol on pilots"),
        ("JOINT DECLARATION|CONCERNING PILOTS", "JOINT DECLARATION CONCERNING PILOTS"),
        ("AGREEMENT|relating to pilots", "Agreement relating to pilots"),
        ("AGREEMENT|Pilots", "Annex I"),
        (
            "PROTOCOL ON PILOTS" + " AND HARBOUR MASTERS" * 8,
            "PROTOCOL ON PILOTS AND HARBOUR MASTERS AND HARBOUR MASTERS AND…",
        ),
    ],
)
def test_the_forms_of_a_heading(heading, expected):
    assert pinpoints(SIGNED, "ANNEX I", RULE, *heading.split("|"), RULE) == ["Annex I", expected]


def test_an_annex_after_a_protocol_belongs_to_the_text_that_refers_to_it():
    reference = "The harbours are listed in Annex I."
    assert pinpoints(reference, SIGNED, "PROTOCOL 1", RULE, "ANNEX I", RULE)[-1] == "Annex I"
    assert pinpoints(SIGNED, "PROTOCOL 1", reference, "ANNEX I", RULE) == ["Protocol 1, Annex I"]
    assert pinpoints(reference, SIGNED, "PROTOCOL 1", reference, "ANNEX I", RULE) == ["annex"]


def test_a_table_of_contents_begins_no_annex():
    annexes = ["ANNEX A", "ANNEX B", "ANNEX C"]
    contents = [f"{annex}: HARBOURS" for annex in annexes]
    lines = ["ANNEX 1", RULE, "PROTOCOL 1", *contents, RULE, *(line for annex in annexes for line in (annex, RULE))]
    assert pinpoints(SIGNED, *lines)[1:] == ["Protocol 1", *(f"Protocol 1, Annex {letter}" for letter in "ABC")]


def test_attachments_that_lost_their_line_breaks():
    headings = {
        "ANNEX IINSPECTIONS": "I",
        "ANNEX IIaDUES IN ANNEX I": "IIa",
        "PROTOCOL 1on pilots": "Protocol 1",
        "ANNEX IINVOICES": "Protocol 1, Annex I",
        "Protocolon tugs": "Protocol on tugs",
        "PROTOCOL OF SIGNATURE": "PROTOCOL OF SIGNATURE",
        "Final ActThe Plenipotentiaries met.": "Final Act",
        "DECLARATION BY ALDERLANDon tolls": "DECLARATION BY ALDERLAND",
    }
    document = treaty(*HEAD, "".join([*ARTICLES, RULE * 9, SIGNED, *(heading + RULE for heading in headings)]))
    texts = [block for block in document.blocks if block.part == "annex" and not block.level]
    assert [block.number for block in texts] == list(headings.values())


def test_articles_that_are_counted_by_chapter():
    document = treaty(
        *HEAD, ARTICLES[0], "ARTICLE 1.1", RULE, "ARTICLE 2.1", RULE, SIGNED, "ANNEX 2-A", "ARTICLE 1", RULE
    )
    assert [block.number for block in document.blocks if block.end - block.start == len(RULE)] == ["1.1", "2.1", "2-A"]


@pytest.mark.parametrize(
    ("closing", "date"),
    [
        ("Done at Alderport, 4 March 2019, in two copies.", "2019-03-04"),
        ("DONE AT ALDERPORT this twenty-third day of May, one thousand nine hundred and eighty-two.", "1982-05-23"),
        ("Done in Alderport on the first day of May in the year two thousand and three in two copies.", "2003-05-01"),
        ("Done at Alderport on the first day of May in the year one thousand and ninety-nine.", None),
        ("Done at Alderport on 4 March 2019 and at Birchby on 9 March 2019.", None),
        ("Done at Alderport, 4 March 2019.|Done at Birchby, 9 March 2019.", None),
        (f"{SIGNED}|PROTOCOL 1|{RULE}|Done at Birchby, 9 March 2019.", None),
    ],
)
def test_a_treaty_has_the_date_of_its_signing(closing, date):
    metadata = treaty("22021A0304(01)", *HEAD, *ARTICLES, *closing.split("|")).metadata
    assert metadata.get("date") == date
    assert metadata.get("year") == (date and date[:4])


def test_the_signatures_are_no_part_of_the_last_article():
    assert pinpoints("IN WITNESS WHEREOF, the undersigned have signed this Convention.", RULE) == [""]


def test_a_title_goes_on_with_the_kind_of_act():
    assert (
        treaty("FERRY TRAFFIC", "Agreement between two ports", *ARTICLES).title
        == "FERRY TRAFFIC Agreement between two ports"
    )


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


@pytest.mark.parametrize("second", ['Article 2"Pilots"', "Article 2EC marking", "Special rules Article 2 "])
def test_an_odd_heading_in_a_text_without_line_breaks_does_not_end_its_articles(second):
    text = f"{ARTICLES[0]}Article 1{RULE * 15} See Article 2 of the Code.{second}{RULE}Article 3{RULE}{SIGNED}"
    document = treaty(*HEAD, text)
    assert [block.number for block in document.blocks if block.part == "article" and block.level] == ["1", "2", "3"]
    assert [block.number for block in document.blocks if "Code" in document.text[block.start : block.end]] == ["1"]


def test_two_odd_headings_in_a_row():
    text = f"{ARTICLES[0]}Article 1{RULE * 15}Tugs Article 2 {RULE}Final rules Article 3 {RULE}Article 4{RULE}{SIGNED}"
    headings = [block for block in treaty(*HEAD, text).blocks if block.part == "article" and block.level]
    assert [block.number for block in headings] == ["1", "2", "3", "4"]
