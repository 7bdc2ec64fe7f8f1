import os
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path

import psutil
import pytest

from explorer.context import Context
from explorer.jobs import BACKGROUND_NICENESS, Worker
from explorer.views.similar.read_ahead import read_ahead
from tests.explorer import tasks


@pytest.fixture
def worker():
    worker = Worker(grace=1)
    yield worker
    worker.close()


def finish(worker, function, *args, **kwargs):
    return worker.wait(worker.submit("Test", function, *args, **kwargs), 60)


def begin(worker, function, **kwargs):
    return worker.wait(worker.submit("Test", function, **kwargs), 60, seen=0)


def ends(pid):
    for _ in range(400):
        try:
            if psutil.Process(pid).status() == psutil.STATUS_ZOMBIE:
                return True
        except psutil.NoSuchProcess:
            return True
        time.sleep(0.05)
    return False


def test_a_job_reports_progress_partial_results_and_its_result(worker):
    worker.warm("json")
    job = finish(worker, tasks.add, 1, b=2)
    assert (job.state, job.result, job.stage, job.done) == ("done", 3, "Adding", 1)
    assert worker.find(job.id) is job
    job = finish(worker, tasks.count, 3)
    assert (job.partials, job.result) == ([0, 1, 2], "counted")


def test_a_mistake_is_the_jobs_error(worker):
    job = finish(worker, tasks.refuse)
    assert (job.state, job.error) == ("failed", "No documents. Add some.")


def test_a_newer_job_supersedes_those_with_its_key_and_keeps_the_process(worker):
    first = begin(worker, tasks.wait_until_cancelled, key="ann")
    other = worker.submit("Test", tasks.add, 1, 1, key="bob")
    assert other.state == "queued"
    last = finish(worker, tasks.process_id, key="ann")
    assert (first.state, other.state, last.result) == ("cancelled", "done", first.partials[0])


@pytest.mark.parametrize("has_process_groups", [True, False], ids=["posix", "windows"])
def test_a_job_that_ignores_cancelling_is_killed_with_its_children(worker, has_process_groups, monkeypatch):
    if not has_process_groups:
        monkeypatch.delattr(os, "killpg", raising=False)
    job = begin(worker, tasks.ignore_cancelling)
    worker.cancel(job.id)
    assert worker.wait(job, 30).state == "cancelled"
    assert all(ends(pid) for pid in job.partials[0])


def test_a_dead_worker_is_replaced(worker):
    assert "unexpectedly" in finish(worker, tasks.crash).error
    assert finish(worker, tasks.add, 2, 2).result == 4


def test_the_worker_and_its_children_die_with_a_killed_server():
    script = (
        "from explorer.jobs import Worker; from tests.explorer.tasks import ignore_cancelling; worker = Worker();"
        "job = worker.wait(worker.submit('', ignore_cancelling), seen=0);"
        "print(*job.partials[0], flush=True); worker.wait(job)"
    )
    with subprocess.Popen(
        [sys.executable, "-c", script], stdout=subprocess.PIPE, cwd=Path(__file__).parents[2]
    ) as server:
        pids = [int(pid) for pid in server.stdout.readline().split()]
        server.kill()
    assert len(pids) == 2
    assert all(ends(pid) for pid in pids)


@pytest.mark.skipif(not hasattr(os, "nice"), reason="needs POSIX priorities")
def test_a_background_process_has_a_low_priority_and_ends_with_its_job():
    with closing(Worker(background=True)) as worker:
        pid, niceness = finish(worker, tasks.niceness).result
        assert niceness == min(os.nice(0) + BACKGROUND_NICENESS, 19)
        assert ends(pid)
        assert finish(worker, tasks.add, 1, 2).result == 3


def test_reading_ahead_fills_the_cache_and_keeps_no_other_job_waiting(workspace, monkeypatch):
    monkeypatch.setattr("engine.browsing.similar.SLOW_FROM", 0)
    with closing(Context(None)) as context:
        blocker = begin(context.background, tasks.wait_until_cancelled)
        reading = read_ahead(context.background, workspace)
        assert (finish(context.jobs, tasks.add, 1, 2).result, reading.state) == (3, "queued")
        context.background.cancel(blocker.id)
        assert context.background.wait(reading, 60).state == "done"
        assert read_ahead(context.background, workspace) is None
