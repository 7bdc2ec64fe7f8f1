"""The two maps that an address names."""

from dataclasses import replace
from typing import Any

from engine.analysis.run_comparison import RunComparison
from engine.browsing.units import Unit
from explorer.address import Address
from explorer.context import Context

_OWN = ("before", "after", "before_map", "after_map")
CHOSEN = ("map", *_OWN)
TOP: dict[str, Any] = dict.fromkeys(("before_map", "after_map", "page"))
"""The changes to the URL that go back to the two top maps."""


def comparison_at(context: Context, address: Address) -> RunComparison:
    """Compares the runs and maps that the address names: by default, the current run with its parent."""
    workspace = context.workspace
    before, after, *paths = (address.extra.get(name, "") for name in _OWN)
    b = context.run(replace(address, run=after))
    parent = next((run.id for run in workspace.runs() if run.id == b.record.parent), b.id)
    return RunComparison(context.run(replace(address, run=str(before or parent))), b, *paths)


def name_of(unit: Unit | None) -> str:
    return f"{unit.title or 'Empty unit'} {unit.path}" if unit else "Elsewhere"
