import shutil
import signal
import stat
import subprocess
import sys
from pathlib import Path
from urllib.parse import unquote, urlsplit

import httpx
import pytest
from click.testing import CliRunner

import engine
from engine.annotations import remarks
from engine.errors import LexmapError
from engine.ontology.concepts import Ontology
from explorer.catalogue import Catalogue
from explorer.cli import lexmap
from explorer.opening import open_sample, open_source
from explorer.server import Server
from tests import small
from tests.explorer.serving import joined, serving


@pytest.fixture
def catalogue(data_home):
    return Catalogue(data_home)


def test_a_folder_gets_a_workspace_elsewhere_that_is_found_again(catalogue, tmp_path):
    folder = small.judgments(tmp_path / "my cases", 1, 4)
    workspace = open_source(catalogue, folder).workspace
    assert (workspace.name, workspace.path.parent) == ("my cases", catalogue.workspaces_folder)
    assert len(list(folder.iterdir())) == 3
    again = open_source(catalogue, small.judgments(folder, 0, 1)).workspace
    assert (again.path, again.run().record.mode, len(again.run().entries)) == (workspace.path, "extended", 4)


def test_a_renamed_folder_keeps_its_workspace_and_a_new_one_of_the_old_name_gets_another(catalogue, tmp_path):
    first = open_source(catalogue, small.judgments(tmp_path / "cases", 0, 4))
    remarks.note_document(first.workspace, first.workspace.run().entries[0].id, "Mine")
    renamed = open_source(catalogue, (tmp_path / "cases").rename(tmp_path / "Acme 2024"))
    assert (renamed.key, renamed.workspace.name) == (first.key, "Acme 2024")
    assert [note.text for note in remarks.notes(renamed.workspace.run())] == ["Mine"]
    other = open_source(catalogue, small.judgments(tmp_path / "cases", 4, 7))
    assert other.key != first.key
    assert len(renamed.workspace.run().entries) == 4


def test_a_folder_that_only_shares_a_few_files_with_a_deleted_one_is_another_collection(catalogue, tmp_path):
    first = open_source(catalogue, small.judgments(tmp_path / "client a", 0, 2))
    shutil.rmtree(tmp_path / "client a")
    assert open_source(catalogue, small.judgments(tmp_path / "client b", 0, 8)).key != first.key


def test_two_folders_of_one_name_are_told_apart(catalogue, tmp_path):
    for client, first in (("a", 0), ("b", 3)):
        (tmp_path / client).mkdir()
        open_source(catalogue, small.judgments(tmp_path / client / "cases", first, first + 3))
    assert [collection.workspace.name for collection in catalogue] == ["cases", "cases (2)"]


def test_a_folder_without_documents_leaves_no_workspace(catalogue, tmp_path):
    (tmp_path / "bare").mkdir()
    with pytest.raises(LexmapError):
        open_source(catalogue, tmp_path / "bare")
    assert not list(catalogue.workspaces_folder.iterdir())


def test_the_sample_opens_with_its_ontology_and_keeps_later_changes(catalogue):
    workspace = open_sample(catalogue).workspace
    assert workspace.run().ontology.concepts
    assert "area" in workspace.run().entries[0].metadata
    changed = engine.enrich(workspace, Ontology())
    assert open_sample(catalogue).workspace.current == changed.id


@pytest.mark.parametrize(
    ("options", "name", "documents"),
    [(["--sample"], "Sample", 100), (["--sample", "contracts"], "Sample contracts", 30)],
)
def test_a_sample_is_opened_in_place_of_the_last_collection(catalogue, monkeypatch, options, name, documents):
    catalogue.mark_used(catalogue.start("Clients"))
    monkeypatch.setattr(Server, "run", lambda server: server._waitress.close())
    assert CliRunner().invoke(lexmap, ["serve", *options, "--port", "0", "--no-browser"]).exit_code == 0
    opened = catalogue.last_used().workspace
    assert opened.name == name
    assert len(opened.run().entries) >= documents


def test_it_prints_its_address_and_ends_on_ctrl_c(workspace):
    command = [sys.executable, "-m", "explorer", "serve", str(workspace.path), "--port", "0", "--no-browser"]
    # A shell that runs the tests in the background hands down an ignored SIGINT.
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, text=True, preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)
    ) as server:
        try:
            assert httpx.get(server.stdout.readline().strip(), trust_env=False, timeout=30).status_code == 200
            server.send_signal(signal.SIGINT)
            assert server.wait(20) == 0
        finally:
            server.kill()


def test_with_no_path_it_reopens_the_last_collection_and_the_link_lasts_until_it_is_replaced(workspace, catalogue):
    with serving(workspace.path) as first, joined(first.url, first.token) as owner:
        other = catalogue.start("Clients")
        owner.get(f"{first.url}c/{other.key}/").raise_for_status()
        with serving() as second, joined(second.url, first.token) as again:
            assert other.key in again.base_url.path
        with serving("--new-link") as third:
            assert third.token != first.token
            assert owner.get("_dash-layout").status_code == 403


def test_the_browser_is_opened_through_a_private_file(workspace, data_home, monkeypatch):
    opened = []
    monkeypatch.setattr("threading.Thread.start", lambda thread: opened.extend(thread._args[:1]))
    monkeypatch.setattr(Server, "run", lambda server: server._waitress.close())
    link = CliRunner().invoke(lexmap, ["serve", str(workspace.path), "--port", "0"]).stdout.strip()
    token, (address,) = link.partition("#")[2], [one for one in opened if isinstance(one, str)]
    assert token not in address
    assert link in Path(unquote(urlsplit(address).path)).read_text()
    holding = [file for file in data_home.rglob("*") if file.is_file() and token in file.read_text()]
    assert [stat.S_IMODE(file.stat().st_mode) for file in holding] == [0o600] * 2


def test_a_link_made_in_the_terminal_works_on_the_server_of_another_collection(workspace, catalogue):
    with serving(catalogue.start("Other").workspace.path) as server:
        link = CliRunner().invoke(lexmap, ["share", str(workspace.path), "Rui"]).stdout.split()[-1]
        assert link.startswith(server.url)
        with joined(server.url, link.partition("#")[2]) as reader:
            assert "Rui (reader)" in reader.get("_dash-layout").text
    assert catalogue.last_used().workspace.name == "Other"
