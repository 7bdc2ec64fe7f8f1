"""The orders in which documents and their passages can be listed."""

import numpy as np

from engine.arrays import Array
from engine.browsing.authority import by_authority
from engine.browsing.passages import Ranking, recency
from engine.corpus.document import VOICES
from engine.errors import LexmapError
from engine.workspace.workspace import Run


def in_order(run: Run, ranking: Ranking, order: str) -> Ranking:
    """Sorts a ranking's documents, and puts each one's passages together: the court's own words, then the rest.

    `order` is "date" (the oldest first), "newest" or "authority". Documents without a date come last in both orders of
    time, and a tie keeps the order given. "relevance" changes nothing.
    """
    if order == "relevance":
        return ranking
    documents = _sorted(run, ranking.documents, order)
    ranks = np.full(len(run.entries), len(documents), np.int64)
    ranks[documents] = np.arange(len(documents))
    rows = court_first(run, ranking.rows)
    return Ranking(rows[np.argsort(ranks[run.space.segments.documents[rows]], kind="stable")], documents)


def court_first(run: Run, rows: Array) -> Array:
    """Moves the segments in the court's voice before all others, and otherwise keeps the order."""
    return rows[np.argsort(run.space.segments.voices[rows] != VOICES.index("court"), kind="stable")]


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
