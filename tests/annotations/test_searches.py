import pytest

import engine
from engine.annotations import remarks
from engine.annotations.searches import SavedSearch, rename_search, save_search, saved_searches
from tests import small


def test_a_saved_search_outlasts_a_restart_an_edit_and_a_purge(tmp_path):
    folder = small.write(small.judgments(tmp_path / "d"), {small.SECRET_FILE: small.SECRET})
    workspace = small.build(folder, tmp_path / "w").workspace
    id = save_search(workspace, " Tax  cases ", 'tax /s "the court"', {"filter.voice": ["court"]})
    workspace.close()
    edited = folder / small.SAMPLE_FILES[0].name
    edited.write_text(edited.read_text("utf-8") + "\n\nA line was added.", "utf-8")
    workspace = small.build(folder, tmp_path / "w").workspace
    engine.remove(workspace, [small.SECRET_FILE], purge=True)
    assert saved_searches(workspace) == [
        SavedSearch(id, "Tax cases", 'tax /s "the court"', {"filter.voice": ["court"]})
    ]


def test_a_purge_deletes_everybodys_searches_for_words_that_only_its_document_had(tmp_path):
    folder = small.write(small.judgments(tmp_path / "d"), {small.SECRET_FILE: small.SECRET})
    workspace = small.build(folder, tmp_path / "w").workspace
    save_search(workspace, "One", "tax -QUILLFEATHER", person="Rui")
    save_search(workspace, "Two", 'title:zabrowick OR "tax"')
    save_search(workspace, "Three", '"holds the shares"')
    save_search(workspace, "For Zabrowick", "tax")
    save_search(workspace, "Tax", "tax OR unheardof year:2004")
    engine.remove(workspace, [small.SECRET_FILE])
    assert len(saved_searches(workspace)) == 4
    engine.remove(workspace, [small.SECRET_FILE], purge=True)
    assert ([saved.name for saved in saved_searches(workspace)], saved_searches(workspace, "Rui")) == (["Tax"], [])
    stored = b"".join(file.read_bytes() for file in (tmp_path / "w").glob("lexmap.sqlite*")).lower()
    assert not any(word.encode() in stored for word in small.SECRET_WORDS)


def test_saved_searches_are_each_persons_own(workspace):
    own, other = save_search(workspace, "", "waste"), save_search(workspace, "", "waste", person="Rui")
    remarks.delete(workspace, other)
    with pytest.raises(engine.LexmapError, match="deleted meanwhile"):
        rename_search(workspace, other, "Mine now")
    rename_search(workspace, own, 'Über "waste"')
    assert [saved.name for saved in saved_searches(workspace)] == ['Über "waste"']
    remarks.delete(workspace, own)
    assert (saved_searches(workspace), saved_searches(workspace, "Rui")) == ([], [(other, "waste", "waste", {})])


def test_no_search_takes_the_name_of_another(workspace):
    save_search(workspace, "Waste", "waste")
    second = save_search(workspace, "Aid", "aid")
    for clash in (lambda: save_search(workspace, "waste", "refuse"), lambda: rename_search(workspace, second, "WASTE")):
        with pytest.raises(engine.LexmapError, match="already have"):
            clash()
    assert [saved.query for saved in saved_searches(workspace)] == ["aid", "waste"]
