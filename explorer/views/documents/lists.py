"""What a collection holds: its documents, duplicates, skipped files and removed documents."""

from typing import Any

from dash import Dash, Input, Output, State, dcc, html
from dash.exceptions import PreventUpdate

from engine.collection import inventory
from engine.collection.inventory import InventoryRow
from engine.collection.removal import find_documents
from engine.collection.uploads import has_skipped
from explorer.context import Context
from explorer.views import page
from explorer.views.components import (
    action,
    attributes,
    empty,
    link,
    page_count,
    scroll_to,
    static,
)
from explorer.views.documents.jobs import COMMAND
from explorer.views.documents.question import ask_about

VIEW = "documents-view"
"""The store to which buttons send [list, page]. It stays empty until the dialog is first opened."""
ASK = "documents-ask"
"""The store to which buttons send [verb, document id] for confirming. With no id it means all listed documents."""
PAGE = 50
_LISTS = {
    "documents": ("In the collection", "No documents yet", "Drop files on the left, and lexmap maps them."),
    "duplicates": ("Duplicates", "No duplicates", "Documents with the same content would be listed together here."),
    "skipped": ("Skipped", "Nothing was skipped", "A file that cannot be read is listed here, with the reason."),
    "removed": ("Removed", "Nothing removed is stored", "Earlier runs keep a removed document until you purge it."),
    "versions": ("Earlier versions", "No earlier versions", "Earlier runs keep what a file held before it changed."),
}
"""Each list's title, then the heading and advice to show when it is empty."""


def layout() -> html.Div:
    find = dcc.Input(
        id="documents-filter", type="search", placeholder="Filter by title, file or metadata", debounce=0.25
    )
    return html.Div(
        [
            html.Div(id="documents-tabs"),
            html.Label([html.Span("Filter", className="unseen"), find]),
            html.Div(id="documents-list", className="scroll", tabIndex=0),
            html.Div(id="documents-foot"),
        ],
        className="documents-lists",
    )


def fixtures() -> list[Any]:
    return [dcc.Store(VIEW), dcc.Store(ASK)]


def register(app: Dash, context: Context) -> None:
    @app.callback(
        Output("documents-tabs", "children"),
        Output("documents-list", "children"),
        Output("documents-foot", "children"),
        Input(VIEW, "data"),
        Input("documents-filter", "value"),
        Input(*page.REVISION),
    )
    def draw(view: dict[str, Any] | None, words: str | None, _revision: str) -> tuple[Any, Any, Any]:
        if not view:
            raise PreventUpdate
        (name, number), lists = view["value"], inventory.lists(context.workspace, words or "")
        items = lists[name]
        number = min(number, page_count(len(items), PAGE))
        tabs = [
            action(f"{title} ({len(lists[key]):,})", VIEW, [key, 1], "quiet", **attributes(aria_pressed=key == name))
            for key, (title, *_) in _LISTS.items()
            if lists[key] or key == name or key != "versions"
        ]
        rows = html.Ul([_row(item) for item in items[(number - 1) * PAGE : number * PAGE]], key=f"{name} {number}")
        nothing = empty("Nothing fits", "Try fewer words, or another list.") if words else empty(*_LISTS[name][1:])
        return (
            static(html.Div(tabs, className="documents-tabs")),
            static(rows if items else nothing, scroll_to(f"{name} {number} {words}")),
            static(_foot(context, name, number, len(items), bool(words))),
        )

    @app.callback(
        Input(ASK, "data"),
        State(VIEW, "data"),
        State("documents-filter", "value"),
        prevent_initial_call=True,
    )
    def ask(asked: dict[str, Any], view: dict[str, Any], words: str | None) -> None:
        verb, id = asked["value"]
        listed = inventory.lists(context.workspace, words or "")[view["value"][0]]
        chosen = find_documents(context.workspace, [id] if id else [item.id for item in listed])
        ask_about(context.workspace, verb, chosen)


def _row(item: InventoryRow) -> html.Li:
    def about(verb: str) -> dict[str, Any]:
        return attributes(aria_label=f"{verb} {item.file}")

    elsewhere: dict[str, Any] = dict.fromkeys(("tab", "run", "path", "within", "label", "page", "pane", "at"))
    title = link(item.title, document=item.id, **elsewhere) if item.state == "mapped" else html.Strong(item.title)
    controls = [
        item.state in ("mapped", "waiting")
        and action("Remove", COMMAND, ["remove", [item.id]], "small", **about("Remove")),
        item.state == "removed" and action("Restore", COMMAND, ["restore", [item.id]], "small", **about("Restore")),
        item.id and action("Purge…", ASK, ["purge", item.id], "small danger", **about("Purge")),
    ]
    text = html.Div(
        [title, html.P(item.facts, className="hint"), html.P(item.remark, className="hint") if item.remark else None]
    )
    return html.Li([text, *filter(None, controls)])


def _foot(context: Context, name: str, number: int, total: int, filtered: bool) -> html.Div:
    controls, these = [], "this one" if total == 1 else f"these {total:,}"
    if total and name == "documents" and filtered:
        controls += [action(f"Remove {these}…", ASK, ["remove", None], "small")]
    if total and (name in ("removed", "versions") or (name == "documents" and filtered)):
        controls += [action(f"Purge {these}…", ASK, ["purge", None], "small danger")]
    if name == "skipped" and has_skipped(context.workspace):
        controls += [action("Forget the uploaded ones", COMMAND, ["dismiss", None], "small")]
    last = page_count(total, PAGE)
    steps = [
        action("Previous", VIEW, [name, number - 1], "small", disabled=number == 1),
        html.Span(f"Page {number:,} of {last:,}", className="hint"),
        action("Next", VIEW, [name, number + 1], "small", disabled=number == last),
    ]
    return html.Div(
        [html.Div(controls, className="row"), html.Div(steps * (last > 1), className="row")], className="spread"
    )
