import pytest

import engine
from engine.browsing.filters import facet_counts, facets, select


@pytest.mark.parametrize(
    ("filters", "since"), [({}, None), ({"part": ["grounds"]}, None), ({"type": ["judgment"], "voice": ["law"]}, 2012)]
)
def test_a_count_is_the_number_of_documents_that_its_value_would_list(sample_run, filters, since):
    hits = engine.search(sample_run, "consumer OR tax")
    counts = facet_counts(sample_run, hits.mask, filters, since)
    assert counts.keys() == facets(sample_run).keys() and counts != facets(sample_run)
    for column, values in facets(sample_run).items():
        for value in values:
            listed = hits.within("", select(sample_run, {**filters, column: [value]}, since))
            assert counts[column][value] == len(listed.documents), (column, value)
