import json
import re

import pytest

from engine.corpus.document import Document
from engine.corpus.records import to_record
from engine.versions.shingles import likeness, shingle_set
from engine.versions.traces import Traces, trace
from engine.versions.version import Version
from tests.cases import case


def version(text, file="a.txt"):
    return Version.of(to_record(Document(file, "", text, (), "en")))


def test_likeness_is_the_jaccard_index_of_three_words_in_a_row():
    assert likeness(shingle_set("a b c d e"), shingle_set("A, b; c d x")) == 2 / 4
    assert likeness(shingle_set("case 12"), shingle_set("case 21")) == 0
    assert likeness(shingle_set("法院驳回上诉"), shingle_set("法院驳回申请")) == 2 / 6


@pytest.mark.parametrize("words", [1, 40, 65, 66, 130, 600, 20_000])
def test_a_trace_is_too_small_to_hold_its_text(words):
    kept = trace(version(" ".join(f"word{n}" for n in range(words))), "", 0, "1-2")
    assert 4 * len(kept.signature) <= min(words, 1024)
    assert bool(kept.signature) == (words >= 66)
    assert all(re.fullmatch("[0-9a-f]*", value) for value in kept if isinstance(value, str) and value != "{}")
    assert len(json.dumps(kept)) < 400


def test_a_trace_keeps_its_form_so_that_stored_ones_go_on_working():
    assert trace(version(" ".join(f"Wort{n}" for n in range(70))), "", 0, "").signature == "4f98bde6e38509c6"


def test_no_unrelated_text_fits_a_trace():
    traces = Traces(trace(version(case(n, 4 + n % 9), f"{n}.txt"), "", 0, "") for n in range(100))
    assert [n for n in range(100, 400) if traces.of_version(version(case(n, 4 + n % 9), "x.txt"), "")] == []
    assert all(traces.of_version(version(case(n, 4 + n % 9) + " Amen.", "x.txt"), "") for n in range(100))
