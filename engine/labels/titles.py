"""A unit's title: what a lawyer would write above it. It need not be one of the unit's labels."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from engine.arrays import Array, Ramp, column_counts, evenly
from engine.labels.profiles import MOST_SEGMENTS, Profiles
from engine.labels.repeats import Repeats
from engine.vectors.space import Space


@dataclass(frozen=True)
class TitleTuning:
    """A term's *cover* is the share of a unit's documents that dwell on it. See `Profiles.cover`."""

    cover_power: float = 1.5
    precision: Ramp = Ramp(0.03, 0.55, least=0.01)
    """By `Profiles.cover_precision`. It levels off, or the jargon of a few documents would beat their subject."""
    lift: Ramp = Ramp(1.2, 5, least=0.02)
    """Below the top map, in place of that: by how many times commoner it is in the unit than in the collection."""
    among_siblings: Ramp = Ramp(0, 0.6, least=0.3)
    """There, by `Profiles.cover_precision`."""
    own_truth: float = 0.6
    """A unit's own term stands alone if it is this true of the unit, against one that another unit has taken."""
    shared_fitness: float = 0.75
    """It also does if that other one has less than this share of its title fitness."""
    fitness_power: float = 0.8
    heading_bonus: float = 3
    """A term that all the unit's titles and keyword lists have gains so many times its merit."""
    least_fitness: float = 0.06
    """A term of less title fitness says nothing of a unit, however many of its documents dwell on it."""
    vague_letters: int = 11
    """A title of one shorter word, or of two words with under twice as many letters, gets a second term."""
    enough_fitness: float = 0.6
    """That is not needed if headings give it this fitness."""
    vague_merit: float = 0.12
    """The second term must have this share of the first one's merit."""
    rival_merit: float = 0.55
    """A title that is not vague gets one too if it has this share, since neither alone is then the subject."""
    second_fitness: float = 0.2
    """A second term must also have this title fitness, which few single words have that no heading names."""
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
    least_coherence: float = 0.055
    """On the point map, a unit with less `Profiles.coherence` is mixed too, unless a term's merit reaches `sure`."""
    sure: float = 0.08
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


class _Shortlist(NamedTuple):
    """Candidates for a title, with what is known of each."""

    terms: Array
    covers: Array
    inside: Array
    """As in `Profiles`."""
    telling: Array
    """From 0 to 1: how much it says of the unit that it has the term."""
    truths: Array
    merits: Array
    """The `truths`, lowered for terms that other units share or have taken."""


class Titler:
    def __init__(self, space: Space, of_points: bool, rows: Array | None = None) -> None:
        """`rows` are the segments against which a term's frequency in a unit is held; by default all."""
        self._rows = np.arange(space.matrix.shape[0]) if rows is None else rows
        self._space, self._repeats, self._of_points = space, Repeats(space.terms), of_points
        self.scale = TUNING.point_cover if of_points else 1
        # A collection of a few lines may have no fit term at all, and then a poor one is better than none.
        fitness = space.terms.title_fitness
        self._relative = fitness / min(4 * fitness.max(), 1) if fitness.any() else fitness
        self._says = Ramp(TUNING.least_fitness / 2, TUNING.least_fitness)(self._relative)
        self._fitness = (fitness * self._says + 1e-4 * space.terms.fitness.clip(0)) ** TUNING.fitness_power

    def titles(self, profiles: Profiles, above: Collection[int] = ()) -> list[Title | None]:
        """For each unit; None for one without terms. `above` are the titles of the units that the map lies in.

        The unit that a term fits best has the first claim to it, so that no two titles are the same. Another unit that
        is plainly about that term too puts it before its own: "Waiver; Delay".
        """
        words, columns = self._repeats.words, self._candidates(profiles)
        merits = columns.merits
        by_unit = np.split(np.arange(len(merits)), profiles.units.searchsorted(np.arange(1, len(profiles.sizes))))
        best = [entries[np.argsort(-merits[entries], kind="stable")[: TUNING.shortlist]] for entries in by_unit]
        taken = set(map(words, above))
        titles: list[Title | None] = [None] * len(by_unit)
        for unit in sorted(range(len(by_unit)), key=lambda unit: -merits[best[unit][:1]].sum()):
            if len(best[unit]):
                listed = _Shortlist(*(column[best[unit]] for column in columns))
                novelty = np.array([_novelty(words(term), taken) for term in listed.terms.tolist()])
                listed = listed._replace(merits=listed.merits * novelty)
                title = self._shared_title(listed) or self._own_title(profiles, unit, listed)
                titles[unit] = title._replace(is_mixed=self._holds_leftovers(profiles, unit, listed, title))
                taken.update(map(words, title.terms))
        return titles

    def merits(self, profiles: Profiles) -> Array:
        """For each entry: high for a fit term that most of its unit dwells on, and few other units do."""
        return self._candidates(profiles).merits

    def _candidates(self, profiles: Profiles) -> _Shortlist:
        """All entries of all units. Below the top map, a term may be just as true of a unit's siblings."""
        if profiles.is_top:
            special, unshared = TUNING.precision(profiles.cover_precision), np.ones(1, np.float32)
            telling = TUNING.telling(profiles.cover_elsewhere / profiles.cover)
        else:
            special = telling = TUNING.lift(profiles.inside / self._shares[profiles.terms])
            unshared = TUNING.among_siblings(profiles.cover_precision)
        terms, truths = profiles.terms, profiles.cover**TUNING.cover_power * special
        truths = truths * self._fitness[terms] * (1 + TUNING.heading_bonus * profiles.headings)
        return _Shortlist(
            terms, profiles.cover, profiles.inside, telling * self._says[terms], truths, truths * unshared
        )

    @cached_property
    def _shares(self) -> Array:
        """About the share of all segments that have each term."""
        sample = self._space.matrix[self._rows[evenly(len(self._rows), MOST_SEGMENTS)]]
        return np.maximum(column_counts(sample), 1) / sample.shape[0]

    def _shared_title(self, listed: _Shortlist) -> Title | None:
        """A term that another unit has taken and then the unit's own, if that one alone would mislead."""
        terms, words = listed.terms, self._repeats.words
        (best, own), (truest, shared) = self._best(listed, listed.merits), self._best(listed, listed.truths)
        if (
            terms[own] >= self._space.first_concept
            or words(terms[own]) >= words(terms[truest])
            or listed.truths[best] >= TUNING.own_truth * listed.truths[truest]
            or self._relative[terms[shared]] < TUNING.shared_fitness * self._relative[terms[own]]
        ):
            return None
        others = listed.merits * self._are_new(terms, shared)
        if not others.any():
            return None
        fit = others * (self._relative[terms] >= TUNING.second_fitness)
        _, second = self._best(listed, fit if fit.max() >= TUNING.second_merit * others.max() else others)
        return Title(terms[[shared, second]].tolist(), self._is_mixed(listed.covers[truest] * listed.telling[truest]))

    def _own_title(self, profiles: Profiles, unit: int, listed: _Shortlist) -> Title:
        terms, covers, merits = listed.terms, listed.covers, listed.merits
        best, first = self._best(listed, merits)
        chosen, cover = [int(terms[first])], covers[best] * listed.telling[best]
        others = merits * self._are_new(terms, first)
        if covers[best] < TUNING.enough_cover * self.scale:
            dwelling, weights = profiles.dwelling(unit, terms)
            gains = weights @ np.maximum(dwelling - dwelling[:, [best]], 0)
            further = others * (gains / covers) ** TUNING.cover_power * (gains >= TUNING.least_gain * self.scale)
            if further[second := further.argmax()] >= TUNING.second_merit * merits[best]:
                chosen.append(int(terms[second]))
                cover += gains[second] * listed.telling[second]
        others *= self._relative[terms] >= TUNING.second_fitness
        least = TUNING.vague_merit if self._is_mixed(cover) or self._is_vague(chosen[0]) else TUNING.rival_merit
        if len(chosen) == 1 and chosen[0] < self._space.first_concept and others.max() >= least * merits[best] > 0:
            chosen.append(int(terms[self._best(listed, others)[1]]))
        return Title(chosen, self._is_mixed(cover))

    def _holds_leftovers(self, profiles: Profiles, unit: int, listed: _Shortlist, title: Title) -> bool:
        """Whether the title covers too little, or the unit is a point that hardly holds together."""
        if profiles.is_top and profiles.unit_documents[unit] == 1:
            return False
        is_unsure = self._of_points and listed.truths.max() < TUNING.sure
        return title.is_mixed or bool(is_unsure and profiles.coherence[unit] < TUNING.least_coherence)

    def _are_new(self, terms: Array, said: int) -> Array:
        """Whether each term adds words to the one at position `said`."""
        listed = terms.tolist()
        new = set(self._repeats.new(listed, self._repeats.words(listed[said])))
        return np.array([term in new for term in listed])

    def _is_mixed(self, cover: float) -> bool:
        return bool(cover < TUNING.mixed_below * self.scale)

    def _is_vague(self, term: int) -> bool:
        spelling = self._space.terms.spellings[term]
        is_short = len(spelling.split()) <= 2 and len(spelling) < TUNING.vague_letters * len(spelling.split())
        return is_short and self._space.terms.title_fitness[term] < TUNING.enough_fitness

    def _best(self, listed: _Shortlist, merits: Array) -> tuple[int, int]:
        """The positions of the best term by these merits, and of the one to show for it."""
        terms, covers = listed.terms, listed.covers
        if self._space.concepts:
            is_concept = (terms >= self._space.first_concept) & (covers >= TUNING.concept_cover * self.scale)
            if (concepts := merits * is_concept).max() >= TUNING.concept_merit * merits.max() and is_concept.any():
                return int(concepts.argmax()), int(concepts.argmax())
        # "Consumer protection" says more than "Consumer", even if fewer documents spell it out.
        best, words = int(merits.argmax()), self._repeats.words
        listed_words = list(map(words, terms.tolist()))
        if not any(is_fuller := list(map(listed_words[best].__lt__, listed_words))):
            return best, best
        fuller = merits * is_fuller
        fuller *= covers >= TUNING.fuller_cover * covers[best]
        is_common = listed.inside >= TUNING.fuller_cover * listed.inside[best]
        fuller *= is_common | (self._relative[terms] >= TUNING.enough_fitness)
        return best, int(fuller.argmax()) if fuller.max() >= TUNING.fuller_merit * merits[best] > 0 else best


def _novelty(words: frozenset[str], taken: set[frozenset[str]]) -> float:
    if words in taken:
        return 1e-6
    return TUNING.repeat if any(map(words.__lt__, taken)) else 1
