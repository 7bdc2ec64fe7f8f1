import csv
import io
import json
from dataclasses import replace

import pytest

import engine
from engine import curation
from engine.annotations import remarks
from engine.browsing.passages import passage_at
from engine.browsing.units import all_units, unit_at
from engine.errors import LexmapError
from engine.evaluation import answers, invitations, items, outcomes, studies
from engine.pipeline.point_map import with_map
from engine.study.blinding import plain, set_order
from engine.study.design import Design
from engine.workspace.purged import Purged


def create(workspace, **rules):
    return items.create(workspace, items.labellers_on(workspace.run()), Design(**{"units": 4} | rules))


def enrol(study, *names):
    return [invitations.holder(study.workspace, invitations.invite(study.workspace, name, study.id)) for name in names]


def send(study, evaluator, item, field, value, position=0, round=1):
    change = {"field": field, "value": value, "set": position}
    return answers.answer(study.workspace, evaluator, round, item, change)


def rate(study, evaluator, item, ratings, round=1):
    """`ratings` are in the methods' order."""
    for position, method in enumerate(set_order(study.items[item - 1], evaluator.secret)):
        send(study, evaluator, item, "rating", ratings[method], position, round)
    assert send(study, evaluator, item, "best", -1, round=round)


def raw(study):
    return list(csv.DictReader(io.StringIO(outcomes.raw_table(study).decode("utf-8-sig"))))


def test_items_are_seeded_even_and_frozen(workspace):
    study = create(workspace, units=12)
    sets = [item.sets for item in study.items]
    assert len({first.path.count("(") for first, _ in sets}) > 1
    assert all(len(a.labels) == len(b.labels) >= 3 and a.excerpts == b.excerpts for a, b in sets)
    remarks.adopt_labels(workspace.run(), sets[0][0].path, ["one", "two", "three"])
    assert [item.sets for item in create(workspace, units=12).items] == sets
    assert [item.sets for item in create(workspace, units=12, seed=1).items] != sets

    engine.tune(workspace, seed=5)
    assert studies.load(workspace, study.id).items == study.items
    with pytest.raises(LexmapError, match="A study uses run"):
        curation.delete_run(workspace, study.methods[0].run)


def test_across_runs_each_set_has_its_own_unit_s_passages(workspace):
    runs = [workspace.run(), engine.tune(workspace, seed=3, segment_size=900)]
    study = items.create(workspace, items.runs_as_methods(runs), Design(units=5))
    assert len(study.items) == 5
    for item in study.items:
        assert item.overlap >= items.LEAST_OVERLAP
        for run, label_set in zip(runs, item.sets, strict=True):
            assert all(passage_at(run, *excerpt[:3]).unit.startswith(label_set.path) for excerpt in label_set.excerpts)


def test_methods_that_do_not_differ_are_refused(workspace):
    run = workspace.run()
    for methods in (items.labellers_on(run, ["literal"]), items.runs_as_methods([run, run])):
        with pytest.raises(LexmapError, match="different labellers or runs"):
            items.create(workspace, methods, Design())
    with pytest.raises(LexmapError, match="same labels"):
        items.create(workspace, items.runs_as_methods([run, engine.tune(workspace)]), Design())


def test_orders_are_each_evaluator_s_own_and_ratings_reach_their_method(workspace):
    study = create(workspace, units=20)
    panel = enrol(study, "Ana", "Ben", "Chloe")
    assert len({str(answers.overview(workspace, one)["items"]) for one in panel}) == 3
    for evaluator in panel:
        for item in (item for item in study.items if item.sets[0] != item.sets[1]):
            shown = answers.show_item(workspace, evaluator, 1, item.number)["sets"]
            for position, one in enumerate(shown):
                is_first = one["labels"] == list(map(plain, item.sets[0].labels))
                send(study, evaluator, item.number, "rating", 5 if is_first else 1, position)
                if is_first:
                    send(study, evaluator, item.number, "best", position)
    study = studies.close_round(study)
    first, second = study.results.comparisons[0].methods
    assert (first.rating.value, first.preferred.value, second.rating.value) == (5, 1, 1)
    assert {row["position"] for row in raw(study) if row["rating"] == "5"} == {"1", "2"}


def test_labels_look_alike():
    assert plain("Free Movement of Goods") == plain("free movement of goods")
    assert plain("Exempt from VAT") == "exempt from VAT"


def test_no_label_is_sent_before_its_step_and_no_step_is_done_twice(workspace):
    study = create(workspace, descriptors=True, intruder=True)
    item = next(item for item in study.items if item.sets[0].intruder)
    for evaluator in enrol(study, "Ana", "Ben"):

        def shown(evaluator=evaluator):
            return answers.show_item(workspace, evaluator, 1, item.number)

        assert shown().keys().isdisjoint({"sets", "lineup"})
        with pytest.raises(LexmapError, match="earlier step"):
            send(study, evaluator, item.number, "rating", 3)
        send(study, evaluator, item.number, "descriptors", "=1+1")
        assert shown()["descriptors"] == ["=1+1"]
        send(study, evaluator, item.number, "described", True)
        with pytest.raises(LexmapError, match="handed in"):
            send(study, evaluator, item.number, "descriptors", "copied")

        assert "sets" not in shown()
        real = {plain(label) for label_set in item.sets for label in label_set.labels}
        (intruder,) = (n for n, label in enumerate(shown()["lineup"]) if label not in real)
        for _ in range(2):
            send(study, evaluator, item.number, "suspect", intruder)
        with pytest.raises(LexmapError, match="only once"):
            send(study, evaluator, item.number, "suspect", -1)
        rate(study, evaluator, item.number, (4, 2))
    study = studies.close_round(study)
    assert [(task.found, task.trials) for task in study.results.tasks] == [(1, 1), (1, 1)]
    assert {row["descriptors"] for row in raw(study)} == {"\t=1+1"}


@pytest.mark.parametrize(
    "change",
    [("rating", 6), ("rating", True), ("rating", "3"), ("rating", 3, 2), ("rating", 3, -1), ("best", 2), ("strike", 99),
     ("comment", "x" * 5001), ("comment", None), ("keep", True), ("suspect", 0), (["rating"], 1)],
)  # fmt: skip
def test_an_answer_that_does_not_fit_is_refused_and_saves_nothing(workspace, change):
    study = create(workspace, units=2)
    (ana,) = enrol(study, "Ana")
    with pytest.raises(LexmapError):
        send(study, ana, 1, *change)
    assert not answers.overview(workspace, ana)["begun"]


def test_rounds(workspace):
    study = create(workspace, units=2, rounds=2)
    ana, ben = enrol(study, "Ana", "Ben")
    with pytest.raises(LexmapError, match="Nobody has finished"):
        studies.close_round(study)
    for evaluator, disputed in ((ana, 1), (ben, 5)):
        rate(study, evaluator, 1, (4, 4))
        rate(study, evaluator, 2, (disputed, 4))
    with pytest.raises(LexmapError, match="stay private"):
        outcomes.raw_table(study)
    assert studies.close_round(study, 1).asked == [2]

    for late, message in (
        (lambda: studies.close_round(study, 1), "Round 1 is not open"),
        (lambda: send(study, ana, 2, "rating", 3), "not open any more"),
        (lambda: send(study, ana, 1, "rating", 3, round=2), "not part of this round"),
        (lambda: enrol(study, "Chloe"), "panel is fixed"),
    ):
        with pytest.raises(LexmapError, match=message):
            late()
    assert send(study, ana, 2, "keep", True, round=2)
    assert {row["round"] for row in raw(studies.load(workspace))} == {"1"}
    study = studies.close_round(study)
    assert (study.ending, study.asked, study.results.rounds[1].carried) == ("rounds", [], 1)
    assert [(one.name, one.done, one.asked) for one in study.panel()] == [("Ana", 1, 1), ("Ben", 0, 1)]
    assert sum(row["final"] == "1" for row in raw(study)) == 2 * 2 * 2
    json.dumps(outcomes.as_json(study), allow_nan=False)


def test_finishing_drops_a_round_that_nobody_answered(workspace):
    study = create(workspace, units=2)
    rate(study, *enrol(study, "Ana"), 1, (4, 2))
    study = studies.close_round(studies.close_round(study), finish=True)
    assert (study.closed_rounds, study.ending) == (1, "facilitator")


def test_a_purge_takes_passages_and_vanished_terms_out(workspace):
    study = create(workspace, units=3, passages=1)
    (ana,) = enrol(study, "Ana")
    before = study.items[0].sets[0]
    document, term = before.excerpts[0].document, before.labels[0]
    send(study, ana, 1, "comment", f"Why {term.upper()}?")
    rate(study, ana, 1, (4, 2))
    studies.forget(workspace, Purged([workspace.documents.entry(document)], [term]))

    study = studies.close_round(study)
    assert study.items[0].sets[0] == replace(before, excerpts=(), labels=("", *before.labels[1:]))
    assert 1 not in study.asked
    assert document not in json.dumps(outcomes.as_json(study))
    assert {(row["rating"], row["comment"]) for row in raw(study)} & {("4", "Why [removed]?"), ("2", "Why [removed]?")}


def test_deleting_a_study_ends_its_links_and_frees_its_run(workspace):
    study = create(workspace)
    run, token = workspace.run(), invitations.invite(workspace, "Ana", study.id)
    send(study, invitations.holder(workspace, token), 1, "rating", 3)
    studies.delete(study)
    assert invitations.holder(workspace, token) is None
    assert not workspace.database.rows("SELECT * FROM study_answers")
    engine.tune(workspace, seed=2)
    curation.delete_run(workspace, run.id)


def test_a_second_invitation_is_refused_in_words_that_suit_the_browser_too(workspace):
    study = create(workspace)
    with pytest.raises(LexmapError, match="Ana was invited before") as refused:
        enrol(study, "Ana", "Ana")
    assert "--" not in str(refused.value)


def test_a_study_of_points_leaves_out_what_is_set_aside(workspace):
    run = with_map(workspace.run(), "points")
    study = items.create(workspace, items.labellers_on(run), Design(units=60), kind="points")
    asides = tuple(unit.path for unit in engine.show(run) if unit.is_aside)
    assert asides and len(study.items) > 20
    assert not [item for item in study.items if item.sets[0].path.startswith(asides)]


def test_a_rejected_word_of_an_agreed_phrase_is_only_ignored_on_request(workspace, monkeypatch):
    study = create(workspace, units=2)
    verdict = outcomes.Agreed(1, study.methods[0], "(1,1)", ["processing activities", "controller"], True, "Data")
    monkeypatch.setattr(outcomes, "agreed", lambda study: [verdict])
    monkeypatch.setattr(outcomes, "rejected", lambda study: ["Activity", "digital", "processing"])
    assert outcomes.needed(study) == dict.fromkeys(["Activity", "processing"], "processing activities")
    assert outcomes.ignore(study) == ["digital"]
    assert outcomes.ignore(study, ["processing"]) == ["processing"]


def test_adopted_labels_take_a_title_away_only_if_they_leave_it_out(workspace):
    run = workspace.run()
    units = {unit.path: unit for unit in all_units(run) if len(unit.labels) > 3 and not unit.kind}
    texts = {path: [label.text for label in unit.labels] for path, unit in units.items()}
    heads = {path: unit.title.partition(";")[0].casefold() for path, unit in units.items()}
    unjudged = next(path for path in units if heads[path] not in map(str.casefold, texts[path]))
    struck = next(path for path in units if heads[path] == texts[path][0].casefold())
    remarks.adopt_labels(run, unjudged, texts[unjudged][:3])
    remarks.adopt_labels(run, struck, texts[struck][1:4])
    assert unit_at(run, unjudged).title == units[unjudged].title
    assert unit_at(run, struck).title.casefold() == texts[struck][1].casefold()
