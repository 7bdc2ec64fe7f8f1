import csv
import io
import re
import shutil

from playwright.sync_api import expect

import engine
from engine import limits
from engine.annotations.searches import save_search, saved_searches
from explorer.resources import SAMPLE_DATA
from tests import small
from tests.browser.driving import accessibility_faults, served
from tests.cases import Collection, case, party

DROP = """([name, text]) => {
  const dataTransfer = new DataTransfer();
  for (const copy of ["", " Again."]) dataTransfer.items.add(new File([text + copy], name));
  document.querySelector(".documents-drop").dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
}"""


def press(page, name):
    page.get_by_role("button", name=name, exact=isinstance(name, str)).click()


def pick(page, button, files):
    with page.expect_file_chooser() as chooser:
        press(page, button)
    chooser.value.set_files(files)


def expect_status(page, text):
    expect(page.locator("#documents-status")).to_contain_text(text, timeout=90_000)


def test_the_whole_job_from_a_zip_to_a_note_that_outlasts_the_server(page, serve, tmp_path):
    archive = shutil.make_archive(tmp_path / "cases", "zip", SAMPLE_DATA / "documents")
    with served(engine.Workspace.create(tmp_path / "w")) as server:
        page.goto(server.url)
        press(page, "Add documents")
        pick(page, "Add files", archive)
        expect_status(page, "Added 122 documents")
        page.keyboard.press("Escape")

        page.get_by_label("Search the collection").fill("Kymothoi")
        page.keyboard.press("Enter")
        page.locator("summary", has_text="Filters").click()
        page.locator("summary", has_text="Type").click()
        page.get_by_label(re.compile("^judgment")).check()
        expect(page).to_have_url(re.compile("filter.type=judgment"))
        run = engine.Workspace(tmp_path / "w").run()
        ferries = engine.describe(run, "62010CJ0969").document
        hit = next(p for p in engine.search(run, "Kymothoi").passages() if p.document == ferries)
        page.locator(f".tile[data-path='{hit.unit[: hit.unit.index(')') + 1]}']").click()
        expect(page.locator(".crumbs a")).to_have_count(2)

        page.locator(".explore-unit").get_by_role("link", name=ferries.title).first.click()
        expect(page.locator(".reading mark").first).to_have_text("Kymothoi")
        page.locator(".reading").get_by_role("link", name="9005/2004").click()
        document = page.locator(".explore-document")
        expect(document.locator("h2")).to_contain_text("9005/2004")
        document.get_by_role("link", name=re.compile("^Notes")).click()
        document.get_by_role("button", name="Write a note").click()
        page.get_by_label("Your note").fill("Check the recovery period")
        press(page, "Save note")
        expect(document.locator(".note")).to_have_text("Check the recovery period")

        page.keyboard.press("Escape")
        page.locator("summary", has_text="Export").click()
        with page.expect_download() as download:
            press(page, "Passages as CSV")
        rows = list(csv.DictReader(io.StringIO(download.value.path().read_text("utf-8-sig"))))
        assert ferries.celex in {row["celex"] for row in rows}
        assert all("kymothoi" in row["text"].lower() for row in rows)
        page.wait_for_load_state("networkidle")
        page.goto("about:blank")

    page.goto(serve(engine.Workspace(tmp_path / "w")).url)
    page.get_by_role("link", name="My notes 1").click()
    expect(page.locator(".note")).to_have_text("Check the recovery period")
    assert not list((tmp_path / "w").glob("uploads/*"))


def test_documents_are_added_listed_removed_and_purged(page, serve, workspace, tmp_path):
    padding = " " * (limits.UPLOAD_PIECE_BYTES + 9)
    folder = small.write(tmp_path / "new", {f"a/{small.SECRET_FILE}": padding + small.SECRET, "scan.pdf": "%PDF-1.4"})
    page.goto(serve(workspace).url)
    press(page, "Documents")
    pick(page, "Add a folder", folder)
    expect(page.get_by_text("Adding documents")).to_be_visible()
    page.reload()
    page.locator("#documents-open").click()
    expect_status(page, "Added 1 document. Skipped 1 file.")
    press(page, "Skipped (1)")
    rows = page.locator("#documents-list li")
    expect(rows).to_contain_text(["new/scan.pdf"])
    press(page, "Duplicates (2)")
    expect(rows).to_contain_text(["The same as"] * 2)
    assert accessibility_faults(page) == []

    small.write(tmp_path, {"facts.csv": f"file;Client\n{small.SECRET_FILE};<b>Acme</b>\n"})
    pick(page, "Add a table of metadata", tmp_path / "facts.csv")
    expect_status(page, "Added metadata to 1 document")
    page.get_by_placeholder("Filter by title").fill("acme")
    press(page, "In the collection (1)")
    press(page, f"Remove new/a/{small.SECRET_FILE}")
    expect_status(page, "The text stays in the workspace for run 2")
    press(page, "Removed (1)")
    press(page, "Purge this one…")
    press(page, "Purge")
    expect_status(page, "Purged 1 document")
    assert not engine.search(workspace.run(2), "Zabrowick")

    page.evaluate(DROP, ["note.txt", "The taxable person deducts the input tax."])
    expect_status(page, "Added 2 documents")
    press(page, "Make a fresh map")
    expect_status(page, "Made a fresh map of 124 documents")
    assert workspace.run().record.mode == "fresh"


def test_cancelling_or_failing_adds_nothing(page, serve, workspace, tmp_path):
    small.write(tmp_path, {small.SECRET_FILE: small.SECRET, "broken.zip": "PK"})
    page.goto(serve(workspace).url)
    press(page, "Documents")
    held = []
    page.route("**/uploads/*?name=*", lambda route: held.append(route), times=1)
    pick(page, "Add files", tmp_path / small.SECRET_FILE)
    press(page, "Cancel")
    expect(page.get_by_text("Cancelled. Nothing was added.")).to_be_visible()
    page.unroute_all()
    with workspace.locked():
        pick(page, "Add files", tmp_path / small.SECRET_FILE)
        expect_status(page, "Waiting for another build")
        press(page, "Cancel")
        expect_status(page, "was cancelled")
    pick(page, "Add files", tmp_path / "broken.zip")
    expect_status(page, "Added 0 documents. Skipped 1 file.")
    assert (workspace.current, len(workspace.documents.entries())) == (1, 122)
    assert not list(workspace.path.glob("uploads/*/*"))


def test_a_collection_is_started_and_the_first_one_found_again(page, serve, workspace):
    page.goto(serve(workspace).url)
    press(page, "Documents")
    page.get_by_placeholder("Name a new collection").fill("<i>Clients</i>")
    press(page, "Start")
    expect(page.locator(".collection")).to_have_text("<i>Clients</i>")
    press(page, "Add documents")
    page.get_by_role("link", name="sample").click()
    expect(page.locator(".tile").first).to_be_visible()


def test_a_reader_has_no_dialog_and_no_route(page, serve, workspace):
    server = serve(workspace, "reader")
    page.goto(server.url)
    expect(page.locator(".tile").first).to_be_visible()
    expect(page.locator("#documents-open")).to_have_count(0)
    assert page.request.post(f"{server.url}uploads?size=1").status == 405


def test_a_first_upload_that_cannot_be_read_lists_every_file_with_its_reason(page, serve, tmp_path):
    folder = small.write(tmp_path / "scans", {f"{n}.pdf": "%PDF-1.4" for n in range(7)} | {"broken.zip": "PK"})
    page.goto(serve(engine.Workspace.create(tmp_path / "w")).url)
    press(page, "Add documents")
    pick(page, "Add a folder", folder)
    expect_status(page, "Added 0 documents. Skipped 8 files.")
    press(page, "Skipped (8)")
    expect(page.locator("#documents-list li")).to_contain_text(["a broken zip archive", *["PDF"] * 7])


def test_a_purge_names_what_it_erases_and_the_same_zip_does_not_bring_it_back(page, serve, tmp_path):
    files = Collection(tmp_path, {f"{n}.txt": case(n) for n in range(6)})
    files.note("1.txt")
    files.move("1.txt", "final.txt")
    files.build()
    page.goto(serve(files.workspace).url)
    press(page, "Documents")
    page.get_by_placeholder("Filter by title").fill(files.entry("2.txt").id[:8])
    expect(page.get_by_text("Nothing fits")).to_be_visible()
    page.get_by_placeholder("Filter by title").fill("final")
    press(page, "Purge this one…")
    expect(page.locator("#question-body li")).to_contain_text(["final.txt"])
    expect(page.locator("#question-body")).to_contain_text("1 earlier version (1.txt); 1 of the notes")
    assert accessibility_faults(page) == []
    press(page, "Purge")
    expect_status(page, "Purged 1 document")

    archive = shutil.make_archive(tmp_path / "cases", "zip", small.write(tmp_path / "zipped", {"one.txt": case(1)}))
    pick(page, "Add files", archive)
    expect_status(page, "Kept out, because it was erased from this collection: cases.zip/one.txt")
    assert not engine.search(files.run, party(1))
    press(page, "Let it in again")
    expect_status(page, "Add the file again")
    pick(page, "Add files", archive)
    expect_status(page, "Added 1 document")


def test_missing_documents_and_unmatched_metadata_are_said(page, serve, tmp_path):
    files = Collection(tmp_path, {f"{n}.txt": case(n) for n in range(6)})
    files.delete("0.txt", "1.txt", "2.txt", "3.txt")
    files.build()
    page.goto(serve(files.workspace).url)
    press(page, "Documents")
    expect_status(page, "are missing there (4). They stay on the map.")
    press(page, "Take them off the map")
    expect_status(page, "Took 4 documents off the map.")
    table = small.write(tmp_path, {"m.csv": "file,client\n5.txt,Acme\nnone.txt,Other\n"}) / "m.csv"
    pick(page, "Add a table of metadata", table)
    expect_status(page, "No document was found for 1 of the 2 rows of m.csv")


def test_collections_of_one_name_are_told_apart_renamed_and_deleted(page, serve, workspace, tmp_path):
    other = small.build(small.judgments(tmp_path / "other cases", 0, 2), tmp_path / "elsewhere" / "sample.lexmap")
    server = serve(workspace)
    server.context.catalogue.add(other.workspace)
    page.goto(server.url)
    press(page, "Documents")
    page.locator("#documents-collections a", has_text="other cases").click()
    page.wait_for_url(lambda url: not url.startswith(server.url))
    press(page, "Documents")
    press(page, "Rename this collection")
    expect(page.locator("#documents-rename-name")).to_have_value("sample")
    page.locator("#documents-rename-name").fill("Two cases")
    press(page, "Save the name")
    expect(page.locator("#documents-collections strong")).to_have_text(["sample", "Two cases"])
    press(page, "Delete this collection")
    press(page, "Delete the collection")
    expect(page.locator(".collection")).to_have_text("sample")
    assert not engine.Workspace.exists(other.workspace.path)


def test_a_purge_says_first_that_saved_searches_may_go(page, serve, workspace, tmp_path):
    small.build(small.write(tmp_path / "more", {small.SECRET_FILE: small.SECRET}), workspace)
    save_search(workspace, "", "Zabrowick")
    page.goto(serve(workspace).url)
    press(page, "Documents")
    page.get_by_placeholder("Filter by title").fill(small.SECRET_FILE)
    press(page, "Purge this one…")
    expect(page.locator("#question")).to_contain_text("any saved search for words that no other document has")
    press(page, "Purge")
    expect_status(page, "Purged 1 document")
    assert saved_searches(workspace) == []
