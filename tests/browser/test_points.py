"""The point map on screen, with the sample's contracts."""

import io
from types import SimpleNamespace

import openpyxl
import pytest
from playwright.sync_api import expect

import engine
from engine.browsing.regions import regions
from engine.pipeline.point_map import with_map
from explorer.point_maps import PointsPending
from explorer.resources import SAMPLE_DATA
from explorer.views.explore import chart
from tests import small
from tests.browser.driving import accessibility_faults

PATIENCE = 90_000
"""Milliseconds for a point map to be made in another process."""


@pytest.fixture
def contracts(tmp_path):
    run = small.build(SAMPLE_DATA / "contracts", tmp_path / "contracts.lexmap")
    yield run
    run.workspace.close()


def chosen_map(page):
    return page.get_by_label("Which map").locator("[aria-current]")


def test_contracts_open_on_their_points_and_the_maps_cross(page, serve, contracts):
    page.goto(serve(contracts.workspace).url)
    page.locator(".tile[aria-label^='Insurance']").click(timeout=PATIENCE)
    expect(chosen_map(page)).to_have_text("Points")
    unit = next(unit for unit in engine.show(contracts, map="points") if unit.title.startswith("Insurance"))

    page.get_by_role("link", name="Who has it").click()
    expect(page.locator(".explore-unit .rows > li")).to_have_count(unit.documents)
    page.get_by_role("link", name=f"None found in {30 - unit.documents}").click()
    expect(page.locator(".explore-unit .rows > li")).to_have_count(30 - unit.documents)
    assert accessibility_faults(page) == []

    page.get_by_label("About this unit").get_by_role("link", name="Subjects").click()
    first = page.locator(".shares a").first
    first.wait_for()
    title, documents = first.locator("span").all_text_contents()[:2]
    first.click()
    expect(chosen_map(page)).to_have_text("Subjects")
    expect(page.locator(".explore-unit h2")).to_have_text(title)
    expect(page.locator(".explore-unit .amount")).to_contain_text(f"in {documents}")
    page.go_back()
    expect(chosen_map(page)).to_have_text("Points")


def test_a_long_index_has_pages_with_guide_words(page, serve, sample_workspace, monkeypatch):
    engine.show(sample_workspace.run(), map="points")
    url, entries = serve(sample_workspace).url + "?map=points", page.locator(".index li")
    page.goto(url)
    entries.first.wait_for()
    every = entries.all_text_contents()
    monkeypatch.setattr("explorer.views.explore.across.INDEX_ROWS", 10)
    page.reload()
    expect(entries).to_have_text(every[:10])
    page.get_by_label("Pages of the index").get_by_role("link", name=every[10][:3], exact=True).last.click()
    expect(entries).to_have_text(every[10:20])
    assert accessibility_faults(page) == []


def test_the_switch_keeps_a_search_and_the_point_map_comes_by_itself(page, serve, workspace):
    page.goto(serve(workspace).url + "?query=proportionality")
    expect(chosen_map(page)).to_have_text("Subjects")
    page.get_by_label("Which map").get_by_role("link", name="Points").click()
    expect(page.locator(".crumbs a")).to_have_text(["All points"], timeout=PATIENCE)
    hits = engine.search(workspace.run(), "proportionality", map="points")
    expect(page.locator(".explore-unit .amount")).to_contain_text(f"{len(hits)} passages")


def test_every_unit_that_is_set_aside_says_why(page, serve, sample_workspace):
    url, asides = serve(sample_workspace).url, [u for u in engine.show(sample_workspace.run(), map="points") if u.kind]
    assert len(asides) >= 2
    for unit in asides:
        page.goto(f"{url}?map=points&path={unit.path}")
        expect(page.locator(".explore-unit h2")).to_have_text(unit.title)
        expect(page.locator(".explore-unit .kind")).not_to_be_empty()


def test_the_table_leads_to_the_clause_and_is_saved_for_excel(page, serve, contracts):
    with_map(contracts, "points")
    page.goto(serve(contracts.workspace).url)
    page.get_by_role("link", name="Table", exact=True).click()
    expect(page.locator(".who-has tbody tr")).to_have_count(30)
    expect(page.locator(".who-has")).to_contain_text("none found")
    assert accessibility_faults(page) == []
    with page.expect_download() as download:
        page.get_by_role("button", name="For Excel").click()
    cells = {
        cell
        for row in openpyxl.load_workbook(io.BytesIO(download.value.path().read_bytes())).active.values
        for cell in row
    }
    assert set(page.locator(".who-has thead a").all_text_contents()) <= cells

    name = page.locator(".who-has tbody .title").first.text_content()
    page.locator(".who-has tbody .pinpoint").first.click()
    expect(page.locator(".explore-document h2")).to_have_text(name)
    page.get_by_role("link", name="Subjects and points").click()
    expect(page.locator(".placements")).to_have_count(2)


def test_a_region_is_renamed_on_its_own_map_only(page, serve, contracts):
    region = regions(with_map(contracts, "points"))[0]
    page.goto(serve(contracts.workspace).url)
    page.get_by_role("button", name=f"Rename the region {region.name}").click()
    box = page.locator("dialog[open] input")
    expect(box).to_have_value(region.name)
    box.fill("<b>Risk")
    box.press("Enter")
    expect(page.locator(".region h3", has_text="<b>Risk")).to_be_visible()
    page.reload()
    expect(page.locator(".region h3", has_text="<b>Risk")).to_be_visible()
    assert regions(with_map(contracts.workspace.run(), "points"))[0].name == "<b>Risk"
    assert "<b>Risk" not in [region.name for region in regions(contracts.workspace.run())]


def test_who_has_it_the_crossing_and_the_table_follow_the_search(page, serve, contracts):
    points = with_map(contracts, "points")
    unit = next(unit for unit in engine.show(points) if unit.title.startswith("Insurance"))
    found = len(engine.search(points, "subrogation").within(unit.path, None).documents)
    assert 0 < found < unit.documents
    url = f"{serve(contracts.workspace).url}?map=points&query=subrogation"

    page.goto(f"{url}&path={unit.path}&section=who")
    expect(page.locator(".sides a")).to_have_text([f"Found in {found}", f"None found in {30 - found}"])
    tabs = page.get_by_label("About this unit")
    assert tabs.evaluate("tabs => tabs.scrollWidth <= tabs.clientWidth")

    tabs.get_by_role("link", name="Subjects").click()
    documents = page.locator(".shares a .hint").first.text_content()
    page.locator(".shares a").first.click()
    expect(page.locator(".explore-unit .amount")).to_contain_text(f"within {unit.title}")
    expect(page.locator(".explore-unit .amount")).to_contain_text(f"in {documents}")

    page.goto(f"{url}&tab=table&filter.part=clause")
    expect(page.locator(".who-has .chip")).to_have_text(["matching subrogation ×", "with Part: Clauses ×"])
    expect(page.locator(".who-has thead th", has_text=unit.title).locator("p")).to_have_text(str(found))
    with page.expect_download() as download:
        page.get_by_role("button", name="For Excel").click()
    note = openpyxl.load_workbook(io.BytesIO(download.value.path().read_bytes())).active["A1"].value
    assert note.startswith("Only passages matching subrogation; with Part: Clauses.")


def test_a_point_map_that_is_finished_before_the_page_polls_still_shows(page, serve, contracts, monkeypatch):
    with_map(contracts, "points")
    draw, calls = chart._draw, []

    def too_early_once(*arguments):
        calls.append(arguments)
        if len(calls) == 1:
            raise PointsPending(SimpleNamespace(state="running", error=""))
        return draw(*arguments)

    monkeypatch.setattr(chart, "_draw", too_early_once)
    page.goto(f"{serve(contracts.workspace).url}?run={contracts.id}&map=points")
    expect(page.locator(".crumbs a")).to_have_text(["All points"])
