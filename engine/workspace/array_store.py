"""Runs' arrays: folders of `.npy` files, named by a digest of their inputs and mapped from disk."""

import errno
import json
import os
import shutil
import tempfile
from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from types import SimpleNamespace
from typing import IO, Any, TypeVar

import numpy as np
import xxhash

from engine.arrays import Array
from engine.errors import JustPurged, LexmapError
from engine.som.maps import Growth, Hierarchy, Map
from engine.som.paths import format_path, parse_path
from engine.workspace.database import NO_ROOM
from engine.workspace.packing import LOADING, pack, unpack

T = TypeVar("T")
CHECKSUMS = "checksums.json"
MAPS_FILES = os.name != "nt"
"""Windows cannot delete a file that any process has mapped, which a purge must. So there the arrays are read."""


@dataclass(frozen=True)
class _Columns:
    """A hierarchy as it is stored: each array is the concatenation of that array over all maps."""

    error0: float
    maps: list[Any]
    weights: Array
    errors: Array
    rows: Array
    members: Array
    distances: Array


class ArrayStore:
    """Stores each `Space` and `Hierarchy` in a folder of its own. Saving and sweeping need the workspace's lock."""

    def __init__(self, folder: Path, is_wanted: Callable[[str], bool] = lambda key: True) -> None:
        """`is_wanted(key)` says whether a saved run still uses those arrays. It tells a purge from damage."""
        self.folder, self._is_wanted = folder, is_wanted

    def has(self, key: str) -> bool:
        return (self.folder / key).is_dir()

    def save(self, key: str, value: Any) -> None:
        """Saves a value unless its key is there already. The folder appears whole or not at all."""
        if self.has(key):
            return
        try:
            self.folder.mkdir(0o700, exist_ok=True)
            with tempfile.TemporaryDirectory(dir=self.folder) as scratch:
                partial = Path(scratch, key)
                partial.mkdir(0o700)
                arrays = pack(_to_columns(value) if isinstance(value, Hierarchy) else value)
                for name, array in arrays.items():
                    with _new_file(partial / f"{name}.npy") as file:
                        # Given a real file, numpy bypasses Python's I/O and does not notice if its last write fails.
                        np.save(SimpleNamespace(write=file.write), array, allow_pickle=False)
                _write_checksums(partial, arrays)
                _flush(partial)
                partial.rename(self.folder / key)
            _flush(self.folder)
        except OSError as error:
            raise LexmapError(f"Nothing could be saved in {self.folder} ({error.strerror}). {NO_ROOM}") from error

    def load(self, kind: type[T], key: str) -> T:
        arrays = self._read(key, "value")
        with self._reading(key):
            value: Any = _from_columns(unpack(_Columns, arrays)) if kind is Hierarchy else unpack(kind, arrays)
        return value

    def load_field(self, key: str, field: str) -> Any:
        """One field of the stored dataclass."""
        arrays = self._read(key, f"value.{field}")
        with self._reading(key):
            return unpack(object, arrays, f"value.{field}")

    def sweep(self, wanted: Collection[str]) -> bool:
        """Deletes the folders whose keys are not `wanted`: those of deleted runs, and what an interrupted build left.

        Returns False if one is still there, because another program has its files open.
        """
        for folder in self._others(wanted):
            with suppress(OSError):
                # Renamed first, so that an interruption leaves no part of a folder under its key.
                doomed = folder if folder.suffix else folder.rename(folder.with_suffix(f".{os.urandom(4).hex()}"))
                shutil.rmtree(doomed, ignore_errors=True)
        return not self._others(wanted)

    def _others(self, wanted: Collection[str]) -> list[Path]:
        return [folder for folder in self.folder.glob("*") if folder.name not in wanted and folder.is_dir()]

    def _read(self, key: str, name: str) -> dict[str, Array]:
        """Loads the arrays that `pack` made of the value with this name, and verifies their checksums."""
        folder = self.folder / key
        with self._reading(key), LOADING:
            files = folder.glob(f"{name}.*npy")
            arrays = {file.stem: np.asarray(np.load(file, "r" if MAPS_FILES else None)) for file in files}
            if (folder / CHECKSUMS).exists():
                stored = json.loads((folder / CHECKSUMS).read_bytes())
                if _checksums(arrays) != {part: stored[part] for part in stored if f"{part}.".startswith(f"{name}.")}:
                    raise ValueError("An array does not have its checksum.")
            elif arrays and name == "value":
                # Format 1 had no checksums. They guard its arrays from now on, if the folder may be written to.
                with suppress(OSError):
                    _write_checksums(folder, arrays)
        return arrays

    @contextmanager
    def _reading(self, key: str) -> Iterator[None]:
        try:
            yield
        except MemoryError:
            raise
        except Exception as error:  # NumPy fails on a damaged header in many ways.
            if isinstance(error, OSError) and error.errno == errno.ENOMEM:
                raise MemoryError from error
            if not self._is_wanted(key):
                raise JustPurged from None
            raise LexmapError(
                f"The arrays in {self.folder / key} are missing or damaged. Restore them, or delete that folder "
                "and build again with --fresh."
            ) from None


@contextmanager
def _new_file(path: Path) -> Iterator[IO[bytes]]:
    path.touch(0o600)
    with path.open("wb") as file:
        yield file
        file.flush()
        os.fsync(file.fileno())


def _checksums(arrays: Mapping[str, Array]) -> dict[str, str]:
    """Each array's type, shape and XXH3 hash. XXH3 is fast enough to check every array whenever a run is opened."""
    return {
        name: f"{array.dtype.str} {array.shape} {xxhash.xxh3_64_hexdigest(np.ascontiguousarray(array).data)}"
        for name, array in arrays.items()
    }


def _write_checksums(folder: Path, arrays: Mapping[str, Array]) -> None:
    partial = folder / f"{CHECKSUMS}.{os.urandom(4).hex()}"
    with _new_file(partial) as file:
        file.write(json.dumps(_checksums(arrays)).encode())
    partial.replace(folder / CHECKSUMS)


def _flush(folder: Path) -> None:
    """Calls fsync on a folder, so that its entries outlast a power cut. On Windows and some shares it does nothing."""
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
