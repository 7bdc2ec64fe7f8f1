"""Which case leads, on screen: the orders of a list, the line of cases, and who cites a paragraph."""

import csv
import io

import pytest
from playwright.sync_api import expect

from tests import citing
from tests.browser.driving import accessibility_faults


@pytest.fixture
def url(serve, tmp_path):
    return serve(citing.build_line(tmp_path).workspace).url


def follow(page, name):
    page.get_by_role("link", name=name, exact=True).click()


def test_the_order_of_a_list_is_kept_in_the_url_and_in_its_export(page, url):
    page.goto(f"{url}?query=lighthouse&section=documents")
    first = page.locator(".explore-unit .rows > li").first
    follow(page, "Authority")
    expect(first).to_contain_text("Ash v. Malta")
    expect(first).to_contain_text("cited by 2 of these")
    follow(page, "Oldest")
    page.reload()
    expect(first).to_contain_text("Oak v. Norway")
    expect(page.get_by_text("At the end: 1 document with no date.")).to_be_visible()
    page.locator("summary", has_text="Export").click()
    with page.expect_download() as download:
        page.get_by_role("button", name="Passages as CSV").click()
    rows = list(csv.reader(io.StringIO(download.value.path().read_text("utf-8-sig"))))
    assert "Oak v. Norway" in " ".join(rows[1])
    page.go_back()
    expect(first).to_contain_text("Ash v. Malta")


def test_the_line_of_cases_marks_the_leader_and_the_earliest_and_opens_a_case(page, url):
    page.goto(f"{url}?query=lighthouse")
    follow(page, "Line of cases")
    page.wait_for_selector("[data-drawn=line]")
    expect(page.locator(".case")).to_have_text(["Oak v. Norway", "Ash v. Malta", "Yew v. Spain", "Fir v. Italy"])
    expect(page.locator(".case.earliest")).to_have_text("Oak v. Norway")
    expect(page.get_by_text("Left out: 1 document not known to be a court's decision.")).to_be_visible()
    assert accessibility_faults(page) == []
    # The click lands on plotly's own star, so the link must lie over it.
    star = page.locator(".cases .trace").nth(-2).locator(".point").bounding_box()
    page.mouse.click(star["x"] + star["width"] / 2, star["y"] + star["height"] / 2)
    expect(page.locator(".explore-document h2")).to_have_text("Ash v. Malta")
    page.locator(".case[aria-current]").focus()
    page.keyboard.press("ArrowRight")
    page.keyboard.press("Enter")
    expect(page.locator(".explore-document h2")).to_have_text("Yew v. Spain")
    page.keyboard.press("Escape")
    follow(page, "Show the map")
    expect(page.locator(".tile").first).to_be_visible()
    page.goto(f"{url}?query=zqzq&line=1")
    expect(page.get_by_text("No dated case here")).to_be_visible()


def test_a_cited_paragraph_leads_to_the_sentences_that_cite_it(page, url):
    page.goto(f"{url}?document=oak.txt")
    expect(page.locator(".cited-count + p")).to_have_text("2. Lighthouse dues are a tax.")
    follow(page, "Cited by 2")
    expect(page.locator(".citers .title")).to_have_text(["Elm v. Greece", "Ash v. Malta"])
    sentence = "A tide waits for nobody (see Oak v. Norway, no. 99101/10, § 2)."
    expect(page.locator(".citers .prose")).to_have_text([sentence] * 2)
    expect(page.locator(".citers li").first).to_contain_text("§ 1 · cites § 2")
    assert accessibility_faults(page) == []
    follow(page, "Show all")
    expect(page.locator(".citers .title")).to_have_count(3)
    page.locator(".citers").get_by_role("link", name="Open").first.click()
    expect(page.locator(".explore-document h2")).to_have_text("Box v. Poland")
    expect(page.locator(".reading .here").last).to_contain_text("A tide waits")
