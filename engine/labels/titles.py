"""A unit's title: what a lawyer would write above it. It need not be one of the unit's labels."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from engine.arrays import Array, Ramp
from engine.labels.profiles import Profiles
from engine.labels.repeats import Repeats
from engine.vectors.space import Space


@dataclass(frozen=True)
class TitleTuning:
    """A term's *cover* is the share of a unit's documents that dwell on it. See `Profiles.cover`."""

    cover_power: float = 1.5
    precision: Ramp = Ramp(0.03, 0.55, least=0.01)
    """By `Profiles.cover_precision`. It levels off, or the jargon of a few documents would beat their subject."""
    fitness_power: float = 0.7
    heading_bonus: float = 3
    """A term that all the unit's titles and keyword lists have gains so many times its merit."""
    least_fitness: float = 0.06
    """A term of less title fitness says nothing of a unit, however many of its documents dwell on it."""
    vague_letters: int = 11
    """A title of one shorter word, or of two words with under twice as many letters, gets a second term."""
    enough_fitness: float = 0.45
    """That is not needed if headings give it this fitness."""
    repeat: float = 0.25
    """A factor for a term that says nothing beyond a title which a neighbour or a unit above has."""
    shortlist: int = 25
    fuller_merit: float = 0.4
    """A phrase replaces a term within it if it has this share of its merit, and `fuller_cover` of its cover."""
    fuller_cover: float = 0.45
    enough_cover: float = 0.55
    """A title that covers less gets a second term, if there is one for the other documents."""
    least_gain: float = 0.18
    """That term must add so much cover, and have `second_merit` of the first one's merit."""
    second_merit: float = 0.2
    mixed_below: float = 0.48
    """A unit whose title still covers less is called mixed."""
    telling: Ramp = Ramp(0.7, 0.15)
    """In that, a term counts for less by its cover elsewhere over its cover in the unit."""
    point_cover: float = 0.6
    """On the point map those covers are multiplied by this: a paragraph need not name the point that it makes."""
    concept_cover: float = 0.6
    """A concept of the ontology is preferred if it covers this much, and has `concept_merit` of the best merit."""
    concept_merit: float = 0.4


TUNING = TitleTuning()


class Title(NamedTuple):
    terms: list[int]
    """One, or two for a unit with two subjects."""
    is_mixed: bool


class Titler:
    def __init__(self, space: Space, of_points: bool) -> None:
        self._space, self._repeats = space, Repeats(space.terms)
        self.scale = TUNING.point_cover if of_points else 1
        # A collection of a few lines may have no fit term at all, and then a poor one is better than none.
        fitness = space.terms.title_fitness
        self._says = Ramp(TUNING.least_fitness / 2, TUNING.least_fitness)(
            fitness / min(4 * fitness.max(), 1) if fitness.any() else fitness
        )
        self._fitness = (fitness * self._says + 1e-4 * space.terms.fitness.clip(0)) ** TUNING.fitness_power

    def titles(self, profiles: Profiles, above: Collection[int] = ()) -> list[Title | None]:
        """For each unit; None for one without terms. `above` are the titles of the units that the map lies in.

        The unit that a term fits best has the first claim to it, so that no two titles are the same.
        """
        words, merits = self._repeats.words, self.merits(profiles)
        by_unit = np.split(np.arange(len(merits)), profiles.units.searchsorted(np.arange(1, len(profiles.sizes))))
        shortlists = [entries[np.argsort(-merits[entries], kind="stable")[: TUNING.shortlist]] for entries in by_unit]
        taken = set(map(words, above))
        titles: list[Title | None] = [None] * len(by_unit)
        for unit in sorted(range(len(by_unit)), key=lambda unit: -merits[shortlists[unit][:1]].sum()):
            if len(entries := shortlists[unit]):
                novelty = np.array([_novelty(words(term), taken) for term in profiles.terms[entries].tolist()])
                titles[unit] = title = self._title(profiles, unit, entries, merits[entries] * novelty)
                taken.update(map(words, title.terms))
        return titles

    def merits(self, profiles: Profiles) -> Array:
        """For each entry: high for a fit term that most of its unit dwells on, and few other units do."""
        merits = profiles.cover**TUNING.cover_power * TUNING.precision(profiles.cover_precision)
        return merits * self._fitness[profiles.terms] * (1 + TUNING.heading_bonus * profiles.headings)

    def _title(self, profiles: Profiles, unit: int, entries: Array, merits: Array) -> Title:
        terms, covers = profiles.terms[entries], profiles.cover[entries]
        best, first = self._best(terms, covers, merits)
        telling = TUNING.telling(profiles.cover_elsewhere[entries] / covers) * self._says[terms]
        chosen, cover = [int(terms[first])], covers[best] * telling[best]
        others = merits * [self._repeats.is_new(term, self._repeats.words(chosen[0])) for term in terms.tolist()]
        if covers[best] < TUNING.enough_cover * self.scale:
            dwelling, weights = profiles.dwelling(unit, terms)
            gains = weights @ np.maximum(dwelling - dwelling[:, [best]], 0)
            further = others * (gains / covers) ** TUNING.cover_power * (gains >= TUNING.least_gain * self.scale)
            if further[second := further.argmax()] >= TUNING.second_merit * merits[best]:
                chosen.append(int(terms[second]))
                cover += gains[second] * telling[second]
        is_mixed = bool(cover < TUNING.mixed_below * self.scale)
        if len(chosen) == 1 and (is_mixed or self._is_vague(chosen[0])):
            chosen += [int(terms[others.argmax()])] * bool(others.max() >= TUNING.second_merit * merits[best] > 0)
        return Title(chosen, is_mixed)

    def _is_vague(self, term: int) -> bool:
        spelling = self._space.terms.spellings[term]
        is_short = len(spelling.split()) <= 2 and len(spelling) < TUNING.vague_letters * len(spelling.split())
        return is_short and self._space.terms.title_fitness[term] < TUNING.enough_fitness

    def _best(self, terms: Array, covers: Array, merits: Array) -> tuple[int, int]:
        """The positions of the best term, and of the one to show for it."""
        is_concept = (terms >= self._space.first_concept) & (covers >= TUNING.concept_cover * self.scale)
        if (concepts := merits * is_concept).max() >= TUNING.concept_merit * merits.max() and is_concept.any():
            return int(concepts.argmax()), int(concepts.argmax())
        # "Consumer protection" says more than "Consumer", even if fewer documents spell it out.
        best, words = int(merits.argmax()), self._repeats.words
        fuller = merits * [words(term) > words(terms[best]) for term in terms.tolist()]
        fuller *= covers >= TUNING.fuller_cover * covers[best]
        return best, int(fuller.argmax()) if fuller.max() >= TUNING.fuller_merit * merits[best] > 0 else best


def _novelty(words: frozenset[str], taken: set[frozenset[str]]) -> float:
    if words in taken:
        return 1e-6
    return TUNING.repeat if any(words < other for other in taken) else 1
