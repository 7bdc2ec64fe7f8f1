import pytest
from playwright.sync_api import expect

import engine
from tests import small
from tests.browser.driving import accessibility_faults
from tests.translations.texts import LEASE, lease


@pytest.fixture
def leases(tmp_path, model_folder):
    files = {f"{deal}.{code}.txt": lease(code, deal) for deal in range(3) for code in LEASE}
    folder = small.write(tmp_path / "documents", files)
    return engine.build(folder, tmp_path / "w", meaning=True, embed=False, map="points").workspace


def test_a_reader_chooses_a_language_and_reads_two_side_by_side(page, serve, leases):
    page.goto(serve(leases).url + "?section=documents")
    panel = page.locator(".explore-unit")
    expect(panel.get_by_text("English · also in German")).to_have_count(3)
    page.get_by_label("Language of titles and labels").select_option("German")
    expect(panel.get_by_text("German · also in English")).to_have_count(3)
    assert "language=de" in page.url
    assert not accessibility_faults(page)

    panel.get_by_role("link", name="Side by side").first.click()
    expect(page.locator("tr", has_text="Bäckerei")).to_contain_text("bakery")
    expect(page.get_by_text("Aligned by the numbers")).to_be_visible()
    assert not accessibility_faults(page)

    page.get_by_role("link", name="Back to the map").click()
    expect(page.locator(".explore-document")).to_contain_text("Bäckerei")
    expect(page.get_by_label("Language of titles and labels")).to_have_value("de")
