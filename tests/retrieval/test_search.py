import re
from concurrent.futures import ThreadPoolExecutor
from threading import Event

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import engine
from engine import limits
from engine.browsing.highlights import snippet
from engine.browsing.passages import typical
from engine.retrieval.by_subject import find_by_subject
from engine.retrieval.query import parse_query
from engine.retrieval.query_tree import QueryError
from engine.som.paths import format_path, parse_path
from tests import small

TEXTS = {
    "a": "The court held in Case C-274/96 that the language of the proceedings matters. See Article 8(1).",
    "b": "The duty on waste is a tax. The proceedings concern Article 8 and paragraph 1.",
    "c": "Customs duties and taxation of a language school, under Directive 95/46/EC.",
}
PIECES = [
    '"',
    "“",
    "(",
    ")",
    "*",
    "-",
    " ",
    " ",
    "AND",
    "OR",
    "NOT",
    "NEAR",
    "tax",
    "duty",
    "Article 8(1)",
    "text:",
    "title:",
    "year:",
    "cites:",
    " /5 ",
    " /s ",
    "C-274/96",
    "^",
    "\0",
]
quick = settings(derandomize=True, max_examples=250, deadline=None, database=None)


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    home = tmp_path_factory.mktemp("search")
    return small.build(small.write(home / "d", {f"{name}.txt": text for name, text in TEXTS.items()}), home / "w")


def found(run, query):
    return "".join(sorted(passage.document.file[0] for passage in engine.search(run, query).passages()))


@pytest.mark.parametrize(
    ("query", "documents"),
    [
        ("language", "ac"), ("LANGUAGE proceedings", "a"), ("language AND proceedings", "a"),
        ("duty", "bc"), ('"duty"', "b"), ("tax*", "bc"), ('"language school"', "c"), ("„language school“", "c"),
        ('"school language"', ""), ("waste OR school", "bc"), ("language NOT school", "a"), ("language -school", "a"),
        ("language AND NOT school", "a"), ("the NOT (waste OR school)", "a"), ("(waste OR court) proceedings", "ab"),
        ("language (NOT school)", "a"), ('language -"language school"', "a"), ("language -(school OR waste)", "a"),
        ("C-274/96", "a"), ("C‑274/96", "a"), ("C-275/96", ""), ("95/46", "c"), ("Directive 95/46/EC", "c"),
        ("Article 8(1)", "a"), ("Article 8", "ab"), ("(Article 8(1) OR school)", "ac"), ('"language', "ac"),
        ('-Article 8(1) proceedings', "b"), ("(Article 8) OR school", "abc"),
        ('"', ""), ("", ""), ("NOT tax", "ac"), ("waste OR NOT language", "b"), ("court OR NOT proceedings", "ac"),
        ("language BUT NOT school", "a"), ("the NOT waste OR school", "a"),
    ],
)  # fmt: skip
def test_a_query_finds_what_it_says(run, query, documents):
    assert found(run, query) == documents


@quick
@given(st.text(st.characters(), max_size=40) | st.lists(st.sampled_from(PIECES), max_size=25).map("".join))
def test_any_query_gives_hits_or_a_message_that_quotes_it(run, query):
    try:
        hits = engine.search(run, query)
    except QueryError as error:
        assert re.match("“.+”|The", str(error), re.DOTALL)
    else:
        is_of_words = not re.search("NOT|-|:", query)
        assert not is_of_words or all(hits.mark(passage.text) for passage in hits.passages())


@quick
@given(*[st.sampled_from(sorted(set(re.findall(r"[a-z]{3,}", " ".join(TEXTS.values())))))] * 2)
def test_operators_are_those_of_sets(run, first, second):
    a, b = set(found(run, first)), set(found(run, second))
    assert [set(found(run, f"{first} {operator} {second}")) for operator in ("", "OR", "NOT")] == [a & b, a | b, a - b]


@pytest.mark.parametrize("unit", ["a ", "(a OR b c -d -e) f  ", "-a b ", "ß* ", '"', "tax /s a  ", "Art. 8(1) "])
def test_the_longest_queries_are_answered_and_longer_ones_refused(run, unit):
    longest = (unit * limits.QUERY_CHARACTERS)[: limits.QUERY_CHARACTERS]
    assert len(engine.search(run, longest)) <= 3
    with pytest.raises(engine.LexmapError, match="Shorten"):
        engine.search(run, longest + "x")


def test_hits_are_ranked_and_counted_by_unit(sample_run):
    hits = engine.search(sample_run, "pension")
    counts = [len(hits.mark(passage.text)) / len(passage.text) for passage in hits.passages(len(hits))]
    assert counts[0] > counts[-1] > 0
    units = engine.show(sample_run, mask=hits.mask)
    assert [unit.segments for unit in units] == [len(hits.within(unit.path).rows) for unit in units]
    assert sum(unit.segments for unit in units) == len(hits)


def test_a_snippet_keeps_its_marks(run):
    text = "filler " * 200 + "the duties due " + "filler " * 200
    short, spans = snippet(text, engine.search(run, "duty").mark(text), 80)
    assert (len(short) < 100, [short[a:b] for a, b in spans]) == (True, ["duties"])


@quick
@given(st.lists(st.tuples(st.integers(1, 2500), st.integers(1, 2500)), max_size=8).map(tuple))
def test_a_path_is_read_back_with_or_without_brackets(path):
    assert parse_path(format_path(path)) == path == parse_path(" ".join(f"{row},{column}" for row, column in path))


@quick
@given(st.text("()[],/ 0129-x٣", max_size=12))
def test_any_path_gives_a_map_or_a_clear_error(run, text):
    try:
        units = engine.show(run, text)
    except engine.LexmapError as error:
        assert re.search("path|no unit|no map", str(error))
    else:
        assert units


def test_function_words_are_not_marked_beside_others(run):
    def marks(query):
        return [TEXTS["a"][start:end] for start, end in engine.search(run, query).mark(TEXTS["a"])]

    assert marks("language of the proceedings") == ["language", "proceedings"]
    assert marks("of") == ["of"]
    assert marks('"of the" language') == ["language", "of the"]


def test_a_snippet_shows_different_words_rather_than_one_many_times():
    text = "court " * 5 + "filler " * 60 + "language court"
    shown, _ = snippet(text, [match.span() for match in re.finditer("court|language", text)], 80)
    assert shown.endswith("language court")


def test_threads_that_want_one_result_compute_it_once(run):
    started, released, calls = Event(), Event(), []

    def compute():
        calls.append(1)
        started.set()
        released.wait(20)
        return object()

    with ThreadPoolExecutor(4) as pool:
        asked = [pool.submit(run.memo, "slow", compute) for _ in range(4)]
        started.wait(20)
        assert run.memo("other", lambda: 7) == 7
        released.set()
    assert len({future.result() for future in asked}) == len(calls) == 1


def test_a_document_is_found_by_its_citation(sample_run):
    assert engine.describe(sample_run, "C-969/10").document.celex == "62010CJ0969"


def test_a_question_is_nearest_to_the_passage_with_most_of_its_words(tmp_path):
    texts = {
        "one.txt": "Foreign trade. Foreign policy. Foreign ships. Foreign goods.",
        "all.txt": "A foreign accused, an interpreter, the language. Trade, policy, ships, goods, tax and duty.",
        "rest.txt": "The accused, the interpreter and the language of tax and duty, trade, policy, ships and goods.",
    }
    run = small.build(small.write(tmp_path / "d", texts), tmp_path / "w")
    nearest = find_by_subject(run, "foreign foreign foreign accused language").nearest.documents
    assert run.entries[nearest[0]].file == "all.txt"


def test_the_whole_collection_is_listed_newest_first(sample_run):
    dates = [sample_run.entries[document].when for document in typical(sample_run, "").documents[:20]]
    assert dates == sorted(dates, reverse=True)


def test_a_passage_without_part_or_number_is_cited_by_its_document_alone(run):
    (passage,) = engine.search(run, "waste").passages()
    assert passage.citation == passage.document.title


def test_a_repeated_word_is_looked_up_once():
    assert parse_query("t* " * 333) == parse_query("t* OR " * 100 + "t*") == parse_query("t*")
    assert parse_query("a -t* -t*") == parse_query("a -t*")
