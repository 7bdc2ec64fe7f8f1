"""From a search to a memo, the order of the reading list, and the commentary."""

import re
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

import engine
from engine.annotations import reading_list, remarks
from engine.pipeline.point_map import with_map
from explorer.context import Context
from explorer.point_maps import PointsPending
from tests.browser.driving import accessibility_faults
from tests.browser.reading import select_words, use_tool
from tests.cases import Collection, case
from tests.exports.word import Opened

HALVENKAMP = "Halvenkamp Ziegelwerk GmbH v Finanzamt Orlenbrück (C-961/05)"
SENTENCES = {
    "Economic activity begins with the first investment expenditure.": 6,
    "Silence is no assurance, and nobody may expect that the rules will never change.": 8,
    "That was a specific and lawful assurance, and Halvenkamp relied on it in ordering further surveys.": 9,
}
LINES = case(1).split("\n\n")[:3]


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def saved(page, button):
    with page.expect_download() as download:
        press(page, button)
    return download.value.suggested_filename, Opened(download.value.path().read_bytes())


def test_from_a_search_to_a_memo_whose_citations_are_right(page, serve, workspace):
    page.goto(serve(workspace).url)
    panel = page.locator(".explore-unit")
    page.locator(".header-search input").fill('"legitimate expectations"')
    page.keyboard.press("Enter")
    expect(panel.locator("h2")).to_have_text("Search results")
    panel.get_by_role("link", name="Documents", exact=True).click()
    expect(panel.locator("[aria-current]", has_text="Documents")).to_be_visible()
    panel.get_by_role("link", name="Oldest").click()
    expect(panel.locator("[aria-current]", has_text="Oldest")).to_be_visible()
    dates = re.findall(r"\d{4}-\d\d-\d\d", panel.inner_text())
    assert len(set(dates)) > 5
    assert dates == sorted(dates)

    panel.get_by_role("link", name="Authority", exact=True).click()
    leading = panel.locator(".rows > li").first
    expect(leading).to_contain_text("cited by 3 of these")
    leading.get_by_role("link", name=HALVENKAMP).click()
    for sentence, number in SENTENCES.items():
        select_words(page, sentence)
        use_tool(page, "Add to list")
        expect(page.locator(".toast")).to_contain_text(f"para {number}")

    page.keyboard.press("Escape")
    page.get_by_role("link", name="Reading list 3").click()
    name, memo = saved(page, "Memo in Word")
    assert name == "sample-memo.docx"
    assert [(one.text, one.footnote) for one in memo.paragraphs if one.style == "Quote"] == [
        (f"“{sentence}”", f"{HALVENKAMP}, 62005CJ0961, para {number}.") for sentence, number in SENTENCES.items()
    ]


@pytest.fixture
def files(tmp_path):
    files = Collection(tmp_path, {f"{n}.txt": case(n) for n in range(6)}, flat="1x2")
    id = files.entry("1.txt").id
    for line in LINES:
        start = files.workspace.documents.text(id).index(line)
        remarks.collect(files.workspace, id, start, start + len(line))
    return files


def shown(page):
    return page.locator(".reading-list > li > :is(h3, .prose)")


def row(page, text):
    return page.locator(".reading-list > li").filter(has=page.locator(":scope > :is(h3, .prose)", has_text=text))


def test_the_list_is_arranged_by_keyboard_alone(page, serve, files):
    a, b, c = LINES
    page.goto(f"{serve(files.workspace).url}?desk=reading")
    page.get_by_role("button", name="Add a heading", exact=True).press("Enter")
    page.keyboard.type("Waste")
    page.keyboard.press("Enter")
    expect(shown(page)).to_have_text(["Waste", a, b, c])
    row(page, a).get_by_role("button", name="Move down").focus()
    for order in ([b, a, c], [b, c, a], [b, c, a]):
        page.keyboard.press("Enter")
        expect(shown(page)).to_have_text(["Waste", *order])
    expect(row(page, a).get_by_role("button", name="Move down")).to_be_focused()

    row(page, a).locator("summary").press("Enter")
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    page.keyboard.type("Costs")
    page.keyboard.press("Enter")
    expect(shown(page)).to_have_text(["Waste", b, c, "Costs", a])
    row(page, "Costs").locator("summary").press("Enter")
    assert accessibility_faults(page) == []
    page.get_by_role("button", name="Up, with its passages").press("Enter")
    expect(shown(page)).to_have_text(["Costs", a, "Waste", b, c])
    expect(row(page, "Costs").locator("summary")).to_be_focused()
    assert saved(page, "Memo in Word")[1].texts("Heading1", "Quote") == ["Costs", f"“{a}”", "Waste", f"“{b}”", f"“{c}”"]


def test_two_tabs_keep_each_other_s_changes(page, serve, files):
    a, b, c = LINES
    url, other = f"{serve(files.workspace).url}?desk=reading", page.context.new_page()
    for tab in (other, page):
        tab.goto(url)
        expect(shown(tab)).to_have_text([a, b, c])
    reading_list.add_heading(files.workspace, "Meanwhile")
    row(page, a).get_by_role("button", name="Move down").click()
    expect(shown(page)).to_have_text([b, a, c, "Meanwhile"])
    row(other, c).get_by_role("button", name="Move up").click()
    expect(shown(other)).to_have_text([c, b, a, "Meanwhile"])
    row(other, c).get_by_role("button", name="Reading list").click()
    expect(shown(other)).to_have_count(3)
    row(page, a).get_by_role("button", name="Move down").click()
    expect(page.get_by_text("Nothing was moved")).to_be_visible()
    expect(shown(page)).to_have_text([b, a, "Meanwhile"])


@pytest.mark.parametrize("role", ["owner", "reader"])
def test_a_commentary_has_the_chosen_scope_and_only_one_s_own_notes(page, serve, workspace, role):
    run = workspace.run()
    with_map(run, "points")
    unit = max(engine.show(run), key=lambda unit: unit.segments)
    remarks.note_unit(run, unit.path, "The owner's thought")
    page.goto(f"{serve(workspace, role).url}?path={unit.path}")

    def open_dialog():
        page.locator("summary", has_text="Save").click()
        press(page, "A commentary in Word…")
        expect(page.get_by_role("radio", name="This unit")).to_be_checked()

    open_dialog()
    assert accessibility_faults(page) == []
    if role == "owner":
        page.get_by_role("checkbox", name="With my notes").check()
    book = saved(page, "Save the commentary")[1]
    assert book.texts("Title", "OwnNote") == [unit.title, *["The owner's thought"] * (role == "owner")]
    open_dialog()
    page.get_by_role("radio", name="This region").check()
    assert saved(page, "Save the commentary")[1].texts("Title", "OwnNote") == [unit.region]
    open_dialog()
    page.get_by_role("radio", name="The whole map").check()
    assert saved(page, "Save the commentary")[0] == "sample-commentary.docx"


def test_a_commentary_waits_for_the_point_map_and_says_so(page, serve, workspace, monkeypatch):
    with_map(workspace.run(), "points")
    page.goto(serve(workspace).url)
    page.locator("summary", has_text="Save").click()
    press(page, "A commentary in Word…")
    expect(page.get_by_role("radio", name="The whole map")).to_be_checked()
    run = Context.run

    def without_points(context, address, map=None):
        if map == "points":
            raise PointsPending(SimpleNamespace(state="running", error=""))
        return run(context, address, map)

    with monkeypatch.context() as patched:
        patched.setattr(Context, "run", without_points)
        press(page, "Save the commentary")
        expect(page.get_by_text("The index needs the point map, which is still being made")).to_be_in_viewport()
    assert saved(page, "Save the commentary")[0] == "sample-commentary.docx"
