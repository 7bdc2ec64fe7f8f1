"""The equations of the 2001 paper, each on a case worked by hand."""

import numpy as np
import pytest
from scipy import sparse

from engine.settings import Settings
from engine.som.arrangement import arrange
from engine.som.grid import corners, insert_between, neighbourhood
from engine.som.growth import insertion
from engine.som.hierarchy import Grower
from engine.som.quality import map_error, mean_point, single_unit_error, topographic_error, u_matrix, unit_errors
from engine.som.refinement import relocate
from engine.som.training import nearest_two, train_online, weighted_means, winners


def rows(*values):
    return np.array(values, np.float32)


def test_equation_1_the_winner_is_the_nearest_unit():
    best, distances, second = nearest_two(rows([3, 4], [9, 0]), rows([0, 0], [10, 0], [3, 10]))
    assert best.tolist() == [0, 1]
    assert distances == pytest.approx([5, 1], abs=1e-4)
    assert second.tolist() == [2, 0]


def test_equation_2_the_neighbourhood_is_a_gaussian_of_the_grid_distance():
    assert neighbourhood((2, 2), 1.0)[0] == pytest.approx([1, np.exp(-1 / 2), np.exp(-1 / 2), np.exp(-2 / 2)])
    assert neighbourhood((1, 3), 2.0)[0, 2] == pytest.approx(np.exp(-4 / 8))


@pytest.mark.parametrize("kind", [np.asarray, sparse.csr_array])
def test_equation_3_a_point_pulls_its_winner_and_less_so_the_neighbour(kind):
    moved = train_online(kind(rows([2, 0])), rows([0, 0], [0, 4]), (1, 2), np.array([0]), rows(0.5), rows(1))
    pull = 0.5 * np.exp(-0.5)
    assert moved == pytest.approx(rows([1, 0], [2 * pull, 4 - 4 * pull]))


def test_many_online_steps_equal_the_equations_applied_one_by_one():
    random = np.random.default_rng(0)
    points, start = random.random((30, 5), np.float32), random.random((6, 5), np.float32)
    order, rates, widths = random.integers(30, size=900), np.linspace(0.6, 0.2, 900), np.linspace(2, 0.5, 900)
    expected = start.astype(float)
    for row, rate, width in zip(order, rates, widths, strict=True):
        winner = np.linalg.norm(points[row] - expected, axis=1).argmin()
        expected += rate * neighbourhood((2, 3), width)[winner][:, None] * (points[row] - expected)
    assert train_online(points, start, (2, 3), order, rates, widths) == pytest.approx(expected, abs=1e-4)


@pytest.mark.parametrize("kind", [np.asarray, sparse.csr_array])
def test_a_batch_step_is_the_neighbourhood_weighted_mean(kind):
    near = np.exp(-0.5)
    means = weighted_means(kind(rows([0], [2], [10])), np.array([0, 0, 1]), (1, 2), 1.0)
    assert means[:, 0] == pytest.approx([(2 + 10 * near) / (2 + near), (2 * near + 10) / (2 * near + 1)])


def test_equation_4_and_its_summed_form():
    members, distances = np.array([0, 0, 2]), rows(1, 3, 5)
    assert unit_errors(members, distances, 3, "mqe").tolist() == [2, 0, 5]
    assert unit_errors(members, distances, 3, "qe").tolist() == [4, 0, 5]


def test_equation_5_layer_0_is_the_mean_of_all_points():
    points = rows([0, 0], [6, 8], [3, 4])
    assert mean_point(points).tolist() == [3, 4]
    assert single_unit_error(points, "mqe") == pytest.approx(10 / 3)
    assert single_unit_error(points, "qe") == pytest.approx(10)


def test_equation_6_a_row_goes_between_the_error_unit_and_its_most_unlike_neighbour():
    weights = rows([0], [1], [2], [9])
    assert insertion(weights, (2, 2), rows(1, 5, 2, 3)) == (1, 3)
    grown, shape = insert_between(weights, (2, 2), 1, 3)
    assert (shape, grown[:, 0].tolist()) == ((3, 2), [0, 1, 1, 5, 2, 9])
    grown, shape = insert_between(weights, (2, 2), 3, 2)
    assert (shape, grown[:, 0].tolist()) == ((2, 3), [0, 0.5, 1, 2, 5.5, 9])


def test_equation_7_leaves_out_empty_units():
    assert map_error(rows(2, 0, 5), np.array([0, 0, 2])) == 3.5


CORNER_PAIRS = rows(*([x + side, y] for x in (10, 30) for y in (10, 30) for side in (-1, 1)))
"""Four pairs. Each point is 1 from its pair's mean, and √181 or √221 from the mean of all."""
MQE0 = (181**0.5 + 221**0.5) / 2


@pytest.mark.parametrize(("tau1", "grows"), [(1.01 / MQE0, False), (0.99 / MQE0, True)])
def test_equation_8_a_map_grows_until_its_error_is_below_tau1_of_the_one_above(tau1, grows):
    top = next(Grower([CORNER_PAIRS], Settings(error="mqe", tau1=tau1, unit_segments=1)).fresh())
    assert top.growth.threshold == pytest.approx(tau1 * MQE0)
    assert top.growth.steps[0] == (2, 2, pytest.approx(1, abs=1e-3))
    assert (top.units > 4) == grows


@pytest.mark.parametrize(("tau2", "maps"), [(1.01 / MQE0, 1), (0.99 / MQE0, 5)])
def test_equation_9_a_unit_is_expanded_unless_its_error_is_below_tau2_of_layer_0(tau2, maps):
    grower = Grower([CORNER_PAIRS], Settings(error="mqe", tau1=0.5, tau2=tau2, unit_segments=1))
    assert grower.error0 == pytest.approx(MQE0)
    assert len(list(grower.fresh())) == maps


def test_a_child_map_leans_towards_its_parents_neighbours_and_mirrors_them_at_the_edge():
    plane = rows(*([row, column] for row in range(3) for column in range(3)))
    square = rows([-1, -1], [-1, 1], [1, -1], [1, 1]) / 4
    assert corners(plane, (3, 3), 4) == pytest.approx(1 + square)
    assert corners(plane, (3, 3), 0) == pytest.approx(square)


def test_topographic_error_and_u_matrix():
    assert topographic_error(np.array([0, 0, 0, 5]), np.array([1, 4, 2, 2]), (2, 3)) == 0.25
    assert u_matrix(rows([0], [1], [4]), (1, 3)).tolist() == [1, 2, 3]


def test_a_unit_moves_from_a_split_subject_to_two_subjects_that_share_one():
    points = rows([0], [0.1], [10], [10.1], [20], [20.1])
    weights, moved = relocate(points, rows([0], [0.1], [15.05]), np.random.default_rng(0))
    assert moved
    assert sorted(weights[:, 0]) == pytest.approx([0.05, 10.05, 20.05], abs=1e-3)
    assert len(set(winners(points, weights))) == 3


def test_arranging_puts_a_shuffled_line_in_order():
    places = np.array([3, 0, 5, 1, 4, 2]) ** 1.1
    order = arrange(abs(places[:, None] - places), (1, 6), 20, np.random.default_rng(0))
    assert places[order].tolist() in (sorted(places), sorted(places)[::-1])
