import pytest
from playwright.sync_api import expect

import engine
from engine.editing import synonym_review, working_copy
from engine.ontology.concepts import Concept, Ontology
from engine.ontology.files import read_ontology
from engine.workspace.state import State
from explorer.app import create_app
from explorer.context import Context
from tests.browser.driving import accessibility_faults
from tests.browser.people import expect_warning, press

ONTOLOGY = Ontology((Concept("Proportionate"), Concept("Tax", ("levy",)), Concept("<b>Xylophone</b>")))


@pytest.fixture
def url(serve, workspace):
    working_copy.replace_all(workspace, ONTOLOGY, "import", "importer")
    return serve(workspace).url


def cell(page, concept, column):
    row = page.locator(".ag-row").filter(has=page.locator("[col-id=concept]").get_by_text(concept, exact=True))
    return row.locator(f"[col-id={column}]")


def type_in(page, concept, column, text):
    cell(page, concept, column).dblclick()
    page.locator(".ag-cell-inline-editing input").fill(text)
    page.keyboard.press("Enter")


def choose(page, menu, item):
    page.locator("main summary", has_text=menu).click()
    page.get_by_role("button", name=item).click()


def stored(workspace):
    return {row.name: row for row in working_copy.load(workspace).rows.values()}


def test_edit_a_weight_rerun_read_the_difference_and_restore(page, url, workspace):
    first = engine.enrich(workspace, ONTOLOGY)
    page.goto(url + "?tab=ontology")
    expect(page.get_by_text("The map is up to date.")).to_be_visible()
    expect(cell(page, "<b>Xylophone</b>", "hits")).to_have_text("0")
    cell(page, "Proportionate", "weight").dblclick()
    expect(page.locator("#ontology-where")).to_contain_text(f"{cell(page, 'Proportionate', 'hits').inner_text()} hits")
    page.locator(".ag-cell-inline-editing input").fill("20")
    press(page, "Rerun")

    expect(page.get_by_text("Proportionate: weight 1 → 20")).to_be_visible()
    expect(page.locator(".compare h2")).to_contain_text("passages moved")
    expect(page.locator("#compare-after .tile[aria-label^=Proportionate]")).to_be_visible()
    expect(page.locator("#compare-labels")).to_contain_text("Proportionate")
    expect(page.locator("#compare-sankey")).to_contain_text("Proportionate")
    expect(page.locator("#compare-moves")).to_contain_text("→ Proportionate")
    expect(page.locator("#compare-measures")).to_contain_text("Top-map agreement")
    assert f"before={first.id}&after={workspace.current}" in page.url
    assert not accessibility_faults(page)

    press(page, "Restore the earlier version")
    expect(cell(page, "Proportionate", "weight")).to_have_text("1")
    expect(page.get_by_text("The map is up to date.")).to_be_visible()
    assert workspace.current == first.id
    assert not accessibility_faults(page)


def test_a_slow_rerun_shows_its_progress_and_can_be_cancelled(page, url, workspace):
    first = workspace.current
    page.goto(url + "?tab=ontology")
    with workspace.locked():
        press(page, "Start afresh")
        expect(page.get_by_text("Waiting for another build")).to_be_visible()
        press(page, "Cancel")
        expect(page.locator("#toast")).to_contain_text("Your edits are kept")
        expect(page.locator(".ontology-busy")).to_have_count(0)
        assert workspace.current == first
        press(page, "Start afresh")
        expect(page.locator(".ontology-busy")).to_be_visible()
    expect(page.locator(".compare-head")).to_contain_text("kept their unit")
    expect(page.locator(".ontology-busy")).to_have_count(0)
    assert workspace.run().record.mode == "fresh"


def test_validation_bulk_edit_paste_and_undo(page, url, workspace):
    page.goto(url + "?tab=ontology")
    type_in(page, "Tax", "weight", "heavy")
    expect(page.locator("#toast")).to_contain_text("is not a number")
    expect(cell(page, "Tax", "weight")).to_have_text("1")
    cell(page, "Tax", "broader").dblclick()
    page.locator(".ag-cell-inline-editing input").fill("Law")
    press(page, "Rerun")
    expect(page.locator("#toast")).to_contain_text("cannot be applied")
    expect(page.locator(".notice.bad")).to_contain_text('"Law" does not exist')
    expect(page.locator(".faulty")).to_have_text("Tax")

    cell(page, "Tax", "concept").click()
    page.evaluate(
        """(text) => {
          const clipboardData = new DataTransfer();
          clipboardData.setData("text/plain", text);
          document.activeElement.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
        }""",
        "Law\tRecht\r\nTax law\t\tLaw\t1,5\r\n",
    )
    expect(cell(page, "Tax law", "weight")).to_have_text("1.5")
    expect(page.locator(".faulty")).to_have_count(0)

    page.get_by_placeholder("Find a concept").fill("tax")
    expect(page.locator(".ag-row [col-id=concept]")).to_have_count(2)
    page.locator(".ag-header-select-all input").first.click()
    choose(page, "Selected", "Set a weight")
    page.locator("#ontology-bulk-text").fill("3")
    press(page, "Set")
    expect(page.locator(".ag-row [col-id=weight]")).to_have_text(["3", "3"])
    assert stored(workspace)["Law"].weight == 1
    press(page, "Undo")
    expect(page.locator(".ag-row [col-id=weight]")).to_have_text(["1", "1.5"])


def test_tab_leaves_the_grid_unless_a_cell_is_being_edited(page, url):
    page.goto(url + "?tab=ontology")
    cell(page, "Tax", "synonyms").dblclick()
    page.keyboard.press("Tab")
    expect(cell(page, "Tax", "broader").locator("input")).to_be_focused()
    page.keyboard.press("Escape")
    expect(cell(page, "Tax", "broader")).to_be_focused()
    page.keyboard.press("Tab")
    expect(page.locator(".ontology-proposals :focus")).to_have_count(1)


def test_vectors_have_no_ontology(page, serve, workspace):
    workspace.database.set_state(State.GIVEN_TERMS, "[]")
    page.goto(serve(workspace).url + "?tab=ontology")
    expect(page.get_by_text("No ontology for vectors")).to_be_visible()


def test_two_editors_see_and_keep_each_others_edits(new_page, url, workspace):
    ann, bob = new_page(), new_page()
    for page in (ann, bob):
        page.goto(url + "?tab=ontology")
    cell(bob, "Tax", "synonyms").dblclick()
    bob.locator(".ag-cell-inline-editing input").fill("levy | impost")
    type_in(ann, "Tax", "synonyms", "levy, duty")
    expect(cell(ann, "Tax", "synonyms")).to_have_text("levy | duty")
    bob.wait_for_timeout(3500)  # Ann's edit reaches his page while he is still typing.
    bob.keyboard.press("Enter")
    expect(cell(ann, "Tax", "synonyms")).to_have_text("levy | duty | impost")
    press(ann, "Undo")
    expect(cell(bob, "Tax", "synonyms")).to_have_text("levy | impost")


def test_import_and_export(page, url, workspace):
    page.goto(url + "?tab=ontology")
    for content, said in ((b"concept;weight\nPay;much", "row 2"), (b"concept;weight\nPay;2,5", "Imported 1 concept")):
        with page.expect_file_chooser() as chooser:
            choose(page, "Import", "Add a file")
        chooser.value.set_files({"name": "more.csv", "mimeType": "text/csv", "buffer": content})
        expect(page.locator("#toast")).to_contain_text(said)
    expect(cell(page, "Pay", "weight")).to_have_text("2.5")
    with page.expect_download() as download:
        choose(page, "Export", "Excel")
    assert read_ontology("o.xlsx", download.value.path().read_bytes()) == working_copy.load(workspace).ontology
    press(page, "Undo")
    expect(cell(page, "Pay", "weight")).to_have_count(0)
    choose(page, "Import", "concepts of cyberlaw")
    expect(page.locator("#ontology-pending")).to_contain_text("concepts added")
    assert len(stored(workspace)) > 200


def test_synonyms_are_accepted_or_merged_from_the_wordsom(page, url, workspace):
    first = synonym_review.suggestions(workspace.run(), working_copy.load(workspace))[0]
    page.goto(url + "?tab=ontology&bench=synonyms")
    page.get_by_role("button", name="Accept").first.click()
    expect(page.locator("#toast")).to_contain_text("now counts as")
    assert first.term in stored(workspace)[first.concept].synonyms

    page.locator("#ontology-words .tile:not([aria-label^='Empty unit'])").last.click()
    boxes = page.locator(".ontology-terms button")
    kept, merged = (boxes.nth(n).get_attribute("data-term") for n in (1, 0))
    boxes.nth(1).click()
    boxes.nth(0).click()
    assert not accessibility_faults(page)
    press(page, "Merge the chosen terms")
    expect(page.locator("#toast")).to_contain_text(f"“{merged}” now counts as “{kept}”")


def test_labels_are_boosted_merged_and_ignored_from_explore(page, serve, workspace):
    unit = next(unit for unit in engine.show(workspace.run()) if len(unit.labels) > 3)
    boosted, merged, ignored = (label.text for label in unit.labels[:3])
    page.goto(serve(workspace).url + f"?path={unit.path}")
    for label, tool in ((boosted, "Boost"), (ignored, "Ignore"), (merged, "Merge…")):
        page.locator(".chips").get_by_role("link", name=label, exact=True).click()
        expect(page.locator(".chips .chosen .chip")).to_have_text(label)
        press(page, tool)
    page.get_by_label("Count it as").fill(boosted)
    press(page, "Merge")
    expect(page.locator("#toast")).to_contain_text("now counts as")
    expect(page.locator(".outdated")).to_contain_text("The map is out of date: 2 changes")
    assert list(stored(workspace).values()) == [Concept(boosted, (merged,), weight=2), Concept(ignored, weight=0)]
    press(page, "Rerun")
    page.get_by_role("link", name="Explore the new map").click()
    page.wait_for_selector("#explore-grid [data-drawn]")
    expect(page.locator(".outdated")).to_have_count(0)


def test_a_reader_has_no_way_to_write():
    app = create_app(Context(None), "reader")
    assert "ontology" not in str(app.callback_map) + str(app.server.url_map)


def test_edits_made_while_cut_off_are_marked_and_then_saved_in_order(new_page, url, workspace):
    page = new_page(cut_off=True)
    page.goto(url + "?tab=ontology")
    expect(cell(page, "Tax", "weight")).to_have_text("1")
    page.context.set_offline(True)
    for concept, text in (("Tax", "2"), ("Proportionate", "heavy"), ("Tax", "3"), ("Tax", "3")):
        type_in(page, concept, "weight", text)
    expect_warning(page, "Not saved yet")
    expect(page.locator(".ag-cell.unsaved")).to_have_text(["heavy", "3"])
    page.context.set_offline(False)
    expect(page.locator(".ag-cell.unsaved")).to_have_count(0)
    expect(page.locator(".ag-row [col-id=weight]")).to_have_text(["1", "3", "1"])
    assert stored(workspace)["Tax"].weight == 3


def test_a_typed_list_stays_until_all_of_it_is_accepted(page, url, workspace):
    page.goto(url + "?tab=ontology")
    press(page, "Add…")
    typed = page.locator("#ontology-add-text")
    typed.fill("Waste\nPay\twage\t\theavy")
    press(page, "Add")
    expect(page.locator("#toast")).to_contain_text('Row 2: The weight "heavy"')
    expect(typed).to_be_visible()
    expect(typed).to_have_value("Waste\nPay\twage\t\theavy")
    typed.fill("Term\tAlternative terms\tNotes\nWaste\nPay\twage\tsee file")
    press(page, "Add")
    expect(page.locator("#ontology-report li")).to_have_text(["the column “Notes”"])
    expect(typed).to_have_value("")
    expect(cell(page, "Pay", "synonyms")).to_have_text("wage")


def test_an_import_says_what_it_left_out_and_takes_a_weight_of_one_and_a_red_row(page, url, workspace):
    page.goto(url + "?tab=ontology")
    type_in(page, "Tax", "weight", "5")
    type_in(page, "Proportionate", "rule", "Nowhere AND Tax")
    expect(page.locator(".faulty")).to_have_text("Proportionate")
    with page.expect_download() as download:
        choose(page, "Export", "CSV")

    def take(how, content):
        with page.expect_file_chooser() as chooser:
            choose(page, "Import", how)
        chooser.value.set_files({"name": "more.csv", "mimeType": "text/csv", "buffer": content})

    take("Add a file", b"Concept,Weight (0-10),Owner\nTax,1,Ann\nPay,2,\nTotal,3,")
    expect(page.locator("#ontology-report li")).to_have_text(["the column “Owner”", "the sums in row 4 (“Total”)"])
    assert not accessibility_faults(page)
    page.keyboard.press("Escape")
    expect(cell(page, "Tax", "weight")).to_have_text("1")
    take("Replace all", download.value.path().read_bytes())
    expect(page.locator("#toast")).to_contain_text("Imported 3 concepts from more.csv. Mend 1 red row")
    expect(cell(page, "Tax", "weight")).to_have_text("5")


def test_undo_takes_back_a_rejection_and_not_the_acceptance_before_it(page, url, workspace):
    page.goto(url + "?tab=ontology&bench=synonyms&kind=neighbour")
    pairs = page.locator(".ontology-pairs li > span")
    accepted = pairs.first.inner_text()
    page.get_by_role("button", name="Accept").first.click()
    expect(pairs.first).not_to_have_text(accepted)
    before, rejected = stored(workspace), pairs.first.inner_text()
    page.get_by_role("button", name="Reject").first.click()
    expect(page.get_by_role("link", name="Rejected (1)")).to_be_visible()
    press(page, "Undo")
    expect(pairs.first).to_have_text(rejected)
    assert stored(workspace) == before

    page.get_by_role("button", name="Reject").first.click()
    page.get_by_role("link", name="Rejected (1)").click()
    press(page, "Offer again")
    expect(page.get_by_role("link", name="Rejected (0)")).to_be_visible()


def test_a_long_rule_can_be_seen_whole_while_it_is_typed(page, url):
    page.goto(url + "?tab=ontology")
    cell(page, "Tax", "rule").dblclick()
    editor = page.locator(".ag-cell-inline-editing input")
    editor.fill('language NEAR/10 "criminal proceedings" CONFIDENCE 0.8')
    assert editor.evaluate("box => box.scrollWidth <= box.clientWidth")
