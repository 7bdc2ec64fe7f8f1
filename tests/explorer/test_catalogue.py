import shutil

import pytest

import engine
from engine.errors import LexmapError
from engine.evaluation import invitations
from engine.workspace.database import Database
from explorer.catalogue import Catalogue


@pytest.fixture
def catalogue(data_home):
    return Catalogue(data_home)


def names(catalogue):
    return [collection.workspace.name for collection in catalogue]


def copy_of(workspace, folder):
    workspace.close()
    return engine.Workspace(shutil.copytree(workspace.path, folder))


def test_collections_have_the_names_that_people_gave_them_and_no_two_the_same(catalogue):
    made = [catalogue.start(name) for name in ("Zoll / VAT", "../..")]
    (catalogue.workspaces_folder / "stray").mkdir()
    assert all(catalogue.is_own(collection.workspace) for collection in made)
    for taken in (lambda: catalogue.start(" zoll /  vat"), lambda: catalogue.rename(made[1], "Zoll / VAT")):
        with pytest.raises(LexmapError, match="already"):
            taken()
    with pytest.raises(LexmapError, match="needs a name"):
        catalogue.start(" ")
    catalogue.rename(made[0], "ZOLL / VAT")
    assert names(catalogue) == ["ZOLL / VAT", "../.."]


def test_another_process_finds_the_collections_and_the_last_used(catalogue, workspace, data_home):
    outside, _ = catalogue.add(workspace), catalogue.start("Second")
    engine.Workspace.create(catalogue.workspaces_folder / "never listed")
    catalogue.mark_used(catalogue.start("Third"))
    assert names(Catalogue(data_home)) == ["Third", "sample", "Second", "never listed"]
    catalogue.mark_used(outside)
    assert Catalogue(data_home).last_used().workspace.path == workspace.path
    catalogue.forget(outside)
    assert (catalogue.find(outside.key), engine.Workspace.exists(workspace.path)) == (None, True)


def test_a_moved_workspace_keeps_its_address_and_links(catalogue, workspace, tmp_path):
    key, token = catalogue.add(workspace).key, invitations.invite(workspace, "Rui")
    workspace.close()
    workspace.path.rename(tmp_path / "moved")
    assert catalogue.find(key) is None
    assert catalogue.add(engine.Workspace(tmp_path / "moved")).key == key
    assert catalogue.find(key).guest(token).name == "Rui"


def test_a_new_workspace_in_the_old_place_does_not_answer_to_the_old_address(catalogue, workspace):
    key = catalogue.add(workspace).key
    shutil.rmtree(workspace.path)
    new = engine.Workspace.create(workspace.path)
    assert catalogue.find(key) is None
    assert catalogue.add(new).key != key


@pytest.mark.parametrize("writable", [True, False])
def test_a_copy_gets_its_own_address_and_links_stay_with_the_original(
    catalogue, workspace, tmp_path, monkeypatch, writable
):
    def refuse(*_):
        raise LexmapError("Nothing could be saved")

    original, token = catalogue.add(workspace), invitations.invite(workspace, "Rui")
    copied = copy_of(workspace, tmp_path / "copy")
    if not writable:
        monkeypatch.setattr(Database, "set_state", refuse)
    copy = Catalogue(catalogue.folder).add(copied)
    assert [catalogue.find(one.key).workspace.path for one in (original, copy)] == [workspace.path, copied.path]
    assert (original.guest(token).name, copy.guest(token)) == ("Rui", None)
    assert catalogue.add(copied).key == copy.key
