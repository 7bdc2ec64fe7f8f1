"""What differs between two runs: on one map of each, and on all the maps below them."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from math import ceil
from typing import NamedTuple

import numpy as np

from engine.analysis.shared_text import Shared, best_first, same_texts, shared_text
from engine.analysis.tally import Tally
from engine.arrays import Array, ratio
from engine.browsing.units import Unit, map_at, show
from engine.ontology.changes import differences, summarise
from engine.ontology.concepts import name_key
from engine.settings import PARAMETERS
from engine.som.carrying import units_before
from engine.som.maps import Map
from engine.som.paths import parse_path
from engine.workspace.documents import DocumentInfo
from engine.workspace.workspace import Run

LABELS = 5
"""A label is gained if it is among so many first ones and was nowhere in the unit's list before; lost, the reverse."""


class UnitChange(NamedTuple):
    before: Unit | None
    """None for a unit that has no counterpart; `after` likewise."""
    after: Unit | None
    overlap: float
    gained: list[str]
    lost: list[str]
    joined: int
    """Segments that came from other units or are new; `left`, those that went to others or are gone."""
    left: int

    @property
    def renamed(self) -> bool:
        return not (self.before and self.after and self.before.title == self.after.title)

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
    within: Shared | None = field(default=None, compare=False, repr=False)
    """Shared text that includes all on these maps. It saves the maps below from going through all of it again."""

    @cached_property
    def maps(self) -> tuple[Map, Map]:
        return map_at(self.a, self.path_a), map_at(self.b, self.path_b)

    @cached_property
    def units(self) -> tuple[list[Unit], list[Unit]]:
        return show(self.a, self.path_a), show(self.b, self.path_b)

    @cached_property
    def _shared(self) -> Shared:
        return shared_text(self.a, self.b) if self.within is None else self.within

    @cached_property
    def _members(self) -> tuple[Array, Array]:
        """For each stretch of `_shared`, its unit on each map, or -1."""
        return units_before(self.maps[0], self._shared.rows_a), units_before(self.maps[1], self._shared.rows_b)

    @cached_property
    def _stretches(self) -> tuple[Array, Array, Array, Array]:
        """Of the shared text that is on either map: its unit on each or -1, its amount, and its document in `a`."""
        (one, other), shared = self._members, self._shared
        on = (one >= 0) | (other >= 0)
        return one[on], other[on], shared.amounts[on], self.a.space.segments.documents[shared.rows_a[on]]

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
        return {int(left[n]): int(right[n]) for n in best_first(left, right, overlaps)}

    @property
    def staying(self) -> float | None:
        """The share of the first map's segments that are in their unit's counterpart. None if no text is shared."""
        total = self._table[:-1].sum()
        return float(sum(self._table[pair] for pair in self.pairs.items()) / total) if total else None

    @cached_property
    def changes(self) -> list[UnitChange]:
        """For every unit that holds anything, the most changed first."""
        before, after = self.units
        paired, table, (gone, new) = set(self.pairs.values()), self._table, self._unshared
        had, has = table.sum(axis=1)[:-1] + gone, table.sum(axis=0)[:-1] + new
        found = [_change(before[x], after[y], table[x, y], had[x], has[y]) for x, y in self.pairs.items()]
        found += [
            _change(u, None, 0, u.segments, 0) for n, u in enumerate(before) if u.segments and n not in self.pairs
        ]
        found += [_change(None, u, 0, 0, u.segments) for n, u in enumerate(after) if u.segments and n not in paired]
        return sorted(found, key=lambda change: -change.extent)

    @cached_property
    def _unshared(self) -> tuple[Array, Array]:
        """For each unit of each map, the number of its segments that the other run does not have."""
        return _unshared(self.maps[0], self._shared.rows_a), _unshared(self.maps[1], self._shared.rows_b)

    @cached_property
    def finer(self) -> dict[str, "RunComparison"]:
        """The comparisons of the maps inside paired units, where both have one, by the unit's path in `b`."""
        (before, after), (ones, others) = self.units, self._members
        return {
            after[y].path: RunComparison(
                self.a, self.b, before[x].path, after[y].path, self._shared.select((ones == x) | (others == y))
            )
            for x, y in self.pairs.items()
            if before[x].has_map and after[y].has_map
        }

    def all_layers(self) -> Iterator["RunComparison"]:
        """This comparison and all those below it, each before its own finer ones."""
        yield self
        for finer in self.finer.values():
            yield from finer.all_layers()

    @cached_property
    def here(self) -> Tally:
        """What differs on these two maps themselves. A finer map that only one run has is counted here too."""
        pairs = [(old, new) for old, new, *_ in self.changes if old and new]
        is_top = not (self.path_a or self.path_b)
        # What left or joined a finer map was counted as it moved on a map above.
        table = self._table if is_top else self._table[:-1, :-1]
        moved = table.sum() - sum(table[pair] for pair in self.pairs.items())
        counted = Tally(
            moved=ceil(round(moved, 3)),
            added=int(self._unshared[1].sum()) if is_top else 0,
            removed=int(self._unshared[0].sum()) if is_top else 0,
            retitled=sum(old.title != new.title for old, new in pairs),
            new_units=sum(change.before is None for change in self.changes),
            dissolved_units=sum(change.after is None for change in self.changes),
            renamed_regions=len({new.region for old, new in pairs if old.region != new.region}),
            displaced=sum(parse_path(old.path)[-1] != parse_path(new.path)[-1] for old, new in pairs),
            relabelled=sum(bool(one.before and one.after and (one.gained or one.lost)) for one in self.changes),
        )
        return sum((self.below(change) for change in self.changes if not self.inside(change)), counted)

    @property
    def crossing(self) -> int:
        """The number of segments that are on only one of the two maps."""
        return ceil(round(self._table[-1].sum() + self._table[:, -1].sum(), 3)) + int(sum(map(np.sum, self._unshared)))

    @cached_property
    def total(self) -> Tally:
        """What differs on these maps and on all below them."""
        return sum((finer.total for finer in self.finer.values()), self.here)

    def inside(self, change: UnitChange) -> "RunComparison | None":
        """The comparison of a unit's two finer maps, if it has one in both runs."""
        return self.finer.get(change.after.path) if change.after else None

    def below(self, change: UnitChange) -> Tally:
        """What differs anywhere inside one unit."""
        if finer := self.inside(change):
            return finer.total
        return Tally(new_maps=_maps_in(self.b, change.after), lost_maps=_maps_in(self.a, change.before))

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
    if renamed := len(same_texts(a, b)):
        lines.append(f"Documents with the same text but another name or details: {renamed:,}")
    if added := len(b.document_index.keys() - a.document_index.keys()) - renamed:
        lines.append(f"Documents added: {added:,}")
    if removed := len(a.document_index.keys() - b.document_index.keys()) - renamed:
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


def _unshared(grid: Map, shared_rows: Array) -> Array:
    """For each unit, the number of its segments that are not among these rows."""
    return np.bincount(grid.members[~np.isin(grid.rows, shared_rows)], minlength=grid.units)


def _maps_in(run: Run, unit: Unit | None) -> int:
    """The number of maps below a unit, on all layers."""
    if not (unit and unit.has_map):
        return 0
    waiting, count = [map_at(run, unit.path)], 0
    while waiting:
        grid, count = waiting.pop(), count + 1
        waiting += filter(None, (run.hierarchy.maps.get(grid.unit_path(number)) for number in range(grid.units)))
    return count
