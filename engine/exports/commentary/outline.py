"""The chapters and sections of a commentary."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from engine.arrays import Array
from engine.browsing.authority import Standing
from engine.browsing.citations import Authority
from engine.browsing.passages import Passage
from engine.browsing.regions import Region, regions
from engine.browsing.units import Unit, show, unit_at, unit_rows
from engine.errors import LexmapError
from engine.labels.unit_labels import MIXED
from engine.languages.words import fold
from engine.workspace.workspace import Run

LEVELS = 3
"""Chapters, sections and subsections."""


class Listed(NamedTuple):
    """A document as a section lists it."""

    standing: Standing
    passage: Passage | None
    """Where it deals with the section's subject. None if that is the subject of the whole document."""


class Note(NamedTuple):
    text: str
    about: str = ""
    """What it was written on, unless that is the section itself or the `passages`."""
    passages: Sequence[Passage] = ()


@dataclass(eq=False)
class Section:
    """A region or a unit. Chapters and subsections are sections too."""

    title: str
    unit: Unit | None
    """None for a region."""
    rows: Array
    parts: list["Section"]
    number: str = ""
    documents: list[Listed] = field(default_factory=list)
    legislation: list[Authority] = field(default_factory=list)
    quotations: list[Passage] = field(default_factory=list)
    notes: list[Note] = field(default_factory=list)

    @property
    def level(self) -> int:
        return self.number.count(".") + 1


def outline(run: Run, unit: str = "", region: str = "") -> tuple[str, list[Section]]:
    """The title of the book and its chapters, still empty: of the unit at this path, this region, or the whole map."""
    if unit and region:
        raise LexmapError("A commentary is on a unit or on a region. Give only one of them.")
    if unit:
        chosen = unit_at(run, unit)
        if not chosen.segments:
            raise LexmapError(f"Unit {chosen.path} is empty, so there is nothing to quote. Choose another.")
        chapter = _section(run, chosen, LEVELS)
        return chapter.title, [chapter]
    if region:
        named = _region_named(run, region)
        return named.name, _sections(run, named.units, LEVELS)
    chapters = [
        Section(one.name, None, np.concatenate([part.rows for part in parts]), parts)
        for one in regions(run)
        if (parts := _sections(run, one.units, LEVELS - 1))
    ]
    return run.workspace.name, chapters or _sections(run, show(run), LEVELS)


def walk(sections: Sequence[Section]) -> Iterator[Section]:
    """In the order of the book."""
    for section in sections:
        yield section
        yield from walk(section.parts)


def without_empty(sections: Sequence[Section], above: str = "") -> list[Section]:
    """Leaves out the sections that have got nothing, and numbers the others."""
    kept = [one for one in sections if any(part.documents or part.quotations or part.notes for part in walk([one]))]
    for number, section in enumerate(kept, 1):
        section.number = f"{above}{number}"
        section.parts = without_empty(section.parts, f"{section.number}.")
    return kept


def holders(run: Run, chapters: Sequence[Section]) -> tuple[list[Section], Array]:
    """All sections, and for each segment the position among them of the deepest that holds it, or -1."""
    sections, positions = list(walk(chapters)), np.full(len(run.space.segments), -1)
    for position, section in enumerate(sections):
        positions[section.rows] = position
    return sections, positions


def _sections(run: Run, units: Sequence[Unit], levels: int) -> list[Section]:
    """The largest first and the mixed last. Units of formalities, quoted provisions and the like make no section."""
    fit = [unit for unit in units if unit.segments and unit.title and unit.kind in ("", MIXED)]
    return [_section(run, unit, levels) for unit in sorted(fit, key=lambda unit: (bool(unit.kind), -unit.segments))]


def _section(run: Run, unit: Unit, levels: int) -> Section:
    parts = _sections(run, show(run, unit.path), levels - 1) if unit.has_map and levels > 1 else []
    return Section(unit.title or f"Unit {unit.path}", unit, unit_rows(run, unit.path), parts)


def _region_named(run: Run, name: str) -> Region:
    """`name` may also be the path of any unit in it, since two regions can have one name."""
    known = regions(run)
    for region in known:
        if fold(region.name) == fold(name.strip()) or any(name.startswith(unit.path) for unit in region.units):
            return region
    choices = f"Choose one of: {', '.join(f'“{one.name}”' for one in known)}." if known else "It has none."
    raise LexmapError(f'This map has no region "{name[:60]}". {choices}')
