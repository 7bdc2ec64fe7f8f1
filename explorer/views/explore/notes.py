"""What people write in Explore: their own notes and reading list, and the units' names."""

from typing import Any

from dash import Dash, Input, State, dcc, html, set_props

from engine.annotations import remarks
from engine.annotations.remarks import Remark
from engine.browsing.passages import Passage, collected
from engine.browsing.regions import Region
from engine.browsing.units import Unit
from explorer.context import Context
from explorer.views import page
from explorer.views.components import counted, empty, link
from explorer.views.explore import names, remark_dialogs
from explorer.views.explore.lists import COLLECT, Cards, document_link, paged, whereabouts
from explorer.views.explore.remark_dialogs import DELETE, NOTE, RENAME, done, edit, form_states, opens
from explorer.views.explore.view_state import ViewState


def fixtures() -> list[Any]:
    return [dcc.Store(COLLECT), *names.fixtures(), *remark_dialogs.fixtures()]


def rename_button(state: ViewState, unit: Unit) -> html.Button:
    return opens(RENAME, "Rename", **_unit_of(state, unit.path), text=unit.title)


def rename_region_button(state: ViewState, region: Region) -> html.Button:
    about = _unit_of(state, region.units[0].path)
    return opens(
        RENAME, "✎", "quiet small icon", f"Rename the region {region.name}", **about, region=True, text=region.name
    )


def _unit_of(state: ViewState, path: str) -> dict[str, Any]:
    return {"run": state.run.id, "map": state.run.record.map, "path": path}


def passage_button(passage: Passage) -> html.Button:
    place = {"document": passage.document.id, "start": passage.start, "end": passage.end}
    return opens(NOTE, "Note", "quiet small", f"Note on {passage.pinpoint or 'this passage'}", **place)


def of_unit(state: ViewState) -> list[Any]:
    path = state.address.path
    written = [note for note in remarks.notes(state.run, state.context.person) if note.path == path]
    return _notes(state, written, "this unit", **_unit_of(state, path))


def of_document(state: ViewState, document: int) -> list[Any]:
    entry, notes = state.run.entries[document], remarks.notes(state.run, state.context.person)
    written = [note for note in notes if note.document and state.run.version_of(note.document) == entry]
    return _notes(state, written, "this document", document=entry.id)


def _notes(state: ViewState, written: list[Remark], subject: str, **about: Any) -> list[Any]:
    write = opens(NOTE, "Write a note", "", None, **about)
    if not written:
        return [empty(f"No notes on {subject}", "A note stays with its content when the map is made again.", write)]
    rows = [html.Li([_subject(state, note) if note.end else None, *_note(note)]) for note in written]
    return [html.Ul(rows, className="rows"), html.Div(write, className="pager")]


def _note(note: Remark) -> list[Any]:
    tools = [opens(NOTE, "Edit", remark=note.id, text=note.text), opens(DELETE, "Delete", remark=note.id)]
    footer = [html.Span(note.created[:10], className="hint"), html.Div(tools)]
    return [html.P(note.text, className="note"), html.Div(footer, className="spread")]


def _subject(state: ViewState, note: Remark) -> Any:
    if not note.document:
        return names.unit_of(state, note)
    entry = state.run.workspace.documents.entry(note.document)
    passage = collected(state.run, note) if note.end else None
    if note.is_waiting:
        quote = Cards(state).excerpt(passage, 320) if passage else None
        return html.Div([html.Strong(entry.title), quote, why_waiting(state, note)])
    return html.Div([document_link(entry, note.start), html.P(whereabouts(passage)) if passage else None])


def why_waiting(state: ViewState, remark: Remark) -> html.P | None:
    """For a remark on a document or on its words."""
    if not remark.is_waiting:
        return None
    has_document = state.run.version_of(remark.document or "")
    reason = "This run's version of the document lacks these words." if has_document else "This run lacks the document."
    return html.P([html.Span("Waiting", className="badge warn"), f" {reason}"], className="hint waiting")


def desk(state: ViewState) -> list[Any]:
    """The panel with all of a person's notes, or the units' names."""
    if state.address.desk == names.DESK:
        return names.desk(state)
    held = remarks.notes(state.run, state.context.person)[::-1]
    shown, pages = paged(state, held)
    rows = [html.Li([_subject(state, note), *_note(note)]) for note in shown]
    close = link("Close", className="button small quiet", desk=None, page=None)
    advice = "Open a unit or a document, and choose Notes."
    return [
        html.Div([html.P(counted(len(held), "note"), className="eyebrow"), close], className="spread"),
        html.H2("My notes"),
        html.Ul(rows, className="rows") if rows else empty("Nothing here yet", advice),
        pages,
    ]


def register(app: Dash, context: Context) -> None:
    names.register(app, context)

    @app.callback(Input(f"{NOTE}-save", "n_clicks"), *form_states(NOTE), prevent_initial_call=True)
    def save_note(_: int, chosen: dict[str, Any], text: str | None) -> None:
        about, workspace, person, text = chosen["value"], context.workspace, context.person, text or ""
        said = "Note saved."
        if "remark" in about:
            said = edit(context, about, text, said)
        elif "path" in about:
            remarks.note_unit(workspace.run(about["run"], about["map"]), about["path"], text, person)
        else:
            remarks.note_document(workspace, about["document"], text, person, about.get("start"), about.get("end"))
        set_props(f"{NOTE}-text", {"value": ""})
        done(NOTE, said)

    @app.callback(Input(f"{DELETE}-save", "n_clicks"), State(f"{DELETE}-about", "data"), prevent_initial_call=True)
    def delete(_: int, chosen: dict[str, Any]) -> None:
        remarks.delete(context.workspace, chosen["value"]["remark"], context.person)
        done(DELETE, "Deleted.")

    @app.callback(Input(COLLECT, "data"), prevent_initial_call=True)
    def collect(chosen: dict[str, Any]) -> None:
        workspace, person = context.workspace, context.person
        document, start, end = chosen["value"]["place"]
        remark = remarks.collect(workspace, document, start, end, person)
        if not chosen["value"]["wanted"]:
            if any(held.id == remark and held.text for held in remarks.reading_list(workspace.run(), person)):
                set_props(f"{DELETE}-about", {"data": {"value": {"remark": remark}}})
                page.open_dialog(DELETE)
                return
            remarks.delete(workspace, remark, person)
        page.refresh()


def register_writes(app: Dash, context: Context) -> None:
    names.register_writes(app, context)

    @app.callback(
        Input(f"{RENAME}-save", "n_clicks"),
        Input(f"{RENAME}-text", "n_submit"),
        *form_states(RENAME),
        prevent_initial_call=True,
    )
    def rename(_: int, __: int, chosen: dict[str, Any], text: str | None) -> None:
        about = chosen["value"]
        name = remarks.rename_region if "region" in about else remarks.rename_unit
        name(context.workspace.run(about["run"], about["map"]), about["path"], text or "")
        done(RENAME, "Region renamed." if "region" in about else "Unit renamed.")
