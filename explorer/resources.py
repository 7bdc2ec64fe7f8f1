"""Where lexmap's own folders are. Shipped ones lie in the package in a wheel, beside it in a checkout."""

from pathlib import Path

import platformdirs

_PACKAGE = Path(__file__).parent
_ROOT = _PACKAGE if (_PACKAGE / "assets").is_dir() else _PACKAGE.parent

PAGES = _PACKAGE / "pages"
ASSETS = _ROOT / "assets"
SAMPLE_DATA = _ROOT / "sample_data"


def workspaces_folder() -> Path:
    """For the workspaces that lexmap makes unasked, in the user's data folder."""
    return platformdirs.user_data_path("lexmap", appauthor=False) / "workspaces"
