"""A page acts on the collection and the run that its address names."""

import re

from playwright.sync_api import expect

import engine
from engine import curation
from engine.annotations import remarks
from engine.ontology.concepts import Concept, Ontology
from tests import small
from tests.browser.driving import accessibility_faults
from tests.browser.people import arrive, press

ONTOLOGY = Ontology((Concept("Tax", ("levy",)), Concept("Pay")))


def test_a_bookmark_keeps_its_run_shows_the_newer_one_and_says_when_it_is_deleted(page, serve, workspace):
    arrive(page, serve(workspace).url).locator(".tile").nth(1).click()
    title = engine.show(workspace.run())[1].title
    expect(page.locator(".explore-unit h2")).to_have_text(title)
    bookmark = page.url
    engine.tune(workspace, flat="2x3", seed=5)
    page.evaluate("dispatchEvent(new Event('focus'))")
    expect(page.get_by_role("link", name="Newer run")).to_be_visible()
    arrive(page, bookmark)
    expect(page.locator(".explore-unit h2")).to_have_text(title)
    assert not accessibility_faults(page)
    page.get_by_role("link", name="Newer run").click()
    expect(page.locator(".tile")).to_have_count(6)
    expect(page).to_have_url(re.compile(r"\?run=2$"))

    curation.delete_run(workspace, 1)
    page.goto(bookmark)
    expect(page.get_by_text("This address shows run 1, which has been deleted.")).to_be_visible()
    page.get_by_role("link", name="Current run").click()
    expect(page.locator(".tile")).to_have_count(6)


def test_a_run_s_name_in_the_address_gives_way_to_its_id(page, serve, workspace):
    engine.tune(workspace, name="Flat", flat="2x3")
    arrive(page, serve(workspace).url + "?run=Flat")
    expect(page).to_have_url(re.compile(r"\?run=2$"))


def test_keeping_a_preview_of_an_earlier_run_asks_first(page, serve, workspace, tmp_path):
    small.build(small.write(tmp_path / "more", {small.SECRET_FILE: small.SECRET}), workspace)
    latest = engine.enrich(workspace, ONTOLOGY).id
    page.goto(serve(workspace).url + "?tab=tune")
    page.locator("#header-runs select").select_option(label="Run 1")
    expect(page.locator("#tune-status")).to_contain_text("Run 1")
    page.get_by_role("slider", name="τ1").press("End")
    press(page, "Keep")
    expect(page.locator("#question")).to_contain_text("from 2 concepts to 0 concepts")
    expect(page.locator("#question")).to_contain_text("The map loses 1 document")
    page.locator("#question").get_by_role("button", name="Cancel").click()
    assert workspace.current == latest
    press(page, "Keep")
    press(page, "Keep it all the same")
    expect(page).to_have_url(re.compile(f"run={latest + 1}"))
    assert (workspace.current, workspace.run().record.ontology) == (latest + 1, None)


def test_the_ontology_tab_shows_the_run_that_the_header_names(page, serve, workspace):
    engine.enrich(workspace, Ontology((Concept("Waste", weight=3),)))
    engine.enrich(workspace, ONTOLOGY)
    engine.tune(workspace, flat="2x3")
    page.goto(serve(workspace).url + "?tab=ontology")
    chooser, concepts = page.get_by_label("Run", exact=True), page.locator(".ag-row [col-id=concept]")
    expect(page.locator("#ontology-map .tile")).to_have_count(6)
    chooser.select_option(label="Run 1")
    expect(page.get_by_text("Run 1 has no ontology")).to_be_visible()
    chooser.select_option(label="Run 2")
    expect(page.locator("#ontology-earlier tbody td:first-child")).to_have_text(["Waste"])
    expect(page.get_by_role("button", name="Rerun")).to_have_count(0)
    chooser.select_option(label="Run 3")
    expect(page.locator("#ontology-map .tile")).to_have_count(workspace.run(3).hierarchy.top.units)
    expect(concepts).to_have_text(["Tax", "Pay"])
    page.get_by_role("link", name="Go to run 4").click()
    expect(page.locator("#ontology-map .tile")).to_have_count(6)
    expect(concepts).to_have_text(["Tax", "Pay"])


def test_collections_of_one_name_are_told_apart_renamed_and_deleted(page, serve, workspace, tmp_path):
    server = serve(workspace)
    twin = small.build(small.judgments(tmp_path / "acme"), tmp_path / "elsewhere" / "sample.lexmap").workspace
    remarks.note_document(twin, twin.run().entries[0].id, "Mine")
    server.context.catalogue.add(twin)
    press(arrive(page, server.url), "Documents")
    listed = page.locator("#documents-collections a")
    expect(listed.locator("strong")).to_have_text(["sample", "sample"])
    listed.filter(has_text=re.compile("8 documents.*acme")).click()
    expect(page.get_by_text("in 8 documents")).to_be_visible()

    press(page, "Documents")
    press(page, "Rename this collection")
    expect(page.locator("#documents-rename-name")).to_have_value("sample")
    page.locator("#documents-rename-name").fill("Acme")
    page.keyboard.press("Enter")
    expect(listed.locator("strong")).to_have_text(["Acme", "sample"])
    expect(page).to_have_title("Acme · lexmap")
    assert not accessibility_faults(page)

    press(page, "Delete this collection")
    expect(page.locator("#question")).to_contain_text(re.compile("Acme.*elsewhere.*Documents: 8.*Notes: 1"))
    press(page, "Delete the collection")
    expect(page.locator(".collection")).to_have_text("sample")
    assert not twin.path.exists()
    assert len(list((tmp_path / "acme").iterdir())) == 8

    press(page, "Documents")
    press(page, "Delete this collection")
    press(page, "Only take it off the list")
    expect(page.get_by_text("No map yet")).to_be_visible()
    assert len(workspace.run().entries) == 122
