"""Telling whether a term only repeats the words of others."""

from collections.abc import Iterable, Set
from functools import cache

from engine.vectors.terms import Terms

WORD_BEGINNING = 7
"""Words that agree in so many letters count as one, so that "agricultural" repeats "agriculture"."""


class Repeats:
    def __init__(self, terms: Terms) -> None:
        self._terms = terms
        self.words = cache(self._words)

    def is_new(self, term: int, said: Set[str]) -> bool:
        """Whether less than half of the term's `words` are among those said."""
        return 2 * len(self.words(term) & said) < len(self.words(term))

    def without(self, ranked: Iterable[int], count: int) -> list[int]:
        """The first `count` terms that do not repeat those before them."""
        kept: list[int] = []
        said: set[str] = set()
        for term in ranked:
            if self.is_new(term, said):
                kept.append(term)
                said |= self.words(term)
                if len(kept) == count:
                    break
        return kept

    def _words(self, term: int) -> frozenset[str]:
        """The beginnings of a term's words, without the short ones in its middle."""
        words = (self._terms.keys[term] or self._terms.spellings[term]).lower().replace("-", " ").split()
        return frozenset(word[:WORD_BEGINNING] for word in words if len(word) > 3 or word in (words[0], words[-1]))
