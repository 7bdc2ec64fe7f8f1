import numpy as np
import pytest

from engine.arrays import Sparse, unit_rows
from engine.corpus.document import PARTS
from engine.settings import Settings
from engine.vectors.context import with_context
from engine.vectors.projection import fit_projection
from engine.vectors.shards import Segments
from engine.vectors.stretches import find_stretches
from engine.vectors.weighting import inverse_frequencies, tf_idf

COUNTS = Sparse(np.array([[3, 1, 0], [0, 1, 0], [0, 1, 1], [0, 1, 1]], np.float32))


def segments(documents):
    count = len(documents)
    body = np.full(count, PARTS.index("body"))
    return Segments(np.array(documents), np.zeros(count, int), np.full(count, 2000), body, [""] * count)


def noisy(subjects):
    noise = np.random.default_rng(0).normal(size=(len(subjects), 20))
    return (np.eye(20)[subjects] + 0.1 * noise).astype(np.float32)


def test_plain_tf_idf_by_hand():
    weighted = tf_idf(COUNTS, inverse_frequencies(COUNTS, np.arange(4), Settings(weighting="plain")), "plain").toarray()
    assert weighted[[0, 2]] == pytest.approx(np.array([[3 * np.log(4), 0, 0], [0, 0, np.log(2)]]))


def test_topical_weighting_damps_counts():
    assert tf_idf(COUNTS, np.full(3, 2, np.float32), "topical")[0, 0] == pytest.approx(2 * (1 + np.log(3)))


def test_of_two_equally_frequent_terms_the_one_that_bunches_weighs_more():
    counts = np.ones((100, 3), np.float32)
    counts[:, 0], counts[:, 1] = np.arange(100) < 10, np.arange(100) % 10 == 0
    bunched, scattered, _ = inverse_frequencies(Sparse(counts), np.arange(100) // 10, Settings())
    assert bunched == pytest.approx(np.log(101 / 10))
    assert scattered == pytest.approx(0.1 * bunched)


def test_a_projection_as_wide_as_the_rank_keeps_all_inner_products():
    projected = COUNTS @ fit_projection(COUNTS, 8)
    assert projected @ projected.T == pytest.approx((COUNTS @ COUNTS.T).toarray(), abs=1e-3)


def test_a_document_is_cut_where_its_subject_changes_and_nowhere_else():
    subjects, documents = [0] * 6 + [1] * 5 + [2] * 7 + [2] * 9, [0] * 18 + [1] * 9
    stretches = find_stretches(noisy(subjects), np.array(documents), np.full(27, 2000))
    assert stretches.tolist() == [0] * 6 + [1] * 5 + [2] * 7 + [3] * 9


def test_context_gives_a_vague_segment_its_documents_subject_and_leaves_an_empty_one_empty():
    vectors = noisy([0] * 6 + [1] * 6)
    vectors[[2, 8]], vectors[4] = 0.3 * np.eye(20)[19], 0
    layers, context = with_context(vectors, segments([0] * 6 + [1] * 6), 1.0)
    assert layers[0][[2, 8]].argmax(axis=1).tolist() == [0, 1]
    for points in layers:
        assert np.linalg.norm(points, axis=1) == pytest.approx([1] * 4 + [0] + [1] * 7, abs=1e-5)
    again, _ = with_context(vectors[6:], segments([0] * 6), 1.0, context)
    assert again[0] == pytest.approx(layers[0][6:], abs=1e-5)
    assert with_context(vectors, segments([0] * 12), 0)[0][0] == pytest.approx(unit_rows(vectors))
