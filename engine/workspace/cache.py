"""The stage cache. It may be deleted or damaged at any time, and nothing in it is ever unpickled."""

import io
import os
import shutil
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

import diskcache
import numpy as np
from diskcache.core import DEFAULT_SETTINGS, MODE_BINARY, MODE_RAW

from engine.workspace.packing import LOADING, pack, unpack

T = TypeVar("T")
SIZE_LIMIT = 4 << 30
_DAMAGE = Exception
"""SQLite, zipfile and numpy each fail on damaged bytes in many ways."""


class _BytesOnly(diskcache.Disk):
    def get(self, key: Any, raw: bool) -> Any:
        return key

    def fetch(self, mode: int, filename: str | None, value: Any, read: bool) -> Any:
        if mode not in (MODE_RAW, MODE_BINARY):
            raise ValueError("The cache holds only bytes.")
        return super().fetch(mode, filename, value, read)

    def remove(self, file_path: str) -> None:
        # The name comes from the cache's own table, which whoever sent the workspace may have written.
        if (Path(self._directory) / file_path).resolve().is_relative_to(Path(self._directory).resolve()):
            super().remove(file_path)


class Cache:
    """Entries are `.npz` archives, whose checksums show damage. A key is a `digest` of the inputs and a version."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def get(self, kind: type[T], key: str) -> T | None:
        with suppress(_DAMAGE), self._open() as store:
            if (stored := store.get(key)) is not None:
                with LOADING:
                    arrays = dict(np.load(io.BytesIO(stored), allow_pickle=False))
                return unpack(kind, arrays)
        return None

    def put(self, key: str, value: Any) -> None:
        buffer = io.BytesIO()
        np.savez(buffer, allow_pickle=False, **pack(value))
        try:
            with self._open() as store:
                store.set(key, buffer.getvalue())
        except _DAMAGE:
            # Clearing repairs a damaged cache. On a full disk, it frees room for the database and the arrays.
            self.clear()

    def through(self, kind: type[T], key: str, compute: Callable[[], T]) -> T:
        """The cached value, or else the computed one, which is then cached. `kind` is anything that `pack` takes."""
        if (value := self.get(kind, key)) is None:
            self.put(key, value := compute())
        return value

    def clear(self) -> bool:
        """Deletes the cache, and returns whether all of it is gone.

        Another process may already have begun a new one.
        """
        # The folder is moved aside first, so that no reader meets half of it.
        is_stuck = False
        try:
            self.folder.rename(self.folder.with_suffix(f".old-{os.urandom(4).hex()}"))
        except OSError as error:
            is_stuck = not isinstance(error, FileNotFoundError)
        doomed = [*self.folder.parent.glob(f"{self.folder.name}.old-*"), *[self.folder] * is_stuck]
        for folder in doomed:
            shutil.rmtree(folder, ignore_errors=True)
            with suppress(OSError):
                folder.unlink()
        return not any(map(os.path.lexists, doomed))

    def _open(self) -> diskcache.Cache:
        # All settings are given, or diskcache would take them from the folder.
        settings = DEFAULT_SETTINGS | {"size_limit": SIZE_LIMIT, "sqlite_synchronous": 0}
        try:
            self.folder.mkdir(0o700, exist_ok=True)
            return diskcache.Cache(self.folder, disk=_BytesOnly, **settings)
        except _DAMAGE:
            self.clear()
            raise
