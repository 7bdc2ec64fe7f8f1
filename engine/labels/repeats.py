"""Telling whether a term only repeats the words of others."""

from collections.abc import Iterable, Iterator, Set
from functools import cache, cached_property

import numpy as np

from engine.vectors.terms import Terms

WORD_BEGINNING = 7
"""Words that agree in so many letters count as one, so that "agricultural" repeats "agriculture"."""
NAMED_PHRASE = 0.7
"""A phrase of this title fitness is taken for the meaning of an acronym with its initials."""


class Repeats:
    def __init__(self, terms: Terms) -> None:
        self._terms = terms
        self.words = cache(self._words)

    def new(self, terms: Iterable[int], said: Set[str]) -> Iterator[int]:
        """Those of the terms that have less than half of their `words` among those said by the time they are met."""
        words = self.words
        return (term for term in terms if said.isdisjoint(own := words(term)) or 2 * len(own & said) < len(own))

    def without(self, ranked: Iterable[int], count: int) -> list[int]:
        """The first `count` terms that do not repeat those before them."""
        kept: list[int] = []
        said: set[str] = set()
        for term in self.new(ranked, said):
            kept.append(term)
            said |= self.words(term)
            if len(kept) == count:
                break
        return kept

    @cached_property
    def _spelt_out(self) -> dict[str, int]:
        """For "VAT", the term "value added tax": of the phrases with those initials, the one that is the best title."""
        spellings, best = self._terms.spellings, np.flatnonzero(self._terms.title_fitness >= NAMED_PHRASE)
        phrases = [
            term
            for term in best[np.argsort(self._terms.title_fitness[best])].tolist()
            if spellings[term].count(" ") > 1
        ]
        return {"".join(word[0] for word in spellings[term].split()).upper(): term for term in phrases}

    def _words(self, term: int) -> frozenset[str]:
        """The beginnings of a term's words, without the short ones in its middle."""
        term = self._spelt_out.get(self._terms.spellings[term], term)
        words = (self._terms.keys[term] or self._terms.spellings[term]).lower().replace("-", " ").split()
        own = frozenset(word[:WORD_BEGINNING] for word in words if len(word) > 3 or word in (words[0], words[-1]))
        # "VAT directive" has the words of "value added tax".
        acronyms = [word for word in self._terms.spellings[term].split() if word in self._spelt_out]
        return own.difference(map(str.lower, acronyms)).union(*(self.words(self._spelt_out[a]) for a in acronyms))
