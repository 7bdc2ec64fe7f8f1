import contextlib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.errors import LexmapError
from explorer.address import Address

text = st.text(st.characters(codec="utf-8"), min_size=1)


def test_a_link_reads_like_the_papers_paths():
    assert Address(path="(6,1)").href(page=2, query="VAT") == "?path=(6,1)&page=2&query=VAT"
    assert Address(path="(6,1)", page=3).href(path=None, page=None) == "?"


def test_filters_and_other_views_parameters_are_kept_apart():
    address = Address.parse("?filter.type=order&filter.type=judgment&tau1=0.5&at=0")
    assert address == Address(filters={"type": ("order", "judgment")}, extra={"tau1": "0.5"}, at=0)


@settings(derandomize=True, max_examples=50)
@given(text, st.dictionaries(text, st.lists(text, min_size=1).map(tuple), max_size=2), st.integers(0, 10**8))
def test_an_address_survives_its_url(query, filters, at):
    address = Address(query=query, filters=filters, at=at, path="(1,2)(3,4)")
    assert Address.parse(address.href()) == address


@pytest.mark.parametrize("search", ["?page=two", "?at=-1", "?path=6,1", "?path=(6,1", "?since=1e9", "?page=²"])
def test_a_damaged_link_gets_a_message(search):
    with pytest.raises(LexmapError, match="link"):
        Address.parse(search)


@settings(derandomize=True, max_examples=100)
@given(st.lists(st.sampled_from([*"?&=%(),1 ", "path", "page", "filter.", "filters", "extra", "%ff"])).map("".join))
def test_any_query_string_gives_an_address_or_a_message(search):
    with contextlib.suppress(LexmapError):
        assert Address.parse(search).href().startswith("?")
