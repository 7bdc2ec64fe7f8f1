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
"""A change of τ1 is the parameter `set.tau1`."""
PRESET = SET + "preset"
MAP, TERM, PANEL, COLUMN = "tune.map", "tune.term", "tune.panel", "tune.column"
NO_COLUMN = "-"
UNCHANGED: dict[str, Any] = {SET: None, MAP: None}

SESSION = ("tune-session", "data")
READY = ("tune-ready", "data")
"""The id of the whole preview that is on screen."""


def requested_settings(context: Context, address: Address, only: tuple[str, ...] | None = None) -> tuple[Run, Settings]:
    """The run to start from, and its settings with the URL's changes, or with only these."""
    base = context.workspace.run(address.run)
    changes = {name.removeprefix(SET): value for name, value in address.extra.items() if name.startswith(SET)}
    return base, tuned(base, {name: value for name, value in changes.items() if only is None or name in only})


def shown(context: Context, ready: str | None, search: str | None) -> tuple[Preview, Address]:
    """For a panel's callback, from `READY` and its own watch."""
    if ready is None or search is None:
        raise PreventUpdate
    return context.previews.find(ready), Address.parse(search)


def chosen_map(run: Run, address: Address) -> Map:
    """Other settings may have no such map, and then it is the nearest one above."""
    path = parse_path(address.extra.get(MAP, ""))
    while path not in run.hierarchy.maps:
        path = path[:-1]
    return run.hierarchy.maps[path]


def chosen_column(run: Run, address: Address) -> str | None:
    column = address.extra.get(COLUMN) or subject_column(run)
    return column if column and column in columns(run) else None


def run_name(id: int, name: str) -> str:
    return name or f"Run {id}"
