"""Aligns the paragraphs of two language versions.

Paragraphs that open with the same number meet first. Between those, paragraphs meet that share a figure which no
other has. What is left is aligned by length (Gale and Church, 1993).
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from itertools import pairwise
from math import isclose, sqrt
from typing import NamedTuple

from engine.corpus.document import Block
from engine.translations.marks import numbers_in

WINDOW = 24
"""Gale and Church's method takes quadratic time, so it is given about so many paragraphs of each text at once."""
VARIANCE = 6.8
"""Theirs: the variance of a translation's length, for each character of the original."""
DOUBT_FROM = 3
SLACK = 0.2
"""Lengths are unlike if they differ by `DOUBT_FROM` standard deviations, and by this share of the longer."""
AROUND = 2
MOST_UNLIKE = 1 / 3
"""A number is not followed if, of its clause and so many on either side, a larger share have unlike lengths."""


class Row(NamedTuple):
    """Blocks that say the same, as positions among the blocks of each text. One side may have none."""

    left: range
    right: range
    by_number: bool
    """Whether both sides open with the same number."""
    is_doubtful: bool
    """Whether one side is empty, their lengths are unlike, or their figures disagree; or rows on both sides are so."""


class _Side:
    def __init__(self, text: str, blocks: Sequence[Block], scale: float) -> None:
        self.lengths = [max((block.end - block.start) * scale, 1) for block in blocks]
        self.figures = [numbers_in(text[block.start : block.end]) for block in blocks]
        numbers = ["", *(block.number for block in blocks)]
        self.opened = [number if number != before else "" for before, number in pairwise(numbers)]
        """The number that each block opens, or ""."""
        openings = [place for place, number in enumerate(self.opened) if number]
        self.clauses = {first: self.length(range(first, end)) for first, end in pairwise([*openings, len(blocks)])}
        """For each block that opens a number, the length of all that stands under it."""

    def length(self, span: range) -> float:
        return sum(self.lengths[span.start : span.stop])

    def figures_in(self, span: range) -> frozenset[str]:
        return frozenset[str]().union(*self.figures[span.start : span.stop])


_Anchor = tuple[int, int]


def align(left: tuple[str, Sequence[Block]], right: tuple[str, Sequence[Block]]) -> list[Row]:
    """Takes each version as its text and its blocks. Every block is in one row, and the rows are in order."""
    one, other = _Side(*left, 1), _Side(*right, _scale(len(left[0]), len(right[0])))
    whole, numbered = (range(len(one.lengths)), range(len(other.lengths))), _by_numbers(one, other)
    spans = [
        span
        for stretch in _cut(*whole, numbered)
        for part in _cut(*stretch, _by_figures(one, other, *stretch))
        for span in _by_lengths(one, other, *part)
    ]
    openings, doubts, rows = set(numbered), [_doubt(one, other, *span) for span in spans], []
    for place, (own, theirs) in enumerate(spans):
        by_number = bool(own and theirs) and (own.start, theirs.start) in openings
        # Among rows that do not fit, one that does may do so by chance.
        is_lost = any(doubts[max(place - AROUND, 0) : place]) and any(doubts[place + 1 : place + AROUND + 1])
        rows.append(Row(own, theirs, by_number, doubts[place] or (is_lost and not by_number)))
    return rows


def _scale(own: int, theirs: int) -> float:
    """One language is wordier than another. A greater difference than a quarter rather means that text is missing."""
    return min(max(own / max(theirs, 1), 0.8), 1.25)


def _by_numbers(one: _Side, other: _Side) -> list[_Anchor]:
    own, theirs = ([(place, number) for place, number in enumerate(side.opened) if number] for side in (one, other))
    anchors = _in_step(own, theirs)
    # Where one version adds a clause, the same number stands before different clauses from there on.
    unlike = [_are_unlike(one.clauses[left], other.clauses[right]) for left, right in anchors]
    near = (unlike[max(place - AROUND, 0) : place + AROUND + 1] for place in range(len(anchors)))
    return [anchor for anchor, flags in zip(anchors, near, strict=True) if sum(flags) <= MOST_UNLIKE * len(flags)]


def _by_figures(one: _Side, other: _Side, left: range, right: range) -> list[_Anchor]:
    def unique(side: _Side, span: range) -> dict[str, int]:
        counts = Counter(figure for place in span for figure in side.figures[place])
        return {figure: place for place in span for figure in side.figures[place] if counts[figure] == 1}

    own, theirs = unique(one, left), unique(other, right)
    pairs = {(own[figure], theirs[figure]) for figure in own.keys() & theirs.keys()}
    alike = [(a, b) for a, b in pairs if not _are_unlike(one.lengths[a], other.lengths[b])]
    return _in_step(sorted((a, f"{a} {b}") for a, b in alike), sorted((b, f"{a} {b}") for a, b in alike))


def _in_step(own: Sequence[tuple[int, str]], theirs: Sequence[tuple[int, str]]) -> list[_Anchor]:
    """Pairs the places that have the same key, as far as they come in the same order on both sides."""
    matcher = SequenceMatcher(None, [key for _, key in own], [key for _, key in theirs], autojunk=False)
    anchors: list[_Anchor] = []
    for first, second, size in matcher.get_matching_blocks():
        for step in range(size):
            left, right = own[first + step][0], theirs[second + step][0]
            if not anchors or (left > anchors[-1][0] and right > anchors[-1][1]):
                anchors.append((left, right))
    return anchors


def _cut(left: range, right: range, anchors: Sequence[_Anchor]) -> list[tuple[range, range]]:
    """The stretches that the anchors open, and the one before them."""
    bounds = pairwise([(left.start, right.start), *anchors, (left.stop, right.stop)])
    return [(range(a, c), range(b, d)) for (a, b), (c, d) in bounds if a < c or b < d]


def _by_lengths(one: _Side, other: _Side, left: range, right: range) -> Iterator[tuple[range, range]]:
    if left and right and isclose(one.lengths[left.start], other.lengths[right.start], rel_tol=SLACK / 2):
        yield left[:1], right[:1]  # They open a stretch, so a number or a figure has brought them together.
        left, right = left[1:], right[1:]
    while left or right:
        share = min(WINDOW / max(len(left), len(right)), 1)
        own, theirs = (span[: max(round(share * len(span)), 1)] for span in (left, right))
        spans = _gale_church(one, other, own, theirs)
        # The method must make both windows end together, so only its first half is trusted.
        spans = spans if share == 1 else spans[: len(spans) // 2 + 1]
        yield from spans
        left, right = range(spans[-1][0].stop, left.stop), range(spans[-1][1].stop, right.stop)


def _gale_church(one: _Side, other: _Side, left: range, right: range) -> list[tuple[range, range]]:
    own, theirs = one.lengths[left.start : left.stop], other.lengths[right.start : right.stop]
    if len(own) == len(theirs) and (len(own) == 1 or not any(map(_are_unlike, own, theirs))):
        links = [(place, place) for place in range(len(own))]
    else:
        from nltk.translate.gale_church import align_blocks

        links = sorted(align_blocks(own, theirs)) if own and theirs else []
    spans: list[tuple[range, range]] = []
    a, b = left.start, right.start
    for i, j in [*((left[i], right[j]) for i, j in links), (left.stop, right.stop)]:
        if i < a or j < b:
            own_start, their_start = (span.start for span in spans.pop())
        else:
            spans += [(range(alone, alone + 1), range(b, b)) for alone in range(a, i)]
            spans += [(range(i, i), range(alone, alone + 1)) for alone in range(b, j)]
            own_start, their_start = i, j
        a, b = max(a, i + 1), max(b, j + 1)
        spans.append((range(own_start, a), range(their_start, b)))
    return spans[:-1]


def _doubt(one: _Side, other: _Side, left: range, right: range) -> bool:
    own, theirs = one.figures_in(left), other.figures_in(right)
    disagree = bool(own and theirs) and own.isdisjoint(theirs)
    return not (left and right) or disagree or _are_unlike(one.length(left), other.length(right))


def _are_unlike(own: float, theirs: float) -> bool:
    return abs(own - theirs) > max(DOUBT_FROM * sqrt(VARIANCE * (own + theirs) / 2), SLACK * max(own, theirs))
