"""Talking to a terminal: results on standard output, progress on standard error."""

import json
import re
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import click

import engine
from engine.collection.notices import MOST_NAMED, Notice
from engine.progress import Progress, silent
from engine.settings import MAPS
from engine.shell import for_shell

json_option = click.option("--json", "as_json", is_flag=True, help="Print the result as JSON.")
run_option = click.option("--run", "run_id", metavar="ID", help="A run's id or name. Default: the current run.")
map_option = click.option(
    "--map",
    type=click.Choice(MAPS, case_sensitive=False),
    default=MAPS[0],
    show_default=True,
    help="The hierarchy. A point map that is not there yet is made first.",
)
language_option = click.option(
    "--language", metavar="CODE", help="The language of titles and labels, such as de. Default: the commonest."
)
workspace_argument = click.argument("workspace", type=click.Path())

_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def meaning_options(command: Callable[..., None]) -> Callable[..., None]:
    other = "With this model: its name on the Hugging Face hub, or its folder."
    command = click.option("--model", metavar="NAME|FOLDER", help=other)(command)
    what = "Turn the language model on for this workspace, downloading it if need be, or off."
    return click.option("--meaning/--no-meaning", default=None, help=what)(command)


@contextmanager
def progress_bar() -> Iterator[Progress]:
    if not sys.stderr.isatty():
        yield silent
        return
    from rich import progress
    from rich.console import Console

    columns = (progress.TextColumn("{task.description:<26}"), progress.BarColumn(), progress.TimeElapsedColumn())
    with progress.Progress(*columns, console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task("Starting", total=None)

        def report(stage: str, done: int, total: int) -> None:
            if total or stage != bar.tasks[0].description:
                bar.update(task, description=stage, completed=done, total=total or 1)

        yield report


def open_run(workspace: "str | engine.Workspace", run: str | None, map: str) -> "engine.Run":
    """The run with the hierarchy that `run_option` and `map_option` ask for."""
    from engine.pipeline.point_map import with_map

    opened = engine.Workspace.of(workspace)
    if map == "subjects" or opened.run_table.has(opened.run(run).id, map):
        return opened.run(run, map)
    with progress_bar() as progress:
        return with_map(opened.run(run), map, progress)


def in_language(run: "engine.Run", code: str | None) -> "engine.Run":
    """The run as `language_option` asks for it."""
    if code and code.lower() not in run.languages:
        offered = f"Choose one of: {', '.join(run.languages)}." if run.languages else "Leave --language out."
        raise engine.LexmapError(f'No document is in the language "{code[:20]}". {offered}')
    return run.in_language(code and code.lower())


def say_notices(notices: Iterable[Notice], workspace: str | Path) -> None:
    """Prints what a build had to say, each with the command that mends it."""
    for notice in notices:
        say(notice.text, err=True)
        if notice.kind == "erased":
            ids = " ".join(notice.documents[:MOST_NAMED])
            say(f"  To let it in again: lexmap remove {for_shell(workspace)} {ids} --undo", err=True)
        elif notice.kind == "missing":
            command = f"lexmap build {for_shell(notice.source)} -w {for_shell(workspace)} --drop-missing"
            say(f"  If they are gone for good: {command}", err=True)


def say(text: str = "", err: bool = False) -> None:
    """Prints a line without control characters.

    A document's text may hold escape sequences that a terminal would run.
    """
    click.echo(_CONTROL.sub("", text), err=err)


def say_styled(pieces: Iterable[tuple[str, dict[str, Any]]]) -> None:
    """Like `say`, for a line whose pieces each have their arguments of `click.style`. A pipe gets no styles."""
    click.echo("".join(click.style(_CONTROL.sub("", text), **style) for text, style in pieces))


def print_json(value: Any) -> None:
    click.echo(json.dumps(value, ensure_ascii=False, indent=2))


def print_table(columns: Sequence[str], rows: Iterable[Sequence[Any]]) -> None:
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    table = Table(*columns, box=None, pad_edge=False)
    for row in rows:
        table.add_row(*(Text(_CONTROL.sub("", str(cell))) for cell in row))
    with (console := Console(width=None if sys.stdout.isatty() else 200)).capture() as captured:
        console.print(table)
    click.echo("\n".join(line.rstrip() for line in captured.get().splitlines()))
