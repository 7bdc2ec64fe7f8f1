"""The server's background work for meaning."""

import shutil
from contextlib import closing

import engine
from engine.pipeline.meaning import model_of
from engine.pipeline.passage_vectors import unread
from explorer.meaning_jobs import MeaningJobs


def test_runs_share_one_job_and_nothing_starts_once_all_is_read(with_meaning):
    first, second = with_meaning.run(), engine.tune(with_meaning, seed=1)
    with_meaning.database.write("DELETE FROM embeddings")
    with closing(MeaningJobs()) as jobs:
        job = jobs.follow(first)
        assert jobs.follow(second) is job
        assert jobs.worker.wait(job).state == "done"
        assert (unread(second), jobs.follow(second)) == ([], None)


def test_turning_meaning_off_ends_the_reading(with_meaning):
    with_meaning.database.write("DELETE FROM embeddings")
    with closing(MeaningJobs()) as jobs:
        reading, switch = jobs.follow(with_meaning.run()), jobs.switch(with_meaning, is_on=False)
        assert reading.state == "cancelled" or reading.cancelled_at
        # If the switch's process is the quicker, the reading finds meaning off before it hears that it is cancelled.
        assert jobs.worker.wait(reading).state in ("cancelled", "done")
        assert jobs.switcher.wait(switch).state == "done"
        assert with_meaning.database.column("SELECT model FROM embeddings") == []
        assert (model_of(with_meaning), jobs.follow(with_meaning.run())) == (None, None)


def test_a_job_knows_that_it_waits_for_another_collection(with_meaning, saved_meaning, tmp_path):
    other = engine.Workspace(shutil.copytree(saved_meaning / "w", tmp_path / "other"))
    for workspace in (with_meaning, other):
        workspace.database.write("DELETE FROM embeddings")
    with closing(other), closing(MeaningJobs()) as jobs:
        first, second = jobs.follow(other.run()), jobs.follow(with_meaning.run())
        assert (jobs.waits_for_another(first), jobs.waits_for_another(second)) == (False, True)
        jobs.worker.cancel(first.id)
        jobs.worker.wait(first)
        assert not jobs.waits_for_another(second)
