import pytest

from engine.corpus.jurisdictions.styles import style_for
from engine.corpus.pinpoints import citation, pinpoint, style_of, with_speaker
from engine.corpus.places import Place, locate
from engine.corpus.reading import read
from engine.corpus.structure.marked_text import Mark, MarkedText, Voice

DISSENT = Voice("separate", "Elm, J., dissenting")


@pytest.mark.parametrize(
    ("jurisdiction", "place", "expected"),
    [
        ("eu", Place("grounds", "12–15"), "paras 12–15"),
        ("eu", Place("costs", "40"), "para 40"),
        ("eu", Place("article", "8"), "Art. 8"),
        ("eu", Place("recitals", "4"), "recital 4"),
        ("eu", Place("annex", "I–II"), "Annexes I–II"),
        ("eu", Place("annex", "IX–Protocol I"), "Annex IX–Protocol I"),
        ("eu", Place("annex", "Protocol 3–I"), "Protocol 3–Annex I"),
        ("eu", Place("operative"), "operative part"),
        ("eu", Place("grounds"), ""),
        ("echr", Place("grounds", "97–98"), "§§ 97–98"),
        ("echr", Place("notes", "3"), "n. 3"),
        ("echr", Place("opinion", voice="separate", speaker="opinion of Judge Elm"), "opinion of Judge Elm"),
        ("germany", Place("grounds", "8–9", pages="4"), "Rn. 8–9"),
        ("germany", Place("grounds", pages="4–5"), "pp. 4–5"),
        ("germany", Place("operative", pages="2"), "Tenor, p. 2"),
        ("us", Place("summary", pages="2"), "syllabus, p. 2"),
        ("", Place("article", "§ 3–4"), "§§ 3–4"),
        ("", Place("article", "reg. 3"), "reg. 3"),
        ("", Place("clause", "14.2", pages="9"), "cl. 14.2"),
        ("", Place("annex", "Exhibit A", pages="23"), "Exhibit A, p. 23"),
        ("", Place("clause", heading="Your Content"), "under “Your Content”"),
        ("", Place(), ""),
    ],
)
def test_a_pinpoint_has_the_form_of_its_court(jurisdiction, place, expected):
    assert pinpoint(place, style_for(jurisdiction)) == expected


def test_an_unknown_court_that_writes_german_has_margin_numbers():
    assert pinpoint(Place("grounds", "8"), style_of({"court": "Erlengericht"}, "de")) == "Rn. 8"


STRASBOURG = {"court": "European Court of Human Rights", "number": "90001/19", "date": "2021-03-04"}
SUPREME_COURT = {"court": "Supreme Court of the United States", "number": "19-901", "date": "2021-03-04"}


@pytest.mark.parametrize(
    ("title", "metadata", "place", "expected"),
    [
        ("Alder v Birch (C-901/19)", {"celex": "62019CJ0901", "date": "2021-03-04"}, Place("grounds", "12"),
         "Alder v Birch (C-901/19), 62019CJ0901, para 12"),
        ("Alder v. Norway", STRASBOURG, Place("grounds", "97", voice="court"),
         "Alder v. Norway, no. 90001/19, § 97, 4 March 2021"),
        ("Alder v. Norway", STRASBOURG, Place("grounds", "40", voice="parties"),
         "Alder v. Norway, no. 90001/19, § 40, 4 March 2021 (submissions of the parties)"),
        ("Alder v. Norway", STRASBOURG, Place("opinion", "3", voice="separate", speaker="opinion of Judge Elm"),
         "Alder v. Norway, no. 90001/19, 4 March 2021, opinion of Judge Elm, § 3"),
        ("Alder v. Norway", STRASBOURG, Place("opinion", voice="separate", speaker="opinion of Judge Elm"),
         "Alder v. Norway, no. 90001/19, 4 March 2021, opinion of Judge Elm"),
        ("Alder v. Birch", SUPREME_COURT, Place("opinion", "", "7", "", *DISSENT),
         "Alder v. Birch, No. 19-901, slip op. at 7 (U.S. Mar. 4, 2021) (Elm, J., dissenting)"),
        ("Alder v Birch", {"court": "Court of Appeal of England and Wales", "number": "[2021] EWCA Civ 9001"},
         Place("grounds", "12–13"), "Alder v Birch [2021] EWCA Civ 9001 at [12]–[13]"),
        ("BVerwG, Urteil vom 04.03.2021 – 7 C 901.19", {"court": "Bundesverwaltungsgericht", "number": "7 C 901.19"},
         Place("grounds", pages="7"), "BVerwG, Urteil vom 04.03.2021 – 7 C 901.19, S. 7"),
        ("Alder v Birch", {"court": "High Court of Alderland", "number": "901/19", "date": "2021-03-04"},
         Place("opinion", "2", voice="separate"),
         "Alder v Birch, High Court of Alderland, 901/19, 4 March 2021, para 2 (separate opinion)"),
        ("Berth Agreement", {"type": "contract", "parties": "Alder Ltd|Birch plc", "date": "2021-03-04"},
         Place("clause", "14.2"), "Berth Agreement between Alder Ltd and Birch plc, 4 March 2021, cl. 14.2"),
        ("Ferry Act {1}", {"type": "statute", "date": "2021-03-04"}, Place("article", "s. 3"), "Ferry Act {1}, s. 3"),
    ],
)  # fmt: skip
def test_a_citation_has_the_form_of_its_court_and_says_whose_words_they_are(title, metadata, place, expected):
    assert citation(title, metadata, place, style_of(metadata, "en")) == expected


LINES = ["1 The ferry sank.", "Merits", "2 The fare is owed.", "It is due now.", "I dissent from all of this."]
MARKS = {
    0: Mark("grounds", "1", page="3"),
    1: Mark(level=2),
    2: Mark(number="2", page="3–4"),
    4: Mark("opinion", page="1"),
}


def place_of(first, last):
    blocks = MarkedText(LINES, MARKS, voices={0: Voice("facts"), 1: Voice("court"), 4: DISSENT}).blocks()
    return locate("\n".join(LINES), blocks, blocks[first].start, blocks[last].end)


def test_a_heading_does_not_bring_the_number_of_the_paragraph_before_it():
    assert place_of(1, 3) == Place("grounds", "2", "3–4", voice="court")
    assert place_of(1, 1).numbers == ""


def test_a_range_that_mixes_voices_or_parts_is_given_neither():
    assert place_of(0, 3) == Place("grounds", "1–2", "3–4")
    assert place_of(2, 4) == Place(speaker="includes a separate opinion")
    assert with_speaker(place_of(4, 4), style_for("us")) == "p. 1 (Elm, J., dissenting)"


def test_a_paragraph_of_eur_lex_has_its_printed_number_where_the_ids_run_ahead():
    rows = "".join(
        f'<table><tr><td><p class="count" id="point{id}">{printed}</p></td><td><p>It sails.</p></td></tr></table>'
        for id, printed in ((1, 1), (4, 2), (5, 3))
    )
    document = read("a.html", (f"<html><body>{rows}</body></html>".encode(),))[0][0]
    assert [block.number for block in document.blocks] == ["1", "2", "3"]


@pytest.mark.parametrize(
    ("above", "expected"), [("It is so.¹² And so on.", "slip op. at 8 n.12"), ("It is so.¹¹²", "slip op. at 8")]
)
def test_words_in_a_footnote_are_cited_with_its_number(above, expected):
    marked = MarkedText([above, "¹² We have said so before."], {0: Mark("grounds", page="8")})
    text, blocks = "\n".join(marked.lines), marked.blocks()
    place = locate(text, blocks, text.index("said"), len(text))
    assert pinpoint(place, style_for("us", "en"), cited=True) == expected
    assert not locate(text, blocks, 0, len(text)).footnote
