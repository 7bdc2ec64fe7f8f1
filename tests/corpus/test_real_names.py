"""Names and citations in the real data sets. These tests are skipped unless LEXMAP_DATA names their folder."""

import os
from pathlib import Path

import pytest

from benchmarks import citations_abroad, naming

DATA = Path(os.environ.get("LEXMAP_DATA", "missing"))
pytestmark = pytest.mark.skipif(not (DATA / "echr").is_dir(), reason="LEXMAP_DATA does not name the data sets")


def test_strasbourg_judgments_are_dated_numbered_and_linked(tmp_path):
    figures = naming.measure_set(DATA / "echr", tmp_path / "workspace")
    assert min(figures["date right"], figures["number right"]) >= 0.97
    assert figures["cites.csv found"] >= 0.95


def test_contracts_are_named(tmp_path):
    figures = naming.measure_set(DATA / "contracts", tmp_path / "workspace")
    assert figures["title right"] >= 0.9
    assert figures["dates right, of those given"] >= 0.95


def test_the_labelled_citations_are_found():
    for sample, figures in citations_abroad.measure(DATA).items():
        assert figures["precision"] >= 0.98, sample
        assert figures["recall"] >= 0.9, sample
