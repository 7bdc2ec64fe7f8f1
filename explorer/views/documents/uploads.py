"""The routes to which `assets/documents.js` streams files: begin, put each piece, then finish or cancel."""

import threading
import time
from typing import Any

import flask
from dash import Dash

from engine.collection.uploads import Upload
from engine.errors import LexmapError
from engine.limits import MEGABYTE, UPLOAD_PIECE_BYTES
from explorer.access import refusal
from explorer.context import Context
from explorer.jobs import Job
from explorer.views.documents.jobs import ADD_DOCUMENTS, ADD_METADATA, submit

IDLE_SECONDS = 600
"""An upload that gets no piece for this long counts as abandoned."""


def register(app: Dash, context: Context) -> None:
    routes = flask.Blueprint("uploads", __name__, url_prefix="/uploads")
    receiving: dict[str, Upload] = {}

    def known(upload: Upload | None) -> Upload:
        if upload is None:
            raise LexmapError("The upload was interrupted. Add the files again.")
        return upload

    @routes.errorhandler(LexmapError)
    def refuse(error: LexmapError) -> flask.Response:
        return refusal(str(error), 400)

    @routes.post("")
    def begin() -> dict[str, Any]:
        for other in list(receiving.values()):
            if time.monotonic() > other.touched + IDLE_SECONDS:
                cancel(other.id)
        upload = Upload(context.workspace, flask.request.args.get("size", 0, int))
        receiving[upload.id] = upload
        return {"id": upload.id, "piece": UPLOAD_PIECE_BYTES}

    @routes.put("/<id>")
    def put(id: str) -> dict[str, Any]:
        request = flask.request
        if (request.content_length or 0) > UPLOAD_PIECE_BYTES:
            flask.abort(refusal(f"A piece of an upload may have {UPLOAD_PIECE_BYTES // MEGABYTE} MB at most.", 413))
        known(receiving.get(id)).receive(request.args["name"], request.args.get("offset", 0, int), request.stream)
        return {}

    @routes.post("/<id>")
    def finish(id: str) -> dict[str, Any]:
        upload = known(receiving.pop(id, None))
        task = ADD_METADATA if flask.request.args.get("as") == "metadata" else ADD_DOCUMENTS
        job = submit(context, task, upload.folder, on=upload.workspace)
        threading.Thread(target=discard_after, args=(job, upload), daemon=True).start()
        return {}

    @routes.delete("/<id>")
    def cancel(id: str) -> dict[str, Any]:
        if upload := receiving.pop(id, None):
            upload.discard()
        return {}

    def discard_after(job: Job, upload: Upload) -> None:
        context.jobs.wait(job)
        upload.discard()

    app.server.register_blueprint(routes)
