"""A run's point map. A run is saved with its subject map, and gets its point map when that is first asked for."""

from contextlib import suppress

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
    while not workspace.run_table.has(run.id, map):
        if workspace.holds_vectors:
            raise LexmapError("A point map is made of paragraphs, and this workspace holds SOMLib vectors.")
        workspace.database.refuse_if_read_only()
        for id in _without_points(workspace.run(run.id)):
            if not _add_points(workspace.run(id), progress):
                break
    return workspace.run(run.id, map).in_language(run.language)


def can_have_points(run: Run) -> bool:
    """False for SOMLib vectors, which have no text, and for a run that lacks them in a read-only workspace."""
    workspace = run.workspace
    return not workspace.holds_vectors and (
        not workspace.database.is_read_only or workspace.run_table.has(run.id, "points")
    )


def inherit_points(run: Run) -> None:
    """Makes the run's point map now if it takes its units or settings from another run, which is about to go."""
    if run.workspace.run_table.has(run.id, "points") or not run.workspace.runs("points"):
        return
    with suppress(LexmapError):
        plan = _plan(run)
        if plan.mode != "fresh" or plan.settings != Settings.of_map("points"):
            with_map(run, "points")


def opens_on_points(run: Run) -> bool:
    """Whether most of the documents are contracts or terms, which differ by their clauses more than by subject."""
    types = [entry.metadata.get("type") for entry in run.entries]
    return can_have_points(run) and 2 * (types.count("contract") + types.count("terms")) > len(types)


def _forebears(run: Run) -> list[RunRecord]:
    """The runs whose subject maps this one's carries on or only tunes, its parent first."""
    records, line = {record.id: record for record in run.workspace.runs()}, [run.record]
    while (parent := records.get(line[-1].parent or 0)) and (line[-1].mode != "fresh" or _is_tuning(line[-1], parent)):
        line.append(parent)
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


def _add_points(run: Run, progress: Progress) -> bool:
    """Returns False, and stores nothing, if a purge has overtaken the training: the map may then hold purged terms."""
    workspace, plan = run.workspace, _plan(run)
    sources = {source.record.space for source in (run, plan.parent) if source}

    def is_overtaken() -> bool:
        return not sources.issubset(workspace.run_table.array_keys())

    try:
        with Workers() as workers:
            points = make_run(plan, workers, progress)
    except LexmapError:
        if not is_overtaken():
            raise
        return False
    with workspace.locked(progress):
        if is_overtaken():
            return False
        workspace.add_map(run.id, points)
    return True


def _plan(run: Run) -> Plan:
    """The point map follows the subject map: it starts from an earlier run's wherever that one did."""
    workspace, documents, ontology = run.workspace, sorted(run.space.documents), run.record.ontology
    mapped = [record.id for record in workspace.runs("points")]
    if nearest := next((record.id for record in _forebears(run) if record.id in mapped), None):
        parent = workspace.run(nearest, "points")
        return plan_from(parent, documents, parent.settings, ontology, run.space.model)
    # The settings that the user last gave the point map still hold.
    earlier = max((id for id in mapped if id < run.id), default=None)
    parent_map = workspace.run(earlier, "points") if earlier else None
    settings = parent_map.settings if parent_map else Settings.of_map("points")
    return Plan(workspace, documents, settings, ontology, "fresh", parent_map, model=run.space.model)


def _is_tuning(record: RunRecord, parent: RunRecord) -> bool:
    """Whether a run differs from its parent in the settings of the subject map alone."""
    same = (record.collection, record.ontology) == (parent.collection, parent.ontology)
    return same and record.settings != parent.settings
