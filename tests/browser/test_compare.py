"""Before and after."""

from playwright.sync_api import expect

import engine
from engine import curation
from engine.ontology.concepts import Concept, Ontology
from tests.browser.driving import accessibility_faults
from tests.browser.people import press

HEADING = ".compare h2"


def test_changes_on_finer_maps_alone_are_said_marked_and_led_to(page, serve, workspace):
    first = workspace.run()
    shallow = engine.tune(workspace, tau2=1)
    page.goto(serve(workspace).url + "?tab=compare")
    expect(page.locator(HEADING)).to_have_text(f"{len(first.hierarchy.maps) - 1} finer maps removed")
    with_maps = sum(unit.has_map for unit in engine.show(first))
    expect(page.locator("#compare-after .tile[aria-label*='↓']")).to_have_count(with_maps)
    assert shallow.record.size.maps == 1
    assert not accessibility_faults(page)


def test_a_comparison_of_other_runs_opens_at_the_top(page, serve, workspace):
    first = workspace.current
    second = engine.enrich(workspace, Ontology((Concept("proportionate", weight=20),)))
    engine.enrich(workspace, Ontology(tuple(Concept(f"xylophone{letter}") for letter in "abcdef")))
    page.goto(serve(workspace).url + f"?tab=compare&before={first}&after={second.id}")
    page.locator(".compare-where a").first.click()
    expect(page.get_by_role("link", name="Top maps")).to_have_count(2)
    page.get_by_role("link", name="Ontology", exact=True).click()
    page.get_by_role("link", name="What changed").click()
    expect(page.locator("#compare-layers")).to_contain_text("The top map")
    expect(page.get_by_role("link", name="Top maps")).to_have_count(0)

    page.locator(".compare-head summary", has_text="more").click()
    expect(page.locator(".compare-head .few-others")).to_contain_text("xylophonef: added", use_inner_text=True)


def test_a_run_whose_parent_is_deleted_is_not_compared_with_itself(page, serve, workspace):
    first = workspace.current
    engine.tune(workspace, tau1=0.1)
    curation.delete_run(workspace, first)
    url = serve(workspace).url
    page.goto(url + "?tab=ontology")
    expect(page.get_by_text("The map is up to date.")).to_be_visible()
    expect(page.get_by_role("link", name="What changed")).to_have_count(0)
    page.goto(url + "?tab=compare")
    expect(page.get_by_text("Nothing to compare it with")).to_be_visible()


def test_runs_that_differ_in_their_point_maps_alone_say_so(page, serve, workspace):
    engine.tune(workspace, map="points", tau1=0.2)
    page.goto(serve(workspace).url + "?tab=compare")
    expect(page.locator(HEADING)).to_have_text("Only the point map changed")
    expect(page.locator(".compare-head")).to_contain_text("the same settings for this map")
    page.get_by_role("link", name="Compare the point maps").click()
    expect(page.locator(HEADING)).to_contain_text("passages moved")


def test_an_empty_ontology_starts_from_the_point_maps_titles(page, serve, workspace):
    page.goto(serve(workspace).url + "?tab=ontology")
    page.get_by_role("link", name="Points", exact=True).click()
    expect(page.locator("#ontology-map .tile[aria-label^='Formalities']")).to_be_visible(timeout=120_000)
    first = page.locator(".ontology-proposals li").first
    name = first.locator("strong").inner_text()
    assert name in "".join(unit.title for unit in engine.show(workspace.run(), map="points"))
    assert not accessibility_faults(page)
    first.get_by_role("button", name="Ignore").click()
    expect(page.locator(".ag-row [col-id=concept]")).to_have_text([name])
    expect(first.locator("strong")).not_to_have_text(name)
    press(page, "Rerun")
    expect(page.locator(HEADING)).to_contain_text("retitled", timeout=120_000)
    expect(page.locator(".switch [aria-current]")).to_have_text("Points")
    page.get_by_role("link", name="Edit the ontology").click()
    press(page, "Add all to the table")
    expect(page.locator(".ontology-proposals")).to_have_count(0)
    expect(page.locator("#ontology-pending")).to_contain_text("concepts added")


def test_runs_with_one_ontology_offer_no_earlier_version(page, serve, workspace):
    first, second = workspace.current, engine.tune(workspace, tau2=1).id
    engine.enrich(workspace, Ontology((Concept("xylophone"),)))
    url = serve(workspace).url
    for after, offers in (workspace.current, 1), (second, 0):
        page.goto(f"{url}?tab=compare&before={first}&after={after}")
        expect(page.locator(HEADING)).to_be_visible()
        expect(page.get_by_role("button", name="Restore the earlier version")).to_have_count(offers)
