"""What Windows does differently, by simulation."""

import os
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path, PureWindowsPath

import psutil
import pytest

import engine
from engine import curation
from engine.workspace import array_store, privacy
from engine.workspace.database import file_uri
from tests.cases import Collection, case, party

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="The simulations use Linux's own means.")


@pytest.fixture
def strict_files(monkeypatch):
    """As on Windows, what is mapped into memory can be neither renamed nor deleted."""

    def refusing(function):
        def refuse_if_mapped(path, *arguments, dir_fd=None, **options):
            whole = Path(f"/proc/self/fd/{dir_fd}").readlink() / path if dir_fd else path
            if "/arrays/" in str(whole) and str(whole) in Path("/proc/self/maps").read_text():
                raise PermissionError(13, "The file is in use by another process")
            return function(path, *arguments, **options, **({"dir_fd": dir_fd} if dir_fd else {}))

        return refuse_if_mapped

    for name in ("rename", "unlink"):
        monkeypatch.setattr(os, name, refusing(getattr(os, name)))


def test_a_purge_is_complete_while_a_server_has_the_run_open(tmp_path, strict_files, monkeypatch):
    monkeypatch.setattr(array_store, "MAPS_FILES", False)
    files = Collection(tmp_path, {f"{n}.txt": case(n) for n in range(6)})
    served = engine.Workspace(files.workspace.path).run()
    assert engine.export(served)
    files.purge("1.txt")
    assert not files.holds(1)


def test_a_purge_that_another_program_hinders_says_so_and_is_finished_later(tmp_path, strict_files, monkeypatch):
    files = Collection(tmp_path, {f"{n}.txt": case(n) for n in range(6)})
    served = files.run
    assert party(1).encode() in engine.export(served)
    with pytest.raises(engine.LexmapError, match="still hold traces"):
        files.purge("1.txt")
    monkeypatch.undo()
    curation.tidy(files.workspace)
    assert not files.holds(1)


def test_a_workspace_on_a_share_has_an_address_that_sqlite_takes(tmp_path):
    assert file_uri(PureWindowsPath(r"C:\My cases\w")) == "file:///C:/My%20cases/w"
    # Linux takes the path //tmp/x/w for /tmp/x/w, so the share \\tmp\x stands in for a server's.
    shared = PureWindowsPath(f"/{tmp_path}/w")
    with pytest.raises(sqlite3.OperationalError, match="invalid uri authority"):
        sqlite3.connect(shared.as_uri(), uri=True)
    with closing(sqlite3.connect(file_uri(shared), uri=True)) as connection:
        connection.execute("CREATE TABLE t (c)")
    assert (tmp_path / "w").exists()


def test_a_new_workspace_gets_an_access_list_without_other_users(tmp_path, monkeypatch):
    commands = []
    monkeypatch.setattr(privacy, "IS_WINDOWS", True)
    monkeypatch.setenv("SYSTEMROOT", "/Windows")
    monkeypatch.setattr(privacy.subprocess, "run", lambda command, **_: commands.append(list(map(str, command))))
    engine.Workspace.create(tmp_path / "w").close()
    grants = ["*S-1-3-4:(OI)(CI)F", "*S-1-5-18:(OI)(CI)F", "*S-1-5-32-544:(OI)(CI)F"]
    assert commands == [["/Windows/System32/icacls.exe", str(tmp_path / "w"), "/inheritance:r", "/grant:r", *grants]]


def test_a_worker_ends_with_the_process_that_it_works_for_even_if_that_is_not_its_parent():
    sleep = "import time; time.sleep(600)"
    with subprocess.Popen([sys.executable, "-c", sleep]) as job:
        code = f"from engine.workers import follow; follow({job.pid}); print(flush=True); {sleep}"
        with subprocess.Popen([sys.executable, "-c", code], stdout=subprocess.PIPE) as worker:
            try:
                worker.stdout.readline()
                with pytest.raises(psutil.TimeoutExpired):
                    psutil.Process(worker.pid).wait(0.5)
                job.kill()
                assert worker.wait(60) == 1
            finally:
                job.kill()
                worker.kill()
