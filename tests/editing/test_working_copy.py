from concurrent.futures import ThreadPoolExecutor

import pytest

import engine
from engine.browsing.units import all_units
from engine.editing import synonym_review, working_copy
from engine.editing.concept_hits import concept_mask, hits
from engine.errors import LexmapError
from engine.ontology.concepts import Concept, Ontology
from engine.operations import rerun
from engine.retrieval.full_text import search
from engine.workspace.label_table import labelling

TAX, PAY = Concept("Tax", ("levy",)), Concept("Pay", weight=2)


def concepts(workspace):
    return {row.name: row for row in working_copy.load(workspace).rows.values()}


def set_cell(workspace, name, column, text, seen=None, editor=""):
    with working_copy.editing(workspace, column, editor) as editor:
        editor.set_cell(editor.add(name), column, text, seen)


def applied(workspace, version):
    (run,) = rerun(workspace.path, version)
    return run


@pytest.fixture
def drafted(workspace):
    working_copy.replace_all(workspace, Ontology((TAX, PAY)), "import", "importer")
    return workspace


def test_an_edit_is_saved_at_once_and_dates_the_map(workspace):
    assert not working_copy.load(workspace).pending
    working_copy.ignore_terms(workspace, ["applicant"])
    assert working_copy.load(engine.Workspace(workspace.path)).pending == [(None, Concept("applicant", weight=0))]


def test_a_failed_edit_leaves_nothing_behind(drafted):
    with pytest.raises(LexmapError), working_copy.editing(drafted, "paste") as editor:
        editor.paste([["Fish", "", "", "3"], ["Milk", "", "", "much"]], "concept")
    assert list(concepts(drafted)) == ["Tax", "Pay"]


def test_two_editors_of_one_list_both_keep_their_entries(drafted):
    set_cell(drafted, "Tax", "synonyms", "levy | duty", seen="levy")
    set_cell(drafted, "Tax", "synonyms", "impost", seen="levy")
    assert concepts(drafted)["Tax"].synonyms == ("duty", "impost")


def test_a_weight_that_the_editor_never_saw_is_not_overwritten(drafted):
    set_cell(drafted, "Pay", "weight", "3", seen="2")
    with pytest.raises(LexmapError, match="just set the weight of “Pay” to “3”"):
        set_cell(drafted, "Pay", "weight", "5", seen="2")
    assert concepts(drafted)["Pay"].weight == 3


def test_simultaneous_edits_all_arrive(workspace):
    others = [workspace, engine.Workspace(workspace.path)]
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda n: set_cell(others[n % 2], "Tax", "synonyms", f"word{n}", seen=""), range(12)))
    assert sorted(concepts(workspace)["Tax"].synonyms) == sorted(f"word{n}" for n in range(12))


def test_undo_takes_back_only_ones_own_edits(drafted):
    set_cell(drafted, "Tax", "synonyms", "levy | duty", editor="ann")
    set_cell(drafted, "Tax", "weight", "4", editor="ann")
    set_cell(drafted, "Tax", "synonyms", "levy | duty | impost", editor="bob")
    assert [working_copy.undo(drafted, "ann"), working_copy.undo(drafted, "ann")] == ["weight", "synonyms"]
    assert concepts(drafted)["Tax"] == Concept("Tax", ("levy", "impost"))
    with pytest.raises(LexmapError, match="no edit to undo"):
        working_copy.undo(drafted, "ann")


def test_undo_puts_removed_rows_back_in_their_places(drafted):
    before = working_copy.load(drafted).ontology
    with working_copy.editing(drafted, "merge") as editor:
        editor.merge(["Tax"], "Pay")
    working_copy.undo(drafted)
    assert working_copy.load(drafted).ontology == before


def test_the_draft_follows_an_applied_file_and_keeps_its_own_edits(workspace):
    engine.enrich(workspace, Ontology((TAX, PAY, Concept("Fish"))))
    set_cell(workspace, "Tax", "synonyms", "levy | duty")
    set_cell(workspace, "Pay", "weight", "5")
    engine.enrich(workspace, Ontology((Concept("Tax", ("levy", "impost"), weight=2), Concept("Milk")), {"costs": 0.5}))
    assert working_copy.load(workspace).ontology == Ontology(
        (Concept("Tax", ("levy", "duty", "impost"), weight=2), Concept("Pay", weight=5), Concept("Milk")),
        {"costs": 0.5},
    )


def test_an_edit_made_during_a_rerun_stays_pending(drafted):
    version = working_copy.hand_over(drafted)
    with working_copy.editing(drafted, "remove") as editor:
        editor.delete([editor.find("Pay")])
    applied(drafted, version)
    assert working_copy.load(drafted).pending == [(PAY, None)]


def test_a_rerun_with_nothing_changed_is_the_same_run(drafted):
    first = applied(drafted, working_copy.hand_over(drafted))
    set_cell(drafted, "Pay", "weight", "3")
    set_cell(drafted, "Pay", "weight", "2")
    assert not working_copy.load(drafted).pending
    assert applied(drafted, working_copy.hand_over(drafted)) == first


def test_a_faulty_draft_is_kept_but_not_applied(drafted):
    set_cell(drafted, "Pay", "rule", "Tax AND")
    assert list(working_copy.load(drafted).problems) == ["Pay"]
    assert hits(drafted.run(), working_copy.load(drafted))["Tax"]
    with pytest.raises(LexmapError, match="cannot be applied"):
        working_copy.hand_over(drafted)


def test_restoring_brings_back_the_map_and_sets_edits_aside(drafted):
    bare = drafted.current
    enriched = applied(drafted, working_copy.hand_over(drafted))
    set_cell(drafted, "Fish", "weight", "3")
    assert working_copy.restore(drafted, None)
    assert (drafted.current, working_copy.load(drafted).rows, working_copy.load(drafted).pending) == (bare, {}, [])
    assert [(v.number, v.concepts, v.runs) for v in working_copy.versions(drafted)] == [
        (2, 3, []),
        (1, 2, [enriched]),
        (None, 0, [bare]),
    ]
    assert not working_copy.restore(drafted, 2)
    assert concepts(drafted)["Fish"].weight == 3


def test_hits_need_neither_a_rerun_nor_a_weight(workspace):
    working_copy.ignore_terms(workspace, ["taxable person", "xylophone"])
    run, copy = workspace.run(), working_copy.load(workspace)
    found = search(run, '"taxable person"').mask
    assert found.any()
    assert hits(run, copy) == {"taxable person": found.sum(), "xylophone": 0}
    assert (concept_mask(run, copy, ["taxable person"]) == found).all()


def test_a_suggestion_that_is_accepted_or_rejected_is_not_offered_again(workspace):
    accepted, rejected, *rest = synonym_review.suggestions(workspace.run(), working_copy.load(workspace))
    with working_copy.editing(workspace, "accept") as editor:
        editor.merge([accepted.term], accepted.concept)
    synonym_review.reject(workspace, rejected.term, rejected.concept)
    assert synonym_review.suggestions(workspace.run(), working_copy.load(workspace)) == rest


def test_hits_keep_up_with_edits_and_agree_with_the_rerun(drafted):
    set_cell(drafted, "Taxed goods", "rule", "Tax NEAR/20 goods")
    set_cell(drafted, "Pay", "broader", "Tax")
    before = hits(drafted.run(), working_copy.load(drafted))
    set_cell(drafted, "Tax", "synonyms", "levy | duty")
    after = hits(drafted.run(), working_copy.load(drafted))
    assert after["Taxed goods"] > before["Taxed goods"]
    space = drafted.run(applied(drafted, working_copy.hand_over(drafted))).space
    assert list(after.values()) == [len(space.column(space.first_concept + n)[0]) for n in range(3)]


def test_a_rerun_can_be_shown_before_it_has_stored_the_same_labels_for_the_finer_maps(drafted):
    job = rerun(drafted.path, working_copy.hand_over(drafted))
    early = all_units(drafted.run(next(job)))
    assert not list(job)
    run = engine.Workspace(drafted.path).run()
    assert all(drafted.label_table.load(run.record.hierarchy, labelling(run.settings), p) for p in run.hierarchy.maps)
    assert all_units(run) == early
