"""What people write in Explore: their own notes and reading list, and the units' names.

Text is typed in dialogs outside the panels, so that drawing a panel again never loses any.
"""

from typing import Any

from dash import ClientsideFunction, Dash, Input, Output, State, dcc, html, set_props

from engine.annotations import remarks
from engine.annotations.remarks import Remark
from engine.browsing.passages import Passage, collected
from engine.browsing.units import Unit
from explorer.context import Context
from explorer.views import page
from explorer.views.components import action, attributes, button, counted, dialog, empty, field, link
from explorer.views.explore import exports
from explorer.views.explore.lists import COLLECT, Cards, document_link, paged
from explorer.views.explore.view_state import ViewState

_NOTE, _RENAME, _DELETE = "explore-note", "explore-rename", "explore-delete"
"""The ids of three dialogs.

Each has a store `ID-about` for its subject, and a button `ID-save`. The first two have a field `ID-text`.
"""


def fixtures() -> list[Any]:
    def form(id: str, title: str, control: Any, verb: str, kind: str = "primary") -> list[Any]:
        buttons = [button(verb, f"{id}-save", kind), button("Cancel", kind="quiet", **attributes(data_close=id))]
        return [dcc.Store(f"{id}-about"), dialog(id, title, control, html.Div(buttons, className="row"))]

    note = field("Your note", dcc.Textarea(id=f"{_NOTE}-text", rows=7), "Others who use this map do not see it.")
    name = field("Name", dcc.Input(id=f"{_RENAME}-text"), "Everyone sees it. Leave it empty for the computed name.")
    return [
        dcc.Store(COLLECT),
        *form(_NOTE, "Note", note, "Save note"),
        *form(_RENAME, "Rename this unit", name, "Save name"),
        *form(_DELETE, "Delete this?", html.P("What you wrote cannot be brought back."), "Delete", "danger"),
    ]


def _opens(id: str, title: str, kind: str = "quiet small", label: str | None = None, **about: Any) -> html.Button:
    """A button that opens the dialog `id` on the subject `about`."""
    return action(title, f"{id}-about", about, kind, **attributes(data_open=id, aria_label=label))


def rename_button(state: ViewState, unit: Unit) -> html.Button:
    return _opens(_RENAME, "Rename", run=state.run.id, path=unit.path, text=unit.title)


def passage_button(passage: Passage) -> html.Button:
    place = {"document": passage.document.id, "start": passage.start, "end": passage.end}
    return _opens(_NOTE, "Note", "quiet small", f"Note on {passage.pinpoint}", **place)


def of_unit(state: ViewState) -> list[Any]:
    path = state.address.path
    written = [note for note in remarks.notes(state.run, state.context.person) if note.path == path]
    return _notes(state, written, "this unit", run=state.run.id, path=path)


def of_document(state: ViewState, document: int) -> list[Any]:
    id = state.run.entries[document].id
    written = [note for note in remarks.notes(state.run, state.context.person) if note.document == id]
    return _notes(state, written, "this document", document=id)


def _notes(state: ViewState, written: list[Remark], subject: str, **about: Any) -> list[Any]:
    write = _opens(_NOTE, "Write a note", "", None, **about)
    if not written:
        return [empty(f"No notes on {subject}", "A note stays with its content when the map is made again.", write)]
    rows = [html.Li([_subject(state, note) if note.end else None, *_note(note)]) for note in written]
    return [html.Ul(rows, className="rows"), html.Div(write, className="pager")]


def _note(note: Remark) -> list[Any]:
    tools = [_opens(_NOTE, "Edit", remark=note.id, text=note.text), _opens(_DELETE, "Delete", remark=note.id)]
    footer = [html.Span(note.created[:10], className="hint"), html.Div(tools)]
    return [html.P(note.text, className="note"), html.Div(footer, className="spread")]


def _subject(state: ViewState, note: Remark) -> Any:
    if note.path:
        return Cards(state).unit_link(note.path)
    entry = state.run.workspace.documents.entries().get(note.document or "")
    if entry is None or entry.id not in state.run.document_index:
        return html.P(f"About {entry.title if entry else 'something'}, which this run does not have", className="hint")
    pinpoint = html.P(collected(state.run, note).pinpoint, className="hint") if note.end else None
    return html.Div([document_link(entry, note.start), pinpoint])


def desk(state: ViewState) -> list[Any]:
    """The panel with all of a person's notes, or with their reading list."""
    run, person, cards = state.run, state.context.person, Cards(state)

    def passage(remark: Remark) -> html.Li:
        comment = _opens(_NOTE, "Edit comment" if remark.text else "Comment", remark=remark.id, text=remark.text)
        return cards.card(collected(run, remark), remark.text and html.P(remark.text, className="note"), comment)

    if state.address.desk == "notes":
        title, noun, held = "My notes", "note", remarks.notes(run, person)[::-1]
        advice = "Open a unit or a document, and choose Notes."
    else:
        title, noun, held = "Reading list", "passage", remarks.reading_list(run, person)
        advice = "Choose “+ List” beside any passage to collect it here."
    shown, pages = paged(state, held)
    rows = [passage(one) if noun == "passage" else html.Li([_subject(state, one), *_note(one)]) for one in shown]
    close = link("Close", className="button small quiet", desk=None, page=None)
    tools = html.Div([exports.list_menu() if held and noun == "passage" else None, close], className="row")
    return [
        html.Div([html.P(counted(len(held), noun), className="eyebrow"), tools], className="spread"),
        html.H2(title),
        html.Ul(rows, className="rows") if rows else empty("Nothing here yet", advice),
        pages,
    ]


def register(app: Dash, context: Context) -> None:
    _fill_on_opening(app, _NOTE)

    @app.callback(Input(f"{_NOTE}-save", "n_clicks"), *_form_states(_NOTE), prevent_initial_call=True)
    def save_note(_: int, chosen: dict[str, Any], text: str | None) -> None:
        about, workspace, person, text = chosen["value"], context.workspace, context.person, text or ""
        if "remark" in about:
            remarks.edit(workspace, about["remark"], text, person)
        elif "path" in about:
            remarks.note_unit(workspace.run(about["run"]), about["path"], text, person)
        else:
            remarks.note_document(workspace, about["document"], text, person, about.get("start"), about.get("end"))
        set_props(f"{_NOTE}-text", {"value": ""})
        _done(_NOTE, "Note saved.")

    @app.callback(Input(f"{_DELETE}-save", "n_clicks"), State(f"{_DELETE}-about", "data"), prevent_initial_call=True)
    def delete(_: int, chosen: dict[str, Any]) -> None:
        remarks.delete(context.workspace, chosen["value"]["remark"], context.person)
        _done(_DELETE, "Deleted.")

    @app.callback(Input(COLLECT, "data"), prevent_initial_call=True)
    def collect(chosen: dict[str, Any]) -> None:
        workspace, person = context.workspace, context.person
        document, start, end = chosen["value"]["place"]
        remark = remarks.collect(workspace, document, start, end, person)
        if not chosen["value"]["wanted"]:
            if any(held.id == remark and held.text for held in remarks.reading_list(workspace.run(), person)):
                set_props(f"{_DELETE}-about", {"data": {"value": {"remark": remark}}})
                page.open_dialog(_DELETE)
                return
            remarks.delete(workspace, remark, person)
        page.refresh()


def register_writes(app: Dash, context: Context) -> None:
    _fill_on_opening(app, _RENAME)

    @app.callback(
        Input(f"{_RENAME}-save", "n_clicks"),
        Input(f"{_RENAME}-text", "n_submit"),
        *_form_states(_RENAME),
        prevent_initial_call=True,
    )
    def rename(_: int, __: int, chosen: dict[str, Any], text: str | None) -> None:
        remarks.rename_unit(context.workspace.run(chosen["value"]["run"]), chosen["value"]["path"], text or "")
        _done(_RENAME, "Unit renamed.")


def _form_states(id: str) -> tuple[State, State]:
    return State(f"{id}-about", "data"), State(f"{id}-text", "value")


def _fill_on_opening(app: Dash, id: str) -> None:
    """Fills a dialog's field when it opens. The browser does it, so that it is done before the first key is pressed."""
    app.clientside_callback(
        ClientsideFunction("explore", "fill"),
        Output(f"{id}-text", "value"),
        Input(f"{id}-about", "data"),
        State(f"{id}-text", "value"),
        prevent_initial_call=True,
    )


def _done(id: str, message: str) -> None:
    page.close_dialog(id)
    page.toast(message)
    page.refresh()
