"""What holds for every hierarchy, under both trainers and both error measures."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy import sparse

from engine.errors import Cancelled
from engine.settings import Settings
from engine.som.carrying import Start
from engine.som.hierarchy import GROWTH_ROWS, Grower
from engine.som.maps import STOPS, Hierarchy
from engine.som.quality import map_error, single_unit_error

quick = settings(derandomize=True, max_examples=12, deadline=None, database=None)
seeds = st.integers(0, 10**6)
variants = st.fixed_dictionaries(
    {"training": st.sampled_from(["batch", "online"]), "error": st.sampled_from(["qe", "mqe"]), "seed": seeds}
)
shares = st.floats(0.05, 0.95)


def blobs(seed, count=160):
    random = np.random.default_rng(seed)
    centres = random.normal(size=(9, 6))
    return (centres[random.integers(9, size=count)] + 0.3 * random.normal(size=(count, 6))).astype(np.float32)


def grow(points, **changes):
    grower = Grower([points], Settings(**{"unit_segments": 3, "max_units": 30} | changes))
    return Hierarchy({grid.path: grid for grid in grower.fresh()}, grower.error0)


def scaled(share, variant):
    return share**2 / 4 if variant["error"] == "qe" else share


@quick
@given(seeds, variants, shares, shares)
def test_a_smaller_tau1_never_gives_a_smaller_top_map(seed, variant, first, second):
    taus = sorted(scaled(share, variant) for share in (first, second))
    fine, coarse = (grow(blobs(seed), tau1=tau, max_depth=1, **variant).top for tau in taus)
    assert fine.shape[0] >= coarse.shape[0] and fine.shape[1] >= coarse.shape[1]


@quick
@given(seeds, variants, shares, shares)
def test_a_smaller_tau2_only_adds_maps(seed, variant, first, second):
    taus = sorted(scaled(share, variant) / 2 for share in (first, second))
    deep, shallow = (grow(blobs(seed), tau1=scaled(0.7, variant), tau2=tau, **variant) for tau in taus)
    for path, grid in shallow.maps.items():
        assert np.array_equal(deep.maps[path].weights, grid.weights)
        assert np.array_equal(deep.maps[path].members, grid.members)


@quick
@given(seeds, variants, shares)
def test_every_map_meets_its_criterion_or_names_its_cap_and_children_partition_their_unit(seed, variant, share):
    points, tau1 = blobs(seed), scaled(share, variant)
    hierarchy = grow(points, tau1=tau1, tau2=0.01, **variant)
    for path, grid in hierarchy.maps.items():
        assert grid.growth.stop in STOPS
        if grid.growth.stop == "criterion":
            assert map_error(grid.errors, grid.members) < tau1 * single_unit_error(points[grid.rows], variant["error"])
        assert np.array_equal(grid.rows, hierarchy.rows(path))
        assert 0 <= grid.topographic_error <= 1 and grid.quantisation_error >= 0
    paths, leaves = hierarchy.leaves(len(points))
    assert [paths[leaf] for leaf in leaves] == [hierarchy.unit_of(row) for row in range(len(points))]
    assert not {paths[leaf] for leaf in leaves} & hierarchy.maps.keys()


@pytest.mark.parametrize("training", ["batch", "online"])
@pytest.mark.parametrize("kind", [np.asarray, sparse.csr_array])
def test_separate_subjects_share_no_unit(training, kind):
    subjects = np.arange(200) % 4
    points = (np.eye(4)[subjects] + 0.02 * np.random.default_rng(0).random((200, 4))).astype(np.float32)
    hierarchy = grow(kind(points), training=training, tau1=0.01, tau2=0.001, prune_terms=True)
    assert len(set(zip(hierarchy.top.members, subjects, strict=True))) == np.count_nonzero(hierarchy.top.sizes)


def test_mqe_with_a_tiny_tau1_ends_at_the_size_cap_and_says_so():
    top = grow(blobs(0, 600), error="mqe", tau1=0.1, max_depth=1).top
    assert (top.growth.stop, top.units <= 30) == ("size", True)


def test_a_large_map_grows_on_a_sample_and_holds_every_row():
    top = grow(blobs(0, GROWTH_ROWS + 500), max_depth=1).top
    assert top.sizes.sum() == GROWTH_ROWS + 500


@pytest.mark.parametrize("training", ["batch", "online"])
def test_a_flat_map_has_the_size_given_and_no_children(training):
    plane = np.random.default_rng(0).random((1500, 2), np.float32) * [4, 1]
    hierarchy = grow(plane.astype(np.float32), flat="32x8", training=training)
    assert (list(hierarchy.maps), hierarchy.top.shape, hierarchy.top.growth.stop) == ([()], (32, 8), "fixed")
    assert hierarchy.top.topographic_error < 0.2


def test_child_maps_keep_the_orientation_of_the_map_above():
    plane = 1 + np.random.default_rng(0).random((3000, 2), np.float32)
    hierarchy = grow(plane, tau1=0.06, tau2=0.001, max_depth=2)

    def directions(grid):
        cube = grid.weights.reshape(*grid.shape, 2)
        return np.stack([(cube[-1] - cube[0]).mean(axis=0), (cube[:, -1] - cube[:, 0]).mean(axis=0)])

    top = directions(hierarchy.top)
    agreeing = [((directions(grid) * top).sum(axis=1) > 0).all() for path, grid in hierarchy.maps.items() if path]
    assert len(agreeing) >= 4 and np.mean(agreeing) >= 0.75


def test_warm_and_extended_hierarchies_keep_units_in_their_places():
    points = blobs(1, 400)
    parent = grow(points[:360], tau1=0.05, tau2=0.01)
    nudged = Grower([points[:360] * 1.01], Settings(unit_segments=3, tau1=0.05, tau2=0.01))
    warm = {grid.path: grid for grid in nudged.warm(Start(parent, [points], np.arange(360), np.ones(360, bool)))}
    is_new = np.arange(400) >= 360
    start = Start(parent, [points], np.where(is_new, -1, np.arange(400)), is_new)
    extended = {grid.path: grid for grid in Grower([points], Settings()).extended(start)}
    assert extended.keys() == parent.maps.keys() and len(extended[()].rows) == 400
    for path, grid in parent.maps.items():
        assert np.array_equal(extended[path].members[: len(grid.rows)], grid.members)
        assert np.array_equal(warm[path].members, grid.members)


def test_growth_can_be_cancelled():
    def progress(stage, done, total):
        if done:
            raise Cancelled

    maps = Grower([blobs(0)], Settings(tau2=0.001, unit_segments=2), progress).fresh()
    assert next(maps).path == ()
    with pytest.raises(Cancelled):
        next(maps)
