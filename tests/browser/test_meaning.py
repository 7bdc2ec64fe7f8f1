"""Turning meaning on, asking in plain words, and More like these, as a lawyer does them."""

import re

import pytest
from playwright.sync_api import expect

import engine
from engine.annotations import marks
from engine.pipeline.meaning import turn_off
from engine.pipeline.passage_vectors import unread
from tests import small
from tests.browser.driving import accessibility_faults
from tests.browser.people import come_back, press
from tests.meaning.texts import ANSWERS, TEXTS

PATIENCE = 60_000
"""Milliseconds. Background jobs have a low priority, and the machine may be busy."""


@pytest.fixture
def two_languages(model_folder, tmp_path):
    opened = small.build(small.write(tmp_path / "d", TEXTS), tmp_path / "w").workspace
    yield opened
    opened.close()


def ask(page, question):
    page.get_by_role("searchbox", name="Search the collection").fill(question)
    page.keyboard.press("Enter")


def test_one_button_turns_meaning_on_and_a_question_is_answered(page, serve, two_languages):
    page.goto(serve(two_languages).url)
    expect(page.get_by_text("One map for all languages")).to_be_visible()
    ask(page, "my landlord did not give back the deposit when I moved out")
    expect(page.locator(".meaning-offer")).to_contain_text("in other words")
    page.get_by_label("Search by", exact=True).select_option("meaning")
    expect(page.locator(".meaning-offer")).to_contain_text("Meaning is off")
    assert accessibility_faults(page) == []
    page.get_by_role("button", name="Turn meaning on").click()
    expect(page.locator(".rows mark").first).to_have_text(ANSWERS["miete.txt"], timeout=PATIENCE)
    expect(page.locator(".explore-unit .notice, #meaning-status .notice")).to_have_count(0)
    expect(page.get_by_role("link", name=re.compile("1 hit$")).first).to_be_visible()
    assert accessibility_faults(page) == []
    page.locator(".rows .title").first.click()
    expect(page.locator(".reading mark")).to_have_text(ANSWERS["miete.txt"])

    ask(page, "how do I bake sourdough bread")
    expect(page.get_by_text("lexmap is unsure")).to_be_visible()
    expect(page.locator(".legend .ramp")).to_have_count(0)
    expect(page.get_by_role("link", name=re.compile(r"\d hits?$"))).to_have_count(0)


def test_a_server_takes_up_unfinished_work_and_a_reader_cannot_switch(page, serve, two_languages, tmp_path):
    small.build([], two_languages, meaning=True, embed=False)
    page.goto(serve(two_languages, "reader").url + "?by=meaning&query=Mein+Flug+wurde+gestrichen")
    expect(page.locator(".rows mark").first).to_have_text(ANSWERS["flight.txt"], timeout=PATIENCE)
    assert not unread(two_languages.run())
    turn_off(two_languages)
    page.reload()
    expect(page.locator(".meaning-offer")).to_contain_text("owner can turn it on")
    expect(page.get_by_role("button", name="Turn meaning on")).to_have_count(0)


def test_marks_teach_the_list_and_outlast_the_server(page, serve, workspace):
    page.goto(serve(workspace).url + "?query=deduct+input+tax")
    page.get_by_role("button", name="More like this").first.click()
    expect(page.get_by_role("link", name="Relevant 1", exact=True)).to_be_visible()
    first = page.locator(".rows .title").first.get_attribute("href")
    page.get_by_role("button", name=re.compile("^Relevant")).first.dblclick()
    expect(page.get_by_role("link", name="Relevant 2", exact=True)).to_be_visible()
    expect(page.locator(".rows .title").first).not_to_have_attribute("href", first)
    page.get_by_role("button", name=re.compile("^Not relevant")).first.press("Enter")
    expect(page.get_by_role("link", name="Not relevant 1")).to_be_visible()
    expect(page.get_by_role("button", name=re.compile("^Not relevant")).first).to_be_focused()
    assert accessibility_faults(page) == []

    page.goto(serve(workspace).url)
    page.get_by_role("link", name="My marks").click()
    expect(page.get_by_text("2 relevant, 1 not")).to_be_visible()
    page.get_by_role("link", name=re.compile("^Like ")).click()
    page.get_by_role("link", name="Relevant 2", exact=True).click()
    expect(page.locator(".marking [aria-pressed=true]")).to_have_count(2)
    page.locator(".marking [aria-pressed=true]").last.click()
    expect(page.get_by_role("link", name="Relevant 1", exact=True)).to_be_visible()
    page.get_by_role("link", name="My marks").click()
    page.get_by_role("button", name="Delete", exact=True).click()
    page.get_by_role("dialog").get_by_role("button", name="Delete").click()
    expect(page.get_by_text("No marks yet")).to_be_visible()


def test_a_link_to_a_text_that_is_gone_shows_the_map_and_offers_to_paste_again(page, serve, workspace):
    page.goto(serve(workspace).url + "?draft=0123abcd&path=(1,1)")
    expect(page.locator(".rows .title").first).to_be_visible()
    page.get_by_role("button", name="Paste it again").click()
    page.get_by_label("Your text").fill("Knead the dough in a warm kitchen, and bake the loaf for the taxable person.")
    page.get_by_role("button", name="Find its place").click()
    expect(page.get_by_text("lexmap is unsure where your text belongs")).to_be_visible()
    expect(page.locator(".tile.marked")).to_have_count(0)


def test_a_text_that_is_pasted_again_keeps_its_marks(page, serve, workspace):
    run = workspace.run()
    (passage,) = engine.search(run, "recovery aid").passages(1)
    marks.set_mark(run, "4567abcd", passage.document.id, passage.start, passage.end, False)
    page.goto(serve(workspace).url + "?draft=4567abcd")
    expect(page.get_by_text("Nothing to review")).to_be_visible()
    page.get_by_role("button", name="Paste it again").click()
    page.get_by_role("dialog").get_by_role("textbox").fill("May a taxable person deduct input tax on an invoice?")
    assert accessibility_faults(page) == []
    page.get_by_role("button", name="Go on reviewing").click()
    expect(page.locator(".rows .prose").first).to_contain_text("tax")
    expect(page.get_by_role("link", name="Not relevant 1")).to_be_visible()
    page.get_by_role("link", name="Relevant 0", exact=True).click()
    expect(page.get_by_text("No passage has this mark")).to_be_visible()


def test_a_second_tab_learns_that_meaning_was_turned_on_and_off(page, serve, two_languages):
    url = serve(two_languages).url
    page.goto(url + "?by=meaning&query=Mein+Flug+wurde+gestrichen")
    expect(page.locator(".meaning-offer")).to_contain_text("Meaning is off")
    other = page.context.new_page()
    other.goto(url)
    other.get_by_text("One map for all languages").click()
    press(other, "Turn meaning on")
    expect(other.get_by_text("Meaning is on")).to_be_visible(timeout=PATIENCE)
    come_back(page)
    expect(page.locator(".rows mark").first).to_have_text(ANSWERS["flight.txt"], timeout=PATIENCE)

    other.reload()
    expect(other.locator("#meaning-status .notice")).to_have_count(0, timeout=PATIENCE)
    other.get_by_text("Meaning is on").click()
    assert accessibility_faults(other) == []
    press(other.locator(".meaning-offer"), "Turn meaning off")
    expect(other.get_by_text("One map for all languages")).to_be_visible(timeout=PATIENCE)
    come_back(page)
    expect(page.locator(".meaning-offer")).to_contain_text("Meaning is off")
