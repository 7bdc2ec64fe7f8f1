"""Real processes: interrupted, side by side, crashing in a reader, and used again and again."""

import gc
import os
import signal
import subprocess
import sys
import time
from contextlib import contextmanager

import psutil
import pytest

import engine
from engine import curation, workers
from engine.corpus import batches
from tests import faults, small

pytestmark = pytest.mark.skipif(os.name == "nt", reason="It needs process groups.")


@contextmanager
def running(*arguments):
    command = [sys.executable, "-m", "explorer", *map(str, arguments)]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with psutil.Popen(command, start_new_session=True, preexec_fn=faults.heed_interrupts, **pipes) as process:
        try:
            yield process
        finally:
            if process.poll() is None:
                process.kill()


def wait_for(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.01)
    return result


def have_ended(processes):
    def has_ended(process):
        try:
            return process.status() == psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return True

    return all(map(has_ended, processes))


@pytest.fixture(scope="module")
def many(tmp_path_factory):
    """Enough files that a build is still reading when it is stopped."""
    text = small.SAMPLE_FILES[0].read_text("utf-8") * 5
    return small.write(tmp_path_factory.mktemp("many"), {f"{n}.txt": f"{text} {n}" for n in range(600)})


@pytest.mark.parametrize(("stop", "to_group"), [(signal.SIGINT, True), (signal.SIGKILL, False)])
def test_a_stopped_build_leaves_no_process_and_the_last_run(workspace, many, stop, to_group):
    with running("build", many, "-w", workspace.path) as build:
        wait_for(lambda: len(build.children()) >= 2)
        children = build.children(recursive=True)
        (os.killpg if to_group else os.kill)(build.pid, stop)
        _, errors = build.communicate(timeout=30)
    wait_for(lambda: have_ended(children), 30)
    assert build.returncode
    assert stop == signal.SIGKILL or errors.split() == ["Aborted!"]
    assert [record.id for record in small.check_whole(workspace.path)] == [1]


def test_a_worker_is_deaf_to_ctrl_c_from_its_start():
    """In a new interpreter, since it is the first worker that also starts multiprocessing's resource tracker."""
    program = (
        "import signal; from engine.workers import Workers\n"
        "with Workers() as workers:\n"
        "    print(signal.SIGINT in workers.submit(signal.pthread_sigmask, signal.SIG_BLOCK, []).result())"
    )
    assert subprocess.run([sys.executable, "-c", program], capture_output=True, text=True).stdout == "True\n"


def test_two_builds_at_once_take_turns(tmp_path):
    sources = [small.judgments(tmp_path / str(first), first, first + 4) for first in (0, 4)]
    with (
        running("build", sources[0], "-w", tmp_path / "w") as one,
        running("build", sources[1], "-w", tmp_path / "w") as two,
    ):
        assert [(process.communicate(timeout=120)[1], process.returncode) for process in (one, two)] == [("", 0)] * 2
    assert [(r.mode, r.size.documents) for r in small.check_whole(tmp_path / "w")] == [("fresh", 4), ("extended", 8)]


def test_a_server_that_is_killed_in_an_upload_leaves_nothing_behind(workspace, many):
    import httpx

    from engine import curation

    with running("serve", workspace.path, "--no-browser", "--port", 0) as server:
        join, _, token = server.stdout.readline().strip().partition("#")
        with httpx.Client(trust_env=False, timeout=60) as client:
            client.base_url = httpx.URL(join).join(client.post(join, data={"token": token}).json()["home"])
            begun = [client.post("uploads", params={"size": 10**8}).json()["id"] for _ in range(2)]
            rows = "text\n" + "".join(f"{small.SECRET.split(chr(10))[2].replace(',', '')} {n}\n" for n in range(3000))
            for id in begun:
                client.put(f"uploads/{id}", params={"name": "vornquist.csv"}, content=rows).raise_for_status()
            client.post(f"uploads/{begun[0]}").raise_for_status()
        wait_for(lambda: workspace.database.value("SELECT count(*) > 122 FROM documents"))
        children = server.children(recursive=True)
        server.kill()
    wait_for(lambda: have_ended(children), 30)
    curation.tidy(workspace)
    assert len(workspace.documents.entries()) == len(workspace.run().entries)
    assert not list(workspace.path.glob("uploads/*"))
    small.check_whole(workspace.path)


def test_a_reader_that_hangs_or_crashes_costs_one_file(tmp_path, monkeypatch):
    monkeypatch.setattr(workers, "follow", faults.follow_with_bad_reader)
    monkeypatch.setattr(batches, "READ_SECONDS", 1.5)
    source = small.write(small.judgments(tmp_path / "d", 0, 3), {"crashes.txt": "The tax.", "hangs.txt": "The duty."})
    run = engine.build(source, tmp_path / "w")
    assert len(run.entries) == 3
    assert [(file, "crashed or hung" in why) for file, why in run.workspace.documents.skipped()] == [
        ("crashes.txt", True),
        ("hangs.txt", True),
    ]
    assert len(small.build(source, run.workspace).entries) == 5


def test_fifty_reruns_grow_nothing(tmp_path):
    workspace, me = small.build(small.judgments(tmp_path / "d", 0, 3), tmp_path / "w").workspace, psutil.Process()

    def after(seeds):
        for seed in seeds:
            earlier = workspace.current
            engine.show(engine.tune(workspace, seed=seed, segment_size=1000 + 500 * (seed % 2)))
            curation.delete_run(workspace, earlier)
        gc.collect()
        files = sum(path.is_file() for path in workspace.path.rglob("*"))
        return (len(me.children()), me.num_threads(), me.num_fds(), files), me.memory_info().rss

    counts, memory = after(range(1, 11))
    later_counts, later_memory = after(range(11, 61))
    assert all(later <= first for first, later in zip(counts, later_counts, strict=True)), (counts, later_counts)
    assert later_memory - memory < 25 << 20
