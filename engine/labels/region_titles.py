"""A region's name: one or two broad terms that are true of most of its units, and of few others."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from engine.arrays import Array, Ramp, from_entries, ratio
from engine.labels.profiles import Profiles
from engine.labels.repeats import Repeats
from engine.vectors.space import Space


@dataclass(frozen=True)
class RegionTuning:
    true_of_unit: Ramp = Ramp(0.08, 0.4)
    """How true a term is of a unit, by its cover there. A term within the unit's title is wholly true of it."""
    precision_power: float = 1.5
    fitness_power: float = 0.8
    in_no_title: float = 0.4
    """A factor for a term that is no part of a title in the region."""
    short: Ramp = Ramp(60, 14, least=0.1)
    """By the number of characters. A region may be one tile wide."""
    enough: float = 0.7
    """A name that is true of less of the region gets a second term, and if that is still too little, "etc."."""
    second_merit: float = 0.12


TUNING = RegionTuning()


class RegionTitle(NamedTuple):
    terms: list[int]
    is_partial: bool
    """Whether the region holds much else."""


def region_titles(
    regions: Array, titles: Sequence[Sequence[int]], profiles: Profiles, space: Space, scale: float
) -> list[RegionTitle]:
    """For each region. `titles` are the terms of each unit's title; a unit that has none does not count.

    Covers are divided by `scale`, as `Titler` does.
    """
    repeats, counted = Repeats(space.terms), np.array([bool(title) for title in titles])
    truth = TUNING.true_of_unit(profiles.cover / scale) * counted[profiles.units]
    headed = [(unit, term) for unit, title in enumerate(titles) for term in title]
    terms = np.unique([*profiles.terms[truth > 0], *(term for _, term in headed)]).astype(int)
    kept = truth > 0
    table = from_entries(
        profiles.units[kept], terms.searchsorted(profiles.terms[kept]), truth[kept], (len(titles), len(terms))
    ).toarray()
    words = [repeats.words(term) for term in terms.tolist()]
    in_title = np.zeros(table.shape, bool)
    for unit, term in headed:
        in_title[unit] |= [own <= repeats.words(term) for own in words]
    table[in_title] = 1
    lengths = np.array([len(space.terms.spellings[term]) for term in terms.tolist()])
    appeal = (space.terms.title_fitness[terms] + 1e-6) ** TUNING.fitness_power * TUNING.short(lengths)

    names = []
    for region in range(int(regions.max()) + 1):
        own = table[counted & (regions == region)]
        if not len(own):
            names.append(RegionTitle([], False))
            continue
        worth = appeal * ratio(own.sum(axis=0), table.sum(axis=0)) ** TUNING.precision_power
        worth *= np.where(in_title[regions == region].any(axis=0), 1, TUNING.in_no_title)
        merits = own.mean(axis=0) ** 1.5 * worth
        chosen = [first := int(merits.argmax())]
        if own[:, first].mean() < TUNING.enough:
            further = np.maximum(own - own[:, [first]], 0).mean(axis=0) ** 1.5 * worth
            further *= [not (other & words[first]) for other in words]
            chosen += [int(further.argmax())] * bool(further.max() >= TUNING.second_merit * merits[first])
        appeal[chosen] *= 1e-3
        names.append(RegionTitle(terms[chosen].tolist(), bool(own[:, chosen].max(axis=1).mean() < TUNING.enough)))
    return names
