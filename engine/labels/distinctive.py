"""The default labeller: the candidates that best set a unit apart from its siblings, without near-repeats."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import numpy as np

from engine.arrays import Array
from engine.labels.cover import Cover
from engine.labels.profiles import Profiles
from engine.labels.repeats import Repeats
from engine.vectors.space import Space


@dataclass(frozen=True)
class DistinctiveTuning:
    phrase_bonus: float = 2.3
    """Phrases say more than words, but occur less often."""
    telling_idf: float = 2.5
    """Terms with a lower idf, such as "point" or "time", could set a small unit apart by chance."""
    idf_power: float = 0.7
    doubtful_fitness: float = 0.25
    """A term of lower fitness must set a unit apart all the more."""
    precision_power: float = 0.8
    documents_power: float = 0.3
    shortlist: int = 5
    """So many times the labels asked for are searched for ones that repeat no other."""
    fuller_share: float = 0.9
    """A phrase takes the place of a word in it if it ranks this share as high."""

    leading: int = 5
    """The labels that a tile shows. They are chosen as a set: together, as a query, they should find the unit."""
    as_set_from: int = 25
    """In units of fewer segments on average, any good label covers most, and headings are too few to count."""
    rank_share: float = 0.15
    """In the choice of a leading label, the weight of its own rank against what it adds to the set."""
    least_rank: float = 0.02
    """A term whose rank is a smaller share of the best does not lead, however much it would add."""
    echo_share: float = 0.22
    """Likewise, the weight of its using a word that is common in the unit's headings."""
    echo_headings: tuple[float, float] = (0.1, 0.4)
    """A word counts for that from the first of these shares of the headings, and in full from the second."""
    echo_precision: float = 0.07
    umbrellas: int = 2
    """So many leading labels go to what the documents' headings call the subject, which their text seldom repeats."""
    umbrella_merit: float = 0.12
    umbrella_precision: float = 0.15


TUNING = DistinctiveTuning()

Shortlist = dict[int, float]
"""Terms, best first, with their ranks as shares of the best."""
Gains = Callable[[list[int]], Callable[[int], float]]
"""`Cover.gain` for one unit."""


class Distinctive:
    lambda2 = 0.01

    def __init__(self, space: Space) -> None:
        self._terms = terms = space.terms
        self.allowed = terms.fitness > 0
        self.repeats = Repeats(terms)
        phrases = np.where([" " in spelling for spelling in terms.spellings], TUNING.phrase_bonus, 1)
        self.appeal = terms.fitness * np.minimum(terms.fitness / TUNING.doubtful_fitness, 1) * phrases
        self._weight = self.appeal * np.minimum(space.idf / TUNING.telling_idf, 1) ** TUNING.idf_power

    def rank(self, profiles: Profiles) -> Array:
        contrast = np.maximum(profiles.inside - profiles.outside, 0) * profiles.precision**TUNING.precision_power
        # The mean breaks ties, as on a map where nothing sets units apart.
        merit = contrast * profiles.documents**TUNING.documents_power + 1e-4 * profiles.mean
        return merit * self._weight[profiles.terms]

    def choose(
        self, profiles: Profiles, ranks: Array, ranked: list[Array], count: int, above: frozenset[int]
    ) -> list[list[int]]:
        """`ranked` has each unit's entries of `profiles`, best first."""
        shortlists = [_shortlist(profiles, ranks, entries[: count * TUNING.shortlist], above) for entries in ranked]
        if profiles.sizes.mean() < TUNING.as_set_from:
            return [self.repeats.without(self._completed(shortlist, {}), count) for shortlist in shortlists]
        umbrellas = self._umbrellas(profiles, ranked, above)
        cover = Cover(profiles, (term for listed in shortlists + umbrellas for term in listed))
        labels = []
        for unit, shortlist in enumerate(map(self._completed, shortlists, umbrellas)):
            echoes = self._heading_words(profiles, ranked[unit])
            leading = self._leading(shortlist, umbrellas[unit], partial(cover.gain, unit), echoes)
            labels.append(self.repeats.without([*leading, *shortlist], count))
        return labels

    def _umbrellas(self, profiles: Profiles, ranked: list[Array], above: frozenset[int]) -> list[Shortlist]:
        """For each unit, the terms that its titles and keyword lists have and those of other units lack."""
        precision = np.minimum(profiles.heading_precision, 1.5 * profiles.precision)
        merit = profiles.headings * precision**0.3 * self.appeal[profiles.terms]
        is_umbrella = (merit > TUNING.umbrella_merit) & (precision > TUNING.umbrella_precision)
        headed = (entries[is_umbrella[entries]] for entries in ranked)
        return [
            _shortlist(profiles, merit, own[np.argsort(-merit[own])][: 3 * TUNING.leading], above) for own in headed
        ]

    def _leading(self, shortlist: Shortlist, umbrellas: Shortlist, gains: Gains, echoes: dict[str, float]) -> list[int]:
        """The best term, then umbrellas, then whatever adds most to those."""
        chosen = list(shortlist)[:1]
        for _ in range(TUNING.umbrellas):
            chosen += self._complement(chosen, umbrellas, 2 * TUNING.rank_share, gains, echoes)
        for _ in range(TUNING.leading - len(chosen)):
            chosen += self._complement(chosen, shortlist, TUNING.rank_share, gains, echoes)
        # Each was chosen without knowing the later ones, so all but the first two get a second look.
        for term in chosen[2:]:
            others = [other for other in chosen if other != term]
            rivals = shortlist | {term: shortlist.get(term) or umbrellas.get(term, 0)}
            chosen = others + (self._complement(others, rivals, TUNING.rank_share, gains, echoes) or [term])
        return chosen

    def _completed(self, shortlist: Shortlist, umbrellas: Shortlist) -> Shortlist:
        """Replaces each word by a phrase of about its rank that completes it, as "State aid" does "aid"."""
        words_of = self.repeats.words
        fuller: dict[str, tuple[float, int]] = {}
        for term, share in (*shortlist.items(), *umbrellas.items()):
            if len(words := words_of(term)) > 1:
                for word in words:
                    if word not in fuller or (share, term) > fuller[word]:
                        fuller[word] = share, term
        completed: Shortlist = {}
        for term, share in shortlist.items():
            rival, phrase = fuller.get(min(words), (0, 0)) if len(words := words_of(term)) == 1 else (0, 0)
            completed.setdefault(phrase if rival > TUNING.fuller_share * share else term, share)
        return completed

    def _heading_words(self, profiles: Profiles, entries: Array) -> dict[str, float]:
        """How common each word is in the unit's headings, from 0 to 1. Words of everyone's headings are left out."""
        least, full = TUNING.echo_headings
        is_echo = (profiles.headings[entries] > least) & (profiles.heading_precision[entries] > TUNING.echo_precision)
        terms, headings = profiles.terms[entries[is_echo]], profiles.headings[entries[is_echo]]
        shares = np.minimum(headings * np.minimum(2 * self._terms.fitness[terms], 1) / full, 1)
        commonest_last = sorted(zip(shares.tolist(), terms.tolist(), strict=True))
        return {word: share for share, term in commonest_last for word in self.repeats.words(term)}

    def _complement(
        self, chosen: list[int], among: Shortlist, rank_share: float, gains: Gains, echoes: dict[str, float]
    ) -> list[int]:
        """The one term, if any is left, that adds most to those chosen: in what they find, and in what they say."""
        words = self.repeats.words
        said: set[str] = set().union(*map(words, chosen))
        gain, least_rank, best, most = gains(chosen), TUNING.least_rank, [], -1.0
        for term in self.repeats.new([term for term, share in among.items() if share >= least_rank], said):
            merit = gain(term) + rank_share * among[term]
            if not echoes.keys().isdisjoint(words(term)):
                merit += TUNING.echo_share * max([echoes.get(word, 0) for word in words(term) - said])
            if merit > most:
                best, most = [term], merit
        return best


def _shortlist(profiles: Profiles, ranks: Array, entries: Array, above: frozenset[int]) -> Shortlist:
    """The titles of the units above are kept only if there is nothing else."""
    shares = dict(zip(profiles.terms[entries].tolist(), (ranks[entries] / ranks[entries[:1]]).tolist(), strict=True))
    return {term: share for term, share in shares.items() if term not in above} or shares
