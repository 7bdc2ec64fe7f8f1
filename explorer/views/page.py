"""The router: it ties each part of the page to the URL.

A click changes the URL (`components.link`, `components.choice`, or `go` from a callback). Each `Piece` of the page
names the parameters that it depends on, and is drawn again only when one of them changes or after `refresh`:

    LIST = Piece("study-list", ("run", "page"), draw_list)     # draw_list(context, address) -> components
    def layout(context, address): return html.Div([LIST.layout()])
    def register(app, context): LIST.register(app, context)

For outputs other than children, put a `watch` in the layout and take its "search" as an Input. Any callback can read
the whole address with `Address.parse` from `State(*URL)`.

The functions below `Piece` act on the page from inside any callback, which needs no Output for them.
"""

import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from dash import Dash, Input, Output, dcc, html, set_props
from dash.development.base_component import Component
from dash.exceptions import PreventUpdate

from engine.errors import LexmapError
from explorer.address import Address
from explorer.context import Context
from explorer.point_maps import PointsPending
from explorer.views.components import action, attributes, button, dialog, empty, link, parameters, scripted, static

URL = ("url", "search")
"""The property that holds the whole query string."""
REVISION = ("revision", "data")
"""A store that changes at each `refresh`."""
GLANCE = "header-glance"
"""A store that `assets/shell.js` changes now and then, so that the page learns of what was done elsewhere."""
MARKS = ("marks", "data")
"""A store with the documents that `mark_documents` last named."""
POINTS_READY = "points-ready"
"""A store that changes when the point map that the address waits for has been made, or has failed."""
POINTS_MISSED = "points-missed"
"""A store that changes when a part of the page was drawn without the point map that it needs."""
MAKE_AGAIN = "points-again"
NEW_QUESTION: dict[str, Any] = dict.fromkeys(
    ("tab", "path", "within", "section", "page", "label", "desk", "draft", "document", "pane", "at", "colour")
) | dict.fromkeys(("by", "like", "marked"))
"""The changes to the URL that go back to the top map, as a new search does. The run and the filters stay."""
OTHER_RUN: dict[str, Any] = dict.fromkeys(("path", "within", "label", "page"))
"""The changes to the URL that go with a change of run, in which the same path means another unit."""
OTHER_MAP: dict[str, Any] = {**OTHER_RUN, "section": None, "colour": None}
"""The same for a change of map. The search, the filters and the open document stay."""
_QUESTION = "question"


def watch(id: str, names: Sequence[str]) -> Component:
    """An invisible component that triggers callbacks when one of these parameters of the URL changes.

    Its property "search" is None at first, then the whole query string. A name that ends in a dot, such as "filter.",
    stands for all that start with it, and "run" also for "map" and "language".
    """
    return scripted("Watch", id=id, names=[*names, *["map", "language"] * ("run" in names)], search=None)


@dataclass(frozen=True)
class Piece:
    """A part of the page that is a function of some of the URL's parameters. A `LexmapError` shows in its place."""

    id: str
    names: Sequence[str]
    """The parameters of the URL that it depends on."""
    draw: Callable[[Context, Address], Any]
    refreshes: bool = True
    """Whether `refresh` draws it again."""
    also: Sequence[str] = ()
    """The ids of further stores whose changes draw it again."""

    def layout(self, className: str = "") -> html.Div:
        return html.Div(
            [watch(f"{self.id}-watch", self.names), html.Div(id=self.id, className=className)], className="contents"
        )

    def register(self, app: Dash, context: Context) -> None:
        ids = [*[REVISION[0]] * self.refreshes, *[POINTS_READY] * ("run" in self.names), *self.also]
        stores = [Input(id, "data") for id in ids]

        @app.callback(Output(self.id, "children"), Input(f"{self.id}-watch", "search"), *stores)
        def draw(search: str | None, *_: object) -> Any:
            if search is None:
                raise PreventUpdate
            try:
                return self.draw(context, Address.parse(search))
            except LexmapError as error:
                return problem(error)


def map_switch(address: Address, **also: Any) -> Component:
    """The control that changes between the subject map and the point map."""
    hints = {"subjects": "What the documents are about", "points": "What single passages decide or provide"}
    links = [
        link(map.capitalize(), None, hint, map == (address.map or "subjects"), **OTHER_MAP, **also, map=map)
        for map, hint in hints.items()
    ]
    return html.Nav(links, className="switch", **attributes(aria_label="Which map"))


def draw_again_when_ready(pending: PointsPending) -> None:
    """Call it on drawing without the point map, which may be finished before the page has begun to poll for it."""
    if pending.job.state != "failed":
        set_props(POINTS_MISSED, {"data": str(time.time_ns())})


def problem(error: LexmapError) -> Component:
    if isinstance(error, PointsPending):
        draw_again_when_ready(error)
        if error.job.state == "failed":
            return empty("The point map could not be made", str(error), action("Try again", MAKE_AGAIN, None))
        return empty(
            "Gathering the points",
            "Passages on one point of law are being brought together. The map will show by itself.",
        )
    return empty("This cannot be shown", str(error), html.A("Go to the start", href="./", className="button"))


def fixtures() -> list[Component]:
    """The components that the functions below need in the page."""
    return [
        scripted("Watch", id=URL[0], names=[""], search=None),
        scripted("Commands", id="commands"),
        dcc.Store(REVISION[0]),
        dcc.Store(MARKS[0]),
        dcc.Store(POINTS_READY),
        dcc.Store(POINTS_MISSED),
        dcc.Download("download"),
        dialog(_QUESTION, "Are you sure?", html.Div(id=f"{_QUESTION}-body", className="stack")),
    ]


def go(**changes: Any) -> None:
    """Change parameters of the URL, as a click on a link would. None removes one."""
    _send_command("go", parameters(changes))


def refresh() -> None:
    """Say that the workspace has changed, so that every piece is drawn again."""
    set_props(REVISION[0], {"data": str(time.time_ns())})


def load(url: str) -> None:
    """Leave this page for another, such as that of another collection."""
    _send_command("load", url)


def pin_run(named: str, id: int) -> None:
    """Put a run's id into an address that names it otherwise, or not at all. Back does not stop at the change."""
    _send_command("pin", [named, str(id)])


def ask(question: str, consequences: Sequence[str | Component], *answers: html.Button) -> None:
    """Ask before a step that cannot be undone. Each of the `answers` is made by `answer`, and Cancel is added."""
    cancel = button("Cancel", kind="quiet", **attributes(data_close=_QUESTION))
    said = [html.P(part) if isinstance(part, str) else part for part in consequences]
    parts = [html.Strong(question), *said, html.Div([*answers, cancel], className="row")]
    set_props(f"{_QUESTION}-body", {"children": static(*parts)})
    open_dialog(_QUESTION)


def answer(title: str, store: str, value: Any, kind: str = "danger") -> html.Button:
    """A `components.action` that also closes the question."""
    return action(title, store, value, kind, **attributes(data_close=_QUESTION))


def open_dialog(id: str) -> None:
    _send_command("open", id)


def close_dialog(id: str) -> None:
    _send_command("close", id)


def toast(message: str, trouble: bool = False) -> None:
    """Show one line for a few seconds."""
    _send_command("toast", {"message": message, "trouble": trouble})


def download(filename: str, content: bytes) -> None:
    set_props("download", {"data": dcc.send_bytes(content, filename)})


def mark_documents(address: Address, documents: Sequence[str]) -> None:
    """Mark these documents on Explore's map, for as long as the same pane of the same document is open."""
    set_props(MARKS[0], {"data": {"document": address.document, "pane": address.pane, "ids": list(documents)}})


def refuse_to_wait(stage: str, done: int, total: int) -> None:
    """A `Progress` that gives up at once. Without it, a write would wait for the lock until a whole build had ended."""
    raise LexmapError("A build is writing to this workspace. Try again when it has ended.")


def _send_command(name: str, value: Any) -> None:
    # The time makes a command differ from the same one given before.
    set_props("commands", {name: [value, str(time.time_ns())]})
