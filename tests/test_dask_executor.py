"""The per-document stages on a real Dask scheduler with two workers, all on loopback."""

import logging
import socket

import psutil
import pytest
from click.testing import CliRunner

import engine
from engine import dask_executor
from engine.pipeline.meaning import turn_on
from engine.pipeline.passage_vectors import embed_passages
from explorer.cli import lexmap
from explorer.resources import SAMPLE_DATA
from tests import small
from tests.collection.test_scans import ENGLISH, needs_tesseract, picture
from tests.corpus.printing import pdf_of

distributed = pytest.importorskip("distributed")
LOOPBACK = {"host": "127.0.0.1", "dashboard": False, "dashboard_address": "127.0.0.1:0"}


def started(workers):
    worker = {"cls": distributed.Nanny, "options": {**LOOPBACK, "nthreads": 1, "silence_logs": logging.CRITICAL}}
    scheduler = {"cls": distributed.Scheduler, "options": {**LOOPBACK, "port": 0}}
    return distributed.SpecCluster(dict.fromkeys(range(workers), worker), scheduler, silence_logs=logging.CRITICAL)


@pytest.fixture(scope="module")
def dask():
    with started(2) as running:
        yield running
        # It would try for half a minute to reach a scheduler that a test has closed.
        running.scheduler_comm.timeout = 0.5


def test_the_result_equals_the_local_one(dask, sample_run, tmp_path):
    arguments = [
        "build",
        str(SAMPLE_DATA / "documents"),
        "-w",
        str(tmp_path / "w"),
        "--scheduler",
        dask.scheduler_address,
    ]
    assert CliRunner().invoke(lexmap, arguments, catch_exceptions=False).exit_code == 0
    run = engine.Workspace(tmp_path / "w").run()
    assert (small.placement(run), engine.show(run)) == (small.placement(sample_run), engine.show(sample_run))
    assert dask.scheduler.n_tasks > 2
    processes = [psutil.Process(), *(psutil.Process(nanny.pid) for nanny in dask.workers.values())]
    listening = {c.laddr.ip for process in processes for c in process.net_connections() if c.status == "LISTEN"}
    assert listening == {"127.0.0.1"}


def test_the_result_is_the_same_when_a_worker_dies(dask, sample_run, tmp_path):
    doomed = [psutil.Process(dask.workers[0].pid)]

    def kill_one(stage, done, total):
        if doomed and stage == "Reading files" and 0 < done < total:
            doomed.pop().kill()

    with dask_executor.cluster_executor(dask.scheduler_address) as executor:
        run = engine.build(SAMPLE_DATA / "documents", tmp_path / "w", executor=executor, progress=kill_one)
    assert not doomed
    assert (small.placement(run), run.workspace.documents.skipped()) == (small.placement(sample_run), [])


def test_workers_embed_the_passages(dask, model_folder, tmp_path, monkeypatch):
    """The build's own process may not run the model."""
    monkeypatch.setattr("engine.models.encoder.Encoder.encode", None)
    run = small.build(small.judgments(tmp_path / "d", end=3), tmp_path / "w")
    turn_on(run.workspace)
    with dask_executor.cluster_executor(dask.scheduler_address) as executor:
        embed_passages(run, executor)
    assert run.workspace.database.column("SELECT model FROM embeddings") == [model_folder.name] * 3


@needs_tesseract
def test_workers_read_scans(dask, tmp_path, monkeypatch):
    """The build's own process may not start a program."""
    (tmp_path / "d").mkdir()
    (tmp_path / "d" / "scan.pdf").write_bytes(pdf_of([[picture(ENGLISH)]]))
    (tmp_path / "d" / "other.txt").write_text("The ferry sailed in a storm.")
    with dask_executor.cluster_executor(dask.scheduler_address) as executor:
        monkeypatch.setattr("subprocess.Popen", None)
        documents = engine.build(tmp_path / "d", tmp_path / "w", executor=executor).workspace.documents
    (scan,) = [entry for entry in documents.latest().values() if entry.file == "scan.pdf"]
    assert documents.text(scan.id) == ENGLISH


def test_no_scheduler_or_no_worker_is_named(monkeypatch):
    monkeypatch.setattr("engine.dask_executor.CONNECT_SECONDS", 1)
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        with pytest.raises(engine.LexmapError, match="No Dask scheduler"):
            dask_executor.cluster_executor(f"tcp://127.0.0.1:{deaf.getsockname()[1]}").__enter__()
    with started(0) as idle, pytest.raises(engine.LexmapError, match="no workers"):
        dask_executor.cluster_executor(idle.scheduler_address).__enter__()


def test_a_scheduler_that_goes_ends_the_build_and_marks_no_file_as_bad(dask, tmp_path):
    """It comes last, since it closes the cluster."""

    def close_scheduler(stage, done, total):
        if done:
            dask.sync(dask.scheduler.close)

    workspace = engine.Workspace.create(tmp_path / "w")
    with (
        pytest.raises(engine.LexmapError, match="has gone"),
        dask_executor.cluster_executor(dask.scheduler_address) as executor,
    ):
        engine.build(SAMPLE_DATA / "documents", workspace, executor=executor, progress=close_scheduler)
    assert workspace.documents.skipped() == []
