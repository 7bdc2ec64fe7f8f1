import re
from types import SimpleNamespace

import numpy as np
import pytest

import engine
from engine.arrays import Sparse
from engine.labels.labellers import LABELLERS, Labeller
from engine.labels.profiles import profile
from engine.settings import Settings
from engine.som.maps import Growth, fill
from engine.vectors.terms import Terms

NAMES = ["court", "steady", "bursty", "faint", "other"]
MATRIX = np.array(
    [[0.5, 0.4, 0.9, 0.01, 0], [0.5, 0.6, 0.1, 0.01, 0], [0.5, 0, 0, 0, 0.7], [0.5, 0, 0, 0, 0.8]], np.float32
)
GRID = fill((), (1, 3), Growth("fixed"), np.array([[0], [1], [9]], "f4"), np.arange(4), np.c_[[0, 0, 1, 1.0]], "qe")


def space(names=NAMES):
    segments = SimpleNamespace(documents=np.arange(4), parts=np.full(4, 12), voices=np.zeros(4, int))
    terms = Terms(names, names, np.ones(len(names)), np.ones(len(names)))
    fields = {"concepts": 0, "first_concept": 5, "idf": np.full(5, 3), "asides": np.zeros(4, np.uint8)}
    return SimpleNamespace(matrix=Sparse(MATRIX), segments=segments, terms=terms, **fields)


def labels(names=NAMES, above=frozenset(), **changes):
    return [[names[t] for t in unit.labels] for unit in Labeller(space(names), Settings(**changes)).label(GRID, above)]


def test_equation_10_by_hand():
    found = profile(GRID, space(), np.ones(5, bool))
    first = found.units == 0
    assert found.mean[first] == pytest.approx([0.5, 0.5, 0.5, 0.01])
    assert found.error[first] == pytest.approx([0, (2 * 0.1**2) ** 0.5 / 2, (2 * 0.4**2) ** 0.5 / 2, 0], abs=1e-4)


def test_the_literal_rule_takes_the_least_error_under_lambda1_and_lambda2():
    assert labels(labeller="literal")[0] == ["court", "steady", "bursty"]
    assert labels(labeller="literal", lambda1=0.5)[0] == ["court", "steady"]
    assert "faint" in labels(labeller="literal", lambda2=0.01)[0]


def test_the_default_rule_puts_what_siblings_share_last():
    first, second, _ = labels()
    assert first[-1] == "court" and second == ["other", "court"]


def test_the_default_rule_drops_near_repeats_and_the_titles_above():
    assert labels(["court", "state aid", "aid", "faint", "other"])[0] == ["state aid", "faint", "court"]
    assert "steady" not in labels(above=frozenset({1}))[0]


@pytest.mark.parametrize("labeller", LABELLERS)
def test_every_labeller_gives_what_there_is_and_nothing_for_an_empty_unit(labeller):
    assert [len(found) for found in labels(labeller=labeller, label_count=50)][1:] == [2, 0]
    assert [len(found) for found in labels(labeller=labeller, label_count=1)] == [1, 1, 0]


def test_the_samples_top_map_names_its_areas_and_no_judge_or_month(sample_run):
    names = [" / ".join([u.title, *(label.text for label in u.labels[:5])]) for u in engine.show(sample_run)]
    for area in ("VAT|value added tax", "State aid", "waste", "personal data", "trade mark", "social security"):
        assert re.search(area, " / ".join(names), re.IGNORECASE), area
    assert not re.search(r"\b(Chamber|Registrar|Rapporteur|January|November)\b", " / ".join(names))
