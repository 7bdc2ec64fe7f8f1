import shutil
import signal
import subprocess
import sys

import httpx
import pytest

import engine
from engine.errors import LexmapError
from engine.ontology.concepts import Ontology
from explorer.commands import serve
from explorer.resources import SAMPLE_DATA


@pytest.fixture
def home(tmp_path, monkeypatch):
    monkeypatch.setattr(serve, "workspaces_folder", lambda: tmp_path / "home")
    return tmp_path / "home"


def test_a_folder_gets_a_workspace_elsewhere_that_is_found_again(home, tmp_path):
    folder = tmp_path / "my cases"
    folder.mkdir()
    first, *others = sorted((SAMPLE_DATA / "documents").glob("6*.txt"))[:4]
    for file in others:
        shutil.copy(file, folder)
    workspace = serve.open_workspace(folder)
    assert (workspace.name, workspace.path.parent) == ("my cases", home)
    assert len(list(folder.iterdir())) == 3
    shutil.copy(first, folder)
    again = serve.open_workspace(folder)
    assert (again.path, again.run().record.mode, len(again.run().entries)) == (workspace.path, "extended", 4)


def test_a_folder_without_documents_leaves_no_workspace(home, tmp_path):
    (tmp_path / "bare").mkdir()
    with pytest.raises(LexmapError):
        serve.open_workspace(tmp_path / "bare")
    assert not list(home.iterdir())


def test_the_sample_opens_with_its_ontology_and_keeps_later_changes(home):
    workspace = serve.open_workspace(None)
    assert workspace.run().ontology.concepts
    assert "area" in workspace.run().entries[0].metadata
    changed = engine.enrich(workspace, Ontology())
    assert serve.open_workspace(None).current == changed.id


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
