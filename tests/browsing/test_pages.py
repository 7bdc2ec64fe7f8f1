import pytest

import engine
from engine.browsing.pages import page_at


@pytest.mark.parametrize("size", [2000, 0])
def test_the_pages_hold_every_word_once(tmp_path, monkeypatch, size):
    monkeypatch.setattr("engine.browsing.pages.PAGE_CHARACTERS", 3000)
    text = "\n\n".join(f"Rule {n}. " + f"Vessels land catch {n} in port. " * (5 + n % 7 * 20) for n in range(20))
    (tmp_path / "act.txt").write_text(text)
    run = engine.build(tmp_path / "act.txt", tmp_path / "w", segment_size=size)
    starts = page_at(run, 0).starts
    pages = [page_at(run, 0, start + 1) for start in starts]
    assert [page.index for page in pages] == list(range(len(starts))) != [0]
    shown = [page.text[block.start : block.end] for page in pages for _, blocks in page.passages for block in blocks]
    assert " ".join(shown).split() == text.split()
