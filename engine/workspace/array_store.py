"""Runs' arrays: folders of `.npy` files, named by a digest of their inputs and mapped from disk."""

import os
import shutil
import tempfile
from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from types import SimpleNamespace
from typing import Any, TypeVar

import numpy as np

from engine.arrays import Array
from engine.errors import LexmapError
from engine.som.maps import Growth, Hierarchy, Map
from engine.som.paths import format_path, parse_path
from engine.workspace.database import NO_ROOM
from engine.workspace.packing import pack, unpack

T = TypeVar("T")


@dataclass(frozen=True)
class _Columns:
    """A hierarchy with the arrays of all its maps end to end."""

    error0: float
    maps: list[Any]
    weights: Array
    errors: Array
    rows: Array
    members: Array
    distances: Array


class ArrayStore:
    """Only the holder of the workspace's lock may save or sweep."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def has(self, key: str) -> bool:
        return (self.folder / key).is_dir()

    def save(self, key: str, value: Any) -> None:
        """The folder appears whole or not at all."""
        if self.has(key):
            return
        try:
            self.folder.mkdir(0o700, exist_ok=True)
            with tempfile.TemporaryDirectory(dir=self.folder) as scratch:
                partial = Path(scratch, key)
                partial.mkdir(0o700)
                for name, array in pack(_to_columns(value) if isinstance(value, Hierarchy) else value).items():
                    _write(partial / f"{name}.npy", array)
                _flush(partial)
                partial.rename(self.folder / key)
            _flush(self.folder)
        except OSError as error:
            raise LexmapError(f"Nothing could be saved in {self.folder} ({error.strerror}). {NO_ROOM}") from error

    def load(self, kind: type[T], key: str) -> T:
        try:
            arrays = {file.stem: np.asarray(np.load(file, "r")) for file in (self.folder / key).glob("*.npy")}
            value: Any = _from_columns(unpack(_Columns, arrays)) if kind is Hierarchy else unpack(kind, arrays)
        except (OSError, ValueError, KeyError, EOFError):
            raise LexmapError(
                f"The arrays in {self.folder / key} are missing or damaged. Restore them, or delete that folder "
                "and build again with --fresh."
            ) from None
        return value

    def sweep(self, wanted: Collection[str]) -> None:
        """Deletes every other folder: those of deleted runs, and what an interrupted build left."""
        for folder in self.folder.glob("*"):
            if folder.name not in wanted and folder.is_dir():
                # Renamed first, so that an interruption leaves no part of a folder under its key.
                doomed = folder if folder.suffix else folder.rename(folder.with_suffix(f".{os.urandom(4).hex()}"))
                shutil.rmtree(doomed, ignore_errors=True)


def _write(path: Path, array: Array) -> None:
    path.touch(0o600)
    with path.open("wb") as file:
        # Given a real file, numpy writes past Python and misses a failure of its last write.
        np.save(SimpleNamespace(write=file.write), array, allow_pickle=False)
        file.flush()
        os.fsync(file.fileno())


def _flush(folder: Path) -> None:
    """Puts a folder's names on disk, so that a run outlasts a power cut. Windows and some shares cannot."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


def _to_columns(hierarchy: Hierarchy) -> _Columns:
    maps = list(hierarchy.maps.values())
    facts = [
        [
            format_path(m.path),
            m.shape,
            len(m.rows),
            m.topographic_error,
            m.growth.stop,
            m.growth.threshold,
            m.growth.steps,
        ]
        for m in maps
    ]
    names = ("weights", "errors", "rows", "members", "distances")
    return _Columns(hierarchy.error0, facts, *(np.concatenate([getattr(m, name) for m in maps]) for name in names))


def _from_columns(table: _Columns) -> Hierarchy:
    maps = {}
    units = rows = slice(0, 0)
    for text, (height, width), count, disorder, stop, threshold, steps in table.maps:
        units, rows = slice(units.stop, units.stop + height * width), slice(rows.stop, rows.stop + count)
        path, growth = parse_path(text), Growth(stop, threshold, tuple(map(tuple, steps)))
        by_unit = table.weights[units], table.errors[units]
        by_row = table.rows[rows], table.members[rows], table.distances[rows]
        maps[path] = Map(path, (height, width), growth, disorder, *by_unit, *by_row)
    return Hierarchy(maps, table.error0)
