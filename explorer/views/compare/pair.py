"""The two maps that an address names, and the links that lead to a comparison."""

from dataclasses import replace
from typing import Any

from engine.analysis.run_comparison import RunComparison
from engine.annotations import remarks
from engine.browsing.units import Unit, unit_at
from engine.errors import LexmapError
from engine.som.paths import format_path, parse_path
from engine.tuning.lineage import made_from
from engine.workspace.workspace import Run
from explorer.address import Address
from explorer.context import Context
from explorer.views.comparison_links import TOP

CHOSEN = ("map", "before", "after", "inside")


class NoRunBefore(LexmapError):
    """An address names only one run, and that has no parent."""


def to_maps(compared: RunComparison) -> dict[str, Any]:
    """The changes to the URL that open these two maps of the runs that are being compared."""
    return {**TOP, "inside": _inside(compared) if compared.path_b else None}


def _inside(compared: RunComparison) -> str:
    """A value such as "3-4-points(1,2)". It names the runs, since in others the same path means another unit."""
    return f"{compared.a.id}-{compared.b.id}-{compared.b.record.map}{compared.path_b}"


def comparison_at(context: Context, address: Address) -> RunComparison:
    """Compares the runs and maps that the address names: by default, the current run with its parent."""
    b = context.run(replace(address, run=address.extra.get("after", "")))
    if not (before := address.extra.get("before") or made_from(b.workspace, b.id)):
        raise NoRunBefore(f"Run {b.id} is the first, or the run that it was made from is deleted.")
    top = comparison(context.run(replace(address, run=str(before))), b)
    inside = address.extra.get("inside")
    return next((compared for compared in top.all_layers() if _inside(compared) == inside), top) if inside else top


def comparison(a: Run, b: Run) -> RunComparison:
    """The comparison of the top maps. It is kept until somebody changes a name or a label in either run."""
    named = [(remarks.titles(run), remarks.adopted_labels(run), remarks.region_names(run)) for run in (a, b)]
    return b.recent(("comparison", a.id, a.record.hierarchy, repr(named)), lambda: RunComparison(a, b))


def trail(compared: RunComparison, side: int) -> str:
    """The titles of the units that one of the two maps lies in, from the top. `side` is 0 for before, 1 for after."""
    run, path = (compared.a, compared.b)[side], parse_path((compared.path_a, compared.path_b)[side])
    return " › ".join(unit_at(run, format_path(path[: depth + 1])).title or "Untitled" for depth in range(len(path)))


def name_of(unit: Unit | None) -> str:
    return f"{unit.title or 'Empty unit'} {unit.path}" if unit else "Elsewhere"
