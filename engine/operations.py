"""What users ask for: each turns a request into a plan, and the plan into the workspace's current run."""

from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import Executor
from contextlib import closing
from dataclasses import replace
from os import PathLike
from pathlib import Path
from typing import Any

from engine.collection.added_metadata import add_metadata
from engine.collection.copied_run import take_in_run
from engine.collection.intake import take_in
from engine.collection.next_plan import next_plan
from engine.collection.notices import Notice, Notify, some_of, unheard
from engine.collection.recovery import writing
from engine.collection.somlib_input import applicable
from engine.corpus.files import as_text
from engine.corpus.metadata_table import read_metadata
from engine.errors import LexmapError
from engine.ontology.concepts import Ontology
from engine.ontology.enrichment import check_ontology
from engine.pipeline.meaning import turn_off, turn_on
from engine.pipeline.passage_vectors import embed_passages
from engine.pipeline.plan import Plan, retrains
from engine.pipeline.point_map import with_map
from engine.pipeline.runs import make_run
from engine.pipeline.translations import find_translations
from engine.progress import Progress, silent
from engine.settings import Settings
from engine.workers import Workers
from engine.workspace.workspace import Run, Workspace

File = str | PathLike[str]


def build(
    sources: File | Sequence[File],
    workspace: File | Workspace,
    *,
    ontology: File | Ontology | None = None,
    metadata: File | None = None,
    fresh: bool = False,
    drop_missing: bool = False,
    from_run: int | str | None = None,
    meaning: bool | None = None,
    model: File | None = None,
    embed: bool = True,
    executor: Executor | None = None,
    progress: Progress = silent,
    notify: Notify = unheard,
    **settings: Any,
) -> Run:
    """Reads folders, files or archives into a workspace, which it makes if need be, and maps them.

    Called again, it reads only what changed and places it on the current map. With `fresh`, or with settings that
    differ from the current run's, it trains anew. Settings and an ontology that are not given stay as they are.
    With `map="points"` it also makes the point map, and the settings are that map's.

    If most of a source's documents are missing from it, they stay unless `drop_missing`. `notify` is told of that,
    and of whatever else was left out.

    `meaning=True` turns the language model on for the workspace, and downloads it if need be; False turns it off.
    `model` chooses another one, by its name on the Hugging Face hub or by its folder. While it is on, the build also
    embeds the new passages for search by meaning, unless `embed=False` leaves that for later.

    With `from_run`, the one source is another workspace, and the documents are those of that run in it.
    """
    paths = [Path(source).expanduser() for source in ([sources] if isinstance(sources, str | PathLike) else sources)]
    for missing in (path for path in paths if not path.exists()):
        raise LexmapError(f"{missing} does not exist. Give a folder of documents, a file or a zip archive.")
    if from_run is not None and len(paths) != 1:
        raise LexmapError("A run belongs to one workspace. Give that workspace as the only source.")
    map = Settings().changed(settings).map
    table = None if metadata is None else read_metadata(*_read(metadata))
    is_new = not isinstance(workspace, Workspace) and not Workspace.exists(Path(workspace).expanduser())
    opened = workspace if isinstance(workspace, Workspace) else Workspace.create(workspace)
    try:
        with writing(opened, progress), Workers(executor) as workers:
            _choose_model(opened, meaning, model, progress)
            if from_run is None:
                take_in(opened, paths, workers, progress, notify, drop_missing)
            else:
                with closing(Workspace(paths[0])) as giver:
                    take_in_run(opened, giver.run(from_run), progress)
            if table:
                add_metadata(opened, table, notify)
            concepts = None if ontology is None else _ontology(ontology, opened, notify)
            find_translations(opened, progress)
            plan = next_plan(opened, settings if map == "subjects" else {}, concepts, fresh, notify)
            run = _carry_out(opened, plan, workers, progress)
            run = with_map(_with_points_joined(run, workers, progress) if meaning or model else run, map, progress)
            run = run if tuned(run, settings) == run.settings else keep(preview(run, settings, progress))
    except LexmapError:
        if is_new:
            opened.discard_if_unused()
        raise
    if embed:
        embed_passages(run, executor, progress)
    return run


def use_meaning(
    workspace: File | Workspace, meaning: bool | None = True, model: File | None = None, progress: Progress = silent
) -> Run:
    """Turns the language model on or off as `build` does, and maps several languages anew. It embeds no passages."""
    opened = Workspace.of(workspace)
    _choose_model(opened, meaning, model, progress)
    with writing(opened, progress), Workers() as workers:
        find_translations(opened, progress)
        run = _carry_out(opened, next_plan(opened, {}, None, False, unheard), workers, progress)
        return _with_points_joined(run, workers, progress)


def _with_points_joined(run: Run, workers: Workers, progress: Progress) -> Run:
    """The run, or a new one beside it if its point map was made on a machine that lacked the model."""
    if not (run.space.model and run.workspace.run_table.has(run.id, "points")):
        return run
    points = with_map(run, "points")
    plan = replace(fresh_plan(points, points.settings), model=run.space.model)
    if points.space.model or not plan.model_used:
        return run
    return with_map(keep(make_run(plan, workers, progress)), "subjects")


def _choose_model(workspace: Workspace, meaning: bool | None, model: File | None, progress: Progress) -> None:
    if meaning is False and model:
        raise LexmapError("A model was given, but meaning is to be turned off. Give only one of the two.")
    if meaning is False:
        turn_off(workspace)
    elif meaning or model:
        turn_on(workspace, model, progress)


def tune(workspace: File | Workspace, *, name: str = "", progress: Progress = silent, **settings: Any) -> Run:
    """A fresh run with the current run's documents, ontology and settings, but for those given.

    `map=` chooses which hierarchy is trained, and the run shares the other with the current run. If only label
    settings change, the maps stay as they are.
    """
    opened = Workspace.of(workspace)
    with writing(opened, progress):
        base = with_map(opened.run(), Settings().changed(settings).map, progress)
        return keep(preview(base, settings, progress), name)


def keep(run: Run, name: str = "") -> Run:
    """Saves what `preview` gave, as the current run."""
    return run.workspace.save(run, name, beside=run.record.parent)


def preview(run: Run, settings: Mapping[str, Any], progress: Progress = silent) -> Run:
    """What `tune` would make of this run, in memory only. It waits for no build, and `Workspace.save` keeps it."""
    wanted = tuned(run, settings)
    if wanted != run.settings and not retrains(run, wanted):
        return relabelled(run, wanted)
    with Workers() as workers:
        return make_run(fresh_plan(run, wanted), workers, progress)


def relabelled(run: Run, settings: Settings) -> Run:
    """An unsaved run with this run's maps, for other label settings."""
    record = replace(run.record, settings=settings, parent=run.id, id=0, name="", created="")
    return Run(run.workspace, record, space=run.space, hierarchy=run.hierarchy)


def tuned(run: Run, changes: Mapping[str, Any]) -> Settings:
    """The run's settings with these changes, as far as they apply to its collection."""
    return applicable(run.workspace, run.settings.changed({**changes, "map": run.settings.map}))


def fresh_plan(run: Run, settings: Settings) -> Plan:
    space = run.space
    return Plan(run.workspace, sorted(space.documents), settings, run.record.ontology, "fresh", run, model=space.model)


def enrich(
    workspace: File | Workspace,
    ontology: File | Ontology,
    *,
    fresh: bool = False,
    map: str = "subjects",
    progress: Progress = silent,
    notify: Notify = unheard,
) -> Run:
    """A run with this ontology. Unless `fresh`, every map starts from the current one, so units keep their places.

    The ontology holds for both hierarchies. `map` says which one is returned. `notify` is told what of the file was
    left out.
    """
    opened = Workspace.of(workspace)
    concepts = _ontology(ontology, opened, notify)
    return with_map(_enrich(opened, concepts, fresh, progress), map, progress)


def rerun(
    workspace: File, version: int | None, *, fresh: bool = False, map: str = "subjects", progress: Progress = silent
) -> Iterator[int]:
    """`enrich` with a stored version, as a job. It yields the run's id once `map` is ready, then labels the rest."""
    with closing(Workspace(workspace)) as opened:
        run = _enrich(opened, _ontology(opened.ontologies.load(version), opened), fresh, progress, labelled=False)
        yield with_map(run, map, progress).id
        with writing(opened, progress):
            run = opened.run(run.id)  # A purge may have replaced it meanwhile.
            opened.label_table.store(run.record.hierarchy, run.labels_of(run.hierarchy.maps))


def _enrich(workspace: Workspace, ontology: Ontology, fresh: bool, progress: Progress, labelled: bool = True) -> Run:
    with writing(workspace, progress), Workers() as workers:
        parent, version, mode = workspace.run(), workspace.ontologies.store(ontology), "fresh" if fresh else "warm"
        plan = replace(fresh_plan(parent, parent.settings), ontology=version, mode=mode, labelled=labelled)
        return _carry_out(workspace, plan, workers, progress)


def _carry_out(workspace: Workspace, plan: Plan, workers: Workers, progress: Progress) -> Run:
    """A plan that would only repeat its parent gives the parent."""
    parent = plan.parent
    repeats = parent and (plan.record.hierarchy, plan.settings) == (parent.record.hierarchy, parent.settings)
    if parent and repeats and all(map(workspace.arrays.has, (parent.record.space, parent.record.hierarchy))):
        return parent
    return workspace.save(make_run(plan, workers, progress), labelled=plan.labelled)


def _ontology(ontology: File | Ontology, workspace: Workspace, notify: Notify = unheard) -> Ontology:
    if workspace.holds_vectors:
        raise LexmapError("An ontology works on text, and this workspace holds SOMLib vectors. Build from documents.")
    if not isinstance(ontology, Ontology):
        from engine.ontology.files import read_ontology_file

        file = read_ontology_file(*_read(ontology), workspace.documents.languages())
        ontology = file.checked()
        if file.left_out:
            notify(Notice(f"Left out of {as_text(file.name)}: {some_of(file.left_out)}."))
    check_ontology(ontology)
    return ontology


def _read(file: File) -> tuple[str, bytes]:
    path = Path(file).expanduser()
    if not path.is_file():
        raise LexmapError(f"{path} is not a file. Check the path.")
    return path.name, path.read_bytes()
