import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy import sparse
from sklearn.metrics import adjusted_rand_score, normalized_mutual_info_score

from engine.arrays import from_entries
from engine.som.agreement import adjusted_rand, normalised_information, shared_values


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.lists(st.tuples(st.integers(0, 4), st.integers(0, 3)), min_size=1, max_size=40))
def test_the_indices_are_those_of_scikit_learn(pairs):
    first, second = np.array(pairs).T
    assert adjusted_rand(first, second) == pytest.approx(adjusted_rand_score(first, second))
    table = from_entries(first, second, None, (5, 4))
    assert normalised_information(table) == pytest.approx(normalized_mutual_info_score(first, second), abs=1e-6)


def test_shared_values_worked_by_hand():
    # Documents: {a}, {a, b}, {c}, {c}. The last is alone in its unit, and so does not count.
    values = sparse.csr_array(np.array([[1, 0, 0], [1, 1, 0], [0, 0, 1], [0, 0, 1]], np.float32))
    units, documents = np.array([0, 0, 0, 0, 1, 1]), np.array([0, 0, 1, 2, 3, 3])
    cosine = 0.5**0.5
    assert shared_values(units, documents, values) == pytest.approx((2 * cosine / 2 + 2 * cosine / 3 + 0) / 4)
    assert shared_values(documents, documents, values) is None
