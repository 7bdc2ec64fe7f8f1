import numpy as np
import pytest
from scipy import sparse
from sklearn.metrics import adjusted_rand_score, normalized_mutual_info_score

from engine.analysis.measures import BY_COLUMN, MEASURES, SEEDS, coherence, columns, measure, stability
from engine.arrays import dense
from engine.operations import preview
from tests.small import build, judgments


def test_sizes_and_quantisation_error_follow_from_the_leaves(sample_run):
    found, size = measure(sample_run), sample_run.record.size
    assert list(found) == list(MEASURES)
    assert (found["maps"], found["units"], found["depth"]) == (size.maps, size.units, size.depth)
    leaves = {}
    for row in sample_run.hierarchy.top.rows:
        leaves.setdefault(sample_run.hierarchy.unit_of(row), []).append(row)
    sizes = list(map(len, leaves.values()))
    assert (found["median_leaf"], found["largest_leaf"]) == (np.median(sizes), max(sizes))
    points = dense(sample_run.space.points[-1])
    squares = sum(((points[rows] - points[rows].mean(axis=0)) ** 2).sum() for rows in leaves.values())
    assert found["quantisation_error"] == pytest.approx((squares / sum(sizes)) ** 0.5, rel=1e-3)
    assert 0 < found["diversity"] <= 1
    assert [found[name] for name in BY_COLUMN] == [None] * 3


def test_nmi_with_a_column_of_single_values_is_scikit_learns(sample_run):
    top, documents = sample_run.hierarchy.top, sample_run.space.segments.documents
    cells = np.array([sample_run.entries[document].metadata.get("year", "") for document in documents[top.rows]])
    expected = normalized_mutual_info_score(cells[cells != ""], top.members[cells != ""])
    assert measure(sample_run, "year")["nmi"] == pytest.approx(expected, abs=1e-5)
    assert measure(sample_run, "no such column")["nmi"] is None
    assert "area" in columns(sample_run)


def test_several_values_count_in_any_order_and_spacing(tmp_path):
    files = sorted(file.name for file in judgments(tmp_path / "in").iterdir())
    cells = [("a|b", " b | a|b"), ("c", "c|")]
    rows = [",".join([file, *cells[number % 2], "xy"[number % 2]]) for number, file in enumerate(files)]
    (tmp_path / "m.csv").write_text("\n".join(["file,tidy,typed,single", *rows]))
    run = build(tmp_path / "in", tmp_path / "w", metadata=tmp_path / "m.csv", tau1=0.5)
    assert measure(run, "typed") == pytest.approx(measure(run, "tidy"))
    assert measure(run, "tidy")["agreement"] == pytest.approx(measure(run, "single")["agreement"], abs=1e-6)


def test_coherence_worked_by_hand():
    matrix = sparse.csr_array(np.array([[1, 2, 0, 1], [3, 1, 0, 0], [0, 0, 1, 1], [0, 0, 1, 0], [0, 0, 0, 0.0]]))
    always, never, by_chance = [0, 1], [0, 2], [0, 3]
    assert [coherence(matrix, [pair]) for pair in (always, never, by_chance)] == pytest.approx([1, -1, 0])
    assert coherence(matrix, [always, [0, 1, 2], [3]]) == pytest.approx((1 - 1 / 3) / 2)
    assert coherence(matrix, [[3]]) is None


def test_stability_compares_with_the_runs_of_the_next_seeds(sample_run):
    others = [preview(sample_run, {"seed": seed, "max_depth": 1}).hierarchy.top for seed in range(1, SEEDS + 1)]
    scores = [adjusted_rand_score(sample_run.hierarchy.top.members, other.members) for other in others]
    assert stability(sample_run) == pytest.approx(np.mean(scores), abs=0.01)


def test_a_tiny_change_is_neither_better_nor_worse():
    higher = next(kind for kind in MEASURES.values() if kind.better == "higher")
    assert [higher.verdict(0.5, after) for after in (0.6, 0.502, 0.4, None)] == ["better", "", "worse", ""]
