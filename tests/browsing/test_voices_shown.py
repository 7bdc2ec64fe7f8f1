import csv
import io
import json

import pytest

import engine
from engine.browsing.filters import facets, select
from engine.browsing.passages import passage_at, passages
from engine.browsing.summaries import summary
from engine.browsing.units import show
from tests.corpus import layouts

NAMES = ("STRASBOURG", "SLIP_OPINION", "US_APPEAL", "ENGLISH_APPEAL", "EU_APPEAL", "CONTRACT")


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    folder = tmp_path_factory.mktemp("courts")
    (folder / "documents").mkdir()
    for name in NAMES:
        (folder / "documents" / f"{name}.txt").write_text(layouts.read_layout(getattr(layouts, name))[0].text, "utf-8")
    return engine.build(folder / "documents", folder / "workspace")


def everything(run):
    return passages(run, range(len(run.space.segments)))


def test_a_passage_has_one_pinpoint_and_voice_wherever_it_is_shown(run):
    segments = json.loads(engine.export(run, "json"))["segments"]
    rows = list(csv.DictReader(io.StringIO(engine.export(run, "csv").decode("utf-8-sig"))))
    for passage, segment, row in zip(everything(run), segments, rows, strict=True):
        assert passage_at(run, passage.document.id, passage.start, passage.end).place == passage.place
        assert (segment["pinpoint"], segment["voice"]) == (passage.pinpoint or None, passage.voice or None)
        assert (row["pinpoint"], row["voice"], row["citation"]) == (passage.pinpoint, passage.voice, passage.citation)
    separate = [passage for passage in everything(run) if passage.part == "opinion"]
    assert len(separate) >= 5
    assert all(passage.voice == "separate" and passage.place.speaker in passage.citation for passage in separate)


def test_voice_is_a_filter(run):
    assert facets(run)["voice"] == {"court": 5, "facts": 5, "parties": 3, "law": 3, "separate": 4}
    chosen = select(run, {"voice": ["law", "separate"], "part": ["grounds"]})
    assert chosen.tolist() == [passage.voice == "law" for passage in everything(run)]


def test_a_summary_quotes_the_court_wherever_the_court_speaks(run):
    reasoned = [p.unit for p in everything(run) if (p.part, p.voice) == ("grounds", "court")]
    paths = [unit.path for unit in show(run, "") if any(path.startswith(unit.path) for path in reasoned)]
    quoted = [sentence for path in paths for sentence in summary(run, path)]
    assert quoted
    assert all(sentence.voice == "court" or sentence.part in ("clause", "recitals", "annex") for sentence in quoted)
