"""LabelSOM: each unit's candidates under λ1 and λ2, and the labellers that choose among them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np

from engine.arrays import Array
from engine.labels.distinctive import Distinctive
from engine.labels.inherited import is_as_it_was, lasting_region_titles, lasting_titles
from engine.labels.kinds import by_structure, set_aside
from engine.labels.profiles import Profiles, profile
from engine.labels.region_titles import region_titles
from engine.labels.spoken import Spoken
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
    def __init__(self, space: Space, settings: Settings, spoken: Spoken | None = None) -> None:
        """Without `spoken`, all segments are taken to be in one language."""
        self.space, self.settings = space, settings
        self.rule = LABELLERS[settings.labeller](space)
        self.spoken = spoken or Spoken([], space.segments.documents)
        self._allowed = self.rule.allowed & self.spoken.at_home(space.matrix)
        self._titlers: dict[int, Titler] = {}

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
        named = self.label(grid, titles_above(hierarchy, path, labels_of), inherited)
        if inherited and keeps_labels:
            return [new._replace(labels=old.labels or new.labels) for new, old in zip(named, inherited, strict=True)]
        return named

    def label(
        self, grid: Map, above: frozenset[int] = frozenset(), inherited: list[UnitLabels] | None = None
    ) -> list[UnitLabels]:
        """For each unit of the map, in the collection's commonest language if it has enough of that.

        `above` holds the titles of the units that the map lies in.
        """
        regions = self._regions(grid, inherited)
        in_language = cache(lambda language: self._label_from(language, grid, regions, above, inherited))
        of_units, of_regions = self._languages(grid, regions, 0)
        return _combined([*map(in_language, of_units)], [*map(in_language, of_regions)])

    def relabel(self, grid: Map, usual: list[UnitLabels], code: str, above: frozenset[int]) -> list[UnitLabels]:
        """The same for a reader who wants the language `code`. What stays in its language stays as in `usual`."""
        regions = self._regions(grid, usual)
        in_language = cache(lambda language: self._label_from(language, grid, regions, above))
        before, now = (self._languages(grid, regions, wanted) for wanted in (0, self.spoken.codes.index(code)))
        units, named_regions = (
            [usual if old == new else in_language(new) for old, new in zip(*both, strict=True)]
            for both in zip(before, now, strict=True)
        )
        return _combined(units, named_regions)

    def _languages(self, grid: Map, regions: Array | None, wanted: int) -> tuple[list[int], list[int]]:
        """For each unit, the language of its own title and that of its region's name."""
        own = self.spoken.choose(grid, np.arange(grid.units), wanted)
        return own.tolist(), (own if regions is None else self.spoken.choose(grid, regions, wanted)).tolist()

    def _titler(self, language: int) -> Titler:
        if language not in self._titlers:
            rows = np.flatnonzero(self.spoken.of_rows == language)
            self._titlers[language] = Titler(self.space, self.settings.map == "points", rows)
        return self._titlers[language]

    def _regions(self, grid: Map, inherited: list[UnitLabels] | None) -> Array | None:
        if inherited and inherited[0].region is not None:
            return np.array([unit.region for unit in inherited])
        if grid.path or not has_regions(grid.units):
            return None
        return find_regions(grid.weights, np.array(set_aside(grid, self.space)) != "", grid.shape)

    def _label_from(
        self, language: int, grid: Map, regions: Array | None, above: frozenset[int],
        inherited: list[UnitLabels] | None = None,
    ) -> list[UnitLabels]:  # fmt: skip
        """Labels all units from their segments in one language, so that none stands out merely by its language."""
        found, titler = [UnitLabels(None, []) for _ in range(grid.units)], self._titler(language)
        asides, kinds = set_aside(grid, self.space), by_structure(grid, self.space)
        part = self.spoken.part(grid, language)
        profiles = (
            profile(part, self.space, self._allowed[language], np.array(asides) != "") if len(part.rows) else None
        )
        if not profiles or not len(profiles.units):
            return found if regions is None else [UnitLabels(None, [], region=region) for region in regions.tolist()]
        if inherited:
            titles = lasting_titles(inherited, titler, profiles, above, self.space)
        else:
            titles = titler.titles(profiles, above)
        for unit, (title, labels) in enumerate(zip(titles, self._labels(profiles, above), strict=True)):
            if asides[unit] or kinds[unit] == "formalities":
                found[unit] = UnitLabels(None, labels, kind=asides[unit] or kinds[unit])
            elif title and labels:
                second = title.terms[1] if len(title.terms) > 1 else None
                found[unit] = UnitLabels(title.terms[0], labels, second, kinds[unit] or MIXED * title.is_mixed)
        return found if regions is None else self._with_regions(found, regions, profiles, titler.scale, inherited)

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
        self, found: list[UnitLabels], regions: Array, profiles: Profiles, scale: float,
        inherited: list[UnitLabels] | None,
    ) -> list[UnitLabels]:  # fmt: skip
        # A mixed unit's title is true of little, so it counts only in a region that has no better.
        is_mixed = np.array([unit.kind == MIXED for unit in found])
        counts = ~is_mixed | ~np.isin(regions, regions[~is_mixed])
        terms = [unit.title_terms if counted else [] for unit, counted in zip(found, counts, strict=True)]
        titles = region_titles(regions, terms, profiles, self.space, scale)
        if inherited and inherited[0].region is not None:
            titles = lasting_region_titles(inherited, titles, found, profiles, self.space, scale)
        return [
            unit._replace(region=region, region_title=titles[region].terms, region_has_more=titles[region].is_partial)
            for unit, region in zip(found, regions.tolist(), strict=True)
        ]


def titles_above(
    hierarchy: Hierarchy, path: UnitPath, labels_of: Callable[[UnitPath], list[UnitLabels]]
) -> frozenset[int]:
    """The terms that head the units in which a map lies."""
    located = (hierarchy.locate(path[:depth]) for depth in range(1, len(path) + 1))
    above = [labels_of(holder.path)[unit] for holder, unit in located]
    # What heads a mixed unit is true of only a part of it, and so is free to head that part below.
    return frozenset(term for unit in above if not unit.kind for term in unit.title_terms)


def _combined(for_units: Sequence[list[UnitLabels]], for_regions: Sequence[list[UnitLabels]]) -> list[UnitLabels]:
    """Each argument has a labelling of the whole map for each unit: the one that names it, or names its region."""
    units = [own[number] for number, own in enumerate(for_units)]
    named = [own[number] for number, own in enumerate(for_regions)]
    # A region's name says nothing of those of its units that have no text in its language.
    unheard = {name.region for unit, name in zip(units, named, strict=True) if unit.labels and not name.labels}
    return [
        unit._replace(
            region=name.region,
            region_title=name.region_title,
            region_has_more=name.region_has_more or bool(name.region_title and name.region in unheard),
        )
        for unit, name in zip(units, named, strict=True)
    ]
