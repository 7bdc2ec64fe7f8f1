"""LabelSOM: each unit's candidates under λ1 and λ2, and the labellers that choose among them."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from engine.arrays import Array
from engine.labels.distinctive import Distinctive
from engine.labels.inherited import is_as_it_was, lasting_region_titles, lasting_titles
from engine.labels.kinds import by_structure, set_aside
from engine.labels.profiles import Profiles, profile
from engine.labels.region_titles import region_titles
from engine.labels.titles import Titler
from engine.labels.unit_labels import MIXED, UnitLabels
from engine.settings import Settings
from engine.som.maps import Hierarchy, Map
from engine.som.paths import UnitPath
from engine.som.regions import find_regions, has_regions
from engine.vectors.space import Space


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
        self.titler = Titler(space, settings.map == "points")

    def label_within(
        self, hierarchy: Hierarchy, path: UnitPath, labels_of: Callable[[UnitPath], list[UnitLabels]],
        inherited: list[UnitLabels] | None = None, keeps_labels: bool = False,
    ) -> list[UnitLabels]:  # fmt: skip
        """Labels one map of a hierarchy. `labels_of` gives the labels of the maps above it.

        `inherited` are `Inherited.units`. Their labels only count with `keeps_labels`, and their titles always.
        """
        grid = hierarchy.maps[path]
        if inherited and keeps_labels and is_as_it_was(inherited, grid):
            return inherited
        located = (hierarchy.locate(path[:depth]) for depth in range(1, len(path) + 1))
        above = [labels_of(holder.path)[unit] for holder, unit in located]
        # What heads a mixed unit is true of only a part of it, and so is free to head that part below.
        named = self.label(grid, frozenset(t for unit in above if not unit.kind for t in unit.title_terms), inherited)
        if inherited and keeps_labels:
            return [new._replace(labels=old.labels or new.labels) for new, old in zip(named, inherited, strict=True)]
        return named

    def label(
        self, grid: Map, above: frozenset[int] = frozenset(), inherited: list[UnitLabels] | None = None
    ) -> list[UnitLabels]:
        """For each unit of the map. `above` holds the titles of the units that it lies in."""
        found = [UnitLabels(None, []) for _ in range(grid.units)]
        asides, kinds = set_aside(grid, self.space), by_structure(grid, self.space)
        apart = np.array(asides) != ""
        profiles = profile(grid, self.space, self.rule.allowed, apart)
        if not len(profiles.units):
            return found
        if inherited:
            titles = lasting_titles(inherited, self.titler, profiles, above, self.space)
        else:
            titles = self.titler.titles(profiles, above)
        for unit, (title, labels) in enumerate(zip(titles, self._labels(profiles, above), strict=True)):
            if asides[unit] or kinds[unit] == "formalities":
                found[unit] = UnitLabels(None, labels, kind=asides[unit] or kinds[unit])
            elif title and labels:
                second = title.terms[1] if len(title.terms) > 1 else None
                found[unit] = UnitLabels(title.terms[0], labels, second, kinds[unit] or MIXED * title.is_mixed)
        return found if grid.path else self._with_regions(found, grid, profiles, apart, inherited)

    def _labels(self, profiles: Profiles, above: frozenset[int]) -> list[list[int]]:
        lambda2 = self.rule.lambda2 if self.settings.lambda2 is None else self.settings.lambda2
        candidates = np.flatnonzero(
            (profiles.error <= self.settings.lambda1 * profiles.best(profiles.error))
            & (profiles.mean >= lambda2 * profiles.best(profiles.mean))
        )
        ranks = self.rule.rank(profiles)
        by_unit = np.split(candidates, profiles.units[candidates].searchsorted(np.arange(1, len(profiles.sizes))))
        ranked = [entries[np.argsort(-ranks[entries], kind="stable")] for entries in by_unit]
        return self.rule.choose(profiles, ranks, ranked, self.settings.label_count, above)

    def _with_regions(
        self, found: list[UnitLabels], grid: Map, profiles: Profiles, apart: Array, inherited: list[UnitLabels] | None
    ) -> list[UnitLabels]:
        if inherited and inherited[0].region is not None:
            regions = np.array([unit.region for unit in inherited])
        elif has_regions(grid.units):
            regions, inherited = find_regions(grid.weights, apart, grid.shape), None
        else:
            return found
        # A mixed unit's title is true of little, so it counts only in a region that has no better.
        is_mixed = np.array([unit.kind == MIXED for unit in found])
        counts = ~is_mixed | ~np.isin(regions, regions[~is_mixed])
        terms = [unit.title_terms if counted else [] for unit, counted in zip(found, counts, strict=True)]
        titles = region_titles(regions, terms, profiles, self.space, self.titler.scale)
        if inherited:
            titles = lasting_region_titles(inherited, titles, found, profiles, self.space, self.titler.scale)
        return [
            unit._replace(region=region, region_title=titles[region].terms, region_has_more=titles[region].is_partial)
            for unit, region in zip(found, regions.tolist(), strict=True)
        ]
