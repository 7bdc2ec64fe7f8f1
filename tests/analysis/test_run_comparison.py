"""What an edit does to a map, and how the comparison of two runs reports it."""

import os
import re
from itertools import permutations
from pathlib import Path

import numpy as np
import pytest

import engine
from engine.analysis.run_comparison import RunComparison, causes
from engine.analysis.shared_text import pair_units
from engine.browsing.units import all_units, unit_rows
from engine.ontology.concepts import Concept, Ontology
from engine.pipeline import stages
from engine.pipeline.point_map import with_map
from tests.small import build, judgments, placement


def gathered(run, rows):
    """The share of these segments that lie in one top unit."""
    top = run.hierarchy.top
    return np.bincount(top.members[np.isin(top.rows, rows)]).max() / len(rows)


def test_a_run_does_not_differ_from_itself(sample_run):
    same = RunComparison(sample_run, sample_run)
    assert (same.staying, same.flows(), same.moves(), causes(sample_run, sample_run)) == (1, [], [], [])
    assert not any(change.extent for change in same.changes)
    filled = sorted(unit.path for unit in all_units(sample_run) if unit.segments)
    assert sorted(pair_units(sample_run, sample_run)) == [(path, path, 1) for path in filled]


def test_a_strong_weight_gathers_a_concept_and_the_comparison_accounts_for_every_move(workspace):
    before = workspace.run()
    after = engine.enrich(workspace, Ontology((Concept("proportionate", weight=20),)))
    rows, _ = after.space.column(after.space.first_concept)
    assert gathered(before, rows) < 0.5 < 0.8 < gathered(after, rows)

    compared, old, new = RunComparison(before, after), before.hierarchy.top, after.hierarchy.top
    moved = np.array([compared.pairs.get(unit, -1) for unit in old.members.tolist()]) != new.members
    assert compared.staying == pytest.approx(1 - moved.mean())
    assert sum(flow.segments for flow in compared.flows()) == moved.sum()
    assert sum(change.left for change in compared.changes) == moved.sum()
    documents = {before.space.documents[d] for d in before.space.segments.documents[old.rows[moved]]}
    assert {move.document.id for move in compared.moves()} == documents
    assert any("proportionate" in change.gained for change in compared.changes)
    assert causes(before, after) == ["proportionate: added, weight 1 → 20"]


@pytest.mark.parametrize("labeller", ["distinctive", "literal"])
def test_an_ignored_term_labels_nothing(workspace, labeller):
    def names(run):
        return [text for unit in all_units(run) for text in (unit.title, *(label.text for label in unit.labels))]

    tax = re.compile(r"\btax(es)?\b", re.IGNORECASE)
    assert any(map(tax.search, names(engine.tune(workspace, labeller=labeller))))
    after = engine.enrich(workspace, Ontology((Concept("tax", weight=0), Concept("Value added tax", weight=5))))
    assert not list(filter(tax.search, names(after)))


def test_runs_with_other_segments_are_paired_by_their_text(workspace):
    before, after = workspace.run(), engine.tune(workspace, segment_size=600)
    path_a, path_b, overlap = pair_units(before, after)[len(pair_units(before, after)) // 2]

    def characters(run, path):
        segments, rows = run.space.segments, unit_rows(run, path)
        return {run.places[row] + n for row in rows for n in range(segments.ends[row] - segments.starts[row])}

    a, b = characters(before, path_a), characters(after, path_b)
    assert overlap == pytest.approx(2 * len(a & b) / (len(a) + len(b)), abs=0.01)
    assert 0 < RunComparison(before, after).staying < 1
    assert causes(before, after) == ["segment_size: 2000 → 600"]


@pytest.mark.skipif("LEXMAP_DATA" not in os.environ, reason="LEXMAP_DATA is not set")
def test_on_real_judgments_doubling_keeps_the_map_and_a_strong_weight_gathers(tmp_path):
    before = engine.build(Path(os.environ["LEXMAP_DATA"]) / "cjeu-400" / "docs", tmp_path / "cjeu")
    doubled = engine.enrich(before.workspace, Ontology((Concept("discrimination", weight=2),)))
    assert (before.hierarchy.top.members == doubled.hierarchy.top.members).mean() >= 0.9
    strong = engine.enrich(before.workspace, Ontology((Concept("legal certainty", weight=10),)))
    rows, _ = strong.space.column(strong.space.first_concept)
    assert gathered(before, rows) < 0.4 < 0.8 < gathered(strong, rows)


def test_a_new_weight_reuses_the_matches_and_a_new_synonym_does_not(workspace, monkeypatch):
    searches, search = [], stages.find_concepts
    monkeypatch.setattr(stages, "find_concepts", lambda *given: searches.append(given) or search(*given))

    def hits(concept):
        space = engine.enrich(workspace, Ontology((concept,))).space
        return space.column(space.first_concept)[0].tolist()

    assert (plain := hits(Concept("worker"))) == hits(Concept("worker", weight=2))
    assert len(searches) == 1
    assert set(hits(Concept("worker", ("pension",)))) > set(plain)


@pytest.mark.parametrize("map", ["subjects", "points"])
def test_every_move_and_new_title_on_any_layer_is_counted_once(workspace, map):
    before = with_map(workspace.run(), map)
    for concept in (Concept("fiscal neutrality", weight=3), Concept("worker", weight=2), Concept("xylophone")):
        workspace.make_current(before.id)
        after = engine.enrich(workspace, Ontology((concept,)), map=map)
        compared, (old, new) = RunComparison(before, after), (placement(before), placement(after))
        titles = [{unit.path: unit.title for unit in all_units(run) if unit.segments} for run in (before, after)]
        assert bool(compared.total) >= (old != new or titles[0] != titles[1])
        if not (compared.total.displaced or compared.total.new_maps or compared.total.lost_maps):
            assert compared.total.moved == sum(old[id] != new[id] for id in old)
            assert compared.total.retitled == sum(titles[1].get(path, own) != own for path, own in titles[0].items())
    assert not compared.total


def test_added_and_removed_documents_are_changes(workspace):
    before = workspace.run()
    engine.remove(workspace, before.space.documents[0])
    after, gone = workspace.run(), len(before.hierarchy.top.rows) - len(workspace.run().hierarchy.top.rows)
    assert RunComparison(before, after).total.phrases()[0] == f"{gone} passages removed"
    assert RunComparison(after, before).total.phrases()[0] == f"{gone} passages added"
    assert sum(change.left for change in RunComparison(before, after).changes) == gone


def test_any_two_runs_that_differ_in_a_unit_or_a_title_have_changes_and_no_others(workspace):
    runs = [workspace.run()]
    for settings in ({"tau2": 1}, {"max_depth": 2}, {"labeller": "literal"}, {"seed": 1}, {"segment_size": 900}, {}):
        workspace.make_current(runs[0].id)
        runs.append(engine.tune(workspace, **settings))
    seen = [(placement(run), [(unit.title, unit.labels) for unit in all_units(run)]) for run in runs]
    for one, other in permutations(range(len(runs)), 2):
        assert bool(RunComparison(runs[one], runs[other]).total) == (seen[one] != seen[other])


def test_the_text_of_renamed_files_is_shared(tmp_path):
    folder = judgments(tmp_path / "documents", 0, 12)
    before = build(folder, tmp_path / "w")
    for number, file in enumerate(sorted(folder.iterdir())[:3]):
        file.rename(folder / f"renamed {number}.txt")
    after = build(folder, before.workspace)
    for compared in RunComparison(before, after), RunComparison(after, before):
        assert (compared.total.added, compared.total.removed) == (0, 0)
        assert compared.staying > 0.9
    assert causes(before, after) == ["Documents with the same text but another name or details: 3"]
