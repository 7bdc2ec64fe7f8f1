"""LabelSOM: each unit's candidates under λ1 and λ2, and the labellers that choose among them."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from engine.arrays import Array
from engine.labels.distinctive import LEADING, Distinctive
from engine.labels.profiles import Profiles, profile
from engine.labels.titles import choose_title, title_merits
from engine.settings import Settings
from engine.som.maps import Hierarchy, Map
from engine.som.paths import UnitPath
from engine.vectors.space import Space


class UnitLabels(NamedTuple):
    """As columns of the space."""

    title: int | None
    labels: list[int]


@dataclass(frozen=True)
class Literal:
    """The paper's rule: the candidates of least quantisation error (equation 10)."""

    space: Space
    lambda2 = 0.3

    @property
    def allowed(self) -> Array:
        return self.space.terms.fitness >= 0

    def rank(self, profiles: Profiles) -> Array:
        # In a unit of one segment every error is 0, and the heavier term goes first.
        return 1 / (profiles.error + 1e-6) + profiles.mean

    def choose(
        self, profiles: Profiles, ranks: Array, ranked: list[Array], count: int, above: frozenset[int]
    ) -> list[list[int]]:
        return [profiles.terms[entries[:count]].tolist() for entries in ranked]


LABELLERS: dict[str, Callable[[Space], Distinctive | Literal]] = {"distinctive": Distinctive, "literal": Literal}


class Labeller:
    def __init__(self, space: Space, settings: Settings) -> None:
        self.space, self.settings = space, settings
        self.rule = LABELLERS[settings.labeller](space)

    def label_within(
        self, hierarchy: Hierarchy, path: UnitPath, labels_of: Callable[[UnitPath], list[UnitLabels]]
    ) -> list[UnitLabels]:
        """Labels one map of a hierarchy. `labels_of` gives the labels of the maps above it."""
        above = (hierarchy.locate(path[:depth]) for depth in range(1, len(path) + 1))
        titles = {labels_of(holder.path)[unit].title for holder, unit in above}
        return self.label(hierarchy.maps[path], frozenset(title for title in titles if title is not None))

    def label(self, grid: Map, above: frozenset[int] = frozenset()) -> list[UnitLabels]:
        """For each unit of the map. `above` holds the titles of the units that it lies in."""
        found = [UnitLabels(None, []) for _ in range(grid.units)]
        profiles = profile(grid, self.space, self.rule.allowed)
        if not len(profiles.units):
            return found
        lambda2 = self.rule.lambda2 if self.settings.lambda2 is None else self.settings.lambda2
        candidates = np.flatnonzero(
            (profiles.error <= self.settings.lambda1 * profiles.best(profiles.error))
            & (profiles.mean >= lambda2 * profiles.best(profiles.mean))
        )
        ranks = self.rule.rank(profiles)
        bounds = profiles.units[candidates].searchsorted(np.arange(1, grid.units))
        by_unit = np.split(candidates, bounds)
        ranked = [entries[np.argsort(-ranks[entries], kind="stable")] for entries in by_unit]
        labels = self.rule.choose(profiles, ranks, ranked, self.settings.label_count, above)
        taken, merits = set(above), title_merits(profiles, self.space)
        for unit in np.argsort(-grid.sizes, kind="stable").tolist():
            if labels[unit]:
                title = choose_title(labels[unit][:LEADING], profiles, by_unit[unit], merits, self.space, taken)
                found[unit] = UnitLabels(title, labels[unit])
                taken.add(title)
        return found
