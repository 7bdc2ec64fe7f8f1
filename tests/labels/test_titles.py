from types import SimpleNamespace

import numpy as np
import pytest

from engine.arrays import Sparse, unit_rows
from engine.corpus.document import PARTS, VOICES, Block
from engine.labels.labellers import Labeller
from engine.settings import Settings
from engine.som.maps import Growth, fill
from engine.vectors.counts import count_collection
from engine.vectors.shards import Corpus, prepare
from engine.vectors.terms import Terms

ELSEWHERE = 200


def named(*units, is_top=False, above=(), part="grounds", voice="court", map="subjects"):
    """The kind and title terms of each unit, which is given as its segments' terms with commas between them.

    Each segment is a document of its own, and the collection has many others on something else.
    """
    texts = [segment.split(", ") for unit in units for segment in unit] + [["elsewhere"]] * ELSEWHERE
    names, rows = sorted({term for text in texts for term in text}), np.arange(len(texts) - ELSEWHERE)
    matrix = Sparse(unit_rows(np.array([[name in text for name in names] for text in texts], np.float32)))
    parts, voices = np.full(len(texts), PARTS.index(part)), np.full(len(texts), VOICES.index(voice))
    space = SimpleNamespace(
        matrix=matrix,
        segments=SimpleNamespace(documents=np.arange(len(texts)), parts=parts, voices=voices),
        terms=Terms(names, names, np.ones(len(names)), np.full(len(names), 0.8)),
        concepts=0,
        first_concept=len(names),
        idf=np.full(len(names), 3),
        asides=np.zeros(len(texts), np.uint8),
    )
    members = np.repeat(np.arange(len(units)), [len(unit) for unit in units])[:, None].astype("f4")
    weights = np.arange(len(units), dtype="f4")[:, None]
    grid = fill(() if is_top else ((0, 0),), (1, len(units)), Growth("fixed"), weights, rows, members, "qe")
    found = Labeller(space, Settings(map=map)).label(grid, frozenset(names.index(term) for term in above))
    return [(unit.kind, [names[term] for term in unit.title_terms]) for unit in found]


def test_a_term_that_most_passages_have_beats_one_that_only_this_unit_has():
    first, _ = named(["assignment, payment"] * 2 + ["assignment"] * 6, ["insurance"] * 6 + ["assignment, insurance"])
    assert first == ("", ["assignment"])


def test_a_unit_that_is_plainly_about_its_parents_title_keeps_it_before_its_own_term():
    first, second = named(["waiver, delay"] * 3 + ["waiver"] * 7, ["waiver, jury trial"] * 8, above=["waiver"])
    assert (first, second) == (("", ["waiver", "delay"]), ("", ["jury trial"]))


def test_neighbours_on_one_subject_get_different_titles():
    units = [[f"notice, {term}"] * 3 + ["notice"] * 5 for term in ("address", "default", "renewal")]
    titles = [title for _, title in named(*units)]
    assert all(title[0] == "notice" for title in titles)
    assert len(set(map(tuple, titles))) == 3


@pytest.mark.parametrize("map", ["subjects", "points"])
def test_a_unit_of_leftovers_is_mixed(map):
    leftovers = [f"subject{letter}" for letter in "abcdefghijklmnop"]
    units = named(leftovers, ["insurance"] * 8, ["insurance"], is_top=True, map=map)
    assert [kind for kind, _ in units] == ["mixed", "", ""]


def test_a_finer_unit_says_when_it_holds_formalities_quoted_provisions_or_rulings():
    units = ["interference"] * 4, ["damage"] * 4
    assert named(*units, part="parties")[0] == ("formalities", [])
    assert named(*units, voice="law")[0] == ("law", ["interference"])
    assert named(*units, part="operative")[1] == ("rulings", ["damage"])
    assert named(*units, voice="law", is_top=True)[0] == ("", ["interference"])


def title_fitness(heading, sentence, language="en", part="clause"):
    """Of the terms of twelve documents that each have this heading and sentence, beside thirty that have neither."""
    documents = []
    for number in range(42):
        head, text = (heading, sentence) if number < 12 else ("", f"The cargo{'x' * number} is in the ship.")
        whole = f"{head}\n{text}"
        blocks = [Block(0, len(head), part, level=2)] * bool(head) + [Block(len(head) + 1, len(whole), part)]
        documents.append((whole, blocks, language))
    terms = count_collection(Corpus.join([prepare(documents, Settings())]), Settings()).terms
    return {name.lower(): fit for name, fit in zip(terms.spellings, terms.title_fitness.tolist(), strict=True)}


def test_a_word_that_is_only_ever_a_heading_is_a_good_title_and_no_name():
    fitness = title_fitness("Severability", "An invalid provision does not bind the firm of Vornquist.")
    assert fitness["severability"] > 0.5
    assert fitness["vornquist"] == 0


def test_a_heading_that_only_divides_a_judgment_makes_no_title():
    sentence = "They rely on the proportionality of the fine."
    assert title_fitness("Legitimate expectations", sentence, part="grounds")["legitimate expectations"] > 0.5
    assert title_fitness("Forms of order sought", sentence, part="grounds").get("forms of order sought", 0) < 0.3
