"""A study as one evaluator takes part in it. All that these functions give may be sent to that evaluator."""

import json
from collections.abc import Mapping
from dataclasses import asdict
from typing import Any

from engine.errors import LexmapError
from engine.evaluation.invitations import Guest
from engine.evaluation.studies import Study, load
from engine.limits import STUDY_TEXT_CHARACTERS
from engine.study.answers import Answer
from engine.study.blinding import BlindItem
from engine.study.design import ANCHORS, QUESTION, Excerpt, Item
from engine.study.sampling import shuffled
from engine.workspace.workspace import Workspace


def overview(workspace: Workspace, evaluator: Guest) -> dict[str, Any]:
    """The open round's items in this evaluator's own order. The study's name is left out: it may name the methods."""
    study = _study(workspace, evaluator)
    sql = "SELECT item FROM study_answers WHERE evaluator = ? AND round = ? AND done"
    done = set(workspace.database.column(sql, evaluator.id, study.open_round))
    return {
        "name": evaluator.name,
        "begun": bool(workspace.database.row("SELECT 1 FROM study_answers WHERE evaluator = ? LIMIT 1", evaluator.id)),
        "round": study.open_round,
        "rounds": study.design.rounds,
        "question": QUESTION,
        "scale": study.design.scale,
        "anchors": ANCHORS,
        "longest": STUDY_TEXT_CHARACTERS,
        "items": [{"number": item, "done": item in done} for item in shuffled(study.asked, evaluator.secret)],
    }


def show_item(workspace: Workspace, evaluator: Guest, round: int, item: int) -> dict[str, Any]:
    def read(excerpt: Excerpt) -> dict[str, str]:
        entry = workspace.documents.entry(excerpt.document)
        text = workspace.documents.text(entry.id)[excerpt.start : excerpt.end]
        return {"title": entry.title, "pinpoint": excerpt.pinpoint, "text": text}

    return _blind_item(_study(workspace, evaluator), evaluator, round, item).show(read)


def answer(workspace: Workspace, evaluator: Guest, round: int, item: int, change: Mapping[str, Any]) -> dict[str, Any]:
    """Applies one change, which is on disk when this returns. Returns whether the item is done, and its choices."""
    with workspace.database.transaction():
        blind = _blind_item(_study(workspace, evaluator), evaluator, round, item)
        blind.change(change)
        workspace.database.write(
            "REPLACE INTO study_answers (evaluator, round, item, done, content) VALUES (?, ?, ?, ?, ?)",
            evaluator.id, round, item, blind.answer.done, json.dumps(asdict(blind.answer)),
        )  # fmt: skip
    return {"done": blind.answer.done, **blind.choices()}


def _study(workspace: Workspace, evaluator: Guest) -> Study:
    assert evaluator.study is not None
    return load(workspace, evaluator.study)


def _blind_item(study: Study, evaluator: Guest, round: int, number: int) -> BlindItem:
    database = study.workspace.database
    if round != study.open_round:
        raise LexmapError(f"Round {round} is not open any more. Reload the page to go on.")
    if number not in study.asked:
        raise LexmapError("That item is not part of this round. Reload the page to go on.")
    item = database.value("SELECT content FROM study_items WHERE study = ? AND number = ?", study.id, number)
    saved = database.value(
        "SELECT content FROM study_answers WHERE (evaluator, round, item) = (?, ?, ?)", evaluator.id, round, number
    )
    return BlindItem(
        study.design, Item.from_json(json.loads(item)), round, evaluator.number, evaluator.secret,
        study.responses(number), Answer.from_json(json.loads(saved)) if saved else None,
    )  # fmt: skip
