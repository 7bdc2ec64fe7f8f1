import pytest

import engine
from engine import curation
from engine.operations import preview as fresh
from engine.som.hierarchy import Grower
from engine.tuning import previews as unsaved_runs
from explorer.previews import HELD, Previews, preview_request
from explorer.resources import SAMPLE_DATA
from tests.small import placement


@pytest.fixture(scope="module")
def previews():
    held = Previews()
    yield held
    held.close()


def ask(previews, base, session="one", **changes):
    return previews.ask(session, base, base.settings.changed(changes))


def whole(previews, base, **changes):
    preview = ask(previews, base, **changes)
    previews.wait(preview, True, 60)
    assert preview.is_whole
    return preview


@pytest.mark.parametrize("changes", [{"tau1": 0.1}, {"segment_size": 900}])
def test_a_preview_changes_nothing_until_the_very_same_is_kept(previews, workspace, changes):
    base = workspace.run()
    with workspace.locked():  # As during a build.
        preview = whole(previews, base, **changes)
    assert [record.id for record in workspace.runs()] == [base.id]
    assert engine.show(preview.run) == engine.show(fresh(base, changes))
    kept = workspace.save(preview.run, "Kept")
    assert (kept.record.parent, workspace.current) == (base.id, kept.id)
    assert placement(kept) == placement(preview.run)
    assert len(engine.search(kept, "worker").rows)


def test_the_top_map_comes_first_with_its_labels(sample_run):
    settings = sample_run.settings.changed({"tau1": 0.1})
    top, rest = unsaved_runs.updates(preview_request(sample_run, settings), with_space=False)
    assert list(top.hierarchy.maps) == [path for _, path in top.labels] == [()]
    assert len(rest.hierarchy.maps) == len(rest.labels) > 1


def test_a_newer_request_cancels_only_the_same_sessions_older_one(previews, sample_run):
    slow = {"training": "online", "max_depth": 2}
    others = ask(previews, sample_run, "two", **slow)
    older = ask(previews, sample_run, tau1=0.11, **slow)
    whole(previews, sample_run, tau1=0.12)
    assert (older.job.state, previews.worker.wait(others.job).state) == ("cancelled", "done")


def test_new_labels_need_no_training_on_a_warm_run_or_on_a_preview(previews, workspace, monkeypatch):
    warm = engine.enrich(workspace, SAMPLE_DATA / "ontologies" / "eu-law.csv")
    relabelled = workspace.save(whole(previews, warm, label_count=2).run)
    assert (relabelled.record.mode, relabelled.record.hierarchy) == ("warm", warm.record.hierarchy)
    assert max(len(unit.labels) for unit in engine.show(relabelled)) == 2

    unsaved, submitted, submit = whole(previews, warm, tau1=0.1), [], previews.worker.submit
    monkeypatch.setattr(previews.worker, "submit", lambda *args, **key: submitted.append(args) or submit(*args, **key))
    assert placement(whole(previews, warm, tau1=0.1, labeller="literal").run) == placement(unsaved.run)
    ((_, function, *arguments),) = submitted
    list(function(*arguments))  # Like the worker, this process now holds the space of the first preview.
    monkeypatch.delattr(Grower, "fresh")
    assert list(function(*arguments))[-1].hierarchy is unsaved.run.hierarchy


def test_only_the_latest_are_held_and_none_whose_base_is_gone(previews, workspace):
    base = workspace.run()
    first, *_, last = (whole(previews, base, label_count=20 + count) for count in range(HELD + 1))
    assert previews.find(last.id) is last
    assert not first.job.partials
    engine.tune(workspace, tau1=0.2)
    curation.delete_run(workspace, base.id)
    for gone in (first, last):
        with pytest.raises(engine.LexmapError, match="made way"):
            previews.find(gone.id)


def test_a_failure_is_told_once_and_then_tried_again(previews, sample_run):
    failing = ask(previews, sample_run, max_share=1e-9)
    with pytest.raises(engine.LexmapError, match="No term"):
        previews.wait(failing, False, 60)
    assert ask(previews, sample_run, max_share=1e-9) is not failing
