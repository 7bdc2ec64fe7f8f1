"""The regions of a top map as people see them."""

from dataclasses import dataclass
from itertools import groupby

from engine.browsing.filters import Mask
from engine.browsing.units import Unit, show
from engine.workspace.workspace import Run


@dataclass(frozen=True)
class Region:
    number: int
    name: str
    units: list[Unit]
    """Its units, in the order of the grid, row by row."""

    @property
    def is_aside(self) -> bool:
        return all(unit.is_aside for unit in self.units)


def regions(run: Run, mask: Mask = None, computed: bool = False) -> list[Region]:
    """The top map's regions by number; empty if it has none. With `computed`, names given by people are ignored."""
    units = show(run, "", mask, run.settings if computed else None)
    numbered = [(named.region, unit) for named, unit in zip(run.labels(()), units, strict=True)]
    known = sorted(((number, unit) for number, unit in numbered if number is not None), key=lambda pair: pair[0])
    grouped = [(number, [unit for _, unit in pairs]) for number, pairs in groupby(known, lambda pair: pair[0])]
    return [Region(number, own[0].region or "", own) for number, own in grouped]
