"""PDF pages are read as a person reads them. All texts are model-written."""

import pytest

from engine.corpus.readers.pdf.reader import read_pdf
from engine.corpus.readers.source import Source
from engine.corpus.reading import read
from tests.corpus.printing import LEFT, PITCH, TOP, Text, column, pdf_of

STORM = (
    "The carrier cancelled the crossing because of a storm, and the passenger had to spend the night in a hotel "
    "near the harbour, where she also bought her meals while she waited for the next ferry to the island."
)
CLAIM = (
    "She claimed the whole of the fare together with those expenses, and moved for summary judgment on every "
    "count of her complaint, since the carrier had admitted all of the facts on which the claim depends."
)
RULING = (
    "The court below granted the motion in part and refused it in part, and both sides have appealed from that "
    "order on grounds which we take in the sequence in which counsel argued them before us."
)
PROSE = [STORM, CLAIM, RULING]


def marked_text(pages, **options):
    return read_pdf(Source("a.pdf", (pdf_of(pages, **options),))).by_name["a.pdf"]


def lines_of(*pages, **options):
    return marked_text(pages, **options).lines


def document_of(*pages, **options):
    (document,), skipped = read("a.pdf", (pdf_of(pages, **options),))
    assert not skipped
    return document


def pages_of(*pages, **options):
    return [block.page for block in document_of(*pages, **options).blocks]


def targets_of(*pages):
    return [citation.target for citation in document_of(*pages).citations]


@pytest.mark.parametrize("layout", [{}, {"gap": 6}, {"indent": 4}, {"width": 41, "gap": 14}])
def test_paragraphs_are_told_by_short_lines_gaps_or_indents(layout):
    assert lines_of(column(*PROSE, **layout)) == PROSE


def test_a_clause_begins_a_line_even_after_a_full_one_but_a_cited_number_does_not():
    rows = [
        "4.1 Fares. The carrier shall refund each fare under Section\n"
        "4.2 within seven days of the day on which it was cancelled.",
        "4.2 Meals. The carrier shall pay for meals, as was decided.\n"
        "531 U. S. 341 is the case that the parties have in mind here.",
        "5. NOTICES",
        "Notices are given in writing.",
    ]
    assert lines_of(column(*rows)) == [row.replace("\n", " ") for row in rows]


@pytest.mark.parametrize("x", [50, 480], ids=["left", "right"])
@pytest.mark.parametrize("drop", [0, PITCH], ids=["first line", "second line"])
def test_numbers_in_the_margin_stand_before_their_paragraphs(x, drop):
    body = column(*PROSE, gap=10)
    tops = [text.y for text in body if text.words[:12] in (paragraph[:12] for paragraph in PROSE)]
    numbers = [Text(x, y - drop, str(number)) for number, y in enumerate(tops, 7)]
    assert lines_of(body + numbers) == [f"{number} {paragraph}" for number, paragraph in enumerate(PROSE, 7)]


def test_the_page_numbers_of_a_table_of_contents_stay_where_they_are():
    entries = {"Definitions of terms": "1", "Fares and refunds": "4", "Notices to the carrier": "9"}
    rows = column(*entries, gap=10)
    drawn = [piece for row in rows for piece in (row, Text(480, row.y, entries[row.words]))]
    assert lines_of(drawn) == [f"{entry} {page}" for entry, page in entries.items()]


@pytest.mark.parametrize("every", [1, 5])
@pytest.mark.parametrize("x", [40, 500], ids=["left", "right"])
@pytest.mark.parametrize("by_row", [True, False])
def test_line_numbers_stay_out(every, x, by_row):
    body = column(*PROSE, width=40, indent=4)
    numbers = [Text(x, text.y, str(number)) for number, text in enumerate(body, 1) if number % every == 0]
    drawn = sorted(numbers + body, key=lambda text: (-text.y, text.x)) if by_row else numbers + body
    assert lines_of(drawn) == PROSE


def test_a_numbered_list_is_not_taken_for_line_numbers():
    rows = column(*(f"Ferry to the island of {name}" for name in "ABCDEFGHIJ"))
    drawn = [piece for number, row in enumerate(rows, 1) for piece in (Text(40, row.y, str(number)), row)]
    assert lines_of(drawn) == [f"{number} {row.words}" for number, row in enumerate(rows, 1)]


@pytest.mark.parametrize("by_row", [True, False])
@pytest.mark.parametrize("count", [2, 3])
def test_each_column_is_read_on_its_own(by_row, count):
    width = 84 // count - 3
    body = [text for at in range(count) for text in column(PROSE[at], x=50 + at * 6 * (width + 3), y=700, width=width)]
    title = Text(150, TOP, "REPORT OF THE FERRY COURT FOR THE YEAR")
    drawn = sorted(body, key=lambda text: (-text.y, text.x)) if by_row else body
    assert " ".join(lines_of([title, *drawn])) == " ".join([title.words, *PROSE[:count]])


def test_a_table_is_read_row_by_row():
    table = {
        "Fare for one adult passenger": "Ten euros for each crossing",
        "Fare for a child or a pupil": "Five euros for each crossing",
        "Fare for a car with a driver": "Thirty euros for each crossing",
    }
    drawn = [piece for row in column(*table, x=50) for piece in (row, Text(300, row.y, table[row.words]))]
    assert " ".join(lines_of(drawn)) == " ".join(cell for row in table.items() for cell in row)


def test_what_is_drawn_last_is_read_in_its_place():
    assert lines_of([*column(STORM, y=700), Text(LEFT, TOP, "FACTS")]) == ["FACTS", STORM]


def test_a_page_in_landscape():
    assert lines_of(column(*PROSE, y=560, gap=8), matrix=b"0 1 -1 0 612 0", page_entries=b"/Rotate 90") == PROSE


def test_a_raised_number_joins_neither_a_citation_nor_a_word():
    rows = column(
        "It is bound by Regulation (EU) 2016/679\nand by Regulation (EC) No 1/2003\n"
        "as held in Case C-274/96\nby the Court."
    )
    page = [piece for number, row in enumerate(rows, 9) for piece in (row, row.raised(str(number)))]
    assert targets_of(page) == ["celex:32016R0679", "celex:32003R0001", "celex:61996CJ0274"]
    assert lines_of(page)[-1].endswith("C-274/96 ¹¹ by the Court.¹²")


def test_a_footnote_follows_its_paragraph_whole_and_breaks_no_sentence():
    body = column(STORM, CLAIM, gap=10)
    first = [*body[:4], body[3].raised("1"), *body[4:6]]
    first += [
        Text(LEFT, 103, "1", 5),
        Text(LEFT + 3, 100, "The hotel was the only one on that coast that was open in the", 8),
    ]
    second = [text._replace(y=text.y + 100) for text in body[6:]] + [Text(LEFT, 100, "winter of that year.", 8)]
    document = document_of(first, second)
    note = "¹ The hotel was the only one on that coast that was open in the winter of that year."
    assert document.text.split("\n") == [f"{STORM}¹", note, CLAIM]
    assert [block.page for block in document.blocks] == ["1", "1–2", "1–2"]


def test_a_second_footnote_on_a_page_is_no_part_of_the_first():
    """PDFium leaves out the line break between a lone full stop and a small raised number."""
    notes = ["The hotel was the only one on that coast.", "The ferry did not sail until the spring."]
    body = column(STORM, CLAIM, gap=10)
    page = [*body[:4], body[3].raised("1"), *body[4:], body[-1].raised("2")]
    for number, note, y in zip("12", notes, (100, 90.5), strict=True):
        words = Text(LEFT + 4, y, note[:-1], 8)
        for x, height, text, size in (Text(LEFT, y + 2.5, number, 5), words, Text(words.end, y, ". ", 8)):
            page.append(f"BT /F 1 Tf {size} 0 0 {size} {x:g} {height} Tm ({text}) Tj ET".encode())
    assert lines_of(page) == [f"{STORM}¹", f"¹ {notes[0]}", f"{CLAIM}²", f"² {notes[1]}"]


def test_a_quotation_in_small_type_is_no_footnote():
    assert lines_of(column(STORM) + column("1 " + CLAIM, y=660, size=8), column(RULING)) == [
        STORM,
        "1 " + CLAIM,
        RULING,
    ]


@pytest.mark.parametrize(
    "content",
    [
        b"[(Die K)(\\250)600(undigung der soci)(\\264)600(et)(\\264)600(e)] TJ",
        b"[(Die Ku)600(\\250)(ndigung der socie)600(\\264)(te)600(\\264)] TJ",
        b"(Die K) Tj 3 Ts (\\250) Tj 0 Ts [600(undigung der soci\\351t\\351)] TJ",
    ],
    ids=["before", "after", "raised"],
)
def test_an_accent_that_is_drawn_by_itself_joins_its_letter(content):
    assert lines_of([b"BT /F 10 Tf 90 700 Td %s ET" % content]) == ["Die Kündigung der société"]


def test_an_accent_that_serves_as_an_apostrophe_stays():
    assert lines_of(column("The carrier´s `ferry´ sank")) == ["The carrier´s `ferry´ sank"]


CITED = {
    "Case C-274/96": "celex:61996CJ0274",
    "Directive 95/46/EC": "celex:31995L0046",
    "Regulation (EC) No 1/2003": "celex:32003R0001",
    "ECLI:EU:C:1998:563": "ecli:ECLI:EU:C:1998:563",
}
JOINTS = [
    (name, at)
    for name in CITED
    for at in range(1, len(name))
    if set(name[at - 1 : at + 1]) & set("-/:") or name[at] == " "
]


@pytest.mark.parametrize(("name", "at"), JOINTS)
def test_a_citation_that_is_broken_at_any_joint_is_found(name, at):
    first = f"The carrier, which had lost twice in the courts below, relies once more on {name[:at]}"[-60:].strip()
    rows = f"{first}\n{name[at:].strip()} and on the terms that are printed on its tickets."
    whole = read("a.txt", (f"It relies on {name} and on its terms.".encode(),))[0][0]
    assert targets_of(column(rows)) == [citation.target for citation in whole.citations] != []
    assert f" {name} " in document_of(column(rows)).text


def test_hyphens_go_unless_they_belong_to_the_word():
    rows = (
        "The cross-border carrier owes a reim-\nbursement for every cancelled cross-\n"
        "border journey, under all the EU-\nwide rules on any claim for pre-\nand post-trial interest."
    )
    assert lines_of(column(rows)) == [
        "The cross-border carrier owes a reimbursement for every cancelled cross-border journey, under all the "
        "EU-wide rules on any claim for pre- and post-trial interest."
    ]


def test_letters_set_apart_become_words():
    rows = ["F e r r y t i c k e t s", "T a t b e s t a n d :", "Tickets for the ferry are best, and are refunded."]
    assert lines_of(column(*rows, gap=14))[:2] == ["Ferry tickets", "Tatbestand:"]


def framed(paragraph, head="", foot=""):
    return [Text(270, y, words) for y, words in ((770, head), (40, foot)) if words] + column(paragraph)


@pytest.mark.parametrize(
    ("frames", "labels"),
    [
        ([("", "")] * 3, ["1", "2", "3"]),
        ([("", "41"), ("", "42"), ("", "43")], ["41", "42", "43"]),
        ([("", ""), ("Seite 8 von 9", ""), ("Seite 9 von 9", "")], ["7", "8", "9"]),
        ([("", "- 2 -"), ("- 2 -", "- 3 -"), ("- 3 -", "")], ["1", "2", "3"]),
        ([("Page 1 of 3", "A-5"), ("Page 2 of 3", "A-6"), ("Page 3 of 3", "A-7")], ["A-5", "A-6", "A-7"]),
        ([("", "ii"), ("", "iii"), ("", "")], ["ii", "iii", "3"]),
        ([("", f"Report for {year}") for year in (2018, 2019, 2020)], ["1", "2", "3"]),
    ],
    ids=["none", "printed", "implied", "next page at the foot", "stamped", "roman", "years"],
)
def test_a_page_has_its_printed_number_or_else_its_own(frames, labels):
    pages = [framed(paragraph, *frame) for paragraph, frame in zip(PROSE, frames, strict=True)]
    assert (lines_of(*pages), pages_of(*pages)) == (PROSE, labels)


def test_the_numbers_that_a_viewer_shows_are_the_files_own():
    assert pages_of(*map(column, PROSE), catalog_entries=b"/PageLabels<</Nums[0<</S/D/St 17>>]>>") == ["17", "18", "19"]


def test_page_numbers_of_an_earlier_printing_break_no_sentence():
    body = column(*PROSE, gap=10)
    page = [*body[:2], Text(260, body[1].y - 20, "1"), *(text._replace(y=text.y - 40) for text in body[2:6])]
    page += [Text(260, body[5].y - 60, "2"), *(text._replace(y=text.y - 80) for text in body[6:])]
    assert lines_of(page) == PROSE


def test_each_opinion_has_its_running_head_and_its_own_count_of_pages():
    def page(number, whose, paragraph):
        return [
            Text(200, 780, "ALDER v. BIRCH FERRIES"),
            Text(440, 780, str(number)),
            Text(210, 765, whose),
            *column(paragraph),
        ]

    pages = [page(number, "Opinion of the Court", paragraph) for number, paragraph in enumerate(PROSE, 1)]
    covered = Text(213, 765, "Opinion of the Court"[:-1])
    pages.append([covered, *page(1, "CEDAR, J., dissenting", "I would affirm.")])
    marked = marked_text(pages)
    assert marked.lines == [*PROSE, "I would affirm."]
    assert [marked.at(line).page for line in range(4)] == ["1", "2", "3", "1"]
    assert marked.at(2).running_head == "ALDER v. BIRCH FERRIES\nOpinion of the Court"
    assert marked.at(3).running_head == "ALDER v. BIRCH FERRIES\nCEDAR, J., dissenting"


def test_a_heading_at_the_top_of_a_page_is_no_part_of_a_paragraph_that_ends_in_a_full_line():
    rows = (
        "The carrier shall pay for meals, as was decided at the trial\n"
        "and as both of the parties have since come to accept in full."
    )
    lines = lines_of(column(STORM, rows, gap=8), column("Further remedies", CLAIM, gap=8))
    assert lines == [STORM, rows.replace("\n", " "), "Further remedies", CLAIM]


def test_a_provision_stays_whole_after_a_short_line():
    rows = "Die Berufung ist nach § 124\nAbs. 2 Nr. 3 VwGO zuzulassen."
    assert lines_of(column(STORM, rows, CLAIM)) == [STORM, rows.replace("\n", " "), CLAIM]
