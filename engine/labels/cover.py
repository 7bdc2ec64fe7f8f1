"""Choosing labels that complement each other: together, used as a query, they should find the unit's segments."""

from collections.abc import Iterable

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

    def gains(self, unit: int, chosen: list[int], candidates: list[int]) -> list[float]:
        """For each candidate, the F1 with which the labels then find the unit: by any one of them, or by any two."""
        size = self._sizes[unit]
        inside = (1 << size) - 1 << self._firsts[unit]
        once = twice = 0
        for term in chosen:
            once, twice = once | self._having[term], twice | once & self._having[term]

        def f1(found: int) -> float:
            return 2 * (found & inside).bit_count() / (size + found.bit_count())

        return [max(f1(once | self._having[term]), f1(twice | once & self._having[term])) for term in candidates]
