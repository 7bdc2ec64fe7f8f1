"""All that decides a run, and the keys under which its arrays are stored."""

from dataclasses import dataclass
from functools import cached_property

from engine.pipeline.stages import stage_key
from engine.settings import Settings
from engine.workspace.run_table import RunRecord, collection_key
from engine.workspace.workspace import Run, Workspace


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

    @cached_property
    def recut(self) -> dict[str, int]:
        return self.workspace.documents.recut(self.documents)

    @cached_property
    def record(self) -> RunRecord:
        """The record of the run that this plan gives. Equal keys mean equal arrays."""
        collection, parent, settings = collection_key(self.documents), self.parent, self.settings
        grown_from = parent.record.space if parent and self.mode == "extended" else None
        space = stage_key("space", collection, self.recut, settings.through("vectors"), self.ontology, grown_from)
        start = parent.record.hierarchy if parent and self.mode != "fresh" else None
        hierarchy = stage_key("hierarchy", space, settings.of("map"), self.mode, start)
        if parent and start and self._has_the_text_of(parent, collection):
            space, hierarchy = parent.record.space, parent.record.hierarchy
        return RunRecord(
            self.mode, parent.id if parent else None, self.ontology, settings, collection, space, hierarchy
        )

    def _has_the_text_of(self, run: Run, collection: str) -> bool:
        same = (collection, self.ontology) == (run.record.collection, run.record.ontology)
        return same and self.recut == run.space.recut
