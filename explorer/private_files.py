"""The files in the user's data folder that no other account may read."""

import os
import tempfile
from pathlib import Path

from filelock import FileLock


def lock_folder(folder: Path) -> FileLock:
    """Returns the lock on which a user's lexmap processes take turns to change the folder. It creates the folder."""
    folder.mkdir(0o700, parents=True, exist_ok=True)
    return FileLock(folder / "lexmap.lock", mode=0o600)


def write_private(file: Path, text: str) -> None:
    """Replaces the file in one step. Other accounts cannot read it at any moment."""
    descriptor, partial = tempfile.mkstemp(dir=file.parent)
    with os.fdopen(descriptor, "w", encoding="utf-8") as stream:
        stream.write(text)
        stream.flush()
        os.fsync(descriptor)
    Path(partial).replace(file)
