"""Voices and pinpoints in the real data sets. These tests are skipped unless LEXMAP_DATA names their folder."""

import os
from pathlib import Path

import pytest

from benchmarks import voices
from engine.corpus.reading import read

DATA = Path(os.environ.get("LEXMAP_DATA", "missing"))
pytestmark = pytest.mark.skipif(not (DATA / "echr").is_dir(), reason="LEXMAP_DATA does not name the data sets")


def one(name):
    return read(Path(name).name, ((DATA / name).read_bytes(),))[0][0]


def test_strasbourgs_separate_opinions_are_found():
    assert voices.separate_opinions(DATA) >= 0.97


@pytest.mark.parametrize("folder", ["cjeu-2017/docs/ECLI_EU_C_2017_706.xml", "cjeu-points/docs/ECLI_EU_C_2017_706.txt"])
def test_paragraphs_that_the_court_of_justice_quotes_do_not_number_its_own(folder):
    document = one(folder)
    appeal = next(block for block in document.blocks if document.text.startswith("The appeal\n", block.start))
    assert next(block.number for block in document.blocks if block.start > appeal.start and not block.level) == "8"


def test_a_slip_opinion_has_its_syllabus_facts_reasoning_and_dissent():
    places = [place for _, place, _ in voices.placed(one("us-opinions/docs/09-1272.pdf"))]
    assert {place.voice for place in places if place.part == "summary"} == {""}
    assert {"facts", "court"} <= {place.voice for place in places if place.part == "grounds"}
    dissent = [place for place in places if place.part == "opinion"]
    assert {place.speaker for place in dissent} == {"Ginsburg, J., dissenting"}
    assert dissent[0].pages.startswith("1") and dissent[-1] is places[-1]
