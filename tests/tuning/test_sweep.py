from itertools import product

import pytest

from engine.analysis.measures import measure
from engine.operations import preview
from engine.settings import Settings
from engine.tuning.previews import PreviewRequest
from engine.tuning.sweep import MOST_TOP_UNITS, SIDE, Cell, prune, suggest, sweep, sweep_values


def outline(hierarchy):
    return [(path, grid.shape, grid.members.tolist(), grid.weights.tobytes()) for path, grid in hierarchy.maps.items()]


@pytest.mark.parametrize(
    ("changes", "tau2s"),
    [({"tau1": 0.15}, (0.005, 0.03, 0.08, 0.9)), ({"error": "mqe", "tau1": 0.85}, (0.3, 0.7, 0.85, 1))],
)
def test_pruning_equals_a_fresh_run(sample_run, changes, tau2s):
    deepest, *others = (preview(sample_run, changes | {"tau2": tau2}).hierarchy for tau2 in tau2s)
    assert len(deepest.maps) > len(others[-1].maps)
    for tau2, fresh in zip(tau2s[1:], others, strict=True):
        assert outline(prune(deepest, tau2)) == outline(fresh)


def test_each_cell_measures_what_a_click_would_load(sample_run):
    trial = PreviewRequest(sample_run.workspace.path, sample_run.id, sample_run.settings)
    cells = list(sweep(trial, [0.05, 0.15], [0.01, 0.06], ["area"]))
    assert [cell[:2] for cell in cells] == [(0.15, 0.06), (0.15, 0.01), (0.05, 0.06), (0.05, 0.01)]
    for cell in cells:
        expected = measure(preview(sample_run, {"tau1": cell.tau1, "tau2": cell.tau2}), "area")
        assert {name: cell.value(name, "area") for name in expected} == expected


@pytest.mark.parametrize("error", ["qe", "mqe"])
@pytest.mark.parametrize("segments", [3, 6000, 150_000])
def test_the_grid_is_whole_and_valid(error, segments):
    settings = Settings(error=error)
    tau1s, tau2s = sweep_values(settings, segments)
    assert len(tau1s) == len(tau2s) == SIDE
    assert (sorted(set(tau1s)), sorted(set(tau2s))) == (tau1s, tau2s)
    assert settings.taus(segments) in product(tau1s, tau2s)
    assert all(settings.changed({"tau1": a, "tau2": b}).tau1 == a for a, b in zip(tau1s, tau2s, strict=True))


def test_the_suggestion_is_readable_fits_and_then_reads_or_agrees_best():
    def cell(number, top_units, error, coherence, agreement):
        measures = {"top_units": top_units, "units": 99, "depth": 2, "quantisation_error": error}
        measures |= {"coherence": coherence, "agreement": None}
        return Cell(number, 0.1, measures, {"area": {"agreement": agreement}})

    too_wide, too_coarse = cell(1, MOST_TOP_UNITS + 1, 0.1, 0.9, 0.9), cell(2, 4, 0.9, 0.9, 0.9)
    readable, agreeing = cell(3, 20, 0.35, 0.4, 0.2), cell(4, 30, 0.3, 0.3, 0.6)
    cells = [too_wide, too_coarse, readable, agreeing]
    assert suggest(cells).cell == readable
    assert suggest(cells, "area").cell == agreeing
    assert "“area”: 0.600" in suggest(cells, "area").reason
    assert suggest([too_wide]).cell == too_wide
