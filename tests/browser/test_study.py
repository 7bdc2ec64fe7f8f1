"""A study as people do it. The evaluators are scripted, and their ratings mean nothing."""

import csv
import io

from playwright.sync_api import expect

import engine
from engine.annotations import remarks
from engine.browsing.units import unit_at
from engine.editing import working_copy
from engine.evaluation import items, studies
from engine.pipeline.point_map import with_map
from engine.study.blinding import plain
from engine.study.design import Design
from tests.browser.driving import accessibility_faults
from tests.browser.people import begin_study, invite

MARKUP = "<b>too</b> broad ![](http://elsewhere.invalid/x.png)"


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def open_item(page, study):
    """The item on the page, and its methods' cards, told by their labels as only the test can."""
    expect(page.locator(".evaluator-set")).to_have_count(2)
    shown = [card.locator(".evaluator-labels span").all_inner_texts() for card in page.locator(".evaluator-set").all()]
    for item in study.items:
        labels = [list(map(plain, label_set.labels)) for label_set in item.sets]
        if sorted(labels) == sorted(shown):
            return item, [shown.index(own) for own in labels]
    raise AssertionError(f"no item has {shown}")


def press_on(page, key):
    """A key that leads to another step."""
    step = page.locator("main > *").last.element_handle()
    page.keyboard.press(key)
    step.wait_for_element_state("hidden")


def first_round(page, study, disputed):
    """By keyboard. All agree, except on the first method's set of item 1."""
    for _ in study.items:
        expect(page.get_by_label("Your descriptors")).to_be_focused()
        page.keyboard.type("court\ngoods")
        page.keyboard.press("Escape")
        press_on(page, "n")
        if page.locator(".evaluator-lineup").count():
            page.keyboard.press("1")
            press_on(page, "n")
        item, positions = open_item(page, study)
        ratings = [disputed if item.number == 1 else 5, 2]
        for position in range(2):
            page.keyboard.press(str(ratings[positions.index(position)]))
        page.keyboard.press("ab"[positions[0]])
        cards = [page.locator(".evaluator-set").nth(position) for position in positions]
        if item.number == 1 and disputed == 1:
            cards[0].get_by_label("Comment").fill(MARKUP)
            page.keyboard.press("Escape")
        if item.number == 2:
            cards[1].get_by_role("checkbox").nth(doomed(study)).press("Space")
        press_on(page, "n")
    expect(page.get_by_text("All done for this round")).to_be_visible()


def doomed(study):
    """A label of item 2's second set that stands nowhere else."""
    everywhere = [label for item in study.items for label_set in item.sets for label in label_set.labels]
    return next(n for n, label in enumerate(study.items[1].sets[1].labels) if everywhere.count(label) == 1)


def close_round(page, round):
    button(page, f"Close round {round}…").click()
    button(page, "Close the round").click()


def test_three_evaluators_go_through_two_rounds_to_a_report(page, new_page, serve, workspace, tmp_path):
    page.goto(serve(workspace).url + "?tab=evaluate")
    page.get_by_role("link", name="Set up a study").click()
    page.get_by_label("How many units").fill("3")
    page.get_by_text("Evaluators write descriptors").click()
    page.get_by_text("Evaluators look for a label").click()
    assert not accessibility_faults(page)
    button(page, "Create the study").click()
    expect(page.get_by_text("Round 1 of at most 3 is open")).to_be_visible()
    study = studies.load(workspace)

    ana, ben, chloe = panel = [begin_study(new_page(), invite(page, name)) for name in ("Ana", "Ben", "Chloe")]
    for evaluator, rating in zip(panel, (1, 4, 5), strict=True):
        first_round(evaluator, study, rating)
    expect(page.get_by_role("cell", name="3 of 3")).to_have_count(3)
    assert not accessibility_faults(page)
    close_round(page, 1)
    expect(page.get_by_text("It asks 1 item.")).to_be_visible()

    for evaluator in panel:
        evaluator.reload()
        expect(evaluator.get_by_text("0 of 1 done")).to_be_visible()
    card = ben.locator(".evaluator-set").nth(open_item(ben, study)[1][0])
    expect(card).to_contain_text("Panel: median 4, middle half 2.5 to 4.5")
    expect(card).to_contain_text("You gave 4")
    expect(card.locator("blockquote")).to_have_text(MARKUP)
    expect(ben.locator("body")).not_to_contain_text("Ana")
    assert not accessibility_faults(ben)
    for evaluator in (ben, chloe):
        press_on(evaluator, "k")
    ana.locator(".evaluator-set").nth(open_item(ana, study)[1][0]).get_by_role("radio", name="4").check()
    expect(ana.get_by_role("radio", checked=True)).to_have_count(3)
    expect(ana.get_by_role("status")).to_have_text("Saved")
    close_round(page, 2)
    expect(page.get_by_text("was rated 2.78 points higher")).to_be_visible()
    expect(page.locator(".js-plotly-plot .main-svg").first).to_be_visible()
    assert not accessibility_faults(page)
    chloe.reload()
    expect(chloe.get_by_text("This study has ended")).to_be_visible()

    with page.expect_download() as download:
        button(page, "Raw ratings (CSV)").click()
    rows = list(csv.DictReader(io.StringIO(download.value.path().read_text("utf-8-sig"))))
    own = [(r["round"], r["rating"]) for r in rows if (r["item"], r["method"]) == ("1", study.methods[0].name)]
    assert own == [("1", "1"), ("1", "4"), ("1", "5"), ("2", "4"), ("2", "4"), ("2", "5")]
    assert len(rows) == 3 * (3 + 1) * 2

    with page.expect_download() as download:
        button(page, "Report (HTML)").click()
    download.value.save_as(tmp_path / "report.html")
    report = new_page(offline=True)
    report.goto((tmp_path / "report.html").as_uri())
    expect(report.locator(".js-plotly-plot")).to_have_count(4)
    for words in ("every item reached consensus", "Krippendorff's α, ordinal", "Intruders", "Precision", "seed 0"):
        expect(report.locator("main")).to_contain_text(words)

    page.get_by_role("link", name="Comments").click()
    expect(page.get_by_role("cell", name=MARKUP)).to_be_visible()
    page.get_by_role("link", name="Adopt labels").click()
    path = study.items[0].sets[0].path
    expect(page.get_by_text(f"{unit_at(workspace.run(), path).title} {path}: ")).to_be_visible()
    button(page, "Adopt into the map").click()
    expect(page.get_by_text("Adopted the labels of 3 units.")).to_be_visible()
    assert remarks.adopted_labels(workspace.run()) == {i.sets[0].path: list(i.sets[0].labels) for i in study.items}
    page.get_by_role("group", name="Rejected labels").get_by_role("checkbox").check()
    button(page, "Add to the ignored terms").click()
    expect(page.get_by_text("now ignores 1 term")).to_be_visible()
    assert [concept.weight for concept in working_copy.load(workspace).rows.values()] == [0]
    page.get_by_role("link", name="Ontology", exact=True).click()
    button(page, "Undo").click()
    expect(page.get_by_text("Undone: ignoring")).to_be_visible()


def test_on_a_tablet_work_survives_a_lost_connection_and_is_resumed(page, new_page, serve, workspace):
    second = engine.tune(workspace, seed=1, segment_size=900)
    url = serve(workspace).url
    page.goto(f"{url}?tab=evaluate&study=new")
    page.get_by_label("Runs, such as").check()
    expect(page.get_by_role("checkbox", name=f"Run {second.id}")).to_be_checked()
    page.get_by_label("How many units").fill("2")
    page.context.set_offline(True)
    button(page, "Create the study").click()
    expect(page.locator("#connection")).to_contain_text("does not answer")
    button(page, "Create the study").dblclick(delay=20)
    page.context.set_offline(False)
    link = invite(page, "Ana")
    assert len(studies.studies(workspace)) == 1
    page.faults.clear()
    tablet = begin_study(new_page(width=820, height=1100, has_touch=True), link)
    expect(tablet.locator(".evaluator-reading")).to_have_count(2)
    tablet.get_by_label("Cannot judge").tap()
    button(tablet, "Next").tap()
    expect(tablet.get_by_text("1 of 2 done")).to_be_visible()
    expect(tablet.get_by_label("Cannot judge")).not_to_be_checked()

    tablet.context.set_offline(True)
    tablet.get_by_role("radio", name="3").first.tap()
    expect(tablet.get_by_role("status")).to_have_text("Not saved yet")
    tablet.context.set_offline(False)
    expect(tablet.get_by_role("status")).to_have_text("Saved")
    tablet.faults[:] = [fault for fault in tablet.faults if "ERR_INTERNET_DISCONNECTED" not in fault]

    desk = new_page()
    desk.goto(link)
    expect(desk.get_by_role("radio", name="3").first).to_be_checked()
    assert not accessibility_faults(desk)


def test_an_order_is_not_repeated_when_the_study_is_drawn_again(page, new_page, serve, workspace):
    study = items.create(workspace, items.labellers_on(workspace.run()), Design(units=2))
    page.goto(serve(workspace).url + "?tab=evaluate")
    lost = invite(page, "Ana")
    button(page, "New link: Ana").click()
    button(page, "Replace the link").click()
    expect(page.locator(".guests-link code")).not_to_have_text(lost)
    ana = begin_study(new_page(), page.locator(".guests-link code").inner_text())
    open_item(ana, study)
    for key in "12a":
        ana.keyboard.press(key)
    expect(page.get_by_role("cell", name="1 of 2")).to_be_visible()
    button(page, "Close round 1…").click()
    expect(page.get_by_role("dialog")).to_contain_text("Not finished yet: Ana.")
    button(page, "Close the round").click()
    expect(button(page, "Close round 2…")).to_be_visible()
    downloads = []
    page.on("download", lambda download: downloads.append(download))
    with page.expect_download():
        button(page, "Raw ratings (CSV)").click()
    page.get_by_role("link", name="Results").click()
    expect(page.locator(".js-plotly-plot .main-svg").first).to_be_visible()
    assert (len(downloads), page.locator(".toast.trouble").count()) == (1, 0)
    assert ana.reload().ok
    expect(ana.get_by_text("Round 2 of at most 3")).to_be_visible()


def test_on_a_phone_a_step_starts_at_its_question_and_a_rating_does_not_scroll(new_page, serve, workspace):
    with_map(workspace.run(), "points")
    owner = new_page()
    owner.goto(serve(workspace).url + "?tab=evaluate&study=new&map=points")
    owner.get_by_label("How many units").fill("2")
    button(owner, "Create the study").click()
    phone = begin_study(new_page(width=390, height=760, has_touch=True, is_mobile=True), invite(owner, "Ana"))
    for done in (1, 2):
        expect(phone.get_by_text(f"{done - 1} of 2 done")).to_be_visible()
        expect(phone.locator(".evaluator-lead")).to_be_in_viewport()
        assert phone.evaluate("document.documentElement.scrollWidth") == 390
        button(phone, "Go to the answer").tap()
        expect(phone.locator(".evaluator-heading")).to_be_in_viewport()
        for position in (0, 1):
            phone.get_by_role("radio", name="4").nth(position).tap()
        phone.get_by_role("radio", name="Neither").scroll_into_view_if_needed()
        place = phone.evaluate("scrollY")
        phone.get_by_role("radio", name="Neither").tap()
        expect(phone.get_by_text(f"{done} of 2 done")).to_be_attached()
        assert phone.evaluate("scrollY") == place > 0
        button(phone, "Next").tap()
    assert studies.load(workspace).map == "points"

    phone.goto(phone.url.partition("#")[0] + "files/nothing")
    assert phone.evaluate("innerWidth") == 390
    expect(phone.get_by_text("There is no such file.")).to_be_visible()
    phone.faults[:] = [fault for fault in phone.faults if "404" not in fault]


def test_on_a_phone_the_help_starts_at_its_top_and_read_passages_are_not_put_first_again(new_page, serve, workspace):
    items.create(workspace, items.labellers_on(workspace.run()), Design(units=2, descriptors=True))
    owner, phone = new_page(), new_page(width=375, height=667, has_touch=True, is_mobile=True)
    owner.goto(serve(workspace).url + "?tab=evaluate")
    phone.goto(invite(owner, "Ana"))
    expect(phone.get_by_role("heading", name="How it works")).to_be_in_viewport()
    button(phone, "Go to the items").tap()
    expect(phone.get_by_label("Your descriptors")).not_to_be_focused()
    phone.get_by_label("Your descriptors").fill("court")
    button(phone, "Hand in descriptors").tap()
    expect(phone.locator(".evaluator-set").first).to_be_in_viewport()
    expect(phone.locator(".evaluator-heading")).to_be_in_viewport()
    button(phone, "Next").tap()
    expect(phone.locator(".evaluator-lead")).to_be_in_viewport()
