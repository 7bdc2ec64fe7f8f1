"""Scores by structure and by text, and the ranking that combines them."""

from typing import NamedTuple

import numpy as np

from engine.errors import LexmapError
from engine.similarity.costs import Costs
from engine.similarity.distance import Savings
from engine.similarity.forest import Forest
from engine.similarity.tree import Tree

BY = ("both", "text", "structure")

_RELATED_TEXT = 0.5
"""Below this text score, a document in the same language is taken to be another text, not a version."""
_CHANCE_RANK = 3
"""The third-best structure score among unrelated documents is taken as chance. The best two may be related."""
_LEAST_CHANCE = 0.5
"""The level of chance is never taken to be lower than this."""
_NOISE = 0.05
"""A lead over chance of about this size means little. It damps the score where chance is itself close to 1."""
_STRUCTURE_SHARE = 0.2
"""The share of a text score that a wholly different structure takes away."""


class Ranked(NamedTuple):
    position: int
    score: float
    matched_by: str
    """Which of `BY` made the match."""


def structure_scores(tree: Tree, forest: Forest, costs: Costs) -> np.ndarray:
    """Scores a tree against every tree of a forest. No index is used, since the triangle inequality can fail."""
    return Savings(Forest.of([tree]), forest, costs).distances()[1]


def rank_by_one(by: str, scores: np.ndarray, own: int | None, top: int) -> list[Ranked]:
    return [Ranked(position, float(scores[position]), by) for position in _best(scores, own, top)]


def rank_by_both(
    structure: np.ndarray, text: np.ndarray, same_language: np.ndarray, own: int | None, top: int
) -> list[Ranked]:
    """Ranks documents so that shared words or a shared structure can make a match, and both make a better one.

    The arrays have a value for each document, and `own` is the index of the one to leave out. An average would bury
    translations, which share no words. But most acts of one kind are built alike, so structure counts only as far as it
    beats what unrelated documents reach. A document whose structure score is NaN is ranked by its text alone.
    """
    lacking = np.nan_to_num(1 - structure)
    structure = np.nan_to_num(structure)
    unrelated = same_language & (text < _RELATED_TEXT)
    if own is not None:
        unrelated[own] = False
    chance = np.sort(np.append(structure[unrelated], [_LEAST_CHANCE] * _CHANCE_RANK))[-_CHANCE_RANK]
    by_structure = np.maximum(structure - chance, 0) / (1 - chance + _NOISE)
    by_structure[unrelated] /= 2  # In the same language, different words count against a match.
    by_text = text * (1 - _STRUCTURE_SHARE * lacking)
    scores = 1 - (1 - by_text) * (1 - by_structure)
    reasons = np.select([by_text > 4 * by_structure, by_structure > 4 * by_text], ["text", "structure"], "both")
    return [Ranked(position, float(scores[position]), str(reasons[position])) for position in _best(scores, own, top)]


def check_by(by: str) -> None:
    if by not in BY:
        raise LexmapError(f"Documents cannot be ranked by {by!r}. Choose one of {', '.join(BY)}.")


def _best(scores: np.ndarray, own: int | None, top: int) -> list[int]:
    order = np.argsort(-scores, kind="stable")[: top + 1].tolist()
    return [position for position in order if position != own and scores[position] > 0][:top]
