"""`lexmap runs`: listing and managing a workspace's runs."""

from dataclasses import asdict

import click

import engine
from engine.settings_file import as_flags, write_settings
from explorer.terminal import json_option, map_option, open_run, print_json, print_table, say, workspace_argument


@click.command(epilog="\b\nExamples:\n  lexmap runs judgments.lexmap\n  lexmap runs judgments.lexmap --use 2")
@workspace_argument
@click.option("--use", metavar="ID", help="Make this run the current one.")
@click.option("--name", nargs=2, metavar="ID NAME", help="Name a run.")
@click.option("--delete", metavar="ID", help="Delete a run.")
@click.option("--settings", metavar="ID", help="Print a run's settings as TOML, for `build` and `tune`.")
@map_option
@json_option
def runs(
    workspace: str, use: str | None, name: tuple[str, str] | None, delete: str | None, settings: str | None,
    map: str, as_json: bool,
) -> None:  # fmt: skip
    """List the runs; * marks the current one."""
    opened = engine.Workspace(workspace)
    if name:
        opened.run_table.rename(opened.run(name[0]).id, name[1])
    if use:
        opened.make_current(opened.run(use).id)
    if delete:
        from engine import curation

        curation.delete_run(opened, opened.run(delete).id)
    if settings:
        say(write_settings(open_run(opened, settings, map).settings))
    elif as_json:
        print_json(
            [asdict(r) | {"size": r.size._asdict(), "current": r.id == opened.current} for r in opened.runs(map)]
        )
    else:
        print_table(
            ("Run", "Name", "Created", "Mode", "Parent", "Documents", "Maps", "Ontology", "Settings"),
            (
                (f"{r.id}{' *' * (r.id == opened.current)}", r.name, r.created, r.mode, r.parent or "",
                 r.size.documents, r.size.maps, r.ontology or "", " ".join(as_flags(r.settings)[2:]))
                for r in opened.runs(map)
            ),
        )  # fmt: skip
