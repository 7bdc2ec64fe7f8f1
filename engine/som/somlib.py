"""The text files of SOMLib and the Java SOMToolbox: vectors in and out, maps out."""

import gzip
import io
import re
import zlib
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

import numpy as np
from scipy import sparse

from engine.errors import LexmapError
from engine.formats.encoding import decode

MAX_BYTES = 1_000_000_000
"""The largest size of one unpacked file. Vectors are written densely, at two bytes or more a value."""

_GRID = {"TYPE": "som", "GRID_LAYOUT": "rectangular", "GRID_TOPOLOGY": "planar"}
_Lines = list[tuple[int, str]]


class SomlibVectors(NamedTuple):
    terms: list[str]
    names: list[str]
    matrix: sparse.csr_matrix
    """(names, terms), as float32."""


class SomlibUnit(NamedTuple):
    names: Sequence[str] = ()
    """The names of all vectors in the unit, those in its child map included."""
    distances: Sequence[float] = ()
    """The distance from each of those vectors to the unit's weight vector."""
    labels: Sequence[tuple[str, float, float]] = ()
    """Each label as (term, quantisation error, weight)."""
    child: str = ""
    """The name of the child map: that of its files without the suffix."""


def read_vectors(tv: bytes, vec: bytes) -> SomlibVectors:
    """Reads a template vector file and an input vector file, each plain or gzipped. A missing value ("?") is 0."""
    terms = _read_terms(tv)
    sizes, lines = _read_file(".vec", vec)
    if sizes.get("VEC_DIM", len(terms)) != len(terms):
        raise LexmapError(
            f"The .vec file has {sizes['VEC_DIM']} values a vector, but the .tv file has {len(terms)} terms. "
            "Use two files that were made together."
        )
    _check_count(".vec", lines, sizes.get("XDIM", len(lines)) * sizes.get("YDIM", 1))
    names, columns, values = [], [], []
    for number, line in lines:
        *fields, name = line.split(None, len(terms))
        row = _read_values(fields, len(terms), number)
        names.append(name)
        columns.append(np.flatnonzero(row))
        values.append(row[columns[-1]])
    starts = np.cumsum([0, *map(len, columns)])
    matrix = sparse.csr_matrix((np.concatenate(values), np.concatenate(columns), starts), (len(names), len(terms)))
    return SomlibVectors(terms, names, matrix)


def _read_terms(tv: bytes) -> list[str]:
    sizes, lines = _read_file(".tv", tv)
    terms = []
    for index, (number, line) in enumerate(lines):
        fields = line.split()
        if len(fields) < 2 or fields[0] != str(index):
            raise LexmapError(
                f"The .tv file, line {number}: expected the number {index} and a term. "
                "Check that it is the template vector file."
            )
        terms.append(fields[1])
    _check_count(".tv", lines, sizes.get("VEC_DIM", len(lines)))
    return terms


def _read_values(fields: list[str], count: int, number: int) -> np.ndarray:
    try:
        row = np.array(["0" if field == "?" else field for field in fields] if "?" in fields else fields, np.float64)
    except ValueError:
        row = np.empty(0)
    if len(row) != count or not (np.abs(row) <= np.finfo(np.float32).max).all():
        raise LexmapError(
            f"The .vec file, line {number}: expected {count} numbers and then a name. "
            "Write decimals with a point and separate the numbers by spaces."
        )
    return row.astype(np.float32)


def _check_count(kind: str, lines: _Lines, declared: int) -> None:
    if len(lines) != declared:
        raise LexmapError(
            f"The {kind} file ends at line {lines[-1][0]} after {len(lines)} rows, but its header says {declared}. "
            "Copy the file again or correct the header."
        )


def _read_file(kind: str, data: bytes) -> tuple[dict[str, int], _Lines]:
    """The sizes that the header gives, and the rows of data with their line numbers."""
    if data.startswith(b"\x1f\x8b"):
        try:
            data = gzip.GzipFile(fileobj=io.BytesIO(data)).read(MAX_BYTES + 1)
        except (OSError, EOFError, zlib.error):
            raise LexmapError(f"The {kind} file is a damaged gzip file. Copy it again.") from None
    if len(data) > MAX_BYTES:
        raise LexmapError(f"The {kind} file holds more than {MAX_BYTES // 10**6} MB. Use fewer vectors or terms.")
    sizes, rows = {}, []
    for number, line in enumerate(map(str.strip, io.StringIO(decode(data), newline=None)), 1):
        if header := re.match(r"\$(XDIM|YDIM|VEC_?DIM)\b([^#]*)", line):
            key, value = header[1].replace("VECDIM", "VEC_DIM"), header[2].strip()
            if re.fullmatch(r"[0-9]{1,12}", value):
                sizes[key] = int(value)
            elif value not in ("", "VOID", "-1"):
                raise LexmapError(f"The {kind} file, line {number}: ${key} is not a whole number. Correct it.")
        elif line and line[0] not in "#$":
            rows.append((number, line))
    if not rows:
        raise LexmapError(f"The {kind} file has no rows after its header. Check that it is a SOMLib file.")
    return sizes, rows


def write_tv(terms: Sequence[str], counts: sparse.csr_matrix) -> str:
    """The template vector file. `counts` is vectors × terms; fractions are rounded up, as Java reads integers."""
    by_term = sparse.csc_matrix(counts, copy=True)
    by_term.eliminate_zeros()
    whole = np.ceil(by_term.data).astype(np.int64)
    rows = []
    for index, term in enumerate(terms):
        found = whole[by_term.indptr[index] : by_term.indptr[index + 1]]
        least, most, mean = (found.min(), found.max(), found.mean()) if len(found) else (0, 0, 0.0)
        rows.append(f"{index} {_word(term)} {len(found)} {found.sum()} {least} {most} {mean:.7g}")
    return _text({"TYPE": "template", "XDIM": 7, "YDIM": counts.shape[0], "VEC_DIM": len(terms)}, rows)


def distinct(names: Iterable[str]) -> list[str]:
    """Makes names fit for the format and unique: spaces become "_", and a repeated name gets "#2", "#3" and so on."""
    taken: dict[str, int] = {}
    for name in map(_word, names):
        free = name
        while free in taken:
            taken[name] += 1
            free = f"{name}#{taken[name]}"
        taken[free] = 1
    return list(taken)


def write_vec(names: Sequence[str], matrix: sparse.csr_matrix) -> Iterator[str]:
    """Yields the input vector file line by line. `matrix` is (names, terms), and the names must be `distinct`."""
    count, width = matrix.shape
    matrix = sparse.csr_matrix(matrix, copy=True)
    matrix.sum_duplicates()
    yield _text({"TYPE": "vec_tfxidf", "XDIM": count, "YDIM": 1, "VEC_DIM": width}, ())
    for name, start, end in zip(names, matrix.indptr[:-1], matrix.indptr[1:], strict=True):
        gaps = (np.diff(matrix.indices[start:end], prepend=-1, append=width) - 1).tolist()
        fields = [*(f"{value:.7g} " for value in matrix.data[start:end].tolist()), _word(name)]
        yield "".join("0 " * gap + field for gap, field in zip(gaps, fields, strict=True)) + "\n"


def write_map(name: str, weights: np.ndarray, units: Sequence[SomlibUnit], vectors: str) -> dict[str, str]:
    """The .wgt, .unit and .map files of one map, by file name.

    `weights` is rows × columns × terms, `units` run row by row, and `vectors` is the name of the .tv and .vec files
    without the suffix.
    """
    name, vectors = _word(name), _word(vectors)
    height, width, dimension = weights.shape
    places = [(x, y) for y in range(height) for x in range(width)]
    sizes = {"XDIM": width, "YDIM": height, "ZDIM": 1}
    distances = [float(distance) for unit in units for distance in unit.distances]
    description = {
        "NR_TRAINVEC_TOTAL": len(distances),
        "QUANTERROR_MAP": sum(distances),
        "QUANTERROR_VEC": sum(distances) / max(1, len(distances)),
        "URL_TRAINING_VEC": f"{vectors}.vec",
        "URL_TEMPLATE_VECTOR": f"{vectors}.tv",
        "URL_WEIGHT_VEC": f"{name}.wgt",
        "URL_UNIT_DESCR": f"{name}.unit",
        "METRIC": "at.tuwien.ifs.somtoolbox.layers.metrics.L2Metric",
    }
    weight_rows = (f"{_numbers(weights[y, x].tolist())} SOM_MAP_{name}_({x}/{y}/0)" for x, y in places)
    unit_rows = (row for place, unit in zip(places, units, strict=True) for row in _unit_rows(name, *place, unit))
    return {
        f"{name}.wgt": _text({**_GRID, **sizes, "VEC_DIM": dimension}, weight_rows),
        f"{name}.unit": _text({**_GRID, "FILE_FORMAT_VERSION": 1.2, **sizes}, unit_rows),
        f"{name}.map": _text({**_GRID, **sizes, "VEC_DIM": dimension, **description}, ()),
    }


def _unit_rows(name: str, x: int, y: int, unit: SomlibUnit) -> list[str]:
    count, error = len(unit.names), float(sum(unit.distances))
    rows = [f"$POS_X {x}", f"$POS_Y {y}", f"$UNIT_ID {name}_({x}/{y})", f"$QUANTERROR_UNIT {error:.7g}"]
    rows += [f"$QUANTERROR_UNIT_AVG {error / max(1, count):.7g}", f"$NR_VEC_MAPPED {count}"]
    if count:
        rows += ["$MAPPED_VECS", *map(_word, unit.names), f"$MAPPED_VECS_DIST {_numbers(unit.distances)}"]
    if unit.labels:
        terms, errors, values = zip(*unit.labels, strict=True)
        rows += [f"$NR_UNIT_LABELS {len(terms)}", f"$UNIT_LABELS {' '.join(map(_word, terms))}"]
        rows += [f"$UNIT_LABELS_QE {_numbers(errors)}", f"$UNIT_LABELS_WGT {_numbers(values)}"]
    if unit.child:
        rows += ["$NR_SOMS_MAPPED 1", f"$URL_MAPPED_SOMS {_word(unit.child)}"]
    return rows


def _word(text: str) -> str:
    """Replaces spaces by "_". The format has no quoting, so a space would end the field."""
    return "_".join(text.split()) or "_"


def _numbers(values: Iterable[float]) -> str:
    return " ".join(f"{value:.7g}" if value else "0" for value in values)


def _text(header: dict[str, object], rows: Iterable[str]) -> str:
    return "\n".join([*(f"${key} {value}" for key, value in header.items()), *rows, ""])
