"""Words in scripts with vowel signs, and in scripts without spaces. The texts are model-written."""

import sqlite3

import pytest

import engine
from engine.browsing.highlights import term_marker
from engine.languages.words import WORD
from engine.vectors.tokens import stem_patterns
from engine.workspace import migrations
from tests import small

TEXTS = {
    "hindi.txt": "न्यायालय ने किताब के अनुबंध को रद्द किया। अनुबंध पर न्यायालय का निर्णय अंतिम है।",
    "scribe.txt": "कातिब ने अनुबंध लिखा। न्यायालय ने उसे पढ़ा।",
    "chinese.txt": "因不可抗力不能履行义务的，根据不可抗力的影响免除责任。法院适用GDPR第17条。",
    "court.txt": "法院认为被告应当承担责任，不可抗力并不存在。",
    "thai.txt": "ศาลฎีกาพิพากษาว่าสัญญาเป็นโมฆะ",
}


@pytest.fixture
def run(tmp_path):
    return small.build(small.write(tmp_path / "d", TEXTS), tmp_path / "w")


def test_words_are_whole():
    assert WORD.findall("न्यायालय ने किताब, 2021") == ["न्यायालय", "ने", "किताब", "2021"]
    assert stem_patterns(["न्यायालय का निर्णय", "被告应当承担责任"], "", True) == [
        ("न्यायालय", "का", "निर्णय"),
        ("被告", "应当", "承担责任"),
    ]


def test_they_are_terms_and_are_marked(run):
    spellings = run.space.terms.spellings
    assert {"न्यायालय", "अनुबंध", "不可抗力", "法院"} <= set(spellings)
    assert term_marker(run, [spellings.index("不可抗力")])(TEXTS["court.txt"], "") == [(13, 17)]


def test_a_search_finds_them_and_marks_them(run):
    found = {"किताब": 1, "न्यायालय": 2, "不可抗力": 2, "责任": 2, "免除责任": 1, "抗不": 0, "GDPR": 1, "สัญญา": 1}
    for word, count in found.items():
        hits = engine.search(run, word)
        marked = [text[start:end] for text in TEXTS.values() for start, end in hits.mark(text)]
        assert (len(hits), set(marked)) == (count, {word} if count else set())


def test_an_index_of_format_1_learns_to_find_them():
    connection = sqlite3.connect(":memory:")
    connection.executescript("""
        CREATE TABLE indexed AS SELECT 900 AS size, 7 AS document;
        CREATE TABLE texts AS SELECT 7 AS document, '法院认为。 被告承担责任。' AS text;
        CREATE VIRTUAL TABLE search_900 USING fts5(text, content='');
        CREATE VIRTUAL TABLE words USING fts5vocab(search_900, row);
        INSERT INTO search_900 (rowid, text) VALUES (7, '法院认为。'), (13, '被告承担责任。');
    """)
    migrations._index_letters_apart(connection)
    assert connection.execute("SELECT rowid FROM search_900('\"责 任\"')").fetchall() == [(13,)]
    assert {row[0] for row in connection.execute("SELECT term FROM words")} == set("法院认为被告承担责任")
