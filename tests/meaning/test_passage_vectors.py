"""Passages are embedded once, resumably, and go with their document."""

from concurrent.futures import ThreadPoolExecutor

import pytest

import engine
from engine.errors import Cancelled
from engine.models.encoder import Encoder
from engine.pipeline import passage_vectors
from engine.pipeline.passage_vectors import STAGE, embed_passages, unread
from tests import small
from tests.meaning.texts import TEXTS


@pytest.fixture
def encoded(model_folder, monkeypatch):
    """The passages that go through the model."""
    seen, encode = [], Encoder.encode

    def noting(self, texts):
        seen.extend(text for text in texts if len(text) > 150)
        return encode(self, texts)

    monkeypatch.setattr(Encoder, "encode", noting)
    return seen


def stored(workspace):
    return [tuple(row) for row in workspace.database.rows("SELECT * FROM embeddings ORDER BY document")]


def test_a_build_embeds_every_document_under_the_name_and_version_of_the_model(with_meaning, model_folder):
    assert [row[1] for row in stored(with_meaning)] == [model_folder.name] * len(TEXTS)
    assert not unread(with_meaning.run())


def test_broken_off_work_goes_on_where_it_stopped(encoded, tmp_path):
    run = small.build(small.write(tmp_path / "d", TEXTS), tmp_path / "w", meaning=True, embed=False)
    assert len(unread(run)) == len(TEXTS)

    def stop_at_two(stage, done, total):
        assert (stage, total) == (STAGE, len(TEXTS))
        if done == 2:
            raise Cancelled

    with pytest.raises(Cancelled):
        embed_passages(run, progress=stop_at_two)
    assert len(unread(run)) == len(TEXTS) - 2
    embed_passages(run)
    assert sorted(encoded) == sorted(TEXTS.values())


def test_only_new_text_is_embedded_after_a_rename_a_fresh_map_and_an_edit(encoded, tmp_path):
    long = "\n\n".join(f"{text} {text} {text}" for text in list(TEXTS.values())[:4])
    folder = small.write(tmp_path / "d", TEXTS | {"long.txt": long})
    workspace = small.build(folder, tmp_path / "w", meaning=True).workspace
    encoded.clear()
    (folder / "flight.txt").rename(folder / "renamed.txt")
    small.build(folder, workspace)
    assert not unread(small.build(folder, workspace, fresh=True, segment_size=500))
    assert not encoded
    small.write(folder, {"long.txt": long.replace("importer", "exporter")})
    assert not unread(small.build(folder, workspace))
    assert len(encoded) == 1
    assert "exporter" in encoded[0]


def test_a_document_of_several_batches_gets_the_same_vectors_on_workers(model_folder, tmp_path, monkeypatch):
    monkeypatch.setattr(passage_vectors, "BATCH", 2)
    long = "\n\n".join(text * 3 for text in TEXTS.values())
    run = small.build(small.write(tmp_path / "d", TEXTS | {"long.txt": long}), tmp_path / "w", meaning=True)
    on_workers = stored(run.workspace)
    run.workspace.database.write("DELETE FROM embeddings")
    embed_passages(run)
    assert stored(run.workspace) == on_workers
    assert max(len(row[3]) for row in on_workers) > 4 * min(len(row[3]) for row in on_workers)


def test_a_purge_takes_the_vectors_along_even_while_they_are_being_made(with_meaning):
    engine.remove(with_meaning, "flight.txt", purge=True)
    assert len(stored(with_meaning)) == len(TEXTS) - 1
    with_meaning.database.write("DELETE FROM embeddings")

    def purge_midway(stage, done, total):
        if done == 1 and len(with_meaning.documents.entries()) == len(TEXTS) - 1:
            engine.remove(with_meaning, unread(run)[0].file, purge=True)

    with ThreadPoolExecutor(1) as executor:
        embed_passages(run := with_meaning.run(), executor, purge_midway)
    assert len(stored(with_meaning)) == len(TEXTS) - 2
