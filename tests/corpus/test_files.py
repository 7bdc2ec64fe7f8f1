import io
import zipfile

import pytest

from engine import limits
from engine.corpus.files import find_files
from engine.errors import LexmapError


def write(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)


def zipped(files):
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return stream.getvalue()


def contents(*sources):
    files, skipped = find_files(sources)
    assert not skipped
    return {file.file: file.load() for file in files}


def test_only_documents_are_found_in_folders_and_archives(tmp_path):
    litter = dict.fromkeys([".DS_Store", "__MACOSX/a.txt", "~$a.docx", ".git/a", "w/lexmap.sqlite", "w/a.npy"], b"")
    files = {"x/a.txt": b"1", "y/a.txt": b"2", **litter}
    write(tmp_path, {**files, "c.zip": zipped({**files, "d.zip": zipped({"../b.txt": b"3"})})})
    (tmp_path / "x" / "loop").symlink_to(tmp_path)
    assert contents(tmp_path) == {
        "c.zip/d.zip/b.txt": (b"3",), "c.zip/x/a.txt": (b"1",), "c.zip/y/a.txt": (b"2",),
        "x/a.txt": (b"1",), "y/a.txt": (b"2",),
    }  # fmt: skip


def test_stamp_and_content_follow_a_changed_archive(tmp_path):
    stamps = []
    for text in (b"old", b"newer"):
        write(tmp_path, {"c.zip": zipped({"a.txt": text, "b.txt": b"same"})})
        stamps.append([file.stamp for file in find_files([tmp_path / "c.zip"])[0]])
        assert contents(tmp_path / "c.zip")["c.zip/a.txt"] == (text,)
    assert [old == new for old, new in zip(*stamps, strict=True)] == [False, True]


def test_a_formex_act_takes_the_annexes_that_follow_it(tmp_path):
    pages = {"000101.fmx": b"<ACT>", "000501.fmx": b"<ANNEX>", "000901.fmx": b"<ACT >", "doc.fmx": b"<DOC>"}
    write(tmp_path, {f"L_202109001EN.{page}.xml": root for page, root in pages.items()})
    assert list(contents(tmp_path).values()) == [(b"<ACT>", b"<ANNEX>"), (b"<ACT >",)]


def test_what_is_broken_or_past_a_limit_is_skipped(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "TEXT_BYTES", 1000)
    monkeypatch.setattr(limits, "ARCHIVE_BYTES", 5000)
    nested = b""
    for _ in range(limits.ARCHIVE_DEPTH + 1):
        nested = zipped({"n.zip": nested})
    write(tmp_path, {"a.txt": bytes(1001), "b.zip": b"PK", "c.zip": zipped({"a": bytes(5001)}), "d.zip": nested})
    files, skipped = find_files([tmp_path])
    assert not files
    for entry, reason in zip(skipped, ["larger than", "broken", "unpacks to", "inside one another"], strict=True):
        assert reason in entry.reason


def test_a_missing_source_or_a_vanished_file_gives_its_cause(tmp_path):
    write(tmp_path, {"a.txt": b"1"})
    (file,), _ = find_files([tmp_path])
    (tmp_path / "a.txt").unlink()
    with pytest.raises(LexmapError, match="cannot be opened"):
        file.load()
    with pytest.raises(LexmapError, match="does not exist"):
        find_files([tmp_path / "a.txt"])
