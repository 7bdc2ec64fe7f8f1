"""Getting a model, from a stand-in for the hub or from a folder, and leaving the network alone afterwards."""

import json
import os
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest

import engine
from engine.errors import LexmapError
from engine.models import encoder, store
from engine.models.conversion import FILES
from engine.models.download import download
from engine.pipeline.meaning import model_of
from engine.progress import silent
from tests import small
from tests.meaning.subjects import documents

REVISION = "a" * 40
WITHOUT_SOCKETS = """
import os, sys
def watch(event, arguments):
    if event in ("socket.getaddrinfo", "socket.connect") and not isinstance(arguments[-1], str):
        os._exit(99)
sys.addaudithook(watch)
from explorer.cli import main
main()
"""


@pytest.fixture(scope="module")
def files(model_folder):
    """The default model as the hub gives it."""
    return download(store.DEFAULT_MODEL, FILES, silent)


@pytest.fixture
def hub(files):
    """Serves those files under any name. `fault` spoils the weights' download, and `asked` lists the requests."""

    class Handler(BaseHTTPRequestHandler):
        def do_HEAD(self):
            server.asked.append(self.path)
            file = files / self.path.partition("/resolve/")[2].partition("/")[2]
            if server.fault == "unknown" or not file.is_file():
                self.send_response(404)
                self.send_header("X-Error-Code", "RepoNotFound")
                self.end_headers()
                return None
            self.send_response(200)
            for header in (("X-Repo-Commit", REVISION), ("ETag", f'"{file.stat().st_ino}"')):
                self.send_header(*header)
            self.send_header("Content-Length", str(file.stat().st_size))
            self.end_headers()
            return file

        def do_GET(self):
            if file := self.do_HEAD():
                is_cut = server.fault == "cut" and file.suffix == ".safetensors"
                self.wfile.write(b"" if is_cut else file.read_bytes())

        def log_message(self, *arguments):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.asked, server.fault = [], None
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield server
        server.shutdown()


@pytest.fixture
def lexmap(hub, tmp_path):
    """Runs a command on a machine that has no model yet, and whose hub is the stand-in."""
    environment = {name: value for name, value in os.environ.items() if not name.startswith("HF_")}
    environment |= {"HF_ENDPOINT": f"http://127.0.0.1:{hub.server_port}", "XDG_CACHE_HOME": str(tmp_path / "cache")}
    environment |= {"NO_PROXY": "127.0.0.1", "PYTHONPATH": str(Path(engine.__file__).parents[1])}
    small.write(tmp_path / "d", documents(range(2)))

    def run(*arguments, start=("-m", "explorer")):
        command = [sys.executable, *start, *arguments]
        return subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, text=True)

    return run


def test_a_broken_off_download_leaves_nothing_and_once_it_is_whole_no_request_goes_out(lexmap, hub, tmp_path):
    hub.fault = "cut"
    failed = lexmap("build", "d", "-w", "w", "--meaning")
    assert failed.returncode == 1
    assert "could not be downloaded, so nothing was changed" in " ".join(failed.stderr.split())
    assert "Traceback" not in failed.stderr
    assert not (tmp_path / "w").exists()
    assert not list((tmp_path / "cache").glob("lexmap/models/*@*"))

    hub.fault = None
    assert lexmap("build", "d", "-w", "w", "--meaning").returncode == 0
    assert any("safetensors" in path for path in hub.asked)

    hub.asked.clear()
    assert lexmap("build", "d", "-w", "other", "--meaning", start=("-c", WITHOUT_SOCKETS)).returncode == 0
    found = lexmap("search", "other", "my plane was late", "--by", "meaning", "--json", start=("-c", WITHOUT_SOCKETS))
    assert json.loads(found.stdout)[0]["file"].startswith("flights")
    assert hub.asked == []


def test_the_progress_of_a_download_ends_at_the_announced_size(lexmap):
    script = "from engine.models import download as d, store as s; d.download(s.DEFAULT_MODEL, s.FILES, print)"
    last = lexmap(start=("-c", script)).stdout.splitlines()[-1]
    assert last.split()[-2:] == [str(store.DEFAULT_MEGABYTES)] * 2


def test_a_name_that_the_hub_lacks_is_named(lexmap, hub):
    hub.fault = "unknown"
    failed = lexmap("build", "d", "-w", "w", "--model", "nobody/nothing")
    assert "nobody/nothing is neither a folder nor a public model" in " ".join(failed.stderr.split())


def test_a_folder_gives_the_same_model_as_the_hub(files, model_folder, tmp_path):
    (folder := tmp_path / Path(store.DEFAULT_MODEL).name).symlink_to(files)
    assert store.fetch(str(folder)) == model_folder
    vectors = encoder.load(model_folder).encode(["value added tax", "Mehrwertsteuer", "asylum"])
    assert vectors[0] @ vectors[1] > vectors[0] @ vectors[2]


@pytest.mark.parametrize(
    ("file", "content", "message"),
    [
        ("model.safetensors", None, "has no model.safetensors"),
        ("model.safetensors", "cut", "damaged or incomplete"),
        ("config.json", '{"model_type": "gpt2"}', "cannot run bad"),
    ],
)
def test_a_bad_folder_is_refused_and_changes_nothing(files, workspace, tmp_path, monkeypatch, file, content, message):
    monkeypatch.setattr(store, "models_folder", lambda: tmp_path / "models")
    for name in set(FILES) - {file}:
        (tmp_path / "bad" / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "bad" / name).symlink_to(files / name)
    if content:
        (tmp_path / "bad" / file).write_text(content)
    with pytest.raises(LexmapError, match=message):
        small.build([], workspace, model=tmp_path / "bad")
    assert model_of(workspace) is None
    assert [path.name for path in (tmp_path / "models").glob("*") if path.is_dir()] == []
