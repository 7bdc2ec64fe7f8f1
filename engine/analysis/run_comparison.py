"""What differs between two runs. Units are paired by the text that they share, so the runs may differ in anything."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from engine.arrays import Array, Sparse, from_entries, ratio
from engine.browsing.units import Unit, map_at, show
from engine.ontology.changes import differences, summarise
from engine.ontology.concepts import name_key
from engine.settings import PARAMETERS
from engine.som.maps import Map
from engine.som.paths import UnitPath, format_path
from engine.workspace.documents import DocumentInfo
from engine.workspace.workspace import Run

SAME_LAYER = 0.1
"""Between a unit and a child that holds nearly all of it, this bonus lets the layer decide."""
LABELS = 5
"""A label is gained if it is among so many first ones and was nowhere in the unit's list before; lost, the reverse."""


class Shared(NamedTuple):
    """The text of both runs, cut wherever either starts a segment: each stretch's row in each run, and its length."""

    rows_a: Array
    rows_b: Array
    lengths: Array


def shared_text(a: Run, b: Run) -> Shared:
    places = np.union1d(a.places, b.places)
    rows_a, rows_b = a.rows_at(places), b.rows_at(places)
    both = (rows_a >= 0) & (rows_b >= 0)
    rows_a, rows_b = rows_a[both], rows_b[both]
    return Shared(rows_a, rows_b, np.minimum(_ends(a)[rows_a], _ends(b)[rows_b]) - places[both])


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
        for pair in _best_first(common.row, common.col, merit)
    ]


class UnitChange(NamedTuple):
    before: Unit | None
    """None for a unit that has no counterpart; `after` likewise."""
    after: Unit | None
    overlap: float
    gained: list[str]
    lost: list[str]
    joined: int
    """Segments that came from other units; `left`, those that went to others."""
    left: int

    @property
    def renamed(self) -> bool:
        return not (self.before and self.after and name_key(self.before.title) == name_key(self.after.title))

    @property
    def extent(self) -> float:
        """0 for a unit that is as it was, and 1 or more for one that has nothing of its old self."""
        return round(1 - self.overlap, 6) + (len(self.gained) + len(self.lost) + self.renamed) / (4 * LABELS)


class Flow(NamedTuple):
    """Segments of the earlier run that went from one unit to another. None is anywhere off the compared map."""

    before: Unit | None
    after: Unit | None
    segments: float


class Move(NamedTuple):
    document: DocumentInfo
    share: float
    """Of its text on the compared maps, what changed unit."""
    before: Unit | None
    """The two units between which most of that went."""
    after: Unit | None


@dataclass(frozen=True)
class RunComparison:
    """One map of each run: by default the top ones. What is counted are segments of `a`, or their parts."""

    a: Run
    b: Run
    path_a: str = ""
    path_b: str = ""

    @cached_property
    def maps(self) -> tuple[Map, Map]:
        return map_at(self.a, self.path_a), map_at(self.b, self.path_b)

    @cached_property
    def units(self) -> tuple[list[Unit], list[Unit]]:
        return show(self.a, self.path_a), show(self.b, self.path_b)

    @cached_property
    def _stretches(self) -> tuple[Array, Array, Array, Array]:
        """Of the shared text that is on either map: its unit on each or -1, its amount, and its document in `a`."""
        shared, segments = shared_text(self.a, self.b), self.a.space.segments
        one, other = _members(self.a, self.maps[0])[shared.rows_a], _members(self.b, self.maps[1])[shared.rows_b]
        on = (one >= 0) | (other >= 0)
        amounts = shared.lengths / np.bincount(shared.rows_a, shared.lengths)[shared.rows_a]
        return one[on], other[on], amounts[on], segments.documents[shared.rows_a[on]]

    @cached_property
    def _table(self) -> Array:
        """(units of a + 1, units of b + 1): what went where. The last row and column are for text off the map."""
        one, other, amounts, _ = self._stretches
        table = np.zeros((self.maps[0].units + 1, self.maps[1].units + 1))
        np.add.at(table, (one, other), amounts)
        return table

    @cached_property
    def pairs(self) -> dict[int, int]:
        """The number of each unit's counterpart in `b`, if it has one."""
        table = self._table
        left, right = table[:-1, :-1].nonzero()
        overlaps = table[left, right] / (table.sum(axis=1)[left] + table.sum(axis=0)[right])
        return {int(left[n]): int(right[n]) for n in _best_first(left, right, overlaps)}

    @property
    def staying(self) -> float | None:
        """The share of the first map's segments that are in their unit's counterpart. None if no text is shared."""
        total = self._table[:-1].sum()
        return float(sum(self._table[pair] for pair in self.pairs.items()) / total) if total else None

    @cached_property
    def changes(self) -> list[UnitChange]:
        """For every unit that holds anything, the most changed first."""
        before, after = self.units
        paired, table = set(self.pairs.values()), self._table
        found = [
            _change(before[one], after[other], table[one, other], table[one].sum(), table[:, other].sum())
            for one, other in self.pairs.items()
        ]
        found += [
            _change(u, None, 0, u.segments, 0) for n, u in enumerate(before) if u.segments and n not in self.pairs
        ]
        found += [_change(None, u, 0, 0, u.segments) for n, u in enumerate(after) if u.segments and n not in paired]
        return sorted(found, key=lambda change: -change.extent)

    def flows(self) -> list[Flow]:
        """Largest first, leaving out what stayed."""
        before, after = ([*units, None] for units in self.units)
        moved = [(one, other) for one, other in np.argwhere(self._table).tolist() if self.pairs.get(one) != other]
        flows = [Flow(before[one], after[other], float(self._table[one, other])) for one, other in moved]
        return sorted(flows, key=lambda flow: -flow.segments)

    def moves(self) -> list[Move]:
        """The documents of which any text changed unit, those that moved most first."""
        one, other, amounts, documents = self._stretches
        counterparts = np.array([*(self.pairs.get(unit, -2) for unit in range(self.maps[0].units)), -2])
        moved = counterparts[one] != other
        amount = np.bincount(documents, amounts * moved)
        shares = ratio(amount, np.bincount(documents, amounts))
        ways, way = np.unique(np.stack([documents, one, other], axis=1)[moved], axis=0, return_inverse=True)
        main = {document: ends for document, *ends in ways[np.argsort(np.bincount(way, amounts[moved]))].tolist()}
        (before, after), entries = ([*units, None] for units in self.units), self.a.entries
        return [
            Move(entries[document], float(shares[document]), before[main[document][0]], after[main[document][1]])
            for document in sorted(main, key=lambda document: (-shares[document].round(6), -amount[document]))
        ]


def causes(a: Run, b: Run) -> list[str]:
    """What went into the two runs that differs, a line each."""
    lines = []
    if added := len(b.document_index.keys() - a.document_index.keys()):
        lines.append(f"Documents added: {added:,}")
    if removed := len(a.document_index.keys() - b.document_index.keys()):
        lines.append(f"Documents removed: {removed:,}")
    for name in PARAMETERS:
        if (old := getattr(a.settings, name)) != (new := getattr(b.settings, name)):
            lines.append(f"{name}: {'unset' if old in (None, '') else old} → {'unset' if new in (None, '') else new}")
    if a.record.ontology != b.record.ontology:
        lines += summarise(differences(a.ontology, b.ontology))
    return lines


def _change(before: Unit | None, after: Unit | None, kept: float, had: float, has: float) -> UnitChange:
    old, new = ({name_key(label.text): label.text for label in unit.labels} if unit else {} for unit in (before, after))
    gained, lost = ([x[key] for key in list(x)[:LABELS] if key not in y] for x, y in ((new, old), (old, new)))
    return UnitChange(before, after, float(2 * kept / (had + has)), gained, lost, round(has - kept), round(had - kept))


def _members(run: Run, grid: Map) -> Array:
    members = np.full(len(run.space.segments), -1)
    members[grid.rows] = grid.members
    return members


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


def _best_first(left: Array, right: Array, merit: Array) -> list[int]:
    """Of the candidate pairs, those whose two sides no better pair has taken."""
    taken_left, taken_right, chosen = set(), set(), []
    order = np.argsort(-merit, kind="stable")
    for pair, one, other in zip(order.tolist(), left[order].tolist(), right[order].tolist(), strict=True):
        if one not in taken_left and other not in taken_right:
            taken_left.add(one)
            taken_right.add(other)
            chosen.append(pair)
    return chosen
