"""Lists by relevance, date and authority."""

import json

import pytest
from click.testing import CliRunner

import engine
from engine.browsing.orders import in_order
from engine.corpus.document import VOICES
from explorer.address import ORDERS, Address
from explorer.cli import lexmap
from tests import citing


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    return citing.build_line(tmp_path_factory.mktemp("line"))


def names(run, order):
    documents = in_order(run, engine.search(run, "lighthouse").within(), order).documents
    return [run.entries[document].file.removesuffix(".txt").removesuffix("-copy") for document in documents]


def test_an_undated_document_comes_last_in_both_orders_of_time(run):
    assert names(run, "date") == ["oak", "ash", "yew", "yew", "fir", "note"]
    assert names(run, "newest") == ["fir", "yew", "yew", "ash", "oak", "note"]


def test_authority_counts_the_citations_among_the_hits_first(run):
    assert names(run, "authority")[:4] == ["ash", "oak", "yew", "yew"]


@pytest.mark.parametrize("order", ORDERS[1:])
def test_passages_follow_their_documents_and_the_court_s_come_first_within_each(sample_run, order):
    ranking = engine.search(sample_run, "tax OR aid").within()
    listed = in_order(sample_run, ranking, order)
    assert len(ranking.rows) > len(ranking.documents) == len(listed.documents) > 2
    is_other = sample_run.space.segments.voices != VOICES.index("court")
    within = (sorted(ranking.rows_of(sample_run, one), key=is_other.__getitem__) for one in listed.documents)
    assert list(listed.rows) == [row for rows in within for row in rows]
    assert engine.search(sample_run, "zqzq").passages(5, order) == []


def test_the_command_sorts_all_hits_before_it_takes_the_first(run):
    def first(order):
        arguments = ["search", str(run.workspace.path), "lighthouse", "--limit", "1", "--sort", order, "--json"]
        return [hit["file"] for hit in json.loads(CliRunner().invoke(lexmap, arguments).stdout)]

    assert [first(order) for order in ORDERS[1:]] == [["oak.txt"], ["fir.txt"], ["ash.txt"]]


def test_an_unknown_order_is_refused(run):
    with pytest.raises(engine.LexmapError, match="Choose relevance, date"):
        engine.search(run, "lighthouse").passages(1, "size")
    with pytest.raises(engine.LexmapError, match="one of relevance, date"):
        Address.parse("?sort=size")
