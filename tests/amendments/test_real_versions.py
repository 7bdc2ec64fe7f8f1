"""The pairs of the `xml` set. These tests are skipped unless LEXMAP_DATA names the folder of the data sets."""

import os
from pathlib import Path

import pytest

import engine
from benchmarks import amendments

DATA = Path(os.environ.get("LEXMAP_DATA", "missing"))
ACTS = DATA / "xml" / "docs"
pytestmark = pytest.mark.skipif(not ACTS.is_dir(), reason="LEXMAP_DATA does not name the data sets")


def named(comparison, kind):
    return [change.provision.name for change in comparison.changes if kind in change.kinds]


def test_a_provision_with_the_same_number_and_heading_is_paired_with_itself():
    counts = amendments.pairing(DATA)
    assert counts["same number and heading, paired with itself"] == counts["same number and heading"] > 2000


def test_another_vocabulary_amends_nothing():
    counts = amendments.false_amendments(DATA)
    assert counts["same words, marked as amended"] <= 0.02 * counts["same words"]


def test_no_article_of_the_emissions_directive_becomes_an_unrelated_one():
    comparison = engine.redline(
        *(ACTS / f"formex-eu-acts/32003L0087_{day}_en.xml" for day in ("2004-11-13", "2024-03-01"))
    )
    assert [change.caption for change in comparison.changes if "renumbered" in change.kinds] == [
        "Art. 22a (was Art. 23)"
    ]
    assert named(comparison, "repealed") == [f"Art. {number}" for number in (9, 10, 11, 28, 29)]


@pytest.mark.parametrize(
    "other", [ACTS / "akn-eu-and-national/eu_32016R0679_gdpr.xml", DATA / "cyberlaw/docs/32016R0679.html"]
)
def test_the_gdpr_is_the_same_in_another_format(other):
    comparison = engine.redline(ACTS / "formex-eu-oj/32016R0679_gdpr.xml", other)
    assert comparison.summary.headline.startswith("No provision was amended, inserted or repealed")
