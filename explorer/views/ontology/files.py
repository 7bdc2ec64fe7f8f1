"""Importing and exporting the working copy.

A thesaurus is too large for a callback, so imports have their own route.
"""

from typing import Any

import flask
from dash import Dash, Input, dcc

from engine.editing import working_copy
from engine.errors import LexmapError
from engine.ontology.files import FORMATS, MAX_FILE_BYTES, read_ontology_file, write_ontology
from explorer.context import Context
from explorer.views import page
from explorer.views.components import action, attributes, button, counted, menu
from explorer.views.ontology.edits import STARTERS, command_button

_EXPORT = "ontology-export"
_TITLES = {
    "xlsx": "Excel",
    "csv": "CSV",
    "ttl": "SKOS as Turtle",
    "rdf": "SKOS as RDF/XML",
    "replace": "Replace list",
    "weights": "Weight list",
}


def menus() -> list[Any]:
    imports = [
        button("Add a file’s concepts…", **attributes(data_ontology="absorb")),
        button("Replace all with a file…", **attributes(data_ontology="replace")),
        *(
            command_button(f"Add lexmap’s concepts of {subject}", "starter", "", subject=subject)
            for subject in STARTERS
        ),
    ]
    exports = [action(title, _EXPORT, format) for format, title in _TITLES.items()]
    return [menu("Import", imports), menu("Export", exports), dcc.Store(_EXPORT)]


def register_writes(app: Dash, context: Context) -> None:
    @app.callback(Input(_EXPORT, "data"), prevent_initial_call=True)
    def export(sent: dict[str, Any]) -> None:
        format = sent["value"]
        content = write_ontology(working_copy.load(context.workspace).ontology, format)
        page.download(f"{format if FORMATS[format] == '.txt' else 'ontology'}{FORMATS[format]}", content)

    @app.server.put("/ontology/import")
    def import_file() -> dict[str, Any]:
        workspace, asked = context.workspace, flask.request.args
        name, editor_id = asked["name"], asked["editor"]
        try:
            data = flask.request.stream.read(min(flask.request.content_length or 0, MAX_FILE_BYTES + 1))
            file = read_ontology_file(name, data, workspace.documents.languages())
            if asked["how"] == "replace":
                working_copy.replace_all(workspace, file.ontology, f"importing {name}", editor_id)
            else:
                with working_copy.editing(workspace, f"importing {name}", editor_id) as editor:
                    editor.absorb(file.ontology, file.weighted)
        except LexmapError as error:
            return {"message": str(error), "failed": True}
        message = f"Imported {counted(len(file.ontology.concepts), 'concept')} from {name}."
        if faulty := working_copy.load(workspace).problems:
            message += f" Mend {counted(len(faulty), 'red row')} before a rerun."
        return {"message": message, "left_out": file.left_out}
