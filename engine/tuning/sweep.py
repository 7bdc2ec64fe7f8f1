"""Measuring a grid of τ1 × τ2, and suggesting one setting of it."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from engine.analysis.measures import MEASURES, agreement, measure
from engine.progress import Progress, silent
from engine.settings import TAU1, TAU2, Settings
from engine.som.maps import Hierarchy, Map
from engine.som.paths import UnitPath
from engine.tuning.previews import PreviewRequest, preview_steps
from engine.workspace.workspace import Run

SIDE = 6
STAGE = "Sweeping"
MOST_TOP_UNITS = 56
MOST_LAYERS = 3
ENOUGH_FIT = 0.75
"""The share of the fall in quantisation error, from the sweep's worst to its best, that a suggestion must reach."""


class Cell(NamedTuple):
    tau1: float
    tau2: float
    measures: dict[str, float | None]
    agreements: dict[str, dict[str, float | None]]
    """By metadata column."""

    def value(self, name: str, column: str | None = None) -> float | None:
        return (self.measures | self.agreements.get(column or "", {}))[name]


class Suggestion(NamedTuple):
    cell: Cell
    reason: str


def tau_values(settings: Settings, segments: int, count: int) -> tuple[list[float], list[float]]:
    """Round values, ascending, over the range in which τ1 and τ2 make a difference to a map of so many segments."""
    (low1, _, high1), (low2, high2) = TAU1[settings.error], TAU2[settings.error]
    if settings.error == "qe":
        # Below this, the units that τ2 would add maps to have too few segments for one.
        low2 = min(max(low2, settings.unit_segments / segments / 2), high2 / 10)
        first, second = np.geomspace(low1, high1, count), np.geomspace(low2, high2, count)
    else:
        first, second = np.linspace(low1, high1, count), np.linspace(low2, high2, count)
    return _round(first), _round(second)


def sweep_values(settings: Settings, segments: int, documents: int | None = None) -> tuple[list[float], list[float]]:
    """The grid of a sweep. It holds the default pair, so that the others can be set against it."""
    defaults = settings.changed({"tau1": None, "tau2": None}).taus(segments, documents)
    tau1s, tau2s = tau_values(settings, segments, SIDE)
    if settings.error == "qe":
        # Further down only the caps on a map's size decide, and further up there is only the top map.
        tau2s = _round(np.geomspace(defaults[1] / 2, min(16 * defaults[1], tau2s[-1]), SIDE))
    for values, default in zip((tau1s, tau2s), defaults, strict=True):
        values[np.abs(np.log(np.array(values) / default)).argmin()] = default
    return tau1s, tau2s


def prune(hierarchy: Hierarchy, tau2: float) -> Hierarchy:
    """What a fresh run gives with this τ2, from the fresh run with a smaller one."""
    kept: dict[UnitPath, Map] = {(): hierarchy.top}
    for path, grid in hierarchy.maps.items():
        if path and path[:-1] in kept:
            above, unit = hierarchy.locate(path)
            if above.errors[unit] >= tau2 * hierarchy.error0:
                kept[path] = grid
    return replace(hierarchy, maps=kept)


def sweep(
    request: PreviewRequest, tau1s: Sequence[float], tau2s: Sequence[float], columns: Sequence[str] = (),
    progress: Progress = silent,
) -> Iterator[Cell]:  # fmt: skip
    """Every pair as a fresh run would have it, the quickest first. It trains once for each τ1."""
    done, total = 0, len(tau1s) * len(tau2s)

    def report(*_: object) -> None:
        progress(STAGE, done, total)

    for tau1 in sorted(tau1s, reverse=True):
        settings = request.settings.changed({"tau1": tau1, "tau2": min(tau2s)})
        *_, deepest = preview_steps(PreviewRequest(request.folder, request.run, settings), report, fresh=True)
        for tau2 in sorted(tau2s, reverse=True):
            run = _pruned(deepest, tau2)
            yield Cell(tau1, tau2, measure(run), {column: agreement(run, column) for column in columns})
            done += 1
            report()


def suggest(cells: Sequence[Cell], column: str | None = None) -> Suggestion:
    """Of the settings that stay easy to walk through and fit well, the one that agrees or reads best."""

    def number(cell: Cell, name: str) -> float:
        return cell.value(name, column) or 0.0

    easy = [c for c in cells if number(c, "top_units") <= MOST_TOP_UNITS and number(c, "depth") <= MOST_LAYERS]
    errors = [number(cell, "quantisation_error") for cell in easy or cells]
    ceiling = min(errors) + (1 - ENOUGH_FIT) * (max(errors) - min(errors))
    fitting = [cell for cell in easy or cells if number(cell, "quantisation_error") <= ceiling]
    name = "coherence" if cells[0].value("agreement", column) is None else "agreement"
    best = max(fitting, key=lambda cell: (number(cell, name), -number(cell, "units")))
    merit = "label coherence" if name == "coherence" else f"top-map agreement with “{column}”"
    shape = f"have at most {MOST_TOP_UNITS} top units and {MOST_LAYERS} layers, and " if easy else ""
    return Suggestion(
        best,
        f"Of the settings that {shape}fit nearly as well as the best of those (quantisation error up to "
        f"{ceiling:.3f}), it has the highest {merit}: {MEASURES[name].text(best.value(name, column))}.",
    )


def _round(taus: Iterable[float]) -> list[float]:
    return sorted({float(f"{tau:.2g}") for tau in taus})


def _pruned(deepest: Run, tau2: float) -> Run:
    """Only for measuring. A map's labels depend on no map below it, so they hold as they are."""
    record = replace(deepest.record, settings=deepest.settings.changed({"tau2": tau2}))
    hierarchy = prune(deepest.hierarchy, tau2)
    return Run(deepest.workspace, record, space=deepest.space, hierarchy=hierarchy, labels=deepest.known_labels)
