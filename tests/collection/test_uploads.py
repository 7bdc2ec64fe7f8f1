import io

import pytest

import engine
from engine import curation, limits
from engine.collection import inventory
from engine.collection.recovery import is_untidy
from engine.collection.uploads import Upload, dismiss_skipped
from engine.errors import Cancelled
from tests import small
from tests.small import SECRET, SECRET_FILE, files_of, uploaded


@pytest.fixture
def opened(tmp_path, monkeypatch):
    monkeypatch.setattr(curation, "build", small.build)
    return small.build(small.judgments(tmp_path / "documents", 0, 4), tmp_path / "w").workspace


def add(workspace, contents, **options):
    upload = uploaded(workspace, {name: text.encode() for name, text in contents.items()})
    try:
        return curation.add_upload(workspace, upload.folder, **options)
    finally:
        upload.discard()


def test_an_upload_joins_the_map_and_leaves_no_file(opened):
    before = small.placement(opened.run())
    added = add(opened, {f"a/{SECRET_FILE}": SECRET, "b/copy.txt": SECRET, "scan.pdf": "%PDF-1.4"})
    assert (added.documents, added.duplicates, [skipped.file for skipped in added.skipped]) == (2, 1, ["scan.pdf"])
    assert small.placement(opened.run()).items() > before.items()
    assert not list(opened.path.glob("uploads/*"))
    lists = inventory.lists(opened, "ZABROWICK")
    assert [item.remark for item in lists["duplicates"]] == ["The same as b/copy.txt.", f"The same as a/{SECRET_FILE}."]
    dismiss_skipped(opened)
    assert (opened.documents.skipped(), len(opened.documents.current())) == ([], 6)


def test_a_later_file_of_the_same_name_is_another_document(opened, tmp_path):
    add(opened, {"opinion.txt": SECRET})
    assert add(opened, {"opinion.txt": SECRET}).documents == 0
    add(opened, {"opinion.txt": "The court hears the appeal on the tax."})
    assert files_of(small.build(tmp_path / "documents", opened)).count("opinion.txt") == 2


@pytest.mark.parametrize("stage", ["Reading files", "Cutting segments", "Arranging the map"])
def test_a_cancelled_upload_leaves_nothing(opened, stage):
    def cancel(name, done, total):
        if name == stage and (done or name != "Reading files"):
            raise Cancelled

    with pytest.raises(Cancelled):
        add(opened, {SECRET_FILE: SECRET}, progress=cancel)
    assert (opened.current, len(opened.documents.entries()), is_untidy(opened)) == (1, 4, False)
    opened.close()
    assert not small.traces(opened.path)


def test_an_upload_brings_a_removed_document_back(opened):
    add(opened, {SECRET_FILE: SECRET})
    engine.remove(opened, SECRET_FILE)
    assert add(opened, {SECRET_FILE: SECRET}).documents == 1
    assert SECRET_FILE in files_of(small.build([], opened, fresh=True))


def test_a_purged_document_stays_out_of_an_upload_until_it_is_let_in(opened):
    add(opened, {SECRET_FILE: SECRET})
    engine.remove(opened, SECRET_FILE, purge=True)
    added = add(opened, {"again/renamed.txt": SECRET, "new.txt": "The court hears the appeal on the tax."})
    (notice,) = added.notices
    assert (added.documents, notice.kind, "again/renamed.txt" in notice.text) == (1, "erased", True)
    assert not engine.search(opened.run(), "Zabrowick")
    curation.restore(opened, notice.documents)
    assert add(opened, {"again/renamed.txt": SECRET}).documents == 1


@pytest.mark.parametrize("name", ["../x.txt", "a/../../x.txt", "..\\x.txt", "", ".", "a\0b", "x" * 300])
def test_names_that_no_file_here_can_have_are_refused(opened, name):
    upload = Upload(opened, 10)
    with pytest.raises(engine.LexmapError):
        upload.receive(name, 0, io.BytesIO(b"text"))
    assert not list(opened.path.rglob("x.txt"))


def test_pieces_come_in_order_and_within_the_limit(opened):
    with pytest.raises(engine.LexmapError, match="more than 20 GB"):
        Upload(opened, limits.UPLOAD_BYTES + 1)
    upload = Upload(opened, 6)
    upload.receive("/C: v D.txt", 0, io.BytesIO(b"ab"))
    upload.receive("/C: v D.txt", 2, io.BytesIO(b"cd"))
    assert [file.read_bytes() for file in upload.folder.iterdir()] == [b"abcd"]
    with pytest.raises(engine.LexmapError, match="disorder"):
        upload.receive("b.txt", 2, io.BytesIO(b"x"))
    with pytest.raises(engine.LexmapError, match="grew"):
        upload.receive("c.txt", 0, io.BytesIO(b"xyz"))
    curation.tidy(opened)
    assert upload.folder.exists()
    upload.discard()
    with pytest.raises(engine.LexmapError, match="cancelled"):
        upload.receive("d.txt", 0, io.BytesIO())
    assert not list(opened.path.glob("uploads/*"))
