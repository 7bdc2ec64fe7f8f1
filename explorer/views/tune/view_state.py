"""What the URL asks of the Tune tab: a run to start from, changes to its settings, and what to look at."""

from typing import Any

from dash.exceptions import PreventUpdate

from engine.analysis.measures import columns, subject_column
from engine.operations import tuned
from engine.settings import Settings
from engine.som.maps import Map
from engine.som.paths import parse_path
from engine.workspace.workspace import Run
from explorer.address import Address
from explorer.context import Context
from explorer.previews import Preview

SET = "set."
"""The prefix of the URL's parameters that change settings, as in `set.tau1`."""
PRESET = SET + "preset"
MAP, TERM, PANEL, COLUMN = "tune.map", "tune.term", "tune.panel", "tune.column"
NO_COLUMN = "-"
UNCHANGED: dict[str, Any] = {SET: None, MAP: None}
"""The changes to the URL that go back to the run's own settings."""

SESSION = ("tune-session", "data")
"""A store with an id for this page load. Its new previews cancel only its own older ones."""
READY = ("tune-ready", "data")
"""A store with the id of the preview on screen, once all its maps are trained."""
SIZE = ("tune-size", "data")
"""A store with the segments and documents on the preview's top map, on which the default τs depend."""


def size_of(run: Run) -> list[int]:
    """The value of `SIZE` for a run or a preview."""
    return [len(run.hierarchy.top.rows), len(run.space.documents)]


def requested_settings(context: Context, address: Address, only: tuple[str, ...] | None = None) -> tuple[Run, Settings]:
    """Returns the run to start from, and its settings with the URL's changes. `only` names the changes to apply."""
    base = context.run(address)
    changes = {name.removeprefix(SET): value for name, value in address.extra.items() if name.startswith(SET)}
    return base, tuned(base, {name: value for name, value in changes.items() if only is None or name in only})


def shown(context: Context, ready: str | None, search: str | None) -> tuple[Preview, Address]:
    """The preview on screen and the address, for a panel whose callback takes `READY` and a watch as inputs."""
    if ready is None or search is None:
        raise PreventUpdate
    return context.previews.find(ready), Address.parse(search)


def chosen_map(run: Run, address: Address) -> Map:
    """The map that the URL names or, if this run has no such map, the nearest one above it."""
    path = parse_path(address.extra.get(MAP, ""))
    while path not in run.hierarchy.maps:
        path = path[:-1]
    return run.hierarchy.maps[path]


def chosen_column(run: Run, address: Address) -> str | None:
    column = address.extra.get(COLUMN) or subject_column(run)
    return column if column and column in columns(run) else None


def run_name(id: int, name: str) -> str:
    return name or f"Run {id}"
