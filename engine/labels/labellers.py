"""LabelSOM: choosing each unit's labels and its title."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from engine.arrays import Array
from engine.labels.profiles import Profiles, profile
from engine.labels.titles import choose_title
from engine.settings import Settings
from engine.som.maps import Map
from engine.vectors.space import Space

SHORTLIST = 6
"""So many times the labels asked for are searched for ones that repeat no other."""


class UnitLabels(NamedTuple):
    """As columns of the space."""

    title: int | None
    labels: list[int]


class Rule(NamedTuple):
    rank: Callable[[Profiles, "Labeller"], Array]
    """Higher is better."""
    lambda2: float
    """Its default."""
    selective: bool
    """Whether it passes over terms that read badly and near-repeats."""


def _distinctive(profiles: Profiles, labeller: "Labeller") -> Array:
    contrast = np.maximum(profiles.inside - profiles.outside, 0)
    return contrast * profiles.precision**0.5 * profiles.documents**0.5 * labeller.appeal[profiles.terms]


def _literal(profiles: Profiles, labeller: "Labeller") -> Array:
    # In a unit of one segment every error is 0, and the heavier term goes first.
    return 1 / (profiles.error + 1e-6) + profiles.mean


LABELLERS = {"distinctive": Rule(_distinctive, 0.05, True), "literal": Rule(_literal, 0.35, False)}


@dataclass(frozen=True)
class Labeller:
    space: Space
    settings: Settings

    @cached_property
    def appeal(self) -> Array:
        """Phrases say more than words, but occur less often."""
        phrase = np.array([" " in spelling for spelling in self.space.terms.spellings])
        return self.space.terms.fitness * np.where(phrase, 1.8, 1)

    @cached_property
    def _allowed(self) -> Array:
        fitness = self.space.terms.fitness
        return fitness > 0 if LABELLERS[self.settings.labeller].selective else fitness >= 0

    def label(self, grid: Map, above: frozenset[int] = frozenset()) -> list[UnitLabels]:
        """For each unit of the map. `above` holds the titles of the units that it lies in."""
        rule, count = LABELLERS[self.settings.labeller], self.settings.label_count
        found = [UnitLabels(None, []) for _ in range(grid.units)]
        profiles = profile(grid, self.space, self._allowed)
        if not len(profiles.units):
            return found
        lambda2 = rule.lambda2 if self.settings.lambda2 is None else self.settings.lambda2
        candidates = np.flatnonzero(
            (profiles.error <= self.settings.lambda1 * profiles.best(profiles.error))
            & (profiles.mean >= lambda2 * profiles.best(profiles.mean))
        )
        # The mean breaks ties, as on a map where nothing sets units apart.
        ranks = rule.rank(profiles, self) + 1e-6 * profiles.mean
        bounds = profiles.units[candidates].searchsorted(np.arange(grid.units + 1))
        taken = set(above)
        for unit in np.argsort(-grid.sizes, kind="stable").tolist():
            entries = candidates[bounds[unit] : bounds[unit + 1]]
            entries = entries[np.argsort(-ranks[entries])[: count * SHORTLIST]]
            ranked = profiles.terms[entries].tolist()
            labels = self.without_repeats([t for t in ranked if t not in above] or ranked) if rule.selective else ranked
            title = choose_title(labels[:count], profiles, entries, ranks, self.space, taken)
            found[unit] = UnitLabels(title, labels[:count])
            taken.add(-1 if title is None else title)
        return found

    def without_repeats(self, ranked: list[int]) -> list[int]:
        """Drops each term that shares half its words with those before it."""
        labels: list[int] = []
        said: set[str] = set()
        for term in ranked:
            words = self._words(term)
            if 2 * len(words & said) < len(words):
                labels.append(term)
                said |= words
                if len(labels) == self.settings.label_count:
                    break
        return labels

    def _words(self, term: int) -> set[str]:
        """The beginnings of a term's longer words, so that "fishing" repeats "fisheries"."""
        words = (self.space.terms.keys[term] or self.space.terms.spellings[term]).lower().replace("-", " ").split()
        return {word[:7] for word in words if len(word) > 3 or word == words[0] or word == words[-1]}
