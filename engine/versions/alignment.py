"""Finds ranges and places of one version's text again in another version."""

from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Sequence

import numpy as np

from engine.arrays import evenly
from engine.versions.shingles import SHINGLE_WORDS, Words, shingles_of, split_words

Range = tuple[int, int]
CONTEXT_WORDS = 20
"""So many words on each side of a range help to choose among several places that have its wording."""
MOST_VOTERS = 400
SHORTEST_RUN = 3
"""Fewer shingles with one shift than this agree by chance."""
LEAST_KEPT = 0.5
"""The share of its words that a range must still have."""
PROBE_CHARACTERS = 32


def follow_range(old: str, new: str, start: int, end: int) -> Range | None:
    """Where the words of `old[start:end]` stand in `new`, perhaps slightly changed. None if they are gone."""
    if old == new:
        return start, end
    words = old[start:end]
    if old.count(words) == new.count(words) == 1:
        return new.index(words), new.index(words) + len(words)
    old_words, new_words = split_words(old), split_words(new)
    if not (found := _locate(old, old_words, new, new_words, (start, end))):
        return None
    # If the words were deleted here and also stand elsewhere, the way back leads to that other place.
    back = _locate(new, new_words, old, old_words, found)
    return found if back and back[0] <= end and start <= back[1] else None


def follow_places(old: str, new: str, offsets: Sequence[int]) -> list[int]:
    """Where each offset lies in `new`. This is quick and rough: a place whose words are gone keeps its proportion."""
    followed = []
    for offset in offsets:
        guess, probe = offset * len(new) // len(old), old[offset : offset + PROBE_CHARACTERS]
        found = {new.find(probe, guess), new.rfind(probe, 0, guess + len(probe))} - {-1}
        followed.append(min(found, key=lambda place: abs(place - guess), default=guess))
    return followed


def _locate(old: str, old_words: Words, new: str, new_words: Words, span: Range) -> Range | None:
    start, end = span
    first = min(int(old_words.ends.searchsorted(start, side="right")), len(old_words.ends) - 1)
    own = range(first, max(int(old_words.starts.searchsorted(end)), first + 1))
    moved = _moved_words(old_words, new_words, own) if first >= 0 else {}
    if len(moved) < LEAST_KEPT * len(own):
        return None
    if first in moved:
        same = start + int(new_words.starts[moved[first]] - old_words.starts[first])
        if same >= 0 and new.startswith(old[start:end], same):
            return same, same + end - start
    start, end = int(new_words.starts[min(moved.values())]), int(new_words.ends[max(moved.values())])
    # The punctuation at either end belongs to the passage.
    while start and not (new[start - 1].isspace() or new[start - 1].isalnum()):
        start -= 1
    while end < len(new) and not (new[end].isspace() or new[end].isalnum()):
        end += 1
    return start, end


def _moved_words(old: Words, new: Words, own: range) -> dict[int, int]:
    """The position in `new` of each of the words `own` of `old` that is still there."""
    first = max(own.start - CONTEXT_WORDS, 0)
    sought, shingles = shingles_of(old.hashes[first : own.stop + CONTEXT_WORDS]), shingles_of(new.hashes)
    positions = defaultdict(list)
    for position in np.flatnonzero(np.isin(shingles, sought)).tolist():
        positions[shingles[position]].append(position)
    occurrences = {first + index: positions[shingle] for index, shingle in enumerate(sought) if shingle in positions}
    if not occurrences:
        return {}
    shift = _best_shift(occurrences, own)
    shifts = {word: _nearest(found, word + shift) - word for word, found in occurrences.items()}
    runs, reach = Counter(shifts.values()), len(own) + CONTEXT_WORDS
    moved: dict[int, int] = {}
    # The shift that most words have is applied last, so that it wins.
    for word, by in sorted(shifts.items(), key=lambda item: runs[item[1]]):
        if by == shift or (runs[by] >= SHORTEST_RUN and abs(by - shift) <= reach):
            moved |= {each: each + by for each in range(word, word + SHINGLE_WORDS) if each in own}
    return moved


def _best_shift(occurrences: dict[int, list[int]], own: range) -> int:
    """By how many words the range has moved. Each shingle votes, and all its context counts half as much as it."""
    words = list(occurrences)
    votes: Counter[int] = Counter()
    for index in evenly(len(words), MOST_VOTERS):
        word = words[index]
        weight = 4 * CONTEXT_WORDS if word in own else len(own)
        votes.update({position - word: weight for position in occurrences[word]})
    return max(votes, key=lambda shift: (votes[shift], -abs(shift)))


def _nearest(ascending: list[int], to: int) -> int:
    after = bisect_left(ascending, to)
    return min(ascending[max(after - 1, 0) : after + 1], key=lambda value: abs(value - to))
