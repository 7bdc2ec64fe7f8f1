"""A run as SOMLib files, for the Java SOMToolbox."""

import gzip
import io
import zipfile
from collections.abc import Iterable

import numpy as np

from engine.arrays import Array, Sparse, dense, squared_norms
from engine.errors import LexmapError
from engine.labels.profiles import profile
from engine.limits import SOMLIB_MAP_VALUES, SOMLIB_VALUES
from engine.som.maps import Map
from engine.som.paths import UnitPath
from engine.som.somlib import SomlibUnit, distinct, write_map, write_tv, write_vec
from engine.som.training import weighted_means
from engine.workspace.workspace import Run

NAME = "lexmap"
GZIP_FROM = 500_000
"""A .vec or .wgt file with at least this many values is gzipped. SOMToolbox reads NAME.gz where NAME is missing."""


def write(run: Run) -> bytes:
    """A zip archive of the .tv and .vec files, and each map's .wgt, .unit and .map."""
    space, maps = run.space, run.hierarchy.maps.values()
    _check_size(run)
    terms, files = distinct(space.terms.spellings), [entry.file for entry in run.entries]
    if run.workspace.holds_vectors:
        rows, names = np.arange(len(files)), distinct(files)
    else:
        places = zip(space.segments.documents.tolist(), space.segments.starts.tolist(), strict=True)
        rows, names = run.hierarchy.top.rows, distinct(f"{files[document]}:{start}" for document, start in places)
    matrix, buffer = space.matrix[rows], io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        _add(archive, f"{NAME}.tv", [write_tv(terms, matrix.astype(bool))])
        _add(archive, f"{NAME}.vec", write_vec([names[row] for row in rows], matrix), len(rows) * len(terms))
        for grid in maps:
            vectors = space.matrix[grid.rows]
            weights = _weights(run, grid, vectors)
            units = _units(run, grid, _distances(vectors, weights, grid.members), names, terms)
            for file, text in write_map(_map_name(grid.path), weights.reshape(*grid.shape, -1), units, NAME).items():
                _add(archive, file, [text], weights.size if file.endswith(".wgt") else 0)
    return buffer.getvalue()


def _check_size(run: Run) -> None:
    segments, terms = run.space.matrix.shape
    units = [grid.units for grid in run.hierarchy.maps.values()]
    for count, what, most in (
        (segments + sum(units), "segments and units", SOMLIB_VALUES),
        (max(units), "units on one map", SOMLIB_MAP_VALUES),
    ):
        if count * terms > most:
            raise LexmapError(
                f"SOMLib files spell out every zero, and {count:,} {what} by {terms:,} terms is over {most:,} values. "
                "Export a run with fewer documents, fewer units or a higher --min-share."
            )


def _add(archive: zipfile.ZipFile, name: str, pieces: Iterable[str], values: int = 0) -> None:
    if values < GZIP_FROM:
        archive.writestr(name, "".join(pieces), zipfile.ZIP_DEFLATED)
        return
    with archive.open(f"{name}.gz", "w") as member, gzip.GzipFile(name, "wb", 3, member, mtime=0) as packed:
        for piece in pieces:
            packed.write(piece.encode())


def _map_name(path: UnitPath) -> str:
    """A map's name as SOMToolbox forms it, from 0 and column first: "lexmap_submap_lvl2_0x5" for the path (6,1)."""
    return NAME + "".join(f"_submap_lvl{depth}_{column - 1}x{row - 1}" for depth, (row, column) in enumerate(path, 2))


def _weights(run: Run, grid: Map, vectors: Sparse) -> Array:
    """The units' weight vectors over the terms, of shape (units, terms).

    If the map was trained on other vectors than the exported ones, each unit gets the mean of its exported vectors.
    """
    if run.space.points_are_terms and not run.settings.context and np.allclose(squared_norms(vectors), 1, atol=1e-4):
        return grid.weights
    # The neighbourhood is so narrow that only an empty unit takes anything from its neighbours.
    means = weighted_means(vectors, grid.members, grid.shape, 0.15)
    return np.where(np.abs(means) > 1e-6 * np.abs(means).max(axis=1, keepdims=True), means, 0)


def _distances(vectors: Sparse, weights: Array, members: Array) -> Array:
    vectors, weights = vectors.astype(np.float64), weights.astype(np.float64)
    products = dense(vectors @ weights.T)[np.arange(len(members)), members]
    return np.sqrt(np.maximum(squared_norms(vectors) - 2 * products + squared_norms(weights)[members], 0))


def _units(run: Run, grid: Map, distances: Array, names: list[str], terms: list[str]) -> list[SomlibUnit]:
    labels = [named.labels for named in run.labels(grid.path)]
    used = np.isin(np.arange(len(terms)), [term for listed in labels for term in listed])
    measured = profile(grid, run.space, used)
    entry = {pair: n for n, pair in enumerate(zip(measured.units.tolist(), measured.terms.tolist(), strict=True))}
    return [
        SomlibUnit(
            [names[row] for row in grid.unit_rows(unit)],
            distances[grid.members == unit].tolist(),
            [(terms[t], measured.error[entry[unit, t]], measured.mean[entry[unit, t]]) for t in labels[unit]],
            _map_name(path) if (path := grid.unit_path(unit)) in run.hierarchy.maps else "",
        )
        for unit in range(grid.units)
    ]
