import tracemalloc

import numpy as np
import pytest
from scipy import sparse

from engine.arrays import unit_rows
from engine.vectors import neighbours
from engine.vectors.stretches import find_routine, without_routine


def clusters(count, size, spread=0.1):
    """Unit-length rows around `count` centres, with each row's centre."""
    random = np.random.default_rng(0)
    centres, members = unit_rows(random.normal(size=(count, 32))), np.tile(np.arange(count), size)
    return unit_rows(centres[members] + spread * random.normal(size=(len(members), 32))).astype(np.float32), members


@pytest.mark.parametrize(("exact_rows", "recall"), [(10_000, 1), (100, 0.85)])
def test_neighbours_are_the_nearest_rows_of_other_documents(monkeypatch, exact_rows, recall):
    monkeypatch.setattr(neighbours, "EXACT_ROWS", exact_rows)
    monkeypatch.setattr(neighbours, "CELL_ROWS", 100)
    vectors, _ = clusters(20, 40)
    documents = np.arange(len(vectors)) // 100
    found = neighbours.nearest_elsewhere(vectors, documents, 5)
    cosines = np.where(documents[:, None] == documents, -1, vectors @ vectors.T)
    assert (documents[found.rows] != documents[:, None]).all()
    assert np.mean(found.cosines >= np.sort(cosines)[:, [-5]] - 1e-5) >= recall


@pytest.mark.parametrize("count", [3, 7])
def test_candidates_are_ranked_by_their_terms_and_averaged_with_weights(count):
    matrix = unit_rows(sparse.random_array((500, 80), density=0.2, dtype=np.float32, format="csr", rng=0))
    cosines, random = (matrix @ matrix.T).toarray(), np.random.default_rng(0)
    rows = random.random((500, 500)).argsort(axis=1)[:, :12]
    found = neighbours.by_terms(neighbours.Neighbours(rows, np.ones(rows.shape, np.float32)), matrix, matrix, count)
    assert np.allclose(np.sort(found.cosines), np.sort(np.take_along_axis(cosines, rows, 1))[:, -count:], atol=1e-6)
    assert np.allclose(found.cosines, np.take_along_axis(cosines, found.rows, 1), atol=1e-6)
    graph, weights = neighbours.averaging(found, 2), random.random((80, 2))
    expected = matrix.multiply(graph @ matrix) @ weights
    assert np.allclose(neighbours.with_neighbours(matrix, graph, weights), expected, atol=1e-6)


def test_smoothing_keeps_what_documents_share_and_lets_fade_what_one_says():
    shared, members = clusters(6, 12, spread=0)
    documents = np.arange(len(shared)) // 6
    vectors = unit_rows(np.hstack([shared, 0.8 * np.eye(12, dtype=np.float32)[documents]]))
    graph = neighbours.averaging(neighbours.nearest_elsewhere(vectors, documents, 8), 6)
    cosines = (after := neighbours.smoothed(vectors, graph, 0.7, 5)) @ after.T
    assert (vectors @ vectors.T)[0, 6] < 0.65
    assert cosines[members[:, None] == members].min() > 0.97
    assert cosines[members[:, None] != members].max() < 0.6


def test_a_single_document_has_no_neighbours_and_stays_as_it_is():
    vectors, _ = clusters(3, 4)
    graph = neighbours.averaging(neighbours.nearest_elsewhere(vectors, np.zeros(12, int), 5), 6)
    assert np.allclose(neighbours.smoothed(vectors, graph, 0.7, 5), vectors, atol=1e-5)


def test_a_stretch_that_most_documents_end_with_takes_its_documents_subject():
    # Twelve documents each have a subject of their own and then the same passage on costs, which is longer.
    means = np.eye(13, dtype=np.float32)[[axis for document in range(12) for axis in (document, 12)]]
    owners = np.repeat(np.arange(12), 2)
    taken = without_routine(means, owners, np.tile([3, 9], 12), find_routine(means, owners))
    assert taken.tolist() == (2 * owners).tolist()


def test_a_subject_that_many_documents_have_and_nothing_else_is_not_routine():
    assert not len(find_routine(np.ones((30, 1), np.float32), np.arange(30)))


def test_a_search_holds_no_table_of_all_cosines(monkeypatch):
    monkeypatch.setattr(neighbours, "BLOCK_ROWS", 32)
    queries, vectors = clusters(20, 2000)[0], clusters(20, 50)[0]
    tracemalloc.start()
    neighbours.nearest_among(queries, vectors, 3)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < len(queries) * len(vectors)
