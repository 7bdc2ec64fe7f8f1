import pytest
from playwright.sync_api import expect

from explorer.figures.grid import Tile, grid_figure
from explorer.views.components import grid
from explorer.views.explore import tab as explore

WORDS = ["Equal treatment for men and women", "Sozialversicherungsbeiträge", "<b>VAT</b> & co", "W" * 60, "aid"]

MISPLACED = """() => {
  const boxes = (selector) => [...document.querySelectorAll(selector)].map((e) => [e, e.getBoundingClientRect()]);
  const [tiles, lines] = [boxes(".tile"), boxes(".grid-words text")];
  const within = (a, b) => a.left >= b.left && a.right <= b.right && a.top >= b.top && a.bottom <= b.bottom;
  const meet = (a, b) => a.left < b.right && b.left < a.right && a.top + 2 < b.bottom && b.top + 2 < a.bottom;
  return lines
    .filter(([e, a]) => !tiles.some(([, b]) => within(a, b)) || lines.some(([f, b]) => e !== f && meet(a, b)))
    .map(([e]) => e.textContent);
}"""


@pytest.fixture
def show(page, serve, workspace, monkeypatch):
    def show(rows, columns):
        tiles = [
            Tile(r, c, f"({r + 1},{c + 1})", WORDS[(r + c) % 5], WORDS, "1,042 docs", True, badge="12 hits" * (c % 2))
            for r in range(rows)
            for c in range(columns)
        ]
        monkeypatch.setattr(explore, "layout", lambda *_: grid("map", grid_figure(rows, columns, tiles)))
        page.goto(serve(workspace).url)
        page.wait_for_selector("[data-drawn]")

    return show


@pytest.mark.parametrize("shape", [(1, 2), (6, 6), (7, 9)])
def test_words_stay_inside_their_tiles_and_apart_at_any_size(page, show, shape):
    show(*shape)
    for width, height in [(700, 610), (1920, 1080)]:
        page.evaluate("void (window.redrawn = new Promise((done) => addEventListener('lexmap:drawn', () => done())))")
        page.set_viewport_size({"width": width, "height": height})
        if shape != (1, 2):  # Tiles of that map are at their largest in both windows.
            page.evaluate("window.redrawn")
        assert page.locator(".grid-words text").count() >= 3 * shape[0] * shape[1]
        assert page.evaluate(MISPLACED) == []


def test_markup_in_a_title_is_shown_as_typed(page, show):
    show(2, 2)
    expect(page.locator(".grid-words text").get_by_text("<b>VAT</b> & co", exact=True).first).to_be_visible()
    page.locator(".tile").last.hover()
    expect(page.locator(".grid-hover strong")).to_have_text("<b>VAT</b> & co")


def test_a_flat_map_scrolls_until_it_is_told_to_fit(page, show):
    show(10, 40)
    last = page.locator(".tile").last
    expect(last).not_to_be_in_viewport()
    assert last.bounding_box()["width"] > 100
    page.get_by_role("button", name="Fit the whole map").click()
    expect(last).to_be_in_viewport(ratio=1)


def test_a_long_word_is_divided_only_at_a_joint(page, serve, workspace, monkeypatch):
    words = ["Sozialversicherungsbeiträge", "Körperschaftsteuerbescheid", "Donaudampfschifffahrtskapitän"]
    tiles = [Tile(0, c, f"(1,{c + 1})", words[c] if c < 3 else "", [], "") for c in range(10)]
    monkeypatch.setattr(explore, "layout", lambda *_: grid("map", grid_figure(1, 10, tiles)))
    page.goto(serve(workspace).url)
    page.wait_for_selector("[data-drawn]")
    *divided, cut = page.locator(".grid-words text").all_text_contents()
    assert divided[0] in ("Sozial-", "Sozialversicherungs-")
    assert divided[-2:] == ["Körperschaft-", "steuerbescheid"]
    assert cut.endswith("…")
    assert words[2].startswith(cut[:-1])
