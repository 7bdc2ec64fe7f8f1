import pytest

import engine
from engine import limits
from engine.annotations import remarks
from engine.browsing.passages import collected, passages, typical
from engine.browsing.units import unit_at
from tests import small

SUBJECTS = {
    "tax": "The taxable person deducts input tax on the invoice, and the revenue authority refunds the excess credit.",
    "waste": "The landfill operator buries hazardous waste, and the leachate pollutes the groundwater of the valley.",
    "pay": "The employer pays the pregnant worker less wages, and dismisses her during maternity leave.",
}


@pytest.fixture
def run(tmp_path):
    """Three subjects with no word in common, so that any map keeps them apart."""
    texts = {f"{name}{n}.txt": f"{text}\n\n" * (30 + n) for name, text in SUBJECTS.items() for n in range(4)}
    return small.build(small.write(tmp_path / "d", texts), tmp_path / "w", flat="2x2")


def unit_of(run, subject):
    return engine.describe(run, f"{subject}0.txt").placements[0].unit.path


@pytest.mark.parametrize(
    "changes", [{"seed": 7, "flat": "1x4"}, {"segment_size": 400, "flat": "3x2"}, {"segment_size": 0}, {"flat": ""}]
)
def test_remarks_follow_their_content_into_a_fresh_run(run, changes):
    for subject in SUBJECTS:
        remarks.rename_unit(run, unit_of(run, subject), subject.upper())
    remarks.note_unit(run, unit_of(run, "waste"), "Smelly")
    remarks.adopt_labels(run, unit_of(run, "pay"), ["wages", "equality"])
    (passage,) = passages(run, typical(run, unit_of(run, "tax")).rows[:1])
    remarks.collect(run.workspace, passage.document.id, passage.start, passage.end)

    later = engine.tune(run.workspace, **changes)

    def subjects_on(path):
        return {p.document.file[:-5] for p in passages(later, typical(later, path).rows)}

    assert {title: subjects_on(path) for path, title in remarks.titles(later).items()} == {
        s.upper(): {s} for s in SUBJECTS
    }
    assert [subjects_on(note.path) for note in remarks.notes(later)] == [{"waste"}]
    (path,) = remarks.adopted_labels(later)
    assert ([label.text for label in unit_at(later, path).labels], subjects_on(path)) == (
        ["wages", "equality"],
        {"pay"},
    )
    kept = collected(later, *remarks.reading_list(later))
    assert (kept.text, subjects_on(kept.unit)) == (passage.text, {"tax"})


def test_a_note_whose_unit_is_gone_is_still_listed(run):
    remarks.note_unit(run, unit_of(run, "waste"), "Smelly")
    engine.remove(run.workspace, [f"waste{n}.txt" for n in range(4)])
    assert [(note.text, note.path) for note in remarks.notes(run.workspace.run())] == [("Smelly", None)]


def test_a_rename_is_replaced_from_a_later_run_and_can_be_taken_back(run):
    remarks.rename_unit(run, unit_of(run, "tax"), "First")
    later = engine.tune(run.workspace, seed=7, flat="1x4")
    remarks.rename_unit(later, unit_of(later, "tax"), "  Second\nname ")
    assert unit_at(run, unit_of(run, "tax")).title == "Second name"
    remarks.rename_unit(run, unit_of(run, "tax"), "")
    assert unit_at(later, unit_of(later, "tax")).title_source == "text"


def test_notes_are_each_persons_own(run):
    workspace, document = run.workspace, run.entries[0].id
    note = remarks.note_document(workspace, document, "Mine", "reader 1")
    with pytest.raises(engine.LexmapError, match="nothing was saved"):
        remarks.edit(workspace, note, "Stolen")
    remarks.delete(workspace, note)
    assert (remarks.notes(run), remarks.notes(run, "reader 1")[0].text) == ([], "Mine")
    remarks.edit(workspace, note, "Changed", "reader 1")
    assert remarks.notes(run, "reader 1")[0].text == "Changed"
    assert remarks.collect(workspace, document, 0, 9) == remarks.collect(workspace, document, 0, 9)


def test_remarks_that_cannot_be_kept_are_refused(run):
    workspace, entry = run.workspace, run.entries[0]
    for attempt, cause in (
        (lambda: remarks.note_unit(run, "(1,1)", " "), "empty"),
        (lambda: remarks.note_unit(run, "(9,9)", "Hm"), "no unit"),
        (lambda: remarks.note_unit(run, "(1,1)", "x" * (limits.REMARK_CHARACTERS + 1)), "Split"),
        (lambda: remarks.note_document(workspace, "none", "Hm"), "no document"),
        (lambda: remarks.collect(workspace, entry.id, 0, entry.length + 1), "not in the document"),
    ):
        with pytest.raises(engine.LexmapError, match=cause):
            attempt()
    assert remarks.notes(run) == []
