"""Chromium for tests and benchmarks."""

import os
import shutil
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import urljoin, urlsplit

from playwright.sync_api import sync_playwright
from werkzeug.test import Client

from engine.evaluation import invitations
from explorer.catalogue import Catalogue
from explorer.context import Context
from explorer.gate import Gate
from explorer.server import Server


@contextmanager
def chromium():
    """The one that LEXMAP_CHROMIUM names, else the system's, else Playwright's own."""
    found = (shutil.which(name) for name in ("chromium", "chromium-browser", "google-chrome"))
    path = os.environ.get("LEXMAP_CHROMIUM") or next(filter(None, found), None)
    with sync_playwright() as playwright, playwright.chromium.launch(executable_path=path) as browser:
        yield browser


@contextmanager
def served(workspace, role="owner"):
    """Serves an open workspace from a thread, to browsers that are all signed in as the owner or as one reader.

    Yields the server, whose `url` is that person's home, and which has the `context`.
    """
    with TemporaryDirectory() as folder, closing(Context(Catalogue(Path(folder)))) as context:
        gate = Gate(context, first=context.catalogue.add(workspace).key)
        token = gate.owner.read() if role == "owner" else invitations.invite(workspace, "Rui")

        def signed_in(environ, respond):
            environ["HTTP_COOKIE"] = f"{cookie}; {environ.get('HTTP_COOKIE', '')}"
            return gate(environ, respond)

        with Server(signed_in, port=0) as server:
            joined = Client(gate).post("/join", base_url=server.url, data={"token": token})
            cookie = joined.headers["Set-Cookie"].partition(";")[0]
            server.url, server.context = urljoin(server.url, joined.json["home"]), context
            yield server


@contextmanager
def strict_page(browser, width=1280, height=720, cut_off=False, **options):
    """A page of its own user that fails on any console error or outside request. These gather in `page.faults`.

    Further tabs of that user, from `page.context.new_page()`, are watched too. For a user who is to be `cut_off`, a
    request that fails or is refused is no fault.
    """
    with browser.new_context(viewport={"width": width, "height": height}, **options) as context:
        page = context.new_page()
        page.faults = faults = []

        def check_request(request):
            url = urlsplit(request.url)
            if url.scheme not in ("data", "blob", "file") and url.hostname not in ("127.0.0.1", "localhost"):
                faults.append(f"outside request: {request.url}")

        def check_message(message):
            if message.type == "error" and not (cut_off and message.text.startswith("Failed to load resource")):
                faults.append(message.text)

        context.on("request", check_request)
        context.on("console", check_message)
        context.on("weberror", lambda error: faults.append(str(error.error)))
        yield page
        assert not faults, faults


def accessibility_faults(page):
    """What axe-core finds serious or critical on the page, in the light and in the dark theme."""
    from axe_playwright_python.sync_playwright import Axe

    violations = []
    # Only contrast depends on the theme.
    for scheme, options in (("dark", {"runOnly": ["color-contrast"]}), ("light", {"resultTypes": ["violations"]})):
        page.emulate_media(color_scheme=scheme)
        page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")
        violations += Axe().run(page, options=options).response["violations"]
    serious = [violation for violation in violations if violation["impact"] in ("serious", "critical")]
    return [f"{violation['id']}: {node['html'][:160]}" for violation in serious for node in violation["nodes"]]
