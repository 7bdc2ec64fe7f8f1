"""Converts dataclasses of arrays to flat dictionaries of named arrays and back, so that nothing on disk is a pickle."""

import hashlib
import json
import threading
from collections.abc import Mapping
from dataclasses import MISSING, fields, is_dataclass
from typing import Any, TypeVar, get_type_hints

import numpy as np
from scipy import sparse

from engine.arrays import Array, Sparse

T = TypeVar("T")
_SPARSE = ("data", "indices", "indptr", "shape")
LOADING = threading.Lock()
"""Hold this lock around `np.load`. It parses headers with `ast`, which in CPython 3.11 is not thread-safe."""


def digest(*inputs: Any) -> str:
    """A hash of these JSON values, in 24 hexadecimal digits. It is the key of whatever is computed from them."""
    return hashlib.sha256(json.dumps(inputs, sort_keys=True).encode()).hexdigest()[:24]


def pack(value: Any, name: str = "value") -> dict[str, Array]:
    """Flattens a value into arrays with names such as "value.idf" and "value.matrix.indptr".

    The value may be an array, a sparse matrix, a JSON value, a list of matrices, or a dataclass of any of these.
    """
    if isinstance(value, np.ndarray):
        return {name: value}
    if sparse.issparse(value):
        return {f"{name}.{part}": np.asarray(getattr(value, part)) for part in _SPARSE}
    if is_dataclass(value):
        parts = {field.name: getattr(value, field.name) for field in fields(value)}
    elif isinstance(value, list) and value and hasattr(value[0], "shape"):
        parts = {str(index): item for index, item in enumerate(value)}
    else:
        return {f"{name}.json": np.frombuffer(json.dumps(value).encode(), np.uint8)}
    return {key: array for part, item in parts.items() for key, array in pack(item, f"{name}.{part}").items()}


def unpack(kind: type[T], arrays: Mapping[str, Array], name: str = "value") -> T:
    """The reverse of `pack`. A field that was not stored, because it is newer than the arrays, gets its default."""
    found: Any
    if name in arrays:
        found = arrays[name]
    elif f"{name}.json" in arrays:
        found = json.loads(arrays[f"{name}.json"].tobytes())
    elif f"{name}.indptr" in arrays:
        data, indices, indptr, shape = (arrays[f"{name}.{part}"] for part in _SPARSE)
        found = Sparse((data, indices, indptr), shape=tuple(shape.tolist()))
    elif is_dataclass(kind):
        hints, stored = get_type_hints(kind), _parts_of(name, arrays)
        wanted = [f.name for f in fields(kind) if f.name in stored or f.default is f.default_factory is MISSING]
        found = kind(**{part: unpack(hints[part], arrays, f"{name}.{part}") for part in wanted})
    else:
        if not (items := _parts_of(name, arrays)):
            raise KeyError(name)
        found = [unpack(object, arrays, f"{name}.{index}") for index in range(len(items))]
    return found


def _parts_of(name: str, arrays: Mapping[str, Array]) -> set[str]:
    return {key.removeprefix(f"{name}.").partition(".")[0] for key in arrays if key.startswith(f"{name}.")}
