import re

import pytest
from playwright.sync_api import expect

import engine
from engine.browsing.filters import as_mask
from engine.browsing.passages import evidence
from engine.browsing.units import timeline
from engine.retrieval.by_subject import find_by_subject
from explorer.views.search_help import EXAMPLES
from tests.browser.driving import accessibility_faults
from tests.browser.test_explore import search, tile


@pytest.fixture
def url(serve, workspace):
    return serve(workspace).url


def test_tiles_filters_and_lists_count_the_same(page, url, sample_run):
    query = "national /5 court"
    hits = engine.search(sample_run, query)
    page.goto(url)
    search(page, query)
    amount = page.locator(".amount").first
    expect(amount).to_contain_text(f"{len(hits)} passages in {len(hits.within().documents)} documents")
    expect(page.locator(".explore-unit .rows .title").first).to_have_text(hits.passages(1)[0].document.title)
    narrowed = (u for u in engine.show(sample_run) if 1 < len(hits.within(u.path).documents) < u.documents)
    unit = next(narrowed)
    listed = hits.within(unit.path)
    expect(tile(page, unit.path)).to_have_attribute("aria-label", re.compile(f" {len(listed.documents)} docs, "))
    tile(page, unit.path).click()
    expect(amount).to_contain_text(f"{len(listed.rows)} passages in {len(listed.documents)} documents")
    page.locator("summary", has_text="Filters").click()
    page.locator(".filters summary", has_text="Part").click()
    having = {p.document.id for p in hits.passages(len(hits)) if p.unit.startswith(unit.path) and p.part == "grounds"}
    page.get_by_label(f"Grounds ({len(having)})").check()
    expect(amount).to_contain_text(f"in {len(having)} document")
    expect(page.get_by_label(f"Grounds ({len(having)})")).to_be_focused()


def test_the_summary_is_of_the_passages_that_are_listed(page, url, sample_run):
    def expect_years(rows):
        chosen = as_mask(sample_run, rows)
        by_year = timeline(sample_run, "", chosen).items()
        expect(page.locator(".timeline a")).to_have_text([f"{y}: {n} document{'s' * (n > 1)}" for y, n in by_year])

    unit, label, behind = next(
        (unit, label, behind)
        for unit in engine.show(sample_run)
        for label in unit.labels
        if 1 < len((behind := evidence(sample_run, unit.path, label.term)).documents) < unit.documents
    )
    page.goto(f"{url}?path={unit.path}&label={label.text}&section=summary")
    expect_years(behind.rows)
    page.get_by_role("button", name="Place a text on the map").click()
    page.get_by_label("Your text").fill(text := "ferry subsidy")
    page.get_by_role("button", name="Find its place").click()
    expect(page.locator(".amount").first).to_contain_text("most like your text")
    page.get_by_role("link", name="Summary").click()
    expect_years(find_by_subject(sample_run, text).nearest.rows)


def test_syntax_that_is_not_understood_is_named_beside_the_map(page, url):
    page.goto(url)
    search(page, "ferry judge:alder")
    expect(page.locator(".explore-unit [role=alert]")).to_contain_text("“judge:alder” is not understood")
    expect(page.locator(".outline li").first).to_be_visible()
    page.locator(".explore-unit").get_by_role("button", name="How to search").click()
    expect(page.locator("#search-help code")).to_have_text(list(EXAMPLES))
    assert accessibility_faults(page) == []
    page.keyboard.press("Escape")
    search(page, "the aid to a ferry of the judge:alder")
    expect(page.locator(".explore-unit .notice.warn")).to_contain_text("“judge:alder” was read as plain words")


def test_every_example_of_the_help_is_understood(sample_run):
    assert [query for query in EXAMPLES if engine.search(sample_run, query).notes] == []


@pytest.mark.parametrize("role", ["owner", "reader"])
def test_a_search_is_saved_with_its_filters_and_run_again(page, serve, workspace, role):
    url, name = serve(workspace, role).url, "<b>Aid</b> & ferries"
    page.goto(url + "?query=aid /s ferry&filter.voice=court&since=2005")
    amount = page.locator(".amount").first.inner_text()
    page.get_by_role("button", name="Save search").click()
    expect(page.locator("#explore-search-name-text")).to_have_value("aid /s ferry")
    page.locator("#explore-search-name-text").fill(name)
    page.keyboard.press("Enter")
    expect(page.get_by_role("link", name="Saved searches")).to_be_visible()

    page.goto(url + "?query=waste&filter.part=costs&until=2008&sort=date")
    page.get_by_role("link", name="Saved searches").click()
    expect(page.locator(".explore-unit .rows li")).to_contain_text("aid /s ferry with Voice: Court; from 2005")
    assert accessibility_faults(page) == []
    page.get_by_role("link", name=name).click()
    expect(page.locator(".amount").first).to_have_text(amount, use_inner_text=True)
    assert not re.search("part|until|sort", page.url)

    page.get_by_role("link", name="Saved searches").click()
    page.get_by_role("button", name=f"Rename {name}").click()
    expect(page.locator("#explore-search-name-text")).to_have_value(name)
    page.locator("#explore-search-name-text").fill("Ferries")
    page.keyboard.press("Enter")
    page.get_by_role("button", name="Delete Ferries").click()
    page.locator("#explore-delete-save").click()
    expect(page.get_by_text("Nothing here yet")).to_be_visible()
