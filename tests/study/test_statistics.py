"""Against a published example, and against NLTK and SciPy."""

from collections import Counter
from unittest import mock

import numpy as np
import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays
from nltk.metrics.agreement import AnnotationTask
from scipy import stats

from engine.study import statistics

_ = np.nan
# Krippendorff, "Computing Krippendorff's Alpha-Reliability" (2011): four observers, twelve units, seven gaps.
PUBLISHED = np.array(
    [
        [1, 2, 3, 3, 2, 1, 4, 1, 2, _, _, _],
        [1, 2, 3, 3, 2, 2, 4, 1, 2, 5, _, 3],
        [_, 3, 3, 3, 2, 3, 4, 2, 2, 5, 1, _],
        [1, 2, 3, 3, 2, 4, 4, 1, 2, 5, 1, _],
    ]
).T
quick = settings(derandomize=True, max_examples=40, deadline=None)


def tables(values):
    shapes = st.tuples(st.integers(3, 10), st.integers(2, 5))
    return arrays(float, shapes, elements=st.sampled_from(values), fill=st.nothing())


def ordinal_alpha(table):
    """As one unit, which is all that there is to resample."""
    with mock.patch.object(statistics, "RESAMPLES", 1):
        return statistics.alpha_estimate(table[None], 0).value


def test_alpha_is_the_published_one():
    assert ordinal_alpha(PUBLISHED) == pytest.approx(0.815, abs=0.0005)


@quick
@given(tables([1, 2, 3, 5, _]))
def test_alpha_agrees_with_nltk(table):
    paired = table[(~np.isnan(table)).sum(1) > 1]
    data = [(rater, unit, value) for (unit, rater), value in np.ndenumerate(paired) if not np.isnan(value)]
    used = Counter(value for *_, value in data)
    assume(len(used) > 1)

    def ordinal(a, b):
        return (sum(n for value, n in used.items() if min(a, b) <= value <= max(a, b)) - (used[a] + used[b]) / 2) ** 2

    assert ordinal_alpha(table) == pytest.approx(AnnotationTask(data, ordinal).alpha())


def test_alpha_s_interval_is_seeded_and_like_scipy_s():
    rng = np.random.default_rng(0)
    ratings = np.clip(rng.integers(1, 6, (30, 2, 1)) + rng.integers(-1, 2, (30, 2, 4)), 1, 5).astype(float)
    ratings[::4, :, 0] = _
    estimate = statistics.alpha_estimate(ratings, seed=1)

    def alpha(units):
        return ordinal_alpha(ratings[units].reshape(-1, 4))

    expected = stats.bootstrap((np.arange(30),), alpha, n_resamples=2000, method="percentile", rng=rng)
    assert estimate == statistics.alpha_estimate(ratings, seed=1)
    assert estimate.value == pytest.approx(alpha(np.arange(30)))
    assert (estimate.low, estimate.high) == pytest.approx(expected.confidence_interval, abs=0.015)


@quick
@given(tables([1, 2, 3, 4]))
def test_w_agrees_with_friedman_s_test_under_ties(table):
    assume(np.ptp(table, axis=0).any())
    objects, raters = table.shape
    expected, found = stats.friedmanchisquare(*table), statistics.concordance(table)
    assert (found.chi_square, found.p) == pytest.approx((expected.statistic, expected.pvalue), abs=1e-6)
    assert found.w == pytest.approx(expected.statistic / (raters * (objects - 1)), abs=1e-9)


def test_w_leaves_out_gaps_and_a_rater_who_hardly_took_part():
    found = statistics.concordance(np.column_stack([PUBLISHED, [5] + [_] * 11]))
    assert (found.raters, found.objects) == (4, 8)
    assert found.chi_square == pytest.approx(stats.friedmanchisquare(*PUBLISHED[1:9]).statistic)


@pytest.mark.parametrize("table", [[[4, 4], [4, 4]], [[1], [2]], [[1, _], [_, 2]], [[_, _]], np.empty((3, 0))])
def test_agreement_is_undefined_without_pairs_or_variation(table):
    table = np.array(table, float)
    assert statistics.alpha_estimate(table[:, None], 0).value is None
    assert statistics.concordance(table).w is None


def test_the_signed_rank_test_gives_the_published_result():
    # Hollander and Wolfe (1973), as in the help for R's wilcox.test: V = 40, one-sided p = 0.01953.
    before = np.array([1.83, 0.50, 1.62, 2.48, 1.68, 1.88, 1.55, 3.06, 1.30])
    after = np.array([0.878, 0.647, 0.598, 2.05, 1.06, 1.29, 1.06, 3.14, 1.29])
    found = statistics.signed_ranks(before - after)
    assert (found.statistic, found.p / 2) == pytest.approx((40, 0.01953), abs=1e-5)


@settings(quick, max_examples=20)
@given(st.lists(st.integers(-3, 3), min_size=2, max_size=8))
def test_the_signed_rank_test_agrees_with_all_permutations_under_ties_and_zeros(differences):
    assume(np.count_nonzero(differences) > 1)
    expected = stats.wilcoxon(differences, method=stats.PermutationMethod(n_resamples=np.inf))
    assert statistics.signed_ranks(differences).p == pytest.approx(expected.pvalue)


def test_rounding_errors_break_no_ties():
    assert statistics.signed_ranks([13 / 3 - 4, 2 - 7 / 3, 0.1 + 0.2 - 0.3]) == statistics.SignedRanks(2, 1.5, 1, 0)
    assert statistics.signed_ranks([0, 0]).p is statistics.signed_ranks([]).p is None


def test_intervals_agree_with_scipy():
    values = [4.5, 3, 3, 5, 2.25, 4]
    mean = statistics.mean_estimate(values)
    assert (mean.low, mean.high) == pytest.approx(stats.ttest_1samp(values, 0).confidence_interval())
    for wins in (0, 3, 12):
        share = statistics.share_estimate([1] * wins + [0] * (12 - wins))
        assert (share.low, share.high) == pytest.approx(stats.binomtest(wins, 12).proportion_ci(method="wilson"))


def test_intervals_claim_no_certainty_and_stay_on_the_scale():
    assert statistics.mean_estimate([4]).low is statistics.mean_estimate([4, 4]).low is None
    assert statistics.mean_estimate([]).value is statistics.share_estimate([]).value is None
    assert statistics.mean_estimate([4, 5], 1, 5) == statistics.Estimate(4.5, 2, 1, 5)


def test_holm_by_hand():
    assert statistics.holm([0.04, 0.01, 0.03]) == pytest.approx([0.06, 0.03, 0.06])
    assert statistics.holm([None, 0.6]) == [None, 1]
