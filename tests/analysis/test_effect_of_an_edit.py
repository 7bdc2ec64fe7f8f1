"""An edit or an addition changes what it touches, on either map, and leaves the rest alone."""

import numpy as np
import pytest

import engine
from engine.browsing.units import all_units
from engine.ontology.concepts import Concept, Ontology
from engine.pipeline.point_map import with_map
from engine.som.paths import format_path
from tests.small import build, judgments, placement

both_maps = pytest.mark.parametrize("map", ["subjects", "points"])


def names(run):
    return {unit.path: (unit.title, unit.region, [label.text for label in unit.labels]) for unit in all_units(run)}


def deepest_units(run):
    return [run.hierarchy.unit_of(row) for row in range(len(run.space.segments))]


@both_maps
@pytest.mark.parametrize("weight", [0, 1, 9])
def test_a_concept_that_occurs_nowhere_moves_no_segment_and_changes_no_title(workspace, map, weight):
    before = workspace.run()
    after = engine.enrich(workspace, Ontology((Concept("xylophone", weight=weight),)), map=map)
    before = with_map(before, map)
    assert after.id != before.id
    assert placement(after) == placement(before)
    assert names(after) == names(before)


@both_maps
def test_it_does_not_either_after_other_edits_and_added_documents(tmp_path, map):
    workspace = build(judgments(tmp_path / "documents", 0, 20), tmp_path / "w").workspace
    concepts = (Concept("worker", weight=6), Concept("tax", weight=0))
    engine.enrich(workspace, Ontology(concepts, {"costs": 0.5}))
    before = with_map(build(judgments(tmp_path / "documents", 20, 26), workspace), map)
    after = engine.enrich(workspace, Ontology((Concept("xylophone", weight=9), *concepts), {"costs": 0.5}), map=map)
    assert (before.record.mode, after.record.mode) == ("extended", "warm")
    assert (placement(after), names(after)) == (placement(before), names(before))


@both_maps
def test_only_the_documents_that_have_a_concept_can_move(workspace, map):
    before = with_map(workspace.run(), map)
    after = engine.enrich(workspace, Ontology((Concept("proportionate", weight=20),)), map=map)
    documents = after.space.segments.documents
    holders = documents[after.space.column(after.space.first_concept)[0]]
    moved = np.array([old != new for old, new in zip(deepest_units(before), deepest_units(after), strict=True)])
    assert moved.any() and set(documents[moved]) <= set(holders)

    rows = np.flatnonzero(np.isin(documents, holders))
    touched = {format_path(run.hierarchy.unit_of(row)[:1]) for run in (before, after) for row in rows}
    old, new = ({u.path: (u.title, u.labels) for u in engine.show(run) if u.segments} for run in (before, after))
    assert (alone := old.keys() - touched) and all(old[path] == new[path] for path in alone)


@both_maps
def test_added_documents_move_nothing_and_leave_the_titles(tmp_path, map):
    before = with_map(build(judgments(tmp_path / "documents", 0, 60), tmp_path / "w"), map)
    after = with_map(build(judgments(tmp_path / "documents", 60, 66), before.workspace), map)
    assert placement(after).items() >= placement(before).items()
    old, new = ({unit.path: unit.title for unit in engine.show(run) if unit.segments} for run in (before, after))
    assert sum(title != new[path] for path, title in old.items()) <= len(old) / 10


def test_a_map_that_its_collection_has_outgrown_is_made_afresh(tmp_path):
    notices, folder = [], tmp_path / "documents"
    workspace = build(judgments(folder, 0, 1), tmp_path / "w").workspace
    grown = build(judgments(folder, 1, 20), workspace, notify=notices.append)
    assert placement(grown) == placement(build(folder, tmp_path / "at once"))
    assert any("outgrown" in notice.text for notice in notices)
    modes = [build(judgments(folder, end - 7, end), workspace).record.mode for end in (27, 34, 41, 48)]
    assert modes == ["extended", "extended", "fresh", "extended"]


@both_maps
@pytest.mark.parametrize("weight", [1, 6])
def test_a_new_name_for_the_same_entries_moves_nothing_and_changes_only_that_name(workspace, map, weight):
    before, after = (
        engine.enrich(workspace, Ontology((Concept(name, ("worker", "proportionate"), weight=weight),)), map=map)
        for name in ("Xylophone", "Vibraphone")
    )
    assert placement(after) == placement(before)
    assert any("Xylophone" in unit.title for unit in all_units(before))
    renamed = [unit.title.replace("Xylophone", "Vibraphone") for unit in all_units(before)]
    assert [unit.title for unit in all_units(after)] == renamed


def test_a_concept_does_not_retitle_the_units_below_one_that_it_titles(workspace):
    before = workspace.run()
    tops = [unit for unit in engine.show(before) if unit.has_map and not unit.kind]
    concepts = {unit.path: unit.title.partition(";")[0] for unit in tops}
    after = engine.enrich(workspace, Ontology(tuple(map(Concept, set(concepts.values())))))
    for path, concept in concepts.items():
        for old, new in zip(engine.show(before, path), engine.show(after, path), strict=True):
            assert old.title.startswith(concept) or not new.title.startswith(concept) or old.segments != new.segments


def test_the_name_of_a_removed_concept_does_not_stay_as_a_title_because_it_is_a_word_too(workspace):
    named = engine.enrich(workspace, Ontology((Concept("Controller", ("personal data",)),)))
    assert "Controller" in {unit.title for unit in engine.show(named)}
    assert "Controller" not in {unit.title for unit in engine.show(engine.enrich(workspace, Ontology()))}
