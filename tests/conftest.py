"""Workspaces of the sample collection, for every test that needs a map."""

import shutil

import pytest
from hypothesis import HealthCheck, settings

import engine
from explorer.resources import SAMPLE_DATA

# A busy machine must fail no test.
settings.register_profile("untimed", deadline=None, suppress_health_check=[HealthCheck.too_slow])
settings.load_profile("untimed")


@pytest.fixture(autouse=True)
def data_home(tmp_path_factory, monkeypatch):
    """Keeps each test, and the processes that it starts, out of the user's own data folder."""
    folder = tmp_path_factory.mktemp("data")
    monkeypatch.setenv("XDG_DATA_HOME", str(folder))
    return folder / "lexmap"


@pytest.fixture(scope="session")
def sample_workspace(tmp_path_factory):
    """Built once and shared, so only for reading."""
    folder = tmp_path_factory.mktemp("built") / "sample.lexmap"
    return engine.build(SAMPLE_DATA / "documents", folder, metadata=SAMPLE_DATA / "metadata.csv").workspace


@pytest.fixture(scope="session")
def sample_run(sample_workspace):
    return sample_workspace.run()


@pytest.fixture
def workspace(sample_workspace, tmp_path):
    """A copy that the test may change."""
    sample_workspace.database.rows("PRAGMA wal_checkpoint(TRUNCATE)")
    folder = shutil.copytree(sample_workspace.path, tmp_path / "sample.lexmap", ignore=shutil.ignore_patterns("*-shm"))
    opened = engine.Workspace(folder)
    yield opened
    opened.close()
