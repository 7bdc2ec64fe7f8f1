"""A document stays the same through edits, renames, moves and reordered rows, and no two become one."""

import os
import shutil

import pytest

import engine
from engine import curation
from engine.annotations import remarks
from engine.browsing.passages import collected
from engine.errors import Cancelled
from tests import small
from tests.cases import Collection, case, party, table, template

WORDS = case(1).split("\n\n")[5]


@pytest.fixture
def files(tmp_path):
    return Collection(tmp_path, {f"{n}.txt": case(n) for n in range(9)}, flat="2x2")


@pytest.fixture
def rows(tmp_path):
    return Collection(tmp_path, {"rows.csv": table(map(case, range(9)))}, flat="2x2")


def edit_and_rename(files):
    files.delete("1.txt")
    files.write({"final.txt": "A new first line.\n\n" + case(1)})


CHANGES = {
    "a line appended": (lambda files: files.write({"1.txt": case(1) + "\n\nSo ordered."}), "1.txt"),
    "half as much again in front": (lambda files: files.write({"1.txt": case(31, 6) + "\n\n" + case(1)}), "1.txt"),
    "renamed": (lambda files: files.move("1.txt", "one.txt"), "one.txt"),
    "moved": (lambda files: [files.move(f"{n}.txt", f"old/{n}.txt") for n in range(9)], "old/1.txt"),
    "names swapped": (lambda files: files.write({"1.txt": case(4), "4.txt": case(1)}), "4.txt"),
    "edited and renamed": (edit_and_rename, "final.txt"),
}


@pytest.mark.parametrize("change", CHANGES)
def test_all_that_people_wrote_goes_with_a_changed_file(files, change, tmp_path):
    workspace, first, old = files.workspace, files.run, files.entry("1.txt")
    files.build(metadata=small.write(tmp_path, {"m.csv": "file,client\n1.txt,Acme\n"}) / "m.csv")
    workspace.documents.correct(old.id, {"title": "My title"})
    files.note("1.txt", WORDS)
    start = workspace.documents.text(old.id).index(WORDS)
    listed = remarks.collect(workspace, old.id, start, start + len(WORDS))
    path = engine.describe(first, old.id).placements[0].unit.path
    remarks.rename_unit(first, path, "Waste")
    remarks.note_unit(first, path, "On the unit", "reader 1")
    apply, name = CHANGES[change]
    apply(files)

    def check(run, file):
        entry = engine.describe(run, old.id).document
        assert (entry.file, entry.title, entry.metadata["client"]) == (file, "My title", "Acme")
        assert [other.file for other in run.entries if "client" in other.metadata] == [file]
        assert files.notes(run) == {"1.txt": file}
        passage = collected(run, *remarks.reading_list(run))
        assert (passage.document, passage.text, passage.unit) == (entry, WORDS, path)
        assert remarks.collect(workspace, entry.id, passage.start, passage.end) == listed
        assert remarks.titles(run) == {path: "Waste"}
        assert [note.path for note in remarks.notes(run, "reader 1")] == [path]

    assert files.build().record.mode == "extended"
    check(files.run, name)
    check(first, "1.txt")
    curation.delete_run(workspace, first.id)
    check(files.run, name)
    assert len(workspace.documents.entries()) == 9


def test_a_document_keeps_its_title_through_many_edits(files):
    for addition in ("", " One.", " Two.", " Three."):
        files.write({"memo.txt": f"Memorandum on leachate\n\n{case(20)}{addition}"})
        files.build()
    assert files.entry("memo.txt").title == "Memorandum on leachate"


def test_a_guess_from_the_text_alone_is_announced(files):
    edit_and_rename(files)
    files.build()
    assert "1.txt → final.txt" in files.said


def test_a_passage_whose_words_are_gone_waits_with_them(files):
    files.note("1.txt", WORDS)
    files.write({"1.txt": case(1).replace(WORDS, "")})
    files.build()
    curation.delete_run(files.workspace, 1)
    assert (files.notes(), files.noted_words(), files.listed("versions")) == ({"1.txt": None}, [WORDS], ["1.txt"])
    files.write({"1.txt": case(1)})
    files.build()
    assert files.notes() == {"1.txt": "1.txt"}


def test_a_file_that_is_overwritten_with_another_case_is_another_document(files):
    files.note("1.txt")
    files.write({"1.txt": case(31)})
    files.build()
    assert (files.notes(), files.listed("removed")) == ({"1.txt": None}, ["1.txt"])
    files.purge("1.txt")
    assert (files.holds(1), files.holds(31), files.notes()) == (True, False, {"1.txt": None})


def test_a_decision_from_the_same_template_does_not_inherit_notes(tmp_path):
    files = Collection(tmp_path, {f"{n}.txt": template(n) for n in range(4)} | {"other.txt": case(5)})
    files.note("1.txt")
    files.note("2.txt")
    files.delete("1.txt", "2.txt")
    files.write({"new.txt": template(7), "two.txt": template(2) + " Signed."})
    files.build()
    assert files.notes() == {"1.txt": None, "2.txt": "two.txt"}


def test_a_parallel_case_with_its_own_number_does_not_inherit_notes(files):
    files.write({"62017CJ0001.txt": template(1)})
    files.build()
    files.note("62017CJ0001.txt")
    files.delete("62017CJ0001.txt")
    files.write({"62017CJ0002.txt": template(2)})
    files.build()
    assert list(files.notes().values()) == [None]


def test_a_copy_under_the_old_name_of_a_renamed_file_is_another_document(files):
    files.note("1.txt")
    files.move("1.txt", "one.txt")
    files.build()
    files.write({"1.txt": case(1)})
    run = files.build()
    os.utime(files.source / "1.txt", (0, 0))
    assert files.build().id == run.id
    engine.remove(files.workspace, "1.txt")
    assert (files.notes(), len(files.files)) == ({"1.txt": "one.txt"}, 9)


def test_a_file_that_is_copied_first_and_deleted_later_has_moved(files, tmp_path):
    files.note("1.txt")
    files.build(small.write(tmp_path / "other", {"one.txt": case(1)}))
    files.delete("1.txt")
    files.build()
    assert (files.notes(), files.said) == ({"1.txt": "one.txt"}, "")


def test_a_folder_that_was_copied_to_a_new_place_is_the_same_source(files, tmp_path):
    files.note("1.txt")
    old, files.source = files.source, shutil.copytree(files.source, tmp_path / "new", copy_function=shutil.copy)
    for file in files.source.iterdir():
        os.utime(file, (5, 5))
    shutil.rmtree(old)
    files.write({"1.txt": case(1) + " So ordered."})
    files.build()
    assert (files.notes(), len(files.files)) == ({"1.txt": "1.txt"}, 9)


def test_a_build_that_is_interrupted_still_finds_the_successors(files):
    def cancel(stage, done, total):
        if stage == "Reading files" and done:
            raise Cancelled

    for n in range(9):
        files.note(f"{n}.txt")
    files.write({f"{n}.txt": case((n + 1) % 9) + " So ordered." for n in range(9)})
    with pytest.raises(Cancelled):
        files.build(progress=cancel)
    files.build()
    assert files.notes() == {f"{n}.txt": f"{(n - 1) % 9}.txt" for n in range(9)}


def test_purging_a_row_erases_only_the_case_that_now_stands_in_it(rows):
    rows.note("rows.csv#8")
    rows.write({"rows.csv": table(map(case, [30, *range(9)]))})
    rows.build()
    rows.purge("rows.csv#8")
    assert (rows.holds(5), rows.holds(6)) == (False, True)
    assert (rows.notes(), rows.notes(rows.workspace.run(1))) == (
        {"rows.csv#8": "rows.csv#9"},
        {"rows.csv#8": "rows.csv#8"},
    )


def test_purging_a_file_spares_its_namesake_in_another_source(files, tmp_path):
    files.note("1.txt")
    files.write({"1.txt": case(1) + " So ordered."})
    run = files.build(small.write(tmp_path / "other", {"1.txt": case(31)}))
    files.purge(engine.search(run, party(31)).passages()[0].document.id)
    assert (files.holds(31), files.notes(), len(files.workspace.run(1).entries)) == (False, {"1.txt": "1.txt"}, 9)


@pytest.mark.parametrize("given_again", [False, True])
def test_metadata_stays_with_its_row_when_one_is_inserted(rows, tmp_path, given_again):
    clients = table([(f"rows.csv#{n + 2}", party(n)) for n in range(9)], ("file", "client"))
    file = small.write(tmp_path, {"clients.csv": clients}) / "clients.csv"
    rows.build(metadata=file)
    rows.write({"rows.csv": table(map(case, [30, *range(9)]))})
    run = rows.build(metadata=file if given_again else None)
    parties = {
        rows.workspace.documents.text(entry.id).split()[0]: entry.metadata.get("client") for entry in run.entries
    }
    assert parties == {party(30): None} | {party(n): party(n) for n in range(9)}
    assert ("changed rows" in rows.said) == given_again


def test_rows_with_the_same_text_are_told_apart_by_their_other_cells(tmp_path):
    def twins(*titles):
        return {"rows.csv": table([(title, case(1)) for title in titles], ("title", "text")), "x.txt": case(2)}

    rows = Collection(tmp_path, twins("A", "B", "C"))
    for number in (2, 3, 4):
        rows.note(f"rows.csv#{number}")
    rows.write(twins("New", "A", "B"))
    rows.build()
    assert rows.notes() == {"rows.csv#2": "rows.csv#3", "rows.csv#3": "rows.csv#4", "rows.csv#4": None}
    assert [rows.workspace.documents.entry(note.document).title for note in remarks.notes(rows.run)] == ["A", "B", "C"]


def test_metadata_tells_namesakes_by_their_source_folder(files, tmp_path):
    other = small.write(tmp_path / "other", {"1.txt": case(31)})
    run = files.build(other, metadata=small.write(tmp_path, {"m.csv": "file,client\nother/1.txt,Acme\n"}) / "m.csv")
    (entry,) = (entry for entry in run.entries if "client" in entry.metadata)
    assert party(31) in files.workspace.documents.text(entry.id)


def test_rows_of_metadata_that_name_no_document_are_reported(files, tmp_path):
    lines = table([("1.txt", "Acme"), *((f"case-{n}.txt", "Other") for n in range(39))], ("file", "client"))
    files.build(metadata=small.write(tmp_path, {"m.csv": lines}) / "m.csv")
    assert "39 of the 40 rows of m.csv" in files.said and "3 (case-0.txt)" in files.said


def test_a_removed_document_stays_out_under_another_name_and_can_be_restored(files):
    engine.remove(files.workspace, "1.txt")
    edit_and_rename(files)
    files.build()
    assert (len(files.files), files.listed("removed")) == (8, ["final.txt"])
    assert curation.restore(files.workspace, "final.txt") == 1
    assert "final.txt" in files.files


def test_deleting_a_run_deletes_nothing_that_people_wrote_about_documents_that_left(files, tmp_path):
    first, path = files.run, engine.describe(files.run, "1.txt").placements[0].unit.path
    files.build(metadata=small.write(tmp_path, {"m.csv": "file,client\n1.txt,Acme\n"}) / "m.csv")
    remarks.note_unit(first, path, "A reader's", "reader 1")
    remarks.rename_unit(first, path, "Waste")
    remarks.adopt_labels(first, path, [party(4)])
    files.delete("1.txt", "4.txt", "7.txt")
    files.build()
    curation.delete_run(files.workspace, first.id)
    waiting = [*remarks.notes(files.run, "reader 1"), *remarks.names_and_labels(files.run)]
    assert [(one.text, one.is_waiting) for one in waiting] == [
        ("A reader's", True),
        ("Waste", True),
        (f'["{party(4)}"]', True),
    ]
    files.write({"back.txt": case(1)})
    files.build()
    assert files.entry("back.txt").metadata["client"] == "Acme"
