"""Workspaces of the sample collection, for every test that needs a map."""

import shutil

import pytest
from hypothesis import HealthCheck, settings

import engine
from engine.models import store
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
def model_folder():
    """The default language model, converted. It is downloaded once into the user's cache, as lexmap itself does."""
    return store.fetch(store.DEFAULT_MODEL)


@pytest.fixture(scope="session")
def saved_sample(tmp_path_factory):
    """A folder that is only ever copied. Copying a database that the same process has open drops SQLite's locks."""
    folder = tmp_path_factory.mktemp("built") / "sample.lexmap"
    engine.build(SAMPLE_DATA / "documents", folder, metadata=SAMPLE_DATA / "metadata.csv").workspace.close()
    assert not list(folder.glob("*-wal"))
    return folder


@pytest.fixture(scope="session")
def sample_workspace(saved_sample, tmp_path_factory):
    """Shared, so only for reading. It has both maps, so that no test makes one for the next."""
    opened = engine.Workspace(shutil.copytree(saved_sample, tmp_path_factory.mktemp("shared") / "sample.lexmap"))
    engine.show(opened.run(), map="points")
    return opened


@pytest.fixture(scope="session")
def sample_run(sample_workspace):
    return sample_workspace.run()


@pytest.fixture
def workspace(saved_sample, tmp_path):
    """A copy that the test may change. It has no point map yet."""
    opened = engine.Workspace(shutil.copytree(saved_sample, tmp_path / "sample.lexmap"))
    yield opened
    opened.close()
