"""Draws passages towards their like in other languages, which the dictionary alone leaves a little apart.

`languages` has a number for each row's language. A row's *foreign share* is how much of its neighbourhood should be in
other languages if language made no difference. It falls to 0 where the other languages have nothing like the row, so a
subject that only one language covers keeps to itself.
"""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from engine.arrays import Array, Ramp, Sparse, group_means, group_sums, ratio, scale_rows, unit_rows
from engine.vectors.neighbours import Neighbours, averaging, nearest_elsewhere


@dataclass(frozen=True)
class AcrossTuning:
    neighbours: int = 4
    sharpness: float = 2
    alike: Ramp = Ramp(0.6, 0.85)
    """A factor on the foreign share, by the cosine of the nearest foreign row over that of the nearest of all."""
    least_documents: int = 10
    """The mean of a language with fewer documents shows their subjects, and not the language."""


TUNING = AcrossTuning()


def without_languages(basis: Array, matrix: Sparse, languages: Array, documents: Array) -> Array:
    """The basis without the directions in which the other languages' mean rows differ from the first's.

    A direction stays if most of the language's documents have no like in another, since it is then one of subject.
    """
    _, firsts, owners = np.unique(documents, return_index=True, return_inverse=True)
    count, spoken = int(languages.max()) + 1, languages[firsts]
    means = group_means(matrix, languages, count) @ basis

    def without(chosen: list[int]) -> Array:
        differences = means[chosen] - means[0]
        return basis - (basis @ np.linalg.pinv(differences)) @ differences if chosen else basis

    large = [language for language in range(1, count) if (spoken == language).sum() >= TUNING.least_documents]
    vectors = unit_rows(group_sums(matrix, owners, len(firsts)) @ without(large))
    alike = _alike(*(nearest_elsewhere(vectors, groups, 1) for groups in (spoken, firsts)))
    return without([language for language in large if np.median(alike[spoken == language]) > 0])


def neighbour_graph(
    candidates: Callable[[Array], Neighbours],
    graph_of: Callable[[Neighbours], Sparse],
    documents: Array,
    languages: Array | None,
) -> Sparse:
    """The graph of each row's neighbours in other documents. With `languages`, their foreign share is in others.

    `candidates(groups)` finds the nearest rows of other groups.
    """
    near = candidates(documents)
    if languages is None:
        return graph_of(near)
    foreign = candidates(languages)
    shares = _foreign_shares(languages, foreign, near)
    return scale_rows(graph_of(near), 1 - shares) + scale_rows(graph_of(foreign), shares)


def towards_other_languages(vectors: Array, documents: Array, languages: Array) -> Array:
    """Moves each unit-length vector by its foreign share towards its nearest ones in other languages."""
    near, foreign = (nearest_elsewhere(vectors, groups, TUNING.neighbours) for groups in (documents, languages))
    shares = _foreign_shares(languages, foreign, near)
    means = averaging(foreign, TUNING.sharpness, len(vectors)) @ vectors
    return unit_rows(scale_rows(vectors, 1 - shares) + scale_rows(means, shares))


def _foreign_shares(languages: Array, foreign: Neighbours, near: Neighbours) -> Array:
    return _alike(foreign, near) * (1 - np.bincount(languages)[languages] / len(languages))


def _alike(foreign: Neighbours, near: Neighbours) -> Array:
    return TUNING.alike(ratio(foreign.cosines.max(axis=1), near.cosines.max(axis=1)))
