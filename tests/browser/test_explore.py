import csv
import io
import re

import pytest
from playwright.sync_api import expect

import engine
from engine.browsing.filters import select
from engine.browsing.units import unit_at
from tests.browser.driving import accessibility_faults

FERRIES = "62010CJ0969"
"""A judgment on State aid. It cites Regulation 9005/2004, which the sample also has."""


@pytest.fixture
def visit(page, serve, workspace):
    server = serve(workspace)

    def visit(search=""):
        page.goto(server.url + search)
        page.wait_for_selector("[data-drawn], main .empty")

    return visit


@pytest.fixture
def branch(sample_run):
    return max((unit for unit in engine.show(sample_run) if unit.has_map), key=lambda unit: unit.documents)


def tile(page, path):
    return page.locator(f".tile[data-path='{path}']")


def heading(page, panel="unit"):
    return page.locator(f".explore-{panel} h2")


def search(page, query):
    page.get_by_label("Search the collection").fill(query)
    page.keyboard.press("Enter")


def downloaded(page, menu, item):
    page.locator("summary", has_text=menu).click()
    with page.expect_download() as download:
        page.get_by_role("button", name=item).click()
    return download.value.path().read_bytes()


def rows_of(content):
    return list(csv.DictReader(io.StringIO(content.decode("utf-8-sig"))))


def test_drilling_is_kept_in_the_url_for_back_and_reload(page, visit, branch, sample_run):
    visit()
    expect(page.locator(".tile")).to_have_count(sample_run.hierarchy.top.units)
    tile(page, branch.path).click()
    child = next(unit for unit in engine.show(sample_run, branch.path) if unit.title and not unit.has_map)
    tile(page, child.path).click()
    expect(page.locator(".crumbs a")).to_have_text(["All subjects", branch.title, child.title])
    expect(page.locator(".outline [aria-current]")).to_contain_text(child.title)
    page.reload()
    expect(heading(page)).to_have_text(child.title)
    expect(tile(page, child.path)).to_have_attribute("aria-current", "true")
    page.go_back()
    expect(heading(page)).to_have_text(branch.title)
    page.get_by_role("link", name="All subjects").click()
    expect(tile(page, branch.path)).to_be_visible()


def test_only_the_pieces_whose_parameters_changed_are_asked_for(page, visit):
    visit()
    page.wait_for_load_state("networkidle")
    asked = []
    page.on("request", lambda request: request.method == "POST" and asked.append(request.post_data_json["output"]))
    page.get_by_role("link", name="Next").click()
    expect(page.locator(".pager")).to_contain_text("13–24 of")
    assert asked == ["explore-unit.children"]


def test_the_keyboard_reaches_a_document_and_comes_back(page, visit, branch):
    visit()
    row, column = map(int, re.findall(r"\d+", branch.path))
    page.locator(".tile[tabindex='0']").focus()
    for key in ["ArrowDown"] * (row - 1) + ["ArrowRight"] * (column - 1) + ["Enter"]:
        page.keyboard.press(key)
    expect(heading(page)).to_have_text(branch.title)
    first = page.locator(".explore-unit .title").first
    first.press("Enter")
    expect(page.get_by_role("region", name="Document")).to_be_focused()
    page.keyboard.press("Escape")
    expect(first).to_be_focused()
    page.keyboard.press("/")
    expect(page.get_by_label("Search the collection")).to_be_focused()


def test_a_label_opens_the_passages_behind_it(page, visit, branch):
    visit(f"?path={branch.path}")
    page.locator(".chips a").first.click()
    expect(page.locator(".amount")).to_contain_text(f"with “{branch.labels[0].text}”")
    expect(page.locator(".rows > li:not(:has(mark))")).to_have_count(0)
    page.get_by_role("link", name="Summary").click()
    expect(page.locator(".quotes li").first).to_be_visible()
    page.locator(".timeline a").first.click()
    expect(page).to_have_url(re.compile(r"since=(\d{4})&until=\1"))


def test_hits_light_up_every_layer_and_can_be_exported(page, visit, sample_run):
    hits = engine.search(sample_run, "subsidy")
    visit()
    search(page, "subsidy")
    expect(page.locator(".amount")).to_contain_text(f"{len(hits)} passages")
    expect(page.locator(".rows mark").first).to_contain_text(re.compile("subsid", re.IGNORECASE))
    rows = rows_of(downloaded(page, "Export", "Passages as CSV"))
    assert len(rows) == len(hits)
    assert all(row["pinpoint"] in row["citation"] for row in rows)
    steps = re.findall(r"\(.*?\)", max((passage.unit for passage in hits.passages()), key=len))
    for depth in range(1, len(steps) + 1):
        path = "".join(steps[:depth])
        expect(tile(page, path)).to_have_attribute("aria-label", re.compile(f" {len(hits.within(path).rows)} hit"))
        tile(page, path).click()
    for query in ['"', "zzzz"]:
        search(page, query)
        expect(page.locator(".amount")).to_contain_text(f"matching {query}")
        expect(page.get_by_text("No hits", exact=True)).to_be_visible()


def test_filters_change_the_counts_and_the_lists(page, visit, branch, sample_run):
    visit()
    page.locator("summary", has_text="Filters").click()
    page.locator("summary", has_text="Type").click()
    page.get_by_label(re.compile("^judgment")).check()
    expect(page.locator(".amount")).to_contain_text("in 100 documents")
    page.get_by_label("From year").select_option("2015")
    left = unit_at(sample_run, branch.path, select(sample_run, {"type": ["judgment"]}, 2015)).documents
    assert left < branch.documents
    expect(tile(page, branch.path)).to_have_attribute("aria-label", re.compile(f", {left} doc"))
    page.get_by_role("link", name="Filtered").click()
    expect(page.get_by_label(re.compile("^judgment"))).not_to_be_checked()


def test_every_colouring_has_a_legend(page, visit):
    visit()
    for option, legend in [("Year", "Mean year"), ("Distance to neighbours", "apart"), ("Area", "Mostly")]:
        page.get_by_label("Colour by").select_option(label=option)
        expect(page.locator(".legend")).to_contain_text(legend)
    page.locator(".legend a").first.click()
    expect(page.locator(".legend")).to_contain_text("Share of passages")


def test_a_document_shows_its_parts_units_and_citations(page, visit, sample_run):
    visit(f"?document={FERRIES}")
    headings = ["Keywords", "Parties", "Grounds", "Decision on costs", "Operative part"]
    expect(page.locator(".reading .part")).to_have_text(headings)
    expect(page.locator(".reading").get_by_text("Keywords", exact=True)).to_have_count(1)
    placements = engine.describe(sample_run, FERRIES).placements
    expect(page.locator(".tile.marked")).to_have_count(sum(line.depth == 1 for line in placements))
    page.locator(".reading").get_by_role("link", name="9005/2004").click()
    expect(heading(page, "document")).to_contain_text("9005/2004")
    page.get_by_role("link", name="Profile").click()
    page.locator(".section", has_text="Cited by").get_by_role("link", name="Kymothoi").click()
    expect(heading(page, "document")).to_contain_text("Kymothoi")
    page.get_by_role("link", name="Subjects and points").click()
    expect(page.locator(".placements").first.locator("strong")).to_have_count(
        sum(line.depth <= 2 for line in placements)
    )
    page.locator(".placements strong a").first.click()
    expect(heading(page)).to_have_text(placements[0].unit.title)


def test_a_long_act_is_read_page_by_page_and_hit_by_hit(page, serve, tmp_path):
    articles = [
        f"Article {n}\n" + f"Vessels shall land catch number {n} in a listed port. " * 30 for n in range(1, 121)
    ]
    articles[99] += "Herring is exempt under Directive 95/46/EC."
    (tmp_path / "act.txt").write_text("\n\n".join(articles))
    page.goto(
        serve(engine.build(tmp_path / "act.txt", tmp_path / "w").workspace).url + "?document=act.txt&query=herring"
    )
    expect(page.locator(".reading-bar")).to_contain_text("Page 1 of 4")
    page.get_by_role("link", name="Next hit").click()
    expect(page.locator(".reading mark")).to_be_in_viewport()
    expect(page.locator(".reading a.outside")).to_have_attribute("href", re.compile("eur-lex.*31995L0046"))


def test_a_pasted_text_is_placed_and_stays_out_of_the_url(page, visit):
    visit()
    page.get_by_role("button", name="Place a text on the map").click()
    page.keyboard.type("qqq")
    page.get_by_role("button", name="Find its place").click()
    expect(page.locator(".toast")).to_contain_text("None of the text's words")
    page.get_by_label("Your text").fill("May a taxable person deduct input tax on an invoice?")
    page.get_by_role("button", name="Find its place").click()
    expect(page.locator(".notice", has_text="Your text belongs in")).to_be_visible()
    expect(page.locator(".tile.marked")).to_have_count(1)
    expect(page.locator(".rows .prose").first).to_contain_text("tax")
    assert "taxable" not in page.url


def test_names_notes_and_the_reading_list_outlast_the_server(page, visit, serve, workspace, branch):
    typed = "<b>Mine</b> ![](http://example.invalid/x) =1+1"
    visit(f"?path={branch.path}&section=passages")
    page.get_by_role("button", name="Rename", exact=True).click()
    expect(page.get_by_role("textbox", name="Name")).to_have_value(branch.title)
    page.get_by_role("textbox", name="Name").fill(typed)
    page.keyboard.press("Enter")
    expect(heading(page)).to_have_text(typed)
    page.get_by_role("button", name="Reading list").first.click()
    expect(page.locator("[aria-pressed=true]")).to_be_focused()
    page.get_by_role("link", name="Notes", exact=True).click()
    page.get_by_role("button", name="Write a note").click()
    page.get_by_label("Your note").fill(typed)
    page.keyboard.press("Escape")
    page.get_by_role("button", name="Write a note").click()
    page.get_by_role("button", name="Save note").click()
    expect(page.locator(".note")).to_have_text(typed)

    page.goto(serve(engine.Workspace(workspace.path)).url)
    page.get_by_role("link", name="My notes 1").click()
    expect(page.locator(".note")).to_have_text(typed)
    page.locator(".rows").get_by_role("button", name="Delete").click()
    page.get_by_role("dialog").get_by_role("button", name="Delete").click()
    expect(page.get_by_role("link", name="My notes 0")).to_be_visible()
    page.get_by_role("link", name="Reading list 1").click()
    page.get_by_role("button", name="Comment").click()
    page.get_by_label("Your comment").fill("Quote this")
    page.get_by_role("button", name="Save comment").click()
    expect(page.locator(".note")).to_have_text("Quote this")
    assert [row["comment"] for row in rows_of(downloaded(page, "Export", "Passages as CSV"))] == ["Quote this"]


def test_a_note_that_cannot_be_saved_is_not_lost_in_silence(page, visit):
    visit(f"?document={FERRIES}&pane=notes")
    page.get_by_role("button", name="Write a note").click()
    page.get_by_label("Your note").fill("Check the fourth condition")
    page.context.set_offline(True)
    page.get_by_role("button", name="Save note").click()
    expect(page.locator("#connection")).to_contain_text("Not saved yet")
    page.get_by_role("button", name="Save note").click()
    page.context.set_offline(False)
    expect(page.locator(".note")).to_have_text("Check the fourth condition")
    page.faults.clear()


def test_collecting_a_passage_keeps_the_place_in_the_text(page, visit):
    visit(f"?document={FERRIES}")
    last = page.locator(".reading [aria-pressed]").last
    last.click()
    expect(last).to_have_attribute("aria-pressed", "true")
    expect(last).to_be_in_viewport()
    last.click()
    expect(last).to_have_attribute("aria-pressed", "false")


def test_the_map_is_saved_as_a_picture_and_as_one_page(page, visit, branch):
    visit()
    assert downloaded(page, "Save", "This map as a picture").startswith(b"\x89PNG")
    assert branch.title in downloaded(page, "Save", "All subjects as one HTML file").decode()


def test_an_earlier_run_can_be_chosen(page, visit, workspace, sample_run):
    engine.tune(workspace, name="Flat", flat="2x3")
    visit()
    expect(page.locator(".tile")).to_have_count(6)
    page.get_by_label("Run", exact=True).select_option(label="Run 1")
    expect(page.locator(".tile")).to_have_count(sample_run.hierarchy.top.units)


def test_a_bad_link_gets_one_message(page, visit):
    for link in ["?path=(99,1)", "?page=x", "?run=77", "?document=none", "?tab=none"]:
        visit(link)
        expect(page.get_by_text("This cannot be shown").locator("visible=true")).to_have_count(1)
    visit("?page=999&colour=by:none&section=none&filter.none=1&label=none")
    expect(page.get_by_text("No passage here fits")).to_be_visible()


def test_an_empty_unit_and_an_empty_workspace_say_what_to_do(page, visit, serve, workspace, tmp_path):
    run = engine.tune(workspace, flat="20x20")
    visit(f"?path={next(unit.path for unit in engine.show(run) if not unit.segments)}")
    expect(page.get_by_text("This unit is empty")).to_be_visible()
    page.goto(serve(engine.Workspace.create(tmp_path / "new")).url)
    expect(page.get_by_text("No map yet")).to_be_visible()


def test_both_themes_pass_axe_and_the_choice_is_kept(page, visit, branch):
    for theme in ("light", "dark"):
        for view in (f"?path={branch.path}&section=summary", f"?document={FERRIES}&query=aid"):
            visit(view)
            page.wait_for_load_state("networkidle")
            expect(page.locator("html")).to_have_attribute("data-theme", theme)
            assert accessibility_faults(page) == []
        page.get_by_role("button", name="Light or dark").click()


def test_a_question_without_hits_is_placed_by_subject(page, visit):
    visit()
    search(page, "must a ferry company repay unlawful state aid someday")
    page.get_by_role("button", name="Find by subject instead").click()
    expect(page.get_by_text("Your text belongs in")).to_be_visible()
