"""Building from SOMLib vectors, and exporting to SOMLib files."""

import gzip
import io
import os
import zipfile
from pathlib import Path

import numpy as np
import pytest

import engine
from engine.errors import LexmapError
from engine.som.somlib import read_vectors
from explorer.resources import SAMPLE_DATA
from tests.small import build, judgments, traces

TERMS = ["The", "tax", "taxes", "2_legs", "unused", "tax", "zabrowick"]
NAMES = ["first one", "b", "b", "nothing", "e", "f"]
VALUES = np.array(
    [[0.1, 3, 0, 0, 0, 1 / 3, 0], [1e-9, 2, 1, 0, 0, 0, 0], [0, 0, 0, 7, 0, -2, 0], [0] * 7, [0, 0, 1, 6, 0, 0, 0],
     [1, 0, 0, 0, 0, 0, 4]],
    np.float32,
)  # fmt: skip


@pytest.fixture
def pair(tmp_path):
    folder = tmp_path / "vectors"
    folder.mkdir()
    (folder / "X.TV").write_text("".join(f"{number} {term}\n" for number, term in enumerate(TERMS)))
    rows = "".join(f"{' '.join(map(str, row))} {name}\n" for name, row in zip(NAMES, VALUES, strict=True))
    (folder / "X.vec.gz").write_bytes(gzip.compress(rows.encode()))
    return folder


def unpacked(run):
    with zipfile.ZipFile(io.BytesIO(engine.export(run, "somlib"))) as archive:
        files = {name: archive.read(name) for name in archive.namelist()}
    return {n.removesuffix(".gz"): gzip.decompress(data) if n.endswith(".gz") else data for n, data in files.items()}


def given_order(run):
    return [run.document_index[run.workspace.documents.find(name, run.space.documents).id]
            for name in ("first_one", "b", "b#2", "nothing", "e", "f")]  # fmt: skip


def test_the_space_is_the_given_vectors_whatever_the_settings(pair, tmp_path):
    (pair / "README.txt").write_text("Six vectors.")
    run = build(pair, tmp_path / "w")
    for other in (run, engine.tune(run.workspace, preset="paper"), engine.tune(run.workspace, context=2, dimensions=3)):
        assert other.space.terms.spellings == [*TERMS[:5], "tax#2", "zabrowick"]
        assert [other.entries[row].title for row in given_order(other)] == NAMES
        assert (other.space.matrix.toarray()[given_order(other)] == VALUES).all()
        assert len(other.hierarchy.top.rows) == 5
    assert len(engine.search(run, "taxes").rows) >= 2


def test_building_again_changes_nothing_and_an_export_builds(pair, tmp_path):
    run = build(sorted(pair.iterdir()), tmp_path / "w")
    assert build(pair, tmp_path / "w").id == run.id
    (tmp_path / "out.zip").write_bytes(engine.export(run, "somlib"))
    again = build(tmp_path / "out.zip", tmp_path / "again")
    assert np.allclose(again.space.matrix.toarray()[given_order(again)], VALUES, rtol=1e-6, atol=0)


def test_vectors_and_text_do_not_mix(pair, tmp_path):
    texts = judgments(tmp_path / "texts", 0, 3)
    vectors, documents = build(pair, tmp_path / "v").workspace, build(texts, tmp_path / "d").workspace
    with pytest.raises(LexmapError, match="holds SOMLib vectors"):
        build(texts, vectors)
    with pytest.raises(LexmapError, match="holds documents"):
        build(pair, documents)
    with pytest.raises(LexmapError, match="works on text"):
        engine.enrich(vectors, SAMPLE_DATA / "ontologies" / "eu-law.csv")
    with pytest.raises(LexmapError, match=r"1 \.tv and 0 \.vec"):
        build(pair / "X.TV", tmp_path / "half")
    pair.rename(texts / "exported")
    assert len(build(texts, documents).entries) == 3
    assert [entry.file for entry in documents.documents.skipped()] == ["exported/X.TV", "exported/X.vec.gz"]


def test_a_purged_vector_takes_its_own_terms_along(pair, tmp_path):
    run = build(pair, tmp_path / "w")
    with run.workspace.locked():
        engine.remove(run.workspace, run.entries[given_order(run)[-1]].id, purge=True)
    assert not traces(tmp_path / "w", ["zabrowick"])
    assert len(build(pair, run.workspace).entries) == 5


def test_the_exported_files_agree_with_each_other_and_with_the_run(sample_run):
    files = unpacked(sample_run)
    vectors = read_vectors(files["lexmap.tv"], files["lexmap.vec"])
    top = sample_run.hierarchy.top
    assert np.allclose(vectors.matrix.toarray(), sample_run.space.matrix[top.rows].toarray())
    by_name, seen = dict(zip(vectors.names, vectors.matrix.toarray(), strict=True)), []
    assert len(by_name) == len(top.rows)

    def check(name, grid):
        seen.append(name)
        assert f"$XDIM {grid.shape[1]}\n$YDIM {grid.shape[0]}\n".encode() in files[f"{name}.map"]
        weights = [line.split()[:-1] for line in files[f"{name}.wgt"].decode().splitlines() if line[0] != "$"]
        blocks = files[f"{name}.unit"].decode().split("$POS_X")[1:]
        for unit, (weight, block) in enumerate(zip(np.array(weights, float), blocks, strict=True)):
            fields = {key: values for key, *values in map(str.split, block.split("\n$"))}
            held = fields.get("MAPPED_VECS", [])
            assert held == [vectors.names[row] for row in top.rows.searchsorted(grid.unit_rows(unit))]
            distances = [np.linalg.norm(by_name[vector] - weight) for vector in held]
            assert list(map(float, fields.get("MAPPED_VECS_DIST", []))) == pytest.approx(distances, abs=1e-4)
            assert fields.get("UNIT_LABELS", []) == [
                vectors.terms[t] for t in sample_run.labels(grid.path)[unit].labels
            ]
            for child in fields.get("URL_MAPPED_SOMS", []):
                check(child, sample_run.hierarchy.maps[grid.unit_path(unit)])

    check("lexmap", top)
    assert len(set(seen)) == len(sample_run.hierarchy.maps) > 1


def test_a_map_trained_on_the_terms_exports_its_own_weights(tmp_path):
    run = build(judgments(tmp_path / "in"), tmp_path / "w", dimensions=0, context=0, training="online")
    weights = [line.split()[:-1] for line in unpacked(run)["lexmap.wgt"].decode().splitlines() if line[0] != "$"]
    assert np.allclose(np.array(weights, float), run.hierarchy.top.weights)


@pytest.mark.parametrize("limit", ["SOMLIB_VALUES", "SOMLIB_MAP_VALUES"])
def test_an_export_past_a_limit_is_refused(sample_run, monkeypatch, limit):
    monkeypatch.setattr(f"engine.exports.somlib.{limit}", 1000)
    with pytest.raises(LexmapError, match="over 1,000 values"):
        engine.export(sample_run, "somlib")


@pytest.fixture
def somlib():
    if not (folder := Path(os.environ.get("LEXMAP_DATA", ""), "somlib")).is_dir():
        pytest.skip("LEXMAP_DATA names no folder with the somlib set")
    return folder


@pytest.mark.parametrize("seed", range(3))
def test_birds_lie_apart_from_mammals(somlib, tmp_path, seed):
    run = build(somlib / "animals", tmp_path / "w", seed=seed)
    birds = run.space.matrix[:, [run.space.terms.spellings.index("feathers")]].toarray()[:, 0] > 0
    members = run.hierarchy.top.members
    assert (len(birds), birds.sum()) == (16, 7)
    assert not set(members[birds]) & set(members[~birds])


def test_the_time_articles_build(somlib, tmp_path):
    run = build(somlib / "time", tmp_path / "w")
    assert len(run.hierarchy.top.rows) == 420
    assert all(unit.labels for unit in engine.show(run) if unit.segments)
