from collections import Counter

import pytest

from engine.browsing.overlays import commonest_values, documents_mask, value_shares
from engine.browsing.passages import passages


def test_shares_and_commonest_values_agree_with_a_plain_count(sample_run):
    top = sample_run.hierarchy.top
    shares, commonest = value_shares(sample_run, top, "type", "directive"), commonest_values(sample_run, top, "type")
    for unit in range(top.units):
        types = Counter(passage.document.metadata["type"] for passage in passages(sample_run, top.unit_rows(unit)))
        assert shares[unit] == pytest.approx(types["directive"] / (types.total() or 1))
        assert types[commonest[unit]] == max(types.values(), default=0)


def test_unknown_documents_mark_nothing(sample_run):
    mask = documents_mask(sample_run, [sample_run.entries[3].id, "gone"])
    assert mask.nonzero()[0].tolist() == list(sample_run.space.document_rows(3))
