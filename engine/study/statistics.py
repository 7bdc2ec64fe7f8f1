"""Intervals, the paired test and agreement. None stands for "undefined", and NaN in a table for a missing rating."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy.special import chdtrc, ndtri, stdtrit

from engine.arrays import Array

CONFIDENCE = 0.95
RESAMPLES = 2000
_UPPER = (1 + CONFIDENCE) / 2


@dataclass(frozen=True)
class Estimate:
    value: float | None
    units: int
    low: float | None = None
    high: float | None = None


@dataclass(frozen=True)
class SignedRanks:
    differing: int
    """The number of pairs whose difference is not zero."""
    statistic: float | None = None
    """The sum of the ranks of the positive differences."""
    p: float | None = None
    rank_biserial: float | None = None


@dataclass(frozen=True)
class Concordance:
    raters: int
    objects: int
    w: float | None = None
    chi_square: float | None = None
    p: float | None = None


def mean_estimate(values: Sequence[float], least: float = -np.inf, most: float = np.inf) -> Estimate:
    """The mean with Student's t interval, clipped to `least` and `most`. Values that do not vary give no interval."""
    count = len(values)
    if not count:
        return Estimate(None, 0)
    mean = float(np.mean(values))
    if np.ptp(values) < 1e-9:
        return Estimate(mean, count)
    margin = float(stdtrit(count - 1, _UPPER) * np.std(values, ddof=1) / count**0.5)
    return Estimate(mean, count, max(mean - margin, least), min(mean + margin, most))


def share_estimate(shares: Sequence[float]) -> Estimate:
    """The mean of the units' shares, with Wilson's interval for one trial a unit.

    A share varies no more than a single trial does, so the interval holds however alike a unit's evaluators are.
    """
    count = len(shares)
    if not count:
        return Estimate(None, 0)
    share, weight = float(np.mean(shares)), float(ndtri(_UPPER)) ** 2 / count
    centre = (share + weight / 2) / (1 + weight)
    margin = (weight * share * (1 - share) + weight**2 / 4) ** 0.5 / (1 + weight)
    return Estimate(share, count, max(centre - margin, 0), min(centre + margin, 1))


def signed_ranks(differences: Sequence[float]) -> SignedRanks:
    """Wilcoxon's two-sided signed-rank test, without the zeros.

    It is exact with ties too: it counts all sign changes.
    """
    # Means that are equal on paper must tie, whatever their last binary digit.
    values = np.round(differences, 9)
    values = values[values != 0]
    if not len(values):
        return SignedRanks(0)
    doubled = np.rint(2 * _ranks(np.abs(values))).astype(int)
    total, positive = int(doubled.sum()), int(doubled[values > 0].sum())
    chances = np.zeros(total + 1)
    chances[0] = 1
    for rank in doubled:
        chances = (chances + np.roll(chances, rank)) / 2
    p = min(2 * float(chances[: min(positive, total - positive) + 1].sum()), 1)
    return SignedRanks(len(values), positive / 2, p, 2 * positive / total - 1)


def holm(p_values: Sequence[float | None]) -> list[float | None]:
    """Adjusts p-values for the number of tests, by Holm's method."""
    adjusted: list[float | None] = [None] * len(p_values)
    highest = 0.0
    for rank, (p, index) in enumerate(sorted((p, index) for index, p in enumerate(p_values) if p is not None)):
        adjusted[index] = highest = max(highest, min(p * (len(p_values) - rank), 1))
    return adjusted


def alpha_estimate(ratings: Array, seed: int) -> Estimate:
    """Krippendorff's ordinal α of (units, sets, raters), with a percentile interval from resampling whole units.

    Only sets with two or more ratings count, and α is undefined if all of their ratings are equal.
    """
    points = np.unique(ratings[~np.isnan(ratings)])
    each = np.array([matrix for unit in ratings if (matrix := _coincidences(unit, points)).any()])
    if not len(each) or (alpha := _alpha(each.sum(0))) is None:
        return Estimate(None, len(each))
    draws = np.random.default_rng(seed).multinomial(len(each), np.full(len(each), 1 / len(each)), RESAMPLES)
    resampled = [value for matrix in np.tensordot(draws, each, 1) if (value := _alpha(matrix)) is not None]
    low, high = np.quantile(resampled, [1 - _UPPER, _UPPER]).tolist()
    return Estimate(alpha, len(each), low, high) if high - low > 1e-9 else Estimate(alpha, len(each))


def concordance(ratings: Array) -> Concordance:
    """Kendall's W with the correction for ties, for a table of (objects, raters).

    W needs a full table. So raters with under half as many ratings as the busiest are left out, and then the objects
    that any remaining rater skipped.
    """
    given = (~np.isnan(ratings)).sum(0)
    table = ratings[:, (given > 0) & (2 * given >= given.max(initial=0))]
    table = table[~np.isnan(table).any(1)]
    objects, raters = table.shape
    if objects < 2 or raters < 2:
        return Concordance(raters, objects if raters else 0)
    deviations = _ranks(table) - (objects + 1) / 2
    if not deviations.any():
        return Concordance(raters, objects)
    w = float((deviations.sum(1) ** 2).sum() / (raters * (deviations**2).sum()))
    chi_square = raters * (objects - 1) * w
    return Concordance(raters, objects, w, chi_square, float(chdtrc(objects - 1, chi_square)))


def _ranks(values: Array) -> Array:
    """The ranks from 1 within each column. Tied values share their mean rank."""
    from scipy.stats import rankdata  # Late, since it is slow to import and the server needs it only for results.

    return rankdata(values, axis=0)


def _coincidences(ratings: Array, points: Array) -> Array:
    """Krippendorff's (points, points) coincidence matrix of (sets, raters). `points` are the ratings that occur."""
    counts = (ratings[:, :, None] == points).sum(1)
    counts = counts[counts.sum(1) > 1]
    weighted = counts / (counts.sum(1, keepdims=True) - 1)
    return weighted.T @ counts - np.diag(weighted.sum(0))


def _alpha(coincidences: Array) -> float | None:
    """The ordinal α of a coincidence matrix."""
    totals = coincidences.sum(0)
    ranks = np.cumsum(totals) - totals / 2
    distances = (ranks[:, None] - ranks) ** 2
    if (expected := totals @ distances @ totals) < 1e-9:
        return None
    return float(1 - (totals.sum() - 1) * (coincidences * distances).sum() / expected)
