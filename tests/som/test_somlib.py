import gzip
import os
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy import sparse

from engine.errors import LexmapError
from engine.som import somlib
from engine.som.somlib import SomlibUnit, read_vectors, write_map, write_tv, write_vec

TV = b"# made by hand\n$TYPE template\n$XDIM 2\n$YDIM\n$VECDIM 3 # terms\n0 court\n1 tax\n2 data"
VEC = b"$TYPE vec\n$XDIM 2\n$YDIM 1\n$VEC_DIM 3\n$DATA_TYPE text\n0\t1.5E0  ? doc a \r\n2 0 25e-02 $b\n\n"


@pytest.mark.parametrize("pack", [bytes, gzip.compress])
def test_reading(pack):
    terms, names, matrix = read_vectors(pack(TV), pack(VEC))
    assert (terms, names) == (["court", "tax", "data"], ["doc a", "$b"])
    assert matrix.toarray().tolist() == [[0, 1.5, 0], [2, 0, 0.25]]


@pytest.mark.parametrize(
    ("tv", "vec", "message"),
    [
        (VEC, TV, ".tv file, line 7"),
        (TV, VEC.replace(b"1.5E0", b"1,5"), ".vec file, line 6"),
        (TV, VEC.replace(b"1.5E0", b"NaN"), ".vec file, line 6"),
        (TV, VEC.replace(b" $b", b""), ".vec file, line 7"),
        (TV, VEC.replace(b"XDIM 2", b"XDIM 3"), "after 2 rows, but its header says 3"),
        (TV, VEC.replace(b"XDIM 2", b"XDIM two"), "line 2"),
        (TV, VEC.replace(b"DIM 3", b"DIM 4"), "made together"),
        (TV, gzip.compress(VEC)[:-9], "damaged gzip"),
        (b"", VEC, "no rows"),
    ],
    ids=range(9),
)
def test_errors_name_the_line(tv, vec, message):
    with pytest.raises(LexmapError, match=message):
        read_vectors(tv, vec)


def test_limits(monkeypatch):
    monkeypatch.setattr(somlib, "MAX_BYTES", 1000)
    with pytest.raises(LexmapError, match="holds more than"):
        read_vectors(TV, gzip.compress(b"0 " * 1000))


def test_writing_vectors():
    counts = sparse.csr_matrix([[0, 3, 0], [2, 1, 0], [0, 0, 0]])
    tv, vec = write_tv(["equal pay", "tax", "é"], counts), "".join(write_vec(["a 1", "b", "c"], counts))
    assert tv.splitlines()[1:] == [
        "$XDIM 7", "$YDIM 3", "$VEC_DIM 3", "0 equal_pay 1 2 2 2 2", "1 tax 2 4 1 3 2", "2 é 0 0 0 0 0",
    ]  # fmt: skip
    assert vec.splitlines()[1:] == ["$XDIM 3", "$YDIM 1", "$VEC_DIM 3", "0 3 0 a_1", "2 1 0 b", "0 0 0 c"]
    assert (read_vectors(tv.encode(), vec.encode()).matrix != counts).nnz == 0


def test_writing_a_map():
    units = [SomlibUnit()] * 6
    units[1] = SomlibUnit(["a", "b"], np.array([0.5, 1.5]), [("equal pay", 0.25, 2)], "child")
    files = write_map("top", np.arange(12.0).reshape(2, 3, 2), units, "run")
    assert all("$XDIM 3\n$YDIM 2\n" in text for text in files.values())
    assert files["top.wgt"].splitlines()[-5:-2] == [
        "2 3 SOM_MAP_top_(1/0/0)", "4 5 SOM_MAP_top_(2/0/0)", "6 7 SOM_MAP_top_(0/1/0)",
    ]  # fmt: skip
    assert files["top.unit"].split("$POS_X ")[2].splitlines() == [
        "1", "$POS_Y 0", "$UNIT_ID top_(1/0)", "$QUANTERROR_UNIT 2", "$QUANTERROR_UNIT_AVG 1", "$NR_VEC_MAPPED 2",
        "$MAPPED_VECS", "a", "b", "$MAPPED_VECS_DIST 0.5 1.5", "$NR_UNIT_LABELS 1", "$UNIT_LABELS equal_pay",
        "$UNIT_LABELS_QE 0.25", "$UNIT_LABELS_WGT 2", "$NR_SOMS_MAPPED 1", "$URL_MAPPED_SOMS child",
    ]  # fmt: skip
    assert "$URL_TEMPLATE_VECTOR run.tv\n" in files["top.map"]


@settings(derandomize=True, deadline=None, max_examples=300)
@given(st.booleans(), st.integers(0, len(VEC)), st.integers(0, 9), st.binary(max_size=3))
def test_a_damaged_file_gives_vectors_or_one_line(in_tv, place, cut, insert):
    files = [VEC, TV]
    files[in_tv] = files[in_tv][:place] + insert + files[in_tv][place + cut :]
    try:
        terms, names, matrix = read_vectors(files[1], files[0])
    except LexmapError as error:
        assert "\n" not in str(error)
    else:
        assert matrix.shape == (len(names), len(terms)) and np.isfinite(matrix.data).all()


@pytest.mark.skipif("LEXMAP_DATA" not in os.environ, reason="needs the somlib set")
@pytest.mark.parametrize(
    ("files", "shape"),
    [("animals/animals.[tv]*", (16, 13)), ("demo-vectors/demo.t*", (51, 481)), ("time/*.[tv]*.gz", (420, 5923))],
)
def test_files_of_the_original_programs(files, shape):
    paths = sorted(Path(os.environ["LEXMAP_DATA"], "somlib").glob(files), key=lambda path: ".tv" not in path.name)
    assert read_vectors(*(path.read_bytes() for path in paths)).matrix.shape == shape
