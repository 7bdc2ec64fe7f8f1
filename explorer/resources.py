"""Where lexmap's own folders are. Assets and sample data lie inside the package in a wheel, beside it in a checkout."""

import mimetypes
from pathlib import Path

import platformdirs

_PACKAGE = Path(__file__).parent
_ROOT = _PACKAGE if (_PACKAGE / "assets").is_dir() else _PACKAGE.parent

PAGES = _PACKAGE / "pages"
ASSETS = _ROOT / "assets"
SAMPLE_DATA = _ROOT / "sample_data"


def data_folder() -> Path:
    """The folder for the user's list of collections, their token, and workspaces whose place they did not choose."""
    return platformdirs.user_data_path("lexmap", appauthor=False)


def declare_media_types() -> None:
    """Overrides the system's table. Windows' registry often has text/plain, for which a browser refuses a script."""
    for suffix, media_type in {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}.items():
        mimetypes.add_type(media_type, suffix)
