"""The screens and panels, and the table that says where each appears and for whom.

A view is a module of this package with a line in `VIEWS`. It offers:

    layout(context, address)        what to show. It is mounted only while it is open.
    register(app, context)          optional: callbacks that read, or write only a person's own things.
    register_writes(app, context)   optional: callbacks that write shared things. Only the owner's app has them.
    stores()                        optional: stores and dialogs to keep in the page at all times.

Its place is one of:

    "tab"       fills the page below the header. Laid out again only when the tab or the collection changes.
    "header"    sits in the header. Laid out once for each page load, with an empty address.
    "document"  a pane of Explore's document panel, for `address.document`. It may call `page.mark_documents`.
    "label"     small buttons beside the chosen label in Explore's unit panel, for `address.label`. They are drawn
                inside `components.static`: use `components.action`, with the store and any dialog in `stores()`.
    "notice"    a line under Explore's map. Laid out with the tab.

Start every id with the view's name. `page` has what ties a view to the URL and to the shell, `components` the
shared controls, and `assets/base.css` the colours and classes. A view's own styles go in `assets/<name>.css`.
A `LexmapError` raised in any callback is shown to the user as it is.
"""

import importlib
from dataclasses import dataclass
from types import ModuleType
from typing import Literal

from explorer.context import Role

Place = Literal["tab", "header", "document", "label", "notice"]


@dataclass(frozen=True)
class View:
    name: str
    """Its module in this package. For a tab or a pane, also its name in the URL."""
    title: str
    place: Place
    roles: tuple[Role, ...] = ("owner",)
    listed: bool = True
    """False for a tab that only links lead to."""

    @property
    def module(self) -> ModuleType:
        return importlib.import_module(f"{__name__}.{self.name}")


VIEWS = [
    View("documents", "Documents", "header"),
    View("explore", "Explore", "tab", ("owner", "reader")),
    View("ontology", "Ontology", "tab"),
    View("tune", "Tune", "tab"),
    View("evaluate", "Evaluate", "tab"),
    View("sharing", "Share", "header", ("owner", "reader")),
    View("compare", "Before and after", "tab", listed=False),
    View("ontology.label_actions", "Boost, ignore or merge", "label"),
    View("ontology.outdated", "Out of date", "notice"),
    View("similar", "Similar", "document", ("owner", "reader")),
]


def views_for(role: Role, place: Place | None = None) -> list[View]:
    return [view for view in VIEWS if role in view.roles and place in (None, view.place)]
