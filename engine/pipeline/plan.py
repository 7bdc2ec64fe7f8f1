"""All that decides a run, and the keys under which its arrays are stored."""

from dataclasses import dataclass, replace
from functools import cached_property

from engine.arrays import Array
from engine.models import store
from engine.pipeline.languages import unjoined
from engine.pipeline.stages import stage_key
from engine.settings import Settings
from engine.translations.works import work_numbers
from engine.vectors.space import Space
from engine.workspace.run_table import RunRecord, collection_key
from engine.workspace.workspace import Run, Workspace

OUTGROWN_DOCUMENTS = 1 / 2
OUTGROWN_TEXT = 2 / 3
"""A map is made afresh when it was not trained on more than these shares of the documents, or of their text."""


@dataclass(frozen=True)
class Plan:
    workspace: Workspace
    documents: list[str]
    """Sorted ids."""
    settings: Settings
    ontology: int | None = None
    mode: str = "fresh"
    """As in `RunRecord`."""
    parent: Run | None = None
    labelled: bool = True
    """False leaves the maps below the top to be labelled when they are asked for. The labels are the same."""
    model: str = ""
    """The language model by which a fresh space is to ignore language, as in `Space`."""

    @cached_property
    def model_used(self) -> str:
        """`model`, unless it cannot be used: with no projection, or on a machine that has neither it nor its result."""
        if self.mode != "fresh" or not (self.model and self.settings.dimensions):
            return ""
        return self.model if store.find(self.model) or self.workspace.arrays.has(self._space_key(self.model)) else ""

    @cached_property
    def works(self) -> Array:
        return work_numbers(self.workspace, self.documents)

    @cached_property
    def recut(self) -> dict[str, int]:
        return self.workspace.documents.recut(self.documents)

    @cached_property
    def added(self) -> list[str]:
        """The documents that the parent's maps were not trained on, in any version."""
        assert self.parent
        placed = set(self.parent.space.added)
        return [id for id in self.documents if not (known := self.parent.version_of(id)) or known.id in placed]

    @cached_property
    def renamed(self) -> dict[str, str]:
        """The new id of each of the parent's documents that has changed only its name, and so keeps its vectors."""
        assert self.parent
        documents, planned, space, renamed = self.workspace.documents, set(self.documents), self.parent.space, {}
        for id in sorted(planned.difference(space.documents)):
            old = self.parent.version_of(id)
            is_as_mapped = old and old.id not in planned and old.recut == space.recut.get(old.id, 0)
            if old and is_as_mapped and documents.stored(old.id) == documents.stored(id):
                renamed[old.id] = id
        return renamed

    @cached_property
    def parent_space(self) -> Space:
        """The parent's space, in which the `renamed` documents have their new ids."""
        assert self.parent
        space = self.parent.space
        recut = space.recut | {id: self.recut[id] for id in self.renamed.values() if id in self.recut}
        return replace(space, documents=[self.renamed.get(id, id) for id in space.documents], recut=recut)

    @property
    def outgrows_parent(self) -> bool:
        """Whether documents join now, and all that have joined the parent's maps far outweigh those that made them."""
        assert self.parent
        if set(self.parent.space.added).issuperset(self.added):
            return False
        entries = self.workspace.documents.entries()
        text, added_text = (sum(entries[id].length for id in ids) for ids in (self.documents, self.added))
        return len(self.added) > OUTGROWN_DOCUMENTS * len(self.documents) or added_text > OUTGROWN_TEXT * text

    @cached_property
    def record(self) -> RunRecord:
        """The record of the run that this plan gives. Equal keys mean equal arrays."""
        collection, parent, settings = collection_key(self.documents), self.parent, self.settings
        space = self._space_key(self.model_used)
        # The parent's label settings count, since its titles are inherited.
        start = (parent.record.hierarchy, parent.settings.of("labels")) if parent and self.mode != "fresh" else None
        hierarchy = stage_key("hierarchy", space, settings.of("map"), self.mode, start)
        if parent and start and self._has_the_text_of(parent, collection):
            space, hierarchy = parent.record.space, parent.record.hierarchy
        return RunRecord(
            self.mode, parent.id if parent else None, self.ontology, settings, collection, space, hierarchy
        )

    def _space_key(self, model: str) -> str:
        joined_by = (model, self.works.tolist()) if model else None
        made_from = self.parent.record.space if self.parent and self.mode != "fresh" else joined_by
        inputs = collection_key(self.documents), self.recut, self.settings.through("vectors"), self.ontology
        return stage_key("space", *inputs, made_from)

    def _has_the_text_of(self, run: Run, collection: str) -> bool:
        same = (collection, self.ontology) == (run.record.collection, run.record.ontology)
        return same and self.recut == run.space.recut


def plan_from(parent: Run, documents: list[str], settings: Settings, ontology: int | None, model: str) -> Plan:
    """The plan that carries the parent's maps on, or a fresh one if they cannot hold these documents.

    They cannot if they were made with another `model`, or before one of the languages that it is to join had come.
    """
    mode = "extended" if ontology == parent.record.ontology else "warm"
    plan = Plan(parent.workspace, documents, settings, ontology, mode, parent, model=model)
    fresh, space = replace(plan, mode="fresh"), parent.space
    if model == fresh.model_used:
        is_joined = not model or not unjoined(parent, documents)
        if model != space.model or not is_joined:
            return fresh
    if plan.record.space == parent.record.space:
        return plan
    can_hold = parent.shares_documents(documents) and not parent.workspace.holds_vectors and not plan.outgrows_parent
    return plan if can_hold else fresh


def retrains(run: Run, settings: Settings) -> bool:
    """False if only label settings differ, so that even a warm or extended run keeps its maps."""
    return settings.through("map") != run.settings.through("map")
