"""Looking into a run as an analyst does: all layers at once, each unit against τ2, and one term over a map."""

from typing import NamedTuple

import numpy as np

from engine.arrays import ratio
from engine.browsing.units import show
from engine.languages.words import WORD
from engine.som.maps import Map
from engine.som.paths import UnitPath, format_path
from engine.vectors.tokens import stemmer
from engine.workspace.workspace import Run

THINNEST = 1 / 800
"""Sibling units with a smaller share of the segments than this are one bar of the icicle."""
SIMILAR_TERMS = 4


class Bar(NamedTuple):
    layer: int
    """From 0."""
    start: float
    share: float
    """Of the segments on the top map, as is `start`."""
    segments: int
    title: str
    opens: str
    """The path of the unit's own map, or else of the map that it is on."""
    branch: int
    """The rank of its top unit."""
    units: int = 1


class Verdict(NamedTuple):
    path: str
    title: str
    error: float
    outcome: str
    """A key of `OUTCOMES`."""


OUTCOMES = {"expanded": "Has a map", "capped": "Above, but capped", "leaf": "Below τ2"}


def icicle(run: Run) -> list[Bar]:
    """Each unit below the one that holds it, the largest first."""
    maps, total = run.hierarchy.maps, len(run.hierarchy.top.rows)
    bars: list[Bar] = []
    above: dict[UnitPath, Bar] = {}
    for path, grid in maps.items():
        parent = above.get(path)
        if path and not parent:
            continue
        here, start = format_path(path), parent.start if parent else 0.0
        units = sorted(enumerate(show(run, here, settings=run.settings)), key=lambda pair: -pair[1].segments)
        thin = [unit.segments for _, unit in units if 0 < unit.segments < THINNEST * total]
        for rank, (number, unit) in enumerate(pair for pair in units if pair[1].segments >= THINNEST * total):
            opens, branch = unit.path if unit.has_map else here, parent.branch if parent else rank
            bars.append(Bar(len(path), start, unit.segments / total, unit.segments, unit.title, opens, branch))
            above[grid.unit_path(number)] = bars[-1]
            start += bars[-1].share
        if thin:
            title = f"{len(thin)} small unit{'s' * (len(thin) > 1)}"
            branch = parent.branch if parent else len(units)
            bars.append(Bar(len(path), start, sum(thin) / total, sum(thin), title, here, branch, len(thin)))
    return bars


def tau2_threshold(run: Run) -> float:
    """The right side of equation 9."""
    return run.taus()[1] * run.hierarchy.error0


def verdicts(run: Run, grid: Map) -> list[Verdict]:
    """What τ2 made of each unit that holds anything, the highest error first."""
    threshold, units = tau2_threshold(run), show(run, format_path(grid.path), settings=run.settings)
    found = [
        Verdict(
            unit.path, unit.title, error, "expanded" if unit.has_map else "capped" if error >= threshold else "leaf"
        )
        for unit, error in zip(units, grid.errors.tolist(), strict=True)
        if unit.segments
    ]
    return sorted(found, key=lambda verdict: -verdict.error)


def find_term(run: Run, text: str) -> int | None:
    """The column with this spelling in any case, or else with these words' stems. A synonym gives its concept's."""
    columns = run.memo("columns by wording", lambda: _columns_by_wording(run))
    return next((columns[key] for key in _keys(run, text) if key in columns), None)


def _columns_by_wording(run: Run) -> dict[tuple[str, str], int]:
    """The columns that have any weight, by each of the `_keys` that means them. A concept comes before a term."""
    space, columns = run.space, dict[tuple[str, str], int]()
    for column in np.flatnonzero(space.idf).tolist():
        if column < space.first_concept:
            keys = [("spelt", space.terms.spellings[column].casefold()), ("stems", space.terms.keys[column])]
        else:
            concept = run.ontology.concepts[column - space.first_concept]
            keys = [key for entry in (concept.name, *concept.synonyms) for key in _keys(run, entry)]
        columns |= dict.fromkeys(keys, column)
    return columns


def _keys(run: Run, text: str) -> list[tuple[str, str]]:
    """A text's spelling, then its words as they are, then their stems in each of the collection's languages."""
    languages = run.memo("languages", run.workspace.documents.languages) if run.settings.stemming else []
    words = WORD.findall(text.lower())
    stemmed = [("stems", " ".join(map(stem, words))) for stem in (str, *map(stemmer, languages)) if words]
    return [("spelt", " ".join(text.casefold().split())), *stemmed]


def similar_terms(run: Run, text: str) -> list[str]:
    """The shortest terms with any weight that hold the start of this text."""
    start, spellings = text.strip().casefold()[:5], run.space.terms.spellings
    weighted = dict.fromkeys(spellings[column] for column in np.flatnonzero(run.space.idf).tolist())
    return sorted((spelling for spelling in weighted if start in spelling.casefold()), key=len)[:SIMILAR_TERMS]


def plane(run: Run, grid: Map, term: int) -> tuple[list[float], list[float]]:
    """For each unit, the term's mean weight in its segments, and the share of them that have it."""
    rows, values = run.space.column(term)
    weights = np.zeros(len(run.space.segments))
    weights[rows] = values
    here = weights[grid.rows]
    means, shares = (ratio(np.bincount(grid.members, by, grid.units), grid.sizes) for by in (here, here != 0))
    return means.tolist(), shares.tolist()
