"""Where lexmap's own folders are. Assets and sample data lie inside the package in a wheel, beside it in a checkout."""

from pathlib import Path

import platformdirs

_PACKAGE = Path(__file__).parent
_ROOT = _PACKAGE if (_PACKAGE / "assets").is_dir() else _PACKAGE.parent

PAGES = _PACKAGE / "pages"
ASSETS = _ROOT / "assets"
SAMPLE_DATA = _ROOT / "sample_data"


def workspaces_folder() -> Path:
    """The folder, in the user's data folder, for workspaces whose location the user did not choose."""
    return platformdirs.user_data_path("lexmap", appauthor=False) / "workspaces"
