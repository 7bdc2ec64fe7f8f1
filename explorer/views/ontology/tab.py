"""The Ontology tab: the concepts in a grid beside the map, synonyms from the WordSOM, and earlier versions."""

from typing import Any

from dash import Dash, html

from explorer.address import Address
from explorer.context import Context
from explorer.views.components import empty, static, tabs
from explorer.views.ontology import concept_map, earlier, edits, files, rerun, table, versions, words
from explorer.views.page import Piece, map_switch

_SUBTABS = {"concepts": ("Concepts", table), "synonyms": ("Find synonyms", words), "versions": ("Versions", versions)}


def _chosen(address: Address) -> str:
    return bench if (bench := address.extra.get("bench", "")) in _SUBTABS else "concepts"


def _draw_tabs(context: Context, address: Address) -> Any:
    titles = {name: title for name, (title, _) in _SUBTABS.items()}
    parts = tabs("bench", titles, _chosen(address), "Parts of the ontology", page=None)
    return static(parts, map_switch(address, words=None))


def _draw_subtab(context: Context, address: Address) -> Any:
    run, module = context.run(address), _SUBTABS[_chosen(address)][1]
    if module is table and run.record.ontology != context.workspace.run().record.ontology:
        module = earlier
    # With the run in its key, the part is mounted anew for another run, and so asks for its contents again.
    return html.Div(module.layout(), className="contents", key=f"{module.__name__} {run.id} {run.record.map}")


_TABS = Piece("ontology-tabs", ("bench", "map"), _draw_tabs, refreshes=False)
_SUBTAB = Piece("ontology-bench", ("bench", "run"), _draw_subtab, refreshes=False)


def layout(context: Context, address: Address) -> html.Div:
    if context.workspace.current is None:
        return empty("No map yet", "An ontology steers a map. Add documents first.")
    if context.workspace.holds_vectors:
        return empty("No ontology for vectors", "An ontology works on text, and this collection is SOMLib vectors.")
    rerun.warm(context)
    head = html.Div([_TABS.layout("row ontology-tabs"), rerun.STATUS.layout("row")], className="ontology-head spread")
    return html.Div([head, _SUBTAB.layout("ontology-bench")], className="ontology")


def stores() -> list[Any]:
    return [*edits.stores(), *rerun.stores()]


def register(app: Dash, context: Context) -> None:
    for part in (_TABS, _SUBTAB, table, concept_map, words, versions.LIST, earlier.LIST):
        part.register(app, context)


def register_writes(app: Dash, context: Context) -> None:
    for part in (edits, table, files, rerun):
        part.register_writes(app, context)
