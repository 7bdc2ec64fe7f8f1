"""The syntax of a search, held to an oracle that reads every word and shares no code with the engine."""

import random
from typing import NamedTuple

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import engine
from engine.browsing.filters import select
from engine.retrieval import matching
from engine.retrieval.query_tree import QueryError
from tests import small

FORMS = {
    "ferry": ["ferry", "ferries"], "ticket": ["ticket", "tickets"], "tide": ["tide"], "harbour": ["harbour"],
    "cargo": ["cargo"], "cafe": ["café"], "master": ["master"], "wharf": ["wharf"],
}  # fmt: skip
SPELLINGS = [form for forms in FORMS.values() for form in forms]
COURTS = ["Admiralty Court", "Court of Appeal"]
NAMES = ["Alder", "Birch", "Cedar"]


class Word(NamedTuple):
    text: str
    sentence: int
    paragraph: int


class Paper(NamedTuple):
    file: str
    text: str
    words: list[Word]
    title: str
    court: str
    year: int


def paper(number):
    chance, words, paragraphs, sentence = random.Random(number), [], [], 0
    for paragraph in range(chance.randint(1, 3)):
        sentences = []
        for _ in range(chance.randint(1, 2)):
            own = ["the", *chance.choices([*SPELLINGS, "with", "from", "which"], k=chance.randint(2, 5))]
            words += [Word(word, sentence := sentence + (not place), paragraph) for place, word in enumerate(own)]
            sentences.append(" ".join(word + chance.choice(["", "", ","]) for word in own).rstrip(",").capitalize())
        paragraphs.append(". ".join(sentences) + ".")
    facts = f"{chance.choice(NAMES)} report", chance.choice(COURTS), chance.choice([0, 2010, 2011, 2012, 2013])
    return Paper(f"{number}.txt", "\n\n".join(paragraphs), words, *facts)


PAPERS = [paper(number) for number in range(40)]


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    home = tmp_path_factory.mktemp("syntax")
    rows = [f"{each.file},{each.title},{each.court},{each.year or ''},en" for each in PAPERS]
    (home / "facts.csv").write_text("\n".join(["file,title,court,year,language", *rows]))
    folder = small.write(home / "d", {each.file: each.text for each in PAPERS})
    built = small.build(folder, home / "w", metadata=home / "facts.csv")
    assert len(built.space.segments) == len(PAPERS)
    return built


def found(run, query):
    return {passage.document.file for passage in engine.search(run, query).passages(1000)}


class Query(NamedTuple):
    text: str
    answer: object
    """A function of a paper. What can be near gives its ranges of words, and anything else a truth value."""


def sequence(text, *tests):
    def ranges(paper):
        starts = range(len(paper.words) - len(tests) + 1)
        fitting = (at for at in starts if all(test(paper.words[at + n].text) for n, test in enumerate(tests)))
        return {(at, at + len(tests) - 1) for at in fitting}

    return Query(text, ranges)


def are_near(paper, one, other, operator):
    (_, last), (first, _) = sorted([one, other])
    reach, words = operator.partition("/")[2].lower(), paper.words
    if reach in "sp":
        unit = "sentence" if reach == "s" else "paragraph"
        return last < first and getattr(words[last], unit) == getattr(words[first], unit)
    return 0 < first - last <= int(reach)


def near(first, links):
    def ranges(paper):
        chains = [[one] for one in first.answer(paper)]
        for operator, member in links:
            others = member.answer(paper)
            chains = [[*chain, one] for chain in chains for one in others if are_near(paper, chain[-1], one, operator)]
        return {one for chain in chains for one in chain}

    return Query(f"({first.text}{''.join(f' {operator} {member.text}' for operator, member in links)})", ranges)


def either(a, b):
    return Query(f"({a.text} OR {b.text})", lambda paper: a.answer(paper) | b.answer(paper))


def joined(a, operator, b):
    truth = {
        " ": lambda x, y: x and y, " AND ": lambda x, y: x and y, " OR ": lambda x, y: x or y,
        " NOT ": lambda x, y: x and not y, " -": lambda x, y: x and not y, " OR NOT ": lambda x, y: x or not y,
    }[operator]  # fmt: skip
    return Query(f"({a.text}{operator}{b.text})", lambda paper: truth(a.answer(paper), b.answer(paper)))


def years(first, last):
    return st.sampled_from([
        Query(f"year:{first}", lambda paper: paper.year == first),
        Query(f"year:{first}-{last}", lambda paper: min(first, last) <= paper.year <= max(first, last)),
        Query(f"year:>{first}", lambda paper: paper.year > first),
        Query(f"year:<={first}", lambda paper: 0 < paper.year <= first),
        Query(f"year:{first}..", lambda paper: paper.year >= first),
    ])  # fmt: skip


spelling, year = st.sampled_from(SPELLINGS), st.integers(2010, 2013)
leaves = st.one_of(
    st.sampled_from(sorted(FORMS)).map(lambda word: sequence(word, FORMS[word].__contains__)),
    st.lists(spelling, min_size=1, max_size=2).map(lambda w: sequence(f'"{" ".join(w)}"', *(x.__eq__ for x in w))),
    st.sampled_from(["ti", "ferr", "ca"]).map(lambda start: sequence(f"{start}*", lambda w: w.startswith(start))),
)
operators = st.sampled_from(["/1", "/2", "NEAR/3", "w/5", "/s", "/p", "w/s", "/P"])
placed = st.recursive(
    leaves,
    lambda inner: (
        st.builds(either, inner, inner)
        | st.builds(near, inner, st.lists(st.tuples(operators, inner), min_size=1, max_size=2))
    ),
    max_leaves=4,
)
field = st.one_of(
    st.tuples(year, year).flatmap(lambda ends: years(*ends)),
    st.sampled_from(NAMES).map(lambda name: Query(f"title:{name.lower()}", lambda paper: name in paper.title)),
    st.sampled_from(["Admiralty", "of Appeal"]).map(lambda w: Query(f'court:"{w}"', lambda paper: w in paper.court)),
)
joints = st.sampled_from([" ", " AND ", " OR ", " NOT ", " -", " OR NOT "])
queries = st.recursive(placed | field, lambda inner: st.builds(joined, inner, joints, inner), max_leaves=4)


@settings(derandomize=True, max_examples=500, database=None)
@given(queries)
def test_a_search_finds_what_the_oracle_finds(run, query):
    assert found(run, query.text) == {paper.file for paper in PAPERS if query.answer(paper)}, query.text


@pytest.mark.parametrize(
    ("loose", "bracketed"),
    [
        ("ferry OR tide /2 cargo wharf", "((ferry OR tide) /2 cargo) AND wharf"),
        ("wharf NOT ferry /1 cargo", "wharf NOT (ferry /1 cargo)"),
        ("title:(alder OR birch) wharf", "(title:alder OR title:birch) wharf"),
        ("wharf -title:alder", "wharf NOT (title:alder)"),
        ("title: alder wharf", "title:alder wharf"),
        ("year:2010 to 2011 wharf", "year:<2012 wharf"),
        ("year:2010, wharf", "year:2010 wharf"),
        ("Court:AC", "court:admir*"),
    ],
)
def test_brackets_may_be_left_out(run, loose, bracketed):
    assert found(run, loose) == found(run, bracketed) != set()


@pytest.mark.parametrize(
    ("query", "named"),
    [
        ("ferry NEAR ticket", "NEAR"), ("ferry ADJ2 ticket", "ADJ2"), ("ferry +s ticket", "+s"),
        ("ferry pre/3 ticket", "pre/3"), ("ferry w/seg ticket", "w/seg"), ("ferry /x ticket", "/x"),
        ("ferry /0 ticket", "/0"), ("ferry /999 ticket", "/999"), ('"ferry ticket"~5', "~5"),
        ("ferry/5 tide", "ferry/5"), ("judge:alder", "judge:alder"),
        ("ferry AROUND(3) tide", "AROUND(3)"), ("ferr!", "ferr!"), ("f?rry", "f?rry"), ("*erry", "*erry"), ("*", "*"),
        ('"ferry * tide"', "ferry * tide"), ("ferry^2", "ferry^2"), ("ferry || tide", "||"),
        ("title:", "title:"), ("ferry /5", "/5"), ("/5 ferry", "/5"), ("ferry OR", "OR"), ("AND", "AND"),
        ("ferry AND OR tide", "AND"), ("(ferry tide) /5 cargo", "/5"), ("ferry /s year:2010", "/s"),
        ("ferry /s NOT tide", "/s"), ("year:last", "year:last"), ("year:20", "year:20"), ("voice:judge", "voice:judge"),
        ("court:chancery", "court:chancery"), ("cites:nothing", "cites:nothing"),
    ],
)  # fmt: skip
def test_what_is_not_understood_is_named(run, query, named):
    with pytest.raises(engine.LexmapError) as refusal:
        engine.search(run, query)
    assert f"“{named}”" in str(refusal.value)


@pytest.mark.parametrize(
    ("sentence", "words"),
    [
        ("Which ferry?", "which ferry"),
        ("ferry: cargo", "ferry cargo"), ("Ferry: which ticket?", "ferry which ticket"),
        ("the master: the ferry from the harbour!", "the master ferry from harbour"),
        ("ferry / cargo", "ferry cargo"), ("which ferry/cargo?", 'which "ferry cargo"'),
        ("the ferry:cargo from the wharf", 'the "ferry cargo" from wharf'),
    ],
)  # fmt: skip
def test_punctuation_in_a_sentence_is_no_syntax(run, sentence, words):
    assert found(run, sentence) == found(run, words) != set()


@pytest.mark.parametrize(
    "sentence",
    ["Can the buyer and/or seller rescind?", "supreme court: abortion", "Title: who has it at sea?", "sale w/o notice",
     "see https://example.org/a?b=1", "Is 1/3 of the price due at 10:30?", "50 % of Marks & Spencer"],
)  # fmt: skip
def test_a_plain_sentence_is_not_refused(run, sentence):
    assert not engine.search(run, sentence)


def test_what_may_have_been_meant_as_syntax_is_noted(run):
    (note,) = engine.search(run, "the ferry from the judge:alder").notes
    assert note.startswith("“judge:alder” was read as plain words. The fields are title:")
    assert engine.search(run, "ferry court: appeal").notes[0].startswith("“court:” was read as a word.")
    assert not engine.search(run, "Which ferry?").notes


def test_a_year_says_how_many_undated_documents_it_leaves_out(run):
    undated = sum(not paper.year and "wharf" in paper.text for paper in PAPERS)
    assert undated > 1
    assert engine.search(run, "wharf year:2011").notes == (f"“year:” leaves out {undated} documents with no date.",)
    assert not engine.search(run, "wharf OR (wharf year:2011)").notes


def test_a_search_that_would_take_too_long_is_refused(run, monkeypatch):
    with pytest.raises(QueryError, match="more than 10 deep"):
        engine.search(run, "(" * 11 + "ferry")
    monkeypatch.setattr(matching, "QUERY_PASSAGES", 5)
    with pytest.raises(QueryError, match="Over 5 passages"):
        engine.search(run, "the /s which")


def test_a_voice_is_the_same_as_its_filter(sample_run):
    chosen = engine.search(sample_run, "tax").mask & select(sample_run, {"voice": ["parties"]})
    assert chosen.any()
    for query in ("tax voice:parties", "voice:Submissions tax"):
        assert (engine.search(sample_run, query).mask == chosen).all()
