"""Which document leads, and which of its paragraphs are cited."""

import pytest

import engine
from engine.browsing.authority import by_authority, paragraph_counts
from engine.browsing.citations import cited_by
from engine.corpus.citing.pins import pinned_paragraphs
from tests import citing, small


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    return citing.build_line(tmp_path_factory.mktemp("line"))


def standings(run, *names):
    found = by_authority(run, [citing.position(run, f"{name}.txt") for name in names])
    return [(run.entries[one.document].file.removesuffix(".txt"), one.here, one.overall) for one in found]


def counts(run, file):
    text = run.workspace.documents.text(citing.entry(run, file).id)
    return {text[at : at + 2]: count for at, count in paragraph_counts(run, citing.position(run, file)).items()}


def test_the_document_that_most_of_the_set_cite_leads_and_a_copy_is_no_further_citer(run):
    assert standings(run, "note", "fir", "yew", "yew-copy", "oak", "ash") == [
        ("ash", 2, 2),
        ("oak", 1, 3),
        ("yew", 1, 1),
        ("yew-copy", 1, 1),
        ("note", 0, 0),
        ("fir", 0, 0),
    ]


def test_a_tie_goes_to_the_document_that_the_collection_cites_most(run):
    assert standings(run, "yew", "oak") == [("oak", 0, 3), ("yew", 0, 1)]
    assert standings(run) == []


def test_the_counts_agree_with_the_lists_of_citing_documents(sample_run):
    found = by_authority(sample_run, range(len(sample_run.entries)))
    listed = [len(cited_by(sample_run, sample_run.entries[one.document])) for one in found]
    assert [one.overall for one in found] == [one.here for one in found] == listed
    assert listed[0] > 1


def test_a_paragraph_counts_each_citing_document_once_also_within_a_range(run):
    assert counts(run, "ash.txt") == {"1.": 1, "2.": 2}
    assert counts(run, "oak.txt") == {"2.": 2}
    assert counts(run, "yew.txt") == {}


def test_a_pin_counts_if_only_the_second_identifier_finds_the_document(tmp_path):
    texts = {
        "ECLI_EU_C_2021_2.txt": "Birch\n\nJudgment\n\nGrounds\n\n"
        + "\n\n".join(f"{n}. {citing.FILLER}" for n in range(1, 6)),
        "later.txt": "See Birch, C-902/19, EU:C:2021:2, paragraph 3, and Elm, C-904/19, paragraph 4.",
    }
    run = small.build(small.write(small.judgments(tmp_path / "docs"), texts), tmp_path / "workspace")
    assert engine.describe(run, "later.txt").cases[0].document
    assert counts(run, "ECLI_EU_C_2021_2.txt") == {"3.": 1}


@pytest.mark.parametrize(
    ("pin", "numbers"),
    [("§ 7", [7]), ("para 9-11", [9, 10, 11]), ("§ 138-40", [138, 139, 140]), ("Rn. 9-3", [9]), ("p. 480", [])],
)
def test_a_pin_names_every_paragraph_of_its_range(pin, numbers):
    assert pinned_paragraphs(pin) == list(map(str, numbers))
