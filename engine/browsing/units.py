"""Units as people see them: names, labels and counts. Paths here are text, such as "(6,1)(2,2)"."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

import numpy as np

from engine.annotations.remarks import adopted_labels, region_names, titles
from engine.arrays import Array, ratio
from engine.browsing.filters import Mask, masked, years
from engine.browsing.spellings import Speller, spell_ahead, spellers
from engine.browsing.translations import one_of_each, works
from engine.errors import LexmapError
from engine.labels.kinds import KINDS
from engine.labels.unit_labels import UnitLabels
from engine.pipeline.point_map import with_map
from engine.settings import Settings
from engine.som.maps import Map
from engine.som.paths import UnitPath, format_path, parse_path
from engine.vectors.asides import ASIDES
from engine.workspace.workspace import Run

SET_ASIDE = "Set aside"
"""The name of the region whose units make no point of law."""


class Label(NamedTuple):
    text: str
    term: int | None
    """Its column in the run's space; None for an adopted label that is no term of this run."""
    concept: bool = False
    """Whether it comes from the ontology."""


@dataclass(frozen=True)
class Unit:
    path: str
    title: str
    labels: tuple[Label, ...]
    segments: int
    documents: int
    """Language versions of one document count once."""
    has_map: bool
    title_source: str = "text"
    """Where the title comes from: "text" (a term), "ontology" (a concept) or "person" (a rename)."""
    kind: str = ""
    """A key of `KINDS`, such as "mixed" for a unit of leftovers or "formalities"; else ""."""
    region: str | None = None
    """On a top map that has regions, the name of its region."""

    @property
    def is_aside(self) -> bool:
        return self.kind in ASIDES


def map_at(run: Run, path: str = "") -> Map:
    """The map that refines this unit; for "", the top map."""
    unit = parse_path(path)
    if unit not in run.hierarchy.maps:
        run.hierarchy.locate(unit)
        raise LexmapError(f"Unit {path} has no map of its own. Look at the map above it.")
    return run.hierarchy.maps[unit]


def show(
    run: Run, path: str = "", mask: Mask = None, settings: Settings | None = None, *, map: str | None = None
) -> list[Unit]:
    """The units of the map at `path`, row by row, counting only the chosen segments.

    With `settings`, the labels are that labeller's own, with no renames or adopted labels over them.
    """
    run = with_map(run, map)
    grid, first_concept = map_at(run, path), run.space.first_concept
    segments, documents = counts(run, grid, mask)
    renamed, adopted = ({}, {}) if settings else (titles(run), adopted_labels(run))
    computed, units = run.labels(grid.path, settings) if settings else run.shown_labels(grid.path), []
    region_renames = {} if settings or grid.path else region_names(run)
    language, regions = "" if settings else run.language, np.array([named.region or 0 for named in computed])
    spell, spell_region = (spellers(run, grid, groups, language) for groups in (np.arange(grid.units), regions))
    for unit, named in enumerate(computed):
        name = format_path(grid.unit_path(unit))
        if name in adopted:
            labels = tuple(find_label(run, text) for text in adopted[name])
        else:
            labels = tuple(Label(spell[unit](term), term, term >= first_concept) for term in named.labels)
        heading, source = _heading(run, spell[unit], named, renamed.get(name), adopted.get(name, ()))
        has_map, counted = grid.unit_path(unit) in run.hierarchy.maps, (int(segments[unit]), int(documents[unit]))
        region = None
        if named.region is not None:
            region = region_renames.get(named.region) or _region_title(spell_region[unit], named)
        units.append(Unit(name, heading, labels, *counted, has_map, source, named.kind, region))
    return units


def title_finder(run: Run) -> Callable[[UnitPath], str]:
    """A function that gives a unit's title as `show` does, without the cost of its map's labels and counts."""
    renamed, adopted = titles(run), adopted_labels(run)
    spellers_of: dict[UnitPath, list[Speller]] = {}
    labels_of = cache(run.shown_labels)

    @cache
    def title(path: UnitPath) -> str:
        (grid, unit), name = run.hierarchy.locate(path), format_path(path)
        if grid.path not in spellers_of:
            spellers_of[grid.path] = spellers(run, grid, np.arange(grid.units), run.language)
        named = labels_of(grid.path)[unit]
        return _heading(run, spellers_of[grid.path][unit], named, renamed.get(name), adopted.get(name, ()))[0]

    return title


def _heading(
    run: Run, spell: Speller, named: UnitLabels, rename: str | None, adopted: Sequence[str]
) -> tuple[str, str]:
    """A unit's `title` and `title_source`."""
    if rename is not None:
        return rename, "person"
    labels = [find_label(run, text) for text in adopted]
    # A title need not be a label, and then nobody has judged it. It goes only with a label that was left out.
    if named.title in set(named.labels[: len(labels)]) - {label.term for label in labels}:
        return capitalised(labels[0].text), "text"
    is_concept = named.title is not None and named.title >= run.space.first_concept
    return _title(spell, named), "ontology" if is_concept else "text"


def _title(spell: Speller, named: UnitLabels) -> str:
    return ": ".join(filter(None, (KINDS.get(named.kind), _joined(spell, named.title_terms))))


def _region_title(spell: Speller, named: UnitLabels) -> str:
    if named.kind in ASIDES:
        return SET_ASIDE
    return (_joined(spell, named.region_title or []) or "Other") + " etc." * named.region_has_more


def _joined(spell: Speller, terms: list[int]) -> str:
    return "; ".join(capitalised(spell(term)) for term in terms)


def all_units(run: Run) -> list[Unit]:
    """The units of every map of the hierarchy, top first."""
    spell_ahead(run, lambda named: [*named.labels, *named.title_terms])
    return [unit for path in run.hierarchy.maps for unit in show(run, format_path(path))]


def unit_at(run: Run, path: str, mask: Mask = None, settings: Settings | None = None) -> Unit:
    grid, unit = run.hierarchy.locate(parse_path(path))
    return show(run, format_path(grid.path), mask, settings)[unit]


def find_label(run: Run, text: str) -> Label:
    """The label with this spelling. If both a concept and a plain term are spelt so, it is the concept."""
    space = run.space
    term = run.memo("spellings", lambda: {spelling: n for n, spelling in enumerate(space.terms.spellings)}).get(text)
    return Label(text, term, term is not None and term >= space.first_concept)


def unit_rows(run: Run, path: str, mask: Mask = None) -> Array:
    """A unit's chosen segments; for "", all of the run's, also those that are on no unit."""
    return masked(run.hierarchy.rows(parse_path(path)) if path else np.arange(len(run.space.segments)), mask)


def counts(run: Run, grid: Map, mask: Mask = None) -> tuple[Array, Array]:
    """Two arrays of shape (units,): the number of chosen segments in each unit, and the number of their documents."""

    def count() -> tuple[Array, Array]:
        members = grid.members if mask is None else grid.members[mask[grid.rows]]
        units, _ = _memberships(run, grid, mask)
        return np.bincount(members, minlength=grid.units), np.bincount(units, minlength=grid.units)

    return run.memo(("counts", grid.path), count) if mask is None else count()


def mean_years(run: Run, grid: Map, mask: Mask = None) -> list[float | None]:
    """For each unit, the mean year of its documents that have one; None if none has."""
    units, documents = _memberships(run, grid, mask)
    dated = years(run)[documents]
    means = ratio(np.bincount(units, dated, grid.units), np.bincount(units, dated > 0, grid.units))
    return [mean or None for mean in means.tolist()]


def timeline(run: Run, path: str, mask: Mask = None) -> dict[int, int]:
    """The number of the unit's documents in each year, the earliest year first."""
    dated = years(run)[one_of_each(run, np.unique(run.space.segments.documents[unit_rows(run, path, mask)]))]
    return dict(sorted(Counter(dated[dated > 0].tolist()).items()))


def _memberships(run: Run, grid: Map, mask: Mask) -> tuple[Array, Array]:
    """The distinct pairs of a unit and a work with a chosen segment in it, as two parallel arrays."""
    chosen = slice(None) if mask is None else np.flatnonzero(mask[grid.rows])
    owners = works(run)[run.space.segments.documents[grid.rows[chosen]]]
    keys = np.sort(owners.astype(np.int64) << 16 | grid.members[chosen])
    keys = keys[np.diff(keys, prepend=-1) > 0]
    return keys & 0xFFFF, keys >> 16


def capitalised(text: str) -> str:
    """A term as a title. A first word such as "eIDAS" stays as it is."""
    first = text.partition(" ")[0]
    return text[:1].upper() + text[1:] if first.islower() else text
