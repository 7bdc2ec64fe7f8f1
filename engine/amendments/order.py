"""Tells the provisions that stayed in their order from those that moved."""

from collections.abc import Sequence

import numpy as np

from engine.amendments.provisions import Provision

Pairs = dict[int, int]
"""The index of an earlier provision, and that of the later one."""

_HEADING_INERTIA = 0.25
"""In deciding what has moved, a provision weighs 1, and this much more if it is a heading or keeps its number."""


def unmoved(old: Sequence[Provision], new: Sequence[Provision], pairs: Pairs) -> set[int]:
    """The earlier provisions that have not moved: the heaviest chain of pairs that is in order in both versions."""
    order = sorted(pairs)
    places = np.array([pairs[a] for a in order])
    totals, previous = np.zeros(len(order) + 1), [-1] * len(order)
    for at, a in enumerate(order):
        candidates = np.flatnonzero(places[:at] < places[at])
        if len(candidates):
            previous[at] = int(candidates[totals[candidates].argmax()])
        keeps_number = old[a].number_key == new[pairs[a]].number_key
        totals[at] = totals[previous[at]] + 1 + _HEADING_INERTIA * (keeps_number + (old[a].group == "heading"))
    chain, at = set(), int(totals.argmax()) if order else -1
    while at >= 0:
        chain.add(order[at])
        at = previous[at]
    return chain
