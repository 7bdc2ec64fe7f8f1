"""The dialogs in which remarks are typed and deleted. They lie outside the panels, so that redrawing loses no text.

Each has a store `ID-about` for its subject, and a button `ID-save`. All but `DELETE` have a field `ID-text`.
"""

from typing import Any

from dash import State, dcc, html

from engine.annotations import remarks
from explorer.context import Context
from explorer.views import page
from explorer.views.components import action, attributes, button, dialog, field

NOTE, RENAME, DELETE = "explore-note", "explore-rename", "explore-delete"
HEADING_DIALOG, COMMENT = "explore-heading", "explore-comment"
SEARCH_NAME = "explore-search-name"


def fixtures() -> list[Any]:
    note = field("Your note", dcc.Textarea(id=f"{NOTE}-text", rows=7), "Others who use this map do not see it.")
    name = field("Name", dcc.Input(id=f"{RENAME}-text"), "Everyone sees it. Leave it empty for the computed name.")
    heading = field("Your heading", dcc.Input(id=f"{HEADING_DIALOG}-text"), "It becomes a heading of your memo.")
    comment = field(
        "Your comment", dcc.Textarea(id=f"{COMMENT}-text", rows=7), "It follows the quotation in your memo."
    )
    search = field("Name", dcc.Input(id=f"{SEARCH_NAME}-text"), "It is saved with its filters, and only for you.")
    return [
        *_form(SEARCH_NAME, "Name this search", [_unsaved_hint(SEARCH_NAME), search], "Save"),
        *_form(HEADING_DIALOG, "Heading", [_unsaved_hint(HEADING_DIALOG), heading], "Save heading"),
        *_form(NOTE, "Note", [_unsaved_hint(NOTE), note], "Save note"),
        *_form(COMMENT, "Comment", [_unsaved_hint(COMMENT), comment], "Save comment"),
        *_form(RENAME, "Rename", [_unsaved_hint(RENAME), name], "Save name"),
        *_form(DELETE, "Delete this?", [html.P("What you wrote cannot be brought back.")], "Delete", "danger"),
    ]


def _form(id: str, title: str, body: list[Any], verb: str, kind: str = "primary") -> list[Any]:
    cancel = button("Cancel", kind="quiet", **attributes(data_close=id, data_abandon=""))
    buttons = html.Div([button(verb, f"{id}-save", kind), cancel], className="row")
    return [dcc.Store(f"{id}-about"), dialog(id, title, *body, buttons)]


def _unsaved_hint(id: str) -> html.P:
    said = "This is what you typed last time. It is not saved."
    return html.P(said, id=f"{id}-unsaved", className="notice warn", hidden=True)


def opens(id: str, title: str, kind: str = "quiet small", label: str | None = None, **about: Any) -> html.Button:
    """A button that opens the dialog `id` on the subject `about`. `assets/explore.js` puts its "text" in the field."""
    more = attributes(data_open=id, data_fill=None if id == DELETE else "", aria_label=label)
    return action(title, f"{id}-about", about, kind, **more)


def form_states(id: str) -> tuple[State, State]:
    return State(f"{id}-about", "data"), State(f"{id}-text", "value")


def edit(context: Context, about: dict[str, Any], text: str, saved: str) -> str:
    """Changes the text of a note or a comment. Returns `saved`, or what to say if another page has changed it too."""
    stored = remarks.edit(context.workspace, about["remark"], text, context.person, seen=about["text"])
    return saved if stored == text.strip() else "You had also changed this on another page, so it now has both texts."


def done(id: str, message: str) -> None:
    page.close_dialog(id)
    page.toast(message)
    page.refresh()
