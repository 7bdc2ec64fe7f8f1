"""The orders in which documents and their passages can be listed."""

import numpy as np

from engine.arrays import Array
from engine.browsing.authority import by_authority
from engine.browsing.passages import Ranking, recency
from engine.errors import LexmapError
from engine.workspace.workspace import Run


def in_order(run: Run, ranking: Ranking, order: str) -> Ranking:
    """Sorts a ranking's documents, and puts each one's passages together, the best first.

    `order` is "date" (the oldest first), "newest" or "authority". Documents without a date come last in both orders of
    time, and a tie keeps the order given. "relevance" changes nothing.
    """
    if order == "relevance":
        return ranking
    documents = _sorted(run, ranking.documents, order)
    ranks = np.full(len(run.entries), len(documents), np.int64)
    ranks[documents] = np.arange(len(documents))
    return Ranking(
        ranking.rows[np.argsort(ranks[run.space.segments.documents[ranking.rows]], kind="stable")], documents
    )


def lack_dates(run: Run, documents: Array) -> Array:
    """For each of these documents, whether nothing is known of its date."""
    return run.memo("lack dates", lambda: np.array([not entry.when for entry in run.entries], bool))[documents]


def _sorted(run: Run, documents: Array, order: str) -> Array:
    if order == "authority":
        return np.array([standing.document for standing in by_authority(run, documents)], np.int64)
    if order not in ("date", "newest"):
        raise LexmapError(f"There is no order “{order[:40]}”. Choose relevance, date, newest or authority.")
    times = recency(run)[documents]
    return documents[np.lexsort((times if order == "date" else -times, lack_dates(run, documents)))]
