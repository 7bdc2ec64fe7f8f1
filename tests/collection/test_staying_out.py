"""A purged document stays out in whatever shape it comes again, and keeps no other document out."""

import pytest

import engine
from engine import curation
from engine.collection import inventory
from tests.cases import Collection, case, party, table, template


@pytest.fixture
def files(tmp_path):
    return Collection(tmp_path, {f"{n}.txt": case(n) for n in range(6)})


def as_html(text):
    return "<html><body>" + "".join(f"<p>{line.upper()}</p>" for line in text.split("\n\n"))


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("old/one.txt", case(1)),
        ("1.txt", case(1) + "\n\n" + case(31, 4)),
        ("final.txt", "Corrected.\n\n" + case(1)),
        ("one.html", as_html(case(1))),
    ],
    ids=["moved", "edited", "edited and renamed", "in another format"],
)
def test_a_purged_file_stays_out_and_the_user_is_told(files, name, text):
    files.purge("1.txt")
    files.delete("1.txt")
    files.write({name: text})
    for _ in range(2):
        files.build()
        assert (len(files.files), files.holds(1)) == (5, False)
        assert files.said == f"Kept out, because it was erased from this collection: {name}."
    curation.restore(files.workspace, files.notices[0].documents)
    files.build()
    assert (name in files.files, files.said) == (True, "")


@pytest.mark.parametrize("sentences", [1, 12])
def test_a_purged_row_stays_out_when_the_rows_above_it_change(tmp_path, sentences):
    rows = Collection(tmp_path, {"rows.csv": table(case(n, sentences) for n in range(9))})
    rows.purge("rows.csv#5")
    for numbers in (range(1, 9), [30, 31, 32, 33, *range(9)]):
        rows.write({"rows.csv": table(case(n, sentences) for n in numbers)})
        rows.build()
        assert (len(rows.files), rows.holds(3)) == (len(numbers) - 1, False)
        assert f"rows.csv#{numbers.index(3) + 2}" in rows.said


def test_a_purge_keeps_out_no_other_document_of_that_name_or_template(tmp_path):
    files = Collection(tmp_path, {f"{n}.txt": template(n) for n in range(3)} | {"x.txt": case(5), "y.txt": case(6)})
    files.purge(["1.txt", "x.txt"])
    files.write({"2.txt": template(2) + " Signed.", "3.txt": template(3), "x.txt": case(8)})
    files.build()
    assert files.files == ["0.txt", "2.txt", "3.txt", "x.txt", "y.txt"]


def test_a_copy_that_was_not_purged_stays_when_it_is_renamed_or_edited(files):
    files.write({"copy.txt": case(1)})
    files.build()
    files.note("copy.txt")
    files.purge("1.txt")
    files.move("copy.txt", "renamed.txt")
    files.build()
    files.write({"renamed.txt": case(1) + " So ordered."})
    files.build()
    assert (files.notes(), "1.txt" in files.files) == ({"copy.txt": "renamed.txt"}, False)


def test_purging_the_final_text_erases_its_draft(files):
    files.delete("1.txt")
    files.write({"final.txt": case(1).replace("The", "That", 3)})
    files.build()
    assert (files.purge("final.txt").count, files.holds(1)) == (1, False)


def test_a_draft_that_is_too_different_to_be_erased_with_it_is_named(files):
    files.delete("1.txt")
    files.write({"final.txt": case(1, 7) + "\n\n" + case(31, 7)})
    files.build()
    assert "Much the same text is still stored as 1.txt" in files.purge("final.txt").remains()


def test_an_earlier_version_is_purged_alone(files):
    kept = case(1).split("\n\n")[2]
    files.write({"1.txt": case(1) + f"\n\nThe informer is {party(77)}."})
    files.build()
    files.note("1.txt", kept)
    files.write({"1.txt": case(1).replace(kept, kept + " Indeed.")})
    files.build()
    removal = files.purge([row.id for row in inventory.lists(files.workspace)["versions"]])
    assert "still stored as 1.txt" in removal.remains()
    files.write({"1.txt": case(1) + "\n\nThe informer is unknown."})
    files.build()
    assert (files.holds(77), files.notes(), files.noted_words()) == (False, {"1.txt": "1.txt"}, [kept])


def test_a_removed_document_stays_off_the_map_when_all_others_are_purged(files):
    engine.remove(files.workspace, "1.txt")
    files.purge(files.workspace.documents.current())
    assert (files.workspace.current, files.listed("removed")) == (None, ["1.txt"])
    curation.restore(files.workspace, "1.txt")
    assert files.files == ["1.txt"]


def test_a_removed_document_that_was_cleared_away_stays_out_until_it_is_restored_by_name(files):
    engine.remove(files.workspace, "1.txt")
    curation.delete_run(files.workspace, 1)
    files.move("1.txt", "one.txt")
    files.build()
    assert (len(files.files), files.holds(1)) == (5, False)
    curation.restore(files.workspace, "one.txt")
    assert len(files.build().entries) == 6


def test_the_filter_of_the_lists_matches_no_hidden_id(files):
    id = files.entry("1.txt").id
    assert inventory.lists(files.workspace, id[:6])["documents"] == []
    assert [row.id for row in inventory.lists(files.workspace, id)["documents"]] == [id]
