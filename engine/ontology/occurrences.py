"""Where an ontology's entries stand in the text, in any inflection and any of the collection's languages."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import numpy as np
from scipy import sparse

from engine.arrays import Array, Sparse, from_entries, in_threads
from engine.ontology.rules import ContextRule
from engine.vectors.matching import Matcher
from engine.vectors.tokens import BREAK, NUMBER, Tokens, stem_patterns


class Matches(NamedTuple):
    """In one shard, sorted by group and then by position."""

    groups: Array
    starts: Array
    ends: Array

    def of(self, group: int) -> tuple[Array, Array]:
        first, end = self.groups.searchsorted([group, group + 1])
        return self.starts[first:end], self.ends[first:end]


class Finder:
    """Finds groups of entries. Where entries of one group overlap, as "tax" in "value added tax", one counts."""

    def __init__(self, groups: Sequence[Sequence[str]], stemming: bool) -> None:
        self.groups = groups
        self._stemming = stemming
        self._for_language = cache(self._compile)

    def stems(self, entries: Sequence[str], language: str) -> list[tuple[str, ...]]:
        return stem_patterns(entries, language, self._stemming)

    def patterns(self, language: str) -> dict[tuple[str, ...], list[int]]:
        """The groups that each sequence of stems stands for."""
        return self._for_language(language)[0]

    def _compile(self, language: str) -> tuple[dict[tuple[str, ...], list[int]], Matcher, Sparse, Array]:
        owners = [group for group, entries in enumerate(self.groups) for _ in entries]
        entries = [entry for entries in self.groups for entry in entries]
        patterns: dict[tuple[str, ...], list[int]] = {}
        for group, pattern in zip(owners, self.stems(entries, language), strict=True):
            if pattern and group not in patterns.setdefault(pattern, []):
                patterns[pattern].append(group)
        pairs = np.array([(n, group) for n, groups in enumerate(patterns.values()) for group in groups]).reshape(-1, 2)
        stands_for = from_entries(pairs[:, 0], pairs[:, 1], None, (len(patterns), len(self.groups)))
        return patterns, Matcher(list(patterns)), stands_for, np.array([len(p) for p in patterns], np.int64)

    def find(self, tokens: Tokens) -> Matches:
        found = []
        form_languages = np.array(tokens.forms.languages)
        for language in sorted(set(tokens.forms.languages)):
            _, matcher, stands_for, lengths = self._for_language(language)
            positions, patterns = matcher.find(tokens, (form_languages == language) & (tokens.forms.kinds != BREAK))
            # A thesaurus in several languages has words such as the French "or", which are function words elsewhere.
            telling = (lengths[patterns] > 1) | (tokens.forms.kinds[tokens.stream[positions]] >= NUMBER)
            positions, patterns = positions[telling], patterns[telling]
            hits, groups = stands_for[patterns].nonzero()
            found.append((groups, positions[hits], positions[hits] + lengths[patterns[hits]]))
        groups, starts, ends = map(np.concatenate, zip(*found, strict=True))
        offsets = groups.astype(np.int64) << 32
        order = np.argsort((offsets + starts << 8) - np.minimum(ends - starts, 255))
        reach = np.maximum.accumulate((offsets + ends)[order])
        order = order[(offsets + starts)[order] >= np.concatenate([[0], reach])[:-1]]
        return Matches(groups[order], starts[order], ends[order])


def count_concepts(
    shards: Sequence[Tokens], finder: Finder, concepts: int, rules: dict[int, tuple[ContextRule, Sequence[int]]]
) -> Sparse:
    """(pieces, concepts). Group c of the finder holds concept c's entries; a rule comes with its terms' groups."""

    def count(tokens: Tokens) -> Sparse:
        matches = finder.find(tokens)
        own = matches.groups < concepts
        entries = [(matches.starts[own], matches.groups[own], np.ones(own.sum()))]
        words = np.concatenate([[0], np.cumsum((tokens.forms.kinds != BREAK)[tokens.stream])]) if rules else None
        for concept, (rule, groups) in rules.items():
            assert words is not None
            starts = _near([matches.of(group) for group in groups], rule.within, words, tokens.offsets)
            entries.append((starts, np.full(len(starts), concept), np.full(len(starts), rule.confidence)))
        starts, columns, values = map(np.concatenate, zip(*entries, strict=True))
        return from_entries(tokens.texts_at(starts), columns, values, (len(tokens.offsets) - 1, concepts))

    for language in {language for tokens in shards for language in set(tokens.forms.languages)}:
        finder.patterns(language)
    return sparse.vstack(in_threads(count, shards), format="csr")


def _near(terms: list[tuple[Array, Array]], within: int, words: Array, offsets: Array) -> Array:
    """The matches of the first term that have every other term within so many words, in the same piece."""
    starts, ends = terms[0]
    piece = offsets.searchsorted(starts, side="right")
    holds = np.ones(len(starts), bool)
    for other_starts, other_ends in terms[1:]:
        if not len(other_starts):
            return starts[:0]
        after = other_starts[np.minimum(other_starts.searchsorted(ends), len(other_starts) - 1)]
        before = other_ends[np.maximum(other_ends.searchsorted(starts, side="right") - 1, 0)]
        holds &= ((after >= ends) & (after < offsets[piece]) & (words[after] - words[ends] < within)) | (
            (before <= starts) & (before > offsets[piece - 1]) & (words[starts] - words[before] < within)
        )
    return starts[holds]
