"""Fixtures for tests in a real browser.

def test_something(page, serve, workspace):
    page.goto(serve(workspace).url + "?tab=tune")
"""

from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from tests.browser.driving import chromium, served, strict_page

expect.set_options(timeout=20_000)


@pytest.fixture(scope="package")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def serve():
    """Call it with an open workspace, and perhaps a role, for a server that has `url` and `context`."""
    with ExitStack() as stack:
        yield lambda workspace, role="owner": stack.enter_context(served(workspace, role))


@pytest.fixture
def new_page(browser, serve):
    """Call it for each further user. It depends on `serve` so that pages close before their servers."""
    with ExitStack() as stack:
        yield lambda **options: stack.enter_context(strict_page(browser, **options))


@pytest.fixture
def page(new_page):
    return new_page()
