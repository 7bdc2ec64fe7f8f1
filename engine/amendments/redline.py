"""Marks the words that were deleted from a text and inserted in it. difflib finds what the versions share."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Hashable, Iterator, Sequence
from difflib import SequenceMatcher
from itertools import pairwise
from typing import Literal, NamedTuple

from engine.amendments.footnotes import MARK, with_plain_digits
from engine.corpus.fingerprints import fingerprint
from engine.languages.patterns import lazy_pattern
from engine.languages.words import RAISED_DIGITS, WORD

_TOKEN = lazy_pattern(
    rf"{MARK.pattern}|\(\w{{1,4}}\)|\d+(?:[.,/]\d+)+"
    rf"|[^\W{RAISED_DIGITS}]++(?=[{RAISED_DIGITS}])|{WORD.pattern}|\S"
)
"""A point's letter such as "(c)" and a number such as "1,500.00" are replaced as a whole.

A word ends before a raised digit, since some readers put a space there.
"""
_FIGURE = lazy_pattern(r"(?:(?<![^\s(])[.,])?\d+(?:\s\d{3}(?!\d))*(?:\s?\([a-z]\))?|[+×÷=≠±&]")
"""A number such as ".5", "1 500" or "4(a)", or a sign that stands for a word."""
_PLAIN_SIGNS = str.maketrans(dict.fromkeys('‘’‚‛“”„«»‹›"', "'") | dict.fromkeys("‐‑‒–—―−", "-"))
_BULLET = lazy_pattern(r"^[—–•·▪*-] ", re.MULTILINE)
_PHRASE = 4
"""Shared runs of this many tokens are found before single tokens are, which is faster and reads better."""
_LEAST_KEPT = 3
"""Between two changes that are longer than they are, fewer shared words than this are shared by chance."""
_SURELY_KEPT = 8
"""So are fewer words than this, if one of the two changes is `_DWARFED` times as long as they are."""
_DWARFED = 6


class Piece(NamedTuple):
    text: str
    change: Literal["", "inserted", "deleted"] = ""


class _Match(NamedTuple):
    """`size` tokens from `a` on in the old text equal those from `b` on in the new."""

    a: int
    b: int
    size: int


class _Tokens:
    def __init__(self, text: str) -> None:
        found = list(_TOKEN.finditer(text.translate(_PLAIN_SIGNS)))
        self.keys = ["⁽⁾" if token[0][0] == "⁽" else token[0] for token in found]
        self.starts = [*(token.start() for token in found), len(text)]
        self.ends = [0, *(token.end() for token in found)]
        """`ends[n]` is where the first n tokens end."""
        self.paragraphs = [at for at in range(len(found)) if not at or "\n" in text[self.ends[at] : self.starts[at]]]
        """The first token of each."""


def has_same_words(old: str, new: str) -> bool:
    """Whether the texts differ at most in capitals, and in punctuation or spaces that leave each figure as it is.

    "Article 5(1)" and "Article 51" have the same letters and digits, but not the same figures.
    """
    if old == new:
        return True
    old, new = with_plain_digits(old), with_plain_digits(new)
    return fingerprint(old) == fingerprint(new) and _figures(old) == _figures(new)


def _figures(text: str) -> list[str]:
    return ["".join(figure.split()) for figure in _FIGURE.findall(text.casefold())]


def is_same_text(old: str, new: str) -> bool:
    """Line breaks, bullets, spaces between words and the shapes of quotation marks and dashes make no difference."""
    return old == new or _Tokens(_BULLET.sub("", old)).keys == _Tokens(_BULLET.sub("", new)).keys


def mark_changes(old: str, new: str) -> list[Piece]:
    """The pieces that are not deleted give `new`, and those that are not inserted give `old` as `is_same_text` sees it.

    For "Pay in 30 days" and "Pay in 14 days" they are "Pay in ", "30" deleted, "14" inserted and " days".
    """
    if old == new:
        return [Piece(new)] if new else []
    a, b = _Tokens(old), _Tokens(new)
    pieces: list[Piece] = []
    done_a = done_b = 0
    start, end = _Match(0, 0, 0), _Match(len(a.keys), len(b.keys), 0)
    for match in _without_chance([start, *_matches(a, b), end], b)[1:]:
        deleted, inserted = old[a.ends[done_a] : a.starts[match.a]], new[b.ends[done_b] : b.starts[match.b]]
        pieces += _replacement(deleted, inserted) if deleted.strip() or inserted.strip() else [Piece(inserted)]
        done_a, done_b = match.a + match.size, match.b + match.size
        pieces.append(Piece(new[b.starts[match.b] : b.ends[done_b]]))
    return _joined(pieces)


def _matches(a: _Tokens, b: _Tokens) -> list[_Match]:
    """Whole paragraphs first, then phrases between them, then single tokens between those."""
    old, new = ([*tokens.paragraphs, len(tokens.keys)] for tokens in (a, b))
    whole = _shared(*([tuple(t.keys[i:j]) for i, j in pairwise(starts)] for t, starts in ((a, old), (b, new))))
    matches = [_Match(old[i], new[j], old[i + size] - old[i]) for i, j, size in whole]
    for width in (_PHRASE, 1):
        bounds = [_Match(0, 0, 0), *matches, _Match(len(a.keys), len(b.keys), 0)]
        for before, after in pairwise(bounds):
            i, j = before.a + before.size, before.b + before.size
            runs = _shared_runs(a.keys[i : after.a], b.keys[j : after.b], width)
            matches += [_Match(i + run.a, j + run.b, run.size) for run in runs]
        matches.sort()
    return matches


def _shared_runs(old: list[str], new: list[str], width: int) -> Iterator[_Match]:
    """The shared runs of at least `width` tokens, each without what overlaps the one before it."""
    phrases = (list(zip(*(keys[offset:] for offset in range(width)), strict=False)) for keys in (old, new))
    done_a = done_b = 0
    for a, b, size in _shared(*phrases):
        overlap = max(done_a - a, done_b - b, 0)
        done_a, done_b = a + size + width - 1, b + size + width - 1
        yield _Match(a + overlap, b + overlap, size + width - 1 - overlap)


def _shared(old: Sequence[Hashable], new: Sequence[Hashable]) -> list[_Match]:
    return (
        [_Match(*block) for block in SequenceMatcher(None, old, new).get_matching_blocks()[:-1]] if old and new else []
    )


def _without_chance(matches: list[_Match], new: _Tokens) -> list[_Match]:
    """Leaves out a lone "of the" or "referred to in" in a passage that was rewritten, so that both can be read."""
    bounds = [*new.paragraphs, len(new.keys)]

    def is_chance(before: _Match, match: _Match, after: _Match) -> bool:
        words = sum(key[0].isalnum() for key in new.keys[match.b : match.b + min(match.size, 3 * _SURELY_KEPT)])
        gaps = [max(two.a - one.a, two.b - one.b) - one.size for one, two in ((before, match), (match, after))]
        has_paragraph = bisect_right(bounds, match.b + match.size) - bisect_left(bounds, match.b) > 1
        is_small = words < _LEAST_KEPT or (words < _SURELY_KEPT and max(gaps) > _DWARFED * words)
        return is_small and min(gaps) > words and not has_paragraph

    kept: list[_Match] = []
    for match in matches:
        # Leaving one out widens the gap after the one before it.
        while len(kept) > 1 and is_chance(kept[-2], kept[-1], match):
            kept.pop()
        kept.append(match)
    return kept


def _replacement(deleted: str, inserted: str) -> list[Piece]:
    """A space or line break that both have before or after their words stays unmarked."""
    lead = deleted[:1] if deleted[:1].isspace() and deleted[:1] == inserted[:1] else ""
    deleted, inserted = deleted.removeprefix(lead), inserted.removeprefix(lead)
    trail = deleted[-1:] if deleted[-1:].isspace() and deleted[-1:] == inserted[-1:] else ""
    old, new = deleted.removesuffix(trail), inserted.removesuffix(trail)
    return [Piece(lead), Piece(old, "deleted"), Piece(new, "inserted"), Piece(trail)]


def _joined(pieces: list[Piece]) -> list[Piece]:
    joined: list[Piece] = []
    for piece in pieces:
        if joined and joined[-1].change == piece.change:
            joined[-1] = Piece(joined[-1].text + piece.text, piece.change)
        elif piece.text:
            joined.append(piece)
    return joined
