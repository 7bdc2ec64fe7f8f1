"""lexmap as a library. The names load on first use, so that workers and `--help` import only what they need."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from engine.analysis.measures import measure as measure
    from engine.browsing.descriptions import describe as describe
    from engine.browsing.redlines import redline as redline
    from engine.browsing.similar import compare as compare
    from engine.browsing.similar import similar as similar
    from engine.browsing.units import Unit as Unit
    from engine.browsing.units import show as show
    from engine.curation import remove as remove
    from engine.errors import LexmapError as LexmapError
    from engine.exports.commentary.book import commentary as commentary
    from engine.exports.files import export as export
    from engine.exports.files import frames as frames
    from engine.operations import build as build
    from engine.operations import enrich as enrich
    from engine.operations import tune as tune
    from engine.retrieval.by_meaning import search as search
    from engine.retrieval.more_like import more_like as more_like
    from engine.settings import Settings as Settings
    from engine.workspace.workspace import Run as Run
    from engine.workspace.workspace import Workspace as Workspace

_HOMES = {
    "build": "operations",
    "tune": "operations",
    "enrich": "operations",
    "remove": "curation",
    "show": "browsing.units",
    "describe": "browsing.descriptions",
    "search": "retrieval.by_meaning",
    "more_like": "retrieval.more_like",
    "export": "exports.files",
    "commentary": "exports.commentary.book",
    "frames": "exports.files",
    "measure": "analysis.measures",
    "similar": "browsing.similar",
    "compare": "browsing.similar",
    "redline": "browsing.redlines",
    "Workspace": "workspace.workspace",
    "Run": "workspace.workspace",
    "Unit": "browsing.units",
    "Settings": "settings",
    "LexmapError": "errors",
}
__all__ = list(_HOMES)


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'engine' has no attribute {name!r}")
    return getattr(import_module(f"engine.{_HOMES[name]}"), name)
