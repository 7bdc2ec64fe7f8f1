"""Every change to the ontology's working copy, from any screen.

A control sends a command, `{"do": name, ...}`, to the store `COMMAND`. That calls the method `name` of `EditCommands`.
"""

import secrets
import time
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass
from typing import Any

from dash import Dash, Input, Output, State, dcc, html, set_props

from engine import Workspace
from engine.editing import synonym_review, working_copy
from engine.errors import LexmapError
from engine.ontology.concepts import Concept, Ontology
from engine.ontology.editor import OntologyEditor
from engine.ontology.files import read_ontology
from engine.ontology.tables import parse_clipboard
from explorer.context import Context
from explorer.resources import SAMPLE_DATA
from explorer.views import page
from explorer.views.components import action, counted, dialog, static

COMMAND = "ontology-command"
DONE = ("ontology-done", "data")
"""A store that is set after each command, to the rows that were unsaved and one to scroll to.

The browser shows an edit before the server has checked it, so those rows are always sent again. `start` in
`assets/ontology.js` then refreshes the page, unless a rerun is waiting.
"""
UNSAVED = ("ontology-unsaved", "data")
"""A store with the ids of the rows in which the grid shows text that the server has not answered for."""
REPORT = "ontology-report"
"""The dialog that says what an import or a paste has left out."""
EDITOR = ("ontology-editor", "data")
"""A store with an id for this browser tab, so that Undo takes back its own edits and nobody else's."""
ADD_DIALOG = "ontology-add"
STARTERS = {"EU law": "eu-law.csv", "cyberlaw": "cyberlaw.csv"}


def stores() -> list[Any]:
    return [
        dcc.Store(COMMAND),
        dcc.Store(DONE[0]),
        dcc.Store(UNSAVED[0], data=[]),
        dialog(REPORT, "Not everything was taken", html.Div(id=f"{REPORT}-body", className="stack")),
        dcc.Store(EDITOR[0], data=secrets.token_hex(8), storage_type="session"),
    ]


def command_button(title: str, do: str, kind: str = "small", hint: str | None = None, **details: Any) -> html.Button:
    """A button that calls the method `do` of `EditCommands` with these details."""
    return action(title, COMMAND, {"do": do, **details}, kind, title=hint)


@dataclass
class EditCommands:
    """The commands of one browser tab. Each returns a message to show, or None if its effect is plain to see."""

    workspace: Workspace
    editor_id: str
    shown: int | None = None
    """The id of a row to scroll to afterwards."""

    def cell(self, ids: list[int], column: str, text: str, seen: str | None = None) -> None:
        with self._editing(f"the {column} of {counted(len(ids), 'concept')}") as editor:
            for id in ids:
                editor.set_cell(id, column, text, seen)

    def paste(self, text: str, column: str = "concept", ids: Sequence[int] = ()) -> str | None:
        with self._editing("pasting" if ids else "adding concepts") as editor:
            named = editor.paste(parse_clipboard(text), column, ids)
        self.shown = next(iter(named), None)
        taken = f"Took {counted(len(named), 'concept')}." if named else "Pasted the cells."
        return self.report(taken, left_out=editor.left_out) if editor.left_out else None

    def add(self, text: str) -> str | None:
        """Pastes the text of the Add dialog, which keeps it until all of it has been accepted."""
        said = self.paste(text)
        page.close_dialog(ADD_DIALOG)
        set_props(f"{ADD_DIALOG}-text", {"value": ""})
        set_props("ontology-search", {"value": ""})
        return said

    def starter(self, subject: str) -> str:
        name = STARTERS[subject]
        ontology = read_ontology(name, (SAMPLE_DATA / "ontologies" / name).read_bytes())
        with self._editing(f"adding the concepts of {subject}") as editor:
            editor.absorb(ontology)
        return f"Added {counted(len(ontology.concepts), 'model-written concept')} of {subject}."

    def weigh(self, names: list[str], weight: float) -> None:
        """Adds these concepts with one weight."""
        with self._editing(f"adding {counted(len(names), 'concept')}") as editor:
            editor.absorb(Ontology(tuple(Concept(name, weight=weight) for name in names)))

    def remove(self, ids: list[int]) -> str:
        with self._editing(f"removing {counted(len(ids), 'concept')}") as editor:
            affected = editor.naming_in_rules(ids)
            editor.delete(ids)
        rules = f" That changes the rules of: {', '.join(affected[:5])}{', …' * (len(affected) > 5)}." * bool(affected)
        return f"Removed {counted(len(ids), 'concept')}.{rules} Undo brings them back."

    def join(self, ids: list[int]) -> str:
        names = [row.name for row in map(working_copy.load(self.workspace).rows.get, ids) if row]
        if len(names) < 2:
            raise LexmapError("Merging takes two concepts or more. Tick the one to keep first, then the others.")
        return self.merge(names[1:], names[0])

    def merge(self, terms: list[str], into: str) -> str:
        with self._editing(f"merging into {into}") as editor:
            concept = editor.merge(terms, into)
        merged = f"“{terms[0]}” now counts" if len(terms) == 1 else f"{len(terms)} terms now count"
        return f"{merged} as “{concept.name}”."

    def boost(self, term: str) -> str:
        with self._editing(f"boosting {term}") as editor:
            concept = editor.boost(term)
        return f"“{concept.name}” now has the weight {concept.weight:g}."

    def ignore(self, term: str) -> str:
        working_copy.ignore_terms(self.workspace, [term], self.editor_id)
        return f"“{term}” will be ignored from the next rerun."

    def reject(self, term: str, concept: str) -> None:
        synonym_review.reject(self.workspace, term, concept, self.editor_id)

    def offer_again(self, term: str, concept: str) -> None:
        synonym_review.offer_again(self.workspace, term, concept)

    def undo(self) -> str:
        return f"Undone: {working_copy.undo(self.workspace, self.editor_id)}."

    def restore(self, version: int | None, run: int | None = None) -> str:
        with_map = working_copy.restore(self.workspace, version, self.editor_id, run)
        page.go(tab="ontology", bench=None, run=self.workspace.current, **page.OTHER_RUN, before=None, after=None)
        name = f"version {version}" if version else "the empty ontology"
        return f"Restored {name} and its map." if with_map else f"Restored {name}. Rerun to see its map."

    def report(self, message: str, failed: bool = False, left_out: Sequence[str] = ()) -> str:
        """Shows the outcome of an import, which has its own route, or a message from the browser's script."""
        if failed:
            raise LexmapError(message)
        if left_out:
            listed = html.Ul([*map(html.Li, dict.fromkeys(left_out))], className="ontology-left-out scroll")
            set_props(f"{REPORT}-body", {"children": static(html.P(f"{message} Left out:"), listed)})
            page.open_dialog(REPORT)
        return message

    def _editing(self, title: str) -> AbstractContextManager[OntologyEditor]:
        return working_copy.editing(self.workspace, title, self.editor_id)


def carry_out(context: Context, command: dict[str, Any], editor_id: str, unsaved: list[int]) -> dict[str, Any]:
    """Carries out a command and shows its message. Returns the new value of `DONE`."""
    commands, details = EditCommands(context.workspace, editor_id), dict(command)
    method: Callable[..., str | None] = getattr(commands, details.pop("do"))
    try:
        if message := method(**details):
            page.toast(message)
    except LexmapError as error:
        page.toast(str(error), trouble=True)
    return {"ids": unsaved, "show": commands.shown, "at": time.time()}


def register_writes(app: Dash, context: Context) -> None:
    @app.callback(Output(*DONE), Input(COMMAND, "data"), State(*EDITOR), State(*UNSAVED), prevent_initial_call=True)
    def run_command(sent: dict[str, Any], editor_id: str, unsaved: list[int]) -> dict[str, Any]:
        return carry_out(context, sent["value"], editor_id, unsaved)
