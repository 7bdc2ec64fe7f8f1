"""Highlights are each person's own, follow their words, and go with a purge."""

import pytest

from engine.annotations import remarks
from engine.browsing.passages import collected
from tests.cases import Collection, case

LINE = case(1).split("\n\n")[3]
START = case(1).replace("\n\n", "\n").index(LINE)


@pytest.fixture
def files(tmp_path):
    files = Collection(tmp_path, {f"{n}.txt": case(n) for n in range(12)}, flat="1x3")
    remarks.highlight(files.workspace, files.entry("1.txt").id, START, START + len(LINE))
    return files


def shown(files, person=remarks.OWNER):
    return [collected(files.run, one).text for one in remarks.on_words_of(files.run, files.entry("1.txt"), person)]


def test_a_highlight_is_made_once_and_only_its_maker_sees_or_removes_it(files):
    document = files.entry("1.txt").id
    remarks.highlight(files.workspace, document, START, START + len(LINE))
    remarks.remove_highlights(files.run, document, START, START + 3, "someone else")
    remarks.remove_highlights(files.run, document, 0, START)
    assert (shown(files), shown(files, "someone else")) == ([LINE], [])
    remarks.remove_highlights(files.run, document, START, START + 3)
    assert shown(files) == []


def test_a_highlight_waits_while_its_words_are_gone(files):
    for text, expected in ((case(1).replace(LINE, ""), []), (f"A new first line.\n\n{case(1)}", [LINE])):
        files.write({"1.txt": text})
        files.build()
        assert (shown(files), len(remarks.highlights(files.run))) == (expected, 1)


def test_a_purge_erases_a_highlight_with_its_document(files):
    files.purge("1.txt")
    assert remarks.highlights(files.run) == []
    assert not files.holds(1)
