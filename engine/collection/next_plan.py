"""How a build maps the collection as it now stands, and what the user is told of that."""

from collections.abc import Iterator, Mapping
from typing import Any

from engine.collection.notices import Notice, Notify, some_of
from engine.collection.somlib_input import applicable, first_settings
from engine.languages.names import language_name
from engine.ontology.concepts import Ontology
from engine.pipeline.languages import joining_model, unjoined
from engine.pipeline.plan import Plan, plan_from, retrains
from engine.workspace.workspace import Workspace

_NO_MODEL = "The language model is not on this machine"


def next_plan(
    workspace: Workspace, changes: Mapping[str, Any], ontology: Ontology | None, fresh: bool, notify: Notify
) -> Plan:
    """The current run's maps are carried on, unless `fresh`, the changed settings or the documents forbid it."""
    documents = workspace.documents.current()
    parent = workspace.run() if workspace.current else None
    settings = applicable(workspace, (parent.settings if parent else first_settings(workspace)).changed(changes))
    kept = parent.record.ontology if parent else None
    version = kept if ontology is None else workspace.ontologies.store(ontology)
    model = joining_model(workspace, documents, parent)
    if not parent or fresh or retrains(parent, settings):
        plan = Plan(workspace, documents, settings, version, "fresh", parent, model=model)
        messages = [*_about_missing_model(plan)]
    else:
        plan = plan_from(parent, documents, settings, version, model)
        messages = [*_why_fresh_unasked(plan), *_about_missing_model(plan)]
    for message in messages:
        notify(Notice(message))
    return plan


def _why_fresh_unasked(plan: Plan) -> Iterator[str]:
    assert plan.parent
    if plan.mode == "fresh" and plan.outgrows_parent:
        yield "The collection has outgrown its map, so a fresh one was made. The old one is kept as a run."
    elif plan.mode == "fresh" and plan.model_used and plan.parent.space.model == plan.model:
        yield "A new language has come, so a fresh map was made. The old one is kept as a run."


def _about_missing_model(plan: Plan) -> Iterator[str]:
    if plan.mode == "fresh":
        if plan.model and plan.settings.dimensions and not plan.model_used:
            yield f"{_NO_MODEL}, so the languages lie apart. --meaning gets it."
    elif plan.parent and plan.parent.space.model and (apart := unjoined(plan.parent, plan.documents)):
        names = some_of([language_name(code) for code in apart])
        yield (
            f"{_NO_MODEL}, so the documents in {names} may lie on the wrong tiles. "
            "--meaning gets it, and makes a fresh map."
        )
