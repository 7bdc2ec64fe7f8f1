"""An evaluator's pages. They are plain Flask, not Dash, because each answer must be acknowledged or else sent again."""

from typing import Any

import flask

from engine.errors import LexmapError
from engine.evaluation import answers
from engine.evaluation.invitations import Guest
from engine.exports.html import DOM_SCRIPT
from engine.workspace.workspace import Workspace
from explorer.access import guard, refusal
from explorer.resources import ASSETS, PAGES
from explorer.visits import current_visit

_FILES = {
    **{name: ASSETS / name for name in ("base.css", "study.css", "theme.js", "connection.js", "icon.svg")},
    **{name: PAGES / name for name in ("evaluator.js", "saving.js")},
    DOM_SCRIPT.name: DOM_SCRIPT,
}
_ITEM = "/rounds/<int(max=999):round>/items/<int(max=9999):item>"


def create_app() -> flask.Flask:
    app = flask.Flask(__name__, static_folder=None)
    app.config["MAX_CONTENT_LENGTH"] = 100_000

    @app.get("/")
    def page() -> str:
        return (PAGES / "evaluator.html").read_text("utf-8")

    @app.get("/files/<name>")
    def file(name: str) -> flask.Response:
        return flask.send_file(_FILES[name]) if name in _FILES else refusal("There is no such file.", 404)

    @app.get("/overview")
    def overview() -> dict[str, Any]:
        return answers.overview(*_evaluating())

    @app.get(_ITEM)
    def show(round: int, item: int) -> dict[str, Any]:
        return answers.show_item(*_evaluating(), round, item)

    @app.post(_ITEM)
    def answer(round: int, item: int) -> dict[str, Any]:
        change = flask.request.get_json()
        return answers.answer(*_evaluating(), round, item, change if type(change) is dict else {})

    app.register_error_handler(LexmapError, lambda error: refusal(str(error), 409))
    guard(app)
    return app


def _evaluating() -> tuple[Workspace, Guest]:
    visit = current_visit()
    assert visit.guest
    return visit.collection.workspace, visit.guest
