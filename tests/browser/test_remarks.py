"""Notes, names and adopted labels on screen, when their text changes or their unit goes."""

import re

import pytest
from playwright.sync_api import expect

import engine
from engine.annotations import remarks
from engine.evaluation import outcomes
from engine.pipeline.point_map import with_map
from tests.browser.driving import accessibility_faults
from tests.browser.people import come_back
from tests.cases import Collection, case, judged_study, party

LINES = case(1).split("\n\n")


@pytest.fixture
def files(tmp_path):
    return Collection(tmp_path, {f"{n}.txt": case(n) for n in range(12)}, flat="1x3")


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def unit_of(run, number):
    return engine.describe(run, f"{number}.txt").placements[0].unit.path


def test_an_old_link_opens_the_renamed_document_with_its_notes(page, serve, files):
    old = files.entry("1.txt")
    files.note("1.txt", LINES[3])
    files.note("1.txt", LINES[7])
    files.delete("1.txt")
    files.write({"final.txt": "A new first line.\n\n" + case(1).replace(LINES[7], "")})
    files.build()
    page.goto(f"{serve(files.workspace).url}?document={old.id}&pane=notes")
    found, lost = (page.locator(".explore-document .rows > li").nth(n) for n in range(2))
    expect(lost).to_contain_text("This run's version of the document lacks these words")
    expect(lost).to_contain_text(LINES[7])
    found.get_by_role("link").click()
    expect(page.locator(".reading .here").last).to_have_text(LINES[3])


def test_an_emptied_note_is_kept_and_cancelled_text_is_abandoned(page, serve, files):
    files.note("1.txt")
    page.goto(f"{serve(files.workspace).url}?document=1.txt&pane=notes")
    field, unsaved = page.get_by_label("Your note"), page.get_by_role("dialog").get_by_text("It is not saved")
    press(page, "Edit")
    expect(field).to_have_value("1.txt")
    field.fill("")
    press(page, "Save note")
    expect(page.get_by_text("The note is empty, so it was not changed")).to_be_visible()
    field.fill("Second thoughts")
    page.keyboard.press("Escape")
    press(page, "Edit")
    expect(unsaved).to_be_visible()
    expect(field).to_have_value("Second thoughts")
    press(page, "Cancel")
    press(page, "Edit")
    expect(field).to_have_value("1.txt")
    expect(unsaved).to_be_hidden()
    assert files.notes() == {"1.txt": "1.txt"}


def test_text_that_is_typed_the_moment_a_dialog_opens_stays(page, serve, files):
    files.note("1.txt")
    page.goto(f"{serve(files.workspace).url}?document=1.txt&pane=notes")
    page.get_by_role("button", name="Edit", exact=True).evaluate(
        "button => { button.click(); document.execCommand('insertText', false, ' at once'); }"
    )
    press(page, "Save note")
    expect(page.locator(".explore-document .note")).to_have_text("1.txt at once")


def test_a_note_that_is_edited_in_two_tabs_keeps_both_texts(page, serve, files):
    files.note("1.txt")
    url, tabs = f"{serve(files.workspace).url}?document=1.txt&pane=notes", (page, page.context.new_page())
    for tab, text in zip(tabs, ("First", "Second"), strict=True):
        tab.goto(url)
        press(tab, "Edit")
        tab.get_by_label("Your note").fill(text)
    for tab, said in zip(tabs, ("Note saved", "it now has both texts"), strict=True):
        tab.bring_to_front()
        press(tab, "Save note")
        expect(tab.get_by_text(said)).to_be_visible()
    assert files.notes() == {"First\n\nSecond": "1.txt"}


def test_a_tab_shows_what_was_written_and_corrected_elsewhere_when_one_comes_back(page, serve, files):
    page.goto(f"{serve(files.workspace).url}?document=1.txt&pane=notes")
    expect(page.get_by_text("No notes on this document")).to_be_visible()
    files.note("1.txt")
    come_back(page)
    expect(page.locator(".explore-document .note")).to_have_text("1.txt")
    files.workspace.documents.correct(files.entry("1.txt").id, {"title": "Alder v Birch"})
    come_back(page)
    expect(page.locator(".explore-document h2")).to_have_text("Alder v Birch")


def test_a_note_on_a_point_leads_to_its_unit_from_the_subject_map(page, serve, files):
    points = with_map(files.run, "points")
    remarks.rename_unit(points, unit_of(points, 1), "Landfills")
    remarks.note_unit(points, unit_of(points, 1), "Compare these")
    page.goto(f"{serve(files.workspace).url}?desk=notes")
    page.locator(".explore-unit").get_by_role("link", name="point map").click()
    page.locator(".explore-unit").get_by_role("link", name="Landfills").click()
    expect(page.locator(".explore-unit h2")).to_have_text("Landfills")


def test_names_wait_in_a_list_and_can_be_put_back_and_undone(page, serve, files):
    first = files.run
    for number, name in enumerate(("Tax", "Waste", "Pay")):
        remarks.rename_unit(first, unit_of(first, number), name)
        remarks.note_unit(first, unit_of(first, number), f"On {name}")
    run = engine.tune(files.workspace, flat="1x2")
    one, other = (remark for remark in remarks.names_and_labels(run) if remark.is_waiting)
    page.goto(serve(files.workspace).url)
    page.get_by_role("link", name="Names 2 waiting").click()
    row = page.locator(".explore-unit li").filter(has=page.get_by_text(one.text, exact=True))
    expect(row).to_contain_text(f"Its unit ({', '.join(one.about)}) has no match in this run")
    assert accessibility_faults(page) == []
    row.get_by_role("button", name="Put on").click()
    expect(page.locator(f".tile[data-path='{one.nearest}']")).to_have_accessible_name(re.compile(one.text))
    press(page, f"Undo {one.text} (name)")
    expect(page.get_by_role("link", name="Names 2 waiting")).to_be_visible()
    press(page, f"Delete {other.text} (name)")
    page.get_by_role("dialog").get_by_role("button", name="Delete").click()
    expect(page.get_by_role("link", name="Names 1 waiting")).to_be_visible()

    page.get_by_role("link", name="My notes 3").click()
    waiting = page.locator(".explore-unit").get_by_text("Waiting", exact=True)
    expect(waiting).to_have_count(2)
    page.get_by_role("button", name="Put on").first.click()
    expect(waiting).to_have_count(1)


def test_a_region_s_name_waits_with_what_it_was_about(page, serve, workspace):
    first = workspace.run()
    remarks.rename_region(first, "(1,1)", "Mine")
    (about,) = (remark.about for remark in remarks.names_and_labels(first))
    url = serve(workspace).url
    engine.tune(workspace, flat="1x2")
    page.goto(f"{url}?desk=names&path=(1,1)")
    expect(page.locator(".explore-unit li")).to_contain_text(f"Its region ({', '.join(about)}) has no match")
    expect(page.get_by_role("button", name="Put on")).to_have_count(0)


def test_adopted_labels_are_shown_as_such_and_can_be_taken_off(page, serve, workspace):
    study = judged_study(workspace)
    settled, disputed = outcomes.agreed(study)
    url = serve(workspace).url
    page.goto(f"{url}?tab=evaluate&sheet=adopt")
    expect(page.get_by_role("checkbox", name=" · ".join(settled.labels))).to_be_checked()
    expect(page.get_by_role("checkbox", name="no consensus")).not_to_be_checked()
    press(page, "Adopt into the map")
    expect(page.locator("section", has_text="Adopted into the map")).to_contain_text(settled.labels[0])
    expect(page.get_by_role("checkbox")).to_have_count(1)
    assert list(remarks.adopted_labels(workspace.run())) == [settled.path] != [disputed.path]
    page.goto(f"{url}?path={settled.path}")
    expect(page.get_by_text("These labels were adopted from a study")).to_be_visible()
    page.goto(f"{url}?tab=evaluate&sheet=adopt")
    press(page, "Undo all")
    expect(page.get_by_role("checkbox")).to_have_count(2)
    assert remarks.adopted_labels(workspace.run()) == {}


def test_a_reader_sees_no_list_of_names(page, serve, files):
    remarks.rename_unit(files.run, unit_of(files.run, 0), party(0))
    page.goto(f"{serve(files.workspace, 'reader').url}?desk=names")
    expect(page.locator(".explore-unit li")).to_contain_text(party(0))
    expect(page.get_by_role("button", name="Undo")).to_have_count(0)
    expect(page.get_by_role("link", name="Names")).to_have_count(0)
