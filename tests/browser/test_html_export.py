from playwright.sync_api import expect

import engine
from engine.annotations import remarks
from engine.browsing.passages import passages, typical
from tests.browser.driving import accessibility_faults

TYPED = "</script><!--<img src=x> $title ![](http://example.invalid/x)"


def test_the_exported_page_drills_down_offline(page, workspace, tmp_path):
    run = workspace.run()
    branch = next(unit for unit in engine.show(run) if unit.has_map)
    leaf = next(unit for unit in engine.show(run, branch.path) if unit.title)
    remarks.rename_unit(run, branch.path, TYPED)
    remarks.note_unit(run, branch.path, "A private thought")
    workspace.rename(TYPED)
    (tmp_path / "map.html").write_bytes(content := engine.export(run, "html"))
    assert b"private thought" not in content

    page.context.set_offline(True)
    page.goto((tmp_path / "map.html").as_uri())
    expect(page.locator("h1")).to_have_text(TYPED)
    expect(page.locator(".tile")).to_have_count(run.hierarchy.top.units)
    page.locator(".tile", has_text=TYPED).click()
    page.locator(f".tile[href='#{leaf.path}']").click()
    expect(page.locator("#trail a")).to_have_text(["All subjects", TYPED, leaf.title])
    expect(page.locator(".chips li")).to_have_text([label.text for label in leaf.labels])
    ranking = typical(run, leaf.path)
    expect(page.locator(".list a")).to_have_text([run.entries[document].title for document in ranking.documents[:50]])
    first, *_ = passages(run, sorted(ranking.rows_of(run, ranking.documents[0])))
    expect(page.locator(".list li").first).to_contain_text(first.pinpoint.partition("–")[0].rpartition(" ")[2])
    assert accessibility_faults(page) == []
    page.locator(".list a").first.click()
    expect(page.locator(".tile.marked").first).to_be_visible()
    page.go_back()
    page.get_by_label("Find a title or document").fill("62010cj0969")
    expect(page.locator(".list a")).to_contain_text(["Kymothoi"])


def test_the_exported_page_finds_any_hyphen_opens_every_result_and_fits(page, sample_run, tmp_path):
    (tmp_path / "map.html").write_bytes(engine.export(sample_run, "html"))
    unit = next(unit for unit in engine.show(sample_run) if unit.labels)
    page.goto(f"{(tmp_path / 'map.html').as_uri()}#{unit.path}")
    find = page.get_by_label("Find a title or document")
    find.fill("C\N{NON-BREAKING HYPHEN}969/10")
    expect(page.locator(".list a")).to_contain_text(["Kymothoi"])
    find.fill(unit.labels[0].text)
    page.locator(f".list a[href='#{unit.path}']").click()
    expect(page.locator("#panel h2")).to_have_text(unit.title)
    expect(find).to_have_value("")
    overflow = "map => (map.style.setProperty('--columns', 11), map.scrollWidth - map.clientWidth)"
    assert page.locator("#map").evaluate(overflow) == 0
