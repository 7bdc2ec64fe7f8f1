"""An evaluator's pages. They are plain Flask, not Dash, because each answer must be acknowledged or else sent again."""

from typing import Any

import flask

from engine.errors import LexmapError
from engine.evaluation import answers
from engine.evaluation.invitations import Guest
from engine.exports.html import DOM_SCRIPT
from explorer.access import guard, refusal
from explorer.resources import ASSETS, PAGES

PAGES_PREFIX = "/study/"
VISIT = "lexmap.visit"
"""The key in the WSGI environment under which the gate hands over the workspace and the evaluator."""

_FILES = {
    **{name: ASSETS / name for name in ("base.css", "study.css", "theme.js", "icon.svg")},
    **{name: PAGES / name for name in ("evaluator.js", "saving.js")},
    DOM_SCRIPT.name: DOM_SCRIPT,
}
_ITEM = "/rounds/<int(max=999):round>/items/<int(max=9999):item>"


def home(evaluator: Guest) -> str:
    return f"{PAGES_PREFIX}{evaluator.id}/"


def create_app() -> flask.Flask:
    app = flask.Flask(__name__, static_folder=None)
    app.config["MAX_CONTENT_LENGTH"] = 100_000
    pages = flask.Blueprint("study", __name__, url_prefix=f"{PAGES_PREFIX}<int:_guest>")

    @pages.get("/")
    def page(_guest: int) -> str:
        return (PAGES / "evaluator.html").read_text("utf-8")

    @pages.get("/files/<name>")
    def file(_guest: int, name: str) -> flask.Response:
        return flask.send_file(_FILES[name]) if name in _FILES else refusal("There is no such file.", 404)

    @pages.get("/overview")
    def overview(_guest: int) -> dict[str, Any]:
        return answers.overview(*flask.request.environ[VISIT])

    @pages.get(_ITEM)
    def show(_guest: int, round: int, item: int) -> dict[str, Any]:
        workspace, evaluator = flask.request.environ[VISIT]
        return answers.show_item(workspace, evaluator, round, item)

    @pages.post(_ITEM)
    def answer(_guest: int, round: int, item: int) -> dict[str, Any]:
        workspace, evaluator = flask.request.environ[VISIT]
        change = flask.request.get_json()
        return {"done": answers.answer(workspace, evaluator, round, item, change if type(change) is dict else {})}

    app.register_blueprint(pages)
    app.register_error_handler(LexmapError, lambda error: refusal(str(error), 409))
    guard(app)
    return app
