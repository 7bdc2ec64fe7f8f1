import re

from playwright.sync_api import expect

import engine
from engine.operations import preview
from engine.settings_file import read_settings
from explorer.resources import SAMPLE_DATA
from tests.browser.driving import accessibility_faults

TILES = "#tune-grid .tile"


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def link(page, name):
    return page.get_by_role("link", name=name, exact=True)


def type_in(page, label, text):
    box = page.get_by_label(label, exact=True)
    box.fill(text)
    box.press("Enter")


def titles(page):
    return [label.partition(",")[0] for label in page.eval_on_selector_all(TILES, "all => all.map(t => t.ariaLabel)")]


def test_move_a_slider_keep_the_run_and_compare_it(page, new_page, serve, workspace):
    before, url = workspace.run(), serve(workspace).url + "?tab=tune"
    page.goto(url)
    expect(page.locator(TILES)).to_have_count(before.hierarchy.top.units)
    expect(button(page, "Keep")).to_be_disabled()
    page.get_by_role("slider", name="τ1").press("End")
    expect(button(page, "Keep")).to_be_enabled()
    expect(page.get_by_role("columnheader", name="Preview")).to_be_visible()
    previewed = titles(page)
    assert len(previewed) < before.hierarchy.top.units
    assert not accessibility_faults(page)

    other = new_page()
    other.goto(url)
    expect(other.locator(TILES)).to_have_count(before.hierarchy.top.units)
    assert len(workspace.runs()) == 1

    page.get_by_placeholder("A name for this run").fill("<b>Coarse</b>")
    button(page, "Keep").click()
    expect(page.locator(".tune-runs .title").first).to_have_text("<b>Coarse</b>")
    kept = workspace.run()
    assert [unit.title or "Empty unit" for unit in engine.show(kept)] == previewed
    link(page, "Compare").click()
    expect(page).to_have_url(re.compile(f"tab=compare.*before={before.id}&after={kept.id}"))
    expect(page.locator(".compare .tile")).to_have_count(before.hierarchy.top.units + len(previewed))


def test_look_into_a_map_and_sweep(page, serve, workspace):
    server = serve(workspace)
    page.goto(server.url + "?tab=tune")
    expect(page.get_by_role("row", name="Top-map agreement")).to_be_visible()
    button(page, "Measure").click()
    expect(page.get_by_role("row", name="Stability")).to_contain_text(re.compile(r"\d\.\d{3}"))
    type_in(page, "Plane of a term", "Workers")
    expect(page.get_by_text("Mean weight of “worker")).to_be_visible()
    link(page, "Growth").click()
    page.locator("#tune-icicle [title]").first.click()
    expect(page.locator(".tune .crumbs a")).to_have_count(2)
    expect(page.locator(".tune-growth .js-plotly-plot")).to_have_count(2)

    link(page, "Sweep").click()
    button(page, "Run a sweep").click()
    expect(page.locator(".tune-suggestion")).to_be_visible(timeout=120_000)
    expect(page.locator(".tune-heat [aria-current]")).to_have_count(1)
    assert not server.context.jobs.jobs, "builds and reruns would have waited for the sweep"
    page.get_by_label("Colour by").select_option("top_units")
    cell = page.locator(".tune-heat a").nth(30)
    expect(cell).to_have_text(re.compile(r"^\d+$"))
    cell.click()
    expect(button(page, "Keep")).to_be_enabled()
    expect(page.locator(TILES)).to_have_count(int(cell.inner_text()))
    assert not accessibility_faults(page)


def test_settings_are_checked_and_back_undoes_them(page, serve, workspace):
    page.goto(serve(workspace).url + "?tab=tune&tune.panel=settings")
    type_in(page, "Number of labels", "2")
    expect(page.get_by_text("New labels for Run 1")).to_be_visible()
    type_in(page, "τ2: depth, exactly", "7")
    expect(page.get_by_text("tau2 is '7'. Give a number")).to_be_visible()
    expect(button(page, "Keep")).to_be_disabled()
    page.go_back()
    expect(button(page, "Keep")).to_be_enabled()
    page.get_by_text("Other settings").click()
    assert not accessibility_faults(page)
    type_in(page, "Flat", "3x5")
    expect(page.locator(TILES)).to_have_count(15)
    link(page, "Reset").click()
    expect(page.get_by_label("Number of labels")).to_have_value(str(workspace.run().settings.label_count))


def test_manage_runs(page, serve, workspace):
    engine.tune(workspace, tau1=0.1)
    engine.enrich(workspace, SAMPLE_DATA / "ontologies" / "eu-law.csv")
    page.goto(serve(workspace).url + "?tab=tune&tune.panel=runs")
    cards = page.locator(".tune-runs > li")

    def choose(card, name):
        cards.nth(card).get_by_text("More").click()
        button(cards.nth(card), name).click()

    with page.expect_download() as download:
        choose(0, "Download settings")
    assert (
        engine.Settings().changed(read_settings("file", download.value.path().read_bytes())) == workspace.run().settings
    )
    choose(0, "Show the command")
    expect(page.locator(".tune-command")).to_have_text([re.compile("build .*--tau1 0.1"), re.compile("enrich")])
    with page.expect_download():
        button(page, "Download ontology-1.csv").click()
    page.keyboard.press("Escape")

    choose(2, "Rename")
    page.locator("#tune-rename-name").fill("First")
    button(page, "Save").click()
    expect(cards.nth(2)).to_contain_text("First")
    button(cards.nth(2), "Make current").click()
    button(page, "Make it current all the same").click()
    expect(cards.nth(2).locator(".badge")).to_have_text("Current")
    choose(0, "Delete")
    button(page, "Delete the run").click()
    expect(cards).to_have_count(2)
    assert (workspace.current, [record.name for record in workspace.runs()]) == (1, ["First", ""])


def test_a_reader_has_no_tune_tab(page, serve, workspace):
    server = serve(workspace, "reader")
    page.goto(server.url + "?tab=tune&set.tau1=0.1")
    expect(page.get_by_text("There is no tab")).to_be_visible()
    assert "tune" not in page.request.get(server.url + "_dash-dependencies").text()


def test_the_sliders_and_the_sweep_have_the_taus_of_the_preview(page, serve, workspace):
    used = preview(workspace.run(), {"segment_size": 0}).taus()
    assert used[1] != workspace.run().taus()[1]
    page.goto(serve(workspace).url + "?tab=tune&set.segment_size=0&tune.panel=sweep")
    slider = page.get_by_role("slider", name="τ2: depth")
    expect(slider).to_have_attribute("aria-valuetext", f"{used[1]:g}", timeout=60_000)
    button(page, "Run a sweep").click()
    expect(page.locator(".tune-heat thead").get_by_text(f"{used[1]:g}", exact=True)).to_be_visible()


def test_growth_names_the_cap_and_its_setting(page, serve, workspace):
    page.goto(serve(workspace).url + "?tab=tune&set.max_units=6&set.max_depth=1&tune.panel=growth")
    expect(page.locator("#tune-growth")).to_contain_text("the cap of 6 units, which is the setting Max units")
    expect(page.locator("#tune-growth")).to_contain_text("Max depth")
