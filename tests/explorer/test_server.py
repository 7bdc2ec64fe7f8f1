import mimetypes
import re

import httpx
import pytest

from engine.errors import LexmapError
from explorer import server
from explorer.server import Server
from tests.browser.driving import served


@pytest.fixture
def running(workspace):
    with served(workspace) as running:
        yield running


def get(running, route="", **headers):
    return httpx.get(running.url + route, headers=headers, trust_env=False, follow_redirects=True)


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
        assert second.port != taken
    with pytest.raises(LexmapError, match="--port"):
        Server(lambda environ, respond: [], port=taken)


def test_a_server_for_its_own_machine_refuses_a_proxy(running):
    response = get(running, **{"X-Forwarded-Proto": "https"})
    assert response.status_code == 403
    assert "--public-url" in response.text


def test_scripts_and_styles_have_their_types_whatever_the_system_says(workspace):
    for suffix in (".js", ".css"):
        mimetypes.add_type("text/plain", suffix)
    with served(workspace) as running:
        addresses = re.findall(r'(?:src|href)="([^"]+\.(js|css))[?"]', get(running).text)
        assert {kind for _, kind in addresses} == {"js", "css"}
        for address, kind in addresses:
            found = httpx.get(httpx.URL(running.url).join(address), trust_env=False, verify=False)
            assert found.headers["Content-Type"].startswith({"js": "text/javascript", "css": "text/css"}[kind]), address


def test_a_piece_of_an_upload_is_held_to_its_limit(workspace):
    with served(workspace) as running, httpx.Client(base_url=running.url, trust_env=False) as client:
        begun = client.post("uploads", params={"size": 10**8}).json()
        for size, status in ((5 * begun["piece"], 413), (begun["piece"] + 1, 413), (begun["piece"], 200)):
            assert client.put(f"uploads/{begun['id']}?name=a.txt", content=b"a" * size).status_code == status
        assert [file.stat().st_size for file in workspace.path.glob("uploads/*/*")] == [begun["piece"]]
