import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.corpus.headings import section_headings
from engine.corpus.pinpoints import citation, style_of
from engine.corpus.places import locate
from engine.corpus.reading import make_document, read
from engine.corpus.segments import cut
from engine.corpus.structure.marked_text import Mark, MarkedText
from engine.corpus.structure.numbering import Candidate, own_count
from tests.corpus import layouts
from tests.corpus.layouts import FILLERS, read_layout

SPEAKERS = {
    "STRASBOURG": [
        "submissions of the Government",
        "submissions of the applicant",
        "joint partly dissenting opinion of Judges Elm and O’Hara",
        "concurring opinion of Judge Lindén",
    ],
    "SLIP_OPINION": ["Ash, J., concurring in part and dissenting in part"],
    "US_APPEAL": ["Ash, J., dissenting"],
    "ENGLISH_APPEAL": ["Lady Justice Elm", "submissions of the appellant", "Lord Justice Ash"],
    "DISSENT_FIRST": ["Lord Ash, dissenting", "Lady Elm"],
    "GERMAN_JUDGMENT": ["submissions of the Kläger", "submissions of the Beklagte"],
    "GERMAN_ORDER": ["Abweichende Meinung der Richterin Ulme"],
    "CASSATION": [],
    "EU_APPEAL": ["submissions of the Commission"],
    "ADVOCATE_GENERAL": [],
    "CONTRACT": [],
    "TERMS": [],
}


def speakers(document):
    return list(dict.fromkeys(block.speaker for block in document.blocks if block.speaker))


@pytest.mark.parametrize("name", SPEAKERS)
def test_each_line_has_its_voice_number_and_speaker(name):
    document, expected, found = read_layout(getattr(layouts, name), "de" if "GERMAN" in name else "en")
    assert found == expected
    assert speakers(document) == SPEAKERS[name]
    assert all((block.part == "opinion") == (block.voice == "separate") for block in document.blocks)


def test_two_separate_opinions_share_no_segment_and_each_is_cited_as_such():
    document, _, _ = read_layout(layouts.STRASBOURG.replace("TITLE | JUDGMENT", "TITLE | (Application no. 90001/19)"))
    opinions = [segment for segment in cut(document.text, document.blocks, 5000) if segment.part == "opinion"]
    places = [locate(document.text, document.blocks, start, end) for start, end, *_ in opinions]
    style = style_of(document.metadata, document.language)
    assert [citation("Alder", {}, place, style) for place in places] == [
        "Alder, joint partly dissenting opinion of Judges Elm and O’Hara, §§ 1–2",
        "Alder, concurring opinion of Judge Lindén",
    ]


@pytest.mark.parametrize(
    "line", ["Dissenting opinion of Judge Yew", "Lord Yew", "LORD YEW: (dissenting)", "JUSTICE YEW, dissenting."]
)
def test_another_courts_opinion_among_the_facts_is_not_a_separate_opinion(line):
    document, _, _ = read_layout(layouts.STRASBOURG.replace("facts 2 |", f"facts | {line}\nfacts 2 |"))
    assert speakers(document) == SPEAKERS["STRASBOURG"]


@pytest.mark.parametrize(
    ("layout", "lines"),
    [
        (layouts.US_APPEAL, "BEN OAK, District Judge\nx | A note at the foot of the page. …"),
        (layouts.ENGLISH_APPEAL, "Lord Yew, dissenting:\nx | “A licence is a privilege. …”"),
    ],
)
def test_a_signature_or_a_quoted_judge_opens_no_opinion(layout, lines):
    changed = layout.replace("separate |", f"x | {lines}\nseparate |", 1)
    assert speakers(read_layout(changed)[0]) == speakers(read_layout(layout)[0])


@pytest.mark.parametrize(
    ("words", "speaker"),
    [
        ("announced the judgment of the Court and delivered an opinion", "Elm, J., plurality opinion"),
        ("delivered the opinion of the Court, except as to Part II", "Elm, J., for a majority only in part"),
    ],
)
def test_an_opinion_that_no_majority_joins_in_full_says_so(words, speaker):
    layout = layouts.SLIP_OPINION.replace("ELM delivered the opinion of the Court", f"ELM {words}")
    assert speakers(read_layout(layout)[0])[0] == speaker


def test_a_running_head_shows_a_dissent_whose_byline_cannot_be_read():
    lines = ["SUPREME COURT OF ALDERLAND", "JUSTICE ELM delivered the opinion of the Court.", FILLERS["en"]]
    lines += ["JUST1CE A5H, d1ssent1ng.", FILLERS["en"]]
    marks = {0: Mark(page="1"), 3: Mark(page="1", running_head="ALDER v. BIRCH\nASH, J., dissenting")}
    blocks = make_document("a.pdf", MarkedText(lines, marks)).blocks
    assert [(block.voice, block.speaker) for block in blocks[2:4]] == [
        ("court", ""),
        ("separate", "Ash, J., dissenting"),
    ]


def test_reasoning_whose_heading_is_lost_is_not_taken_for_facts():
    lost = layouts.GERMAN_JUDGMENT.replace("court # | Entscheidungsgründe\n", "")
    _, expected, found = read_layout(lost, "de")
    assert found == expected
    _, _, found = read_layout(lost.replace("Die Klage ist unbegründet. ", ""), "de")
    assert not {"facts", "parties"} & {label for label, _ in found}


@pytest.mark.parametrize("joint", [" Tatbestand\nx | ", "\nx | Tatbestand: ", "\nx | 1 "])
def test_facts_whose_heading_has_no_line_of_its_own_are_not_the_ruling(joint):
    layout = layouts.GERMAN_JUDGMENT.replace("\nfacts # | T a t b e s t a n d :\nfacts | ", joint)
    blocks = read_layout(layout, "de")[0].blocks
    assert [(block.part, block.voice) for block in blocks[4:6]] == [("operative", "court"), ("grounds", "facts")]


@pytest.mark.parametrize(("count", "last"), [(4, ""), (20, "20")])
def test_german_numbers_with_a_stop_are_paragraphs_only_if_there_are_many(count, last):
    lines = ["URTEIL", "In der Rechtssache T-901/19", "folgendes", "Urteil"]
    lines += [f"{number}. {FILLERS['de']}" for number in range(1, count + 1)]
    assert make_document("a.txt", MarkedText(lines)).blocks[-1].number == last


def test_the_marks_in_a_page_of_the_court_of_justice_give_the_numbers():
    row = '<table><tr><td><p class="count"{}>{}</p></td><td><p class="normal">{}</p></td></tr></table>'
    rows = [(' id="point1"', 1, "It reads."), ("", 2, "The fare was aid."), ("", 3, "It is repaid.")]
    rows += [(' id="point2"', 2, "That is wrong."), (' id="point3"', 3, "The appeal is upheld.")]
    (document,), _ = read("a.html", (("<html><p>JUDGMENT</p>" + "".join(row.format(*r) for r in rows)).encode(),))
    assert [block.number for block in document.blocks[1:]] == list("11123")


@pytest.mark.parametrize(
    ("numbers", "kept"),
    [
        ("1 2 7 8 3 4", [0, 1, 4, 5]),
        ("1 2 3 1 2 3 4 4 5", [0, 1, 2, 7, 8]),
        ("1 2 4 5", [0, 1, 2, 3]),
        ("57 58 1 59", [0, 1, 3]),
        ("1 1.1 1.2 1 2.1 2.2 3", [0, 1, 2, 4, 5, 6]),
        ("", []),
    ],
)
def test_a_documents_own_count_leaves_out_lists_and_quotations(numbers, kept):
    candidates = [Candidate(line, tuple(map(int, number.split(".")))) for line, number in enumerate(numbers.split())]
    assert [candidate.line for candidate in own_count(candidates)] == kept


def test_a_contract_is_cut_at_its_clauses_and_keeps_their_headings():
    document, _, _ = read_layout(layouts.CONTRACT)
    clauses = [segment for segment in cut(document.text, document.blocks, 1000) if segment.part == "clause"]
    assert [(document.text[start:end].split("\n")[0][:12], numbers) for start, end, _, numbers, _ in clauses] == [
        ("ARTICLE I", "1.1"),
        ("ARTICLE II –", "2.1"),
        ("2. Unloading", "2.1"),
        ("2.2 Fees", "2.2"),
        ("ARTICLE III.", "III"),
    ]
    headings = {heading.words for heading in section_headings(document.text, document.blocks)}
    assert headings >= {"DEFINITIONS", "THE BERTH", "Fees", "Applicable Rules"}


ROWS = [getattr(layouts, name).strip().splitlines() for name in SPEAKERS]


@settings(derandomize=True, max_examples=200)
@given(st.data())
def test_any_pieces_of_these_layouts_can_be_read_and_cited(data):
    rows = []
    for layout in data.draw(st.lists(st.sampled_from(ROWS), min_size=1, max_size=2)):
        rows += [layout[index] for index in sorted(data.draw(st.sets(st.integers(0, len(layout) - 1), min_size=1)))]
    lines = [row.partition("| ")[2].replace("…", FILLERS["en"]) for row in rows]
    document = make_document("a.txt", MarkedText(lines))
    assert all((block.part == "opinion") == (block.voice == "separate") for block in document.blocks)
    for segment in cut(document.text, document.blocks, 600):
        place = locate(document.text, document.blocks, segment.start, segment.end)
        assert (place.part, place.numbers, place.voice) == segment[2:]
        assert citation("Alder", document.metadata, place, style_of(document.metadata, "en")).startswith("Alder")


def test_an_agreement_between_states_stays_an_act():
    lines = ["FISHERIES AGREEMENT", "The Contracting States to this Agreement"]
    lines += [line for number in "12" for line in (f"Article {number}", "This Agreement binds. " + FILLERS["en"])]
    assert make_document("a.txt", MarkedText(lines)).blocks[-1][2:4] == ("article", "2")


@pytest.mark.parametrize("running_heads", [False, True])
def test_an_opinion_of_one_page_keeps_its_words_from_the_judge_who_comes_next(running_heads):
    court, words = "SUPREME COURT OF THE UNITED STATES", FILLERS["en"]
    lines = [court, "JUSTICE ELM delivered the opinion of the Court.", words, words]
    lines += [court, "JUSTICE ASH, concurring.", words, court, "JUSTICE YEW, dissenting.", words]
    marks = {line: Mark(page="2" if line == 3 else "1") for line in range(len(lines))}
    if running_heads:
        marks[7] = Mark(page="1", running_head="YEW, J., dissenting")
    blocks = make_document("a.pdf", MarkedText(lines, marks)).blocks
    assert [block.speaker for block in blocks[6:8]] == ["Ash, J., concurring", "Yew, J., dissenting"]


def test_plain_headings_below_marked_ones_do_not_belong_to_the_paragraph_above():
    words = "Il résulte de ces textes que la cour n’a pas à statuer sur une demande qui ne lui est pas soumise. " * 2
    page = (
        "<p>COUR DE CASSATION</p><p>ARRÊT DE LA COUR DE CASSATION, DU 4 MARS 2021</p>"
        f"<h3>Exposé du litige</h3><p>Faits et procédure</p><p>1. {words}</p><p>2. {words}</p>"
        f"<h3>Moyens</h3><p>Sur le premier moyen</p><p>Enoncé du moyen</p><p>3. {words}</p>"
        f"<h3>Motivation</h3><p>4. {words}</p><h3>Dispositif</h3><p>PAR CES MOTIFS, la Cour :</p><p>REJETTE.</p>"
    )
    (document,), _ = read("a.html", (page.encode(),))
    start, end = document.text.index("Moyens\n"), document.text.index("\nMotivation")
    assert locate(document.text, document.blocks, start, end).numbers == "3"


@pytest.mark.parametrize("heading", ["Et sur le moyen relevé d'office", "Motivation</h3><p>Bien-fondé du moyen"])
def test_what_opens_a_french_answer_is_the_courts_and_no_part_of_the_paragraph_above(heading):
    words = "Le bailleur doit remettre au locataire un logement décent et le maintenir en bon état. " * 7
    opening = f"<h3>{heading}</p>" if "</h3>" in heading else f"<h3>Moyens</h3><p>{heading}</p>"
    page = (
        "<p>COUR DE CASSATION</p><p>ARRÊT DE LA COUR DE CASSATION, DU 4 MARS 2021</p>"
        f"<h3>Exposé du litige</h3><p>1. {words}</p><h3>Motivation</h3><p>2. {words}</p>{opening}"
        f"<p>Vu l'article 9 du code civil :</p><p>3. {words}</p><p>Vu l'article 8 du même code :</p><p>4. {words}</p>"
        "<h3>Dispositif</h3><p>PAR CES MOTIFS, la Cour :</p><p>CASSE ET ANNULE.</p>"
    )
    (document,), _ = read("a.html", (page.encode(),))
    answer = [one for one in document.blocks if one.start >= document.text.index("Vu l") and one.part == "grounds"]
    assert [(block.number, block.voice) for block in answer] == [(number, "court") for number in ("", "3", "", "4")]


def test_the_facts_in_a_plurality_opinion_are_not_cited_as_the_courts():
    byline = "JUSTICE ELM announced the judgment of the Court and delivered an opinion, in which JUSTICE ASH joins."
    facts = f"{FILLERS['en']} We granted certiorari."
    lines = ["SUPREME COURT OF THE UNITED STATES", byline, FILLERS["en"], "I", facts, "II", FILLERS["en"]]
    block = make_document("a.txt", MarkedText(lines)).blocks[4]
    assert (block.voice, block.speaker) == ("facts", "Elm, J., plurality opinion")
