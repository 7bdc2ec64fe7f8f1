"""What is taken from a study: its raw answers, and labels for the map and the ontology."""

import json
from collections.abc import Collection, Iterator
from dataclasses import asdict
from typing import Any, NamedTuple

from engine.annotations import remarks
from engine.annotations.overlays import overlays
from engine.browsing.units import unit_at
from engine.editing.working_copy import ignore_terms
from engine.errors import LexmapError
from engine.evaluation.invitations import guests
from engine.evaluation.studies import Study
from engine.formats.tables import write_table
from engine.som.paths import parse_path
from engine.study import consensus
from engine.study.answers import NEITHER, Mark, pseudonym
from engine.study.blinding import REMOVED, set_order
from engine.study.descriptors import split_descriptors, stems
from engine.study.design import LabelSet, Method
from engine.workspace.workspace import Run

COLUMNS = (
    "round", "item", "evaluator", "method", "run", "unit", "position", "labels", "rating", "counted", "final",
    "preferred", "struck", "comment", "cannot_judge", "reason", "descriptors", "intruder", "intruder_found", "saved",
)  # fmt: skip


class Agreed(NamedTuple):
    item: int
    method: Method
    path: str
    labels: list[str]
    has_consensus: bool
    """Whether the panel agreed on every set of the item, and not only on this one."""
    title: str
    """The unit's computed title in the method's run."""


def raw_rows(study: Study) -> Iterator[dict[str, Any]]:
    """One for each set that an evaluator touched in a closed round. Evaluators appear under their pseudonyms."""
    secrets = {guest.number: guest.secret for guest in guests(study.workspace, study.id)}
    responses = study.responses()
    final = {
        (response.round, response.item, response.evaluator)
        for listed in consensus.by_item(responses).values()
        for response in consensus.standing(listed, study.closed_rounds).values()
    }
    for round, number, evaluator, answer, saved in responses:
        item = study.items[number - 1]
        order = set_order(item, secrets[evaluator])
        for index, (method, label_set, mark) in enumerate(zip(study.methods, item.sets, answer.marks, strict=True)):
            preferred = {None: None, NEITHER: "neither", index: "yes"}.get(answer.best, "no")
            yield {
                "round": round, "item": number, "evaluator": pseudonym(evaluator), "method": method.name,
                "run": method.run, "unit": label_set.path, "position": order.index(index) + 1,
                "counted": int(answer.rated), "final": int((round, number, evaluator) in final),
                "preferred": preferred, "cannot_judge": int(answer.cannot_judge), "reason": answer.reason,
                "saved": saved, **_mark_cells(label_set, mark),
            }  # fmt: skip


def _mark_cells(label_set: LabelSet, mark: Mark) -> dict[str, Any]:
    labels, probed = [label or REMOVED for label in label_set.labels], mark.suspect is not None
    return {
        "labels": "; ".join(labels),
        "rating": mark.rating,
        "struck": "; ".join(labels[index] for index in mark.struck),
        "comment": mark.comment,
        "descriptors": "; ".join(split_descriptors(mark.descriptors)),
        "intruder": label_set.intruder if probed else None,
        "intruder_found": int(mark.suspect == len(labels)) if probed else None,
    }


def raw_table(study: Study, format: str = "csv") -> bytes:
    if not study.closed_rounds:
        raise LexmapError("Answers stay private while their round is open. Close the first round, then export.")
    return write_table(COLUMNS, raw_rows(study), format)


def as_json(study: Study) -> dict[str, Any]:
    """The design and items, and once a round is closed the results and answers."""
    return {
        "id": study.id, "name": study.name, "created": study.created, "design": asdict(study.design),
        "methods": [method._asdict() for method in study.methods], "closings": study.closings, "ending": study.ending,
        "items": [asdict(item) for item in study.items],
        "results": asdict(study.results) if study.closed_rounds else None, "answers": list(raw_rows(study)),
    }  # fmt: skip


def agreed(study: Study) -> list[Agreed]:
    found = []
    for item, answers in study.judged:
        if verdict := consensus.agreed_labels(item, answers, study.design):
            method, labels = verdict
            settled = consensus.settled(answers, study.design)
            path, run = item.sets[method].path, study.workspace.run(study.methods[method].run, study.map)
            found.append(Agreed(item.number, study.methods[method], path, labels, settled, _title(run, path)))
    return found


def _title(run: Run, path: str) -> str:
    """It is "" for a unit that a purge has emptied."""
    is_there = parse_path(path)[:-1] in run.hierarchy.maps
    return unit_at(run, path, settings=run.settings).title if is_there else ""


def rejected(study: Study) -> list[str]:
    return consensus.rejected_labels(study.judged, study.design)


def needed(study: Study) -> dict[str, str]:
    """The rejected labels that are part of an agreed one, each with such a label: "processing" of "data processing".

    An ignored term labels nothing even inside a phrase, so to ignore these would undo what the panel agreed on.
    """
    kept = [(label, study.items[one.item - 1].language) for one in agreed(study) for label in one.labels]
    return {
        part: whole
        for part in rejected(study)
        for whole, language in reversed(kept)
        if stems(part, language) <= stems(whole, language)
    }


def adopt(study: Study, items: Collection[int] | None = None) -> list[Agreed]:
    """Lays these items' agreed labels over the units that they were judged for. The default is all with consensus."""
    chosen = [one for one in agreed(study) if (one.has_consensus if items is None else one.item in items)]
    with study.workspace.database.transaction():
        for verdict in chosen:
            remarks.adopt_labels(study.workspace.run(verdict.method.run, study.map), verdict.path, verdict.labels)
    return chosen


def adopted(study: Study) -> dict[int, int]:
    """The id of the remark of each item whose agreed labels lie on its unit."""
    lying = {
        (run, remark.path, remark.text): remark.id
        for run in {method.run for method in study.methods}
        for remark in overlays(study.workspace.run(run, study.map), "labels")
    }
    keys = {one.item: (one.method.run, one.path, json.dumps(one.labels)) for one in agreed(study)}
    return {item: lying[key] for item, key in keys.items() if key in lying}


def undo_adoption(study: Study, items: Collection[int] | None = None) -> int:
    """Gives these items' units, by default all, the labels that they had before. Returns their number."""
    with study.workspace.database.transaction():
        chosen = [remark for item, remark in adopted(study).items() if items is None or item in items]
        for remark in chosen:
            remarks.delete(study.workspace, remark)
    return len(chosen)


def ignore(study: Study, labels: Collection[str] | None = None, person: str = "") -> list[str]:
    """Makes these rejected labels, by default all but the `needed`, ignored terms of the ontology's working copy.

    `person` is the editor whose Undo takes that back.
    """
    wanted = set(rejected(study)) - needed(study).keys() if labels is None else labels
    chosen = [label for label in rejected(study) if label in wanted]
    if chosen:
        ignore_terms(study.workspace, chosen, person)
    return chosen
