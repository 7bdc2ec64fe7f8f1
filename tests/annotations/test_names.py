"""Names and adopted labels lie on a unit only while it holds mostly the same text. Otherwise they wait."""

import pytest

import engine
from engine import curation
from engine.annotations import remarks
from engine.annotations.anchors import Anchor, Overlap
from engine.browsing.units import unit_at
from engine.ontology.concepts import Concept, Ontology
from tests.cases import SUBJECTS, Collection, case


@pytest.fixture
def files(tmp_path):
    """Three subjects on three units."""
    return Collection(tmp_path, {f"{n}.txt": case(n) for n in range(12)}, flat="1x3")


def unit_of(run, number):
    return engine.describe(run, f"{number}.txt").placements[0].unit.path


def waiting(run):
    return [remark.text for remark in remarks.names_and_labels(run) if remark.is_waiting]


def name_all(run):
    for number, subject in enumerate(SUBJECTS):
        remarks.rename_unit(run, unit_of(run, number), subject)
    return remarks.titles(run)


def test_the_names_of_units_that_merge_wait_and_stay_in_their_own_run(files):
    first = files.run
    named = name_all(first)
    merged = engine.tune(files.workspace, flat="1x2")
    (alone,) = remarks.titles(merged).values()
    assert sorted([alone, *waiting(merged)]) == sorted(SUBJECTS)
    both = {remark.nearest for remark in remarks.names_and_labels(merged) if remark.is_waiting}
    remarks.rename_unit(merged, *both, "Both")
    assert (remarks.titles(first), waiting(first), len(waiting(merged))) == (named, ["Both"], 2)


def test_what_waits_says_what_it_was_about_and_can_be_put_on_a_unit(files):
    first, path = files.run, unit_of(files.run, 1)
    remarks.rename_unit(first, path, "Waste")
    remarks.note_unit(first, path, "Smelly")
    engine.remove(files.workspace, [f"{n}.txt" for n in (1, 4, 7, 10)])
    curation.delete_run(files.workspace, first.id)
    run, other = files.run, unit_of(files.run, 0)
    for remark in remarks.names_and_labels(run) + remarks.notes(run):
        assert remark.is_waiting and set(" ".join(remark.about).lower().split()) & set(SUBJECTS["waste"].split())
        remarks.move(run, remark.id, other)
    assert (remarks.titles(run), waiting(run), remarks.notes(run)[0].path) == ({other: "Waste"}, [], other)


def test_a_childs_name_never_takes_the_place_of_its_parents(workspace):
    run = workspace.run()
    parent = max((unit for unit in engine.show(run) if unit.has_map), key=lambda unit: unit.segments)
    child = max(engine.show(run, parent.path), key=lambda unit: unit.segments)
    remarks.rename_unit(run, parent.path, "Parent")
    remarks.rename_unit(run, child.path, "Child")
    shallow = engine.tune(workspace, tau2=1)
    assert (remarks.titles(shallow), waiting(shallow)) == ({parent.path: "Parent"}, ["Child"])


def test_a_name_stays_while_its_unit_grows_until_most_of_it_is_new(files):
    named = name_all(files.run)
    files.write({f"{n}.txt": case(n) for n in range(12, 24)})
    assert remarks.titles(files.build()) == named
    files.write({f"{n}.txt": case(n) for n in range(24, 30)})
    assert sorted(remarks.titles(files.build()).values()) == sorted(SUBJECTS)  # The map is made afresh.
    files.write({f"{n}.txt": case(n) for n in range(30, 66)})
    assert (remarks.titles(files.build()), waiting(files.run)) == ({}, list(SUBJECTS))


def test_every_step_of_naming_can_be_undone(files):
    run, path = files.run, unit_of(files.run, 0)
    for name in ("First", "Second", "Second", ""):
        remarks.rename_unit(run, path, name)
    shown = []
    while listed := remarks.names_and_labels(run):
        shown.append((remarks.titles(run).get(path), remarks.replaced_text(run.workspace, listed[0].id)))
        remarks.delete(run.workspace, listed[0].id)
    assert shown == [(None, "Second"), ("Second", "First"), ("First", "")]


def test_an_adopted_label_leaves_the_map_when_it_is_ignored(files):
    remarks.adopt_labels(files.run, unit_of(files.run, 0), ["invoice", "audit", "Audit trail"])
    enriched = engine.enrich(files.workspace, Ontology((Concept("audit", weight=0),)))
    assert [label.text for label in unit_at(enriched, unit_of(enriched, 0)).labels] == ["invoice"]


def test_a_remark_is_never_followed_into_the_other_map(files):
    remarks.note_unit(files.run, unit_of(files.run, 0), "On a subject")
    name_all(files.run)
    points = files.build(map="points")
    assert (remarks.names_and_labels(points), [(n.path, n.map) for n in remarks.notes(points)]) == (
        [],
        [(None, "subjects")],
    )


def test_any_set_of_segments_can_be_an_anchor(files):
    top = files.run.hierarchy.top
    anchor = Anchor.of(files.run, top.rows[top.members < 2])
    held, scores = Overlap(files.run, anchor).shares(top.rows, top.members // 2, 2)
    assert (held.tolist(), scores.tolist()) == ([1, 0], [1, 0])


def test_a_note_cannot_be_emptied_but_a_comment_can(files):
    note, passage = files.note("1.txt"), remarks.collect(files.workspace, files.entry("1.txt").id, 0, 9)
    with pytest.raises(engine.LexmapError, match="choose Delete"):
        remarks.edit(files.workspace, note, " ")
    remarks.edit(files.workspace, passage, "")
    assert files.notes() == {"1.txt": "1.txt"}
