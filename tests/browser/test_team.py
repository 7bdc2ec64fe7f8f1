"""Several people and tabs on one real `lexmap serve`."""

import re

import pytest
from playwright.sync_api import expect

from engine.evaluation import answers, invitations, items
from engine.study.design import Design
from explorer.catalogue import Catalogue
from explorer.links import private_link
from explorer.owner import OwnerToken
from tests import small
from tests.browser.driving import accessibility_faults
from tests.browser.people import (
    PHONE,
    arrive,
    begin_study,
    expect_notes,
    expect_warning,
    invite,
    open_notes,
    pick_files,
    press,
    rating,
    stored_notes,
    write_note,
)
from tests.explorer.serving import serving


@pytest.fixture
def clients(data_home, tmp_path):
    """A second collection, all of whose files the sample has too."""
    workspace = Catalogue(data_home).start("Clients").workspace
    small.build(small.judgments(tmp_path / "clients"), workspace)
    return workspace


def go_to_collection(page, name):
    press(page, "Documents")
    page.locator("#documents-collections").get_by_role("link", name=name).click()
    expect(page.locator(".collection")).to_have_text(name)
    expect(page.locator(".tile").first).to_be_visible()
    return page


def test_everybody_writes_across_a_restart_and_a_cut_network(new_page, workspace, clients, tmp_path):
    study = items.create(workspace, items.labellers_on(workspace.run()), Design(units=2))
    token = invitations.invite(workspace, "Ana", study.id)
    first, reader, phone = new_page(cut_off=True), new_page(cut_off=True), new_page(cut_off=True, **PHONE)
    second = first.context.new_page()
    tabs = {"first": first, "second": second, "reader": reader}

    def write(when, position, points):
        for name, page in tabs.items():
            write_note(page, f"{name} {when}")
        rating(phone, position, points).tap()
        phone.get_by_label("Comment").nth(position).fill(when)

    def expect_unsaved():
        for page in (*tabs.values(), phone):
            expect_warning(page, "Not saved yet")

    def expect_saved(*times):
        for name, page in tabs.items():
            expect_notes(page, [f"{name} {when}" for when in times])
        expect(phone.get_by_role("status")).to_have_text("Saved")

    with serving(workspace.path) as server:
        arrive(first, server.link)
        go_to_collection(arrive(second, server.url), "Clients")
        press(first, "Share")
        arrive(reader, invite(first, "Rui"))
        first.keyboard.press("Escape")
        begin_study(phone, private_link(server.url, token))
        for page in tabs.values():
            open_notes(page)
        write("before", 0, 1)
        expect_saved("before")

    write("stopped", 0, 4)
    expect_unsaved()
    # The server comes back with the other collection first.
    with serving(clients.path, port=server.port):
        expect_saved("before", "stopped")

        for page in (first, reader, phone):
            page.context.set_offline(True)
        write("offline", 1, 2)
        expect_unsaved()
        for page in (first, reader, phone):
            page.context.set_offline(False)
        expect_saved("before", "stopped", "offline")

        small.write(tmp_path, {small.SECRET_FILE: small.SECRET})
        press(first, "Documents")
        pick_files(first, "Add files", tmp_path / small.SECRET_FILE)
        expect(first.locator("#documents-status")).to_contain_text("Added 1 document", timeout=90_000)
        for page, name in ((first, "sample"), (second, "Clients"), (reader, "sample")):
            page.reload()
            expect(page.locator(".collection")).to_have_text(name)

    def notes_of(name):
        return [f"{name} {when}" for when in ("before", "stopped", "offline")]

    (rui,) = invitations.guests(workspace)
    assert stored_notes(workspace) == {"owner": notes_of("first"), f"reader {rui.id}": notes_of("reader")}
    assert stored_notes(clients) == {"owner": notes_of("second")}
    assert [len(one.documents.current()) for one in (workspace, clients)] == [123, 8]
    ana = invitations.holder(workspace, token)
    shown = answers.show_item(workspace, ana, 1, answers.overview(workspace, ana)["items"][0]["number"])
    assert [(one["rating"], one["comment"]) for one in shown["sets"]] == [(4, "stopped"), (2, "offline")]


def test_each_tab_purges_in_its_own_collection(page, workspace, clients):
    shared = small.SAMPLE_FILES[0].name
    with serving(workspace.path) as server:
        arrive(page, server.link)
        press(page, "Documents")
        page.get_by_placeholder("Filter by").fill(shared)
        other = go_to_collection(arrive(page.context.new_page(), server.url), "Clients")
        press(page, f"Purge {shared}")
        press(page, "Purge")
        expect(page.locator("#documents-status")).to_contain_text("Purged 1 document", timeout=90_000)
        page.context.close()
    assert other.is_closed()
    assert [shared in small.files_of(one.run()) for one in (workspace, clients)] == [False, True]


def test_the_owner_tries_a_reader_s_link_and_revokes_it(new_page, workspace):
    owner = new_page(cut_off=True)
    with serving(workspace.path) as server:
        arrive(owner, server.link)
        press(owner, "Share")
        reader = arrive(owner.context.new_page(), invite(owner, "Rui"))
        owner.keyboard.press("Escape")
        assert "#" not in reader.url
        expect(reader.get_by_role("navigation", name="Tabs").get_by_role("link")).to_have_text(["Explore"])
        for page, person in ((owner, "Owner"), (reader, "Rui (reader)")):
            expect(page.locator(".person")).to_have_text(person)
            open_notes(page)
            write_note(page, person)
            expect_notes(page, [person])

        press(owner, "Share")
        press(owner, "New link: Rui")
        owner.locator("#question").get_by_role("button", name="Cancel").click()
        reader.reload()
        expect_notes(reader, ["Rui (reader)"])
        press(owner, "Revoke: Rui")
        press(owner, "Revoke the link")
        expect(owner.get_by_text("Revoked")).to_be_visible()
        write_note(reader, "Too late")
        expect_warning(reader, "Your link no longer works")
        again = owner.context.new_page()
        assert again.goto(reader.url).status == 403
        expect(again.get_by_text("Your link no longer works")).to_be_visible()
        assert stored_notes(workspace) == {"owner": ["Owner"], "reader 1": ["Rui (reader)"]}

        press(owner, "New link: Rui")
        arrive(again, owner.locator(".guests-link code").inner_text())
        expect_notes(reader, ["Rui (reader)", "Too late"])
        owner.context.close()


def test_a_browser_without_the_link_is_told_where_it_is(new_page, workspace):
    stranger, owner = new_page(cut_off=True, **PHONE), new_page(cut_off=True)
    with serving(workspace.path) as server:
        arrive(owner, server.link + "?tab=ontology")
        expect(owner.get_by_role("link", name="Find synonyms")).to_be_visible()
        for address in (server.url, owner.url):
            assert stranger.goto(address).status == 403
            expect(stranger.get_by_text("printed in the terminal")).to_be_in_viewport()
        assert stranger.evaluate("innerWidth") == PHONE["width"]
        assert not accessibility_faults(stranger)
        stranger.goto(private_link(server.url, "mistyped"))
        expect(stranger.get_by_text("This link does not work")).to_be_visible()

        # A bookmark of the first release has no collection and no run.
        arrive(owner, f"{server.url}?path=(1,2)")
        expect(owner).to_have_url(re.compile(r"/c/\w+/\?run=1&path=\(1,2\)$"))
        press(owner, "Share")
        press(owner, "Sign out")
        expect(owner.get_by_text("You are signed out")).to_be_visible()
        assert owner.goto(server.url).status == 403


def test_the_file_that_serve_opens_leads_to_the_map(page, workspace, data_home):
    with serving(workspace.path) as server:
        arrive(page, OwnerToken(data_home).opener(server.link, server.port).as_uri())
        expect(page.locator(".person")).to_have_text("Owner")
        assert server.token not in page.url
        page.goto("about:blank")


def test_an_open_page_says_so_when_the_owner_s_link_has_been_replaced(new_page, workspace):
    page = new_page(cut_off=True)
    with serving(workspace.path) as server:
        arrive(page, server.link)
    with serving("--new-link", port=server.port) as server:
        page.locator(".tile").first.click()
        expect_warning(page, "needs a private link")
        arrive(page.context.new_page(), server.link)
        expect(page.locator(".crumbs a")).to_have_count(2)
        expect(page.locator(".explore-unit .eyebrow").first).not_to_have_text("Collection")
        expect(page.locator("#connection")).to_be_hidden()
