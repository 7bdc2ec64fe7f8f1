"""A small collection in two languages, with the real language model. Its texts are model-written."""

import shutil

import pytest

import engine
from tests import small
from tests.meaning.texts import TEXTS


@pytest.fixture(scope="session")
def saved_meaning(model_folder, tmp_path_factory):
    folder = tmp_path_factory.mktemp("meaning")
    small.build(small.write(folder / "docs", TEXTS), folder / "w", meaning=True).workspace.close()
    return folder


@pytest.fixture
def with_meaning(saved_meaning, tmp_path):
    """A copy that the test may change. All its passages are embedded."""
    opened = engine.Workspace(shutil.copytree(saved_meaning / "w", tmp_path / "w"))
    yield opened
    opened.close()
