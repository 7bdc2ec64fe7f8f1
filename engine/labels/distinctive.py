"""The default labeller: the candidates that best set a unit apart from its siblings, without near-repeats."""

from collections.abc import Iterable
from functools import cache

import numpy as np

from engine.arrays import Array
from engine.labels.cover import Cover
from engine.labels.profiles import Profiles
from engine.vectors.space import Space

PHRASE_BONUS = 2.0
"""Phrases say more than words, but occur less often."""
SHORTLIST = 4
"""So many times the labels asked for are searched for ones that repeat no other."""
LEADING = 5
"""The labels that a tile shows. They are chosen as a set."""
AS_SET_FROM = 25
"""In units of fewer segments on average, any good label covers most, and headings are too few to count."""
RIVALS = 16
RANK_SHARE = 0.3
"""In the choice of a leading label, its own rank against what it adds to the set."""
UMBRELLAS = 2
"""Leading labels that go to what the documents' own headings call the subject, which their text seldom repeats."""
LEAST_UMBRELLA = 0.12
LEAST_PRECISION = 0.15
FULLER_SHARE = 0.6
"""A phrase takes the place of a word in it if it ranks this share as high."""

Shortlist = dict[int, float]
"""Terms, best first, with their ranks as shares of the best."""


class Distinctive:
    lambda2 = 0.01

    def __init__(self, space: Space) -> None:
        self._terms = terms = space.terms
        self.allowed = terms.fitness > 0
        self.appeal = terms.fitness * np.where([" " in spelling for spelling in terms.spellings], PHRASE_BONUS, 1)
        self._words = cache(self._beginnings)

    def rank(self, profiles: Profiles) -> Array:
        contrast = np.maximum(profiles.inside - profiles.outside, 0) * profiles.precision**0.8
        # The mean breaks ties, as on a map where nothing sets units apart.
        return (contrast * profiles.documents**0.3 + 1e-4 * profiles.mean) * self.appeal[profiles.terms]

    def choose(
        self, profiles: Profiles, ranks: Array, ranked: list[Array], count: int, above: frozenset[int]
    ) -> list[list[int]]:
        shortlists = [_shortlist(profiles, ranks, entries[: count * SHORTLIST], above) for entries in ranked]
        if profiles.sizes.mean() < AS_SET_FROM:
            return [self.without_repeats([*self._first(terms, {}), *terms], count) for terms in shortlists]
        precision = np.minimum(profiles.heading_precision, 1.5 * profiles.precision)
        merit = profiles.headings * (precision > LEAST_PRECISION) * precision**0.3 * self.appeal[profiles.terms]
        headed = (entries[merit[entries] > LEAST_UMBRELLA] for entries in ranked)
        umbrellas = [_shortlist(profiles, merit, e[np.argsort(-merit[e])][:RIVALS], above) for e in headed]
        cover = Cover(profiles, (term for listed in shortlists + umbrellas for term in listed))
        labels = []
        for unit, shortlist in enumerate(shortlists):
            chosen = self._first(shortlist, umbrellas[unit])
            for _ in range(UMBRELLAS):
                chosen += self._fresh(umbrellas[unit], chosen)[:1]
            while len(chosen) < LEADING and (rivals := self._fresh(shortlist, chosen)[:RIVALS]):
                merits = zip(cover.gains(unit, chosen, rivals), rivals, strict=True)
                chosen.append(max((gain + RANK_SHARE * shortlist[term], term) for gain, term in merits)[1])
            labels.append(self.without_repeats([*chosen, *shortlist], count))
        return labels

    def without_repeats(self, ranked: Iterable[int], count: int) -> list[int]:
        """Drops each term that shares half its words with those before it."""
        labels: list[int] = []
        said: set[str] = set()
        for term in ranked:
            if _is_new(words := self._words(term), said):
                labels.append(term)
                said |= words
                if len(labels) == count:
                    break
        return labels

    def _first(self, shortlist: Shortlist, umbrellas: Shortlist) -> list[int]:
        """The best term, or a phrase that completes it, as "State aid" does "aid"."""
        for best in shortlist:
            rivals = (term for term, share in (*umbrellas.items(), *shortlist.items()) if share >= FULLER_SHARE)
            is_word = len(self._words(best)) == 1
            return [next((term for term in rivals if is_word and self._words(best) < self._words(term)), best)]
        return []

    def _fresh(self, terms: Iterable[int], chosen: list[int]) -> list[int]:
        said: set[str] = set().union(*map(self._words, chosen))
        return [term for term in terms if _is_new(self._words(term), said)]

    def _beginnings(self, term: int) -> frozenset[str]:
        """Of a term's longer words, so that "agricultural" repeats "agriculture"."""
        words = (self._terms.keys[term] or self._terms.spellings[term]).lower().replace("-", " ").split()
        return frozenset(word[:7] for word in words if len(word) > 3 or word in (words[0], words[-1]))


def _shortlist(profiles: Profiles, ranks: Array, entries: Array, above: frozenset[int]) -> Shortlist:
    """The titles of the units above count only if nothing else does."""
    shares = dict(zip(profiles.terms[entries].tolist(), (ranks[entries] / ranks[entries[:1]]).tolist(), strict=True))
    return {term: share for term, share in shares.items() if term not in above} or shares


def _is_new(words: frozenset[str], said: set[str]) -> bool:
    return 2 * len(words & said) < len(words)
