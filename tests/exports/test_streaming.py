"""JSON and CSV are written as they are made, and a file is written whole or not at all."""

import json
import os
import signal
import stat
import subprocess
import sys

import numpy as np
import pytest
from click.testing import CliRunner

import engine
from engine.browsing.passages import every_passage, passages
from engine.corpus.document import Block
from engine.corpus.records import parse_blocks
from engine.errors import JustPurged
from engine.exports.files import as_json, passage_table, stream
from engine.formats.json_stream import stream_json
from engine.formats.tables import write_table
from engine.workspace.documents import Documents
from explorer.cli import lexmap
from explorer.output_files import write_whole

posix_only = pytest.mark.skipif(os.name != "posix", reason="It needs links, pipes and file modes.")


def export(run, *arguments):
    return CliRunner().invoke(lexmap, ["export", str(run.workspace.path), *map(str, arguments)])


def watch_reading(monkeypatch, fail_after=None):
    """Returns a list that gains each document's id as it is read."""
    read, original = [], Documents.read

    def watched(self, entry):
        if len(read) == fail_after:
            raise JustPurged
        read.append(entry.id)
        return original(self, entry)

    monkeypatch.setattr(Documents, "read", watched)
    return read


@pytest.mark.parametrize("format", ["json", "csv"])
def test_documents_are_read_once_and_only_as_their_pieces_are_taken(sample_run, monkeypatch, format):
    read = watch_reading(monkeypatch)
    counts = [len(read) for _ in stream(sample_run, format)]
    assert counts[0] == 0
    assert read == [entry.id for entry in sample_run.entries]
    assert np.diff(counts).max() < len(read) / 2


def test_the_stream_has_what_single_passages_have(sample_run):
    listed = passages(sample_run, range(len(sample_run.space.segments)))
    assert list(every_passage(sample_run)) == listed
    assert engine.export(sample_run, "csv") == passage_table(sample_run, listed, "csv")
    exported = json.loads(engine.export(sample_run))
    assert exported == json.loads(json.dumps(as_json(sample_run)))
    assert [(s["id"], s["pinpoint"] or "", s["numbers"]) for s in exported["segments"]] == [
        (p.id, p.pinpoint, numbers) for p, numbers in zip(listed, sample_run.space.segments.numbers, strict=True)
    ]


@pytest.mark.parametrize("format", ["json", "csv"])
def test_the_file_the_output_and_the_library_agree(sample_run, tmp_path, format):
    file = tmp_path / f"out.{format}"
    assert export(sample_run, "-o", file).exit_code == 0
    assert file.read_bytes() == export(sample_run, "--format", format).stdout_bytes == engine.export(sample_run, format)


@pytest.mark.parametrize("format", ["json", "csv"])
@pytest.mark.parametrize("earlier", [None, b"an earlier export"])
def test_a_failure_half_way_leaves_the_folder_as_it_was(sample_run, tmp_path, monkeypatch, format, earlier):
    file = tmp_path / f"out.{format}"
    if earlier:
        file.write_bytes(earlier)
    watch_reading(monkeypatch, fail_after=len(sample_run.entries) // 2)
    result = export(sample_run, "-o", file)
    assert (result.exit_code, "Wrote" in result.output) == (1, False)
    assert [each.read_bytes() for each in tmp_path.iterdir()] == ([earlier] if earlier else [])


def test_an_interruption_leaves_no_file(tmp_path):
    def pieces():
        yield b"half"
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        write_whole(tmp_path / "out", pieces())
    assert not list(tmp_path.iterdir())


@posix_only
def test_a_terminated_export_leaves_no_file(tmp_path):
    script = (
        "import pathlib, signal, sys; from explorer.output_files import write_whole\n"
        "write_whole(pathlib.Path(sys.argv[1]), map(signal.raise_signal, [signal.SIGTERM]))"
    )
    ended = subprocess.run([sys.executable, "-c", script, tmp_path / "out"], check=False)
    assert (ended.returncode, list(tmp_path.iterdir())) == (128 + signal.SIGTERM, [])


def test_an_error_names_the_file_that_was_asked_for(tmp_path):
    with pytest.raises(FileNotFoundError, match=r"out\.json"):
        write_whole(tmp_path / "missing" / "out.json", [b"{}"])


@posix_only
def test_a_link_stays_a_link_and_a_private_file_private(tmp_path):
    file, link = tmp_path / "file", tmp_path / "link"
    file.touch(0o600)
    link.symlink_to(file)
    write_whole(link, [b"a", b"b"])
    assert (link.is_symlink(), file.read_bytes(), stat.S_IMODE(file.stat().st_mode)) == (True, b"ab", 0o600)


@posix_only
def test_a_pipe_is_written_to_and_not_replaced(tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    with os.fdopen(os.open(pipe, os.O_RDONLY | os.O_NONBLOCK), "rb") as reader:
        write_whole(pipe, [b"a", b"b"])
        assert reader.read() == b"ab"


@pytest.mark.parametrize("length", [0, 1, 64, 65, 200])
def test_a_list_of_any_length_is_valid_json(length):
    items = [{"text": f'§ {n} "\\\n\0'} for n in range(length)]
    written = b"".join(stream_json({"first": np.float64(0.5), "items": iter(items), "last": []}))
    assert json.loads(written) == {"first": 0.5, "items": items, "last": []}


@pytest.mark.parametrize("text", ["=1+1", "=1+1" * 100, " @SUM(A1)" + " " * 300])
def test_a_formula_of_any_length_stays_text(text):
    assert write_table(["a", "b"], [[text, None]], "csv").endswith(f'"\t{text}",""\r\n'.encode())


def test_stored_blocks_with_half_a_surrogate_pair_are_read():
    assert parse_blocks(json.dumps([[0], [5], ["body"], ["\ud800"]])) == (Block(0, 5, "body", "\ud800"),)
