"""Links between the documents of a run, searches for a citation, and what users are told is lacking."""

import pytest

import engine
from engine.browsing.gaps import undated, what_is_lacking
from engine.browsing.links import links_in
from engine.exports.files import as_json
from tests import citing


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    return citing.build(tmp_path_factory.mktemp("citing"))


def links(run, file):
    return links_in(run, citing.entry(run, file), 0, 10**6)


def files_found(run, query):
    documents = run.space.segments.documents[engine.search(run, query).rows]
    return sorted({run.entries[index].file for index in documents})


def test_full_and_short_citations_lead_to_their_paragraphs(run):
    text = run.workspace.documents.stored(citing.entry(run, "alder.txt").id)[0].decode()
    full, short = links(run, "birch.txt")
    assert full.document.file == short.document.file == "alder.txt"
    assert text[full.at :].startswith("2. A ferry is a lifeline")
    assert text[short.at :].startswith("3. The applicant")
    (alder,) = engine.describe(run, "birch.txt").cases
    assert (alder.count, alder.pins) == (2, (("§ 2", full.at), ("§ 3", short.at)))


def test_another_ruling_in_the_same_case_is_not_linked(run):
    assert [link.document for link in links(run, "cedar.txt")] == [None]
    assert [entry.file for entry in engine.describe(run, "alder.txt").cited_by] == ["birch.txt"]


def test_the_date_tells_two_courts_with_one_number_apart(run):
    assert [link.document.file for link in links(run, "ulme.txt") if link.document] == ["erle.txt"]
    assert not engine.describe(run, "ulme.txt").cited_by


def test_the_json_export_lists_what_each_document_cites(run):
    cites = {document["id"]: document["cites"] for document in as_json(run)["documents"]}
    assert cites[citing.entry(run, "birch.txt").id] == [citing.entry(run, "alder.txt").id]
    assert cites[citing.entry(run, "cedar.txt").id] == []


@pytest.mark.parametrize(
    ("query", "files"),
    [
        ("§ 6 S. 2 IFG", ["erle.txt", "ulme.txt"]),
        ("§ 6 Satz 2 IFG", ["erle.txt", "ulme.txt"]),
        ("§ 6 IFG", ["erle.txt", "tanne.txt", "ulme.txt"]),
        ("VG Erlenstadt, 04.03.2021 – 2 K 901/19", ["erle.txt", "ulme.txt"]),
        ("Alder v. Norway, no. 99001/19, § 3", ["alder.txt", "birch.txt"]),
    ],
)
def test_a_search_for_a_citation_finds_all_its_spellings(run, query, files):
    assert files_found(run, query) == files


def test_a_search_for_a_case_gives_the_cited_paragraph_first(run):
    first = engine.search(run, "Alder v. Norway, no. 99001/19, § 2").passages(1)[0]
    assert "2. A ferry is a lifeline" in first.text


def test_documents_without_a_date_are_counted(run):
    assert undated(run) == 1
    assert what_is_lacking(run).startswith("Of 15 documents, 1 has no date")
