"""The line of cases, its figure, and the sentences that cite a case."""

from datetime import date, timedelta
from math import sqrt

import pytest

import engine
from engine.browsing.citers import citers_of, citing_sentences
from engine.browsing.line_of_cases import line_of_cases
from engine.browsing.passages import typical
from engine.browsing.selections import citation_of, selected, with_citations
from explorer.figures.line_of_cases import MOST_LINES, Dot, line_figure
from tests import citing, small
from tests.citing import FILLER, strasbourg

LARCH = "Larch v. Latvia, no. 99109/05"
OAK = "Oak v. Norway, no. 99101/10"
MORE = {
    "undated.txt": strasbourg("BAY v. CYPRUS", "99107/18", "", f"The lighthouse fell (see {LARCH})."),
    "long.txt": strasbourg(
        "LIME v. SERBIA",
        "99108/19",
        "1 May 2020",
        f"It is so {'and so on ' * 100}(see {OAK}, § 1, and again {OAK}, § 3) {'and so forth ' * 40}to the end. Next.",
        f"{FILLER} Dues are old. See {OAK}, § 12. That is all.",
    ),
}


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    folder = tmp_path_factory.mktemp("line")
    return small.build(small.write(small.judgments(folder / "docs"), citing.LINE | MORE), folder / "workspace")


def name(entry):
    return entry.file.removesuffix(".txt").removesuffix("-copy")


def line_of(run, query="lighthouse", **options):
    return line_of_cases(run, engine.search(run, query).within(), **options)


def test_a_search_gives_its_cases_with_the_citations_between_them(run):
    line = line_of(run)
    names = [name(case.document) for case in line.cases]
    assert names == ["ash", "oak", "yew", "fir"]
    pairs = [(names[one], names[other]) for one, other in line.citations]
    assert pairs == [("ash", "oak"), ("yew", "ash"), ("fir", "ash"), ("fir", "yew")]
    assert ([name(case.document) for case in line.leaders], name(line.earliest.document)) == (["ash"], "oak")
    assert (line.earliest.days[0], line.undated, line.others, line.capped) == (date(2011, 3, 4), 1, 1, 0)


def test_a_case_that_the_collection_lacks_is_named_if_two_cite_it(run):
    assert [(case.name, case.count) for case in line_of(run).missing] == [(LARCH, 2)]
    assert line_of(run, "lighthouse NOT fell").missing == []


def test_a_case_that_only_a_notice_above_the_caption_cites_is_not_missing(tmp_path):
    notice = "NOTE: The headnote is no part of the judgment. See Larch v. Elm, 900 U. S. 321, 337.\n\n"
    texts = {
        f"{n}.txt": notice
        + strasbourg(name, f"9920{n}/19", "1 May 2020", *[FILLER] * 3, f"{name} had a lighthouse ({OAK}).")
        for n, name in enumerate(("BAY v. CYPRUS", "LIME v. SERBIA"))
    }
    run = small.build(small.write(small.judgments(tmp_path / "docs"), texts), tmp_path / "workspace")
    assert [case.name for case in line_of(run).missing] == [OAK]


def test_a_joined_case_of_one_that_is_held_is_not_missing_and_lodging_stands_in_for_a_date(tmp_path):
    cites = "See Joined Cases C-901/19 and C-902/19 Alder, and later on also Case C-903/19 Birch."
    texts = {f"{celex}.txt": f"{FILLER} The lighthouse. {words}" for celex, words in (
        ("62019CJ0901", ""), ("62020CJ0904", cites), ("62021CJ0905", f"{cites} Again."))
    }  # fmt: skip
    line = line_of(small.build(small.write(small.judgments(tmp_path / "docs"), texts), tmp_path / "workspace"))
    assert [case.name for case in line.missing] == ["C-903/19"]
    assert (line.earliest.days, line.earliest.is_dated_by_lodging) == ((date(2019, 1, 1), date(2019, 12, 31)), True)


def test_a_capped_line_keeps_the_earliest_and_counts_the_rest(run):
    line = line_of(run, '"tide waits" OR fell', most=2)
    assert [name(case.document) for case in line.cases] == ["ash", "yew"]
    assert (line.capped, line.citations) == (3, [(1, 0)])
    whole = line_of_cases(run, typical(run, ""), most=2)
    assert whole.earliest in whole.cases
    assert len(whole.cases) + whole.capped + whole.undated + whole.others == len(run.entries) - 1


def test_nothing_leads_where_nothing_is_cited_and_no_hit_gives_no_line(run):
    assert line_of(run, "dark OR fell").leaders == []
    empty = line_of(run, "zqzq")
    assert (empty.cases, empty.citations, empty.earliest, empty.missing) == ([], [], None, [])


@pytest.mark.parametrize("days", [0, 1, 40])
def test_hundreds_of_dots_stay_in_the_chart_and_nearest_to_their_own_count(days):
    dots = [Dot((date(1990, 1, 1) + timedelta(days * n),) * 2, 60 // (n + 1), "", "", [], {}) for n in range(300)]
    figure = line_figure(dots, [(n, 0) for n in range(1, 300)])
    for dot in figure["layout"]["meta"]["dots"]:
        assert 0 < dot["left"] < 1
        assert 0 < dot["top"] < 1
        assert min(range(61), key=lambda count: abs(sqrt(count) - dot["y"])) == dot["cited"]
    assert figure["data"][0]["x"].count(None) == MOST_LINES


def sentences(run, file, paragraph=None):
    entry = citing.entry(run, file)
    at = paragraph and run.workspace.documents.text(entry.id).index(f"\n{paragraph}. ") + 1
    citers = citers_of(run, citing.position(run, file), at)
    return {name(one.document): own for one, own in zip(citers, citing_sentences(run, entry, citers), strict=True)}


def test_citing_sentences_have_both_pinpoints_and_a_copy_is_listed_once(run):
    found = sentences(run, "ash.txt")
    assert [(citer, [(one.passage.pinpoint, one.pins[0].text) for one in own]) for citer, own in found.items()] == [
        ("fir", [("§ 1", "§ 2")]),
        ("yew", [("§ 1", "§ 1"), ("§ 2", "§ 1-2")]),
    ]
    assert found["fir"][0].passage.text == "A tide waits for nobody (see Ash v. Malta, no. 99102/12, § 2)."
    assert list(sentences(run, "ash.txt", paragraph=1)) == ["yew"]


def test_a_long_sentence_keeps_its_start_and_a_bare_citation_gets_the_sentence_before_it(run):
    long, bare = sentences(run, "oak.txt")["long"]
    text, marks = long.shortened()
    assert (text.startswith("It is so"), text.count("…"), len(text) < 750) == (True, 2, True)
    assert [text[start:end] for start, end in marks] == [OAK, OAK]
    assert bare.passage.text == f"Dues are old. See {OAK}, § 12."


def test_selected_words_are_copied_with_their_citation_and_other_ranges_are_refused(run):
    entry = citing.entry(run, "oak.txt")
    start = run.workspace.documents.text(entry.id).index("Lighthouse dues")
    passages = selected(run, entry.id, start, start + len("Lighthouse dues "))
    assert with_citations(run, passages) == f"“Lighthouse dues”\n{citation_of(run, passages)}"
    assert citation_of(run, passages) == f"{OAK}, § 2, 4 March 2011 (submissions of the parties)"
    for wrong in ((start, start), (-1, 4), (start, entry.length + 1), (start - 1, start)):
        with pytest.raises(engine.LexmapError, match="select them again"):
            selected(run, entry.id, *wrong)


def test_a_case_opens_at_the_court_s_words_and_a_leader_without_them_at_its_most_cited_paragraph(tmp_path):
    held = "The Court considers that a ferry is a lifeline for those who live on an island."
    dissent = "\n\nDISSENTING OPINION OF JUDGE ELM\n\nI disagree, for a beacon is a beacon, and this beacon was dark."
    beacon = f"The Court considers that the beacon had to be lit (see {OAK}, § 2). {held}"
    texts = {
        "oak.txt": strasbourg("OAK v. NORWAY", "99101/10", "4 March 2011", held, f"{held} So it is.") + dissent,
        "ash.txt": strasbourg("ASH v. MALTA", "99102/12", "5 May 2014", beacon) + dissent,
    }
    run = small.build(small.write(small.judgments(tmp_path / "docs"), texts), tmp_path / "workspace")
    hits = engine.search(run, "beacon")
    assert hits.passages(1)[0].voice == "separate"
    assert [passage.voice for passage in hits.passages(sort="newest")] == ["court", "separate", "separate"]
    oak, ash = (run.workspace.documents.text(case.document.id)[case.at :] for case in line_of(run, "beacon").cases)
    assert oak.startswith(f"2. {held}")
    assert beacon in ash.partition("DISSENTING")[0]
