"""The sample shows what the two maps are for: subjects on one, doctrines and kinds of clause on the other."""

import csv
import re
from collections import Counter

import pytest

import engine
from engine.exports.files import as_json
from engine.pipeline.point_map import opens_on_points, with_map
from explorer.resources import SAMPLE_DATA
from tests import small

# Each point of the sample's tables, with a pattern for the titles by which a lawyer would know it.
DOCTRINES = {
    "abuse of rights": "abuse of rights",
    "admissibility of a reference": "admissibility",
    "burden of proof": "burden of proof",
    "direct effect": "direct effect",
    "duty to state reasons": "state reasons|statement of reasons",
    "effective judicial protection": "judicial protection|effective remedy",
    "equivalence and effectiveness": "equivalence|effectiveness|procedural autonomy",
    "legitimate expectations": "legitimate expectation",
    "methods of interpretation": "methods of interpretation",
    "proportionality": "proportionality",
    "temporal effects of a judgment": "temporal effects",
}
CLAUSES = {
    "anti-bribery": "bribery",
    "arbitration": "arbitration",
    "assignment": "assignment",
    "audit": "audit",
    "confidentiality": "confidential",
    "data protection": "data protection|personal data",
    "entire agreement": "entire agreement",
    "force majeure": "force majeure",
    "governing law": "governing law",
    "indemnity": "indemni",
    "insurance": "insurance",
    "limitation of liability": "liability",
    "non-solicitation": "solicitation",
    "notices": "notice",
    "payment": "payment|invoice",
    "termination": "termination",
}


def table(name):
    with (SAMPLE_DATA / name).open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


class PointMap:
    """A run's point map, and the segments that a table of quotes puts on each point."""

    def __init__(self, run, table_name):
        exported = as_json(with_map(run, "points"))
        files = {document["id"]: document["file"] for document in exported["documents"]}
        self.units = exported["units"]
        self.segments = [segment | {"file": files[segment["document"]]} for segment in exported["segments"]]
        self.passages = {}
        for row in table(table_name):
            own = [segment for segment in self.segments if segment["file"] == row["file"]]
            (passage,) = (segment for segment in own if row["quote"] in segment["text"])
            self.passages.setdefault(row["point"], []).append(passage)

    def has_tile(self, point, pattern):
        """Whether a unit with such a title, on the top map or one below, holds two thirds of the point's passages.

        They must also be a tenth of its segments, so that a large unit of leftovers does not count.
        """
        for unit in self.units:
            if unit["path"].count("(") <= 2 and re.search(pattern, unit["title"], re.IGNORECASE):
                inside = [segment for segment in self.segments if (segment["unit"] or "").startswith(unit["path"])]
                held = sum(passage in inside for passage in self.passages[point])
                if held >= max(2 / 3 * len(self.passages[point]), len(inside) / 10):
                    return True
        return False


@pytest.fixture(scope="module")
def judgments(tmp_path_factory):
    """Not the shared workspace, since making a point map writes to it."""
    return small.build(SAMPLE_DATA / "documents", tmp_path_factory.mktemp("judgments") / "workspace")


@pytest.fixture(scope="module")
def contracts(tmp_path_factory):
    return small.build(SAMPLE_DATA / "contracts", tmp_path_factory.mktemp("contracts") / "workspace")


@pytest.fixture(scope="module")
def doctrines(judgments):
    return PointMap(judgments, "points.csv")


@pytest.fixture(scope="module")
def clauses(contracts):
    return PointMap(contracts, "contracts.csv")


@pytest.fixture(scope="module")
def areas():
    return {row["file"]: row["area"].split("|") for row in table("metadata.csv")}


def test_every_labelled_point_is_tested(doctrines, clauses):
    assert (set(doctrines.passages), set(clauses.passages)) == (set(DOCTRINES), set(CLAUSES))


def test_most_doctrines_are_found_by_their_titles(doctrines):
    missed = [point for point, pattern in DOCTRINES.items() if not doctrines.has_tile(point, pattern)]
    assert len(missed) <= 3, missed


def test_most_kinds_of_clause_are_found_by_their_titles(clauses):
    missed = [point for point, pattern in CLAUSES.items() if not clauses.has_tile(point, pattern)]
    assert len(missed) <= 4, missed


def test_every_doctrine_arises_in_several_areas_of_law(doctrines, areas):
    for doctrine, passages in doctrines.passages.items():
        assert len({areas[passage["file"]][0] for passage in passages}) >= 4, doctrine


def test_a_judgment_with_two_doctrines_is_mostly_described_by_several_points(judgments):
    counts = Counter(row["file"] for row in table("points.csv"))
    described = [engine.describe(judgments, file) for file, count in counts.items() if count >= 2]
    assert len(described) >= 20
    assert sum(len(judgment.points) >= 2 for judgment in described) >= 0.75 * len(described)


def test_every_kind_of_clause_is_missing_from_some_contracts(contracts, clauses):
    assert max(map(len, clauses.passages.values())) <= len(contracts.entries) - 5


def test_contracts_open_on_their_points_and_judgments_on_their_subjects(contracts, judgments):
    assert opens_on_points(contracts)
    assert not opens_on_points(judgments)


def test_the_subject_map_keeps_to_areas_of_law(judgments, areas):
    exported = as_json(judgments)
    files = {document["id"]: document["file"] for document in exported["documents"]}
    in_main_area = 0
    for unit in engine.show(judgments):
        inside = [segment for segment in exported["segments"] if (segment["unit"] or "").startswith(unit.path)]
        counts = Counter(area for segment in inside for area in areas[files[segment["document"]]])
        in_main_area += max(counts.values(), default=0)
    assert in_main_area >= 0.75 * sum(bool(segment["unit"]) for segment in exported["segments"])


def test_the_judgments_have_four_voices_and_doctrines_are_in_the_courts(doctrines):
    grounds = [segment for segment in doctrines.segments if segment["part"] == "grounds"]
    assert {segment["voice"] for segment in grounds} == {"facts", "law", "parties", "court"}
    assert {passage["voice"] for passages in doctrines.passages.values() for passage in passages} == {"court"}


def test_a_doctrine_cites_the_paragraph_of_an_earlier_judgment_that_states_it(judgments, doctrines):
    quotes = {(row["file"], row["point"]): row["quote"] for row in table("points.csv")}
    for doctrine, passages in doctrines.passages.items():
        described = [engine.describe(judgments, passage["file"]) for passage in passages]
        _, *later = sorted(described, key=lambda judgment: judgment.document.metadata["date"])
        for judgment in later:
            assert any(
                quotes[case.document.file, doctrine] in paragraph_at(judgments, case.document, pin.at)
                and case.document.metadata["date"] < judgment.document.metadata["date"]
                for case in judgment.cases
                for pin in case.pins
                if (case.document.file, doctrine) in quotes
            ), (judgment.document.file, doctrine)


def paragraph_at(run, entry, offset):
    return run.workspace.documents.text(entry.id)[offset:].partition("\n")[0]


def test_a_contract_lies_in_one_subject_whatever_its_clauses(contracts):
    assert sum(unit.documents for unit in engine.show(contracts)) <= len(contracts.entries) + 2


def test_who_has_a_kind_of_clause_lists_few_contracts_that_lack_it(clauses):
    listed = wrong = 0
    for passages in clauses.passages.values():
        ((unit, _),) = Counter(passage["unit"].partition(")")[0] for passage in passages).most_common(1)
        files = {segment["file"] for segment in clauses.segments if (segment["unit"] or "").startswith(unit + ")")}
        listed, wrong = listed + len(files), wrong + len(files - {passage["file"] for passage in passages})
    assert wrong <= 0.05 * listed
