"""What can be asked of a run. The answers are checked against the export, not against a particular map."""

import csv
import io
import json
from collections import Counter

import numpy as np
import openpyxl
import pytest

import engine
from engine import limits
from engine.browsing import citations, filters, units
from engine.browsing.highlights import term_marker
from engine.browsing.passages import evidence, passage_at, passages, typical
from engine.browsing.summaries import summary
from engine.retrieval.by_subject import find_by_subject

FERRIES = "62010CJ0969"


@pytest.fixture(scope="module")
def exported(sample_run):
    return json.loads(engine.export(sample_run))


@pytest.fixture(scope="module")
def largest(sample_run):
    return max(engine.show(sample_run), key=lambda unit: unit.segments)


def within(exported, path):
    return [segment for segment in exported["segments"] if (segment["unit"] or "").startswith(path)]


def test_the_json_export_has_the_fixed_fields_and_all_the_text(sample_run, exported):
    assert {"id", "celex", "file", "title", "language"} <= exported["documents"][0].keys()
    assert {"id", "document", "part", "text", "unit"} <= exported["segments"][0].keys()
    assert {"path", "title", "labels"} <= exported["units"][0].keys()
    assert len({unit["path"] for unit in exported["units"]}) == sample_run.record.size.units
    for document in exported["documents"]:
        words = [word for s in exported["segments"] if s["document"] == document["id"] for word in s["text"].split()]
        assert words == sample_run.workspace.documents.text(document["id"]).split()


def test_the_tables_have_a_cited_row_for_each_segment(sample_run, exported):
    rows = list(csv.DictReader(io.StringIO(engine.export(sample_run, "csv").decode("utf-8-sig"))))
    header, *cells = openpyxl.load_workbook(io.BytesIO(engine.export(sample_run, "xlsx"))).active.values
    texts = [segment["text"] for segment in exported["segments"]]
    assert [row["text"].lstrip("\t") for row in rows] == [row[header.index("text")] for row in cells] == texts
    assert all(row["pinpoint"] in row["citation"] for row in rows)
    with pytest.raises(engine.LexmapError, match="Choose one of"):
        engine.export(sample_run, "pdf")


def test_units_count_their_segments_and_documents(exported):
    for unit in exported["units"]:
        held = within(exported, unit["path"])
        assert (unit["segments"], unit["documents"]) == (len(held), len({segment["document"] for segment in held}))


def test_filters_choose_by_metadata_part_and_year(sample_run, exported):
    metadata = {document["id"]: document["metadata"] for document in exported["documents"]}
    mask = filters.select(sample_run, {"type": ["judgment"], "part": ["grounds", "costs"], "area": []}, 2008, 2015)
    assert mask.tolist() == [
        s["part"] in ("grounds", "costs") and facts["type"] == "judgment" and 2008 <= int(facts["year"]) <= 2015
        for s in exported["segments"]
        for facts in [metadata[s["document"]]]
    ]
    assert sum(unit.segments for unit in engine.show(sample_run, mask=mask)) == mask.sum() > 0
    assert filters.select(sample_run, {"area": []}) is None
    assert not filters.select(sample_run, {"no such column": ["x"]}).any()
    areas = Counter(area.strip() for facts in metadata.values() for area in facts["area"].split("|"))
    assert filters.facets(sample_run)["area"] == areas


def test_a_unit_shows_its_documents_over_time(sample_run, exported, largest):
    years = {document["id"]: int(document["metadata"]["year"]) for document in exported["documents"]}
    dated = [years[id] for id in {segment["document"] for segment in within(exported, largest.path)}]
    assert list(units.timeline(sample_run, largest.path).items()) == sorted(Counter(dated).items())
    means = units.mean_years(sample_run, units.map_at(sample_run))
    assert means[engine.show(sample_run).index(largest)] == pytest.approx(np.mean(dated))


def test_typical_passages_are_all_of_the_units(sample_run, exported, largest):
    ranking = typical(sample_run, largest.path)
    assert {p.id for p in passages(sample_run, ranking.rows)} == {s["id"] for s in within(exported, largest.path)}
    assert len(ranking.documents) == largest.documents
    assert sum(len(ranking.rows_of(sample_run, document)) for document in ranking.documents) == largest.segments


def test_every_label_is_marked_in_the_passage_behind_it(sample_run):
    for unit in engine.show(sample_run):
        for label in unit.labels:
            (passage,) = passages(sample_run, evidence(sample_run, unit.path, label.term).rows[:1])
            assert passage.unit.startswith(unit.path)
            assert term_marker(sample_run, [label.term])(passage.text, passage.document.language), label


def test_a_summary_is_the_units_own_sentences(sample_run, largest):
    sentences = summary(sample_run, largest.path)
    assert 1 <= len(sentences) == len({sentence.text for sentence in sentences}) <= 3
    for sentence in sentences:
        assert sentence.unit.startswith(largest.path)
        assert sample_run.workspace.documents.text(sentence.document.id)[sentence.start : sentence.end] == sentence.text


def test_a_unit_with_nothing_chosen_answers_every_question(sample_run, largest):
    nothing = np.zeros(len(sample_run.space.segments), bool)
    assert not len(typical(sample_run, largest.path, nothing).documents)
    assert not len(evidence(sample_run, largest.path, largest.labels[0].term, nothing).rows)
    for question in (summary, citations.most_cited, units.timeline):
        assert not question(sample_run, largest.path, nothing)
    assert set(units.mean_years(sample_run, units.map_at(sample_run), nothing)) == {None}


def test_a_description_has_every_unit_of_the_document_and_its_citations(sample_run, exported):
    described = engine.describe(sample_run, FERRIES)
    own = [segment["unit"] for segment in exported["segments"] if segment["document"] == described.document.id]
    assert {line.unit.path for line in described.placements} >= set(own)
    assert all(line.segments == sum(u.startswith(line.unit.path) for u in own) for line in described.placements)
    assert described.key_phrases
    (act,) = (authority for authority in described.legislation if "9005/2004" in authority.name)
    assert act.url.startswith("https://eur-lex.europa.eu/")
    assert described.document in engine.describe(sample_run, act.document.id).cited_by
    assert FERRIES not in [authority.celex for authority in described.cases]
    for name in (described.document.id, described.document.file, f"/home/x/{described.document.file}", FERRIES.lower()):
        assert engine.describe(sample_run, name).document == described.document


def test_the_most_cited_authority_counts_citing_documents(sample_run):
    first, *rest = citations.most_cited(sample_run, "")
    assert first.count >= rest[0].count
    cites = [e for e in sample_run.entries if first.celex in [a.celex for a in citations.cited_in(sample_run, e)]]
    assert first.count == len(cites)


def test_any_range_has_its_own_pinpoint(sample_run):
    document = sample_run.workspace.documents.load(id := engine.describe(sample_run, FERRIES).document.id)
    second, third = (next(b for b in document.blocks if (b.part, b.number) == ("grounds", n)) for n in "23")
    assert passage_at(sample_run, id, second.start, third.end).citation.endswith(", paras 2–3")


def test_a_pasted_text_is_placed_beside_its_source(sample_run, largest):
    (passage,) = passages(sample_run, typical(sample_run, largest.path).rows[:1])
    placed = find_by_subject(sample_run, passage.text)
    assert placed.units[0].startswith(largest.path)
    assert passage in passages(sample_run, placed.nearest.rows[:3])
    for text, cause in (("", "None of"), ("qqq zzz", "None of"), ("x" * (limits.PASTED_CHARACTERS + 1), "Add it as")):
        with pytest.raises(engine.LexmapError, match=cause):
            find_by_subject(sample_run, text)
