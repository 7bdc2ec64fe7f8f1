import pytest

import engine
from engine.browsing.citations import most_cited
from tests import small

TEXTS = {
    "62019CJ0901_ECLI_EU_C_2021_1.txt": "Alder concerns herring. It is Case C-901/19, EU:C:2021:1.",
    "ECLI_EU_C_2021_2.txt": "Birch concerns salmon.",
    "ECLI_NL_HR_2021_3.txt": "Cedar concerns trout.",
    "both.txt": "See Alder, C-901/19 and C-911/19, EU:C:2021:1, and Birch, C-902/19, EU:C:2021:2, and Elm, C-904/19, "
    "EU:C:2021:4. As was said in Elm, EU:C:2021:4, the fare is due.",
    "bare.txt": "See Alder, EU:C:2021:1, and Elm, EU:C:2021:4, and ECLI:NL:HR:2021:3, and ECLI:NL:HR:2021:5.",
}


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    folder = tmp_path_factory.mktemp("citing")
    return small.build(small.write(small.judgments(folder / "docs"), TEXTS), folder / "workspace")


def cases(run, file):
    cited = engine.describe(run, file).cases
    return [(case.name, case.count, case.document and case.document.file) for case in cited]


def test_a_case_cited_by_number_and_ecli_counts_once_and_links_by_either(run):
    assert cases(run, "both.txt") == [
        ("C-904/19", 2, None),
        ("C-901/19", 1, "62019CJ0901_ECLI_EU_C_2021_1.txt"),
        ("C-902/19", 1, "ECLI_EU_C_2021_2.txt"),
    ]


def test_an_ecli_alone_links_to_the_document_or_else_to_its_public_page(run):
    alder, elm, cedar, other = engine.describe(run, "bare.txt").cases
    assert (alder.document.celex, cedar.document.file) == ("62019CJ0901", "ECLI_NL_HR_2021_3.txt")
    assert (elm.name, elm.target, elm.celex, elm.document) == ("ECLI:EU:C:2021:4", "ecli:EU:C:2021:4", "", None)
    assert other.url.endswith("/ecli/ECLI:NL:HR:2021:5")


def test_a_document_is_cited_by_others_under_any_identifier_and_never_by_itself(run):
    for typed in ("c-901/19", "ECLI:EU:C:2021:1"):
        alder = engine.describe(run, typed)
        assert (sorted(entry.file for entry in alder.cited_by), alder.cases) == (["bare.txt", "both.txt"], [])


def test_a_unit_counts_each_citing_document_once_under_the_case_number(run):
    counts = {authority.name: authority.count for authority in most_cited(run, "", count=1000)}
    assert (counts["C-901/19"], counts["C-904/19"]) == (2, 2)
    assert not [name for name in counts if name.startswith("ECLI:EU:C:2021")]
