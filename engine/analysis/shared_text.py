"""The text that two runs share, and the pairing of their units by it. So the runs may differ in anything."""

from typing import NamedTuple

import numpy as np

from engine.arrays import Array, Sparse, from_entries
from engine.som.paths import UnitPath, format_path
from engine.workspace.workspace import Run

SAME_LAYER = 0.1
"""Between a unit and a child that holds nearly all of it, this bonus lets the layer decide."""


class Shared(NamedTuple):
    """The text of both runs, cut wherever either starts a segment: each stretch's row in each run, and its length."""

    rows_a: Array
    rows_b: Array
    lengths: Array
    amounts: Array
    """Each stretch's share of its segment in the first run."""

    def select(self, chosen: Array) -> "Shared":
        return Shared(*(column[chosen] for column in self))


def shared_text(a: Run, b: Run) -> Shared:
    # How far each document's text lies further on in `b` than in `a`. All places below are those of `a`.
    shifts_a, shifts_b = np.zeros(len(a.entries), np.int64), np.zeros(len(b.entries), np.int64)
    for old, new in same_texts(a, b):
        shifts_a[old] = shifts_b[new] = b.entries[new].key - a.entries[old].key
    places = np.union1d(a.places, b.places - shifts_b[b.space.segments.documents])
    rows_a = a.rows_at(places)
    shifts = shifts_a[a.space.segments.documents[rows_a]]
    rows_b = b.rows_at(places + shifts)
    both = (rows_a >= 0) & (rows_b >= 0)
    rows_a, rows_b = rows_a[both], rows_b[both]
    lengths = np.minimum(_ends(a)[rows_a], _ends(b)[rows_b] - shifts[both]) - places[both]
    return Shared(rows_a, rows_b, lengths, lengths / np.bincount(rows_a, lengths)[rows_a])


def same_texts(a: Run, b: Run) -> list[tuple[int, int]]:
    """The numbers in each run of the documents that have the same text but another id, as after a file is renamed."""
    gone, new = (
        {entry.text_hash: number for number, entry in enumerate(run.entries) if entry.id not in other.document_index}
        for run, other in ((a, b), (b, a))
    )
    return [(number, new[text]) for text, number in gone.items() if text in new]


def pair_units(a: Run, b: Run) -> list[tuple[str, str, float]]:
    """(path in a, path in b, overlap) on all layers, best first, each unit at most once.

    The overlap is the Dice coefficient, from 0 to 1, of the two units' text among the documents of both runs.
    """
    shared = shared_text(a, b)
    (paths_a, in_a), (paths_b, in_b) = _holders(a, shared.rows_a), _holders(b, shared.rows_b)
    common = (in_a.T @ in_b.multiply(shared.lengths[:, None])).tocoo()
    overlap = 2 * common.data / ((shared.lengths @ in_a)[common.row] + (shared.lengths @ in_b)[common.col])
    layers_a, layers_b = np.array(list(map(len, paths_a))), np.array(list(map(len, paths_b)))
    merit = overlap + SAME_LAYER * (layers_a[common.row] == layers_b[common.col])
    return [
        (format_path(paths_a[common.row[pair]]), format_path(paths_b[common.col[pair]]), float(overlap[pair]))
        for pair in best_first(common.row, common.col, merit)
    ]


def _ends(run: Run) -> Array:
    return run.places + (run.space.segments.ends - run.space.segments.starts)


def _holders(run: Run, rows: Array) -> tuple[list[UnitPath], Sparse]:
    """All units, and (rows, units): which of them hold each row, one on each layer."""
    paths, deepest = run.hierarchy.leaves(len(run.space.segments))
    number = {path: index for index, path in enumerate(paths)}
    links = np.array([(number[path], number[path[: depth + 1]]) for path in paths for depth in range(len(path))])
    upwards = from_entries(links[:, 0], links[:, 1], None, (len(paths), len(paths)))
    mapped = np.flatnonzero(deepest[rows] >= 0)
    return paths, from_entries(mapped, deepest[rows[mapped]], None, (len(rows), len(paths))) @ upwards


def best_first(left: Array, right: Array, merit: Array) -> list[int]:
    """Of the candidate pairs, those whose two sides no better pair has taken."""
    taken_left, taken_right, chosen = set(), set(), []
    order = np.argsort(-merit, kind="stable")
    for pair, one, other in zip(order.tolist(), left[order].tolist(), right[order].tolist(), strict=True):
        if one not in taken_left and other not in taken_right:
            taken_left.add(one)
            taken_right.add(other)
            chosen.append(pair)
    return chosen
