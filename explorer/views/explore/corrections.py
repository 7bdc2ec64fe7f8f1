"""The form in which the owner corrects a document's title, court, number, date and type."""

from typing import Any

from dash import Dash, Input, State, dcc, html, set_props

from engine.workspace.documents import CORRECTABLE, DocumentInfo
from explorer.context import Context
from explorer.views import page
from explorer.views.components import action, attributes, button, dialog, field, static

_DIALOG = "explore-correct"
_ABOUT = f"{_DIALOG}-about"
"""The store to which the button sends the document's id."""
_SHOWN = f"{_DIALOG}-shown"
"""The store with the values that the form opened with."""
_HINTS = {"number": "The docket, application or case number", "date": "Like 2021-03-04, or only the year"}
_TYPES = ("judgment", "order", "decision", "opinion", "statute", "regulation", "directive", "contract", "terms")


def open_button(entry: DocumentInfo) -> html.Button:
    hint = "Correct the title, court, number, date or type"
    return action("Correct", _ABOUT, entry.id, "small quiet", title=hint, **attributes(aria_haspopup="dialog"))


def fixtures() -> list[Any]:
    def entry_field(name: str) -> html.Label:
        suggestions = f"{_DIALOG}-types" if name == "type" else None
        return field(name.capitalize(), dcc.Input(id=f"{_DIALOG}-{name}", list=suggestions), _HINTS.get(name, ""))

    buttons = [
        button("Save", f"{_DIALOG}-save", "primary"),
        button("Cancel", kind="quiet", **attributes(data_close=_DIALOG)),
        button("Take back my corrections", f"{_DIALOG}-reset", "quiet"),
    ]
    return [
        dcc.Store(_ABOUT),
        dcc.Store(_SHOWN),
        dialog(
            _DIALOG,
            "Correct this document",
            html.P("Everyone sees your corrections. They stay when the file is read again.", className="hint"),
            *map(entry_field, CORRECTABLE),
            static(html.Datalist([html.Option(value=kind) for kind in _TYPES], id=f"{_DIALOG}-types")),
            html.Div(buttons, className="row"),
        ),
    ]


def register_writes(app: Dash, context: Context) -> None:
    @app.callback(Input(_ABOUT, "data"), prevent_initial_call=True)
    def fill_and_open(about: dict[str, Any]) -> None:
        documents = context.workspace.documents
        shown = _values(documents.entry(about["value"]))
        set_props(_SHOWN, {"data": shown})
        for name, value in shown.items():
            set_props(f"{_DIALOG}-{name}", {"value": value})
        set_props(f"{_DIALOG}-reset", {"disabled": not documents.corrections(about["value"])})
        page.open_dialog(_DIALOG)

    @app.callback(
        Input(f"{_DIALOG}-save", "n_clicks"),
        *(Input(f"{_DIALOG}-{name}", "n_submit") for name in CORRECTABLE),
        State(_ABOUT, "data"),
        State(_SHOWN, "data"),
        *(State(f"{_DIALOG}-{name}", "value") for name in CORRECTABLE),
        prevent_initial_call=True,
    )
    def save(*arguments: Any) -> None:
        about, shown, *typed = arguments[-2 - len(CORRECTABLE) :]
        # A value that was left as it stood is not saved, so that a better reader or another tab can still improve it.
        values = {name: (text or "").strip() for name, text in zip(CORRECTABLE, typed, strict=True)}
        changed: dict[str, str | None] = {name: text for name, text in values.items() if text != shown[name]}
        if changed.get("title") == "":
            changed["title"] = None
        if changed:
            context.workspace.documents.correct(about["value"], changed)
        _done("Corrected." if changed else "Nothing was changed.")

    @app.callback(Input(f"{_DIALOG}-reset", "n_clicks"), State(_ABOUT, "data"), prevent_initial_call=True)
    def take_back(_: int, about: dict[str, Any]) -> None:
        context.workspace.documents.correct(about["value"], dict.fromkeys(CORRECTABLE))
        _done("Your corrections are taken back.")


def _values(entry: DocumentInfo) -> dict[str, str]:
    known = {"date": entry.metadata.get("year", "")} | entry.metadata | {"title": entry.title}
    return {name: known.get(name, "") for name in CORRECTABLE}


def _done(message: str) -> None:
    page.close_dialog(_DIALOG)
    page.toast(message)
    page.refresh()
