import time

import pytest

from engine.corpus.readers.markdown import read_markdown


@pytest.mark.parametrize(
    ("source", "lines"),
    [
        ("3. Late.\n7. Lost.\n\n   - a. Wet.\n\n8)", ["3. Late.", "7. Lost.", "- a. Wet.", "8)"]),
        ("- 4.  Due\n  now.\n\n***\nLate\n\n```\n# a\n\n*b*\n```", ["- 4. Due", "now.", "Late", "# a", "*b*"]),
        ("- 4.  Due\n  now.\n\n***\nLate", ["- 4. Due", "now.", "Late"]),
        ("##\xa0Fares\0\n\nDue", ["Fares", "Due"]),
        ("One.\nTwo.\n\n    Indented *too*.", ["One.", "Two.", "Indented too."]),
        ("| Fare | Due |\n|--|--|\n| **5** | now |", ["Fare | Due", "5 | now"]),
        ("> [[Act]](http://x.test/(a)) &amp; `code`, 2 \\* 3 * 4", ["[Act] & code, 2 * 3 * 4"]),
        ("Art. 8<sup>bis</sup> fare<sup>2</sup> for <Name>", ["Art. 8bis fare 2 for <Name>"]),
        ("AS **2007 **45, *Risk-*Modell", ["AS 2007 45, Risk-Modell"]),
        ("Fare[^1]\n\n[^1]: Repealed\n\n[2]: Void", ["Fare [1]", "[1] Repealed", "[2]: Void"]),
        ("A <!-- one\n\ntwo -->fare\n\n<!-- open\n\nis due", ["A fare", "<!-- open", "is due"]),
    ],
)
def test_signs_go_and_words_and_numbers_stay(source, lines):
    assert read_markdown(source).lines == lines


def test_headings_and_front_matter():
    marked = read_markdown("---\ntitle: 'Ferries'\nlayout: x\n---\nAct\n===\nText\n###   *Scope*   now ##\n#\n\\# No")
    assert marked.lines == ["Act", "Text", "Scope now", "# No"]
    assert {line: mark.level for line, mark in marked.marks.items()} == {0: 1, 2: 3}
    assert marked.metadata == {"title": "Ferries"}


@pytest.mark.parametrize(
    "source", ["# A" + " " * 300_000 + "fare", "fare <!-- due " * 50_000], ids=["spaces", "comments"]
)
def test_no_sign_makes_it_slow(source):
    start = time.process_time()
    assert "fare" in read_markdown(source).lines[0]
    assert time.process_time() - start < 5
