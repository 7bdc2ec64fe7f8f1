"""`lexmap build`, `tune` and `enrich`: the commands that make a run."""

from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

import engine
from engine.collection.notices import Notice
from engine.settings import PARAMETERS, PRESETS
from engine.settings_file import read_settings
from engine.shell import for_shell
from explorer.terminal import (
    json_option,
    map_option,
    meaning_options,
    open_run,
    print_json,
    progress_bar,
    say,
    say_notices,
    workspace_argument,
)

if TYPE_CHECKING:
    from concurrent.futures import Executor

    from engine.ontology.concepts import Ontology

MOST_LISTED = 10
_file = click.Path(exists=True, dir_okay=False, path_type=Path)


def settings_options(command: Callable[..., None]) -> Callable[..., None]:
    for parameter in reversed(PARAMETERS.values()):
        shown = "" if parameter.default in (None, "") else f"  [default: {str(parameter.default).lower()}]"
        if parameter.kind is bool:
            flags, metavar = f"{parameter.flag}/--no-{parameter.flag[2:]}", None
        else:
            flags, metavar = parameter.flag, "|".join(parameter.choices) or {int: "N", float: "X"}.get(parameter.kind)
        command = click.option(flags, default=None, metavar=metavar, help=parameter.help + shown)(command)
    command = click.option("--settings", type=_file, help="A TOML file of settings, which flags override.")(command)
    return click.option("--preset", type=click.Choice(list(PRESETS), False), help="Start from these settings.")(command)


def ontology_options(command: Callable[..., None]) -> Callable[..., None]:
    formats = "Concepts and weights: CSV, XLSX, SKOS or a plain list."
    command = click.option("--no-ontology", is_flag=True, help="Take the ontology off the map.")(command)
    return click.option("--ontology", type=_file, help=formats)(command)


@click.command(epilog="\b\nExample:\n  lexmap build judgments/ --workspace judgments.lexmap")
@click.argument("sources", nargs=-1, required=True, type=click.Path())
@click.option("--workspace", "-w", required=True, type=click.Path(), help="The folder that keeps collection and runs.")
@ontology_options
@click.option("--metadata", type=_file, help="A table with a column `file` or `celex`, and any others.")
@click.option("--fresh", is_flag=True, help="Train anew, where new documents would join the current map.")
@click.option("--drop-missing", is_flag=True, help="Let documents go even if most of their source's are missing.")
@click.option("--from-run", metavar="ID", help="The source is a workspace: take this run's documents from it.")
@meaning_options
@click.option("--scheduler", metavar="ADDRESS", help="Read and tokenise on this Dask cluster.")
@json_option
@settings_options
def build(
    sources: tuple[str, ...],
    workspace: str,
    ontology: Path | None,
    no_ontology: bool,
    metadata: Path | None,
    fresh: bool,
    drop_missing: bool,
    from_run: str | None,
    meaning: bool | None,
    model: str | None,
    scheduler: str | None,
    as_json: bool,
    **options: Any,
) -> None:
    """Read documents and map them.

    SOURCES are folders, files or zip archives. On the same workspace again, it reads only what changed and places it
    on the current map. Settings that are not given stay as the current run has them.
    """
    from engine.browsing.gaps import what_is_lacking
    from engine.retrieval import readiness

    notices: list[Notice] = []
    try:
        with _executor(scheduler) as executor, progress_bar() as progress:
            run = engine.build(
                sources, workspace, ontology=_ontology(ontology, no_ontology), metadata=metadata, fresh=fresh,
                drop_missing=drop_missing, from_run=from_run, meaning=meaning, model=model, executor=executor,
                progress=progress, notify=notices.append, **_changes(options),
            )  # fmt: skip
    finally:
        say_notices(notices, workspace)
    documents = run.workspace.documents
    skipped = documents.skipped()
    duplicates = [[entry.file for entry in group] for group in documents.duplicates(documents.current())]
    said = [notice.text for notice in notices]
    _report(run, as_json, skipped=[entry._asdict() for entry in skipped], duplicates=duplicates, notices=said)
    if not as_json:
        if lacking := what_is_lacking(run):
            say(lacking)
        if meaning is None and readiness.keeps_languages_apart(run):
            say(f"{readiness.GAIN_ACROSS_LANGUAGES} {readiness.how_to_turn_on(run.workspace)}", err=True)
        for entry in skipped:
            say(f"Skipped {entry.file}: {entry.reason}", err=True)
        for files in duplicates[:MOST_LISTED]:
            say(f"Duplicates: {', '.join(files)}", err=True)
        if len(duplicates) > MOST_LISTED:
            say(f"There are {len(duplicates) - MOST_LISTED} more groups of duplicates; --json lists all.", err=True)


@click.command(epilog="\b\nExample:\n  lexmap tune judgments.lexmap --tau1 0.05 --name coarse")
@workspace_argument
@click.option("--name", default="", help="A name for the run.")
@json_option
@settings_options
def tune(workspace: str, name: str, as_json: bool, **options: Any) -> None:
    """Train anew with other settings.

    The new run has the current run's documents, ontology and settings, but for those given. If only label
    settings change, the maps stay as they are.
    """
    with progress_bar() as progress:
        run = engine.tune(workspace, name=name, progress=progress, **_changes(options))
    _report(run, as_json)


@click.command(epilog="\b\nExample:\n  lexmap enrich judgments.lexmap --ontology concepts.csv")
@workspace_argument
@ontology_options
@click.option("--fresh", is_flag=True, help="Train anew, so that units need not keep their places.")
@map_option
@json_option
def enrich(workspace: str, ontology: Path | None, no_ontology: bool, fresh: bool, map: str, as_json: bool) -> None:
    """Apply an ontology, starting from the current map, and say what changed."""
    from engine.analysis.run_comparison import RunComparison

    if (concepts := _ontology(ontology, no_ontology)) is None:
        raise click.UsageError("Give a file with --ontology, or --no-ontology.")
    opened = engine.Workspace(workspace)
    before = open_run(opened, None, map)
    notices: list[Notice] = []
    with progress_bar() as progress:
        run = engine.enrich(opened, concepts, fresh=fresh, map=map, progress=progress, notify=notices.append)
    say_notices(notices, workspace)
    compared = RunComparison(before, run)
    if not as_json:
        say(f"{compared.staying or 0:.1%} of the segments kept their top unit.")
        say(f"On all layers: {', '.join(compared.total.phrases()) or 'nothing changed'}.")
        for old, new, *_ in (change for change in compared.changes if change.renamed):
            say(f"  {old.title if old else 'New'} → {f'{new.title} {new.path}' if new else 'dissolved'}")
    _report(run, as_json, staying=compared.staying, changes=vars(compared.total))


def _ontology(file: Path | None, none: bool) -> "Path | Ontology | None":
    from engine.ontology.concepts import Ontology

    if file and none:
        raise click.UsageError("Give --ontology or --no-ontology, not both.")
    return Ontology() if none else file


def _changes(options: dict[str, Any]) -> dict[str, Any]:
    file = options.pop("settings")
    given = {name: value for name, value in options.items() if value is not None}
    return (read_settings(file.name, file.read_bytes()) if file else {}) | given


def _executor(scheduler: str | None) -> "AbstractContextManager[Executor | None]":
    if not scheduler:
        return nullcontext()
    from engine.dask_executor import cluster_executor

    return cluster_executor(scheduler)


def _report(run: "engine.Run", as_json: bool, **more: Any) -> None:
    from engine.som.maps import why_stopped

    record, top = run.record, run.hierarchy.top
    if as_json:
        facts = {"run": run.id, "mode": record.mode, "workspace": str(run.workspace.path), **record.size._asdict()}
        print_json(facts | {"top": top.shape, "stop": top.growth.stop} | more)
        return
    size = ", ".join(f"{name}: {value:,}" for name, value in record.size._asdict().items())
    say(f"Run {run.id} ({record.mode}). {size.capitalize()}.")
    say(f"The top map of the {record.map} has {top.shape[0]}×{top.shape[1]} units: {why_stopped(top, run.settings)}.")
    say(f"Browse it with: lexmap serve {for_shell(run.workspace.path)}")
