"""What people do on the pages, for the tests that have several of them."""

from playwright.sync_api import expect

PHONE = {"width": 390, "height": 740, "has_touch": True, "is_mobile": True}


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def arrive(page, address):
    page.goto(address)
    expect(page.locator(".tile").first).to_be_visible()
    return page


def come_back(page):
    """Returns to a tab. A browser without a window sends no event for that."""
    page.bring_to_front()
    page.evaluate("dispatchEvent(new Event('focus'))")


def open_notes(page):
    """Opens the notes on the first document that is listed."""
    page.locator(".explore-unit .rows a").first.click()
    page.locator(".explore-document").get_by_role("link", name="Notes").click()


def write_note(page, text):
    page.bring_to_front()
    page.locator(".explore-document").get_by_role("button", name="Write a note").click()
    page.get_by_label("Your note").fill(text)
    press(page, "Save note")


def expect_notes(page, texts):
    expect(page.locator(".explore-document .note")).to_have_text(texts, timeout=60_000)
    expect(page.locator("#connection")).to_be_hidden()


def expect_warning(page, text):
    expect(page.locator("#connection")).to_contain_text(text)
    expect(page.locator("#connection")).to_be_in_viewport(ratio=1)


def invite(page, name):
    page.get_by_placeholder("'s name").fill(name)
    press(page, "Make a link")
    expect(page.locator(".guests-link strong")).to_contain_text(name)
    return page.locator(".guests-link code").inner_text()


def begin_study(page, link):
    page.goto(link)
    press(page, "Go to the items")
    return page


def rating(page, position, points):
    return page.locator(".evaluator-set").nth(position).get_by_role("radio", name=str(points))


def pick_files(page, button, files):
    with page.expect_file_chooser() as chooser:
        press(page, button)
    chooser.value.set_files(files)


def stored_notes(workspace):
    """Each person's notes, oldest first."""
    notes = {}
    for person, text in workspace.database.rows("SELECT person, text FROM remarks WHERE kind = 'note' ORDER BY id"):
        notes.setdefault(person, []).append(text)
    return notes
