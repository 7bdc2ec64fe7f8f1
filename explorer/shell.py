"""The HTML page around a Dash app, and the scripts and styles that it loads. It loads little before the first map."""

import re
from functools import cache
from pathlib import Path
from typing import Any
from urllib.parse import quote

import flask
from dash import Dash
from plotly.offline import get_plotlyjs

from engine.exports.html import DOM_SCRIPT
from explorer.resources import ASSETS

_INDEX = """<!DOCTYPE html>
<html lang="en">
<head>{%metas%}<title>{%title%}</title><link rel="icon" href="data:image/svg+xml,ICON">
<script src="plotly.js" id="plotly-script" async></script>
<script src="assets/theme.js"></script><link rel="stylesheet" href="assets/all.css">{%css%}</head>
<body>{%app_entry%}{%config%}{%scripts%}<script src="assets/all.js"></script>{%renderer%}</body>
</html>"""
_MOUNT = "PERSONS-HOME"
_UNUSED = re.compile(r'<script src="[^"]*/dash/dash_table/[^"]*"></script>')
"""Dash's own table."""
_NEEDED_BY = {"dash_ag_grid": b'"namespace":"dash_ag_grid"', "polyfill": b'"type":"Graph"'}
"""The libraries that `assets/dash_callbacks.js` loads only when an answer has such a component.

`dcc.Graph` takes `regeneratorRuntime` from Dash's polyfill.
"""
_ON_DEMAND = re.compile(rf'<script (src="[^"]*/_dash-component-suites/[^"]*?({"|".join(_NEEDED_BY)})[^"]*")></script>')


class Shell(Dash):
    """A Dash app that is served at many paths. Dash takes one prefix for its URLs, which is filled in for each page."""

    def __init__(self, name: str, **options: Any) -> None:
        super().__init__(
            name,
            requests_pathname_prefix=f"/{_MOUNT}/",
            routes_pathname_prefix="/",
            # A browser would ask for the icon's file again at each change of the address.
            index_string=_INDEX.replace("ICON", quote((ASSETS / "icon.svg").read_bytes())),
            assets_folder=str(ASSETS),
            include_assets_files=False,
            **options,
        )
        for path, view in {"/plotly.js": _plotly, "/assets/all.js": _scripts, "/assets/all.css": _styles}.items():
            self.server.add_url_rule(path, view_func=view)
        self.server.after_request(_name_libraries)

    def interpolate_index(self, *args: Any, **parts: Any) -> str:
        scripts = _ON_DEMAND.sub(r'<template data-library="\2" data-\1></template>', _UNUSED.sub("", parts["scripts"]))
        page: str = super().interpolate_index(*args, **(parts | {"scripts": scripts}))
        return page.replace(_MOUNT, flask.request.script_root.removeprefix("/"))


def _name_libraries(response: flask.Response) -> flask.Response:
    if response.is_json and not response.is_streamed:
        answer = response.get_data()
        response.headers["Lexmap-Libraries"] = " ".join(name for name, sign in _NEEDED_BY.items() if sign in answer)
    return response


def _scripts() -> flask.Response:
    """All but the theme's, which the page's head has."""
    own = [file for file in sorted(ASSETS.glob("*.js")) if file.name != "theme.js"]
    return _joined([DOM_SCRIPT, *own], "text/javascript")


def _styles() -> flask.Response:
    return _joined(sorted(ASSETS.glob("*.css")), "text/css")


def _joined(files: list[Path], media_type: str) -> flask.Response:
    """Several files as one, since a browser asks for only six at a time. It asks again whether they have changed."""
    response = flask.Response(b"\n".join(file.read_bytes() for file in files), mimetype=media_type)
    response.cache_control.no_cache = True
    response.add_etag()
    response.make_conditional(flask.request)
    return response


def _plotly() -> flask.Response:
    """Serves plotly.js. The page's head asks for it, so that it loads while Dash starts and not at the first chart."""
    response = flask.Response(_plotly_script(), mimetype="text/javascript")
    response.cache_control.max_age = 86400
    return response


@cache
def _plotly_script() -> bytes:
    # With this comment Chrome and Edge compile the script in the background, not bit by bit while the page waits.
    return b"//# allFunctionsCalledOnLoad\n" + get_plotlyjs().encode()
