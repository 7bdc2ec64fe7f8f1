"""Stored Delphi studies, as their facilitator handles them."""

import json
import re
import sqlite3
from collections.abc import Collection
from dataclasses import asdict, dataclass, replace
from datetime import UTC, datetime
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from engine.errors import LexmapError
from engine.study import consensus
from engine.study.answers import Answer, Response, pseudonym
from engine.study.blinding import REMOVED
from engine.study.design import Design, Item, Method
from engine.workspace.purged import Purged
from engine.workspace.workspace import Workspace

if TYPE_CHECKING:
    from engine.study.results import Results

_SELECT = "SELECT id, name, created, design, population, passed_over, closings, ending, map FROM studies"
ENDINGS = {
    "consensus": "every item reached consensus",
    "purged": "the items without consensus lost their passages in a purge",
    "rounds": "it reached the most rounds allowed",
    "facilitator": "the facilitator ended it early",
}


class Panellist(NamedTuple):
    pseudonym: str
    name: str
    active: bool
    """Whether their link works."""
    done: int
    asked: int
    saved: str


@dataclass(frozen=True)
class Study:
    """As it stood when it was loaded."""

    workspace: Workspace
    id: int
    name: str
    created: str
    design: Design
    population: int
    passed_over: int
    closings: list[str]
    ending: str
    """A key of `ENDINGS`, or "" while a round is open."""
    map: str
    """The hierarchy whose labels are judged."""

    @property
    def closed_rounds(self) -> int:
        return len(self.closings)

    @property
    def open_round(self) -> int | None:
        return None if self.ending else self.closed_rounds + 1

    @property
    def state(self) -> str:
        if self.ending:
            return f"Ended after round {self.closed_rounds}: {ENDINGS[self.ending]}"
        return f"Round {self.open_round} of at most {self.design.rounds} is open"

    @cached_property
    def methods(self) -> list[Method]:
        sql = "SELECT name, run, labeller, provenance FROM study_methods WHERE study = ? ORDER BY number"
        return [Method(*row) for row in self.workspace.database.rows(sql, self.id)]

    @cached_property
    def items(self) -> list[Item]:
        sql = "SELECT content FROM study_items WHERE study = ? ORDER BY number"
        return [Item.from_json(json.loads(stored)) for stored in self.workspace.database.column(sql, self.id)]

    @cached_property
    def asked(self) -> list[int]:
        """The numbers of the open round's items."""
        return self.workspace.database.column("SELECT number FROM study_items WHERE study = ? AND asked", self.id)

    def responses(self, item: int | None = None) -> list[Response]:
        """Those of closed rounds only. Until then an answer is its evaluator's own."""
        rows = self.workspace.database.rows(
            "SELECT round, item, number, content, saved FROM study_answers JOIN guests ON guests.id = evaluator "
            "WHERE study = ?1 AND round <= ?2 AND item = coalesce(?3, item) ORDER BY round, item, number",
            self.id, self.closed_rounds, item,
        )  # fmt: skip
        return [
            Response(round, item, evaluator, Answer.from_json(json.loads(content)), saved)
            for round, item, evaluator, content, saved in rows
        ]

    @cached_property
    def judged(self) -> list[tuple[Item, list[Answer]]]:
        """Each item with the ratings that stand after the last closed round."""
        grouped = consensus.by_item(self.responses())
        return [(item, consensus.standing_answers(grouped[item.number], self.closed_rounds)) for item in self.items]

    @cached_property
    def results(self) -> "Results":
        from engine.study.results import analyse

        if not self.closed_rounds:
            raise LexmapError("There are no results while the first round is open. Close it first.")
        return analyse(self.design, self.items, self.responses(), self.closed_rounds)

    def panel(self) -> list[Panellist]:
        """How far each evaluator is in the open round, or was in the last."""
        round = self.open_round or self.closed_rounds
        asked = len(self.asked) if self.open_round else self.results.rounds[-1].items
        rows = self.workspace.database.rows(
            "SELECT number, name, digest NOT NULL, total(done AND round = ?), coalesce(max(saved), '') FROM guests "
            "LEFT JOIN study_answers ON guests.id = evaluator WHERE study = ? GROUP BY id ORDER BY id",
            round, self.id,
        )  # fmt: skip
        return [
            Panellist(pseudonym(number), name, bool(active), min(int(done), asked), asked, saved)
            for number, name, active, done, saved in rows
        ]


def studies(workspace: Workspace) -> list[Study]:
    """Oldest first."""
    return [_from_row(workspace, row) for row in workspace.database.rows(f"{_SELECT} ORDER BY id")]


def load(workspace: Workspace, study: int | str | None = None) -> Study:
    """By id or name. With neither, the workspace's only study."""
    if study in (None, ""):
        found = studies(workspace)
        if not found:
            raise LexmapError("This workspace has no study. Make one in Evaluate, or with: lexmap study create")
        if len(found) > 1:
            choices = ", ".join(f"{other.id} ({other.name})" for other in found)
            raise LexmapError(f"This workspace has several studies. Choose one with --study: {choices}.")
        return found[0]
    row = workspace.database.row(
        f"{_SELECT} WHERE ?1 IN (CAST(id AS TEXT), name) ORDER BY CAST(id AS TEXT) = ?1 DESC, id DESC",
        str(study),
    )
    if row is None:
        raise LexmapError(f'There is no study "{str(study)[:40]}". Evaluate and `lexmap study status` list them.')
    return _from_row(workspace, row)


def close_round(study: Study, round: int | None = None, finish: bool = False) -> Study:
    """Opens the next round with the items that lack consensus, or ends the study. Gives it as it then stands.

    `round` is the one that the caller means, so that a second click cannot close the next. With `finish` no round
    follows, and a later round that nobody has answered is dropped.
    """
    workspace = study.workspace
    with workspace.database.transaction():
        study = load(workspace, study.id)
        if study.ending:
            raise LexmapError("This study has ended. Export its results, or make a new study.")
        if round not in (None, study.open_round):
            raise LexmapError(f"Round {round} is not open: round {study.open_round} is. Look at the study again.")
        closed = replace(study, closings=[*study.closings, f"{datetime.now(UTC):%Y-%m-%dT%H:%M:%SZ}"])
        if not any(r.round == study.open_round and (r.answer.rated or r.answer.done) for r in closed.responses()):
            if not (finish and study.closed_rounds):
                other = "end the study without it" if study.closed_rounds else "delete the study"
                raise LexmapError(f"Nobody has finished an item in round {study.open_round}. Wait, or {other}.")
            closed = study
        unsettled = [item for item, answers in closed.judged if not consensus.settled(answers, study.design)]
        left = [item.number for item in unsettled if item.readable]
        last = closed.closed_rounds >= study.design.rounds
        reasons = {"consensus": not unsettled, "purged": not left, "rounds": last, "facilitator": finish}
        ending = next((name for name, holds in reasons.items() if holds), "")
        workspace.database.write(
            "UPDATE studies SET closings = ?, ending = ? WHERE id = ?", json.dumps(closed.closings), ending, study.id
        )
        workspace.database.write(
            "UPDATE study_items SET asked = number IN (SELECT value FROM json_each(?)) WHERE study = ?",
            json.dumps([] if ending else left), study.id,
        )  # fmt: skip
    return load(workspace, study.id)


def delete(study: Study) -> None:
    """With its evaluators' links and all their answers."""
    study.workspace.database.write("DELETE FROM studies WHERE id = ?", study.id)


def forget(workspace: Workspace, purged: Purged) -> None:
    """Takes the purged passages out of all studies, and blots out the terms that no other document has.

    Ratings stay. An item that is left without passages is not asked again.
    """
    vanished = {term.lower() for term in purged.terms}
    with workspace.database.transaction() as connection:
        for study, number, stored in connection.execute("SELECT study, number, content FROM study_items").fetchall():
            item = Item.from_json(json.loads(stored))
            sets = tuple(
                replace(
                    old,
                    excerpts=tuple(excerpt for excerpt in old.excerpts if excerpt.document not in purged.ids),
                    labels=tuple("" if label.lower() in vanished else label for label in old.labels),
                    intruder="" if old.intruder.lower() in vanished else old.intruder,
                )
                for old in item.sets
            )
            if sets != item.sets:
                item = replace(item, sets=sets, purged=True)
                connection.execute(
                    "UPDATE study_items SET content = ?, asked = asked AND ? WHERE study = ? AND number = ?",
                    (json.dumps(asdict(item)), item.readable, study, number),
                )
        for row, stored in connection.execute("SELECT rowid, content FROM study_answers").fetchall():
            answer = Answer.from_json(json.loads(stored))
            answer.reason = _blotted(answer.reason, vanished)
            for mark in answer.marks:
                mark.comment, mark.descriptors = _blotted(mark.comment, vanished), _blotted(mark.descriptors, vanished)
            connection.execute(
                "UPDATE study_answers SET content = ? WHERE rowid = ?", (json.dumps(asdict(answer)), row)
            )


def _blotted(text: str, terms: Collection[str]) -> str:
    lowered = text.lower()
    for term in sorted((term for term in terms if term and term in lowered), key=len, reverse=True) if text else ():
        text = re.sub(rf"(?<!\w){re.escape(term)}(?!\w)", REMOVED, text, flags=re.IGNORECASE)
    return text


def _from_row(workspace: Workspace, row: sqlite3.Row) -> Study:
    parsed = {"design": Design(**json.loads(row["design"])), "closings": json.loads(row["closings"])}
    return Study(workspace, **(dict(row) | parsed))
