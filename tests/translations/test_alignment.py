"""Aligning two language versions."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.corpus.document import Block
from engine.translations.alignment import align


def version(*paragraphs):
    """Each paragraph is its length, or its length with its number and then any words."""
    texts, blocks, start = [], [], 0
    for paragraph in paragraphs:
        length, number, *words = paragraph if isinstance(paragraph, tuple) else (paragraph, "")
        texts.append(" ".join(["x", *words]).ljust(length, "x"))
        blocks.append(Block(start, start + len(texts[-1]), "body", number))
        start = blocks[-1].end + 1
    return "\n".join(texts), blocks


def spans(rows):
    return [(list(row.left), list(row.right)) for row in rows]


def test_a_clause_that_one_version_lacks_stands_alone_and_is_doubtful():
    rows = align(version((300, "1"), (200, "2"), (3000, "3")), version((300, "1"), (3000, "3")))
    assert spans(rows) == [([0], [0]), ([1], []), ([2], [1])]
    assert [(row.by_number, row.is_doubtful) for row in rows] == [(True, False), (False, True), (True, False)]


def test_without_numbers_a_split_paragraph_is_found_by_its_length():
    rows = align(version(100, 900, 250, 600), version(110, 480, 500, 270, 650))
    assert spans(rows) == [([0], [0]), ([1], [1, 2]), ([2], [3]), ([3], [4])]
    assert not any(row.by_number or row.is_doubtful for row in rows)


def test_numbers_that_have_shifted_are_not_followed():
    lengths = [100, 900, 200, 1500, 90, 700]
    own = version(*((length, str(n)) for n, length in enumerate(lengths, 1)))
    theirs = version(*((length, str(n)) for n, length in enumerate(lengths, 2)))
    assert spans(align(own, theirs)) == [([n], [n]) for n in range(6)]


def test_a_figure_holds_paragraphs_together_across_a_gap():
    own = version(*[300] * 5, (300, "", "4,500 euros "), 300)
    assert ([5], [1]) in spans(align(own, version(300, (300, "", "4.500 Euro "), 300)))


@pytest.mark.parametrize("theirs", [(300, "2", "60 Tage "), (1200, "2")])
def test_other_figures_or_another_length_are_doubtful(theirs):
    rest = [(2000, str(n)) for n in range(3, 9)]
    rows = align(version((300, "2", "30 days "), *rest), version(theirs, *rest))
    assert [row.is_doubtful for row in rows] == [True] + [False] * 6


def test_a_long_text_stays_in_step():
    lengths = [60 + n * n * 37 % 900 for n in range(300)]
    split = [*lengths[:100], lengths[100] // 2, lengths[100] // 2, *lengths[101:]]
    assert ([299], [300]) in (found := spans(align(version(*lengths), version(*split))))
    assert ([100], [100, 101]) in found
    assert len(found) == 300


PARAGRAPHS = st.lists(st.tuples(st.integers(1, 900), st.sampled_from(["", "", "1", "2", "3"])), max_size=40)


@settings(max_examples=40, derandomize=True)
@given(PARAGRAPHS, PARAGRAPHS)
def test_every_paragraph_is_shown_once_and_in_order(own, theirs):
    rows = align(version(*own), version(*theirs))
    assert [place for row in rows for place in row.left] == list(range(len(own)))
    assert [place for row in rows for place in row.right] == list(range(len(theirs)))
    assert all(row.left or row.right for row in rows)


def test_headings_whose_numbers_have_shifted_are_not_followed():
    def clauses(first):
        numbered = enumerate([100, 900, 200, 1500, 90, 700], first)
        return version(*(block for n, length in numbered for block in ((20, str(n)), (length, str(n)))))

    assert spans(align(clauses(1), clauses(2))) == [([n], [n]) for n in range(12)]
