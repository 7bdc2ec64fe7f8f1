"""Takes the manual's pictures, by doing the worked example of docs/lawyers.md in a browser.

Run it from the project's folder, with the extra `dev`: python -m scripts.take_pictures
The picture of the memo needs LibreOffice and Poppler's pdftoppm.
"""

import subprocess
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import expect

import engine
from explorer.catalogue import Catalogue
from explorer.opening import open_sample, open_sample_contracts
from tests.browser.driving import chromium, served, strict_page
from tests.browser.reading import select_words, use_tool

DOCS = Path(__file__).parents[1] / "docs"
WIDE = {"width": 1440, "height": 810}
MAP_AND_PANEL = {"x": 196, "y": 0, "width": 1084, "height": 720}
CHART = {"x": 200, "y": 90, "width": 724, "height": 630}
READER = {"x": 734, "y": 50, "width": 546, "height": 580}
RULE = (
    "An authority which has given a definite assurance, within its powers, may not disappoint the legitimate "
    "expectations of a person who prudently relied on it."
)
APPLICATION = "That was a specific and lawful assurance, and Halvenkamp relied on it in ordering further surveys."


@contextmanager
def opened(browser, open_collection, folder, **size):
    """A page that shows a sample as `lexmap serve` makes it, with both maps."""
    with closing(open_collection(Catalogue(folder)).workspace) as workspace:
        engine.show(workspace.run(), map="points")
        with served(workspace) as server, strict_page(browser, **size) as page:
            page.goto(server.url)
            page.locator(".tile").first.wait_for()
            yield page


def follow(within, name):
    within.get_by_role("link", name=name).first.click()


def press(within, name):
    within.get_by_role("button", name=name, exact=True).first.click()


def take(page, name, clip=None):
    page.mouse.move(0, 0)
    page.wait_for_timeout(1000)  # The parts of the page are drawn one by one.
    page.screenshot(path=DOCS / f"{name}.png", clip=clip)


def walk_the_map(page):
    page.locator(".tile[aria-label^='Value added tax']").click()
    follow(page.get_by_label("About this unit"), "Points")
    expect(page.locator(".shares")).to_contain_text("Legitimate expectations")
    follow(page.locator(".shares"), "Legitimate expectations")
    expect(page.locator(".explore-unit")).to_contain_text("Halvenkamp")
    take(page, "example-point", MAP_AND_PANEL)
    follow(page.get_by_label("Which map"), "Subjects")
    expect(page.locator(".explore-unit h2")).not_to_have_text("Legitimate expectations")


def find_the_leading_case(page):
    panel = page.locator(".explore-unit")
    page.locator(".header-search input").fill('"legitimate expectations" voice:court')
    page.keyboard.press("Enter")
    expect(panel).to_contain_text("11 passages in 11 documents")
    take(page, "example-search", MAP_AND_PANEL)
    follow(panel, "Authority")
    expect(panel.locator(".rows > li").first).to_contain_text("Halvenkamp")
    follow(panel, "Line of cases")
    page.wait_for_selector("[data-drawn=line]")
    take(page, "example-line", CHART)


def read_and_collect(page):
    star = page.locator(".cases .trace").last.locator(".point").bounding_box()
    page.mouse.click(star["x"] + star["width"] / 2, star["y"] + star["height"] / 2)
    expect(page.locator(".explore-document h2")).to_contain_text("Halvenkamp")
    select_words(page, RULE)
    take(page, "example-reading", READER)
    use_tool(page, "Add to list")
    expect(page.locator(".toast")).to_contain_text("para 8")
    select_words(page, APPLICATION)
    use_tool(page, "Add to list")
    expect(page.locator(".toast")).to_contain_text("para 9")
    page.locator(".cited-count:has(+ p:has-text('It remains to consider'))").click()
    citer = page.locator(".citers > li", has_text="Rannaveski")
    citer.get_by_text("+ List").click()
    expect(citer).not_to_contain_text("+ List")
    page.keyboard.press("Escape")


def write_the_memo(page, folder):
    follow(page, "Reading list 3")
    press(page, "Add a heading")
    page.keyboard.type("A written assurance binds the tax office")
    page.keyboard.press("Enter")
    expect(page.locator(".list-heading")).to_be_visible()
    press(page.locator(".reading-list > li", has_text=APPLICATION), "Comment")
    page.get_by_role("dialog").get_by_role("textbox").fill("Our client also has a letter, and spent money after it.")
    press(page.get_by_role("dialog"), "Save comment")
    expect(page.locator(".reading-list")).to_contain_text("Our client")
    with page.expect_download() as download:
        press(page, "Memo in Word")
    download.value.save_as(folder / "memo.docx")
    profile = f"-env:UserInstallation={(folder / 'office').as_uri()}"
    subprocess.run(["soffice", profile, "--convert-to", "pdf", "memo.docx"], cwd=folder, check=True)
    subprocess.run(
        ["pdftoppm", "-png", "-singlefile", "-r", "70", folder / "memo.pdf", DOCS / "example-memo"], check=True
    )


def main():
    with TemporaryDirectory() as name, chromium() as browser:
        folder = Path(name)
        with opened(browser, open_sample, folder / "judgments") as page:
            size = page.viewport_size
            page.set_viewport_size(WIDE)
            take(page, "explore")
            page.set_viewport_size(size)
            walk_the_map(page)
            find_the_leading_case(page)
            read_and_collect(page)
            write_the_memo(page, folder)
        with opened(browser, open_sample_contracts, folder / "contracts", **WIDE) as page:
            page.locator(".tile[aria-label^='Insurance']").click()
            follow(page, "Who has it")
            expect(page.get_by_role("link", name="None found in")).to_be_visible()
            take(page, "points")


if __name__ == "__main__":
    main()
