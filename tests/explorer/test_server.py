import httpx
import pytest

from engine.errors import LexmapError
from explorer import server
from explorer.app import create_app
from explorer.context import Context
from explorer.server import Server


@pytest.fixture(scope="module")
def running():
    with Server(create_app(Context(None)).server, port=0) as running:
        yield running


def get(running, route="", **headers):
    return httpx.get(running.url + route, headers=headers, trust_env=False)


def test_pages_may_load_nothing_from_elsewhere(running):
    response = get(running)
    assert response.status_code == 200
    assert response.headers["Content-Security-Policy"].startswith("default-src 'self'; script-src 'self' 'sha256-")
    assert response.headers["Cache-Control"] == "no-store"


@pytest.mark.parametrize("route", ["", "_dash-layout", "assets/base.css", "plotly.js"])
def test_unknown_hosts_and_other_sites_are_refused(running, route):
    assert get(running, route, Host="elsewhere.invalid").status_code == 400
    for origin in ("http://elsewhere.invalid", "null", "http://127.0.0.1:1"):
        assert get(running, route, Origin=origin).status_code == 403


def test_a_taken_port_is_passed_over_unless_it_was_asked_for(running, monkeypatch):
    taken = httpx.URL(running.url).port
    monkeypatch.setattr(server, "DEFAULT_PORT", taken)
    with Server(lambda environ, respond: []) as second:
        assert second.url != running.url
    with pytest.raises(LexmapError, match="--port"):
        Server(lambda environ, respond: [], port=taken)
