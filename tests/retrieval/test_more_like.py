"""Pasted texts, and rankings that learn from marks. None of it needs a language model."""

import pytest

import engine
from engine.annotations import marks
from engine.browsing.passages import passages
from engine.retrieval.by_subject import find_by_subject
from engine.retrieval.more_like import rows_of
from tests import small

TAX = "May a taxable person deduct input tax on an invoice for the supply of goods?"
AID = "The Commission ordered the recovery of unlawful State aid from the undertaking."
BREAD = "Knead the dough for ten minutes, leave it in a warm kitchen, and bake the loaf until the court is golden."


def tops(paths):
    return {path[: path.index(")") + 1] for path in paths}


@pytest.mark.parametrize("between", ["\n\n", "\n"])
def test_a_draft_on_two_subjects_is_placed_on_both(sample_run, between):
    apart = [find_by_subject(sample_run, text) for text in (TAX, AID)]
    together = find_by_subject(sample_run, TAX + between + AID)
    assert tops(together.units) == tops(apart[0].units) | tops(apart[1].units)
    assert len(tops(together.units)) == 2
    assert {one.nearest.rows[0] for one in apart} <= set(together.nearest.rows[:12])


def test_a_text_that_nothing_is_near_claims_no_unit(sample_run):
    assert find_by_subject(sample_run, BREAD).units == []
    mixed = find_by_subject(sample_run, f"{BREAD}\n\n{TAX}")
    assert (mixed.units, mixed.is_partly_placed) == (find_by_subject(sample_run, TAX).units, True)


def test_marks_move_the_ranking_and_are_not_offered_again(sample_run):
    (tax,), (aid,) = (engine.search(sample_run, words).passages(1) for words in ("deduct input tax", "recovery aid"))

    def about_tax(hits):
        return sum("tax" in passage.text for passage in hits.passages(10))

    both = engine.more_like(sample_run, [tax, aid])
    assert about_tax(engine.more_like(sample_run, [aid], [tax])) < about_tax(both)
    assert (
        about_tax(engine.more_like(sample_run, [tax], [aid])) == about_tax(engine.more_like(sample_run, text=TAX)) == 10
    )
    assert not {tax.id, aid.id} & {passage.id for passage in both.passages(len(both))}
    with pytest.raises(engine.LexmapError, match="nothing to go by"):
        engine.more_like(sample_run, [], [aid])


def test_of_passages_with_the_same_words_those_with_the_same_wording_come_first(tmp_path):
    clause = "The tenant shall not assign the lease, and the landlord may enter the premises. "
    reverse = "The landlord may assign the lease, and the tenant shall not enter the premises. "
    other = "The supplier delivers the goods to the warehouse and issues an invoice each month. "
    texts = {f"{n}.txt": f"{[reverse, clause, *[other] * 4][n % 6]}It has the number {n}." for n in range(60)}
    run = small.build(small.write(tmp_path / "d", texts), tmp_path / "w")
    for text in (clause, reverse):
        assert [text in passage.text for passage in engine.more_like(run, text=text).passages(11)] == [
            *[True] * 10,
            False,
        ]


def test_the_list_has_no_cap(tmp_path):
    clause = "Neither party may assign this agreement without the written consent of the other. "
    other = "The supplier delivers the goods to the warehouse and issues an invoice each month. "
    texts = {f"{n}.txt": f"{other if n % 3 else clause}It has the number {n}." for n in range(750)}
    run = small.build(small.write(tmp_path / "d", texts), tmp_path / "w")
    assert len(engine.more_like(run, text=clause)) == len(find_by_subject(run, clause).nearest.rows) == 250


def test_marks_outlast_a_restart_a_rename_and_other_segments_but_not_a_purge(tmp_path):
    folder, key = small.judgments(tmp_path / "d"), marks.new_key()
    run = small.build(folder, tmp_path / "w")
    first, last = passages(run, [2, len(run.space.segments) - 3])
    for passage, verdict in ((first, False), (first, True), (last, False)):
        marks.set_mark(run, key, passage.document.id, passage.start, passage.end, verdict)
    run.workspace.close()
    (folder / first.document.file).rename(folder / "renamed.txt")
    run = small.build(folder, tmp_path / "w", fresh=True, segment_size=500)
    kept = marks.marks(run, key)
    assert [mark.is_relevant for mark in kept] == [True, False]
    marked = passages(run, rows_of(run, [(kept[0].document, kept[0].start, kept[0].end)]))
    assert {passage.document.file for passage in marked} == {"renamed.txt"}
    assert marked[len(marked) // 2].text in first.text
    assert marks.marks(run, key, "reader 1") == marks.marks(run, marks.new_key()) == []
    engine.remove(run.workspace, "renamed.txt", purge=True)
    assert run.workspace.database.column("SELECT kind FROM remarks") == ["irrelevant"]
    marks.set_mark(run.workspace.run(), key, last.document.id, last.start, last.end, None)
    assert marks.keys(run.workspace) == []
