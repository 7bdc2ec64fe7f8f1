"""A source that is briefly away loses nothing, and most of one goes only if the user says so."""

import os
import shutil
import zipfile

import pytest

from engine import curation
from engine.corpus import files as listing
from engine.errors import LexmapError
from tests import small
from tests.cases import Collection, case, table


@pytest.fixture
def files(tmp_path):
    return Collection(tmp_path, {f"{'sub/' * (n < 2)}{n}.txt": case(n) for n in range(6)})


def test_the_documents_of_an_empty_mount_point_stay_with_a_warning(files, tmp_path):
    mount = small.write(tmp_path / "mount", {f"m{n}.txt": case(n) for n in range(10, 13)})
    run = files.build(mount)
    files.note("m10.txt")
    away = mount.rename(tmp_path / "away")
    mount.mkdir()
    for _ in range(2):
        assert files.build(mount).id == run.id
        assert [notice.kind for notice in files.notices] == ["missing"] and str(mount) in files.said
    mount.rmdir()
    (away.rename(mount) / "m12.txt").unlink()
    files.build(mount)
    assert (len(files.files), files.notes()) == (8, {"m10.txt": "m10.txt"})
    assert files.said == "No longer in its source, and so off the map: m12.txt."


def test_the_documents_of_a_folder_that_cannot_be_read_stay_with_a_warning(files, monkeypatch):
    def scandir(folder, real=os.scandir):
        if str(folder).endswith("sub"):
            raise PermissionError(13, "Permission denied")
        return real(folder)

    monkeypatch.setattr(listing.os, "scandir", scandir)
    assert files.build().id == 1
    assert "stay as they were: sub/0.txt, sub/1.txt" in files.said


def test_the_documents_of_an_archive_that_is_half_copied_stay(files):
    with zipfile.ZipFile(files.source / "more.zip", "w") as archive:
        archive.writestr("a.txt", case(20))
    run = files.build()
    files.write({"more.zip": "PK"})
    assert files.build().id == run.id and "more.zip/a.txt" in files.said


def test_a_changed_file_that_is_locked_keeps_its_document_until_it_can_be_read(files, monkeypatch):
    def locked(self, size=-1):
        raise LexmapError("cannot be opened")

    files.write({"3.txt": case(3) + " So ordered."})
    with monkeypatch.context() as patch:
        patch.setattr(listing.Location, "read", locked)
        assert (files.build().id, files.listed("skipped")) == (1, ["3.txt"])
    assert (files.build().id, files.listed("skipped"), len(files.files)) == (2, [], 6)


@pytest.mark.parametrize(
    "agree", [lambda files: files.build(drop_missing=True), lambda files: curation.drop_missing(files.workspace)]
)
def test_replacing_most_of_a_source_needs_a_yes(files, agree):
    shutil.rmtree(files.source)
    files.write({f"new{n}.txt": case(n) for n in range(10, 20)} | {"5.txt": case(5)})
    for _ in range(2):
        files.build()
        assert len(files.files) == 16 and "missing there (5)" in files.said
    agree(files)
    files.build()
    assert (len(files.files), files.said) == (11, "")


def test_the_documents_of_files_that_have_all_become_unreadable_stay(files):
    files.write({str(file): "" for file in files.source.rglob("*.txt")})
    assert files.build().id == 1 and "missing there (6)" in files.said


def test_a_table_that_has_lost_most_of_its_rows_needs_a_yes(tmp_path):
    rows = Collection(tmp_path, {"rows.csv": table(map(case, range(6)))})
    rows.write({"rows.csv": table(map(case, range(2)))})
    assert len(rows.build().entries) == 6
    assert len(rows.build(drop_missing=True).entries) == 2


def test_a_link_that_leads_to_itself_is_skipped(files):
    (files.source / "latest").symlink_to("latest")
    assert (files.build().id, files.listed("skipped")) == (1, ["latest"])
