"""Seeded choices: which units a study shows, and which label intrudes."""

import hashlib
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from typing import TypeVar

from engine.study.descriptors import stems

T = TypeVar("T")
SIZE_CLASSES = 3


def shuffled(things: Iterable[T], *seed: object) -> list[T]:
    """Sorts things into an order that depends only on them and the seed, in any version of Python."""
    return sorted(things, key=lambda thing: hashlib.sha256(repr((*seed, thing)).encode()).digest())


def strata(sizes: Mapping[str, int]) -> list[list[str]]:
    """Groups units' paths by layer, and within a layer by thirds of size.

    `sizes` has each unit's number of segments.
    """
    layers = defaultdict(list)
    for path in sorted(sizes, key=lambda path: (sizes[path], path)):
        layers[path.count("(")].append(path)
    groups = defaultdict(list)
    for layer, paths in layers.items():
        for rank, path in enumerate(paths):
            groups[rank * SIZE_CLASSES // len(paths), layer].append(path)
    return [groups[key] for key in sorted(groups, key=lambda key: (-key[0], key[1]))]


def sample(sizes: Mapping[str, int], count: int, seed: int, make: Callable[[str], T | None]) -> tuple[list[T], int]:
    """Draws units from each stratum in turn, until `make(path)` has made `count` items.

    Returns the items, and the number of units for which `make` gave None.
    """
    waiting = [shuffled(stratum, seed) for stratum in strata(sizes)]
    made: list[T] = []
    passed_over = 0
    while len(made) < count and any(waiting):
        for stratum in waiting:
            while stratum and len(made) < count:
                if (item := make(stratum.pop())) is not None:
                    made.append(item)
                    break
                passed_over += 1
    return made, passed_over


def choose_intruder(candidates: Iterable[str], shown: str, language: str) -> str:
    """The first candidate that has no word in common with what the evaluator is shown; "" if there is none."""
    present = stems(shown, language)
    return next((label for label in candidates if (words := stems(label, language)) and not words & present), "")
