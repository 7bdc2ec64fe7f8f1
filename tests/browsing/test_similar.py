import shutil

import pytest

import engine
from engine import limits
from engine.browsing.redlines import ComparedFile
from engine.browsing.similar import compare, forest, is_slow_to_start, similar, workspace_tags
from engine.errors import LexmapError
from explorer.resources import SAMPLE_DATA

SAMPLE = SAMPLE_DATA / "documents"
OLD, NEW = "32004R9018-version-2004.xml", "32004R9018-version-2019.xml"
FORMEX, AKOMA_NTOSO = "32003L0909-formex.xml", "32003L0909-akoma-ntoso.xml"


@pytest.fixture
def run(workspace):
    return workspace.run()


def id_of(run, file):
    return run.workspace.documents.find(file, run.space.documents).id


@pytest.mark.parametrize("by", ["both", "text", "structure"])
@pytest.mark.parametrize(("file", "twin"), [(OLD, NEW), (FORMEX, AKOMA_NTOSO)])
def test_a_twin_comes_first(run, by, file, twin):
    matches = similar(run, file, by)
    assert matches[0].entry.file == twin
    assert len(matches) == 10
    assert file not in [match.entry.file for match in matches]
    assert [match.score for match in matches] == sorted((match.score for match in matches), reverse=True)


def test_a_rankings_structure_score_is_the_comparisons(run):
    judgment = next(entry for entry in run.entries if entry.file.endswith(".html"))
    for document in (id_of(run, OLD), judgment.id):
        for costs in ("semantic", "unit"):
            match = similar(run, document, "structure", costs)[3]
            assert match.structure == compare(run.workspace, document, match.entry.id, costs).measures.score


def test_a_text_without_numbers_gets_no_structure_score_and_gives_none(tmp_path):
    for file in (OLD, NEW, FORMEX):
        shutil.copy(SAMPLE / file, tmp_path)
    for name in ("ferry", "bus"):
        lines = [f"The {name} operator sold tickets.", "The Member States shall inform the Commission."]
        (tmp_path / f"{name}.txt").write_text("\n\n".join(lines * 10))
    run = engine.build(tmp_path, tmp_path / ".w")
    assert {match.structure for match in similar(run, "ferry.txt")} == {None}
    assert similar(run, "ferry.txt", "structure") == []
    scored = {match.entry.file: match.structure is not None for match in similar(run, OLD)}
    assert scored == {NEW: True, FORMEX: True, "ferry.txt": False, "bus.txt": False}
    assert [match.entry.file for match in similar(run, OLD, "structure")] == [NEW, FORMEX]
    run.workspace.close()


def test_the_text_score_is_symmetric(run):
    assert similar(run, OLD, "text")[0].text == pytest.approx(similar(run, NEW, "text")[0].text, abs=1e-4)


def test_a_second_ranking_reads_no_document(run, monkeypatch):
    first = similar(run, OLD)
    reopened = engine.Workspace(run.workspace.path)
    monkeypatch.delattr(type(reopened.documents), "load")
    assert similar(reopened.run(), OLD) == first
    reopened.close()


def test_the_workspaces_own_tags_take_effect_at_once(run):
    assert similar(run, OLD)[0].structure < 1
    (run.workspace.path / "tags.toml").write_text('drop = ["article", "preamble"]')
    assert similar(run, OLD)[0].structure == 1


def test_an_oversized_document_is_ranked_by_text_and_spoils_no_other(run, monkeypatch):
    sizes = compare(run.workspace, id_of(run, OLD), id_of(run, NEW))
    monkeypatch.setattr(limits, "TREE_ELEMENTS", len(sizes.a))
    assert similar(run, OLD)[0].entry.file == NEW
    assert similar(run, NEW)[0][2:] == (None, similar(run, NEW, "text")[0].text, "text")
    with pytest.raises(LexmapError, match=f"{NEW}: more than"):
        similar(run, NEW, "structure")


def test_a_forest_that_was_read_ahead_is_found_in_the_cache(run, monkeypatch):
    run.workspace.cache.clear()
    monkeypatch.setattr("engine.browsing.similar.SLOW_FROM", 0)
    assert is_slow_to_start(run)
    forest(run, workspace_tags(run.workspace))
    assert not is_slow_to_start(run)


def test_an_upload_compares_like_the_stored_document(run):
    stored = compare(run.workspace, id_of(run, OLD), id_of(run, NEW))
    uploaded = compare(run.workspace, id_of(run, OLD), ComparedFile("mine.xml", (SAMPLE / NEW).read_bytes()))
    assert uploaded.edits == stored.edits
    with pytest.raises(LexmapError, match=r"mine\.xml: not well-formed"):
        compare(run.workspace, id_of(run, OLD), ComparedFile("mine.xml", b"<act>"))


@pytest.mark.parametrize("choice", [{"by": "colour"}, {"costs": "free"}])
def test_an_unknown_choice_lists_the_known(run, choice):
    with pytest.raises(LexmapError, match="Choose"):
        similar(run, OLD, **choice)
