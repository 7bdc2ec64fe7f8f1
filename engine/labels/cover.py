"""Choosing labels that complement each other: together, used as a query, they should find the unit's segments."""

from collections.abc import Callable, Iterable

import numpy as np

from engine.labels.profiles import Profiles


class Cover:
    """Sets of a map's segments, as the bits of integers."""

    def __init__(self, profiles: Profiles, terms: Iterable[int]) -> None:
        listed = sorted(set(terms))
        held = np.packbits(profiles.matrix[:, listed].astype(bool).T.toarray(order="C"), axis=1, bitorder="little")
        self._having = {term: int.from_bytes(bits, "little") for term, bits in zip(listed, held, strict=True)}
        self._sizes = profiles.sizes.tolist()
        self._firsts = (np.cumsum(profiles.sizes) - profiles.sizes).tolist()

    def gain(self, unit: int, chosen: list[int]) -> Callable[[int], float]:
        """For a further term, the F1 with which the labels then find the unit: by any one of them, or by any two."""
        size, having = self._sizes[unit], self._having
        inside = (1 << size) - 1 << self._firsts[unit]
        once = twice = 0
        for term in chosen:
            once, twice = once | having[term], twice | once & having[term]

        def f1(term: int) -> float:
            by_one, by_two = once | having[term], twice | once & having[term]
            return 2 * max(
                (by_one & inside).bit_count() / (size + by_one.bit_count()),
                (by_two & inside).bit_count() / (size + by_two.bit_count()),
            )

        return f1
