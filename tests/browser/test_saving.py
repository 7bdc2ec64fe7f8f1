"""What is on screen is saved, or is marked as unsaved where the user is looking and is sent again."""

import pytest
from playwright.sync_api import expect

from engine.annotations import remarks
from engine.evaluation import answers, invitations, items, studies
from engine.study.design import Design
from tests import small
from tests.browser.people import (
    PHONE,
    arrive,
    begin_study,
    expect_notes,
    expect_warning,
    open_notes,
    pick_files,
    press,
    rating,
    stored_notes,
    write_note,
)

CALLBACKS = "**/_dash-update-component*"


@pytest.fixture
def page(new_page):
    return new_page(cut_off=True)


@pytest.fixture
def panel(serve, workspace):
    """Call it with a study's rules for the study, Ana, and her link."""

    def make(**rules):
        study = items.create(workspace, items.labellers_on(workspace.run()), Design(units=2, **rules))
        token = invitations.invite(workspace, "Ana", study.id)
        return study, invitations.holder(workspace, token), f"{serve(workspace).url}../../join#{token}"

    return make


def shown_item(workspace, evaluator, place=0, round=1):
    return answers.show_item(
        workspace, evaluator, round, answers.overview(workspace, evaluator)["items"][place]["number"]
    )


def test_a_note_whose_answer_is_lost_on_the_way_back_is_saved_once(page, serve, workspace):
    open_notes(arrive(page, serve(workspace).url))
    lost = []

    def lose_the_first_answer(route):
        if "lexmap-step" in route.request.headers and not lost:
            lost.append(route.fetch())
            return route.abort()
        return route.continue_()

    page.route(CALLBACKS, lose_the_first_answer)
    write_note(page, "Once")
    expect_notes(page, ["Once"])
    assert (len(lost), stored_notes(workspace)) == (1, {"owner": ["Once"]})


def test_a_failure_of_the_server_is_shown_and_the_text_is_kept(page, serve, workspace, monkeypatch):
    open_notes(arrive(page, serve(workspace).url))
    with monkeypatch.context() as broken:
        broken.setattr(remarks, "note_document", lambda *_, **__: 1 / 0)
        write_note(page, "Again")
        expect_warning(page, "Not saved. Something went wrong")
    press(page, "Save note")
    expect_notes(page, ["Again"])
    page.faults.clear()


def test_a_step_is_not_held_up_by_all_that_was_looked_at_while_cut_off(page, serve, workspace):
    open_notes(arrive(page, serve(workspace).url))
    expect(page.get_by_role("button", name="Write a note")).to_be_visible()
    page.context.set_offline(True)
    page.evaluate("dash_clientside.set_props('revision', {data: 'again'}), dispatchEvent(new Event('focus'))")
    expect_warning(page, "may be out of date")
    write_note(page, "Behind the others")
    expect_warning(page, "Not saved yet")
    page.keyboard.type("never taken")
    expect(page.get_by_label("Your note")).to_have_value("Behind the others")
    page.context.set_offline(False)
    expect_notes(page, ["Behind the others"])


def test_an_upload_goes_on_after_a_cut_and_says_so_after_a_reload(page, serve, workspace, tmp_path):
    small.write(tmp_path, {"first.txt": small.SECRET, "second.txt": small.SECRET + "More."})
    press(arrive(page, serve(workspace).url), "Documents")
    page.route("**/uploads/*?name=*", lambda route: route.abort(), times=1)
    pick_files(page, "Add files", tmp_path / "first.txt")
    expect(page.get_by_text("Added 1 document")).to_be_visible(timeout=90_000)

    page.route("**/uploads/*?name=*", lambda route: None)
    with page.expect_request("**/uploads/*?name=*"):
        pick_files(page, "Add files", tmp_path / "second.txt")
    page.on("dialog", lambda question: question.accept())
    page.reload()
    expect(page.get_by_text("The page was left before all files had been sent. Nothing was added.")).to_be_visible()
    expect(page.locator("#documents-status")).to_contain_text("Added 1 document")
    expect(page.get_by_text("Added 1 document")).to_be_hidden()
    expect(page.locator("#documents-list li").first).to_be_visible()


def test_on_a_phone_an_unsaved_rating_is_marked_in_view_and_outlasts_a_reload(new_page, panel, workspace):
    study, ana, link = panel()
    phone = begin_study(new_page(cut_off=True, **PHONE), link)
    expect(phone.locator(".evaluator-lead")).to_be_in_viewport()
    phone.route("**/items/*", lambda route: route.abort() if route.request.method == "POST" else route.continue_())
    rating(phone, 1, 3).tap()
    expect_warning(phone, "Not saved yet")
    expect(phone.locator(".unsaved")).to_be_in_viewport()
    phone.on("dialog", lambda question: question.accept())
    phone.reload()
    expect_warning(phone, "Not saved yet")
    phone.unroute_all()
    expect(rating(phone, 1, 3)).to_be_checked()

    rating(phone, 0, 5).tap()
    phone.get_by_label("Neither").tap()
    expect(phone.get_by_text("1 of 2 done")).to_be_attached()
    expect(phone.get_by_label("Neither")).to_be_in_viewport()
    expect(phone.locator(".unsaved")).to_have_count(0)
    assert [one["rating"] for one in shown_item(workspace, ana)["sets"]] == [5, 3]

    studies.close_round(study)
    rating(phone, 1, 4).tap()
    expect_warning(phone, "Not saved. Round 1 is not open any more")
    expect(phone.locator(".unsaved")).to_be_in_viewport()


def test_a_double_click_on_next_hands_in_nothing_and_empty_descriptors_are_asked_about(page, panel, workspace):
    _, ana, link = panel(descriptors=True)
    begin_study(page, link).get_by_label("Your descriptors").fill("tax")
    press(page, "Hand in descriptors")
    page.get_by_role("button", name="Next").hover()
    page.mouse.down()
    page.mouse.up()
    page.get_by_role("button", name="Hand in descriptors").hover()
    page.mouse.down(click_count=2)
    page.mouse.up(click_count=2)
    expect(page.get_by_role("dialog")).to_have_count(0)
    press(page, "Hand in descriptors")
    press(page, "Write some")
    assert shown_item(workspace, ana, 1)["step"] == "describe"
    press(page, "Hand in descriptors")
    press(page, "Go on without")
    expect(page.locator(".evaluator-set")).to_have_count(2)


def test_in_round_two_a_strike_on_a_stale_device_keeps_the_new_ratings(new_page, panel, workspace):
    study, ana, link = panel()
    ben = invitations.holder(workspace, invitations.invite(workspace, "Ben", study.id))
    for evaluator, points in ((ana, 1), (ben, 5)):
        for item in study.asked:
            for field, value, position in (("rating", points, 0), ("rating", points, 1), ("best", 0, 0)):
                answers.answer(workspace, evaluator, 1, item, {"field": field, "value": value, "set": position})
    studies.close_round(study)
    desk, stale = new_page(), new_page()
    for device in (desk, stale):
        device.goto(link)
        expect(device.get_by_text("You gave 1")).to_have_count(2)
    rating(desk, 0, 4).click()
    expect(rating(desk, 1, 1)).to_be_checked()
    stale.get_by_role("checkbox", name="Strike out").first.click()
    expect(rating(stale, 0, 4)).to_be_checked()
    sets = shown_item(workspace, ana, round=2)["sets"]
    assert [(one["rating"], one["struck"]) for one in sets] == [(4, [0]), (1, [])]
