import numpy as np
import pytest

import engine
from engine.analysis.inspection import find_term, icicle, plane, similar_terms, tau2_threshold, verdicts
from engine.ontology.concepts import Concept, Ontology


def test_the_icicle_nests_and_accounts_for_every_segment(sample_run):
    bars = icicle(sample_run)
    for layer in range(sample_run.hierarchy.depth):
        held = sum(len(grid.rows) for path, grid in sample_run.hierarchy.maps.items() if len(path) == layer)
        assert sum(bar.segments for bar in bars if bar.layer == layer) == held
    for bar in (bar for bar in bars if bar.layer):
        middle = bar.start + bar.share / 2
        (above,) = (b for b in bars if b.layer == bar.layer - 1 and b.start < middle < b.start + b.share)
        assert bar.opens.startswith(above.opens)


def test_thin_units_share_a_bar(sample_run, monkeypatch):
    monkeypatch.setattr("engine.analysis.inspection.THINNEST", 1.1)
    (bar,) = icicle(sample_run)
    assert (bar.share, bar.units) == (1, np.count_nonzero(sample_run.hierarchy.top.sizes))


def test_only_units_at_or_above_the_threshold_have_maps(sample_run):
    listed = verdicts(sample_run, sample_run.hierarchy.top)
    assert any(verdict.outcome == "expanded" for verdict in listed)
    assert all((verdict.error >= tau2_threshold(sample_run)) == (verdict.outcome != "leaf") for verdict in listed)


def test_a_term_is_found_in_any_case_and_inflection(sample_run):
    term = find_term(sample_run, "worker")
    assert term is not None
    assert find_term(sample_run, " WORKERS ") == term
    assert find_term(sample_run, "workerx") is None
    assert find_term(sample_run, "?") is None
    assert sample_run.space.terms.spellings[term] in similar_terms(sample_run, "workerx")


def test_the_plane_is_each_units_mean(sample_run):
    top, term = sample_run.hierarchy.top, find_term(sample_run, "worker")
    means, shares = plane(sample_run, top, term)
    unit = int(np.argmax(means))
    values = sample_run.space.matrix[top.unit_rows(unit)].toarray()[:, term]
    assert (means[unit], shares[unit]) == pytest.approx((values.mean(), (values > 0).mean()))


def test_a_synonym_finds_its_concept_and_an_ignored_term_nothing(workspace):
    concepts = (Concept("Turnover taxes", ("VAT", "taxable person", "Mehrwertsteuer")), Concept("worker", weight=0))
    run = engine.enrich(workspace, Ontology(concepts))
    for text in ("VAT", "taxable persons", "mehrwertsteuer", "turnover tax"):
        assert find_term(run, text) == run.space.first_concept
    assert find_term(run, "workers") is None
    assert "worker" not in similar_terms(run, "workers")
