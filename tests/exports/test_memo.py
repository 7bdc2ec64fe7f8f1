import pytest

import engine
from engine.annotations import reading_list, remarks
from engine.browsing.selections import selected, with_citations
from engine.exports.memo import memo
from tests.cases import Collection, case
from tests.corpus import layouts
from tests.exports.word import HOSTILE, HOSTILE_AS_TEXT, Opened

QUOTING = "The court below said: “A cabin is no home. It is a box.” That goes too far."


@pytest.fixture
def files(tmp_path):
    judgment = layouts.read_layout(layouts.STRASBOURG)[0].text.replace("satisfaction enough.", f"enough. {QUOTING}")
    judgment = judgment.replace("JUDGMENT\n", "(Application no. 90001/19)\nJUDGMENT\nSTRASBOURG\n4 March 2021\n", 1)
    return Collection(tmp_path, {"alder.txt": judgment, **{f"{n}.txt": case(n) for n in range(6)}}, flat="1x2")


def collect(files, first, last=None, name="alder.txt", person="owner"):
    id = files.entry(name).id
    text, last = files.workspace.documents.text(id), last or first
    start = text.index(first)
    return remarks.collect(files.workspace, id, start, text.index(last, start) + len(last), person)


def written(files):
    return Opened(memo(files.run)).paragraphs[2:]


def order(files, person="owner"):
    return [entry.id for entry in reading_list.entries(files.run, person)]


def test_a_memo_has_the_list_in_its_order_with_comments_and_footnotes(files):
    first, second = (
        collect(files, "The Court considers that the finding is enough."),
        collect(files, "That goes too far."),
    )
    reading_list.add_heading(files.workspace, " Just  satisfaction ", before=first)
    reading_list.move(files.workspace, second, first)
    remarks.edit(files.workspace, first, "Thin.\n\nCompare Birch.")
    heading, name, one, _, two, *comment = written(files)
    assert name.text == "Alder v. Norway"
    assert heading == ("Heading1", "Just satisfaction", "")
    assert (one.text, two.text) == ("“That goes too far.”", "“The Court considers that the finding is enough.”")
    assert one.footnote == two.footnote == "Alder v. Norway, no. 90001/19, § 9, 4 March 2021."
    assert [paragraph.text for paragraph in comment] == ["Thin.", "Compare Birch."]


@pytest.mark.parametrize(
    ("words", "speaker"),
    [
        ("A cabin was no home.", "submissions of the Government"),
        ("We regret that we cannot agree", "dissenting opinion of Judges Elm and O’Hara"),
        ("Everyone has the right to a quiet cabin.", "quoted law"),
        ("It is a box.", "quoting another source"),
    ],
)
def test_words_that_are_not_the_court_s_say_so_in_the_text_and_in_the_footnote(files, words, speaker):
    collect(files, words)
    lead_in, quotation = written(files)
    assert speaker.lower() in lead_in.text.lower()
    assert speaker in quotation.footnote


def test_a_passage_of_two_speakers_is_quoted_in_two_parts(files):
    collect(files, "He had slept", "argued that a cabin was no home.")
    party, court = (paragraph.footnote for paragraph in written(files) if paragraph.footnote)
    assert "§ 6" in party
    assert "submissions of the applicant" in party
    assert "§ 7" in court
    assert "submissions" not in court


def test_text_stays_text(files):
    remarks.edit(files.workspace, collect(files, "That goes too far."), HOSTILE)
    reading_list.add_heading(files.workspace, HOSTILE)
    files.workspace.documents.correct(files.entry("alder.txt").id, {"title": HOSTILE})
    opened = Opened(memo(files.run))
    quotation, comment, heading = opened.paragraphs[3:]
    assert all(HOSTILE_AS_TEXT in " ".join(text.split()) for text in (quotation.footnote, comment.text, heading.text))
    assert opened.fields() == {"PAGE"}


def test_a_move_from_an_old_page_undoes_nothing_and_touches_nobody_else_s_list(files):
    a, b, c, d = (collect(files, words) for words in ("ferry", "cabin", "berth", "Birch"))
    theirs = collect(files, "ferry", person="reader 1")
    assert reading_list.move(files.workspace, d, a)
    assert reading_list.move(files.workspace, b, c, below=True)
    assert order(files) == [d, a, c, b]
    remarks.delete(files.workspace, c)
    assert not reading_list.move(files.workspace, a, c)
    assert not reading_list.move(files.workspace, theirs, a)
    assert (order(files), order(files, "reader 1")) == ([d, a, b], [theirs])


def test_a_heading_moves_with_its_passages_and_takes_others_under_it(files):
    a, b, c = (collect(files, words) for words in ("ferry", "cabin", "berth"))
    one, two = (reading_list.add_heading(files.workspace, "H", before=entry) for entry in (b, c))
    assert reading_list.move_section(files.workspace, two, one)
    assert order(files) == [a, two, c, one, b]
    assert reading_list.put_under(files.workspace, a, two)
    new = collect(files, "Birch")
    assert order(files) == [two, c, a, one, b, new]


@pytest.mark.parametrize(("text", "message"), [(" \n", "empty"), ("x" * 121, "up to 120")])
def test_a_heading_is_checked(files, text, message):
    with pytest.raises(engine.LexmapError, match=message):
        reading_list.add_heading(files.workspace, text)


def test_the_list_outlives_an_edit_a_removal_and_a_purge(files):
    lines = case(1).split("\n\n")
    kept, lost = collect(files, lines[3], name="1.txt"), collect(files, lines[7], name="1.txt")
    collect(files, "That goes too far.")
    reading_list.move(files.workspace, lost, kept)
    reading_list.add_heading(files.workspace, "Mine", before=lost)
    files.write({"1.txt": "A new first line.\n\n" + case(1).replace(lines[7], "")})
    files.build()
    files.purge("alder.txt")
    heading, outdated, first, current, second = (paragraph.text for paragraph in written(files))
    assert (heading, first, second) == ("Mine", f"“{lines[7]}”", f"“{lines[3]}”")
    assert "no longer on the map" in outdated
    assert "no longer" not in current


def test_documents_that_are_cited_alike_are_told_apart_by_their_files_in_the_memo_and_in_a_copy(files):
    for name in ("1.txt", "2.txt"):
        files.workspace.documents.correct(files.entry(name).id, {"title": "Ruling"})
    collect(files, case(1).split("\n\n")[3], name="1.txt")
    (entry,) = reading_list.entries(files.run)
    copied = with_citations(files.run, selected(files.run, entry.document, entry.start, entry.end))
    assert copied.endswith(" [1.txt]")
    assert written(files)[1].footnote == copied.splitlines()[-1] + "."
