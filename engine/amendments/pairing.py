"""Finds for each provision of one version its counterpart in the other, by number, heading and wording together."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Sequence

import numpy as np
from scipy import sparse

from engine import limits
from engine.amendments.order import Pairs, unmoved
from engine.amendments.provisions import Provision
from engine.arrays import Array
from engine.corpus.fingerprints import fingerprint
from engine.errors import LexmapError
from engine.versions.shingles import shingles_of, split_words

_HEADING_WEIGHT = 0.4
"""What the same heading adds to the likeness of two wordings, which is at most 1."""
_NUMBER_WEIGHT = 0.15
_IDENTICAL_WEIGHT = 0.5
"""What it adds that not a word differs. Among clauses that read almost alike, this outweighs the number."""
_LEAST_WITH_NUMBER = 0.2
"""Two provisions with the same number and different headings are one if they have this likeness."""
_LEAST_WITHOUT_NUMBER = 0.45
_LEAST_ELSEWHERE = 0.7
"""The likeness that it takes to say that a provision has both another number and another place."""
_TIE_BREAK = 1e-3


def pair_provisions(old: Sequence[Provision], new: Sequence[Provision], are_versions: bool = True) -> Pairs:
    """Unless the documents `are_versions` of one text, it means nothing that two provisions have the same number."""
    pairs: Pairs = {}
    if are_versions:
        pairs |= _same_key(old, new, _number_and_heading(old, new))
        unchanged = _same_key(old, new, lambda one: (one.group, one.number_key, fingerprint(one.text)))
        taken = set(pairs.values())
        pairs |= {a: b for a, b in unchanged.items() if a not in pairs and b not in taken}
    taken = set(pairs.values())
    rows, columns = [a for a in range(len(old)) if a not in pairs], [b for b in range(len(new)) if b not in taken]
    if not rows or not columns:
        return pairs
    if len(rows) * len(columns) > limits.CHANGED_PROVISIONS**2:
        raise LexmapError(f"more than {limits.CHANGED_PROVISIONS:,} provisions differ: compare the documents in parts")
    from scipy.optimize import linear_sum_assignment  # Late, since it is slow to import.

    gains = _gains(old, new, rows, columns, _same_place(old, new, pairs, rows, columns), are_versions)
    chosen = zip(*linear_sum_assignment(gains, maximize=True), strict=True)
    return pairs | {rows[row]: columns[column] for row, column in chosen if gains[row, column] > 0}


def pair_by_number(old: Sequence[Provision], new: Sequence[Provision]) -> Pairs:
    """For two languages, whose words cannot be compared. A heading goes by the number that follows it."""
    numbers = [_numbers_in_any_language(version) for version in (old, new)]
    # An English "8a" and "8b" are a French "8bis" and "8ter". If both have as many, they are paired in their order.
    counts = [Counter(_stem(number) for one, number in version.items() if one.number) for version in numbers]
    keys = {
        one: (one.group, _stem(number) if counts[0][_stem(number)] == counts[1][_stem(number)] else number)
        for version in numbers
        for one, number in version.items()
    }
    return _same_key(old, new, keys.get)


def _numbers_in_any_language(version: Sequence[Provision]) -> dict[Provision, str]:
    """Each provision's number, or else that of the next one. "Appendix A" and "Anhang A" are both "A"."""
    numbers, following = {}, ""
    for one in reversed(version):
        if one.number:
            following = one.number.rpartition(" ")[2] if one.group == "annex" else one.number_key
        numbers[one] = one.number_key if one.group == "other" else following
    return numbers


def _stem(number: str) -> str:
    """The "8+" of both "8a" and "8bis". A number without letters after it stays as it is."""
    return re.sub(r"(?<=\d)[^\W\d]+$", "+", number)


def _same_key(old: Sequence[Provision], new: Sequence[Provision], key: Callable[[Provision], Hashable]) -> Pairs:
    """Pairs the provisions that have the same key, other than None. Those that share one are paired in their order."""
    waiting = defaultdict(list)
    for b in reversed(range(len(new))):
        waiting[key(new[b])].append(b)
    waiting.pop(None, None)
    return {a: waiting[found].pop() for a, found in enumerate(map(key, old)) if waiting.get(found)}


def _number_and_heading(old: Sequence[Provision], new: Sequence[Provision]) -> Callable[[Provision], Hashable]:
    """A key for the provisions that number and heading identify beyond doubt: no other one has that heading."""
    counts = [Counter(fingerprint(one.heading) for one in version) for version in (old, new)]

    def key(provision: Provision) -> Hashable:
        heading = fingerprint(provision.heading)
        is_telling = provision.heading and provision.number and all(count[heading] == 1 for count in counts)
        return (provision.group, provision.number_key, heading) if is_telling else None

    return key


def _gains(
    old: Sequence[Provision],
    new: Sequence[Provision],
    rows: list[int],
    columns: list[int],
    same_place: Array,
    are_versions: bool,
) -> Array:
    """What it is worth to pair `old[row]` with `new[column]`, as (rows, columns). It is 0 where they cannot be one."""
    both, later = [*old, *new], [len(old) + column for column in columns]

    def agree(values: Sequence[str]) -> Array:
        codes = np.unique(values, return_inverse=True)[1]
        return np.equal.outer(codes[rows], codes[later]) & np.array([bool(values[row]) for row in rows])[:, None]

    def either(holds: Callable[[Provision], bool]) -> Array:
        return np.logical_or.outer([holds(both[at]) for at in rows], [holds(both[at]) for at in later])

    words = [split_words(one.text).hashes for one in both]
    likeness = (_cosines(words, rows, later) + _cosines(list(map(shingles_of, words)), rows, later)) / 2
    likeness += _HEADING_WEIGHT * _cosines([split_words(one.heading).hashes for one in both], rows, later)
    likeness += np.float32(_IDENTICAL_WEIGHT) * agree([fingerprint(one.text) for one in both])
    likeness[either(lambda one: one.is_void)] = 0

    same_number = agree([one.number_key if are_versions or not one.number else "" for one in both])
    # A provision may be replaced as a whole. Only a new heading shows that its number has gone to another subject.
    is_replaced = (likeness >= _LEAST_WITH_NUMBER) | either(lambda one: one.is_void or not one.heading)
    is_alike = (likeness >= _LEAST_ELSEWHERE) | (same_place & (likeness >= _LEAST_WITHOUT_NUMBER))
    possible = agree([one.group for one in both]) & (is_alike | (same_number & is_replaced))
    distance = np.abs(
        np.subtract.outer(np.array(rows, np.float32) / len(old), np.array(columns, np.float32) / len(new))
    )
    # Squared, so that one sure pair is not given up for two doubtful ones.
    return possible * ((likeness + np.float32(_NUMBER_WEIGHT) * same_number) ** 2 - _TIE_BREAK * distance)


def _same_place(
    old: Sequence[Provision], new: Sequence[Provision], pairs: Pairs, rows: list[int], columns: list[int]
) -> Array:
    """Whether `old[row]` and `new[column]` lie between the same two unmoved, numbered `pairs`, as (rows, columns)."""
    fixed = sorted(a for a in unmoved(old, new, pairs) if old[a].number)
    return np.equal.outer(np.searchsorted(fixed, rows), np.searchsorted([pairs[a] for a in fixed], columns))


def _cosines(features: list[Array], rows: list[int], columns: list[int]) -> Array:
    """The cosines between some sets of hashes, as (rows, columns). A hash weighs less the more sets have it."""
    sets = [np.unique(hashes) for hashes in features]
    _, hashes, counts = np.unique(np.concatenate(sets), return_inverse=True, return_counts=True)
    owners = np.repeat(np.arange(len(sets)), list(map(len, sets)))
    # The two versions of a provision count once, or what they share would weigh less than what they do not.
    weights = np.log1p(len(sets) / np.maximum(counts, 2))[hashes]
    weights /= np.sqrt(np.bincount(owners, weights**2))[owners]
    matrix = sparse.csr_array((np.float32(weights), (owners, hashes)), shape=(len(sets), len(counts)))
    return (matrix[rows] @ matrix[columns].T).toarray()
