"""Finds the segments that match a parsed search.

The index answers for words, phrases and most distances in words. For the rest it only gives candidates, whose text is
then read.
"""

from collections.abc import Callable, Iterable
from itertools import islice, pairwise, product

import numpy as np

from engine.arrays import Array
from engine.browsing.filters import as_mask, years
from engine.browsing.highlights import Span
from engine.browsing.holders import holders_of
from engine.languages.words import folded_words
from engine.limits import QUERY_PASSAGES
from engine.retrieval import fields, provisions
from engine.retrieval.by_citation import Citing, find_citing
from engine.retrieval.proximity import chained, has_chain, have_pattern, locator, plainly_together
from engine.retrieval.query_tree import (
    PARAGRAPH,
    SENTENCE,
    AllOf,
    AnyOf,
    Cited,
    Field,
    Near,
    Node,
    Not,
    Phrase,
    Provision,
    QueryError,
)
from engine.retrieval.variants import Words, is_indexed, quoted, variants
from engine.workspace.search_index import matches, texts_of
from engine.workspace.workspace import Run

MOST_PAIRS = 400
"""The index is asked about at most this many pairs of inflections for one distance."""
READ_AT_ONCE = 2000
MENTION_SCORE = 5e9
"""What one mention of a cited case adds to a segment's score. It is about the BM25 score of a rare word."""

Locator = Callable[[str, int], list[Span]]
"""A function that takes a segment's text and its place in the collection, and returns the ranges that match."""


class Matcher:
    """Answers one search. With `keeps_undated`, documents without a year pass every `year:`."""

    def __init__(self, run: Run, keeps_undated: bool = False) -> None:
        self._run, self._keeps_undated = run, keeps_undated
        self._citing: dict[Cited, Citing] = {}
        self.scores = np.zeros(len(run.space.segments))
        """After `mask`, each segment's score, of which the lowest is the best."""

    def mask(self, node: Node, among: Array | None = None) -> Array:
        """The segments that match, of those in the mask `among`."""
        among = np.ones(len(self.scores), bool) if among is None else among
        if _is_words(node):
            return self._look_up(self._expression(node)) & among
        match node:
            case AllOf(members):
                # All words go to the index together, and texts are read last, when the fewest segments are left.
                words = tuple(filter(_is_words, members))
                others = sorted((member for member in members if member not in words), key=_may_read)
                for member in [AllOf(words)] * bool(words) + others:
                    among = self.mask(member, among)
                return among
            case AnyOf(members):
                return np.any([np.zeros_like(among), *(self.mask(member, among) for member in members)], axis=0)
            case Not(member):
                scores = self.scores.copy()
                unwanted, self.scores = self.mask(member, among), scores
                return among & ~unwanted
            case Field():
                return self._field(node) & among
            case Cited():
                return self._cited(node) & among
            case Near():
                return self._near(node, among)
        assert isinstance(node, Provision)
        return self._read(node, self._candidates(node) & among)

    def citing(self, cited: Cited) -> Citing:
        if cited not in self._citing:
            self._citing[cited] = find_citing(self._run, cited.citations)
        return self._citing[cited]

    def _look_up(self, expression: str, is_scored: bool = True) -> Array:
        rows, scores = matches(self._run, expression, is_scored)
        self.scores[rows] += scores
        return as_mask(self._run, rows)

    def _expression(self, node: Node) -> str:
        """FTS5's syntax for a node of words. For a provision, it gives candidates."""
        if isinstance(node, Phrase):
            return _either(map(quoted, variants(self._run, node)))
        if isinstance(node, Provision):
            return self._provision_expression(node)
        assert isinstance(node, AllOf | AnyOf)
        members = map(self._expression, node.members)
        return f"({' AND '.join(members)})" if isinstance(node, AllOf) else _either(members)

    def _provision_expression(self, provision: Provision) -> str:
        numbers = [quoted((number,)) for number in provisions.number_spellings(provision)]
        parts = [quoted((part,)) for part in provision.numbers[1:]]
        singulars, plurals = provisions.sign_words(provision)
        forms = [f'"{sign}" + {number}' for sign in singulars if is_indexed(self._run, sign) for number in numbers]
        forms += [
            f'NEAR("{sign}" {number}, {provisions.LONGEST_SERIES})'
            for sign in plurals
            if is_indexed(self._run, sign)
            for number in numbers
        ]
        # The index has "Art8" as one word, and has no "§".
        forms += [quoted((sign + provision.numbers[0],)) for sign in singulars]
        return f"({' AND '.join([_either(numbers if provision.kind == '§' else forms), *parts])})"

    def _field(self, field: Field) -> Array:
        run, owners = self._run, self._run.space.segments.documents
        if field.name != "cites":
            mask = fields.MASKS[field.name](run, field.value)
            return mask | (years(run) == 0)[owners] if field.name == "year" and self._keeps_undated else mask
        citers: list[int] = []
        for cited in fields.authorities(run, field.value):
            found = np.unique(owners[self._mentions(cited) > 0]).tolist()
            citers += [one for one in found if not holders_of(run).means(cited.citations[0], run.entries[one])]
        return np.isin(owners, citers)

    def _mentions(self, cited: Cited) -> Array:
        """How often each segment mentions it, which also goes into the scores."""
        rows = self._run.rows_at(self.citing(cited).places[:, 0])
        counts = np.bincount(rows[rows >= 0], minlength=len(self.scores))
        self.scores -= MENTION_SCORE * np.log2(1 + counts)
        return counts

    def _cited(self, cited: Cited) -> Array:
        found = (self._mentions(cited) > 0) | as_mask(self._run, self.citing(cited).cited)
        written = variants(self._run, cited.typed) if cited.typed else []
        if (first := cited.citations[0]).section:
            # A section of a code has its pin within its words, so each full spelling finds it where it was overlooked.
            written += [words for words in self.citing(cited).spellings if set(folded_words(first.name)) <= set(words)]
        return found | self._look_up(_either(map(quoted, written)), is_scored=False) if written else found

    def _candidates(self, node: Node) -> Array:
        """A mask of at least the segments that match, for which no text is read."""
        if _is_indexed(node):
            return self._look_up(self._expression(node))
        if isinstance(node, Cited):
            return self._cited(node)
        if isinstance(node, AnyOf):
            return np.any([self._candidates(member) for member in node.members], axis=0)
        assert isinstance(node, Near)
        indexed = tuple(filter(_is_indexed, node.members))
        masks = [self._candidates(member) for member in node.members if member not in indexed]
        masks += [self._look_up(self._expression(AllOf(indexed)))] if indexed else []
        masks += [self._look_up(pairs, is_scored=False) for pairs in self._distances(node) if pairs]
        return np.all(masks, axis=0)

    def _near(self, near: Near, among: Array) -> Array:
        candidates = self._candidates(near) & among
        if len(near.members) == 2 and all(self._distances(near)):
            return candidates
        if candidates.sum() > QUERY_PASSAGES:
            raise QueryError(
                f"Over {QUERY_PASSAGES:,} passages would have to be read to tell whether these words are near each "
                "other. Add a rarer word or a field."
            )
        return self._read(near, candidates)

    def _distances(self, near: Near) -> list[str]:
        """For each two neighbours, an FTS5 expression for their distance, or "" if the index cannot tell it."""
        expressions = []
        for (left, right), reach in zip(pairwise(map(self._sequences, near.members)), near.reaches, strict=True):
            pairs = list(product(left, right)) if len(left) * len(right) <= MOST_PAIRS else []
            if isinstance(reach, int) and pairs and not any(_may_overlap(*pair) for pair in pairs):
                expressions.append(_either(f"NEAR({quoted(a)} {quoted(b)}, {reach - 1})" for a, b in pairs))
            else:
                expressions.append("")
        return expressions

    def _sequences(self, node: Node) -> list[Words]:
        """The word sequences of a phrase, or of a choice of phrases. For any other node there are none."""
        if isinstance(node, AnyOf) and _is_words(node):
            return [words for member in node.members for words in self._sequences(member)]
        return variants(self._run, node) if isinstance(node, Phrase) else []

    def _read(self, node: Near | Provision, candidates: Array) -> Array:
        """The candidates in whose text the node is found."""
        texts, places = texts_of(self._run, np.flatnonzero(candidates)), self._run.places
        if isinstance(node, Provision):
            is_in = provisions.detector(node)
            found = [row for row, text in texts if is_in(text)]
        else:
            members, found = [self._locator(member) for member in node.members], []
            is_pair = node.reaches in ((SENTENCE,), (PARAGRAPH,))
            plain = plainly_together(*map(self._sequences, node.members)) if is_pair else ""
            while batch := dict(islice(texts, READ_AT_ONCE)):
                settled = have_pattern(list(batch.values()), plain) if plain else [False] * len(batch)
                found += [
                    row
                    for (row, text), is_settled in zip(batch.items(), settled, strict=True)
                    if is_settled or has_chain(text, (locate(text, places[row]) for locate in members), node.reaches)
                ]
        return as_mask(self._run, np.array(found, int))

    def _locator(self, node: Node) -> Locator:
        if sequences := self._sequences(node):
            locate = locator(sequences)
            return lambda text, _: locate(text)
        if isinstance(node, Provision):
            pattern = provisions.written(node)
            return lambda text, _: [match.span() for match in pattern.finditer(text)]
        if isinstance(node, Cited):
            return self._mention_locator(node)
        assert isinstance(node, AnyOf | Near)
        members = [self._locator(member) for member in node.members]
        if isinstance(node, AnyOf):
            return lambda text, place: sorted(span for locate in members for span in locate(text, place))
        return lambda text, place: chained(text, [locate(text, place) for locate in members], node.reaches)

    def _mention_locator(self, cited: Cited) -> Locator:
        places, typed = self.citing(cited).places, cited.typed and self._locator(cited.typed)
        starts = places[:, 0].copy()

        def locate(text: str, place: int) -> list[Span]:
            inside = (places[slice(*starts.searchsorted([place, place + len(text)]))] - place).tolist()
            return sorted([*((start, end) for start, end in inside), *(typed(text, place) if typed else ())])

        return locate


def _is_words(node: Node) -> bool:
    """Whether it is only words and phrases, joined by AND and OR."""
    if isinstance(node, AllOf | AnyOf):
        return bool(node.members) and all(map(_is_words, node.members))
    return isinstance(node, Phrase)


def _is_indexed(node: Node) -> bool:
    return _is_words(node) or isinstance(node, Provision)


def _may_read(node: Node) -> bool:
    return not isinstance(node, Field | Cited)


def _may_overlap(first: Words, second: Words) -> bool:
    """Whether one word of a text could be part of both. The index would then count it as near to itself."""
    return any(
        a == b or (a[-1] == "*" and b.startswith(a[:-1])) or (b[-1] == "*" and a.startswith(b[:-1]))
        for a, b in product(first, second)
    )


def _either(expressions: Iterable[str]) -> str:
    return f"({' OR '.join(expressions)})"
