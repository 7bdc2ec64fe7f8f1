import docx
import pytest
from playwright.sync_api import expect

from explorer.resources import SAMPLE_DATA
from tests.browser.driving import accessibility_faults

OLD, NEW = "32004R9018-version-2004.xml", "32004R9018-version-2019.xml"


@pytest.fixture
def panel(page, serve, workspace):
    document = workspace.documents.find(OLD, workspace.run().space.documents)
    page.goto(f"{serve(workspace).url}?document={document.id}")
    page.get_by_role("link", name="Similar", exact=True).click()
    expect(page.locator(".similar-list li")).to_have_count(10)
    return page


def test_the_panel_finds_the_inserted_article(panel):
    first = panel.locator(".similar-list li").first
    expect(first).to_contain_text(NEW)
    expect(panel.get_by_text("Documents listed")).to_be_visible()
    assert not accessibility_faults(panel)

    first.get_by_role("link", name="Compare").click()
    panel.get_by_role("link", name="Markup").click()
    article = panel.locator("tr.inserted", has_text="Article 4a")
    expect(article).to_have_count(1)
    expect(panel.locator("tr.deleted")).to_have_count(0)
    expect(panel.locator("tr.folded").first).to_contain_text("unchanged")

    article.locator(".caption").click()
    expect(panel.locator("tr.texts ins")).to_contain_text("Article 4a")
    assert not accessibility_faults(panel)

    expect(article.locator("td").last).not_to_be_empty()
    panel.get_by_label("Comparison").get_by_label("Costs of a change").select_option("unit")
    expect(article.locator("td").last).to_be_empty()
    panel.reload()
    expect(article).to_be_visible()
    panel.keyboard.press("Escape")
    expect(first).to_be_visible()


def test_the_ranking_is_chosen_apart_from_the_way_of_searching(panel):
    panel.get_by_label("Rank by").select_option("text")
    expect(panel.locator(".similar-list .badge")).to_have_count(0)
    expect(panel.locator(".similar-list li")).to_have_count(10)
    expect(panel.get_by_label("Search by", exact=True)).to_have_value("")
    panel.get_by_label("Search by", exact=True).select_option("both")
    expect(panel.get_by_label("Rank by")).to_have_value("text")


def test_a_file_is_compared_and_a_bad_one_is_named(panel):
    upload = panel.locator("#xml-compare-upload input")
    upload.set_input_files({"name": "draft.xml", "mimeType": "text/xml", "buffer": b"<act>"})
    expect(panel.get_by_label("Comparison")).to_contain_text("draft.xml: not well-formed XML")
    panel.get_by_role("link", name="Back to the map").click()

    with panel.expect_file_chooser() as chooser:
        panel.locator("#xml-compare-upload button").click()
    chooser.value.set_files(SAMPLE_DATA / "documents" / NEW)
    expect(panel.locator(".provision.inserted", has_text="Article 4a")).to_be_visible()


def test_the_wording_comes_first_from_the_earlier_version_and_goes_to_word(page, serve, workspace):
    page.goto(f"{serve(workspace).url}?document={NEW}&pane=similar")
    page.get_by_role("link", name="Compare").first.click()
    expect(page.locator(".redline-documents")).to_contain_text(f"Earlier {OLD}")
    page.get_by_role("button", name="Art. 4a").click()
    expect(page.locator(".provision.inserted", has_text="Article 4a")).to_be_focused()
    assert not accessibility_faults(page)

    unchanged = page.locator(".unchanged", has_text="Article 1").first
    expect(unchanged).to_be_hidden()
    page.get_by_label("How much to show").select_option("whole")
    expect(unchanged).to_be_visible()
    page.get_by_label("Layout").select_option("columns")
    expect(unchanged.locator("p")).to_have_count(2)

    page.get_by_role("link", name="Swap").click()
    expect(page.locator(".provision.repealed", has_text="Article 4a")).to_be_visible()
    with page.expect_download() as download:
        page.get_by_role("button", name="Export to Word").click()
    paragraphs = [paragraph.text for paragraph in docx.Document(str(download.value.path())).paragraphs]
    assert {"Repealed: Art. 4a", "The whole text"} <= set(paragraphs)


def test_a_long_article_can_be_read_to_its_end_on_a_phone(new_page, serve, workspace):
    phone = new_page(width=390, height=800)
    phone.goto(f"{serve(workspace).url}?document={OLD}&pane=similar")
    longer = (SAMPLE_DATA / "documents" / OLD).read_text("utf-8")
    longer = longer.replace("</ALINEA>", f"{' and more' * 2000} lastword</ALINEA>", 1)
    file = {"name": "mine.xml", "mimeType": "text/xml", "buffer": longer.encode()}
    phone.locator("#xml-compare-upload input").set_input_files(file)
    expect(phone.get_by_role("button", name="Export to Word")).to_be_in_viewport(ratio=1)
    expect(phone.locator(".provision.amended ins")).to_contain_text("lastword")

    phone.get_by_role("link", name="Markup").click()
    phone.locator("tr.reworded .caption").first.click()
    expect(phone.locator("tr.texts ins")).to_contain_text("lastword")
    assert phone.locator("tr.texts td").nth(1).bounding_box()["width"] > 180


def test_going_back_to_a_text_takes_the_marks_off_the_map(panel):
    panel.evaluate("explorer.go({document: '62010CJ0969', pane: null})")
    expect(panel.locator(".reading")).to_be_visible()
    panel.wait_for_load_state("networkidle")
    expect(panel.locator(".legend")).to_contain_text("This document")


def test_the_list_and_a_comparison_outlast_a_change_of_tab_and_a_refresh(page, serve, workspace):
    page.goto(f"{serve(workspace).url}?tab=evaluate&document={OLD}&pane=similar")
    page.get_by_role("link", name="Explore", exact=True).click()
    page.get_by_role("link", name="Compare").first.click()
    article = page.locator(".provision.inserted", has_text="Article 4a")
    expect(article).to_be_visible()
    with page.expect_response(lambda response: '"explore-document.children"' in (response.request.post_data or "")):
        page.evaluate("dash_clientside.set_props('revision', {data: 'new'})")
    page.wait_for_timeout(1000)
    expect(article).to_be_visible()
    expect(page.locator(".similar-list li")).to_have_count(10)
