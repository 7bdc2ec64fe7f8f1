"""A run's point map. A run is saved with its subject map, and gets its point map when that is first asked for."""

from engine.errors import LexmapError
from engine.pipeline.plan import Plan
from engine.pipeline.runs import make_run
from engine.progress import Progress, silent
from engine.settings import PARAMETERS, Settings
from engine.workers import Workers
from engine.workspace.workspace import Run


def with_map(run: Run, map: str | None, progress: Progress = silent) -> Run:
    """The same run with its "subjects" or its "points" as the hierarchy. None leaves it as it is."""
    map = PARAMETERS["map"].parse(map or run.settings.map)
    workspace = run.workspace
    if map == run.settings.map:
        return run
    if not workspace.run_table.has(run.id, map):
        with Workers() as workers:
            workspace.add_map(run.id, make_run(_plan(run), workers, progress))
    return workspace.run(run.id, map)


def can_have_points(run: Run) -> bool:
    return not run.workspace.holds_vectors


def opens_on_points(run: Run) -> bool:
    """Whether most of the documents are contracts or terms, which differ by their clauses more than by subject."""
    types = [entry.metadata.get("type") for entry in run.entries]
    return can_have_points(run) and 2 * (types.count("contract") + types.count("terms")) > len(types)


def _plan(run: Run) -> Plan:
    """The point map follows the subject map: it starts from an earlier run's wherever that one did."""
    if not can_have_points(run):
        raise LexmapError("A point map is made of paragraphs, and this workspace holds SOMLib vectors.")
    workspace, documents, ontology = run.workspace, sorted(run.space.documents), run.record.ontology
    records = {record.id: record for record in workspace.runs()}
    mapped = [record.id for record in workspace.runs("points")]
    step = run.record
    while step.mode != "fresh" and step.parent in records:
        if step.parent in mapped:
            parent = workspace.run(step.parent, "points")
            if parent.shares_documents(documents):
                mode = "extended" if parent.record.ontology == ontology else "warm"
                return Plan(workspace, documents, parent.settings, ontology, mode, parent)
        step = records[step.parent]
    # Settings that the user gave the point map last hold on.
    earlier = max((id for id in mapped if id < run.id), default=None)
    parent_map = workspace.run(earlier, "points") if earlier else None
    settings = parent_map.settings if parent_map else Settings.of_map("points")
    return Plan(workspace, documents, settings, ontology, "fresh", parent_map)
