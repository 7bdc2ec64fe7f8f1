"""Against a stand-in for Cellar on loopback. No test may reach the real service."""

import json
import re
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from types import SimpleNamespace
from urllib.parse import parse_qs

import pytest
from click.testing import CliRunner

from engine.corpus.jurisdictions.eu import cellar, fetching
from engine.errors import LexmapError
from explorer.commands.fetch import fetch

PAGE = b"<html><body><p>The judgment</p></body></html>"
BICKEL = "/resource/celex/61996CJ0274"


class Handler(BaseHTTPRequestHandler):
    """Gives the answers listed for a path in turn, and the last one ever after."""

    def do_GET(self):
        form = parse_qs(self.rfile.read(int(self.headers.get("Content-Length", 0))).decode())
        self.server.requests.append(SimpleNamespace(path=self.path, headers=self.headers, form=form))
        answers = self.server.answers.get(self.path, [(404, b"Resource [system 'celex' - id 'x'] not found.", {})])
        status, body, headers = answers.pop(0) if len(answers) > 1 else answers[0]
        self.send_response(status)
        for name, value in {"Content-Length": len(body), **headers}.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)

    do_POST = do_GET

    def log_message(self, *arguments):
        pass


@pytest.fixture
def mock(tmp_path, monkeypatch):
    server = HTTPServer(("127.0.0.1", 0), Handler)
    server.answers, server.requests, server.waits, server.folder = {}, [], [], tmp_path / "out"
    server.url = f"http://127.0.0.1:{server.server_port}"
    monkeypatch.setattr(cellar, "ENDPOINT", server.url)
    monkeypatch.setattr(cellar, "time", SimpleNamespace(sleep=server.waits.append, monotonic=lambda: 0.0))
    monkeypatch.setenv("no_proxy", "*")
    options = ["--endpoint", server.url, "--output", str(server.folder)]
    server.run = lambda *arguments: CliRunner().invoke(fetch, [*arguments, *options])
    server.files = lambda: {path.name: path.read_bytes() for path in server.folder.glob("*")}
    threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
    yield server
    server.shutdown()
    server.server_close()


def test_a_citation_is_downloaded_once(mock):
    mock.answers = {BICKEL: [(303, b"", {"Location": f"{mock.url}/DOC_1"})], "/DOC_1": [(200, PAGE, {})]}
    assert "1 downloaded" in mock.run("C-274/96", "696J0274", "--language", "DE").stdout
    assert mock.files() == {"61996CJ0274.de.html": PAGE}
    assert [request.headers["Accept-Language"] for request in mock.requests] == ["deu", "deu"]
    assert json.loads(mock.run("C-274/96", "--language", "de", "--json").stdout)[0]["status"] == "present"
    assert len(mock.requests) == 2


def test_requests_are_spaced_and_retried(mock):
    busy = [(503, b"", {}), (202, b"", {}), (429, b"", {"Retry-After": 30}), (200, b"<html>not a robot?", {})]
    mock.answers = {BICKEL: [*busy, (200, PAGE, {})], "/resource/celex/32024R2847R%2801%29": [(200, PAGE, {})]}
    assert mock.run("C-274/96", "32024R2847R(01)", "--rate", "2").exit_code == 0
    assert mock.waits == [0, 1, 2, 30, 8, 0.5]
    assert list(mock.files().values()) == [PAGE, PAGE]


def test_a_broken_download_leaves_no_file_and_resumes(mock):
    mock.answers = {BICKEL: [(200, PAGE, {"Content-Length": 9999})]}
    assert mock.run("C-274/96").exit_code == 1
    assert mock.files() == {}
    mock.answers = {BICKEL: [(200, PAGE, {})]}
    assert mock.run("C-274/96").exit_code == 0


def test_a_dead_service_ends_the_run_early(mock):
    mock.answers = {f"/resource/celex/{celex}": [(503, b"", {})] for celex in fetching.read_list("cyberlaw")}
    assert "run the same command again" in str(mock.run("--list", "cyberlaw").exception)
    assert len(mock.requests) == fetching.GIVE_UP_AFTER * cellar.ATTEMPTS


def test_an_unknown_number_does_not_stop_the_rest_and_an_order_stands_in(mock):
    mock.answers = {"/resource/celex/62010CO0032": [(200, PAGE, {})]}
    result = mock.run("31999L9999", "C-32/10")
    assert "31999L9999: Cellar has no document" in result.stdout
    assert "1 of 2" in str(result.exception)
    assert list(mock.files()) == ["62010CO0032.en.html"]
    mock.requests.clear()
    assert "1 already there" in mock.run("C-32/10").stdout
    assert mock.requests == []


def test_other_formats_stand_in_for_html(mock):
    mock.answers = {BICKEL: [(404, b"no content datastream", {}), (406, b"", {}), (200, b"%PDF-1.4", {})]}
    mock.run("C-274/96")
    assert mock.files() == {"61996CJ0274.en.pdf": b"%PDF-1.4"}


@pytest.mark.parametrize("kind", ["pdfa1b", "pdf1x", "pdfx"])
def test_every_kind_of_pdf_is_asked_for(mock, kind):
    mock.answers = {BICKEL: [(404, b"no content datastream", {})]}
    mock.run("C-274/96")
    assert f"application/pdf;type={kind}" in [request.headers["Accept"] for request in mock.requests]


@pytest.mark.parametrize(
    ("typed", "path", "file"),
    [
        ("https://eur-lex.europa.eu/eli/reg/2016/679/oj/eng", "celex/32016R0679", "32016R0679"),
        ("http://data.europa.eu/eli/dec_impl/2021/914/oj", "celex/32021D0914", "32021D0914"),
        ("https://eur-lex.europa.eu/eli/dir/2002/58/2009-12-19", "celex/02002L0058-20091219", "02002L0058-20091219"),
        ("https://eur-lex.europa.eu/legal-content/EN/TXT/?uri=OJ%3AL_202401689", "oj/L_202401689", "OJ_L_202401689"),
        ("ECLI:EU:C:2014:317", "ecli/ECLI%3AEU%3AC%3A2014%3A317", "ECLI_EU_C_2014_317"),
        ("Google Spain, C-131/12, EU:C:2014:317", "ecli/ECLI%3AEU%3AC%3A2014%3A317", "ECLI_EU_C_2014_317"),
    ],
)
def test_links_and_eclis_are_fetched(mock, typed, path, file):
    mock.answers = {f"/resource/{path}": [(200, PAGE, {})]}
    assert mock.run(typed).exit_code == 0
    assert mock.files() == {f"{file}.en.html": PAGE}


def test_a_document_in_several_files_becomes_one(mock):
    item = '<li title="item"><a href="/DOC_{0}">x</a><ul><li title="stream_order">{0}</li></ul></li>'
    mock.answers = {
        BICKEL: [(300, f"<ul>{''.join(map(item.format, (3, 1, 2)))}</ul>".encode(), {})],
        "/DOC_1": [(200, b"<descriptor/>", {})],
        "/DOC_2": [(200, PAGE, {})],
        "/DOC_3": [(200, "<html><body><p>Annexe é</p></body></html>".encode(), {})],
    }
    mock.run("C-274/96")
    assert re.sub(rb"<.*?>", b"", mock.files()["61996CJ0274.en.html"]) == b"The judgmentAnnexe &#233;"


def test_a_redirect_to_another_host_is_not_followed(mock):
    mock.answers = {BICKEL: [(303, b"", {"Location": f"http://localhost:{mock.server_port}/DOC_1"})]}
    assert "another site" in mock.run("C-274/96").stdout
    assert len(mock.requests) == 1


def found(*numbers):
    return 200, json.dumps({"results": {"bindings": [{"celex": {"value": n}} for n in numbers]}}).encode(), {}


def test_search_pages_and_keeps_the_subject_text(mock, monkeypatch):
    monkeypatch.setattr(fetching, "PAGE_SIZE", 2)
    mock.answers = {"/webapi/rdf/sparql": [found("62012CJ0131", "62014CJ0362"), found("62018CJ0311")]}
    result = mock.run("--subject", 'Data "x" }', "--years", "2014–2020", "--dry-run")
    assert result.stdout.split() == ["62012CJ0131", "62014CJ0362", "62018CJ0311"]
    query = mock.requests[1].form["query"][0]
    assert all(text in query for text in (r'"data \"x\" }"', '> "62014CJ0362"', "2014-01-01", "2020-12-31"))


@pytest.mark.parametrize(
    ("answer", "message"),
    [((200, b"Virtuoso 42000 Error", {}), "could not answer"), (found(), "no judgments"), (found("a", "b"), "--limit")],
)
def test_search_failures(mock, answer, message):
    mock.answers = {"/webapi/rdf/sparql": [answer]}
    assert message in str(mock.run("--years", "2015", "--limit", "1").exception)


@pytest.mark.parametrize(
    "arguments", [[], ["Bosman"], ["--list", "none"], ["--years", "2020-2010"], ["C-274/96", "--language", "xx"]]
)
def test_mistakes_are_refused_before_any_request(mock, arguments):
    assert isinstance(mock.run(*arguments).exception, LexmapError)
    assert mock.requests == []


@pytest.mark.parametrize(
    "text",
    [
        "# mine\r\nC-274/96 Bickel, Franz  # languages\r\n\r\nDirective 95/46/EC\r\n",
        "61996CJ0274, 31995L0046",
        "Case C-274/96; Directive 95/46",
        "Title;CELEX\nBickel;61996CJ0274\n;\nData;31995L0046",
    ],
)
def test_list_files(tmp_path, text):
    (tmp_path / "list.txt").write_text(text, encoding="utf-16")
    assert fetching.read_list(str(tmp_path / "list.txt")) == ["61996CJ0274", "31995L0046"]


def test_every_case_of_a_line_is_asked_for():
    assert fetching.numbers_in("C-274/96, C-415/93") == ["61996CJ0274", "61993CJ0415"]
    assert fetching.numbers_in("Joined Cases C-6/90 and C-9/90") == ["61990CJ0006"]


def test_shipped_lists():
    assert len(fetching.read_list("paper-2001")) == 28
    assert "32016R0679" in fetching.read_list("cyberlaw")
