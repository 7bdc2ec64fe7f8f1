"""The question that comes before documents are purged, or several are removed."""

from dash import html

from engine.annotations import searches
from engine.collection import inventory
from engine.collection.notices import some_of
from engine.collection.removal import count_remarks, count_unit_remarks, with_earlier_versions
from engine.workspace.documents import DocumentInfo
from engine.workspace.workspace import Workspace
from explorer.views import page
from explorer.views.components import attributes, counted
from explorer.views.documents.jobs import COMMAND

MOST_NAMED = 500
_WARNINGS = {
    "remove": "They leave the map and the collection. Earlier runs keep them, and you can restore them.",
    "purge": "This erases the text from every run, study and index of this workspace, and keeps it out from now on. "
    "It cannot be undone. Your own files are not touched.",
}


def ask_about(workspace: Workspace, verb: str, chosen: list[DocumentInfo]) -> None:
    """Names each document by title and file. The answer carries their ids, so that no other can be meant by then."""
    latest = workspace.documents.latest()
    only_earlier = all(entry.id != latest[entry.identity].id for entry in chosen)
    consequences: list[str | html.Ul | html.P] = [_named(chosen)]
    if verb == "purge" and (more := _erased_too(workspace, chosen, only_earlier)):
        consequences.append(html.P(f"Also erased: {'; '.join(more)}.", className="notice warn"))
    if only_earlier:
        consequences.append("The latest version stays.")
    page.ask(
        f"{verb.capitalize()} {counted(len(chosen), 'earlier version' if only_earlier else 'document')}?",
        [*consequences, _WARNINGS[verb]],
        page.answer(verb.capitalize(), COMMAND, [verb, [entry.id for entry in chosen]]),
    )


def _named(chosen: list[DocumentInfo]) -> html.Ul:
    rows = [
        html.Li([html.Strong(entry.title), html.P(inventory.facts(entry), className="hint")])
        for entry in chosen[:MOST_NAMED]
    ]
    if unnamed := chosen[MOST_NAMED:]:
        rows.append(html.Li(f"and {len(unnamed):,} more", className="hint"))
    return html.Ul(rows, className="documents-asked", tabIndex=0, **attributes(aria_label="Documents"))


def _erased_too(workspace: Workspace, chosen: list[DocumentInfo], only_earlier: bool) -> list[str]:
    erased, said = with_earlier_versions(workspace, chosen), []
    if others := erased.keys() - {entry.id for entry in chosen}:
        files = some_of(sorted({erased[id].file for id in others}))
        said.append(f"{counted(len(others), 'earlier version')} ({files})")
    if remarks := count_remarks(workspace, erased):
        unless = ", unless the latest version has their words" if only_earlier else ""
        said.append(f"{remarks:,} of the notes and collected passages{unless}")
    if on_units := count_unit_remarks(workspace, erased):
        said.append(f"{on_units:,} of the notes, names and adopted labels of units, which held no other text")
    if searches.stored_terms(workspace):
        said.append("any saved search for words that no other document has")
    return said
