"""Correcting a document, the year filter's notice, and following a citation to its paragraph."""

from contextlib import closing

import pytest
from playwright.sync_api import expect

from tests import citing
from tests.browser.driving import accessibility_faults


@pytest.fixture
def run(tmp_path):
    run = citing.build(tmp_path)
    with closing(run.workspace):
        yield run


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def test_a_correction_shows_at_once_and_can_be_taken_back(page, serve, run):
    page.goto(f"{serve(run.workspace).url}?since=2000&document={citing.entry(run, 'memo.txt').id}")
    notice, heading = page.get_by_text("The year filter hides 1 document"), page.locator(".explore-document h2")
    expect(notice).to_be_attached()
    press(page, "Correct")
    form = page.get_by_role("dialog", name="Correct this document")
    expect(form.get_by_label("Title")).to_have_value("A note on ferries")
    assert not accessibility_faults(page)
    form.get_by_label("Title").fill("<b>Ferries</b>")
    form.get_by_label("Date").fill("31 February")
    press(page, "Save")
    expect(page.get_by_text("31 February")).to_be_visible()
    form.get_by_label("Date").fill("2021-03-04")
    press(page, "Save")
    expect(heading).to_have_text("<b>Ferries</b>")
    expect(notice).to_have_count(0)

    press(page, "Correct")
    press(page, "Take back my corrections")
    expect(heading).to_have_text("A note on ferries")


def test_a_form_that_was_open_meanwhile_leaves_another_tab_s_correction_alone(page, serve, run):
    id = citing.entry(run, "memo.txt").id
    page.goto(f"{serve(run.workspace).url}?document={id}")
    press(page, "Correct")
    expect(page.get_by_role("dialog").get_by_label("Title")).to_have_value("A note on ferries")
    page.get_by_role("dialog", name="Correct this document").get_by_label("Title").fill("Ferries")
    run.workspace.documents.correct(id, {"court": "Harbour Court"})
    press(page, "Save")
    expect(page.locator(".explore-document h2")).to_have_text("Ferries")
    assert run.workspace.documents.corrections(id) == {"title": "Ferries", "court": "Harbour Court"}


def test_a_reader_follows_a_citation_to_its_paragraph_and_cannot_correct(page, serve, run):
    page.goto(f"{serve(run.workspace, 'reader').url}?document={citing.entry(run, 'birch.txt').id}")
    page.locator(".explore-document").get_by_role("link", name="Alder, cited above").click()
    expect(page.locator(".explore-document h2")).to_have_text("Alder v. Norway")
    text = run.workspace.documents.stored(citing.entry(run, "alder.txt").id)[0].decode()
    assert f"at={text.index('3. The applicant')}" in page.url
    expect(page.get_by_role("button", name="Correct")).to_have_count(0)
