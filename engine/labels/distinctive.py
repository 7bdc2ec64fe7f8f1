"""The default labeller: the candidates that best set a unit apart from its siblings, without near-repeats."""

from collections.abc import Callable, Iterable
from functools import cache, partial

import numpy as np

from engine.arrays import Array
from engine.labels.cover import Cover
from engine.labels.profiles import Profiles
from engine.vectors.space import Space

PHRASE_BONUS = 2.3
"""Phrases say more than words, but occur less often."""
TELLING_IDF = 2.5
"""Terms below it, such as "point" or "time", could turn up anywhere and set a small unit apart by chance."""
DOUBTFUL_FITNESS = 0.25
"""Below it, a term must set a unit apart all the more."""
SHORTLIST = 5
"""So many times the labels asked for are searched for ones that repeat no other."""
LEADING = 5
"""The labels that a tile shows. They are chosen as a set."""
AS_SET_FROM = 25
"""In units of fewer segments on average, any good label covers most, and headings are too few to count."""
RANK_SHARE = 0.15
"""In the choice of a leading label, its own rank against what it adds to the set."""
LEAST_SHARE = 0.02
"""A term that ranks lower, such as a party's name, does not lead however much it would add."""
ECHO_SHARE = 0.22
"""In the choice of a leading label, its use of a word from the unit's headings against what it adds to the set."""
UMBRELLAS = 2
"""Leading labels that go to what the documents' own headings call the subject, which their text seldom repeats."""
LEAST_UMBRELLA = 0.12
LEAST_PRECISION = 0.15
FULLER_SHARE = 0.9
"""A phrase takes the place of a word in it if it ranks this share as high."""

Shortlist = dict[int, float]
"""Terms, best first, with their ranks as shares of the best."""
Gains = Callable[[list[int], list[int]], list[float]]


class Distinctive:
    lambda2 = 0.01

    def __init__(self, space: Space) -> None:
        self._terms = terms = space.terms
        self.allowed = terms.fitness > 0
        phrases = np.where([" " in spelling for spelling in terms.spellings], PHRASE_BONUS, 1)
        self.appeal = terms.fitness * np.minimum(terms.fitness / DOUBTFUL_FITNESS, 1) * phrases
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
        umbrellas = [_shortlist(profiles, merit, e[np.argsort(-merit[e])][: 3 * LEADING], above) for e in headed]
        cover = Cover(profiles, (term for listed in shortlists + umbrellas for term in listed))
        labels = []
        for unit, shortlist in enumerate(map(self._completed, shortlists, umbrellas)):
            chosen, echoes = list(shortlist)[:1], self._heading_words(profiles, ranked[unit])
            gains = partial(cover.gains, unit)
            for _ in range(UMBRELLAS):
                chosen += self._complement(chosen, umbrellas[unit], 2 * RANK_SHARE, gains, echoes)
            for _ in range(LEADING - len(chosen)):
                chosen += self._complement(chosen, shortlist, RANK_SHARE, gains, echoes)
            # Each was chosen without knowing the later ones, so all but the first two get a second look.
            for term in chosen[2:]:
                others = [other for other in chosen if other != term]
                rivals = shortlist | {term: shortlist.get(term) or umbrellas[unit].get(term, 0)}
                chosen = others + (self._complement(others, rivals, RANK_SHARE, gains, echoes) or [term])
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

    def _heading_words(self, profiles: Profiles, entries: Array) -> dict[str, float]:
        """From 0 to 1, how common each word is in the unit's headings, unless it is in everyone's."""
        entries = entries[(profiles.headings[entries] > 0.1) & (profiles.heading_precision[entries] > 0.07)]
        terms = profiles.terms[entries]
        shares = np.minimum(profiles.headings[entries] * np.minimum(2 * self._terms.fitness[terms], 1) / 0.4, 1)
        commonest_last = sorted(zip(shares.tolist(), terms.tolist(), strict=True))
        return {word: share for share, term in commonest_last for word in self._words(term)}

    def _complement(
        self, chosen: list[int], among: Shortlist, share: float, gains: Gains, echoes: dict[str, float]
    ) -> list[int]:
        """The one term, if any is left, that adds most to those chosen: in what they find, and in what they say."""
        said: set[str] = set().union(*map(self._words, chosen))
        rivals = [term for term in among if among[term] >= LEAST_SHARE and _is_new(self._words(term), said)]
        merits = [
            gain + share * among[term] + ECHO_SHARE * max(echoes.get(word, 0) for word in self._words(term) - said)
            for gain, term in zip(gains(chosen, rivals), rivals, strict=True)
        ]
        return [rivals[merits.index(max(merits))]] if rivals else []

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
