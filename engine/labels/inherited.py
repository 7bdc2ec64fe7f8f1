"""Titles, labels and regions that a run takes over from its parent, so that they stay while their units do.

A unit that is as it was keeps all of them. One that has changed keeps its title while that is still true of it,
and a concept of the ontology that has come to fit may take its place.
"""

from collections.abc import Collection, Sequence
from typing import NamedTuple

import numpy as np

from engine.arrays import Array
from engine.labels import region_titles, titles
from engine.labels.profiles import Profiles
from engine.labels.region_titles import RegionTitle
from engine.labels.repeats import Repeats
from engine.labels.titles import Title, Titler
from engine.labels.unit_labels import MIXED, UnitLabels
from engine.som.carrying import NOWHERE, units_before
from engine.som.maps import Map
from engine.vectors.space import Space
from engine.vectors.space_change import GONE, SpaceChange

SLIGHT = 0.03
"""An edit that touches at most this share of a unit's segments leaves it as it was. A label needs a larger share."""
STILL_TRUE = 0.7
"""An old title or name is still true if it covers this share of what a new one would, or enough by itself."""
STILL_APT = 0.25
"""So is a title with this share of the best merit, since a fit phrase is chosen over a word that covers more."""
LEAST_COVER = 0.05
"""Each of a title's terms must also cover this much."""


class Inherited(NamedTuple):
    """What the parent called the units of one map, in the columns of the child's space."""

    labelling: str
    """The label settings under which it did."""
    units: list[UnitLabels]
    """Only a unit that is as it was has its `labels`."""


def handed_down(named: list[UnitLabels], old: Map, new: Map, change: SpaceChange) -> list[UnitLabels] | None:
    """Turns the `named` units of the old map into `Inherited.units` for the new. None if the two share no segment."""
    before = units_before(old, change.old_rows[new.rows])
    if (before == NOWHERE).all():
        return None
    same = np.bincount(new.members[(before == new.members) & ~change.reworded[new.rows]], minlength=new.units)
    # Added documents get no such allowance, since many small additions would outdate the labels unnoticed.
    allowance = SLIGHT if change.old.documents == change.new.documents else 0

    def carried(terms: Sequence[int]) -> list[int]:
        """The terms in the new columns, or none if any of them is gone, means less or may no longer be shown."""
        columns = change.new_columns[list(terms)].tolist()
        if GONE in columns or change.narrowed.intersection(terms):
            return []
        return [] if (change.new.terms.fitness[columns] < 0).any() else columns

    units = []
    for number, unit in enumerate(named[: new.units]):
        title: list[int | None] = [*carried(unit.title_terms), None, None]
        has_lost_title = unit.title is not None and title[0] is None
        size = max(old.sizes[number], new.sizes[number])
        is_same = size - same[number] <= allowance * size and not has_lost_title
        kept = UnitLabels(title[0], carried(unit.labels) if is_same else [], title[1], unit.kind)
        kept = kept if new.sizes[number] else UnitLabels(None, [])
        name = unit.region_title and (carried(unit.region_title) or None)
        units.append(kept._replace(region=unit.region, region_title=name, region_has_more=unit.region_has_more))
    # A row that the map has gained is a region of its own.
    region = None if named[0].region is None else max(unit.region or 0 for unit in named) + 1
    return units + [UnitLabels(None, [], region=region)] * (new.units - len(units))


def is_as_it_was(units: Sequence[UnitLabels], grid: Map) -> bool:
    """Whether nothing is left to label on the map."""
    has_names = all(unit.region is None or unit.region_title is not None for unit in units)
    return has_names and all(unit.labels or not size for unit, size in zip(units, grid.sizes.tolist(), strict=True))


def lasting_titles(
    units: Sequence[UnitLabels], titler: Titler, profiles: Profiles, above: Collection[int], space: Space
) -> list[Title | None]:
    """For each unit, its inherited title if that lasts, or else a new one that repeats none of those."""
    new, merits = titler.titles(profiles, above), titler.merits(profiles)
    is_apt = merits >= STILL_APT * profiles.best(merits)
    # A concept that already titles a unit here or above would only be said once more.
    said = {*above, *(term for unit in units for term in unit.title_terms)}
    lasting: list[Title | None] = []
    for number, (unit, rival) in enumerate(zip(units, new, strict=True)):
        lasts = bool(unit.title_terms)
        if lasts and rival and not unit.labels and rival.terms != unit.title_terms:
            old, other = (_covers(profiles, number, terms) / titler.scale for terms in (unit.title_terms, rival.terms))
            is_true = old[-1] >= min(titles.TUNING.enough_cover, STILL_TRUE * other[-1])
            if unit.kind == MIXED or not rival.is_mixed:
                is_true |= is_apt[(profiles.units == number) & (profiles.terms == unit.title)].any()
            fits = other[0] >= min(titles.TUNING.concept_cover, old[-1]) and rival.terms[0] not in said
            is_outranked = fits and _outranks(space, rival.terms[0], unit.title_terms[0])
            lasts = is_true and old.min() >= LEAST_COVER and not is_outranked
        lasting.append(Title(unit.title_terms, unit.kind == MIXED) if lasts else None)
    taken = {term for title in lasting if title for term in title.terms}
    if any(taken.intersection(rival.terms) for title, rival in zip(lasting, new, strict=True) if rival and not title):
        new = titler.titles(profiles, {*above, *taken})
    return [title or rival for title, rival in zip(lasting, new, strict=True)]


def lasting_region_titles(
    units: Sequence[UnitLabels], new: Sequence[RegionTitle], titled: Sequence[UnitLabels], profiles: Profiles,
    space: Space, scale: float,
) -> list[RegionTitle]:  # fmt: skip
    """For each region, its inherited name if that is still true, or else the `new` one. `titled` are today's units."""
    words = Repeats(space.terms).words

    def truth(members: list[int], terms: list[int]) -> Array:
        """(units, terms): as `region_titles` judges it."""
        covers = np.array([_covers(profiles, unit, terms)[:-1] / scale for unit in members])
        in_title = [[any(words(t) <= words(own) for own in titled[u].title_terms) for t in terms] for u in members]
        return np.maximum(region_titles.TUNING.true_of_unit(covers), in_title)

    names = list(new)
    for region, rival in enumerate(new):
        own = [number for number, unit in enumerate(units) if unit.region == region]
        if not own or (terms := units[own[0]].region_title) is None:
            continue
        members = [number for number in own if titled[number].title_terms]
        if terms and rival.terms and not all(units[number].labels for number in members):
            old, other = truth(members, terms), truth(members, rival.terms)
            enough = min(region_titles.TUNING.enough, STILL_TRUE * other.max(axis=1).mean())
            if old.max(axis=1).mean() < enough or not old.any(axis=0).all():
                continue
        if terms or not rival.terms:
            names[region] = RegionTitle(terms, units[own[0]].region_has_more)
    return names


def _covers(profiles: Profiles, unit: int, terms: list[int]) -> Array:
    """The cover of each term in the unit, and last that of all together."""
    dwelling, weights = profiles.dwelling(unit, np.array(terms))
    return np.append(weights @ dwelling, weights @ dwelling.max(axis=1))


def _outranks(space: Space, term: int, title: int) -> bool:
    """Whether the term is a concept, and the title is none or one that is less fit, as it is if it weighs less."""
    fitness = space.terms.title_fitness
    return term >= space.first_concept and bool(title < space.first_concept or fitness[term] > fitness[title])
