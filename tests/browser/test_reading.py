"""The reader: its place, its width, and what can be done with selected words."""

import pytest
from playwright.sync_api import expect

from engine.annotations import remarks
from engine.browsing.passages import collected
from tests.browser.driving import accessibility_faults
from tests.browser.reading import select_words, use_tool
from tests.cases import Collection, case, sentence
from tests.citing import strasbourg

HOLDING = "A ferry is a lifeline"
PARAGRAPHS = [f"{sentence('tax', n)} {sentence('pay', n)}" for n in range(40)]
# The server counts the ship as one character, and the browser as two.
PARAGRAPHS[1] = f"The sign \N{FERRY}\N{SHIP} stood on the quay. {HOLDING} for an island. Nobody doubts it."
PARAGRAPHS[24] = "So the Court has held (see Birch v. Malta, no. 99002/10, § 30)."
ALDER = (
    strasbourg("ALDER v. NORWAY", "99001/19", "4 March 2021", *PARAGRAPHS)
    + "\n\nFOR THESE REASONS, THE COURT\n\nHolds so."
)
BIRCH = strasbourg("BIRCH v. MALTA", "99002/10", "5 May 2012", *(sentence("waste", n) for n in range(60)))

_WAIT_UNTIL_FIRST = """async (number) => {
  const first = () => {
    const top = document.querySelector(".reading-bar")?.getBoundingClientRect().top;
    const paragraphs = [...document.querySelectorAll(".reading p")];
    return parseInt(paragraphs.find((one) => one.getBoundingClientRect().bottom > top)?.textContent);
  };
  for (let tries = 0; tries < 400 && first() !== number; tries++) await new Promise((done) => setTimeout(done, 50));
  return first();
}"""


@pytest.fixture
def files(tmp_path):
    return Collection(tmp_path, {"alder.txt": ALDER, "birch.txt": BIRCH} | {f"{n}.txt": case(n) for n in range(9)})


@pytest.fixture
def url(page, serve, files):
    url = serve(files.workspace).url
    page.goto(f"{url}?document=alder.txt")
    return url


def paragraph(page, number):
    return page.locator(".reading p").filter(has=page.get_by_text(f"{number}.", exact=True))


def scroll_to(page, number):
    """Scrolls until this paragraph is the first in view, and lets the page notice it."""
    paragraph(page, number).evaluate(
        """(one) => new Promise((done) => {
          const box = one.closest(".scroll");
          box.scrollTop += one.getBoundingClientRect().top - box.getBoundingClientRect().top + 5;
          requestAnimationFrame(() => requestAnimationFrame(done));
        })"""
    )


def expect_place(page, title, number):
    expect(page.locator(".explore-document h2")).to_contain_text(title)
    assert page.evaluate(_WAIT_UNTIL_FIRST, number) == number


def words_of(files, listed):
    return [collected(files.run, remark).text for remark in listed(files.run)]


def test_back_reload_tabs_and_widening_keep_the_reading_place(page, url):
    scroll_to(page, 23)
    page.locator(".reading").get_by_role("link", name="99002/10").click()
    expect(page.locator(".explore-document h2")).to_contain_text("Birch")
    expect(paragraph(page, 30)).to_be_in_viewport()
    scroll_to(page, 12)
    page.go_back()
    expect_place(page, "Alder", 23)
    page.go_forward()
    expect_place(page, "Birch", 12)
    page.go_back()
    expect_place(page, "Alder", 23)
    page.get_by_role("link", name="Profile").click()
    expect(page.locator(".details")).to_be_visible()
    page.get_by_role("link", name="Text", exact=True).click()
    expect_place(page, "Alder", 23)
    page.reload()
    expect_place(page, "Alder", 23)
    page.get_by_role("link", name="Ontology", exact=True).click()
    expect(page.locator(".reading")).to_have_count(0)
    page.get_by_role("link", name="Explore", exact=True).click()
    expect_place(page, "Alder", 23)
    page.get_by_role("link", name="Widen").click()
    expect(page.locator(".explore-map")).to_be_hidden()
    assert page.locator(".reading").bounding_box()["width"] > 0.7 * 1280
    expect_place(page, "Alder", 23)
    page.get_by_role("link", name="Narrow").click()
    expect(page.locator(".explore-map")).to_be_visible()
    expect_place(page, "Alder", 23)


def test_go_to_works_the_second_time(page, url):
    go_to = page.get_by_label("Go to a part or heading")
    for _ in range(2):
        scroll_to(page, 3)
        expect(page.get_by_text("Holds so.")).not_to_be_in_viewport()
        go_to.focus()
        expect(go_to).to_have_value("")
        go_to.select_option(label="Operative part")
        expect(page.get_by_text("Holds so.")).to_be_in_viewport()
        paragraph(page, 40).click()


def test_selected_words_are_collected_and_copied_with_their_citation(page, url, files):
    page.context.grant_permissions(["clipboard-read"])
    select_words(page, HOLDING)
    expect(page.get_by_role("toolbar")).to_contain_text("§ 2")
    assert accessibility_faults(page) == []
    use_tool(page, "Copy with citation")
    copied = page.evaluate("navigator.clipboard.readText()")
    assert copied == f"“{HOLDING}”\nAlder v. Norway, no. 99001/19, § 2, 4 March 2021"
    use_tool(page, "Add to list")
    expect(page.locator(".reading .listed")).to_have_text(HOLDING)
    assert words_of(files, remarks.reading_list) == [HOLDING]


def test_notes_and_highlights_show_in_the_text_and_follow_it_after_an_edit_and_a_rename(page, url, files):
    select_words(page, HOLDING)
    use_tool(page, "Highlight")
    expect(page.locator(".highlighted")).to_have_text(HOLDING)
    select_words(page, "body doubts i")
    use_tool(page, "Note")
    page.get_by_label("Your note").fill("<b>Malta</b> does")
    page.get_by_role("button", name="Save note").click()
    expect(page.get_by_role("note")).to_contain_text("<b>Malta</b> does")

    files.delete("alder.txt")
    files.write({"final.txt": ALDER.replace("The sign", "A new sentence comes first. The sign")})
    files.build()
    page.goto(f"{url}?document=final.txt")
    expect(page.locator(".highlighted")).to_have_text(HOLDING)
    expect(page.locator(".noted")).to_have_text("Nobody doubts it")
    expect(page.locator("p:has(.noted) + [role=note]")).to_contain_text("<b>Malta</b> does")
    assert accessibility_faults(page) == []
    page.locator(".highlighted").click()
    use_tool(page, "Remove highlight")
    expect(page.locator(".highlighted")).to_have_count(0)
    assert remarks.highlights(files.run) == []


def test_a_note_on_a_whole_passage_shows_below_it(page, url):
    page.locator(".passage", has_text=HOLDING).get_by_role("button", name="Note on").click()
    page.get_by_label("Your note").fill("The test")
    page.get_by_role("button", name="Save note").click()
    expect(page.locator(".passage", has_text=HOLDING).get_by_role("note")).to_contain_text("The test")


def test_the_keyboard_selects_sentences_and_words(page, url, files):
    scroll_to(page, 1)
    page.keyboard.press("s")
    for _ in range(6):
        if page.evaluate("getSelection().toString()").strip().startswith(HOLDING):
            break
        page.keyboard.press("ArrowDown")
    for key in ("ArrowRight", "Shift+ArrowLeft", "Shift+ArrowLeft", "Shift+ArrowLeft"):
        page.keyboard.press(key)
    expect(page.get_by_role("toolbar")).to_contain_text("§ 2")
    page.keyboard.press("h")
    expect(page.locator(".highlighted")).to_have_text("ferry is a lifeline")
    assert words_of(files, remarks.highlights) == ["ferry is a lifeline"]
