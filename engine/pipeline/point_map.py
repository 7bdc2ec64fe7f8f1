"""A run's point map. A run is saved with its subject map, and gets its point map when that is first asked for."""

from engine.errors import LexmapError
from engine.pipeline.plan import Plan, plan_from
from engine.pipeline.runs import make_run
from engine.progress import Progress, silent
from engine.settings import PARAMETERS, Settings
from engine.workers import Workers
from engine.workspace.run_table import RunRecord
from engine.workspace.workspace import Run

MOST_ADDITIONS = 3
"""Missing point maps of earlier runs are made back over so many changes of documents. Daily builds leave hundreds."""


def with_map(run: Run, map: str | None, progress: Progress = silent) -> Run:
    """The same run with its "subjects" or its "points" as the hierarchy. None leaves it as it is."""
    map = PARAMETERS["map"].parse(map or run.settings.map)
    workspace = run.workspace
    if map == run.settings.map:
        return run
    if not workspace.run_table.has(run.id, map):
        workspace.database.refuse_if_read_only()
        if not can_have_points(run):
            raise LexmapError("A point map is made of paragraphs, and this workspace holds SOMLib vectors.")
        for id in _without_points(run):
            with Workers() as workers:
                workspace.add_map(id, make_run(_plan(workspace.run(id)), workers, progress))
    return workspace.run(run.id, map)


def can_have_points(run: Run) -> bool:
    """False for SOMLib vectors, which have no text, and for a run that lacks them in a read-only workspace."""
    workspace = run.workspace
    return not workspace.holds_vectors and (
        not workspace.database.is_read_only or workspace.run_table.has(run.id, "points")
    )


def opens_on_points(run: Run) -> bool:
    """Whether most of the documents are contracts or terms, which differ by their clauses more than by subject."""
    types = [entry.metadata.get("type") for entry in run.entries]
    return can_have_points(run) and 2 * (types.count("contract") + types.count("terms")) > len(types)


def _forebears(run: Run) -> list[RunRecord]:
    """The runs whose subject maps this one's carries on, its parent first."""
    records, line = {record.id: record for record in run.workspace.runs()}, [run.record]
    while line[-1].mode != "fresh" and line[-1].parent in records:
        line.append(records[line[-1].parent])
    return line[1:]


def _without_points(run: Run) -> list[int]:
    """The runs to make point maps for, oldest first and ending with this one.

    A point map starts from the parent's, so that comes first. Otherwise the two would be trained apart, and would
    differ by more than what was edited or added.
    """
    waiting, additions = [run.record], 0
    for record in _forebears(run):
        additions += record.collection != waiting[0].collection
        if run.workspace.run_table.has(record.id, "points") or additions > MOST_ADDITIONS:
            break
        waiting.insert(0, record)
    return [record.id for record in waiting]


def _plan(run: Run) -> Plan:
    """The point map follows the subject map: it starts from an earlier run's wherever that one did."""
    workspace, documents, ontology = run.workspace, sorted(run.space.documents), run.record.ontology
    mapped = [record.id for record in workspace.runs("points")]
    if nearest := next((record.id for record in _forebears(run) if record.id in mapped), None):
        parent = workspace.run(nearest, "points")
        return plan_from(parent, documents, parent.settings, ontology)
    # The settings that the user last gave the point map still hold.
    earlier = max((id for id in mapped if id < run.id), default=None)
    parent_map = workspace.run(earlier, "points") if earlier else None
    settings = parent_map.settings if parent_map else Settings.of_map("points")
    return Plan(workspace, documents, settings, ontology, "fresh", parent_map)
