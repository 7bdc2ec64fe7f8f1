"""Where on the map a pasted text or question belongs."""

import unicodedata
from collections import Counter
from dataclasses import dataclass

import numpy as np

from engine.arrays import Array
from engine.browsing.passages import Ranking, ranked
from engine.corpus.document import Block
from engine.errors import LexmapError
from engine.languages.detection import detect_language
from engine.limits import PASTED_CHARACTERS
from engine.ontology.enrichment import features_like
from engine.som.paths import UnitPath, format_path
from engine.vectors.shards import Corpus, prepare
from engine.workspace.workspace import Run

NEAREST = 200
"""How many similar passages are returned."""
VOTERS = 12
"""How many of the most similar segments vote for a unit. It is also the number of terms that are returned."""


@dataclass(frozen=True)
class SubjectMatches:
    units: list[str]
    """The paths of the deepest units on which the text belongs, the likeliest first."""
    nearest: Ranking
    """The passages most similar to the text."""
    terms: list[int]
    """The text's terms with the highest tf-idf, as columns of the run's space."""


def find_by_subject(run: Run, text: str) -> SubjectMatches:
    """Places a text on the map by a vote of its nearest neighbours.

    The text is cut into segments, which form up to eight consecutive groups. For each group, the run's most similar
    segments vote for their units.
    """
    if len(text) > PASTED_CHARACTERS:
        raise LexmapError(f"The text has over {PASTED_CHARACTERS:,} characters. Add it as a document instead.")
    return run.recent(
        ("pasted text", text), lambda: _find(run, " ".join(unicodedata.normalize("NFC", text).split()) or ".")
    )


def _find(run: Run, text: str) -> SubjectMatches:
    space, settings = run.space, run.settings.changed({"shortest_segment": 0})
    spoken = Counter(entry.language for entry in run.entries)
    found = detect_language(text) if len(spoken) > 1 else None
    language = found if found and found in spoken else spoken.most_common(1)[0][0]
    shard = prepare([(text, [Block(0, len(text), "body")], language)], settings)
    features = features_like(space, Corpus.join([shard]), run.ontology, settings)
    matrix = space.weigh(features, settings)
    if not matrix.nnz:
        raise LexmapError("None of the text's words is on this map. Write more, or try a search.")
    votes: Counter[str] = Counter()
    lengths = np.minimum((space.segments.ends - space.segments.starts) / 1000, 1) ** 0.5

    def likeness_to(weights: Array) -> Array:
        """Each segment's similarity to a vector of term weights.

        It is the dot product, times the summed weight of the terms that the segment contains, so that one word cannot
        win alone. Segments under 1,000 characters are scaled down.
        """
        own = np.flatnonzero(weights)
        shared = space.matrix[:, own]
        return shared @ weights[own] * (shared.sign() @ weights[own]) * lengths

    for pieces in np.array_split(np.arange(matrix.shape[0]), min(matrix.shape[0], 8)):
        likeness = likeness_to(matrix[pieces].sum(axis=0))
        voters = [row for row in np.argsort(-likeness)[:VOTERS].tolist() if likeness[row] > 0]
        votes[_majority([(run.hierarchy.unit_of(row), likeness[row] ** 2) for row in voters])] += len(pieces)
    weights = matrix.sum(axis=0)
    likeness = likeness_to(weights)
    nearest, terms = np.argsort(-likeness)[:NEAREST], np.argsort(-weights)[:VOTERS]
    units = [path for path, _ in votes.most_common() if path]
    return SubjectMatches(units, ranked(run, nearest[likeness[nearest] > 0]), terms[weights[terms] > 0].tolist())


def _majority(voters: list[tuple[UnitPath, float]]) -> str:
    """The path that wins a weighted vote: first among the top units, then among the winner's children, and so on."""
    chosen: UnitPath = ()
    while voters := [(path, w) for path, w in voters if len(path) > len(chosen) and path[: len(chosen)] == chosen]:
        weights: dict[tuple[int, int], float] = {}
        for path, weight in voters:
            weights[path[len(chosen)]] = weights.get(path[len(chosen)], 0) + weight
        chosen = (*chosen, max(weights, key=weights.__getitem__))
    return format_path(chosen)
