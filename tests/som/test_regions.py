import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy import ndimage

from engine.som.regions import find_regions


def test_regions_follow_the_weights():
    planned = np.array([[0, 0, 1, 1], [0, 2, 2, 1], [3, 3, 4, 4]])
    assert find_regions(np.eye(5)[planned.ravel()], np.zeros(12, bool), (3, 4)).tolist() == planned.ravel().tolist()


@settings(max_examples=40, derandomize=True)
@given(st.integers(3, 8), st.integers(4, 8), st.integers(0, 3), st.integers(0, 999))
def test_a_map_has_five_to_nine_regions_that_each_hang_together(rows, columns, set_aside, seed):
    apart = np.arange(rows * columns) >= rows * columns - set_aside
    found = find_regions(np.random.default_rng(seed).normal(size=(rows * columns, 8)), apart, (rows, columns))
    assert 5 <= len(set(found)) <= 9
    assert all(ndimage.label(found.reshape(rows, columns) == region)[1] == 1 for region in set(found))
    assert len(set(found[apart])) == bool(set_aside)
    assert not set(found[apart]) & set(found[~apart])
