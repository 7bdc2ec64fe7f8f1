"""The default labeller: the candidates that best set a unit apart from its siblings, without near-repeats."""

from collections.abc import Iterable
from functools import cache

import numpy as np

from engine.arrays import Array
from engine.labels.cover import Cover
from engine.labels.profiles import Profiles
from engine.vectors.space import Space

PHRASE_BONUS = 2.3
"""Phrases say more than words, but occur less often."""
TELLING_IDF = 2.5
"""Terms below it, such as "point" or "time", could turn up anywhere and set a small unit apart by chance."""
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
        self._weight = self.appeal * np.minimum(space.idf / TELLING_IDF, 1) ** 0.7
        self._words = cache(self._beginnings)

    def rank(self, profiles: Profiles) -> Array:
        contrast = np.maximum(profiles.inside - profiles.outside, 0) * profiles.precision**0.8
        # The mean breaks ties, as on a map where nothing sets units apart.
        return (contrast * profiles.documents**0.3 + 1e-4 * profiles.mean) * self._weight[profiles.terms]

    def choose(
        self, profiles: Profiles, ranks: Array, ranked: list[Array], count: int, above: frozenset[int]
    ) -> list[list[int]]:
        shortlists = [_shortlist(profiles, ranks, entries[: count * SHORTLIST], above) for entries in ranked]
        if profiles.sizes.mean() < AS_SET_FROM:
            return [self.without_repeats(self._completed(shortlist, {}), count) for shortlist in shortlists]
        precision = np.minimum(profiles.heading_precision, 1.5 * profiles.precision)
        merit = profiles.headings * (precision > LEAST_PRECISION) * precision**0.3 * self.appeal[profiles.terms]
        headed = (entries[merit[entries] > LEAST_UMBRELLA] for entries in ranked)
        umbrellas = [_shortlist(profiles, merit, e[np.argsort(-merit[e])][:RIVALS], above) for e in headed]
        cover = Cover(profiles, (term for listed in shortlists + umbrellas for term in listed))
        labels = []
        for unit, shortlist in enumerate(map(self._completed, shortlists, umbrellas)):
            chosen = list(shortlist)[:1]
            for _ in range(UMBRELLAS):
                chosen += self._complement(cover, unit, chosen, umbrellas[unit], 2 * RANK_SHARE)
            while len(chosen) < LEADING and (further := self._complement(cover, unit, chosen, shortlist, RANK_SHARE)):
                chosen += further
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

    def _completed(self, shortlist: Shortlist, umbrellas: Shortlist) -> Shortlist:
        """With each word replaced by a phrase of about its rank that completes it, as "State aid" does "aid"."""
        fuller: dict[str, tuple[float, int]] = {}
        for term, share in (*shortlist.items(), *umbrellas.items()):
            for word in words if len(words := self._words(term)) > 1 else ():
                fuller[word] = max(fuller.get(word, (0, 0)), (share, term))
        completed: Shortlist = {}
        for term, share in shortlist.items():
            first, *more = self._words(term)
            rival, phrase = fuller.get(first, (0, 0))
            completed.setdefault(phrase if not more and rival > FULLER_SHARE * share else term, share)
        return completed

    def _complement(self, cover: Cover, unit: int, chosen: list[int], among: Shortlist, share: float) -> list[int]:
        """The one term, if there is any, that best adds to those chosen."""
        said: set[str] = set().union(*map(self._words, chosen))
        rivals = [term for term in among if _is_new(self._words(term), said)][:RIVALS]
        merits = zip(cover.gains(unit, chosen, rivals), rivals, strict=True)
        return [term for _, term in sorted((gain + share * among[term], term) for gain, term in merits)[-1:]]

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
